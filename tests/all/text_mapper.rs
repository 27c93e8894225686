//! Text Mapper files as people write them.

use serde_json::{Value, json};

use crate::support::{Built, Desk, build_in, job};

/// The first file is the map.
fn built(files: &[(&str, &str)]) -> Built {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| desk.write(name, text));
    let built = build_in(&job(&format!("kind: hexmap, source: {}, formats: [json, svg]", files[0].0)), &desk.path(""));
    assert!(built.warnings.is_empty(), "{:?}", built.warnings);
    built
}

fn content(text: &str) -> Value {
    built(&[("map.txt", text)]).json("hexmap.json")["content"].take()
}

/// Each hex's terrain, feature and name.
fn hexes(text: &str) -> Vec<String> {
    let describe = |hex: &Value| {
        ["terrain", "feature", "name"].iter().filter_map(|key| hex[key].as_str()).collect::<Vec<_>>().join(" ")
    };
    content(text)["hexes"].as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn a_run_is_filled_and_a_hex_of_its_own_beats_it() {
    let text = "0102 water\n0101-0105 dark-green forest \"Weald\"\n0104 village\n0105-0106 sand";
    assert_eq!(hexes(text), ["forest", "water", "forest Weald", "forest village", "desert", "desert"]);
    assert_eq!(content(text)["paths"], json!([]));
}

#[test]
fn a_colour_or_a_word_with_a_pen_is_still_a_path() {
    let made = content("0101-0102 grass\n0101-0102 green\n0101-0102 coast\ncoast path attributes stroke=\"blue\"");
    assert_eq!([&made["paths"][0]["type"], &made["paths"][1]["type"]], ["green", "coast"]);
    let both = content("0101-0102 grass\n0101-0102 canyon river");
    assert_eq!((&both["paths"][0]["type"], &both["rivers"]), (&json!("canyon"), &json!([[[1, 1], [1, 2]]])));
}

#[test]
fn each_block_of_a_note_is_a_map_of_its_own_and_is_saved_as_one() {
    let note = "# Coast\n```text-mapper\n0101 ocean\n```\nInland, 0101 is dry:\n\
                > ~~~text-mapper\n> option horizontal\n> 0101 desert\n> ~~~\n";
    let first = built(&[("note.md", note)]);
    let made = first.json("hexmap.json")["content"].take();
    let hex = |index: usize| (made["hexes"][index]["level"].clone(), made["hexes"][index]["terrain"].clone());
    assert_eq!([hex(0), hex(1)], [(json!(0), json!("water")), (json!(1), json!("desert"))]);
    assert_eq!((&made["orientation"], &made["grids"][0]["orientation"]), (&json!("flat"), &json!("pointy")));
    let again = built(&[("saved.json", first.text("hexmap.json"))]);
    assert!(again.text("hexmap/level-01.svg") == first.text("hexmap/level-01.svg"));
}

#[test]
fn the_words_of_the_gazetteer_and_the_alpine_maps_are_known() {
    for (words, wanted) in [
        ("snow snow_field", "ice"),
        ("mountain_ridges", "mountains"),
        ("mountains named_peak", "mountains"),
        ("dead_lands", "desert"),
        ("dead_lands dead_forest_hill", "hills"),
        ("barren_lands barren_land", "desert"),
        ("mud_flats", "marsh"),
        ("clear grazing_land", "plains"),
        ("clear town_small_scale", "plains town"),
        ("clear capital_small_scale", "plains city"),
        ("mountains extinct_volcano", "mountains volcano"),
        ("coast lighthouse", "water tower"),
        ("deserts oasis", "desert Oasis"),
        ("clear inn \"The Boar\"", "plains The Boar"),
        ("white mountain law height9 arrow3", "mountains temple"),
        ("light-grey grass dry zone cliff2 wind4", "plains"),
        ("green trees town port", "forest town"),
    ] {
        assert_eq!(hexes(&format!("0101 {words}")), [wanted], "{words}");
    }
}

#[test]
fn a_lone_place_stands_on_the_terrain_round_it() {
    assert_eq!(
        hexes("0101 jungle\n0102 city\n0103 tower\n0104 \"End\"")[1..],
        ["jungle city", "jungle tower", "jungle End"]
    );
    assert_eq!(hexes("0101 sea\n0102 city\n0103 sea\n0202 hill")[1], "hills city");
    assert_eq!(hexes("0101 sea\n0102 \"Gulf\"\n0103 sea\n0202 hill")[1], "water Gulf");
    assert_eq!(hexes("0101 jungle\n0102 empty city")[1], "city");
}

#[test]
fn titles_and_remarks_are_passed_over() {
    let text = "The North, 3rd draft\n=====\n6-mile hexes\n// note\n0101 forest // dark\n%% later %%\n0102 hill";
    assert_eq!(hexes(text), ["forest", "hills"]);
}

#[test]
fn gaps_are_filled_through_the_hexes_that_text_mapper_shows() {
    for (lines, wanted) in [
        ("0709-0610 road", json!([[7, 9], [7, 10], [6, 10]])),
        ("0705-0909 road", json!([[7, 5], [7, 6], [7, 7], [8, 7], [9, 8], [9, 9]])),
        ("option horizontal\n0709-0810 road", json!([[7, 9], [8, 9], [8, 10]])),
    ] {
        assert_eq!(content(&format!("0709 grass\n{lines}"))["roads"][0], wanted, "{lines}");
    }
}

#[test]
fn a_file_beside_the_map_is_included() {
    let files = [
        ("map.txt", "include gnomeyland.txt\ninclude south.txt\n0101 sea"),
        ("south.txt", "0102 hill\ninclude map.txt"),
    ];
    let made = built(&files).json("hexmap.json")["content"].take();
    assert_eq!([&made["hexes"][0]["terrain"], &made["hexes"][1]["terrain"]], ["water", "hills"]);
}
