//! Each mass of one terrain as a shape with a natural outline; the sea and its shores; fields.

use crate::base::geometry::rotation_by;
use std::collections::BTreeSet;

use super::tract::{Covering, Tract};
use super::ways::Obstacles;
use super::{Brush, Coats};
use crate::art::looks::look_of;
use crate::art::sketch::{luck, rounded};
use crate::base::Colour;
use crate::base::geometry::hex::{Hex, outlines};
use crate::base::geometry::{Affine, Point, Rect, Vec2, pairs};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Stroke, Tones};

/// Each runs on a little under those above it, so that none shows a gap. Bare ground lies just over the plains.
fn height(cover: Covering) -> u8 {
    match cover {
        Covering::Bare(_) => look_of(Terrain::Plains).small_rank + 1,
        Covering::Land(terrain) => look_of(terrain).small_rank,
    }
}

pub fn paint(tract: &Tract, obstacles: &Obstacles, brush: Brush, coats: &mut Coats) {
    let mut covers: Vec<Covering> =
        tract.plots().map(|(_, plot)| plot.cover).collect::<BTreeSet<_>>().into_iter().collect();
    covers.sort_by_key(|&cover| height(cover));
    let (mut ground, mut coast, mut sea) = (Scene::new(), Scene::new(), Scene::new());
    let window = tract.square.inflate(brush.points(0.6), brush.points(0.6));
    ground.fill(window, covers.first().map_or(Colour::WHITE, |&lowest| colour(lowest, brush)));
    for (index, &cover) in covers.iter().enumerate() {
        match cover {
            Covering::Land(Terrain::Water) => water(outline(tract, cover, brush), window, brush, &mut coast, &mut sea),
            Covering::Land(Terrain::Ice) => {
                let edge = Stroke::new(Tones::of(Terrain::Ice, brush.theme).line, brush.weight(0.4));
                ground.fill_and_stroke(outline(tract, cover, brush), colour(cover, brush), edge);
            }
            Covering::Bare(_) if !brush.theme.is_coloured() => {
                let edge = Stroke::new(brush.theme.ink(), brush.weight(0.5)).dashed(&[0.0, brush.weight(1.5)]);
                ground.stroke(outline(tract, cover, brush), edge);
            }
            _ if index > 0 && brush.theme.is_coloured() => {
                ground.fill(outline(tract, cover, brush), colour(cover, brush))
            }
            _ => {}
        }
    }
    if tract.has(Terrain::Farmland) {
        coats.relief.append(fields(tract, obstacles, brush));
    }
    for (coat, scene) in [(&mut coats.ground, ground), (&mut coats.coast, coast), (&mut coats.sea, sea)] {
        if tract.is_whole_map { coat.append(scene) } else { coat.clipped(scene, window) }
    }
}

fn colour(cover: Covering, brush: Brush) -> Colour {
    let (terrain, tones) = match cover {
        Covering::Bare(colour) => return colour,
        Covering::Land(terrain) => (terrain, Tones::of(terrain, brush.theme)),
    };
    match terrain {
        // What shows of a wood's floor is its glades.
        _ if terrain.is_wooded() => tones.pale,
        // Small hexes need more than their marks to tell them from the plains.
        Terrain::Hills => tones.ground.mix(tones.mid, 0.25),
        Terrain::Mountains => tones.ground.mix(tones.light, brush.theme.of(land::SMALL_MOUNTAIN_LIGHTNESS)),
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
        let ease = if points.len() > 12 { 0.3 } else { 0.0 };
        let at = |points: &[Point], index: usize| points[index % points.len()];
        let eased = |n: usize| at(&points, n + 1).lerp(at(&points, n).midpoint(at(&points, n + 2)), ease);
        let points: Vec<Point> = (0..points.len()).map(eased).collect();
        let is_coast = cover == Covering::Land(Terrain::Water);
        let shares: &[f64] = match (is_coast, brush.is_fine()) {
            (true, true) => &[0.0, 0.25, 0.5, 0.75],
            (false, false) if points.len() > 12 => &[0.0],
            _ => &[0.0, 0.5],
        };
        let knots = (0..points.len()).flat_map(|n| shares.iter().map(move |&share| (n, share)));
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
fn water(shore: Path, window: Rect, brush: Brush, coast: &mut Scene, sea: &mut Scene) {
    let tones = Tones::of(Terrain::Water, brush.theme);
    let is_coloured = brush.theme.is_coloured();
    if is_coloured {
        let sand = Tones::of(Terrain::Desert, brush.theme).pale;
        coast.stroke(shore.clone(), Stroke::new(sand, brush.weight(3.6)));
    }
    coast.stroke(shore.clone(), Stroke::new(tones.line, brush.weight(1.5)));
    sea.fill(shore.clone(), tones.mid);
    let bands = [(23.0, tones.ground, 0.22), (11.5, tones.light, 0.4), (4.5, tones.light.mix(tones.pale, 0.6), 0.6)];
    let mut shallows = Scene::new();
    if !is_coloured {
        let dashes = [11.0, 5.5, 4.0, 5.5, 8.0, 9.0].map(|length| brush.weight(length));
        shallows.stroke(ruling(window, brush), Stroke::new(tones.line, brush.points(0.25)).dashed(&dashes));
    }
    for (reach, colour, strength) in bands.into_iter().skip(usize::from(!is_coloured && !brush.is_fine())) {
        let width = 2.0 * reach * brush.zoom.min(2.2);
        let line = if is_coloured { colour.mix(tones.dark, strength) } else { tones.line };
        if brush.is_fine() || !is_coloured {
            shallows.stroke(shore.clone(), Stroke::new(line, width + 2.0 * brush.points(0.25)));
        }
        shallows.stroke(shore.clone(), Stroke::new(colour, width));
    }
    sea.clipped(shallows, shore);
}

/// Blank water would pass for plains. The lines lie on multiples of their gap, so those of two tracts meet.
fn ruling(window: Rect, brush: Brush) -> Path {
    let gap = brush.weight(3.6).max(brush.points(3.4));
    Path::polylines(((window.y0 / gap) as i32..=(window.y1 / gap) as i32).map(|row| {
        // Each starts a way off, so that their dashes do not line up.
        let (lead, y) = ((11.0 * gap * luck(9, 0, row)[0]).round(), f64::from(row) * gap);
        [Point::new(window.x0 - lead, y), Point::new(window.x1, y)]
    }))
}

/// A patchwork on a slanted lattice whose corners stray.
fn fields(tract: &Tract, obstacles: &Obstacles, brush: Brush) -> Scene {
    let (theme, side, tones) = (brush.theme, 17.5 * brush.zoom, Tones::of(Terrain::Farmland, brush.theme));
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
    let (mut scene, hedge) = (Scene::new(), Stroke::new(theme.of(land::SMALL_HEDGE)(tones), brush.weight(0.35)));
    for (crop, colour) in crops.into_iter().zip(colours) {
        scene.fill_and_stroke(brush.snapped(&crop), colour, hedge.clone());
    }
    scene.stroke(brush.snapped(&furrows), Stroke::new(theme.of(land::SMALL_FURROW)(tones), brush.points(0.25)));
    scene
}
