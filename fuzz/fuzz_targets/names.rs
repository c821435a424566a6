#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| zozketa::fuzzing::names(text));
