//! The keys that a battlemap and a dungeon of rooms both have.

use super::Sheets;
use crate::base::geometry::INCH;
use crate::base::limits::MAP_CELLS;
use crate::base::{Result, counted, inches, thousands};
use crate::layout::Print;
use crate::model::battlemap::{BattleGrid, Lattice, Six};
use crate::rules::battlemap::Marking;
use crate::settings::{Fields, Form, Format, Key, Node, Value, keys};

keys! {
    const STAINS:
    /// Pools of blood, which are slippery.
    BLOOD: usize = Key::whole("blood", 0..=MAP_CELLS).by_rule("3 for each page");
    /// Scorch marks.
    CHAR: usize = Key::whole("char", 0..=MAP_CELLS).by_rule("1 for each page").or(&["scorch"]);
    /// Claw marks.
    CLAW: usize = Key::whole("claw", 0..=MAP_CELLS).by_rule("1 for each page").or(&["claws"]);
}
keys! {
    /// The shape of a battlemap's cells.
    pub GRID: Lattice = Key::named("grid").usually("hex");
    /// Draws heavier lines round groups of seven hexes.
    pub MEGAHEXES: bool = Key::flag("megahexes").usually("false").print_only();
    /// Marks on a battlemap's floor, which a d6 may turn into obstacles. A number is for the whole map. `none` leaves
    /// out the marks and their table.
    pub MARKS: Node = Key::raw("marks", Form::Either(&[Form::Record(STAINS), Form::Names(&["none"])]))
        .by_rule("{blood: 3, char: 1, claw: 1} for each page");
    /// What a mark becomes on a roll of 6.
    pub SIX: Six = Key::named("six").called("result of a 6").usually("pit").labelled("A roll of 6 is a");
    /// A cell from side to side, exact on paper. Give the counters this `size`.
    pub CELL: f64 = Key::length("cell", 0.2 * INCH..=40.0 * INCH).usually("1in").labelled("Cell size");
}

/// Reads `grid`, `cell`, `megahexes`, `marks`, `six` and `resolve`.
pub fn read_sheets(fields: &Fields, resolve: &Key<bool>, print: &Print) -> Sheets {
    let lattice = fields.get(&GRID);
    let megahexes = fields.value(&MEGAHEXES);
    if megahexes && lattice == Some(Lattice::Square) {
        fields.refuse(&["megahexes"], "on a square grid");
    }
    if print.wants(Format::Vtt) && (lattice == Some(Lattice::Hex) || !fields.has("grid")) {
        let problem = print.problem("formats", "`vtt` needs a square grid, and this map has hexes");
        let hint = "set `grid: square`, or give this job `formats` without `vtt`, such as [pdf, png]";
        fields.reader.report(print.lacks_format(problem.hint(hint)));
    }
    let counts = fields.read(&MARKS, |node| mark_counts(node, fields)).unwrap_or_default();
    if counts == [Some(0); 3] {
        fields.refuse(&["six"], "without marks");
    }
    let (six, cell) = (fields.value(&SIX), fields.value(&CELL));
    let marking = Marking { counts, six, resolve: fields.value(resolve) };
    Sheets { lattice: lattice.unwrap_or_else(|| GRID.usual()), cell, megahexes, marking }
}

fn mark_counts(node: &Node, fields: &Fields) -> Result<[Option<usize>; 3]> {
    if matches!(node.value, Value::Map(_)) {
        let given = Fields::new(fields.reader, node, &[STAINS]);
        return Ok([BLOOD, CHAR, CLAW].map(|stain| given.get(&stain)));
    }
    if node.is("none") || node.flag().is_ok_and(|wanted| !wanted) {
        return Ok([Some(0); 3]);
    }
    Err(node
        .problem("`marks` must say how many there are of each kind")
        .hint("write {blood: 3, char: 1, claw: 1}, or none"))
}

pub fn check_marks(marking: &Marking, grid: BattleGrid, pages: usize, exits: usize, print: &Print) -> Result<()> {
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

/// The start of a hint that names the largest cell that works, in tenths of an inch.
pub fn smaller_cell(sheets: &Sheets, works: impl Fn(&Sheets) -> bool) -> String {
    let sizes: Vec<f64> = (2..=400).map(|tenths| f64::from(tenths) * INCH / 10.0).collect();
    let working = sizes.partition_point(|&cell| works(&Sheets { cell, ..*sheets }));
    sizes[..working].last().map_or(String::new(), |&cell| format!("use a `cell` of {} or less, or ", inches(cell)))
}
