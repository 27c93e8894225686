//! Small areas that are cut from one another by the thousand, such as the tones of a figure's parts.
//!
//! [`Polygons`](super::Polygons) is exact where outlines touch or run together, at several times the cost. Here all
//! corners are first moved by far less than can be seen, so that outlines only ever cross. A walk round each then
//! counts windings, and what is wanted is traced by turning at every crossing.

use std::ops::Range;

use super::{BezPath, Point, Rect, Vec2, line};
use crate::base::Dice;

/// The most that a corner is moved.
const NUDGE: f64 = 1e-6;
/// A smaller ring is what is left between outlines that ran together.
const LEAST_AREA: f64 = 1e-3;
/// Sides are searched for crossings in runs of this many.
const RUN: usize = 6;
/// Rounding can still leave three sides meeting in a point, and other nudges part them.
const TRIES: u64 = 8;

/// Rings that wind once round what is inside, and of which none crosses another. No first corner is repeated.
#[derive(Clone, Debug, Default)]
pub struct Loops(Vec<Vec<Point>>);

impl Loops {
    /// What the non-zero rule would fill.
    pub fn from_curve(path: &BezPath, tolerance: f64) -> Self {
        let mut rings = line::flatten(path, tolerance);
        for ring in &mut rings {
            ring.dedup_by(|next, kept| next.distance_squared(*kept) < NUDGE);
            if ring[0].distance_squared(ring[ring.len() - 1]) < NUDGE {
                ring.pop();
            }
        }
        rings.retain(|ring| ring.len() > 2);
        Self::nudged(|dice| {
            let mut tangle = Tangle::new(rings.iter().map(Vec::len).sum::<usize>() + rings.len());
            rings.iter().for_each(|ring| tangle.add(ring.iter().map(|&corner| corner + nudge(dice))));
            let stops = tangle.stops(true);
            let (mut rings, mut backward) = (outlines(&stops, 0)?, outlines(&stops, -1)?);
            backward.iter_mut().for_each(|ring| ring.reverse());
            rings.append(&mut backward);
            Some(rings)
        })
    }

    /// What lies in both of `within` and in none of `without`, when each is shifted so far.
    pub fn common(within: [(&Self, Vec2); 2], without: &[(&Self, Vec2)]) -> Self {
        let all = within.iter().chain(without).flat_map(|(area, _)| &area.0);
        let count = all.map(|ring| ring.len() + 1).sum();
        Self::nudged(|dice| {
            let mut tangle = Tangle::new(count);
            for (index, &(area, shift)) in within.iter().chain(without).enumerate() {
                for ring in &area.0 {
                    let shift = shift + nudge(dice);
                    let corners = ring.iter().map(|&corner| corner + shift);
                    if index < within.len() { tangle.add(corners) } else { tangle.add(corners.rev()) }
                }
            }
            outlines(&tangle.stops(false), 1)
        })
    }

    fn nudged(rings: impl Fn(&mut Dice) -> Option<Vec<Vec<Point>>>) -> Self {
        Self((0..TRIES).find_map(|number| rings(&mut Dice::light(number))).unwrap_or_default())
    }

    pub fn rings(&self) -> &[Vec<Point>] {
        &self.0
    }

    pub fn area(&self) -> f64 {
        self.0.iter().map(|ring| signed_area(ring)).sum()
    }
}

fn nudge(dice: &mut Dice) -> Vec2 {
    let bits = dice.bits();
    Vec2::new((bits as u32).into(), ((bits >> 32) as u32).into()) * (NUDGE / f64::from(u32::MAX))
}

fn signed_area(ring: &[Point]) -> f64 {
    ring.windows(2).map(|side| (side[0] - ring[0]).cross(side[1] - ring[0])).sum::<f64>() / 2.0
}

/// Rings that may cross. A side is known by the corner that it starts from.
struct Tangle {
    /// Each ring ends on its first corner.
    corners: Vec<Point>,
    /// The sides of each, and the box round them.
    rings: Vec<(Range<usize>, Rect)>,
    /// The same for each run, with its ring.
    runs: Vec<(Range<usize>, Rect, usize)>,
}

/// Where a side crosses another.
#[derive(Clone, Copy)]
struct Crossing {
    side: usize,
    /// How far along it, from 0 to 1.
    share: f64,
    /// What that adds to the winding.
    change: i32,
    /// It differs only in its lowest bit from that of the other side's crossing.
    number: usize,
}

/// A corner or a crossing, on the way round a ring.
struct Stop {
    at: Point,
    /// On the outer hand of the stretch that starts here. On the inner hand it is one more.
    winding: i32,
    next: usize,
    /// The same crossing on the other side's ring. A corner has itself.
    twin: usize,
}

impl Tangle {
    fn new(corners: usize) -> Self {
        Self { corners: Vec::with_capacity(corners), rings: Vec::new(), runs: Vec::with_capacity(corners / RUN + 8) }
    }

    /// It is made to start from its leftmost corner, where it is plain which hand is outside it.
    fn add(&mut self, ring: impl Iterator<Item = Point>) {
        let start = self.corners.len();
        self.corners.extend(ring);
        let (end, ring) = (self.corners.len(), &mut self.corners[start..]);
        let leftmost = (0..ring.len()).fold(0, |best, index| if ring[index].x < ring[best].x { index } else { best });
        ring.rotate_left(leftmost);
        self.corners.push(self.corners[start]);
        let mut whole = bounds(&self.corners[start..=start]);
        for run in (start..end).step_by(RUN).map(|first| first..end.min(first + RUN)) {
            let held = bounds(&self.corners[run.start..=run.end]);
            whole = whole.union(held);
            self.runs.push((run, held, self.rings.len()));
        }
        self.rings.push((start..end, whole));
    }

    /// In their order round the rings.
    fn crossings(&self, may_cross_itself: bool) -> Vec<Crossing> {
        let mut found = Vec::with_capacity(32);
        for (index, (sides, held, ring)) in self.runs.iter().enumerate() {
            let own = &self.rings[*ring].0;
            let first = if may_cross_itself { index } else { index + (own.end - sides.start).div_ceil(RUN) };
            for (others, reach, _) in self.runs[first..].iter().filter(|other| overlap(*held, other.1)) {
                for side in sides.clone().filter(|&side| overlap(bounds(&self.corners[side..side + 2]), *reach)) {
                    // Sides that follow one another share a corner, which is no crossing.
                    let others = others.start.max(side + 2)..others.end;
                    let last = if side == own.start && others.end == own.end { own.end - 1 } else { others.end };
                    self.cross(side, others.start..last, &mut found);
                }
            }
        }
        found.sort_unstable_by_key(|crossing| (crossing.side, crossing.share.to_bits()));
        found
    }

    fn cross(&self, side: usize, others: Range<usize>, found: &mut Vec<Crossing>) {
        let (from, to) = (self.corners[side], self.corners[side + 1]);
        let Some((first, rest)) = self.corners.get(others.start..=others.end).and_then(<[Point]>::split_first) else {
            return;
        };
        let (mut start, mut before) = (*first, (to - from).cross(*first - from));
        for (other, &end) in others.zip(rest) {
            let after = (to - from).cross(end - from);
            if (before > 0.0) != (after > 0.0) {
                let own = [from, to].map(|corner| (end - start).cross(corner - start));
                if (own[0] > 0.0) != (own[1] > 0.0) {
                    for (side, [before, after]) in [(side, own), (other, [before, after])] {
                        let (share, change) = ((before / (before - after)).abs(), if after > 0.0 { 1 } else { -1 });
                        found.push(Crossing { side, share, change, number: found.len() });
                    }
                }
            }
            (start, before) = (end, after);
        }
    }

    fn stops(&self, may_cross_itself: bool) -> Vec<Stop> {
        let crossings = self.crossings(may_cross_itself);
        let mut stops: Vec<Stop> = Vec::with_capacity(self.corners.len() + crossings.len());
        let (mut places, mut crossings) = (vec![0; crossings.len()], crossings.iter().peekable());
        for (sides, _) in &self.rings {
            let (first, mut winding) = (stops.len(), self.winding_at_start(sides));
            for side in sides.clone() {
                let (from, to) = (self.corners[side], self.corners[side + 1]);
                stops.push(Stop { at: from, winding, next: stops.len() + 1, twin: stops.len() });
                while let Some(crossing) = crossings.next_if(|crossing| crossing.side == side) {
                    (winding, places[crossing.number]) = (winding + crossing.change, stops.len());
                    stops.push(Stop { at: from.lerp(to, crossing.share), winding, next: stops.len() + 1, twin: 0 });
                }
            }
            stops.last_mut().expect("a ring has sides").next = first;
        }
        for pair in places.chunks_exact(2) {
            (stops[pair[0]].twin, stops[pair[1]].twin) = (pair[1], pair[0]);
        }
        stops
    }

    fn winding_at_start(&self, sides: &Range<usize>) -> i32 {
        let [before, at, after] = [sides.end - 1, sides.start, sides.start + 1].map(|corner| self.corners[corner]);
        let mut winding = if (at - before).cross(after - at) > 0.0 { 0 } else { -1 };
        for (others, _) in self.rings.iter().filter(|(others, held)| others != sides && held.contains(at)) {
            for side in self.corners[others.start..=others.end].windows(2) {
                let rises = side[1].y > at.y;
                if (side[0].y > at.y) != rises && ((side[1] - side[0]).cross(at - side[0]) > 0.0) == rises {
                    winding += if rises { 1 } else { -1 };
                }
            }
        }
        winding
    }
}

/// Round all that is wound more than `winding` times. `None` if the stops do not add up.
fn outlines(stops: &[Stop], winding: i32) -> Option<Vec<Vec<Point>>> {
    let mut is_left = Vec::from_iter(stops.iter().map(|stop| stop.winding == winding));
    let (mut rings, mut start) = (Vec::new(), 0);
    while let Some(skipped) = is_left[start..].iter().position(|&is_left| is_left) {
        start += skipped;
        let (mut ring, mut here) = (Vec::with_capacity(stops.len().min(64)), start);
        while std::mem::take(&mut is_left[here]) {
            ring.push(stops[here].at);
            here = stops[stops[here].next].twin;
        }
        if here != start {
            return None;
        }
        rings.extend(Some(ring).filter(|ring| signed_area(ring).abs() > LEAST_AREA));
    }
    Some(rings)
}

/// Unlike those of [`Rect`], these two take no care over NaN and do not branch.
#[inline]
fn bounds(corners: &[Point]) -> Rect {
    let (lesser, greater) = (|a: f64, b: f64| if a < b { a } else { b }, |a: f64, b: f64| if a > b { a } else { b });
    corners[1..].iter().fold(Rect::new(corners[0].x, corners[0].y, corners[0].x, corners[0].y), |held, at| {
        Rect::new(lesser(held.x0, at.x), lesser(held.y0, at.y), greater(held.x1, at.x), greater(held.y1, at.y))
    })
}

#[inline]
fn overlap(one: Rect, other: Rect) -> bool {
    (one.x0 <= other.x1) & (other.x0 <= one.x1) & (one.y0 <= other.y1) & (other.y0 <= one.y1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Polygons;

    /// On so small a grid, outlines are forever touching, doubling back and running together.
    fn scribble(dice: &mut Dice) -> BezPath {
        let mut path = BezPath::new();
        for _ in 0..=dice.bits() % 2 {
            let count = 3 + dice.bits() % 12;
            let mut corner = || Point::new((dice.bits() % 6) as f64, (dice.bits() % 6) as f64);
            path.move_to(corner());
            (1..count).for_each(|_| path.line_to(corner()));
            path.close_path();
        }
        path
    }

    #[test]
    fn they_cover_what_exact_polygons_do() {
        let dice = &mut Dice::light(1977);
        let differ = |loops: &Loops, exact: &Polygons| {
            let own = Polygons::from_rings(loops.rings());
            own.minus(exact).area() + exact.minus(&own).area() + (loops.area() - exact.area()).abs() > 0.01
        };
        for _ in 0..500 {
            let paths = [(); 4].map(|()| scribble(dice));
            let loops = paths.each_ref().map(|path| Loops::from_curve(path, 0.1));
            let exact = paths.each_ref().map(|path| Polygons::from_curve(path, 0.1));
            assert!(!differ(&loops[0], &exact[0]), "{}", paths[0].to_svg());
            let (still, shift) = (Vec2::ZERO, Vec2::new(1.0, 0.5));
            let without = [(&loops[2], still), (&loops[3], shift)];
            let common = Loops::common([(&loops[0], still), (&loops[1], still)], &without);
            let expected = exact[0].intersection(&exact[1]).minus(&exact[2]).minus(&exact[3].shifted(shift));
            assert!(!differ(&common, &expected), "{:?}", paths.map(|path| path.to_svg()));
        }
    }
}
