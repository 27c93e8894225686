//! A plan's floors, with their paving, pools and grid, and the ground round a building.

use std::collections::{BTreeMap, BTreeSet};

use super::ENLARGED;
use crate::art::battlemap::floors::{CAVE_LITTER, wall_shadow};
use crate::art::battlemap::outlines::{blocks_with, lobed, swollen};
use crate::art::battlemap::paving::Panels;
use crate::art::battlemap::{Painter, outdoors, paving};
use crate::art::dungeon::grid_lines;
use crate::art::pen::Pen;
use crate::art::sketch::{lump, rounded};
use crate::base::geometry::{Point, Polygons, Rect, corners_of};
use crate::model::Terrain;
use crate::model::battlemap::CELL;
use crate::model::plan::{Paving, Plan, STEPS, Space, Square};
use crate::scene::Scene;
use crate::scene::theme::battlemap::GRID_WIDTH;

/// All that `area` touches.
fn squares(area: Rect) -> impl Iterator<Item = Square> {
    let span = area.scale_from_origin(1.0 / CELL).expand();
    let corner = Square::holding(span.origin());
    Square::all_within(Square(span.width() as i32, span.height() as i32)).map(move |square| corner + square)
}

fn plot(square: Square) -> Rect {
    square.block(Square(1, 1)).scale_from_origin(CELL)
}

fn grid(pen: &mut Pen, area: Rect) {
    let span = area.scale_from_origin(1.0 / CELL).expand();
    pen.line(grid_lines(span, span).transformed(ENLARGED), "grid", pen.theme.of(GRID_WIDTH));
}

impl<'a> Painter<'a, Plan> {
    /// The space whose floor may show in a square: a curved wall or a cave's strays into the rock.
    fn space_in(&self, square: Square) -> Option<&'a Space> {
        let plan = self.map;
        let owner = |square: Square| plan.contains(square).then(|| plan[square].owner()).flatten();
        owner(square).or_else(|| square.around().into_iter().find_map(owner)).map(|owner| &plan.spaces[owner])
    }

    /// `None` for a cave's own.
    fn paving_of(&self, space: &Space) -> Option<Paving> {
        self.map.paving(space).or((!space.wild).then_some(Paving::Stone))
    }

    /// In blocks, each cut to the `floor`, so that a page holds only its own part of a level.
    pub(super) fn floors(&mut self, floor: &Polygons, mut features: Pen) -> Scene {
        let mut panels = BTreeMap::new();
        for paving in self.map.spaces.iter().filter_map(|space| self.paving_of(space)).collect::<BTreeSet<_>>() {
            self.begin(paving.name());
            panels.insert(paving, self.panels(paving));
        }
        wall_shadow(&mut features, floor);
        let mut scene = Scene::new();
        for (block, features) in blocks_with(floor.clone(), &features.scene) {
            let (bounds, mut pen) = (block.bounds(), self.toolbox.pen());
            pen.area(bounds, "floor", 0.0);
            self.lay_floors(&mut pen, bounds, &panels);
            pen.scene.append(features);
            grid(&mut pen, bounds);
            scene.clipped(pen.scene, &block);
        }
        scene
    }

    fn lay_floors(&mut self, pen: &mut Pen, bounds: Rect, panels: &BTreeMap<Paving, Panels>) {
        let mut kinds: BTreeMap<Option<Paving>, BTreeSet<Square>> = BTreeMap::new();
        for (square, space) in squares(bounds).filter_map(|square| Some((square, self.space_in(square)?))) {
            kinds.entry(self.paving_of(space)).or_default().insert(square);
        }
        for (paving, own) in &kinds {
            let mut floor = pen.fresh();
            let laid: BTreeSet<Square> = own.iter().flat_map(|&square| [square, square + Square(1, 0)]).collect();
            for &square in &laid {
                self.begin_at("paving", plot(square).center());
                match paving {
                    Some(paving) => panels[paving].lay(&mut floor, square, &mut self.dice),
                    None => self.blot(&mut floor, square),
                }
            }
            for &square in own.iter().filter(|&&square| self.map.is_floor(square) && self.map.hazard(square).is_none())
            {
                self.begin_at("litter", plot(square).center());
                self.drop_litter(&mut floor, plot(square).center(), paving.map_or(CAVE_LITTER, paving::litter), |_| {
                    false
                });
            }
            match kinds.len() {
                1 => pen.scene.append(floor.scene),
                _ => pen.scene.clipped(floor.scene, &Polygons::from_rings(own.iter().map(|&it| corners_of(plot(it))))),
            }
        }
    }

    fn blot(&mut self, pen: &mut Pen, square: Square) {
        if !pen.theme.is_plain() && self.dice.chance(0.35) {
            let (at, radius) = (self.near(plot(square).center(), 42.0), self.dice.between(25.0, 80.0));
            let blot = rounded(&lump(at, radius, 11, 0.3, &mut self.dice));
            pen.tint(blot, ["inlay", "worn", "worn"][self.dice.below(3)]);
        }
    }

    /// The water, lava and chasms that were put square by square. They run right up to the walls.
    pub(super) fn pools(&mut self, pen: &mut Pen) {
        let (plan, mut left) = (self.map, self.map.hazards.clone());
        while let Some((first, hazard)) = left.pop_first() {
            let (mut cells, mut next) = (vec![first], 0);
            while let Some(&cell) = cells.get(next) {
                let onward: Vec<Square> = plan.onward(cell).filter(|at| left.get(at) == Some(&hazard)).collect();
                onward.iter().for_each(|at| _ = left.remove(at));
                cells.extend(onward);
                next += 1;
            }
            self.begin_at("pool", first.centre());
            let covered = cells.iter().flat_map(|&cell| {
                let rock = STEPS.into_iter().filter(move |&step| !plan.is_floor(cell + step));
                [corners_of(rock.fold(plot(cell), |all, step| all.union(plot(cell) + step.vector() * 45.0)))]
            });
            let even = swollen(&swollen(&swollen(&Polygons::from_rings(covered), -34.0), 52.0), -22.0);
            let shape = lobed(&even, if plan.is_wild(first) { 30.0 } else { 9.0 }, &mut self.dice);
            let centres: Vec<Point> = cells.iter().map(|&cell| plot(cell).center()).collect();
            self.hazard(pen, hazard, &shape, &centres);
        }
    }

    /// Open country, with a grid on it.
    pub(super) fn grounds(&mut self, terrain: Terrain) -> Pen<'a> {
        let (plan, area, mut pen) = (self.map, self.showing.area, self.toolbox.pen());
        self.turf(&mut pen, terrain);
        for square in squares(area).filter(|&square| !plan.is_floor(square)) {
            self.begin_at("litter", plot(square).center());
            self.drop_litter(&mut pen, plot(square).center(), outdoors::litter(terrain), |_| false);
            let is_by_door = square.around().into_iter().any(|at| plan.is_floor(at) && plan[at].is_open(square - at));
            let (names, share) = outdoors::fringe(terrain);
            if !is_by_door && !pen.theme.is_plain() && self.dice.chance(share / 2.0) {
                let (name, at) = (*self.dice.pick(names), self.near(plot(square).center(), 16.0));
                self.strew(&mut pen, name, at);
            }
        }
        grid(&mut pen, area);
        pen
    }
}
