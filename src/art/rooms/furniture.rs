//! A room's props on the plan, where they stand on its battlemap but larger than life. In cells.

use crate::art::dungeon::{Ink, Weight};
use crate::base::geometry::{Affine, Point, Rect, Vec2, pose};
use crate::base::grid::Side;
use crate::model::battlemap::Battlemap;
use crate::model::battlemap::scenery::Thing;
use crate::model::plan::INSET;
use crate::model::plan::things::{Sign, Stuff};
use crate::model::rooms::Room;
use crate::scene::{Path, Scene, Symbol};

/// Draws them, and adds the box round each to what is `taken`.
pub fn furnish(scene: &mut Scene, ink: &Ink, room: &Room, map: &Battlemap, taken: &mut Vec<Rect>) {
    let (grid, floor) = (map.grid, room.bounds().inset(-INSET - 0.08));
    for prop in &map.props {
        let (middle, whole) = (prop.middle(grid), grid.bounds().size());
        let at = floor.origin() + (middle.x / whole.width * floor.width(), middle.y / whole.height * floor.height());
        let (symbol, stance) =
            (Symbol::new(drawing(ink, prop.thing)), pose(at, prop.wall.map_or(0.0, Side::turn), 1.0));
        let wanted = stance.transform_rect_bbox(symbol.bounds);
        if let Some(step) = step_clear(wanted, floor, taken) {
            scene.place(&symbol, Affine::translate(step) * stance);
            taken.push(wanted + step);
        }
    }
}

/// The least move, of about a cell at most, that puts a box on the floor and clear of the others.
fn step_clear(wanted: Rect, floor: Rect, taken: &[Rect]) -> Option<Vec2> {
    let inwards = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    let on_floor = |step: Vec2| {
        let moved = wanted + step;
        step + Vec2::new(
            inwards(floor.x0 - moved.x0, floor.x1 - moved.x1),
            inwards(floor.y0 - moved.y0, floor.y1 - moved.y1),
        )
    };
    let steps = (-5..=5).flat_map(|across| (-5..=5).map(move |down| Vec2::new(across.into(), down.into()) * 0.22));
    let is_clear = |step: &Vec2| taken.iter().all(|other| other.intersect(wanted + *step).area() < 0.03);
    steps.map(on_floor).filter(is_clear).min_by(|a, b| a.length().total_cmp(&b.length()))
}

/// The room that a number at this place takes, with the name under it.
pub fn label_box(at: Point) -> Rect {
    Rect::from_center_size(at + (0.0, 0.45), (3.6, 3.0))
}

/// The middle of the room, or the nearest place to it where a label hides no furniture.
pub fn label_place(room: Rect, furniture: &[Rect]) -> Point {
    let steps = (-3..=3).flat_map(|across| (-4..=4).map(move |down| Vec2::new(across.into(), down.into()) / 2.0));
    let cost = |step: &Vec2| {
        let label = label_box(room.center() + *step);
        step.length() + 8.0 * furniture.iter().map(|taken| taken.intersect(label).area()).sum::<f64>()
    };
    room.center() + steps.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default()
}

/// With its back to the north.
fn drawing(ink: &Ink, thing: Thing) -> Scene {
    let mut scene = Scene::new();
    let mut put = |sign: Sign, at: (f64, f64), turn: f64, scale: f64| {
        scene.place(ink.scaled_sign(sign, false, scale), pose(at.into(), turn, scale));
    };
    let mut alone = |sign: Sign, scale: f64| put(sign, (0.0, 0.0), 0.0, scale);
    match thing {
        Thing::Altar => alone(Sign::Altar, 2.2),
        Thing::Anvil => alone(Sign::Anvil, 1.9),
        Thing::Barrels => alone(Sign::Barrels, 1.6),
        Thing::Cauldron => alone(Sign::Cauldron, 2.0),
        Thing::Chest => alone(Sign::Chest, 2.0),
        Thing::Desk => alone(Sign::Desk, 1.6),
        Thing::Rack => alone(Sign::Rack, 1.5),
        Thing::Sacks => alone(Sign::Sacks, 1.6),
        Thing::Sarcophagus => alone(Sign::Effigy, 1.55),
        Thing::Throne => alone(Sign::Throne, 1.9),
        Thing::Bed => put(Sign::Bed, (0.0, 0.0), Side::East.turn(), 1.7),
        Thing::Shelves => [-0.1, 0.35].into_iter().for_each(|y| put(Sign::Shelf, (0.0, y), 0.0, 2.3)),
        Thing::Crates => {
            put(Sign::Crate, (-0.3, -0.2), 0.0, 1.5);
            put(Sign::Crate, (0.52, 0.12), 0.25, 1.1);
        }
        Thing::Urns => {
            put(Sign::Urn, (-0.18, -0.15), 0.3, 1.8);
            put(Sign::Urn, (0.26, 0.3), 2.0, 1.3);
        }
        Thing::Table => return long_table(ink),
        _ => alone(Sign::Bones, 1.7),
    }
    scene
}

fn long_table(ink: &Ink) -> Scene {
    let mut scene = Scene::new();
    let (mut stools, mut plates) = (Path::new(), Path::new());
    for (side, y) in [-1.0, 1.0].into_iter().flat_map(|side| [-0.75, 0.0, 0.75].map(|y| (side, y))) {
        stools.add_circle(Point::new(side * 0.64, y), 0.21);
        plates.add_circle(Point::new(side * 0.25, y), 0.14);
    }
    ink.solid(&mut scene, stools, Stuff::Wood, Weight::Plain);
    ink.solid(&mut scene, Rect::new(-0.5, -1.2, 0.5, 1.2), Stuff::Wood, Weight::Bold);
    ink.solid(&mut scene, plates, Stuff::Paper, Weight::Fine);
    scene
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
