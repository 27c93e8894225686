//! Turns a short YAML file into things that a tabletop gamer prints, cuts out and plays on.
//!
//! The settings are those of the command line, and are described in the manual.
//!
//! ```
//! let settings = "
//! jobs:
//!   - kind: tiles
//!     count: 2
//!     formats: [pdf]
//! ";
//! let (report, files) = hexpress::Build::from_yaml(settings, ".").seed("1977").files()?;
//! assert_eq!(report.jobs[0].pages, 1);
//! assert!(files["tiles.pdf"].starts_with(b"%PDF"));
//! # Ok::<(), hexpress::Error>(())
//! ```
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod art;
mod build;
mod cli;
mod dice;
mod export;
mod geometry;
mod impose;
mod kinds;
mod land;
mod limits;
mod named;
mod names;
mod output;
mod problem;
mod scene;
mod settings;
mod templates;
mod text;

pub use build::{Build, Error, JobReport, Report};
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use problem::Problem;
