//! Text Mapper files: one statement a line.

mod lines;
mod paths;
mod set_up;
mod syntax;

use crate::import::region::LevelCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use self::lines::{Beside, Includes, Statement, blocks};
use self::paths::Span;
use self::set_up::SetUp;
use self::syntax::{Token, parse_spots, tokens};
use super::vocabulary::Vocabulary;
use super::{Context, Draft, PATH_CELLS, secrecy};
use crate::base::{Place, Result, Source, counted, quoted};

const EXAMPLE: &str = "a line reads `0305 forest \"Name\"` or `0101-0304 river`; a comment starts with #";

struct Parser<'a> {
    draft: Draft<'a>,
    words: Vocabulary,
    /// How many more hexes the paths and runs may cover.
    room: usize,
}

pub fn parse<'a>(source: &Arc<Source>, context: Context<'a>, beside: Beside) -> Draft<'a> {
    let draft = Draft { is_lettered: false, ..Draft::new(context) };
    let mut parser = Parser { draft, words: Vocabulary::of_text_mapper(), room: PATH_CELLS };
    let mut includes = Includes { beside, opened: 0 };
    for block in blocks(source) {
        let included = includes.of(&block, &mut parser.draft);
        let lines = block.into_iter().chain(included.iter().flat_map(blocks).flatten());
        parser.read_map(lines);
        if parser.draft.is_hopeless() {
            return parser.draft;
        }
    }
    parser.words.complete(&mut parser.draft);
    parser.draft
}

impl Parser<'_> {
    fn read_map<'l>(&mut self, lines: impl Iterator<Item = Statement<'l>>) {
        // Set-up may come after the hexes that it colours.
        let mut set_up = SetUp::default();
        let lines: Vec<Statement> = lines.filter(|line| !set_up.read(line.text)).collect();
        self.words.fills.append(&mut set_up.fills);
        let levels = self.number_levels(&lines);
        self.draft.grids.extend(levels.values().map(|&level| (level, set_up.grid)));
        let (grid, mut runs, mut prose) = (self.draft.context.overrule(set_up.grid), Vec::new(), Vec::new());
        let mut is_past_title = false;
        for line in lines {
            let (first, rest) = line.split();
            let Some(stops) = parse_spots(first) else {
                if self.is_mistyped(line) {
                    let problem = line.start().problem(format!("{} is not a hex number or a path", quoted(first)));
                    self.draft.report(problem.hint(EXAMPLE));
                } else if is_past_title {
                    prose.push(line);
                }
                if self.draft.is_hopeless() { return } else { continue }
            };
            is_past_title = true;
            let stops: Vec<LevelCell> = stops.into_iter().map(|(level, cell)| (levels[&level], cell)).collect();
            let Self { draft, words, room } = self;
            let read = match stops[..] {
                [spot] => describe_hex(rest, spot, draft, words, &|part| line.at(part)),
                _ => Span::read(line, &stops, grid, room, draft).and_then(|stretch| {
                    if !stretch.is_run(&set_up, words, draft) {
                        return stretch.add_courses(&set_up, draft);
                    }
                    runs.push(stretch);
                    Ok(())
                }),
            };
            draft.accept(read);
            if draft.is_hopeless() {
                return;
            }
        }
        // Each lies under all that is there already, so a hex's own line beats a run, and a later run an earlier.
        for run in runs.into_iter().rev() {
            if !self.draft.is_hopeless() {
                run.fill(&mut self.words, &mut self.draft);
            }
        }
        if let Some(first) = prose.first() {
            let message = format!("passed over {} with no hex number, such as this", counted(prose.len(), "line"));
            self.draft.report(first.start().problem(message).hint(EXAMPLE).warning());
        }
    }

    /// The first map keeps the levels that it gives. Each further map of a note takes the next that are free.
    fn number_levels(&self, lines: &[Statement]) -> BTreeMap<i32, i32> {
        let spots = lines.iter().filter_map(|line| parse_spots(line.split().0)).flatten();
        let levels: BTreeSet<i32> = spots.map(|(level, _)| level).collect();
        match self.draft.grids.last_key_value() {
            Some((&last, _)) => levels.into_iter().zip(last + 1..).collect(),
            None => levels.into_iter().map(|level| (level, level)).collect(),
        }
    }

    /// Whether a line that has no hex number first was meant to, and is no title or remark.
    fn is_mistyped(&self, line: Statement) -> bool {
        let digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
        let words: Vec<&str> = line.text.split_whitespace().take(3).collect();
        let has_number = digits(words[0]) > 0 || words.iter().take(2).any(|word| parse_spots(word).is_some());
        let has_meaning =
            |word: &&str| Vocabulary::knows(word, self.draft.context.terrains) || paths::is_known_way(word);
        digits(words[0]) >= 3 || has_number && words.iter().any(has_meaning)
    }
}

/// Reads what follows a hex's number: words, and a name with its size. `at` finds a part of `text` in the file.
pub fn describe_hex(
    text: &str,
    spot: LevelCell,
    draft: &mut Draft,
    words: &mut Vocabulary,
    at: &dyn Fn(&str) -> Place,
) -> Result<()> {
    draft.sites.entry(spot).or_default();
    let mut follows_name = false;
    for token in tokens(text, at)? {
        let is_word = matches!(token, Token::Word(word) if !word.ends_with(')'));
        draft.sites.entry(spot).or_default().secret |= !is_word && marks_secret(&token);
        match token {
            Token::Comment(_) => {}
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

fn marks_secret(token: &Token) -> bool {
    match *token {
        Token::Word(word) => secrecy::is_in(word),
        Token::Text(key, name) => secrecy::is_in(key) || secrecy::ends_name(name),
        Token::Comment(comment) => comment.split([',', ';', '.']).next().is_some_and(secrecy::is_mark),
    }
}

/// In Obsidian a name may be `link|label`.
fn label(text: &str) -> &str {
    text.split_once('|').map_or(text, |(_, label)| label)
}
