//! Lava and chasms. Water has a file of its own.

use super::outlines::{lobed, smooth, swollen};
use super::{BOLD, FINE, FIRM, Painter};
use crate::art::dungeon::{courses, edge_points};
use crate::art::pen::Pen;
use crate::art::sketch::{add_wedge, lump};
use crate::base::geometry::{Point, Polygons};
use crate::model::plan::Hazard;
use crate::scene::{Path, Scene};

impl<M> Painter<'_, M> {
    /// `centres` are those of the cells that it covers.
    pub(super) fn hazard(&mut self, pen: &mut Pen, hazard: Hazard, shape: &Polygons, centres: &[Point]) {
        match hazard {
            Hazard::Water => self.water(pen, shape, centres, false),
            Hazard::Lava => self.lava(pen, shape, centres),
            Hazard::Chasm => self.chasm(pen, shape),
        }
    }

    /// Plates of crust adrift on the glow.
    fn lava(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point]) {
        pen.area(smooth(&lobed(&swollen(shape, 8.0), 7.0, &mut self.dice)), "cinders", FINE);
        pen.area(smooth(shape), "fire", 0.0);
        pen.tint(smooth(&lobed(&swollen(shape, -11.0), 8.0, &mut self.dice)), "glow");
        let mut crust = pen.fresh();
        for &centre in centres {
            for (index, at) in lump(centre, 33.0, 4, 0.3, &mut self.dice).into_iter().enumerate() {
                let plate = Path::polygon(&lump(at, self.dice.between(5.0, 21.0), 6, 0.22, &mut self.dice));
                if index == 0 {
                    crust.area(Path::circle(at, self.dice.between(3.0, 7.0)), "halo", FINE);
                } else {
                    crust.line(plate.clone(), if pen.theme.is_coloured() { "fire" } else { "white" }, 9.0);
                    crust.area(plate, "soot", FINE);
                }
            }
        }
        pen.scene.clipped(std::mem::replace(&mut crust.scene, Scene::new()), smooth(shape));
        pen.line(smooth(shape), "ink", FIRM + 0.4);
    }

    /// Ledges that go down into the dark.
    fn chasm(&mut self, pen: &mut Pen, shape: &Polygons) {
        for (depth, role, edge) in
            [(0.0, "rock", BOLD), (16.0, "cliff", FINE), (32.0, "rock-shade", FINE), (62.0, "cinders", FINE)]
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
