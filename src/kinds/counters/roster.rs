//! The job's counters, each with its id and number, as JSON and as pieces.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::entry::Entry;
use super::settings::{Backs, Settings};
use super::{outfit, tokens, unit};
use crate::art::counter::{Arrangement, Art, Blank, CounterDesign, Face, Plates, Showing};
use crate::base::geometry::Point;
use crate::base::geometry::hex::Hex;
use crate::base::{Result, Sort, counted, numbered_id};
use crate::export::json::object;
use crate::import::icons::Artwork;
use crate::layout::counters::{Joint, Packed, calibration_pages, counter_pages};
use crate::layout::{Cut, Piece, Print, Printing};
use crate::model::counter::CounterShape;
use crate::settings::Format;

const STEM: &str = "counter";

pub struct Counter<'a> {
    pub arrangement: &'a Arrangement,
    pub artwork: Option<&'a Artwork>,
    pub back_artwork: Option<&'a Artwork>,
    pub number: Option<usize>,
    pub copies: usize,
}

/// Numbers run on through the pieces that players could not otherwise tell apart.
pub fn list<'a>(entries: &'a [Entry], arrangements: &'a [Vec<Arrangement>]) -> Vec<Counter<'a>> {
    let (mut counters, mut last_numbers) = (Vec::new(), HashMap::new());
    for (entry, sections) in entries.iter().zip(arrangements) {
        let (design, artwork) = (&entry.design, entry.artwork.as_deref());
        let back_artwork = entry.back_artwork.as_deref();
        let mut add = |number, copies| {
            counters.extend(sections.iter().map(|arrangement| Counter {
                arrangement,
                artwork,
                back_artwork,
                number,
                copies,
            }));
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
    let (figure, art) = subject(design, counter.artwork);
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
        #[serde(flatten)]
        choices: choices(design),
        #[serde(flatten)]
        own_back: design.back.as_ref().map(|back| object! { back: saved_back(back, counter.back_artwork) }),
    }
}

fn saved_back(back: &CounterDesign, artwork: Option<&Artwork>) -> impl Serialize {
    let (figure, art) = subject(back, artwork);
    object! {
        figure,
        art,
        label: &back.label.text,
        stats: &back.stats.text,
        colour: back.colour.map(|colour| colour.to_string()),
        stripe: back.is_reduced,
        #[serde(flatten)]
        choices: choices(back),
    }
}

/// The name of its figure or icon, and of its picture's file.
fn subject<'a>(design: &CounterDesign, artwork: Option<&'a Artwork>) -> (Option<&'a str>, Option<&'a str>) {
    match artwork {
        Some(icon) if icon.is_icon => (Some(icon.name.as_str()), None),
        Some(file) => (None, Some(file.name.as_str())),
        None => (design.figure().map(|figure| figure.name()), None),
    }
}

/// The fields that only some counters have.
fn choices(design: &CounterDesign) -> impl Serialize {
    object! {
        #[serde(flatten)]
        worn: if let Art::Figure(_, kit) = design.art { outfit::saved(kit.outfit) } else { None },
        #[serde(flatten)]
        marks: design.unit.as_deref().map(unit::saved),
    }
}

/// Makes a piece of each side of each counter, and has them laid out.
pub fn print<'a>(counters: &'a [Counter<'a>], settings: &Settings, print: &'a Print) -> Result<Printing<'a>> {
    let imposition = &settings.imposition;
    if settings.calibrate {
        return Ok(Printing::new("a calibration sheet".into(), Vec::new(), calibration_pages(imposition, print)?));
    }
    let is_standee = imposition.shape == CounterShape::Standee;
    let has_tokens = print.wants(Format::Tokens) && !is_standee;
    let plates = Plates::new(&print.theme, print.bleed > 0.0);
    let mut maker = PieceMaker { print, plates, cuts: HashMap::new(), faces: HashMap::new() };
    let fronts = counters.iter().zip(1..).map(|(counter, id)| maker.piece(counter, id, None));
    let mut pieces = print.selection.keep(fronts.collect())?;
    let chosen: Vec<_> = pieces.iter().filter_map(|piece| piece.number).map(|id| (&counters[id - 1], id)).collect();
    if imposition.has_backs {
        pieces.extend(chosen.iter().map(|&(counter, id)| maker.piece(counter, id, Some(settings.backs))));
    }

    let mut items = Vec::new();
    for (piece, (counter, _)) in chosen.iter().enumerate() {
        items.extend(std::iter::repeat_n(packed(counter, piece, &pieces[piece].cut), counter.copies));
    }
    if is_standee {
        // A row is as deep as its tallest.
        items.order_by(|one, other| one.cut.size.height.total_cmp(&other.cut.size.height));
    }
    let noun = if is_standee { "standee" } else { "counter" };
    let summary = counted(items.len(), noun) + if imposition.has_backs { " with backs" } else { "" };
    let pages = counter_pages(&pieces, &items, imposition, print)?;
    let mut printing = Printing::new(summary, pieces, pages);
    if has_tokens {
        let names = tokens::names(counters);
        for (counter, id) in chosen {
            let has_back =
                counter.arrangement.reverse.is_some() && imposition.has_backs || settings.backs == Backs::Slain;
            for (side, ending) in
                [(None, ""), (Some(settings.backs), "_back")].into_iter().take(1 + usize::from(has_back))
            {
                let ((cut, face), name) = (maker.face(counter, side), format!("{}{ending}", names[id - 1]));
                let draw = move || face.draw(counter.number);
                printing.extras.push(tokens::token(&name, cut, imposition.size, credit(counter, side), draw));
            }
        }
    }
    Ok(printing)
}

fn credit(counter: &Counter, back: Option<Backs>) -> Option<Arc<str>> {
    let [front, own_back] = [counter.artwork, counter.back_artwork].map(|art| art?.credit.clone());
    // Credits are printed on the fronts' pages.
    match (front, own_back) {
        (Some(front), Some(other)) if front != other && back.is_none() => Some(format!("{front} {other}").into()),
        (front, other) if back.is_none() => front.or(other),
        (front, other) => other.or(front),
    }
}

fn packed<'a>(counter: &Counter<'a>, piece: usize, cut: &'a Cut) -> Packed<'a> {
    let Arrangement { design, section, front, .. } = counter.arrangement;
    // Both sections are drawn about their joint.
    let pivot = front.to_piece * Point::ZERO;
    let joint = design.figure().zip(*section).map(|(figure, section)| Joint { figure: figure.name(), section, pivot });
    Packed { piece, cut, is_large: design.hexes > 1 || front.stature.is_some(), centres: &front.centres, joint }
}

struct PieceMaker<'a> {
    print: &'a Print,
    plates: Plates<'a>,
    cuts: HashMap<*const Blank, Arc<Cut>>,
    /// By their arrangement, and whether they are its back.
    faces: HashMap<(*const Arrangement, bool), Arc<Face<'a>>>,
}

impl<'a> PieceMaker<'a> {
    /// A counter's front, or else its `back`.
    fn piece(&mut self, counter: &'a Counter<'a>, id: usize, back: Option<Backs>) -> Piece<'a> {
        let (cut, face) = self.face(counter, back);
        let other_half = counter.arrangement.front.stature.map(|_| self.face(counter, Some(Backs::Same)).1);
        let draw = move || {
            let mut scene = face.draw(counter.number);
            other_half.iter().for_each(|half| scene.append(half.draw(counter.number)));
            scene
        };
        let mut piece = Piece { credit: credit(counter, back), ..Piece::numbered(STEM, id, cut, draw) };
        if back.is_some() {
            piece.id.push_str("-back");
        }
        piece
    }

    fn face(&mut self, counter: &'a Counter<'a>, back: Option<Backs>) -> (Arc<Cut>, Arc<Face<'a>>) {
        let (arrangement, showing) = match (back, &counter.arrangement.reverse) {
            (Some(_), Some(reverse)) => (&**reverse, Showing::All),
            (Some(Backs::Slain), None) => (counter.arrangement, Showing::Slain),
            (Some(Backs::Blank), None) => (counter.arrangement, Showing::Nothing),
            _ => (counter.arrangement, Showing::All),
        };
        let blank = if back.is_some() { &arrangement.back } else { &arrangement.front };
        let new_cut = || Cut::new(blank.outline.transformed(blank.to_piece), self.print);
        let cut = self.cuts.entry(Arc::as_ptr(blank)).or_insert_with(new_cut);
        let new_face = || Arc::new(self.plates.face(arrangement, blank, cut.bled.bounds(), showing));
        (cut.clone(), self.faces.entry((arrangement, back.is_some())).or_insert_with(new_face).clone())
    }
}
