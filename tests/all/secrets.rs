//! The players' files: apart from the referee's, with no seed, and never out of date.

use crate::support::{Built, Desk, build};

const SEED: &str = "kestrel";
const DEN: &str = "kind: hexmap, columns: 5, rows: 5, lairs: true, reveal: [A1..C3]";

fn built(jobs: &str) -> Built {
    build(&format!("seed: {SEED}\nformats: [pdf, json, svg-pages]\nsvg_text: live\njobs: [{jobs}]"))
}

fn pages_with_seed(built: &Built, pdf: &str) -> Vec<bool> {
    built.pdf(pdf).get_pages().keys().map(|&page| built.pdf_text(pdf, page).contains(SEED)).collect()
}

#[test]
fn the_players_pages_are_a_file_of_their_own_with_no_seed() {
    for keys in [DEN, "kind: dungeon, columns: 2, rows: 1"] {
        let built = built(&format!("{{name: a, {keys}}}"));
        let (referees, json) = (pages_with_seed(&built, "a.pdf"), built.json("a.json"));
        assert!(referees.len() >= 2 && !referees.contains(&false));
        assert_eq!(pages_with_seed(&built, "a-players.pdf"), [false]);
        assert!(built.pdf_text("a-players.pdf", 1).contains("page 1 of 1"));
        assert!(built.text("a/page-01.svg").contains(SEED) && !built.text("a/players-page-01.svg").contains(SEED));
        assert_eq!(json["pages"].as_array().unwrap().len(), referees.len());
        assert!(!json["pages"].to_string().contains("players"));
        assert_eq!(json["players_pages"][0]["pieces"][0]["id"], "players");
    }
}

#[test]
fn printed_alone_they_keep_the_jobs_name_and_have_no_seed() {
    let built = built(&format!("{{{DEN}, print: [players], hex: 4in}}"));
    let pages = pages_with_seed(&built, "hexmap.pdf");
    assert!(pages.len() > 4 && !pages.contains(&true) && !built.files.contains_key("hexmap-players.pdf"));
}

#[test]
fn a_dungeons_battlemaps_have_no_seed() {
    let pages = pages_with_seed(&built("{kind: dungeon, method: rooms}"), "dungeon.pdf");
    assert!(pages[0] && pages.len() > 3 && pages.ends_with(&[false; 3]));
}

#[test]
fn a_job_that_is_named_like_a_handout_keeps_its_file() {
    let built = built(&format!("{{name: a, {DEN}}}, {{name: A-Players, same_as: a, print: [players], title: Mine}}"));
    assert!(built.pdf_text("A-Players.pdf", 1).contains("Mine"));
    assert!(!built.files.contains_key("a-players.pdf") && built.files.contains_key("a-players-2.pdf"));
}

#[test]
fn an_out_of_date_players_file_is_removed_in_every_format() {
    let desk = Desk::new();
    let source =
        |secret: &str| desk.write("map.csv", format!("hex,terrain,name,secret\nA1,forest,Wolf Hole,{secret}\n"));
    let exist = || ["hexmap/players.svg", "hexmap/map.svg"].map(|name| desk.path(&format!("output/{name}")).exists());
    desk.write("hexpress.yaml", "seed: 1\njobs: [{kind: hexmap, source: map.csv, reveal: [A1]}]");
    source("no");
    desk.succeed("build");
    desk.succeed("build --format pdf");
    assert_eq!(exist(), [true, true]);
    source("yes");
    assert!(desk.succeed("build --format pdf").contains("for the players: output/hexmap-players.pdf"));
    assert_eq!(exist(), [false, true]);
    let index = desk.read("output/index.html");
    assert!(index.contains("<a href=\"hexmap-players.pdf\">PDF for the players") && !index.contains("players.svg"));
}

#[test]
fn a_players_file_in_a_record_without_editions_is_out_of_date() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", format!("seed: 1\njobs: [{{{DEN}}}]"));
    desk.succeed("build");
    let record = desk.read("output/.hexpress.json");
    desk.write("output/.hexpress.json", record.replace("edition", "unknown").replace("is_for_players", "unheard"));
    desk.succeed("build --format pdf");
    assert!(!desk.path("output/hexmap/players.svg").exists() && desk.path("output/hexmap/map.svg").exists());
}
