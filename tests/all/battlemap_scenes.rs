//! Battlemaps that the user chooses and furnishes.

use serde_json::{Value, json};

use crate::battlemap::{barriers, battlemap, list, mean_darkness, rolled};
use crate::support::{Desk, job, refusal, words};

const SITES: [&str; 8] = ["tavern", "temple", "house", "street", "bridge", "camp", "graveyard", "ruin"];

fn types(list_of_things: &Value) -> Vec<&str> {
    list(list_of_things).iter().map(|thing| thing["type"].as_str().unwrap()).collect()
}

fn cells(thing: &Value) -> Vec<[i64; 2]> {
    list(&thing["cells"]).iter().map(|cell| ["column", "row"].map(|part| cell[part].as_i64().unwrap())).collect()
}

#[test]
fn each_scene_holds_what_makes_it_that_scene() {
    let wanted = ["bar", "altar", "bed", "building", "bridge", "campfire", "grave", "flagstones"];
    for (scene, thing) in SITES.into_iter().zip(wanted).chain([("kitchen", "cauldron"), ("crypt", "urns")]) {
        for keys in ["grid: hex", "grid: square", "pages: 2", "columns: 30, rows: 22"] {
            let maps = [1, 2, 3].map(|seed| rolled(&format!("scene: {scene}, {keys}, seed: {seed}")));
            for map in &maps {
                let held = [types(&map["props"]), types(&map["patches"])].concat();
                assert!(map["scene"] == scene && held.contains(&thing), "{scene}, {keys}: {held:?}");
            }
            assert!(maps[0]["props"] != maps[1]["props"] || maps[1]["props"] != maps[2]["props"], "{scene}, {keys}");
        }
    }
}

#[test]
fn sites_take_little_ink_and_less_when_plain() {
    for scene in SITES {
        let [rich, plain] = ["rich", "plain"].map(|detail| {
            let built = battlemap(&format!("scene: {scene}, detail: {detail}, formats: [pdf]"));
            mean_darkness(&built.pdf_page("battlemap.pdf", 1, 40.0))
        });
        assert!(0.02 < plain && plain < rich && rich < 0.2, "{scene} is {rich} and {plain} dark");
    }
}

#[test]
fn a_plain_room_takes_under_half_the_ink() {
    let [rich, plain] = ["rich", "plain"].map(|detail| {
        mean_darkness(&battlemap(&format!("detail: {detail}, dpi: 80, formats: [png]")).png("battlemap/map.png"))
    });
    assert!(plain < 0.5 * rich, "{rich} and {plain} dark");
}

#[test]
fn things_stand_where_they_are_put_and_turn_their_backs_to_walls() {
    let things = "{C4: statue, G2: Beds, B1..D1: bar, A8: {type: fireplace, facing: north}, D7..E7: table, B6: lava}";
    let map = rolled(&format!("grid: square, furnish: false, marks: none, things: {things}"));
    let told = |prop: &Value| json!([prop["type"], cells(prop), prop["facing"], prop["wall"]]);
    let wanted = json!([
        ["statue", [[3, 4]], "south", null],
        ["bed", [[6, 2], [7, 2]], "west", "east"],
        ["bar", [[2, 1], [3, 1], [4, 1]], "south", "north"],
        ["hearth", [[1, 8]], "north", null],
        ["table", [[4, 7], [5, 7]], "south", null],
    ]);
    assert_eq!(list(&map["props"]).iter().map(told).collect::<Value>(), wanted);
    assert_eq!((types(&map["patches"]), cells(&map["patches"][0])), (vec!["lava"], vec![[2, 6]]));
}

#[test]
fn a_thing_displaces_only_what_is_on_its_cell() {
    let before = rolled("scene: store, grid: square");
    let name = |[column, row]: [i64; 2]| format!("{}{row}", char::from(b'@' + column as u8));
    let mark = ["column", "row"].map(|part| before["marks"][0][part].as_i64().unwrap());
    let things = format!("{{{}: well, {}: none}}", name(mark), name(cells(&before["props"][0])[0]));
    let after = rolled(&format!("scene: store, grid: square, things: {things}"));
    let (well, others) = list(&after["props"]).split_last().unwrap();
    assert_eq!((cells(well), others), (vec![mark], &list(&before["props"])[1..]));
    assert!(after["marks"][0] != before["marks"][0] && list(&after["marks"])[1..] == list(&before["marks"])[1..]);
}

#[test]
fn a_secret_thing_leaves_no_trace_but_in_the_json() {
    let keys = "scene: tavern, grid: square, columns: 5, rows: 5, formats: [svg, vtt, json]";
    let secrets = "things: {A1..E4: trap, C5: {type: brazier, secret: true}}";
    let [plain, trapped] = [keys.to_owned(), format!("{keys}, {secrets}")].map(|keys| battlemap(&keys));
    for file in ["battlemap/map.svg", "battlemap/map.dd2vtt"] {
        assert!(plain.bytes(file) == trapped.bytes(file), "{file}");
    }
    assert_eq!(list(&trapped.json("battlemap.json")["content"]["secrets"]).len(), 21);
}

#[test]
fn a_tabletop_has_the_inner_walls_doors_and_buildings_that_the_json_lists() {
    for scene in ["house", "ruin", "street"] {
        let built = battlemap(&format!("scene: {scene}, grid: square, columns: 7, rows: 8, formats: [json, vtt]"));
        let (map, file) = (built.json("battlemap.json")["content"].take(), built.json("battlemap/map.dd2vtt"));
        let houses = list(&map["patches"]).iter().filter(|patch| patch["type"] == "building");
        let houses: Vec<[i64; 2]> = houses.flat_map(cells).collect();
        let walls = map["walls"].as_array().map_or(&[][..], Vec::as_slice);
        let at = |[column, row]: [i64; 2], side: &str| {
            walls.iter().find(|wall| wall["column"] == column && wall["row"] == row && wall["side"] == side)
        };
        assert!(walls.len() + houses.len() > 8, "{scene}");
        for from @ [x, y] in (0..42).map(|index| [1 + index % 6, 1 + index / 6]) {
            for (to, side, back) in [([x + 1, y], "east", "west"), ([x, y + 1], "south", "north")] {
                let wall = at(from, side).or(at(to, back)).and_then(|wall| wall["type"].as_str());
                let built_on = [from, to].map(|cell| houses.contains(&cell));
                let wanted = [wall == Some("wall") || built_on[0] != built_on[1], wall == Some("door")];
                let found = barriers(&file, from.map(|n| n as f64), to.map(|n| n as f64));
                assert_eq!(found, wanted, "{scene}: {side} of {from:?}");
            }
        }
    }
}

#[test]
fn every_listed_thing_can_be_placed_on_the_smallest_map() {
    let listed = Desk::new().succeed("list things");
    assert!(["stairs", "cart", "mine cart", "chasm"].iter().all(|name| listed.lines().any(|line| line == *name)));
    for name in listed.lines() {
        let thing = format!("{{type: {name}, secret: false}}");
        let map = rolled(&format!("columns: 3, rows: 3, furnish: false, marks: none, things: {{C3: {thing}}}"));
        assert_eq!([types(&map["props"]), types(&map["patches"])].concat(), [name]);
    }
}

#[test]
fn a_thing_that_cannot_be_placed_is_refused() {
    for (things, wanted) in [
        ("{T20: bed}", "this lies off the map, which has 8 columns and 9 rows"),
        ("{A1: {type: stairs, to: 2}}", "a battlemap has no levels for `to` to lead to"),
        ("{A1: wardrob}", "did you mean `wardrobe`?"),
    ] {
        let told = words(&refusal(&job(&format!("kind: battlemap, things: {things}"))));
        assert!(told.contains(wanted), "{told}");
    }
}
