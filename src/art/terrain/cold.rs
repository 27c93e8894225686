//! Tundra and ice.

use super::country::{FINE, FIRM};
use super::mass::{Mass, Massing, Sowing};
use super::open::mottle;
use super::window::{edged, faceted, rounded, stack, stations_along, swelling};
use crate::art::sketch::add_wedge;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Vec2, convex, line};
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Shape};

/// The width of the cliff round an ice sheet.
const CLIFF: f64 = 5.0;

/// Bare ground, with a few drifts of old snow and the polygons of stones that frost sorts out.
pub fn tundra(mass: &Mass, art: &mut Massing) {
    let (country, tones) = (mass.country, mass.tones);
    mottle(mass, &mut art.relief, 120.0, &[(0.5, tones.mid)]);
    let [drifts, lobes] = [("drifts", 125.0), ("lobes", 26.0)].map(|(name, size)| country.pattern(name, size));
    let snow = |point: Point| {
        let thaw = (1.0 - mass.room(point) / 10.0).max(0.0);
        if thaw > 1.2 { -3.0 } else { drifts.at(point) + 0.22 * lobes.at(point) - 1.25 - 2.5 * thaw * thaw }
    };
    stack(&mut art.relief, &mass.windows, |window| {
        let edge = country.theme.of(land::SOFT_LINE)(tones);
        edged(rounded(&window.mesh(3.0).sample(snow), 0.0), tones.pale, country.pen(edge, FINE)).to_vec()
    });
    let taken = stone_polygons(mass, art, |at| drifts.at(at) < 0.4 && snow(at) < -0.3);
    let is_open = |at| snow(at) < -0.3 && (!country.seams.allows(at, 0.0) || taken.near(at, 11.0).next().is_none());
    mass.sow(&mut art.symbols, Sowing { name: "boulder", gap: 26.0, radius: 4.2 }, is_open);
    let is_rimmed = |at| (-0.45..-0.05).contains(&snow(at));
    mass.stipple(&mut art.symbols, Sowing { name: "lichen", gap: 4.6, radius: 0.55 }, tones.line, is_rimmed);
}

/// Plates of bare earth with a row of stones round each. It returns their corners and middles.
fn stone_polygons(mass: &Mass, art: &mut Massing, suits: impl Fn(Point) -> bool) -> Crowd<()> {
    let (country, chances) = (mass.country, mass.chances("stones"));
    let mut taken = Crowd::new(country.bounds, 12.0);
    let whole = mass.plots(15.0).into_iter().map(|(plot, _)| convex::shrunk(&plot, 1.7));
    let is_clear = |(from, to): (Point, Point)| [from, from.midpoint(to)].iter().all(|&at| mass.fits(at, 0.8));
    let lies_well = |plate: &Vec<Point>| convex::sides(plate).all(is_clear) && plate.iter().all(|&at| suits(at));
    let plates: Vec<_> = whole.filter(|plate| plate.len() > 2 && lies_well(plate)).collect();
    for batch in plates.chunks(60) {
        let (earth, mut stones) = (Path::polygons(batch), Path::new());
        for plate in batch {
            plate.iter().chain([&plate[0].midpoint(plate[plate.len() / 2])]).for_each(|&at| taken.add(at, ()));
            for stone in line::resample(&line::closed(plate), 2.9).into_iter().skip(1) {
                let dice = &mut chances.at(stone);
                stones.add_dot(stone + Vec2::new(dice.bell(0.3), dice.bell(0.3)));
            }
        }
        art.relief.fill(earth, mass.tones.light);
        art.symbols.stroke(stones, country.pen(mass.tones.line, 1.3));
    }
    taken
}

/// A white sheet with a cliff round it, broken into plates by a web of crevasses.
pub fn ice(mass: &Mass, art: &mut Massing) {
    sheet(mass, &mut art.relief);
    plates(mass, art);
    let is_inland = |at| mass.room(at) > CLIFF + 5.0;
    let (rime, is_rough) = (Sowing { name: "rime", gap: 6.0, radius: 0.55 }, mass.patches("rime", 110.0, 0.6));
    mass.stipple(&mut art.symbols, rime, mass.tones.line, |at| is_inland(at) && is_rough(at));
    mass.sow(&mut art.symbols, Sowing { name: "flake", gap: 44.0, radius: 5.0 }, is_inland);
}

fn sheet(mass: &Mass, scene: &mut Scene) {
    let (country, tones) = (mass.country, mass.tones);
    let (jags, hollows) = (country.pattern("jags", 17.0), country.pattern("hollows", 90.0));
    stack(scene, &mass.windows, |window| {
        let sheet = window.mesh(4.0).sample(|point| mass.room(point) - 1.5 + 1.1 * jags.at(point));
        let mut shapes = edged(faceted(&sheet, 0.0), tones.mid, country.pen(tones.line, 0.9 * FIRM)).to_vec();
        if country.theme.is_coloured() {
            let blue =
                sheet.map(|point, sheet| (sheet - 2.0 * CLIFF).min(10.0 * hollows.at(point) + 2.0 * jags.at(point)));
            shapes.extend([
                Shape::filled(faceted(&sheet, CLIFF), tones.pale),
                Shape::filled(faceted(&blue, 0.0), tones.ground),
            ]);
        }
        let (mut cliff, chances) = (Path::new(), mass.chances("cliff"));
        for edge in window.lines(&sheet, 0.0, |point| country.seams.allows(point, CLIFF)) {
            for (root, inward) in stations_along(&edge, 3.4) {
                add_wedge(&mut cliff, root, root + inward * CLIFF * chances.at(root).between(0.5, 1.0), 0.7);
            }
        }
        shapes.push(Shape::filled(cliff, tones.line));
        shapes
    });
}

fn plates(mass: &Mass, art: &mut Massing) {
    let (country, tones, chances) = (mass.country, mass.tones, mass.chances("crevasses"));
    let is_inland = |at: Point| mass.fits(at, 1.5) && mass.room(at) > CLIFF + 2.0;
    for (plate, mut dice) in mass.plots(23.0) {
        if country.theme.is_coloured() && dice.chance(0.45) && plate.iter().all(|&corner| is_inland(corner)) {
            art.relief.fill(Path::polygon(&plate), tones.ground.mix(tones.mid, dice.between(0.2, 0.8)));
        }
        // Two plates share each side, and run along it opposite ways.
        for (from, to) in convex::sides(&plate).filter(|(from, to)| from.y < to.y) {
            let (dice, mut points) = (&mut chances.at(from.midpoint(to)), line::resample(&[from, to], 4.5));
            let (aside, last) = (line::normal(&points, 0), points.len() - 1);
            points[1..last].iter_mut().for_each(|point| *point += aside * dice.between(-1.1, 1.1));
            let (is_cracked, gape) = (dice.chance(0.74), dice.between(-0.6, 1.1));
            for run in line::runs(&points, is_inland).filter(|_| is_cracked) {
                art.symbols.stroke(Path::polyline(run), country.pen(country.theme.of(land::SOFT_LINE)(tones), FINE));
                if gape > 0.4 && run.len() > 3 {
                    art.symbols.fill(
                        Path::polygon(&swelling(run, gape, gape)),
                        tones.line.mix(tones.dark, if country.theme.is_coloured() { 0.4 } else { 0.0 }),
                    );
                }
            }
        }
    }
}
