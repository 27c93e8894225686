//! Mountains: a height field is raised under the ridges, then shaded and capped with snow. In black ink their
//! faces are white, ruled or solid.

use super::country::{FIRM, HAIR};
use super::mass::{Mass, Massing};
use super::relief::flanks;
use super::ridges::{self, OVERHANG, Ridge, Saddle};
use super::seams::{SeamPoint, Seams};
use super::window::{Window, edged, faceted, polylines, rings, stack};
use crate::base::Colour;
use crate::base::geometry::field::{Field, Mesh, Segment, greater, lesser};
use crate::base::geometry::{Affine, Point, convex, line, rotation_by};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::land::{self};
use crate::scene::{Path, Shape};

const STEP: f64 = 1.6;
/// The height of the ground where there is no mountain.
const LOWLAND: f64 = -5.0;
/// The floor of a valley that crosses a cut. Green ones would show as a row.
const VALLEY: f64 = 3.0;
const SNOW_LINE: f64 = 23.0;
/// A crest's height against half its width, for a ridge and for a spur.
const SLENDERNESS: [f64; 2] = [60.0, 88.0];
const SUMMIT: f64 = 53.0;

/// One window's fields.
struct Slopes {
    window: Window,
    height: Field,
    /// From about -1 in full light to 1 in full shade.
    shade: Field,
    /// From 0 to about 2. It frays the snow line and the foot.
    rough: Field,
}

pub fn paint(mass: &Mass, art: &mut Massing) {
    let ridges = ridges::grow(mass);
    stack(&mut art.relief, &mass.windows_to(OVERHANG), |window| {
        let slopes = Slopes::raise(mass, &ridges, window);
        if mass.country.theme.is_coloured() { slopes.toned(mass) } else { slopes.inked(mass) }
    });
    for ridge in &ridges {
        let slenderness = SLENDERNESS[usize::from(ridge.is_spur)] / mass.country.theme.of(land::CREST_WEIGHT);
        let half = |index: usize| (ridge.heights[index] / slenderness).max(mass.country.thinnest() / 2.0);
        let shown = ridge.heights.iter().take_while(|&&height| height > 0.0).count();
        art.relief.fill(Path::polygon(&line::band(&ridge.points[..shown], half)), mass.tones.line);
    }
}

/// How far the ground drops at a distance from a crest: steeply at first, so that flanks are hollow.
#[inline]
fn fall(distance: f32) -> f32 {
    distance * (0.98 + 9.0 / (distance + 6.0))
}

/// Each piece of ridge raises a tent.
fn tents<'a>(mesh: Mesh, ridges: impl Iterator<Item = &'a &'a Ridge>, size: f64, floor: f64) -> Field {
    let (mut field, per_size) = (mesh.filled(floor), 1.0 / size as f32);
    for ridge in ridges {
        for (ends, heights) in ridge.points.windows(2).zip(ridge.heights.windows(2)) {
            let segment = Segment::new(ends[0], ends[1]);
            let reach = (heights[0].max(heights[1]) - floor - 6.0) * size;
            let (from, to) = (heights[0] as f32, heights[1] as f32);
            field.update_near(segment, reach, |share, distance, height| {
                greater(from + (to - from) * share - fall(distance * per_size), height)
            });
        }
    }
    field
}

impl Slopes {
    fn raise(mass: &Mass, ridges: &[Ridge], window: Window) -> Self {
        let reach = window.core.inset(1.5 * mass.country.cell);
        let ridges: Vec<&Ridge> = ridges.iter().filter(|ridge| reach.contains(ridge.points[0])).collect();
        let (country, seams, size) = (mass.country, &mass.country.seams, mass.country.cell / CELL);
        let (mesh, wider) = (window.mesh(STEP), Window { core: window.core.inset(6.0) });
        let on_cut = |place: SeamPoint| {
            let drop = |offset: f64| f64::from(fall((0.9 * (place.offset - offset).abs() / size) as f32));
            let tent = |(offset, height): (f64, f64)| (height - drop(offset)).max(VALLEY);
            Saddle::all_on(mass, place.edge.side).map(|saddle| tent(saddle.at(place.depth))).fold(LOWLAND, f64::max)
        };
        let mut smooth = tents(mesh, ridges.iter(), size, LOWLAND);
        seams.pin_all(&mut smooth, 7.0, on_cut);
        let bulk = tents(wider.mesh(5.0), ridges.iter().filter(|ridge| !ridge.is_spur), size, -25.0);
        let steepness = (2.8 / size) as f32;
        let height = mass.rooms(mesh, OVERHANG).merged([&smooth], |room, [smooth]| {
            if smooth < LOWLAND as f32 + 0.01 { smooth } else { lesser(smooth + 1.5, room * steepness - 3.0) }
        });
        let grit = country.pattern("grit", 13.0).over(mesh);
        let rough = grit.merged([&height], |grit, [height]| if height > -2.0 { grit.abs() } else { 0.0 });
        let (fine, broad) = (smooth.slopes(), bulk.slopes().map(|part| part.resampled(mesh)));
        let flank = flanks(country, mesh);
        let fields = [&height, &fine[0], &fine[1], &broad[0], &broad[1], &flank[0], &flank[1]];
        let shade =
            seams.freedoms(mesh, 8.0).merged(fields, |freedom, [height, x, y, broad_x, broad_y, east, south]| {
                let downhill = |x: f32, y: f32| {
                    let scale = -1.0 / ((x * x + y * y).sqrt() + 0.1);
                    (x * scale, y * scale)
                };
                let ((x, y), (broad_x, broad_y)) = (downhill(x, y), downhill(broad_x, broad_y));
                // Besides the dark flank, every spur is dark on its clockwise side.
                let broad = 0.25 * (broad_x * east + broad_y * south) + 0.66 * (broad_x * y - broad_y * x);
                let shade = 0.72 * (x * east + y * south) + broad * freedom;
                if height < -2.0 { 0.0 } else { shade }
            });
        Self { window, height: height.merged([&rough], |height, [rough]| height - 0.4 * rough), shade, rough }
    }

    /// Positive under snow, which lies lower in the shade. It stops short of a cut, where its frayed edge would not meet.
    fn snow(&self, seams: &Seams) -> Field {
        let fields = [&self.height, &self.rough, &self.shade];
        seams.freedoms(self.height.mesh(), 6.0).merged(fields, |freedom, [height, rough, shade]| {
            height - 3.3 * rough - SNOW_LINE as f32 + 2.0 * shade - 11.0 * (1.0 - freedom)
        })
    }

    fn toned(&self, mass: &Mass) -> Vec<Shape> {
        let (country, tones) = (mass.country, mass.tones);
        let foot = self.height.clone().merged([&self.rough], |height, [rough]| height - 2.0 * rough);
        let darker = |least: f32, rise: f32| {
            self.shade.clone().merged([&foot], |shade, [foot]| lesser(shade - least, (foot - rise) * (1.0 / 6.0)))
        };
        let (half, full, snow) = (darker(-0.22, 0.0), darker(0.3, 2.0), self.snow(&country.seams));
        let snowy =
            |shade: Field| faceted(&shade.merged([&snow], |shade, [snow]| lesser(shade, snow * (1.0 / 6.0))), 0.0);
        let ice = country.tones(Terrain::Ice);
        let blues = country.theme.of(land::SHADED_SNOW).unwrap_or([ice.ground, ice.mid]);
        let is_dark = |point| self.shade.at(point) > -0.22;
        let contours: Vec<_> =
            levels(mass, 3.6).flat_map(|level| self.window.lines(&self.height, level, is_dark)).collect();
        vec![
            Shape::filled(faceted(&foot, -1.0), tones.light),
            Shape::filled(faceted(&foot, 8.0), tones.pale),
            Shape::filled(faceted(&half, 0.0), tones.mid),
            Shape::filled(faceted(&full, 0.0), tones.dark),
            Shape::filled(faceted(&snow, 0.0), Colour::WHITE),
            Shape::filled(snowy(half), blues[0]),
            Shape::filled(snowy(full), blues[1]),
            Shape::stroked(polylines(&contours), country.pen(tones.line.with_opacity(0.3), HAIR)),
        ]
    }

    /// As in a woodcut: the faces in full shade are solid, and those in half shade are ruled.
    fn inked(&self, mass: &Mass) -> Vec<Shape> {
        const GAP: f64 = 2.9;
        let country = mass.country;
        // It stops short of a cut, where the least difference between two tiles would show.
        let solid = country
            .seams
            .freedoms(self.height.mesh(), 3.0)
            .merged([&self.shade, &self.height], |freedom, [shade, height]| {
                lesser(shade - 0.52, (height - 6.0) * (1.0 / 6.0)) - 1.5 * (1.0 - freedom)
            });
        let to_page = rotation_by(mass.dice("rules").angle()) * Affine::scale_non_uniform(1.0, GAP);
        let (area, mut rules) = (to_page.inverse().transform_rect_bbox(self.window.core).expand(), Path::new());
        let is_ruled = |at: Point| {
            self.window.core.contains(at)
                && self.height.at(at) > 0.0
                && self.shade.at(at) > -0.2
                && country.seams.allows(at, 0.5)
        };
        for row in area.y0 as i32..area.y1 as i32 {
            let points =
                Vec::from_iter((area.x0 as i32..area.x1 as i32).map(|x| to_page * Point::new(x.into(), row.into())));
            line::spans(&points, is_ruled)
                .filter(|[from, to]| from.distance(*to) > 2.5)
                .for_each(|span| rules.add_polyline(&span));
        }
        let mut shapes = self.foot(mass);
        shapes.push(Shape::stroked(rules, country.pen(mass.tones.line, 0.9)));
        shapes.push(Shape::filled(faceted(&solid, 0.0), mass.tones.line));
        shapes
    }

    /// One line round the range.
    fn foot(&self, mass: &Mass) -> Vec<Shape> {
        let mut rings = rings(&self.height, -2.0);
        // Small hollows within it have none.
        let is_kept = |area: f64| area > 0.0 || area < -0.5 * mass.country.cell.powi(2);
        rings.retain(|ring| is_kept(convex::area(ring)) || ring.iter().any(|&at| !mass.country.seams.allows(at, 0.0)));
        let path = Path::polygons(rings.iter().map(|ring| line::simplify_locally(ring, 0.1)));
        edged(path, Colour::WHITE, mass.country.pen(mass.tones.line, FIRM)).to_vec()
    }
}

/// The heights of contours that lie as far apart on paper as `interval` does on one-inch hexes.
fn levels(mass: &Mass, interval: f64) -> impl Iterator<Item = f64> + use<> {
    let interval = interval * CELL / mass.country.cell;
    (0..).map(move |number| 1.0 + interval * f64::from(number)).take_while(|&level| level < SUMMIT)
}
