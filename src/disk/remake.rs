//! The line that makes again what was rolled with no seed.

use std::sync::Arc;

use super::{Build, Origin};
use crate::project::Job;

impl Build {
    /// `None` if every job had a seed.
    pub(super) fn remake(&self, jobs: &[Arc<Job>]) -> Option<String> {
        let seed = &self.spare_seed;
        let unseeded = jobs.iter().map(|job| &job.order().print).filter(|print| print.seed == *seed);
        let names: Vec<&str> = unseeded.map(|print| print.name.as_str()).collect();
        if names.is_empty() {
            return None;
        }
        let mut words: Vec<String> = match &self.origin {
            Origin::Text { .. } => return Some(format!("seed: {seed}  # {}", names.join(", "))),
            Origin::Words { kind, keys } => ["make", kind].map(str::to_owned).into_iter().chain(keys.clone()).collect(),
            // `--seed` would also beat the seeds that other jobs have.
            Origin::File(path) => {
                let only = names.iter().map(|name| format!("--only={name}"));
                ["build".to_owned(), path.display().to_string()].into_iter().chain(only).collect()
            }
        };
        // A battlemap that is sized in pages depends on the paper.
        words.extend(self.overrides.paper.map(|paper| format!("--paper={}ptx{}pt", paper.width, paper.height)));
        words.extend(self.overrides.style.map(|style| format!("--style={style}")));
        let words: Vec<String> = words.iter().map(|word| for_shell(word)).collect();
        Some(format!("hexpress {} --seed {seed}", words.join(" ")))
    }
}

/// Double quotes where they will do, since Windows' shells know them too.
fn for_shell(word: &str) -> String {
    if word.chars().all(|letter| letter.is_alphanumeric() || "-_./=".contains(letter)) {
        word.to_owned()
    } else if cfg!(windows) || !word.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
