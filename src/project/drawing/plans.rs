//! The tools of a dungeon.

use std::collections::BTreeSet;

use super::blocks::cover;
use super::rooms::shifted;
use super::script::{Script, Spot, field, is_map};
use super::sketches::{named, passage, thing_name};
use super::{Aim, Board, Gesture, Tool};
use crate::base::geometry::{Point, Rect, corners_of, line};
use crate::base::{Area, Named, Problem, Result, Side};
use crate::kinds::{Look, block, edges};
use crate::model::dungeon::{Dungeon, KeyedRoom, Level};
use crate::model::plan::sketch::Shape;
use crate::model::plan::{Door, Hazard, STEPS, Sign, Socket, Square};
use crate::project::forms;
use crate::rules::plan::{seen, trail};
use crate::settings::edit::{in_flow, quoted};
use crate::settings::{Node, parse_numbers};

/// In squares: how far a hand may stray from a straight passage, and how near a drag must start to a room's corner.
const WOBBLE: f64 = 0.9;
const HANDLE: f64 = 0.7;
/// The door tool's choice that marks the way in.
pub const ENTRANCE: &str = "entrance";

pub struct Floors<'a> {
    pub board: &'a Board,
    pub dungeon: &'a Dungeon,
    pub look: &'a Look,
    pub level: &'a Level,
    /// Of the level.
    pub index: usize,
}

/// What a gesture comes to.
enum Stroke<'a> {
    Nothing,
    Room(Area),
    Passage(Vec<Square>),
    Door(Socket),
    Thing(Area),
    Rock(Area),
    Look(&'a KeyedRoom),
    Move(&'a KeyedRoom, Square),
    Redraw(&'a KeyedRoom, Vec<Area>),
    /// Rooms, and the names of secret doors and traps.
    Seen(Vec<&'a KeyedRoom>, Option<(String, Vec<Point>)>),
}

pub fn rect(area: Area) -> Rect {
    Square::of(area.first).block(Square::size_of(area))
}

pub fn outlines(blocks: impl IntoIterator<Item = Area>) -> Vec<Vec<Point>> {
    blocks.into_iter().map(|block| corners_of(rect(block)).to_vec()).collect()
}

fn between(one: Square, other: Square) -> Area {
    Area::of(one.cell()).union(Area::of(other.cell()))
}

fn nearest_edge(at: Point) -> Socket {
    let cell = Square::holding(at);
    let out =
        STEPS.into_iter().min_by(|&one, &other| cell.edge(one).distance(at).total_cmp(&cell.edge(other).distance(at)));
    Socket { cell, out: out.unwrap_or_default() }
}

fn ends(edge: Socket) -> Vec<Point> {
    [-0.5, 0.5].map(|along| edge.middle() + edge.out.right().vector() * along).into()
}

impl<'a> Floors<'a> {
    pub fn new(board: &'a Board, dungeon: &'a Dungeon, look: &'a Look) -> Self {
        let index = if board.blank.is_some() { 0 } else { board.subject.level.min(dungeon.levels.len() - 1) };
        Self { board, dungeon, look, level: board.blank.as_ref().unwrap_or(&dungeon.levels[index]), index }
    }

    /// Something of the level as a text would have it.
    pub fn after<T>(&self, script: &Script, look: impl FnOnce(&Level) -> T) -> Result<T> {
        let draft = self.board.attempt(&script.text)?;
        let level = draft.content(self.board.job)?.dungeon().and_then(|(dungeon, _)| dungeon.levels.get(self.index));
        level.map(look).ok_or_else(|| Problem::new("a level needs some floor"))
    }

    fn sights(&self) -> Option<Vec<seen::Seen>> {
        self.look.reveal.as_ref().filter(|_| self.board.blank.is_none())?.seen(&self.dungeon.levels).ok()
    }

    pub fn seen(&self) -> Vec<Vec<Point>> {
        let known =
            self.sights().and_then(|all| seen::for_players(&self.dungeon.levels, Some(&all)).swap_remove(self.index));
        outlines(cover(known.iter().flat_map(|plan| plan.floor()).map(Square::cell)))
    }

    fn stroke(&self, gesture: &Gesture, points: &[Point]) -> Stroke<'_> {
        let (start, end) = (points[0], points[points.len() - 1]);
        let (from, to) = (Square::holding(start), Square::holding(end));
        match gesture.tool {
            Tool::Room | Tool::Widen | Tool::Passage if gesture.erases => Stroke::Rock(between(from, to)),
            Tool::Rock => Stroke::Rock(between(from, to)),
            Tool::Room => Stroke::Room(between(from, to)),
            Tool::Widen => self.room_at(from).map_or(Stroke::Room(between(from, to)), |room| {
                let blocks = self.blocks(room).into_iter().chain([between(from, to)]);
                let is_squared = matches!(self.shape(room), Shape::Square | Shape::Cave);
                Stroke::Redraw(room, if is_squared { cover(blocks.flat_map(Area::cells)) } else { blocks.collect() })
            }),
            Tool::Passage => Stroke::Passage(self.route(points)),
            Tool::Door => Stroke::Door(self.wall_near(end)),
            Tool::Thing => Stroke::Thing(between(from, to)),
            Tool::Seen => {
                let squares = trail(&Vec::from_iter(points.iter().copied().map(Square::holding)));
                let secret = (from == to).then(|| self.secret_at(end)).flatten();
                let mut rooms = Vec::from_iter(squares.into_iter().filter_map(|square| self.room_at(square)));
                rooms.sort_by_key(|room| room.number);
                rooms.dedup_by_key(|room| room.number);
                Stroke::Seen(if secret.is_some() { Vec::new() } else { rooms }, secret)
            }
            Tool::Select => {
                let selected = gesture.selected.and_then(|at| self.room_at(Square::holding(self.board.point(at))));
                let resized = selected.filter(|_| start.distance(end) > 0.5).and_then(|room| {
                    let corners = corners_of(rect(self.bounds(room)));
                    let held = (0..4).find(|&corner| corners[corner].distance(start) < HANDLE)?;
                    let new = Rect::from_points(corners[(held + 2) % 4], (corners[held] + (end - start)).round());
                    let (first, last) = (Square::holding(new.origin()), Square(new.x1 as i32 - 1, new.y1 as i32 - 1));
                    Some(Stroke::Redraw(room, self.stretched(room, between(first, last))))
                });
                let by = Square::holding((end - start).round().to_point());
                let held = |room| if by == Square(0, 0) { Stroke::Look(room) } else { Stroke::Move(room, by) };
                resized.or(self.room_at(from).map(held)).unwrap_or(Stroke::Nothing)
            }
            Tool::Terrain | Tool::Feature | Tool::River | Tool::Road => Stroke::Nothing,
        }
    }

    /// Straight legs along the pointer's way, from the last square of the room that it leaves to the first of the room
    /// that it ends in.
    fn route(&self, points: &[Point]) -> Vec<Square> {
        let bends = if points.len() > 2 { line::simplify(points, WOBBLE) } else { points.to_vec() };
        let mut stops = vec![Square::holding(points[0])];
        for bend in bends.into_iter().skip(1).map(Square::holding) {
            let last = stops[stops.len() - 1];
            let Square(across, down) = bend - last;
            let corner = if across.abs() >= down.abs() { Square(bend.0, last.1) } else { Square(last.0, bend.1) };
            let is_wobble = across.abs().min(down.abs()) == 1 && across.abs().max(down.abs()) > 2;
            let is_dry = |square| self.level.plan.is_floor(square);
            stops.push(corner);
            stops.extend((!is_wobble || (is_dry(bend) && !is_dry(corner))).then_some(bend));
        }
        let mut squares = trail(&stops);
        for _ in 0..2 {
            let room = self.room_at(squares[0]).map(|room| room.number);
            let inside =
                squares.iter().take_while(|&&at| room.is_some() && self.room_at(at).map(|it| it.number) == room);
            squares.drain(..inside.count().saturating_sub(1));
            squares.reverse();
        }
        squares
    }

    /// The edge that a door is most likely meant for: a near one where two spaces meet beats a nearer one in the open.
    fn wall_near(&self, at: Point) -> Socket {
        let (plan, cell) = (&self.level.plan, Square::holding(at));
        let cost = |edge: &Socket| {
            let [here, there] = edge.cells().map(|square| plan.is_floor(square).then(|| plan.owner(square)));
            let handicap = match (here, there) {
                (Some(here), Some(there)) if here != there => 0.0,
                (Some(_), Some(_)) => 0.3,
                (None, None) => 0.5,
                _ => 0.2,
            };
            edge.middle().distance(at) + handicap
        };
        let edge =
            STEPS.map(|out| Socket { cell, out }).into_iter().min_by(|one, other| cost(one).total_cmp(&cost(other)));
        let edge = edge.unwrap_or(nearest_edge(at));
        if plan.is_floor(edge.cell) { edge } else { edge.reversed() }
    }

    fn secret_at(&self, at: Point) -> Option<(String, Vec<Point>)> {
        let (plan, square) = (&self.level.plan, Square::holding(at));
        let door = plan.secret_doors().find(|link| link.middle().distance(at) < 0.5);
        let trap = || {
            let space = plan.space_at(square)?;
            let is_there = space.props.iter().any(|prop| prop.secret && plan.cell_of(space, prop) == square);
            is_there.then(|| (square.name(), line::closed(&corners_of(square.block(Square(1, 1))))))
        };
        door.map(|link| (link.at.name(), ends(link.at))).or_else(trap)
    }

    pub fn floor_of(&self, room: &KeyedRoom) -> Vec<Vec<Point>> {
        outlines(cover(self.space(room).cells.iter().map(|square| square.cell())))
    }

    pub fn aim(&self, gesture: &Gesture, points: &[Point]) -> Aim {
        let of_blocks = |blocks: Vec<Area>| {
            let all = blocks.iter().copied().reduce(Area::union);
            let size = |all: Area| {
                if all.count() > 1 { format!(" · {} × {}", all.columns(), all.rows()) } else { String::new() }
            };
            let words = all.map(|all| named(all) + &size(all)).unwrap_or_default();
            Aim { areas: outlines(blocks), words, ..Aim::default() }
        };
        match self.stroke(gesture, points) {
            Stroke::Nothing => Aim::default(),
            Stroke::Room(area) | Stroke::Thing(area) | Stroke::Rock(area) => of_blocks(vec![area]),
            Stroke::Passage(squares) => of_blocks(cover(squares.into_iter().map(Square::cell))),
            Stroke::Door(edge) => Aim { line: ends(edge), words: edge.name(), ..Aim::default() },
            Stroke::Look(room) => {
                Aim { areas: self.floor_of(room), words: format!("{}. {}", room.number, room.name), ..Aim::default() }
            }
            Stroke::Move(room, by) => {
                of_blocks(self.blocks(room).into_iter().map(|block| shifted(block, by)).collect())
            }
            Stroke::Redraw(_, blocks) => of_blocks(blocks),
            Stroke::Seen(rooms, secret) => {
                let (words, line) = secret.unwrap_or_default();
                Aim { areas: rooms.into_iter().flat_map(|room| self.floor_of(room)).collect(), line, words }
            }
        }
    }

    pub fn pick(&self, tool: Tool, at: Point) -> Option<String> {
        let (plan, square) = (&self.level.plan, Square::holding(at));
        let name = match tool {
            Tool::Room => self.shape(self.room_at(square)?).name(),
            Tool::Passage => ["square", "cave"][usize::from(plan.space_at(square)?.wild)],
            Tool::Door => door_at(self.level, self.wall_near(at))?.name(),
            Tool::Thing => {
                let near = plan.space_at(square)?.props.iter().filter(|it| it.sign >= Sign::Stair);
                let nearest = near.min_by(|one, other| one.at().distance(at).total_cmp(&other.at().distance(at)));
                let prop = nearest.filter(|prop| prop.at().distance(at) < prop.radius() + 0.5);
                prop.map(|prop| prop.sign.common_name()).or(plan.hazards.get(&square).map(|it| it.name()))?
            }
            _ => return None,
        };
        Some(name.to_owned())
    }

    pub fn draw(&self, gesture: &Gesture, points: &[Point]) -> Result<Script> {
        let (mut script, choice) = (self.board.script(), gesture.choice.as_str());
        match self.stroke(gesture, points) {
            Stroke::Room(_) if gesture.tool == Tool::Widen => {
                return Err(Problem::new("start this drag inside a room"));
            }
            Stroke::Room(area) if area.count() == 1 => {
                return Err(Problem::new("drag from corner to corner to make a room"));
            }
            Stroke::Room(area) => return self.with_room(area, Shape::from_name(choice).unwrap_or_default()),
            Stroke::Nothing | Stroke::Look(_) => {}
            _ if self.board.blank.is_some() => return Err(Problem::new("draw a room first")),
            Stroke::Rock(area) => return self.rubbed_out(area),
            Stroke::Move(room, by) => return self.moved(room, by),
            Stroke::Redraw(room, blocks) => {
                self.redraw(&mut script, room, &blocks, self.shape(room))?;
                return self.mended(script);
            }
            Stroke::Passage(squares) if squares.len() == 1 && self.level.plan.is_floor(squares[0]) => {}
            Stroke::Passage(squares) => {
                let sketch = self.last_sketch(&mut script)?;
                let list = self.passages(&mut script, &sketch)?;
                script.push(&list, &passage(&squares, choice == "cave"))?;
            }
            Stroke::Door(edge) => self.hang(&mut script, edge, (!gesture.erases).then_some(choice))?,
            Stroke::Thing(area) => self.furnish(&mut script, area, (!gesture.erases).then_some(choice))?,
            Stroke::Seen(rooms, secret) => self.reveal(&mut script, &rooms, secret.map(|it| it.0), gesture.erases)?,
        }
        Ok(script)
    }

    fn with_room(&self, area: Area, shape: Shape) -> Result<Script> {
        let (mut script, board) = (self.board.script(), self.board);
        let shape = if shape == Shape::Square { String::new() } else { format!(", shape: {shape}") };
        let room = format!("{{at: {}{shape}}}", named(area));
        if board.blank.is_none() {
            let list = self.last_sketch(&mut script)?.key("rooms");
            return script.push(&list, &room).map(|_| script);
        }
        super::DRAWN_KEYS.iter().chain(&["source"]).try_for_each(|key| script.remove(&Spot::of(key)))?;
        let plan = format!("rooms:\n  - {room}");
        Ok(Script::new(
            &forms::change(&board.now.project, &script.text, board.job, "plan", &[], Some(&plan))?,
            board.job,
        ))
    }

    fn hang(&self, script: &mut Script, edge: Socket, door: Option<&str>) -> Result<()> {
        if !self.level.plan.is_floor(edge.cell) {
            return Err(Problem::new("there is only rock here; a door goes on the edge of a room or passage"));
        }
        let last = self.last_sketch(script)?;
        if door == Some(ENTRANCE) {
            return script.set(&last.key("entrance"), &edge.name());
        }
        let mut is_set = false;
        for sketch in self.sketches(script) {
            let doors = sketch.key("doors");
            for (key, node) in script.entries(&doors) {
                let (same, others): (Vec<Socket>, Vec<Socket>) =
                    edges(&key).unwrap_or_default().into_iter().partition(|at| at.edge() == edge.edge());
                match door.filter(|_| sketch == last && others.is_empty()) {
                    _ if same.is_empty() => {}
                    Some(door) => (is_set, ()) = (true, script.set(&doors.key(&key), door)?),
                    None => {
                        others.iter().try_for_each(|at| script.set(&doors.key(&at.name()), &in_flow(&node)))?;
                        script.remove(&doors.key(&key))?;
                    }
                }
            }
        }
        self.tidy(script)?;
        let is_left = door.is_none() && self.after(script, |level| door_at(level, edge).is_some())?;
        if let Some(door) = door.filter(|_| !is_set).or(is_left.then_some("none")) {
            let sketch = self.last_sketch(script)?;
            script.set(&sketch.key("doors").key(&edge.name()), door)?;
        }
        Ok(())
    }

    /// A thing that is stamped again where it stands is turned.
    fn furnish(&self, script: &mut Script, area: Area, thing: Option<&str>) -> Result<()> {
        let lies_flat = |name: &str| Sign::thing(name).is_some_and(Sign::lies_flat);
        let mut yaml = thing.map(quoted);
        for (spot, own, node) in self.things_in(script, area) {
            let name = thing_name(&node);
            let is_again = thing.is_some_and(|new| Sign::thing(new).is_some_and(|new| Sign::thing(name) == Some(new)));
            if is_again && (own == area || area.count() == 1) {
                let facing = field(&node, "facing").and_then(|side| side.named("side").ok()).unwrap_or(Side::South);
                if !is_map(&node) {
                    script.set(&spot, &format!("{{type: {}}}", in_flow(&node)))?;
                }
                return script.set(&spot.key("facing"), Side::ALL[(facing as usize + 1) % 4].name());
            }
            if own != area && thing.is_some_and(|new| lies_flat(new) != lies_flat(name)) {
                continue;
            }
            script.remove(&spot)?;
            if Hazard::from_name(name).is_some() || name == "none" {
                let rest =
                    own.cells().filter(|&cell| !area.contains(cell) && self.level.plan.is_floor(Square::of(cell)));
                cover(rest).into_iter().try_for_each(|part| script.set(&spot.parent().key(&named(part)), name))?;
            }
        }
        self.tidy(script)?;
        let has_things = |level: &Level| {
            let plan = &level.plan;
            let has_prop =
                |at| plan.space_at(at).is_some_and(|it| it.props.iter().any(|prop| plan.cell_of(it, prop) == at));
            Square::all_in(area).any(|square| has_prop(square) || plan.hazards.contains_key(&square))
        };
        if thing.is_none() && self.after(script, has_things)? {
            yaml = Some("none".to_owned());
        }
        let Some(yaml) = yaml else { return Ok(()) };
        let sketch = self.last_sketch(script)?;
        script.set(&sketch.key("things").key(&named(area)), &yaml)
    }

    fn reveal(&self, script: &mut Script, rooms: &[&KeyedRoom], secret: Option<String>, erases: bool) -> Result<()> {
        let mut list = Spot::of("reveal");
        if (rooms.is_empty() && secret.is_none()) || (erases && script.get(&list).is_none()) {
            return Ok(());
        }
        let is_ours = |(_, node): &(Spot, Node)| {
            is_map(node)
                && field(node, "level").and_then(|it| it.whole(1..=usize::MAX).ok()).unwrap_or(1) == self.index + 1
        };
        if self.index > 0 && !script.items(&list).iter().any(is_ours) {
            script.push_in_line(&list, &format!("{{level: {}, rooms: []}}", self.index + 1))?;
        }
        if let Some((record, _)) = script.items(&list).into_iter().find(is_ours) {
            list = script.spelt(&record, &["rooms", "seen", "reveal"]);
        }
        if let Some(secret) = secret {
            let place = |typed: &str| (block(typed).ok(), edges(typed).ok().map(|all| all[0].edge()));
            let is_it = |node: &Node| node.text().is_ok_and(|typed| place(typed) == place(&secret));
            return script.replace_items(&list, is_it, &Vec::from_iter((!erases).then(|| secret.clone())));
        }
        let mut numbers =
            BTreeSet::from_iter(self.sights().into_iter().flat_map(|mut all| all.swap_remove(self.index).rooms));
        rooms
            .iter()
            .for_each(|room| _ = if erases { numbers.remove(&room.number) } else { numbers.insert(room.number) });
        let numbers = Vec::from_iter(numbers);
        let range =
            |run: &[usize]| if let [first, .., last] = run { format!("{first}..{last}") } else { run[0].to_string() };
        let ranges = Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(range));
        script.replace_items(&list, |node| node.text().is_ok_and(|typed| parse_numbers(typed).is_some()), &ranges)
    }
}

fn door_at(level: &Level, edge: Socket) -> Option<Door> {
    let link = level.plan.links.iter().find(|link| link.at.edge() == edge.edge() && link.door != Door::Open);
    let window = level.plan.windows.iter().any(|window| window.edge() == edge.edge());
    link.map(|link| link.door).or(window.then_some(Door::Window))
}
