//! A sheet with a hex in each row.

use crate::import::region::LevelCell;
use std::collections::{BTreeMap, BTreeSet};

use super::courses::parse_courses;
use super::secrecy::Secrecy;
use super::{Draft, Likeness, Vocabulary, column_number, describe};
use crate::base::{Cell, Named, Place, Result, Sort, named, quoted};
use crate::import::region::secrecy::tick;
use crate::import::table::{Worksheet, filled, text};
use crate::model::Course;
use crate::model::region::{FURTHEST, parse_cell};
use crate::settings::Node;

named! {
    enum Heading {
        Hex = "hex" | "hex number" | "hex no" | "coordinate" | "location",
        Column = "column" | "col" | "x",
        Row = "row" | "y",
        Level = "level",
        Terrain = "terrain",
        Feature = "feature",
        Name = "name",
        Lairs = "lairs",
        Note = "key_note",
        Wooded = "wooded",
        Tint = "tint",
        NameSize = "name_size",
        Courses = "courses",
        Orientation = "map_orientation",
        Shift = "map_shift",
        Title = "map_title",
    }
}

/// Without the marks that people put after a heading: `Hex #`, `Name*`.
fn heading(cell: &Node) -> Option<Heading> {
    Heading::from_name(text(cell).trim_end_matches(['.', ':', '*', '?', '#']))
}

fn has(row: &[Node], wanted: Heading) -> bool {
    filled(row).any(|cell| heading(cell) == Some(wanted))
}

fn says_which_hex(row: &[Node]) -> bool {
    has(row, Heading::Hex) || has(row, Heading::Column) && has(row, Heading::Row)
}

fn is_header(row: &[Node]) -> bool {
    let is_key = || has(row, Heading::Hex) && (filled(row).count() == 2 || filled(row).filter_map(heading).count() > 1);
    filled(row).any(|cell| text(cell) != text(&row[row.len() - 1])) && (has(row, Heading::Terrain) || is_key())
}

/// Where the headings are, if the sheet is a list.
pub fn header(sheet: &Worksheet) -> Option<usize> {
    sheet.rows.iter().take(20).position(|row| is_header(row))
}

pub fn likeness(header: &[Node]) -> Likeness {
    match (says_which_hex(header), has(header, Heading::Terrain)) {
        (true, true) => Likeness::Region,
        (true, false) => Likeness::Key,
        (false, _) => Likeness::SomeTerrain,
    }
}

/// `level` is that of a row which gives none.
pub fn read(sheet: &Worksheet, level: i32, draft: &mut Draft, words: &mut Vocabulary) {
    let rows = &sheet.rows[header(sheet).unwrap_or(0)..];
    let mut list = List { sheet, level, draft, words, seen: BTreeSet::new(), courses: Vec::new() };
    // Tables that were pasted together each have their header.
    let is_known = |cell: &Node| rows[0].iter().take(20).any(|first| text(first).eq_ignore_ascii_case(text(cell)));
    let starts_part = |row: &[Node]| filled(row).any(is_known) && is_header(row);
    for part in rows.chunk_by(|_, next| !starts_part(next)) {
        let Some(columns) = Columns::read(&part[0], &part[1..], list.draft) else { return };
        for row in part[1..].iter().filter(|row| !sheet.is_banner(row)) {
            let read = list.read_row(row, &columns);
            list.draft.accept(read);
            if list.draft.is_hopeless() {
                return;
            }
        }
    }
    list.courses.order_by_key(|course| course.0);
    list.draft.courses.extend(list.courses.into_iter().map(|(_, course)| course));
}

struct Columns {
    places: BTreeMap<Heading, usize>,
    secrecy: Secrecy,
}

impl Columns {
    fn read(header: &[Node], body: &[Vec<Node>], draft: &mut Draft) -> Option<Self> {
        const MOST_WARNINGS: usize = 20;
        let (mut places, mut secrecy, mut unused) = (BTreeMap::new(), Secrecy::default(), Vec::new());
        let is_titled = !has(header, Heading::Name);
        for (index, cell) in header.iter().enumerate().filter(|(_, cell)| !text(cell).is_empty()) {
            match heading(cell).or((is_titled && cell.is("title")).then_some(Heading::Name)) {
                Some(heading) if places.insert(heading, index).is_some() => {
                    let problem = cell.problem(format!("there are two columns for {}", quoted(text(cell))));
                    draft.report(problem.hint("keep one"));
                    return None;
                }
                Some(_) => {}
                None if secrecy.add_column(index, cell, body) => {}
                None => unused.push(cell),
            }
        }
        for cell in unused.into_iter().take(MOST_WARNINGS.saturating_sub(draft.problems.len())) {
            let problem = cell.problem(format!("the column {} is not used", quoted(text(cell)))).warning();
            draft.report(problem.hint("the usual columns are: hex, terrain, feature, name, secret, lairs, level"));
        }
        if !says_which_hex(header) {
            let problem = header[0].problem("this table does not say which hex each row is");
            draft.report(problem.hint("add a column headed `hex`, or two headed `column` and `row`"));
            return None;
        }
        Some(Self { places, secrecy })
    }
}

struct List<'r, 'a> {
    sheet: &'r Worksheet,
    level: i32,
    draft: &'r mut Draft<'a>,
    words: &'r mut Vocabulary,
    seen: BTreeSet<LevelCell>,
    /// Each after its number.
    courses: Vec<(usize, (i32, Course, Place))>,
}

impl List<'_, '_> {
    fn read_row(&mut self, row: &[Node], columns: &Columns) -> Result<()> {
        let Self { sheet, draft, words, .. } = self;
        let get = |heading| row.get(*columns.places.get(&heading)?).filter(|cell| !text(cell).is_empty());
        let plain = |heading| get(heading).map(|cell| sheet.unformatted(cell));
        columns.places.keys().filter_map(|&heading| get(heading)).try_for_each(|cell| sheet.refuse_error(cell))?;
        let unreadable = |cell: &Node| {
            cell.problem(format!("{} is not a hex number", quoted(text(cell)))).hint("write it like A10 or 0110")
        };
        let cell = match (get(Heading::Hex), plain(Heading::Column), plain(Heading::Row)) {
            (Some(hex), ..) => {
                let is_lettered = text(hex).starts_with(char::is_alphabetic);
                // Columns before A have numbers.
                draft.is_lettered = is_lettered || draft.is_lettered && !draft.sites.is_empty();
                let bare = || hex_number(text(&sheet.unformatted(hex)));
                hex_number(text(hex)).or_else(bare).ok_or_else(|| unreadable(hex))?
            }
            (None, Some(column), Some(row)) => {
                let column = column_number(text(&column)).ok_or_else(|| unreadable(&column))?;
                Cell::new(column, row.whole(-FURTHEST..=FURTHEST)?)
            }
            _ => {
                let problem = row[0].problem("this row does not say which hex it is");
                return Err(problem.hint("fill that in, or remove the row"));
            }
        };
        let hex = (plain(Heading::Level).map_or(Ok(self.level), |level| level.whole(-99..=99))?, cell);
        if !self.seen.insert(hex) {
            return Err(row[0].problem("this hex is in the table twice").hint("keep one of its rows"));
        }
        for cell in [Heading::Terrain, Heading::Feature].into_iter().filter_map(get) {
            describe(cell, hex, draft, words)?;
        }
        let name = get(Heading::Name).and_then(|name| draft.name(text(name), || name.place.clone()));
        let note = get(Heading::Note).and_then(|note| draft.name(text(note), || note.place.clone()));
        let site = draft.sites.entry(hex).or_default();
        site.note = note;
        site.name = name.or(site.name.take());
        site.secret |= columns.secrecy.hides(row, sheet)?;
        site.lairs = plain(Heading::Lairs).map(|lairs| lairs.whole(0..=1_000_000)).transpose()?.or(site.lairs);
        site.wooded |= plain(Heading::Wooded).is_some_and(|mark| tick(text(&mark)) == Some(true));
        site.tint = get(Heading::Tint).map(Node::colour).transpose()?.or(site.tint);
        site.name_size = get(Heading::NameSize).map(|size| size.whole(0..=u32::MAX)).transpose()?.or(site.name_size);

        if let Some(cell) = get(Heading::Courses) {
            for (number, course) in cell.parse(parse_courses)? {
                for words in course.name.as_deref().into_iter().chain([course.way.name()]) {
                    draft.name(words, || cell.place.clone());
                }
                self.courses.push((number, (hex.0, course, cell.place.clone())));
            }
        }
        let grid = &mut draft.usual_grid;
        grid.orientation = get(Heading::Orientation).map_or(Ok(grid.orientation), |cell| cell.named("orientation"))?;
        grid.shift = get(Heading::Shift).map_or(Ok(grid.shift), |cell| cell.named("shift"))?;
        if let Some(title) = get(Heading::Title) {
            draft.realm = draft.name(text(title), || title.place.clone());
        }
        Ok(())
    }
}

/// A spreadsheet turns 0302 into 302, or even 302.0, and marks text with an apostrophe.
fn hex_number(typed: &str) -> Option<Cell> {
    let typed = typed.trim_start_matches('\'');
    let whole = typed.strip_suffix(".0").filter(|whole| whole.len() > 2 && !whole.starts_with('-')).unwrap_or(typed);
    let has_lost_zero = whole.len() % 2 == 1 && whole.bytes().all(|byte| byte.is_ascii_digit());
    parse_cell(&if has_lost_zero { format!("0{whole}") } else { whole.to_owned() })
}
