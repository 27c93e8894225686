//! Farmland: plots cut into furrowed strips, with trees in the hedges.

use super::country::{FINE, HAIR};
use super::mass::{Mass, Massing};
use super::seams::Seams;
use crate::base::Dice;
use crate::base::geometry::convex::{self, clockwise};
use crate::base::geometry::{Affine, Point, Vec2, line, pose};
use crate::model::Terrain;
use crate::scene::theme::land;
use crate::scene::{Path, Scene, Stroke};

const OVERHANG: f64 = 3.0;
/// Half the baulk between two fields.
const BAULK: f64 = 0.9;
const SMALLEST_FIELD: f64 = 90.0;

/// What is grown in a field, and how.
#[derive(Clone, Copy)]
struct Crop {
    tone: usize,
    furrow_gap: f64,
    is_dotted: bool,
}

impl Crop {
    fn roll(dice: &mut Dice) -> Self {
        Self { tone: dice.below(5), furrow_gap: dice.between(2.3, 3.6), is_dotted: dice.chance(0.25) }
    }
}

pub fn paint(mass: &Mass, art: &mut Massing) {
    let mut plots = mass.plots(35.0);
    for (plot, dice) in &mut plots {
        let longest = convex::sides(plot).map(|(from, to)| to - from).max_by(|a, b| a.hypot2().total_cmp(&b.hypot2()));
        let along = longest.unwrap_or_default().normalize();
        for strip in strips(plot, along, dice) {
            let (furrows, crop) = (if dice.chance(0.72) { along.turn_90() } else { along }, Crop::roll(dice));
            if let Some(field) = trimmed(mass, convex::shrunk(&strip, BAULK)) {
                plough(mass, &mut art.relief, &field, furrows, crop);
            }
        }
    }
    fields_on_cuts(mass, &mut art.relief, &mut mass.dice("fields"));
    hedges(mass, &plots, &mut art.symbols);
}

fn hedges(mass: &Mass, plots: &[(Vec<Point>, Dice)], scene: &mut Scene) {
    let trees = mass.country.stamps("tree", 0.62, mass.country.tones(Terrain::Forest));
    let (hedged, chances) = (mass.patches("hedges", 45.0, 0.6), mass.chances("hedges"));
    // Two plots share each side, and run along it opposite ways.
    let sides = plots.iter().flat_map(|(plot, _)| convex::sides(plot)).filter(|(from, to)| from.y < to.y);
    for at in sides.flat_map(|(from, to)| line::resample(&[from, to], 5.0).into_iter().skip(1)) {
        if mass.fits(at, 3.5) && hedged(at) {
            let dice = &mut chances.at(at);
            scene.place(trees.pick(dice), pose(at, dice.angle(), dice.between(0.8, 1.2)));
        }
    }
}

fn strips(plot: &[Point], along: Vec2, dice: &mut Dice) -> Vec<Vec<Point>> {
    let reaches = || plot.iter().map(|corner| along.dot(corner.to_vec2()));
    let (low, high) = (reaches().fold(f64::MAX, f64::min), reaches().fold(f64::MIN, f64::max));
    let count = ((high - low) / dice.between(15.0, 21.0)).round().max(1.0);
    let (mut rest, mut strips) = (plot.to_vec(), Vec::new());
    for cut in 1..count as u32 {
        let through = (along * (low + (high - low) * (f64::from(cut) + dice.between(-0.2, 0.2)) / count)).to_point();
        strips.push(convex::cut(&rest, through, -along));
        rest = convex::cut(&rest, through, along);
    }
    strips.push(rest);
    strips
}

/// Cuts off, in straight lines, what lies outside the mass or in the way of something.
fn trimmed(mass: &Mass, mut field: Vec<Point>) -> Option<Vec<Point>> {
    let seams = &mass.country.seams;
    let room = |at: Point| {
        let to_margin = seams.place(at, 40.0).map_or(f64::MAX, |place| place.depth - seams.margin - 1.0);
        (mass.inside.at(at) + OVERHANG).min(mass.country.clear.at(at)).min(to_margin)
    };
    for _ in 0..6 {
        let girth: f64 = convex::sides(&field).map(|(from, to)| from.distance(to)).sum();
        if convex::area(&field) < SMALLEST_FIELD.max(2.1 * girth) {
            return None;
        }
        let rim = convex::sides(&field).flat_map(|(from, to)| line::resample(&[from, to], 4.0));
        let (lack, worst) = rim.map(|at| (-room(at), at)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        if lack < 0.8 {
            return Some(field);
        }
        let rise = |step: Vec2| room(worst + step) - room(worst - step);
        let inward =
            Some(Vec2::new(rise((1.5, 0.0).into()), rise((0.0, 1.5).into()))).filter(|way| way.length() > 0.01)?;
        field = convex::cut(&field, worst + inward.normalize() * lack, inward);
    }
    None
}

/// Fixed strips cross each cut squarely. How far they reach into the tile is free, and they cover what lies there.
fn fields_on_cuts(mass: &Mass, scene: &mut Scene, dice: &mut Dice) {
    let seams = &mass.country.seams;
    for edge in &seams.edges {
        let (fixed, mut from) = (&mut Seams::dice("fields"), 0.0);
        while from < seams.half {
            let (to, crop) = (from + fixed.between(12.0, 31.0), Crop { is_dotted: false, ..Crop::roll(fixed) });
            let has_room = [from, to].iter().all(|&offset| mass.room_on_cut(edge.side, offset, OVERHANG) > 0.0);
            for half in edge.halves().into_iter().filter(|_| has_room && seams.corner_room(to, 0.0) > 0.0) {
                let field = strip_on_cut(mass, half, (from + BAULK, to - BAULK), dice);
                scene.stroke(Path::polygon(&field), Stroke::new(mass.tones.ground, 3.0 * BAULK));
                plough(mass, scene, &field, edge.outward, crop);
            }
            from = to;
        }
    }
}

fn strip_on_cut(mass: &Mass, half: Affine, (from, to): (f64, f64), dice: &mut Dice) -> Vec<Point> {
    let (seams, wanted) = (&mass.country.seams, dice.between(2.0, 30.0));
    let mut end = |offset: f64| {
        let has_room = |depth: &f64| {
            mass.room_beyond(half * Point::new(offset, *depth), OVERHANG) > 0.0
                && seams.corner_room(offset, *depth) > 0.0
        };
        let depths = (0..(wanted + dice.between(0.0, 7.0)) as u32).map(|step| seams.margin + 2.0 + f64::from(step));
        (offset, depths.take_while(has_room).last().unwrap_or(seams.margin + 2.0))
    };
    let outside = -mass.country.land.bleed - 3.0;
    clockwise([(from, outside), (to, outside), end(to), end(from)].map(|at| half * Point::from(at)).to_vec())
}

fn plough(mass: &Mass, scene: &mut Scene, field: &[Point], furrows: Vec2, crop: Crop) {
    let (country, tones) = (mass.country, mass.tones);
    let tone = [tones.pale, tones.light, tones.mid, tones.dark, tones.ground.mix(tones.dark, 0.35)][crop.tone];
    let gap = country.theme.of(land::FURROW_SIZE);
    let (edge, headland) = (FINE * gap, 1.6);
    scene.fill_and_stroke(Path::polygon(field), tone, country.pen(tones.line, edge));
    let rows = convex::hatch(field, furrows, crop.furrow_gap * gap);
    let long = rows.into_iter().filter(|[from, to]| from.distance(*to) > 2.8 * headland);
    let path = Path::polylines(long.map(|[from, to]| [from + furrows * headland, to - furrows * headland]));
    let line = tone.mix(tones.line, country.theme.of(land::FURROW_STRENGTH));
    let pen = match crop.is_dotted {
        true => country.pen(line, edge + 0.2).dashed(&[0.1, 2.0 * gap]),
        false => country.pen(line, edge * HAIR / FINE),
    };
    scene.stroke(path, pen);
}
