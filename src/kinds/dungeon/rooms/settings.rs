//! The keys of a dungeon of rooms. The `dungeon` kind lists them among its own, with `cell`.

use crate::base::{Named, Problem, Result, counted};
use crate::kinds::Setting;
use crate::kinds::shared::battlemap::Sheets;
use crate::kinds::shared::battlemap::settings::{check_cell, check_marks, read_sheets, smaller_cell};
use crate::kinds::shared::dungeon::Battlemaps;
use crate::layout::Print;
use crate::model::plan::Door;
use crate::model::rooms::RoomSize;
use crate::rules::rooms::RoomsSpec;
use crate::settings::{Fields, Form, Key, Node, keys};

/// The doors that a roll can give.
const RESULTS: &[&str] = &["wall", "open", "locked", "stuck", "secret"];

keys! {
    /// With `method: rooms`, the number of rooms.
    pub ROOMS: usize = Key::whole("rooms", 2..=400).usually("12");
    /// With `method: rooms`, makes the rolls for doors, doorways and each room's marks now, and draws the results.
    pub RESOLVE: bool = Key::flag("resolve").usually("false").labelled("Make the rolls now");
    /// With `method: rooms`, what a door turns out to be on each roll of a d6.
    pub DOORS: Node = Key::raw("doors", Form::List(&Form::Names(RESULTS)))
        .usually("[wall, wall, wall, locked, stuck, secret]");
    /// With `method: rooms`, the same for a doorway, which is never a `wall`.
    pub DOORWAYS: Node = Key::raw("doorways", Form::List(&Form::Names(RESULTS)))
        .usually("[open, open, open, open, stuck, locked]");
}

pub struct Settings {
    pub spec: RoomsSpec,
    pub is_shared: bool,
    pub sheets: Sheets,
}

impl Settings {
    pub fn read(&Setting { fields, print, .. }: &Setting, battlemaps: Battlemaps) -> Option<Self> {
        let errors = fields.reader.error_count();
        let rooms = fields.value(&ROOMS);
        let (doors, doorways) = (table(fields, &DOORS, door), table(fields, &DOORWAYS, doorway));
        let sheets = read_sheets(fields, &RESOLVE, print);
        if fields.reader.error_count() > errors {
            return None;
        }
        let small = RoomSize::Small.grid(sheets.lattice);
        fields.reader.accept(check_marks(&sheets.marking, small, 1, RoomSize::Small.exits().len(), print))?;
        fields.reader.accept(check_cell(&sheets, print))?;
        let spec = RoomsSpec { rooms, doors, doorways, lattice: sheets.lattice, marking: sheets.marking };
        let settings = Self { spec, is_shared: battlemaps == Battlemaps::Shared, sheets };
        if !fields.has("cell") && matches!(battlemaps, Battlemaps::Shared | Battlemaps::Each) {
            settings.warn_of_small_paper(fields, print);
        }
        Some(settings)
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

fn table(fields: &Fields, key: &Key<Node>, result: impl Fn(&Node) -> Result<Door>) -> [Door; 6] {
    let listed = fields.value(key);
    if listed.items().len() != 6 {
        let problem = Problem::new(format!("`{}` lists {}", key.name, counted(listed.items().len(), "result")));
        let hint = "list six, one for each roll of a d6, such as [open, open, open, stuck, stuck, locked]";
        fields.report(key.name, problem.hint(hint));
    }
    let results: Vec<_> = listed.items().iter().filter_map(|node| fields.reader.accept(result(node))).collect();
    results.try_into().unwrap_or([Door::Open; 6])
}

fn door(node: &Node) -> Result<Door> {
    // No door at all, where the dice might have put one.
    if node.is("none") {
        return Ok(Door::Wall);
    }
    let known = |typed: &str| Door::from_name(typed).filter(|door| RESULTS.contains(&door.name()));
    node.parse(|typed| known(typed).ok_or_else(|| Problem::unknown("result", typed, RESULTS.iter().copied())))
}

fn doorway(node: &Node) -> Result<Door> {
    let wall = || node.problem("a doorway cannot be a wall: that could shut a room off");
    if door(node)? == Door::Wall { Err(wall().hint("use open, locked, stuck or secret")) } else { door(node) }
}
