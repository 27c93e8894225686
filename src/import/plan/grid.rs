//! The squares of a drawing in a text file or a spreadsheet, and the words round them.

use std::sync::Arc;

use super::check_size;
use crate::base::{Place, Result, Source, quoted};
use crate::import::table::{self, Worksheet};
use crate::model::plan::Square;
use crate::settings::{Input, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Floor,
    Door,
    Secret,
    Up,
    Down,
    Trap,
    Water,
    Number(usize),
}

/// One level.
#[derive(Default)]
pub struct Grid {
    /// All that is not rock.
    pub marks: Vec<(Square, Mark, Place)>,
    /// The lines of words above it, and those below.
    pub before: Vec<(String, Place)>,
    pub after: Vec<(String, Place)>,
}

/// A line of the file: the text of each of its squares, with the column that it stands in.
struct Row {
    squares: Vec<(String, usize)>,
    words: String,
    /// Its line, or its row as a spreadsheet counts them.
    rank: usize,
    place: Place,
}

const ROCK: [&str; 8] = ["", "#", "|", "-", "█", "▓", "■", "_"];

fn mark(text: &str) -> Option<Mark> {
    Some(match text {
        "." | "·" | "•" => Mark::Floor,
        "+" => Mark::Door,
        "S" | "s" => Mark::Secret,
        "<" => Mark::Up,
        ">" => Mark::Down,
        "^" => Mark::Trap,
        "~" => Mark::Water,
        _ if text.len() <= 5 && text.bytes().all(|byte| byte.is_ascii_digit()) => Mark::Number(text.parse().ok()?),
        _ => return None,
    })
}

impl Row {
    /// Whether it is more words than signs. A slip in a row of the drawing is not.
    fn is_words(&self) -> bool {
        let letters =
            self.words.chars().filter(|letter| letter.is_alphabetic() && !matches!(letter, 'S' | 's')).count();
        let signs = self.words.chars().filter(|sign| "#.+~^<>·█".contains(*sign)).count();
        letters > signs
    }

    fn is_blank(&self) -> bool {
        self.words.trim().is_empty()
    }
}

/// `source` is its text, unless it is a workbook.
pub fn read(file: &Input, source: Option<&Arc<Source>>) -> Result<Vec<Grid>> {
    let is_parted = |line: &str| {
        line.contains([',', ';', '\t']) && line.chars().all(|sign| !sign.is_alphabetic() || matches!(sign, 'S' | 's'))
    };
    let has_cells = |source: &&Arc<Source>| {
        let lines = source.text.lines().map(str::trim).filter(|line| line.len() > 2 && line.contains(['#', '.']));
        2 * lines.clone().filter(|line| is_parted(line)).count()
            > lines.filter(|line| !line.contains(|sign: char| sign.is_alphabetic() && sign != 'S')).count()
    };
    match source.filter(|source| !has_cells(source)) {
        Some(source) => grids(rows_of_text(source)?, false),
        None => {
            let sheets = Worksheet::sheets(file)?;
            let grids = sheets.iter().map(|sheet| grids(rows_of_sheet(sheet), true)).collect::<Result<Vec<_>>>()?;
            Ok(grids.into_iter().flatten().collect())
        }
    }
}

fn rows_of_sheet(sheet: &Worksheet) -> Vec<Row> {
    let row = |cells: &Vec<Node>| Row {
        squares: cells.iter().map(|cell| (table::text(cell).to_owned(), cell.place.column())).collect(),
        words: table::filled(cells)
            .filter(|cell| !sheet.is_covered(cell))
            .map(table::text)
            .collect::<Vec<_>>()
            .join(" "),
        rank: sheet.rank(cells),
        place: cells[0].place.clone(),
    };
    sheet.rows.iter().map(row).collect()
}

fn rows_of_text(source: &Arc<Source>) -> Result<Vec<Row>> {
    // A word processor makes an ellipsis of three dots.
    let lines = source.text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with("```"));
    let lines: Vec<(String, usize)> =
        lines.map(|(line, number)| (line.trim_end().replace('…', "..."), number)).collect();
    let drawn = lines.iter().filter(|(line, _)| line.contains('#') || line.contains(".."));
    check_size(
        drawn.clone().map(|(line, _)| line.chars().count() / 2).max().unwrap_or(0) as f64,
        drawn.count() as f64,
        &source.at(1, 1),
    )?;
    let row = |(words, number): (String, usize)| Row {
        squares: Vec::new(),
        words,
        rank: number,
        place: source.at(number, 1),
    };
    let mut rows: Vec<Row> = lines.into_iter().map(row).filter(|row| !row.is_blank()).collect();
    let is_spaced = rows
        .iter()
        .filter(|row| !row.is_words())
        .all(|row| row.words.chars().skip(1).step_by(2).all(|sign| sign.is_whitespace() || sign.is_ascii_digit()));
    for row in rows.iter_mut().filter(|row| !row.is_words()) {
        let signs: Vec<char> = row.words.chars().collect();
        let is_digit = |at: usize| signs.get(at).is_some_and(char::is_ascii_digit);
        // A number's first figure holds it, and the others are floor.
        let square = |at: usize| match signs[at] {
            _ if is_digit(at) && !is_spaced && at > 0 && is_digit(at - 1) => ".".to_owned(),
            _ if is_digit(at) => signs[at..]
                .iter()
                .take(if is_spaced { 2 } else { 6 })
                .take_while(|sign| sign.is_ascii_digit())
                .collect(),
            sign => sign.to_string().trim().to_owned(),
        };
        row.squares = (0..signs.len()).step_by(if is_spaced { 2 } else { 1 }).map(|at| (square(at), at + 1)).collect();
    }
    Ok(rows)
}

/// Words between two parts of the drawing start a new level. A spreadsheet's squares keep their addresses, unless
/// words stand above them.
fn grids(rows: Vec<Row>, keeps_addresses: bool) -> Result<Vec<Grid>> {
    let (mut grids, mut words, mut title) = (Vec::<Grid>::new(), Vec::new(), None);
    for run in rows.chunk_by(|one, next| one.is_words() == next.is_words()) {
        if run[0].is_words() {
            title = run.last().map(|row| row.rank);
            words.extend(run.iter().map(|row| (row.words.trim().to_owned(), row.place.clone())));
            continue;
        }
        // A rule under a title is no part of the drawing.
        let is_rule = |row: &Row| row.words.chars().all(|sign| matches!(sign, '=' | '-' | '*' | '_' | ' '));
        let run = &run[usize::from(!words.is_empty() && is_rule(&run[0]))..];
        let Some(first) = run.first() else { continue };
        let top = if keeps_addresses { title.map_or(1, |title| title + 1) } else { first.rank };
        let is_double_spaced = !keeps_addresses && run.len() > 2 && run.iter().all(|row| (row.rank - top) % 2 == 0);
        let mut grid = Grid::default();
        for (index, row) in run.iter().enumerate() {
            // An empty row is rock, unless the drawing marks its rock.
            let y = match first.words.contains('#') {
                true if title.is_some() => index,
                true => index + first.rank - top,
                false => (row.rank - top) / if is_double_spaced { 2 } else { 1 },
            };
            for (x, (text, column)) in
                row.squares.iter().enumerate().filter(|(_, (text, _))| !ROCK.contains(&text.as_str()))
            {
                let (cell, place) = (Square(x as i32, y as i32), row.place.in_column(*column));
                check_size(x as f64 + 1.0, y as f64 + 1.0, &place)?;
                let Some(mark) = mark(text) else {
                    let problem = place.problem(format!("{} at {} is no sign of a plan", quoted(text), cell.name()));
                    return Err(problem.hint("use # for rock, . for floor, + a door, S a secret door, < and > stairs, ^ a trap, ~ water, or a room's number"));
                };
                grid.marks.push((cell, mark, place));
            }
        }
        if !grid.marks.iter().any(|(_, mark, _)| *mark == Mark::Floor) {
            continue;
        }
        match grids.last_mut() {
            Some(last) => last.after = std::mem::take(&mut words),
            None => grid.before = std::mem::take(&mut words),
        }
        grids.push(grid);
    }
    grids.last_mut().into_iter().for_each(|last| last.after = std::mem::take(&mut words));
    Ok(grids)
}
