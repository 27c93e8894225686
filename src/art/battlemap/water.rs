//! Pools and open water: a muddy bank, a firm shore, and shallows that deepen.

use super::outdoors::wash;
use super::outlines::{curved, lobed, ruling, smooth, swollen};
use super::toolbox::SHADOW;
use super::{FINE, FIRM, HAIR, Painter};
use crate::art::dungeon::courses;
use crate::art::pen::Pen;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Polygons, Vec2, line, pairs};
use crate::model::Terrain;
use crate::scene::theme::dungeon::{WATER, WaterMark};
use crate::scene::{Path, Tones};

impl<M> Painter<'_, M> {
    pub(super) fn water(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point], is_frozen: bool) {
        let tones = Tones::of(Terrain::Water, pen.theme);
        let bank = curved(&lobed(&swollen(shape, 8.0), 9.0, &mut self.dice), 26.0);
        pen.tint(bank.clone(), if is_frozen { "ice-top" } else { "mud" });
        if pen.theme.of(WATER) == WaterMark::Rules {
            pen.scene.stroke(bank, pen.stroke("ink", FINE).dashed(&[0.1, 4.0, 0.1, 7.0, 0.1, 3.0]));
        }
        pen.scene.fill(smooth(shape), wash(tones.pale, pen, 0.4));
        let depths = [(15.0, 7.0), (38.0, 12.0)].map(|(by, sway)| lobed(&swollen(shape, -by), sway, &mut self.dice));
        match pen.theme.of(WATER) {
            WaterMark::Tint => {
                let deep = tones.light.mix(tones.ground, 0.7);
                for (depth, colour) in depths.iter().zip([tones.pale.mix(tones.light, 0.6), deep]) {
                    pen.scene.fill(curved(depth, 26.0), wash(colour, pen, 0.2));
                }
                let shade = shape.minus(&shape.shifted(SHADOW * 6.0));
                for ring in shade.rings() {
                    pen.scene.fill(Path::polygon(&line::simplify(&ring, 0.5)), wash(tones.mid, pen, 0.1));
                }
                let foam = pen.stroke("white", FIRM).dashed(&[60.0, 9.0, 14.0, 9.0, 32.0, 26.0]);
                pen.scene.stroke(curved(&depths[0], 26.0), foam);
            }
            WaterMark::Rules => ruled(pen, shape, &depths[0]),
            WaterMark::Waves => waves(pen, &swollen(shape, -7.0)),
        }
        pen.line(smooth(shape), "ink", FIRM + 0.4);
        for &centre in centres {
            let at = self.near(centre, 12.0);
            self.put(pen, "ripples", Affine::translate(at.to_vec2()));
        }
        // Stones lie here and there along the shore.
        for at in courses(shape, 55.0).flatten().filter(|_| !is_frozen) {
            if self.dice.chance(0.22) {
                let at = self.near(at, 4.0);
                self.strew(pen, "shingle", at);
            }
        }
    }
}

/// Without colour, rings of depth would pass for a hill's contours. These close no region.
fn waves(pen: &mut Pen, open: &Polygons) {
    const CREST: f64 = 13.0;
    let mut path = Path::new();
    let span = open.bounds().scale_from_origin(1.0 / (2.0 * CREST)).expand();
    for (column, row) in pairs(span.x0 as i32..span.x1 as i32, span.y0 as i32..span.y1 as i32) {
        let start = Point::new(f64::from(column), f64::from(row)).to_vec2() * 2.0 * CREST;
        let crests = [0.0, 1.0, 2.0, 3.0].map(|step| (start + Vec2::new(step * CREST, 0.0)).to_point());
        if (column + row) % 2 == 0 && (column + 2 * row) % 3 != 0 && crests.iter().all(|&crest| open.contains(crest)) {
            path.move_to(crests[0]);
            crests[1..3].iter().for_each(|&crest| path.quad_to(crest + Vec2::new(-CREST / 2.0, 8.0), crest));
        }
    }
    pen.line(path, "ink", FINE);
    pen.scene.stroke(smooth(open), pen.stroke("ink", HAIR).dashed(&[46.0, 13.0, 15.0, 13.0]));
}

/// In black ink: level strokes in the shallows, and waves over the deep.
fn ruled(pen: &mut Pen, shape: &Polygons, deep: &Polygons) {
    pen.line(ruling(shape, Vec2::new(1.0, 0.0), 4.0), "ink", HAIR);
    pen.scene.fill(smooth(deep), Colour::WHITE);
    waves(pen, deep);
}
