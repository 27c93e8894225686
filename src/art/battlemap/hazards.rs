//! Lava and chasms. Water has a file of its own.

use std::collections::BTreeSet;

use super::outlines::{lobed, smooth, swollen};
use super::{BOLD, FINE, FIRM, Painter};
use crate::art::dungeon::{courses, edge_points};
use crate::art::pen::Pen;
use crate::art::sketch::{add_wedge, luck};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Point, Polygons, convex, pairs};
use crate::model::plan::Hazard;
use crate::scene::Path;

/// About how wide a plate of crust is.
const PLATE: f64 = 48.0;

impl<M> Painter<'_, M> {
    /// `centres` are those of the cells that it covers.
    pub(super) fn hazard(&mut self, pen: &mut Pen, hazard: Hazard, shape: &Polygons, centres: &[Point]) {
        match hazard {
            Hazard::Water => self.water(pen, shape, centres, false),
            Hazard::Lava => self.lava(pen, shape, centres),
            Hazard::Chasm => self.chasm(pen, shape),
        }
    }

    /// Plates of crust, with the fire showing in the cracks between them.
    fn lava(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point]) {
        pen.area(smooth(&lobed(&swollen(shape, 8.0), 7.0, &mut self.dice)), "cinders", FINE);
        pen.area(smooth(shape), "glow", 0.0);
        let site = |(x, y): (i32, i32)| {
            let [across, down, ..] = luck(1, x, y);
            Point::new(f64::from(x) + 0.1 + 0.8 * across, f64::from(y) + 0.1 + 0.8 * down).to_vec2() * PLATE
        };
        let round = |(x, y): (i32, i32)| pairs(-2..3, -2..3).map(move |(across, down)| (x + across, y + down));
        let plots: BTreeSet<_> =
            centres.iter().flat_map(|at| round(((at.x / PLATE) as i32, (at.y / PLATE) as i32))).collect();
        let (heat, mut crust) = (Noise::new(&mut self.dice, 210.0), pen.fresh());
        for plot in plots {
            let (at, rivals) = (site(plot).to_point(), round(plot).filter(|&other| other != plot));
            let whole = convex::voronoi_cell(at, rivals.map(|other| site(other).to_point()), PLATE);
            let plate = Path::polygon(&convex::shrunk(&whole, 3.5 + 11.0 * (1.0 - 2.0 * heat.at(at).abs()).max(0.0)));
            if pen.theme.is_coloured() {
                crust.line(plate.clone(), "fire", 7.0);
            }
            crust.area(plate, "crust", FINE);
        }
        pen.scene.clipped(crust.scene, smooth(shape));
        pen.line(smooth(shape), "ink", FIRM + 0.4);
    }

    /// Ledges that go down into the dark.
    fn chasm(&mut self, pen: &mut Pen, shape: &Polygons) {
        let depths = if pen.theme.is_coloured() { "cinders" } else { "dark" };
        for (depth, role, edge) in
            [(0.0, "rock", BOLD), (16.0, "cliff", FINE), (32.0, "rock-shade", FINE), (62.0, depths, FINE)]
        {
            let ledge = swollen(shape, -depth - 1.0);
            let jagged = |course: Vec<Point>| course[1..].iter().map(|&at| self.near(at, 5.0)).collect::<Vec<_>>();
            let ledge = Polygons::from_rings(courses(&ledge, 22.0).map(jagged));
            pen.area(&ledge, role, edge);
            self.hachures(pen, &ledge, 20.0);
        }
    }

    /// Strokes that taper down a drop, from its edge inwards.
    pub(super) fn hachures(&mut self, pen: &mut Pen, hollow: &Polygons, reach: f64) {
        let mut strokes = Path::new();
        for (at, inward) in edge_points(hollow, 7.0).filter(|_| pen.shows_detail()) {
            add_wedge(&mut strokes, at, at + inward * reach * self.dice.between(0.35, 1.0), 2.0);
        }
        pen.area(strokes, "ink", 0.0);
    }
}
