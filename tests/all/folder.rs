//! The output folder: nothing of the user's is lost.

use crate::support::{Desk, job, words};

const TILE: &str = "output/tiles/tile-02.svg";

fn built() -> Desk {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: tiles, size: 1in, count: 2"));
    desk.succeed("build");
    desk
}

#[test]
fn a_coloured_file_stops_the_build_which_changes_nothing() {
    let desk = built();
    desk.write(TILE, "coloured");
    let pdf = desk.read("output/tiles.pdf");
    assert_eq!(
        desk.fail("build --seed 2"),
        "error: nothing was built, because it would replace 1 file of yours:
    output/tiles/tile-02.svg (changed since hexpress wrote it)
  help: add --keep to move your work into the folder `kept` first, or --force to replace it\n"
    );
    assert!(desk.read(TILE) == "coloured" && desk.read("output/tiles.pdf") == pdf);
    assert!(!desk.path("output/.unfinished").exists());
}

#[test]
fn keep_never_writes_over_what_it_kept_before() {
    let desk = built();
    for work in ["first", "second"] {
        desk.write(TILE, work);
        let (status, _, said) = desk.run("build --keep");
        assert!(
            status == 0 && said.starts_with("warning: your tiles/tile-02.svg is now output/kept/tiles/tile-02"),
            "{said}"
        );
    }
    assert_eq!(
        [desk.read("output/kept/tiles/tile-02.svg"), desk.read("output/kept/tiles/tile-02-2.svg")],
        ["first", "second"]
    );
    assert!(desk.read(TILE).starts_with("<svg"));
}

#[test]
fn force_replaces_only_what_is_in_the_way() {
    let desk = built();
    desk.write(TILE, "coloured");
    desk.write("output/tiles/notes.txt", "mine");
    desk.succeed("build --force");
    assert!(desk.read(TILE).starts_with("<svg") && desk.read("output/tiles/notes.txt") == "mine");
}

#[test]
fn only_unchanged_files_of_the_job_and_formats_being_built_are_removed() {
    let desk = built();
    desk.succeed("make tiles name=other size=1in count=1");
    desk.succeed("make tiles size=1in count=4 --format svg,cut");
    desk.write(TILE, "coloured");
    desk.succeed("make tiles size=1in count=1 --format svg");
    let exists = |name: &str| desk.path(&format!("output/{name}")).exists();
    assert_eq!(
        ["tiles/tile-03.svg", "tiles/cut-01.svg", "tiles.pdf", "other/tile-01.svg"].map(exists),
        [false, true, true, true]
    );
    assert_eq!(desk.read(TILE), "coloured");
    assert!(desk.read("output/index.html").contains("other.pdf"));
}

#[test]
fn without_a_sound_record_only_identical_files_are_taken_for_ours() {
    for record in ["", "{\"version\": 1, \"files\": 7"] {
        let desk = built();
        desk.write("output/.hexpress.json", record);
        assert!(desk.fail("build --seed 2").contains("output/tiles.pdf (not known to be from hexpress)"));
        desk.succeed("build");
        desk.succeed("build --seed 2");
    }
}

#[test]
fn a_record_cannot_reach_outside_its_folder() {
    let desk = built();
    desk.write("mine.svg", desk.read(TILE));
    desk.write("output/.hexpress.json", desk.read("output/.hexpress.json").replace("tiles/tile-02.svg", "../mine.svg"));
    desk.succeed("build");
    assert!(desk.path("mine.svg").exists());
}

#[test]
fn a_newer_record_is_left_alone() {
    let desk = built();
    desk.write("output/.hexpress.json", "{\"version\": 2}");
    let said =
        "output was written by a newer hexpress / install the newer hexpress, or build into another folder with -o";
    assert_eq!(words(&desk.fail("build --force")), said);
}

#[test]
fn an_input_is_never_replaced_even_by_force() {
    let desk = Desk::new();
    let settings = job("kind: tiles, count: 1, size: 1in, formats: [json]");
    desk.write("output/tiles.json", &settings);
    assert_eq!(
        words(&desk.fail("build output/tiles.json --force")),
        "these settings read output/tiles.json, and would replace it / move that file out of the output folder, or give the job \
         another `name`"
    );
    assert_eq!(desk.read("output/tiles.json"), settings);
}

#[test]
fn a_file_where_a_folder_must_be_is_named() {
    let desk = Desk::new();
    desk.write("output/tiles", "mine");
    let said = words(&desk.fail("make tiles count=1 size=1in --force"));
    assert_eq!(said, "output/tiles is in the way of tiles/tile-01.svg / move it, or give the job another `name`");
    assert_eq!(
        words(&desk.fail("make tiles count=1 size=1in -o output/tiles")),
        "output/tiles cannot be written: a file stands where a folder must be / move that file, or choose another folder with -o"
    );
}

#[test]
fn builds_at_the_same_time_take_turns() {
    let desk = Desk::new();
    let start = |name: &str| desk.command(&format!("make tiles name={name} count=3 size=1in -q")).spawn().unwrap();
    assert!(["a", "b", "c"].map(start).iter_mut().all(|build| build.wait().unwrap().success()));
    let index = desk.read("output/index.html");
    assert!(["a.pdf", "b.pdf", "c.pdf"].iter().all(|file| index.contains(file)));
}

/// A kill between two renames leaves some files new and some old, under a record that vouches for both.
#[test]
fn the_build_after_a_kill_needs_no_force() {
    let desk = built();
    let record = || serde_json::from_str::<serde_json::Value>(&desk.read("output/.hexpress.json")).unwrap();
    let (old_record, old_tile) = (record(), desk.read(TILE));
    desk.succeed("build --seed 2");
    let mut both = record();
    for (path, file) in both["files"].as_object_mut().unwrap() {
        file["hashes"].as_array_mut().unwrap().push(old_record["files"][path]["hashes"][0].clone());
    }
    desk.write("output/.hexpress.json", both.to_string());
    desk.write(TILE, old_tile);
    desk.write("output/.unfinished/0.hexpress-part", "half a fi");
    desk.succeed("build --seed 3");
    assert!(!desk.path("output/.unfinished").exists());
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_files() {
    let desk = built();
    let before = desk.read("output/tiles.pdf");
    let limited = format!("trap '' XFSZ; ulimit -f 1; exec '{}' build --seed 2", env!("CARGO_BIN_EXE_hexpress"));
    let ran = std::process::Command::new("sh").args(["-c", &limited]).current_dir(desk.path("")).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("the disk is full") && ran.status.code() == Some(1));
    assert_eq!(desk.read("output/tiles.pdf"), before);
    desk.succeed("build --seed 2");
}

#[test]
fn the_gallery_shows_a_title_as_text_and_links_an_odd_name() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: tiles, count: 1, size: 1in, name: 'a #1 & b', title: '<b>\"x\"'"));
    desk.succeed("build");
    let index = desk.read("output/index.html");
    assert!(
        index.contains("<h2>&lt;b&gt;&quot;x&quot;</h2>") && index.contains("href=\"a%20%231%20%26%20b.pdf\""),
        "{index}"
    );
}

#[test]
fn only_does_not_replace_what_another_job_reads() {
    let desk = Desk::new();
    desk.succeed("make hexmap name=world seed=1 --format json");
    let saved = desk.read("output/world.json");
    let jobs = "[{kind: hexmap, name: world, columns: 5}, {kind: hexmap, source: output/world.json, hex: far too big}]";
    desk.write("hexpress.yaml", format!("seed: 2\nformats: [json]\njobs: {jobs}"));
    let said = desk.fail("build --only world --force");
    assert!(words(&said).starts_with("these settings read output/world.json, and would replace it"), "{said}");
    assert_eq!(desk.read("output/world.json"), saved);
}

#[test]
fn the_users_files_in_hidden_folders_stay() {
    let desk = built();
    let mine = [".unfinished/0", ".unfinished/maps/draft.txt", ".previews/notes.txt"];
    mine.iter().for_each(|name| desk.write(&format!("output/{name}"), "mine"));
    desk.succeed("build --seed 2");
    assert!(mine.iter().all(|name| desk.read(&format!("output/{name}")) == "mine"));
    desk.write("output/.previews/tiles.svg", "coloured");
    assert!(desk.fail("build").contains(".previews/tiles.svg (changed since hexpress wrote it)"));
}

#[cfg(unix)]
#[test]
fn each_line_of_the_seeds_file_makes_its_map_again() {
    let desk = Desk::new();
    desk.write("my maps.yaml", "jobs: [{kind: battlemap, name: Bo's lair, pages: 1}, {kind: lairs, seed: 1}]");
    let runs: [(&[&str], &str); 3] = [
        (&["make", "hexmap", "columns=4", "title=Costs $5!"], "hexmap"),
        (&["make", "hexmap", "rows=3"], "hexmap"),
        (&["build", "my maps.yaml", "--paper", "a5"], "Bo's lair"),
    ];
    let made = runs.map(|(words, name)| {
        assert!(desk.command(words[0]).args(&words[1..]).args(["-q", "--format=json"]).status().unwrap().success());
        (name, desk.read(&format!("output/{name}.json")))
    });
    desk.succeed("make lairs seed=1");
    let lines = desk.read("output/seeds.txt");
    assert_eq!(lines.lines().count(), 3, "{lines}");
    for (line, (name, json)) in lines.lines().zip(made) {
        let line =
            format!("'{}'{} -q --format=json -o again", env!("CARGO_BIN_EXE_hexpress"), &line["hexpress".len()..]);
        let ran = std::process::Command::new("sh").args(["-c", &line]).current_dir(desk.path("")).status();
        assert!(ran.unwrap().success() && desk.read(&format!("again/{name}.json")) == json, "{line}");
    }
    assert!(!desk.path("again/lairs.json").exists() && !desk.path("again/seeds.txt").exists());
}

#[test]
fn files_from_other_settings_are_not_linked_as_current() {
    let desk = built();
    desk.succeed("build --format json");
    assert!(!desk.read("output/index.html").contains("Out of date"));
    desk.succeed("build --format json --seed 2");
    let index = desk.read("output/index.html");
    let (current, earlier) = index.split_once("Out of date").unwrap();
    assert!(current.contains("tiles.json") && !current.contains("tiles.pdf") && earlier.contains("tiles.pdf"));
}

#[cfg(unix)]
#[test]
fn a_failed_init_leaves_nothing() {
    let desk = Desk::new();
    let limited = format!("trap '' XFSZ; ulimit -f 1; exec '{}' init army", env!("CARGO_BIN_EXE_hexpress"));
    let ran = std::process::Command::new("sh").args(["-c", &limited]).current_dir(desk.path("")).output().unwrap();
    assert_eq!((ran.status.code(), desk.path("").read_dir().unwrap().count()), (Some(1), 0));
    desk.succeed("init army");
}
