//! What the targets share. They use only the public API, so they reach each parser as a user's file does.

use std::path::PathBuf;

use hexpress::Build;

/// A folder of this process's own, for the files that settings name.
pub fn folder() -> PathBuf {
    let folder = std::env::temp_dir().join(format!("hexpress-fuzz-{}", std::process::id()));
    std::fs::create_dir_all(&folder).expect("a scratch folder");
    folder
}

/// Reads, rolls and lays out, and draws too if `should_draw` and the job is small. A refusal must be fit to show.
pub fn run(settings: &str, should_draw: bool) {
    let build = Build::from_yaml(settings, folder()).seed("1");
    let is_small = |report: &hexpress::Report| report.jobs.iter().map(|job| job.pages).sum::<usize>() <= 3;
    let outcome = build.check().and_then(|report| if should_draw && is_small(&report) { build.files().map(drop) } else { Ok(()) });
    if let Err(error) = outcome {
        assert!(error.to_string().starts_with("error: "), "{error}");
    }
}

/// Drawing takes a hundred times as long as reading, so only some inputs are drawn.
pub fn is_sampled(bytes: &[u8]) -> bool {
    bytes.iter().fold(0_u8, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte)) < 16
}
