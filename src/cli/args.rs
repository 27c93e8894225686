//! The commands and their flags.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::base::geometry::Size;
use crate::base::{Named, Problem};
use crate::scene::Style;
use crate::settings::{Format, parse_paper};

pub const SETTINGS_FILE: &str = "hexpress.yaml";

/// Turns a short YAML file into tiles, maps, dungeons and counters to print, cut out and play on.
#[derive(Parser)]
#[command(
    name = "hexpress",
    version,
    arg_required_else_help = true,
    after_help = "\
Examples:
  hexpress init                    write hexpress.yaml, a starter kit to edit
  hexpress build --open            build it, and show the result in your browser
  hexpress make tiles paper=a4     print one thing without a settings file
  hexpress watch --open            see each change as soon as you save it"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Build every job in a settings file
    #[command(after_help = "\
Examples:
  hexpress build
  hexpress build marches.yaml --paper a4 --style bw
  hexpress build --only rivers --seed 12 --format pdf,png")]
    Build {
        #[arg(default_value = SETTINGS_FILE)]
        file: PathBuf,
        #[command(flatten)]
        flags: Flags,
    },
    /// Build one job, with no settings file
    #[command(after_help = "\
Examples:
  hexpress make tiles count=6 paper=a4
  hexpress make tiles size=2.5in \"edges=[plains, river]\"")]
    Make {
        /// What to make: see `hexpress list kinds`
        kind: String,
        /// The job's keys, with values as in a settings file
        #[arg(value_name = "KEY=VALUE", value_parser = key_and_value)]
        keys: Vec<String>,
        #[command(flatten)]
        flags: Flags,
    },
    /// Write a commented hexpress.yaml to start from
    Init {
        /// See `hexpress list templates`
        #[arg(default_value = "starter")]
        template: String,
    },
    /// Report what is wrong with a settings file, and write nothing
    Check {
        #[arg(default_value = SETTINGS_FILE)]
        file: PathBuf,
    },
    /// Build again whenever the settings, or a file that they name, are saved
    Watch {
        #[arg(default_value = SETTINGS_FILE)]
        file: PathBuf,
        #[command(flatten)]
        flags: Flags,
    },
    /// List the names that you can use
    List { what: Catalogue },
    /// Print the settings' JSON Schema, for editors
    Schema,
    /// Print a script that completes commands in your shell
    Completions { shell: Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Catalogue {
    Templates,
    Kinds,
    Terrains,
    Features,
    Figures,
    Things,
}

#[derive(Args)]
pub struct Flags {
    /// The folder to write into
    #[arg(short, long, value_name = "DIR", default_value = "output")]
    pub output: PathBuf,
    /// Build only the job of this name; may be repeated
    #[arg(long, value_name = "NAME")]
    pub only: Vec<String>,
    /// A whole number or any text
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// letter, legal, tabloid, a5 to a0, or a size such as "24in x 36in"
    #[arg(long, value_parser = paper)]
    pub paper: Option<Size>,
    /// colour, primary, bw or outline
    #[arg(long, value_parser = |typed: &str| named::<Style>("style", typed))]
    pub style: Option<Style>,
    /// Any of pdf, svg, png, svg-pages, png-pages, paint, json, cut, vtt, md and csv, with commas between
    #[arg(long, alias = "formats", value_delimiter = ',', value_parser = |typed: &str| named::<Format>("format", typed))]
    pub format: Vec<Format>,
    /// Move files that you changed into the folder `kept`, and build
    #[arg(long, conflicts_with = "force")]
    pub keep: bool,
    /// Replace files that you changed
    #[arg(long)]
    pub force: bool,
    /// Show the result in your browser
    #[arg(long)]
    pub open: bool,
    /// Print only errors and warnings
    #[arg(short, long)]
    pub quiet: bool,
    /// How many threads to use [default: one for each core]
    #[arg(short = 'j', long, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

impl Arguments {
    /// `hexpress FILE.yaml` builds, so that a file can be dropped on the program.
    pub fn from_environment() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let extension =
            words.get(1).and_then(|word| Path::new(word).extension()).map(|found| found.to_ascii_lowercase());
        if extension.is_some_and(|extension| extension == "yaml" || extension == "yml" || extension == "txt") {
            words.insert(1, "build".into());
        }
        Self::parse_from(words)
    }
}

fn key_and_value(word: &str) -> Result<String, String> {
    match word.contains('=') {
        true => Ok(word.to_owned()),
        false => Err("write key=value with no spaces, or put it all in quotes: \"edges=[plains, river]\"".into()),
    }
}

fn paper(typed: &str) -> Result<Size, String> {
    parse_paper(typed).map_err(as_usage)
}

fn named<T: Named>(what: &str, typed: &str) -> Result<T, String> {
    T::from_name(typed).ok_or_else(|| as_usage(Problem::unknown(what, typed, T::NAMES.iter().copied())))
}

fn as_usage(problem: Problem) -> String {
    problem.to_string().trim_start_matches("error: ").to_owned()
}
