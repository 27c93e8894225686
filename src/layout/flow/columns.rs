//! Pours strips into columns, and columns into pages.

use std::ops::Range;

use super::strips::Slab;
use crate::base::geometry::{Affine, Point, Rect};
use crate::scene::{Anchor, Scene};

/// Text as it was set on one page or in one box, in the page's coordinates.
#[derive(Clone, Debug, Default)]
pub struct SetText {
    pub scene: Scene,
    pub anchors: Vec<Anchor>,
    /// Where its longest column ends.
    pub bottom: f64,
    /// The first and the last on it, for its running head.
    pub guide_words: Option<[String; 2]>,
}

/// The most that an elastic space grows, in points.
const MOST_STRETCH: f64 = 16.0;

/// The least height of a tailpiece, in points.
const LEAST_FILLER: f64 = 52.0;

#[derive(Clone, Copy)]
pub struct Columns {
    pub area: Rect,
    pub count: usize,
    pub gutter: f64,
}

impl Columns {
    pub fn width(&self) -> f64 {
        (self.area.width() - self.gutter * (self.count - 1) as f64) / self.count as f64
    }

    /// Sets the strips below what the last page holds, with `gap` between, and adds pages as they are needed.
    pub fn pour(&self, mut strips: &mut [Slab], gap: f64, pages: &mut Vec<SetText>) {
        while let Some(page) = pages.last_mut() {
            let fresh = page.bottom <= self.area.y0;
            let top = if fresh { self.area.y0 } else { page.bottom + gap };
            // Little is gained by waiting for the next page if this one is nearly as tall.
            let may_force = self.area.y1 - top > 0.7 * self.area.height();
            let mut columns = self.fill(strips, self.area.y1 - top, may_force);
            let used = columns.last().map_or(0, |column| column.end);
            let has = |kind: fn(&Slab) -> bool| strips[..used].iter().any(kind);
            if used == strips.len() || has(|strip| strip.is_elastic) && !has(|strip| strip.crop.is_some()) {
                columns = self.balanced(&strips[..used], self.area.y1 - top).unwrap_or(columns);
            }
            level(strips, &columns, if used == strips.len() { 0.0 } else { self.area.y1 - top });
            for (index, column) in columns.into_iter().enumerate() {
                let left = self.area.x0 + (self.width() + self.gutter) * index as f64;
                draw(&mut strips[column], Point::new(left, top), page);
            }
            strips = &mut strips[used..];
            if strips.iter().all(|strip| strip.is_spare) {
                return;
            }
            pages.push(SetText::default());
        }
    }

    /// The strips of each column of one page. With `may_force`, glue gives way where nothing else would fit.
    fn fill(&self, strips: &[Slab], height: f64, may_force: bool) -> Vec<Range<usize>> {
        let mut columns = Vec::new();
        let mut start = 0;
        while columns.len() < self.count && start < strips.len() {
            let rest = &strips[start..];
            let fitting = fitting(rest, height);
            let harm = |&count: &usize| if count == rest.len() { (false, 0) } else { rest[count - 1].harm_of_break() };
            let best = (1..=fitting).rev().min_by_key(harm).or(may_force.then_some(1));
            let Some(count) = best.filter(|count| may_force || harm(count) == (false, 0)) else { break };
            columns.push(start..start + count);
            start += count;
        }
        columns
    }

    /// The shortest columns that hold all the strips.
    fn balanced(&self, strips: &[Slab], most: f64) -> Option<Vec<Range<usize>>> {
        let holding = |height| {
            Some(self.fill(strips, height, false)).filter(|all| all.last().is_some_and(|last| last.end == strips.len()))
        };
        let (mut low, mut high) = (0.0, most);
        while high - low > 0.5 {
            let middle = f64::midpoint(low, high);
            if holding(middle).is_some() { high = middle } else { low = middle }
        }
        holding(high)
    }
}

/// Stretches columns to one height: as near to `wanted` as all can reach, and no less than the tallest. Pictures grow
/// before spaces do, and a tailpiece comes in where the spaces would gape.
fn level(strips: &mut [Slab], columns: &[Range<usize>], wanted: f64) {
    let measure = |column: &Range<usize>| {
        let strips = &strips[column.clone()];
        [
            strips.iter().map(|strip| strip.gap + strip.height).sum::<f64>() - strips[0].gap,
            strips[1..].iter().filter(|strip| strip.is_elastic).count() as f64,
            strips.iter().map(Slab::give).sum(),
            strips[strips.len() - 1].filler.map_or(0.0, |filler| filler.0),
        ]
    };
    let measures: Vec<[f64; 4]> = columns.iter().map(measure).collect();
    let reaches =
        measures.iter().map(|[height, spaces, give, filler]| height + give + 2.0 * filler + spaces * MOST_STRETCH);
    let foot = measures.iter().map(|&[height, ..]| height).fold(reaches.fold(wanted, f64::min), f64::max);
    for (column, [height, spaces, give, filler]) in columns.iter().zip(measures) {
        let (strips, slack) = (&mut strips[column.clone()], foot - height);
        let gapes = slack >= LEAST_FILLER && slack - give > spaces * MOST_STRETCH / 2.0;
        let filled = if gapes { (slack - give).max(slack.min(1.5 * LEAST_FILLER)).min(filler) } else { 0.0 };
        let grown = give.min(slack - filled);
        strips.iter_mut().for_each(|strip| strip.height += strip.give() * grown / give.max(1e-9));
        strips[strips.len() - 1].height += filled;
        let elastic = strips.iter_mut().skip(1).filter(|strip| strip.is_elastic);
        elastic.for_each(|strip| strip.gap += ((slack - filled - grown) / spaces).min(2.0 * MOST_STRETCH));
    }
}

/// The header that a column starting with these strips repeats. A table's own header has none.
fn repeated_header(strips: &[Slab]) -> &[Slab] {
    strips.first().and_then(|first| first.header.as_deref()).unwrap_or_default()
}

/// How many of the strips a column can hold.
fn fitting(strips: &[Slab], height: f64) -> usize {
    let header: f64 = repeated_header(strips).iter().map(|strip| strip.height).sum();
    let mut bottom = header - strips.first().map_or(0.0, |first| first.gap);
    let fits = |strip: &&Slab| {
        bottom += strip.gap + strip.height;
        bottom <= height + 1e-6
    };
    strips.iter().take_while(fits).count()
}

fn draw(strips: &mut [Slab], mut at: Point, page: &mut SetText) {
    let mut header = repeated_header(strips).to_vec();
    at.y -= strips.first().map_or(0.0, |first| first.gap);
    for strip in header.iter_mut().chain(strips) {
        at.y += strip.gap;
        if let Some(word) = strip.guide_word.take() {
            let first = page.guide_words.take().map_or_else(|| word.clone(), |[first, _]| first);
            page.guide_words = Some([first, word]);
        }
        page.anchors.extend(strip.anchor.take().map(|anchor| Anchor { at, ..anchor }));
        page.scene.add(strip.take_scene(), Affine::translate(at.to_vec2()));
        at.y += strip.height;
    }
    page.bottom = page.bottom.max(at.y);
}
