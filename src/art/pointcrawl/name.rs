//! A region's number and name, over its settlement's.

use super::chart::Chart;
use super::signs::Signs;
use crate::art::halos::{Halos, paper};
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::model::pointcrawl::Province;
use crate::scene::{Align, Fonts, Line, Scene, Type};

const LEADING: f64 = 1.02;
const STAR_ROOM: f64 = 10.5;

pub struct Name {
    number: Line,
    /// The first follows the number. A blank map has none, but a plate to write on.
    lines: Vec<Line>,
    /// A star stands before the last line.
    is_start: bool,
    pub size: Size,
}

impl Name {
    /// Its last word has a line of its own, so that it fits between two ways. Then the type shrinks to suit the region.
    pub fn new(region: &Province, is_start: bool, chart: &Chart, fonts: &Fonts) -> Self {
        let set = |size: f64| {
            let words = region.name.rsplit_once(' ').map_or(vec![&*region.name], |(first, last)| vec![first, last]);
            let mut lines: Vec<Line> = words.iter().map(|words| fonts.line(words, Type::new(size).bold())).collect();
            let settlement = region.settlement.as_ref();
            lines.extend(settlement.map(|home| fonts.line(&home.name, Type::new((0.95 * size).max(6.0)).italic())));
            let number = fonts.line(&format!("{} ", region.number), Type::new(size * 1.15).bold());
            let mut name = Self { number, lines, is_start, size: Size::ZERO };
            let width = (0..name.lines.len()).map(|row| name.width(row)).fold(0.0, f64::max);
            name.size = Size::new(width + 1.0, LEADING * size * name.lines.len() as f64 + 1.0);
            name
        };
        let usual = 8.6 * chart.scale().sqrt();
        set((usual * 0.44 * chart.cell.width / set(usual).size.width).min(usual).max(6.0))
    }

    pub fn blank(number: usize, size: Size, fonts: &Fonts) -> Self {
        Self {
            number: fonts.line(&number.to_string(), Type::new(9.5).bold()),
            lines: Vec::new(),
            is_start: false,
            size,
        }
    }

    fn has_star(&self, row: usize) -> bool {
        self.is_start && row + 1 == self.lines.len()
    }

    fn width(&self, row: usize) -> f64 {
        let number = if row == 0 { self.number.width } else { 0.0 };
        number + self.lines[row].width + if self.has_star(row) { STAR_ROOM } else { 0.0 }
    }

    pub fn draw(&self, area: Rect, signs: &Signs, halos: &mut Halos, scene: &mut Scene) {
        let theme = signs.theme;
        if self.lines.is_empty() {
            scene.fill_and_stroke(area, paper(theme), signs.edge(0.6));
            scene.text(self.number.clone(), area.origin() + (3.0, 10.0), Align::Left, theme.accent());
        }
        for (row, line) in self.lines.iter().enumerate() {
            let baseline = area.y0 + self.lines[0].size * (0.84 + LEADING * row as f64);
            let mut at = Point::new(area.center().x - self.width(row) / 2.0, baseline);
            if self.has_star(row) {
                signs.star(scene, at + (4.6, -2.4));
                at.x += STAR_ROOM;
            }
            let number = (row == 0).then_some((&self.number, theme.accent()));
            for (line, ink) in number.into_iter().chain([(line, theme.ink())]) {
                halos.add(line, Affine::translate(at.to_vec2()), paper(theme));
                scene.text(line.clone(), at, Align::Left, ink);
                at.x += line.width;
            }
        }
    }
}
