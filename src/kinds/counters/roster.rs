//! The job's counters, each with its id and number: the JSON's `content`.

use std::collections::HashMap;

use serde::Serialize;

use super::entry::Entry;
use crate::art::counter::{Arrangement, Art};
use crate::base::numbered_id;
use crate::export::json::Json;
use crate::import::icons::Artwork;
use crate::model::counter::Section;
use crate::model::creature::{Sex, Weapon};

pub const STEM: &str = "counter";

pub struct Counter<'a> {
    pub arrangement: &'a Arrangement,
    pub artwork: Option<&'a Artwork>,
    pub number: Option<usize>,
    pub copies: usize,
}

/// Numbers run on through the pieces that players could not otherwise tell apart.
pub fn list<'a>(entries: &'a [Entry], arrangements: &'a [Vec<Arrangement>]) -> Vec<Counter<'a>> {
    let (mut counters, mut last_numbers) = (Vec::new(), HashMap::new());
    for (entry, sections) in entries.iter().zip(arrangements) {
        let (design, artwork) = (&entry.design, entry.artwork.as_deref());
        let mut add = |number, copies| {
            counters.extend(sections.iter().map(|arrangement| Counter { arrangement, artwork, number, copies }));
        };
        if !design.is_numbered {
            add(None, design.count);
            continue;
        }
        let likeness = (&design.label.text, design.colour, design.figure(), artwork.map(|art| &art.name));
        let last = last_numbers.entry(likeness).or_insert(0);
        (*last + 1..=*last + design.count).for_each(|number| add(Some(number), 1));
        *last += design.count;
    }
    counters
}

#[derive(Serialize)]
struct Content<'a> {
    counters: Vec<Saved<'a>>,
}

#[derive(Serialize)]
struct Saved<'a> {
    id: String,
    figure: Option<&'a str>,
    art: Option<&'a str>,
    label: &'a str,
    stats: &'a str,
    number: Option<usize>,
    copies: usize,
    colour: Option<String>,
    weapon: Option<Weapon>,
    shield: Option<bool>,
    sex: Option<Sex>,
    hexes: u8,
    part: Option<Section>,
    footprint: Option<Vec<[i32; 2]>>,
}

pub fn to_json(counters: &[Counter]) -> Json {
    Json::new(&Content { counters: counters.iter().zip(1..).map(|(counter, id)| saved(counter, id)).collect() })
}

fn saved<'a>(counter: &Counter<'a>, id: usize) -> Saved<'a> {
    let (design, footprint) = (&counter.arrangement.design, &counter.arrangement.front.footprint);
    let (figure, art) = match counter.artwork {
        Some(icon) if icon.is_icon => (Some(icon.name.as_str()), None),
        Some(file) => (None, Some(file.name.as_str())),
        None => (design.figure().map(|figure| figure.name()), None),
    };
    let (arms, sex) = match design.art {
        Art::Figure(figure, kit) => {
            (figure.creature().is_armed.then_some(kit), figure.creature().has_sex.then_some(kit.sex))
        }
        _ => (None, None),
    };
    Saved {
        id: numbered_id(STEM, id),
        figure,
        art,
        label: &design.label.text,
        stats: &design.stats.text,
        number: counter.number,
        copies: counter.copies,
        colour: design.colour.map(|colour| colour.to_string()),
        weapon: arms.map(|kit| kit.weapon),
        shield: arms.map(|kit| kit.shield),
        sex,
        hexes: design.hexes,
        part: counter.arrangement.section,
        footprint: footprint
            .first()
            .map(|first| footprint.iter().map(|hex| [hex.q - first.q, hex.r - first.r]).collect()),
    }
}
