//! The keys of a battlemap. A dungeon of rooms shares some of them.

use super::grid::{Grid, Lattice, Side};
use super::rules::{Marking, PAGE_OF_CELLS, Six, Stain, exit_cells};
use super::scenery::Site;
use super::sheets::{LEAST_CELLS, Sheets};
use super::tabletop;
use crate::geometry::INCH;
use crate::kinds::Setting;
use crate::land::Terrain;
use crate::limits::{MAP_CELLS, PIXELS};
use crate::named::{Named, fold};
use crate::problem::{Problem, Result, counted, thousands};
use crate::settings::length::inches;
use crate::settings::{Fields, Form, Format, Key, Node, Print, Value};

const STAINS: &[Key] = &[
    Key::new("blood", Form::Whole, "3 for each page", "Pools of blood, which are slippery."),
    Key::new("char", Form::Whole, "1 for each page", "Scorch marks.").or(&["scorch"]),
    Key::new("claw", Form::Whole, "1 for each page", "Claw marks.").or(&["claws"]),
];

pub const GRID: Key = Key::new("grid", Form::Names(Lattice::NAMES), "hex", "The shape of a battlemap's cells.");
pub const MEGAHEXES: Key =
    Key::new("megahexes", Form::Flag, "false", "Draws heavier lines round groups of seven hexes.").print_only();
pub const MARKS: Key = Key::new(
    "marks",
    Form::Either(&[Form::Record(STAINS), Form::Names(&["none"])]),
    "{blood: 3, char: 1, claw: 1} for each page",
    "Marks on a battlemap's floor, which a d6 may turn into obstacles. A number is for the whole map. `none` leaves \
     out the marks and their table.",
);
pub const SIX: Key = Key::new("six", Form::Names(Six::NAMES), "pit", "What a mark becomes on a roll of 6.");

pub const KEYS: &[Key] = &[
    Key::new("pages", Form::Whole, "1", "1 or 2: the largest map that fills them. Or give `columns` and `rows`."),
    Key::new("columns", Form::Whole, "", "Cells across. A map that is larger than the page is spread over several."),
    Key::new("rows", Form::Whole, "", "Cells down."),
    GRID,
    Key::new("cell", Form::Length, "1in", "A cell from side to side, exact on paper. Give the counters this `size`."),
    MEGAHEXES,
    Key::new(
        "scene",
        Form::Either(&[Form::Names(&["room", "cave"]), Form::Names(Terrain::NAMES)]),
        "room",
        "Where the fight is: `room`, `cave`, or a terrain.",
    )
    .or(&["terrain"]),
    Key::new(
        "exits",
        Form::Either(&[Form::List(&Form::Names(Side::NAMES)), Form::Names(&["none"])]),
        "two or three, rolled",
        "The sides that have a way out, such as `[north, east]`. List a side twice for two.",
    ),
    MARKS,
    Key::new("resolve", Form::Flag, "false", "Rolls for the marks now and draws the results."),
    SIX,
];

pub struct Spec {
    pub grid: Grid,
    /// What it counts as for the usual number of marks, on any paper.
    pub pages: usize,
    pub site: Site,
    pub exits: Option<Vec<Side>>,
    pub sheets: Sheets,
}

impl Spec {
    pub fn read(setting: &Setting) -> Option<Self> {
        let Setting { fields, print, original } = *setting;
        let errors = fields.reader.error_count();
        let sheets = read_sheets(fields, print);
        let site = fields.get("scene", |node| node.parse(site)).unwrap_or(Site::Room(None));
        let exits = if fields.node("exits").is_some_and(|node| node.is("none")) {
            Some(Vec::new())
        } else {
            fields.each("exits", |node| node.named("side"))
        };
        if sheets.marking.counts == [Some(0); 3] {
            fields.refuse(&["resolve"], "without marks");
        }
        let size = read_size(fields);
        // The checks below would only confuse if they ran on stand-in values.
        if fields.reader.error_count() > errors {
            return None;
        }
        let (grid, pages) = match size? {
            Extent::Pages(pages) => (fields.reader.accept(filling(&sheets, pages, original, print))?, pages),
            Extent::Cells(columns, rows) => {
                let grid = Grid { lattice: sheets.lattice, columns, rows };
                (grid, (grid.count() as f64 / PAGE_OF_CELLS).round().max(1.0) as usize)
            }
        };
        let spec = Self { grid, pages, site, exits, sheets };
        fields.reader.accept(spec.check_size(print))?;
        let exit_count = spec.exits.as_ref().map_or(2, Vec::len);
        let checks = [spec.check_exits(print), check_marks(&spec.sheets.marking, grid, pages, exit_count, print)];
        checks.map(|check| fields.reader.accept(check)).iter().all(Option::is_some).then_some(spec)
    }

    fn check_size(&self, print: &Print) -> Result<()> {
        if self.grid.count() > MAP_CELLS {
            let problem =
                print.problem("columns", format!("this map would have {}", counted(self.grid.count(), "cell")));
            return Err(problem.hint(format!("the most is {}: use fewer `columns` or `rows`", thousands(MAP_CELLS))));
        }
        if self.sheets.writes_tabletop(print) && tabletop::pixel_count(self.grid) > PIXELS {
            let problem = print.problem("formats", "this map is too large for `vtt`");
            return Err(problem.hint("keep it within 300 × 300 cells, or leave `vtt` out"));
        }
        check_cell(&self.sheets, print)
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

enum Extent {
    Pages(usize),
    Cells(i32, i32),
}

fn read_size(fields: &Fields) -> Option<Extent> {
    let [columns, rows] = ["columns", "rows"].map(|key| fields.get(key, |node| node.whole(LEAST_CELLS..=50_000)));
    match (fields.has("columns"), fields.has("rows")) {
        (false, false) => {
            let pages = |node: &Node| {
                node.whole(1..=2)
                    .map_err(|problem| problem.hint("use 1 or 2; for a larger map, give `columns` and `rows`"))
            };
            Some(Extent::Pages(fields.get("pages", pages).unwrap_or(1)))
        }
        (true, true) => {
            fields.refuse(&["pages"], "beside `columns` and `rows`");
            Some(Extent::Cells(columns?, rows?))
        }
        (has_columns, _) => {
            let (given, missing) = if has_columns { ("columns", "rows") } else { ("rows", "columns") };
            let problem = Problem::new(format!("`{given}` needs `{missing}` too"));
            fields.report(given, problem.hint("give both, or neither to fill the page"));
            None
        }
    }
}

fn site(typed: &str) -> Result<Site> {
    match fold(typed).trim_end_matches('s') {
        "room" | "dungeon" => Ok(Site::Room(None)),
        "cave" | "cavern" => Ok(Site::Cave),
        _ => Terrain::from_name(typed)
            .map(Site::Outdoors)
            .ok_or_else(|| Problem::unknown("scene", typed, ["room", "cave"].iter().chain(Terrain::NAMES).copied())),
    }
}

/// Reads `grid`, `cell`, `megahexes`, `marks`, `six` and `resolve`.
pub fn read_sheets(fields: &Fields, print: &Print) -> Sheets {
    let lattice = fields.get("grid", |node| node.named("grid"));
    let megahexes = fields.get("megahexes", Node::flag).unwrap_or(false);
    if megahexes && lattice == Some(Lattice::Square) {
        fields.refuse(&["megahexes"], "on a square grid");
    }
    if print.wants(Format::Vtt) && (lattice == Some(Lattice::Hex) || !fields.has("grid")) {
        let problem = print.problem("formats", "`vtt` needs a square grid, and this map has hexes");
        fields.reader.report(print.lacks_format(
            problem.hint("set `grid: square`, or give this job `formats` without `vtt`, such as [pdf, png]"),
        ));
    }
    let counts = fields.get("marks", |node| mark_counts(node, fields)).unwrap_or_default();
    if counts == [Some(0); 3] {
        fields.refuse(&["six"], "without marks");
    }
    let six = fields.get("six", |node| node.named("result of a 6")).unwrap_or(Six::Pit);
    Sheets {
        lattice: lattice.unwrap_or(Lattice::Hex),
        cell: fields.get("cell", |node| node.length(0.2 * INCH..=40.0 * INCH)).unwrap_or(INCH),
        megahexes,
        marking: Marking { counts, six, resolve: fields.get("resolve", Node::flag).unwrap_or(false) },
    }
}

fn mark_counts(node: &Node, fields: &Fields) -> Result<[Option<usize>; 3]> {
    if matches!(node.value, Value::Map(_)) {
        let given = Fields::new(fields.reader, node, &[STAINS]);
        return Ok(std::array::from_fn(|index| given.get(Stain::NAMES[index], |node| node.whole(0..=MAP_CELLS))));
    }
    if node.is("none") || node.flag().is_ok_and(|wanted| !wanted) {
        return Ok([Some(0); 3]);
    }
    Err(node
        .problem("`marks` must say how many there are of each kind")
        .hint("write {blood: 3, char: 1, claw: 1}, or none"))
}

pub fn check_marks(marking: &Marking, grid: Grid, pages: usize, exits: usize, print: &Print) -> Result<()> {
    let (wanted, free) = (marking.stains(pages).len(), grid.count() - exits);
    if wanted <= free {
        return Ok(());
    }
    let message =
        format!("{} do not fit: the map has {} beside its exits", counted(wanted, "mark"), counted(free, "cell"));
    Err(print.problem("marks", message).hint(format!("ask for at most {} in all", thousands(free))))
}

/// A cell that no page holds whole is surely a slip.
pub fn check_cell(sheets: &Sheets, print: &Print) -> Result<()> {
    let holds_one = |sheets: &Sheets| sheets.filling(1, print).count() > 0;
    if holds_one(sheets) {
        return Ok(());
    }
    let problem = print.problem("cell", format!("a cell of {} is too large for the page", inches(sheets.cell)));
    Err(problem.hint(format!("{}use larger paper", smaller_cell(sheets, holds_one))))
}

/// The map that fills the pages of the `original` job.
fn filling(sheets: &Sheets, pages: usize, original: &Print, print: &Print) -> Result<Grid> {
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

/// The start of a hint that names the largest cell that works, in tenths of an inch.
pub fn smaller_cell(sheets: &Sheets, works: impl Fn(&Sheets) -> bool) -> String {
    let sizes: Vec<f64> = (2..=400).map(|tenths| f64::from(tenths) * INCH / 10.0).collect();
    let working = sizes.partition_point(|&cell| works(&Sheets { cell, ..*sheets }));
    sizes[..working].last().map_or(String::new(), |&cell| format!("use a `cell` of {} or less, or ", inches(cell)))
}
