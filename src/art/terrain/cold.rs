//! Tundra and ice.

use super::country::{FINE, FIRM};
use super::mass::{Mass, Massing, Sowing};
use super::open::mottle;
use super::window::{edged, faceted, rounded, stack, swelling};
use crate::art::sketch::add_wedge;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::unit_at;
use crate::base::geometry::{Point, Vec2, convex, line};
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Shape};

/// The width of the cliff round an ice sheet.
const CLIFF: f64 = 5.0;
/// Between one crevasse and the next.
const CREVASSE_GAP: f64 = 9.0;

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
    let is_sorted = |at| country.separate || drifts.at(at) < 0.4;
    let taken = stone_polygons(mass, art, |at| is_sorted(at) && snow(at) < -0.3);
    let is_open = |at| snow(at) < -0.3 && (!country.seams.allows(at, 0.0) || taken.near(at, 11.0).next().is_none());
    mass.sow(&mut art.symbols, Sowing { name: "boulder", gap: 26.0, radius: 4.2 }, is_open);
    let is_rimmed = |at| (-0.45..-0.05).contains(&snow(at));
    mass.stipple(&mut art.symbols, Sowing { name: "lichen", gap: 4.6, radius: 0.55 }, tones.line, is_rimmed);
}

/// Plates of bare earth with a row of stones round each. It returns their corners and middles.
fn stone_polygons(mass: &Mass, art: &mut Massing, suits: impl Fn(Point) -> bool) -> Crowd<()> {
    let (country, dice) = (mass.country, &mut mass.dice("stones"));
    let mut taken = Crowd::new(country.bounds, 12.0);
    let whole = mass.plots(15.0).into_iter().map(|plot| convex::shrunk(&plot, 1.7));
    let is_clear = |(from, to): (Point, Point)| [from, from.midpoint(to)].iter().all(|&at| mass.fits(at, 0.8));
    let lies_well = |plate: &Vec<Point>| convex::sides(plate).all(is_clear) && plate.iter().all(|&at| suits(at));
    let plates: Vec<_> = whole.filter(|plate| plate.len() > 2 && lies_well(plate)).collect();
    for batch in plates.chunks(60) {
        let (earth, mut stones) = (Path::polygons(batch), Path::new());
        for plate in batch {
            plate.iter().chain([&plate[0].midpoint(plate[plate.len() / 2])]).for_each(|&at| taken.add(at, ()));
            for stone in line::resample(&line::closed(plate), 2.9).into_iter().skip(1) {
                stones.add_dot(stone + Vec2::new(dice.bell(0.3), dice.bell(0.3)));
            }
        }
        if country.shows_detail() {
            art.relief.fill(earth, mass.tones.light);
            art.symbols.stroke(stones, country.pen(mass.tones.line, 1.3));
        } else {
            art.symbols.stroke(earth, country.pen(mass.tones.line, FINE));
        }
    }
    taken
}

/// A white sheet with a cliff round it, and crevasses in families.
pub fn ice(mass: &Mass, art: &mut Massing) {
    if !mass.country.separate {
        sheet(mass, &mut art.relief);
    }
    crevasses(mass, &mut art.symbols);
    let is_inland = |at| mass.room(at) > CLIFF + 3.0;
    let (rime, is_strained) = (Sowing { name: "rime", gap: 6.0, radius: 0.55 }, mass.patches("strained", 110.0, -0.5));
    mass.stipple(&mut art.symbols, rime, mass.tones.line, |at| is_inland(at) && !is_strained(at));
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
        let (mut cliff, dice) = (Path::new(), &mut mass.dice("cliff"));
        for edge in window.lines(&sheet, 0.0, |point| country.seams.allows(point, CLIFF)) {
            let edge = line::resample(&edge, country.theme.of(land::ICE_CLIFF_STROKE_GAP));
            for (index, &root) in edge.iter().enumerate().skip(1) {
                add_wedge(&mut cliff, root, root + line::normal(&edge, index) * CLIFF * dice.between(0.45, 1.3), 0.85);
            }
        }
        shapes.push(Shape::filled(cliff, tones.line));
        shapes
    });
}

/// Long, jagged and pointed, side by side across a strain that wanders.
fn crevasses(mass: &Mass, scene: &mut Scene) {
    let (country, dice) = (mass.country, &mut mass.dice("crevasses"));
    let (across, strained) = (country.drift("strain", 380.0), country.pattern("strained", 110.0));
    let mut taken = Crowd::new(country.bounds, CREVASSE_GAP);
    let shore = if country.separate { 2.0 } else { CLIFF + 4.0 };
    for start in mass.scatter(dice, 12.0).filter(|&at| country.separate || strained.at(at) > -0.15) {
        let is_free =
            |&at: &Point| mass.fits(at, 3.0) && mass.room(at) > shore && taken.near(at, CREVASSE_GAP).next().is_none();
        let steps = 2 + dice.below(5);
        let arm = |step: f64| {
            let onward = |&at: &Point| Some(at + unit_at(across(at)) * step);
            std::iter::successors(Some(start), onward).take(steps + 1).take_while(is_free).collect::<Vec<_>>()
        };
        let mut points: Vec<Point> = arm(-6.0).into_iter().skip(1).rev().chain(arm(6.0)).collect();
        if points.len() < 5 {
            continue;
        }
        points.iter().for_each(|&point| taken.add(point, ()));
        let aside = unit_at(across(start)).turn_90();
        points.iter_mut().for_each(|point| *point += aside * dice.between(-1.1, 1.1));
        let gape = (0.15 * points.len() as f64 + 0.3) * dice.between(0.7, 1.1);
        if country.theme.is_coloured() {
            scene.fill(Path::polygon(&swelling(&points, gape, gape + 2.0)), mass.tones.mid);
        }
        let pen = country.pen(mass.tones.line, country.theme.of(land::CREVASSE_EDGE));
        scene.fill_and_stroke(Path::polygon(&swelling(&points, gape, gape)), mass.tones.dark, pen);
        if country.shows_detail() {
            scene.fill(Path::polygon(&swelling(&points, gape, -0.2 * gape)), mass.tones.line);
        }
    }
}
