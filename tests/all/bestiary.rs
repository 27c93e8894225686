//! `kind: bestiary`, and the user's own creatures.

use serde_json::{Value, json};

use crate::support::{Desk, build, build_in, content, job, refusal, refusal_in, words};

const MINE: &str = "name,figure,level,habitats,number,stats\nFen stalker,lizard,2,\"marsh, caves\",1d4,ST 14 DX 11\n";

fn creatures(table: &str, keys: &str) -> Value {
    let desk = Desk::new();
    desk.write("mine.csv", table);
    let settings = format!("bestiary: mine.csv\n{}", job(&format!("kind: bestiary, formats: [json], {keys}")));
    build_in(&settings, &desk.path("")).json("bestiary.json")["content"]["creatures"].take()
}

#[test]
fn chosen_creatures_are_printed_in_order_with_their_stat_lines() {
    let built = build(&job("kind: bestiary, creatures: [Orcs, red dragon, ghoul, orc], formats: [pdf, json, md]"));
    let rows = built.json("bestiary.json")["content"]["creatures"].take();
    assert_eq!(
        [0, 1, 2, 3].map(|at| rows[at]["name"].as_str()),
        [Some("ghoul"), Some("orc"), Some("red dragon"), None]
    );
    assert_eq!(rows[1]["stats"], "HD 1; AC 6 [13]; MV 40; club 1d6; ML 8");
    assert!(
        built.pdf_text("bestiary.pdf", 1).contains("Red dragon")
            && built.text("bestiary.md").contains("Raids by night")
    );
    let text = built.text("bestiary.md").replace('\u{a0}', " ");
    assert!(text.contains("**MV** 40 · **ML** 8\n\n**Attack** club 1d6"), "{text}");
    assert!(content("kind: bestiary")["creatures"].as_array().unwrap().len() >= 120);
}

#[test]
fn a_creature_that_no_card_can_hold_is_printed_whole() {
    let desk = Desk::new();
    desk.write(
        "mine.csv",
        format!("name,figure,level,behaviour\nNewt,lizard,1,{} Zounds.\n", "It waits. ".repeat(400)),
    );
    let built =
        build_in(&job("kind: bestiary, bestiary: mine.csv, bestiary_only: true, formats: [pdf]"), &desk.path(""));
    let pdf = built.pdf("bestiary.pdf");
    let text = pdf.extract_text(&Vec::from_iter(pdf.get_pages().into_keys())).unwrap();
    assert!(text.contains("Zounds") && text.contains("level 1,"), "{text}");
}

#[test]
fn a_table_gives_the_same_however_it_was_saved() {
    let clean = creatures(MINE, "bestiary_only: true");
    let row = json!({"name": "Fen stalker", "figure": "lizard", "art": null, "level": 2, "habitats": ["marsh", "caves"],
        "number": "1d4", "stats": "ST 14 DX 11", "behaviour": ""});
    assert_eq!(clean, json!([row]));
    let messy = "My monsters\r\n\r\nStats;NAME;No.;Figure;Habitat;Level\r\n;;\r\nST 14 DX 11; Fen stalker;1-4;Lizards;Cave / Swamp;2\r\n";
    assert_eq!(creatures(messy, "bestiary_only: true"), clean);
}

#[test]
fn a_total_is_left_out_with_a_word_and_a_creature_of_that_name_is_kept() {
    let desk = Desk::new();
    desk.write("mine.csv", format!("{MINE}Total,ogre,3,,,ST 20\nGrand total:,,5,,,\n"));
    let built =
        build_in(&job("kind: bestiary, bestiary: mine.csv, bestiary_only: true, formats: [json]"), &desk.path(""));
    let rows = built.json("bestiary.json")["content"]["creatures"].take();
    assert_eq!([0, 1, 2].map(|at| rows[at]["name"].as_str()), [Some("Fen stalker"), Some("Total"), None]);
    assert!(matches!(&built.warnings[..], [one] if one.contains("taken for a total")), "{:?}", built.warnings);
}

#[test]
fn a_vampire_that_is_called_undead_still_talks() {
    let stocked = |table: &str| {
        let desk = Desk::new();
        desk.write("mine.csv", table);
        let keys = "kind: dungeon, rows: 1, level: 8, occupants: [vampire], bestiary: mine.csv, formats: [md]";
        build_in(&job(keys), &desk.path("")).text("dungeon.md").to_owned()
    };
    let as_ours = stocked("name\nvampire\n");
    assert_eq!(stocked("name,nature\nvampire,undead\n"), as_ours);
    assert_ne!(stocked("name,nature,talks\nvampire,undead,no\n"), as_ours);
}

#[test]
fn a_row_replaces_ours_and_keeps_what_it_leaves_empty() {
    let rows = creatures("name,stats\nOrcs,ST 12\n", "creatures: [orc]");
    assert_eq!([&rows[0]["name"], &rows[0]["stats"], &rows[0]["number"]], ["orc", "ST 12", "2d4"]);
}

#[test]
fn a_fault_is_told_with_its_row() {
    for (row, said) in [
        ("Newt,kobbold,1,marsh,1,x", "did you mean `kobold`?"),
        ("Newt,lizard,high,marsh,1,x", "`high` is not a whole number"),
        ("Newt,lizard,1,mrash,1,x", "did you mean `marsh`?"),
        ("Newt,lizard,1,marsh,2-Aug,x", "not a number of creatures"),
        (",lizard,1,marsh,1,x", "has no name"),
        ("fen stalker,lizard,1,marsh,1,x", "is given twice"),
    ] {
        let desk = Desk::new();
        desk.write("mine.csv", format!("{MINE}{row}\n"));
        let refusal = refusal_in(&job("kind: bestiary, bestiary: mine.csv"), &desk.path(""));
        assert!(refusal.contains(said) && refusal.contains("mine.csv:3:"), "{refusal}");
    }
    assert!(
        words(&refusal(&job("kind: bestiary, bestiary_only: true"))).starts_with("`bestiary_only` needs a `bestiary`")
    );
}

#[test]
fn every_ready_made_set_can_be_printed() {
    for (set, figure) in [
        ("undead", "lich"),
        ("beasts", "boar"),
        ("townsfolk", "merchant"),
        ("dungeon", "kobold"),
        ("wilderness", "tent"),
    ] {
        let counters = content(&format!("kind: counters, set: {set}"))["counters"].take();
        assert!(counters.as_array().unwrap().iter().any(|counter| counter["figure"] == figure), "{set}");
    }
}
