//! One entry of the user's list: what its counters show, and how many there are.

use std::collections::HashSet;
use std::sync::Arc;

use super::keys::{BACK, BACK_KEYS, COLOUR, COUNT, FIGURE, HEXES, LABEL, NUMBERED, PIECE_KEYS, SPLIT, STATS, STRIPE};
use super::subject::{Subject, Subjects};
use super::unit::CORNER_KEYS;
use super::{MOST_ERRORS, outfit, unit};
use crate::art::counter::{Art, CounterDesign, Words};
use crate::art::figures::Miniature;
use crate::base::limits::PIECES;
use crate::base::{Colour, Problem};
use crate::import::icons::Artwork;
use crate::layout::Print;
use crate::model::bestiary::split_count;
use crate::model::counter::{CounterShape, Section};
use crate::model::creature::{Allegiance, Body, Group};
use crate::model::outfit::Outfit;
use crate::model::unit::UnitType;
use crate::settings::{Description, Fields, Key, Node, Reader, Value};

/// A back that gives one of these shows something else than its front.
const SUBJECTS: [&str; 3] = ["figure", "art", "unit"];

pub struct Entry {
    pub design: Arc<CounterDesign>,
    /// Where its own art came from, and that of its back.
    pub artwork: Option<Arc<Artwork>>,
    pub back_artwork: Option<Arc<Artwork>>,
    /// The counters that make up one copy.
    pub sections: &'static [Option<Section>],
}

/// Who wrote some pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    User,
    /// The user cannot shorten their labels, so we do.
    Program,
}

pub struct EntryReader<'a> {
    reader: &'a Reader,
    print: &'a Print,
    shape: CounterShape,
    pub subjects: Subjects,
    /// The first colour of a piece with no built-in figure: without colour, its side has the white rim.
    home_colour: Option<Option<Colour>>,
    /// Those that were searched for choices that do not show.
    searched: HashSet<Miniature>,
    /// The keys that were warned of as needing colour.
    colourless: Vec<&'static str>,
    pub entries: Vec<Entry>,
}

impl<'a> EntryReader<'a> {
    pub fn new(reader: &'a Reader, print: &'a Print, shape: CounterShape, subjects: Subjects) -> Self {
        let (searched, colourless) = (HashSet::new(), Vec::new());
        Self { reader, print, shape, subjects, home_colour: None, searched, colourless, entries: Vec::new() }
    }

    pub fn extend(&mut self, pieces: impl Iterator<Item = Node>, author: Author) {
        for piece in pieces.take_while(|_| self.reader.error_count() < MOST_ERRORS) {
            let entry = self.entry(&piece, author);
            self.entries.extend(entry);
        }
    }

    fn entry(&mut self, piece: &Node, author: Author) -> Option<Entry> {
        let (mut piece, errors) = (piece.clone(), self.reader.error_count());
        if matches!(piece.value, Value::Text(_)) {
            piece.value = Value::Map([(Node::from_text("figure", piece.place.clone()), piece.clone())].into());
        }
        let fields = Fields::new(self.reader, &piece, &[PIECE_KEYS]);
        let in_name = || Some(split_count(fields.node(&FIGURE)?.text().ok()?)?.0.min(PIECES + 1));
        // A row that is left out need not be finished: its art may be yet to be drawn.
        let count = Some(fields.get(&COUNT).or_else(in_name).unwrap_or(1)).filter(|&count| count > 0)?;
        let hexes = fields.get(&HEXES);
        let (mut design, artwork) = self.side(&fields, hexes, errors)?;
        let creature = design.figure().map(|figure| figure.creature());
        let is_marker = creature.is_some_and(|creature| creature.group == Group::Markers);
        design.count = count;
        design.label.may_be_cut |= author == Author::Program;
        design.is_numbered = match design.unit {
            Some(_) => {
                choice(&fields, &NUMBERED, false, false, "on a wargame's counter, which its `label` tells apart")
            }
            None => fields.get(&NUMBERED).unwrap_or(count > 1 && !is_marker),
        };
        let back = fields.node(&BACK).filter(|_| self.reader.error_count() == errors);
        let (back, back_artwork) = back.and_then(|back| self.back(back, &fields, &design)).unzip();
        let is_jointed = |design: &CounterDesign| {
            design.unit.is_none() && design.figure().is_some_and(|figure| figure.creature().body == Body::Jointed)
        };
        let can_split =
            is_jointed(&design) && back.iter().all(is_jointed) && design.hexes == 7 && self.shape == CounterShape::Hex;
        let is_split = choice(&fields, &SPLIT, can_split, can_split, "except on a dragon of 7 hexes");
        let sections: &[_] = if is_split { &[Some(Section::Head), Some(Section::Body)] } else { &[None] };
        design.back = back.map(Arc::new);
        Some(Entry { design: Arc::new(design), artwork, back_artwork: back_artwork.flatten(), sections })
    }

    /// One unnumbered copy of a front or a back. `errors` is how many there were before its piece.
    fn side(
        &mut self,
        fields: &Fields,
        hexes: Option<u8>,
        errors: usize,
    ) -> Option<(CounterDesign, Option<Arc<Artwork>>)> {
        let is_large = hexes > Some(1) || self.shape == CounterShape::Standee;
        let Subject { art, artwork, label, hexes: usual } = self.subjects.read(fields, is_large)?;
        let (label, stats) = (self.words(fields, &LABEL, label), self.words(fields, &STATS, String::new()));
        let has_art = !matches!(art, Art::None);
        let unit = unit::read(fields, has_art, self.shape, self.print);
        let has_marks = unit.as_ref().is_some_and(|unit| unit.symbol != UnitType::None || !stats.text.is_empty());
        if !has_art && !has_marks && label.text.is_empty() && self.reader.error_count() == errors {
            fields
                .report("label", Problem::new("this piece shows nothing").hint("give it a `figure`, `art` or `label`"));
        }
        let (colour, hexes) = (fields.get(&COLOUR), hexes.unwrap_or(usual));
        let allegiance = match art {
            Art::Figure(figure, kit) => {
                let miniature = Miniature { figure, kit, hexes, section: None, fallen: false };
                if kit.outfit != Outfit::AS_DRAWN && self.searched.insert(miniature) {
                    outfit::warn_of_unseen(fields, &miniature);
                }
                // Armies are told apart by their colour, whatever their pictures.
                if unit.is_some() && colour.is_some() { self.allegiance(colour) } else { figure.creature().allegiance }
            }
            _ => self.allegiance(colour),
        };
        self.warn_of_lost_colours(fields);
        let (count, is_numbered, is_reduced, back) = (1, false, false, None);
        Some((
            CounterDesign { art, label, stats, count, is_numbered, colour, allegiance, hexes, unit, is_reduced, back },
            artwork,
        ))
    }

    /// It has the front's keys, but for those that it gives itself.
    fn back(
        &mut self,
        node: &Node,
        front: &Fields,
        design: &CounterDesign,
    ) -> Option<(CounterDesign, Option<Arc<Artwork>>)> {
        let errors = self.reader.error_count();
        let mut fields = Fields::new(self.reader, &with_corners_of(front, node), &[BACK_KEYS]);
        let is_other = SUBJECTS.iter().any(|key| fields.has(key));
        let is_picture = fields.has("figure") || fields.has("art");
        let is_kept = |key: &Description| match key.name {
            "unit" if is_picture => design.unit.as_ref().is_some_and(|unit| unit.symbol == UnitType::None),
            "figure" | "art" | "fit" | "weapon" | "shield" | "sex" => !is_other,
            name if outfit::NAMES.contains(&name) => !is_other,
            name => BACK_KEYS.iter().any(|known| known.name == name),
        };
        fields.inherit(front, is_kept);
        let (back, artwork) = self.side(&fields, Some(design.hexes), errors)?;
        let has_stripe = self.shape != CounterShape::Standee;
        let is_reduced = choice(&fields, &STRIPE, has_stripe, has_stripe, "on a standee");
        Some((CounterDesign { count: design.count, is_numbered: design.is_numbered, is_reduced, ..back }, artwork))
    }

    fn allegiance(&mut self, colour: Option<Colour>) -> Allegiance {
        if *self.home_colour.get_or_insert(colour) == colour { Allegiance::Hero } else { Allegiance::Foe }
    }

    fn words(&self, fields: &Fields, key: &Description, default: String) -> Words {
        let is_given = fields.has(key.name);
        // A name that stays as the label is the user's text too.
        let place = fields.place(if is_given { key.name } else { "figure" }).clone();
        let text = fields.read(key, |node| self.print.printable(node)).map(|text| text.trim().to_owned());
        if !is_given && !default.is_ascii() {
            self.reader.accept(self.print.theme.fonts.check(&default).map_err(|problem| problem.at(&place)));
        }
        Words { text: text.unwrap_or(default), place, may_be_cut: !is_given }
    }

    /// Once in a job, for keys that are nothing but a colour.
    fn warn_of_lost_colours(&mut self, fields: &Fields) {
        for key in ["skin", "unit_colour"] {
            if !self.print.theme.is_coloured() && fields.has(key) && !self.colourless.contains(&key) {
                let problem = Problem::new(format!("`{key}` does not show in a style that has no colours"));
                fields.report(key, problem.hint("remove it, or print in colour").warning());
                self.colourless.push(key);
            }
        }
    }
}

/// A back that gives some corners keeps the front's others.
fn with_corners_of(front: &Fields, back: &Node) -> Node {
    let (Some(inherited), Ok(entries)) = (front.node(&unit::CORNERS).and_then(|it| it.entries().ok()), back.entries())
    else {
        return back.clone();
    };
    let corner = |name: &Node| CORNER_KEYS.iter().position(|key| name.text().is_ok_and(|typed| key.answers_to(typed)));
    let merged = |(key, value): &(Node, Node)| match value.entries() {
        Ok(own) if key.is("corners") => {
            let kept = inherited.iter().filter(|(name, _)| own.iter().all(|(given, _)| corner(given) != corner(name)));
            (key.clone(), Node { value: Value::Map(own.iter().chain(kept).cloned().collect()), ..value.clone() })
        }
        _ => (key.clone(), value.clone()),
    };
    Node { value: Value::Map(entries.iter().map(merged).collect()), place: back.place.clone() }
}

/// Where there is no choice the key may still give the `usual` value, as a table's column is often filled right down.
pub fn choice<T: PartialEq>(fields: &Fields, key: &Key<T>, usual: T, is_open: bool, when: &str) -> T {
    match fields.get(key) {
        Some(chosen) if is_open => return chosen,
        Some(chosen) if chosen != usual => fields.refuse(&[key.name], when),
        _ => {}
    }
    usual
}
