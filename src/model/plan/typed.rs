//! Squares, edges and things, as they are typed.

use super::sketch::Item;
use super::{Hazard, Sign, Socket, Square};
use crate::base::{Area, Named, Problem, Result, Side, quoted};
use crate::model::region::parse_range;

/// `C12`, or the block `B2..F5`.
pub fn block(typed: &str) -> Result<Area> {
    let plain = typed.replace(['…', ':', '–'], "..");
    let plain = if plain.contains("..") { plain } else { plain.replacen('-', "..", 1) };
    parse_range(&plain).filter(|area| area.first.column >= 1 && area.first.row >= 1).ok_or_else(|| {
        Problem::new(format!("{} is not a square", quoted(typed)))
            .hint("write a column's letter and a row's number, such as C12, or a block such as B2..F5")
    })
}

/// `F4 east`, or that side of the block `F4..F6`.
pub fn edges(typed: &str) -> Result<Vec<Socket>> {
    let plain = typed.trim();
    let (squares, word) = plain.split_at(plain.trim_end_matches(char::is_alphabetic).len());
    let side = if word.eq_ignore_ascii_case("s") { Some(Side::South) } else { Side::from_name(word) };
    let Some(side) = side.filter(|_| !squares.is_empty()) else {
        let problem = Problem::new(format!("{} is not an edge", quoted(typed)));
        return Err(problem.hint("write a square and north, east, south or west, such as F4 east"));
    };
    let rim = block(squares.trim_end_matches([' ', ',', '-', '_']))?.rim(side);
    if rim.count() > 1000 {
        return Err(
            Problem::new(format!("{} is more than 1,000 squares long", quoted(typed))).hint("check its squares")
        );
    }
    Ok(Square::all_in(rim).map(|cell| Socket { cell, out: Square::towards(side) }).collect())
}

pub fn item(typed: &str) -> Result<Item> {
    let nothing = || typed.trim().eq_ignore_ascii_case("none").then_some(Item::Nothing);
    let found = Hazard::from_name(typed).map(Item::Hazard).or(Sign::thing(typed).map(Item::Sign)).or_else(nothing);
    found.ok_or_else(|| {
        let problem = Problem::unknown("thing", typed, Sign::THINGS.iter().chain(Hazard::NAMES).copied());
        problem.hint("`hexpress list things` names them all")
    })
}
