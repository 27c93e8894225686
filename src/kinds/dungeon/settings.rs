//! The keys of a dungeon that is laid from geomorphs.

use super::pictures::{self, TileFolder};
use crate::art::dungeon::Rock;
use crate::base::geometry::Size;
use crate::base::limits::{MAP_CELLS, PIXELS};
use crate::base::problem::{Problem, Result, counted, thousands};
use crate::export::vtt;
use crate::kinds::Setting;
use crate::kinds::shared::geomorph::{read_rock, read_spec};
use crate::layout::check_room;
use crate::layout::print::Print;
use crate::model::plan::grid::Square;
use crate::rules::dungeon::mix::{Mix, SMALL};
use crate::rules::geomorph::Spec;
use crate::rules::geomorph::caps::DEPTH;
use crate::rules::geomorph::rim::Rim;
use crate::settings::{Fields, Form, Format, Key, Node, keys};

keys! {
    /// Tiles across.
    pub COLUMNS: i32 = Key::whole("columns", 1..=100_000).usually("2");
    /// Tiles down.
    pub ROWS: i32 = Key::whole("rows", 1..=100_000).usually("3");
    /// Mixes in 10 × 10 tiles: as every other one of the `rows` or `columns`, or `embedded`, nine in the place of four.
    pub MIX: Mix = Key::named("mix").usually("none");
    /// How many maps. From above, stairs join them. From the side, doors lead sideways from each to the next.
    pub LEVELS: usize = Key::whole("levels", 1..=13).usually("1");
    /// Folders of your own tiles, as pictures or SVG drawings: `[{folder: mine, cells: 10}]`. They are laid in place of
    /// all tiles of their size.
    pub IMAGES: Node = Key::raw("images", Form::List(&Form::Either(&[Form::Text, Form::Record(pictures::KEYS)])));
    /// Closes the edges. Without caps, the map is itself a large geomorph.
    pub CAPS: bool = Key::flag("caps").usually("true");
}

pub struct Settings {
    pub spec: Spec,
    /// Columns and rows.
    pub tiles: Square,
    pub mix: Mix,
    pub levels: usize,
    pub has_caps: bool,
    pub folders: Vec<TileFolder>,
    /// `None` fits the page.
    pub cell: Option<f64>,
    pub rock: Rock,
}

impl Settings {
    pub fn read(&Setting { fields, print, .. }: &Setting) -> Option<Self> {
        let errors = fields.reader.error_count();
        let mix = fields.value(&MIX);
        let listed = pictures::listed(fields);
        let own_size = listed.iter().find_map(|folder| folder.size).filter(|_| mix == Mix::None);
        let spec = read_spec(fields, own_size);
        let tiles = Square(fields.value(&COLUMNS), fields.value(&ROWS));
        let cell = fields.get(&super::CELL).flatten();
        // A mix may make the map a third shorter.
        let least_length = f64::from((tiles.0 * spec.rim.size.0).max(tiles.1 * spec.rim.size.1))
            / if mix == Mix::None { 1.0 } else { 1.5 };
        let largest_cell = cell.unwrap_or(print.paper.max_side() / least_length);
        let settings = Self {
            tiles,
            mix,
            levels: fields.value(&LEVELS),
            has_caps: fields.value(&CAPS),
            folders: pictures::open(&listed, spec.rim.size, largest_cell, print.dpi, fields.reader),
            cell,
            rock: read_rock(fields, print),
            spec,
        };
        if fields.reader.error_count() > errors {
            return None;
        }
        fields.reader.accept(settings.check(fields))?;
        if let Some(cell) = settings.cell {
            let (width, height) = settings.largest_size();
            let size = Size::new(width as f64, height as f64) * cell;
            // Each level has the referee's map and the players'.
            fields.reader.accept(check_room(2 * settings.levels, size, print))?;
        }
        settings.check_tabletop(fields, print);
        settings.warn_of_idle_keys(fields, print);
        Some(settings)
    }

    /// The cells round the tiles that the caps take.
    pub fn border(&self) -> i32 {
        if self.has_caps { self.folders.iter().map(TileFolder::cap_depth).fold(DEPTH, i32::max) } else { 0 }
    }

    pub fn writes_tabletop(&self, print: &Print) -> bool {
        print.wants(Format::Vtt) && self.folders.is_empty()
    }

    /// In cells, with the caps, before any mix makes it smaller.
    fn largest_size(&self) -> (usize, usize) {
        let side = |tiles: i32, cells: i32| (tiles * cells + 2 * self.border()) as usize;
        (side(self.tiles.0, self.spec.rim.size.0), side(self.tiles.1, self.spec.rim.size.1))
    }

    fn check(&self, fields: &Fields) -> Result<()> {
        let (width, height) = self.largest_size();
        let cells = width.saturating_mul(height).saturating_mul(self.levels);
        if cells > MAP_CELLS {
            let key = if width * height > MAP_CELLS { "columns" } else { "levels" };
            let problem = fields.place(key).problem(format!("this dungeon would have {}", counted(cells, "cell")));
            return Err(
                problem.hint(format!("the most is {}: use fewer `columns`, `rows` or `levels`", thousands(MAP_CELLS)))
            );
        }
        if self.mix != Mix::None && self.spec.rim != Rim::usual(15) {
            let problem = fields
                .place("mix")
                .problem("only tiles of 15 squares, with connectors at 3, 8 and 13, mix with 10 × 10 tiles");
            return Err(problem.hint("remove `cells` and `connectors`, or remove `mix`"));
        }
        self.mix.check(self.tiles).map_err(|problem| problem.at(fields.place("mix")))?;
        let is_laid =
            |size: Square| size == self.spec.rim.size || (self.mix != Mix::None && size == Square(SMALL, SMALL));
        if let Some(TileFolder { size, place, .. }) = self.folders.iter().find(|folder| !is_laid(folder.size)) {
            let problem = place.problem(format!("this map has no place for tiles of {} × {} squares", size.0, size.1));
            return Err(
                problem.hint("give the job and its folders the same `cells`, or lay 15 and 10 together with `mix`")
            );
        }
        if self.levels > 1 && !self.has_caps && !self.folders.is_empty() {
            let problem = fields
                .place("levels")
                .problem("your own tiles have no plan, so the ways between levels go in the caps");
            return Err(problem.hint("remove `caps: false`, or make one level"));
        }
        Ok(())
    }

    /// Some keys say only how tiles or caps are generated, and a map of the user's own tiles may have none such.
    fn warn_of_idle_keys(&self, fields: &Fields, print: &Print) {
        let is_own = |size: Square| self.folders.iter().any(|folder| folder.size == size);
        if !is_own(self.spec.rim.size) {
            return;
        }
        let is_all_own = !self.has_caps && (self.mix == Mix::None || is_own(Square(SMALL, SMALL)));
        let idle: &[&str] = if is_all_own { &["dead_ends", "theme", "rock"] } else { &["dead_ends"] };
        let warnings = idle.iter().filter_map(|key| print.idle(key, "on your own tiles"));
        warnings.for_each(|warning| fields.reader.report(warning));
    }

    /// A format that the whole file asks for is skipped where it cannot apply, unless that would leave nothing.
    fn check_tabletop(&self, fields: &Fields, print: &Print) {
        let (width, height) = self.largest_size();
        if print.wants(Format::Vtt) && !self.folders.is_empty() {
            let problem = Problem::new("`vtt` needs to know where the walls are, and your own tiles have no plan");
            fields.reader.report(print.lacks_format(problem.hint("use `png`, and draw the walls in your tabletop")));
        } else if print.wants(Format::Vtt) && vtt::pixel_count(width, height) > PIXELS {
            let problem = print.problem("formats", "this map is too large for `vtt`");
            fields.reader.report(problem.hint("keep it within 300 × 300 cells, or leave `vtt` out"));
        }
    }
}
