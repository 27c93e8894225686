//! The command line.

mod args;
mod init;
mod terminal;
mod watch;

use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;

use self::args::{Arguments, Catalogue, Command, Flags};
use self::terminal::{Bar, complain, say};
use crate::base::{Named, Problem, counted};
use crate::disk::Build;
use crate::disk::output::{INDEX_FILE, OnConflict};
use crate::disk::report::{Error, Report};
use crate::kinds;
use crate::model::plan::{Hazard, Sign};
use crate::model::{Feature, Terrain};
use crate::project::reading::Overrides;
use crate::project::{schema, templates};

/// The `hexpress` program.
pub fn run() -> ExitCode {
    // Once it has freed a block this large, glibc keeps smaller ones for use again, and stops asking the system for each.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    match execute(Arguments::from_environment().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&error);
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Command) -> Result<(), Error> {
    let lone = |problem| Error::new(vec![problem], Vec::new());
    match command {
        Command::Build { file, flags } => build_once(Build::from_file(file), &flags)?,
        Command::Make { kind, keys, flags } => build_once(Build::from_words(kind, keys), &flags)?,
        Command::Watch { file, flags } => {
            watch::watch(&configured(Build::from_file(file), &flags), &flags).map_err(lone)?
        }
        Command::Init { template } => init::init(&template, Path::new("")).map_err(lone)?,
        Command::Check { file } => {
            let report = Build::from_file(&file).check()?;
            report.warnings.iter().for_each(complain);
            say(format!("{} is ready to build: {}", file.display(), counted(report.jobs.len(), "job")));
        }
        Command::List { what } => say(list(what).join("\n")),
        Command::Schema => say(format!("{:#}", schema::schema())),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hexpress", &mut script);
            say(String::from_utf8_lossy(&script));
        }
    }
    Ok(())
}

fn list(what: Catalogue) -> Vec<&'static str> {
    match what {
        Catalogue::Templates => templates::TEMPLATES.iter().map(|template| template.name).collect(),
        Catalogue::Kinds => kinds::names().collect(),
        Catalogue::Terrains => Terrain::NAMES.to_vec(),
        Catalogue::Figures => crate::model::creature::Figure::NAMES.to_vec(),
        Catalogue::Things => [Sign::THINGS, Hazard::NAMES].concat(),
        Catalogue::Features => Feature::NAMES.to_vec(),
    }
}

fn configured(mut build: Build, flags: &Flags) -> Build {
    if let Some(threads) = flags.threads {
        // This fails only if a pool is already there, and the bytes are the same with any.
        drop(rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global());
    }
    let formats = Some(flags.format.clone()).filter(|formats| !formats.is_empty());
    build.overrides =
        Overrides { paper: flags.paper, style: flags.style, formats, only: flags.only.clone(), ..Overrides::default() };
    build.on_conflict = match (flags.keep, flags.force) {
        (true, _) => OnConflict::Keep,
        (_, true) => OnConflict::Replace,
        _ => OnConflict::Refuse,
    };
    flags.seed.iter().fold(build, Build::seed)
}

fn build_once(mut build: Build, flags: &Flags) -> Result<(), Error> {
    build.is_last = true;
    build_and_tell(&configured(build, flags), flags)?;
    if flags.open {
        open_index(flags);
    }
    Ok(())
}

fn build_and_tell(build: &Build, flags: &Flags) -> Result<Report, Error> {
    let (bar, mut build) = (Bar::new(flags.quiet), build.clone());
    build.progress = Some(bar.progress());
    let outcome = build.write_to(&flags.output);
    drop(bar);
    let report = outcome?;
    report.warnings.iter().for_each(complain);
    if !flags.quiet {
        say(format!("Open {} to see and print what was made:", flags.output.join(INDEX_FILE).display()));
        for job in &report.jobs {
            let path = job.main_file.as_ref().map(|file| flags.output.join(file).display().to_string());
            let path = path.unwrap_or_else(|| "not written, as it has none of these formats".to_owned());
            say(format!("  {}: {}, seed {}, {path}", job.name, job.summary, job.seed));
            job.handout_file
                .iter()
                .for_each(|file| say(format!("    for the players: {}", flags.output.join(file).display())));
        }
    }
    Ok(report)
}

fn open_index(flags: &Flags) {
    let page = flags.output.join(INDEX_FILE);
    if open::that_detached(std::path::absolute(&page).unwrap_or(page.clone())).is_err() {
        complain(
            &Problem::new("no browser could be started").hint(format!("open {} yourself", page.display())).warning(),
        );
    }
}
