//! A room's props on the plan, where they stand on its battlemap but larger than life. In cells.

use std::f64::consts::FRAC_PI_2;

use crate::art::dungeon::{Ink, Weight};
use crate::base::geometry::{Affine, Point, Rect, Vec2, pairs, pose};
use crate::model::plan::{Prop, Sign, Stuff};
use crate::scene::{Path, Scene, Symbol};

/// Draws them, and adds the box round each to what is `taken`.
pub fn draw(props: &[Prop], floor: Rect, ink: &Ink, taken: &mut Vec<Rect>) -> Scene {
    let mut scene = Scene::new();
    for prop in props {
        let symbol = Symbol::new(drawing(ink, prop.sign));
        let wanted = prop.place.transform_rect_bbox(symbol.bounds);
        if let Some(step) = step_clear(wanted, floor, taken) {
            scene.place(&symbol, Affine::translate(step) * prop.place);
            taken.push(wanted + step);
        }
    }
    scene
}

/// The least move, of about a cell at most, that puts a box on the floor and clear of the others.
fn step_clear(wanted: Rect, floor: Rect, taken: &[Rect]) -> Option<Vec2> {
    let inwards = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    let on_floor = |step: Vec2| {
        let Rect { x0, y0, x1, y1 } = wanted + step;
        step + Vec2::new(inwards(floor.x0 - x0, floor.x1 - x1), inwards(floor.y0 - y0, floor.y1 - y1))
    };
    let steps = pairs(-5..=5, -5..=5).map(|(across, down)| Vec2::new(across.into(), down.into()) * 0.22);
    let is_clear = |step: &Vec2| taken.iter().all(|other| other.intersect(wanted + *step).area() < 0.03);
    steps.map(on_floor).filter(is_clear).min_by(|a, b| a.length().total_cmp(&b.length()))
}

/// The room that a number at this place takes, with the name under it.
pub fn label_box(at: Point) -> Rect {
    Rect::from_center_size(at + (0.0, 0.45), (3.6, 3.0))
}

/// The middle of the room, or the nearest place to it where a label hides no furniture.
pub fn label_place(room: Rect, furniture: &[Rect]) -> Point {
    let steps = pairs(-3..=3, -4..=4).map(|(across, down)| Vec2::new(across.into(), down.into()) / 2.0);
    let cost = |step: &Vec2| {
        let label = label_box(room.center() + *step);
        step.length() + 8.0 * furniture.iter().map(|taken| taken.intersect(label).area()).sum::<f64>()
    };
    room.center() + steps.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default()
}

/// With its back to the north.
fn drawing(ink: &Ink, sign: Sign) -> Scene {
    // For each copy of the sign: where it is, how it is turned, and how large.
    let copies: &[((f64, f64), f64, f64)] = match sign {
        Sign::Table => return long_table(ink),
        Sign::Shelf => &[((0.0, -0.1), 0.0, 2.3), ((0.0, 0.35), 0.0, 2.3)],
        Sign::Crate => &[((-0.3, -0.2), 0.0, 1.5), ((0.52, 0.12), 0.25, 1.1)],
        Sign::Urn => &[((-0.18, -0.15), 0.3, 1.8), ((0.26, 0.3), 2.0, 1.3)],
        Sign::Bed => &[((0.0, 0.0), FRAC_PI_2, 1.7)],
        Sign::Altar => &[((0.0, 0.0), 0.0, 2.2)],
        Sign::Cauldron | Sign::Chest => &[((0.0, 0.0), 0.0, 2.0)],
        Sign::Anvil | Sign::Throne => &[((0.0, 0.0), 0.0, 1.9)],
        Sign::Barrels | Sign::Desk | Sign::Sacks => &[((0.0, 0.0), 0.0, 1.6)],
        Sign::Effigy => &[((0.0, 0.0), 0.0, 1.55)],
        Sign::Rack => &[((0.0, 0.0), 0.0, 1.5)],
        _ => &[((0.0, 0.0), 0.0, 1.7)],
    };
    let mut scene = Scene::new();
    for &(at, turn, scale) in copies {
        scene.place(ink.scaled_sign(sign, false, scale), pose(at.into(), turn, scale));
    }
    scene
}

fn long_table(ink: &Ink) -> Scene {
    let places = |x: f64, radius: f64| -> Path {
        [-x, x].into_iter().flat_map(|x| [-0.75, 0.0, 0.75].map(|y| Path::circle(Point::new(x, y), radius))).collect()
    };
    let stools = ink.solid_shape(places(0.64, 0.21), Stuff::Wood, Weight::Plain);
    let top = ink.solid_shape(Rect::new(-0.5, -1.2, 0.5, 1.2), Stuff::Wood, Weight::Bold);
    let plates = ink.solid_shape(places(0.25, 0.14), Stuff::Paper, Weight::Fine);
    Scene::from_iter([stools, top, plates])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chest_slides_along_its_wall_to_clear_a_bed() {
        let (floor, bed) = (Rect::new(0.0, 0.0, 7.0, 9.0), Rect::new(0.0, 0.0, 1.0, 2.0));
        let step = step_clear(Rect::new(-0.25, 1.56, 0.75, 2.56), floor, &[bed]).unwrap();
        assert!((step - Vec2::new(0.25, 0.44)).length() < 0.05, "{step:?}");
    }

    #[test]
    fn a_label_steps_aside_for_a_table() {
        let room = Rect::new(0.0, 0.0, 7.0, 9.0);
        assert_eq!(label_place(room, &[]), room.center());
        assert_eq!(label_place(room, &[Rect::new(3.0, 5.0, 4.0, 7.0)]), Point::new(3.5, 3.0));
    }
}
