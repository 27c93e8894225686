//! Runs whole processes, and sums up what they cost.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub megabytes: f64,
    pub status: Option<i32>,
}

/// `None` if the program is not installed.
pub fn run(command: &mut Command, folder: &Path) -> Option<Cost> {
    let started = Instant::now();
    let child = command.current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    let ended = child.wait4().expect("the child can be waited for");
    Some(Cost {
        wall_seconds: started.elapsed().as_secs_f64(),
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / 1e6,
        status: ended.status.code(),
    })
}

/// The costs of one job, run several times.
#[derive(Default)]
pub struct Runs(pub Vec<Cost>);

impl Runs {
    pub fn cpu(&self) -> f64 {
        self.sorted(|cost| cost.cpu_seconds)[self.0.len() / 2]
    }

    pub fn wall(&self) -> f64 {
        self.sorted(|cost| cost.wall_seconds)[self.0.len() / 2]
    }

    pub fn megabytes(&self) -> f64 {
        self.sorted(|cost| cost.megabytes)[self.0.len() - 1]
    }

    /// The median in milliseconds, with the least and the most.
    pub fn spread(&self, seconds: fn(&Cost) -> f64) -> String {
        let all = self.sorted(|cost| seconds(cost) * 1e3);
        match all[..] {
            [least, .., most] => format!("{:.0} ({least:.0}–{most:.0})", all[all.len() / 2]),
            _ => format!("{:.0} (one run)", all[0]),
        }
    }

    fn sorted(&self, value: impl Fn(&Cost) -> f64) -> Vec<f64> {
        let mut values: Vec<f64> = self.0.iter().map(value).collect();
        values.sort_by(f64::total_cmp);
        values
    }
}

/// Of a file, or of all the files in a folder that have this extension.
pub fn kilobytes(path: &Path, extension: &str) -> f64 {
    match path.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| kilobytes(&entry.path(), extension)).sum(),
        Err(_) if path.extension().is_some_and(|found| found == extension) => {
            path.metadata().map_or(0, |file| file.len()) as f64 / 1e3
        }
        Err(_) => 0.0,
    }
}
