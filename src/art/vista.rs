//! A terrain and a lair in it, seen through an arch: the head of a column of a lair table.

use std::sync::LazyLock;

use super::pen::Pen;
use super::scenery::ink;
use super::sheet::Sheet;
use super::sketch::clipped;
use crate::base::Colour;
use crate::base::geometry::{Affine, Rect, Size};
use crate::model::Terrain;
use crate::scene::theme::views;
use crate::scene::{Paint, Path, Scene, Stroke, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/vistas.svg")));

/// The least that must show of a picture, and of one that is only its skyline.
pub const WHOLE: Size = Size::new(66.0, 160.0);
pub const SKYLINE: Size = Size::new(66.0, 50.0);
pub const WIDEST: f64 = 76.0;
/// How far above the picture's foot its skyline starts.
const SKYLINE_FOOT: f64 = 80.0;

/// The hue of a terrain that has lairs.
pub fn ground(terrain: Terrain, theme: &Theme) -> Colour {
    Paint::find(views::PAINTS, terrain.name()).colour(theme)
}

/// It stands on the origin. A low one has only the skyline.
pub fn vista(terrain: Terrain, size: Size, theme: &Theme) -> Scene {
    let (scale, lines_alone) = ((size.width / WHOLE.width).min(1.0), Theme::lines_alone());
    let is_whole = size.height > size.width;
    let mut pen = Pen::new(if theme.is_plain() { &lines_alone } else { theme }, views::PAINTS, 0.3);
    ink(&mut pen, SHEET.drawing(terrain.name()), scale, scale.sqrt(), &[]);
    let corner = if is_whole { size.width / 2.0 } else { 9.0 * scale };
    let window = Rect::new(-size.width / 2.0, -size.height, size.width / 2.0, 0.0);
    let arch = Path::from(&kurbo::Shape::to_path(&window.to_rounded_rect((corner, corner, 0.0, 0.0)), 0.05));
    let lowered = Affine::translate((0.0, if is_whole { 0.0 } else { SKYLINE_FOOT * scale }));
    let mut scene = clipped(pen.scene.transformed(lowered), arch.clone());
    scene.stroke(arch, Stroke::new(theme.ink(), 1.2));
    scene
}
