//! The JSON that hexpress saves, perhaps edited since.

use crate::import::region::LevelCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::vocabulary::Vocabulary;
use super::{Context, Draft};
use crate::base::{Cell, Colour, HexGrid, Named, Place, Problem, Result, Source, fold, quoted};
use crate::import::json::{Finder, faulty};
use crate::model::region::FURTHEST;
use crate::model::region::saved::{LevelGrid, SavedCell, SavedCourse, SavedHex, SavedRegion};
use crate::model::{Course, Way};

#[derive(Deserialize)]
#[serde(expecting = "the JSON that hexpress saves")]
struct Outside {
    kind: Option<String>,
    version: Option<u32>,
    content: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Saved<'a> {
    content: SavedRegion<'a>,
}

pub fn parse<'a>(source: &Arc<Source>, context: Context<'a>) -> Draft<'a> {
    let mut draft = Draft::new(context);
    let read = content(source).and_then(|content| read(content, &Finder(source), &mut draft));
    draft.accept(read);
    draft
}

/// From a whole saved file, or from its `content` alone.
fn content(source: &Arc<Source>) -> Result<SavedRegion<'_>> {
    let faulty = |error| faulty(source, error);
    let outside: Outside = serde_json::from_str(&source.text).map_err(faulty)?;
    if let Some(kind) = outside.kind.filter(|kind| fold(kind) != "hexmap") {
        let problem = Finder(source).text(&kind).problem(format!("this is the JSON of a {} job", quoted(&kind)));
        return Err(problem.hint("use the JSON of a `hexmap` job"));
    }
    if outside.version.is_some_and(|version| version > 1) {
        return Err(Finder(source).text("version").problem("a newer hexpress saved this file").hint("update hexpress"));
    }
    match outside.content {
        Some(_) => serde_json::from_str(&source.text).map(|saved: Saved| saved.content).map_err(faulty),
        None => serde_json::from_str(&source.text).map_err(faulty),
    }
}

impl Finder<'_> {
    fn named<T: Named>(&self, what: &str, typed: &str) -> Result<T> {
        T::from_name(typed).ok_or_else(|| Problem::unknown(what, typed, T::NAMES.iter().copied()).at(&self.text(typed)))
    }

    fn colour(&self, typed: Option<&str>) -> Result<Option<Colour>> {
        let Some(typed) = typed else { return Ok(None) };
        let solid = Colour::parse(typed).filter(|colour| colour.alpha == 255);
        solid.map_or_else(|| crate::settings::Node::from_text(typed, self.text(typed)).colour(), Ok).map(Some)
    }
}

fn read(content: SavedRegion, find: &Finder, draft: &mut Draft) -> Result<()> {
    let usual = &mut draft.usual_grid;
    usual.orientation = content.orientation.map_or(Ok(usual.orientation), |typed| find.named("orientation", &typed))?;
    usual.shift = content.shift.map_or(Ok(usual.shift), |typed| find.named("shift", &typed))?;
    for LevelGrid { level, orientation, shift } in content.grids {
        let (orientation, shift) = (find.named("orientation", &orientation)?, find.named("shift", &shift)?);
        draft.grids.insert(level, HexGrid { orientation, shift });
    }
    draft.realm = content.realm.and_then(|realm| draft.name(&realm, || find.text("realm")));
    draft.is_lettered = !content.numbered_columns;
    let mut words = Vocabulary::default();
    for (number, hex) in content.hexes.into_iter().enumerate() {
        let read = read_hex(hex, || find.nth("column", number), find, draft, &mut words);
        draft.accept(read);
        if draft.is_hopeless() {
            return Ok(());
        }
    }
    for (way, key, courses) in [(Way::River, "rivers", content.rivers), (Way::Road, "roads", content.roads)] {
        let place = find.text(key);
        courses.iter().try_for_each(|spots| add_course(Course::new(way.clone(), Vec::new()), spots, &place, draft))?;
    }
    read_paths(content.paths, find, draft)
}

fn read_hex(
    hex: SavedHex,
    place: impl Fn() -> Place,
    find: &Finder,
    draft: &mut Draft,
    words: &mut Vocabulary,
) -> Result<()> {
    let spot = locate(SavedCell(hex.column, hex.row, hex.level), &place)?;
    if draft.sites.insert(spot, Default::default()).is_some() {
        let problem = place().problem(format!("column {}, row {} is in the file twice", hex.column, hex.row));
        return Err(problem.hint("keep one of them"));
    }
    for word in [&hex.terrain, &hex.feature].into_iter().flatten().filter(|word| !word.trim().is_empty()) {
        words.add(draft, spot, word, || find.text(word));
    }
    let name = hex.name.and_then(|name| draft.name(&name, &place));
    let note = hex.note.and_then(|note| draft.name(&note, &place));
    let site = draft.sites.entry(spot).or_default();
    site.note = note;
    (site.name, site.name_size, site.secret) = (name, hex.name_size, site.secret || hex.secret);
    (site.elevation, site.roll, site.lairs) = (hex.elevation, hex.roll.flatten(), hex.lairs);
    site.wooded |= hex.wooded;
    site.tint = find.colour(hex.colour.as_deref())?.or(site.tint);
    Ok(())
}

/// A path of type `river` or `road` gives its name and its secrecy to the one that it repeats, or else to one that
/// starts or ends as it does.
fn read_paths(paths: Vec<SavedCourse>, find: &Finder, draft: &mut Draft) -> Result<()> {
    let mut by_likeness: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, (level, course, _)) in draft.courses.iter().enumerate().rev() {
        for likeness in likenesses(&course.stops) {
            by_likeness.entry((course.way.clone(), *level, likeness)).or_default().push(index);
        }
    }
    let place = find.text("paths");
    for path in paths {
        let name = path.name.and_then(|name| draft.name(&name, || find.text(&name)));
        draft.name(&path.way, || place.clone());
        let tint = find.colour(path.colour.as_deref())?;
        let course = Course { name, tint, secret: path.secret, ..Course::new(Way::from_word(&path.way), Vec::new()) };
        let cells: Vec<Cell> = path.hexes.iter().map(|spot| Cell::new(spot.0, spot.1)).collect();
        let level = path.hexes.first().and_then(|spot| spot.2).unwrap_or(0);
        let unclaimed = |likeness| {
            let alike = by_likeness.get_mut(&(course.way.clone(), level, likeness))?;
            let is_plain = |course: &Course| course.name.is_none() && !course.secret;
            std::iter::from_fn(|| alike.pop()).find(|&index| is_plain(&draft.courses[index].1))
        };
        match likenesses(&cells).into_iter().find_map(unclaimed) {
            Some(index) => (draft.courses[index].1.name, draft.courses[index].1.secret) = (course.name, course.secret),
            None => add_course(course, &path.hexes, &place, draft)?,
        }
    }
    Ok(())
}

/// What a course is known again by, from the surest down: all its hexes, both its ends, and either end.
fn likenesses(cells: &[Cell]) -> [Vec<Option<Cell>>; 4] {
    let (first, last) = (cells.first().copied(), cells.last().copied());
    [cells.iter().copied().map(Some).collect(), vec![first, None, last], vec![first, None], vec![None, last]]
}

fn add_course(course: Course, spots: &[SavedCell], place: &Place, draft: &mut Draft) -> Result<()> {
    let spots = spots.iter().map(|&spot| locate(spot, || place.clone())).collect::<Result<Vec<_>>>()?;
    draft.add_course(&course, &spots, place);
    Ok(())
}

fn locate(SavedCell(column, row, level): SavedCell, place: impl Fn() -> Place) -> Result<LevelCell> {
    if [column, row].iter().all(|number| (-FURTHEST..=FURTHEST).contains(number)) {
        return Ok((level.unwrap_or(0), Cell::new(column, row)));
    }
    Err(place().problem(format!("column {column}, row {row} is too far out")).hint("look for a mistyped number"))
}
