//! Reads the keys that name hexes, and checks them against the map.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::keys::{
    ADD_RIVERS, ADD_ROADS, COURSE_HEXES, COURSE_KEYS, COURSE_NAME, COURSE_SECRET, EDITS, HEX_FEATURE, HEX_KEYS,
    HEX_LAIRS, HEX_NAME, HEX_NOTE, HEX_SECRET, HEX_TERRAIN, HEXES, JOURNEY_KEYS, REVEAL, RIVERS, ROADS, ROUTE, SIGHT,
    is_one_course, is_terrain,
};
use super::settings::ground;
use crate::base::{Area, Cell, HexGrid, Named, Problem, Result, fold, quoted, thousands};
use crate::import::region::{PATH_CELLS, fill_gaps};
use crate::kinds::shared::hexmap::Origin;
use crate::layout::Print;
use crate::model::region::{Change, Notation, Region, parse_cell, parse_range};
use crate::model::{Course, Feature, Way};
use crate::rules::region::Additions;
use crate::settings::{Description, Fields, Node, Value};

pub struct OwnHexes<'a> {
    fields: &'a Fields<'a>,
    print: &'a Print,
    terrains: &'a [Arc<str>],
    symbols: &'a [Arc<str>],
    grid: HexGrid,
    area: Area,
    notation: Notation,
    /// An imported map may lack hexes within its area.
    imported: Option<&'a Region>,
    /// How many more hexes the ranges and paths may cover.
    room: usize,
}

impl<'a> OwnHexes<'a> {
    pub fn new(
        fields: &'a Fields<'a>,
        print: &'a Print,
        origin: &'a Origin,
        terrains: &'a [Arc<str>],
        symbols: &'a [Arc<str>],
    ) -> Self {
        let (grid, area, notation, imported) = match origin {
            Origin::Spec(spec) => (spec.grid, spec.whole_area(), Notation::Letters, None),
            Origin::File(atlas) => (atlas.maps[0].grid, atlas.maps[0].area, atlas.notation(), atlas.maps.first()),
        };
        Self { fields, print, terrains, symbols, grid, area, notation, imported, room: PATH_CELLS }
    }

    pub fn additions(&mut self) -> Additions {
        let mut added = self.courses(&ADD_RIVERS, &Way::River);
        added.extend(self.courses(&ADD_ROADS, &Way::Road));
        Additions {
            hexes: self.changes(&HEXES),
            rivers: self.replacements(&RIVERS, &Way::River),
            roads: self.replacements(&ROADS, &Way::Road),
            edits: self.changes(&EDITS),
            added,
        }
    }

    pub fn revealed(&mut self) -> Option<Vec<bool>> {
        let mut revealed = vec![false; self.area.count()];
        let seen = self.fields.each(&REVEAL, |node| match node.value {
            Value::Map(_) => self.journey(node),
            _ => Ok(self.range(node)?.cells().collect()),
        })?;
        let cells = seen.into_iter().flatten();
        cells.filter_map(|cell| self.area.index(cell)).for_each(|index| revealed[index] = true);
        Some(revealed)
    }

    /// The hexes on its way and in sight of them, some more than once.
    fn journey(&mut self, node: &Node) -> Result<Vec<Cell>> {
        let fields = Fields::new(self.fields.reader, node, &[JOURNEY_KEYS]);
        let (stops, sight) = (fields.node(&ROUTE).map(Node::items).unwrap_or_default(), fields.value(&SIGHT));
        if stops.is_empty() {
            return Err(node.problem("this journey has no `route`").hint("write it like {route: [F7, H9], sight: 1}"));
        }
        let stops = stops.iter().map(|stop| self.cell(stop)).collect::<Result<Vec<_>>>()?;
        let way = fill_gaps(self.grid, &stops, &mut self.room)?;
        self.take_room(way.len() * self.grid.within(way[0], sight).count(), node)?;
        Ok(way.into_iter().flat_map(|cell| self.grid.within(cell, sight)).collect())
    }

    fn take_room(&mut self, count: usize, node: &Node) -> Result<()> {
        self.room = self.room.checked_sub(count).ok_or_else(|| {
            node.problem(format!("the ranges cover more than {} hexes in all", thousands(PATH_CELLS)))
                .hint("remove those that overlap")
        })?;
        Ok(())
    }

    fn has(&self, cell: Cell) -> bool {
        self.imported.map_or(self.area.contains(cell), |map| map.site(cell).is_some())
    }

    fn outside(&self, node: &Node) -> Problem {
        let [first, last] = [self.area.first, self.area.last].map(|cell| self.notation.cell(cell));
        let hint = match self.imported {
            Some(_) => {
                format!("the `source` has hexes between {first} and {last}; add this one to it, or mend the number")
            }
            None => format!("the map runs from {first} to {last}"),
        };
        node.problem(format!("{} is outside the map", quoted(node.text().unwrap_or_default()))).hint(hint)
    }

    fn cell(&self, node: &Node) -> Result<Cell> {
        let cell = parse_cell(node.text()?).ok_or_else(|| not_a_hex(node))?;
        if self.has(cell) { Ok(cell) } else { Err(self.outside(node)) }
    }

    /// A range may take in the gaps of a ragged map, but a single hex must be there.
    fn range(&mut self, node: &Node) -> Result<Area> {
        let range = parse_range(node.text()?).ok_or_else(|| not_a_hex(node))?;
        if self.area.union(range) != self.area || range.count() == 1 && !self.has(range.first) {
            return Err(self.outside(node));
        }
        self.take_room(range.count(), node)?;
        Ok(range)
    }

    /// Where ranges overlap, the later one has the last word.
    fn changes(&mut self, key: &Description) -> BTreeMap<Cell, Change> {
        let (fields, mut changes, mut seen) = (self.fields, BTreeMap::<Cell, Change>::new(), BTreeMap::new());
        for (name, value) in fields.read(key, Node::entries).unwrap_or_default() {
            let (range, change) =
                (fields.reader.accept(self.range(name)), fields.reader.accept(self.change(value, key)));
            let Some((range, change)) = range.zip(change) else { continue };
            if let Some(first) = seen.insert(range, name) {
                fields.reader.report(name.repeats(first));
            }
            for cell in range.cells().filter(|&cell| self.has(cell)) {
                changes.entry(cell).or_default().merge(change.clone());
            }
        }
        changes
    }

    fn change(&self, node: &Node, key: &Description) -> Result<Change> {
        let terrain = |node: &Node| unless_none(node, |node| ground(node, self.terrains));
        if !matches!(node.value, Value::Map(_)) {
            let is_ground = node.text().is_ok_and(|word| is_terrain(word, self.terrains.iter().map(|own| &**own)));
            return Ok(match self.feature(node).ok().filter(|_| !is_ground) {
                Some((feature, symbol)) => Change { feature: Some(Some(feature)), symbol, ..Change::default() },
                None => Change { ground: Some(terrain(node)?), ..Change::default() },
            });
        }
        // `null` means what `none` does, as it does in the JSON.
        let spelt_out = |(key, value): &(Node, Node)| match value.value {
            Value::Null => (key.clone(), Node::from_text("none", value.place.clone())),
            _ => (key.clone(), value.clone()),
        };
        let node =
            Node { value: Value::Map(node.entries()?.iter().map(spelt_out).collect()), place: node.place.clone() };
        let fields = Fields::new(self.fields.reader, &node, &[HEX_KEYS]);
        if key.name == HEXES.name {
            fields.refuse(&["note", "lairs"], "in `hexes`, which the map is generated round; it belongs in `edits`");
        }
        let words = |key| fields.read(key, |node| Ok(unless_none(node, |node| self.name(node))?.flatten()));
        let feature = fields.read(&HEX_FEATURE, |node| unless_none(node, |node| self.feature(node)));
        Ok(Change {
            ground: fields.read(&HEX_TERRAIN, terrain),
            feature: feature.as_ref().map(|feature| feature.as_ref().map(|(feature, _)| *feature)),
            symbol: feature.flatten().and_then(|(_, symbol)| symbol),
            name: words(&HEX_NAME.description),
            secret: fields.get(&HEX_SECRET),
            lairs: fields.get(&HEX_LAIRS),
            note: words(&HEX_NOTE.description),
        })
    }

    /// One of the user's symbols on a marker, or else one of ours.
    fn feature(&self, node: &Node) -> Result<(Feature, Option<Arc<str>>)> {
        node.parse(|typed| {
            let own = self.symbols.iter().find(|name| fold(name) == fold(typed));
            let known = Feature::NAMES.iter().copied().chain(self.symbols.iter().map(|name| &**name));
            let found = own.map(|_| Feature::Marker).or(Feature::from_name(typed));
            Ok((found.ok_or_else(|| Problem::unknown("feature", typed, known))?, own.cloned()))
        })
    }

    fn name(&self, node: &Node) -> Result<Option<String>> {
        Ok(Some(self.print.printable(node)?.trim().to_owned()).filter(|name| !name.is_empty()))
    }

    /// None if the map keeps its own.
    fn replacements(&mut self, key: &Description, way: &Way) -> Option<Vec<Course>> {
        let node = self.fields.node(key)?;
        match &node.value {
            Value::Text(_) if node.is("generated") => None,
            Value::Text(_) if node.is("none") => Some(Vec::new()),
            Value::Text(_) => {
                let flag =
                    node.flag().map_err(|problem| problem.hint("write false, or lists of hexes: [[A3, D5, H4]]"));
                (!self.fields.reader.accept(flag)?).then(Vec::new)
            }
            _ => Some(self.courses(key, way)),
        }
    }

    /// A list of courses, or one course alone.
    fn courses(&mut self, key: &Description, way: &Way) -> Vec<Course> {
        let fields = self.fields;
        let Some(node) = fields.node(key) else { return Vec::new() };
        let courses = if is_one_course(node) { std::slice::from_ref(node) } else { node.items() };
        courses.iter().filter_map(|node| fields.reader.accept(self.course(node, way)).flatten()).collect()
    }

    /// None if a hex of it was reported.
    fn course(&mut self, node: &Node, way: &Way) -> Result<Option<Course>> {
        let reader = self.fields.reader;
        let fields = matches!(node.value, Value::Map(_)).then(|| Fields::new(reader, node, &[COURSE_KEYS]));
        let name = fields.as_ref().and_then(|fields| fields.read(&COURSE_NAME, |node| self.name(node))).flatten();
        let secret =
            fields.as_ref().and_then(|fields| fields.get(&COURSE_SECRET)).unwrap_or_else(|| COURSE_SECRET.usual());
        let stops = fields.as_ref().map_or(node.items(), |fields| fields.node(&COURSE_HEXES).map_or(&[], Node::items));
        let stops: Vec<Option<Cell>> = stops.iter().map(|stop| reader.accept(self.cell(stop))).collect();
        let Some(stops) = stops.into_iter().collect::<Option<Vec<Cell>>>() else { return Ok(None) };
        let cells = fill_gaps(self.grid, &stops, &mut self.room).map_err(|problem| problem.at(&node.place))?;
        if cells.len() < 2 {
            return Err(node
                .problem(format!("a {} needs at least two hexes", way.name()))
                .hint("list them like [[A3, D5, H4]]"));
        }
        Ok(Some(Course { name, secret, ..Course::new(way.clone(), cells) }))
    }
}

fn unless_none<T>(node: &Node, read: impl FnOnce(&Node) -> Result<T>) -> Result<Option<T>> {
    if node.is("none") { Ok(None) } else { read(node).map(Some) }
}

fn not_a_hex(node: &Node) -> Problem {
    let problem = node.problem(format!("{} is not a hex", quoted(node.text().unwrap_or_default())));
    problem.hint("write a hex like C12 or 0312, and a range like A1..D4")
}
