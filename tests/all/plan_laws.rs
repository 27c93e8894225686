//! What holds of any plan, tried on seeded random ones.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::battlemap::barriers;
use crate::plans::{Cell, doors, edge, floor, walls};
use crate::support::{Built, Desk, build, build_in, content, difference, job};

const SHAPES: [&str; 4] = ["square", "round", "octagon", "cave"];
const DOORS: [&str; 9] = ["door", "double", "locked", "secret", "portcullis", "arch", "window", "wall", "none"];
const THINGS: [&str; 8] = ["table", "bed", "pit", "water", "lava", "chasm", "stairs", "hearth"];
const STEPS: [(Cell, &str); 2] = [([1, 0], "east"), ([0, 1], "south")];
/// Each room lies in a plot of this many squares a side, and touches the next if it fills it.
const PLOT: i32 = 6;

fn name([x, y]: Cell) -> String {
    format!("{}{}", char::from(b'A' + x as u8), y + 1)
}

/// Rooms and passages, and then doors and things on the floor that those give.
fn any_plan() -> impl Strategy<Value = String> {
    let room = (0..4_usize, 0..2, 0..2, 0..3, 0..3);
    let spot = || [0..2 * PLOT + 2, 0..2 * PLOT + 2];
    let picks = |kinds: usize| prop::collection::vec((any::<prop::sample::Index>(), 0..kinds, 0..2_usize), 0..14);
    let parts = ([room.clone(), room.clone(), room.clone(), room], prop::collection::vec([spot(), spot()], 0..4));
    (parts, picks(DOORS.len()), picks(THINGS.len()), any::<bool>()).prop_map(
        |((rooms, passages), doors, things, is_building)| {
            let room = |(index, (shape, left, top, right, bottom)): (i32, (usize, i32, i32, i32, i32))| {
                let [x, y] = [index % 2 * PLOT, index / 2 * PLOT];
                let (first, last) = (name([x + left, y + top]), name([x + PLOT - 1 - right, y + PLOT - 1 - bottom]));
                format!("{{at: {first}..{last}, shape: {}}}", SHAPES[shape])
            };
            let rooms = Vec::from_iter((0..).zip(rooms).map(room)).join(", ");
            let passages =
                Vec::from_iter(passages.iter().map(|ends| format!("[{}]", ends.map(name).join(", ")))).join(", ");
            let outside = if is_building { "plains" } else { "rock" };
            let dug = format!("outside: {outside}, rooms: [{rooms}], passages: [{passages}]");
            let cells = Vec::from_iter(floor(&content(&format!("kind: dungeon, plan: {{{dug}}}"))["levels"][0]));
            let doors = doors
                .iter()
                .map(|(at, kind, side)| (format!("{} {}", name(*at.get(&cells)), STEPS[*side].1), DOORS[*kind]));
            let things = things.iter().map(|(at, kind, _)| (name(*at.get(&cells)), THINGS[*kind]));
            let entries = |entries: std::collections::BTreeMap<String, &str>| {
                Vec::from_iter(entries.iter().map(|(at, kind)| format!("{at}: {kind}"))).join(", ")
            };
            format!(
                "plan: {{{dug}, doors: {{{}}}, things: {{{}}}}}",
                entries(doors.collect()),
                entries(things.collect())
            )
        },
    )
}

fn assert_survives_its_json(keys: &str) {
    let (desk, formats) = (Desk::new(), "dpi: 30, formats: [json, png, md]");
    let first = build(&job(&format!("kind: dungeon, {keys}, {formats}")));
    desk.write("saved.json", first.bytes("dungeon.json"));
    let again =
        build_in(&format!("seed: 5\njobs: [{{kind: dungeon, source: saved.json, {formats}}}]"), &desk.path("."));
    let content = |built: &Built| built.json("dungeon.json")["content"].take();
    assert!(content(&first) == content(&again), "{keys}");
    assert_eq!(first.text("dungeon.md"), again.text("dungeon.md"));
    for picture in first.files.keys().filter(|name| name.ends_with(".png")) {
        assert!(difference(&first.png(picture), &again.png(picture)).0 < 0.05, "{picture} of {keys}");
    }
}

fn assert_sight_stops_where_the_plan_does(keys: &str) {
    let built = build(&job(&format!("kind: dungeon, {keys}, style: bw, rock: none, formats: [json, vtt]")));
    let (level, file): (Value, Value) =
        (built.json("dungeon.json")["content"]["levels"][0].take(), built.json("dungeon/map.dd2vtt"));
    let (floor, walls, doors) = (floor(&level), walls(&level), doors(&level));
    let is_building = !level["drawing"]["outside"].is_null();
    let corner =
        [0, 1].map(|axis| floor.iter().map(|cell| cell[axis]).min().unwrap() - if is_building { 3 } else { 2 });
    let ends = level["drawing"]["loose_ends"].as_array().unwrap();
    let is_end = |cell: Cell, side: &str| ends.iter().any(|end| crate::plans::cell(&end[0]) == cell && end[1] == side);
    let mut seen = BTreeSet::new();
    for &[x, y] in &floor {
        for (other, side) in [([x + 1, y], "east"), ([x, y + 1], "south"), ([x - 1, y], "west"), ([x, y - 1], "north")]
        {
            let between = edge([[x, y], other]);
            let door = doors.iter().find(|door| door.0 == between).map(|door| door.1);
            let is_outside = !floor.contains(&other);
            let is_wall = match door {
                Some("secret") => true,
                _ if is_outside => !is_building || !(door.is_some() || is_end([x, y], side)),
                Some(_) => false,
                None => walls.contains(&between),
            };
            let [from, to] = [[x, y], other].map(|cell| [0, 1].map(|axis| f64::from(cell[axis] - corner[axis])));
            if seen.insert(between) {
                let wanted = [is_wall, door.is_some_and(|door| door != "secret")];
                assert_eq!(barriers(&file, from, to), wanted, "{} {side} of {keys}", name([x, y]));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("CASES").map_or(12, |cases| cases.parse().unwrap()),
        max_shrink_iters: 0,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(17),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_plan_survives_its_json(plan in any_plan()) {
        assert_survives_its_json(&plan);
    }

    #[test]
    fn any_plans_walls_stop_sight_just_where_the_plan_does(plan in any_plan()) {
        assert_sight_stops_where_the_plan_does(&plan);
    }
}

#[test]
fn a_generated_dungeon_survives_its_json() {
    let edited = "columns: 1, rows: 1, edits: {rock: [H8..J10], rooms: [{at: X2..AB6, shape: round}]}";
    for keys in ["columns: 2, rows: 1, levels: 2", "columns: 1, rows: 1, view: side, levels: 2", edited] {
        assert_survives_its_json(keys);
    }
}
