//! One entry of the user's list: what its counters show, and how many there are.

use std::collections::HashMap;
use std::sync::Arc;

use super::MOST_ERRORS;
use crate::art::counter::{Art, CounterDesign, Fit, Words};
use crate::base::limits::PIECES;
use crate::base::{Colour, Problem, Result, quoted};
use crate::import::icons::{Artwork, Packs};
use crate::import::picture::Intent;
use crate::layout::Print;
use crate::model::counter::{CounterShape, Section};
use crate::model::creature::{Allegiance, Body, Creature, Figure, Group, Kit, SIZES, Sex, Weapon};
use crate::scene::Picture;
use crate::settings::{Description, Fields, Form, Key, Node, Reader, Value, keys};

keys! {
    pub const PIECE_KEYS:
    /// A built-in figure (see `hexpress list figures`), or an icon of a pack.
    FIGURE: Node = Key::raw("figure", Form::Text);
    /// Your own SVG, PNG, JPEG, WebP, GIF or BMP, shown upright and in its own colours.
    ART: Node = Key::raw("art", Form::File);
    /// Show the `whole` of the art, or let it `fill` the counter and lose its edges, as suits a portrait.
    FIT: Fit = Key::named("fit").usually("whole");
    /// How many to print. 0 leaves the piece out.
    COUNT: usize = Key::whole("count", 0..=PIECES).usually("1").or(&["qty", "quantity", "copies"]);
    /// Its name, which shrinks and then wraps to fit. A line break is kept, and `""` leaves it off.
    LABEL: Node = Key::raw("label", Form::Text).by_rule("the figure's name").or(&["name"]);
    /// A second text, such as `4-4-6`.
    STATS: Node = Key::raw("stats", Form::Text);
    /// Numbers the copies 1, 2, 3.
    NUMBERED: bool = Key::flag("numbered").by_rule("true for several, except markers");
    /// The side's colour. Text turns black or white to suit it.
    COLOUR: Colour = Key::new("colour", Form::Colour, |node, _| node.colour()).by_rule("by figure").or(&["color"]);
    /// For people, orcs, goblins and skeletons.
    WEAPON: Weapon = Key::named("weapon").by_rule("by figure");
    /// For people, orcs, goblins and skeletons.
    SHIELD: bool = Key::flag("shield").by_rule("by figure");
    /// For people.
    SEX: Sex = Key::named("sex").by_rule("by figure");
    /// The hexes that it covers: 1, 2, 3, 4 or 7. Squares and circles are then 1, 2, 2, 2 or 3 cells each way.
    HEXES: u8 = Key::new("hexes", Form::Whole(1, 7), hexes).by_rule("by figure");
    /// Prints it as a body and a head that swivels.
    SPLIT: bool = Key::flag("split").by_rule("true for a dragon of 7 hexes");
}

pub struct Entry {
    pub design: Arc<CounterDesign>,
    /// Where its own art came from.
    pub artwork: Option<Arc<Artwork>>,
    /// The counters that make up one copy.
    pub sections: &'static [Option<Section>],
}

pub struct EntryReader<'a> {
    reader: &'a Reader,
    print: &'a Print,
    shape: CounterShape,
    /// Of a counter that covers one cell.
    size: f64,
    packs: Packs,
    /// By name and by the cells across its counter, so that each is read once. `None` for one whose problem was reported.
    artworks: HashMap<(String, u8), Option<Arc<Artwork>>>,
    /// The first colour of a piece with no built-in figure: without colour, its side has the white rim.
    home_colour: Option<Option<Colour>>,
    pub entries: Vec<Entry>,
}

impl<'a> EntryReader<'a> {
    pub fn new(reader: &'a Reader, print: &'a Print, shape: CounterShape, size: f64, packs: Packs) -> Self {
        Self { reader, print, shape, size, packs, artworks: HashMap::new(), home_colour: None, entries: Vec::new() }
    }

    pub fn extend(&mut self, pieces: impl Iterator<Item = Node>) {
        for piece in pieces.take_while(|_| self.reader.error_count() < MOST_ERRORS) {
            let entry = self.entry(&piece);
            self.entries.extend(entry);
        }
    }

    fn entry(&mut self, piece: &Node) -> Option<Entry> {
        let (mut piece, errors) = (piece.clone(), self.reader.error_count());
        if matches!(piece.value, Value::Text(_)) {
            piece.value = Value::Map([(Node::from_text("figure", piece.place.clone()), piece.clone())].into());
        }
        let fields = Fields::new(self.reader, &piece, &[PIECE_KEYS]);
        // A row that is left out need not be finished: its art may be yet to be drawn.
        let count = Some(fields.value(&COUNT)).filter(|&count| count > 0)?;
        let (art, artwork) = self.art(&fields)?;
        let creature = if let Art::Figure(figure, _) = art { Some(figure.creature()) } else { None };
        let label = self.words(&fields, &LABEL, default_label(&art, artwork.as_deref()));
        if matches!(art, Art::None) && label.text.is_empty() && self.reader.error_count() == errors {
            fields
                .report("label", Problem::new("this piece shows nothing").hint("give it a `figure`, `art` or `label`"));
        }
        let colour = fields.get(&COLOUR);
        let hexes = fields.get(&HEXES).unwrap_or(creature.map_or(1, Creature::usual_size));
        let is_jointed = creature.is_some_and(|creature| creature.body == Body::Jointed);
        let can_split = is_jointed && hexes == 7 && self.shape == CounterShape::Hex;
        let is_marker = creature.is_some_and(|creature| creature.group == Group::Markers);
        let design = CounterDesign {
            stats: self.words(&fields, &STATS, String::new()),
            is_numbered: fields.get(&NUMBERED).unwrap_or(count > 1 && !is_marker),
            allegiance: creature.map_or_else(|| self.allegiance(colour), |creature| creature.allegiance),
            art,
            label,
            count,
            colour,
            hexes,
        };
        let is_split = choice(&fields, &SPLIT, can_split, can_split, "except on a dragon of 7 hexes");
        let sections: &[_] = if is_split { &[Some(Section::Head), Some(Section::Body)] } else { &[None] };
        Some(Entry { design: Arc::new(design), artwork, sections })
    }

    fn allegiance(&mut self, colour: Option<Colour>) -> Allegiance {
        if *self.home_colour.get_or_insert(colour) == colour { Allegiance::Hero } else { Allegiance::Foe }
    }

    fn words(&self, fields: &Fields, key: &Description, default: String) -> Words {
        let text = fields.read(key, |node| self.print.printable(node)).map_or(default, |text| text.trim().to_owned());
        Words { text, place: fields.place(if fields.has(key.name) { key.name } else { "figure" }).clone() }
    }

    fn art(&mut self, fields: &Fields) -> Option<(Art, Option<Arc<Artwork>>)> {
        let is_in_pack = |name: &str| name.contains(':');
        let artwork = match (fields.node(&FIGURE), fields.node(&ART)) {
            (Some(_), Some(art)) => {
                self.reader.report(art.problem("a piece cannot have both a `figure` and `art`").hint("keep one"));
                return None;
            }
            (Some(icon), None) if icon.text().is_ok_and(is_in_pack) => Some(self.artwork(icon, true, 1)?),
            (None, Some(art)) => {
                let covered = fields.node(&HEXES).and_then(|node| HEXES.read(node).ok());
                Some(self.artwork(art, false, if covered > Some(1) { 3 } else { 1 })?)
            }
            (Some(_), None) => {
                let figure: Figure = fields.read(&FIGURE, |node| node.named("figure"))?;
                fields.refuse(&["fit"], "on a built-in figure");
                return Some((Art::Figure(figure, kit(fields, Some(figure.creature()))), None));
            }
            (None, None) => None,
        };
        kit(fields, None);
        let fit = choice(fields, &FIT, FIT.usual(), artwork.is_some(), "without `art`");
        let own = |artwork: &Artwork| Art::Own { picture: artwork.picture.clone(), fit, is_pale: artwork.is_pale };
        Some((artwork.as_deref().map_or(Art::None, own), artwork))
    }

    fn artwork(&mut self, node: &Node, is_icon: bool, cells: u8) -> Option<Arc<Artwork>> {
        let (reader, name) = (self.reader, self.reader.accept(node.text())?);
        let read = || match is_icon {
            true => self.packs.icon(node, reader),
            false => {
                // A hex is longer from corner to corner than its `size`.
                let purpose = Intent::ART.at_most(1.2 * self.size * f64::from(cells), self.print.dpi);
                let picture =
                    reader.file(node).and_then(|file| Picture::from_input(reader, &file, &node.place, purpose));
                Some(Artwork::new(name.to_owned(), reader.accept(picture)?))
            }
        };
        self.artworks.entry((name.to_owned(), cells)).or_insert_with(|| read().map(Arc::new)).clone()
    }
}

/// Where there is no choice the key may still give the `usual` value, as a table's column is often filled right down.
fn choice<T: PartialEq>(fields: &Fields, key: &Key<T>, usual: T, is_open: bool, when: &str) -> T {
    match fields.get(key) {
        Some(chosen) if is_open => return chosen,
        Some(chosen) if chosen != usual => fields.refuse(&[key.name], when),
        _ => {}
    }
    usual
}

fn kit(fields: &Fields, creature: Option<&Creature>) -> Kit {
    let (usual, is_armed, has_sex) = creature.map_or((Kit::BARE, false, false), |it| (it.kit, it.is_armed, it.has_sex));
    let unarmed = "except on people, orcs, goblins and skeletons";
    Kit {
        weapon: choice(fields, &WEAPON, usual.weapon, is_armed, unarmed),
        shield: choice(fields, &SHIELD, usual.shield, is_armed, unarmed),
        sex: choice(fields, &SEX, usual.sex, has_sex, "except on people"),
        ..usual
    }
}

fn hexes(node: &Node, key: &Description) -> Result<u8> {
    let size = key.form.whole::<u8>(node).ok().filter(|size| SIZES.contains(size));
    let typed = quoted(node.text()?);
    size.ok_or_else(|| node.problem(format!("a counter cannot cover {typed} hexes")).hint("use 1, 2, 3, 4 or 7"))
}

fn default_label(art: &Art, artwork: Option<&Artwork>) -> String {
    let name = match (art, artwork) {
        (Art::Figure(figure, _), _) => figure.name(),
        (_, Some(icon)) if icon.is_icon => icon.name.rsplit(':').next().unwrap_or_default(),
        _ => "",
    };
    crate::base::named::capitalised(&name.replace('-', " "))
}
