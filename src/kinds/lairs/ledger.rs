//! The table as it is printed: a block for each column of the map, dealt across the page. All blocks are of one height,
//! so any page can be set without those before it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::table::Stocking;
use crate::art::scenery::{swatch, underfoot};
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::base::limits::PAGES;
use crate::base::{Colour, capitalised};
use crate::layout::Print;
use crate::layout::flow::{Block, Flow, SetText};
use crate::model::region::Population;
use crate::scene::theme::paper::{LIGHT_RULE, LIGHT_RULE_WIDTH};
use crate::scene::theme::views::{COLUMN_BAND, COLUMN_PALENESS};
use crate::scene::{Align, Line, Path, Scene, Stroke, Symbol, Theme, Type};

/// Of the figures. The smaller is for a table that would else not fit the page's width, or the limit of pages.
const SIZES: [f64; 2] = [9.0, 7.0];
/// In ems: the least, and the most to which it grows to fill a page.
const ROW_HEIGHTS: [f64; 2] = [1.24, 1.45];
const SWATCH: Size = Size::new(30.0, 27.0);
/// The terrains' pictures.
const HEADER_HEIGHT: f64 = SWATCH.height + 3.0;
/// The key and the running head.
const HEAD_HEIGHT: f64 = 19.0;
/// The bar that heads a block.
const BAR_HEIGHT: f64 = 20.0;
const BLOCK_GAP: f64 = 7.0;
const GUTTER: f64 = 11.0;
/// Shorter columns of a map share a block.
const LEAST_DEPTH: usize = 8;
const ROWS_IN_A_BAND: usize = 3;
/// Between the cards of two terrains.
const CARD_GAP: f64 = 2.6;
const CORNER: f64 = 2.5;
/// Stands for 0, so that the eye falls on the lairs.
const NONE: &str = "·";

pub struct Ledger<'a> {
    stocking: &'a Stocking<'a>,
    theme: &'a Theme,
    area: Rect,
    /// What stands above the table on the first page.
    opening: SetText,
    size: f64,
    /// The widths of the hexes' column and the least of one count.
    widths: (f64, f64),
    /// How many terrains stand in one table. If they are not all, the same hexes follow again with the others.
    terrains_abreast: usize,
    tables_abreast: usize,
    /// How many hexes a column of the map has, and how many of them a block takes.
    section: usize,
    block: usize,
    swatches: OnceLock<Vec<Arc<Symbol>>>,
}

impl<'a> Ledger<'a> {
    pub fn new(stocking: &'a Stocking, opening: &[Block], print: &'a Print) -> Self {
        let (theme, settings, area) = (&print.theme, stocking.settings, Self::area(print));
        let opening = Flow::new(theme).sized(9.0).in_box(opening, Rect { y1: f64::from(u16::MAX), ..area });
        let most = stocking.hexes.iter().flat_map(|(_, counts)| counts).max().unwrap_or(&0).to_string();
        let sized = |size: f64| {
            let width = |text: &str| theme.fonts.line(text, figures(size)).width;
            let hex = stocking.hexes.last().map_or(0.0, |(hex, _)| width(hex)).max(2.0 * size) + 0.7 * size;
            // Counts that stood close would read as one number.
            let count = width(&most) + 0.33 * size;
            let terrain = (count * settings.populations.len() as f64 + 0.7 * size).max(SWATCH.width + 2.0);
            let terrains_abreast = (((area.width() - hex) / terrain) as usize).clamp(1, settings.terrains.len());
            let table = hex + terrain * terrains_abreast as f64;
            let tables_abreast = (((area.width() + GUTTER) / (table + GUTTER)) as usize).max(1);
            let (opening, widths, swatches) = (opening.clone().unwrap_or_default(), (hex, count), OnceLock::new());
            let section = (LEAST_DEPTH * tables_abreast).next_multiple_of(settings.area.rows());
            let block = section;
            Self {
                stocking,
                theme,
                area,
                opening,
                size,
                widths,
                terrains_abreast,
                tables_abreast,
                section,
                block,
                swatches,
            }
            .in_best_blocks()
        };
        let [large, small] = SIZES.map(sized);
        if large.parts() == 1 && large.page_count() <= PAGES { large } else { small }
    }

    pub fn area(print: &Print) -> Rect {
        print.frame().area.inset(-1.0)
    }

    /// Parts each column of the map into as few blocks as waste little paper, and leave the first page one.
    fn in_best_blocks(mut self) -> Self {
        let deepest = ((self.room_on(1) - BAR_HEIGHT) / (ROW_HEIGHTS[0] * self.size)).max(1.0) as usize;
        let least = self.section.div_ceil(deepest * self.tables_abreast);
        let mut cost = |parts: &usize| {
            self.block = self.section.div_ceil(*parts);
            (self.blocks_on(0) == 0, self.page_count() * (8 * least + parts))
        };
        let parts = (least..3 * least + 3).min_by_key(&mut cost).unwrap_or(least);
        Self { block: self.section.div_ceil(parts), ..self }
    }

    /// How many tables the terrains of a hex take.
    fn parts(&self) -> usize {
        self.stocking.settings.terrains.len().div_ceil(self.terrains_abreast)
    }

    fn top(&self, page: usize) -> f64 {
        HEAD_HEIGHT + if page == 0 { self.area.y0.max(self.opening.bottom + 3.0) } else { self.area.y0 }
    }

    fn room_on(&self, page: usize) -> f64 {
        self.area.y1 - self.top(page) - HEADER_HEIGHT
    }

    fn depth(&self) -> usize {
        self.block.div_ceil(self.tables_abreast)
    }

    fn blocks_on(&self, page: usize) -> usize {
        let height = BAR_HEIGHT + self.depth() as f64 * ROW_HEIGHTS[0] * self.size + BLOCK_GAP;
        // On a small card the opening may leave no room.
        (((self.room_on(page) + BLOCK_GAP) / height) as usize).max(page.min(1))
    }

    fn block_count(&self) -> usize {
        let hexes = self.stocking.hexes.len();
        hexes / self.section * self.section.div_ceil(self.block) + (hexes % self.section).div_ceil(self.block)
    }

    fn hexes_of(&self, block: usize) -> Range<usize> {
        let parts = self.section.div_ceil(self.block);
        let (section, start) = (block / parts * self.section, block % parts * self.block);
        section + start..(section + self.section.min(start + self.block)).min(self.stocking.hexes.len())
    }

    /// Each part starts a new page.
    fn pages_for_a_part(&self) -> usize {
        1 + self.block_count().saturating_sub(self.blocks_on(0)).div_ceil(self.blocks_on(1))
    }

    pub fn page_count(&self) -> usize {
        self.parts() * self.pages_for_a_part()
    }

    pub fn page(&self, index: usize) -> Scene {
        let (part, page) = (index / self.pages_for_a_part(), index % self.pages_for_a_part());
        let all = self.stocking.settings.terrains.len();
        let terrains = part * self.terrains_abreast..all.min((part + 1) * self.terrains_abreast);
        let before = |page: usize| if page == 0 { 0 } else { self.blocks_on(0) + (page - 1) * self.blocks_on(1) };
        let [first, end] = [page, page + 1].map(|page| before(page).min(self.block_count()));
        let mut scene = if page == 0 { self.opening.scene.clone() } else { Scene::new() };
        if first == end {
            return scene;
        }
        self.add_head(&mut scene, self.hexes_of(first).start..self.hexes_of(end - 1).end, self.top(page) - 8.0);
        let width = (self.area.width() + GUTTER) / self.tables_abreast as f64 - GUTTER;
        let columns = self.columns(terrains, width);
        let share = (self.room_on(page) + BLOCK_GAP) / self.blocks_on(page) as f64 - BLOCK_GAP - BAR_HEIGHT;
        let row = (share / self.depth() as f64).min(ROW_HEIGHTS[1] * self.size);
        for (place, block) in (first..end).enumerate() {
            let (hexes, pitch) = (self.hexes_of(block), BAR_HEIGHT + row * self.depth() as f64 + BLOCK_GAP);
            for (table, start) in hexes.clone().step_by(self.depth()).enumerate() {
                let left = self.area.x0 + (width + GUTTER) * table as f64;
                if place == 0 {
                    scene.add(self.header(&columns), Affine::translate((left, self.top(page))));
                }
                let corner = (left, self.top(page) + HEADER_HEIGHT + pitch * place as f64);
                scene.add(
                    self.table(start..hexes.end.min(start + self.depth()), &columns, row),
                    Affine::translate(corner),
                );
            }
        }
        scene
    }

    /// The key, and the first and last of the page's hexes.
    fn add_head(&self, scene: &mut Scene, shown: Range<usize>, baseline: f64) {
        let (Stocking { settings, hexes }, theme) = (self.stocking, self.theme);
        let head =
            theme.fonts.line(&format!("{}–{}", hexes[shown.start].0, hexes[shown.end - 1].0), Type::new(11.0).bold());
        let levels = settings.populations.iter().map(|level| (&level.name()[..1], meaning(*level)));
        let key = Vec::from_iter(levels.chain([(NONE, "no lair".to_owned())]));
        let set = |size: f64| {
            let entry = |(sign, words): &(&str, String)| {
                [
                    (theme.fonts.line(sign, Type::new(size).bold()), 0.4),
                    (theme.fonts.line(words, Type::new(size).italic()), 1.4),
                ]
            };
            key.iter().flat_map(entry).map(|(line, ems)| (line.width + ems * size, line)).collect::<Vec<_>>()
        };
        let fit = (self.area.width() - head.width) / set(1.0).iter().map(|entry| entry.0).sum::<f64>();
        let mut at = Point::new(self.area.x0, baseline);
        for (index, (advance, line)) in set(fit.clamp(6.0, 9.0)).into_iter().enumerate() {
            scene.text(line, at, Align::Left, if index % 2 == 0 { theme.accent() } else { theme.ink() });
            at.x += advance;
        }
        if fit >= 6.0 {
            scene.text(head, Point::new(self.area.x1, baseline), Align::Right, theme.accent());
        }
    }

    /// A long name widens its column, if the others can spare it.
    fn columns(&self, terrains: Range<usize>, width: f64) -> Vec<Column> {
        let (settings, (hex, count)) = (self.stocking.settings, self.widths);
        let even = (width - hex) / self.terrains_abreast as f64;
        let name = |terrain: usize| capitalised(settings.terrains[terrain].name());
        let wanted =
            |terrain| (self.theme.fonts.line(&name(terrain), heading()).width + 9.0 + CARD_GAP - even).max(0.0);
        let spare = (even - SWATCH.width.max(count * settings.populations.len() as f64) - 2.0).max(0.0);
        let all: f64 = terrains.clone().map(wanted).sum();
        let levy = (all / terrains.len() as f64).min(spare);
        let mut left = hex;
        let column = |terrain| {
            let width = even - levy + wanted(terrain) * levy * terrains.len() as f64 / all.max(1e-9);
            left += width;
            Column {
                terrain,
                span: left - width + CARD_GAP..left,
                name: self.theme.fonts.fitted(&name(terrain), heading(), 6.0, width - CARD_GAP - 3.0),
            }
        };
        terrains.clone().map(column).collect()
    }

    fn header(&self, columns: &[Column]) -> Scene {
        let draw = |&terrain| Symbol::new(swatch(terrain, SWATCH, self.theme));
        let swatches = self.swatches.get_or_init(|| self.stocking.settings.terrains.iter().map(draw).collect());
        let mut scene = Scene::new();
        for column in columns {
            scene.place(&swatches[column.terrain], Affine::translate((column.middle(), SWATCH.height / 2.0)));
        }
        scene
    }

    /// With its top left at the origin: a card for the hexes, and one for each terrain.
    fn table(&self, rows: Range<usize>, columns: &[Column], height: f64) -> Scene {
        let (Stocking { settings, hexes }, theme, mut scene) = (self.stocking, self.theme, Scene::new());
        let (hex_width, levels) = (self.widths.0, settings.populations.len());
        let top = |row: usize| BAR_HEIGHT + height * row as f64;
        let is_solid = theme.is_coloured() && !theme.is_plain();
        let solid = if is_solid { (theme.accent(), Colour::WHITE) } else { (Colour::WHITE, theme.accent()) };
        let spine = Rect::new(0.0, 0.0, hex_width, top(rows.len()));
        scene.fill_and_stroke(card(spine), solid.0, Stroke::new(theme.accent(), if is_solid { 0.8 } else { 1.8 }));
        scene.text(
            theme.fonts.line("Hex", heading()),
            Point::new(hex_width / 2.0, BAR_HEIGHT - 4.0),
            Align::Centre,
            solid.1,
        );
        let bands = Vec::from_iter((0..rows.len()).step_by(ROWS_IN_A_BAND).map(top));
        scene.stroke(rules(0.0..hex_width, &bands), Stroke::new(solid.1, 0.4).sharp());
        columns.iter().for_each(|column| self.add_card(&mut scene, column, rows.len(), height, &bands));

        // Where the hexes have no ground of their own, they alone are bold.
        let style = if is_solid { figures(self.size) } else { Type::new(self.size).tabular() };
        let (mut known, mut dots) = (BTreeMap::<u32, Line>::new(), Path::new());
        for (place, (hex, counts)) in hexes[rows].iter().enumerate() {
            let middle = top(place) + height / 2.0;
            let baseline = |x: f64| Point::new(x, middle + 0.32 * self.size);
            scene.text(theme.fonts.line(hex, figures(self.size)), baseline(hex_width / 2.0), Align::Centre, solid.1);
            for column in columns {
                for (level, &count) in counts[column.terrain * levels..][..levels].iter().enumerate() {
                    let x = column.place(level, levels);
                    if count == 0 {
                        dots.add_dot(Point::new(x, middle));
                        continue;
                    }
                    let line = known.entry(count).or_insert_with(|| theme.fonts.line(&count.to_string(), style));
                    scene.text(line.clone(), baseline(x), Align::Centre, theme.ink());
                }
            }
        }
        scene.stroke(dots.snapped(0.5), Stroke::new(theme.quiet_ink(), 1.3));
        scene
    }

    /// A terrain's head, and the ground of its `rows` of counts, which has a rule at each of the `bands`.
    fn add_card(&self, scene: &mut Scene, column: &Column, rows: usize, height: f64, bands: &[f64]) {
        let (settings, theme, span) = (self.stocking.settings, self.theme, &column.span);
        let area = Rect::new(span.start, 0.0, span.end, BAR_HEIGHT + height * rows as f64);
        let colour = underfoot(settings.terrains[column.terrain], theme);
        let head = if colour.luma() < 0.1 { colour.mix(Colour::WHITE, 0.5) } else { colour };
        let rule = Stroke::new(theme.of(LIGHT_RULE), theme.of(LIGHT_RULE_WIDTH)).sharp();
        if let Some([odd, even]) = theme.of(COLUMN_PALENESS) {
            let row = |row: usize| {
                Rect::from_origin_size((area.x0, BAR_HEIGHT + height * row as f64), (area.width(), height))
            };
            scene.fill(card(area), colour.mix(Colour::WHITE, odd));
            scene.fill(Path::from_iter((1..rows).step_by(2).map(row).map(Path::from)), colour.mix(Colour::WHITE, even));
        } else {
            scene.stroke(rules(span.clone(), &bands[1..]), rule.clone());
        }
        let levels = settings.populations.len();
        let partings = (1..levels).map(|level| column.place(level - 1, levels).midpoint(column.place(level, levels)));
        scene.stroke(Path::polylines(partings.map(|x| [BAR_HEIGHT, area.y1].map(|y| Point::new(x, y)))), rule);
        let edge = theme.of(COLUMN_BAND).map_or(Stroke::new(theme.ink(), 0.8), |width| Stroke::new(colour, width));
        let bar = Rect { y1: BAR_HEIGHT, ..area }.to_rounded_rect((CORNER, CORNER, 0.0, 0.0));
        scene.fill_and_stroke(&kurbo::Shape::to_path(&bar, 0.1), head, edge.clone());
        scene.stroke(card(area), edge);
        scene.text(column.name.clone(), Point::new(column.middle(), 8.8), Align::Centre, theme.ink());
        for (level, population) in settings.populations.iter().enumerate() {
            let at = Point::new(column.place(level, levels), BAR_HEIGHT - 3.4);
            scene.text(theme.fonts.line(&population.name()[..1], heading()), at, Align::Centre, theme.ink());
        }
    }
}

fn card(area: Rect) -> Path {
    Path::from(&kurbo::Shape::to_path(&area.to_rounded_rect(CORNER), 0.1))
}

fn rules(span: Range<f64>, heights: &[f64]) -> Path {
    Path::polylines(heights.iter().map(|&y| [span.start, span.end].map(|x| Point::new(x, y))))
}

struct Column {
    /// Its place among the settings' terrains.
    terrain: usize,
    span: Range<f64>,
    name: Line,
}

impl Column {
    fn middle(&self) -> f64 {
        self.span.start.midpoint(self.span.end)
    }

    /// The middle of one of its `levels` counts.
    fn place(&self, level: usize, levels: usize) -> f64 {
        let pitch = (self.span.end - self.span.start - 2.0) / levels as f64;
        self.span.start + 1.0 + pitch * (level as f64 + 0.5)
    }
}

fn meaning(population: Population) -> String {
    if population == Population::Dense { "densely settled".to_owned() } else { population.to_string() }
}

fn heading() -> Type {
    Type::new(7.3).bold()
}

fn figures(size: f64) -> Type {
    Type::new(size).bold().tabular()
}
