//! The benchmark: `cargo bench`, or `cargo bench -- peers campaign growth threads largest limits` for some of its parts.
//!
//! Each job runs as a whole process, in turn with its peer, and the tables are printed as Markdown.

mod jobs;
mod measure;
mod past_limits;
mod plans;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use jobs::{Job, Peer, Targets};
use measure::{Cost, Runs, kilobytes, run};

/// Set `HEXPRESS` to measure another build.
static HEXPRESS: LazyLock<String> =
    LazyLock::new(|| std::env::var("HEXPRESS").unwrap_or(env!("CARGO_BIN_EXE_hexpress").into()));
const ROUNDS: usize = 5;
/// For work that takes seconds.
const FEW_ROUNDS: usize = 3;
/// A run that takes more seconds of CPU than this is not repeated.
const LONGEST_REPEATED: f64 = 5.0;

/// Prints one table, working in a scratch folder.
type Part = fn(&Path);

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Part); 6] = [
        ("peers", peers),
        ("campaign", campaign),
        ("growth", growth),
        ("threads", threads),
        ("largest", largest),
        ("limits", limits),
    ];
    for (_, part) in parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        part(tempfile::tempdir().expect("a scratch folder").path());
    }
}

fn peers(folder: &Path) {
    table(&[
        "Job",
        "CPU, ms",
        "Wall, ms",
        "MB",
        "File, kB",
        "Peer",
        "Its CPU, ms",
        "Its MB",
        "Its kB",
        "Times as fast",
        "Targets",
    ]);
    for job in jobs::JOBS {
        let (mut ours, mut theirs, mut peer) = (Runs::default(), Runs::default(), peer_command(job, folder));
        for round in 0..ROUNDS {
            ours.0.push(build(job.keys, job.format, &[], folder));
            let is_due = round < FEW_ROUNDS && is_repeated(&theirs);
            let cost = peer.as_mut().filter(|_| is_due).and_then(|peer| run(peer, folder));
            theirs.0.extend(cost.filter(|cost| cost.status == Some(0)));
        }
        let extension = match job.format {
            "png-pages" => "png",
            "vtt" => "dd2vtt",
            format => format,
        };
        let size = kilobytes(&folder.join("output"), extension);
        let share = (!theirs.0.is_empty()).then(|| ours.cpu() / theirs.cpu());
        let name = if matches!(job.peer, Peer::Protograf) { "protograf" } else { "rsvg-convert" };
        let peer = match (share, peer) {
            (Some(share), _) => {
                let (cpu, size) =
                    (theirs.spread(|cost| cost.cpu_seconds), kilobytes(&peer_file(job, folder), extension));
                format!("{name} | {cpu} | {:.0} | {size:.0} | {:.1}", theirs.megabytes(), 1.0 / share)
            }
            (None, Some(_)) => format!("{name}: skipped, not installed | | | |"),
            (None, None) => "| | | |".to_owned(),
        };
        let Targets { times, megabytes, kilobytes, milliseconds } = job.targets;
        let targets = [
            share.zip(times).map(|(share, least)| at_least(1.0 / share, least, " times")),
            milliseconds.map(|most| at_most(ours.cpu() * 1e3, most, " ms")),
            megabytes.map(|most| at_most(ours.megabytes(), most, " MB")),
            kilobytes.map(|most| at_most(size, most, " kB")),
        ];
        let targets = Vec::from_iter(targets.into_iter().flatten());
        println!("| {} | {} | {size:.0} | {peer} | {} |", job.name, costs(&ours), targets.join(", "));
    }
    let mut starter = Runs::default();
    run(Command::new(&*HEXPRESS).arg("init"), folder);
    for _ in 0..FEW_ROUNDS {
        clear(folder);
        starter.0.push(succeed(Command::new(&*HEXPRESS).arg("build"), folder));
    }
    let (size, target) = (kilobytes(&folder.join("output"), "pdf"), at_most(starter.megabytes(), 200.0, " MB"));
    println!("| the starter kit, PDF and SVG | {} | {size:.0} | | | | | | {target} |", costs(&starter));
}

fn peer_file(job: &Job, folder: &Path) -> PathBuf {
    folder.join(if job.format == "pdf" { "peer.pdf" } else { "peer.png" })
}

fn peer_command(job: &Job, folder: &Path) -> Option<Command> {
    match job.peer {
        Peer::None => None,
        Peer::Protograf => {
            fs::write(folder.join("peer.py"), include_str!("protograf_counters.py")).expect("a small file");
            let mut python = Command::new(std::env::var_os("PROTOGRAF_PYTHON").unwrap_or("python3".into()));
            python.arg("peer.py");
            Some(python)
        }
        Peer::Librsvg => {
            build(job.keys, "svg-pages", &[], folder);
            drop(fs::remove_dir_all(folder.join("pages")));
            fs::rename(folder.join("output/job"), folder.join("pages")).expect("the pages were written");
            let mut pages: Vec<_> =
                folder.join("pages").read_dir().expect("a folder").flatten().map(|page| page.path()).collect();
            pages.sort();
            let mut convert = Command::new("rsvg-convert");
            convert.args(if job.format == "pdf" {
                &["-f", "pdf"][..]
            } else {
                &["-d", "300", "-p", "300", "-b", "white"]
            });
            convert.arg("-o").arg(peer_file(job, folder)).args(pages);
            Some(convert)
        }
    }
}

fn campaign(folder: &Path) {
    table(&["Job", "CPU, ms", "Wall, ms", "MB", "Times the default hex map’s CPU", "Targets"]);
    let (mut map, mut campaign) = (Runs::default(), Runs::default());
    for _ in 0..ROUNDS {
        map.0.push(build("kind: hexmap", "pdf", &[], folder));
        campaign.0.push(build(jobs::CAMPAIGN, "pdf", &[], folder));
    }
    let times = campaign.cpu() / map.cpu();
    let targets = [at_most(times, 5.0, ""), at_most(campaign.megabytes(), 100.0, " MB")].join(", ");
    println!("| the default hex map | {} | 1 | |", costs(&map));
    println!("| the default sandbox, with its counters | {} | {times:.1} | {targets} |", costs(&campaign));
}

fn growth(folder: &Path) {
    table(&["Ten times the work", "CPU before, ms", "CPU after, ms", "Times the CPU", "Times the memory", "Target"]);
    for (name, small, large) in jobs::GROWTH {
        let (mut before, mut after) = (Runs::default(), Runs::default());
        for _ in 0..FEW_ROUNDS {
            before.0.push(build(small, "pdf", &[], folder));
            if is_repeated(&after) {
                after.0.push(build(large, "pdf", &[], folder));
            }
        }
        let (time, memory) = (after.cpu() / before.cpu(), after.megabytes() / before.megabytes());
        let [before, after] = [before, after].map(|runs| runs.spread(|cost| cost.cpu_seconds));
        println!("| {name} | {before} | {after} | {time:.1} | {memory:.1} | {} |", at_most(time.max(memory), 12.0, ""));
    }
}

fn threads(folder: &Path) {
    table(&["Job", "Wall on one thread, ms", "Wall on two, ms", "Times as fast", "Target"]);
    for &(name, keys, format, least) in jobs::THREADS {
        let (mut one, mut two) = (Runs::default(), Runs::default());
        while one.0.len() < FEW_ROUNDS && is_repeated(&one) {
            one.0.push(build(keys, format, &["-j", "1"], folder));
            two.0.push(build(keys, format, &["-j", "2"], folder));
        }
        let gain = one.wall() / two.wall();
        let [one, two] = [one, two].map(|runs| runs.spread(|cost| cost.wall_seconds));
        println!("| {name} | {one} | {two} | {gain:.2} | {} |", at_least(gain, least, ""));
    }
}

fn largest(folder: &Path) {
    table(&["Largest job", "CPU, ms", "Wall, ms", "MB", "PDF, kB", "Target"]);
    for (name, keys) in jobs::LARGEST {
        let runs = Runs(vec![build(keys, "pdf", &[], folder)]);
        let (size, target) =
            (kilobytes(&folder.join("output"), "pdf"), at_most(runs.megabytes(), jobs::MOST_MEMORY, " MB"));
        println!("| {name} | {} | {size:.0} | {target} |", costs(&runs));
    }
}

fn limits(folder: &Path) {
    table(&["Past a limit, with memory capped at 200 MB", "CPU, ms", "Wall, ms", "MB", "Target"]);
    for (name, settings) in past_limits::write(folder) {
        fs::write(folder.join("past.yaml"), settings).expect("a small file");
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -d 195312; ulimit -t 10; exec \"$0\" build past.yaml -j 2", &HEXPRESS]);
        let Some(cost) = run(&mut capped, folder) else { return println!("| skipped: there is no `sh` | | | | |") };
        println!(
            "| {name} | {} | {} |",
            costs(&Runs(vec![cost])),
            flagged("refused in 1 s".into(), cost.status == Some(1) && cost.wall_seconds <= 1.0)
        );
    }
}

/// Builds a job into an empty output folder. `}, {` in its keys starts another.
fn build(keys: &str, format: &str, flags: &[&str], folder: &Path) -> Cost {
    clear(folder);
    let keys =
        keys.split_once("ROOMS-").map_or(keys.to_owned(), |(keys, rooms)| keys.to_owned() + &plans::typed(rooms));
    fs::write(folder.join("job.yaml"), format!("seed: 1977\njobs: [{{name: job, {keys}}}]")).expect("a small file");
    succeed(Command::new(&*HEXPRESS).args(["build", "job.yaml", "--format", format]).args(flags), folder)
}

fn succeed(command: &mut Command, folder: &Path) -> Cost {
    let cost = run(command, folder).filter(|cost| cost.status == Some(0));
    cost.unwrap_or_else(|| panic!("{command:?} failed: {:?}", fs::read_to_string(folder.join("job.yaml"))))
}

fn clear(folder: &Path) {
    drop(fs::remove_dir_all(folder.join("output")));
}

fn table(headings: &[&str]) {
    println!("\n| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
}

fn costs(runs: &Runs) -> String {
    format!(
        "{} | {} | {:.0}",
        runs.spread(|cost| cost.cpu_seconds),
        runs.spread(|cost| cost.wall_seconds),
        runs.megabytes()
    )
}

fn is_repeated(runs: &Runs) -> bool {
    runs.0.iter().all(|cost| cost.cpu_seconds <= LONGEST_REPEATED)
}

fn at_most(found: f64, most: f64, unit: &str) -> String {
    flagged(format!("≤ {most}{unit}"), found <= most)
}

fn at_least(found: f64, least: f64, unit: &str) -> String {
    flagged(format!("≥ {least}{unit}"), found >= least)
}

fn flagged(target: String, is_met: bool) -> String {
    if is_met { target } else { format!("**missed: {target}**") }
}
