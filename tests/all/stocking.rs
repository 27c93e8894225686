//! Stocked dungeons: the odds, what the key says of the map, and the keys that steer it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::support::{Desk, build, build_in, content, job, refusal, words};

type Cell = (i64, i64);

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn cell(value: &Value) -> Cell {
    (value[0].as_i64().unwrap(), value[1].as_i64().unwrap())
}

fn dungeon(keys: &str) -> Value {
    content(&format!("kind: dungeon, {keys}"))
}

fn rooms(content: &Value) -> &[Value] {
    list(&content["levels"][0]["rooms"])
}

/// The number after each "room " in the part of an entry that has this label.
fn rooms_named(entry: &str, label: &str) -> Vec<u64> {
    let sentences = entry.split(label).skip(1).map(|rest| rest.split(". ").next().unwrap());
    let numbers = sentences.flat_map(|sentence| sentence.split("room ").skip(1));
    numbers.filter_map(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()).collect()
}

/// What can be walked to from the entrance, through the doors that `passes` allows.
fn reach(level: &Value, passes: impl Fn(&str, [Cell; 2]) -> bool) -> BTreeSet<Cell> {
    let pair = |value: &Value| [cell(&value[0]).min(cell(&value[1])), cell(&value[0]).max(cell(&value[1]))];
    let shut = list(&level["doors"]).iter().filter(|door| !passes(text(&door["type"]), pair(&door["between"])));
    let shut: BTreeSet<_> =
        shut.map(|door| pair(&door["between"])).chain(list(&level["walls"]).iter().map(pair)).collect();
    let is_floor = |(x, y): Cell| {
        level["cells"][y as usize].as_str().and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'.')
    };
    let (mut reached, mut open) = (BTreeSet::new(), vec![cell(&level["entrance"])]);
    while let Some(at @ (x, y)) = open.pop() {
        if reached.insert(at) {
            let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter();
            open.extend(around.filter(|&to| is_floor(to) && !shut.contains(&[at.min(to), at.max(to)])));
        }
    }
    reached
}

#[test]
fn a_stocked_level_keeps_the_odds_and_is_true_of_its_map() {
    let kinds = [
        "seed: 1",
        "seed: 2, view: side, levels: 2, rows: 2",
        "seed: 3, theme: crypts, rows: 2",
        "method: rooms, rooms: 30, resolve: true",
    ];
    let (mut counts, mut locks, mut clues) = (BTreeMap::<String, usize>::new(), 0, 0);
    for content in kinds.map(dungeon) {
        let known: BTreeSet<&str> = list(&content["creatures"]).iter().map(|line| text(&line["name"])).collect();
        assert_eq!(text(&content["story"][0]).split(". ").count(), 3);
        for level in list(&content["levels"]) {
            let rooms = list(&level["rooms"]);
            let cells = |number: u64| BTreeSet::from_iter(list(&rooms[number as usize - 1]["cells"]).iter().map(cell));
            let entry = |room: &'_ Value| text(&room["entry"]).to_owned();
            assert_eq!(BTreeSet::from_iter(rooms.iter().map(|room| text(&room["name"]))).len(), rooms.len());
            let traps =
                list(&level["features"]).iter().filter(|feature| ["trap", "pit"].contains(&text(&feature["type"])));
            let traps: BTreeSet<Cell> = traps.map(|feature| cell(&feature["at"])).collect();
            for (room, number) in rooms.iter().zip(1..) {
                *counts.entry(text(&room["stock"]).to_owned()).or_default() += 1;
                assert_eq!(room["stock"] == "trap", entry(room).contains("Trap: "), "{room}");
                assert!(room["stock"] != "trap" || !cells(number).is_disjoint(&traps), "{room}");
                assert!(list(&room["creatures"]).iter().all(|company| known.contains(text(&company["name"]))));
                assert_eq!(room["treasure"].is_null(), !entry(room).contains("Treasure: "));
                for locked in rooms_named(&entry(room), "Key: ") {
                    let is_its_door = |ends: [Cell; 2]| ends.iter().any(|end| cells(locked).contains(end));
                    let open = reach(level, |door, ends| door != "locked" || !is_its_door(ends));
                    assert!(open.contains(&cell(&room["at"])), "the key to {locked} is behind it, in {number}");
                    assert!(rooms_named(&entry(&rooms[locked as usize - 1]), "Locked: ").contains(&number));
                    locks += 1;
                }
                for hidden in rooms_named(&entry(room), "Clue: ").into_iter().map(|number| &rooms[number as usize - 1])
                {
                    for wall in
                        ["north wall", "east wall", "south wall", "west wall", "left wall", "right wall", "floor"]
                    {
                        if entry(room).contains(&format!("{wall} of room {}", hidden["number"])) {
                            assert!(entry(hidden).contains(&format!("secret door in the {wall}")), "{room} {hidden}");
                            clues += 1;
                        }
                    }
                }
            }
        }
    }
    let all = counts.values().sum::<usize>() as f64;
    for (stock, odds) in [("monster", 2.0), ("trap", 1.0), ("special", 1.0), ("empty", 2.0)] {
        assert!((counts[stock] as f64 / all - odds / 6.0).abs() < 0.04, "{counts:?}");
    }
    assert!(locks > 3 && clues > 0, "{locks} locks and {clues} clues");
}

#[test]
fn stocking_moves_no_wall_number_or_first_name_and_shows_the_players_nothing() {
    let (bare, stocked) = (dungeon("rows: 2, stock: false"), dungeon("rows: 2"));
    for field in ["cells", "walls", "doors"] {
        assert_eq!(bare["levels"][0][field], stocked["levels"][0][field]);
    }
    let mut names = BTreeSet::new();
    for (old, new) in rooms(&bare).iter().zip(rooms(&stocked)) {
        assert!(["number", "at", "text"].iter().all(|&field| old[field] == new[field]) && old["entry"].is_null());
        assert_eq!(names.insert(text(&old["name"])), old["name"] == new["name"], "{new}");
    }
    assert!(rooms(&stocked).len() > rooms(&bare).len());
    let players = |keys: &str| {
        let keys =
            format!("kind: dungeon, columns: 1, rows: 1, title: Ald, print: [players], formats: [svg, md], {keys}");
        build(&job(&keys)).files.into_values().collect::<Vec<_>>()
    };
    assert!(players("stock: true") == players("stock: false"));
}

#[test]
fn restock_changes_its_rooms_and_no_others() {
    let [before, after] =
        ["", ", restock: [2, 4..5, 2/3]"].map(|keys| dungeon(&format!("columns: 1, rows: 2, levels: 2{keys}")));
    let changed = |level: usize| {
        let pairs = list(&before["levels"][level]["rooms"]).iter().zip(list(&after["levels"][level]["rooms"]));
        Vec::from_iter(pairs.filter(|(old, new)| old != new).map(|(old, _)| old["number"].as_u64().unwrap()))
    };
    assert_eq!([changed(0), changed(1)], [vec![2, 4, 5], vec![3]]);
    assert_eq!((&before["story"], &before["wandering"]), (&after["story"], &after["wandering"]));
}

#[test]
fn the_users_creatures_and_tables_stock_it_with_their_own_grammar() {
    let desk = Desk::new();
    desk.write(
        "mine.csv",
        "name,figure,level,habitats,number,stats\nash wolf,wolf,1,any,2d4,HP 4\nurchin thief,thief,1,any,1d6,HP 3\n",
    );
    let keys = "kind: dungeon, rows: 2, bestiary: mine.csv, bestiary_only: true, occupants: [urchin thief, ash wolves], \
                tables: {dungeon titles: ['The [Pit|Pit] of {@builder.first}']}, formats: [md, json]";
    let built = build_in(&job(keys), &desk.path(""));
    let (key, content) = (built.text("dungeon.md"), &built.json("dungeon.json")["content"]);
    assert!(text(&content["title"]).starts_with("The Pit of "));
    assert_eq!(Vec::from_iter(list(&content["creatures"]).iter().map(|line| text(&line["stats"]))), ["HP 4", "HP 3"]);
    // Once with their group, and once among the creatures.
    assert!(key.contains("ash wolves") && key.contains("urchin thieves") && key.matches("HP 4").count() == 2);
    assert!(
        ["wolfs", "thiefs", " a ash", " a urchin", "wolves** is", "thief** are"].iter().all(|slip| !key.contains(slip))
    );
}

#[test]
fn in_the_users_plan_only_blank_rooms_are_filled() {
    let plan = "plan: {rooms: [{at: B2..F5, name: Hall, text: Mine.}, {at: G2..K5}, {at: B6..F9, name: Den}], \
                doors: {F3 east: locked, D5 south: door}}";
    assert!(rooms(&dungeon(plan)).iter().all(|room| room["entry"].is_null()));
    let stocked = dungeon(&format!("{plan}, stock: true"));
    let [hall, locked, den] = rooms(&stocked) else { panic!() };
    assert!(hall["entry"].is_null() && hall["text"] == "Mine." && den["name"] == "Den");
    assert_eq!(rooms_named(text(&den["entry"]), "Key: "), [2]);
    assert_eq!(rooms_named(text(&locked["entry"]), "Locked: "), [3]);
}

#[test]
fn an_edit_replaces_one_entry_and_saved_json_gives_the_same_key() {
    let (before, after) = (dungeon("rows: 1"), dungeon("rows: 1, edits: {rooms: [{number: 2, text: Burnt out.}]}"));
    assert_eq!((&rooms(&after)[1]["entry"], &rooms(&after)[2..]), (&"Burnt out.".into(), &rooms(&before)[2..]));
    for keys in ["rows: 1, levels: 2", "method: rooms"] {
        let (first, desk) = (build(&job(&format!("kind: dungeon, {keys}, formats: [json, md]"))), Desk::new());
        desk.write("saved.json", first.bytes("dungeon.json"));
        let again = build_in(&job("kind: dungeon, source: saved.json, formats: [md]"), &desk.path(""));
        assert_eq!(first.text("dungeon.md"), again.text("dungeon.md"));
    }
}

#[test]
fn with_no_referee_the_rooms_are_rolled_on_tables() {
    let built = build(&job("kind: dungeon, method: rooms, formats: [json, md]"));
    let content = &built.json("dungeon.json")["content"];
    let tables =
        Vec::from_iter(list(&content["tables"]).iter().map(|table| (text(&table["name"]), list(&table["rows"]).len())));
    assert_eq!(tables, [("Monster", 6), ("Trap", 6), ("Special", 6), ("Empty", 6), ("Treasure", 6)]);
    assert!(
        rooms(content).iter().all(|room| room["entry"].is_null())
            && built.text("dungeon.md").contains("On entering a room")
    );
}

#[test]
fn mistakes_are_told() {
    for (keys, said) in [
        ("restock: [99]", "there is no room 99"),
        ("restock: [3/1]", "there is no level 3"),
        ("restock: [cellar]", "is not a room"),
        ("occupants: [zzyzx]", "unknown creature"),
        ("stock: false, level: 2", "`level` has no effect without `stock: true`"),
        ("method: rooms, restock: [1]", "without `resolve: true`"),
        ("tables: {room trapz: [Ouch.]}", "did you mean `room traps`?"),
        ("tables: {room traps: ['{@nobody} falls.']}", "has no fact called"),
        ("tables: {room folk: ['{@foe.thy} wait.']}", "foe.they"),
        ("tables: {room traps: ['Again, {room traps}']}", "without end"),
    ] {
        let size = if keys.starts_with("method") { "" } else { "columns: 1, rows: 1, " };
        let refused = words(&refusal(&job(&format!("kind: dungeon, {size}{keys}"))));
        assert!(refused.contains(said), "{keys}: {refused}");
    }
}
