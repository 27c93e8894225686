//! The keys of a dungeon of rooms. The `dungeon` kind lists them among its own, with `cell`.

use super::rules::{Outcome, RoomSize};
use crate::kinds::Setting;
use crate::kinds::battlemap::settings::{check_cell, check_marks, read_sheets, smaller_cell};
use crate::kinds::battlemap::sheets::Sheets;
use crate::named::{Named, named};
use crate::problem::{Problem, Result, counted};
use crate::settings::{Fields, Form, Key, Node, Print};

pub use crate::kinds::battlemap::settings::{GRID, MARKS, MEGAHEXES, SIX};

pub const ROOMS: Key = Key::new("rooms", Form::Whole, "12", "With `method: rooms`, the number of rooms.");
pub const BATTLEMAPS: Key = Key::new(
    "battlemaps",
    Form::Names(Battlemaps::NAMES),
    "shared",
    "With `method: rooms`: `shared` prints one small and one large battlemap that serve every room, and `each` gives \
     every room its own.",
)
.print_only();
pub const RESOLVE: Key = Key::new(
    "resolve",
    Form::Flag,
    "false",
    "With `method: rooms`, makes the rolls for doors, doorways and each room's marks now, and draws the results.",
);
pub const DOORS: Key = Key::new(
    "doors",
    Form::List(&Form::Names(Outcome::NAMES)),
    "[wall, wall, wall, locked, stuck, secret]",
    "With `method: rooms`, what a door turns out to be on each roll of a d6.",
);
pub const DOORWAYS: Key = Key::new(
    "doorways",
    Form::List(&Form::Names(Outcome::NAMES)),
    "[open, open, open, open, stuck, locked]",
    "With `method: rooms`, the same for a doorway, which is never a `wall`.",
);

named! {
    pub enum Battlemaps { Shared = "shared" | "pair", Each = "each" | "all" | "every" }
}

pub struct Spec {
    pub rooms: usize,
    pub battlemaps: Battlemaps,
    pub doors: [Outcome; 6],
    pub doorways: [Outcome; 6],
    pub sheets: Sheets,
}

impl Spec {
    pub fn read(&Setting { fields, print, .. }: &Setting) -> Option<Self> {
        use Outcome::*;
        let errors = fields.reader.error_count();
        let spec = Self {
            rooms: fields.get("rooms", |node| node.whole(2..=400)).unwrap_or(12),
            battlemaps: fields
                .get("battlemaps", |node| node.named("choice of battlemaps"))
                .unwrap_or(Battlemaps::Shared),
            doors: table(fields, "doors", |node| node.named("result"))
                .unwrap_or([Wall, Wall, Wall, Locked, Stuck, Secret]),
            doorways: table(fields, "doorways", doorway).unwrap_or([Open, Open, Open, Open, Stuck, Locked]),
            sheets: read_sheets(fields, print),
        };
        if fields.reader.error_count() > errors {
            return None;
        }
        let small = RoomSize::Small.grid(spec.sheets.lattice);
        fields.reader.accept(check_marks(&spec.sheets.marking, small, 1, RoomSize::Small.exits().len(), print))?;
        fields.reader.accept(check_cell(&spec.sheets, print))?;
        if !fields.has("cell") {
            spec.warn_of_small_paper(fields, print);
        }
        Some(spec)
    }

    /// Rooms keep their size on any paper, since that is content.
    fn warn_of_small_paper(&self, fields: &Fields, print: &Print) {
        let pages = |sheets: &Sheets, size: RoomSize| sheets.page_count(size.grid(sheets.lattice), "Small room", print);
        let fits = |sheets: &Sheets| RoomSize::ALL.iter().all(|&size| pages(sheets, size) <= size.pages());
        if !fits(&self.sheets) {
            let [small, large] = [RoomSize::Small, RoomSize::Large].map(|size| pages(&self.sheets, size));
            let message =
                format!("on this paper a small room takes {} and a large one {large}", counted(small, "page"));
            let hint =
                format!("for one and two, {}use larger paper or narrower margins", smaller_cell(&self.sheets, fits));
            fields.reader.report(print.problem("paper", message).hint(hint).warning());
        }
    }
}

fn table(fields: &Fields, key: &str, result: impl Fn(&Node) -> Result<Outcome>) -> Option<[Outcome; 6]> {
    let (results, listed) = (fields.each(key, result)?, fields.node(key)?.items().len());
    if listed != 6 {
        let problem = Problem::new(format!("`{key}` lists {}", counted(listed, "result")));
        fields.report(
            key,
            problem.hint("list six, one for each roll of a d6, such as [open, open, open, stuck, stuck, locked]"),
        );
    }
    results.try_into().ok()
}

fn doorway(node: &Node) -> Result<Outcome> {
    match node.named("result")? {
        Outcome::Wall => Err(node
            .problem("a doorway cannot be a wall: that could shut a room off")
            .hint("use open, locked, stuck or secret")),
        outcome => Ok(outcome),
    }
}
