//! What the players are given of a hex map is what they would be given if its secrets had never been.

use crate::support::{Built, Desk, build, build_in, content, job};

const FOR_PLAYERS: &str = "kind: hexmap, print: [players], formats: [svg, pdf, md, csv]";

/// All that the players get of a Text Mapper file that has these lines, on six by five hexes of grass.
fn handout(lines: &str, keys: &str) -> Built {
    let (desk, grass) = (Desk::new(), (1..=6).map(|column| format!("0{column}01-0{column}05 grass\n")));
    desk.write("map.txt", grass.collect::<String>() + lines);
    build_in(&job(&format!("{FOR_PLAYERS}, source: map.txt, {keys}")), &desk.path(""))
}

fn is_same(lines: &str, other: &str) -> bool {
    ["reveal: [0101..0605]", "reveal: [0101..0305], hex: 1in"]
        .iter()
        .all(|keys| handout(lines, keys).files == handout(other, keys).files)
}

#[test]
fn no_road_leads_to_a_hidden_place() {
    let open = "0102 town \"Marl\"\n0101-0105 road\n";
    for secret in [
        "0302 town secret \"Haven\"\n0102-0302 road \"Haven Road\"",
        "0503 town secret\n0103-0503 road",
        "0303 lair\n0303-0104 trail",
        "0303 city hidden\n0102-0303 road\n0303-0603 road\n0105-0303 trail",
        "0302 town secret\n0304 cave secret\n0103-0203-0302 road\n0203-0304 road",
    ] {
        assert!(is_same(open, &format!("{open}{secret}")), "{secret}");
    }
    assert!(!is_same(open, &format!("{open}0302 town\n0102-0302 road")));
}

#[test]
fn a_road_is_kept_as_far_as_a_known_place_or_a_fork_and_where_it_only_passes() {
    let village = "0303 village\n";
    assert!(is_same(&format!("{village}0301-0303 road"), &format!("{village}0305 town secret\n0301-0305 road")));
    assert!(is_same("0201-0203-0403 road", "0205 town secret\n0201-0205 road\n0403-0203 road"));
    assert!(is_same("0201-0205 road", "0203 cave secret\n0201-0205 road"));
    assert!(is_same("0201-0203 river", "0203 town secret\n0201-0203 river"));
}

#[test]
fn every_way_to_mark_a_secret_hides_the_place_or_the_path() {
    for line in [
        "0202 cave secret \"Wolf Hole\"",
        "0202 cave \"Wolf Hole\" Hidden",
        "0202 secret_cave \"Wolf Hole\"",
        "0202 cave \"Wolf Hole\" (GM only)",
        "0202 cave \"Wolf Hole\" # secret",
        "0202 cave \"Wolf Hole\" #secret",
        "0202 cave \"Wolf Hole (secret)\"",
        "0202 cave secret=\"Wolf Hole\"",
        "0202 cave \"Wolf Hole\"\n0202 secret",
        "0201-0204 trail secret \"Wolf Run\"",
        "0201-0204 hidden road",
        "0201-0204 secret-road",
        "0201-0204 secret",
        "0201-0204 cave secret",
    ] {
        assert!(is_same("", line), "{line}");
        assert!(handout(line, "reveal: [0101]").warnings.is_empty(), "{line}");
    }
    let plain = handout("0202 \"Hidden Valley\" # GM: it has a secret", "reveal: [0202]");
    assert!(plain.text("hexmap.md").contains("Hidden Valley"));
}

#[test]
fn a_secret_leaves_no_hole_and_no_terrain_of_its_own() {
    let keys = "reveal: [0101..0605], terrains: {portal: red}";
    for line in ["0202 empty cave secret", "0202 portal secret", "0202 blorp hidden"] {
        assert!(handout(line, keys).files == handout("", keys).files, "{line}");
    }
}

#[test]
fn a_secret_town_has_no_fields() {
    let made = content("kind: hexmap");
    let towns =
        made["hexes"].as_array().unwrap().iter().filter(|hex| hex["feature"] == "town" || hex["feature"] == "city");
    let edits: Vec<String> = towns.map(|hex| format!("{}.{}: {{secret: true}}", hex["column"], hex["row"])).collect();
    let fields = |edits: &str| {
        let built = build(&job(&format!("{FOR_PLAYERS}, reveal: [A1..P18], edits: {{{edits}}}")));
        built.text("hexmap.csv").matches("farmland").count()
    };
    assert!(fields("") > 2);
    assert_eq!(fields(&format!("{}, A1: farmland", edits.join(", "))), 1);
}

#[test]
fn the_lists_hold_what_is_revealed_and_the_json_holds_all() {
    let keys = "kind: hexmap, method: blank, columns: 3, rows: 3, lairs: true, rate: 99, reveal: [A1..A3], \
                hexes: {A1..C3: forest, A1: {name: Marl}, A2: {name: Wolf Hole, secret: true}, A3: lair, C3: {name: Far}}, \
                rivers: [{name: Wend, hexes: [A1, C1]}], roads: [{name: Sneak, hexes: [A1, A3], secret: true}], \
                formats: [md, csv, json]";
    let (players, referee) = (build(&job(&format!("{keys}, print: [players]"))), build(&job(keys)));
    let lists = |built: &Built| format!("{}{}", built.text("hexmap.md"), built.text("hexmap.csv"));
    assert!(["Marl", "Wend", "A2"].iter().all(|open| lists(&players).contains(open)));
    for secret in ["Wolf Hole", "Far", "Sneak", "lair", "B1", "yes"] {
        assert!(!lists(&players).contains(secret) && lists(&referee).contains(secret), "{secret}");
    }
    assert_eq!(players.json("hexmap.json")["content"], referee.json("hexmap.json")["content"]);
}

#[test]
fn a_secret_road_stays_secret_in_the_saved_json() {
    let (desk, keys) = (Desk::new(), "kind: hexmap, reveal: [A1..D4], print: [players], formats: [svg, json]");
    let roads = "roads: [[A1, D1, D4], {hexes: [A1, A4, D4], secret: true}]";
    let first = build(&job(&format!("{keys}, method: blank, columns: 4, rows: 4, {roads}")));
    desk.write("saved.json", first.bytes("hexmap.json"));
    let again = build_in(&job(&format!("{keys}, source: saved.json")), &desk.path(""));
    assert!(again.text("hexmap/players.svg") == first.text("hexmap/players.svg"));
}
