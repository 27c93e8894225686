//! Drawing on a hex map or a dungeon. A gesture becomes a tidy change of the settings' text, or is refused.
//!
//! A [`Board`] shows the whole map alone, at a scale that it holds whatever is drawn. Its lengths are cells from its top
//! left. The JSON here serves the studio, and may change with it.

mod blocks;
mod entries;
mod hex_edits;
mod hexes;
mod mending;
mod picture;
mod plan_edits;
mod plans;
mod rooms;
mod script;
mod sketches;
#[cfg(test)]
mod tests;
mod tools;

use std::cell::{OnceCell, RefCell};

use serde::Deserialize;
use serde_json::{Value, json};

use self::hexes::HexTools;
use self::picture::Marks;
pub use self::picture::{Patch, Window};
use self::plans::PlanTools;
use self::script::{Script, YamlPath};
pub use self::tools::{Tool, sample};
use super::Project;
use crate::art::region::{Labels, RegionView};
use crate::base::geometry::{Point, Rect, Size, magnification};
use crate::base::{Problem, Result};
use crate::kinds::{Content, Holding, Kind, NamedJob};
use crate::model::dungeon::Level;
use crate::settings::Description;

/// The least paper for a dungeon, in squares.
const LEAST_PAPER: Size = Size::new(24.0, 20.0);
/// The rock to the east and south of its floor, and what each helping of `spare` adds.
const SPARE_PAPER: [f64; 2] = [4.0, 10.0];
/// In points: a dungeon's lines are weighted as if its paper were printed this wide.
const PRINTED_WIDTH: f64 = 540.0;

/// Which map is drawn on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Subject {
    /// Its place in `jobs`. A sandbox stands for its map.
    pub job: usize,
    /// Of a dungeon, from 0.
    pub level: usize,
    /// How often more paper was asked for.
    pub spare: u8,
}

/// One click or drag, or where the pointer hovers.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Gesture {
    /// What it does.
    pub tool: Tool,
    /// One of the tool's choices.
    pub choice: String,
    /// How many hexes round the pointer a brush takes in.
    pub radius: u8,
    /// Whether it paints all the like ground that hangs together with the hex where it ends.
    pub fills: bool,
    /// Whether it takes away what the tool would add.
    pub erases: bool,
    /// The way that the pointer went.
    pub points: Vec<[f64; 2]>,
    /// A point of the room that is selected.
    pub selected: Option<[f64; 2]>,
}

/// What a gesture has made of the settings.
#[derive(Debug)]
pub struct Drawn {
    /// It is sure to build.
    pub text: String,
    /// Words on anything that went with it unasked.
    pub loss: Option<String>,
}

/// A text that builds.
#[derive(Clone)]
struct Compiled {
    text: String,
    project: Project,
}

impl Compiled {
    fn new(project: &Project, text: &str) -> Result<Self> {
        let project = project.compile(text);
        let error = project.problems().iter().find(|problem| !problem.is_warning()).cloned();
        error.map_or_else(|| Ok(Self { text: text.to_owned(), project }), Err)
    }

    fn content(&self, job: usize) -> Result<&dyn Content> {
        self.project.jobs().get(job).ok_or_else(nothing_to_draw_on)?.order().content()
    }
}

fn nothing_to_draw_on() -> Problem {
    Problem::new("there is no map here to draw on").hint("choose a hex map or a dungeon")
}

/// What a gesture is about to change.
#[derive(Default)]
struct Aim {
    areas: Vec<Vec<Point>>,
    line: Vec<Point>,
    words: String,
}

enum Map<'a> {
    Hexes(HexTools<'a>),
    Plan(PlanTools<'a>),
}

/// A map that is open for drawing.
pub struct Board {
    subject: Subject,
    now: Compiled,
    /// A stroke is tried while it is drawn, and need not be made again when it ends.
    tried: RefCell<Option<Compiled>>,
    /// The job that holds the map.
    job: usize,
    /// A sandbox that tells what is in its hexes.
    book: Option<usize>,
    /// Stands in for a dungeon until the first room takes that one's place.
    blank: Option<Level>,
    /// In the map's own cells.
    paper: Rect,
    /// The printed size of a cell, in points.
    cell: f64,
    /// With the hash of all that their places depend on.
    labels: (u64, OnceCell<Labels>),
    /// Of the last few pictures, by edition.
    painted: Vec<(String, Marks)>,
}

impl Board {
    /// `project` gives the files, and the jobs that need not be rolled again. With `is_blank`, a dungeon shows as bare
    /// rock, and the first room that is drawn takes its place.
    pub fn open(project: &Project, settings: &str, subject: Subject, is_blank: bool) -> Result<Self> {
        let (tried, book, blank, paper, cell, labels, painted) = Default::default();
        let mut project = project.clone();
        project.overrides.is_for_board = true;
        let now = Compiled::new(&project, settings)?;
        let mut board = Self { job: subject.job, subject, now, tried, book, blank, paper, cell, labels, painted };
        board.follow(settings, is_blank)?;
        Ok(board)
    }

    /// Takes up another text. The paper stays as it is while the map fits on it.
    pub fn follow(&mut self, settings: &str, is_blank: bool) -> Result<()> {
        if settings == self.now.text && self.cell > 0.0 && is_blank == self.blank.is_some() {
            return Ok(());
        }
        self.now = self.attempt(settings)?;
        self.blank = is_blank.then(|| Level::empty(0));
        let jobs = self.now.project.jobs();
        let shown = jobs.get(self.subject.job).ok_or_else(nothing_to_draw_on)?;
        let holds = |job: usize, what| jobs[job].order().recipe.holds(what);
        let names = |book: usize, map: usize| {
            let is_named = jobs[book].order().named.iter().any(|it| it.name() == jobs[map].name());
            is_named && holds(book, Holding::Entries) && holds(map, Holding::Map)
        };
        self.job = (0..jobs.len()).find(|&map| names(self.subject.job, map)).unwrap_or(self.subject.job);
        let is_book = shown.order().recipe.holds(Holding::Entries);
        self.book = is_book.then_some(self.subject.job).or_else(|| (0..jobs.len()).find(|&book| names(book, self.job)));
        (self.paper, self.cell) = match self.map()? {
            Map::Hexes(hexes) => {
                let paper = RegionView::whole(hexes.region).bounds.inset(0.1);
                let mesh = jobs[self.job].ready().printing.pieces.iter().find_map(|piece| piece.mesh.as_deref());
                let printed = mesh.map(|mesh| magnification(mesh.to_piece)).or(hexes.map.settings.hex).unwrap_or(36.0);
                (paper, if paper == self.paper { self.cell } else { printed })
            }
            Map::Plan(tools) => {
                let floor = tools.level.plan.extent().unwrap_or_default();
                let size = |far: f64, least: f64| {
                    (far + SPARE_PAPER[0]).max(least) + f64::from(self.subject.spare) * SPARE_PAPER[1]
                };
                let paper = match self.cell > 0.0 && floor.x1 <= self.paper.x1 && floor.y1 <= self.paper.y1 {
                    true => self.paper,
                    false => Rect::new(0.0, 0.0, size(floor.x1, LEAST_PAPER.width), size(floor.y1, LEAST_PAPER.height)),
                };
                (paper, (PRINTED_WIDTH / paper.width()).max(9.0))
            }
        };
        Ok(())
    }

    /// Its width and height.
    pub fn size(&self) -> [f64; 2] {
        [self.paper.width(), self.paper.height()]
    }

    /// Its size, levels and tools, and what the players have seen as an SVG path.
    pub fn facts(&self) -> Result<Value> {
        let (tools, seen, levels) = match self.map()? {
            Map::Hexes(hexes) => (tools::for_hexes(&hexes), hexes.seen(), None),
            Map::Plan(plan) => (tools::for_plans(&plan), plan.seen(), Some(plan.dungeon.levels.len())),
        };
        let levels = levels.map(|count| if self.blank.is_some() { 1 } else { count });
        Ok(json!({"size": self.size(), "levels": levels, "tools": tools, "seen": self.svg_path(&seen, "z")}))
    }

    /// Where a gesture would act, as SVG paths, and in words. It is quick, and does not tell whether it would be taken.
    pub fn aim(&self, gesture: &Gesture) -> Result<Value> {
        let points = self.on_map(&gesture.points);
        let aim = match self.map()? {
            _ if points.is_empty() => Aim::default(),
            Map::Hexes(hexes) => hexes.aim(gesture, &points),
            Map::Plan(tools) => tools.aim(gesture, &points),
        };
        Ok(json!({"area": self.svg_path(&aim.areas, "z"), "line": self.svg_path(&[aim.line], ""), "words": aim.words}))
    }

    /// Makes a gesture, or refuses it.
    pub fn draw(&self, gesture: &Gesture) -> Result<Drawn> {
        let points = self.on_map(&gesture.points);
        let script = match self.map()? {
            _ if points.is_empty() => Ok(self.script()),
            Map::Hexes(hexes) => hexes.draw(gesture, &points),
            Map::Plan(tools) => tools.draw(gesture, &points),
        };
        let changes_a_room = matches!(gesture.tool, Tool::Room | Tool::Widen | Tool::Select) && !gesture.erases;
        self.checked(script).map(|drawn| if changes_a_room { self.with_loss(drawn) } else { drawn })
    }

    /// The choice of a tool that would draw what lies at a point.
    pub fn pick(&self, tool: Tool, at: [f64; 2]) -> Result<Option<String>> {
        let at = self.point(at);
        Ok(match self.map()? {
            Map::Hexes(hexes) => hexes.pick(tool, at),
            Map::Plan(tools) => tools.pick(tool, at),
        })
    }

    /// The text with a hex map as bare paper. A dungeon cannot be without a room, so its text stays: see [`Self::open`].
    pub fn cleared(&self) -> Result<Drawn> {
        self.checked(match self.map()? {
            Map::Hexes(hexes) => hexes.cleared(),
            Map::Plan(_) => Ok(self.script()),
        })
    }

    fn map(&self) -> Result<Map<'_>> {
        let content = self.now.content(self.job)?;
        let hexes = content.map().map(|map| Map::Hexes(HexTools::new(self, map)));
        let tools = || content.dungeon().map(|(dungeon, look)| Map::Plan(PlanTools::new(self, dungeon, look)));
        hexes.or_else(tools).ok_or_else(nothing_to_draw_on)
    }

    fn script(&self) -> Script {
        Script::new(&self.now.text, self.job)
    }

    /// Without what was drawn on the map, or these other keys.
    fn undrawn(&self, others: &[&Description]) -> Result<Script> {
        let mut script = self.script();
        self.kind().drawn_keys().try_for_each(|key| script.remove(&YamlPath::of(key)))?;
        others.iter().try_for_each(|key| script.remove(&YamlPath::of(key)))?;
        Ok(script)
    }

    fn kind(&self) -> &'static Kind {
        self.now.project.jobs()[self.job].order().kind
    }

    fn attempt(&self, text: &str) -> Result<Compiled> {
        let known = self.tried.borrow().iter().chain([&self.now]).find(|compiled| compiled.text == text).cloned();
        known.map_or_else(
            || Compiled::new(&self.now.project, text).inspect(|new| *self.tried.borrow_mut() = Some(new.clone())),
            Ok,
        )
    }

    /// An error's place and way out are for one who types, so a refusal has neither.
    fn checked(&self, script: Result<Script>) -> Result<Drawn> {
        let compiled = script.and_then(|script| self.attempt(&script.text));
        compiled
            .map(|compiled| Drawn { text: compiled.text, loss: None })
            .map_err(|problem| Problem::new(problem.message()))
    }

    /// A drag that leaves the paper runs along its edge.
    fn point(&self, [x, y]: [f64; 2]) -> Point {
        let inside = |along: f64, length: f64| along.max(0.0).min(length - 0.01);
        self.paper.origin() + (inside(x, self.paper.width()), inside(y, self.paper.height()))
    }

    fn on_map(&self, points: &[[f64; 2]]) -> Vec<Point> {
        points.iter().map(|&at| self.point(at)).collect()
    }

    fn svg_path(&self, lines: &[Vec<Point>], ending: &str) -> String {
        let corner = |at: &Point| format!("{:.2} {:.2}", at.x - self.paper.x0, at.y - self.paper.y0);
        let line = |line: &Vec<Point>| format!("M{}{ending}", Vec::from_iter(line.iter().map(corner)).join("L"));
        lines.iter().filter(|line| !line.is_empty()).map(line).collect()
    }
}
