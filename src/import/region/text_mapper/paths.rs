//! A line with several hex numbers: a path, or a run of hexes that are alike.

use super::lines::Statement;
use super::syntax::{Token, tokens};
use super::{SetUp, label};
use crate::base::{Cell, HexGrid, Orientation, Result, fold, quoted};
use crate::import::region::vocabulary::Vocabulary;
use crate::import::region::{Draft, LevelCell, secrecy, take_room};
use crate::model::{Course, Way};

const WAYS: [&str; 9] = ["river", "road", "trail", "track", "path", "border", "boundary", "canyon", "cliff"];

pub struct Span<'a> {
    line: Statement<'a>,
    /// With no gaps.
    spots: Vec<LevelCell>,
    words: Vec<&'a str>,
    name: Option<String>,
    is_secret: bool,
}

impl<'a> Span<'a> {
    pub fn read(
        line: Statement<'a>,
        stops: &[LevelCell],
        grid: HexGrid,
        room: &mut usize,
        draft: &mut Draft,
    ) -> Result<Self> {
        let spots = walk(grid, stops, room).map_err(|problem| problem.at(&line.start()))?;
        let mut stretch = Self { line, spots, words: Vec::new(), name: None, is_secret: false };
        for token in tokens(line.split().1, &|part| line.at(part))? {
            stretch.is_secret |= super::marks_secret(&token);
            match token {
                Token::Text(_, text) => stretch.name = draft.name(label(text), || line.at(text)),
                Token::Word(word) if !places_name(word) && !secrecy::is_mark(word) => stretch.words.push(word),
                _ => {}
            }
        }
        Ok(stretch)
    }

    /// Whether its words are those of a hex, and none of them is that of a path.
    pub fn is_run(&self, set_up: &SetUp, words: &Vocabulary, draft: &Draft) -> bool {
        let is_way = |word: &&str| is_known_way(word) || set_up.is_line(&fold(word));
        !self.words.iter().any(is_way) && self.words.iter().any(|word| words.fills_a_hex(word, draft.context.terrains))
    }

    /// Its name goes to the middle hex.
    pub fn fill(self, words: &mut Vocabulary, draft: &mut Draft) {
        words.lay_under(draft, &self.spots, &self.words, &|word| self.line.at(word));
        for (index, &spot) in self.spots.iter().enumerate() {
            let site = draft.sites.entry(spot).or_default();
            if index == self.spots.len() / 2 && site.name.is_none() {
                site.name.clone_from(&self.name);
            }
            site.secret |= self.is_secret;
        }
    }

    /// A path for each word that names a kind of path, or else for the first word.
    pub fn add_courses(mut self, set_up: &SetUp, draft: &mut Draft) -> Result<()> {
        let (mut ways, mut extras): (Vec<&str>, Vec<&str>) = self.words.iter().partition(|word| is_known_way(word));
        if ways.is_empty() {
            let unsaid = || self.line.start().problem("this path does not say what it is");
            let word = (!extras.is_empty()).then(|| extras.remove(0)).or(self.is_secret.then_some("path"));
            ways.push(word.ok_or_else(|| unsaid().hint("add a word, such as river, road or trail"))?);
        }
        for extra in extras {
            let problem = self.line.at(extra).problem(format!("a path has one word, so {} is left out", quoted(extra)));
            draft.report(problem.hint("put a name in quotes, or give the other path a line of its own").warning());
        }
        let mut added = Vec::new();
        for word in ways {
            draft.name(word, || self.line.at(word));
            let way = Way::from_word(&secrecy::unmarked(word));
            if added.contains(&way) {
                continue;
            }
            added.push(way.clone());
            let tint = set_up.stroke(&fold(word)).filter(|_| way.is_minor());
            let course =
                Course { name: self.name.take(), tint, secret: self.is_secret, ..Course::new(way, Vec::new()) };
            draft.add_course(&course, &self.spots, &self.line.start());
        }
        Ok(())
    }
}

pub fn is_known_way(word: &str) -> bool {
    WAYS.contains(&secrecy::unmarked(word).as_str())
}

/// That tool is told where along a path its name goes. Here names find their own places.
fn places_name(word: &str) -> bool {
    ["left", "right"].contains(&fold(word).as_str()) || word.ends_with('%')
}

/// Fills the gaps between stops on one level, through the hexes that Text Mapper shows.
fn walk(grid: HexGrid, stops: &[LevelCell], room: &mut usize) -> Result<Vec<LevelCell>> {
    take_room(room, stops.windows(2).map(|pair| grid.distance(pair[0].1, pair[1].1)).sum())?;
    let mut spots = stops[..1].to_vec();
    for pair in stops.windows(2) {
        let ((from_level, mut at), (level, goal)) = (pair[0], pair[1]);
        if from_level != level {
            spots.push(pair[1]);
            continue;
        }
        while at != goal {
            at = step(grid, at, goal);
            spots.push((level, at));
        }
    }
    Ok(spots)
}

/// The neighbour that would be nearest the goal if hexes were squares, and of equals the first clockwise from the
/// north-west. The four that share its row or column are always among them, so each step is nearer than the last.
fn step(grid: HexGrid, from: Cell, goal: Cell) -> Cell {
    let mut neighbours = grid.neighbours(from);
    neighbours.rotate_right(usize::from(grid.orientation == Orientation::Flat));
    let distance = |cell: &Cell| i64::from(cell.column - goal.column).pow(2) + i64::from(cell.row - goal.row).pow(2);
    neighbours.into_iter().min_by_key(distance).unwrap_or(goal)
}
