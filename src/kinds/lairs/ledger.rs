//! The table as it is printed. All its rows are of one height, so any page can be set without those before it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::table::Stocking;
use crate::art::swatch::swatch;
use crate::base::capitalised;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::base::limits::PAGES;
use crate::layout::Print;
use crate::layout::flow::{Block, Flow, SetText};
use crate::scene::theme::paper::{FAINT_INK, LIGHT_RULE, LIGHT_RULE_WIDTH};
use crate::scene::{Align, Line, Path, Scene, Stroke, Symbol, Theme, Type};

/// Of the figures. The smaller is for a table that would else not fit the page's width, or the limit of pages.
const SIZES: [f64; 2] = [9.5, 7.0];
/// In ems.
const ROW_HEIGHT: f64 = 1.3;
const SWATCH: Size = Size::new(30.0, 17.0);
/// The pictures, and two lines of headings.
const HEADER_HEIGHT: f64 = SWATCH.height + 21.0;
const HEAD_HEIGHT: f64 = 17.0;
const GUTTER: f64 = 14.0;
const ROWS_IN_A_BAND: usize = 5;
/// Stands for 0, so that the eye falls on the lairs.
pub const NONE: &str = "·";

pub struct Ledger<'a> {
    stocking: &'a Stocking<'a>,
    theme: &'a Theme,
    area: Rect,
    /// What stands above the table on the first page.
    opening: SetText,
    size: f64,
    /// The widths of the hexes' column and of one count.
    widths: (f64, f64),
    /// How many terrains stand in one table. If they are not all, the same hexes follow again with the others.
    terrains_abreast: usize,
    tables_abreast: usize,
    swatches: OnceLock<Vec<Arc<Symbol>>>,
}

impl<'a> Ledger<'a> {
    pub fn new(stocking: &'a Stocking, opening: &[Block], print: &'a Print) -> Self {
        let (theme, settings) = (&print.theme, stocking.settings);
        let whole = print.frame().area.inset(-1.0);
        let area = Rect { y0: whole.y0 + HEAD_HEIGHT, ..whole };
        let opening = Flow::new(theme).sized(9.0).in_box(opening, Rect { y1: f64::from(u16::MAX), ..whole });
        let most = stocking.hexes.iter().flat_map(|(_, counts)| counts).max().unwrap_or(&0).to_string();
        let sized = |size: f64| {
            let width = |text: &str| theme.fonts.line(text, figures(size)).width;
            let hex = stocking.hexes.last().map_or(0.0, |(hex, _)| width(hex)).max(2.0 * size) + 0.45 * size;
            let count = width(&most) + 0.3 * size;
            let terrain = (count * settings.populations.len() as f64 + 0.7 * size).max(SWATCH.width + 4.0);
            let terrains_abreast = (((area.width() - hex) / terrain) as usize).clamp(1, settings.terrains.len());
            let table = hex + terrain * terrains_abreast as f64;
            let tables_abreast = (((area.width() + GUTTER) / (table + GUTTER)) as usize).max(1);
            let (opening, widths, swatches) = (opening.clone().unwrap_or_default(), (hex, count), OnceLock::new());
            Self { stocking, theme, area, opening, size, widths, terrains_abreast, tables_abreast, swatches }
        };
        let [large, small] = SIZES.map(sized);
        if large.parts() == 1 && large.page_count() <= PAGES { large } else { small }
    }

    /// How many tables the terrains of a hex take.
    fn parts(&self) -> usize {
        self.stocking.settings.terrains.len().div_ceil(self.terrains_abreast)
    }

    fn top(&self, page: usize) -> f64 {
        if page == 0 { self.area.y0.max(self.opening.bottom + 8.0) } else { self.area.y0 }
    }

    fn rows_on(&self, page: usize) -> usize {
        let rows = ((self.area.y1 - self.top(page) - HEADER_HEIGHT) / (ROW_HEIGHT * self.size)) as usize;
        // On a small card the opening may leave no room.
        rows.max(page.min(1))
    }

    /// Each part starts a new page.
    fn pages_for_a_part(&self) -> usize {
        let [first, later] = [0, 1].map(|page| self.rows_on(page) * self.tables_abreast);
        1 + self.stocking.hexes.len().saturating_sub(first).div_ceil(later)
    }

    pub fn page_count(&self) -> usize {
        self.parts() * self.pages_for_a_part()
    }

    pub fn page(&self, index: usize) -> Scene {
        let (Stocking { settings, hexes }, theme) = (self.stocking, self.theme);
        let (part, page) = (index / self.pages_for_a_part(), index % self.pages_for_a_part());
        let terrains = part * self.terrains_abreast..settings.terrains.len().min((part + 1) * self.terrains_abreast);
        let before = |page: usize| if page == 0 { 0 } else { self.rows_on(0) + (page - 1) * self.rows_on(1) };
        let [first, end] = [page, page + 1].map(|page| (before(page) * self.tables_abreast).min(hexes.len()));
        let mut scene = if page == 0 { self.opening.scene.clone() } else { Scene::new() };
        if page > 0 {
            let head = theme.fonts.line(&format!("{}–{}", hexes[first].0, hexes[end - 1].0), Type::new(11.0).bold());
            scene.text(head, Point::new(self.area.x1, self.area.y0 - 7.0), Align::Right, theme.accent());
        }
        let width = (self.area.width() + GUTTER) / self.tables_abreast as f64 - GUTTER;
        let depth = (end - first).div_ceil(self.tables_abreast).max(self.rows_on(page).min(2 * ROWS_IN_A_BAND)).max(1);
        for (table, start) in (first..end).step_by(depth).enumerate() {
            let corner = (self.area.x0 + (width + GUTTER) * table as f64, self.top(page));
            scene.add(self.table(start..end.min(start + depth), terrains.clone(), width), Affine::translate(corner));
        }
        scene
    }

    /// With its top left at the origin.
    fn table(&self, rows: Range<usize>, terrains: Range<usize>, width: f64) -> Scene {
        let (Stocking { settings, hexes }, theme, mut scene) = (self.stocking, self.theme, Scene::new());
        let ((hex_width, count_width), levels) = (self.widths, settings.populations.len());
        let column = (width - hex_width) / self.terrains_abreast as f64;
        // Counts that stood close would read as one number.
        let count_width = count_width.max(((column - 0.25 * self.size) / levels as f64).min(1.4 * count_width));
        let left = |terrain: usize| hex_width + column * (terrain - terrains.start) as f64;
        let middle = |terrain, level: usize| {
            left(terrain) + column / 2.0 + count_width * (level as f64 - (levels - 1) as f64 / 2.0)
        };
        let right = left(terrains.end);
        let draw = |&terrain| Symbol::new(swatch(terrain, SWATCH, theme));
        let swatches = self.swatches.get_or_init(|| settings.terrains.iter().map(draw).collect());
        let (heading, baseline) = (Type::new(7.5).bold(), HEADER_HEIGHT - 3.5);
        scene.text(theme.fonts.line("Hex", heading), Point::new(0.0, baseline), Align::Left, theme.ink());
        for terrain in terrains.clone() {
            let x = left(terrain) + column / 2.0;
            scene.place(&swatches[terrain], Affine::translate((x, SWATCH.height / 2.0)));
            let name = theme.fonts.fitted(&capitalised(settings.terrains[terrain].name()), heading, 6.0, column + 2.0);
            scene.text(name, Point::new(x, baseline - 8.5), Align::Centre, theme.ink());
            for (level, population) in settings.populations.iter().enumerate() {
                let initial = theme.fonts.line(&population.name()[..1], Type::new(7.5).italic());
                scene.text(initial, Point::new(middle(terrain, level), baseline), Align::Centre, theme.quiet_ink());
            }
        }

        let (mut light, mut firm, mut known) = (Path::new(), Path::new(), BTreeMap::<u32, Line>::new());
        let rule = |y: f64| [Point::new(0.0, y), Point::new(right, y)];
        let (height, section, mut y) = (ROW_HEIGHT * self.size, settings.area.rows(), HEADER_HEIGHT);
        firm.add_polyline(&rule(y));
        for row in rows.clone() {
            let ((hex, counts), baseline) = (&hexes[row], y + 0.74 * height);
            scene.text(
                theme.fonts.line(hex, figures(self.size)),
                Point::new(0.0, baseline),
                Align::Left,
                theme.accent(),
            );
            for terrain in terrains.clone() {
                let counts = &counts[terrain * levels..][..levels];
                for (level, &count) in counts.iter().enumerate().filter(|_| counts.iter().any(|&count| count > 0)) {
                    let (text, ink) =
                        if count > 0 { (count.to_string(), theme.ink()) } else { (NONE.into(), theme.of(FAINT_INK)) };
                    let line = known.entry(count).or_insert_with(|| theme.fonts.line(&text, figures(self.size)));
                    scene.text(line.clone(), Point::new(middle(terrain, level), baseline), Align::Centre, ink);
                }
            }
            y += height;
            // Short columns of a map share a section.
            let place = row % (section * ROWS_IN_A_BAND.div_ceil(section)) + 1;
            if place >= ROWS_IN_A_BAND && place.is_multiple_of(section) {
                firm.add_polyline(&rule(y));
            } else if place.is_multiple_of(ROWS_IN_A_BAND) || row + 1 == rows.end {
                light.add_polyline(&rule(y));
            }
        }
        terrains
            .clone()
            .for_each(|terrain| light.add_polyline(&[HEADER_HEIGHT, y].map(|y| Point::new(left(terrain), y))));
        scene.stroke(light, Stroke::new(theme.of(LIGHT_RULE), theme.of(LIGHT_RULE_WIDTH)).sharp());
        scene.stroke(firm, Stroke::new(theme.accent(), 0.9).sharp());
        scene
    }
}

fn figures(size: f64) -> Type {
    Type::new(size).bold().tabular()
}
