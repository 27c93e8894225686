//! The rules of `kind: tiles`.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use crate::support::{content, digest, job, refusal, words};

fn tiles(keys: &str) -> Vec<Value> {
    content(&format!("kind: tiles, {keys}"))["tiles"].as_array().unwrap().clone()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn sides_with(tile: &Value, kind: &str) -> Vec<usize> {
    (0..list(&tile["sides"]).len()).filter(|&side| tile["sides"][side] == kind).collect()
}

#[test]
fn the_content_of_these_seeds_never_changes() {
    let jobs = [
        "seed: 1",
        "seed: 2, edges: [plains, forest, river, road], assemble: {columns: 3, rows: 2}",
        "seed: 3, shape: square, size: 2.5in, edges: [desert, road], terrains: {desert: 3, hills: 1}",
    ];
    assert_eq!(
        jobs.map(|keys| digest(&content(&format!("kind: tiles, {keys}")))),
        ["d50d6aab156ccbf3", "8ce9944a0760803f", "d508919ce9cb6c0b"]
    );
}

#[test]
fn a_larger_count_and_a_reroll_leave_the_other_tiles_alone() {
    let (few, many) = (tiles("count: 5, edges: [river]"), tiles("count: 20, edges: [river]"));
    assert_eq!(few, many[..5]);
    let [once, twice] = ["[2]", "[2, 2]"].map(|reroll| tiles(&format!("count: 5, edges: [river], reroll: {reroll}")));
    for rolled in [&once, &twice] {
        assert_eq!((&rolled[0], &rolled[2..], &rolled[1]["sides"]), (&few[0], &few[2..], &few[1]["sides"]));
    }
    assert!(few[1] != once[1] && once[1] != twice[1] && twice[1] != few[1]);
}

#[test]
fn the_first_twelve_are_a_playable_set_and_none_are_alike() {
    for (seed, shape) in (0..10).zip(["hex", "square"].into_iter().cycle()) {
        let set = tiles(&format!("seed: {seed}, shape: {shape}, size: 2.5in, edges: [river, road]"));
        for way in ["river", "road"] {
            let form = |tile: &Value| match sides_with(tile, way)[..] {
                [] => "none",
                [_] => "end",
                [one, other] if 2 * (other - one) == list(&tile["sides"]).len() => "straight",
                [_, _] => "bend",
                _ => "fork",
            };
            assert_eq!(set.iter().map(form).collect::<BTreeSet<_>>().len(), 5, "{shape} {way} at seed {seed}");
        }
        let insides = set.iter().map(|tile| format!("{}{}{}", tile["sides"], tile["cells"], tile["regions"]));
        assert_eq!(insides.collect::<BTreeSet<_>>().len(), 12);
    }
}

#[test]
fn ways_reach_their_sides_and_a_road_ends_at_a_feature_and_keeps_dry() {
    for hexes in [3, 5, 7] {
        for tile in tiles(&format!("hexes: {hexes}, edges: [river, road], count: complete, features: 0")) {
            let cell =
                |at: &Value| list(&tile["cells"]).iter().find(|cell| cell["q"] == at[0] && cell["r"] == at[1]).unwrap();
            for (kind, routes) in [("river", list(&tile["rivers"])), ("road", list(&tile["roads"]))] {
                let ends =
                    routes.iter().flat_map(|route| [&route["from_side"], &route["to_side"]]).filter_map(Value::as_u64);
                let reached: BTreeSet<usize> = ends.map(|side| side as usize).collect();
                assert_eq!(Vec::from_iter(reached), sides_with(&tile, kind), "{tile}");
            }
            let road: Vec<&Value> = list(&tile["roads"]).iter().flat_map(|route| list(&route["through"])).collect();
            assert!(road.iter().all(|at| cell(at)["terrain"] != "water"), "{tile}");
            let is_wet = |at: &Value| list(&tile["rivers"]).iter().any(|river| list(&river["through"]).contains(at));
            let runs_in_a_river =
                |route: &Value| list(&route["through"]).windows(2).any(|pair| pair.iter().all(is_wet));
            assert!(hexes == 3 || !list(&tile["roads"]).iter().any(runs_in_a_river), "{tile}");
            let features = list(&tile["cells"]).iter().filter(|cell| !cell["feature"].is_null()).collect::<Vec<_>>();
            let wanted =
                if sides_with(&tile, "road").len() == 1 { vec![cell(road.last().unwrap())] } else { Vec::new() };
            assert_eq!(features, wanted, "{tile}");
        }
    }
}

#[test]
fn only_the_terrains_that_were_asked_for_appear_and_features_keep_their_share() {
    let set = tiles("count: 40, terrains: {desert: 3, hills: 1}, features: 0.25");
    let cells = || set.iter().flat_map(|tile| list(&tile["cells"]));
    assert_eq!(
        cells().map(|cell| cell["terrain"].as_str().unwrap()).collect::<BTreeSet<_>>(),
        ["desert", "hills"].into()
    );
    assert_eq!(cells().filter(|cell| !cell["feature"].is_null()).count(), 10);
    assert_eq!(sides_with(&set[0], "desert").len(), 6);
}

#[test]
fn an_assembly_matches_every_side_and_repeats_no_tile_needlessly() {
    let laid =
        content("kind: tiles, shape: square, edges: [river, road], count: complete, assemble: {columns: 5, rows: 4}");
    let shows = |at: &Value, side: u64| {
        let tile = list(&laid["tiles"]).iter().find(|tile| tile["id"] == at["id"]).unwrap();
        &tile["sides"][((side + 4 - at["turn"].as_u64().unwrap()) % 4) as usize]
    };
    let place = |at: &Value| (at["column"].as_u64().unwrap(), at["row"].as_u64().unwrap());
    let places: HashMap<_, _> = list(&laid["assembly"]).iter().map(|at| (place(at), at)).collect();
    assert_eq!(places.len(), 20);
    for (&(column, row), at) in &places {
        for (side, other) in [(1, (column + 1, row)), (2, (column, row + 1))] {
            assert!(places.get(&other).is_none_or(|other| shows(at, side) == shows(other, side + 2)), "{at}");
        }
    }
    let plain = content("kind: tiles, assemble: {columns: 4, rows: 3}");
    assert_eq!(list(&plain["assembly"]).iter().map(|at| at["id"].to_string()).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn bad_keys_are_explained() {
    for (keys, said) in [
        ("count: many", "`many` is not a whole number / use a whole number from 1 to 100,000, or `complete`"),
        ("hexes: 4", "a grid of 4 hexes across would not run on from tile to tile / use an odd number, such as 3 or 5"),
        ("shape: square, hexes: 5", "`hexes` has no effect on a square tile, which has no grid / remove it"),
        ("edges: []", "`edges` lists no type of side / list some, like [plains, river]"),
        ("edges: [marsh, swamp]", "`edges` lists marsh twice / remove one"),
        (
            "edges: [water, road]",
            "a river or road cannot cross a side of water, which is the base here / list a dry terrain first, like [plains, \
             water, river]",
        ),
        ("terrains: {forest: 0}", "no terrain has a weight above 0 / give some, like {forest: 3, hills: 2}"),
        ("reroll: [13]", "there is no tile `13` / the tiles are 1..12"),
        (
            "count: complete, edges: [plains, ice, marsh, scrub, forest, hills, desert, tundra, river, road]",
            "a complete set would be 166,870 tiles, and the limit is 100,000 / list fewer `edges`, or give `count` a number",
        ),
        (
            "seed: 2, count: 1, edges: [plains, ice, marsh, hills], assemble: {columns: 9, rows: 9}",
            "no way was found to lay these tiles 9 by 9 with all sides matching / raise `count`, or set it to `complete`; fewer \
             `edges` help too",
        ),
    ] {
        assert_eq!(words(&refusal(&job(&format!("kind: tiles, {keys}")))), said, "{keys}");
    }
}
