//! `kind: counters`: its content, sheets and backs.

use serde_json::{Value, json};

use crate::support::{Built, build, content, difference, digest, job, on_white, refusal, words};

fn counters(keys: &str) -> Built {
    build(&job(&format!("kind: counters, {keys}")))
}

fn listed(pieces: &str, key: &str) -> Value {
    let content = content(&format!("kind: counters, pieces: [{pieces}]"));
    content["counters"].as_array().unwrap().iter().map(|counter| counter[key].clone()).collect()
}

fn pages(keys: &str) -> Vec<Value> {
    counters(&format!("{keys}, formats: [json]")).json("counters.json")["pages"].as_array().unwrap().clone()
}

/// Left, top, width and height.
fn boxes(page: &Value) -> Vec<[f64; 4]> {
    let measures = |piece: &Value| ["x", "y", "width", "height"].map(|key| piece[key].as_f64().unwrap());
    page["pieces"].as_array().unwrap().iter().map(measures).collect()
}

#[test]
fn the_sets_are_pinned() {
    let sets = ["starter", "heroes", "monsters", "markers", "all"];
    let mut sets = sets.map(|set| content(&format!("kind: counters, set: {set}")));
    // New figures join `all` at its end.
    let frozen = sets[1..4].iter().map(|set| set["counters"].as_array().unwrap().len()).sum();
    sets[4]["counters"].as_array_mut().unwrap().truncate(frozen);
    assert_eq!(
        sets.each_ref().map(digest),
        ["97a59949a73b0aca", "9c44f18534737e48", "6df83ed573d0d299", "8be219c747a1b37d", "d14795629f86c8bd"]
    );
}

#[test]
fn the_starter_set_is_one_page_with_the_dragons_diagram() {
    for paper in ["letter", "a4"] {
        assert_eq!(pages(&format!("paper: {paper}")).len(), 1);
    }
    let built = counters("pieces: [{figure: dragon, hexes: 7}], formats: [pdf, cut]");
    assert!(built.pdf_text("counters.pdf", 1).contains("The split dragon"));
    let (_, outlines) = built.text("counters/cut-01.svg").split_once("label=\"cut\"").unwrap();
    assert_eq!(outlines.matches("<path").count(), 2, "the diagram is not cut out");
}

#[test]
fn numbers_run_on_through_pieces_that_look_alike() {
    let pieces = "{figure: orc, count: 2}, {figure: fire, qty: 3}, {figure: orc, count: 2, weapon: bow}, \
                  {figure: elf, count: 0}, {figure: orc, count: 2, colour: red}, {figure: dragon, hexes: 7, count: 2}";
    assert_eq!(listed(pieces, "number"), json!([1, 2, null, 3, 4, 1, 2, 1, 1, 2, 2]));
    assert_eq!(listed(pieces, "copies"), json!([1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1]));
    assert_eq!(listed("{figure: dragon, hexes: 7}, Wolves", "part"), json!(["head", "body", null]));
    assert_eq!(listed("giant", "footprint"), json!([[[0, 0], [1, 0], [0, 1]]]));
}

#[test]
fn a_counter_covers_exactly_its_cells() {
    let (hex, circle) = (0.75_f64.sqrt(), std::f64::consts::FRAC_PI_4);
    for (shape, areas) in [
        ("hex", [1.0, 2.0, 3.0, 4.0, 7.0].map(|hexes| hexes * hex)),
        ("square", [1.0, 4.0, 4.0, 4.0, 9.0]),
        ("round", [1.0, 4.0, 4.0, 4.0, 9.0].map(|cells| cells * circle)),
    ] {
        let pieces = [1, 2, 3, 4, 7].map(|hexes| format!("{{label: X, hexes: {hexes}}}")).join(", ");
        let built = counters(&format!("shape: {shape}, pieces: [{pieces}], formats: [png], dpi: 100"));
        for (area, id) in areas.into_iter().zip(1..) {
            let cover: f64 =
                built.png(&format!("counters/counter-0{id}.png")).pixels().map(|dot| f64::from(dot[3])).sum();
            assert!((cover / 255e4 / area - 1.0).abs() < 0.01, "{shape} {id} covers {}", cover / 255e4);
        }
    }
}

#[test]
fn sheets_are_full() {
    let ways = ["packing: straight", "packing: tight", "shape: square", "shape: round, packing: tight"];
    for (keys, count) in ways.into_iter().zip([60, 76, 70, 77]) {
        assert_eq!(pages(&format!("pieces: [{{label: X, count: {count}}}], {keys}")).len(), 1, "{keys}");
    }
}

#[test]
fn no_straight_cut_runs_through_a_counter() {
    for bleed in ["0", "2mm"] {
        let centres: Vec<_> = boxes(&pages(&format!("pieces: [{{label: X, count: 40}}], bleed: {bleed}"))[0])
            .into_iter()
            .map(|[x, y, width, height]| (x + width / 2.0, y + height / 2.0))
            .collect();
        for (sin, cos) in [0.0_f64, 60.0, 120.0].map(|angle| libm::sincos(angle.to_radians())) {
            let across: Vec<f64> = centres.iter().map(|(x, y)| x * sin + y * cos).collect();
            let is_clear = |gap: f64| !(0.01..71.99).contains(&gap.abs());
            assert!(across.iter().all(|one| across.iter().all(|other| is_clear(one - other))), "bleed {bleed}");
        }
    }
}

#[test]
fn each_back_lies_behind_its_front() {
    let pieces = "pieces: [{label: X, count: 3}, {label: Y, hexes: 3}], backs: same";
    for (keys, flips_x, [right, down]) in [
        ("duplex: long-edge", true, [0.0, 0.0]),
        ("duplex: short-edge", false, [0.0, 0.0]),
        ("offset: [9pt, -18pt]", true, [9.0, -18.0]),
    ] {
        let pages = pages(&format!("{pieces}, {keys}"));
        assert_eq!((&pages[1]["side"], &pages[1]["pieces"][3]["id"]), (&json!("back"), &json!("counter-04-back")));
        for ([x, y, width, height], back) in boxes(&pages[0]).into_iter().zip(boxes(&pages[1])) {
            let (x, y) = if flips_x { (612.0 - x - width, y) } else { (x, 792.0 - y - height) };
            assert!(libm::hypot(back[0] - x - right, back[1] - y - down) < 0.01 && back[1] >= 18.0, "{keys}: {back:?}");
        }
    }
    let folded = pages(&format!("{pieces}, duplex: fold"));
    let all = boxes(&folded[0]);
    assert_eq!((folded.len(), all.len()), (1, 8));
    assert!((0..4).all(|n| (all[n][0] + all[n][2] + all[n + 4][0] - 612.0).abs() < 0.01));
}

#[test]
fn a_back_has_the_mirrored_outline_and_words_that_are_not() {
    let built = counters("pieces: [{label: Fjord}, {label: X, hexes: 3}], backs: same, formats: [png], dpi: 80");
    let side = |name: &str| built.png(&format!("counters/counter-{name}.png"));
    assert_eq!(side("01"), side("01-back"));
    let (front, back) = (image::imageops::flip_horizontal(&side("02")), side("02-back"));
    assert!(front.pixels().zip(back.pixels()).all(|(one, other)| one[3].abs_diff(other[3]) < 100));
    let slain = counters("pieces: [rat], backs: slain, formats: [png], dpi: 80");
    assert!(difference(&slain.png("counters/counter-01.png"), &slain.png("counters/counter-01-back.png")).0 > 10.0);
}

#[test]
fn bleed_and_marks_keep_off_other_counters_and_the_margin() {
    for shape in ["hex", "square", "round"] {
        let pieces = "{label: i, colour: red, count: 5}, {label: i, colour: blue, count: 9}, \
                      {label: i, colour: red, hexes: 3}, {label: i, colour: blue, hexes: 4}";
        let keys = "bleed: 3mm, paper: a5, size: 0.7in, dpi: 72, formats: [png, png-pages, json]";
        let built = counters(&format!("shape: {shape}, pieces: [{pieces}], {keys}"));
        let (page, layout) = (built.png("counters/page-01.png"), &built.json("counters.json")["pages"][0]);
        for ([left, top, ..], piece) in boxes(layout).into_iter().zip(layout["pieces"].as_array().unwrap()) {
            let own = built.png(&format!("counters/{}.png", piece["id"].as_str().unwrap()));
            let is_red = own.pixels().any(|dot| dot.0 == [255, 0, 0, 255]);
            let other = if is_red { [0, 0, 255, 255] } else { [255, 0, 0, 255] };
            let mut inside = own.enumerate_pixels().filter(|dot| dot.2[3] == 255);
            assert!(inside.all(|(x, y, _)| page[(x + left as u32, y + top as u32)].0 != other), "{shape}: {piece}");
        }
        let in_margin = |x: u32, y: u32| x.min(y).min(page.width() - x).min(page.height() - y) < 17;
        assert!(page.enumerate_pixels().all(|(x, y, dot)| !in_margin(x, y) || on_white(dot) == [255.0; 3]), "{shape}");
    }
}

#[test]
fn a_label_shrinks_then_wraps_and_keeps_its_line_breaks() {
    let lines = |label: &str| -> Vec<(String, f64)> {
        let built = counters(&format!("pieces: [{{figure: rat, label: \"{label}\"}}], svg_text: live, formats: [svg]"));
        let svg = roxmltree::Document::parse(built.text("counters/counter-01.svg")).unwrap();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
        texts
            .map(|node| (node.text().unwrap().trim().into(), node.attribute("font-size").unwrap().parse().unwrap()))
            .collect()
    };
    assert_eq!(lines("Rat"), [("Rat".into(), 12.0)]);
    assert!(matches!(lines("Plague Rats")[..], [(_, size)] if size < 12.0));
    let wrapped = lines("Sir Bedivere the Unready");
    assert!(wrapped.len() == 2 && wrapped[0].0 == "Sir Bedivere" && wrapped[0].1 * 0.72 >= 5.0, "{wrapped:?}");
    assert_eq!(lines("a\\nb").len(), 2);
}

#[test]
fn copies_share_their_art() {
    let size = |count: usize| {
        counters(&format!("pieces: [{{figure: rat, count: {count}}}], formats: [pdf]")).bytes("counters.pdf").len()
    };
    assert!(size(300) - size(100) < 200 * 100);
}

#[test]
fn print_picks_counters_with_their_backs() {
    let pages = pages("pieces: [{label: X, count: 9}], print: [7], backs: same");
    assert_eq!(
        pages.iter().map(|page| &page["pieces"][0]["id"]).collect::<Vec<_>>(),
        ["counter-07", "counter-07-back"]
    );
}

#[test]
fn the_calibration_sheet_has_two_sides() {
    let built = counters("calibrate: true, duplex: short-edge, paper: a5, formats: [pdf]");
    assert!(
        built.pdf_text("counters.pdf", 1).contains("short") && built.pdf_text("counters.pdf", 2).contains("mm down")
    );
}

#[test]
fn bad_settings_are_explained() {
    let piece = |keys: &str| format!("pieces: [{{{keys}}}]");
    let no_effect = |key: &str, when: &str| format!("`{key}` has no effect {when} / remove it");
    for (keys, expected) in [
        (piece("figure: gobiln"), "unknown figure `gobiln`; did you mean `goblin`? / `hexpress list figures` names them all; for a counter of \
             words alone, give it as the `label` and no `figure`".to_owned()),
        (piece("count: 2"), "this piece shows nothing / give it a `figure`, `art` or `label`".into()),
        (piece("figure: orc, art: a.png"), "a piece cannot have both a `figure` and `art` / keep one".into()),
        (piece("figure: orc, hexes: 5"), "a counter cannot cover `5` hexes / use 1, 2, 3, 4 or 7".into()),
        (piece("figure: orc, count: 0"), "there is no counter to print / list a piece whose `count` is not 0".into()),
        (
            piece("figure: orc, count: 4294967297"),
            "`4294967297` is out of range / use a whole number from 0 to 100,000".into(),
        ),
        (
            piece("figure: dragon, hexes: 7, count: 50001"),
            "this job has 100,002 counters, and the limit is 100,000 / split it into several jobs".into(),
        ),
        (
            piece("figure: orc, label: Llanfairpwllgwyngyllgogerychwyrndrobwll"),
            "`Llanfairpwllgwyngyllgogerychwyrndrobwll` does not fit its counter, even at 5 pt / use fewer or shorter \
             words, or a larger `size`"
                .into(),
        ),
        (piece("figure: wolf, weapon: axe"), no_effect("weapon", "except on people and armed monsters")),
        (piece("figure: orc, sex: female"), no_effect("sex", "except on people")),
        (piece("figure: giant, split: true"), no_effect("split", "except on a dragon of 7 hexes")),
        (piece("figure: orc, fit: fill"), no_effect("fit", "on a built-in figure")),
        (piece("label: X, fit: fill"), no_effect("fit", "without `art`")),
        ("duplex: fold".into(), no_effect("duplex", "without `backs`")),
        ("backs: same, duplex: fold, offset: [1mm, 0]".into(), no_effect("offset", "on a folded page")),
        ("columns: {label: A}".into(), no_effect("columns", "without a `source`")),
        (
            "backs: same, offset: 1mm".into(),
            "`offset` takes two lengths / give right and then down, like [1mm, -0.5mm]".into(),
        ),
        ("size: 6in".into(), "a counter is too large for the paper / make `size` smaller or `paper` larger".into()),
        (
            "calibrate: true, paper: 3in x 3in".into(),
            "the calibration sheet does not fit the paper / use a5 or larger".into(),
        ),
    ] {
        assert_eq!(words(&refusal(&job(&format!("kind: counters, {keys}")))), expected);
    }
}
