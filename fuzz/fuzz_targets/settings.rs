//! From a settings file to finished files.
#![no_main]

libfuzzer_sys::fuzz_target!(|settings: &str| {
    // A path could lead out of the scratch folder, and a long number only makes a job that is rightly slow.
    let has_path = settings.contains(['\\']) || settings.split('/').skip(1).any(|after| !after.starts_with(char::is_numeric));
    let has_large_number = settings.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 3 || digits.len() == 4);
    if !has_path && !has_large_number {
        hexpress_fuzz::run(settings, hexpress_fuzz::is_sampled(settings.as_bytes()));
    }
});
