#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| zozketa::fuzzing::record(file));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, limit: usize, seed: u32| {
    // Changes to the bytes reach the decoder and the JSON reader.
    match seed % 4 {
        0 => libfuzzer_sys::fuzzer_mutate(data, size, limit),
        _ => zozketa_fuzz::mutate_json(data, size, limit, seed),
    }
});
