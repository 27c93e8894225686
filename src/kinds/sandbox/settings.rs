//! Reads and checks the keys of a `sandbox` job.

use std::sync::Arc;

use crate::base::{Area, Cell, HexGrid, Problem, Result, quoted, thousands};
use crate::import::dice_tables::read_words;
use crate::kinds::shared::bestiary::{BESTIARY, BESTIARY_ONLY, Menagerie};
use crate::kinds::shared::crawl::{TABLES, check_paper};
use crate::kinds::shared::hexmap;
use crate::kinds::shared::region::RATE;
use crate::kinds::{Holding, NamedJob, Setting};
use crate::layout::fold::BOOKLET;
use crate::model::region::{Region, parse_cell};
use crate::model::tables::Tables;
use crate::rules::lairs::Odds;
use crate::rules::region::{Climate, Method, Spec};
use crate::rules::sandbox::Note;
use crate::rules::{sandbox, stock};
use crate::settings::{Fields, Form, Key, Node, Value, keys};

const MOST_HEXES: usize = 10_000;

keys! {
    const NOTE_KEYS:
    /// Your words.
    pub TEXT: Node = Key::raw("text", Form::Text);
    /// Prints them in place of the entry, whose creatures, people and links are then gone.
    REPLACE: bool = Key::flag("replace").usually("false");
}

keys! {
    pub const KEYS:
    /// The name of a `hexmap` job, generated or imported, of up to 10,000 hexes. Its edits and `reveal` count.
    MAP: Node = Key::raw("map", Form::Text).by_rule("its own, 12 × 10").labelled("Hex map job");
    /// How many of the map's ruins, caves and towers get a mapped, stocked dungeon. Lairs make up the number.
    DUNGEONS: usize = Key::whole("dungeons", 0..=50).usually("3");
    /// Your own `dungeon` jobs, by hex: `{F7: cellar}`.
    SITES: Node = Key::raw("sites", Form::Map(&Form::Text)).labelled("Your own dungeons");
    /// The party's level. Danger grows with distance from `home`.
    LEVEL: u32 = Key::whole("level", 1..=10).usually("1").labelled("Party’s level");
    /// The hex where play starts. If it has no settlement, it gets a trading post.
    HOME: Node = Key::raw("home", Form::Text).by_rule("the safest settlement");
    /// Your words for a hex, added to its entry: `{D6: Burnt in spring., F7: {text: Gone., replace: true}}`.
    pub NOTES: Node = Key::raw("notes", Form::Map(&Form::Either(&[Form::Text, Form::Record(NOTE_KEYS)]))).drawn();
    /// Hexes to roll again. Name one twice for a third roll.
    RESTOCK: Node = Key::raw("restock", Form::List(&Form::Text)).drawn();
    BOOKLET;
    TABLES;
    BESTIARY;
    BESTIARY_ONLY;
}

pub enum MapSource {
    Own(Box<hexmap::Settings>),
    Named(Arc<dyn NamedJob>),
}

/// As the user named it.
pub struct Hex {
    pub cell: Cell,
    node: Node,
}

pub struct Settings {
    pub map: MapSource,
    pub dungeons: usize,
    pub sites: Vec<(Hex, Arc<dyn NamedJob>)>,
    pub level: u32,
    pub home: Option<Hex>,
    pub notes: Vec<(Hex, Note)>,
    pub restock: Vec<Hex>,
    pub tables: Tables,
    pub menagerie: Menagerie,
}

impl Settings {
    pub fn read(setting: &Setting) -> Option<Self> {
        let (Setting { fields, print, .. }, reader) = (setting, setting.fields.reader);
        check_paper(setting);
        let map = match fields.node(&MAP) {
            Some(name) => named_map(name, setting).map(MapSource::Named),
            None => Some(MapSource::Own(Box::new(own_map()))),
        };
        let site = |(hex, name): (Hex, &Node)| Some((hex, setting.job(name, Holding::Dungeon)?));
        let sites = by_hex(fields, &SITES).into_iter().filter_map(site).collect();
        let note = |(hex, node): (Hex, &Node)| Some((hex, reader.accept(note(node, setting))?));
        let notes = by_hex(fields, &NOTES).into_iter().filter_map(note).collect();
        let (dungeons, level) = (fields.value(&DUNGEONS), fields.value(&LEVEL));
        let (home, restock) = (fields.read(&HOME, hex), fields.each(&RESTOCK, hex).unwrap_or_default());
        let words = [&stock::WORDS[..], sandbox::WORDS].concat();
        let tables = read_words(fields.node(&TABLES), reader, &print.theme.fonts, &words);
        if let Some(tables) = &tables {
            let own = tables.iter().filter(|table| table.is_own);
            own.for_each(|table| _ = reader.accept(sandbox::check_shape(table, tables)));
        }
        let menagerie = Menagerie::read(setting);
        Some(Self { map: map?, dungeons, sites, level, home, notes, restock, tables: tables?, menagerie })
    }

    pub fn check_hexes(&self, map: &Region) -> Result<()> {
        let keyed = self.sites.iter().map(|(hex, _)| hex).chain(self.notes.iter().map(|(hex, _)| hex));
        for Hex { cell, node } in keyed.chain(&self.home).chain(&self.restock) {
            if map.site(*cell).is_none() {
                let size = format!("the map is {} × {} hexes; mend the number", map.area.columns(), map.area.rows());
                return Err(node.problem(format!("{} is outside the map", quoted(node.text()?))).hint(size));
            }
        }
        let is_bare_water = |hex: &&Hex| map.site(hex.cell).is_some_and(|it| it.is_water() && it.feature.is_none());
        match self.home.iter().chain(&self.restock).find(is_bare_water) {
            Some(Hex { node, .. }) => {
                Err(node.problem(format!("{} is open water", quoted(node.text()?))).hint("name a hex of land"))
            }
            None => Ok(()),
        }
    }
}

/// What `{kind: hexmap, columns: 12, rows: 10}` has.
fn own_map() -> hexmap::Settings {
    let method = Method::Landscape { climate: Climate::Temperate, water: 0.15 };
    let spec = Spec { grid: HexGrid::default(), area: Area::sized(12, 10), extend: Vec::new(), method, features: true };
    hexmap::Settings::of(spec, Odds::new(5.0, RATE.usual()))
}

fn named_map(name: &Node, setting: &Setting) -> Option<Arc<dyn NamedJob>> {
    let job = setting.job(name, Holding::Map)?;
    let hexes = job.recipe().map_area().map_or(0, Area::count);
    if hexes <= MOST_HEXES {
        return Some(job);
    }
    let message =
        format!("this map has {} hexes, and a sandbox stocks at most {}", thousands(hexes), thousands(MOST_HEXES));
    setting.fields.reader.accept(Err(name.problem(message).hint("use a smaller map; 100 × 100 is the largest square")))
}

fn hex(node: &Node) -> Result<Hex> {
    let cell = node.parse(|typed| {
        let not_a_hex = || Problem::new(format!("{} is not a hex", quoted(typed))).hint("write a hex like C12 or 0312");
        parse_cell(typed).ok_or_else(not_a_hex)
    })?;
    Ok(Hex { cell, node: node.clone() })
}

fn by_hex<'f>(fields: &'f Fields, key: &Key<Node>) -> Vec<(Hex, &'f Node)> {
    let read = |node: &'f Node| {
        node.entries_by(|name| hex(name).map(|hex| hex.cell))?;
        node.entries()?.iter().map(|(name, value)| Ok((hex(name)?, value))).collect()
    };
    fields.read(key, read).unwrap_or_default()
}

fn note(node: &Node, Setting { fields, print, .. }: &Setting) -> Result<Note> {
    let words = |node: &Node| Ok(print.printable(node)?.split_whitespace().collect::<Vec<_>>().join(" "));
    if !matches!(node.value, Value::Map(_)) {
        return Ok(Note { text: words(node)?, replaces: false });
    }
    let fields = Fields::new(fields.reader, node, &[NOTE_KEYS]);
    let lacking = || node.problem("this note has no `text`").hint("write it like {text: Burnt., replace: true}");
    Ok(Note { text: words(fields.node(&TEXT).ok_or_else(lacking)?)?, replaces: fields.value(&REPLACE) })
}
