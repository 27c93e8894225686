//! Text Mapper files: one statement a line.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::vocabulary::Vocabulary;
use super::{Context, Draft};
use crate::kinds::hexmap::coordinates::number;
use crate::kinds::hexmap::grid::{Cell, Orientation, Shift};
use crate::kinds::hexmap::map::{Course, Way};
use crate::named::fold;
use crate::problem::{Place, Result, Source, quoted};
use crate::scene::Colour;

/// That tool's own drawing set-up is known by its first word or its second.
const SET_UP_FIRST: [&str; 8] = ["include", "text", "glow", "label", "license", "other", "url", "option"];
const SET_UP_SECOND: [&str; 4] = ["attributes", "path", "lib", "xml"];
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// A level and a cell.
type Spot = (i32, Cell);

/// One line of the file.
#[derive(Clone, Copy)]
struct Line<'a> {
    source: &'a Arc<Source>,
    number: usize,
    whole: &'a str,
}

impl Line<'_> {
    /// `part` must be a slice of the line.
    fn at(self, part: &str) -> Place {
        let before = (part.as_ptr() as usize).saturating_sub(self.whole.as_ptr() as usize);
        self.source.at(self.number, self.whole.get(..before).map_or(0, |text| text.chars().count()) + 1)
    }
}

enum Token<'a> {
    Word(&'a str),
    /// In quotes, with the word that stood before an `=`, if any.
    Text(&'a str, &'a str),
}

pub fn parse<'a>(source: &Arc<Source>, context: Context<'a>) -> Draft<'a> {
    let mut draft = Draft { is_lettered: false, ..Draft::new(context) };
    let (mut words, mut strokes) = (Vocabulary::default(), BTreeMap::new());
    // Set-up may come after the hexes that it colours.
    for line in statements(source).filter(|line| is_set_up(line.whole)) {
        read_set_up(line.whole, &mut draft, &mut words.fills, &mut strokes);
    }
    for line in statements(source).filter(|line| !is_set_up(line.whole)) {
        let read = read_statement(line, &mut draft, &mut words);
        draft.accept(read);
        if draft.is_hopeless() {
            break;
        }
    }
    for (_, course, _) in &mut draft.courses {
        course.tint = strokes.get(&fold(course.way.name())).copied().filter(|_| matches!(course.way, Way::Other(_)));
    }
    draft
}

/// The lines that say something. In a note from Obsidian, those are the lines of its `text-mapper` blocks.
fn statements(source: &Arc<Source>) -> impl Iterator<Item = Line<'_>> {
    let opens_block = |line: &str| line.trim().strip_prefix("```").is_some_and(|tag| tag.trim() == "text-mapper");
    let mut is_inside = !source.text.lines().any(opens_block);
    source.text.lines().enumerate().filter_map(move |(index, whole)| {
        let text = whole.trim();
        if text.starts_with("```") {
            is_inside = opens_block(text);
            return None;
        }
        (is_inside && !text.is_empty() && !text.starts_with(['#', '<'])).then_some(Line {
            source,
            number: index + 1,
            whole,
        })
    })
}

fn is_set_up(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let is_among = |known: &[&str], word: &str| known.iter().any(|known| known.eq_ignore_ascii_case(word));
    is_among(&SET_UP_FIRST, first) || is_among(&SET_UP_SECOND, second) && parse_spots(first).is_none()
}

fn read_set_up(
    line: &str,
    draft: &mut Draft,
    fills: &mut BTreeMap<String, Colour>,
    strokes: &mut BTreeMap<String, Colour>,
) {
    let colour = |attribute: &str| {
        let (_, rest) = line.split_once(attribute)?;
        Colour::parse(rest.get(1..)?.split(['"', '\'']).next()?).filter(|colour| colour.alpha == 255)
    };
    let words: Vec<String> = line.split_whitespace().take(3).map(fold).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["option", "horizontal", ..] => draft.orientation = Orientation::Pointy,
        ["option", "swap-even-odd", ..] => draft.shift = Shift::Odd,
        [word, "attributes", ..] => fills.extend(colour(" fill=").map(|fill| (word.to_owned(), fill))),
        [word, "path", "attributes"] => strokes.extend(colour(" stroke=").map(|stroke| (word.to_owned(), stroke))),
        _ => {}
    }
}

fn read_statement(line: Line, draft: &mut Draft, words: &mut Vocabulary) -> Result<()> {
    let text = line.whole.trim();
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, &text[text.len()..]));
    let Some(spots) = parse_spots(first) else {
        let problem = line.at(first).problem(format!("{} is not a hex number or a path", quoted(first)));
        return Err(problem.hint("a line reads `0305 forest \"Name\"` or `0101-0304 river`; a comment starts with #"));
    };
    match spots[..] {
        [spot] => describe_hex(rest, spot, draft, words, &|part| line.at(part)),
        _ => read_path(line, rest, &spots, draft),
    }
}

/// Reads what follows a hex's number: words, and a name with its size. `at` finds a part of `text` in the file.
pub fn describe_hex(
    text: &str,
    spot: Spot,
    draft: &mut Draft,
    words: &mut Vocabulary,
    at: &dyn Fn(&str) -> Place,
) -> Result<()> {
    draft.sites.entry(spot).or_default();
    let mut follows_name = false;
    for token in tokens(text, at)? {
        match token {
            Token::Word(word) if follows_name && word.bytes().all(|byte| byte.is_ascii_digit()) => {
                let site = draft.sites.entry(spot).or_default();
                site.name_size = site.name_size.or(word.parse().ok());
            }
            // That tool may move or turn a name. Here names find their own places.
            Token::Word(word) if follows_name && word.ends_with(')') => {}
            Token::Word(word) => words.add(draft, spot, word, || at(word)),
            Token::Text(key, text) => {
                let name = draft.name(label(text), || at(text));
                let old = &mut draft.sites.entry(spot).or_default().name;
                *old = match (old.take(), name) {
                    (Some(old), Some(name)) if old == name => Some(old),
                    (Some(old), Some(name)) if key == "name" => Some(format!("{name}, {old}")),
                    (Some(old), Some(name)) => Some(format!("{old}, {name}")),
                    (old, name) => old.or(name),
                };
                follows_name = true;
            }
        }
    }
    Ok(())
}

fn read_path(line: Line, rest: &str, spots: &[Spot], draft: &mut Draft) -> Result<()> {
    let start = line.at(line.whole.trim_start());
    let mut tokens = tokens(rest, &|part| line.at(part))?.into_iter();
    let Some(Token::Word(word)) = tokens.next() else {
        return Err(start
            .problem("this path does not say what it is")
            .hint("add a word, such as river, road or trail"));
    };
    let mut course = Course::new(Way::from_word(word), Vec::new());
    draft.name(word, || line.at(word));
    for token in tokens {
        match token {
            Token::Text(_, text) => course.name = draft.name(label(text), || line.at(text)),
            Token::Word(word) if ["left", "right"].contains(&fold(word).as_str()) || word.ends_with('%') => {}
            Token::Word(extra) => {
                let problem = line.at(extra).problem(format!("a path has one word, so {} is left out", quoted(extra)));
                draft.report(problem.hint("put a name in quotes, or give the other path a line of its own").warning());
            }
        }
    }
    draft.add_course(&course, spots, &start);
    Ok(())
}

/// In Obsidian a name may be `link|label`.
fn label(text: &str) -> &str {
    text.split_once('|').map_or(text, |(_, label)| label)
}

fn tokens<'t>(text: &'t str, at: &dyn Fn(&str) -> Place) -> Result<Vec<Token<'t>>> {
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let (mut rest, mut tokens) = (text.trim_start_matches(is_gap), Vec::new());
    while !rest.is_empty() && !rest.starts_with("# ") {
        let mut end = rest.find(|character| is_gap(character) || QUOTES.contains(&character)).unwrap_or(rest.len());
        if rest[..end].contains('(') {
            end = rest.find(')').map_or(rest.len(), |close| close + 1);
        }
        let (word, after) = rest.split_at(end);
        rest = match after.strip_prefix(QUOTES).filter(|_| word.is_empty() || word.ends_with('=')) {
            Some(inside) => {
                // Straight quotes may hold curly ones.
                let closed =
                    inside.split_once('"').filter(|_| after.starts_with('"')).or_else(|| inside.split_once(QUOTES));
                let unclosed = || at(after).problem("this name has no closing quote").hint("end it with \"");
                let (name, after) = closed.ok_or_else(unclosed)?;
                tokens.push(Token::Text(word.trim_end_matches('='), name));
                after
            }
            None => {
                tokens.push(Token::Word(word));
                after
            }
        }
        .trim_start_matches(is_gap);
    }
    Ok(tokens)
}

/// One coordinate, or several joined by `-`.
fn parse_spots(text: &str) -> Option<Vec<Spot>> {
    let (mut rest, mut spots) = (text, Vec::new());
    loop {
        spots.push(take_spot(&mut rest)?);
        if rest.is_empty() {
            return Some(spots);
        }
        rest = rest.strip_prefix(['-', '–'])?;
    }
}

/// `XXYY`, `XXYYZZ`, `X.Y` or `X.Y.Z`.
fn take_spot(rest: &mut &str) -> Option<Spot> {
    let is_dotted = rest.trim_start_matches('-').trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.');
    let take = |rest: &mut &str, is_first: bool| {
        let text = if is_dotted && !is_first { rest.strip_prefix('.')? } else { *rest };
        let sign = usize::from(text.starts_with('-'));
        let digits = if is_dotted { text[sign..].bytes().take_while(u8::is_ascii_digit).count() } else { 2 };
        let (digits, after) = text.split_at_checked(sign + digits)?;
        *rest = after;
        number(digits)
    };
    let cell = Cell::new(take(rest, true)?, take(rest, false)?);
    let has_level = rest.starts_with(|next: char| next == '.' || next.is_ascii_digit());
    Some((if has_level { take(rest, false)? } else { 0 }, cell))
}
