//! How tiles and hex maps are drawn: edits and windows, plain pictures, and colouring pages.

use hexpress::drawing::{Board, Subject, Window};
use hexpress::{DrawnPage, Memory, Project, Target};
use image::RgbaImage;

use crate::support::{build, job};

/// Small hexes, those with the full art's relief, and the full art, in each way that they can be painted.
const PAINTERS: [&str; 10] = [
    "hex: 0.2in",
    "hex: 0.2in, style: bw",
    "hex: 0.45in",
    "hex: 0.45in, style: bw, numbering: ccrr",
    "hex: 0.45in, style: outline",
    "hex: 0.45in, style: outline, detail: rich",
    "hex: 0.45in, detail: plain",
    "hex: 0.7in",
    "hex: 0.85in, style: bw, orientation: pointy",
    "hex: 0.45in, style: primary, orientation: pointy",
];
/// Every terrain in long masses, with rivers and roads from side to side.
const COUNTRY: &str = "kind: hexmap, method: blank, columns: 13, rows: 9, paper: a3, hexes: {A1..M2: mountains, \
    A3..M4: hills, A5..F6: forest, G5..M5: desert, G6..M6: farmland, A7..D7: ice, E7..H7: marsh, I7..K7: tundra, \
    L7..M7: jungle, A8..F8: scrub, G8..M8: plains, A9..M9: water}, rivers: [[C1, C9]], roads: [[A4, M4], [C4, M8]]";
/// Pixels to a point.
const ZOOM: f64 = 1.5;

fn compiled(keys: &str) -> Project {
    let project = Project::new(Memory::default(), "1977").compile(&job(keys));
    assert!(!project.has_errors(), "{:?}", project.problems());
    project
}

/// The centre of a hex on the page, and how far it is across.
fn hex_on(page: &DrawnPage, cell: [i32; 2]) -> ([f64; 2], f64) {
    let corners = page.outline_of(&Target { piece: "map".into(), cell: Some(cell), beyond: None }).unwrap();
    let apart = |one: [f64; 2], other: [f64; 2]| libm::hypot(one[0] - other[0], one[1] - other[1]);
    ([0, 1].map(|axis| corners[0][axis].midpoint(corners[3][axis])), apart(corners[0], corners[2]))
}

/// Where on the page two pictures differ by more than `unseen`, within a window.
fn differences(pages: [&DrawnPage; 2], [x0, y0, x1, y1]: [f64; 4], unseen: u8) -> Vec<[f64; 2]> {
    let [width, height] = [x1 - x0, y1 - y0].map(|length| (length * ZOOM) as u32);
    let [one, other] = pages.map(|page| page.pixels([x0, y0], ZOOM, width, height).unwrap());
    let differs =
        |(one, other): (&[u8], &[u8])| one.iter().zip(other).any(|(one, other)| one.abs_diff(*other) > unseen);
    let changed = (0..).zip(one.chunks(4).zip(other.chunks(4)).map(differs)).filter(|(_, differs)| *differs);
    changed
        .map(|(index, _): (u32, _)| [x0 + f64::from(index % width) / ZOOM, y0 + f64::from(index / width) / ZOOM])
        .collect()
}

#[test]
fn an_edit_redraws_only_its_surroundings() {
    let edits = [("C2: water", [3, 2]), ("C4: castle", [3, 4]), ("G5: mountains", [7, 5]), ("K9: hills", [11, 9])];
    for (number, painter) in PAINTERS.into_iter().enumerate() {
        let page =
            |edits: &str| compiled(&format!("{COUNTRY}, {painter}, edits: {{{edits}}}")).jobs()[0].page(0).unwrap();
        let before = page("");
        let (([left, top], hex), ([right, bottom], _)) = (hex_on(&before, [1, 1]), hex_on(&before, [13, 9]));
        for (edit, cell) in [edits[number % 4], edits[(number + 1) % 4]] {
            let changed = differences(
                [&before, &page(edit)],
                [left - hex / 2.0, top - hex / 2.0, right + hex, bottom + hex / 2.0],
                24,
            );
            let [x, y] = hex_on(&before, cell).0;
            let furthest = changed.iter().map(|at| libm::hypot(at[0] - x, at[1] - y) / hex).fold(0.0, f64::max);
            assert!(!changed.is_empty() && furthest < 2.6, "{painter}: {edit} shows {furthest:.1} hexes away");
        }
    }
}

#[test]
fn a_window_is_drawn_as_it_is_in_the_whole() {
    let large = ["kind: hexmap, columns: 60, rows: 44, paper: a3".to_owned(), "kind: hexmap".to_owned()];
    for keys in PAINTERS.map(|painter| format!("{COUNTRY}, {painter}")).into_iter().chain(large) {
        let project = compiled(&keys);
        let scale = hex_on(&project.jobs()[0].page(0).unwrap(), [1, 1]).1 * ZOOM;
        let mut board = Board::open(&project, &job(&keys), Subject::default(), false).unwrap();
        let (size, side) = (board.size().map(|side| ((side + 2.0) * scale) as u32), (3.2 * scale) as u32);
        let whole = board.paint(Window { corner: [0.0; 2], scale, size }, None).unwrap().pixels;
        let corners = [[0.8, 1.0], [5.1, 4.4], [8.5, 6.4], [17.2, 17.4]];
        for corner in corners.into_iter().take(if keys.contains("60") { 4 } else { 3 }) {
            let [left, top] = corner.map(|along| (along * scale) as u32);
            let window = Window { corner: [left, top].map(|along| f64::from(along) / scale), scale, size: [side; 2] };
            let part = board.paint(window, None).unwrap().pixels;
            // How far a pixel's tone lies outside those of the whole, within `slip` pixels of its place.
            let gap = |(at, pixel): (u32, &[u8]), slip: u32| {
                let [x, y] = [left + at % side, top + at / side];
                let near = (y - slip..=y + slip).flat_map(|y| (x - slip..=x + slip).map(move |x| y * size[0] + x));
                let beyond = |(channel, &tone): (usize, &u8)| {
                    let tones = near.clone().map(|at| whole[4 * at as usize + channel]);
                    tone.saturating_sub(tones.clone().max().unwrap()).max(tones.min().unwrap().saturating_sub(tone))
                };
                pixel.iter().enumerate().map(beyond).max().unwrap()
            };
            // A shore may lie up to a pixel off, but no mark may come, go or move.
            let [faint, plain] = [(16, 0), (80, 1)]
                .map(|(unseen, slip)| (0..).zip(part.chunks(4)).filter(|&it| gap(it, slip) > unseen).count());
            let is_alike = plain == 0 && faint < (side * side) as usize / 200;
            assert!(is_alike, "{keys} at {corner:?}: {faint} pixels differ, {plain} of them plainly");
        }
    }
}

#[test]
fn no_edit_changes_the_size_of_the_hexes() {
    let size = |edits: &str| {
        let project = compiled(&format!("kind: hexmap, method: blank, edits: {{{edits}}}"));
        hex_on(&project.jobs()[0].page(0).unwrap(), [16, 18])
    };
    let words = "water marsh plains farmland scrub forest jungle hills mountains desert tundra ice village town city \
        castle tower temple ruin cave mine stones volcano lair inn camp ford bridge dungeon lighthouse battlefield portal marker";
    let all =
        words.split_whitespace().zip(0..).map(|(word, n)| format!("{}{}: {word}", ["A", "C", "E"][n / 13], n % 13 + 1));
    assert_eq!([size("A1: forest"), size(&Vec::from_iter(all).join(", "))], [size(""); 2]);
}

#[test]
fn hills_beside_ice_are_colder_than_those_beside_plains() {
    let blue = |around: &str| {
        let keys = format!(
            "kind: hexmap, method: blank, columns: 3, rows: 3, hex: 0.4in, hexes: {{A1..C3: {around}, B2: hills}}"
        );
        let page = compiled(&keys).jobs()[0].page(0).unwrap();
        let [x, y] = hex_on(&page, [2, 2]).0;
        let pixels = page.pixels([x - 5.0, y - 5.0], 1.0, 10, 10).unwrap();
        pixels.chunks(4).map(|pixel| f64::from(pixel[2]) - f64::from(pixel[0])).sum::<f64>() / 100.0
    };
    assert!(blue("ice") > blue("plains") + 25.0, "{} and {}", blue("ice"), blue("plains"));
}

#[test]
fn a_coast_to_colour_in_leaves_each_hex_one_area() {
    let keys = "kind: hexmap, method: blank, columns: 6, rows: 5, hex: 20mm, style: outline, dpi: 127, formats: [png], \
        hexes: {A1..F5: plains, A1..B3: water, C3: water, E4: water, A2: plains}";
    let (areas, hex) = (areas(build(&job(keys)).png("hexmap/map.png")), 8660);
    let count = |least, most| areas.iter().filter(|&area| (least..most).contains(area)).count();
    // No beast is so large that it would pass for a hex's picture.
    assert_eq!([count(hex / 3, usize::MAX), count(hex / 12, hex / 3)], [30, 0], "{areas:?}");
    assert!(areas.iter().all(|&area| area < hex * 3 / 2), "{areas:?}");
}

#[test]
fn the_edge_of_a_wood_to_colour_in_leaves_each_hex_one_area() {
    let keys = "kind: hexmap, method: blank, columns: 5, rows: 4, hex: 20mm, style: outline, dpi: 127, formats: [png], \
        hexes: {A1..E4: plains, B2..C3: forest, E1: forest, D3: water}";
    let (areas, hex) = (areas(build(&job(keys)).png("hexmap/map.png")), 8660);
    assert_eq!(areas.iter().filter(|&&area| area > hex / 3).count(), 20, "{areas:?}");
    assert!(areas.iter().all(|&area| area < hex * 11 / 10), "{areas:?}");
}

#[test]
fn a_sandbox_map_explains_its_tags() {
    let text = build(&job("kind: sandbox, print: [map], formats: [pdf]")).pdf_text("sandbox.pdf", 1);
    assert!(["Keyed place", "Keyed lair", "Keyed dungeon"].iter().all(|words| text.contains(words)), "{text}");
}

#[test]
fn a_sandbox_map_names_its_dungeons() {
    let built = build(&job("kind: sandbox, print: [map], formats: [pdf, json]"));
    let (content, text) = (built.json("sandbox.json")["content"].take(), built.pdf_text("sandbox.pdf", 1));
    let [dungeons, entries] = ["dungeons", "entries"].map(|key| content[key].as_array().unwrap());
    let dug = Vec::from_iter(entries.iter().filter(|entry| dungeons.iter().any(|it| it["hex"] == entry["hex"])));
    assert_eq!(dug.len(), 3);
    for name in dug.into_iter().map(|entry| entry["name"].as_str().unwrap()) {
        assert!(name.split(' ').all(|word| text.contains(word)), "{name} is not in {text}");
    }
}

#[test]
fn names_let_no_paint_out_of_a_hex() {
    let keys = "kind: hexmap, method: blank, columns: 5, rows: 4, hex: 12mm, style: outline, dpi: 254, formats: [png], \
        hexes: {A1..E4: plains, C2: {terrain: plains, name: The Long Acre of Nowhere}}";
    let (areas, hex) = (areas(build(&job(keys)).png("hexmap/map.png")), 12_470);
    assert!(areas.iter().filter(|&&area| area > hex / 4).count() >= 20, "{areas:?}");
    assert!(areas.iter().all(|&area| area < hex), "{areas:?}");
}

#[test]
fn a_plain_picture_takes_under_half_the_ink() {
    for (keys, piece) in
        [("kind: hexmap, columns: 9, rows: 9", "hexmap/map.png"), ("kind: tiles, count: 1", "tiles/tile-01.png")]
    {
        let [rich, plain] = ["rich", "plain"].map(|detail| {
            let built = build(&job(&format!("{keys}, detail: {detail}, dpi: 50, formats: [png, json]")));
            let picture = built.png(piece);
            let ink = picture.pixels().flat_map(crate::support::on_white).map(|channel| 255.0 - channel);
            (ink.sum::<f64>(), built.json(&format!("{}.json", piece.split('/').next().unwrap()))["content"].clone())
        });
        assert!(plain.0 < 0.5 * rich.0 && plain.1 == rich.1, "{keys}: {} of {}", plain.0, rich.0);
    }
}

/// The size in pixels of each area that one click of a paint bucket fills.
fn areas(mut picture: RgbaImage) -> Vec<usize> {
    let mut sizes = Vec::new();
    for start in Vec::from_iter(picture.enumerate_pixels().map(|(x, y, _)| (x, y))) {
        let (mut waiting, mut size) = (vec![start], 0);
        while let Some((x, y)) = waiting.pop() {
            if let Some(pixel) = picture.get_pixel_mut_checked(x, y).filter(|pixel| pixel.0 == [255; 4]) {
                (pixel.0, size) = ([0; 4], size + 1);
                waiting.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    sizes
}

#[test]
fn a_tile_to_colour_in_has_a_few_large_areas() {
    // A square millimetre is 25 pixels.
    let built = build(&job("kind: tiles, count: 6, features: 1, style: outline, dpi: 127, formats: [png]"));
    for number in 1..=6 {
        let areas = areas(built.png(&format!("tiles/tile-{number:02}.png")));
        let [all, small] =
            [usize::MAX, 9 * 25].map(|most| areas.iter().filter(|&area| (25..most).contains(area)).count());
        assert!((15..=120).contains(&all) && small <= 30, "tile {number} has {all} areas, and {small} are small");
    }
}
