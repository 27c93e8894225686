//! Marsh: pools that wind along the zero line of a noise, with reeds that lean from them.

use super::country::{FINE, FIRM};
use super::mass::{Mass, Massing, Sowing, stamp};
use super::water::ruled;
use super::window::{curves, edged, rings, rounded, stack};
use crate::base::geometry::{Bearing, Point, Vec2, convex};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Path, Shape};

const STEP: f64 = 2.2;

/// Positive in a pool.
fn wetness<'a>(mass: &'a Mass) -> impl Fn(Point) -> f64 + Copy + 'a {
    let [channels, kinks, breaks] =
        [("channels", 62.0), ("kinks", 24.0), ("pools", 34.0)].map(|(name, size)| mass.country.pattern(name, size));
    move |point: Point| {
        let dryness = (1.0 - mass.room(point) / 11.0).max(0.0);
        if dryness > 1.2 {
            return -3.0;
        }
        let aside = channels.at(point) + 0.28 * kinks.at(point);
        0.56 - (aside * aside + 0.09).sqrt() + 0.34 * breaks.at(point) - 2.0 * dryness * dryness
    }
}

pub fn paint(mass: &Mass, art: &mut Massing) {
    let (country, tones, wet) = (mass.country, mass.tones, wetness(mass));
    let (water, (tone, stain)) = (country.tones(Terrain::Water), country.theme.of(land::POOL));
    stack(&mut art.relief, &mass.windows_to(2.0), |window| {
        let field = window.mesh(STEP).sample(wet);
        let mut pools = rings(&field, 0.0);
        pools.retain(|pool| convex::area(pool).abs() > 22.0 || pool.iter().any(|&at| !country.seams.allows(at, 0.0)));
        let banks = if country.theme.is_coloured() { rounded(&field, -0.38) } else { Path::new() };
        let mut shapes = vec![Shape::filled(banks, tones.mid)];
        let edge = country.pen(water.line, if country.theme.is_coloured() { FINE } else { FIRM });
        shapes.extend(edged(curves(&pools), tone(water).mix(tones.mid, stain), edge));
        if country.theme.of(land::RULES_WATER) {
            let is_open = |point, _| field.at(point) > 0.05;
            shapes.push(ruled(country, window, is_open));
        }
        shapes
    });
    let mud = Sowing { name: "mud", gap: 4.4, radius: 0.55 };
    mass.stipple(&mut art.symbols, mud, tones.line, |point| (-0.6..-0.15).contains(&wet(point)));
    let reeds = mass.spots(Sowing { name: "reed", gap: 10.5, radius: 4.2 }, |point| wet(point) < -0.25);
    let drier = |at: Point| Vec2::new(wet(at) - wet(at + (1.0, 0.0)), wet(at) - wet(at + (0.0, 1.0)));
    let leaning = reeds.into_iter().map(|spot| spot.turned(drier(spot.at).bearing()));
    stamp(&mut art.symbols, &country.stamps("reed", 0.9, tones), leaning);
}
