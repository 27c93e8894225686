//! The overview of a dungeon of rooms, in cells.

pub mod doors;
mod flooring;
mod furniture;

use super::dungeon::{Ink, Weight};
use super::sketch::layered;
use crate::base::Colour;
use crate::base::geometry::{Corner, Point, Polygons, Rect, Size, pose};
use crate::model::plan::{INSET, Plan, Sign};
use crate::model::rooms::{PlottedRoom, RoomDungeon};
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Align, Fonts, Path, Scene, Shape, Stroke, Type};

/// The rooms and passages, out to the middle of their walls. A passage that is walled up is rock.
pub fn floor(plan: &Plan) -> Polygons {
    let spaces = plan.spaces.iter().filter(|space| space.is_room() || !space.near.is_empty());
    let ways_out = plan.exits.iter().map(|exit| Rect::from_points(exit.middle(), exit.middle() + exit.out.vector()));
    let parts = spaces.map(|space| space.bounds()).chain(ways_out.map(|way| way.inset(0.5)));
    Polygons::union_all(&parts.map(Polygons::rect).collect::<Vec<_>>())
}

/// `plan` is the dungeon's, with or without its secrets. It comes with a clear place for each room's label.
pub fn draw(dungeon: &RoomDungeon, plan: &Plan, ink: &Ink) -> (Scene, Vec<Point>) {
    let floor = floor(plan).grown(-INSET, Corner::Sharp);
    let (mut ground, mut signs, mut places, mut grid) = (Scene::new(), Scene::new(), Vec::new(), ink.grid(&floor));
    ground.fill(&floor, Colour::WHITE);
    let mut by_exits = vec![Vec::new(); dungeon.rooms.len()];
    for (index, exit) in dungeon.exits() {
        // Its number, and a step into the room.
        let (number, side) = (exit_place(&dungeon.rooms[index], exit), dungeon.rooms[index].threshold(exit).1);
        by_exits[index].push(Rect::from_points(number, number - side.outward() * 0.6).inset(0.5));
    }
    for ((room, space), mut taken) in dungeon.rooms.iter().zip(&plan.spaces).zip(by_exits) {
        ground.shape(Shape::new(room.bounds().inset(-INSET), Some(Colour::WHITE), None).with_id(&room.id));
        let props = furniture::draw(&space.props, room.clear_floor(), ink, &mut taken);
        let label = furniture::label_place(room.bounds(), &taken);
        let adornment = flooring::adornment(room, ink, label, &taken);
        taken.extend([adornment.bounds(), furniture::label_box(label)]);
        grid.append(if ink.is_tinted() { flooring::tinted(room, ink) } else { flooring::inked(room, ink, &taken) });
        signs.append(adornment);
        signs.append(props);
        places.push(label);
    }
    // A secret passage is shut at both ends, and has one sign.
    for link in plan.links.iter().filter(|link| plan.spaces[plan.owner(link.at.cell)].is_room()) {
        if let Some(sign) = link.door.sign() {
            signs.add(doors::draw(ink, sign), pose(link.middle(), link.at.out.turn(), 1.0));
        }
    }
    for exit in &plan.exits {
        signs.place(ink.sign(Sign::Arrow), pose(exit.middle() - exit.out.vector(), 0.0, 1.0));
    }
    if !ink.theme.of(FILLS_SOLIDS) {
        // Thin walls would be lost among the furniture.
        grid.stroke(&floor, Stroke { width: INSET, ..ink.pen(Weight::Bold) }.sharp());
    }
    let (rock, walls) = (ink.rock(&floor, plan.bounds()), ink.walls(&floor, &Polygons::default()));
    (layered([("rock", rock), ("walls", walls), ("floor", ground), ("grid", grid), ("symbols", signs)]), places)
}

/// Where an exit's number stands.
fn exit_place(room: &PlottedRoom, exit: usize) -> Point {
    let (at, side) = room.threshold(exit);
    at - side.outward() * 0.35
}

/// The rooms' numbers and purposes, at the `places` that were left for them.
pub fn labels(dungeon: &RoomDungeon, places: &[Point], numbers_exits: bool, ink: &Ink, fonts: &Fonts) -> Scene {
    let mut scene = Scene::new();
    let mut write = |text: &str, style: Type, at: Point, has_ring: bool| {
        let line = fonts.line(text, style).resized(style.size.max(6.5 / ink.cell));
        if has_ring {
            let ring = Path::circle(at, line.size.max(line.width) * 0.5 + line.size * 0.14);
            scene.fill_and_stroke(ring, Colour::WHITE, ink.pen(Weight::Bold));
        } else {
            let size = Size::new((line.width + 0.55).max(line.size * 1.15), line.size * 1.15);
            let plate = Rect::from_center_size(at, size).to_rounded_rect(size.height / 2.0);
            scene.fill_and_stroke(&kurbo::Shape::to_path(&plate, 0.005), Colour::WHITE, ink.pen(Weight::Fine));
        }
        scene.text_mid(line, at, Align::Centre, ink.colour);
    };
    for (index, (room, &at)) in dungeon.rooms.iter().zip(places).enumerate() {
        write(&(index + 1).to_string(), Type::new(1.3).bold(), at, true);
        write(room.purpose.name(), Type::new(0.8).italic(), at + (0.0, 1.4), false);
    }
    for (room, exit) in dungeon.exits().filter(|_| numbers_exits) {
        write(&exit.to_string(), Type::new(0.7).bold(), exit_place(&dungeon.rooms[room], exit), false);
    }
    scene
}
