//! A colouring page: each hex apart, with a few marks that keep clear of its border.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use super::tract::{Covering, Tract};
use super::ways::Obstacles;
use super::{Brush, Coats};
use crate::art::looks::look_of;
use crate::art::sketch::luck;
use crate::art::terrain::Stamps;
use crate::base::Colour;
use crate::base::geometry::{Point, pose, unit_at};
use crate::model::Terrain;
use crate::scene::{Path, Stroke, Tones};

/// No mark reaches further than this from the centre of its hex.
const REACH: f64 = 40.0;
const SIGN_RADIUS: f64 = 12.5;

/// From the mark that a hex would rather have to the one that it can always take.
#[derive(Clone, Copy)]
enum Fit {
    Whole,
    LargeSign,
    Sign,
}

/// Each terrain's mark for each [`Fit`].
pub type Emblems = BTreeMap<Terrain, [Stamps; 3]>;

pub fn emblems(terrains: &BTreeSet<Terrain>, brush: Brush) -> Emblems {
    // Passed off as smaller than it is, so that its lines are firm enough to hold paint.
    let scale = brush.scale * if brush.is_fine() { 0.75 } else { 0.9 };
    let stamps = |terrain: Terrain, (kind, size): (&str, f64)| {
        let own = Some(format!("{kind}-{terrain}")).filter(|name| Stamps::has(name));
        let name = own.unwrap_or_else(|| format!("{kind}-{}", terrain.like()));
        Stamps::new(&name, size, Tones::of(terrain, brush.theme), brush.theme, scale)
    };
    let fits = [if brush.is_fine() { ("hex", 1.0) } else { ("sign", 2.2) }, ("sign", 1.45), ("sign", 1.0)];
    terrains.iter().map(|&terrain| (terrain, fits.map(|fit| stamps(terrain, fit)))).collect()
}

pub fn paint(tract: &Tract, obstacles: &Obstacles, emblems: &Emblems, brush: Brush, coats: &mut Coats) {
    coats.ground.fill(tract.square.inflate(brush.points(0.6), brush.points(0.6)), Colour::WHITE);
    let (mut coast, mut sea) = (Path::new(), Path::new());
    for (hex, plot) in tract.own_plots() {
        let Covering::Land(terrain) = plot.cover else { continue };
        let (centre, [turn, variant, ..]) = (tract.centre(hex), luck(0, hex.q, hex.r));
        let (fit, points) = arrange(centre, turn, obstacles, brush);
        for (n, point) in points.into_iter().enumerate() {
            let angle = (look_of(terrain).turn)(turn, n as f64);
            let mark = emblems[&terrain][fit as usize].variant((variant * 100.0) as usize);
            coats.plants.place(mark, pose(point, angle, 1.0));
        }
        if terrain == Terrain::Water {
            let corners = tract.corners(hex);
            let is_land = |hex| tract.plot(hex).is_some_and(|plot| plot.is_real) && !tract.is(hex, Terrain::Water);
            let shores = (0..6).filter(|&side| is_land(hex.neighbour(side)));
            shores.for_each(|side| coast.add_polyline(&[corners[side], corners[(side + 1) % 6]]));
            if !obstacles.is_clear(centre, REACH) {
                sea.add_polygon(&corners);
            }
        }
    }
    // This hides the ends of the rivers.
    coats.sea.fill(sea, Colour::WHITE);
    coats.grid.stroke(coast, Stroke::new(brush.theme.ink(), brush.weight(1.7)));
}

/// The largest mark that a hex has room for, and where it stands.
fn arrange(centre: Point, turn: f64, obstacles: &Obstacles, brush: Brush) -> (Fit, Vec<Point>) {
    if obstacles.is_clear(centre, if brush.is_fine() { REACH - 3.0 } else { 2.2 * SIGN_RADIUS }) {
        return (Fit::Whole, vec![centre]);
    }
    let round_the_edge = |radius: f64, most: usize| {
        let ring = (0..12).map(|n| centre + unit_at((turn + f64::from(n)) * TAU / 12.0) * (45.0 - radius));
        let mut points = Vec::<Point>::new();
        for point in ring.filter(|&point| obstacles.is_clear(point, radius)) {
            let is_apart = points.iter().all(|&other| point.distance(other) > 2.3 * radius);
            points.extend((is_apart && points.len() < most).then_some(point));
        }
        points
    };
    // In the smallest hexes, more marks would run together.
    match round_the_edge(1.45 * SIGN_RADIUS, if brush.is_fine() { 2 } else { 1 }) {
        points if points.is_empty() && brush.is_fine() => (Fit::Sign, round_the_edge(SIGN_RADIUS, 2)),
        points => (Fit::LargeSign, points),
    }
}
