//! What a referee adds to a hex map after playing: notes, lairs, new features, journeys and a tabletop's pictures.

use serde_json::Value;

use crate::support::{Desk, build, build_in, content, job, refusal};

const MAP: &str = "kind: hexmap, columns: 6, rows: 5";
const OBELISK: &str =
    r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#f0f" d="M0 0H9V9H0Z"/></svg>"##;

fn hexes(content: &Value) -> &Vec<Value> {
    content["hexes"].as_array().unwrap()
}

#[test]
fn a_note_is_in_the_referees_key_alone() {
    let keys = format!("{MAP}, edits: {{B2: {{note: Burnt in spring}}}}, reveal: [A1..F5], formats: [pdf, md, csv]");
    let built = build(&job(&keys));
    assert!(built.pdf_text("hexmap.pdf", 2).contains("Burnt in spring") && built.text("hexmap.md").contains("Burnt"));
    let players = build(&job(&format!("{keys}, print: [players]")));
    assert!(!players.text("hexmap.md").contains("Burnt") && !players.text("hexmap.csv").contains("Burnt"));
    assert!(refusal(&job(&format!("{MAP}, hexes: {{B2: {{note: x}}}}"))).contains("it belongs in `edits`"));
}

#[test]
fn no_lairs_takes_a_lair_off_the_map_and_moves_nothing_else() {
    let keys = format!("{MAP}, lairs: true, hexes: {{A1: {{terrain: forest, feature: lair, name: Den}}}}");
    let (before, after) = (content(&keys), content(&format!("{keys}, edits: {{A1: {{lairs: 0}}}}")));
    let cleared = &hexes(&after)[0];
    assert!(cleared["lairs"] == 0 && cleared["feature"].is_null() && cleared["name"].is_null(), "{cleared}");
    assert_eq!(hexes(&before)[1..], hexes(&after)[1..]);
    assert_eq!(hexes(&content(&format!("{MAP}, edits: {{A1: {{terrain: hills, lairs: 3}}}}")))[0]["lairs"], 3);
}

#[test]
fn new_features_symbols_and_notes_are_drawn_and_come_back_from_a_saved_map() {
    let (desk, symbols) = (Desk::new(), "symbols: {obelisk: obelisk.svg}");
    desk.write("obelisk.svg", OBELISK);
    let edits = "edits: {A1: obelisk, B1: lighthouse, C1: {feature: inn, note: Owed 3 gold}}";
    let built =
        build_in(&job(&format!("{MAP}, {symbols}, {edits}, dpi: 30, formats: [json, csv, png]")), &desk.path(""));
    assert!(built.png("hexmap/map.png").pixels().any(|pixel| pixel.0 == [255, 0, 255, 255]));
    for file in ["hexmap.json", "hexmap.csv"] {
        desk.write(file, built.bytes(file));
        let again =
            build_in(&job(&format!("kind: hexmap, source: {file}, {symbols}, formats: [json]")), &desk.path(""));
        let saved = again.json("hexmap.json")["content"].take();
        let at = |column: i32| hexes(&saved).iter().find(|hex| hex["row"] == 1 && hex["column"] == column).unwrap();
        let found = [&at(1)["feature"], &at(2)["feature"], &at(3)["feature"], &at(3)["note"]];
        assert_eq!(found, ["obelisk", "lighthouse", "inn", "Owed 3 gold"], "{file}");
    }
}

#[test]
fn a_journey_reveals_its_way_and_what_is_in_sight() {
    let known = |reveal: &str| {
        let built = build(&job(&format!("{MAP}, reveal: [{reveal}], print: [players], formats: [csv]")));
        Vec::from_iter(built.text("hexmap.csv").lines().skip(1).map(|row| row[..2].to_owned())).join(" ")
    };
    assert_eq!(known("{route: [C1, C4]}"), known("C1..C4"));
    assert_eq!(known("{route: [C2, C3], sight: 1}"), known("C1..C4, B1..B3, D1..D3"));
    assert!(refusal(&job(&format!("{MAP}, reveal: [{{route: [A1, Z9]}}]"))).contains("`Z9` is outside the map"));
}

#[test]
fn a_tabletop_gets_whole_pixels_to_a_hex_and_the_gallery_tells_the_grid() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: hexmap, columns: 3, rows: 2, reveal: [A1], formats: [vtt]"));
    desk.succeed("build");
    for piece in ["map", "players"] {
        let size = image::image_dimensions(desk.path(&format!("output/hexmap/{piece}-vtt.png"))).unwrap();
        assert_eq!(size, (346, 300));
    }
    assert!(desk.read("output/index.html").contains("hex columns, the first high, 120 pixels"));
}
