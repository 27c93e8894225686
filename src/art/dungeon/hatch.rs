//! Hatching: clusters of short strokes at differing angles, fading from the walls into the rock.
//!
//! The clusters are the Voronoi cells of a pattern that repeats every five cells and under a quarter turn. So twenty
//! symbols serve any map, and any two tiles' hatching meets, however they are turned.

use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::{Arc, LazyLock};

use super::shore::Shore;
use super::thickness::Thickness;
use super::{Ink, Rock};
use crate::base::geometry::convex::{self, sides};
use crate::base::geometry::{Affine, Point, Polygons, Rect, Vec2, pairs, pose};
use crate::base::{Dice, Seed};
use crate::scene::theme::dungeon::{HATCHING, ROCK_FACE, RockFace};
use crate::scene::{Path, Scene, Shape, Stroke, Symbol};

const PERIOD: f64 = 5.0;
const STROKE_GAP: f64 = 0.125;
/// How far from the floor a cluster is whole, then a few stubs, then specks.
const FADE: [f64; 3] = [0.72, 0.88, 1.15];
/// How far from the floor a band of flat colour reaches.
const BAND: f64 = 0.46;
/// Clusters are grouped by so many, so that a sheet need not look at every one of a level to find its own.
const GROUP: usize = 240;
/// No cluster reaches further than this from its middle.
const CLUSTER_REACH: f64 = 0.45;

struct Cluster {
    at: Point,
    /// About `at`.
    outline: Vec<Point>,
    angle: f64,
}

static CLUSTERS: LazyLock<Vec<Cluster>> = LazyLock::new(clusters);

fn quarter_turns(turns: usize) -> Affine {
    (0..turns).fold(Affine::IDENTITY, |all, _| all * Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]))
}

/// The copies of a point in and round the first period, each with its quarter turns.
fn copies(point: Point) -> impl Iterator<Item = (Point, usize)> {
    let shifts = [(0.0, 0.0), (PERIOD, 0.0), (0.0, PERIOD), (PERIOD, PERIOD)].map(Vec2::from);
    (0..4).flat_map(move |turns| shifts.map(|shift| (quarter_turns(turns) * point + shift, turns)))
}

fn clusters() -> Vec<Cluster> {
    let mut dice = Seed::new("hatch").dice("clusters");
    let places = (0..25).map(|n| (n % 5, n / 5)).filter(|(x, y)| (x + 2 * y) % 5 != 0);
    let strayed = places.map(|(x, y)| Point::new(f64::from(x) + dice.unit(), f64::from(y) + dice.unit()));
    let mut sites: Vec<Point> = strayed.map(|site| Affine::scale(PERIOD / 10.0) * site).collect();
    for _ in 0..4 {
        sites = voronoi(&sites).iter().zip(&sites).map(|(outline, &site)| site + middle(outline)).collect();
    }
    let mut clusters: Vec<Cluster> = Vec::new();
    for (outline, &at) in voronoi(&sites).into_iter().zip(&sites) {
        let angle = contrasting_angle(at, &clusters, &mut dice);
        clusters.push(Cluster { at, outline, angle });
    }
    clusters
}

/// Each site's cell, about the site.
fn voronoi(sites: &[Point]) -> Vec<Vec<Point>> {
    let all: Vec<Point> = sites.iter().flat_map(|&site| copies(site)).map(|(copy, _)| copy).collect();
    let cell = |&site: &Point| {
        let rivals = all.iter().map(|&other| other - site).filter(|apart| (1e-9..1.5).contains(&apart.hypot2()));
        convex::voronoi_cell(Point::ZERO, rivals.map(Vec2::to_point), 0.7)
    };
    sites.iter().map(cell).collect()
}

fn middle(polygon: &[Point]) -> Vec2 {
    let triangles = sides(polygon).map(|(a, b)| (a.to_vec2().cross(b.to_vec2()), (a.to_vec2() + b.to_vec2()) / 3.0));
    let (area, moment) = triangles.fold((0.0, Vec2::ZERO), |(area, moment), (own, at)| (area + own, moment + at * own));
    moment / area
}

fn contrasting_angle(at: Point, earlier: &[Cluster], dice: &mut Dice) -> f64 {
    let all = earlier.iter().flat_map(|other| copies(other.at).map(|(copy, turns)| (copy, turns, other.angle)));
    let near = all.filter(|(copy, ..)| copy.distance(at) < 0.8);
    let taken: Vec<f64> = near.map(|(_, turns, angle)| angle + turns as f64 * FRAC_PI_2).collect();
    let contrast = |angle: &f64| {
        taken.iter().map(|other| ((angle - other + FRAC_PI_2).rem_euclid(PI) - FRAC_PI_2).abs()).fold(PI, f64::min)
    };
    (0..14).map(|_| dice.unit() * PI).max_by(|a, b| contrast(a).total_cmp(&contrast(b))).unwrap_or_default()
}

impl Cluster {
    /// Its whole strokes, its stubs and its specks.
    fn marks(&self, gap: f64, dice: &mut Dice) -> [Path; 3] {
        let turn = pose(Point::ZERO, self.angle, 1.0);
        let level: Vec<Point> = self.outline.iter().map(|&corner| turn.inverse() * corner).collect();
        let [mut whole, mut stubs, mut specks] = [Path::new(), Path::new(), Path::new()];
        for row in -3..3 {
            let y = (f64::from(row) + 0.5) * gap;
            let crossings = sides(&level).filter(|(a, b)| (a.y > y) != (b.y > y));
            let ends: Vec<Point> = crossings.map(|(a, b)| a.lerp(b, (y - a.y) / (b.y - a.y))).collect();
            if let [from, to] = ends[..]
                && from.distance(to) > 0.13
            {
                whole.add_polyline(&[from, to + Vec2::new(0.0, dice.between(-0.012, 0.012))]);
            }
        }
        for row in [-1.0, 0.0, 1.0] {
            stubs.add_polyline(&[Point::new(0.03 * row - 0.15, row * gap), Point::new(0.13 - 0.04 * row, row * gap)]);
        }
        for _ in 0..dice.d(2) {
            specks.add_dot(Point::new(dice.between(-0.18, 0.18), dice.between(-0.18, 0.18)));
        }
        [whole, stubs, specks].map(|marks| marks.transformed(turn))
    }
}

impl Ink {
    /// What is drawn along the walls, if the rock is hatched at all.
    pub fn rock_face(&self, floor: &Polygons, area: Rect, openings: Option<&[Point]>) -> Scene {
        match self.theme.of(ROCK_FACE) {
            _ if self.rock != Rock::Hatch => Scene::new(),
            RockFace::Shaped => Shape::stroked(floor, Stroke::new(self.theme.of(HATCHING), 2.0 * BAND)).into(),
            RockFace::Fringed | RockFace::Hatched => self.clusters_round(floor, area, openings),
        }
    }

    fn clusters_round(&self, floor: &Polygons, area: Rect, openings: Option<&[Point]>) -> Scene {
        let symbols = self.clusters.get_or_init(|| self.cluster_symbols());
        let shore = Shore::new(floor, area);
        let inside = clear_of_seams(area, openings.unwrap_or_default());
        let face = self.theme.of(ROCK_FACE);
        let fade = match face {
            // Specks are lost on a tile, and are litter in black ink.
            RockFace::Fringed if openings.is_none() => &FADE[..],
            _ => &FADE[..2],
        };
        let is_hatched = face == RockFace::Hatched;
        let pockets = (is_hatched && openings.is_none()).then(|| Thickness::new(floor, area));
        grouped(places(area, openings).filter_map(|(index, place)| {
            let at = place * Point::ZERO;
            let depth = match openings {
                // A cluster on a seam heeds only the openings, which both tiles know of.
                Some(openings) if !inside.contains(at) => {
                    openings.iter().map(|opening| (opening.distance(at) - 0.42).max(0.0)).reduce(f64::min)
                }
                _ => shore.depth(at),
            };
            let is_filled = is_hatched && pockets.as_ref().is_none_or(|rock| rock.is_pocket(at));
            let depth = if is_filled { Some(depth.unwrap_or(0.0).min(0.0)) } else { depth };
            let raggedness = ((index * 7 % 10) as f64 - 4.5) * 0.025;
            let shown = depth.filter(|&depth| depth > -0.12);
            let stage = shown.and_then(|depth| fade.iter().position(|&limit| depth + raggedness < limit))?;
            Some((&symbols[index][stage], place))
        }))
    }

    fn cluster_symbols(&self) -> Vec<[Arc<Symbol>; 3]> {
        let mut dice = Seed::new("hatch").dice("strokes");
        // On a small map, close strokes would print as a smear.
        let gap = (if self.is_tinted() { 1.4 } else { 1.8 } / self.cell).clamp(STROKE_GAP, 0.3);
        let pen = Stroke::new(self.theme.of(HATCHING), self.width(0.03));
        let symbol = |marks: Path| Symbol::new(Shape::stroked(marks, pen.clone()).into());
        CLUSTERS.iter().map(|cluster| cluster.marks(gap, &mut dice).map(symbol)).collect()
    }
}

fn grouped<'a>(placings: impl Iterator<Item = (&'a Arc<Symbol>, Affine)>) -> Scene {
    let (mut scene, mut placings) = (Scene::new(), placings.peekable());
    while placings.peek().is_some() {
        let mut group = Scene::new();
        placings.by_ref().take(GROUP).for_each(|(symbol, place)| group.place(symbol, place));
        scene.add(group, Affine::IDENTITY);
    }
    scene
}

/// Where a cluster lies wholly on its own tile. A strip thinner than the pattern is a cap, which has only one seam.
fn clear_of_seams(tile: Rect, openings: &[Point]) -> Rect {
    let inside = tile.inset(-CLUSTER_REACH * 0.8);
    match openings.first() {
        Some(&opening) if tile.size().min_side() < PERIOD => {
            let away = tile.center() - opening;
            let is_wide = tile.width() > tile.height();
            let (along, out) =
                if is_wide { ((1.0, 0.0), (0.0, away.y.signum())) } else { ((0.0, 1.0), (away.x.signum(), 0.0)) };
            inside.union(inside + Vec2::from(out)).inflate(along.0, along.1)
        }
        _ => inside,
    }
}

/// Every cluster that may touch `area`. On a tile the pattern is stretched to a whole number of periods, and starts
/// from a corner of a side that has openings.
fn places(area: Rect, openings: Option<&[Point]>) -> impl Iterator<Item = (usize, Affine)> + use<> {
    let stretch = |side: f64| if side < PERIOD { 1.0 } else { side / (side / PERIOD).round() / PERIOD };
    let nearer = |at: f64, low: f64, high: f64| if at - low < high - at { low } else { high };
    let lattice = match openings {
        Some([first, ..]) => {
            Affine::translate((nearer(first.x, area.x0, area.x1), nearer(first.y, area.y0, area.y1)))
                * Affine::scale_non_uniform(stretch(area.width()), stretch(area.height()))
        }
        _ => Affine::IDENTITY,
    };
    let reach = area.inflate(CLUSTER_REACH, CLUSTER_REACH);
    let span = (Affine::scale(1.0 / PERIOD) * lattice.inverse()).transform_rect_bbox(area).expand();
    let periods = pairs(span.y0 as i32..=span.y1 as i32, span.x0 as i32..=span.x1 as i32);
    let corners = periods.map(move |(y, x)| lattice * Affine::translate(Vec2::new(x.into(), y.into()) * PERIOD));
    let frames = corners.flat_map(|corner| (0..4).map(move |turns| corner * quarter_turns(turns)));
    let all = frames.flat_map(|frame| {
        let clusters = CLUSTERS.iter().enumerate();
        clusters.map(move |(index, cluster)| (index, frame * Affine::translate(cluster.at.to_vec2())))
    });
    all.filter(move |(_, place)| reach.contains(*place * Point::ZERO))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_clusters_fill_their_period_exactly() {
        let area: f64 = CLUSTERS.iter().map(|cluster| Polygons::polygon(&cluster.outline).area()).sum();
        assert!((4.0 * area - PERIOD * PERIOD).abs() < 0.01, "{area}");
    }

    #[test]
    fn a_seam_has_the_same_clusters_from_both_sides_at_any_size() {
        for side in [15.0, 21.0] {
            let on_line = |x: f64| {
                let all = places(Rect::new(0.0, 0.0, side, side), Some(&[Point::new(2.5, 0.0)]));
                let near = all.map(|(index, place)| (index, place * Point::ZERO - Point::new(x, 0.0)));
                let rounded = |(index, at): (usize, Vec2)| (index, (at.x * 1e3) as i32, (at.y * 1e3) as i32);
                near.filter(|(_, at)| at.x.abs() < 0.4).map(rounded).collect::<BTreeSet<_>>()
            };
            assert!(on_line(0.0).len() > 20);
            assert_eq!(on_line(0.0), on_line(side));
        }
    }
}
