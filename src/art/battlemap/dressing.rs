//! What makes a room look lived in, and is no part of the game: fittings between the cells, and things on the floor.

use std::f64::consts::TAU;

use super::Painter;
use super::inlays::{Look, inlays};
use crate::art::pen::Pen;
use crate::base::geometry::{Affine, Bearing, Point, corners_of, distance_outside, pairs, pose, unit_at};
use crate::base::{Cell, Side, Sort};
use crate::model::battlemap::{Battlemap, CELL, Lattice, Purpose};
use crate::model::plan::Sign;

/// What is built along its walls, the first of them only once, and what has been dropped in it.
fn belongings(purpose: Option<Purpose>) -> ([&'static str; 3], &'static [&'static str]) {
    match purpose {
        Some(Purpose::Barracks) => (["hearth", "trophy", "pier"], &["buckler", "blade", "dice", "bucket", "broom"]),
        Some(Purpose::Guardroom) => (["hearth", "trophy", "pier"], &["buckler", "blade", "dice", "rope", "bucket"]),
        Some(Purpose::Hall) => (["hearth", "trophy", "pier"], &["buckler", "blade", "scroll", "tankard", "rat"]),
        Some(Purpose::Kitchen) => (["hearth", "larder", "larder"], &["bucket", "broom", "apples", "rat", "rope"]),
        Some(Purpose::Library) => (["hearth", "bookcase", "votive"], &["tome", "scroll", "tapers", "papers", "rat"]),
        Some(Purpose::Shrine) => (["ossuary", "votive", "pier"], &["tapers", "tapers", "tome", "apples", "scroll"]),
        Some(Purpose::Crypt) => (["votive", "ossuary", "pier"], &["tapers", "remains", "tapers", "buckler", "rat"]),
        Some(Purpose::Smithy) => (["hearth", "trophy", "pier"], &["tools", "bucket", "blade", "buckler", "rope"]),
        Some(Purpose::Vault) => (["votive", "trophy", "pier"], &["coins", "buckler", "blade", "coins", "remains"]),
        Some(Purpose::Store) | None => (["larder", "pier", "larder"], &["rope", "apples", "rat", "broom", "bucket"]),
    }
}

/// The furniture that it lies by, the likeliest first, with the scale and the radius at which it is drawn.
fn habits(name: &str) -> (&'static [Sign], f64, f64) {
    use Sign::*;
    match name {
        "blade" => (&[Rack, Anvil, Chest, Bed], 0.95, 26.0),
        "buckler" => (&[Rack, Chest, Bed, Bones], 0.9, 24.0),
        "dice" | "tankard" => (&[Table, Bed, Barrels], 0.7, 22.0),
        "papers" => (&[Shelf, Desk], 1.25, 22.0),
        "tome" | "scroll" => (&[Desk, Shelf, Altar, Throne], 0.75, 22.0),
        "tapers" => (&[Altar, Effigy, Desk, Throne], 0.85, 22.0),
        "tools" => (&[Anvil], 0.8, 26.0),
        "bucket" => (&[Cauldron, Anvil, Barrels], 1.1, 19.0),
        "coins" | "remains" => (&[Chest, Urn], 0.85, 25.0),
        "apples" | "rat" => (&[Sacks, Urn, Crate, Chest], 0.9, 25.0),
        _ => (&[Barrels, Crate, Sacks], 0.9, 27.0),
    }
}

/// The free half hexes along the north and south walls, where nobody can stand. The best for a hearth comes first.
fn niches(map: &Battlemap) -> Vec<(Point, Side)> {
    let (grid, mut places) = (map.grid, Vec::new());
    let exits = map.shown_exits().map(|exit| (exit.threshold(grid), 1.0 * CELL));
    let lights = map.lights().into_iter().map(|(at, _)| (at, 0.55 * CELL));
    let props = map.props.iter().flat_map(|prop| {
        prop.cells.iter().filter_map(|&cell| Some((grid.on_wall(grid.centre(cell), prop.wall?), 0.8 * CELL)))
    });
    let taken: Vec<(Point, f64)> = exits.chain(lights).chain(props).collect();
    for column in (1..=grid.columns).filter(|_| grid.lattice == Lattice::Hex) {
        for (row, side) in [(0, Side::North), (grid.rows + 1, Side::South)] {
            let middle = grid.centre(Cell { column, row });
            let is_free = taken.iter().all(|&(at, reach)| at.distance(middle) > reach);
            if is_free && grid.on_wall(middle, side).distance(middle) < 1.0 {
                places.push((middle, side));
            }
        }
    }
    let work = map.props.iter().find(|prop| matches!(prop.thing, Sign::Cauldron | Sign::Anvil));
    let wanted = work.map_or(grid.bounds().center(), |prop| prop.middle(grid));
    places.order_by_key(|&(at, side)| {
        let is_marked = map.marks.iter().any(|mark| is_in_front(grid.centre(mark.cell), (at, side)));
        let is_cornered = !grid.bounds().inset(-CELL).contains(at - side.outward() * 1.5 * CELL);
        let faults = 3 * usize::from(is_blocked(map, (at, side))) + usize::from(is_marked) + usize::from(is_cornered);
        at.distance(wanted) as usize + 500 * faults
    });
    places
}

fn is_in_front(thing: Point, (niche, side): (Point, Side)) -> bool {
    thing.distance(niche - side.outward() * CELL) < 1.15 * CELL
}

fn is_blocked(map: &Battlemap, niche: (Point, Side)) -> bool {
    map.props.iter().flat_map(|prop| &prop.cells).any(|&cell| is_in_front(map.grid.centre(cell), niche))
}

/// None is lit behind furniture.
pub fn hearth(map: &Battlemap) -> Option<(Point, Side)> {
    niches(map).first().copied().filter(|&niche| belongings(map.purpose()).0[0] == "hearth" && !is_blocked(map, niche))
}

impl Painter<'_> {
    /// Returns their places.
    pub(super) fn fittings(&mut self, pen: &mut Pen) -> Vec<Point> {
        let ([first, others @ ..], places) = (belongings(self.map.purpose()).0, niches(self.map));
        let first = Some(first).filter(|&name| name != "hearth" || hearth(self.map).is_some());
        for (&(at, side), name) in places.iter().zip(first.into_iter().chain(others.into_iter().cycle())) {
            self.put(pen, name, pose(at, side.turn(), 1.0) * Affine::translate((0.0, 44.0)));
        }
        places.into_iter().map(|(at, _)| at).collect()
    }

    /// Each as near as it can be to the furniture that it belongs with. In an empty room they gather in the corners.
    pub(super) fn strays(&mut self, pen: &mut Pen) {
        let (map, grid, inlays) = (self.map, self.map.grid, inlays(self.map));
        if let Some(mat) = inlays.iter().find(|inlay| matches!(inlay.look, Look::Drawn("mat", _))) {
            self.put(pen, "cat", pose(mat.area.center(), 0.0, 1.0));
        }
        let cells = map.props.iter().flat_map(|prop| &prop.cells).chain(map.marks.iter().map(|mark| &mark.cell));
        let fixtures = map.lights().into_iter().chain(niches(map)).map(|(at, _)| (at, 66.0));
        let exits = map.shown_exits().map(|exit| (exit.threshold(grid), 85.0));
        let mut taken: Vec<_> = cells.map(|&cell| (grid.centre(cell), 47.0)).chain(fixtures).chain(exits).collect();
        for (index, &name) in belongings(map.purpose()).1.iter().cycle().take(grid.count() / 13).enumerate() {
            let (hosts, scale, radius) = habits(name);
            let of_kind = |sign: &Sign| Vec::from_iter(map.props.iter().filter(|prop| prop.thing == *sign));
            let hosts = hosts.iter().map(of_kind).find(|props| !props.is_empty());
            let corner = corners_of(grid.bounds().inset(-0.6 * CELL))[index / 3 % 4];
            let host = hosts.map_or(corner, |props| props[index / 2 % props.len()].middle(grid));
            let start = self.dice.angle();
            let places = pairs(0..10, 0..24).map(|(far, way)| {
                host + unit_at(start + f64::from(way) * TAU / 24.0) * (48.0 + radius + 9.0 * f64::from(far))
            });
            let is_clear = |&at: &Point| {
                grid.bounds().inset(-radius - 12.0).contains(at)
                    && !map.patches.iter().any(|patch| patch.cells.contains(&grid.cell_at(at)))
                    && taken.iter().all(|(other, reach)| other.distance(at) > reach + radius)
                    && inlays.iter().all(|inlay| distance_outside(inlay.area, at) > radius + 6.0)
            };
            if let Some(at) = places.into_iter().find(is_clear) {
                taken.push((at, radius + 3.0));
                let turn = if name == "rat" { (at - host).bearing() } else { (at - host).turn_90().bearing() };
                self.put(pen, name, pose(at, turn, scale));
            }
        }
    }
}
