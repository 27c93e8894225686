//! What a room's design lays on its floor: daises, rugs, pools and bridges.

use super::ENLARGED;
use crate::art::battlemap::buildings::carpet;
use crate::art::battlemap::outlines::lobed;
use crate::art::battlemap::toolbox::{SHADOW, Shading};
use crate::art::battlemap::{BOLD, FINE, FIRM, HAIR, Painter};
use crate::art::pen::Pen;
use crate::art::plan::floor::Floor;
use crate::art::sketch::{boulder, oblong};
use crate::base::geometry::convex::{clockwise, hatch};
use crate::base::geometry::{Affine, Bearing, Corner, Point, Polygons, Rect, Vec2, line, pose};
use crate::model::battlemap::CELL;
use crate::model::plan::{Decor, Footprint, Hazard, Plan, Space, Square, Stuff};
use crate::scene::Path;

fn ring(form: Footprint, place: Affine) -> Vec<Point> {
    clockwise(form.outline().into_iter().map(|point| place * point).collect())
}

fn region(form: Footprint, place: Affine) -> Polygons {
    Polygons::polygon(&ring(form, place))
}

/// The ends of its longer axis.
fn spine(form: Footprint, place: Affine) -> [Point; 2] {
    let half = if form.half.x > form.half.y { Vec2::new(form.half.x, 0.0) } else { Vec2::new(0.0, form.half.y) };
    [form.centre - half, form.centre + half].map(|end| place * end)
}

/// The middles of the squares that it covers.
fn centres(shape: &Polygons) -> Vec<Point> {
    let span = shape.bounds().scale_from_origin(1.0 / CELL).expand();
    let squares = Square::all_within(Square(span.width() as i32, span.height() as i32));
    squares
        .map(|square| ENLARGED * (square.centre() + span.origin().to_vec2()))
        .filter(|&at| shape.contains(at))
        .collect()
}

fn raised(pen: &mut Pen, shape: &Polygons, role: &str) {
    Shading { height: 5.0, contour: BOLD }.ground(pen, shape, SHADOW);
    pen.area(shape, role, FINE);
}

impl Painter<'_, Plan> {
    pub(super) fn decor(&mut self, on: &mut Pen, space: &Space, floor: &Floor) {
        let Some((room, stance)) = space.room().filter(|(room, _)| !room.design.decor.is_empty()) else { return };
        self.begin_at("decor", stance.at.centre());
        let (place, mut pen) = (ENLARGED * stance.affine(), on.fresh());
        room.design.decor.iter().for_each(|&(decor, form)| self.lay(&mut pen, decor, form, place));
        on.scene.clipped(pen.scene, &floor.of_room(space).transformed(ENLARGED));
    }

    fn lay(&mut self, pen: &mut Pen, decor: Decor, form: Footprint, place: Affine) {
        let (shape, [from, to]) = (region(form, place), spine(form, place));
        match decor {
            Decor::Slab(Stuff::Wood) => {
                raised(pen, &shape, "wood");
                pen.line(Path::polylines(hatch(&ring(form, place), (to - from).normalize(), 20.0)), "grain", HAIR);
            }
            Decor::Slab(Stuff::Stone) => raised(pen, &shape, "rock-top"),
            Decor::Slab(Stuff::Leaf) => pen.area(&shape, "lawn", FINE),
            Decor::Slab(Stuff::Cloth) => pen.area(&shape, "rug", FINE),
            Decor::Slab(_) => pen.area(&shape, "sunlit", FINE),
            Decor::Island => pen.area(&lobed(&shape, 6.0, &mut self.dice), "slab", FIRM),
            Decor::Rug => carpet(pen, shape.bounds()),
            Decor::Steps(count) => {
                (0..count)
                    .for_each(|step| raised(pen, &region(form.shrunk(0.22 * f64::from(step)), place), "rock-top"));
            }
            Decor::Chequer => {
                let dark = centres(&shape).into_iter().filter(|at| ((at.x + at.y) / CELL).round() as i64 % 2 == 0);
                dark.for_each(|at| pen.area(Rect::from_center_size(at, (88.0, 88.0)), "slate", FINE));
            }
            Decor::Basin => {
                let water = region(form.shrunk(0.16), place);
                raised(pen, &shape, "rock-top");
                let mut pool = pen.fresh();
                self.hazard(&mut pool, Hazard::Water, &water.grown(6.0, Corner::Sharp), &centres(&water));
                pen.scene.clipped(pool.scene, &water);
                pen.line(&water, "ink", FIRM);
            }
            Decor::Water => self.hazard(pen, Hazard::Water, &shape, &centres(&shape)),
            Decor::Lava => self.hazard(pen, Hazard::Lava, &shape, &centres(&shape)),
            Decor::Chasm => self.hazard(pen, Hazard::Chasm, &shape, &[]),
            Decor::Terrace => {
                let hollow = lobed(&shape, 10.0, &mut self.dice);
                pen.line(&hollow, "ink", FIRM);
                self.hachures(pen, &hollow, 26.0);
            }
            Decor::Bridge => {
                self.planks(pen, pose(from.midpoint(to), (to - from).bearing(), 1.0), from.distance(to), 80.0)
            }
            Decor::SteppingStones => {
                for (at, sway) in line::resample(&[from, to], 50.0).into_iter().zip([10.0, -10.0].into_iter().cycle()) {
                    boulder(pen, at + (to - from).normalize().turn_90() * sway, 22.0, FIRM, &mut self.dice);
                }
            }
            Decor::Rails => {
                let (angle, across) = ((to - from).bearing(), (to - from).normalize().turn_90());
                for at in line::resample(&[from, to], 42.0) {
                    pen.area(Path::polygon(&oblong(at, angle + self.dice.bell(0.04), 13.0, 88.0)), "wood", FINE);
                }
                for middle in [-28.0, 28.0].map(|aside| from.midpoint(to) + across * aside) {
                    pen.area(Path::polygon(&oblong(middle, angle, from.distance(to), 6.0)), "iron", FINE);
                }
            }
            Decor::Pier | Decor::Recess => {}
        }
    }
}
