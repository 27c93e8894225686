//! Where furniture stands on the squares that it was given, and which way it faces.

use std::collections::BTreeSet;

use super::{Builder, within};
use crate::base::geometry::{Affine, Point, Vec2, pose};
use crate::base::{Area, Named, Side};
use crate::model::battlemap::as_faced;
use crate::model::plan::sketch::{Item, RoomSketch, Sketch, Stamp};
use crate::model::plan::{EAST, GROUND, NORTH, Plan, Prop, SOUTH, Sign, Square, View, WEST};

impl Builder<'_> {
    pub(super) fn furnish(&mut self, sketch: &Sketch) {
        let plan = &self.level.plan;
        let floors =
            sketch.things.iter().map(|stamp| within(plan, stamp.area).filter(|&cell| plan[cell].floor).collect());
        let floors: Vec<Vec<Square>> = floors.collect();
        let is_flat = |stamp: &Stamp| matches!(stamp.item, Item::Sign(sign) if sign.lies_flat());
        let standing = sketch.things.iter().zip(&floors).filter(|(stamp, _)| !is_flat(stamp));
        let taken: BTreeSet<Square> = standing.flat_map(|(_, floor)| floor.iter().copied()).collect();
        let is_table =
            |stamp: &Stamp| matches!(stamp.item, Item::Sign(Sign::Table | Sign::LongTable | Sign::Desk | Sign::Bar));
        let tables = sketch.things.iter().zip(&floors).filter(|(stamp, _)| is_table(stamp));
        let tables: BTreeSet<Square> = tables.flat_map(|(_, floor)| floor.iter().copied()).collect();
        self.clear(&taken);
        for (stamp, floor) in sketch.things.iter().zip(floors) {
            let is_in_rock = match stamp.item {
                Item::Sign(_) => floor.len() < stamp.area.count(),
                _ => floor.is_empty() && !sketch.is_traced,
            };
            match stamp.item {
                _ if is_in_rock => {
                    let rock = Square::all_in(stamp.area).find(|&cell| !self.level.plan.is_floor(cell));
                    let message = format!("there is no floor at {}", rock.unwrap_or_default().name());
                    self.report(&stamp.place, message, "put the thing on the floor of a room or passage");
                }
                _ if stamp.facing.is_some() && self.level.plan.view == View::Side && !sketch.is_traced => {
                    self.report(
                        &stamp.place,
                        "a thing that is seen from the side cannot be turned".into(),
                        "remove `facing`",
                    );
                }
                Item::Hazard(hazard) => self.level.plan.hazards.extend(floor.into_iter().map(|cell| (cell, hazard))),
                Item::Sign(sign) => {
                    props(&self.level.plan, stamp, sign, &taken, &tables).into_iter().for_each(|prop| self.put(prop))
                }
                Item::Nothing => {}
            }
        }
        sketch.props.iter().for_each(|&prop| self.put(prop));
        for room in &sketch.rooms {
            room.furniture.iter().for_each(|&(sign, way)| self.find_place(room, sign, way));
        }
    }

    /// As far that way from the room's middle as there is clear floor. Told no way, it keeps to its habit.
    fn find_place(&mut self, room: &RoomSketch, sign: Sign, way: Square) {
        let plan = &self.level.plan;
        let Some(space) =
            room.blocks.iter().flat_map(|&area| Square::all_in(area)).find_map(|cell| plan.space_at(cell))
        else {
            return;
        };
        let taken: BTreeSet<Square> = space
            .props
            .iter()
            .map(|prop| Square::holding(prop.at()))
            .flat_map(|cell| cell.around().into_iter().chain([cell]))
            .collect();
        let is_by_door = |cell: Square| plan[cell].ways().any(|out| plan[cell + out].owner() != plan[cell].owner());
        let likes_walls =
            way == Square(0, 0) && (sign.backs_on_wall() || matches!(sign, Sign::Crate | Sign::Barrels | Sign::Rubble));
        let cost = |cell: &Square| {
            let off = cell.centre() - space.bounds().center();
            let is_astray = likes_walls && plan[*cell].ways().count() == 4;
            (is_astray, ((off.length() - 2.0 * off.dot(way.vector())) * 100.0) as i32)
        };
        let clear = space.cells.iter().copied().filter(|&cell| !taken.contains(&cell) && !is_by_door(cell));
        let Some(cell) = clear.min_by_key(cost) else { return };
        let stamp = Stamp {
            area: Area::of(cell.cell()),
            item: Item::Sign(sign),
            facing: None,
            secret: false,
            to: None,
            place: room.place.clone(),
        };
        props(plan, &stamp, sign, &taken, &BTreeSet::new()).into_iter().for_each(|prop| self.put(prop));
    }

    /// A new thing takes the place of what was there.
    fn clear(&mut self, cells: &BTreeSet<Square>) {
        let plan = &mut self.level.plan;
        for owner in BTreeSet::from_iter(cells.iter().map(|&cell| plan.owner(cell))) {
            let space = &plan.spaces[owner];
            let stays = space.props.iter().filter(|prop| !cells.contains(&plan.cell_of(space, prop)));
            plan.spaces[owner].props = stays.copied().collect();
        }
        plan.hazards.retain(|cell, _| !cells.contains(cell));
        plan.stairways.retain(|way| way.out.is_some() || !cells.contains(&way.at));
    }

    /// Into the space that it stands in, if there is one.
    pub(super) fn put(&mut self, prop: Prop) {
        let (plan, cell) = (&mut self.level.plan, Square::holding(prop.at()));
        if plan.is_floor(cell) {
            let owner = plan.owner(cell);
            plan.spaces[owner].props.push(prop);
        }
    }
}

fn props(plan: &Plan, stamp: &Stamp, sign: Sign, taken: &BTreeSet<Square>, tables: &BTreeSet<Square>) -> Vec<Prop> {
    if plan.view == View::Side {
        let standing = |cell: Square| Prop::new(sign, pose(cell.centre() + (0.0, GROUND), 0.0, 1.0));
        return Square::all_in(stamp.area).map(|cell| Prop { secret: stamp.secret, ..standing(cell) }).collect();
    }
    let (mut corner, mut size) = (Square::of(stamp.area.first), Square::size_of(stamp.area));
    let sign = if sign == Sign::Table && size.0.min(size.1) == 1 && size.0.max(size.1) % 2 == 0 {
        Sign::LongTable
    } else {
        sign
    };
    let prop = |place: Affine| Prop { secret: stamp.secret, ..Prop::new(sign, place) };
    let front = stamp.facing.map_or_else(|| front(plan, stamp, sign, tables), Square::towards);
    let (span, typed) = (as_faced(sign.span(), Side::ALL[front.side()]), corner.centre());
    // On one square, a long thing takes the next too, if that is free.
    if size == Square(1, 1) && span.0 * span.1 == 2 && sign != Sign::Stair {
        let along = if span.0 == 2 { EAST } else { SOUTH };
        let is_free = |step: &Square| {
            let next = corner + *step;
            plan.onward(corner).any(|cell| cell == next)
                && plan.owner(next) == plan.owner(corner)
                && !taken.contains(&next)
        };
        if let Some(step) = [along, -along].into_iter().find(is_free) {
            (corner, size) = (corner.min(corner + step), span);
        }
    }
    let counts =
        if sign.is_one_of_a_kind() { Square(1, 1) } else { Square((size.0 / span.0).max(1), (size.1 / span.1).max(1)) };
    let each = Vec2::new(f64::from(size.0) / f64::from(counts.0), f64::from(size.1) / f64::from(counts.1));
    let (across, down) = (each.x / f64::from(span.0), each.y / f64::from(span.1));
    let (across, down) = if front.0 == 0 { (across, down) } else { (down, across) };
    let scale = match sign {
        Sign::Stair | Sign::Rug => Affine::scale_non_uniform(across, down),
        _ if sign.is_one_of_a_kind() => Affine::scale(across.min(down)),
        _ => Affine::scale(across.min(down).min(1.0)),
    };
    let place = |tile: Square| {
        let middle =
            Point::new(each.x * (f64::from(tile.0) + 0.5), each.y * (f64::from(tile.1) + 0.5)) + corner.vector();
        // On the line between two squares, it belongs to the one that was named first.
        let lean = |from: f64, to: f64| if from.fract() == 0.0 { 0.02_f64.copysign(to - from) } else { 0.0 };
        // Stairs taper the way that they go down.
        let back = if sign == Sign::Stair { front } else { -front };
        pose(middle + (lean(middle.x, typed.x), lean(middle.y, typed.y)), back.turn(), 1.0) * scale
    };
    Square::all_within(counts).map(place).map(prop).collect()
}

/// Away from a wall, along a passage, or else so that it lies along its block.
fn front(plan: &Plan, stamp: &Stamp, sign: Sign, tables: &BTreeSet<Square>) -> Square {
    let (size, span) = (Square::size_of(stamp.area), sign.span());
    let is_walled = |out: Square| {
        let rim = stamp.area.rim(Side::ALL[out.side()]);
        within(plan, rim).all(|cell| !plan[cell].is_open(out))
    };
    let faces_table = |front: Square| tables.contains(&(Square::of(stamp.area.first) + front));
    let worth = |front: &Square| {
        let (wide, deep) = if front.0 == 0 { (size.0, size.1) } else { (size.1, size.0) };
        let fits = if sign.runs() { wide >= deep } else { wide % span.0 == 0 && deep % span.1 == 0 };
        let lies_along = (wide - deep).signum() * if span.1 > span.0 { -1 } else { 1 };
        match sign {
            Sign::Stair => (true, 2 * lies_along + i32::from(!is_walled(-*front)), i32::from(is_walled(*front))),
            // It is served from the side of the nearer wall.
            Sign::Bar | Sign::Counter => (fits, room_before(plan, Square::of(stamp.area.first), *front), 0),
            Sign::Chair | Sign::Bench if faces_table(*front) => (true, 2, 0),
            _ => (
                fits,
                i32::from(sign.backs_on_wall() && is_walled(-*front)),
                lies_along + i32::from(!is_walled(*front)),
            ),
        }
    };
    [WEST, EAST, NORTH, SOUTH].into_iter().max_by_key(worth).unwrap_or(SOUTH)
}

/// The squares from a cell to the wall that way, or as many as tell that it is far.
fn room_before(plan: &Plan, cell: Square, way: Square) -> i32 {
    (0..12)
        .take_while(|&steps| plan[cell + way * steps].is_open(way) && plan.is_floor(cell + way * (steps + 1)))
        .count() as i32
}
