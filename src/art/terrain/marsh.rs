//! Marsh: pools that wind along the zero line of a noise, with reeds that lean from them.

use super::Tones;
use super::country::{FINE, HAIR};
use super::mass::{Art, Mass, Sowing, stamp};
use super::window::{curves, edged, filled, rings, rounded, stack, stroked};
use crate::art::Style;
use crate::geometry::{Point, Vec2, convex, line};
use crate::land::Terrain;
use crate::scene::Path;

const STEP: f64 = 2.2;

pub fn paint(mass: &Mass, art: &mut Art) {
    let (country, tones) = (mass.country, mass.tones);
    let [channels, kinks, breaks] =
        [("channels", 78.0), ("kinks", 27.0), ("pools", 40.0)].map(|(name, size)| country.pattern(name, size));
    // Positive in a pool.
    let wet = |point: Point| {
        let dryness = (1.0 - mass.room(point) / 11.0).max(0.0);
        if dryness > 1.2 {
            return -3.0;
        }
        let aside = channels.at(point) + 0.28 * kinks.at(point);
        0.62 - (aside * aside + 0.04).sqrt() + 0.33 * breaks.at(point) - 2.0 * dryness * dryness
    };
    let water = pool_tones(mass);
    stack(&mut art.relief, &mass.windows, |window| {
        let field = window.mesh(STEP).sample(wet);
        let mut pools = rings(&field, 0.0);
        pools.retain(|pool| convex::area(pool).abs() > 22.0 || pool.iter().any(|&at| !country.seams.allows(at, 0.0)));
        let banks = if country.look.is_coloured() { rounded(&field, -0.38) } else { Path::new() };
        let mut shapes = vec![filled(banks, tones.mid)];
        shapes.extend(edged(curves(&pools), water.light, country.pen(water.line, FINE)));
        if country.look.style == Style::Bw {
            let is_open = |point| field.at(point) > 0.07 && country.seams.allows(point, 0.0);
            shapes.push(stroked(ruled(&pools, is_open), country.pen(water.line, HAIR)));
        }
        shapes
    });
    let mud = Sowing { name: "mud", gap: 4.4, radius: 0.55 };
    mass.stipple(&mut art.symbols, mud, tones.line, |point| (-0.6..-0.15).contains(&wet(point)));
    let reeds = mass.spots(Sowing { name: "reed", gap: 10.0, radius: 4.4 }, |point| wet(point) < -0.2);
    let drier = |at: Point| Vec2::new(wet(at) - wet(at + (1.0, 0.0)), wet(at) - wet(at + (0.0, 1.0)));
    let leaning = reeds.into_iter().map(|spot| spot.turned(drier(spot.at).angle()));
    stamp(&mut art.symbols, &country.stamps("reed", 0.9, tones), leaning);
}

/// Water that has taken on some of the marsh's colour.
fn pool_tones(mass: &Mass) -> Tones {
    let water = mass.country.tones(Terrain::Water);
    let light =
        if mass.country.look.style == Style::Primary { water.ground } else { water.light.mix(mass.tones.mid, 0.15) };
    Tones { light, ..water }
}

/// Each pool is ruled at an angle of its own.
fn ruled(pools: &[Vec<Point>], is_open: impl Fn(Point) -> bool) -> Path {
    let mut path = Path::new();
    for pool in pools.iter().filter(|pool| convex::area(pool) > 0.0) {
        for rule in convex::hatch(pool, Vec2::from_angle(convex::area(pool)), 1.8) {
            for run in line::runs(&line::resample(&rule, 0.8), &is_open) {
                path.add_polyline(&[run[0], run[run.len() - 1]]);
            }
        }
    }
    path
}
