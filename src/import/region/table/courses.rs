//! The column `courses` of a map's own CSV.

use crate::base::{Colour, Problem, Result};
use crate::model::region::parse_cell;
use crate::model::{Course, Way};

/// A cell of the column `courses`. Each course comes with its number, and one that has none goes last.
pub fn parse_courses(mut text: &str) -> Result<Vec<(usize, Course)>> {
    let mut courses = Vec::new();
    while !text.is_empty() {
        courses.push(parse_course(&mut text).ok_or_else(|| {
            Problem::new("this is not a river or a path")
                .hint("write it like `river A3 A4 B5 \"Wend\"`, with a semicolon before the next")
        })?);
        text = text.trim_start_matches([';', ' ', '\n']);
    }
    Ok(courses)
}

fn parse_course(text: &mut &str) -> Option<(usize, Course)> {
    let (first, _) = take_word(text)?;
    let (number, way) = match first.parse() {
        Ok(number) => (number, take_word(text)?.0),
        Err(_) => (usize::MAX, first),
    };
    let mut course = Course::new(Way::from_word(&way), Vec::new());
    while !text.is_empty() && !text.starts_with(';') {
        match take_word(text)? {
            (name, true) => course.name = Some(name),
            (word, _) if word.eq_ignore_ascii_case("secret") => course.secret = true,
            (colour, _) if colour.starts_with('#') => {
                course.tint = Some(Colour::parse(&colour).filter(|colour| colour.alpha == 255)?);
            }
            (hex, _) => course.stops.push(parse_cell(&hex)?),
        }
    }
    (!course.stops.is_empty()).then_some((number, course))
}

/// With whether it was in quotes.
fn take_word(text: &mut &str) -> Option<(String, bool)> {
    let is_quoted = text.starts_with('"');
    let (word, length) = if is_quoted {
        let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
        (strings.next()?.ok()?, strings.byte_offset())
    } else {
        let word = text.split([' ', '\n', ';']).next().filter(|word| !word.is_empty())?;
        (word.to_owned(), word.len())
    };
    *text = text[length..].trim_start();
    Some((word, is_quoted))
}
