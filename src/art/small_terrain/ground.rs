//! Each mass of one terrain as a shape with a natural outline; the sea and its shores; fields.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::ParamCurve;

use super::tract::{Covering, Tract};
use super::ways::Obstacles;
use super::{Brush, Coats};
use crate::art::looks::look_of;
use crate::art::sketch::{clipped, luck, rounded};
use crate::base::geometry::hex::{Hex, outlines};
use crate::base::geometry::{Affine, Point, Vec2, pairs, rotation_by};
use crate::base::{Colour, Sort};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Shape, Stroke, Symbol, Tones};

const PLAINS: Covering = Covering::Land(Terrain::Plains);

/// Each runs on a little under those above it, so that none shows a gap. Bare ground lies just over the plains.
fn height(cover: Covering) -> u8 {
    match cover {
        Covering::Bare(_) => look_of(Terrain::Plains).small_rank + 1,
        Covering::Land(terrain) => look_of(terrain).small_rank,
    }
}

/// What shows on a tract besides the plains, from the lowest up.
fn covers(tract: &Tract) -> Vec<Covering> {
    let mut covers = Vec::from_iter(BTreeSet::from_iter(tract.plots().map(|(_, plot)| plot.cover)));
    covers.retain(|&cover| cover != PLAINS);
    covers.order_by_key(|&cover| height(cover));
    covers
}

pub fn overview(tract: &Tract, brush: Brush) -> Scene {
    let window = tract.square.inset(0.5 * CELL);
    let mut scene = Scene::from(Shape::filled(window, colour(PLAINS, brush)));
    for cover in covers(tract) {
        let fill = match cover {
            Covering::Land(terrain) if terrain.is_wooded() && !brush.is_plain => Tones::of(terrain, brush.theme).ground,
            _ => colour(cover, brush),
        };
        let edge = (!brush.theme.is_coloured()).then(|| Stroke::new(brush.theme.ink(), 0.2 * CELL));
        scene.shape(Shape::new(outline(tract, cover, brush).snapped(10.0), Some(fill), edge));
    }
    clipped(scene, window)
}

pub fn paint(tract: &Tract, brush: Brush, coats: &mut Coats) {
    let (mut ground, mut coast, mut sea) = (Scene::new(), Scene::new(), Scene::new());
    let window = tract.square.inflate(brush.points(0.6), brush.points(0.6));
    ground.fill(window, colour(PLAINS, brush));
    for cover in covers(tract) {
        match cover {
            Covering::Land(Terrain::Water) => water(tract, outline(tract, cover, brush), brush, &mut coast, &mut sea),
            Covering::Land(Terrain::Ice) if !brush.is_plain => {
                let edge = Stroke::new(Tones::of(Terrain::Ice, brush.theme).line, brush.weight(0.4));
                ground.fill_and_stroke(outline(tract, cover, brush), colour(cover, brush), edge);
            }
            Covering::Bare(_) if !brush.theme.is_coloured() => {
                ground.stroke(
                    dotted(&outline(tract, cover, brush), brush),
                    Stroke::new(brush.theme.ink(), brush.weight(0.5)),
                );
            }
            _ if brush.theme.is_coloured() => ground.fill(outline(tract, cover, brush), colour(cover, brush)),
            _ => {}
        }
    }
    for (coat, scene) in [(&mut coats.ground, ground), (&mut coats.coast, coast), (&mut coats.sea, sea)] {
        if tract.is_whole_map { coat.append(scene) } else { coat.clipped(scene, window) }
    }
}

/// Hills take on the colour of the barren ground beside them, since bare downs would be out of place in sand or snow.
pub fn drifts(tract: &Tract, brush: Brush) -> Scene {
    let mut drifts = BTreeMap::<(Terrain, usize), Path>::new();
    for (hex, _) in tract.own_plots().filter(|&(hex, _)| tract.is(hex, Terrain::Hills)) {
        let beside = |terrain| hex.neighbours().into_iter().filter(|&next| tract.is(next, terrain)).count();
        let barren = [Terrain::Desert, Terrain::Tundra, Terrain::Ice].map(|terrain| (terrain, beside(terrain).min(3)));
        let most = barren.into_iter().max_by_key(|kind| kind.1).filter(|kind| kind.1 > 0);
        most.into_iter().for_each(|kind| drifts.entry(kind).or_default().add_polygon(&tract.corners(hex)));
    }
    let drift = |((terrain, depth), hexes): ((Terrain, usize), Path)| {
        let colour = Tones::of(terrain, brush.theme).mid.with_opacity(0.25 + 0.1 * depth as f64);
        Shape::filled(brush.snapped(&hexes), colour)
    };
    drifts.into_iter().map(drift).collect()
}

/// Dots along each curve, which no change to another can move as it would a line's dashes.
fn dotted(outline: &Path, brush: Brush) -> Path {
    let mut dots = Path::new();
    for curve in outline.to_curve().segments() {
        let count = (curve.start().distance(curve.end()) / brush.weight(1.5)).round().max(1.0);
        (0..count as u32).for_each(|dot| dots.add_dot(curve.eval(f64::from(dot) / count).round()));
    }
    dots
}

fn colour(cover: Covering, brush: Brush) -> Colour {
    let (terrain, tones) = match cover {
        Covering::Bare(colour) => return colour,
        Covering::Land(terrain) => (terrain, Tones::of(terrain, brush.theme)),
    };
    match terrain {
        _ if brush.is_plain => tones.plain(terrain == Terrain::Water, brush.theme),
        _ if brush.is_upright => tones.ground,
        // What shows of a wood's floor is its glades.
        _ if terrain.is_wooded() => tones.pale,
        // Small hexes need more than their marks to tell them from the plains.
        Terrain::Hills => tones.ground.mix(tones.mid, 0.25),
        Terrain::Mountains => tones.ground.mix(tones.light, 0.6),
        _ => tones.ground,
    }
}

/// A curve through the middle of each hex side round a cover's masses, eased and then bent.
fn outline(tract: &Tract, cover: Covering, brush: Brush) -> Path {
    let hexes = tract.plots().filter(|(_, plot)| plot.cover == cover).map(|(hex, _)| hex);
    let is_inside = |hex: Hex| tract.plot(hex).is_some_and(|plot| plot.cover == cover);
    let curve = |sides: Vec<(Hex, usize)>| {
        let crossing = |&(hex, side): &(Hex, usize)| {
            let beyond = hex.neighbour(side);
            let is_under =
                tract.plot(beyond).is_none_or(|plot| (height(plot.cover), plot.cover) > (height(cover), cover));
            tract.centre(hex).lerp(tract.centre(beyond), if is_under { 0.8 } else { 0.5 })
        };
        let points: Vec<Point> = sides.iter().map(crossing).collect();
        // Easing would shrink a lone hex, or the tip of a mass.
        let is_tip = |n: usize| {
            let [before, after] = [0, 2].map(|step| sides[(n + step) % sides.len()]);
            before.0 == after.0 || before.0.neighbour(before.1) == after.0.neighbour(after.1)
        };
        let is_round = |n: usize| is_tip(n) && (is_tip(n + 1) || is_tip(n + sides.len() - 1));
        let at = |points: &[Point], index: usize| points[index % points.len()];
        let eased = |n: usize| {
            at(&points, n + 1).lerp(at(&points, n).midpoint(at(&points, n + 2)), if is_round(n) { 0.0 } else { 0.3 })
        };
        let points: Vec<Point> = (0..points.len()).map(eased).collect();
        let is_coast = cover == Covering::Land(Terrain::Water);
        let shares = |n: usize| -> &[f64] {
            match (is_coast, brush.is_fine()) {
                (true, true) => &[0.0, 0.25, 0.5, 0.75],
                (false, false) if !is_round(n + 1) => &[0.0],
                _ => &[0.0, 0.5],
            }
        };
        let knots = (0..points.len()).flat_map(|n| shares(n).iter().map(move |&share| (n, share)));
        let knot = |(n, share): (usize, f64)| {
            let [before, from, to, after] = [0, 1, 2, 3].map(|step| at(&points, n + step));
            let bulge = (from.midpoint(to) - before.midpoint(after)) * (0.5 * share * (1.0 - share));
            let point = from.lerp(to, share) + bulge;
            let ragged = |number| brush.sway(number, point, 34.0) * 8.0 + brush.sway(number, point, 90.0) * 7.0;
            brush.warp(point) + if is_coast { Vec2::new(ragged(5), ragged(6)) } else { Vec2::ZERO }
        };
        rounded(&knots.map(knot).collect::<Vec<_>>())
    };
    brush.snapped(&outlines(hexes, is_inside).into_iter().map(curve).collect())
}

/// The line of the coast lies under the rivers, and the water over them, which leaves their mouths open.
fn water(tract: &Tract, shore: Path, brush: Brush, coast: &mut Scene, sea: &mut Scene) {
    let tones = Tones::of(Terrain::Water, brush.theme);
    let is_coloured = brush.theme.is_coloured();
    if is_coloured && !brush.is_plain {
        let sand = Tones::of(Terrain::Desert, brush.theme).pale;
        coast.stroke(shore.clone(), Stroke::new(sand, brush.weight(3.6)));
    }
    coast.stroke(
        shore.clone(),
        Stroke::new(
            tones.line,
            brush.weight(if is_coloured {
                1.5
            } else if brush.is_upright {
                3.0
            } else {
                2.0
            }),
        ),
    );
    if brush.is_plain {
        return sea.fill(shore, tones.plain(true, brush.theme));
    }
    sea.fill(shore.clone(), tones.mid);
    let bands = [(23.0, tones.ground, 0.22), (11.5, tones.light, 0.4), (4.5, tones.light.mix(tones.pale, 0.6), 0.6)];
    let mut shallows = if brush.rules_water() { ripples(tract, brush) } else { Scene::new() };
    for (reach, colour, strength) in
        bands.into_iter().skip(usize::from(!is_coloured) * if brush.is_fine() { 1 } else { 2 })
    {
        let width = 2.0 * reach * brush.zoom.min(2.2);
        let line = if is_coloured { colour.mix(tones.dark, strength) } else { tones.line };
        if brush.is_fine() || !is_coloured {
            shallows.stroke(shore.clone(), Stroke::new(line, width + 2.0 * brush.points(0.25)));
        }
        shallows.stroke(shore.clone(), Stroke::new(colour, width));
    }
    sea.clipped(shallows, shore);
}

/// Wavy lines over all the water and a little beyond, in squares that are all alike.
fn ripples(tract: &Tract, brush: Brush) -> Scene {
    let rows = (CELL / brush.weight(3.9)).round();
    let (waves, mut lines) = ((rows / 3.0).ceil(), Path::new());
    for y in (0..rows as u32).map(|row| (f64::from(row) + 0.5) * CELL / rows) {
        let at = |halves: f64, lift: f64| Point::new(halves * CELL / waves / 2.0, y + lift);
        lines.move_to(at(0.0, 0.0));
        for half in 0..2 * waves as u32 {
            let lift = brush.weight(1.5) * if half % 2 == 0 { 1.0 } else { -1.0 };
            lines.quad_to(at(f64::from(half) + 0.5, lift), at(f64::from(half) + 1.0, 0.0));
        }
    }
    let square = Symbol::new(Shape::stroked(lines, Stroke::new(brush.theme.ink(), brush.points(0.35))).into());
    let (span, mut scene) = (tract.square.inset(1.0).scale_from_origin(1.0 / CELL).expand(), Scene::new());
    for (x, y) in pairs(span.x0 as i32..span.x1 as i32, span.y0 as i32..span.y1 as i32) {
        let corner = Point::new(f64::from(x) * CELL, f64::from(y) * CELL);
        let mut samples = pairs(0..=2, 0..=2).map(|(x, y)| corner + Vec2::new(x.into(), y.into()) * CELL / 2.0);
        if samples.any(|point| tract.depth(point, Terrain::Water) > 0.0) {
            scene.place(&square, Affine::translate(corner.to_vec2()));
        }
    }
    scene
}

/// A patchwork on a slanted lattice whose corners stray.
pub fn fields(tract: &Tract, obstacles: &Obstacles, brush: Brush) -> Scene {
    let (theme, side, tones) = (
        brush.theme,
        if brush.is_upright { 21.0 } else { 17.5 } * brush.zoom,
        Tones::of(Terrain::Farmland, brush.theme),
    );
    let lattice = rotation_by(0.42) * Affine::scale_non_uniform(side * 1.15, side * 0.9);
    let corner = |x: i32, y: i32| {
        let [across, down, ..] = luck(7, x, y);
        brush.warp(lattice * Point::new(f64::from(x) + across * 0.36 - 0.18, f64::from(y) + down * 0.36 - 0.18))
    };
    let colours = [tones.pale, tones.light, tones.mid, tones.dark, tones.light.mix(tones.pale, 0.5)];
    let (mut crops, mut furrows) = (colours.map(|_| Path::new()), Path::new());
    let span = lattice.inverse().transform_rect_bbox(tract.square).expand();
    for (x, y) in pairs(span.x0 as i32..span.x1 as i32, span.y0 as i32..span.y1 as i32) {
        let middle = lattice * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let is_farmed = tract.square.contains(middle) && tract.depth(middle, Terrain::Farmland) > 0.5;
        if !is_farmed || obstacles.is_near_feature(brush.warp(middle), side * 0.15) {
            continue;
        }
        let [crop, way, ploughed, _] = luck(8, x, y);
        let mut corners = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
        crops[(crop * colours.len() as f64) as usize].add_polygon(&corners);
        corners.rotate_left(usize::from(way < 0.5));
        let count = if ploughed < 0.25 { 0 } else { (side * brush.scale / theme.of(land::SMALL_FURROW_GAP)) as u32 };
        for share in (1..count).map(|furrow| f64::from(furrow) / f64::from(count)) {
            furrows.add_polyline(&[corners[0].lerp(corners[1], share), corners[3].lerp(corners[2], share)]);
        }
    }
    let (mut scene, hedge) = (
        Scene::new(),
        Stroke::new(theme.of(land::SMALL_HEDGE)(tones), brush.weight(theme.of(land::SMALL_HEDGE_WIDTH))),
    );
    for (crop, colour) in crops.into_iter().zip(colours) {
        scene.fill_and_stroke(brush.snapped(&crop), colour, hedge.clone());
    }
    scene.stroke(
        brush.snapped(&furrows),
        Stroke::new(theme.of(land::SMALL_FURROW)(tones), brush.points(if brush.is_upright { 0.4 } else { 0.25 })),
    );
    scene
}
