//! Pieces on paper: packing, margins, bleed, guides and spreading.

use image::RgbaImage;
use serde_json::Value;

use crate::support::{build, job, on_white};

fn pages(keys: &str) -> Vec<Value> {
    build(&job(&format!("kind: tiles, {keys}, formats: [json]"))).json("tiles.json")["pages"]
        .as_array()
        .unwrap()
        .clone()
}

fn counts(keys: &str) -> Vec<usize> {
    pages(keys).iter().map(|page| page["pieces"].as_array().unwrap().len()).collect()
}

/// The left, top, right and bottom margins that no ink enters, in pixels.
pub fn clear_margins(page: &RgbaImage) -> [u32; 4] {
    let inked = page.enumerate_pixels().filter(|(_, _, pixel)| on_white(pixel).iter().any(|&channel| channel < 250.0));
    inked.fold([u32::MAX; 4], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.min(page.width() - 1 - x), bottom.min(page.height() - 1 - y)]
    })
}

#[test]
fn large_tiles_go_two_to_a_page_and_small_ones_nine() {
    for keys in ["paper: letter", "paper: a4", "shape: square", "shape: square, paper: a4", "bleed: 1/8in"] {
        assert_eq!(counts(&format!("count: 3, {keys}")), [2, 1], "{keys}");
    }
    assert_eq!(counts("count: 12, size: 2.5in"), [9, 3]);
    assert_eq!(counts("count: 12, size: 2.5in, shape: square"), [12]);
}

#[test]
fn the_footer_moves_aside_before_it_costs_a_piece() {
    let built = build(&job("kind: tiles, count: 2, shape: square, size: 5.2in, formats: [pdf, json]"));
    assert_eq!(built.json("tiles.json")["pages"].as_array().unwrap().len(), 1);
    assert!(built.pdf_text("tiles.pdf", 1).contains("page 1 of 1"));
}

#[test]
fn no_ink_falls_in_the_margins() {
    let long = "title: The Very Long and Winding Marches of the Outer Duchy of Ends and All Its Lands, paper: a5";
    for (keys, least) in [
        ("count: 2, bleed: 1/8in", [25; 4]),
        ("count: 12, size: 2.5in, shape: square, cut_guide: marks", [25; 4]),
        ("count: 2, margin: {bottom: 0.5in, left: 1in}", [100, 25, 25, 50]),
        (&format!("count: 1, size: 9in, bleed: 2mm, {long}"), [25; 4]),
    ] {
        let found = clear_margins(&build(&job(&format!("kind: tiles, {keys}, formats: [pdf]"))).pdf_page(
            "tiles.pdf",
            1,
            100.0,
        ));
        assert!(found.iter().zip(least).all(|(&found, least)| (least - 1..400).contains(&found)), "{keys}: {found:?}");
    }
}

#[test]
fn bleed_carries_colour_past_the_cut() {
    let above_the_tile = |keys: &str| {
        let built =
            build(&job(&format!("kind: tiles, count: 1, size: 2in, {keys}, dpi: 72, formats: [json, png-pages]")));
        let tile = &built.json("tiles.json")["pages"][0]["pieces"][0];
        let [x, y, width] = ["x", "y", "width"].map(|key| tile[key].as_f64().unwrap());
        built.png("tiles/page-01.png").get_pixel((x + width / 2.0) as u32, (y - 7.0) as u32).0
    };
    assert_eq!(above_the_tile("bleed: 0"), [255; 4]);
    assert_ne!(above_the_tile("bleed: 1/8in"), [255; 4]);
}

#[test]
fn a_large_tile_is_spread_at_true_size_with_its_overlap() {
    let pages = pages("count: 1, shape: square, size: 16in, overlap: 0.5in");
    let (overview, sheets) = pages.split_last().unwrap();
    assert_eq!((sheets.len(), overview["pieces"].as_array().unwrap().len()), (6, 0));
    let span = |sheet: &Value| {
        let piece = &sheet["pieces"][0];
        assert_eq!(piece["width"], 1152.0);
        let left = piece["shown"][0].as_f64().unwrap() - piece["x"].as_f64().unwrap();
        (left, left + piece["shown"][2].as_f64().unwrap())
    };
    let [first, second, third] = [0, 1, 2].map(|sheet| span(&sheets[sheet]));
    let found = [first.0, first.1 - second.0, second.1 - third.0, third.1].map(f64::round);
    assert_eq!(found, [0.0, 36.0, 36.0, 1152.0]);
}

#[test]
fn a_sheet_names_its_place_and_neighbours() {
    let built = build(&job("kind: tiles, count: 1, size: 12in, formats: [pdf]"));
    let text = built.pdf_text("tiles.pdf", 2);
    assert!(text.contains("Tile 1, sheet 2 (row 1, column 2) joins 1 left, 4 below"), "{text}");
}

#[test]
fn the_footer_keeps_out_of_the_last_half_inch() {
    for keys in [
        "kind: tiles, count: 2",
        "kind: battlemap, pages: 1",
        "kind: battlemap, pages: 2, grid: square",
        "kind: hexmap, method: blank, columns: 30, rows: 10",
        "kind: hexmap, method: blank, columns: 8, rows: 20",
        "kind: tiles, count: 2, shape: square, size: 5.55in",
        "kind: lairs, columns: 4",
    ] {
        let built = build(&job(&format!("{keys}, name: job, paper: a4, formats: [svg-pages]")));
        let tree =
            resvg::usvg::Tree::from_data(built.bytes("job/page-01.svg"), &Default::default(), &Default::default());
        let (tree, half_inch) = (tree.unwrap(), 48.0);
        let (footer, page) = (tree.node_by_id("footer").unwrap().abs_stroke_bounding_box().unwrap(), tree.size());
        let spare = match page.width() < page.height() {
            true => page.height() - footer.bottom(),
            false => footer.left().min(page.width() - footer.right()),
        };
        assert!(spare >= half_inch, "{keys}: {spare}");
    }
}

#[test]
fn a_battlemap_in_pages_keeps_its_cells_and_its_pages() {
    for (keys, wanted) in [("pages: 1", [7, 10, 1]), ("pages: 2", [14, 10, 2])] {
        let built = build(&job(&format!("kind: battlemap, grid: square, paper: a4, {keys}, formats: [json]")));
        let file = built.json("battlemap.json");
        let count = |key: &str| file["content"][key].as_u64().unwrap() as usize;
        assert_eq!([count("columns"), count("rows"), file["pages"].as_array().unwrap().len()], wanted);
    }
}

#[test]
fn a_pdf_asks_for_both_sides_only_if_it_has_backs() {
    let counters = "kind: counters, pieces: [orc]";
    for (keys, wanted) in [
        (format!("{counters}, backs: slain"), Some("DuplexFlipLongEdge")),
        (format!("{counters}, backs: slain, duplex: short-edge"), Some("DuplexFlipShortEdge")),
        (format!("{counters}, backs: slain, calibrate: true"), Some("DuplexFlipLongEdge")),
        (format!("{counters}, backs: slain, duplex: fold"), Some("Simplex")),
        ("kind: dungeon, method: rooms, rooms: 3, battlemaps: each".into(), Some("Simplex")),
        ("kind: lairs, columns: 2".into(), None),
    ] {
        let pdf = build(&job(&format!("{keys}, name: job, formats: [pdf]"))).pdf("job.pdf");
        let wishes = pdf.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
        assert_eq!(wishes.get(b"Duplex").ok().map(|mode| mode.as_name().unwrap()), wanted.map(str::as_bytes), "{keys}");
    }
}

#[test]
fn plain_pages_take_far_less_ink_and_have_the_same_content() {
    for keys in [
        "kind: geomorphs, count: 2",
        "kind: dungeon, columns: 1, rows: 1",
        "kind: pointcrawl, columns: 2, rows: 2, print: [map]",
    ] {
        let [rich, plain] = ["rich", "plain"].map(|detail| {
            let built =
                build(&job(&format!("{keys}, name: job, detail: {detail}, dpi: 50, formats: [png-pages, json]")));
            let page = built.png("job/page-01.png");
            (
                page.pixels().flat_map(on_white).map(|channel| 255.0 - channel).sum::<f64>(),
                built.json("job.json")["content"].take(),
            )
        });
        assert!(plain.0 < 0.55 * rich.0 && plain.1 == rich.1, "{keys}: {}", plain.0 / rich.0);
    }
}

#[test]
fn a_job_that_draws_no_ground_says_that_detail_does_nothing() {
    for (keys, is_idle) in [("counters, pieces: [orc]", true), ("mapless, blank: true", true), ("mapless", false)] {
        let warnings = build(&job(&format!("kind: {keys}, detail: plain, formats: [json]"))).warnings;
        assert_eq!(warnings.concat().contains("`detail` has no effect"), is_idle, "{keys}");
    }
}
