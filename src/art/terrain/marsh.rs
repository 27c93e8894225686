//! Marsh: pools that wind along the zero line of a noise, with reeds that lean from them.

use super::country::{FINE, HAIR};
use super::mass::{Mass, Massing, Sowing, stamp};
use super::window::{Window, curves, edged, rings, rounded, stack};
use crate::base::geometry::{Affine, Point, Vec2, convex, line};
use crate::base::geometry::{Bearing, rotation_by, unit_at};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Path, Shape};

const STEP: f64 = 2.2;
/// Between the lines that `bw` rules a pool with.
const RULE_GAP: f64 = 1.9;

/// Positive in a pool. With a greater `zoom` the pools are larger and fewer.
pub fn wetness<'a>(mass: &'a Mass, zoom: f64) -> impl Fn(Point) -> f64 + Copy + 'a {
    let [channels, kinks, breaks] = [("channels", 62.0), ("kinks", 24.0), ("pools", 34.0)]
        .map(|(name, size)| mass.country.pattern(name, size * zoom));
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
    let (country, tones, wet) = (mass.country, mass.tones, wetness(mass, 1.0));
    let (water, (tone, stain)) = (country.tones(Terrain::Water), country.theme.of(land::POOL));
    let way = unit_at(mass.dice("rules").angle());
    stack(&mut art.relief, &mass.windows, |window| {
        let field = window.mesh(STEP).sample(wet);
        let mut pools = rings(&field, 0.0);
        pools.retain(|pool| convex::area(pool).abs() > 22.0 || pool.iter().any(|&at| !country.seams.allows(at, 0.0)));
        let banks = if country.theme.is_coloured() { rounded(&field, -0.38) } else { Path::new() };
        let mut shapes = vec![Shape::filled(banks, tones.mid)];
        let edge = country.pen(water.line, FINE);
        shapes.extend(edged(curves(&pools), tone(water).mix(tones.mid, stain), edge));
        if country.theme.of(land::RULES_POOLS) {
            let is_open = |point| field.at(point) > 0.07 && country.seams.allows(point, 0.0);
            shapes.push(Shape::stroked(ruled(window, way, is_open), country.pen(water.line, HAIR)));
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

/// Lines along `way`, which run on from one window to the next.
fn ruled(window: Window, way: Vec2, is_open: impl Fn(Point) -> bool) -> Path {
    let to_page = rotation_by(way.bearing()) * Affine::scale_non_uniform(0.8, RULE_GAP);
    let area = to_page.inverse().transform_rect_bbox(window.core).expand();
    let rule = |row: i32| {
        let points =
            Vec::from_iter((area.x0 as i32..area.x1 as i32).map(|x| to_page * Point::new(x.into(), row.into())));
        Path::polylines(line::spans(&points, |point| window.core.inset(0.5).contains(point) && is_open(point)))
    };
    (area.y0 as i32..area.y1 as i32).map(rule).collect()
}
