#![no_main]

libfuzzer_sys::fuzz_target!(|json: &[u8]| zozketa::fuzzing::history(json));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, limit: usize, seed: u32| {
    zozketa_fuzz::mutate_json(data, size, limit, seed)
});
