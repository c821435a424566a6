#![no_main]

libfuzzer_sys::fuzz_target!(|typed: &str| zozketa::fuzzing::amount(typed));
