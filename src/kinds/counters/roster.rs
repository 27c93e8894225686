//! The job's counters, each with its id and number, as JSON and as pieces.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::entry::Entry;
use super::settings::{Backs, Settings};
use crate::art::counter::{Arrangement, Art, Blank, Face, Plates};
use crate::base::geometry::Point;
use crate::base::geometry::hex::Hex;
use crate::base::{Result, counted, numbered_id};
use crate::export::json::object;
use crate::import::icons::Artwork;
use crate::layout::counters::{Joint, Packed, calibration_pages, counter_pages};
use crate::layout::{Cut, Piece, Print, Printing};

const STEM: &str = "counter";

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

pub fn saved(counter: &Counter, id: usize) -> impl Serialize {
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
    let from_first = |hex: &Hex| [hex.q - footprint[0].q, hex.r - footprint[0].r];
    object! {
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
        footprint: (!footprint.is_empty()).then(|| Vec::from_iter(footprint.iter().map(from_first))),
    }
}

/// Makes a piece of each side of each counter, and has them laid out.
pub fn print<'a>(counters: &'a [Counter<'a>], settings: &Settings, print: &'a Print) -> Result<Printing<'a>> {
    let imposition = &settings.imposition;
    if settings.calibrate {
        return Ok(Printing::new("a calibration sheet".into(), Vec::new(), calibration_pages(imposition, print)?));
    }
    let mut maker = PieceMaker { print, plates: Plates::new(&print.theme, print.bleed > 0.0), cuts: HashMap::new() };
    let mut pieces = print.selection.keep(maker.side(counters.iter().zip(1..), Backs::None))?;
    let chosen: Vec<_> = pieces.iter().filter_map(|piece| piece.number).map(|id| (&counters[id - 1], id)).collect();
    if imposition.has_backs {
        pieces.extend(maker.side(chosen.iter().copied(), settings.backs));
    }

    let mut items = Vec::new();
    for (piece, (counter, _)) in chosen.iter().enumerate() {
        items.extend(std::iter::repeat_n(packed(counter, piece, &pieces[piece].cut), counter.copies));
    }
    let summary = counted(items.len(), "counter") + if imposition.has_backs { " with backs" } else { "" };
    let pages = counter_pages(&pieces, &items, imposition, print)?;
    Ok(Printing::new(summary, pieces, pages))
}

fn packed<'a>(counter: &Counter<'a>, piece: usize, cut: &'a Cut) -> Packed<'a> {
    let Arrangement { design, section, front, .. } = counter.arrangement;
    // Both sections are drawn about their joint.
    let pivot = front.to_piece * Point::ZERO;
    let joint = design.figure().zip(*section).map(|(figure, section)| Joint { figure: figure.name(), section, pivot });
    Packed { piece, cut, is_large: design.hexes > 1, centres: &front.centres, joint }
}

struct PieceMaker<'a> {
    print: &'a Print,
    plates: Plates<'a>,
    cuts: HashMap<*const Blank, Arc<Cut>>,
}

impl<'a> PieceMaker<'a> {
    /// The fronts, or else the backs, of counters with these ids.
    fn side(&mut self, counters: impl Iterator<Item = (&'a Counter<'a>, usize)>, backs: Backs) -> Vec<Piece<'a>> {
        let mut faces = HashMap::new();
        let piece = |(counter, id): (&'a Counter<'a>, usize)| {
            let arrangement = counter.arrangement;
            let blank = if backs == Backs::None { &arrangement.front } else { &arrangement.back };
            let new_cut = || Cut::new(blank.outline.transformed(blank.to_piece), self.print);
            let cut = self.cuts.entry(Arc::as_ptr(blank)).or_insert_with(new_cut);
            let new_face = || Arc::new(self.plates.face(arrangement, blank, cut.bled.bounds(), backs == Backs::Slain));
            let face: Arc<Face> = faces.entry(std::ptr::from_ref(arrangement)).or_insert_with(new_face).clone();
            let mut piece = Piece::numbered(STEM, id, cut.clone(), move || face.draw(counter.number));
            piece.credit = counter.artwork.and_then(|art| art.credit.clone());
            if backs != Backs::None {
                piece.id.push_str("-back");
            }
            piece
        };
        counters.map(piece).collect()
    }
}
