//! Rivers, roads and bridges, and the room that they and the features need.

use crate::base::geometry::Bearing;
use std::collections::{HashMap, HashSet};

use kurbo::{CubicBez, Line, ParamCurve};

use super::{Brush, mark_radius};
use crate::art::scenery;
use crate::art::sketch::oblong;
use crate::art::terrain::Land;
use crate::art::ways::{Cased, EASE, Spline, Spot, draw_network, eased, junctions, path_of, river_width, spot, stray};
use crate::base::geometry::{Buckets, Point, Rect, distance_outside, line, mix};
use crate::model::tile::CELL;
use crate::model::{Course, Way};
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Stroke, Tones};

/// A road keeps this far from the middle of a river that it does not cross.
const BANK: f64 = 27.0;

pub struct WayArt {
    /// Each with the width of each of its curves.
    rivers: Vec<(Spline, Vec<f64>)>,
    roads: Vec<Spline>,
}

impl WayArt {
    pub fn new(land: &Land, brush: Brush) -> Self {
        let features: HashSet<Spot> =
            land.cells.iter().filter(|cell| cell.feature.is_some()).map(|cell| spot(cell.centre)).collect();
        let crossings = land.cells.iter().filter(|cell| cell.feature.is_some_and(|feature| feature.is_crossing()));
        let (crossings, across) = (HashSet::<Spot>::from_iter(crossings.map(|cell| spot(cell.centre))), line::normal);
        let fords = junctions(land.courses_of(Way::River), |line, index| {
            let (centre, node) = (line[index], eased(line, index, EASE));
            if crossings.contains(&spot(centre)) {
                return centre;
            }
            if !features.contains(&spot(centre)) {
                return node.lerp(brush.warp(node), 0.8) + stray(centre) * 11.0;
            }
            centre + across(line, index) * 36.0_f64.copysign(across(line, index).dot(node - centre))
        });
        let stops = junctions(land.courses_of(Way::Road), |line, index| {
            let node = eased(line, index, EASE);
            match fords.get(&spot(line[index])) {
                _ if features.contains(&spot(line[index])) => line[index],
                Some(&ford) if is_followed(line, index, &fords) => {
                    ford + across(line, index)
                        * BANK.copysign(across(line, index).dot(dry_side(line, index, &fords) - ford))
                }
                _ => brush.warp(node) + stray(line[index]) * 8.0,
            }
        });
        let spline = |course: &Course<Point>, places: &HashMap<Spot, Point>, swing| {
            Spline::through(&Vec::from_iter(course.stops.iter().map(|&stop| places[&spot(stop)])), swing)
        };
        let swell = brush.weight(brush.theme.of(land::SMALL_RIVER_SWELL)) * if brush.is_fine() { 1.0 } else { 0.6 };
        let river = |river: &Course<Point>| {
            let mut course = spline(river, &fords, 15.0);
            if brush.is_upright && brush.is_fine() {
                course = course.meandering();
            }
            let steps = course.0.len() / (river.stops.len() - 1).max(1);
            let width = |curve: usize| {
                let (stop, along) = (curve / steps, (curve % steps) as f64 / steps as f64);
                let own = mix(river_width(river, stop), river_width(river, stop + 1), along);
                let is_spring = brush.is_upright && river.flows.get(stop) == Some(&0.0);
                let width = (own * brush.zoom.sqrt() + swell) * if is_spring { along * along } else { 1.0 };
                (width * brush.scale * 8.0).round().max(3.0) / 8.0 / brush.scale
            };
            let widths = (0..course.0.len()).map(width).collect();
            (course, widths)
        };
        let roads = land.courses_of(Way::Road).map(|road| spline(road, &stops, 6.0)).collect();
        Self { rivers: land.courses_of(Way::River).map(river).collect(), roads }
    }

    /// The centres and radii of discs that cover the rivers and their banks.
    pub fn river_discs(&self, brush: Brush) -> impl Iterator<Item = (Point, f64)> {
        let bank = brush.weight(1.2);
        self.rivers.iter().flat_map(move |(course, widths)| {
            course.steps().map(move |(curve, step)| (step.midpoint(), widths[curve] / 2.0 + bank))
        })
    }

    /// The same for the roads too.
    fn discs(&self, brush: Brush) -> impl Iterator<Item = (Point, f64)> {
        let (verge, steps) = (brush.weight(1.9), self.roads.iter().flat_map(Spline::steps));
        // A picture to colour in is tried only at points round its rim, which would slip between discs that lay apart.
        let count = if brush.theme.of(land::IS_FOR_CRAYONS) { 4 } else { 1 };
        let points = steps.flat_map(move |(_, step)| {
            (0..count).map(move |part| step.eval((f64::from(part) + 0.5) / f64::from(count)))
        });
        self.river_discs(brush).chain(points.map(move |at| (at, verge)))
    }

    pub fn rivers(&self, brush: Brush) -> Scene {
        let (tones, (bank, least)) = (Tones::river(brush.theme), brush.theme.of(land::SMALL_BANK));
        let water = if brush.theme.own_colour("river").is_some() { tones.ground } else { tones.light };
        let (bank, mut reaches, mut scene) = (brush.weight(bank).max(brush.points(least)), Vec::new(), Scene::new());
        let is_solid = brush.theme.of(land::FILLS_SMALL_RIVERS) && brush.is_upright;
        for (course, widths) in &self.rivers {
            let mut curves = &course.0[..];
            for reach in widths.chunk_by(|one, other| one == other).flat_map(|reach| reach.chunks(40)) {
                let (these, rest) = curves.split_at(reach.len());
                let (path, width) = (brush.snapped(&path_of(these)), reach[0]);
                let [bank, stream] = match is_solid {
                    true => [(water, width + brush.weight(2.4)), (tones.line, 0.8 * width + brush.weight(0.4))],
                    false => [(tones.line, width + 2.0 * bank), (water, width)],
                }
                .map(|(colour, width)| Stroke::new(colour, width));
                reaches.push((path, Cased { band: Some(bank), line: stream }));
                curves = rest;
            }
        }
        draw_network(&mut scene, reaches);
        scene
    }

    pub fn roads(&self, brush: Brush) -> Scene {
        let (tones, mut scene) = (Tones::road(brush.theme), Scene::new());
        let (band, width, is_dashed) = brush.theme.of(land::SMALL_ROAD);
        let stretches = || self.roads.iter().flat_map(|road| road.0.chunks(40));
        for curves in stretches().filter(|_| brush.theme.of(land::BANDS_WAYS)) {
            scene.stroke(brush.snapped(&path_of(curves)), Stroke::new(tones.ground, brush.weight(band)));
        }
        // Each leg has dashes of its own, which no change elsewhere can move.
        let dashes = |leg: &[CubicBez]| {
            let at = |share: f64| leg[(share * 2.0) as usize].eval((share * 2.0).fract());
            let length: f64 = leg.iter().map(|curve| curve.p0.distance(curve.p3)).sum();
            let count = (length / brush.weight(5.6)).round().max(1.0);
            Path::polylines((0..count as u32).map(|dash| [0.23, 0.77].map(|end| at((f64::from(dash) + end) / count))))
        };
        for curves in stretches() {
            let path: Path = if is_dashed { curves.chunks(2).map(dashes).collect() } else { path_of(curves) };
            scene.stroke(brush.snapped(&path), Stroke::new(tones.line, brush.weight(width)));
        }
        self.add_bridges(brush, &mut scene);
        scene
    }

    fn add_bridges(&self, brush: Brush, scene: &mut Scene) {
        let mut waters = Buckets::new(1.5 * CELL);
        for (course, widths) in &self.rivers {
            for (curve, step) in course.steps() {
                waters.add(Rect::from_points(step.p0, step.p1).inflate(15.0, 15.0), (step, widths[curve]));
            }
        }
        let mut last = Point::new(f64::MAX, 0.0);
        for (_, step) in self.roads.iter().flat_map(Spline::steps) {
            let crossing = |&(river, width): &(Line, f64)| {
                let point = step.crossing_point(river)?;
                let is_on = |line: Line| (line.p0 - point).dot(line.p1 - point) <= 0.0;
                (is_on(step) && is_on(river)).then_some((point, (river.p1 - river.p0).normalize(), width))
            };
            let Some((point, flow, width)) = waters.at(step.midpoint()).iter().find_map(crossing) else { continue };
            let way = (step.p1 - step.p0).normalize();
            if std::mem::replace(&mut last, point).distance(point) > 20.0 {
                let length = width / way.cross(flow).abs().max(0.6) + brush.weight(3.6);
                let [a, b, c, d] = oblong(point, way.bearing(), length, brush.weight(2.5));
                scene.fill(Path::polygon(&[a, b, c, d]), Tones::road(brush.theme).pale);
                scene.stroke(Path::polylines([[a, b], [c, d]]), Stroke::new(brush.theme.ink(), brush.weight(0.7)));
            }
        }
    }
}

/// Whether a road runs on in the river's hexes here, where it would else lie in the water.
fn is_followed(road: &[Point], index: usize, fords: &HashMap<Spot, Point>) -> bool {
    let beside = [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|index| road.get(index?));
    beside.into_iter().any(|&point| fords.contains_key(&spot(point)))
}

/// The nearest waypoint of a road that has no river.
fn dry_side(road: &[Point], index: usize, fords: &HashMap<Spot, Point>) -> Point {
    let nearby =
        (1..6).flat_map(|step| [index.checked_sub(step), Some(index + step)]).filter_map(|index| road.get(index?));
    nearby.copied().find(|&point| !fords.contains_key(&spot(point))).unwrap_or(road[index] + (1.0, 2.0))
}

/// What marks must keep clear of.
pub struct Obstacles {
    /// Each with its radius.
    ways: Buckets<(Point, f64)>,
    features: Buckets<(Point, f64)>,
    names: Buckets<Rect>,
}

impl Obstacles {
    /// No mark asks for more room than this.
    const REACH: f64 = 45.0;

    pub fn new(land: &Land, ways: &WayArt, brush: Brush) -> Self {
        let [mut on_ways, mut features] = [1.5, 3.0].map(|cells| Buckets::new(cells * CELL));
        let around = |(centre, radius): (Point, f64)| Rect::from_points(centre, centre).inset(radius + Self::REACH);
        ways.discs(brush).for_each(|disc| on_ways.add(around(disc), disc));
        // Marks run on under a picture's halo, or its hex would have no room to show what it is.
        let is_haloed = |feature| !brush.is_plain && scenery::has_place(feature, brush.scale * CELL);
        let radius = |feature| {
            mark_radius(feature, brush.scale, brush.theme) * if is_haloed(feature) { 0.72 } else { 1.0 }
                + brush.weight(0.5)
        };
        let discs = land.cells.iter().filter_map(|cell| Some((cell.centre, radius(cell.feature?))));
        discs.for_each(|disc| features.add(around(disc), disc));
        let mut names = Buckets::new(1.5 * CELL);
        land.names.iter().for_each(|&area| names.add(area.inset(Self::REACH), area));
        Self { ways: on_ways, features, names }
    }

    pub fn is_near_feature(&self, point: Point, radius: f64) -> bool {
        touches(&self.features, point, radius)
    }

    pub fn is_clear(&self, point: Point, radius: f64) -> bool {
        !(touches(&self.ways, point, radius) || self.is_near_feature(point, radius))
    }

    /// Clear of names too.
    pub fn is_open(&self, point: Point, radius: f64) -> bool {
        !meets(&self.names, point, radius) && self.is_clear(point, radius)
    }
}

fn meets(areas: &Buckets<Rect>, point: Point, radius: f64) -> bool {
    areas.at(point).iter().any(|&area| distance_outside(area, point) < radius)
}

fn touches(discs: &Buckets<(Point, f64)>, point: Point, radius: f64) -> bool {
    discs.at(point).iter().any(|&(centre, reach)| centre.distance_squared(point) < (reach + radius) * (reach + radius))
}
