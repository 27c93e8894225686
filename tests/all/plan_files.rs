//! Plans from files: drawings, saved JSON, and other tools'.

use std::path::Path;

use serde_json::{Value, json};

use crate::battlemap::list;
use crate::plans::{doors, features, floor, square, walls};
use crate::support::{Desk, build_in, content, job, refusal_in, words};

const DRAWING: &str = "#########\n#...#...#\n#.1.+.2.#\n#...#.^~#\n##S######\n#.3.<####\n";

fn opened(name: &str, text: impl AsRef<[u8]>) -> Value {
    let desk = Desk::new();
    desk.write(name, text);
    let built = build_in(&job(&format!("kind: dungeon, source: {name}, formats: [json, pdf]")), &desk.path("."));
    assert_eq!(built.warnings, [""; 0]);
    built.json("dungeon.json")["content"].take()
}

fn refused(name: &str, text: impl AsRef<[u8]>) -> String {
    let desk = Desk::new();
    desk.write(name, text);
    refusal_in(&job(&format!("kind: dungeon, source: {name}")), &desk.path("."))
}

fn kinds(level: &Value) -> Vec<&str> {
    let mut kinds = Vec::from_iter(doors(level).into_iter().map(|door| door.1));
    kinds.sort();
    kinds
}

#[test]
fn a_drawing_is_the_same_however_it_was_typed_or_saved() {
    let clean = opened("a.txt", DRAWING)["levels"].take();
    assert_eq!((floor(&clean[0]).len(), kinds(&clean[0])), (24, vec!["door", "secret"]));
    let wanted = [("E6", "stair"), ("G4", "trap"), ("H4", "water")].map(|(name, thing)| (square(name), thing));
    assert_eq!(features(&clean[0]), wanted);
    let parted = |by: &str| {
        DRAWING.lines().map(|line| Vec::from_iter(line.chars().map(String::from)).join(by) + "\n").collect::<String>()
    };
    for (name, text) in [
        ("a.txt", DRAWING.replace('\n', "\r\n").replace("####\r", "\r").replace('S', "s")),
        ("a.txt", format!("\n\nThe cellar\n==========\n\n{}", DRAWING.replace("...", "…"))),
        ("a.md", format!("```\n{}```\n", DRAWING.replace('\n', "\n\n"))),
        ("a.txt", parted(" ")),
        ("a.csv", parted(",")),
        ("a.csv", format!("My cellar;;\n{}", parted(";").replace('#', ""))),
        ("a.csv", format!("sep=,\n{}", parted(",").replacen('\n', "\n,,,\n \n", 2))),
        ("a.txt", parted("\t")),
    ] {
        assert!(opened(name, &text)["levels"] == clean, "{text}");
    }
}

#[test]
fn words_round_a_drawing_are_its_title_its_key_and_its_levels() {
    let text = "The Pit\n#....#\n#.12>#\n12 Hall: Cold.\nLevel 2\n#<...#\n#..1.#\n1. Well. Dry.\nBring a rope.\n";
    let dungeon = opened("a.txt", text);
    assert_eq!([&dungeon["title"], &dungeon["story"]], [&json!("The Pit"), &json!(["Bring a rope."])]);
    let entry = |level: &Value| json!(["number", "name", "text"].map(|key| &level["rooms"][0][key]));
    assert_eq!(
        Vec::from_iter(list(&dungeon["levels"]).iter().map(entry)),
        [json!([12, "Hall", "Cold."]), json!([1, "Well", "Dry."])]
    );
    assert_eq!(dungeon["levels"][1]["stairs"], json!([{"at": [1, 0], "to_level": 1, "letter": "A"}]));
}

#[test]
fn a_file_that_is_no_plan_says_which_are_read_and_a_slip_where_it_is() {
    for (name, text) in [
        ("a.txt", "Dear Sir.\n"),
        ("a.json", "{\"hexes\": []}"),
        ("a.json", "[1]"),
        ("a.csv", "name,count\norc,3\n"),
        ("a.txt", ""),
    ] {
        let said = words(&refused(name, text));
        assert!(
            said.starts_with(&format!("{name} is not a plan / use a drawing")) && said.contains("donjon"),
            "{said}"
        );
    }
    let said = refused("a.txt", format!("{DRAWING}3 Den: Cold.\n3 goblins sleep here.\n"));
    assert!(said.contains("room 3 has two lines in the key") && said.contains("a.txt:8:"), "{said}");
    let said = refused("a.txt", DRAWING.replace('^', "x"));
    assert!(said.contains("`x` at G4 is no sign of a plan") && said.contains("a.txt:4:7"), "{said}");
    assert!(refused("a.txt", DRAWING.replace('3', "2")).contains("G3 and C6 both have the number 2"));
    assert!(refused("a.txt", (".".repeat(600) + "\n").repeat(600)).contains("the most is 250,000 cells"));
}

#[test]
fn format_1_opens_with_all_that_it_holds() {
    let open = |name: &str| {
        let settings = job(&format!("kind: dungeon, source: output/{name}.json, formats: [json]"));
        let stored = std::fs::read(format!("tests/files/format-1/output/{name}.json")).unwrap();
        let built = build_in(&settings, Path::new("tests/files/format-1"));
        assert_eq!(built.warnings, [""; 0]);
        [serde_json::from_slice(&stored).unwrap(), built.json("dungeon.json")]
            .map(|mut file: Value| file["content"].take())
    };
    let [old, new] = open("dungeon");
    for (old, new) in list(&old["levels"]).iter().zip(list(&new["levels"])) {
        assert!(["cells", "entrance", "stairs", "tiles"].iter().all(|&key| old[key] == new[key]));
        assert_eq!((walls(old), kinds(old), features(old).len()), (walls(new), kinds(new), features(new).len()));
        let entries = |level: &Value| {
            Vec::from_iter(
                list(&level["rooms"]).iter().map(|room| ["number", "name", "text"].map(|key| room[key].clone())),
            )
        };
        assert_eq!(entries(old), entries(new));
    }
    let [old, new] = open("rooms");
    assert_eq!(list(&old["rooms"]).len(), list(&new["levels"][0]["rooms"]).len());
    assert!(!features(&new["levels"][0]).is_empty());
}

#[test]
fn changes_that_were_made_in_saved_json_are_drawn() {
    let mut saved =
        content("kind: dungeon, plan: {rooms: [B2..D3, E2..F3], doors: {D2 east: door}, things: {B2: well}}");
    let level = &mut saved["levels"][0];
    level["cells"][1] = json!("#......##");
    level["doors"][0]["type"] = json!("locked");
    level["features"] = json!([{"at": [2, 2], "type": "statue"}]);
    let level = opened("a.json", saved.to_string())["levels"][0].take();
    assert_eq!(
        (floor(&level).len(), kinds(&level), features(&level)),
        (11, vec!["locked"], vec![(square("C3"), "statue")])
    );
    saved["levels"][0]["features"][0]["type"] = json!("宝箱");
    assert!(refused("a.json", saved.to_string()).contains('宝'));
    saved["levels"][0]["drawing"]["spaces"][0]["cells"][0] = json!([900, 0]);
    assert!(refused("a.json", saved.to_string()).contains("remove `drawing`"));
}

#[test]
fn a_one_page_dungeon_keeps_its_rooms_doors_and_notes() {
    let block = |x: i32, y: i32, w: i32, h: i32| json!({"x": x, "y": y, "w": w, "h": h});
    let door = |x: i32, y: i32, kind: u8| json!({"x": x, "y": y, "dir": {"x": 1, "y": 0}, "type": kind});
    let file = json!({
        "title": "Test Vault", "story": "It is small.",
        "rects": [block(1, -1, 3, 3), {"x": 5, "y": -2, "w": 5, "h": 5, "rotunda": true}, block(11, -1, 2, 3),
                  block(0, 0, 1, 1), block(4, 0, 1, 1), block(10, 0, 1, 1)],
        "doors": [door(0, 0, 3), door(4, 0, 7), door(10, 0, 6)],
        "notes": [{"text": "A statue  weeps.", "ref": "1", "pos": {"x": 7.5, "y": 0.5}}],
        "columns": [{"x": 2, "y": 0}], "water": [{"x": 11, "y": -1}, {"x": 40, "y": 3}, {"x": 5, "y": -2}],
    });
    let dungeon = opened("a.json", file.to_string());
    let level = &dungeon["levels"][0];
    assert_eq!(
        (&dungeon["title"], floor(level).len(), kinds(level)),
        (&json!("Test Vault"), 39, vec!["locked", "secret"])
    );
    assert_eq!([&level["rooms"][0]["text"], &level["rooms"][0]["shape"]], ["A statue  weeps.", "round"]);
    assert_eq!(level["rooms"][1]["text"], "The steel door to the east is locked.");
    assert_eq!(Vec::from_iter(features(level).into_iter().map(|one| one.1)), ["stair", "pillar", "statue", "water"]);
}

#[test]
fn a_donjon_dungeon_keeps_its_words_and_heeds_its_bleed() {
    let (room, passage, trapped, up) = (2 + 64, 4, 4 + 524_288, 4 + 8_388_608);
    let (edge, middle) = ([0, room, room, room, 0, 0, 0, 0], [0, room, room, room, trapped, passage, up, 0]);
    let file = json!({
        "cell_bit": {"room": 2, "corridor": 4, "room_id": 65472, "trapped": 524_288, "stair_up": 8_388_608},
        "cells": [[0, 0, 0, 0, 0, 0, 0, 0], edge, middle, edge],
        "settings": {"name": "Test Hold", "bleed": 1}, "details": {"history": "Dug by moles", "special": null},
        "rooms": [null, {"shape": "square", "contents": {"inhabited": "2 x Orc", "detail": {"monster": ["2 x Orc", "--", "3 gp"]}},
                         "doors": {"east": [{"row": 1, "col": 3, "desc": "Trapped and Locked Door", "trap": "Darts:\n  1d4"}]}}],
        "stairs": [{"row": 1, "col": 5, "key": "up", "dir": "west"}],
        "corridor_features": {"a": {"detail": "A draught", "marks": [{"row": 1, "col": 4}]}},
    });
    let dungeon = opened("a.json", file.to_string());
    let level = &dungeon["levels"][0];
    assert_eq!(
        (&dungeon["story"], kinds(level), &level["entrance"]),
        (&json!(["Dug by moles."]), vec!["locked"], &json!([6, 2]))
    );
    assert_eq!(level["rooms"][0]["text"], "Monster: 2 x Orc. 3 gp. East: Trapped and Locked Door. Darts: 1d4.");
    assert_eq!(level["rooms"][0]["creatures"], json!([{"name": "Orc", "count": 2}]));
    assert_eq!(level["notes"][1], json!({"label": "a", "at": [[5, 2]], "text": "A draught."}));
}
