//! Open country: plains, scrub and desert.

use super::Stamps;
use super::mass::{Mass, Massing, Sowing, stamp};
use super::window::{faceted, stack};
use super::woods;
use crate::base::Colour;
use crate::base::geometry::field::lesser;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Bearing, Point, pairs, pose, rotation_by};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Scene, Shape};

/// The sheet's dunes and their lengths. Where one has no room, two of the next take its place.
const DUNES: [(&str, f64); 3] = [("long-dune", 84.0), ("middle-dune", 52.0), ("dune", 28.0)];
/// Between one crest and the next.
const DUNE_GAP: f64 = 12.5;
/// Between rows of dunes, and from one long dune to the next along a row.
const DUNE_ROW: f64 = 16.5;
const DUNE_SLOT: f64 = 94.0;
/// How far a row swings aside.
const SWIRL: f64 = 44.0;

pub fn plains(mass: &Mass, art: &mut Massing) {
    let (country, (_, zoom)) = (mass.country, mass.country.theme.of(land::BUSHES));
    mottle(mass, &mut art.relief, 130.0, &[(0.45, mass.tones.mid), (-0.9, mass.tones.light)]);
    let speck = Sowing { name: "speck", gap: 7.5, radius: 0.6 * zoom * zoom };
    mass.stipple(&mut art.symbols, speck, mass.tones.line, mass.patches("grass", 80.0, 0.9));
    let (wind, tuft) = (country.drift("wind", 200.0), Sowing { name: "tuft", gap: 14.0, radius: 3.2 * zoom });
    let tufts = mass.spots(tuft, mass.patches("grass", 80.0, 0.45));
    let leaning = tufts.into_iter().map(|spot| spot.turned(3.0 * wind(spot.at)));
    stamp(&mut art.symbols, &country.stamps("tuft", 1.1 * zoom, mass.tones), leaning);

    let in_spinney = mass.patches("spinneys", 75.0, 1.95);
    let trees = mass.spots(Sowing { name: "tree", gap: 8.0, radius: 8.0 }, in_spinney);
    let free = trees.into_iter().filter(|spot| !spot.is_fixed);
    let (name, size) = woods::lone_tree(country.theme);
    stamp(&mut art.symbols, &country.stamps(name, size, country.tones(Terrain::Forest)), free);
}

pub fn scrub(mass: &Mass, art: &mut Massing) {
    let (tones, (gap, zoom)) = (mass.tones, mass.country.theme.of(land::BUSHES));
    mottle(mass, &mut art.relief, 60.0, &[(0.5, tones.ground.mix(tones.mid, 0.25)), (-0.8, tones.light)]);
    let grit = Sowing { name: "grit", gap: 4.6 * zoom, radius: 0.6 * zoom };
    mass.stipple(&mut art.symbols, grit, mass.tones.line, mass.patches("bushes", 55.0, 0.1));
    let thicket = mass.patches("bushes", 55.0, -0.9);
    let bushes = mass.spots(Sowing { name: "bush", gap, radius: 4.2 * zoom }, thicket);
    let (large, small): (Vec<_>, Vec<_>) = bushes.into_iter().partition(|spot| spot.variant % 5 < 3);
    for (size, spots) in [(0.62, small), (1.05, large)] {
        stamp(
            &mut art.symbols,
            &Stamps::weighted("bush", (size * zoom, zoom * zoom), mass.tones, mass.country.theme, mass.country.scale),
            spots,
        );
    }
}

pub fn desert(mass: &Mass, art: &mut Massing) {
    mottle(mass, &mut art.relief, 110.0, &[(-0.5, mass.tones.light)]);
    let sand = Sowing { name: "sand", gap: 4.6, radius: 0.5 };
    mass.stipple(&mut art.symbols, sand, mass.tones.line, mass.patches("sand", 70.0, -0.3));
    dunes(mass, &mut art.symbols);
}

/// Soft patches of other tones: where a noise is above each positive level, or below each negative one.
pub fn mottle(mass: &Mass, scene: &mut Scene, wavelength: f64, tones: &[(f64, Colour)]) {
    let country = mass.country;
    let (broad, fine) = (country.pattern("mottle", wavelength), country.pattern("mottle edge", 0.3 * wavelength));
    if country.theme.is_coloured() {
        stack(scene, &mass.windows_to(0.0), |window| {
            let mesh = window.mesh(wavelength / 18.0);
            let noise = broad.over(mesh).merged([&fine.over(mesh)], |broad, [fine]| broad + 0.3 * fine);
            let inside = mass.inside.resampled(mesh);
            let patch = |level: f64| {
                let (level, way) = (level as f32, level.signum() as f32);
                noise.clone().merged([&inside], |noise, [inside]| lesser(way * (noise - level), inside / 12.0 - 0.1))
            };
            tones.iter().map(|&(level, tone)| Shape::filled(faceted(&patch(level), 0.0), tone)).collect()
        });
    }
}

/// Winding crests, in rows across a wind that swirls.
fn dunes(mass: &Mass, scene: &mut Scene) {
    let (country, dice, chances) = (mass.country, &mut mass.dice("dunes"), mass.chances("crests"));
    let (rows, swirl) = (rotation_by(dice.angle()), Noise::new(dice, 520.0));
    let (stamps, mut on_cuts) = (DUNES.map(|(name, _)| country.stamps(name, 1.0, mass.tones)), Vec::new());
    let crest = |dune: Affine, length: f64| {
        let steps = (length / 14.0) as i32;
        (-steps..=steps).map(move |step| dune * Point::new(0.46 * length * f64::from(step) / f64::from(steps), 0.0))
    };
    for spot in mass.spots_on_cut(Sowing { name: "dune", gap: 19.0, radius: 9.0 }) {
        let Some(place) = country.seams.place(spot.at, 1.0) else { continue };
        let (outward, lee) = (place.edge.outward, country.seams.towards_midpoint(place).normalize());
        let dune = Affine::new([outward.x, outward.y, lee.x, lee.y, spot.at.x, spot.at.y]).pre_scale(spot.size);
        on_cuts.extend(crest(dune, DUNES[2].1));
        scene.place(stamps[2].variant(0), dune);
    }
    let has_room = |point: Point| {
        let is_apart = || country.seams.allows(point, 30.0) || on_cuts.iter().all(|at| at.distance(point) > DUNE_GAP);
        mass.room(point) > 5.5 && country.seams.allows(point, 7.5) && is_apart()
    };
    let bent = |x: f64, y: f64| rows * Point::new(x, y + SWIRL * swirl.at(Point::new(x, 0.35 * y)));
    for window in &mass.windows {
        let span = rows.inverse().transform_rect_bbox(window.core).inflate(2.0 * DUNE_SLOT, 3.0 * SWIRL);
        let span = Affine::scale_non_uniform(1.0 / DUNE_SLOT, 1.0 / DUNE_ROW).transform_rect_bbox(span).expand();
        for (row, slot) in pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32) {
            let y = f64::from(row) * DUNE_ROW;
            let mut waiting = vec![(0, (f64::from(slot) + chances.at(Point::new(0.0, y)).unit()) * DUNE_SLOT)];
            while let Some((size, x)) = waiting.pop() {
                let (length, dice) = (DUNES[size].1, &mut chances.at(Point::new(x, y)));
                let [from, at, to] = [-0.4, 0.0, 0.4].map(|share| bent(x + share * length, y));
                let dune = pose(at, (to - from).bearing() + dice.bell(0.05), dice.between(0.85, 1.08));
                if dice.chance([0.55, 0.75, 0.8][size]) && crest(dune, length).all(has_room) {
                    window.core.contains(at).then(|| scene.place(stamps[size].pick(dice), dune));
                } else if size + 1 < DUNES.len() {
                    waiting.extend([-0.29, 0.29].map(|share| (size + 1, x + share * length)));
                }
            }
        }
    }
}
