//! The table as it is printed. Every page but the first has as many rows, so any can be set without those before it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::table::Stocking;
use crate::art::vista;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::base::limits::PAGES;
use crate::base::{Colour, capitalised};
use crate::layout::Print;
use crate::layout::flow::{Block, Flow, SetText};
use crate::model::Terrain;
use crate::model::region::Population;
use crate::scene::theme::paper::{LIGHT_RULE, LIGHT_RULE_WIDTH};
use crate::scene::theme::views::{COLUMN_PALENESS, REVERSES_HEADS};
use crate::scene::{Align, Line, Path, Scene, Stroke, Symbol, Theme, Type};

/// How closely a table is set, in points.
#[derive(Clone, Copy)]
struct Measure {
    /// Of the figures.
    size: f64,
    row: f64,
    /// The least between two counts.
    space: f64,
}

/// The second is for a table that would else not fit the page's width, or the limit of pages.
const MEASURES: [Measure; 2] =
    [Measure { size: 9.0, row: 11.9, space: 4.0 }, Measure { size: 7.0, row: 8.7, space: 3.0 }];
/// The most that a row grows to fill a page.
const STRETCH: f64 = 1.2;
/// The key and the running head.
const HEAD_HEIGHT: f64 = 17.0;
/// The terrains' names, and the levels of population under them.
const NAME_HEIGHT: f64 = 12.0;
const BAR_HEIGHT: f64 = NAME_HEIGHT + 10.0;
const LEAST_COLUMN: f64 = 31.0;
/// The size of a terrain's name, and the room beside it.
const NAME_SIZE: f64 = 8.2;
const NAME_MARGINS: f64 = 5.0;
const ROWS_IN_A_BAND: usize = 5;
const GUTTER: f64 = 11.0;
/// Round a table, and between two columns of the map.
const FIRM: f64 = 1.4;

pub struct Ledger<'a> {
    stocking: &'a Stocking<'a>,
    theme: &'a Theme,
    area: Rect,
    /// What stands above the table on the first page.
    opening: SetText,
    measure: Measure,
    /// The widths of the hexes' column and of a terrain's.
    spine: f64,
    column: f64,
    /// What each terrain's column has besides, for a long name.
    extras: Vec<f64>,
    /// How many terrains stand in one table. If they are not all, the same hexes follow again with the others.
    terrains_abreast: usize,
    tables_abreast: usize,
    skylines: OnceLock<Vec<Arc<Symbol>>>,
}

impl<'a> Ledger<'a> {
    pub fn new(stocking: &'a Stocking, opening: &[Block], print: &'a Print) -> Self {
        let (theme, settings, area) = (&print.theme, stocking.settings, Self::area(print));
        let opening =
            Flow::new(theme).sized(9.0).in_box(opening, Rect { y1: f64::from(u16::MAX), ..area }).unwrap_or_default();
        let most = stocking.hexes.iter().flat_map(|(_, counts)| counts).max().unwrap_or(&0).to_string();
        let measured = |measure: Measure| {
            let width = |text: &str| theme.fonts.line(text, figures(measure.size)).width;
            let spine = stocking.hexes.last().map_or(0.0, |(hex, _)| width(hex)).max(16.0) + measure.space + 2.0;
            let levels = settings.populations.len() as f64;
            let least = ((width(&most) + measure.space) * levels + 2.0).max(LEAST_COLUMN);
            let terrains_abreast = (((area.width() - spine) / least) as usize).clamp(1, settings.terrains.len());
            let table = spine + least * terrains_abreast as f64;
            let tables_abreast = (((area.width() + GUTTER) / (table + GUTTER)) as usize).max(1);
            let column = ((area.width() + GUTTER) / tables_abreast as f64 - GUTTER - spine) / terrains_abreast as f64;
            let lacking = |terrain: &Terrain| {
                let name = theme.fonts.line(&capitalised(terrain.name()), Type::new(NAME_SIZE).bold());
                (name.width + NAME_MARGINS - column).max(0.0)
            };
            let mut extras = Vec::from_iter(settings.terrains.iter().map(lacking));
            // Long names take what all the columns can spare, if all stand in one table.
            let spare = if terrains_abreast < extras.len() { 0.0 } else { (column - least).max(0.0) };
            let mean = extras.iter().sum::<f64>() / extras.len() as f64;
            extras.iter_mut().filter(|_| mean > spare).for_each(|extra| *extra *= spare / mean);
            let (column, opening, skylines) = (column - mean.min(spare), opening.clone(), OnceLock::new());
            Self {
                stocking,
                theme,
                area,
                opening,
                measure,
                spine,
                column,
                extras,
                terrains_abreast,
                tables_abreast,
                skylines,
            }
        };
        let [open, close] = MEASURES.map(measured);
        if open.parts() == 1 && open.page_count() <= PAGES { open } else { close }
    }

    pub fn area(print: &Print) -> Rect {
        print.frame().area.inset(-1.0)
    }

    /// How many tables the terrains of a hex take.
    fn parts(&self) -> usize {
        self.stocking.settings.terrains.len().div_ceil(self.terrains_abreast)
    }

    /// Of the picture over a terrain's column.
    fn picture(&self) -> Size {
        let width = self.column.max(8.0) - 2.0;
        Size::new(width, vista::skyline_height(width))
    }

    /// Where the pictures start.
    fn top(&self, page: usize) -> f64 {
        HEAD_HEIGHT + if page == 0 { self.area.y0.max(self.opening.bottom + 2.0) } else { self.area.y0 }
    }

    fn room_on(&self, page: usize) -> f64 {
        self.area.y1 - self.top(page) - self.picture().height - BAR_HEIGHT
    }

    /// The rows of a table. It gives up a few, to end at the foot or the middle of one of the map's columns.
    fn depth(&self, page: usize) -> usize {
        // On a small card the opening may leave no room.
        let most = ((self.room_on(page) / self.measure.row) as usize).max(page.min(1));
        let rows = self.stocking.settings.area.rows();
        let over = most % if rows.is_multiple_of(2) { rows / 2 } else { rows };
        if over <= most / 8 { most - over } else { most }
    }

    /// How many hexes the pages before this one have room for.
    fn before(&self, page: usize) -> usize {
        if page == 0 { 0 } else { (self.depth(0) + (page - 1) * self.depth(1)) * self.tables_abreast }
    }

    /// Each part starts a new page.
    fn pages_for_a_part(&self) -> usize {
        1 + self.stocking.hexes.len().saturating_sub(self.before(1)).div_ceil(self.depth(1) * self.tables_abreast)
    }

    pub fn page_count(&self) -> usize {
        self.parts() * self.pages_for_a_part()
    }

    pub fn page(&self, index: usize) -> Scene {
        let (part, page) = (index / self.pages_for_a_part(), index % self.pages_for_a_part());
        let all = self.stocking.settings.terrains.len();
        let terrains = part * self.terrains_abreast..all.min((part + 1) * self.terrains_abreast);
        let [first, end] = [page, page + 1].map(|page| self.before(page).min(self.stocking.hexes.len()));
        let mut scene = if page == 0 { self.opening.scene.clone() } else { Scene::new() };
        if first == end {
            return scene;
        }
        self.add_head(&mut scene, first..end, self.top(page) - 7.0);
        let row = (self.room_on(page) / self.depth(page) as f64).min(STRETCH * self.measure.row);
        let depth = (end - first).div_ceil(self.tables_abreast);
        for (place, start) in (first..end).step_by(depth).enumerate() {
            let rows = start..end.min(start + depth);
            let mut table = self.pictures(terrains.clone());
            table.place(&Symbol::new(self.grid(terrains.clone(), rows.len(), row)), Affine::IDENTITY);
            self.add_names(&mut table, terrains.clone());
            self.add_counts(&mut table, terrains.clone(), rows, row);
            let left = self.area.x0 + (self.left(self.terrains_abreast) + GUTTER) * place as f64;
            scene.add(table, Affine::translate((left, self.top(page) + self.picture().height)));
        }
        scene
    }

    /// The key, and the first and last of the page's hexes.
    fn add_head(&self, scene: &mut Scene, shown: Range<usize>, baseline: f64) {
        let (Stocking { settings, hexes }, theme) = (self.stocking, self.theme);
        let range = format!("{}–{}", hexes[shown.start].0, hexes[shown.end - 1].0);
        let head = theme.fonts.line(&range, Type::new(12.0).bold());
        let levels = settings.populations.iter().map(|level| (initial(*level), meaning(*level)));
        let key = Vec::from_iter(levels.chain([("·", "no lair".to_owned())]));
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

    /// Of a terrain's column, from the table's left.
    fn left(&self, place: usize) -> f64 {
        self.spine + self.column * place as f64 + self.extras[..place].iter().sum::<f64>()
    }

    fn width(&self, place: usize) -> f64 {
        self.column + self.extras[place]
    }

    /// The middle of a column of counts.
    fn middle(&self, place: usize, level: usize) -> f64 {
        let pitch = (self.width(place) - 2.0) / self.stocking.settings.populations.len() as f64;
        self.left(place) + 1.0 + pitch * (level as f64 + 0.5)
    }

    /// They stand on the table, whose top left is the origin.
    fn pictures(&self, terrains: Range<usize>) -> Scene {
        let draw = |&terrain| Symbol::new(vista::skyline(terrain, self.picture().width, self.theme));
        let all = self.skylines.get_or_init(|| self.stocking.settings.terrains.iter().map(draw).collect());
        let mut scene = Scene::new();
        for (place, picture) in all[terrains].iter().enumerate() {
            scene.place(picture, Affine::translate((self.left(place) + self.width(place) / 2.0, 0.0)));
        }
        scene
    }

    /// The grounds and rules, which most pages share.
    fn grid(&self, terrains: Range<usize>, rows: usize, height: f64) -> Scene {
        let (settings, theme, mut scene) = (self.stocking.settings, self.theme, Scene::new());
        let top = |row: usize| BAR_HEIGHT + height * row as f64;
        let all = Rect::new(0.0, 0.0, self.left(terrains.len()), top(rows));
        let light = Stroke::new(theme.of(LIGHT_RULE), theme.of(LIGHT_RULE_WIDTH)).sharp();
        if let Some([odd, even]) = theme.of(COLUMN_PALENESS) {
            let colours = settings.terrains[terrains.clone()].iter().map(|&terrain| vista::ground(terrain, theme));
            for (place, colour) in colours.enumerate() {
                let column = Rect { x0: self.left(place), x1: self.left(place + 1), ..all };
                let stripes = (1..rows).step_by(2).map(|row| Rect { y0: top(row), y1: top(row + 1), ..column });
                scene.fill(column, colour.mix(Colour::WHITE, odd));
                scene.fill(Path::from_iter(stripes.map(Path::from)), colour.mix(Colour::WHITE, even));
                scene.fill(Rect { y1: BAR_HEIGHT, ..column }, colour);
            }
            scene.stroke(rules(self.spine, (1..rows).map(top)), light);
        } else {
            scene.stroke(rules(all.x1, (1..rows).map(top)), light);
        }
        let upright = |x: f64, from: f64, to: f64| [Point::new(x, from), Point::new(x, to)];
        let partings = (0..terrains.len()).map(|place| upright(self.left(place), 0.0, all.y1));
        scene.stroke(Path::polylines(partings.clone()), Stroke::new(theme.ink(), 0.9).sharp());
        scene.stroke(rules(all.x1, [NAME_HEIGHT].into_iter()), Stroke::new(theme.ink(), 0.5).sharp());
        if theme.of(REVERSES_HEADS) {
            scene.fill(Rect { y1: NAME_HEIGHT, ..all }, theme.ink());
            let partings = partings.map(|[top, _]| upright(top.x, 0.0, NAME_HEIGHT));
            scene.stroke(Path::polylines(partings), Stroke::new(Colour::WHITE, 0.9).sharp());
        }
        let mut frame = rules(all.x1, [BAR_HEIGHT].into_iter());
        frame.append(&Path::from(all));
        frame.add_polyline(&upright(self.spine, NAME_HEIGHT, all.y1));
        scene.stroke(frame, Stroke::new(theme.ink(), FIRM).sharp());
        scene
    }

    fn add_names(&self, scene: &mut Scene, terrains: Range<usize>) {
        let (settings, theme) = (self.stocking.settings, self.theme);
        let ink = if theme.of(REVERSES_HEADS) { Colour::WHITE } else { theme.ink() };
        let is_roomy = (0..terrains.len()).any(|place| self.width(place) > 34.0);
        let style = if is_roomy { Type::new(NAME_SIZE).bold() } else { Type::new(7.5) };
        let name = |scene: &mut Scene, words: &str, x: f64, room: f64| {
            let line = theme.fonts.fitted(words, style, 6.0, room - if room > 38.0 { NAME_MARGINS } else { 2.0 });
            scene.text_mid(line, Point::new(x, NAME_HEIGHT / 2.0 + 0.2), Align::Centre, ink);
        };
        name(scene, "Hex", self.spine / 2.0, self.spine);
        let signs = settings.populations.iter().map(|&level| theme.fonts.line(initial(level), Type::new(7.5).bold()));
        let signs = Vec::from_iter(signs);
        for (place, terrain) in settings.terrains[terrains].iter().enumerate() {
            name(scene, &capitalised(terrain.name()), self.left(place) + self.width(place) / 2.0, self.width(place));
            for (level, sign) in signs.iter().enumerate() {
                let at = Point::new(self.middle(place, level), BAR_HEIGHT - 3.2);
                scene.text(sign.clone(), at, Align::Centre, theme.ink());
            }
        }
    }

    /// With a firm rule where a column of the map starts. Rows that have no stripes are ruled in bands.
    fn add_counts(&self, scene: &mut Scene, terrains: Range<usize>, rows: Range<usize>, height: f64) {
        let (Stocking { settings, hexes }, theme, size) = (self.stocking, self.theme, self.measure.size);
        let (levels, section) = (settings.populations.len(), settings.area.rows());
        let top = |row: usize| BAR_HEIGHT + height * (row - rows.start) as f64;
        let starts = rows.clone().skip(1).filter(|row| section > 3 && row % section == 0).map(top);
        scene.stroke(rules(self.left(terrains.len()), starts), Stroke::new(theme.ink(), FIRM).sharp());
        if theme.of(COLUMN_PALENESS).is_none() {
            let bands = rows.clone().skip(1).filter(|row| row % section % ROWS_IN_A_BAND == 0).map(top);
            scene.stroke(rules(self.left(terrains.len()), bands), Stroke::new(theme.ink(), 0.8).sharp());
        }
        // Dots keep the columns plain, where lines between them would fight with the figure 1.
        let (mut known, mut dots) = (BTreeMap::<u32, Line>::new(), Path::new());
        for (row, (hex, counts)) in rows.clone().zip(&hexes[rows.clone()]) {
            let baseline = |x: f64| Point::new(x, top(row) + height / 2.0 + 0.32 * size);
            scene.text(theme.fonts.line(hex, figures(size)), baseline(self.spine / 2.0), Align::Centre, theme.accent());
            let counts = counts[terrains.start * levels..terrains.end * levels].iter().enumerate();
            for (index, &count) in counts {
                let x = self.middle(index / levels, index % levels);
                if count == 0 {
                    dots.add_dot(Point::new(x, top(row) + height / 2.0));
                    continue;
                }
                let line = known.entry(count).or_insert_with(|| theme.fonts.line(&count.to_string(), figures(size)));
                scene.text(line.clone(), baseline(x), Align::Centre, theme.ink());
            }
        }
        scene.stroke(dots.snapped(0.25), Stroke::new(theme.quiet_ink(), 1.15));
    }
}

fn rules(width: f64, heights: impl Iterator<Item = f64>) -> Path {
    Path::polylines(heights.map(|y| [0.0, width].map(|x| Point::new(x, y))))
}

fn initial(population: Population) -> &'static str {
    &population.name()[..1]
}

fn meaning(population: Population) -> String {
    if population == Population::Dense { "densely settled".to_owned() } else { population.to_string() }
}

fn figures(size: f64) -> Type {
    Type::new(size).bold().tabular()
}
