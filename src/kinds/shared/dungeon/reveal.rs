//! The key `reveal`: what the party has seen of a dungeon.

use std::ops::RangeInclusive;

use crate::base::{Area, Place, Result, counted};
use crate::model::dungeon::Level;
use crate::model::plan::Socket;
use crate::model::plan::typed::{block, edges};
use crate::rules::plan::seen::Seen;
use crate::settings::{Fields, Form, Key, Node, Value, keys, parse_numbers};

const SIGHTS: Form = Form::List(&Form::Text);

keys! {
    const ON_LEVEL:
    /// Which level.
    pub LEVEL: usize = Key::whole("level", 1..=100).usually("1");
    /// What has been seen of it.
    pub ROOMS: Node = Key::raw("rooms", SIGHTS).or(&["seen", "reveal"]);
}

keys! {
    /// Limits the players' map to these rooms and the passages between them: `[1..4, 7]`. Add an edge, `D5 south`, for
    /// a secret door that was found, and a square for a trap. `{level: 2, rooms: [1..3]}` is for another level.
    pub REVEAL: Node = Key::raw("reveal", Form::List(&Form::Either(&[Form::Text, Form::Record(ON_LEVEL)])))
        .print_only().drawn().labelled("Seen by the players");
}

enum Sight {
    Rooms(RangeInclusive<usize>),
    Squares(Area),
    Edges(Vec<Socket>),
}

/// Each with the number of its level.
pub struct Reveal(Vec<(usize, Sight, Place)>);

impl Reveal {
    pub fn read(fields: &Fields) -> Option<Self> {
        let sight = |level: usize, node: &Node| {
            let sight = node.parse(|typed| match parse_numbers(typed) {
                Some(numbers) => numbers.map(Sight::Rooms),
                None if typed.trim().ends_with(|last: char| last.is_alphabetic()) => edges(typed).map(Sight::Edges),
                None => block(typed).map(Sight::Squares),
            })?;
            Ok((level, sight, node.place.clone()))
        };
        let sights = fields.each(&REVEAL, |node| {
            if !matches!(node.value, Value::Map(_)) {
                return Ok(vec![sight(1, node)?]);
            }
            let on_level = Fields::new(fields.reader, node, &[ON_LEVEL]);
            let level = on_level.value(&LEVEL);
            let nothing = || node.problem("this names no room").hint("write it like {level: 2, rooms: [1..3]}");
            on_level.each(&ROOMS, |node| sight(level, node)).ok_or_else(nothing)
        })?;
        Some(Self(sights.into_iter().flatten().collect()))
    }

    /// For each level.
    pub fn seen(&self, levels: &[Level]) -> Result<Vec<Seen>> {
        let mut all = vec![Seen::default(); levels.len()];
        for (number, sight, place) in &self.0 {
            let Some((Level { key, plan, .. }, seen)) = levels.get(number - 1).zip(all.get_mut(number - 1)) else {
                let hint = format!("this dungeon has {}", counted(levels.len(), "level"));
                return Err(place.problem(format!("there is no level {number}")).hint(hint));
            };
            match sight {
                Sight::Rooms(numbers) => {
                    let rooms =
                        Vec::from_iter(key.iter().map(|room| room.number).filter(|room| numbers.contains(room)));
                    if rooms.is_empty() {
                        let hint = format!("the last is {}", key.last().map_or(0, |room| room.number));
                        return Err(place.problem(format!("there is no room {}", numbers.start())).hint(hint));
                    }
                    seen.rooms.extend(rooms);
                }
                Sight::Squares(area) => seen.squares.push(*area),
                Sight::Edges(edges) => {
                    if let Some(rock) = edges.iter().find(|at| !at.cells().iter().any(|&cell| plan.is_floor(cell))) {
                        let problem = place.problem(format!("there is no floor on either side of {}", rock.name()));
                        return Err(problem.hint("`numbering: margin` shows the squares' names on the referee's map"));
                    }
                    seen.edges.extend(edges.iter().map(|at| at.edge()));
                }
            }
        }
        Ok(all)
    }
}
