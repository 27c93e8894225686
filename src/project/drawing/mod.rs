//! Drawing on a hex map or a dungeon. A gesture becomes a tidy change of the settings' text, or is refused.
//!
//! A [`Board`] shows the whole map alone, at a scale that it holds whatever is drawn. Its lengths are cells from its top
//! left. The JSON here serves the studio, and may change with it.

mod blocks;
mod entries;
mod hex_edits;
mod hexes;
mod picture;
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

use self::hexes::Hexes;
use self::picture::Marks;
pub use self::picture::{Patch, Window};
use self::plans::Floors;
use self::script::{Script, Spot};
pub(super) use self::tools::{DRAWN_KEYS, DRAWN_KINDS};
pub use self::tools::{Tool, sample};
use super::Project;
use crate::art::region::{Labels, RegionView};
use crate::base::geometry::{Point, Rect, Size, magnification};
use crate::base::{Problem, Result};
use crate::kinds::{Content, NamedJob};
use crate::model::dungeon::Level;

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
    /// Whether it takes away what the tool would add.
    pub erases: bool,
    /// The way that the pointer went.
    pub points: Vec<[f64; 2]>,
    /// A point of the room that is selected.
    pub selected: Option<[f64; 2]>,
}

/// A text that builds.
#[derive(Clone)]
struct Draft {
    text: String,
    project: Project,
}

impl Draft {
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
    Hexes(Hexes<'a>),
    Floors(Floors<'a>),
}

/// A map that is open for drawing.
pub struct Board {
    subject: Subject,
    now: Draft,
    /// A stroke is tried while it is drawn, and need not be made again when it ends.
    tried: RefCell<Option<Draft>>,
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
    labels: OnceCell<Labels>,
    /// Of the last few pictures, by edition.
    painted: Vec<(String, Marks)>,
}

impl Board {
    /// `project` gives the files, and the jobs that need not be rolled again. With `is_blank`, a dungeon shows as bare
    /// rock, and the first room that is drawn takes its place.
    pub fn open(project: &Project, settings: &str, subject: Subject, is_blank: bool) -> Result<Self> {
        let (tried, book, blank, paper, cell, labels, painted) = Default::default();
        let now = Draft::new(project, settings)?;
        let mut board = Self { job: subject.job, subject, now, tried, book, blank, paper, cell, labels, painted };
        board.follow(settings, is_blank)?;
        Ok(board)
    }

    /// Takes up another text. The paper stays as it is while the map fits on it.
    pub fn follow(&mut self, settings: &str, is_blank: bool) -> Result<()> {
        if settings == self.now.text && self.cell > 0.0 && is_blank == self.blank.is_some() {
            return Ok(());
        }
        (self.now, self.labels) = (self.attempt(settings)?, OnceCell::new());
        self.blank = is_blank.then(|| Level::empty(0));
        let jobs = self.now.project.jobs();
        let shown = jobs.get(self.subject.job).ok_or_else(nothing_to_draw_on)?;
        let names = |book: usize, map: usize| {
            jobs[book].kind() == "sandbox" && jobs[book].order().named.iter().any(|it| it.name() == jobs[map].name())
        };
        let own_map = (0..jobs.len()).find(|&map| jobs[map].kind() == "hexmap" && names(self.subject.job, map));
        self.job = own_map.unwrap_or(self.subject.job);
        let other_book = || (0..jobs.len()).find(|&book| jobs[self.job].kind() == "hexmap" && names(book, self.job));
        self.book = (shown.kind() == "sandbox").then_some(self.subject.job).or_else(other_book);
        (self.paper, self.cell) = match self.map()? {
            Map::Hexes(hexes) => {
                let paper = RegionView::whole(hexes.region).bounds.inset(0.1);
                let mesh = jobs[self.job].ready().printing.pieces.iter().find_map(|piece| piece.mesh.as_deref());
                let printed = mesh.map_or(36.0, |mesh| magnification(mesh.to_piece));
                (paper, if paper == self.paper { self.cell } else { printed })
            }
            Map::Floors(floors) => {
                let floor = floors.level.plan.extent().unwrap_or_default();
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
            Map::Floors(floors) => (tools::for_plans(), floors.seen(), Some(floors.dungeon.levels.len())),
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
            Map::Floors(floors) => floors.aim(gesture, &points),
        };
        Ok(json!({"area": self.svg_path(&aim.areas, "z"), "line": self.svg_path(&[aim.line], ""), "words": aim.words}))
    }

    /// The text after a gesture, which is sure to build.
    pub fn draw(&self, gesture: &Gesture) -> Result<String> {
        let points = self.on_map(&gesture.points);
        let script = match self.map()? {
            _ if points.is_empty() => Ok(self.script()),
            Map::Hexes(hexes) => hexes.draw(gesture, &points),
            Map::Floors(floors) => floors.draw(gesture, &points),
        };
        self.checked(script)
    }

    /// The choice of a tool that would draw what lies at a point.
    pub fn pick(&self, tool: Tool, at: [f64; 2]) -> Result<Option<String>> {
        let at = self.point(at);
        Ok(match self.map()? {
            Map::Hexes(hexes) => hexes.pick(tool, at),
            Map::Floors(floors) => floors.pick(tool, at),
        })
    }

    /// The text with a hex map as bare paper. A dungeon cannot be without a room, so its text stays: see [`Self::open`].
    pub fn cleared(&self) -> Result<String> {
        self.checked(match self.map()? {
            Map::Hexes(hexes) => hexes.cleared(),
            Map::Floors(_) => Ok(self.script()),
        })
    }

    fn map(&self) -> Result<Map<'_>> {
        let content = self.now.content(self.job)?;
        let hexes = content.map().map(|map| Map::Hexes(Hexes::new(self, map)));
        let floors = || content.dungeon().map(|(dungeon, look)| Map::Floors(Floors::new(self, dungeon, look)));
        hexes.or_else(floors).ok_or_else(nothing_to_draw_on)
    }

    fn script(&self) -> Script {
        Script::new(&self.now.text, self.job)
    }

    fn attempt(&self, text: &str) -> Result<Draft> {
        let known = self.tried.borrow().iter().chain([&self.now]).find(|draft| draft.text == text).cloned();
        known.map_or_else(
            || Draft::new(&self.now.project, text).inspect(|new| *self.tried.borrow_mut() = Some(new.clone())),
            Ok,
        )
    }

    /// An error's place and way out are for one who types, so a refusal has neither.
    fn checked(&self, script: Result<Script>) -> Result<String> {
        let draft = script.and_then(|script| self.attempt(&script.text));
        draft.map(|draft| draft.text).map_err(|problem| Problem::new(problem.message()))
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

/// Where to offer a die on a job's page: for each tile that can be rolled again, its number and its top right corner.
pub fn dice(job: &super::Job, page: &super::DrawnPage) -> Value {
    let can_reroll = job.order().kind.keys.iter().any(|key| key.name == "reroll");
    let die = |id: &str| {
        let number = job.ready().printing.pieces.iter().find(|piece| piece.id == id)?.number?;
        let corners = page.outline_of(&super::Target { piece: id.to_owned(), ..Default::default() })?;
        let corner = corners.into_iter().max_by(|one, other| (one[0] - one[1]).total_cmp(&(other[0] - other[1])))?;
        Some(json!({"number": number, "at": corner}))
    };
    page.pieces().filter(|_| can_reroll).filter_map(die).collect()
}

/// The text with one tile of a job rolled again.
pub fn reroll(settings: &str, job: usize, number: usize) -> Result<String> {
    let mut script = Script::new(settings, job);
    script.push_in_line(&Spot::of("reroll"), &number.to_string())?;
    Ok(script.text)
}

/// The text without what was drawn on a job's map.
pub fn undrawn(settings: &str, job: usize) -> Result<String> {
    let mut script = Script::new(settings, job);
    DRAWN_KEYS.iter().try_for_each(|key| script.remove(&Spot::of(key)))?;
    Ok(script.text)
}
