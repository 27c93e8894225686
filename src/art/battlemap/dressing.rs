//! What makes a room look lived in, and is no part of the game: fittings between the cells, and things on the floor.

use super::Painter;
use super::floors::inlays;
use crate::art::pen::Pen;
use crate::base::geometry::{Affine, Point, pose};
use crate::base::{Cell, Side, Sort};
use crate::model::battlemap::{CELL, Lattice, Purpose};

/// What is built along its walls, the first of them only once, and what has been dropped in it.
fn belongings(purpose: Option<Purpose>) -> ([&'static str; 3], &'static [&'static str]) {
    match purpose {
        Some(Purpose::Barracks) => (["hearth", "trophy", "pier"], &["dice", "buckler", "tankard", "blade", "straw"]),
        Some(Purpose::Guardroom) => (["hearth", "trophy", "pier"], &["blade", "dice", "tankard", "buckler", "rope"]),
        Some(Purpose::Hall) => (["hearth", "trophy", "pier"], &["tankard", "blade", "apples", "scroll", "buckler"]),
        Some(Purpose::Kitchen) => (["hearth", "larder", "pier"], &["apples", "tankard", "straw", "rope"]),
        Some(Purpose::Library) => (["hearth", "bookcase", "votive"], &["tome", "scroll", "papers", "tapers"]),
        Some(Purpose::Shrine) => (["ossuary", "votive", "pier"], &["tapers", "scroll", "tome", "apples"]),
        Some(Purpose::Crypt) => (["votive", "ossuary", "pier"], &["remains", "tapers", "blade", "buckler"]),
        Some(Purpose::Smithy) => (["hearth", "trophy", "pier"], &["tools", "blade", "buckler", "rope", "blade"]),
        Some(Purpose::Vault) => (["votive", "trophy", "pier"], &["scroll", "blade", "remains", "buckler", "tools"]),
        Some(Purpose::Store) | None => (["larder", "pier", "larder"], &["rope", "apples", "straw", "tools", "tankard"]),
    }
}

/// Small things are drawn large on their sheet.
fn true_scale(name: &str) -> f64 {
    match name {
        "tankard" | "dice" => 0.5,
        "apples" | "scroll" | "tome" | "tapers" | "tools" => 0.6,
        "rope" | "remains" => 0.8,
        _ => 1.0,
    }
}

impl Painter<'_> {
    /// In the half hexes along the north and south walls, where nobody can stand. Returns their places.
    pub(super) fn fittings(&mut self, pen: &mut Pen) -> Vec<Point> {
        let (map, grid) = (self.map, self.map.grid);
        let exits = map.shown_exits().map(|exit| (exit.threshold(grid), 1.0 * CELL));
        let lights = map.lights().into_iter().map(|(at, _)| (at, 0.55 * CELL));
        let props = map.props.iter().flat_map(|prop| {
            prop.cells.iter().filter_map(|&cell| Some((grid.on_wall(grid.centre(cell), prop.wall?), 0.8 * CELL)))
        });
        let taken: Vec<(Point, f64)> = exits.chain(lights).chain(props).collect();
        let [first, others @ ..] = belongings(map.purpose()).0;
        let (names, mut places) = ([first].into_iter().chain(others.into_iter().cycle()), Vec::new());
        for column in (1..=grid.columns).filter(|_| grid.lattice == Lattice::Hex) {
            for (row, side) in [(0, Side::North), (grid.rows + 1, Side::South)] {
                let middle = grid.centre(Cell { column, row });
                let is_free = taken.iter().all(|&(at, reach)| at.distance(middle) > reach);
                if is_free && grid.on_wall(middle, side).distance(middle) < 1.0 {
                    places.push((middle, side));
                }
            }
        }
        let off_centre = |at: Point| (at.x - grid.bounds().center().x).abs();
        places.order_by(|one, other| off_centre(one.0).total_cmp(&off_centre(other.0)));
        for (&(at, side), name) in places.iter().zip(names) {
            self.put(pen, name, pose(at, side.turn(), 1.0) * Affine::translate((0.0, 44.0)));
        }
        places.into_iter().map(|(at, _)| at).collect()
    }

    /// Each in the cell that is furthest from all else.
    pub(super) fn strays(&mut self, pen: &mut Pen, is_bare: impl Fn(Point) -> bool) {
        let (map, grid) = (self.map, self.map.grid);
        let cells = map.props.iter().flat_map(|prop| &prop.cells).chain(map.marks.iter().map(|mark| &mark.cell));
        let inlays = inlays(map).into_iter().map(|inlay| inlay.area.center());
        let taken: Vec<Point> = cells.map(|&cell| grid.centre(cell)).chain(inlays).collect();
        let gap = |at: Point| taken.iter().map(|other| other.distance(at)).fold(3.0 * CELL, f64::min);
        let places = grid.cells().map(|cell| grid.centre(cell)).filter(|&at| !is_bare(at));
        let lights = map.lights();
        let places = places.filter(|&at| lights.iter().all(|light| light.0.distance(at) > 0.8 * CELL));
        let mut places: Vec<(f64, Point)> = places.map(|at| (gap(at) + self.dice.unit() * 40.0, at)).collect();
        for &name in belongings(map.purpose()).1.iter().cycle().take(grid.count() / 13) {
            let best = places.iter().max_by(|one, other| one.0.total_cmp(&other.0));
            let Some(&(_, at)) = best.filter(|best| best.0 > 1.4 * CELL) else { return };
            places.iter_mut().for_each(|place| place.0 = place.0.min(place.1.distance(at)));
            let place = pose(at, self.dice.angle(), true_scale(name));
            self.put(pen, name, place);
        }
    }
}
