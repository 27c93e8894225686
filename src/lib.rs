//! Turns a short YAML file into things that a tabletop gamer prints, cuts out and plays on.
//!
//! The settings are those of the command line, and are described in the manual. `Build` is the short way from them to
//! files. A [`Project`] needs no disk, can be kept between edits, and draws any one page on demand.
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
// Some of the engine serves only the output folder and the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod art;
mod base;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "disk")]
mod disk;
mod export;
mod import;
mod kinds;
mod layout;
mod model;
mod project;
mod rules;
mod scene;
mod settings;
#[cfg(test)]
mod tests;

pub use self::project::{DrawnPage, Job, Project, Target, drawing, forms};
pub use self::settings::{Format, Found, Memory, World, edit};
pub use crate::base::Problem;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use self::cli::run as run_command_line;
#[cfg(feature = "disk")]
pub use self::disk::report::{Error, JobReport, Report};
#[cfg(feature = "disk")]
pub use self::disk::{Build, Disk};
