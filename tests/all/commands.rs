//! The command line.

use crate::support::{Desk, job, words};

#[test]
fn every_template_builds() {
    for template in Desk::new().succeed("list templates").lines() {
        let desk = Desk::new();
        desk.succeed(&format!("init {template}"));
        let (status, said, warnings) = desk.run("build --format pdf");
        assert!(status == 0 && said.contains(".pdf") && warnings.is_empty(), "{template}: {warnings}");
    }
}

#[test]
fn init_gives_a_fresh_seed_and_a_schema_and_never_overwrites() {
    let desk = Desk::new();
    desk.succeed("init");
    let written = desk.read("hexpress.yaml");
    assert!(
        written.starts_with("# yaml-language-server: $schema=.hexpress-schema.json\n")
            && !written.contains("seed: 1977\n")
    );
    assert!(desk.read(".hexpress-schema.json").contains("\"jobs\""));
    assert_eq!(
        words(&desk.fail("init")),
        "hexpress.yaml is already here, and `init` never overwrites / run `hexpress build` to use it; to start afresh, rename it \
         or go to an empty folder"
    );
    assert_eq!(desk.read("hexpress.yaml"), written);
}

#[test]
fn what_is_missing_gets_the_next_step() {
    let desk = Desk::new();
    let said = "there is no file `hexpress.yaml` / run `hexpress init` to make one, or name your settings file";
    assert_eq!(words(&desk.fail("build")), said);
    assert_eq!(words(&desk.fail("init startr")), "unknown template `startr`; did you mean `starter`?");
    desk.write("hexpress.yaml.txt", "");
    assert_eq!(
        words(&desk.fail("check")),
        "there is no file `hexpress.yaml` / it was saved as `hexpress.yaml.txt`: take `.txt` off its name"
    );
}

#[test]
fn check_writes_nothing() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: tiles"));
    assert_eq!(desk.succeed("check"), "hexpress.yaml is ready to build: 1 job\n");
    assert!(!desk.path("output").exists());
}

#[test]
fn a_dropped_file_is_built_and_each_job_is_reported() {
    let desk = Desk::new();
    desk.write("mine.yaml", job("kind: tiles, count: 2, size: 1in"));
    assert_eq!(
        desk.succeed("mine.yaml"),
        "Open output/index.html to see and print what was made:\n  tiles: 2 tiles on 1 page, seed 1977, output/tiles.pdf\n"
    );
    assert_eq!(desk.succeed("mine.yaml -q"), "");
}

#[test]
fn a_flag_beats_the_job_which_beats_the_file() {
    let desk = Desk::new();
    desk.write(
        "hexpress.yaml",
        "paper: a5\nseed: a\njobs: [{kind: tiles, count: 1, size: 1in, paper: legal, seed: b}]",
    );
    let built = |flags: &str| {
        desk.succeed(&format!("build --format json{flags}"));
        let json: serde_json::Value = serde_json::from_str(&desk.read("output/tiles.json")).unwrap();
        format!("{} {}", json["seed"], json["pages"][0]["height"])
    };
    assert_eq!([built(""), built(" --seed c --paper tabloid")], ["\"b\" 1008.0", "\"c\" 1224.0"]);
    assert_eq!(words(&desk.fail("build --only tile")), "unknown job `tile`; did you mean `tiles`?");
}

#[test]
fn make_points_at_the_word_that_is_wrong() {
    let said = Desk::new().fail("make tiles count=2 edges=[plains,forrest]");
    let wanted = "error: unknown type of side `forrest`; did you mean `forest`?
  --> command line:1:15
     1 | edges=[plains,forrest]
       |               ^\n";
    assert_eq!(said, wanted);
}

#[test]
fn wrong_usage_exits_with_2() {
    for words in
        ["build --nope", "build --paper huge", "build --format pdf,doc", "build -j 0", "make tiles count", "list all"]
    {
        assert_eq!(Desk::new().run(words).0, 2, "{words}");
    }
}

#[test]
fn lists_and_completions_are_printed() {
    let desk = Desk::new();
    assert_eq!(["terrains", "features"].map(|what| desk.succeed(&format!("list {what}")).lines().count()), [12, 21]);
    assert!(desk.succeed("completions bash").contains("--paper"));
}

#[test]
fn watch_builds_again_and_outlives_an_error() {
    use std::io::BufRead;

    let desk = Desk::new();
    desk.write("hexpress.yaml", "jobs: [{kind: tiles, size: 1in, count: 1}]");
    let piped = std::process::Stdio::piped;
    let mut watch = desk.command("watch").stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut lines = std::io::BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut next_build = || lines.by_ref().take_while(|line| !line.starts_with("Watching")).collect::<String>();
    let first = next_build();
    desk.write("hexpress.yaml", "jobs: [{kind: tiles, size: 1in, count: two}]");
    while !desk.read("output/.watch.js").contains("`two` is not a whole number") {
        next_build();
    }
    desk.write("hexpress.yaml", "jobs: [{kind: tiles, size: 1in, count: 2}]");
    let second = std::iter::repeat_with(next_build).find(|said| !said.is_empty()).unwrap();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert_eq!(second, first.replace("1 tile ", "2 tiles "), "it keeps its seed");
}

#[cfg(unix)]
#[test]
fn open_without_a_browser_says_which_file_to_open() {
    let ran = Desk::new().command("make tiles count=1 size=1in --open").env("PATH", "/nowhere").output().unwrap();
    assert!(ran.status.success());
    assert_eq!(
        words(&String::from_utf8_lossy(&ran.stderr)),
        "no browser could be started / open output/index.html yourself"
    );
}
