//! A colouring page: each hex apart, with a few marks that keep clear of its border.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use super::patch::{Cover, Patch};
use super::sowing::Seedbag;
use super::ways::Obstacles;
use super::{Brush, Coats, luck};
use crate::art::terrain::{Stamps, Tones};
use crate::geometry::{Vec2, pose};
use crate::land::Terrain;
use crate::scene::{Colour, Path, Stroke};

/// No mark reaches further than this from the centre of its hex.
const REACH: f64 = 42.0;
/// The radius of the marks that fit beside a river, a road or a feature.
const SQUEEZED: f64 = 12.5;

/// A terrain's mark, its radius on the sheet, the radius that it is drawn at, and how many stand in a hex.
fn emblem(terrain: Terrain) -> (&'static str, f64, f64, u32) {
    match terrain {
        Terrain::Water => ("wave", 8.0, 17.0, 2),
        Terrain::Marsh => ("small-reed", 4.0, 12.0, 3),
        Terrain::Plains => ("tuft", 3.0, 6.5, 2),
        Terrain::Farmland => ("small-field", 18.0, 36.0, 1),
        Terrain::Scrub => ("bush", 4.5, 9.0, 4),
        Terrain::Forest => ("crown", 10.0, 19.0, 3),
        Terrain::Jungle => ("small-frond", 10.5, 19.0, 3),
        Terrain::Hills => ("small-hill", 21.0, 35.0, 1),
        Terrain::Mountains => ("small-peak", 20.0, 41.0, 1),
        Terrain::Desert => ("small-dune", 15.0, 20.0, 2),
        Terrain::Tundra => ("boulder", 4.5, 10.0, 3),
        Terrain::Ice => ("frost", 4.0, 13.0, 2),
    }
}

/// For each terrain, its marks at full size and squeezed.
#[derive(Default)]
pub struct Emblems(BTreeMap<Terrain, [Stamps; 2]>);

impl Emblems {
    pub fn new(terrains: &BTreeSet<Terrain>, brush: Brush) -> Self {
        let stamps = |&terrain: &Terrain| {
            let ((mark, own, radius, _), tones) = (emblem(terrain), Tones::of(terrain, brush.look));
            // Passed off as smaller than it is, so that its lines are firm enough to hold paint.
            let stamps =
                |(mark, own), radius: f64| Stamps::new(mark, radius / own, tones, brush.look, brush.scale * 0.65);
            let plainer = match terrain {
                Terrain::Farmland => ("small-strip", 9.0),
                Terrain::Mountains => ("boulder", 4.5),
                _ => (mark, own),
            };
            (terrain, [stamps((mark, own), radius), stamps(plainer, radius.min(SQUEEZED))])
        };
        Self(terrains.iter().map(stamps).collect())
    }
}

pub fn paint(patch: &Patch, obstacles: &Obstacles, seedbag: &Seedbag, brush: Brush, coats: &mut Coats) {
    let (mut coast, mut sea) = (Path::new(), Path::new());
    for (hex, plot) in patch.own_plots() {
        let Cover::Land(terrain) = plot.cover else { continue };
        let ((_, _, radius, count), [full, squeezed]) = (emblem(terrain), &seedbag.emblems.0[&terrain]);
        let (centre, [turn, variant, ..]) = (patch.centre(hex), luck(0, hex.q, hex.r));
        let is_level = matches!(terrain, Terrain::Water | Terrain::Desert);
        // Level marks stand one above the other.
        let turn = if is_level { 0.3 + turn * 0.4 } else { turn };
        let ring = |count: u32, distance: f64| {
            (0..count)
                .map(move |n| centre + Vec2::from_angle((turn + f64::from(n)) * TAU / f64::from(count)) * distance)
        };
        let whole = ring(count, if count > 1 { (REACH - radius).min(23.0) } else { 0.0 });
        let is_clear =
            |point, radius| terrain == Terrain::Water && !plot.has_feature || obstacles.is_clear(point, radius + 2.0);
        let (stamps, points) = if whole.clone().all(|point| is_clear(point, radius)) {
            (full, whole.collect())
        } else {
            let mut points = Vec::new();
            for point in ring(12, REACH - SQUEEZED + 2.0).filter(|&point| is_clear(point, radius.min(SQUEEZED))) {
                if points.len() < count.max(2) as usize
                    && points.iter().all(|&other| point.distance(other) > 2.2 * SQUEEZED)
                {
                    points.push(point);
                }
            }
            (squeezed, points)
        };
        for (n, point) in points.into_iter().enumerate() {
            let angle = if is_level { (brush.shade(point) - 0.75) / 2.0 } else { turn * 40.0 + n as f64 * 2.4 };
            coats.plants.place(stamps.variant((variant * 100.0) as usize + n), pose(point, angle, 1.0));
        }
        if terrain == Terrain::Water {
            let corners = patch.corners(hex);
            let shores = (0..6).filter(|&side| !patch.is(hex.neighbour(side), Terrain::Water));
            let shores = shores.filter(|&side| patch.plot(hex.neighbour(side)).is_some_and(|plot| plot.is_real));
            shores.for_each(|side| coast.add_polyline(&[corners[side], corners[(side + 1) % 6]]));
            if !obstacles.is_clear(centre, REACH) {
                sea.add_polygon(&corners);
            }
        }
    }
    // This hides the ends of the rivers.
    coats.sea.fill(sea, Colour::WHITE);
    coats.grid.stroke(coast, Stroke::new(Colour::BLACK, brush.weight(1.7)));
}
