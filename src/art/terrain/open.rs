//! Open country: plains, scrub and desert.

use super::mass::{Art, Mass, Sowing, stamp};
use super::window::{filled, rounded, stack};
use crate::geometry::scatter::Crowd;
use crate::geometry::{Affine, Point, Vec2, pose};
use crate::land::Terrain;
use crate::scene::{Colour, Scene};

/// From tip to tip of the sheet's dunes.
const DUNE: f64 = 30.0;
/// Between one chain of dunes and the next.
const DUNE_GAP: f64 = 13.5;

pub fn plains(mass: &Mass, art: &mut Art) {
    let country = mass.country;
    mottle(mass, &mut art.relief, 130.0, &[(0.45, mass.tones.mid), (-0.9, mass.tones.light)]);
    let speck = Sowing { name: "speck", gap: 7.5, radius: 0.6 };
    mass.stipple(&mut art.symbols, speck, mass.tones.line, mass.patches("grass", 80.0, 0.9));
    let (wind, tuft) = (country.drift("wind", 200.0), Sowing { name: "tuft", gap: 14.0, radius: 3.2 });
    let tufts = mass.spots(tuft, mass.patches("grass", 80.0, 0.45));
    let leaning = tufts.into_iter().map(|spot| spot.turned(3.0 * wind(spot.at)));
    stamp(&mut art.symbols, &country.stamps("tuft", 1.1, mass.tones), leaning);

    let in_spinney = mass.patches("spinneys", 75.0, 2.15);
    let trees = mass.spots(Sowing { name: "tree", gap: 8.0, radius: 8.0 }, in_spinney);
    let free = trees.into_iter().filter(|spot| !spot.is_fixed);
    stamp(&mut art.symbols, &country.stamps("tree", 1.0, country.tones(Terrain::Forest)), free);
}

pub fn scrub(mass: &Mass, art: &mut Art) {
    mottle(
        mass,
        &mut art.relief,
        60.0,
        &[(0.5, mass.tones.ground.mix(mass.tones.mid, 0.25)), (-0.8, mass.tones.light)],
    );
    let grit = Sowing { name: "grit", gap: 4.6, radius: 0.6 };
    mass.stipple(&mut art.symbols, grit, mass.tones.line, mass.patches("bushes", 55.0, 0.1));
    let thicket = mass.patches("bushes", 55.0, -0.9);
    let bushes = mass.spots(Sowing { name: "bush", gap: 10.0, radius: 4.2 }, thicket);
    let (large, small): (Vec<_>, Vec<_>) = bushes.into_iter().partition(|spot| spot.variant % 5 < 3);
    for (size, spots) in [(0.62, small), (1.05, large)] {
        stamp(&mut art.symbols, &mass.country.stamps("bush", size, mass.tones), spots);
    }
}

pub fn desert(mass: &Mass, art: &mut Art) {
    mottle(mass, &mut art.relief, 110.0, &[(-0.5, mass.tones.light)]);
    let sand = Sowing { name: "sand", gap: 4.6, radius: 0.5 };
    mass.stipple(&mut art.symbols, sand, mass.tones.line, mass.patches("sand", 70.0, -0.3));
    let stamps = mass.country.stamps("dune", 1.0, mass.tones);
    for (variant, dune) in dunes(mass) {
        art.symbols.place(stamps.variant(variant), dune);
    }
}

/// Soft patches of other tones: where a noise is above each positive level, or below each negative one.
pub fn mottle(mass: &Mass, scene: &mut Scene, wavelength: f64, tones: &[(f64, Colour)]) {
    let country = mass.country;
    let (broad, fine) = (country.pattern("mottle", wavelength), country.pattern("mottle edge", 0.3 * wavelength));
    if country.look.is_coloured() {
        stack(scene, &mass.windows, |window| {
            let mesh = window.mesh(wavelength / 18.0);
            let noise = mesh.sample(|point| broad.at(point) + 0.3 * fine.at(point));
            let room = mesh.sample(|point| mass.inside.at(point) / 12.0 - 0.1);
            let patch = |level: f64| noise.zip(&room, |noise, room| (level.signum() * (noise - level)).min(room));
            tones.iter().map(|&(level, tone)| filled(rounded(&patch(level), 0.0), tone)).collect()
        });
    }
}

/// Crescents in chains, tip to tip across a wind that swirls.
fn dunes(mass: &Mass) -> Vec<(usize, Affine)> {
    let (country, dice) = (mass.country, &mut mass.dice("dunes"));
    let (across_wind, mut dunes) = (country.drift("dunes", 380.0), Vec::new());
    let mut taken = Crowd::new(country.bounds, DUNE_GAP);
    let crest = |dune: Affine| {
        [(-13.0, 2.0), (-6.0, 0.0), (0.0, 0.0), (6.0, 0.0), (13.0, 2.0)].map(|at| dune * Point::from(at))
    };
    for spot in mass.spots_on_cut(Sowing { name: "dune", gap: 16.0, radius: 8.0 }) {
        let Some(place) = country.seams.place(spot.at, 1.0) else { continue };
        let inward = -place.edge.outward;
        let lee = inward.turn_90() * inward.cross(spot.at.to_vec2()).signum();
        let dune = Affine::new([inward.x, inward.y, lee.x, lee.y, spot.at.x, spot.at.y]) * Affine::scale(spot.size);
        crest(dune).into_iter().for_each(|point| taken.add(point, ()));
        dunes.push((0, dune));
    }
    for start in mass.scatter(dice, 7.0) {
        let (first, mut tip) = (dunes.len(), start);
        for _ in 0..2 + dice.below(4) {
            let (angle, size) = (across_wind(tip) + dice.bell(0.18), dice.between(0.8, 1.3));
            let dune = pose(tip, angle, size) * Affine::translate((DUNE / 2.0, -3.0));
            let is_free = |point: Point| mass.fits(point, 4.5) && taken.near(point, DUNE_GAP).next().is_none();
            if !(crest(dune).into_iter().all(is_free) && mass.fits(dune * Point::new(0.0, -1.0), 8.0)) {
                break;
            }
            dunes.push((dice.below(1 << 16), dune));
            tip += Vec2::from_angle(angle) * DUNE * size * 0.97;
        }
        dunes[first..].iter().flat_map(|&(_, dune)| crest(dune)).for_each(|point| taken.add(point, ()));
    }
    dunes
}
