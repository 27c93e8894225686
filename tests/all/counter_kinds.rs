//! Wargame counters, standees, tokens, heroes' outfits, names from books, and counters for a key.

use std::collections::BTreeMap;

use image::RgbaImage;
use serde_json::{Value, json};

use crate::support::{Built, Desk, build, build_in, content, difference, job, on_white, refusal, words};

fn counters(keys: &str) -> Built {
    build(&job(&format!("kind: counters, {keys}")))
}

fn from_table(keys: &str, table: &str) -> Built {
    let desk = Desk::new();
    desk.write("a.csv", table);
    build_in(&job(&format!("kind: counters, source: a.csv, formats: [json], {keys}")), &desk.path(""))
}

fn column(content: &Value, pointer: &str) -> Value {
    let counters = content["counters"].as_array().unwrap().iter();
    counters.map(|counter| counter.pointer(pointer).cloned().unwrap_or_default()).collect()
}

fn pictures(keys: &str, pieces: &[String]) -> Vec<RgbaImage> {
    let built = counters(&format!("{keys}, formats: [png], pieces: [{}]", pieces.join(", ")));
    (1..=pieces.len()).map(|id| built.png(&format!("counters/counter-{id:02}.png"))).collect()
}

/// In more than the `least` share of their pixels.
fn assert_all_differ(pieces: &[String], pictures: &[RgbaImage], least: f64) {
    for (at, one) in pictures.iter().enumerate() {
        for (other, piece) in pictures[..at].iter().zip(pieces) {
            let is_apart = |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| a[0].abs_diff(b[0]) > 100;
            let share = one.pixels().zip(other.pixels()).filter(is_apart).count() as f64 / one.pixels().len() as f64;
            assert!(share > least, "{} looks like {piece}: {share}", pieces[at]);
        }
    }
}

fn share(picture: &RgbaImage, colour: [f64; 3]) -> f64 {
    let is_near =
        |dot: &&image::Rgba<u8>| on_white(dot).iter().zip(colour).all(|(is, wanted)| (is - wanted).abs() < 30.0);
    picture.pixels().filter(is_near).count() as f64 / picture.pixels().len() as f64
}

#[test]
fn every_symbol_and_echelon_differs_at_half_an_inch() {
    let units = "infantry cavalry armour mechanised motorised artillery anti-tank anti-air engineer airborne mountain \
                 marine recon supply hq air naval";
    let echelons = "squad section platoon company battalion regiment brigade division corps army";
    let keys = units.split(' ').map(|unit| format!("unit: {unit}"));
    let keys = keys.chain(echelons.split(' ').map(|echelon| format!("unit: infantry, echelon: {echelon}")));
    let pieces = Vec::from_iter(keys.map(|keys| format!("{{{keys}, label: 1 Gds, stats: 12-10-8}}")));
    for style in ["colour", "outline"] {
        assert_all_differ(&pieces, &pictures(&format!("shape: square, size: 1/2in, style: {style}"), &pieces), 0.001);
    }
}

#[test]
fn a_unit_has_its_sides_colour_and_a_striped_back_with_its_own_factors() {
    let built = counters(
        "shape: square, formats: [pdf, png, json], dpi: 100, duplex: short-edge, pieces: [{unit: armour, label: Guards, \
         stats: 6-3-8, colour: navy, unit_colour: gold, corners: {top_left: A, top_right: 3}, \
         back: {stats: 3-2-8, corners: {top_right: R}}}, {unit: supply, colour: navy, count: 2}]",
    );
    let [front, back] = [1, 2].map(|page| built.pdf_text("counters.pdf", page));
    assert!(front.contains("6-3-8") && back.contains("3-2-8") && back.contains("Guards") && !back.contains("6-3-8"));
    let navy = |id| share(&built.png(&format!("counters/counter-{id}.png")), [0.0, 0.0, 128.0]);
    assert!(navy("01") > 0.6 && navy("01-back") < navy("01") - 0.15 && navy("02-back") > 0.99);
    assert!(share(&built.png("counters/counter-01.png"), [255.0, 215.0, 0.0]) > 0.04);
    let content = &built.json("counters.json")["content"];
    assert_eq!([column(content, "/number"), column(content, "/copies")], [json!([null, null]), json!([1, 2])]);
    assert_eq!(column(content, "/back/corners/top_left"), json!(["A", null]));
    assert_eq!(column(content, "/back/corners/top_right"), json!(["R", null]));
}

#[test]
fn columns_are_joined_in_the_order_given_and_may_serve_both_sides() {
    let table = "Move;Corps;No;Unit;Attack;Defence;Hit attack;Top left;Back label\n\
                 3;I;4;Infantry;5;6;2;A;\n6;I;;HQ;;1;;;\n8;;7;tank;6;3;;;Cadre";
    let keys = "columns: {label: [No, Corps], stats: [Attack, Defence, Move], back_stats: [Hit attack, Move]}";
    let built = from_table(keys, table);
    let content = &built.json("counters.json")["content"];
    assert_eq!(built.warnings, [""; 0]);
    assert_eq!(column(content, "/stats"), json!(["5-6-3", "•-1-6", "6-3-8"]));
    assert_eq!(column(content, "/label"), json!(["4 I", "I", "7"]));
    assert_eq!(column(content, "/corners/top_left"), json!(["A", "", ""]));
    assert_eq!(column(content, "/back/stats"), json!(["2-3", null, "6-3-8"]));
    assert_eq!(column(content, "/back/label"), json!(["4 I", null, "Cadre"]));
}

#[test]
fn a_column_that_only_shares_a_keys_name_is_passed_over() {
    let built = from_table("size: 1in", "Name,Figure,Unit,Armour,Hair\nTom,fighter,3rd Rifles,5,Long red");
    assert_eq!(words(&built.warnings[0]).split(" / ").next(), Some("these columns are not used: `Unit`, `Armour`"));
    let tom = &built.json("counters.json")["content"]["counters"][0];
    assert_eq!([&tom["hair_style"], &tom["hair_colour"], &tom["unit"]], [&json!("long"), &json!("red"), &Value::Null]);
}

#[test]
fn five_fighters_are_five_people_in_black_ink() {
    let outfits = ["hair: bald", "hair: blond braids", "headgear: helmet", "armour: leather", "cloak: black"];
    let pieces = outfits.map(|outfit| format!("{{figure: fighter, {outfit}}}"));
    let built =
        counters(&format!("style: bw, backs: slain, formats: [png], dpi: 150, pieces: [{}]", pieces.join(", ")));
    assert_eq!(built.warnings, [""; 0]);
    for side in ["", "-back"] {
        let pictures = [1, 2, 3, 4, 5].map(|id| built.png(&format!("counters/counter-0{id}{side}.png")));
        assert_all_differ(&pieces, &pictures, 0.01);
    }
}

#[test]
fn a_choice_that_cannot_show_is_warned_of() {
    for (keys, warning) in [
        ("pieces: [{figure: knight, hair: red}]", "`hair` does not show on this knight, as the headgear hides it"),
        ("pieces: [{figure: knight, skin: dark}]", "`skin` does not show on this knight, as it is all covered"),
        (
            "pieces: [{figure: fighter, hair: bald red}]",
            "`hair` does not show on this fighter, as there is none to colour",
        ),
        ("style: bw, pieces: [{figure: elf, skin: tan}, {figure: elf, skin: dark}]", "`skin` does not show in a style"),
    ] {
        let warnings = counters(&format!("{keys}, formats: [json]")).warnings;
        assert!(warnings.len() == 1 && words(&warnings[0]).starts_with(warning), "{warnings:?}");
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (keys, message) in [
        ("pieces: [{figure: wolf, cloak: red}]", "`cloak` has no effect except on people"),
        ("pieces: [{figure: elf, hair: lnog}]", "unknown kind of hair `lnog`; did you mean `long`?"),
        ("pieces: [{figure: elf, hair: red black}]", "the hair cannot be `black` as well"),
        ("pieces: [{figure: elf, unit: hq}]", "a piece cannot have both a unit's symbol and a picture"),
        ("pieces: [{unit: hq, numbered: true}]", "`numbered` has no effect on a wargame's counter"),
        ("pieces: [{unit: hq, back: {count: 2}}]", "unknown key `count`"),
        ("pieces: [{unit: hq, corners: {top_left: Headquarters company}}]", "`Headquarters company` does not fit"),
        ("pieces: [{figure: giant, back: {figure: dragon}}]", "the back's figure lies on other hexes"),
        ("shape: standee, pieces: [{unit: hq, label: A}]", "`unit` has no effect on a standee"),
        ("shape: standee, backs: slain", "`backs` has no effect on standees"),
        ("shape: standee, formats: [tokens]", "standees have no `tokens`"),
        ("pieces: [kobbold]", "unknown figure `kobbold`; did you mean `kobold`?"),
        ("for: [nowhere]", "nowhere"),
    ] {
        let said = words(&refusal(&job(&format!("kind: counters, {keys}"))));
        assert!(said.contains(message), "{keys}: {said}");
    }
}

#[test]
fn a_standee_is_its_picture_twice_and_as_tall_as_suits_it() {
    let pieces = ["kobold", "fighter", "giant"].map(String::from);
    let standees = pictures("shape: standee, dpi: 100", &pieces);
    assert_eq!(Vec::from_iter(standees.iter().map(RgbaImage::width)), [100, 100, 200]);
    assert!(standees.is_sorted_by(|one, next| one.height() + 20 < next.height()));
    for standee in &standees {
        assert!(difference(standee, &image::imageops::rotate180(standee)).0 < 2.0);
    }
    let built =
        counters("shape: standee, pieces: [{figure: orc, count: 3}, {figure: dragon, hexes: 7}], formats: [json]");
    assert_eq!(column(&built.json("counters.json")["content"], "/number"), json!([1, 2, 3, null]));
}

#[test]
fn tokens_are_square_clear_and_named_for_what_they_show() {
    let built = counters(
        "shape: round, size: 2cm, formats: [tokens], pieces: [{figure: goblin, count: 2}, giant, {figure: orc, label: ../Nul}, \
         {unit: hq, back: {stats: 1}}, {unit: hq}]",
    );
    let names = ["giant", "goblin-1", "goblin-2", "hq", "hq_2", "hq_back", "nul-counter"];
    assert_eq!(Vec::from_iter(built.files.keys().cloned()), names.map(|name| format!("counters/tokens/{name}.png")));
    let [giant, goblin] = ["giant", "goblin-2"].map(|name| built.png(&format!("counters/tokens/{name}.png")));
    assert_eq!([giant.dimensions(), goblin.dimensions()], [(560, 560), (280, 280)]);
    assert_eq!([goblin.get_pixel(5, 5)[3], goblin.get_pixel(140, 140)[3]], [0, 255]);
    let chosen = counters("formats: [tokens], print: [2], pieces: [{figure: goblin, count: 2}]");
    assert_eq!((chosen.files.len(), chosen.png("counters/tokens/goblin-2.png").dimensions()), (1, (323, 323)));
}

#[test]
fn a_name_from_a_book_stays_as_the_label_and_colours_its_figure() {
    let found = content("kind: counters, pieces: [giant rat, Dire Wolves, 2 orc archers, magic-user, mage]");
    assert_eq!(column(&found, "/figure"), json!(["rat", "wolf", "orc", "orc", "wizard", "wizard"]));
    let labels = ["Giant rat", "Dire Wolves", "Orc archer", "Orc archer", "Magic-user", "Wizard"];
    assert_eq!(column(&found, "/label"), json!(labels));
    let pieces = ["red", "blue"].map(|hue| format!("{{figure: {hue} dragon, label: '', hexes: 1}}"));
    assert_all_differ(&pieces, &pictures("dpi: 100", &pieces), 0.02);
    assert_eq!(counters("size: 10mm, pieces: [doppelganger, gelatinous cube], formats: [json]").warnings, [""; 0]);
}

#[test]
fn the_users_own_creatures_are_found_by_name() {
    let desk = Desk::new();
    desk.write("mine.csv", "Name,Figure,Art\nFen stalker,lizard,\nGrue,,grue.svg");
    desk.write(
        "grue.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#,
    );
    let settings = job("kind: counters, bestiary: mine.csv, pieces: [fen stalker, Grues], formats: [json]");
    let content = &build_in(&settings, &desk.path("")).json("counters.json")["content"];
    assert_eq!(
        [column(content, "/figure"), column(content, "/art")],
        [json!(["lizard", null]), json!([null, "grue.svg"])]
    );
}

#[test]
fn a_key_gets_counters_for_its_largest_meetings() {
    let built = build("seed: 7\nformats: [json]\njobs:\n  - {kind: counters, for: [dungeon]}\n  - {kind: dungeon}\n");
    let mut printed = BTreeMap::new();
    for counter in built.json("counters.json")["content"]["counters"].as_array().unwrap() {
        printed.insert(counter["label"].as_str().unwrap().to_lowercase(), counter["number"].as_u64().unwrap());
    }
    let dungeon = built.json("dungeon.json");
    let rooms = dungeon["content"]["levels"][0]["rooms"].as_array().unwrap();
    let met = Vec::from_iter(rooms.iter().flat_map(|room| room["creatures"].as_array().unwrap()));
    assert!(!met.is_empty() && printed.values().all(|&count| count <= 24));
    for company in met {
        let name = company["name"].as_str().unwrap().to_lowercase();
        assert!(printed[&name] >= company["count"].as_u64().unwrap().min(24), "{company}");
    }
}
