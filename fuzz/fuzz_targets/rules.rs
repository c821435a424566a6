#![no_main]

libfuzzer_sys::fuzz_target!(|file: &str| zozketa::fuzzing::rules(file));
