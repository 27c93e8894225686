//! What a gesture means on a dungeon.

use super::blocks::cover;
use super::script::Script;
use super::sketches::{named, passage};
use super::{Aim, Board, Gesture, Tool};
use crate::base::geometry::{Point, Rect, corners_of, line};
use crate::base::{Area, Named, Problem, Result, Sort};
use crate::kinds::Look;
use crate::model::dungeon::{Dungeon, KeyedRoom, Level};
use crate::model::plan::sketch::Shape;
use crate::model::plan::{Door, STEPS, Sign, Socket, Square};
use crate::rules::plan::{seen, trail};

/// In squares: how far a hand may stray from a straight passage, and how near a drag must start to a room's corner.
const WOBBLE: f64 = 0.9;
const HANDLE: f64 = 0.7;
/// The door tool's choice that marks the way in.
pub const WAY_IN: &str = "entrance";

pub struct PlanTools<'a> {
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

pub fn outlines(blocks: impl IntoIterator<Item = Area>) -> Vec<Vec<Point>> {
    blocks.into_iter().map(|block| corners_of(Square::rect_of(block)).to_vec()).collect()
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

impl<'a> PlanTools<'a> {
    pub fn new(board: &'a Board, dungeon: &'a Dungeon, look: &'a Look) -> Self {
        let index = if board.blank.is_some() { 0 } else { board.subject.level.min(dungeon.levels.len() - 1) };
        Self { board, dungeon, look, level: board.blank.as_ref().unwrap_or(&dungeon.levels[index]), index }
    }

    /// Something of the level as a text would have it.
    pub fn after<T>(&self, script: &Script, look: impl FnOnce(&Level) -> T) -> Result<T> {
        let compiled = self.board.attempt(&script.text)?;
        let level = compiled.content(self.board.job)?.dungeon().and_then(|(dungeon, _)| dungeon.levels.get(self.index));
        level.map(look).ok_or_else(|| Problem::new("a level needs some floor"))
    }

    pub fn sights(&self) -> Option<Vec<seen::Seen>> {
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
                rooms.order_by_key(|room| room.number);
                rooms.dedup_by_key(|room| room.number);
                Stroke::Seen(if secret.is_some() { Vec::new() } else { rooms }, secret)
            }
            Tool::Select => {
                let selected = gesture.selected.and_then(|at| self.room_at(Square::holding(self.board.point(at))));
                let resized = selected.filter(|_| start.distance(end) > 0.5).and_then(|room| {
                    let corners = corners_of(Square::rect_of(self.bounds(room)));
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
            Stroke::Move(room, by) => of_blocks(self.blocks(room).into_iter().map(|block| by.shift(block)).collect()),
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
}

pub fn door_at(level: &Level, edge: Socket) -> Option<Door> {
    let link = level.plan.links.iter().find(|link| link.at.edge() == edge.edge() && link.door != Door::Open);
    let window = level.plan.windows.iter().any(|window| window.edge() == edge.edge());
    link.map(|link| link.door).or(window.then_some(Door::Window))
}
