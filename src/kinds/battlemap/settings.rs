//! The keys of a battlemap. A dungeon of rooms shares some of them.

use crate::base::limits::{MAP_CELLS, PIXELS};
use crate::base::{Named, Problem, Result, Side, counted, fold, inches, thousands};
use crate::export::vtt;
use crate::kinds::Setting;
use crate::kinds::shared::battlemap::settings::{
    CELL, GRID, MARKS, MEGAHEXES, SIX, check_cell, check_marks, read_sheets, smaller_cell,
};
use crate::kinds::shared::battlemap::{LEAST_CELLS, Sheets};
use crate::kinds::shared::things::{self, THINGS};
use crate::layout::Print;
use crate::model::Terrain;
use crate::model::battlemap::{BattleGrid, Purpose, Site, Venue};
use crate::model::plan::sketch::Stamp;
use crate::rules::battlemap::{PAGE_OF_CELLS, exit_cells};
use crate::settings::{Description, Fields, Form, Key, Node, keys};

const VENUES: Form = Form::Either(&[
    Form::Names(&["room", "cave"]),
    Form::Names(Site::NAMES),
    Form::Names(Terrain::NAMES),
    Form::Names(Purpose::NAMES),
]);
const SIDES: Form = Form::Either(&[Form::List(&Form::Names(Side::NAMES)), Form::Names(&["none"])]);

keys! {
    pub const KEYS:
    /// 1 or 2: the largest map that fills them. Or give `columns` and `rows`.
    PAGES: usize = Key::new("pages", Form::Whole(1, 2), pages).usually("1");
    /// Cells across. A map that is larger than the page is spread over several.
    COLUMNS: i32 = Key::whole("columns", LEAST_CELLS as usize..=50_000);
    /// Cells down.
    ROWS: i32 = Key::whole("rows", LEAST_CELLS as usize..=50_000);
    GRID;
    CELL;
    MEGAHEXES;
    /// Where the fight is: `room`, `cave`, a place such as `tavern`, a terrain, or a kind of room such as `kitchen`.
    SCENE: Venue = Key::new("scene", VENUES, |node, _| node.parse(venue)).usually("room").or(&["terrain"]);
    /// The sides that have a way out, such as `[north, east]`. List a side twice for two.
    EXITS: Node = Key::raw("exits", SIDES).by_rule("two or three, rolled");
    /// `false` leaves the scene bare of all but its walls, its ground and your own `things`.
    FURNISH: bool = Key::flag("furnish").usually("true");
    THINGS;
    MARKS;
    /// Rolls for the marks now and draws the results.
    RESOLVE: bool = Key::flag("resolve").usually("false").labelled("Roll the marks now");
    SIX;
}

pub struct Settings {
    pub grid: BattleGrid,
    /// What it counts as for the usual number of marks, on any paper.
    pub pages: usize,
    pub venue: Venue,
    pub exits: Option<Vec<Side>>,
    pub is_furnished: bool,
    pub things: Vec<Stamp>,
    pub sheets: Sheets,
}

impl Settings {
    pub fn read(setting: &Setting) -> Option<Self> {
        let Setting { fields, print, original, .. } = *setting;
        let errors = fields.reader.error_count();
        let sheets = read_sheets(fields, &RESOLVE, print);
        let venue = fields.value(&SCENE);
        let exits = if fields.node(&EXITS).is_some_and(|node| node.is("none")) {
            Some(Vec::new())
        } else {
            fields.each(&EXITS, |node| node.named("side"))
        };
        if sheets.marking.counts == [Some(0); 3] {
            fields.refuse(&["resolve"], "without marks");
        }
        let (is_furnished, things) = (fields.value(&FURNISH), things::read(fields));
        let cells = read_cells(fields);
        let filled_pages = (!fields.has("columns") && !fields.has("rows")).then(|| fields.value(&PAGES));
        // The checks below would only confuse if they ran on stand-in values.
        if fields.reader.error_count() > errors {
            return None;
        }
        let (grid, pages) = match cells {
            None => (fields.reader.accept(filling(&sheets, filled_pages?, original, print))?, filled_pages?),
            Some((columns, rows)) => {
                let grid = BattleGrid { lattice: sheets.lattice, columns, rows };
                (grid, (grid.count() as f64 / PAGE_OF_CELLS).round().max(1.0) as usize)
            }
        };
        let settings = Self { grid, pages, venue, exits, is_furnished, things, sheets };
        fields.reader.accept(settings.check_size(print))?;
        let exit_count = settings.exits.as_ref().map_or(2, Vec::len);
        let marks = check_marks(&settings.sheets.marking, grid, pages, exit_count, print);
        let checks = [settings.check_exits(print), marks, settings.check_things()];
        checks.map(|check| fields.reader.accept(check)).iter().all(Option::is_some).then_some(settings)
    }

    fn check_size(&self, print: &Print) -> Result<()> {
        if self.grid.count() > MAP_CELLS {
            let problem =
                print.problem("columns", format!("this map would have {}", counted(self.grid.count(), "cell")));
            return Err(problem.hint(format!("the most is {}: use fewer `columns` or `rows`", thousands(MAP_CELLS))));
        }
        let pixels = vtt::pixel_count(self.grid.columns as usize + 2, self.grid.rows as usize + 2);
        if self.sheets.writes_tabletop(print) && pixels > PIXELS {
            let problem = print.problem("formats", "this map is too large for `vtt`");
            return Err(problem.hint("keep it within 300 × 300 cells, or leave `vtt` out"));
        }
        check_cell(&self.sheets, print)
    }

    fn check_things(&self) -> Result<()> {
        let (BattleGrid { columns, rows, .. }, mut covered) = (self.grid, 0);
        for stamp in &self.things {
            if !self.grid.holds(stamp.area.last) {
                let message = format!("this lies off the map, which has {columns} columns and {rows} rows");
                return Err(stamp
                    .place
                    .problem(message)
                    .hint("A1 is the top left cell; or give more `columns` and `rows`"));
            }
            if stamp.to.is_some() {
                return Err(stamp.place.problem("a battlemap has no levels for `to` to lead to").hint("remove `to`"));
            }
            covered += stamp.area.count();
            if covered > 4 * MAP_CELLS {
                let message = format!("these things cover more than {} cells in all", thousands(4 * MAP_CELLS));
                return Err(stamp.place.problem(message).hint("use fewer or smaller blocks"));
            }
        }
        Ok(())
    }

    fn check_exits(&self, print: &Print) -> Result<()> {
        for &side in Side::ALL {
            let wanted = self.exits.iter().flatten().filter(|&&listed| listed == side).count();
            let room = exit_cells(self.grid, side).len();
            if wanted > room {
                let problem = print.problem("exits", format!("the {side} side has room for {}", counted(room, "exit")));
                return Err(problem.hint("list it less often, or make the map larger"));
            }
        }
        Ok(())
    }
}

/// The columns and rows, if both are given.
fn read_cells(fields: &Fields) -> Option<(i32, i32)> {
    let [columns, rows] = [COLUMNS, ROWS].map(|key| fields.get(&key));
    let (given, other) = if fields.has("columns") { ("columns", "rows") } else { ("rows", "columns") };
    if fields.has(other) {
        fields.refuse(&["pages"], "beside `columns` and `rows`");
    } else if fields.has(given) {
        let problem = Problem::new(format!("`{given}` needs `{other}` too"));
        fields.report(given, problem.hint("give both, or neither to fill the page"));
    }
    columns.zip(rows)
}

fn pages(node: &Node, key: &Description) -> Result<usize> {
    key.form.whole(node).map_err(|problem| problem.hint("use 1 or 2; for a larger map, give `columns` and `rows`"))
}

fn venue(typed: &str) -> Result<Venue> {
    match fold(typed).trim_end_matches('s') {
        "room" | "dungeon" => Ok(Venue::Room(None)),
        "cave" | "cavern" => Ok(Venue::Cave),
        _ => (Terrain::from_name(typed).map(Venue::Outdoors))
            .or_else(|| Site::from_name(typed).map(Venue::Site))
            .or_else(|| Purpose::from_name(typed).map(|purpose| Venue::Room(Some(purpose))))
            .ok_or_else(|| {
                Problem::unknown(
                    "scene",
                    typed,
                    [&["room", "cave"], Site::NAMES, Terrain::NAMES, Purpose::NAMES].concat(),
                )
            }),
    }
}

/// The map that fills the pages of the `original` job.
fn filling(sheets: &Sheets, pages: usize, original: &Print, print: &Print) -> Result<BattleGrid> {
    let is_enough = |sheets: &Sheets| {
        let grid = sheets.filling(pages, original);
        grid.columns.min(grid.rows) >= LEAST_CELLS
    };
    if is_enough(sheets) {
        return Ok(sheets.filling(pages, original));
    }
    let message = format!("a cell of {} is too large for the page: a map needs 3 cells each way", inches(sheets.cell));
    let hint =
        format!("{}give `columns` and `rows` to spread the map over more pages", smaller_cell(sheets, is_enough));
    Err(print.problem("cell", message).hint(hint))
}
