//! `kind: battlemap`.

use std::collections::BTreeSet;

use base64::Engine;
use image::RgbaImage;
use kurbo::{Line, Point, Vec2};
use serde_json::{Value, json};

use crate::support::{Built, build, content, difference, digest, job, on_white, refusal, words};

pub fn battlemap(keys: &str) -> Built {
    build(&job(&format!("kind: battlemap, {keys}")))
}

pub fn rolled(keys: &str) -> Value {
    content(&format!("kind: battlemap, {keys}"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn darkness(pixel: &image::Rgba<u8>) -> f64 {
    let [red, green, blue] = on_white(pixel);
    1.0 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
}

pub fn mean_darkness(picture: &RgbaImage) -> f64 {
    picture.pixels().map(darkness).sum::<f64>() / picture.pixels().len() as f64
}

#[test]
fn content_is_pinned() {
    let digests = ["seed: 1", "seed: 2, scene: cave, grid: square", "seed: 3, scene: marsh, pages: 2, resolve: true"];
    assert_eq!(digests.map(|keys| digest(&rolled(keys))), ["19d73698f1007953", "2b24e5dd0d02ffe5", "f89d9325b14a0c46"]);
}

#[test]
fn the_map_fills_its_pages() {
    for (keys, size, pages) in [
        ("grid: hex", [8, 9], 1),
        ("grid: square", [7, 9], 1),
        ("pages: 2", [11, 14], 2),
        ("pages: 2, grid: square, paper: a4", [14, 10], 2),
        ("cell: 1.5in, paper: a3", [11, 6], 1),
        ("bleed: 3mm, margin: 0.5in, paper: a5", [4, 5], 1),
    ] {
        let file = battlemap(&format!("{keys}, formats: [json]")).json("battlemap.json");
        let found = json!([file["content"]["columns"], file["content"]["rows"]]);
        assert_eq!((found, list(&file["pages"]).len()), (json!(size), pages), "{keys}");
    }
}

#[test]
fn a_job_that_is_the_same_keeps_the_map_on_other_paper() {
    let built = build("seed: 1\nformats: [json]\njobs:\n- kind: battlemap\n- {same_as: battlemap, name: b, paper: a5}");
    assert_eq!(built.json("battlemap.json")["content"], built.json("b.json")["content"]);
}

#[test]
fn the_table_is_on_the_first_page_only_and_only_with_marks() {
    let built = battlemap("pages: 2, six: brazier, formats: [pdf]");
    let first = built.pdf_text("battlemap.pdf", 1);
    assert!(["rubble", "pillar", "brazier", "−3 DX"].iter().all(|word| first.contains(word)), "{first}");
    assert!(!built.pdf_text("battlemap.pdf", 2).contains("rubble"));
    assert!(!battlemap("marks: none, formats: [pdf]").pdf_text("battlemap.pdf", 1).contains("rubble"));
}

#[test]
fn marks_are_counted_by_the_page_unless_a_number_is_given() {
    let marks = rolled("pages: 2, marks: {blood: 1}");
    let kinds: Vec<_> = list(&marks["marks"]).iter().map(|mark| mark["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["blood", "char", "char", "claw", "claw"]);
}

#[test]
fn resolving_follows_the_table_and_moves_nothing() {
    let keys = "marks: {blood: 20, char: 10, claw: 10}, six: pool";
    let (plain, mut resolved) = (rolled(keys), rolled(&format!("{keys}, resolve: true")));
    let mut rolls = BTreeSet::new();
    for mark in resolved["marks"].as_array_mut().unwrap() {
        let (roll, result) = (mark["roll"].take().as_u64().unwrap(), mark["result"].take());
        let stain = mark["type"].as_str().unwrap();
        assert_eq!(result, [stain, stain, stain, "rubble", "pillar", "pool"][roll as usize - 1]);
        rolls.insert(roll);
    }
    assert_eq!((rolls.len(), plain), (6, resolved));
}

#[test]
fn exits_are_on_the_sides_asked_for() {
    let map = rolled("exits: [north, West, north], grid: square");
    let exits: Vec<_> = list(&map["exits"]).iter().map(|exit| exit["side"].as_str().unwrap()).collect();
    assert_eq!(exits, ["north", "north", "west"]);
    assert_eq!([&map["exits"][1]["row"], &map["exits"][2]["column"]], [1, 1]);
    assert_eq!(rolled("exits: none")["exits"], json!([]));
}

#[test]
fn every_scene_is_drawn_on_little_ink() {
    let scenes = "room cave water marsh plains farmland scrub forest jungle hills mountains desert tundra ice";
    for scene in scenes.split(' ') {
        let built = battlemap(&format!("scene: {scene}, formats: [pdf]"));
        let ink = mean_darkness(&built.pdf_page("battlemap.pdf", 1, 40.0));
        assert!(ink > 0.04 && ink < if scene == "room" { 0.17 } else { 0.2 }, "{scene} is {ink} dark");
    }
}

#[test]
fn in_black_ink_the_three_marks_differ_in_shape() {
    let built =
        battlemap("grid: square, style: bw, formats: [json, png], dpi: 100, marks: {blood: 4, char: 4, claw: 4}");
    let (map, picture) = (built.json("battlemap.json")["content"].take(), built.png("battlemap/map.png"));
    let rim = [picture.width() - 700, picture.height() - 900].map(|spare| f64::from(spare) / 2.0);
    for mark in list(&map["marks"]) {
        let centre =
            Point::new(rim[0] + number(&mark["column"]) * 100.0 - 50.0, rim[1] + number(&mark["row"]) * 100.0 - 50.0);
        let circle = |radius: f64| -> Vec<bool> {
            let angles = (0..360).map(|degree| libm::sincos(f64::from(degree).to_radians()));
            let points = angles.map(|(sin, cos)| centre + Vec2::new(cos, sin) * radius);
            points.map(|at| darkness(picture.get_pixel(at.x as u32, at.y as u32)) > 0.5).collect()
        };
        let is_solid = circle(8.0).iter().filter(|&&dark| dark).count() > 300;
        let strokes = circle(22.0).windows(2).filter(|pair| pair[1] && !pair[0]).count();
        let seen = if is_solid {
            "blood"
        } else if strokes > 15 {
            "char"
        } else {
            "claw"
        };
        assert_eq!(mark["type"], seen, "{strokes} strokes");
    }
}

#[test]
fn each_cell_is_a_shape_with_an_id_and_megahexes_add_lines() {
    let plain = battlemap("formats: [svg, png], dpi: 50");
    assert_eq!(plain.text("battlemap/map.svg").matches("id=\"cell-").count(), 72);
    let heavy = battlemap("megahexes: true, formats: [png], dpi: 50");
    assert!(mean_darkness(&heavy.png("battlemap/map.png")) > mean_darkness(&plain.png("battlemap/map.png")) + 0.004);
}

fn segments(lines: impl IntoIterator<Item = Value>) -> Vec<Line> {
    let point = |point: &Value| Point::new(number(&point["x"]), number(&point["y"]));
    let of = |line: Value| {
        list(&line).windows(2).map(|ends| Line::new(point(&ends[0]), point(&ends[1]))).collect::<Vec<_>>()
    };
    lines.into_iter().flat_map(of).collect()
}

/// The picture in a Universal VTT file.
pub fn picture(file: &Value) -> RgbaImage {
    let image = base64::engine::general_purpose::STANDARD.decode(file["image"].as_str().unwrap()).unwrap();
    image::load_from_memory(&image).unwrap().into_rgba8()
}

/// Whether a wall, and whether a door, stands between the middles of two cells of a Universal VTT file.
pub fn barriers(file: &Value, from: [f64; 2], to: [f64; 2]) -> [bool; 2] {
    let [from, to] = [from, to].map(|[x, y]| Point::new(x + 0.5003, y + 0.5007));
    let parts = |line: Line, a: Point, b: Point| {
        (line.p1 - line.p0).cross(a - line.p0) * (line.p1 - line.p0).cross(b - line.p0) < 0.0
    };
    let crosses = |line: &Line| parts(*line, from, to) && parts(Line::new(from, to), line.p0, line.p1);
    let doors = list(&file["portals"]).iter().map(|door| door["bounds"].clone());
    [segments(list(&file["line_of_sight"]).to_vec()), segments(doors)].map(|lines| lines.iter().any(crosses))
}

#[test]
fn a_tabletop_gets_walls_with_gaps_at_the_exits_alone() {
    for scene in ["room", "cave"] {
        let keys = "grid: square, columns: 6, rows: 5, exits: [north, east, south, west], formats: [json, vtt]";
        let built = battlemap(&format!("scene: {scene}, {keys}"));
        let (map, file) = (built.json("battlemap.json")["content"].take(), built.json("battlemap/map.dd2vtt"));
        assert_eq!(picture(&file).dimensions(), (800, 700));
        assert!(picture(&file) == built.png("battlemap/map-vtt.png"));
        let at = |cell: &Value| [number(&cell["column"]), number(&cell["row"])];
        let rock = list(&map["patches"]).iter().filter(|patch| patch["type"] == "rock");
        let rock: Vec<_> = rock.flat_map(|patch| list(&patch["cells"])).map(at).collect();
        let is_floor =
            |cell @ [x, y]: [f64; 2]| (1.0..=6.0).contains(&x) && (1.0..=5.0).contains(&y) && !rock.contains(&cell);
        for cell in (0..56).map(|index| [index % 8, index / 8].map(f64::from)).filter(|&cell| is_floor(cell)) {
            for (side, x, y) in [("north", 0.0, -1.0), ("east", 1.0, 0.0), ("south", 0.0, 1.0), ("west", -1.0, 0.0)] {
                let next = [cell[0] + x, cell[1] + y];
                let exit = list(&map["exits"]).iter().find(|exit| at(exit) == cell && exit["side"] == side);
                let wanted = [!is_floor(next) && exit.is_none(), exit.is_some_and(|exit| exit["type"] == "door")];
                assert_eq!(barriers(&file, cell, next), wanted, "{scene}: {side} of {cell:?}");
            }
        }
    }
}

#[test]
fn the_cells_are_the_same_on_paper_and_on_a_tabletop() {
    for scene in ["room", "cave", "marsh", "desert", "hills"] {
        let built =
            battlemap(&format!("scene: {scene}, grid: square, columns: 5, rows: 5, dpi: 100, formats: [png, vtt]"));
        // The tabletop's border is wider, and its tints reach a little way in.
        let cells = |whole: RgbaImage| {
            let [x, y] = [whole.width(), whole.height()].map(|side| (side - 440) / 2);
            image::imageops::crop_imm(&whole, x, y, 440, 440).to_image()
        };
        let [paper, screen] = [built.png("battlemap/map.png"), picture(&built.json("battlemap/map.dd2vtt"))].map(cells);
        let (_, most) = difference(&paper, &screen);
        assert!(most < 3.0, "{scene}: {most}");
    }
}

#[test]
fn a_name_in_the_palette_either_shows_or_is_warned_of() {
    for scene in ["room", "forest", "water"] {
        let built =
            |palette: &str| battlemap(&format!("scene: {scene}, columns: 5, rows: 5, {palette} formats: [svg]"));
        let plain = built("");
        for name in ["water", "river", "road", "forest", "desert", "plains"] {
            let own = built(&format!("palette: {{{name}: red}},"));
            assert_eq!(own.files != plain.files, own.warnings.is_empty(), "{name} in {scene}");
        }
    }
}

#[test]
fn a_pool_takes_the_palettes_water() {
    let keys = "marks: {blood: 30}, six: pool, resolve: true, palette: {water: red}, dpi: 30, formats: [png]";
    assert!(battlemap(keys).png("battlemap/map.png").pixels().any(|pixel| pixel.0 == [255, 115, 115, 255]));
}

#[test]
fn what_cannot_be_made_is_refused_with_a_way_out() {
    for (keys, wanted) in [
        (
            "formats: [pdf, vtt]",
            "`vtt` needs a square grid, and this map has hexes / \
             set `grid: square`, or give this job `formats` without `vtt`, such as [pdf, png]",
        ),
        (
            "marks: {blood: 70}",
            "72 marks do not fit: the map has 70 cells beside its exits / ask for at most 70 in all",
        ),
        (
            "cell: 3in",
            "a cell of 3in is too large for the page: a map needs 3 cells each way / \
             use a `cell` of 2.4in or less, or give `columns` and `rows` to spread the map over more pages",
        ),
        (
            "cell: 9in, columns: 4, rows: 4",
            "a cell of 9in is too large for the page / use a `cell` of 5.3in or less, or use larger paper",
        ),
        ("pages: 3", "`3` is out of range / use 1 or 2; for a larger map, give `columns` and `rows`"),
        ("columns: 5", "`columns` needs `rows` too / give both, or neither to fill the page"),
        ("columns: 5, rows: 5, pages: 2", "`pages` has no effect beside `columns` and `rows` / remove it"),
        (
            "columns: 600, rows: 600",
            "this map would have 360,000 cells / the most is 250,000: use fewer `columns` or `rows`",
        ),
        (
            "columns: 400, rows: 400, grid: square, formats: [vtt]",
            "this map is too large for `vtt` / keep it within 300 × 300 cells, or leave `vtt` out",
        ),
        (
            "columns: 3, rows: 3, exits: [east, east]",
            "the east side has room for 1 exit / list it less often, or make the map larger",
        ),
        ("marks: 5", "`marks` must say how many there are of each kind / write {blood: 3, char: 1, claw: 1}, or none"),
        ("marks: none, six: pool", "`six` has no effect without marks / remove it"),
        ("grid: square, megahexes: true", "`megahexes` has no effect on a square grid / remove it"),
        ("scene: forrest", "unknown scene `forrest`; did you mean `forest`?"),
    ] {
        assert_eq!(words(&refusal(&job(&format!("kind: battlemap, {keys}")))), wanted);
    }
}

/// The two sheets of a map, laid together as its JSON says, at 100 dpi.
fn joined(built: &Built) -> RgbaImage {
    let pixels = |points: &Value| (number(points) / 0.72).round() as i64;
    let file = built.json("battlemap.json");
    let [width, height] = ["width", "height"].map(|side| pixels(&file["pages"][0]["pieces"][0][side]) as u32);
    let mut whole = RgbaImage::new(width, height);
    for (index, page) in list(&file["pages"]).iter().enumerate() {
        let (piece, sheet) = (&page["pieces"][0], built.pdf_page("battlemap.pdf", index + 1, 100.0));
        let [x, y, width, height] = [0, 1, 2, 3].map(|part| pixels(&piece["shown"][part]));
        let shown = image::imageops::crop_imm(&sheet, x as u32, y as u32, width as u32, height as u32).to_image();
        image::imageops::replace(&mut whole, &shown, x - pixels(&piece["x"]), y - pixels(&piece["y"]));
    }
    whole
}

/// Points along a counter's cut outline at 100 dpi, from its leftmost corner.
fn cut_outline(piece: &str) -> Vec<Vec2> {
    let built = build(&job(&format!("kind: counters, pieces: [{{{piece}}}], formats: [png], dpi: 100")));
    let picture = built.png("counters/counter-01.png");
    let is_card = |x: u32, y: u32| picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel[3] > 127);
    let is_edge = |&(x, y): &(u32, u32)| {
        is_card(x, y)
            && ![(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
                .iter()
                .all(|&(x, y)| is_card(x, y))
    };
    let edge: Vec<_> = picture.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(is_edge).collect();
    let (_, corner) = edge.iter().min().unwrap();
    edge.iter().map(|&(x, y)| Vec2::new(f64::from(x) + 0.5, f64::from(y) - f64::from(*corner) - 0.5)).collect()
}

#[test]
fn the_dragon_and_the_giant_lie_on_the_grid_and_across_the_join() {
    let built = battlemap("columns: 16, rows: 9, marks: none, detail: plain, formats: [pdf, json]");
    assert_eq!(list(&built.json("battlemap.json")["pages"]).len(), 2);
    let map = joined(&built);
    let side = 100.0 / 3.0_f64.sqrt();
    let rim = Vec2::new(f64::from(map.width()) - 24.5 * side, f64::from(map.height()) - 950.0) / 2.0;
    let on_line =
        |at: Vec2| (0..25).any(|n| darkness(map.get_pixel(at.x as u32 + n % 5 - 2, at.y as u32 + n / 5 - 2)) > 0.33);
    for piece in ["figure: giant", "figure: dragon", "figure: dragon, hexes: 7, split: false"] {
        let outline = cut_outline(piece);
        let share = |corner: Vec2| {
            outline.iter().filter(|&&point| on_line(corner + point)).count() as f64 / outline.len() as f64
        };
        // The sheets join between columns 8 and 9.
        for column in [3_u8, 8, 11] {
            let corner =
                rim + Vec2::new(f64::from(column - 1) * 1.5 * side, if column % 2 == 0 { 500.0 } else { 450.0 });
            assert!(share(corner) > 0.95, "{piece} in column {column}: {} of its edge is on a line", share(corner));
            assert!(share(corner + Vec2::new(0.0, 8.0)) < 0.3, "{piece} would fit anywhere");
        }
    }
}
