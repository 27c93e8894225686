//! The job's counters, each with its id and number: the JSON's `content`.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::arrangement::Arrangement;
use super::design::Art;
use crate::art::figures::{Section, Sex, Weapon};
use crate::base::named::numbered_id;
use crate::export::json::Json;

pub const STEM: &str = "counter";

pub struct Counter<'a> {
    pub plan: &'a Arrangement,
    pub number: Option<usize>,
    pub copies: usize,
}

/// Numbers run on through the pieces that players could not otherwise tell apart.
pub fn list(plans: &[Arrangement]) -> Vec<Counter<'_>> {
    let (mut counters, mut last_numbers) = (Vec::new(), HashMap::new());
    for sections in plans.chunk_by(|one, other| Arc::ptr_eq(&one.design, &other.design)) {
        let design = &*sections[0].design;
        if !design.is_numbered {
            counters.extend(sections.iter().map(|plan| Counter { plan, number: None, copies: design.count }));
            continue;
        }
        let likeness = (&design.label.text, design.colour, design.figure(), design.artwork().map(|art| &art.name));
        let last = last_numbers.entry(likeness).or_insert(0);
        for number in *last + 1..=*last + design.count {
            counters.extend(sections.iter().map(|plan| Counter { plan, number: Some(number), copies: 1 }));
        }
        *last += design.count;
    }
    counters
}

#[derive(Serialize)]
struct Content<'a> {
    counters: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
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
    Json::new(&Content { counters: counters.iter().zip(1..).map(|(counter, id)| entry(counter, id)).collect() })
}

fn entry<'a>(counter: &Counter<'a>, id: usize) -> Entry<'a> {
    let (design, footprint) = (&counter.plan.design, &counter.plan.front.footprint);
    let (figure, art) = match &design.art {
        Art::Figure(figure, _) => (Some(figure.name()), None),
        Art::Own(icon, _) if icon.is_icon => (Some(icon.name.as_str()), None),
        Art::Own(file, _) => (None, Some(file.name.as_str())),
        Art::None => (None, None),
    };
    let (arms, sex) = match design.art {
        Art::Figure(figure, kit) => (figure.is_armed().then_some(kit), figure.has_sex().then_some(kit.sex)),
        _ => (None, None),
    };
    Entry {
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
        part: counter.plan.section,
        footprint: footprint
            .first()
            .map(|first| footprint.iter().map(|hex| [hex.q - first.q, hex.r - first.r]).collect()),
    }
}
