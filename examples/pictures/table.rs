//! Counters laid on a table, as a player would lay them: each from its own SVG, at true size.

use image::RgbaImage;
use resvg::usvg::Tree;
use tiny_skia::{Pixmap, Transform};

use crate::{Files, Result};

/// Pixels to a one-inch hex.
const HEX: f32 = 120.0;
const COLUMN: f32 = 0.866_025_4 * HEX;
const RADIUS: f32 = COLUMN / 1.5;

/// Where a counter is pinned, from the top left of its SVG. Both parts of the dragon turn about the body's front hex.
const ONE_HEX: (f32, f32) = (RADIUS, HEX / 2.0);
const BODY: (f32, f32) = (RADIUS + COLUMN, 2.0 * HEX);
const HEAD: (f32, f32) = (RADIUS, 0.0);

pub fn split_dragon(files: &Files) -> Result<Vec<RgbaImage>> {
    // Each position is as wide as it needs: hexes to the left of the pin, and in all.
    let position = |(turn, left, width): (f32, f32, f32)| {
        let mut table = Pixmap::new((width * HEX) as u32, (4.1 * HEX) as u32).ok_or("an empty picture")?;
        dragon(&mut table, files, (left * HEX, 2.05 * HEX), 0.0, turn)?;
        picture(table)
    };
    [(60.0, 1.5, 2.2), (0.0, 1.5, 3.0), (-60.0, 1.5, 3.9)].into_iter().map(position).collect()
}

pub fn fight(files: &Files) -> Result<RgbaImage> {
    let map = open(files, "part-ground/map.svg")?;
    let [width, height] = [map.size().width(), map.size().height()].map(|side| (side * HEX / 96.0) as u32);
    let mut table = Pixmap::new(width, height).ok_or("an empty picture")?;
    lay(&mut table, &map, (0.0, 0.0), (0.0, 0.0), 0.0);
    // The hexes are in the middle of the map, with even columns low.
    let (columns, rows) = (9.0, 9.0);
    let corner = ((width as f32 - (columns - 1.0) * COLUMN) / 2.0, (height as f32 - (rows - 0.5) * HEX) / 2.0);
    let centre = |column: u8, row: u8| {
        (
            corner.0 + f32::from(column - 1) * COLUMN,
            corner.1 + (f32::from(row - 1) + f32::from(1 - column % 2) / 2.0) * HEX,
        )
    };
    dragon(&mut table, files, centre(4, 3), 0.0, 0.0)?;
    let places = [(6, 5, 120.0), (5, 6, 180.0), (7, 8, 120.0), (3, 8, 240.0), (7, 5, 60.0), (2, 6, -60.0)];
    for (number, (column, row, turn)) in (1..).zip(places) {
        lay(
            &mut table,
            &open(files, &format!("part-party/counter-{number:02}.svg"))?,
            ONE_HEX,
            centre(column, row),
            turn,
        );
    }
    picture(table)
}

fn dragon(table: &mut Pixmap, files: &Files, at: (f32, f32), turn: f32, head_turn: f32) -> Result<()> {
    let json: serde_json::Value = serde_json::from_slice(&files["part-dragon.json"])?;
    for counter in json["content"]["counters"].as_array().ok_or("no counters")? {
        let art = open(files, &format!("part-dragon/{}.svg", counter["id"].as_str().ok_or("no id")?))?;
        let (pin, turn) = if counter["part"] == "head" { (HEAD, turn + head_turn) } else { (BODY, turn) };
        lay(table, &art, pin, at, turn);
    }
    Ok(())
}

fn open(files: &Files, path: &str) -> Result<Tree> {
    Ok(Tree::from_data(files.get(path).ok_or(format!("no {path}"))?, &Default::default(), &Default::default())?)
}

fn lay(table: &mut Pixmap, art: &Tree, pin: (f32, f32), at: (f32, f32), degrees: f32) {
    let place = Transform::from_translate(at.0, at.1).pre_rotate(degrees).pre_translate(-pin.0, -pin.1);
    resvg::render(art, place.pre_scale(HEX / 96.0, HEX / 96.0), &mut table.as_mut());
}

fn picture(table: Pixmap) -> Result<RgbaImage> {
    Ok(RgbaImage::from_raw(table.width(), table.height(), table.take_demultiplied()).ok_or("a torn picture")?)
}
