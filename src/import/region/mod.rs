//! Maps that the user already has: Text Mapper files, tables, and our own JSON.

mod json;
mod secrecy;
mod table;
mod text_mapper;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::table::{Worksheet, is_workbook};
use crate::base::limits::{FILE_BYTES, MAP_CELLS, OWN_JSON_BYTES};
use crate::base::{Area, Cell, HexGrid, Orientation, Place, Problem, Result, Shift, thousands};
use crate::model::Course;
use crate::model::region::{Atlas, Notation, Region, Site};
use crate::scene::Fonts;
use crate::settings::{Node, Reader};

/// A file with more errors than this is something other than a map.
const MOST_ERRORS: usize = 20;
/// Hexes in all of a map's paths, once their gaps are filled.
pub const PATH_CELLS: usize = 4 * MAP_CELLS;

/// A level and a cell.
type LevelCell = (i32, Cell);

/// What the settings say about a file.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The names of the user's own terrains.
    pub terrains: &'a [Arc<str>],
    /// Those of the user's own features.
    pub symbols: &'a [Arc<str>],
    /// These beat what the file says.
    pub orientation: Option<Orientation>,
    pub shift: Option<Shift>,
    pub fonts: &'a Fonts,
}

impl Context<'_> {
    fn overrule(self, grid: HexGrid) -> HexGrid {
        HexGrid { orientation: self.orientation.unwrap_or(grid.orientation), shift: self.shift.unwrap_or(grid.shift) }
    }
}

/// Reads the file that `node` names, and reports all that is wrong with it.
pub fn read(node: &Node, reader: &Reader, context: Context) -> Option<Atlas> {
    let open = |name: &str| {
        let limit = if name.trim().to_lowercase().ends_with(".json") { OWN_JSON_BYTES } else { FILE_BYTES };
        reader.open(name, reader.locate(name), limit)
    };
    let file = reader.accept(node.parse(open))?;
    let beside = |name: &str| {
        let path = file.path.with_file_name(name);
        let is_in_folder = !name.contains(['/', '\\', ':']) && reader.is_file(&path);
        is_in_folder.then(|| reader.open(name, path, FILE_BYTES)?.text())
    };
    let draft = || -> Result<Draft> {
        let has_table_name = ["csv", "tsv", "tab", "xlsx", "xlsm", "xls", "ods"].contains(&file.extension().as_str());
        if has_table_name || is_workbook(&file) {
            return Ok(table::parse(Worksheet::sheets(&file)?, context));
        }
        let source = file.text()?;
        Ok(match source.text.trim_start() {
            text if text.starts_with('{') || file.extension() == "json" => json::parse(&source, context),
            text if table::is_one(text) => table::parse(Worksheet::sheets(&file)?, context),
            _ => text_mapper::parse(&source, context, &beside),
        })
    };
    let (atlas, problems) = reader.accept(draft().map_err(|problem| problem.at(&node.place)))?.finish(&file.name);
    problems.into_iter().for_each(|problem| reader.report(problem.at(&node.place)));
    atlas
}

/// A map as a file gives it, before its extent is known.
pub struct Draft<'a> {
    context: Context<'a>,
    usual_grid: HexGrid,
    /// The levels that have a grid of their own.
    grids: BTreeMap<i32, HexGrid>,
    /// By level and cell.
    sites: BTreeMap<LevelCell, Site>,
    /// With their levels, and with their gaps still open.
    courses: Vec<(i32, Course, Place)>,
    realm: Option<String>,
    is_lettered: bool,
    problems: Vec<Problem>,
    errors: usize,
}

impl<'a> Draft<'a> {
    fn new(context: Context<'a>) -> Self {
        let (usual_grid, grids, sites, courses, problems) = Default::default();
        Self { context, usual_grid, grids, sites, courses, realm: None, is_lettered: true, problems, errors: 0 }
    }

    fn grid(&self, level: i32) -> HexGrid {
        self.context.overrule(self.grids.get(&level).copied().unwrap_or(self.usual_grid))
    }

    fn report(&mut self, problem: Problem) {
        self.errors += usize::from(!problem.is_warning());
        self.problems.push(problem);
    }

    fn accept<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    /// Whether to stop reading.
    fn is_hopeless(&self) -> bool {
        self.errors >= MOST_ERRORS || self.sites.len() > MAP_CELLS
    }

    /// A name that will be printed. An empty one is none.
    fn name(&mut self, text: &str, place: impl FnOnce() -> Place) -> Option<String> {
        if let Some(character) = self.context.fonts.lacks(text) {
            self.report(Fonts::lacking(character).at(&place()));
        }
        Some(text.trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// A path that changes level is drawn on each as far as it goes there.
    fn add_course(&mut self, like: &Course, stops: &[LevelCell], place: &Place) {
        for part in stops.chunk_by(|one, other| one.0 == other.0) {
            self.courses.push((part[0].0, like.along(part.iter().map(|stop| stop.1)), place.clone()));
        }
    }

    /// The maps, unless there is an error among the problems.
    pub fn finish(mut self, file: &str) -> (Option<Atlas>, Vec<Problem>) {
        let maps = if self.errors > 0 { None } else { Some(self.maps(file)) };
        let maps = maps.and_then(|maps| self.accept(maps));
        (maps.map(|maps| Atlas { maps, realm: self.realm, is_lettered: self.is_lettered }), self.problems)
    }

    fn maps(&mut self, file: &str) -> Result<Vec<Region>> {
        let mut areas: BTreeMap<i32, Area> = BTreeMap::new();
        for &(level, cell) in self.sites.keys() {
            areas.entry(level).and_modify(|area| *area = area.union(Area::of(cell))).or_insert(Area::of(cell));
        }
        check_extent(&areas, file)?;
        let mut maps: BTreeMap<i32, Region> =
            areas.into_iter().map(|(level, area)| (level, Region::new(self.grid(level), area))).collect();
        maps.iter_mut().for_each(|(&level, map)| map.level = level);
        for ((level, cell), site) in std::mem::take(&mut self.sites) {
            maps.entry(level).and_modify(|map| *map.site_mut(cell) = site);
        }
        let mut room = PATH_CELLS;
        for (level, course, place) in std::mem::take(&mut self.courses) {
            let Some(map) = maps.get_mut(&level) else {
                let problem = place.problem(format!("this path is on level {level}, which has no hexes"));
                return Err(problem.hint("give that level a hex, or move the path"));
            };
            let cells = fill_gaps(map.grid, &course.stops, &mut room).map_err(|problem| problem.at(&place))?;
            if !cells.iter().any(|&cell| map.site(cell).is_some()) && !map.has_margin_for(&cells) {
                let problem = place.problem("this path lies too far from the map to be drawn").warning();
                self.report(problem.hint("check its numbers, or add the hexes that it crosses"));
            }
            map.courses.push(Course { stops: cells, ..course });
        }
        Ok(maps.into_values().collect())
    }
}

fn check_extent(areas: &BTreeMap<i32, Area>, file: &str) -> Result<()> {
    let Some(&largest) = areas.values().max_by_key(|area| area.count()) else {
        let hint = "a Text Mapper file has lines like `0101 forest`, and a table has a terrain in each cell";
        return Err(Problem::new(format!("{file} holds no hexes")).hint(hint));
    };
    if areas.values().map(|area| area.count()).fold(0, usize::saturating_add) <= MAP_CELLS {
        return Ok(());
    }
    let [first, last] = [largest.first, largest.last].map(|cell| Notation::digits_for(largest).cell(cell));
    let message = format!("{file} spans more than {} hexes, from {first} to {last}", thousands(MAP_CELLS));
    Err(Problem::new(message).hint("look for a mistyped hex number, or split the map"))
}

/// Takes the course's length from `room` before making it.
pub fn fill_gaps(grid: HexGrid, stops: &[Cell], room: &mut usize) -> Result<Vec<Cell>> {
    take_room(room, stops.windows(2).map(|pair| grid.distance(pair[0], pair[1])).sum())?;
    Ok(grid.fill_gaps(stops))
}

fn take_room(room: &mut usize, length: usize) -> Result<()> {
    *room = room.checked_sub(length).ok_or_else(|| {
        Problem::new(format!("the paths are more than {} hexes long in all", thousands(PATH_CELLS)))
            .hint("look for a mistyped hex number")
    })?;
    Ok(())
}

#[cfg(test)]
mod tests;
