//! Dunes: long winding crests that run through the dunes of the rules, each widest over its own cells.

use crate::base::Sort;
use crate::base::geometry::Maths;
use std::f64::consts::TAU;

use super::{FINE, FIRM, HAIR, Painter};
use crate::art::pen::Pen;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Vec2, ease, line, mix};
use crate::model::plan::Sign;
use crate::scene::Path;

/// About how far a crest runs on past its first and last dune.
const TAIL: f64 = 250.0;
/// How far down the map a crest reaches for another dune.
const REACH: f64 = 520.0;
const STEP: f64 = 12.0;
/// It blows from the left.
const WIND: Vec2 = Vec2::new(1.0, 0.15);
/// Each page stores the whole of every crest that touches it.
const MOST_JOINED: usize = 3;

/// The middles of the dunes, in runs from the top down that one crest can join.
fn ranges(mut middles: Vec<Point>, mut ends: Crowd<usize>) -> Vec<Vec<Point>> {
    middles.order_by(|a, b| a.y.total_cmp(&b.y));
    let mut ranges: Vec<Vec<Point>> = Vec::new();
    for middle in middles {
        let can_join = |&(end, &range): &(Point, &usize)| {
            ranges[range].len() < MOST_JOINED
                && ranges[range].last() == Some(&end)
                && (middle.x - end.x).abs() < 0.5 * (middle.y - end.y)
        };
        let nearest = ends.near(middle, REACH).filter(can_join).min_by_key(|(end, _)| end.distance(middle) as i64);
        let range = nearest.map_or(ranges.len(), |(_, &range)| range);
        ranges.resize(ranges.len().max(range + 1), Vec::new());
        ranges[range].push(middle);
        ends.add(middle, range);
    }
    ranges
}

impl Painter<'_> {
    pub(super) fn dunes(&mut self, pen: &mut Pen) {
        let dunes = self.map.props.iter().filter(|prop| prop.thing == Sign::Dune);
        let middles = dunes.map(|prop| prop.middle(self.map.grid)).collect();
        for range in ranges(middles, Crowd::new(self.showing.area, REACH)) {
            let (crest, widths) = self.crest(&range);
            if pen.shows_detail() { shaded(pen, &crest, &widths) } else { hachured(pen, &crest, &widths) }
        }
    }

    /// Its course, and the width of its lee side at each point.
    fn crest(&mut self, range: &[Point]) -> (Vec<Point>, Vec<f64>) {
        let (first, last) = (range[0], range[range.len() - 1]);
        let slant = self.dice.between(25.0, 60.0);
        let [head, tail] = [(); 2].map(|()| (slant, TAIL * self.dice.between(0.65, 1.35)));
        let stops = [&[first - head], range, &[last + tail]].concat();
        let (mut crest, mut widths) = (Vec::new(), Vec::new());
        for (leg, pair) in stops.windows(2).enumerate() {
            let (steps, swing) = (((pair[1].y - pair[0].y) / STEP) as usize, self.dice.between(0.06, 0.16));
            let (is_head, is_tail) = (leg == 0, leg + 2 == stops.len());
            for share in (0..steps + usize::from(is_tail)).map(|step| step as f64 / steps as f64) {
                let (y, span) = (mix(pair[0].y, pair[1].y, share), (pair[1].y - pair[0].y).min(340.0));
                let x = mix(pair[0].x, pair[1].x, ease(share)) + swing * span * (share * TAU).sine();
                let fullness = match (is_head, is_tail) {
                    (true, _) => ease(share),
                    (_, true) => ease(1.0 - share),
                    _ => 1.0 - 0.72 * (share * TAU / 2.0).sine().powi(2),
                };
                crest.push(Point::new(x - 22.0, y));
                widths.push(72.0 * fullness);
            }
        }
        line::relax(&mut crest, 8);
        (crest, widths)
    }
}

/// A course `share` of the way down the lee side.
fn downwind(crest: &[Point], widths: &[f64], share: f64) -> Vec<Point> {
    crest.iter().zip(widths).map(|(&at, width)| at + WIND * (width * share)).collect()
}

fn shaded(pen: &mut Pen, crest: &[Point], widths: &[f64]) {
    // Dots and dashes hide the corners that this leaves.
    let beside = |share: f64| line::simplify(&downwind(crest, widths, share), 0.9);
    let band =
        |share: f64| Path::polygon(&beside(0.0).into_iter().chain(beside(share).into_iter().rev()).collect::<Vec<_>>());
    for (share, role) in [(-0.95, "sunlit"), (1.0, "sand"), (0.5, "lee")] {
        pen.area(band(share), role, 0.0);
    }
    // The stipple thins down the slope.
    for row in (1..=8).map(f64::from) {
        let gap = 2.0 + 0.17 * row * row;
        let grains = [0.1, gap, 0.1, gap * 1.7, 0.1, gap * 0.8 + row % 3.0, 0.1, gap * 1.3];
        pen.scene.stroke(Path::polyline(&beside(row / 8.5)), pen.stroke("sand-line", FINE).dashed(&grains));
    }
    let ripples =
        [(-0.3, [90.0, 12.0, 40.0, 9.0]), (-0.62, [34.0, 16.0, 70.0, 22.0]), (-0.95, [20.0, 30.0, 44.0, 26.0])];
    for (share, dashes) in ripples {
        pen.scene.stroke(Path::polyline(&beside(share)), pen.stroke("sand-line", HAIR).dashed(&dashes));
    }
    pen.area(Path::polygon(&line::band(crest, |index| 0.25 + widths[index] / 60.0)), "sand-line", 0.0);
}

/// For a colouring page: the lee side is one region, with strokes that run part of the way down it.
fn hachured(pen: &mut Pen, crest: &[Point], widths: &[f64]) {
    let lee = downwind(crest, widths, 1.0);
    pen.area(Path::polygon(&crest.iter().chain(lee.iter().rev()).copied().collect::<Vec<_>>()), "sand", HAIR);
    let mut strokes = Path::new();
    for (index, (&top, &foot)) in crest.iter().zip(&lee).enumerate().filter(|(index, _)| widths[*index] > 9.0) {
        let bow = Vec2::new(0.0, 0.08 * widths[index]);
        let end = top.lerp(foot, [0.66, 0.3, 0.48, 0.3][index % 4]);
        strokes.move_to(top);
        strokes.quad_to(top.midpoint(end), end + bow);
    }
    pen.line(strokes, "ink", HAIR);
    pen.line(Path::polyline(crest), "ink", FIRM);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Rect;

    #[test]
    fn dunes_in_line_share_a_crest() {
        let [top, below, aside] = [(100.0, 100.0), (180.0, 400.0), (600.0, 300.0)].map(Point::from);
        let crowd = Crowd::new(Rect::new(0.0, 0.0, 700.0, 700.0), REACH);
        assert_eq!(ranges(vec![below, aside, top], crowd), [vec![top, below], vec![aside]]);
    }
}
