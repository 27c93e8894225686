//! The brushes of a hex map.

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::{cover, name, stops};
use super::script::{Script, YamlPath, field, in_brackets, is_map};
use super::{Aim, Board, Gesture, Tool};
use crate::base::geometry::Point;
use crate::base::geometry::hex::Hex;
use crate::base::{Cell, Problem, Result};
use crate::kinds::Hexmap;
use crate::kinds::hex_keys::{
    ADD_RIVERS, ADD_ROADS, COURSE_HEXES, COURSE_SECRET, HEX_FEATURE, HEX_NAME, HEX_SECRET, HEX_TERRAIN, HEXES, METHOD,
    REVEAL, RIVERS, ROADS, SOURCE, is_one_course,
};
use crate::model::Way;
use crate::model::region::{Region, parse_cell, parse_range};
use crate::project::forms;
use crate::rules::region::Additions;
use crate::settings::edit::{in_flow, quoted};

const WIDEST_BRUSH: u8 = 3;
/// More hexes would slow the pointer.
const MOST_OUTLINED: usize = 4_000;

pub struct HexTools<'a> {
    pub board: &'a Board,
    pub map: &'a Hexmap<'a>,
    pub region: &'a Region,
}

impl<'a> HexTools<'a> {
    pub fn new(board: &'a Board, map: &'a Hexmap<'a>) -> Self {
        Self { board, map, region: &map.atlas.maps[0] }
    }

    /// A sandbox that rolls a map of its own has no keys to change it by.
    pub fn can_paint(&self) -> bool {
        self.board.book != Some(self.board.job)
    }

    /// It may be off the map.
    pub fn cell(&self, at: Point) -> Cell {
        self.region.grid.cell(Hex::containing(self.region.grid.upright().inverse() * at, 1.0))
    }

    pub fn outline(&self, cell: Cell) -> Vec<Point> {
        self.region.grid.hex(cell).corners(1.0).map(|corner| self.region.grid.upright() * corner).into()
    }

    pub fn label(&self, cell: Cell) -> String {
        quoted(&self.map.notation().cell(cell))
    }

    fn revealed(&self) -> BTreeSet<Cell> {
        let flags = self.map.settings.revealed.iter().flatten();
        self.region.area.cells().zip(flags).filter(|(_, is_seen)| **is_seen).map(|(cell, _)| cell).collect()
    }

    pub fn seen(&self) -> Vec<Vec<Point>> {
        self.revealed().into_iter().map(|cell| self.outline(cell)).collect()
    }

    fn trail(&self, points: &[Point]) -> Vec<Cell> {
        let trail = self.region.grid.fill_gaps(&Vec::from_iter(points.iter().map(|&at| self.cell(at))));
        trail.into_iter().filter(|&cell| self.region.site(cell).is_some()).collect()
    }

    /// A trail without the hexes that were only grazed, or that the pointer came back from.
    fn course(&self, points: &[Point]) -> Vec<Cell> {
        let mut course: Vec<Cell> = Vec::new();
        for cell in self.trail(points) {
            let near = course.iter().rev().take(3).rposition(|&old| self.region.grid.distance(old, cell) <= 1);
            course.truncate(near.map_or(course.len(), |back| course.len() - back));
            if course.last() != Some(&cell) {
                course.push(cell);
            }
        }
        course
    }

    /// The hexes of one ground that hang together.
    fn stretch(&self, start: Cell) -> BTreeSet<Cell> {
        let (mut found, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            let is_alike = self
                .region
                .site(cell)
                .zip(self.region.site(start))
                .is_some_and(|(one, first)| one.has_ground_of(first));
            if is_alike && found.insert(cell) {
                waiting.extend(self.region.grid.neighbours(cell));
            }
        }
        found
    }

    fn cells(&self, gesture: &Gesture, points: &[Point]) -> BTreeSet<Cell> {
        let (points, radius) = match gesture.tool {
            Tool::Terrain | Tool::Seen if gesture.fills => return self.stretch(self.cell(points[points.len() - 1])),
            Tool::Terrain | Tool::Seen => (points, gesture.radius.min(WIDEST_BRUSH)),
            _ if gesture.erases => (points, 0),
            Tool::River | Tool::Road => return self.course(points).into_iter().collect(),
            _ => (&points[points.len() - 1..], 0),
        };
        let cells = self.trail(points).into_iter().flat_map(|cell| self.region.grid.within(cell, radius.into()));
        cells.filter(|&cell| self.region.site(cell).is_some()).collect()
    }

    pub fn aim(&self, gesture: &Gesture, points: &[Point]) -> Aim {
        let is_course = matches!(gesture.tool, Tool::River | Tool::Road) && !gesture.erases;
        let course = if is_course { self.course(points) } else { Vec::new() };
        Aim {
            areas: self.cells(gesture, points).into_iter().take(MOST_OUTLINED).map(|cell| self.outline(cell)).collect(),
            line: course.into_iter().map(|cell| self.region.grid.centre(cell)).collect(),
            words: self.title(self.cell(points[points.len() - 1])).unwrap_or_default(),
        }
    }

    /// `C5 · forest, ruin`.
    pub fn title(&self, cell: Cell) -> Option<String> {
        let site = self.region.site(cell)?;
        let words = Vec::from_iter(site.ground.iter().map(|ground| ground.name()).chain(site.feature_name()));
        let label = self.map.notation().cell(cell);
        Some(if words.is_empty() { label } else { format!("{label} · {}", words.join(", ")) })
    }

    pub fn pick(&self, tool: Tool, at: Point) -> Option<String> {
        let site = self.region.site(self.cell(at))?;
        match tool {
            Tool::Terrain => site.ground.as_ref().map(|ground| ground.name().to_owned()),
            Tool::Feature => site.feature_name().map(str::to_owned),
            _ => None,
        }
    }

    pub fn draw(&self, gesture: &Gesture, points: &[Point]) -> Result<Script> {
        let (mut script, cells) = (self.board.script(), self.cells(gesture, points));
        let word = (!gesture.erases).then(|| quoted(&gesture.choice));
        let way = if gesture.tool == Tool::River { Way::River } else { Way::Road };
        match gesture.tool {
            _ if cells.is_empty() || !self.can_paint() => {}
            Tool::Terrain => self.change(&mut script, &cells, &[(HEX_TERRAIN.name, word)])?,
            Tool::Feature if gesture.erases => self.take_features(&mut script, &cells)?,
            Tool::Feature => self.change(&mut script, &cells, &[(HEX_FEATURE.name, word)])?,
            Tool::River | Tool::Road if gesture.erases => self.cut_courses(&mut script, &way, &cells)?,
            Tool::River | Tool::Road => {
                let (course, [list, _]) = (self.course(points), lists_of(&way));
                if course.len() < 2 {
                    return Err(Problem::new(format!("drag from hex to hex to draw a {}", way.name())));
                }
                as_list_of_courses(&mut script, &list)?;
                script.push(&list, &self.written(&course))?;
            }
            Tool::Seen => self.reveal(&mut script, &cells, gesture.erases)?,
            _ => {}
        }
        Ok(script)
    }

    /// The map without its `edits`.
    pub fn as_rolled(&self) -> Region {
        let additions = Additions { edits: BTreeMap::new(), ..self.map.settings.additions.clone() };
        self.map.settings.atlas(&additions, self.map.seed).maps.swap_remove(0)
    }

    fn take_features(&self, script: &mut Script, cells: &BTreeSet<Cell>) -> Result<()> {
        let has_feature = |map: &Region, cell: Cell| map.site(cell).is_some_and(|site| site.feature.is_some());
        let (rolled, taken) = (self.as_rolled(), cells.iter().copied().filter(|&cell| has_feature(self.region, cell)));
        let (old, own): (BTreeSet<Cell>, _) = taken.partition(|&cell| has_feature(&rolled, cell));
        self.change(
            script,
            &old,
            &[(HEX_FEATURE.name, Some("none".to_owned())), (HEX_NAME.name, None), (HEX_SECRET.name, None)],
        )?;
        self.change(script, &own, &[(HEX_FEATURE.name, None), (HEX_NAME.name, None), (HEX_SECRET.name, None)])
    }

    fn written(&self, course: &[Cell]) -> String {
        in_brackets(stops(course, |ends| self.region.grid.fill_gaps(ends)).into_iter().map(|cell| self.label(cell)))
    }

    /// Only the user's own can be cut. A rolled one has shaped the land and its settlements.
    fn cut_courses(&self, script: &mut Script, way: &Way, cells: &BTreeSet<Cell>) -> Result<()> {
        let before = script.text.clone();
        let [added, own] = lists_of(way);
        for list in [added.clone(), own] {
            let mut cut = script.clone();
            as_list_of_courses(&mut cut, &list)?;
            for (path, node) in cut.items(&list).into_iter().rev() {
                let hexes = field(&node, &COURSE_HEXES).unwrap_or(&node).items().iter();
                let course =
                    self.region.grid.fill_gaps(&Vec::from_iter(hexes.filter_map(|it| parse_cell(it.text().ok()?))));
                if !course.iter().any(|cell| cells.contains(cell)) {
                    continue;
                }
                let mut rest = course.split(|cell| cells.contains(cell)).filter(|run| run.len() > 1);
                match rest.next() {
                    Some(run) => {
                        cut.set(&if is_map(&node) { path.to(&COURSE_HEXES) } else { path }, &self.written(run))?
                    }
                    None if path == list => cut.set(&list, "[]")?,
                    None => cut.remove(&path)?,
                }
                for run in rest.map(|run| self.written(run)) {
                    let secret = field(&node, &COURSE_SECRET)
                        .map(|secret| format!("{{hexes: {run}, secret: {}}}", in_flow(secret)));
                    cut.push(&list, &secret.unwrap_or(run))?;
                }
                script.clone_from(&cut);
            }
        }
        let is_crossed = self.region.courses_of(way.clone()).flat_map(|it| &it.stops).any(|cell| cells.contains(cell));
        if script.text == before && is_crossed {
            let name = way.name();
            return Err(Problem::new(format!("this {name} came with the map; the form can turn off all such {name}s")));
        }
        script.prune(&added)
    }

    /// A journey stays as it was told, until something is erased.
    fn reveal(&self, script: &mut Script, cells: &BTreeSet<Cell>, erases: bool) -> Result<()> {
        let (list, seen) = (YamlPath::of(&REVEAL), self.revealed());
        let ranges = script.items(&list).into_iter().filter_map(|(_, node)| parse_range(node.text().ok()?));
        let wanted: BTreeSet<Cell> = match erases {
            true if seen.is_disjoint(cells) => return Ok(()),
            false if seen.is_superset(cells) => return Ok(()),
            true => &seen - cells,
            false => ranges.flat_map(|range| range.cells()).chain(cells - &seen).collect(),
        };
        let on_map = wanted.into_iter().filter(|&cell| self.region.site(cell).is_some());
        let blocks = Vec::from_iter(cover(on_map).into_iter().map(|block| name(block, self.map.notation())));
        script.replace_items(&list, |node| erases || !is_map(node), &blocks)?;
        script.prune(&list)
    }

    pub fn cleared(&self) -> Result<Script> {
        let (script, board) = (self.board.undrawn(&[&SOURCE, &HEXES, &RIVERS, &ROADS])?, self.board);
        let text = forms::change(&board.now.project, &script.text, board.job, METHOD.name, &[], Some("blank"))?;
        Ok(Script::new(&text, board.job))
    }
}

/// That of the courses which are added to the map, and that of those which replace its own.
fn lists_of(way: &Way) -> [YamlPath; 2] {
    let keys = if *way == Way::River { [ADD_RIVERS, RIVERS] } else { [ADD_ROADS, ROADS] };
    keys.map(|key| YamlPath::of(&key))
}

/// Gives a lone course its outer brackets. `rivers: true` is none.
fn as_list_of_courses(script: &mut Script, list: &YamlPath) -> Result<()> {
    let one = script.get(list).filter(|node| is_one_course(node) && node.text().is_err());
    one.map_or(Ok(()), |node| script.set(list, &format!("- {}", in_flow(&node))))
}
