//! What goes to the terminal. A pipe gets plain text, and one that was closed early is no error.

use std::fmt::Display;
use std::io::{Write, stdout};
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::disk::Progress;

/// Quicker work shows no bar.
const LONG_WORK: Duration = Duration::from_millis(300);

pub fn say(text: impl Display) {
    drop(writeln!(stdout(), "{text}"));
}

/// For errors and warnings.
pub fn complain(problem: &impl Display) {
    let mut text = format!("\n{problem}");
    for (label, code) in [("\nerror:", 31), ("\nwarning:", 33), ("\n  help:", 36)] {
        text = text.replace(label, &format!("\n\x1b[1;{code}m{}\x1b[0m", &label[1..]));
    }
    drop(writeln!(anstream::stderr(), "{}", &text[1..]));
}

/// A progress bar that is gone when this is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(quiet: bool) -> Self {
        let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let style =
            ProgressStyle::with_template("{msg} [{bar:30}] page {pos} of {len}").expect("the template is sound");
        Self(bar.with_style(style.progress_chars("=> ")))
    }

    pub fn progress(&self) -> Progress {
        let bar = self.0.clone();
        Arc::new(move |job, done, pages| {
            if bar.elapsed() > LONG_WORK {
                bar.update(|state| {
                    state.set_len(pages as u64);
                    state.set_pos(done as u64);
                });
                bar.set_message(job.to_owned());
            }
        })
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
