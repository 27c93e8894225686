//! The keys of a dungeon that is laid from geomorphs.

use crate::base::geometry::Size;
use crate::base::limits::{MAP_CELLS, PIXELS};
use crate::base::{Problem, Result, counted, thousands};
use crate::export::vtt;
use crate::import::own_tiles::{self, TileFile, TileFolder};
use crate::kinds::Setting;
use crate::kinds::shared::geomorph::{SIZE, read_size, read_spec};
use crate::layout::{Print, check_room};
use crate::model::plan::Square;
use crate::rules::dungeon::DungeonSpec;
use crate::rules::dungeon::mix::{Mix, SMALL};
use crate::rules::geomorph::rim::Rim;
use crate::settings::{Fields, Form, Format, Key, Node, Value, keys};

keys! {
    const IN_IMAGES:
    /// A folder with one picture for each tile, cropped to the tile's edge. Half-size edges and corners close the map.
    FOLDER: Node = Key::raw("folder", Form::Text);
    /// Squares on a side of these tiles.
    CELLS: Square = Key::new("cells", SIZE, read_size).by_rule("the job's");
    /// Swaps black and white, for passages that were drawn in felt tip.
    INVERT: bool = Key::flag("invert").usually("false");
}

keys! {
    /// Tiles across.
    pub COLUMNS: i32 = Key::whole("columns", 1..=100_000).usually("2").labelled("Tiles across");
    /// Tiles down.
    pub ROWS: i32 = Key::whole("rows", 1..=100_000).usually("3").labelled("Tiles down");
    /// Mixes in 10 × 10 tiles: as every other one of the `rows` or `columns`, or `embedded`, nine in the place of four.
    pub MIX: Mix = Key::named("mix").usually("none");
    /// How many maps. From above, stairs join them. From the side, doors lead sideways from each to the next.
    pub LEVELS: usize = Key::whole("levels", 1..=13).usually("1");
    /// Folders of your own tiles, as pictures or SVG drawings: `[{folder: mine, cells: 10}]`. They are laid in place of
    /// all tiles of their size.
    pub IMAGES: Node = Key::raw("images", Form::List(&Form::Either(&[Form::Text, Form::Record(IN_IMAGES)])))
        .labelled("Your own tiles");
    /// Closes the edges. Without caps, the map is itself a large geomorph.
    pub CAPS: bool = Key::flag("caps").usually("true");
}

pub struct Tiles {
    pub spec: DungeonSpec,
    /// In the order of the spec's own tiles.
    pub files: Vec<TileFile>,
}

impl Tiles {
    /// `cell` is the printed size of a square, unless the map fits the page.
    pub fn read(&Setting { fields, print, .. }: &Setting, cell: Option<f64>) -> Option<Self> {
        let errors = fields.reader.error_count();
        let mix = fields.value(&MIX);
        let listed = folders(fields);
        let own_size = listed.iter().find_map(|folder| folder.size).filter(|_| mix == Mix::None);
        let tile = read_spec(fields, own_size);
        let tiles = Square(fields.value(&COLUMNS), fields.value(&ROWS));
        // A mix may make the map a third shorter.
        let least_length = f64::from((tiles.0 * tile.rim.size.0).max(tiles.1 * tile.rim.size.1))
            / if mix == Mix::None { 1.0 } else { 1.5 };
        let largest_cell = cell.unwrap_or(print.paper.max_side() / least_length);
        let (levels, has_caps) = (fields.value(&LEVELS), fields.value(&CAPS));
        let files = own_tiles::open(&listed, tile.rim.size, largest_cell, print.dpi, fields.reader);
        let spec =
            DungeonSpec { tile, tiles, mix, levels, has_caps, own: files.iter().map(|file| file.tile).collect() };
        let settings = Self { spec, files };
        if fields.reader.error_count() > errors {
            return None;
        }
        fields.reader.accept(settings.check(fields))?;
        if let Some(cell) = cell {
            let (width, height) = settings.largest_size();
            let size = Size::new(width as f64, height as f64) * cell;
            // Each level has the referee's map and the players'.
            fields.reader.accept(check_room(2 * levels, size, print))?;
        }
        settings.check_tabletop(fields, print);
        settings.warn_of_idle_keys(fields, print);
        Some(settings)
    }

    /// In cells, with the caps, before any mix makes it smaller.
    fn largest_size(&self) -> (usize, usize) {
        let side = |tiles: i32, cells: i32| (tiles * cells + 2 * self.spec.border()) as usize;
        (side(self.spec.tiles.0, self.spec.tile.rim.size.0), side(self.spec.tiles.1, self.spec.tile.rim.size.1))
    }

    fn check(&self, fields: &Fields) -> Result<()> {
        let (width, height) = self.largest_size();
        let cells = width.saturating_mul(height).saturating_mul(self.spec.levels);
        if cells > MAP_CELLS {
            let key = if width * height > MAP_CELLS { "columns" } else { "levels" };
            let problem = fields.place(key).problem(format!("this dungeon would have {}", counted(cells, "cell")));
            return Err(
                problem.hint(format!("the most is {}: use fewer `columns`, `rows` or `levels`", thousands(MAP_CELLS)))
            );
        }
        if self.spec.mix != Mix::None && self.spec.tile.rim != Rim::usual(15) {
            let message = "only tiles of 15 squares, with connectors at 3, 8 and 13, mix with 10 × 10 tiles";
            return Err(fields.place("mix").problem(message).hint("remove `cells` and `connectors`, or remove `mix`"));
        }
        self.spec.mix.check(self.spec.tiles).map_err(|problem| problem.at(fields.place("mix")))?;
        let is_laid = |size: Square| {
            size == self.spec.tile.rim.size || (self.spec.mix != Mix::None && size == Square(SMALL, SMALL))
        };
        if let Some(TileFile { tile, place, .. }) = self.files.iter().find(|file| !is_laid(file.tile.size)) {
            let Square(width, height) = tile.size;
            let problem = place.problem(format!("this map has no place for tiles of {width} × {height} squares"));
            return Err(
                problem.hint("give the job and its folders the same `cells`, or lay 15 and 10 together with `mix`")
            );
        }
        if self.spec.levels > 1 && !self.spec.has_caps && !self.files.is_empty() {
            let message = "your own tiles have no plan, so the ways between levels go in the caps";
            return Err(fields.place("levels").problem(message).hint("remove `caps: false`, or make one level"));
        }
        Ok(())
    }

    /// Some keys say only how tiles or caps are generated, and a map of the user's own tiles may have none such.
    fn warn_of_idle_keys(&self, fields: &Fields, print: &Print) {
        if !self.spec.has_own(self.spec.tile.rim.size) {
            return;
        }
        let is_all_own = !self.spec.has_caps && (self.spec.mix == Mix::None || self.spec.has_own(Square(SMALL, SMALL)));
        let idle: &[&str] = if is_all_own { &["dead_ends", "theme", "rock"] } else { &["dead_ends"] };
        let warnings = idle.iter().filter_map(|key| print.idle(key, "on your own tiles"));
        warnings.for_each(|warning| fields.reader.report(warning));
    }

    /// A format that the whole file asks for is skipped where it cannot apply, unless that would leave nothing.
    fn check_tabletop(&self, fields: &Fields, print: &Print) {
        let (width, height) = self.largest_size();
        if print.wants(Format::Vtt) && !self.files.is_empty() {
            let problem = Problem::new("`vtt` needs to know where the walls are, and your own tiles have no plan");
            fields.reader.report(print.lacks_format(problem.hint("use `png`, and draw the walls in your tabletop")));
        } else if print.wants(Format::Vtt) && vtt::pixel_count(width, height) > PIXELS {
            let problem = print.problem("formats", "this map is too large for `vtt`");
            fields.reader.report(problem.hint("keep it within 300 × 300 cells, or leave `vtt` out"));
        }
    }
}

fn folders(job: &Fields) -> Vec<TileFolder> {
    let entry = |node: &Node| {
        if !matches!(node.value, Value::Map(_)) {
            return Ok(TileFolder { name: node.clone(), size: None, invert: false });
        }
        let fields = Fields::new(job.reader, node, &[IN_IMAGES]);
        let missing = || node.problem("this entry names no folder").hint("write it like {folder: mine, cells: 10}");
        let name = fields.node(&FOLDER).ok_or_else(missing)?.clone();
        Ok(TileFolder { name, size: fields.get(&CELLS), invert: fields.value(&INVERT) })
    };
    if job.node(&IMAGES).is_some_and(|node| node.items().is_empty()) {
        let problem = Problem::new("`images` lists no folder");
        job.report("images", problem.hint("list one, like [{folder: mine, cells: 10}]"));
    }
    job.each(&IMAGES, entry).unwrap_or_default()
}
