//! A colouring page: each hex apart, with a few marks that keep clear of its border.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use super::patch::{Cover, Patch};
use super::ways::Obstacles;
use super::{Brush, Coats, luck};
use crate::art::terrain::{Stamps, Tones};
use crate::geometry::{Point, Vec2, pose};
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

/// The radii at which a terrain's mark is made: as it should be, and then smaller for crowded hexes.
fn radii(terrain: Terrain) -> [f64; 3] {
    let radius = emblem(terrain).2;
    [radius, radius.min(21.0), radius.min(SQUEEZED)]
}

/// Each terrain's mark at each of its [`radii`].
#[derive(Default)]
pub struct Emblems(BTreeMap<Terrain, [Stamps; 3]>);

impl Emblems {
    pub fn new(terrains: &BTreeSet<Terrain>, brush: Brush) -> Self {
        let stamps = |terrain: Terrain, radius: f64| {
            let (mark, own) = match terrain {
                Terrain::Farmland if radius <= SQUEEZED => ("small-strip", 9.0),
                Terrain::Mountains if radius <= SQUEEZED => ("boulder", 4.5),
                _ => (emblem(terrain).0, emblem(terrain).1),
            };
            // Passed off as smaller than it is, so that its lines are firm enough to hold paint.
            Stamps::new(mark, radius / own, Tones::of(terrain, brush.look), brush.look, brush.scale * 0.65)
        };
        Self(terrains.iter().map(|&terrain| (terrain, radii(terrain).map(|radius| stamps(terrain, radius)))).collect())
    }
}

pub fn paint(patch: &Patch, obstacles: &Obstacles, emblems: &Emblems, brush: Brush, coats: &mut Coats) {
    coats.ground.fill(patch.square.inflate(brush.points(0.6), brush.points(0.6)), Colour::WHITE);
    let (mut coast, mut sea) = (Path::new(), Path::new());
    for (hex, plot) in patch.own_plots() {
        let Cover::Land(terrain) = plot.cover else { continue };
        let (centre, [turn, variant, ..]) = (patch.centre(hex), luck(0, hex.q, hex.r));
        let is_level = matches!(terrain, Terrain::Water | Terrain::Desert);
        // Level marks stand one above the other.
        let (size, points) = arrange(terrain, centre, if is_level { 0.3 + turn * 0.4 } else { turn }, obstacles);
        for (n, point) in points.into_iter().enumerate() {
            let angle = if is_level { 0.0 } else { turn * 40.0 + n as f64 * 2.4 };
            let mark = emblems.0[&terrain][size].variant((variant * 100.0) as usize + n);
            coats.plants.place(mark, pose(point, angle, 1.0));
        }
        if terrain == Terrain::Water {
            let corners = patch.corners(hex);
            let is_land = |hex| patch.plot(hex).is_some_and(|plot| plot.is_real) && !patch.is(hex, Terrain::Water);
            let shores = (0..6).filter(|&side| is_land(hex.neighbour(side)));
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

/// The largest of a terrain's [`radii`] that a hex has room for, and where its marks stand.
fn arrange(terrain: Terrain, centre: Point, turn: f64, obstacles: &Obstacles) -> (usize, Vec<Point>) {
    let (radii, count) = (radii(terrain), emblem(terrain).3);
    let ring = |count: u32, distance: f64| {
        (0..count).map(move |n| centre + Vec2::from_angle((turn + f64::from(n)) * TAU / f64::from(count)) * distance)
    };
    let usual: Vec<Point> = ring(count, if count > 1 { (REACH - radii[0]).min(23.0) } else { 0.0 }).collect();
    if usual.iter().all(|&point| obstacles.is_clear(point, radii[0] + 2.0)) {
        return (0, usual);
    }
    let round_the_edge = |size: usize| {
        let (radius, mut points) = (radii[size], Vec::<Point>::new());
        for point in ring(12, (REACH + 4.0 - radius).min(34.0)).filter(|&point| obstacles.is_clear(point, radius)) {
            let is_apart = points.iter().all(|&other| point.distance(other) > 2.2 * radius.max(SQUEEZED));
            points.extend((is_apart && points.len() < count.max(2) as usize).then_some(point));
        }
        (size, points)
    };
    Some(round_the_edge(1))
        .filter(|(_, points)| points.len() >= count.min(2) as usize)
        .unwrap_or_else(|| round_the_edge(2))
}
