//! Draws a plan, in cells.
//!
//! Whatever is left to chance is rolled by its place, so that it is the same on the maps with and without secrets.

mod cave;
mod chamber;
pub mod compass;
mod decor;
pub mod floor;
mod grounds;
pub mod hazards;
mod inlay;
mod level;
pub mod margins;
mod numbers;
mod paving;
pub mod props;
mod side;

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use self::chamber::Chamber;
use self::floor::{Floor, HALF};
pub use self::level::LevelPainter;
use super::dungeon::{Ink, Weight};
use crate::base::geometry::{Affine, Point, Polygons, Rect, convex, line, magnification, pose};
use crate::base::{Colour, Seed, Sort};
use crate::model::plan::{Climbs, Door, GROUND, Link, Outline, Plan, Prop, Sign, Socket, Space, Square, Stuff, View};
use crate::scene::theme::dungeon::{GROWTH, ROCK_FACE, RockFace};
use crate::scene::{Group, Path, Scene, Shape, Stroke, Symbol};

/// A map's picture, from the bottom up.
#[derive(Default)]
pub struct Layers {
    pub rock: Scene,
    pub walls: Scene,
    pub floors: Scene,
    pub grid: Scene,
    pub symbols: Scene,
    pub labels: Scene,
    /// All that is drawn as floor.
    pub floor: Polygons,
    /// The boxes round its props and doors.
    pub signs: Vec<Rect>,
}

impl Layers {
    /// Cut to `area`, at `cell` points to a cell.
    pub fn into_scene(self, area: Rect, cell: f64) -> Scene {
        self.into_scene_from(Point::ZERO, area, cell)
    }

    /// The same, with `corner` at the origin.
    pub fn into_scene_from(self, corner: Point, area: Rect, cell: f64) -> Scene {
        let transform = Affine::scale(cell) * Affine::translate(-corner.to_vec2());
        let (mut ground, mut scene) = (Scene::from(Shape::filled(area, Colour::WHITE)), Scene::new());
        ground.append(self.rock);
        let names = ["rock", "walls", "floors", "grid", "symbols", "labels"];
        let layers = [ground, self.walls, self.floors, self.grid, self.symbols, self.labels];
        for (name, layer) in names.into_iter().zip(layers) {
            let clip = Some(Path::from(area).into());
            scene.group(Group { scene: layer, transform, clip, layer: Some(name) });
        }
        scene
    }

    fn sign(&mut self, sign: &Arc<Symbol>, place: Affine) {
        self.symbols.place(sign, place);
        self.signs.push(place.transform_rect_bbox(sign.bounds));
    }

    /// Hides the wall where the floor runs on: under a doorstep, or under a tongue of floor.
    fn open_ends(&mut self, plan: &Plan, ink: &Ink) {
        let secret: BTreeSet<Socket> = plan.secret_doors().map(|link| link.at).collect();
        let ends: BTreeSet<Socket> = plan.loose_ends.iter().copied().filter(|end| !secret.contains(end)).collect();
        for &end in &ends {
            let has_next =
                |side: Square| ends.contains(&Socket { cell: end.cell + side, ..end }) && plan[end.cell].is_open(side);
            let [left, right] = [-end.out.right(), end.out.right()].map(|side| if has_next(side) { 0.5 } else { HALF });
            let (place, start) = (pose(end.middle(), end.out.turn(), 1.0), -floor::stub(plan));
            if plan.outside.is_some() {
                let step = |depth: f64| place.transform_rect_bbox(Rect::new(-left, start - depth, right, start + 0.01));
                [0.5, 0.28]
                    .into_iter()
                    .for_each(|depth| ink.solid(&mut self.floors, step(depth), Stuff::Stone, Weight::Fine));
            } else {
                self.floors.fill(
                    place.transform_rect_bbox(Rect::new(-left, start - 0.42, right, start + 0.01)),
                    Colour::WHITE,
                );
            }
        }
    }

    fn door(&mut self, link: &Link, view: View, ink: &Ink) {
        let Some(sign) = link.door.sign() else { return };
        let (at, is_upright) = (link.middle(), link.at.out.1 == 0);
        match (view, sign) {
            // A hatch hangs below the floor, clear of what stands on it.
            (View::Side, Sign::Secret) if !is_upright => self.sign(ink.sign(sign), pose(at + (0.0, 0.2), 0.0, 0.85)),
            (View::Side, _) if is_upright && sign != Sign::Secret => {
                let sign = link.door.as_seen().sign().unwrap_or(sign);
                self.sign(ink.side_sign(sign), pose(at + (0.0, GROUND), 0.0, 1.0));
            }
            _ => {
                // Halfway along a passage there is room for a larger door, which clears the hatching round it.
                let is_midway = link.setback >= 1.0 && sign != Sign::Secret;
                let scale = if is_midway { 2.0 } else { 1.0 };
                let place = pose(at, if is_upright { FRAC_PI_2 } else { 0.0 }, scale);
                let symbol = ink.varied_sign(sign, false, scale, usize::from(is_midway));
                if is_midway && ink.theme.of(ROCK_FACE) == RockFace::Hatched && !ink.has_dark_rock() {
                    let clearing = Path::from(symbol.bounds).transformed(place);
                    self.rock.stroke(clearing, Stroke::new(Colour::WHITE, 0.4));
                }
                self.sign(symbol, place);
            }
        }
    }
}

/// A tile, whose hatching meets any other's.
pub fn tile(plan: &Plan, ink: &Ink, seed: Seed) -> Layers {
    let mut layers = inside(plan, plan.bounds(), false, ink, seed);
    let openings: Vec<Point> = plan.exits.iter().map(|exit| exit.middle()).collect();
    layers.rock = ink.rock(&layers.floor, plan.bounds(), Some(&openings));
    if plan.spaces.is_empty() {
        layers.symbols.place(ink.sign(Sign::Fossil), pose(plan.bounds().center(), seed.dice("fossil").angle(), 1.2));
    }
    layers
}

/// A whole level, as far as `area`. An upper storey looks down on the roofs of the one `below`.
pub fn map(plan: &Plan, area: Rect, below: Option<&Plan>, ink: &Ink, seed: Seed) -> Layers {
    ornate_map(plan, area, below, false, ink, seed)
}

/// The same, with a [`Chamber`] for each box if it `has_chambers`.
fn ornate_map(plan: &Plan, area: Rect, below: Option<&Plan>, has_chambers: bool, ink: &Ink, seed: Seed) -> Layers {
    let mut layers = inside(plan, area, has_chambers, ink, seed);
    let clearings = std::mem::take(&mut layers.rock);
    layers.rock = match plan.outside {
        Some(terrain) => grounds::draw(plan, &layers.floor, terrain, below, area, ink, seed),
        None if has_chambers => ink.bare_rock(&layers.floor, area, None),
        None => ink.rock(&layers.floor, area, None),
    };
    layers.rock.append(clearings);
    layers
}

/// Whether a space may show in `area`, or shape what does.
fn is_near(space: &Space, area: Rect) -> bool {
    !space.cells.is_empty() && space.bounds().inset(3.0).overlaps(area)
}

/// All but the rock. What lies outside `area` may be wrong.
fn inside(plan: &Plan, area: Rect, has_chambers: bool, ink: &Ink, seed: Seed) -> Layers {
    let mut districts: BTreeMap<Square, Vec<usize>> = BTreeMap::new();
    for (index, space) in plan.spaces.iter().enumerate().filter(|(_, space)| is_near(space, area)) {
        districts.entry(space.district).or_default().push(index);
    }
    let (climbs, layers, inlays) = (Climbs::of(plan), Layers::default(), Scene::new());
    let mut painter = Painter { plan, ink, has_chambers, climbs, layers, inlays };
    let floors: Vec<Polygons> =
        districts.iter().map(|(at, spaces)| painter.district(spaces, seed.at(at.0, at.1))).collect();
    let Painter { mut layers, climbs, mut inlays, .. } = painter;
    layers.symbols.append(side::uprights(plan, &climbs, ink));
    layers.floor = if let [only] = &floors[..] { only.clone() } else { Polygons::union_all(&floors) };
    inlays.append(paving::draw(plan, ink, seed));
    inlays.append(hazards::draw(plan, ink, seed));
    if !inlays.is_empty() {
        layers.floors.clipped(inlays, &layers.floor);
    }
    layers.open_ends(plan, ink);
    let windows = plan.windows.iter().map(|&at| Link { at, door: Door::Window, setback: 0.0 });
    plan.links.iter().copied().chain(windows).for_each(|link| layers.door(&link, plan.view, ink));
    layers
}

struct Painter<'a> {
    plan: &'a Plan,
    ink: &'a Ink,
    has_chambers: bool,
    climbs: Climbs,
    layers: Layers,
    /// What lies in the floor, and is still to be cut to it.
    inlays: Scene,
}

impl<'a> Painter<'a> {
    fn chamber(&self, space: &'a Space) -> Option<Chamber<'a>> {
        self.has_chambers.then(|| Chamber::of(self.plan, space)).flatten()
    }

    /// Draws some spaces, and returns their floor.
    fn district(&mut self, spaces: &[usize], seed: Seed) -> Polygons {
        let (plan, ink) = (self.plan, self.ink);
        let floor = Floor::of(plan, spaces, seed);
        self.layers.walls.append(ink.walls(&floor.built, &floor.caves));
        let mut recesses = Vec::new();
        for &index in spaces.iter().filter(|_| !ink.theme.is_plain()) {
            if let Some(chamber) = self.chamber(&plan.spaces[index]) {
                recesses.push(chamber.recesses(&mut self.layers, ink, seed));
                self.inlays.append(chamber.floor(ink));
            }
        }
        let widened = (!recesses.is_empty()).then(|| Polygons::union_all(recesses.iter().chain([&floor.all])));
        let all = widened.as_ref().unwrap_or(&floor.all);
        self.layers.floors.fill(all, Colour::WHITE);
        let district = plan.spaces[spaces[0]].district;
        let is_walled = |at: Point| {
            let cell = Square::holding(at);
            !plan.contains(cell) || plan.space_at(cell).is_none_or(|space| space.district == district)
        };
        self.layers.grid.append(if widened.is_some() { ink.grid(all) } else { ink.shaded_grid(all, is_walled) });
        match plan.view {
            View::Top if self.has_chambers => {}
            View::Top => self.litter(&floor, seed),
            View::Side => self.layers.symbols.append(side::scenery(plan, spaces, &floor, &self.climbs, ink, seed)),
        }
        // Close enough that no prop fits between two. Each side has its own, which no secret elsewhere moves.
        let mut crags: Vec<Point> = Vec::new();
        for ring in floor.caves.rings().filter(|_| plan.view == View::Top) {
            crags.extend(
                convex::sides(&ring).flat_map(|(from, to)| line::resample(&[from, to], 0.2).into_iter().skip(1)),
            );
        }
        for &index in spaces {
            self.space(&plan.spaces[index], &floor, &crags, seed);
        }
        widened.unwrap_or(floor.all)
    }

    fn litter(&mut self, floor: &Floor, seed: Seed) {
        let plan = self.plan;
        for (region, wild, gap) in [(&floor.caves, true, 2.9), (&floor.built, false, 9.0)] {
            let is_clear = |at: Point| {
                let cell = Square::holding(at);
                let is_apart = |prop: &Prop| prop.secret || prop.at().distance(at) > prop.radius() + 0.3;
                let is_doorway = |step: Square| !wild && plan[cell + step].owner() != plan[cell].owner();
                let is_swept =
                    |space: &Space| space.is_mouth() || space.paving.is_some() || (plan.outside.is_some() && !wild);
                plan.space_at(cell)
                    .is_some_and(|space| space.wild == wild && !is_swept(space) && space.props.iter().all(is_apart))
                    && !plan.hazards.contains_key(&cell)
                    && !plan[cell].ways().any(is_doorway)
            };
            self.layers.symbols.append(self.ink.litter(region, gap, is_clear, seed));
        }
    }

    /// Whether it is a place whose floor neither the plan nor a design of the dice's says anything of.
    fn is_bare(&self, space: &Space) -> bool {
        let is_dealt = space.room().is_some_and(|(room, _)| room.design.is_furnished);
        let is_paved = self.plan.paving(space).is_some();
        self.plan.view == View::Top && space.cells.len() >= 9 && !is_dealt && !is_paved && !self.ink.theme.is_plain()
    }

    fn space(&mut self, space: &'a Space, floor: &Floor, crags: &[Point], seed: Seed) {
        let Square(x, y) = space.cells[0];
        let dice = &mut seed.at(x, y).dice("details");
        // One choice for the room, so that a pair of statues match.
        let choice = dice.below(6);
        let outline = space.is_room().then(|| floor.of_room(space));
        if let Some(outline) = &outline {
            // A gap in a series of numbers would betray a secret room.
            self.layers.floors.shape(Shape::new(outline, None, None).with_id(format!("room-{x}-{y}")));
            if let Some((room, pose)) = space.room().filter(|(room, _)| !room.design.decor.is_empty()) {
                self.layers.symbols.append(decor::draw(room, pose, outline, self.plan.view, self.ink, dice));
            } else if let Some(chamber) = self.chamber(space) {
                return chamber.furnish(&mut self.layers, self.ink);
            } else if self.is_bare(space) && !space.wild {
                self.inlays.append(inlay::any(space, outline, self.ink, dice));
            }
        }
        if space.wild && self.is_bare(space) {
            self.inlays.append(inlay::rough(self.plan, space, self.ink, seed));
        }
        let from_the_side = self.plan.view == View::Side;
        let is_given = !from_the_side && matches!(space.shape, Outline::Area);
        let growth = self.ink.theme.of(GROWTH);
        let mut places = match space.wild && !from_the_side {
            true => props::settled(&space.props, crags, growth),
            false if is_given => space.props.iter().map(|prop| props::clear_of_walls(self.plan, prop)).collect(),
            false => space.props.iter().map(|prop| prop.place).collect(),
        };
        if let Some(outline) = outline.filter(|_| !space.wild && !from_the_side && growth > 1.0) {
            props::grow(&space.props, &mut places, &outline, growth);
        }
        let mut props: Vec<_> = space.props.iter().zip(places).collect();
        props.order_by_key(|(prop, _)| !prop.sign.lies_flat());
        for (prop, place) in props {
            let untidy = if from_the_side { place } else { props::untidied(prop.sign, place) };
            let choice = if untidy == place { choice } else { (untidy.translation().length() * 7.0) as usize };
            self.layers.sign(self.ink.varied_sign(prop.sign, from_the_side, magnification(prop.place), choice), untidy);
        }
    }
}
