//! `kind: dungeon` by geomorphs, from outside. The laws of the layouts are tested beside their code.

use image::{Rgb, RgbImage};
use serde_json::Value;

use crate::support::{
    Desk, as_in_format_1, build, build_in, content, digest, job, on_white, refusal, refusal_in, words,
};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn cell(value: &Value) -> (u32, u32) {
    (value[0].as_u64().unwrap() as u32, value[1].as_u64().unwrap() as u32)
}

#[test]
fn the_content_of_these_seeds_never_changes() {
    let jobs = ["seed: 1, rows: 2, mix: rows", "seed: 2, columns: 1, rows: 1, levels: 2, view: side"];
    assert_eq!(
        jobs.map(|keys| digest(&as_in_format_1(content(&format!("kind: dungeon, stock: false, {keys}"))))),
        ["0074188a23ac3048", "9626747bdd327a46"]
    );
}

#[test]
fn the_key_follows_the_map_and_lists_every_number() {
    let built = build(&job("kind: dungeon, columns: 1, rows: 1, title: Abbey, formats: [pdf, json, md]"));
    let json = built.json("dungeon.json");
    let pieces: Vec<&Value> = list(&json["pages"]).iter().map(|page| &page["pieces"][0]["id"]).collect();
    assert!(pieces.len() > 1 && pieces[0] == "map" && pieces[1..].iter().all(|id| id.is_null()), "{pieces:?}");
    let rooms = list(&json["content"]["levels"][0]["rooms"]);
    assert!(rooms.len() > 3);
    for name in rooms.iter().map(|room| room["name"].as_str().unwrap()) {
        assert!(built.text("dungeon.md").contains(name), "{name}");
    }
    assert!(built.pdf_text("dungeon.pdf", 2).contains("Abbey"));
}

#[test]
fn the_players_see_rock_where_a_hoard_is_hidden() {
    let built =
        build(&job("kind: dungeon, theme: halls, rock: solid, style: bw, cell: 0.2in, dpi: 50, formats: [png, json]"));
    let level = built.json("dungeon.json")["content"]["levels"][0].take();
    let hoard = list(&level["rooms"]).iter().find(|room| room["name"] == "Hidden hoard").expect("a hoard");
    let (x, y) = cell(&hoard["at"]);
    let lightest = |name: &str| {
        let picture = built.png(&format!("dungeon/{name}.png"));
        (0..25).map(|n| on_white(picture.get_pixel(x * 10 + 3 + n % 5, y * 10 + 3 + n / 5))[0]).fold(0.0, f64::max)
    };
    assert!(lightest("map") > 200.0 && lightest("players") < 20.0);
}

#[test]
fn a_tabletop_gets_every_door() {
    let built = build(&job("kind: dungeon, columns: 1, rows: 1, theme: halls, rock: none, formats: [vtt, json]"));
    let (file, json) = (built.json("dungeon/map.dd2vtt"), built.json("dungeon.json"));
    assert_eq!(file["resolution"]["map_size"]["x"], 21);
    assert!(!list(&file["portals"]).is_empty());
    let doors = list(&json["content"]["levels"][0]["doors"]).iter().filter(|door| door["type"] != "secret");
    assert_eq!(list(&file["portals"]).len(), doors.count());
}

fn desk_with_tiles() -> Desk {
    let desk = Desk::new();
    desk.write("mine/Thumbs.db", "not a picture");
    desk.write("empty/notes.txt", "");
    for (name, colour) in [("a.PNG", [255, 0, 0]), ("b.png", [0, 0, 255])] {
        let picture = RgbImage::from_pixel(20, 20, Rgb(colour));
        picture.save_with_format(desk.path(&format!("mine/{name}")), image::ImageFormat::Png).unwrap();
    }
    desk
}

#[test]
fn own_tiles_are_dealt_in_turn_and_can_be_inverted() {
    let keys = "kind: dungeon, rows: 1, caps: false, images: [{folder: mine, cells: 10, invert: true}], cell: 0.1in";
    let built = build_in(&job(&format!("{keys}, dpi: 40, formats: [png, json]")), &desk_with_tiles().path("."));
    let picture = built.png("dungeon/map.png");
    let mut colours = [20, 60].map(|x| picture.get_pixel(x, 20).0);
    colours.sort();
    assert_eq!(colours, [[0, 255, 255, 255], [255, 255, 0, 255]]);
    assert!(built.json("dungeon.json")["content"]["levels"][0].get("cells").is_none());
}

#[test]
fn folders_that_will_not_do_are_refused() {
    let desk = desk_with_tiles();
    let cases = [
        ("images: [empty]", "the folder `empty` holds no tiles / put one PNG, JPEG or SVG picture in it for each tile"),
        (
            "images: [mien]",
            "there is no folder `mien` / check its spelling; a path in the settings starts from the settings file's folder",
        ),
        ("images: [mine/b.png]", "`mine/b.png` is a file / name the folder that holds your tiles"),
        ("images: []", "`images` lists no folder / list one, like [{folder: mine, cells: 10}]"),
        ("images: [{cells: 10}]", "this entry names no folder / write it like {folder: mine, cells: 10}"),
        (
            "cells: 15, images: [{folder: mine, cells: 10}]",
            "this map has no place for tiles of 10 × 10 squares / give the job and its folders the same `cells`, or lay \
             15 and 10 together with `mix`",
        ),
        (
            "images: [mine], levels: 2, caps: false",
            "your own tiles have no plan, so the ways between levels go in the caps / remove `caps: false`, or make one level",
        ),
        (
            "images: [mine], formats: [vtt]",
            "`vtt` needs to know where the walls are, and your own tiles have no plan / use `png`, and draw the walls in \
             your tabletop",
        ),
    ];
    for (keys, said) in cases {
        assert_eq!(words(&refusal_in(&job(&format!("kind: dungeon, {keys}")), &desk.path("."))), said, "{keys}");
    }
}

#[test]
fn what_prints_badly_is_warned_of() {
    let desk = Desk::new();
    desk.write(
        "wide/a.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1"/></svg>"#,
    );
    let built = build_in(
        &job("kind: dungeon, images: [wide], columns: 9, rows: 9, caps: false, formats: [json]"),
        &desk.path("."),
    );
    assert_eq!(
        built.warnings.iter().map(|warning| words(warning)).collect::<Vec<_>>(),
        [
            "wide/a.svg is not the shape of a tile, and is stretched to fit / crop it to the tile's edge",
            "to fit one page, a square is only 0.06in / set `cell: 1/6in` to spread the map over pages, or use larger `paper`",
        ]
    );
}

#[test]
fn keys_that_own_tiles_leave_idle_are_warned_of() {
    let keys = "kind: dungeon, images: [mine], caps: false, theme: caves, formats: [json]";
    let warnings = build_in(&job(keys), &desk_with_tiles().path(".")).warnings;
    assert_eq!(words(&warnings.concat()), "`theme` has no effect on your own tiles / remove it");
}

#[test]
fn maps_that_cannot_be_laid_are_refused_with_sizes_that_can() {
    let cases = [
        (
            "mix: columns",
            "a strip of 45 squares is not a whole number of 10 × 10 tiles / set `rows` to an even number, such as 2 or 4",
        ),
        ("mix: rows, rows: 1", "one strip cannot hold both sizes of tile / set `rows` to 2 or more"),
        (
            "mix: embedded, columns: 1",
            "nine small tiles take the place of 2 × 2 large ones, and this map is narrower / use at least 2 `columns` and 2 `rows`",
        ),
        (
            "mix: rows, cells: 10",
            "only tiles of 15 squares, with connectors at 3, 8 and 13, mix with 10 × 10 tiles / remove `cells` and \
             `connectors`, or remove `mix`",
        ),
        (
            "columns: 50, rows: 50",
            "this dungeon would have 571,536 cells / the most is 250,000: use fewer `columns`, `rows` or `levels`",
        ),
        (
            "columns: 30, rows: 30, formats: [vtt]",
            "this map is too large for `vtt` / keep it within 300 × 300 cells, or leave `vtt` out",
        ),
    ];
    for (keys, said) in cases {
        assert_eq!(words(&refusal(&job(&format!("kind: dungeon, {keys}")))), said, "{keys}");
    }
}
