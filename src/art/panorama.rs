//! One landscape that runs through several terrains, with a place in each where something might lair.

use std::sync::Arc;

use super::pen::Pen;
use super::scenery::{Easel, underfoot};
use super::sketch::clipped;
use crate::base::geometry::{Affine, Point, Size};
use crate::base::{Seed, Sort};
use crate::model::{Feature, Terrain};
use crate::scene::theme::views;
use crate::scene::{Path, Scene, Stroke, Symbol, Theme};

/// Down the picture, as a share of its height.
const HORIZON: f64 = 0.6;

/// In points: under this height, clouds would only crowd the picture.
const LEAST_CLOUDED: f64 = 60.0;

/// What lairs there, and the radius of the scenery at each side of it, as a share of the height.
fn staging(terrain: Terrain) -> (Feature, f64) {
    match terrain.like() {
        Terrain::Plains => (Feature::Stones, 0.3),
        Terrain::Forest | Terrain::Jungle => (Feature::Tower, 0.38),
        Terrain::Desert => (Feature::Temple, 0.36),
        Terrain::Hills => (Feature::Mine, 0.55),
        Terrain::Mountains => (Feature::Cave, 0.5),
        Terrain::Marsh => (Feature::Castle, 0.34),
        _ => (Feature::Ruin, 0.27),
    }
}

/// Framed, with its top left at the origin.
pub fn panorama(terrains: &[Terrain], size: Size, theme: &Theme) -> Scene {
    let (frame, width, height) = (size.to_rect().inset(-0.6), size.width / terrains.len() as f64, size.height);
    let (easel, mut dice) = (Easel::in_points(theme), Seed::new("panorama").dice("land"));
    let mut land = sky(size, theme);
    let mut standing = Vec::<(Point, Arc<Symbol>)>::new();
    for (index, &terrain) in terrains.iter().enumerate() {
        // Each is a swell of ground that rises in front of the last.
        let (left, horizon) = (index as f64 * width, HORIZON * height);
        let (mut swell, slope) = (Path::new(), if index == 0 { 0.0 } else { 0.3 * height });
        let start = Point::new(left - if index == 0 { 2.0 } else { slope }, height + 2.0);
        swell.move_to(start);
        swell.curve_to(
            Point::new(start.x + slope, 0.85 * height),
            Point::new(left - slope - 2.0, horizon + 3.0),
            Point::new(left + slope / 2.0 - 2.0, horizon),
        );
        swell.quad_to(
            Point::new(left + 0.7 * width, horizon - 0.06 * height),
            Point::new(left + width + 0.3 * height, horizon + 2.0),
        );
        swell.line_to(Point::new(left + width + 0.3 * height, start.y));
        swell.close();
        land.fill_and_stroke(swell, underfoot(terrain, theme), Stroke::new(theme.ink(), 0.8));

        let ((haunt, radius), door) = (staging(terrain), Point::new(left + width / 2.0, 0.93 * height));
        let unit = height.min(0.62 * width);
        standing.push((door, easel.places(haunt, 0.38 * unit, 0.0).remove(0)));
        let pictures = easel.singles(terrain, radius * unit);
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let at = Point::new(door.x + side * 0.3 * width, height * dice.between(0.78, 0.86));
            standing.push((at, pictures[2 * index % pictures.len()].clone()));
        }
    }
    standing.order_by(|one, other| one.0.y.total_cmp(&other.0.y));
    standing.iter().for_each(|(at, picture)| land.place(picture, Affine::translate((at.x, at.y - picture.bounds.y1))));
    let mut scene = clipped(land, frame);
    scene.stroke(frame, Stroke::new(theme.ink(), 1.2).sharp());
    scene
}

/// With a bank of cloud, and a far ridge under it.
fn sky(size: Size, theme: &Theme) -> Scene {
    let (mut pen, mut dice) = (Pen::new(theme, views::PAINTS, 0.3), Seed::new("panorama").dice("sky"));
    pen.tint(size.to_rect(), "sky");
    if size.height < LEAST_CLOUDED {
        return pen.scene;
    }
    for (role, level, swing, pitch, bulge) in [("cloud", 0.32, 0.13, 0.2, 0.14), ("far", 0.5, 0.06, 0.5, 0.03)] {
        let (mut bank, mut at) = (Path::new(), Point::new(-4.0, level * size.height));
        bank.move_to(Point::new(at.x, size.height));
        bank.line_to(at);
        while at.x < size.width {
            let x = at.x + pitch * size.height * dice.between(0.7, 1.4);
            let next = Point::new(x, size.height * (level + swing * libm::sin(3.1 * x / size.height + 9.0 * level)));
            bank.quad_to(at.midpoint(next) - (next - at).turn_90().normalize() * bulge * size.height, next);
            at = next;
        }
        bank.line_to(Point::new(at.x, size.height));
        bank.close();
        pen.area(bank, role, 0.55);
    }
    pen.scene
}
