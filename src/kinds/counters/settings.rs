//! The keys of a counters job.

use super::entry::{Author, Entry, EntryReader, choice};
use super::keys::PIECE_KEYS;
use super::sets::Set;
use super::subject::Subjects;
use super::{meetings, table};
use crate::base::geometry::{INCH, MM, Vec2};
use crate::base::limits::PIECES;
use crate::base::{Named, Problem, Result, named, thousands};
use crate::import::icons::Packs;
use crate::kinds::Setting;
use crate::kinds::shared::bestiary::{BESTIARY, Menagerie};
use crate::layout::counters::{Duplex, Imposition, LARGEST_OFFSET, Packing};
use crate::layout::{CutGuide, Print};
use crate::model::counter::CounterShape;
use crate::model::creature::Figure;
use crate::settings::Format;
use crate::settings::{Description, Form, Key, Node, keys};

named! {
    pub enum Backs { None = "none" | "no" | "false", Slain = "slain" | "fallen" | "dead", Same = "same", Blank = "blank" | "plain" }
}

const PIECE: Form = Form::Either(&[Form::Names(Figure::NAMES), Form::Text, Form::Record(PIECE_KEYS)]);

keys! {
    pub const KEYS:
    /// One cell of the battlemap: a hex from flat to flat, a square's side or a circle's diameter.
    SIZE: f64 = Key::length("size", 10.0 * MM..=6.0 * INCH).usually("1in").print_only().labelled("Counter size");
    /// The shape of a counter. A `standee` folds into a paper miniature.
    SHAPE: CounterShape = Key::named("shape").usually("hex");
    /// A ready-made set. Any `pieces`, `for` and `source` follow it.
    SET: Set = Key::named("set").by_rule("starter, unless `pieces`, `for` or `source` is given")
        .labelled("Ready-made set");
    /// Your own list. Each piece is a figure's name, or has a `figure`, `art` or `label` among its keys.
    LISTED: Node = Key::raw("pieces", Form::List(&PIECE)).labelled("Figures");
    /// Jobs whose keys name creatures: dungeons, sandboxes and crawls. Each creature gets enough counters for its
    /// largest meeting, up to 24.
    FOR: Node = Key::raw("for", Form::List(&Form::Text)).labelled("For the creatures of");
    /// A table (CSV, TSV, xlsx or ods) with a piece in each row. Its headings are a piece's keys.
    SOURCE: Node = Key::raw("source", Form::File).labelled("Spreadsheet");
    /// The table's own headings for a piece's keys, such as `{label: TYPE, stats: [Attack, Defence, Move]}`.
    COLUMNS: Node = Key::raw("columns", Form::Map(&Form::Either(&[Form::Text, Form::List(&Form::Text)]))).labelled("Its headings");
    BESTIARY;
    /// Iconify JSON packs, whose names then work as `figure: game-icons:axe-sword`. Their credit is printed.
    ICONS: Node = Key::raw("icons", Form::List(&Form::File)).labelled("Icon packs");
    /// `straight` frees counters by straight cuts right across their block; `tight` is for a cutting machine.
    PACKING: Packing = Key::named("packing").usually("straight").print_only();
    /// What the backs show: the figure `slain`, the `same`, or only the side's colour. A piece's own `back` comes first.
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
    pub fn read(setting: &Setting) -> Option<Self> {
        let Setting { fields, print, .. } = *setting;
        let (shape, size) = (fields.value(&SHAPE), fields.value(&SIZE));
        let entries = entries(setting, shape, size)?;
        let (mut backs, mut duplex, mut offset, mut calibrate) = (Backs::None, DUPLEX.usual(), Vec2::ZERO, false);
        if shape == CounterShape::Standee {
            choice(fields, &BACKS, Backs::None, false, "on standees, which fold");
            fields.refuse(&["duplex", "offset", "calibrate"], "on standees, which fold");
            if print.wants(Format::Tokens) {
                let problem = Problem::new("standees have no `tokens`").hint("make those in a job with `shape: round`");
                fields.reader.report(print.lacks_format(problem));
            }
        } else {
            let has_own_backs = entries.iter().any(|entry| entry.design.back.is_some());
            backs = fields.get(&BACKS).unwrap_or(if has_own_backs { Backs::Blank } else { Backs::None });
            (duplex, offset, calibrate) = (fields.value(&DUPLEX), fields.value(&OFFSET), fields.value(&CALIBRATE));
            if !fields.has("backs") && !has_own_backs && !calibrate {
                fields.refuse(&["duplex", "offset"], "without `backs`");
            } else if duplex == Duplex::Fold {
                fields.refuse(if calibrate { &["offset", "calibrate"] } else { &["offset"] }, "on a folded page");
            }
        }
        let (packing, has_backs) = (fields.value(&PACKING), backs != Backs::None);
        let imposition = Imposition { size, shape, packing, has_backs, duplex, offset };
        let settings = Self { entries, imposition, backs, calibrate };
        settings.idle_key(print).into_iter().for_each(|warning| fields.reader.report(warning));
        Some(settings)
    }

    fn idle_key(&self, print: &Print) -> Option<Problem> {
        if self.calibrate {
            let of_counters =
                ["set", "pieces", "for", "source", "size", "shape", "packing", "print", "bleed", "cut_guide"];
            let idle = of_counters.iter().find_map(|key| print.idle(key, "on the calibration sheet"));
            return idle.map(|warning| {
                warning.hint("once you have read the `offset`, remove `calibrate` to print the counters")
            });
        }
        match (self.imposition.shape, self.imposition.packing, print.cut_guide) {
            (CounterShape::Square, Packing::Tight, _) => {
                print.idle("packing", "on squares, which always lie side by side")
            }
            (CounterShape::Standee, Packing::Tight, _) => {
                print.idle("packing", "on standees, which always lie in rows")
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

fn entries(setting: &Setting, shape: CounterShape, size: f64) -> Option<Vec<Entry>> {
    let Setting { fields, print, .. } = *setting;
    let (reader, errors) = (fields.reader, fields.reader.error_count());
    let packs = Packs::read(fields, &ICONS, &print.theme);
    let has_bestiary = fields.node(&BESTIARY).is_some() || setting.top.has(BESTIARY.name);
    let subjects = Subjects::new(has_bestiary.then(|| Menagerie::read_rows(setting)), packs, size, print.dpi);
    let mut list = EntryReader::new(reader, print, shape, subjects);
    let has_own = ["pieces", "for", "source"].iter().any(|key| fields.has(key));
    if let Some(set) = fields.get(&SET).or((!has_own).then_some(Set::Starter)) {
        list.extend(set.pieces(fields.place("set")), Author::Program);
    }
    list.extend(fields.node(&LISTED).map(Node::items).unwrap_or_default().iter().cloned(), Author::User);
    let met = fields.node(&FOR).map(|jobs| meetings::pieces(jobs, setting, &list.subjects));
    list.extend(met.into_iter().flatten(), Author::Program);
    if !fields.has("source") {
        fields.refuse(&["columns"], "without a `source`");
    }
    list.extend(
        fields.read(&SOURCE, |node| table::pieces(node, fields.node(&COLUMNS), reader)).into_iter().flatten(),
        Author::User,
    );

    let (entries, key) = (list.entries, if fields.has("source") { "source" } else { "pieces" });
    let total: usize = entries.iter().map(|entry| entry.design.count * entry.sections.len()).sum();
    if total > PIECES {
        let message = format!("this job has {} counters, and the limit is {}", thousands(total), thousands(PIECES));
        fields.report(key, Problem::new(message).hint("split it into several jobs"));
        return None;
    }
    if total == 0 && reader.error_count() == errors {
        let (key, hint) = match fields.has("for") {
            true => ("for", "those jobs' keys name no creature; list some `pieces`"),
            false => (key, "list a piece whose `count` is not 0"),
        };
        fields.report(key, Problem::new("there is no counter to print").hint(hint));
    }
    Some(entries)
}
