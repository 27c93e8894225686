//! Rivers, roads and bridges, and the room that they and the features need.

use std::collections::{HashMap, HashSet};

use kurbo::{CubicBez, Line, ParamCurve};

use super::{Brush, luck, mark_radius};
use crate::art::sketch::oblong;
use crate::art::terrain::Land;
use crate::base::colour::Colour;
use crate::base::geometry::{Buckets, Point, Rect, Vec2, line};
use crate::model::tile::CELL;
use crate::scene::theme::{Style, Tones};
use crate::scene::{Path, Scene, Stroke};

/// A road keeps this far from the middle of a river that it does not cross.
const BANK: f64 = 27.0;

/// A waypoint, rounded so that equal ones match. The maps with these keys are only ever looked up.
type Key = (i32, i32);

fn key(point: Point) -> Key {
    (point.x.round() as i32, point.y.round() as i32)
}

/// Up to 1 each way, and the same whenever it is asked of one waypoint.
fn stray(point: Point) -> Vec2 {
    let [across, down, ..] = luck(10, key(point).0, key(point).1);
    Vec2::new(across - 0.5, down - 0.5) * 2.0
}

/// A smooth line: two curves from each waypoint to the next.
pub struct Spline(pub Vec<CubicBez>);

impl Spline {
    /// For a path that nothing joins.
    pub fn alone(waypoints: &[Point]) -> Self {
        let nodes: Vec<Point> = (0..waypoints.len()).map(|index| eased(waypoints, index)).collect();
        Self::through(&nodes, 5.0)
    }

    /// Between nodes it swings up to `swing` aside.
    fn through(nodes: &[Point], swing: f64) -> Self {
        let at = |points: &[Point], index: usize, step: isize| {
            points[index.saturating_add_signed(step).min(points.len() - 1)]
        };
        let mut knots: Vec<Point> = nodes.first().copied().into_iter().collect();
        for index in 1..nodes.len() {
            let [before, from, to, after] = [-2, -1, 0, 1].map(|step| at(nodes, index, step));
            let middle = from.midpoint(to);
            let aside = (to - from).turn_90() / CELL * (stray(middle).x * swing);
            knots.extend([middle + (middle - before.midpoint(after)) / 8.0 + aside, to]);
        }
        let curve = |index: usize| {
            let [before, from, to, after] = [-2, -1, 0, 1].map(|step| at(&knots, index, step));
            CubicBez::new(from, from + (to - before) / 5.5, to - (after - from) / 5.5, to)
        };
        Self((1..knots.len()).map(curve).collect())
    }

    pub fn path(&self) -> Path {
        path_of(&self.0)
    }

    /// Short straight steps along it, each with the number of its curve.
    fn steps(&self) -> impl Iterator<Item = (usize, Line)> {
        let third =
            |curve: &CubicBez, n: u8| Line::new(curve.eval(f64::from(n) / 3.0), curve.eval(f64::from(n + 1) / 3.0));
        self.0.iter().enumerate().flat_map(move |(index, curve)| (0..3).map(move |n| (index, third(curve, n))))
    }
}

fn path_of(curves: &[CubicBez]) -> Path {
    let mut path = Path::new();
    curves.first().inspect(|first| path.move_to(first.p0));
    curves.iter().for_each(|curve| path.curve_to(curve.p1, curve.p2, curve.p3));
    path
}

/// A waypoint drawn towards its neighbours, which cuts the corner.
pub fn eased(waypoints: &[Point], index: usize) -> Point {
    match (index.checked_sub(1), waypoints.get(index + 1)) {
        (Some(before), Some(&after)) => waypoints[index].lerp(waypoints[before].midpoint(after), 0.42),
        _ => waypoints[index],
    }
}

/// One place for each waypoint, which all the lines through it share, so that they meet. Those that pass through come
/// before those that end there.
fn nodes<'a>(
    lines: impl Iterator<Item = &'a [Point]> + Clone,
    place: impl Fn(&[Point], usize) -> Point,
) -> HashMap<Key, Point> {
    let mut nodes = HashMap::new();
    for wants_ends in [false, true] {
        for line in lines.clone() {
            for index in (0..line.len()).filter(|&index| (index == 0 || index + 1 == line.len()) == wants_ends) {
                nodes.entry(key(line[index])).or_insert_with(|| place(line, index));
            }
        }
    }
    nodes
}

pub struct WayArt {
    /// Each with the width of each of its curves.
    rivers: Vec<(Spline, Vec<f64>)>,
    roads: Vec<Spline>,
}

impl WayArt {
    pub fn new(land: &Land, brush: Brush) -> Self {
        let features: HashSet<Key> =
            land.cells.iter().filter(|cell| cell.feature.is_some()).map(|cell| key(cell.centre)).collect();
        let across = line::normal;
        let fords = nodes(land.rivers.iter().map(|river| &river.waypoints[..]), |line, index| {
            let (centre, node) = (line[index], eased(line, index));
            if !features.contains(&key(centre)) {
                return node.lerp(brush.warp(node), 0.8) + stray(centre) * 11.0;
            }
            centre + across(line, index) * 36.0_f64.copysign(across(line, index).dot(node - centre))
        });
        let stops = nodes(land.roads.iter().map(|road| &road[..]), |line, index| {
            let node = eased(line, index);
            match fords.get(&key(line[index])) {
                _ if features.contains(&key(line[index])) => line[index],
                Some(&ford) if is_followed(line, index, &fords) => {
                    ford + across(line, index)
                        * BANK.copysign(across(line, index).dot(dry_side(line, index, &fords) - ford))
                }
                _ => brush.warp(node) + stray(line[index]) * 8.0,
            }
        });
        let course = |line: &[Point], nodes: &HashMap<Key, Point>, swing| {
            Spline::through(&line.iter().map(|&point| nodes[&key(point)]).collect::<Vec<_>>(), swing)
        };
        let widths = |widths: &[f64]| {
            let halves = widths.windows(2).flat_map(|pair| [pair[0], pair[0].midpoint(pair[1])]);
            halves
                .map(|width| (width * brush.zoom.sqrt() * brush.scale * 8.0).round().max(3.0) / 8.0 / brush.scale)
                .collect()
        };
        Self {
            rivers: land
                .rivers
                .iter()
                .map(|river| (course(&river.waypoints, &fords, 15.0), widths(&river.widths)))
                .collect(),
            roads: land.roads.iter().map(|road| course(road, &stops, 6.0)).collect(),
        }
    }

    /// The centres and radii of discs that cover them, and their verges.
    pub fn discs(&self, brush: Brush) -> impl Iterator<Item = (Point, f64)> {
        let (bank, verge) = (brush.weight(1.2), brush.weight(1.7));
        let rivers = self.rivers.iter().flat_map(move |(course, widths)| {
            course.steps().map(move |(curve, step)| (step.midpoint(), widths[curve] / 2.0 + bank))
        });
        rivers.chain(self.roads.iter().flat_map(Spline::steps).map(move |(_, step)| (step.midpoint(), verge)))
    }

    /// All the banks go under all the water, so that rivers run into one another.
    pub fn rivers(&self, brush: Brush) -> Scene {
        let (mut banks, mut water) = (Scene::new(), Scene::new());
        for (course, widths) in &self.rivers {
            let mut curves = &course.0[..];
            for reach in widths.chunk_by(|one, other| one == other).flat_map(|reach| reach.chunks(40)) {
                let (these, rest) = curves.split_at(reach.len());
                draw_river(brush.snapped(&path_of(these)), reach[0], brush, &mut banks, &mut water);
                curves = rest;
            }
        }
        banks.append(water);
        banks
    }

    pub fn roads(&self, brush: Brush) -> Scene {
        let (mut verges, mut dashes) = (Scene::new(), Scene::new());
        for stretch in self.roads.iter().flat_map(|road| road.0.chunks(40)) {
            draw_road(brush.snapped(&path_of(stretch)), brush, &mut verges, &mut dashes);
        }
        verges.append(dashes);
        self.add_bridges(brush, &mut verges);
        verges
    }

    fn add_bridges(&self, brush: Brush, scene: &mut Scene) {
        let mut waters = Buckets::new(1.5 * CELL);
        for (course, widths) in &self.rivers {
            course.steps().for_each(|(curve, step)| {
                waters.add(Rect::from_points(step.p0, step.p1).inflate(15.0, 15.0), (step, widths[curve]))
            });
        }
        let mut last = Point::new(f64::MAX, 0.0);
        for (_, step) in self.roads.iter().flat_map(Spline::steps) {
            let crossing = |&(river, width): &(Line, f64)| {
                let (point, within) = (step.crossing_point(river)?, |line: Line, point: Point| {
                    (line.p0 - point).dot(line.p1 - point) <= 0.0
                });
                (within(step, point) && within(river, point)).then_some((
                    point,
                    (river.p1 - river.p0).normalize(),
                    width,
                ))
            };
            let Some((point, flow, width)) = waters.at(step.midpoint()).iter().find_map(crossing) else { continue };
            let way = (step.p1 - step.p0).normalize();
            if std::mem::replace(&mut last, point).distance(point) > 20.0 {
                let length = width / way.cross(flow).abs().max(0.6) + brush.weight(3.6);
                let [a, b, c, d] = oblong(point, way.angle(), length, brush.weight(2.5));
                let mut rails = Path::polyline(&[a, b]);
                rails.add_polyline(&[c, d]);
                scene.fill(Path::polygon(&[a, b, c, d]), Tones::road(brush.theme).pale);
                scene.stroke(rails, Stroke::new(brush.theme.ink(), brush.weight(0.7)));
            }
        }
    }
}

/// Whether a road runs on in the river's hexes here, where it would else lie in the water.
fn is_followed(road: &[Point], index: usize, fords: &HashMap<Key, Point>) -> bool {
    let beside = [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|index| road.get(index?));
    beside.into_iter().any(|&point| fords.contains_key(&key(point)))
}

/// The nearest waypoint of a road that has no river.
fn dry_side(road: &[Point], index: usize, fords: &HashMap<Key, Point>) -> Point {
    let nearby =
        (1..6).flat_map(|step| [index.checked_sub(step), Some(index + step)]).filter_map(|index| road.get(index?));
    nearby.copied().find(|&point| !fords.contains_key(&key(point))).unwrap_or(road[index] + (1.0, 2.0))
}

fn draw_river(path: Path, width: f64, brush: Brush, banks: &mut Scene, water: &mut Scene) {
    let tones = Tones::river(brush.theme);
    let bank = if brush.theme.is_coloured() { brush.weight(0.45) } else { brush.weight(0.95).max(brush.points(0.6)) };
    banks.stroke(path.clone(), Stroke::new(tones.line, width + 2.0 * bank));
    let is_own = brush.theme.own_colour("river").is_some();
    water.stroke(path, Stroke::new(if is_own { tones.ground } else { tones.light }, width));
}

fn draw_road(path: Path, brush: Brush, verges: &mut Scene, dashes: &mut Scene) {
    let tones = Tones::road(brush.theme);
    if brush.theme.style != Style::Outline {
        verges.stroke(path.clone(), Stroke::new(tones.ground, brush.weight(2.5)));
    }
    let pen = Stroke::new(if brush.theme.is_coloured() { tones.line } else { Colour::BLACK }, brush.weight(0.95));
    dashes.stroke(path, pen.dashed(&[brush.weight(2.6), brush.weight(2.2)]));
}

pub fn feature_discs(land: &Land, brush: Brush) -> impl Iterator<Item = (Point, f64)> {
    let (scale, margin) = (brush.scale, brush.weight(1.0));
    land.cells.iter().filter_map(move |cell| Some((cell.centre, mark_radius(cell.feature?, scale) + margin)))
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
        let mut obstacles = Self {
            ways: Buckets::new(1.5 * CELL),
            features: Buckets::new(3.0 * CELL),
            names: Buckets::new(3.0 * CELL),
        };
        let add = |buckets: &mut Buckets<(Point, f64)>, point: Point, radius: f64| {
            buckets.add(
                Rect::from_points(point, point).inflate(radius + Self::REACH, radius + Self::REACH),
                (point, radius),
            );
        };
        ways.discs(brush).for_each(|(centre, radius)| add(&mut obstacles.ways, centre, radius));
        feature_discs(land, brush).for_each(|(centre, radius)| add(&mut obstacles.features, centre, radius));
        land.clear.iter().for_each(|&name| obstacles.names.add(name.inflate(Self::REACH, Self::REACH), name));
        obstacles
    }

    pub fn is_near_feature(&self, point: Point, radius: f64) -> bool {
        touches(&self.features, point, radius)
    }

    pub fn is_clear(&self, point: Point, radius: f64) -> bool {
        let is_on_name = || self.names.at(point).iter().any(|name| name.inflate(radius, radius).contains(point));
        !(touches(&self.ways, point, radius) || self.is_near_feature(point, radius) || is_on_name())
    }
}

fn touches(discs: &Buckets<(Point, f64)>, point: Point, radius: f64) -> bool {
    discs.at(point).iter().any(|&(centre, reach)| centre.distance_squared(point) < (reach + radius) * (reach + radius))
}
