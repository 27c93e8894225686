//! Doors and doorways as the plan and its key show them: in cells, across a passage that runs down the page.

use crate::art::dungeon::{Ink, Weight};
use crate::art::sketch::placed;
use crate::base::geometry::{Affine, Point, Rect};
use crate::model::plan::{Sign, Stuff};
use crate::scene::{Path, Scene};

/// From the outer side of one jamb to that of the other.
pub const SPAN: f64 = 1.7;
/// A door is enlarged to fill its passage: on the plan a cell is small, and doors are what the referee looks for.
const DOOR_SCALE: f64 = 1.9;

pub fn draw(ink: &Ink, sign: Sign) -> Scene {
    let mut scene = Scene::new();
    if sign == Sign::Arch {
        for y in [-0.17, 0.17] {
            let sill = Path::polyline(&[Point::new(-0.4, y), Point::new(0.4, y)]);
            scene.stroke(sill, ink.pen(Weight::Plain).dashed(&[0.06, 0.12]));
        }
    } else {
        let leaf = placed(ink.scaled_sign(sign, false, DOOR_SCALE), Affine::scale(DOOR_SCALE));
        scene.clipped(leaf, Rect::from_center_size(Point::ZERO, (SPAN, SPAN)));
    }
    let (jamb, stuff) = match sign {
        Sign::Secret => return scene,
        Sign::Arch => (Rect::new(0.3, -0.34, SPAN / 2.0, 0.34), Stuff::Stone),
        _ => (Rect::new(0.58, -0.36, SPAN / 2.0, 0.36), Stuff::Solid),
    };
    for side in [Affine::IDENTITY, Affine::FLIP_X] {
        ink.solid(&mut scene, side.transform_rect_bbox(jamb), stuff, Weight::Bold);
    }
    scene
}
