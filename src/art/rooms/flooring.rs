//! A room's floor on the plan: boards, tiles or flags, and a rug or an inlay. In cells.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::art::dungeon::{Ink, Weight, grid_lines};
use crate::art::sketch::{placed, polar};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Point, Rect, Size, distance_outside, pose};
use crate::base::{Colour, Dice, Seed};
use crate::model::battlemap::Purpose;
use crate::model::plan::{INSET, Stuff};
use crate::model::rooms::PlottedRoom;
use crate::scene::theme::dungeon::{FLOOR_MIXES, HAS_IRON_FLOORS};
use crate::scene::{Path, Scene, Stroke, Symbol};

/// Boards or stones in rows.
struct Bond {
    slab: Size,
    stuff: Stuff,
    /// Square tiles of two tones, where the others are staggered.
    is_chequered: bool,
}

fn bond(purpose: Purpose) -> Bond {
    let (slab, stuff) = match purpose {
        Purpose::Barracks | Purpose::Store | Purpose::Library => ((2.0, 1.0 / 3.0), Stuff::Wood),
        Purpose::Kitchen => ((1.0, 1.0), Stuff::Fire),
        Purpose::Hall | Purpose::Vault => ((1.0, 1.0), Stuff::Gold),
        Purpose::Shrine => ((1.0, 1.0), Stuff::Magic),
        Purpose::Smithy => ((2.0 / 3.0, 1.0 / 3.0), Stuff::Cloth),
        Purpose::Crypt | Purpose::Guardroom => ((1.0, 0.5), Stuff::Iron),
    };
    Bond { slab: slab.into(), stuff, is_chequered: slab.0 == slab.1 }
}

impl Bond {
    /// Each board or stone of a floor, and whether it is of the darker tone.
    fn slabs(&self, floor: Rect, dice: &mut Dice) -> Vec<(Rect, bool)> {
        let (slab, mut slabs) = (self.slab, Vec::new());
        for row in 0..(floor.height() / slab.height).round() as i32 {
            let stagger = if self.is_chequered { 0.0 } else { f64::from(row % 2) / 2.0 };
            for column in 0..=(floor.width() / slab.width).ceil() as i32 {
                let corner = Point::new((f64::from(column) - stagger) * slab.width, f64::from(row) * slab.height);
                let is_dark = if self.is_chequered { (row + column) % 2 == 0 } else { dice.chance(0.3) };
                slabs.push((Rect::from_origin_size(corner, slab).intersect(floor.inset(-INSET)), is_dark));
            }
        }
        slabs.retain(|(slab, _)| slab.area() > 0.01);
        slabs
    }
}

/// A tinted floor with a grid of its own tone. Rooms of one size and purpose share it.
pub fn tinted(room: &PlottedRoom, ink: &Ink) -> Scene {
    let (bond, whole) = (bond(room.purpose), room.bounds().size().to_rect());
    let [light_mix, dark_mix, grid_mix] = ink.theme.of(FLOOR_MIXES);
    let tone =
        ink.tone(if bond.stuff == Stuff::Iron && !ink.theme.of(HAS_IRON_FLOORS) { Stuff::Leaf } else { bond.stuff });
    let (mut floor, within) = (Scene::new(), whole.inset(-INSET));
    let slabs = bond.slabs(whole, &mut dice(room)).into_iter();
    let dark: Path = slabs.filter(|(_, is_dark)| *is_dark).map(|(slab, _)| Path::from(slab)).collect();
    let lines = grid_lines(whole.inset(-1.0), within);
    floor.fill(within, tone.mix(Colour::WHITE, light_mix));
    floor.fill(dark, tone.mix(Colour::WHITE, dark_mix));
    floor.stroke(lines, Stroke { colour: tone.mix(ink.colour, grid_mix), ..ink.grid_pen() });
    placed(&Symbol::new(floor), Affine::translate(room.bounds().origin().to_vec2()))
}

/// In black ink a few boards, stones or tiles stand for all, and keep clear of what is `taken`.
pub fn inked(room: &PlottedRoom, ink: &Ink, taken: &[Rect]) -> Scene {
    let (bond, whole, mut dice) = (bond(room.purpose), room.bounds().size().to_rect(), dice(room));
    let (wear, mut joints) = (Noise::new(&mut dice, 4.0), Path::new());
    for (slab, is_dark) in bond.slabs(whole, &mut dice) {
        let slab = slab + room.bounds().origin().to_vec2();
        if taken.iter().any(|other| other.inset(0.1).overlaps(slab)) {
            continue;
        }
        if !bond.is_chequered && wear.at(slab.center()) > 0.45 {
            joints.append(&Path::from(&kurbo::Shape::to_path(&slab.inset(-0.045).to_rounded_rect(0.07), 0.01)));
        } else if bond.is_chequered && is_dark && slab.area() > 0.7 * bond.slab.area() {
            let reach = bond.slab.width * 0.22;
            let arms = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
            joints.add_polygon(&arms.map(|arm| slab.center() + arm));
        }
    }
    ink.solid_shape(joints, Stuff::Paper, Weight::Fine).into()
}

fn dice(room: &PlottedRoom) -> Dice {
    Seed::new(room.purpose.name()).dice("floor")
}

/// A rug lies in the middle of the room. An inlay rings the label, if the furniture leaves room.
pub fn adornment(room: &PlottedRoom, ink: &Ink, label: Point, furniture: &[Rect]) -> Scene {
    let (bounds, mut scene) = (room.bounds(), Scene::new());
    let is_clear = |radius: &f64| {
        bounds.inset(-radius - 0.8).contains(label)
            && furniture.iter().all(|&taken| distance_outside(taken, label) > radius - 0.1)
    };
    let stuff = match room.purpose {
        Purpose::Hall | Purpose::Guardroom => Stuff::Cloth,
        Purpose::Barracks => Stuff::Leaf,
        Purpose::Library | Purpose::Shrine => Stuff::Magic,
        Purpose::Vault => Stuff::Gold,
        Purpose::Crypt => Stuff::Iron,
        Purpose::Kitchen | Purpose::Smithy | Purpose::Store => Stuff::Stone,
    };
    let radius = [2.4, 2.15, 1.9, 1.65].into_iter().find(is_clear);
    match (room.purpose, radius) {
        (Purpose::Hall | Purpose::Barracks | Purpose::Library, _) | (Purpose::Shrine | Purpose::Guardroom, None) => {
            let (turn, size) =
                if bounds.width() > bounds.height() { (0.0, (8.0, 4.2)) } else { (FRAC_PI_2, (5.2, 3.4)) };
            let place = pose(bounds.center(), turn, 1.0);
            let sizes = [1.0, 0.88, 0.76].map(|share| Size::from(size) * share);
            let covers = |size: Size| place.transform_rect_bbox(Rect::from_center_size(Point::ZERO, size));
            let size = sizes.into_iter().find(|&size| !is_straddled(covers(size), furniture));
            size.into_iter().for_each(|size| scene.add(rug(ink, size, stuff), place));
        }
        (_, Some(radius)) => {
            let inlay = if stuff == Stuff::Stone { setts(ink, radius) } else { compass(ink, radius, stuff) };
            scene.add(inlay, Affine::translate(label.to_vec2()));
        }
        (_, None) => {}
    }
    scene
}

/// Furniture that stood half on a rug would look as if the two had collided.
fn is_straddled(rug: Rect, furniture: &[Rect]) -> bool {
    furniture.iter().any(|piece| piece.overlaps(rug) && !rug.contains_rect(*piece))
}

fn rug(ink: &Ink, size: Size, stuff: Stuff) -> Scene {
    let (whole, mut scene) = (Rect::from_center_size(Point::ZERO, size), Scene::new());
    let threads = (0..=16).map(|thread| whole.y0 + 0.1 + f64::from(thread) * (size.height - 0.2) / 16.0);
    let fringe = Path::polylines(threads.map(|y| [Point::new(whole.x0 - 0.2, y), Point::new(whole.x1 + 0.2, y)]));
    let mut lozenges = Path::new();
    scene.stroke(fringe, ink.pen(Weight::Fine));
    ink.solid(&mut scene, whole, stuff, Weight::Plain);
    ink.solid(&mut scene, whole.inset(-0.4), Stuff::Sand, Weight::Fine);
    for (x, reach) in [(0.0, 1.25), (whole.x0 + 1.0, 0.45), (whole.x1 - 1.0, 0.45)] {
        let long = if x == 0.0 { size.width / 2.0 - 1.5 } else { reach };
        lozenges.add_polygon(&[(x - long, 0.0), (x, -reach), (x + long, 0.0), (x, reach)].map(Point::from));
    }
    ink.solid(&mut scene, lozenges, stuff, Weight::Fine);
    scene
}

/// Rings of small stones.
fn setts(ink: &Ink, radius: f64) -> Scene {
    const COURSE: f64 = 0.4;
    let mut scene = Scene::new();
    for (ring, stuff) in [Stuff::Stone, Stuff::Sand, Stuff::Stone, Stuff::Sand].into_iter().enumerate() {
        let outer = radius - COURSE * ring as f64;
        let (mut course, count) = (Path::circle(Point::ZERO, outer), (outer * 9.0) as i32);
        for angle in (0..count).map(|joint| (f64::from(joint) / f64::from(count)) * TAU + ring as f64) {
            course.add_polyline(&[polar(angle, outer), polar(angle, outer - COURSE)]);
        }
        ink.solid(&mut scene, course, stuff, if ring == 0 { Weight::Plain } else { Weight::Fine });
    }
    ink.solid(&mut scene, Path::circle(Point::ZERO, radius - 4.0 * COURSE), Stuff::Stone, Weight::Fine);
    scene
}

fn compass(ink: &Ink, radius: f64, stuff: Stuff) -> Scene {
    let mut scene = Scene::from(ink.solid_shape(Path::circle(Point::ZERO, radius), stuff, Weight::Plain));
    ink.solid(&mut scene, Path::circle(Point::ZERO, radius - 0.22), Stuff::Paper, Weight::Fine);
    for eighth in [1, 3, 5, 7, 0, 2, 4, 6] {
        let place = pose(Point::ZERO, f64::from(eighth) * FRAC_PI_2 / 2.0, radius - 0.22);
        for (side, stuff) in [(-0.21, stuff), (0.21, Stuff::Sand)] {
            let half = [(0.0, 0.0), (0.5, side), (1.0, 0.0)].map(|corner| place * Point::from(corner));
            ink.solid(&mut scene, Path::polygon(&half), stuff, Weight::Fine);
        }
    }
    scene
}
