//! Tundra and ice.

use super::country::{FINE, FIRM, HAIR};
use super::mass::{Art, Mass, Sowing, stamp};
use super::open::mottle;
use super::plots::plots;
use super::relief::stations;
use super::window::{add_wedge, edged, faceted, filled, rounded, stack, swelling};
use crate::geometry::scatter::Crowd;
use crate::geometry::{Point, convex, line};
use crate::scene::{Path, Scene};

/// The width of the cliff round an ice sheet.
const CLIFF: f64 = 5.0;

/// Bare, stony ground, with drifts of old snow and the rings of stones that frost sorts out.
pub fn tundra(mass: &Mass, art: &mut Art) {
    let (country, tones) = (mass.country, mass.tones);
    mottle(mass, &mut art.relief, 55.0, &[(0.45, tones.mid), (-0.7, tones.light)]);
    let [drifts, lobes] = [("drifts", 52.0), ("lobes", 15.0)].map(|(name, size)| country.pattern(name, size));
    let snow = |point: Point| {
        let thaw = (1.0 - mass.room(point) / 10.0).max(0.0);
        if thaw > 1.2 { -3.0 } else { drifts.at(point) + 0.3 * lobes.at(point) - 0.85 - 2.5 * thaw * thaw }
    };
    stack(&mut art.relief, &mass.windows, |window| {
        let edge = if country.look.is_coloured() { tones.dark } else { tones.line };
        edged(rounded(&window.mesh(2.5).sample(snow), 0.0), tones.pale, country.pen(edge, FINE)).to_vec()
    });
    let mut taken = Crowd::new(country.bounds, 12.0);
    let marks = [("ring", 13.5, 7.5, -3.0..-1.25), ("boulder", 19.0, 4.2, -3.0..-0.3), ("tuft", 12.0, 2.8, -1.6..-0.3)];
    for (name, gap, radius, ground) in marks {
        let is_free = |at: Point| taken.near(at, 12.0).all(|(other, reach)| other.distance(at) > reach + radius);
        let is_on_cut = |at| !country.seams.allows(at, 0.0);
        let spots =
            mass.spots(Sowing { name, gap, radius }, |at| ground.contains(&snow(at)) && (is_on_cut(at) || is_free(at)));
        spots.iter().for_each(|spot| taken.add(spot.at, radius));
        stamp(&mut art.symbols, &country.stamps(name, 0.95, tones), spots);
    }
    let is_bare = |at: Point| snow(at) < -0.08 && taken.near(at, 8.0).all(|(other, &reach)| other.distance(at) > reach);
    mass.stipple(&mut art.symbols, Sowing { name: "lichen", gap: 4.2, radius: 0.5 }, tones.line, is_bare);
    let frost = mass.spots(Sowing { name: "frost", gap: 13.0, radius: 3.0 }, |at| snow(at) > 0.5);
    stamp(&mut art.symbols, &country.stamps("frost", 0.75, tones), frost);
}

/// A white sheet with a cliff round it, split by long cracks, with crevasses between them.
pub fn ice(mass: &Mass, art: &mut Art) {
    if !mass.country.separate {
        sheet(mass, &mut art.relief);
    }
    let mut taken = Crowd::new(mass.country.bounds, 12.0);
    cracks(mass, &mut art.symbols, &mut taken);
    crevasses(mass, &mut art.symbols, &mut taken);
}

fn sheet(mass: &Mass, scene: &mut Scene) {
    let (country, tones) = (mass.country, mass.tones);
    let (jags, hollows) = (country.pattern("jags", 17.0), country.pattern("hollows", 90.0));
    stack(scene, &mass.windows, |window| {
        let sheet = window.mesh(4.0).sample(|point| mass.room(point) - 1.5 + 1.1 * jags.at(point));
        let mut shapes = edged(faceted(&sheet, 0.0), tones.mid, country.pen(tones.line, 0.9 * FIRM)).to_vec();
        if country.look.is_coloured() {
            let blue =
                sheet.map(|point, sheet| (sheet - 2.0 * CLIFF).min(10.0 * hollows.at(point) + 2.0 * jags.at(point)));
            shapes.extend([filled(faceted(&sheet, CLIFF), tones.pale), filled(faceted(&blue, 0.0), tones.ground)]);
        }
        let (mut cliff, dice) = (Path::new(), &mut mass.dice("cliff"));
        for edge in window.lines(&sheet, 0.0, |point| country.seams.allows(point, CLIFF)) {
            let edge = line::resample(&edge, if country.is_outline() { 5.0 } else { 2.7 });
            for (index, &root) in edge.iter().enumerate().skip(1) {
                add_wedge(&mut cliff, root, line::normal(&edge, index) * CLIFF * dice.between(0.45, 1.3), 0.85);
            }
        }
        shapes.push(filled(cliff, tones.line));
        shapes
    });
}

/// Crevasses in families, where the cracks leave room, and a few stars of frost.
fn crevasses(mass: &Mass, scene: &mut Scene, taken: &mut Crowd<()>) {
    let (country, strain) = (mass.country, mass.country.drift("strain", 260.0));
    for (name, size, gap, radius) in [("crevasse", 0.8, 27.0, 10.0), ("frost", 1.0, 22.0, 5.0)] {
        let is_on_cut = |at| !country.seams.allows(at, 0.0);
        // Mirrored in a cut, crevasses would make a row of chevrons.
        let is_free = |at| if is_on_cut(at) { name == "frost" } else { taken.near(at, radius).next().is_none() };
        let spots = mass.spots(Sowing { name, gap, radius }, |at| mass.room(at) > radius + CLIFF && is_free(at));
        let spots: Vec<_> = spots.iter().map(|spot| spot.turned(strain(spot.at))).collect();
        for spot in &spots {
            [(-0.8, 0.0), (0.0, -0.5), (0.0, 0.5), (0.8, 0.0)]
                .into_iter()
                .for_each(|(x, y)| taken.add(spot.pose * Point::new(x * radius, y * radius), ()));
        }
        stamp(scene, &country.stamps(name, size, mass.tones), spots);
    }
}

/// Jagged cracks along most of the borders between large plots.
fn cracks(mass: &Mass, scene: &mut Scene, taken: &mut Crowd<()>) {
    let (country, dice) = (mass.country, &mut mass.dice("cracks"));
    let mut crack = |points: &[Point], gape: f64| {
        points.iter().for_each(|&point| taken.add(point, ()));
        if country.look.is_coloured() {
            scene.fill(Path::polygon(&swelling(points, 1.0 + gape, 1.0 + gape)), mass.tones.mid);
        }
        let gap = Path::polygon(&swelling(points, gape / 2.0, gape / 2.0));
        scene.fill_and_stroke(gap, mass.tones.dark, country.pen(mass.tones.line, HAIR));
    };
    for plot in plots(mass, 36.0) {
        // A border is met from both sides, and drawn from one.
        for (from, to) in convex::sides(&plot).filter(|(from, to)| from.x < to.x) {
            let mut points = line::resample(&[from, to], 7.5);
            let (last, aside) = (points.len() - 1, (to - from).turn_90().normalize());
            points[1..last].iter_mut().for_each(|point| *point += aside * dice.between(-1.7, 1.7));
            let gape = if dice.chance(0.85) { dice.between(0.2, 2.2) } else { continue };
            let runs = line::runs(&points, |point| mass.fits(point, 2.5) && mass.room(point) > CLIFF);
            runs.filter(|run| run.len() > 2).for_each(|run| crack(run, gape));
        }
    }
    // Fixed cracks cross each cut, and wander freely once they are past it.
    for edge in &country.seams.edges {
        for offset in stations(country, 60.0).filter(|&offset| mass.room_on_cut(edge.side, offset, 0.0) > 12.0) {
            for half in edge.halves() {
                let (step, lean) = (country.seams.margin + 1.0, dice.between(-2.5, 2.5));
                let aside = [0.0, 0.0, 1.5, 0.0, 1.5, 0.0, 1.5].into_iter().zip(-3..);
                let corner = |(aside, steps): (f64, i32)| {
                    Point::new(offset + aside + lean * f64::from((steps - 1).max(0)), step * f64::from(steps))
                };
                crack(&aside.map(|at| half * corner(at)).collect::<Vec<_>>(), 1.0);
            }
        }
    }
}
