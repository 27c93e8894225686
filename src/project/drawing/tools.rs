//! The tools that a board offers, and a picture of each of their choices.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::hexes::HexTools;
use super::plans::{PlanTools, WAY_IN};
use super::{Board, Patch, Subject, Window};
use crate::base::{Cell, HexGrid, Named, Orientation, Result, Shift, Sort};
use crate::model::plan::sketch::Shape;
use crate::model::plan::{Door, Hazard, Sign, Square};
use crate::model::{Feature, Terrain};
use crate::project::Project;
use crate::settings::Memory;
use crate::settings::edit::quoted;

/// What a gesture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "`for_hexes` and `for_plans` tell of each")]
pub enum Tool {
    Select,
    Terrain,
    Feature,
    River,
    Road,
    Room,
    Widen,
    Passage,
    Door,
    Thing,
    Rock,
    Seen,
}

/// `erasing` is what it does with Shift, if anything. The first of its choices is the usual one.
fn offer(tool: Tool, label: &str, help: &str, erasing: Option<&str>, choices: &[&str]) -> Value {
    json!({"tool": tool, "label": label, "help": help, "erasing": erasing, "choices": choices})
}

pub fn for_hexes(hexes: &HexTools) -> Vec<Value> {
    let read = offer(Tool::Select, "Select", "Click a hex to read it, name it or write its note.", None, &[]);
    if !hexes.can_paint() {
        return vec![read];
    }
    let settings = hexes.map.settings;
    let mut terrains =
        Vec::from_iter(Terrain::NAMES.iter().copied().chain(settings.terrains.iter().map(|it| &*it.name)));
    terrains.order_by_key(|&name| name != Terrain::Forest.name());
    let features = Vec::from_iter(Feature::NAMES.iter().copied().chain(settings.symbols.iter().map(|it| &*it.name)));
    let brush = |mut tool: Value| {
        tool["hasSize"] = true.into();
        tool
    };
    vec![
        brush(offer(Tool::Terrain, "Terrain", "Drag to paint.", Some("Drag to take your paint off."), &terrains)),
        offer(
            Tool::Feature,
            "Places",
            "Click a hex to put it there.",
            Some("Click a place to take it away."),
            &features,
        ),
        offer(Tool::River, "River", "Drag from its source to its mouth.", Some("Drag over a river of yours."), &[]),
        offer(Tool::Road, "Road", "Drag along its way.", Some("Drag over a road of yours."), &[]),
        brush(offer(
            Tool::Seen,
            "Seen",
            "Drag over the hexes that the players have explored. Their map shows only those.",
            Some("Drag over hexes to hide them again."),
            &[],
        )),
        read,
    ]
}

pub fn for_plans(tools: &PlanTools) -> Vec<Value> {
    let shut = Door::ALL.iter().filter(|door| door.is_shut());
    let doors = Vec::from_iter(shut.chain([&Door::Arch]).map(|door| door.name()).chain([WAY_IN]));
    let mut things = [Sign::THINGS, Hazard::NAMES].concat();
    things.order_by(Ord::cmp);
    things.order_by_key(|name| {
        ["table", "chest", "stairs", "water", "pillar", "trap"].iter().position(|it| it == name).unwrap_or(usize::MAX)
    });
    let is_building = tools.level.plan.outside.is_some();
    let rub =
        if is_building { "Drag a box to pull down what stands in it." } else { "Drag a box to fill it with rock." };
    vec![
        offer(Tool::Room, "Room", "Drag from corner to corner.", Some(rub), Shape::NAMES),
        offer(Tool::Passage, "Passage", "Drag from one room to another.", Some(rub), &["square", "cave"]),
        offer(
            Tool::Door,
            "Door",
            "Click a wall, or the mouth of a passage.",
            Some("Click a door to take it out."),
            &doors,
        ),
        offer(
            Tool::Thing,
            "Things",
            "Click a square, or drag over several. Click it again to turn it.",
            Some("Click or drag to clear the floor."),
            &things,
        ),
        offer(Tool::Widen, "Widen", "Drag out from inside a room to add floor to it.", Some(rub), &[]),
        offer(Tool::Rock, "Rub out", rub, None, &[]),
        offer(
            Tool::Seen,
            "Seen",
            "Click the rooms, secret doors and traps that the players have found. Their map then shows only those.",
            Some("Click to hide one again."),
            &[],
        ),
        offer(
            Tool::Select,
            "Select",
            "Click a room to read or change it. Drag it to move it, or drag a corner.",
            None,
            &[],
        ),
    ]
}

/// A square picture of what one choice of a tool draws.
pub fn sample(tool: Tool, choice: &str, side: u32) -> Result<Patch> {
    let word = quoted(choice);
    let land = |edits: String| format!("hexmap, method: blank, columns: 3, rows: 3, hex: 0.7in, edits: {{{edits}}}");
    let plan = |keys: String| format!("dungeon, plan: {{{keys}}}");
    let two_rooms = "rooms: [B2..H4, B5..H8]";
    let (job, middle, span) = match tool {
        Tool::Terrain => (land(format!("A1..C3: {word}")), None, 0.8),
        Tool::Feature => (land(format!("A1..C3: plains, B2: {{feature: {word}}}")), None, 0.8),
        Tool::Room => (plan(format!("rooms: [{{at: C3..G7, shape: {word}}}]")), Some([4.5, 4.5]), 6.5),
        Tool::Passage => (plan(format!("passages: [{{at: [A4, D4, D8], shape: {word}}}]")), Some([3.0, 4.0]), 3.5),
        Tool::Door if choice == WAY_IN => (plan("rooms: [B2..H4], entrance: C4 south".into()), Some([2.5, 4.6]), 2.6),
        Tool::Door => (plan(format!("{two_rooms}, doors: {{C4 south: {word}}}")), Some([2.5, 4.0]), 1.7),
        _ => {
            let size = Sign::thing(choice).map_or(Square(1, 1), Sign::span);
            let (last, [across, down]) = (size + Square(1, 1), [size.0, size.1].map(f64::from));
            let keys = format!("rooms: [A1..T20], things: {{C3..{}: {word}}}", last.name());
            (plan(keys), Some([2.0 + across / 2.0, 2.0 + down / 2.0]), across.max(down) + 0.25)
        }
    };
    let settings = format!("jobs: [{{kind: {job}}}]");
    let mut board = Board::open(&Project::new(Memory::default(), "7"), &settings, Subject::default(), false)?;
    let [x, y] = middle.unwrap_or_else(|| {
        let grid = HexGrid { orientation: Orientation::Flat, shift: Shift::Even };
        let middle = grid.centre(Cell::new(2, 2)) - board.paper.origin();
        [middle.x, middle.y]
    });
    let corner = [x - span / 2.0, y - span / 2.0];
    board.paint(Window { corner, scale: f64::from(side) / span, size: [side; 2] }, None)
}
