//! Text Mapper files, tables of terrain names, and saved JSON.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = match bytes.first() {
        Some(b'{') => "map.json",
        _ if bytes.iter().take(20).any(|byte| b",;".contains(byte)) => "map.csv",
        _ => "map.txt",
    };
    std::fs::write(hexpress_fuzz::folder().join(name), bytes).expect("a scratch file");
    let settings = format!("jobs: [{{kind: hexmap, source: {name}, formats: [pdf, json]}}]");
    hexpress_fuzz::run(&settings, hexpress_fuzz::is_sampled(bytes));
});
