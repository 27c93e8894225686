//! The user's own plans: typed, edited and revealed.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::battlemap::list;
use crate::support::{Built, build, content, job, refusal, words};

pub type Cell = [i32; 2];

const ROOMS: &str = "{at: B2..F5, name: Guard room, text: Dice.}, {at: K2..O6, shape: round, name: Cistern}";
const DEN: &str = "{at: [C9..H12, G11..K14], shape: cave, name: Wyrmden}";
const WAYS: &str = "passages: [[G4, J4], [D6, D8]], doors: {F4 east: door, D5 south: secret}, entrance: B3 west";

fn cellar(more: &str) -> String {
    format!("plan: {{rooms: [{ROOMS}, {DEN}], {WAYS}, {more}}}")
}

fn dungeon(keys: &str) -> Built {
    build(&job(&format!("kind: dungeon, {keys}")))
}

fn level(keys: &str) -> Value {
    content(&format!("kind: dungeon, {keys}"))["levels"][0].take()
}

pub fn square(name: &str) -> Cell {
    [i32::from(name.as_bytes()[0] - b'A'), name[1..].parse::<i32>().unwrap() - 1]
}

pub fn cell(value: &Value) -> Cell {
    [0, 1].map(|axis| value[axis].as_i64().unwrap() as i32)
}

pub fn floor(level: &Value) -> BTreeSet<Cell> {
    let rows = list(&level["cells"]).iter().zip(0..);
    rows.flat_map(|(row, y)| row.as_str().unwrap().match_indices('.').map(move |(x, _)| [x as i32, y])).collect()
}

pub fn edge(mut cells: [Cell; 2]) -> [Cell; 2] {
    cells.sort();
    cells
}

pub fn walls(level: &Value) -> BTreeSet<[Cell; 2]> {
    list(&level["walls"]).iter().map(|wall| edge([cell(&wall[0]), cell(&wall[1])])).collect()
}

pub fn doors(level: &Value) -> Vec<([Cell; 2], &str)> {
    let ends = |door: &Value| edge([0, 1].map(|end| cell(&door["between"][end])));
    list(&level["doors"]).iter().map(|door| (ends(door), door["type"].as_str().unwrap())).collect()
}

pub fn features(level: &Value) -> Vec<(Cell, &str)> {
    list(&level["features"]).iter().map(|one| (cell(&one["at"]), one["type"].as_str().unwrap())).collect()
}

fn between(one: &str, other: &str) -> [Cell; 2] {
    edge([square(one), square(other)])
}

#[test]
fn the_plan_that_is_typed_is_the_plan_that_is_saved() {
    let level = level(&cellar("things: {C3: table, M4: well, D10: pit, H13..I13: water}"));
    assert_eq!(floor(&level).len(), 20 + 21 + 40 + 4 + 3);
    assert_eq!(doors(&level), [(between("D5", "D6"), "secret"), (between("F4", "G4"), "door")]);
    let wanted = [("C3", "table"), ("D10", "pit"), ("H13", "water"), ("I13", "water"), ("M4", "well")];
    assert_eq!(features(&level), wanted.map(|(name, thing)| (square(name), thing)));
    let rooms = list(&level["rooms"]).iter().map(|room| (room["shape"].as_str().unwrap(), list(&room["cells"]).len()));
    assert_eq!(Vec::from_iter(rooms), [("square", 20), ("round", 21), ("cave", 40)]);
    assert_eq!((walls(&level).len(), cell(&level["entrance"])), (0, square("B3")));
}

#[test]
fn a_passage_opens_where_it_ends_or_runs_through_and_not_where_it_runs_alongside() {
    let level = level("plan: {rooms: [A1..C3, E2..G4, I1..K3], passages: [[D1, H1], [F5, F6, J6, J4]]}");
    let alongside = [between("E1", "E2"), between("F1", "F2"), between("G1", "G2")];
    assert_eq!(walls(&level), alongside.into());
    let through = self::level("plan: {rooms: [C2..E4], passages: [[A3, G3]]}");
    assert_eq!((floor(&through).len(), walls(&through).len()), (13, 0));
}

#[test]
fn a_passage_to_the_corner_of_a_round_room_is_carried_on_to_its_floor() {
    let built = dungeon("plan: {rooms: [A1..B2, {at: E1..M9, shape: round}], passages: [[C1, D1]]}, formats: [json]");
    let floor = floor(&built.json("dungeon.json")["content"]["levels"][0]);
    assert!(built.warnings.is_empty() && ["E1", "F1", "G1"].iter().all(|name| floor.contains(&square(name))));
}

#[test]
fn each_mistake_is_told_with_its_square() {
    for (more, wanted) in [
        ("things: {H2: table}", "there is no floor at H2 / put the thing on the floor of a room or passage"),
        ("things: {C3: tabel}", "unknown thing `tabel`; did you mean `table`? / `hexpress list things` names them all"),
        ("things: {C3: {type: water, facing: east}}", "water, lava, chasms and `none` face no way / remove `facing`"),
        ("things: {C3: {type: none, secret: true}}", "`none` is not secret, and leads nowhere / write just none"),
        (
            "things: {C3: {type: stairs, to: 2}}",
            "this cannot lead to level 2 / it is on level 1, and the plan has 1 level: name another, or remove `to`",
        ),
    ] {
        assert_eq!(words(&refusal(&job(&format!("kind: dungeon, {}", cellar(more))))), wanted);
    }
    for (plan, wanted) in [
        ("rooms: [B2..F5, E4..H6]", "this room overlaps room 1 at E4"),
        ("rooms: [B2..F5], doors: {T20 east: door}", "there is no floor on either side of T20 east"),
        ("rooms: [B2..F5], doors: {C3 east: door, D3 west: wall}", "the edge D3 west is given twice"),
        ("rooms: [B2..F5], entrance: H9", "the entrance at H9 is in the rock"),
        ("rooms: [B0..F5]", "`B0..F5` is not a square"),
        ("rooms: [A1..ZZ999]", "this plan reaches ZZ999, and has 701,298 cells"),
        ("things: {}", "level 1 has no floor"),
    ] {
        let said = refusal(&format!("jobs:\n  - kind: dungeon\n    plan: {{{plan}}}\n"));
        assert!(said.contains(wanted) && said.contains(":3:"), "{said}");
    }
}

#[test]
fn floor_that_no_way_leads_to_is_named_and_kept_from_the_players() {
    let keys = |rooms: &str| format!("plan: {{rooms: [{rooms}]}}, dpi: 20, formats: [png]");
    let [joined, apart] = ["B2..F5", "B2..F5, J2..L4"].map(|rooms| dungeon(&keys(rooms)));
    assert!(words(&apart.warnings[0]).starts_with("no way leads to room 2 at J2"));
    assert!(joined.bytes("dungeon/players.png") == apart.bytes("dungeon/players.png"));
}

#[test]
fn what_is_hidden_leaves_no_trace_on_the_players_files() {
    let players = |plan: &str, more: &str| {
        let built = dungeon(&format!("plan: {plan}, {more} print: [players], dpi: 20, formats: [pdf, svg, md, vtt]"));
        let files = built.files.into_iter().filter(|(name, _)| !name.ends_with(".pdf"));
        Vec::from_iter(files)
    };
    let bare = format!("{{rooms: [{ROOMS}], passages: [[G4, J4]], doors: {{F4 east: door}}, entrance: B3 west}}");
    let stairs = "things: {C3: trap, D10: {type: stairs, to: 2}}";
    let deep = format!("[{{rooms: [{ROOMS}, {DEN}], {WAYS}, {stairs}}}, {{rooms: [A1..Z30]}}]");
    let [bare, deep] = [&bare, &deep].map(|plan| players(plan, ""));
    for (one, other) in bare.iter().zip(&deep).filter(|(one, _)| !one.0.ends_with(".md")) {
        assert!(one == other, "{}", one.0);
    }
    assert!(deep.iter().all(|(_, bytes)| !String::from_utf8_lossy(bytes).contains("Level")));
}

#[test]
fn reveal_shows_rooms_the_passages_between_them_and_what_was_found() {
    let size = |reveal: &str| {
        let keys = format!("{}, reveal: {reveal}, cell: 0.1in, dpi: 10, print: [players], formats: [png]", cellar(""));
        dungeon(&keys).png("dungeon/players.png").dimensions()
    };
    assert_eq!(["[1]", "[1..2]", "[1, 3]", "[1, G4..H4]"].map(size), [(9, 8), (18, 9), (14, 17), (11, 8)]);
    let picture = |reveal: &str| {
        let keys =
            format!("{}, reveal: {reveal}, dpi: 20, print: [players], formats: [png]", cellar("things: {C3: pit}"));
        dungeon(&keys).png("dungeon/players.png")
    };
    let pictures = ["[1]", "[1, C3]", "[1, D5 south]", "[1, D6 north]"].map(picture);
    assert!(pictures[0] != pictures[1] && pictures[0] != pictures[2] && pictures[2] == pictures[3]);
    let said = refusal(&job(&format!("kind: dungeon, {}, reveal: [9]", cellar(""))));
    assert_eq!(words(&said), "there is no room 9 / the last is 3");
}

#[test]
fn an_edit_moves_nothing_else() {
    for method in ["columns: 1, rows: 1", "method: rooms, rooms: 3"] {
        let before = level(method);
        let edits = "{rooms: [{number: 2, text: Burnt.}, {at: BA2..BD5, name: Annex}], passages: [[BE3, BG3]]}";
        let after = level(&format!("{method}, edits: {edits}"));
        let (old, new) = (list(&before["rooms"]), list(&after["rooms"]));
        assert_eq!((new.len(), &new[old.len()]["number"]), (old.len() + 1, &json!(old.len() + 1)));
        assert!(old.iter().zip(new).all(|(old, new)| (old == new) != (old["number"] == 2)), "{method}");
        assert_eq!(floor(&after).difference(&floor(&before)).count(), 19);
        assert!(["walls", "doors", "features", "entrance"].iter().all(|&key| before[key] == after[key]), "{method}");
    }
}

#[test]
fn rock_takes_a_room_out_and_a_room_drawn_anew_keeps_its_words_and_doors() {
    let level = level(&format!(
        "{}, edits: {{rock: [K2..O6], rooms: [{{number: 1, at: B1..F5}}]}}",
        cellar("things: {C3: well}")
    ));
    let rooms = list(&level["rooms"])
        .iter()
        .map(|room| (room["number"].as_u64().unwrap(), room["text"].as_str().unwrap(), list(&room["cells"]).len()));
    assert_eq!(Vec::from_iter(rooms), [(1, "Dice.", 25), (3, "", 40)]);
    assert_eq!((doors(&level).len(), features(&level)), (2, vec![(square("C3"), "well")]));
}

#[test]
fn a_room_that_is_widened_or_moved_keeps_its_water_its_floor_and_its_stairs() {
    let upper = "{rooms: [{at: B2..D4, floor: wood}], things: {B2: water, D4: {type: ladder, to: 2}}}";
    let keys = |room: &str| format!("plan: [{upper}, {{rooms: [D4..E5]}}], edits: {{rooms: [{{number: 1, {room}}}]}}");
    for (room, water, ladder) in [("at: B2..F4", "B2", "D4"), ("move: [7, 1]", "I3", "K5")] {
        let level = level(&keys(room));
        assert_eq!(features(&level), [(square(water), "water"), (square(ladder), "ladder")]);
        assert_eq!(cell(&level["stairs"][0]["at"]), square(ladder));
        assert_eq!(list(&level["drawing"]["spaces"]).last().unwrap()["floor"], "wood");
    }
    let said = |keys: String| words(&refusal(&job(&format!("kind: dungeon, {keys}"))));
    assert!(said(keys("move: [-2, 0]")).starts_with("this room would run off the paper"));
    assert!(said(keys("move: [9999, 9999]")).starts_with("this plan reaches"));
    assert!(said("plan: {rooms: [{at: B2..F5, move: [1, 0]}]}".into()).starts_with("there is no room 1"));
    let aside = said("view: side, edits: {rooms: [BA2..BD5], things: {BB3: {type: table, facing: east}}}".into());
    assert!(aside.starts_with("a thing that is seen from the side cannot be turned"), "{aside}");
}

#[test]
fn creatures_are_counted_as_books_write_them() {
    let level = level("plan: {rooms: [{at: B2..F5, creatures: [4 goblins, dire wolf x2, ogre]}]}");
    let wanted =
        [("goblin", 4), ("dire wolf", 2), ("ogre", 1)].map(|(name, count)| json!({"name": name, "count": count}));
    assert_eq!(level["rooms"][0]["creatures"], json!(wanted));
}

#[test]
fn a_building_has_windows_and_its_stairs_go_up() {
    let storey = |more: &str| format!("{{outside: plains, rooms: [A1..F4], {more}}}");
    let plan = [storey("entrance: C4 south, things: {F1..F2: {type: stairs, to: 2}}"), storey("")].join(", ");
    let built = dungeon(&format!("plan: [{plan}], formats: [json, md]"));
    let levels = built.json("dungeon.json")["content"]["levels"].take();
    let count = |kind: &str| doors(&levels[0]).iter().filter(|door| door.1 == kind).count();
    assert!(count("door") == 1 && count("window") >= 4 && built.warnings.is_empty(), "{}", levels[0]["doors"]);
    assert_eq!(features(&levels[1]), [(square("F1"), "stair")]);
    let key = built.text("dungeon.md");
    assert!(key.find("Stairs up").unwrap() < key.find("Stairs down").unwrap(), "{key}");
}

#[test]
fn a_poster_has_no_hidden_room_and_no_sheet_of_bare_rock() {
    let sheets = |keys: &str, id: &str| {
        let file = dungeon(&format!("{keys}, battlemaps: whole, formats: [json]")).json("dungeon.json");
        list(&file["pages"])
            .iter()
            .flat_map(|page| list(&page["pieces"]))
            .filter(|piece| piece["id"] == id && piece["width"].as_f64().unwrap() > 0.0)
            .count()
    };
    assert!(sheets(&cellar(""), "room-03") > 0 && sheets(&cellar(""), "room-01") == 0);
    let corner = "plan: {rooms: [A1..E5, V36..Z40], passages: [[F3, X3, X35]]}";
    assert!((6..=13).contains(&sheets(corner, "battlemap")));
}

#[test]
fn only_the_referees_map_has_a_scale_and_a_legend_of_its_own_signs() {
    let plan = "plan: {rooms: [A1..D4, E1..G4], doors: {D2 east: secret, A2 west: door}, outside: plains}";
    let built = build(&job(&format!("kind: dungeon, {plan}, formats: [pdf]")));
    let [referee, players] = ["dungeon.pdf", "dungeon-players.pdf"].map(|file| built.pdf_text(file, 1));
    assert!(["The building", "5 feet", "Secret door"].iter().all(|words| referee.contains(words)), "{referee}");
    assert!(!referee.contains("Portcullis") && !players.contains("Secret"), "{referee} {players}");
}
