//! The keys of a counters job.

use std::sync::Arc;

use super::design::{Design, DesignReader, PIECE_KEYS};
use super::icons::Packs;
use super::sets::Set;
use super::table;
use crate::art::figures::Figure;
use crate::geometry::{INCH, MM, Vec2};
use crate::limits::PIECES;
use crate::named::{Named, named};
use crate::problem::{Problem, Result, thousands};
use crate::settings::{CutGuide, Fields, Form, Key, Node, Print};

/// The calibration sheet's rulers reach this far each way.
pub const LARGEST_OFFSET: f64 = 12.0 * MM;

named! {
    pub enum Shape { Hex = "hex" | "hexagon" | "hexes", Square = "square", Round = "round" | "circle" }
}

named! {
    pub enum Packing { Straight = "straight", Tight = "tight" }
}

named! {
    pub enum Backs { None = "none" | "no" | "false", Slain = "slain" | "fallen" | "dead", Same = "same" }
}

named! {
    pub enum Duplex { LongEdge = "long-edge" | "long", ShortEdge = "short-edge" | "short", Fold = "fold" | "folded" }
}

pub const KEYS: &[Key] = &[
    Key::new(
        "size",
        Form::Length,
        "1in",
        "One cell of the battlemap: a hex from flat to flat, a square's side or a circle's diameter.",
    )
    .print_only(),
    Key::new("shape", Form::Names(Shape::NAMES), "hex", "The shape of a counter."),
    Key::new(
        "set",
        Form::Names(Set::NAMES),
        "starter, unless there are `pieces` or a `source`",
        "A ready-made set. Any `pieces` and `source` follow it.",
    ),
    Key::new(
        "pieces",
        Form::List(&Form::Either(&[Form::Names(Figure::NAMES), Form::Text, Form::Record(PIECE_KEYS)])),
        "",
        "Your own list. Each piece is a figure's name, or has a `figure`, `art` or `label` among its keys.",
    ),
    Key::new(
        "source",
        Form::Text,
        "",
        "A table (CSV, TSV, xlsx or ods) with a piece in each row. Its headings are a piece's keys.",
    ),
    Key::new(
        "columns",
        Form::Map(&Form::Text),
        "",
        "The table's own headings for a piece's keys, such as `{label: TYPE, stats: VALUE}`.",
    ),
    Key::new(
        "icons",
        Form::List(&Form::Text),
        "",
        "Iconify JSON packs, whose names then work as `figure: game-icons:axe-sword`. Their credit is printed.",
    ),
    Key::new(
        "packing",
        Form::Names(Packing::NAMES),
        "straight",
        "`straight` frees counters by straight cuts right across their block; `tight` is for a cutting machine.",
    )
    .print_only(),
    Key::new("backs", Form::Names(Backs::NAMES), "none", "What the backs show: the figure `slain`, or the `same`.")
        .print_only(),
    Key::new(
        "duplex",
        Form::Names(Duplex::NAMES),
        "long-edge",
        "The edge over which your printer turns the sheet, or `fold` for fronts and backs on one page.",
    )
    .print_only(),
    Key::new(
        "offset",
        Form::List(&Form::Length),
        "[0, 0]",
        "Moves the backs right and down, to cancel a printer's drift: `[1mm, -0.5mm]`.",
    )
    .print_only(),
    Key::new(
        "calibrate",
        Form::Flag,
        "false",
        "Prints a two-sided sheet from which to read the `offset`, in place of the counters.",
    )
    .print_only(),
];

pub struct Settings {
    pub size: f64,
    pub shape: Shape,
    pub designs: Vec<Arc<Design>>,
    pub packing: Packing,
    pub backs: Backs,
    pub duplex: Duplex,
    pub offset: Vec2,
    pub calibrate: bool,
}

impl Settings {
    pub fn read(fields: &Fields, print: &Print) -> Option<Self> {
        let shape = fields.get("shape", |node| node.named("shape")).unwrap_or(Shape::Hex);
        let calibrate = fields.get("calibrate", Node::flag).unwrap_or(false);
        let duplex = fields.get("duplex", |node| node.named("way to print backs")).unwrap_or(Duplex::LongEdge);
        if !fields.has("backs") && !calibrate {
            fields.refuse(&["duplex", "offset"], "without `backs`");
        } else if duplex == Duplex::Fold {
            fields.refuse(if calibrate { &["offset", "calibrate"] } else { &["offset"] }, "on a folded page");
        }
        let size = fields.get("size", |node| node.length(10.0 * MM..=6.0 * INCH)).unwrap_or(INCH);
        let settings = Self {
            size,
            shape,
            packing: fields.get("packing", |node| node.named("packing")).unwrap_or(Packing::Straight),
            backs: fields.get("backs", |node| node.named("kind of back")).unwrap_or(Backs::None),
            duplex,
            offset: fields.get("offset", offset).unwrap_or_default(),
            calibrate,
            designs: designs(fields, shape, size, print)?,
        };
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
        match (self.shape, self.packing, print.cut_guide) {
            (Shape::Square, Packing::Tight, _) => print.idle("packing", "on squares, which always lie side by side"),
            (Shape::Round, _, CutGuide::Marks) | (Shape::Hex, Packing::Tight, CutGuide::Marks) => {
                print.idle("cut_guide", "where a knife cannot follow a rule: these counters get a line")
            }
            _ => None,
        }
    }
}

fn offset(node: &Node) -> Result<Vec2> {
    let [right, down] = node.items() else {
        return Err(node.problem("`offset` takes two lengths").hint("give right and then down, like [1mm, -0.5mm]"));
    };
    let length = |node: &Node| node.length(-LARGEST_OFFSET..=LARGEST_OFFSET);
    Ok(Vec2::new(length(right)?, length(down)?))
}

fn designs(fields: &Fields, shape: Shape, size: f64, print: &Print) -> Option<Vec<Arc<Design>>> {
    let (reader, errors) = (fields.reader, fields.reader.error_count());
    let mut list = DesignReader::new(reader, print, shape, size, Packs::read(fields, print));
    let has_own = fields.has("pieces") || fields.has("source");
    if let Some(set) = fields.get("set", |node| node.named("set")).or((!has_own).then_some(Set::Starter)) {
        list.extend(set.pieces(fields.place("set")));
    }
    list.extend(fields.node("pieces").map(Node::items).unwrap_or_default().iter().cloned());
    if !fields.has("source") {
        fields.refuse(&["columns"], "without a `source`");
    }
    list.extend(fields.get("source", |node| table::pieces(node, fields)).into_iter().flatten());

    let (designs, key) = (list.finish(), if fields.has("source") { "source" } else { "pieces" });
    let total: usize = designs.iter().map(|design| design.count * design.sections().len()).sum();
    if total > PIECES {
        let message = format!("this job has {} counters, and the limit is {}", thousands(total), thousands(PIECES));
        fields.report(key, Problem::new(message).hint("split it into several jobs"));
        return None;
    }
    if total == 0 && reader.error_count() == errors {
        fields.report(key, Problem::new("there is no counter to print").hint("list a piece whose `count` is not 0"));
    }
    Some(designs)
}
