//! The tables that replace a crawl's own.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(hexpress_fuzz::folder().join("tables.yaml"), bytes).expect("a scratch file");
    for keys in ["kind: pointcrawl, columns: 2, rows: 2", "kind: mapless, locales: 5"] {
        hexpress_fuzz::run(&format!("jobs: [{{{keys}, tables: tables.yaml, formats: [md]}}]"), false);
    }
});
