//! What a dungeon's players get to see: their map, and a virtual tabletop.

use std::collections::BTreeSet;

use image::{GenericImageView, Rgb, RgbImage, RgbaImage};
use serde_json::Value;

use crate::battlemap::{barriers, list, picture};
use crate::support::{Built, Desk, build, build_in, difference, job};

type Cell = [i32; 2];

const INK: [u8; 4] = [0x2b, 0x24, 0x20, 255];
const ACCENT: [u8; 4] = [0x8c, 0x2f, 0x1b, 255];

fn dungeon(keys: &str) -> (Built, Value) {
    let built = build(&job(&format!("kind: dungeon, {keys}")));
    let level = built.json("dungeon.json")["content"]["levels"][0].take();
    (built, level)
}

fn cell(value: &Value) -> Cell {
    [0, 1].map(|axis| value[axis].as_i64().unwrap() as i32)
}

fn doors(level: &Value, kind: &str) -> Vec<[Cell; 2]> {
    let doors = list(&level["doors"]).iter().filter(|door| door["type"] == kind);
    doors.map(|door| [0, 1].map(|end| cell(&door["between"][end]))).collect()
}

fn features(level: &Value, kind: &str) -> Vec<Cell> {
    list(&level["features"]).iter().filter(|one| one["type"] == kind).map(|one| cell(&one["at"])).collect()
}

fn floor(level: &Value) -> BTreeSet<Cell> {
    let rows = list(&level["cells"]).iter().zip(0..);
    rows.flat_map(|(row, y)| row.as_str().unwrap().match_indices('.').map(move |(x, _)| [x as i32, y])).collect()
}

/// The floor that is reached through no secret door.
fn known(level: &Value) -> BTreeSet<Cell> {
    let walls = list(&level["walls"]).iter().map(|wall| [cell(&wall[0]), cell(&wall[1])]);
    let shut: BTreeSet<[Cell; 2]> = walls.chain(doors(level, "secret")).flat_map(|[a, b]| [[a, b], [b, a]]).collect();
    let (floor, mut reached, mut queue) = (floor(level), BTreeSet::new(), vec![cell(&level["entrance"])]);
    while let Some(at @ [x, y]) = queue.pop() {
        if reached.insert(at) {
            let beside = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].into_iter();
            queue.extend(beside.filter(|&next| floor.contains(&next) && !shut.contains(&[at, next])));
        }
    }
    reached
}

fn square(picture: &RgbaImage, [x, y]: Cell, side: u32) -> RgbaImage {
    picture.view(x as u32 * side, y as u32 * side, side, side).to_image()
}

fn corner(at: Cell) -> [f64; 2] {
    at.map(f64::from)
}

#[test]
fn the_players_see_no_lock_trap_or_pit() {
    let (built, level) = dungeon("theme: halls, columns: 3, cell: 0.2in, dpi: 200, formats: [png, json]");
    let (known, maps) = (known(&level), ["map", "players"].map(|id| built.png(&format!("dungeon/{id}.png"))));
    let locks: Vec<_> = doors(&level, "locked").into_iter().filter(|[one, _]| known.contains(one)).collect();
    assert!(!locks.is_empty());
    for [one, other] in locks {
        let [x, y] = [0, 1].map(|axis| (one[axis] + other[axis] + 1) as u32 * 20);
        assert_eq!(maps.each_ref().map(|map| map.get_pixel(x, y).0 == INK), [true, false], "the lock by {one:?}");
    }
    // Both signs have a black square in the middle, which is thicker than any line.
    let has_square = |map: &RgbaImage, at: Cell| {
        let (drawn, corners) = (square(map, at, 40), (0..22 * 22).map(|n| (5 + n % 22, 5 + n / 22)));
        corners.into_iter().any(|(x, y)| drawn.view(x, y, 8, 8).pixels().all(|(.., pixel)| pixel.0 == INK))
    };
    for kind in ["trap", "pit"] {
        let places: Vec<Cell> = features(&level, kind).into_iter().filter(|at| known.contains(at)).collect();
        assert!(places.iter().any(|&at| has_square(&maps[0], at)), "no {kind}");
        assert!(places.iter().all(|&at| !has_square(&maps[1], at)), "a {kind} is marked");
    }
}

#[test]
fn from_the_side_the_players_see_no_spikes() {
    let (built, level) = dungeon("view: side, theme: halls, cell: 0.2in, dpi: 200, formats: [png, json]");
    let (known, maps) = (known(&level), ["map", "players"].map(|id| built.png(&format!("dungeon/{id}.png"))));
    let has_iron = |map, at| square(map, at, 40).pixels().any(|pixel| pixel.0 == [0xaa, 0xb2, 0xb8, 255]);
    let traps: Vec<Cell> = features(&level, "trap").into_iter().filter(|at| known.contains(at)).collect();
    assert!(traps.iter().any(|&at| has_iron(&maps[0], at)) && traps.iter().all(|&at| !has_iron(&maps[1], at)));
}

#[test]
fn away_from_secrets_a_room_is_the_same_on_every_map() {
    // A cave's wall is broken into crags some cells at a time.
    for (keys, reach) in [("theme: halls", 1), ("theme: crypts, view: side", 2), ("theme: caves", 5)] {
        let (built, level) =
            dungeon(&format!("{keys}, seed: 7, rock: none, rows: 1, cell: 0.5in, dpi: 200, formats: [png, vtt, json]"));
        let [referee, players] = ["map", "players"].map(|id| built.png(&format!("dungeon/{id}.png")));
        let (tabletop, known) = (picture(&built.json("dungeon/map.dd2vtt")), known(&level));
        let mut secrets: Vec<Cell> = floor(&level).difference(&known).copied().collect();
        assert!(!secrets.is_empty(), "{keys}");
        secrets.extend(["secret", "locked"].iter().flat_map(|kind| doors(&level, kind)).flatten());
        secrets.extend(["trap", "pit"].iter().flat_map(|kind| features(&level, kind)));
        secrets.push(cell(&level["entrance"]));
        let is_near = |[x, y]: Cell, [u, v]: Cell, reach| (x - u).abs().max((y - v).abs()) <= reach;
        let numbered = referee.enumerate_pixels().filter(|(.., pixel)| pixel.0 == ACCENT);
        let numbered: BTreeSet<Cell> = numbered.map(|(x, y, _)| [x as i32 / 100, y as i32 / 100]).collect();
        let plain: Vec<&Cell> =
            known.iter().filter(|at| secrets.iter().all(|&one| !is_near(**at, one, reach))).collect();
        assert!(plain.len() > 40, "{keys}");
        for &at in plain {
            let apart = |other| difference(&square(&players, at, 100), &square(other, at, 100)).1;
            assert!(apart(&tabletop) < 12.0, "{keys}: {at:?} on the tabletop");
            assert!(numbered.iter().any(|&one| is_near(at, one, 1)) || apart(&referee) < 12.0, "{keys}: {at:?}");
        }
    }
}

#[test]
fn the_players_see_squared_paper_for_own_tiles() {
    let desk = Desk::new();
    desk.write("mine/notes.txt", "");
    RgbImage::from_pixel(20, 20, Rgb([255, 0, 255])).save(desk.path("mine/a.png")).unwrap();
    let keys = "kind: dungeon, mix: rows, rows: 2, images: [{folder: mine, cells: 10}], dpi: 40, formats: [png, svg]";
    let built = build_in(&job(keys), &desk.path("."));
    for (id, is_shown) in [("map", true), ("players", false)] {
        assert_eq!(
            built.png(&format!("dungeon/{id}.png")).pixels().any(|pixel| pixel.0 == [255, 0, 255, 255]),
            is_shown
        );
        assert_eq!(built.text(&format!("dungeon/{id}.svg")).contains("<image"), is_shown);
    }
}

#[test]
fn on_a_tabletop_a_secret_door_is_a_wall_of_its_own_and_bars_are_seen_through() {
    for view in ["top", "side"] {
        let (built, level) = dungeon(&format!("view: {view}, rows: 2, rock: none, style: bw, formats: [vtt, json]"));
        let (mut file, secret) = (built.json("dungeon/map.dd2vtt"), doors(&level, "secret"));
        let open = list(&file["portals"]).iter().filter(|portal| portal["closed"] == false).count();
        assert!(open > 0 && !secret.is_empty(), "{view}");
        assert_eq!(open, doors(&level, "portcullis").len());
        assert_eq!(list(&file["portals"]).len(), list(&level["doors"]).len() - secret.len());
        for [one, other] in secret.into_iter().map(|door| door.map(corner)) {
            assert_eq!(barriers(&file, one, other), [true, false], "{view}: {one:?}");
            let is_door = |wall: &Value| {
                let alone = serde_json::json!({"line_of_sight": [wall], "portals": []});
                list(wall).len() == 2 && barriers(&alone, one, other)[0]
            };
            file["line_of_sight"].as_array_mut().unwrap().retain(|wall| !is_door(wall));
            assert_eq!(barriers(&file, one, other), [false, false], "{view}: {one:?}");
        }
    }
}

#[test]
fn no_inner_point_of_a_wall_is_so_near_the_next_that_foundry_drops_it() {
    let file = dungeon("rows: 1, rock: none, style: bw, formats: [vtt, json]").0.json("dungeon/map.dd2vtt");
    let lines = list(&file["line_of_sight"]).iter().chain(list(&file["objects_line_of_sight"]));
    let inner: Vec<&[Value]> = lines.flat_map(|line| list(line).windows(2).skip(1)).collect();
    let length = |side: &[Value]| {
        let [x, y] = ["x", "y"].map(|axis| side[1][axis].as_f64().unwrap() - side[0][axis].as_f64().unwrap());
        libm::hypot(x, y)
    };
    assert!(inner.len() > 100 && inner.into_iter().all(|side| length(side) > 0.3));
}

#[test]
fn the_players_alone_get_a_tabletop_and_notes_that_hold_no_secret() {
    let keys = "seed: 7, theme: halls, rows: 1, levels: 2, rock: solid, style: bw";
    let (built, level) = dungeon(&format!("{keys}, print: [players], formats: [vtt, md, json]"));
    let (drawn, notes) = (picture(&built.json("dungeon/players.dd2vtt")), built.text("dungeon.md"));
    let hidden: Vec<Cell> = floor(&level).difference(&known(&level)).copied().collect();
    assert!(!hidden.is_empty() && hidden.iter().all(|&at| square(&drawn, at, 100).get_pixel(50, 50)[0] == 0));
    assert!(!built.files.contains_key("dungeon/map.dd2vtt"));
    assert!(notes.contains("Stairs down") && !notes.contains("secret") && !notes.contains("Key"), "{notes}");
    assert!(list(&level["rooms"]).iter().all(|room| !notes.contains(room["text"].as_str().unwrap())));
}
