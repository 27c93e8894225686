//! A terrain and a lair in it, seen through an arch, for a lair table.

use std::sync::LazyLock;

use super::pen::Pen;
use super::scenery::ink;
use super::sheet::Sheet;
use super::sketch::clipped;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::base::{Colour, capitalised};
use crate::model::Terrain;
use crate::scene::theme::views;
use crate::scene::{Align, Paint, Path, Scene, Stroke, Theme, Type};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/vistas.svg")));

/// The least that must show of a picture, and of its skyline alone.
const WHOLE: Size = Size::new(66.0, 160.0);
const SKYLINE: Size = Size::new(66.0, 50.0);
const WIDEST: f64 = 96.0;
/// Under each arch, with its terrain's name.
const PLATE: f64 = 14.0;
/// How far above the picture's foot its skyline starts.
const SKYLINE_FOOT: f64 = 80.0;

/// The hue of a terrain that has lairs.
pub fn ground(terrain: Terrain, theme: &Theme) -> Colour {
    let colour = Paint::find(views::PAINTS, terrain.name()).colour(theme);
    // Words must show on it.
    if colour.luma() < 0.35 { colour.mix(Colour::WHITE, 0.5) } else { colour }
}

pub fn skyline_height(width: f64) -> f64 {
    SKYLINE.height * (width / SKYLINE.width).min(1.0)
}

/// It stands on the origin, and is no wider than `width`.
pub fn skyline(terrain: Terrain, width: f64, theme: &Theme) -> Scene {
    vista(terrain, Size::new(width.min(WIDEST), skyline_height(width)), theme)
}

/// An arch for each terrain, with its name under it. Its top left is the origin.
pub fn arcade(terrains: &[Terrain], size: Size, theme: &Theme) -> Scene {
    let (mut scene, count) = (Scene::new(), terrains.len() as f64);
    let scale = ((size.height - PLATE) / WHOLE.height).min(size.width / count / (WHOLE.width + 4.0));
    let pitch = (size.width / count).min(scale * (WIDEST + 4.0));
    let window = Size::new(pitch / scale - 4.0, WHOLE.height);
    for (place, &terrain) in terrains.iter().enumerate() {
        let foot = Point::new(size.width / 2.0 + pitch * (place as f64 + 0.5 - count / 2.0), size.height - PLATE);
        scene.add(vista(terrain, window, theme), Affine::translate(foot.to_vec2()) * Affine::scale(scale));
        let plate = Rect::from_center_size(foot + (0.0, PLATE / 2.0), (scale * window.width, PLATE));
        scene.fill_and_stroke(plate, ground(terrain, theme), Stroke::new(theme.ink(), 1.2 * scale));
        let name = theme.fonts.fitted(&capitalised(terrain.name()), Type::new(9.5).bold(), 6.0, plate.width() - 3.0);
        scene.text_mid(name, plate.center(), Align::Centre, theme.ink());
    }
    scene
}

/// It stands on the origin. A low one has only the skyline.
fn vista(terrain: Terrain, size: Size, theme: &Theme) -> Scene {
    let (scale, lines_alone) = ((size.width / WHOLE.width).min(1.0), Theme::lines_alone());
    let is_whole = size.height > size.width;
    let mut pen = Pen::new(if theme.is_plain() { &lines_alone } else { theme }, views::PAINTS, 0.3);
    ink(&mut pen, SHEET.drawing(terrain.name()), scale, scale.sqrt(), &[]);
    let corner = if is_whole { size.width / 2.0 } else { 9.0 * scale };
    let window = Rect::new(-size.width / 2.0, -size.height, size.width / 2.0, 0.0);
    let arch = Path::from(&kurbo::Shape::to_path(&window.to_rounded_rect((corner, corner, 0.0, 0.0)), 0.05));
    let lowered = Affine::translate((0.0, if is_whole { 0.0 } else { SKYLINE_FOOT * scale }));
    let mut scene = clipped(pen.scene.transformed(lowered), arch.clone());
    scene.stroke(arch, Stroke::new(theme.ink(), if is_whole { 1.2 } else { 0.8 }));
    scene
}
