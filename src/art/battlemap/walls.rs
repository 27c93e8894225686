//! Rooms and caves: the shape of their floors, their walls and doors, and the rock beyond.

use kurbo::Shape as _;

use super::buildings::obstacles;
use super::outlines::{blocks, blocks_with, stretches};
use super::{BOLD, FINE, FIRM, Painter, patches};
use crate::art::dungeon::{Ink, Rock, courses, crags, edge_points};
use crate::art::pen::Pen;
use crate::art::sketch::{boulder, lump, oblong};
use crate::base::geometry::Bearing;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Affine, Corner, Point, Polygons, Rect, line, pose};
use crate::base::{Cell, Dice};
use crate::model::battlemap::{Battlemap, CELL, Exit, Surface, Venue};
use crate::model::plan::Door;
use crate::scene::theme::battlemap::{EARTH_REACH, HATCHES_ROCK, IS_DRESSED, WALL_FACE};
use crate::scene::{Path, Scene};

const DOOR_WIDTH: f64 = 80.0;
const WALL: f64 = 15.0;
const ROOM_WALL: f64 = 25.0;
/// The dungeon's hatching is drawn as if its cells were this large.
const HATCH_CELL: f64 = 44.0;
/// The same for the crags of a cave's wall.
const CRAG_CELL: f64 = 75.0;

/// All that can be walked on, with passages that run out past any rim.
pub fn floor<'a>(map: &Battlemap, exits: impl Iterator<Item = &'a Exit>) -> Polygons {
    let (grid, mut dice) = (map.grid, map.seed.dice("cave"));
    if map.venue.terrain().is_some() {
        let crags = Polygons::from_rings(map.cells_of(Surface::Crag).into_iter().map(|cell| grid.corners(cell)));
        return Polygons::rect(grid.bounds().inset(2.0 * CELL)).minus(&crags.union(&obstacles(map)));
    }
    let passage = |exit: &Exit| {
        let (start, out) = (grid.centre(exit.cell), exit.side.outward());
        oblong(start + out * 1.5 * CELL, out.bearing(), 3.0 * CELL, DOOR_WIDTH)
    };
    let passages = Polygons::from_rings(exits.map(passage));
    if map.venue != Venue::Cave {
        return Polygons::rect(grid.bounds()).union(&passages).minus(&obstacles(map));
    }
    let outcrops = map.patches.iter().filter(|patch| patch.surface == Surface::Rock);
    let mut rock: Vec<_> = outcrops.flat_map(|patch| patches::lumps(grid, &patch.cells, &mut dice)).collect();
    let outline = Polygons::rect(grid.bounds().inset(CELL / 2.0)).rings().next().unwrap_or_default();
    for at in line::resample(&line::closed(&outline), 1.1 * CELL) {
        rock.push(lump(at, dice.between(48.0, 72.0), 12, 0.04, &mut dice));
    }
    let hollow = Polygons::rect(grid.bounds().inset(4.0)).minus(&Polygons::from_rings(rock));
    let worn = hollow.grown(-30.0, Corner::Round).grown(30.0, Corner::Round);
    let smooth = Polygons::union_all([&worn, &standing_room(map, &mut dice), &passages]);
    let smooth = smooth.grown(22.0, Corner::Round).grown(-22.0, Corner::Round);
    let craggy = |ring: Vec<Point>| {
        let small: Vec<Point> = ring.iter().map(|&corner| Affine::scale(1.0 / CRAG_CELL) * corner).collect();
        crags(&small, |_| 0.6, &mut dice)
    };
    Polygons::from_rings(smooth.rings().map(craggy)).transformed(Affine::scale(CRAG_CELL))
}

/// Room for a counter on each floor cell of a cave that lies by its wall.
fn standing_room(map: &Battlemap, dice: &mut Dice) -> Polygons {
    let (grid, rock) = (map.grid, map.cells_of(Surface::Rock));
    let is_by_wall = |cell: &Cell| grid.depth(*cell) == 0 || grid.round(*cell).iter().any(|next| rock.contains(next));
    let mut lumps = Vec::new();
    for cell in grid.cells().filter(|cell| is_by_wall(cell) && !rock.contains(cell)) {
        lumps.push(lump(grid.centre(cell), 52.0, 12, 0.04, dice));
        let open = grid.beside(cell).filter(|next| grid.holds(*next) && !rock.contains(next));
        lumps.extend(open.map(|next| lump(grid.centre(cell).midpoint(grid.centre(next)), 38.0, 10, 0.04, dice)));
    }
    Polygons::from_rings(lumps)
}

impl<'a, M> Painter<'a, M> {
    /// Covers all but the floor, and hatches it from `built` beyond. A colouring page leaves it blank.
    pub(super) fn rock(&self, floor: &Polygons, built: f64) -> Pen<'a> {
        let (mut pen, shrink) = (self.toolbox.pen(), Affine::scale(1.0 / HATCH_CELL));
        let mut earth = pen.fresh();
        if let Some(reach) = pen.theme.of(EARTH_REACH) {
            stretches(floor).into_iter().for_each(|stretch| earth.line(stretch, "earth", 2.0 * reach));
        }
        let mut hatching = earth.scene;
        if pen.theme.of(HATCHES_ROCK) {
            let ink = Ink::new(pen.theme, Rock::Hatch, HATCH_CELL * self.showing.scale);
            let hollow = floor.grown(built, Corner::Sharp).transformed(shrink);
            hatching.add(ink.rock_face(&hollow, shrink.transform_rect_bbox(self.showing.area), None), shrink.inverse());
        }
        for (block, hatching) in blocks_with(Polygons::rect(self.showing.area).minus(floor), &hatching) {
            let mut rock = pen.fresh();
            rock.area(block.bounds(), "white", 0.0);
            rock.scene.append(hatching);
            pen.scene.clipped(rock.scene, &block);
        }
        pen
    }
}

impl<'a> Painter<'a> {
    /// What lies under the grid, and what lies over it.
    pub(super) fn underground(&mut self) -> (Scene, Scene) {
        let is_above_ground = matches!(self.map.venue, Venue::Site(_));
        let floor = if is_above_ground {
            Polygons::rect(self.map.grid.bounds())
        } else {
            floor(self.map, self.map.shown_exits())
        };
        let mut ground = self.toolbox.pen();
        ground.tint(self.showing.area, "floor");
        let mut walls = match self.map.venue {
            Venue::Site(_) => self.yard(&floor),
            Venue::Cave => self.rock(&floor, 0.0),
            _ => self.rock(&floor, ROOM_WALL - WALL / 2.0),
        };
        if self.map.venue == Venue::Cave {
            self.cave_floor(&mut ground, &floor);
            self.patches(&mut ground, None);
            self.cave_walls(&mut walls, &floor);
            self.arrows(&mut walls);
        } else {
            self.room_floor(&mut ground, &floor);
            self.patches(&mut ground, None);
            self.skirting(&mut walls);
            self.masonry(&mut walls, &floor);
            let face = walls.theme.of(WALL_FACE);
            walls.scene.stroke(&floor.grown(1.5, Corner::Sharp), walls.stroke("ink", face).sharp());
            self.doors(&mut walls);
        }
        (ground.scene, walls.scene)
    }

    /// The grass round a building.
    fn yard(&mut self, floor: &Polygons) -> Pen<'a> {
        let (mut pen, outside) = (self.toolbox.pen(), Polygons::rect(self.showing.area).minus(floor));
        blocks(outside).iter().for_each(|block| pen.area(block, "lawn", 0.0));
        for (at, inward) in edge_points(floor, 38.0).filter(|_| self.showing.theme.of(IS_DRESSED)) {
            self.begin_at("yard", at);
            let (name, reach) = (*self.dice.pick(&["tuft", "tuft", "sedge", "flowers"]), self.dice.between(36.0, 56.0));
            self.strew(&mut pen, name, at - inward * reach);
        }
        pen
    }

    fn cave_walls(&mut self, pen: &mut Pen, floor: &Polygons) {
        if !pen.shows_detail() {
            self.bedrock(pen, floor);
        }
        self.begin("shingle");
        for (at, inward) in edge_points(floor, 24.0) {
            if self.dice.chance(0.25) {
                self.strew(pen, "shingle", at + inward * 10.0);
            }
        }
        let weight = if pen.shows_detail() { 2.0 * BOLD } else { BOLD };
        stretches(floor).into_iter().for_each(|stretch| pen.line(stretch, "ink", weight));
    }

    /// Great stones behind a cave's wall, which a colouring page has in place of hatching.
    fn bedrock(&mut self, pen: &mut Pen, floor: &Polygons) {
        for (depth, radius) in [(58.0, 13.0), (36.0, 22.0), (15.0, 17.0)] {
            for at in courses(&floor.grown(depth, Corner::Round), 1.7 * radius).flatten() {
                self.begin_at("bedrock", at);
                if self.showing.area.inset(radius).contains(at) && (depth < 50.0 || self.dice.chance(0.5)) {
                    let size = (radius * self.dice.between(0.8, 1.3)).min(depth * 1.15);
                    boulder(pen, at, size, FINE, &mut self.dice);
                }
            }
        }
    }

    /// A course of stones in dark mortar. A room's are great blocks, which fill the rim of its page.
    fn masonry(&mut self, pen: &mut Pen, floor: &Polygons) {
        let is_massive = matches!(self.map.venue, Venue::Room(_)) && pen.theme.of(IS_DRESSED);
        let thickness = if is_massive { ROOM_WALL } else { WALL };
        let wall = floor.grown(thickness + 1.5, Corner::Sharp).minus(floor);
        if !pen.theme.of(IS_DRESSED) {
            return pen.area(&wall, "wall", FINE);
        }
        pen.area(&wall, "ink", FIRM);
        let course = floor.grown(thickness / 2.0 + 1.5, Corner::Sharp);
        for (from, to) in course.rings().flat_map(|ring| sides(&ring).collect::<Vec<_>>()) {
            let (way, length) = ((to - from).normalize(), from.distance(to));
            let count = (length / 2.0 / thickness).round().max(1.0) as usize;
            let mut joint = -thickness / 2.0;
            for index in 1..=count {
                let stray = if index < count { self.dice.between(-0.45, 0.45) } else { 0.0 };
                let next = length * index as f64 / count as f64 + (stray - 0.5) * thickness;
                let (middle, gap) = (from + way * joint.midpoint(next), if pen.shows_detail() { 2.4 } else { 0.0 });
                let role = if self.dice.chance(0.3) { "wall-top" } else { "wall" };
                if self.showing.area.inset(thickness).contains(middle) {
                    let stone = Rect::from_center_size(Point::ZERO, (next - joint - gap, thickness - 1.5 * gap));
                    let stone = Path::from(&stone.to_rounded_rect(thickness / 4.5).to_path(0.3));
                    let edge = if gap > 0.0 { 0.0 } else { FIRM + 0.5 };
                    pen.area(stone.transformed(pose(middle, way.bearing(), 1.0)), role, edge);
                }
                joint = next;
            }
        }
    }

    fn doors(&mut self, pen: &mut Pen) {
        self.begin("doors");
        for exit in self.map.shown_exits() {
            let place = pose(exit.threshold(self.map.grid) + exit.side.outward() * WALL / 2.0, exit.side.turn(), 1.0);
            if matches!(self.map.venue, Venue::Site(_)) {
                pen.area(Path::from(Rect::new(-46.0, -38.0, 46.0, 0.0)).transformed(place), "rock-top", FINE);
                pen.area(Path::from(Rect::new(-40.0, -11.0, 40.0, 11.0)).transformed(place), "floor", 0.0);
            }
            let names: &[&str] = match exit.door {
                Door::Open if matches!(self.map.venue, Venue::Site(_)) => &["sill", "jambs"],
                Door::Open => &["doorstep", "jambs"],
                _ => &["swing", "door", "jambs"],
            };
            names.iter().for_each(|name| self.put(pen, name, place));
        }
        for (at, side) in self.map.lights().into_iter().filter(|_| self.map.venue.has_windows()) {
            self.put(pen, "window", pose(at + side.outward() * WALL / 2.0, side.turn(), 1.0));
        }
    }
}
