//! The keys of a counters job.

use super::entry::{Entry, EntryReader, PIECE_KEYS};
use super::sets::Set;
use super::table;
use crate::base::geometry::{INCH, MM, Vec2};
use crate::base::limits::PIECES;
use crate::base::{Named, Problem, Result, named, thousands};
use crate::import::icons::Packs;
use crate::layout::counters::{Duplex, Imposition, LARGEST_OFFSET, Packing};
use crate::layout::{CutGuide, Print};
use crate::model::counter::CounterShape;
use crate::model::creature::Figure;
use crate::settings::{Description, Fields, Form, Key, Node, keys};

named! {
    pub enum Backs { None = "none" | "no" | "false", Slain = "slain" | "fallen" | "dead", Same = "same" }
}

const PIECE: Form = Form::Either(&[Form::Names(Figure::NAMES), Form::Text, Form::Record(PIECE_KEYS)]);

keys! {
    pub const KEYS:
    /// One cell of the battlemap: a hex from flat to flat, a square's side or a circle's diameter.
    SIZE: f64 = Key::length("size", 10.0 * MM..=6.0 * INCH).usually("1in").print_only().labelled("Counter size");
    /// The shape of a counter.
    SHAPE: CounterShape = Key::named("shape").usually("hex");
    /// A ready-made set. Any `pieces` and `source` follow it.
    SET: Set = Key::named("set").by_rule("starter, unless there are `pieces` or a `source`")
        .labelled("Ready-made set");
    /// Your own list. Each piece is a figure's name, or has a `figure`, `art` or `label` among its keys.
    LISTED: Node = Key::raw("pieces", Form::List(&PIECE)).labelled("Figures");
    /// A table (CSV, TSV, xlsx or ods) with a piece in each row. Its headings are a piece's keys.
    SOURCE: Node = Key::raw("source", Form::File).labelled("Spreadsheet");
    /// The table's own headings for a piece's keys, such as `{label: TYPE, stats: VALUE}`.
    COLUMNS: Node = Key::raw("columns", Form::Map(&Form::Text)).labelled("Its headings");
    /// Iconify JSON packs, whose names then work as `figure: game-icons:axe-sword`. Their credit is printed.
    ICONS: Node = Key::raw("icons", Form::List(&Form::File)).labelled("Icon packs");
    /// `straight` frees counters by straight cuts right across their block; `tight` is for a cutting machine.
    PACKING: Packing = Key::named("packing").usually("straight").print_only();
    /// What the backs show: the figure `slain`, or the `same`.
    BACKS: Backs = Key::named("backs").called("kind of back").usually("none").print_only();
    /// The edge over which your printer turns the sheet, or `fold` for fronts and backs on one page.
    DUPLEX: Duplex = Key::named("duplex").called("way to print backs").usually("long-edge").print_only()
        .labelled("Turn the sheet on its");
    /// Moves the backs right and down, to cancel a printer's drift: `[1mm, -0.5mm]`.
    OFFSET: Vec2 = Key::new("offset", Form::List(&Form::Length(-LARGEST_OFFSET, LARGEST_OFFSET)), offset)
        .usually("[0, 0]").print_only().labelled("Move the backs");
    /// Prints a two-sided sheet from which to read the `offset`, in place of the counters.
    CALIBRATE: bool = Key::flag("calibrate").usually("false").print_only().labelled("Print a test sheet");
}

pub struct Settings {
    pub entries: Vec<Entry>,
    pub imposition: Imposition,
    pub backs: Backs,
    pub calibrate: bool,
}

impl Settings {
    pub fn read(fields: &Fields, print: &Print) -> Option<Self> {
        let shape = fields.value(&SHAPE);
        let calibrate = fields.value(&CALIBRATE);
        let duplex = fields.value(&DUPLEX);
        if !fields.has("backs") && !calibrate {
            fields.refuse(&["duplex", "offset"], "without `backs`");
        } else if duplex == Duplex::Fold {
            fields.refuse(if calibrate { &["offset", "calibrate"] } else { &["offset"] }, "on a folded page");
        }
        let (size, packing, backs) = (fields.value(&SIZE), fields.value(&PACKING), fields.value(&BACKS));
        let (has_backs, offset) = (backs != Backs::None, fields.value(&OFFSET));
        let imposition = Imposition { size, shape, packing, has_backs, duplex, offset };
        let settings = Self { entries: entries(fields, shape, size, print)?, imposition, backs, calibrate };
        settings.idle_key(print).into_iter().for_each(|warning| fields.reader.report(warning));
        Some(settings)
    }

    fn idle_key(&self, print: &Print) -> Option<Problem> {
        if self.calibrate {
            let of_counters = ["set", "pieces", "source", "size", "shape", "packing", "print", "bleed", "cut_guide"];
            let idle = of_counters.iter().find_map(|key| print.idle(key, "on the calibration sheet"));
            return idle.map(|warning| {
                warning.hint("once you have read the `offset`, remove `calibrate` to print the counters")
            });
        }
        match (self.imposition.shape, self.imposition.packing, print.cut_guide) {
            (CounterShape::Square, Packing::Tight, _) => {
                print.idle("packing", "on squares, which always lie side by side")
            }
            (CounterShape::Round, _, CutGuide::Marks) | (CounterShape::Hex, Packing::Tight, CutGuide::Marks) => {
                print.idle("cut_guide", "where a knife cannot follow a rule: these counters get a line")
            }
            _ => None,
        }
    }
}

fn offset(node: &Node, key: &Description) -> Result<Vec2> {
    let [right, down] = node.items() else {
        return Err(node.problem("`offset` takes two lengths").hint("give right and then down, like [1mm, -0.5mm]"));
    };
    Ok(Vec2::new(key.form.number(right)?, key.form.number(down)?))
}

fn entries(fields: &Fields, shape: CounterShape, size: f64, print: &Print) -> Option<Vec<Entry>> {
    let (reader, errors) = (fields.reader, fields.reader.error_count());
    let mut list = EntryReader::new(reader, print, shape, size, Packs::read(fields, &ICONS, &print.theme));
    let has_own = fields.has("pieces") || fields.has("source");
    if let Some(set) = fields.get(&SET).or((!has_own).then_some(Set::Starter)) {
        list.extend(set.pieces(fields.place("set")));
    }
    list.extend(fields.node(&LISTED).map(Node::items).unwrap_or_default().iter().cloned());
    if !fields.has("source") {
        fields.refuse(&["columns"], "without a `source`");
    }
    list.extend(fields.read(&SOURCE, |node| table::pieces(node, fields.node(&COLUMNS), reader)).into_iter().flatten());

    let (entries, key) = (list.entries, if fields.has("source") { "source" } else { "pieces" });
    let total: usize = entries.iter().map(|entry| entry.design.count * entry.sections.len()).sum();
    if total > PIECES {
        let message = format!("this job has {} counters, and the limit is {}", thousands(total), thousands(PIECES));
        fields.report(key, Problem::new(message).hint("split it into several jobs"));
        return None;
    }
    if total == 0 && reader.error_count() == errors {
        fields.report(key, Problem::new("there is no counter to print").hint("list a piece whose `count` is not 0"));
    }
    Some(entries)
}
