//! `kind: geomorphs`, from outside. The laws of the layouts are tested beside their code.

use serde_json::Value;

use crate::support::{build, content, digest, job, on_white, refusal, words};

fn tiles(keys: &str) -> Vec<Value> {
    content(&format!("kind: geomorphs, {keys}"))["tiles"].as_array().unwrap().clone()
}

#[test]
fn the_content_of_these_seeds_never_changes() {
    let jobs = ["seed: 1, count: 5, caps: 2", "seed: 2, count: 3, view: side", "seed: 3, count: 3, cells: 10"];
    assert_eq!(
        jobs.map(|keys| digest(&content(&format!("kind: geomorphs, {keys}")))),
        ["32c749750322ae75", "cef7ffcad791c038", "48a910ee17783095"]
    );
}

#[test]
fn more_tiles_keep_the_first_and_a_reroll_changes_one_inside() {
    let (few, more) = (tiles("count: 2"), tiles("count: 3, reroll: [2]"));
    assert_eq!(few[0], more[0]);
    assert_ne!(few[1]["cells"], more[1]["cells"]);
    assert_eq!(few[1]["d4"], more[1]["d4"]);
}

#[test]
fn two_five_inch_tiles_fill_a_page_and_caps_follow() {
    let built = build(&job("kind: geomorphs, count: 2, caps: 1, formats: [json]"));
    let pages = built.json("geomorphs.json")["pages"].take();
    let sizes = |page: usize| {
        let size = |piece: &Value| ["width", "height"].map(|side| piece[side].as_f64().unwrap().round());
        pages[page]["pieces"].as_array().unwrap().iter().map(size).collect::<Vec<_>>()
    };
    assert_eq!(sizes(0)[..2], [[360.0, 360.0]; 2]);
    assert_eq!(
        sizes(0)[2..].iter().map(|[width, height]| width * height).sum::<f64>(),
        360.0 * 72.0 + 4.0 * 72.0 * 72.0
    );
}

#[test]
fn the_openings_are_drawn_where_they_meet() {
    let built = build(&job("kind: geomorphs, count: 2, rock: solid, style: bw, dpi: 60, formats: [png]"));
    for picture in ["01", "02"].map(|number| built.png(&format!("geomorphs/geomorph-{number}.png"))) {
        for side in 0..4 {
            let pixel = |along: u32| [(along, 1), (298, along), (along, 298), (1, along)][side];
            let is_light = |along: &u32| on_white(picture.get_pixel(pixel(*along).0, pixel(*along).1))[0] > 128.0;
            let light: Vec<u32> = (0..300).filter(is_light).collect();
            assert!(light.iter().all(|along| along / 20 % 5 == 2) && light.len() >= 3 * 15, "{light:?}");
        }
    }
}

#[test]
fn tiles_that_would_not_meet_are_refused_with_some_that_would() {
    let usual = "on a side of 15 squares, [3, 8, 13] would work";
    let cases = [
        (
            "connectors: [2, 8, 13]",
            format!("these connectors cannot meet: when a tile is turned, 2 faces 14, which is rock / {usual}"),
        ),
        ("connectors: [1, 15]", format!("a connector cannot be at 1: they lie from 2 to 14 / {usual}")),
        ("connectors: [7, 8, 9]", format!("the connectors at 7 and 8 have no rock between them / {usual}")),
        ("connectors: []", format!("`connectors` lists no opening / {usual}")),
        (
            "cells: 21",
            "on a side of 21 squares, the usual connectors would not meet / use a multiple of 5, or give `connectors`, \
             such as [5, 11, 17]"
                .into(),
        ),
        ("cells: [5, 5, 5]", "`cells` takes one number or two / write 15, or a width and a height: [14, 19]".into()),
        (
            "cells: 10, dead_ends: true",
            "dead ends need three connectors a side, with two squares of rock before and between them / use the usual \
             15 squares with connectors [3, 8, 13], or remove `dead_ends`"
                .into(),
        ),
    ];
    for (keys, said) in cases {
        assert_eq!(words(&refusal(&job(&format!("kind: geomorphs, {keys}")))), said, "{keys}");
    }
}

#[test]
fn water_takes_the_palettes_colour() {
    for keys in ["kind: geomorphs, count: 6", "kind: geomorphs, count: 6, view: side, rock: blue", "kind: dungeon"] {
        let count = |palette: &str, colour: &str| {
            let built = build(&job(&format!("{keys}, seed: 2, theme: caves, {palette} formats: [svg]")));
            built.files.keys().map(|path| built.text(path).matches(colour).count()).sum::<usize>()
        };
        let magenta = "palette: {water: magenta},";
        assert!(count("", "#ff00ff") == 0 && count(magenta, "#ff00ff") > 0, "{keys}");
        // Crystals keep that blue.
        assert!(keys.contains("blue") || count(magenta, "#bfe0ec") < count("", "#bfe0ec"), "{keys}");
    }
}

#[test]
fn rock_that_the_style_cannot_draw_is_warned_of() {
    let warnings = build(&job("kind: geomorphs, count: 1, rock: blue, style: bw, formats: [json]")).warnings;
    assert_eq!(
        words(&warnings.concat()),
        "`rock` has no effect in the `bw` style, which draws `blue` as `solid` / remove it"
    );
}

#[test]
fn plain_tiles_take_well_under_half_the_ink() {
    let [rich, plain] = ["rich", "plain"]
        .map(|detail| build(&job(&format!("kind: geomorphs, count: 6, detail: {detail}, dpi: 50, formats: [png]"))));
    for tile in (1..=6).map(|number| format!("geomorphs/geomorph-0{number}.png")) {
        let [rich, plain] = [&rich, &plain].map(|built| crate::battlemap::mean_darkness(&built.png(&tile)));
        assert!(plain < 0.45 * rich, "{tile}: {plain} against {rich}");
    }
}
