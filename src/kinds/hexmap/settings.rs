//! Reads and checks the keys of a `hexmap` job.

use std::sync::Arc;

use super::keys::{
    ADD_RIVERS, ADD_ROADS, CLIMATE, COLUMNS, EDITS, EXTEND, FEATURES, HEX, HEX_MILES, LAIRS, METHOD, NUMBERING,
    ORIENTATION, OWN_COLOUR, OWN_SYMBOL, REVEAL, RIVERS, ROADS, ROW_KEYS, ROW_MODIFIER, ROW_TERRAIN, ROW_UP_TO, ROWS,
    SHIFT, SOURCE, SYMBOLS, TABLE, TERRAIN_KEYS, TERRAINS, WATER,
};
use super::own_hexes::OwnHexes;
use super::pages;
use crate::art::region::{OwnFeature, OwnTerrain};
use crate::base::{HexGrid, Named, Problem, Result, Side, fold, named, quoted};
use crate::import::region as import;
use crate::kinds::shared::hexmap::{Origin, Settings};
use crate::kinds::shared::region::{check_area, read_area};
use crate::kinds::{Setting, Unedited};
use crate::layout::Print;
use crate::model::Terrain;
use crate::model::region::Ground;
use crate::rules::lairs::Odds;
use crate::rules::region::spokes::{SpokeRow, SpokeTable};
use crate::rules::region::{Method, Spec};
use crate::scene::Picture;
use crate::settings::{Fields, Node, Value};

const MOST_EXTENSIONS: usize = 200;
const MOST_TERRAINS: usize = 200;

named! {
    pub enum MethodName { Landscape = "landscape", Spokes = "spokes" | "dice" | "3d6", Blank = "blank" | "empty" }
}

impl Settings {
    pub fn read(&Setting { fields, print, .. }: &Setting) -> Option<Self> {
        let terrains = fields.read(&TERRAINS, |node| own_terrains(node, fields, print)).unwrap_or_default();
        let names: Vec<Arc<str>> = terrains.iter().map(|terrain| terrain.name.clone()).collect();
        let symbols = fields.read(&SYMBOLS, |node| own_features(node, fields, print, &names)).unwrap_or_default();
        let symbol_names: Vec<Arc<str>> = symbols.iter().map(|symbol| symbol.name.clone()).collect();
        let has_lairs = fields.value(&LAIRS);
        if !has_lairs {
            fields.refuse(&["rate", "checks"], "without `lairs: true`");
        }
        let odds = Odds::read(fields, &HEX_MILES);
        let hex = fields.value(&HEX);
        let numbering = fields.value(&NUMBERING);
        let origin = origin(fields, print, &names, &symbol_names)?;
        if let Origin::Spec(spec) = &origin {
            fields.reader.accept(pages::check_room(spec.grid, spec.whole_area(), hex, print));
        }
        let mut own = OwnHexes::new(fields, print, &origin, &names, &symbol_names);
        let (additions, revealed) = (own.additions(), own.revealed());
        let unedited = Unedited::before(&[&EDITS, &ADD_RIVERS, &ADD_ROADS, &REVEAL]);
        Some(Self { origin, additions, terrains, symbols, hex, numbering, odds, has_lairs, revealed, unedited })
    }
}

fn origin(fields: &Fields, print: &Print, terrains: &[Arc<str>], symbols: &[Arc<str>]) -> Option<Origin> {
    let orientation = fields.get(&ORIENTATION);
    let shift = fields.get(&SHIFT);
    if let Some(source) = fields.node(&SOURCE) {
        let generating = ["columns", "rows", "method", "climate", "water", "table", "features", "extend"];
        fields.refuse(&generating, "on a map that comes from a `source`");
        let context = import::Context { terrains, symbols, orientation, shift, fonts: &print.theme.fonts };
        return import::read(source, fields.reader, context).map(Origin::File);
    }
    let grid =
        HexGrid { orientation: orientation.unwrap_or(ORIENTATION.usual()), shift: shift.unwrap_or(SHIFT.usual()) };
    let method = method(fields, terrains);
    let features = fields.value(&FEATURES);
    let errors = fields.reader.error_count();
    let area = read_area(fields, &COLUMNS, &ROWS);
    let extend: Vec<_> = fields.each(&EXTEND, extension).unwrap_or_default().concat();
    if extend.len() > MOST_EXTENSIONS {
        let problem = Problem::new(format!("`extend` has more than {MOST_EXTENSIONS} steps"));
        fields.report("extend", problem.hint("add more columns or rows in each"));
        return None;
    }
    for key in [RIVERS, ROADS].into_iter().filter(|key| fields.node(key).is_some_and(|node| node.flag().is_ok())) {
        let when = match method {
            Method::Blank => "with `method: blank`, which rolls none",
            _ if key.name == "roads" && !features && !fields.has("hexes") => "without settlements to join",
            _ => continue,
        };
        print.idle(key.name, when).into_iter().for_each(|warning| fields.reader.report(warning));
    }
    let spec = Spec { grid, area, extend, method, features };
    if fields.reader.error_count() == errors {
        check_area(fields, "extend", spec.whole_area());
    }
    // Hexes cannot be checked against a map of unknown size.
    (fields.reader.error_count() == errors).then_some(Origin::Spec(spec))
}

fn extension(node: &Node) -> Result<Vec<(Side, usize)>> {
    let entries = node.entries().map_err(|problem| problem.hint("write it like [{east: 16}, {south: 8}]"))?;
    entries.iter().map(|(side, count)| Ok((side.named("side")?, EXTEND.form.whole(count)?))).collect()
}

fn method(fields: &Fields, terrains: &[Arc<str>]) -> Method {
    let name = fields.value(&METHOD);
    let foreign: &[&str] = match name {
        MethodName::Landscape => &["table"],
        MethodName::Spokes => &["climate", "water"],
        MethodName::Blank => &["climate", "water", "table", "features"],
    };
    fields.refuse(foreign, &format!("with `method: {name}`"));
    match name {
        MethodName::Landscape => Method::Landscape { climate: fields.value(&CLIMATE), water: fields.value(&WATER) },
        MethodName::Spokes => {
            Method::Spokes(fields.read(&TABLE, |node| table(node, fields, terrains)).unwrap_or_default())
        }
        MethodName::Blank => Method::Blank,
    }
}

fn table(node: &Node, outer: &Fields, terrains: &[Arc<str>]) -> Result<SpokeTable> {
    const EXAMPLE: &str = "write each row like {terrain: marsh, up_to: 6, modifier: -2}";
    let mut rows: Vec<SpokeRow> = Vec::new();
    for (index, item) in node.items().iter().enumerate() {
        let (fields, is_last) = (Fields::new(outer.reader, item, &[ROW_KEYS]), index + 1 == node.items().len());
        let terrain =
            fields.node(&ROW_TERRAIN).ok_or_else(|| item.problem("this row has no `terrain`").hint(EXAMPLE))?;
        let up_to = match fields.node(&ROW_UP_TO) {
            Some(total) => ROW_UP_TO.read(total)?,
            None if is_last => i32::MAX,
            None => return Err(item.problem("only the last row may leave out `up_to`").hint(EXAMPLE)),
        };
        let row = SpokeRow { ground: ground(terrain, terrains)?, up_to, modifier: fields.value(&ROW_MODIFIER) };
        if rows.last().is_some_and(|above| above.up_to >= up_to) {
            return Err(item
                .problem("this row's `up_to` is no higher than the one before")
                .hint("list the rows from the lowest totals up"));
        }
        if rows.iter().any(|above| above.ground == row.ground && above.modifier != row.modifier) {
            return Err(item
                .problem(format!("{} has two different modifiers", row.ground.name()))
                .hint("give it the same one in each row"));
        }
        rows.push(row);
    }
    if rows.is_empty() { Err(node.problem("`table` has no rows").hint(EXAMPLE)) } else { Ok(SpokeTable(rows)) }
}

/// One of the user's terrains, or one of ours.
pub fn ground(node: &Node, terrains: &[Arc<str>]) -> Result<Ground> {
    node.parse(|typed| {
        let own = terrains.iter().find(|name| fold(name) == fold(typed)).cloned().map(Ground::Own);
        let known = Terrain::NAMES.iter().copied().chain(terrains.iter().map(|name| &**name));
        own.or(Terrain::from_name(typed).map(Ground::Known)).ok_or_else(|| Problem::unknown("terrain", typed, known))
    })
}

fn own_terrains(node: &Node, outer: &Fields, print: &Print) -> Result<Vec<OwnTerrain>> {
    if node.entries()?.len() > MOST_TERRAINS {
        return Err(node
            .problem(format!("there are more than {MOST_TERRAINS} terrains"))
            .hint("a legend cannot hold so many"));
    }
    node.entries_by(|name| name.text().map(fold))?;
    let terrain = |(name, value): &(Node, Node)| {
        let typed = print.printable(name)?.trim();
        // A terrain that joins the catalogue gives way to the user's own of that name, so stored settings still build.
        let is_taken = Terrain::ALL.iter().any(|&ours| ours.like() == ours && ours.name() == fold(typed));
        if is_taken || ["", "none"].contains(&fold(typed).as_str()) {
            let problem = name.problem(format!("{} cannot be the name of a new terrain", quoted(typed)));
            return Err(problem.hint("choose another name; to recolour a terrain, use `palette`"));
        }
        if !matches!(value.value, Value::Map(_)) {
            return Ok(OwnTerrain { name: typed.into(), colour: value.colour()?, symbol: None });
        }
        let fields = Fields::new(outer.reader, value, &[TERRAIN_KEYS]);
        Ok(OwnTerrain {
            name: typed.into(),
            colour: fields.value(&OWN_COLOUR),
            symbol: fields.read(&OWN_SYMBOL, |node| Picture::read(outer.reader, node)),
        })
    };
    Ok(node.entries()?.iter().filter_map(|entry| outer.reader.accept(terrain(entry))).collect())
}

fn own_features(node: &Node, outer: &Fields, print: &Print, terrains: &[Arc<str>]) -> Result<Vec<OwnFeature>> {
    if node.entries_by(|name| name.text().map(fold))?.len() > MOST_TERRAINS {
        return Err(node
            .problem(format!("there are more than {MOST_TERRAINS} symbols"))
            .hint("a legend cannot hold so many"));
    }
    let feature = |(name, file): &(Node, Node)| {
        let typed = print.printable(name)?.trim();
        if typed.is_empty() || name.is("none") || ground(name, terrains).is_ok() {
            let problem = name.problem(format!("{} cannot be the name of a symbol", quoted(typed)));
            return Err(problem.hint("choose a name that no terrain has"));
        }
        Ok(OwnFeature::new(typed, Picture::read(outer.reader, file)?))
    };
    Ok(node.entries()?.iter().filter_map(|entry| outer.reader.accept(feature(entry))).collect())
}
