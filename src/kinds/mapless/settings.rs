//! A mapless crawl's keys, and the tables that it must have.

use std::mem::replace;

use super::{booklet, entries};
use crate::base::{Result, Seed};
use crate::import::dice_tables::lengths::check_lengths;
use crate::import::dice_tables::{read_tables, refuse_unused};
use crate::kinds::Setting;
use crate::kinds::shared::crawl;
use crate::kinds::shared::crawl::{BLANK, TABLES};
use crate::layout::flow::Flow;
use crate::layout::fold::BOOKLET;
use crate::layout::{Print, check_page_count};
use crate::model::tables::{DiceTable, Tables};
use crate::rules::mapless as rules;
use crate::rules::mapless::Spec;
use crate::settings::{Key, Reader, keys};

pub const BUILT_IN: &str = include_str!("../../../tables/mapless.yaml");

/// The tables that describe a land, and those that describe a locale. Each result names a table of words.
pub const LAND_TABLES: [&str; 3] = ["climate", "elevation", "cover"];
pub const LOCALE_TABLES: [&str; 2] = ["terrain", "landmark"];

/// The player rolls on these, and may be told to roll again. All others are written out in the entries.
pub const PLAYERS_TABLES: [&str; 3] = ["events", "moods", "finds"];

keys! {
    pub const KEYS:
    /// Places rolled in the first land, counting home but not the edges, from 1 to 10,000. Each further land has a
    /// quarter as many.
    LOCALES: usize = Key::whole("locales", 1..=10_000).usually("24").labelled("Places");
    /// Lands, from 1 to 20. Each after the first lies past an edge of another.
    TERRITORIES: usize = Key::whole("territories", 1..=20).usually("1").labelled("Lands");
    BLANK;
    BOOKLET;
    TABLES;
}

impl Spec {
    pub fn read(setting: &Setting) -> Option<Self> {
        let fields = setting.fields;
        crawl::check_paper(setting);
        let is_blank = fields.value(&BLANK);
        let locales = fields.value(&LOCALES);
        let territories = fields.value(&TERRITORIES);
        if is_blank {
            fields.refuse(&["locales", "territories"], "in a blank booklet");
        }
        let tables = read_tables(fields.node(&TABLES), fields.reader, &setting.print.theme.fonts, BUILT_IN)?;
        let errors = fields.reader.error_count();
        check_tables(&tables, fields.reader);
        let mut spec = Self { locales, territories, is_blank, tables };
        if fields.reader.error_count() == errors {
            fields.reader.accept(check_length(&mut spec, setting.print));
        }
        Some(spec)
    }
}

fn check_tables(tables: &Tables, reader: &Reader) {
    let mut used: Vec<&DiceTable> = tables.iter().filter(|table| table.has_built_in_name).collect();
    for row in LOCALE_TABLES.iter().flat_map(|name| &tables.get(name).rows) {
        used.extend(reader.accept(tables.named_at(&row.text, &row.place)));
    }
    used.extend(LAND_TABLES.iter().flat_map(|name| &tables.get(name).rows).filter_map(|row| tables.find(&row.text)));
    refuse_unused(tables, &tables.reached_from(used.iter().copied()), reader);

    let is_written_out = |table: &&DiceTable| !PLAYERS_TABLES.iter().any(|name| tables.get(name).name == table.name);
    reader.accept(check_lengths(used.into_iter().filter(is_written_out), tables));
}

const SAMPLE_LOCALES: usize = 300;
/// A whole book may run this much shorter than its sample, and one that fits must never be refused.
const SHORTEST: f64 = 0.93;

/// Refuses a gamebook that would pass the limit of pages, before it is rolled. Sets the entries of a short book with
/// the same tables, paper and font, and scales up.
fn check_length(spec: &mut Spec, print: &Print) -> Result<()> {
    let wanted = rules::locale_count(spec);
    if wanted < 10 * SAMPLE_LOCALES {
        return Ok(());
    }
    let (seed, asked) =
        (Seed::new("sample"), (replace(&mut spec.locales, SAMPLE_LOCALES), replace(&mut spec.territories, 1)));
    let sample = rules::roll(spec, seed);
    (spec.locales, spec.territories) = asked;
    let flow = Flow::new(&print.theme).sized(booklet::TYPE_SIZE);
    let full_pages =
        flow.pages(&entries::entries(&sample, None, &spec.tables, seed, &print.theme), print.frame()).len() - 1;
    let pages = SHORTEST * (full_pages * wanted) as f64 / sample.locales.len() as f64;
    check_page_count(pages as usize, print)
        .map_err(|problem| problem.hint("use fewer `locales` or `territories`, or larger paper"))
}
