//! One region as it is drawn: a medallion where its ways meet, with its number on the rim and its name across the foot.

use super::chart::Chart;
use super::signs::Signs;
use super::waters::Waters;
use crate::art::halos::paper;
use crate::art::scenery::underfoot;
use crate::base::Colour;
use crate::base::geometry::{Point, Rect, Size, Vec2};
use crate::model::pointcrawl::{Crawl, Province, region_anchor};
use crate::scene::{Align, Fonts, Line, Scene, Theme, Type};

const LEADING: f64 = 1.05;
/// The most of a region's width that its name takes.
const WIDEST_NAME: f64 = 0.5;

pub struct District<'a> {
    pub number: usize,
    /// `None` on a blank map, which has only a plate to write on.
    pub region: Option<&'a Province>,
    pub outline: Vec<Point>,
    /// Of the medallion.
    pub centre: Point,
    pub radius: f64,
    pub plate: Rect,
    is_start: bool,
    /// Its name, over its settlement's.
    lines: Vec<Line>,
}

impl<'a> District<'a> {
    pub fn new(number: usize, crawl: &'a Crawl, waters: &Waters, fonts: &Fonts) -> Self {
        let (chart, region, scale) = (waters.chart, crawl.region(number), waters.chart.scale());
        let (hub, radius) = (chart.hub(chart.grid.cell(number)), 20.0 * scale);
        let lines = region.map_or(Vec::new(), |region| name(region, chart, fonts));
        let width = lines.iter().map(|line| line.width + 7.0).fold(1.9 * radius, f64::max);
        let height = lines.iter().map(|line| LEADING * line.size).sum::<f64>() + 3.0;
        let centre = hub - Vec2::new(0.0, (height - 0.45 * radius) / 2.0);
        let plate = match region {
            Some(_) => Rect::from_origin_size(centre + (-width / 2.0, 0.55 * radius), (width, height)),
            None => Rect::from_center_size(hub, Size::new(0.46 * chart.cell.width, 30.0 * scale)),
        };
        let (outline, is_start) = (waters.border(number), crawl.start == Some(number));
        Self { number, region, outline, centre, radius, plate, is_start, lines }
    }

    pub fn colour(&self, theme: &Theme) -> Option<Colour> {
        self.region.map(|region| underfoot(region.terrains[0], theme))
    }

    /// How far its medallion reaches, with all that is on it.
    pub fn reach(&self) -> f64 {
        self.radius * if self.is_start { 1.4 } else { 1.1 }
    }

    pub fn number_at(&self) -> Point {
        self.centre - Vec2::new(1.14, 0.14) * self.radius
    }

    pub fn draw(&self, symbols: &mut Scene, labels: &mut Scene, signs: &Signs) {
        let (theme, anchor) = (signs.theme, region_anchor(self.number));
        let plate = kurbo::Shape::to_path(&self.plate.to_rounded_rect(2.5), 0.05);
        labels.fill_and_stroke(&plate, paper(theme), signs.edge(0.8));
        labels.link(self.plate, &anchor);
        let Some(region) = self.region else {
            let number = theme.fonts.line(&self.number.to_string(), Type::new(9.5).bold());
            return labels.text(number, self.plate.origin() + (3.0, 10.0), Align::Left, theme.accent());
        };
        if self.is_start {
            signs.rays(symbols, self.centre, self.reach());
        }
        signs.medallion(symbols, region, self.centre, self.radius);
        let number = signs.number(labels, self.number, self.number_at());
        labels.link(Rect::from_points(self.centre, self.centre).inset(self.radius).union(number), &anchor);
        let mut top = self.plate.y0 + 1.5;
        for line in &self.lines {
            labels.text(line.clone(), Point::new(self.centre.x, top + 0.8 * line.size), Align::Centre, theme.ink());
            top += LEADING * line.size;
        }
    }
}

/// Where one line would make the type too small, the name's last word has a line of its own.
fn name(region: &Province, chart: &Chart, fonts: &Fonts) -> Vec<Line> {
    let (style, room) = (Type::new(8.6 * chart.scale().sqrt()).bold(), WIDEST_NAME * chart.cell.width);
    let is_long = fonts.line(&region.name, style).width > room * (style.size / 6.0).min(1.12);
    let parted = region.name.rsplit_once(' ').filter(|_| is_long);
    let words = parted.map_or(vec![&*region.name], |(first, last)| vec![first, last]);
    let home = region.settlement.as_ref().map(|home| (&*home.name, style.italic()));
    words
        .into_iter()
        .map(|words| (words, style))
        .chain(home)
        .map(|(words, style)| fonts.fitted(words, style, 6.0, room))
        .collect()
}
