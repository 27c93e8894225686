//! Gives each box of a dungeon of rooms a floor and an architecture that suit its furniture.
//!
//! A room keeps its squares. What is added lies in the rock round them, and takes less than a square of it.

use std::f64::consts::FRAC_PI_2;

use super::inlay::{self, Pattern};
use super::{Layers, floor};
use crate::art::dungeon::{Ink, stone};
use crate::base::geometry::convex::clockwise;
use crate::base::geometry::{Affine, Corner, Point, Polygons, Rect, Vec2, line, pairs, pose};
use crate::base::geometry::{corners_of, magnification};
use crate::base::{Seed, Sort};
use crate::model::battlemap::{Lattice, Purpose};
use crate::model::plan::{Door, Footprint, INSET, Outline, Plan, Prop, STEPS, Sign, Socket, Space, Square, Stuff};
use crate::model::plan::{disc, rect};
use crate::model::rooms::RoomSize;
use crate::scene::Scene;

/// How far a recess reaches into the rock. Two leave room between them for a door.
const DEPTH: f64 = 0.85;

/// A sign, which of its drawings, and where.
type Figure = (Sign, usize, Affine);

pub struct Chamber<'a> {
    plan: &'a Plan,
    space: &'a Space,
    bounds: Rect,
    purpose: Purpose,
}

impl<'a> Chamber<'a> {
    /// Only a room that still has the shape that the dice gave it.
    pub fn of(plan: &'a Plan, space: &'a Space) -> Option<Self> {
        let bounds = space.bounds();
        let has_size = |size: RoomSize| {
            let grid = size.grid(Lattice::Square);
            (bounds.width(), bounds.height()) == (grid.columns.into(), grid.rows.into())
                && space.cells.len() == grid.count()
        };
        let is_box = matches!(space.shape, Outline::Area) && !space.wild && space.paving.is_none();
        (is_box && [RoomSize::Small, RoomSize::Large].into_iter().any(has_size)).then(|| Self {
            plan,
            space,
            bounds,
            purpose: purpose(space),
        })
    }

    fn finish(&self) -> (Pattern, Stuff) {
        match self.purpose {
            Purpose::Barracks => (Pattern::Boards, Stuff::Leaf),
            Purpose::Crypt => (Pattern::Flags, Stuff::Iron),
            Purpose::Guardroom => (Pattern::Flags, Stuff::Stone),
            Purpose::Hall => (Pattern::Chequer, Stuff::Cloth),
            Purpose::Kitchen => (Pattern::Chequer, Stuff::Azure),
            Purpose::Library => (Pattern::Chequer, Stuff::Leaf),
            Purpose::Shrine => (Pattern::Chequer, Stuff::Magic),
            Purpose::Smithy => (Pattern::Flags, Stuff::Wood),
            Purpose::Store => (Pattern::Boards, Stuff::Wood),
            Purpose::Vault => (Pattern::Chequer, Stuff::Fire),
        }
    }

    pub fn floor(&self, ink: &Ink) -> Scene {
        let ((pattern, stuff), mut scene) = (self.finish(), Scene::new());
        let paved = self.bounds.inset(1.0);
        let squares = Square::all_within(Square(paved.width() as i32, paved.height() as i32));
        let cells: Vec<Square> = squares.map(|cell| cell + Square::holding(paved.origin())).collect();
        scene.fill(paved, inlay::shade(stuff, 0.14, ink));
        scene.append(pattern.lay(&cells, stuff, ink));
        scene
    }

    /// Draws their walls and what stands in them, and returns what they take of the rock.
    pub fn recesses(&self, layers: &mut Layers, ink: &Ink, seed: Seed) -> Polygons {
        let (rings, figures) = self.architecture(seed);
        let mut hollow = Polygons::from_rings(rings);
        let strange = self.strange_floor();
        if !strange.is_empty() {
            hollow = hollow.minus(&floor::squares(&strange).grown(INSET, Corner::Sharp));
        }
        layers.walls.append(ink.walls(&hollow, &Polygons::default()));
        figures.into_iter().for_each(|figure| draw(figure, layers, ink));
        hollow
    }

    /// Floor near by that a recess must not open into: all but the passages that lead straight out.
    fn strange_floor(&self) -> Vec<Square> {
        let (plan, near) = (self.plan, self.bounds.inset(2.0));
        let is_own = |cell: Square| self.bounds.contains(cell.centre());
        let is_secret =
            |at: Socket| plan.links.iter().any(|link| link.door == Door::Secret && link.at.edge() == at.edge());
        let leads_in = |cell: Square, step: Square| {
            plan[cell].is_open(step) && !is_own(cell) && is_own(cell + step) && !is_secret(Socket { cell, out: step })
        };
        let is_way = |cell: Square| plan[cell].ways().any(|step| leads_in(cell, step) || leads_in(cell + step, step));
        let cells = Square::all_within(Square(near.width() as i32, near.height() as i32));
        let cells = cells.map(|cell| cell + Square::holding(near.origin()));
        cells.filter(|&cell| plan.is_floor(cell) && !is_own(cell) && !is_way(cell)).collect()
    }

    fn architecture(&self, seed: Seed) -> (Vec<Vec<Point>>, Vec<Figure>) {
        let (middle, (width, height)) = (self.bounds.center(), (self.bounds.width(), self.bounds.height()));
        let whole = |form: Footprint| form.at(middle.x, middle.y).outline();
        let (wider, taller) = (width + 2.0 * DEPTH, height + 2.0 * DEPTH);
        let (mut rings, mut figures) = (Vec::new(), Vec::new());
        // Each wall with its length, from a place whose north is the rock.
        let walls = STEPS.map(|out| {
            let (along, across) = if out.0 == 0 { (width, height) } else { (height, width) };
            (pose(middle + out.vector() * across / 2.0, out.turn(), 1.0), along)
        });
        // A niche or a figure stands wherever along a wall there is rock for it.
        let mut line_walls = |pitch: f64, niche: Option<Footprint>, signs: &[(Sign, Affine)]| {
            let half = niche.map_or(0.3, |niche| niche.half.x);
            for (wall, length) in walls {
                let most = ((length / 2.0 - half - 0.3) / pitch) as i32;
                for step in -most..=most {
                    let place = wall * Affine::translate((f64::from(step) * pitch, 0.0));
                    let is_rock = |(x, y): (f64, f64)| !self.plan.is_floor(Square::holding(place * Point::new(x, y)));
                    if [-half - 0.1, -0.4, 0.4, half + 0.1]
                        .into_iter()
                        .flat_map(|x| [(x, -0.5), (x, -1.2)])
                        .all(is_rock)
                    {
                        rings
                            .extend(niche.map(|it| clockwise(it.outline().into_iter().map(|at| place * at).collect())));
                        let foot = place * Point::ZERO;
                        let is_crowded = self.space.props.iter().any(|it| !it.secret && it.at().distance(foot) < 1.4);
                        let signs = signs.iter().filter(|(sign, _)| *sign != Sign::Cask || !is_crowded);
                        figures.extend(signs.map(|&(sign, stance)| (sign, 0, place * stance)));
                    }
                }
            }
        };
        let set = |y: f64, turn: f64, scale: f64| pose(Point::new(0.0, y), turn, scale);
        match self.purpose {
            Purpose::Crypt => {
                line_walls(2.15, Some(rect(1.75, 2.0 * DEPTH)), &[(Sign::Tomb, set(-0.4, FRAC_PI_2, 1.15))]);
            }
            Purpose::Kitchen => {
                line_walls(4.0, Some(rect(3.0, 2.0 * DEPTH).cut(0.6)), &[(Sign::Hearth, set(-0.1, 0.0, 1.8))])
            }
            Purpose::Store => {
                line_walls(2.6, Some(rect(2.0, 2.1).rounded(0.9)), &[(Sign::Cask, set(-0.42, FRAC_PI_2, 1.6))])
            }
            Purpose::Barracks => line_walls(2.2, Some(rect(2.0, 2.0 * DEPTH).cut(0.8)), &[]),
            Purpose::Hall => {
                line_walls(1.9, None, &[(Sign::Column, set(-0.33, 0.0, 1.7))]);
                rings.extend([rect(wider, height - 0.4), rect(width - 0.4, taller)].map(whole));
            }
            Purpose::Shrine => {
                line_walls(20.0, None, &[(Sign::Statue, set(-0.38, 0.0, 1.5))]);
                let lobes = [rect(wider + 0.1, 5.6).rounded(2.8), rect(width - 2.6, taller + 0.1).rounded(2.2)];
                rings.extend(lobes.map(whole));
            }
            Purpose::Vault => rings.push(whole(rect(wider, taller).cut(2.0 * DEPTH + INSET))),
            Purpose::Library => rings.push(whole(rect(wider, taller).rounded(3.0))),
            Purpose::Guardroom => {
                rings.extend(corners_of(self.bounds.inset(-0.45)).map(|at| disc(1.5).at(at.x, at.y).outline()));
            }
            Purpose::Smithy => {
                let dice = &mut seed.at(middle.x as i32, middle.y as i32).dice("hewn");
                let wall = line::resample(&line::closed(&corners_of(self.bounds.inset(-0.3))), 0.9);
                rings.extend(wall.into_iter().map(|at| clockwise(stone(at, dice.between(0.65, 1.1), 7, dice))));
            }
        }
        (rings, figures)
    }

    /// Larger than life, as far as there is room, since the squares print small. An inlay takes what is left.
    pub fn furnish(&self, layers: &mut Layers, ink: &Ink) {
        let (props, room) = (&self.space.props, self.bounds.inset(-0.16));
        let is_inlay = |prop: &Prop| prop.sign.lies_flat() && prop.at() == self.bounds.center();
        let is_fixed = |prop: &Prop| {
            prop.secret || prop.sign.runs() || prop.sign.lies_flat() || matches!(prop.sign, Sign::Stair | Sign::Spiral)
        };
        let covered = |sign: Sign, place: Affine| place.transform_rect_bbox(sign.extent());
        let is_doorstep = |cell: &&Square| self.plan.onward(**cell).any(|next| !self.bounds.contains(next.centre()));
        let doorsteps = self.space.cells.iter().filter(is_doorstep).map(|cell| cell.block(Square(1, 1)).inset(0.25));
        let own = props.iter().map(|prop| (!prop.secret && !is_inlay(prop)).then(|| covered(prop.sign, prop.place)));
        let mut taken: Vec<Option<Rect>> = own.chain(doorsteps.map(Some)).collect();
        let mut places: Vec<Affine> = props.iter().map(|prop| prop.place).collect();
        let mut shifts: Vec<Vec2> = pairs(-4..=4, -4..=4).map(|(x, y)| Square(x, y).vector() * 0.35).collect();
        shifts.order_by(|one, other| one.hypot2().total_cmp(&other.hypot2()));
        // All grow a little before any grows more, so that none is left a miniature.
        for scale in [1.3, 1.5, 1.7, 1.95, 2.2] {
            for (index, prop) in props.iter().enumerate().filter(|(_, prop)| !is_fixed(prop)) {
                let is_large = covered(prop.sign, prop.place).size().max_side() > 1.2;
                if is_large && scale > 1.8 {
                    continue;
                }
                taken[index] = None;
                let tries = shifts.iter().map(|&shift| Affine::translate(shift) * prop.place * Affine::scale(scale));
                // Only a miniature is worth moving far.
                let tries = tries.take(if scale < 1.6 { shifts.len() } else { 13 });
                let mut tries = tries.map(|place| Affine::translate(way_into(room, covered(prop.sign, place))) * place);
                let fits = |place: &Affine| is_clear(covered(prop.sign, *place).inset(-0.05), &taken);
                places[index] = tries.find(fits).unwrap_or(places[index]);
                taken[index] = Some(covered(prop.sign, places[index]));
            }
        }
        let standing = props.iter().zip(places).enumerate().filter(|(_, (prop, _))| !is_inlay(prop));
        let mut figures: Vec<Figure> = standing.map(|(index, (prop, place))| (prop.sign, index, place)).collect();
        // These have nothing else in their middles.
        let is_drained = matches!(self.purpose, Purpose::Store | Purpose::Smithy);
        let is_large = self.bounds.width() > self.bounds.height();
        let (sign, size) = if is_large { (Sign::Mosaic, 2.6) } else { (Sign::Grate, 3.0) };
        let drain = is_drained.then(|| Prop::new(sign, pose(self.bounds.center(), 0.0, size)));
        for prop in props.iter().filter(|prop| is_inlay(prop)).chain(&drain) {
            let shifts = pairs(-7..=7, -4..=4).map(|(x, y)| Square(x, y).vector() * 0.5);
            let tries = shifts.flat_map(|shift| [1.25, 1.05, 0.85, 0.65].map(|scale| (shift, scale)));
            let place = |(shift, scale): (Vec2, f64)| Affine::translate(shift) * prop.place * Affine::scale(scale);
            let fits = |one: &(Vec2, f64)| {
                let area = covered(prop.sign, place(*one));
                room.inset(-0.3).contains_rect(area) && is_clear(area.inset(-0.1), &taken)
            };
            let worth = |(shift, scale): &(Vec2, f64)| scale - 0.2 * shift.length();
            let best = tries.filter(fits).max_by(|one, other| worth(one).total_cmp(&worth(other)));
            // Rooms of one purpose differ by their places.
            let choice = (self.bounds.x0 / 9.0) as usize + 2 * (self.bounds.y0 / 11.0) as usize;
            best.into_iter().for_each(|best| draw((prop.sign, choice, place(best)), layers, ink));
        }
        figures.order_by_key(|(sign, ..)| !sign.lies_flat());
        figures.into_iter().for_each(|figure| draw(figure, layers, ink));
    }
}

fn draw((sign, choice, place): Figure, layers: &mut Layers, ink: &Ink) {
    layers.sign(ink.varied_sign(sign, false, magnification(place), choice), place);
}

fn is_clear(area: Rect, taken: &[Option<Rect>]) -> bool {
    taken.iter().flatten().all(|other| !other.overlaps(area))
}

/// The least step that brings `area` inside `room`.
fn way_into(room: Rect, area: Rect) -> Vec2 {
    let step = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    Vec2::new(step(room.x0 - area.x0, room.x1 - area.x1), step(room.y0 - area.y0, room.y1 - area.y1))
}

/// A plan keeps no purposes, but what the dice put in a room tells it.
fn purpose(space: &Space) -> Purpose {
    let has = |sign: Sign| space.props.iter().any(|prop| prop.sign == sign);
    match () {
        () if has(Sign::Throne) => Purpose::Hall,
        () if has(Sign::Altar) => Purpose::Shrine,
        () if has(Sign::Effigy) => Purpose::Crypt,
        () if has(Sign::Anvil) => Purpose::Smithy,
        () if has(Sign::Sigil) => Purpose::Library,
        () if has(Sign::Rug) => Purpose::Barracks,
        () if has(Sign::Cauldron) => Purpose::Kitchen,
        () if has(Sign::Mosaic) && has(Sign::Rack) => Purpose::Guardroom,
        () if has(Sign::Mosaic) => Purpose::Vault,
        () => Purpose::Store,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::dungeon::Rock;
    use crate::model::plan::View;
    use crate::scene::{Style, Theme};

    /// A vault, with a passage out of its east wall.
    fn vault(is_secret: bool) -> Plan {
        let mut plan = Plan::new(Square(20, 15), View::Top);
        let things = [(Sign::Mosaic, 2.6, 6.5), (Sign::Chest, 1.0, 5.5), (Sign::Urn, 1.0, 3.5)];
        let props = things.map(|(sign, scale, x)| Prop::new(sign, pose(Point::new(x, 7.5), 0.0, scale)));
        plan.add_area(Square::all_within(Square(7, 9)).map(|cell| cell + Square(3, 3)).collect(), false, props.into());
        plan.add_area(vec![Square(13, 7)], false, Vec::new());
        plan.dig(&Vec::from_iter((9..=13).map(|x| Square(x, 7))), false, is_secret);
        plan
    }

    #[test]
    fn a_recess_opens_into_a_passage_but_not_past_a_secret_door() {
        let ink = Ink::new(&Theme::new(Style::Colour), Rock::Hatch, 12.0);
        for is_secret in [false, true] {
            let plan = vault(is_secret);
            let chamber = Chamber::of(&plan, &plan.spaces[0]).unwrap();
            let hollow = chamber.recesses(&mut Layers::default(), &ink, Seed::new("art"));
            assert!(hollow.contains(Square(10, 5).centre()));
            assert_eq!(hollow.contains(Point::new(10.0, 7.5)), !is_secret);
        }
    }

    #[test]
    fn furniture_grows_inside_the_walls_and_the_inlay_keeps_clear_of_it() {
        let (plan, mut layers) = (vault(false), Layers::default());
        let ink = Ink::new(&Theme::new(Style::Colour), Rock::Hatch, 12.0);
        Chamber::of(&plan, &plan.spaces[0]).unwrap().furnish(&mut layers, &ink);
        let [inlay, chest, urn] = layers.signs[..] else { panic!("{:?}", layers.signs) };
        assert!(chest.width() > 1.1 && urn.x0 > 3.0 && !inlay.inset(-0.2).overlaps(chest), "{:?}", layers.signs);
    }
}
