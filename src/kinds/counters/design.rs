//! One entry of the user's list: what its counters show, and how many there are.

use std::collections::HashMap;
use std::sync::Arc;

use super::MOST_ERRORS;
use super::icons::Packs;
use super::settings::Shape;
use crate::art::figures::{Allegiance, Figure, Group, Kit, Section, Sex, Weapon};
use crate::limits::PIECES;
use crate::named::{Named, named};
use crate::problem::{Place, Problem, Result, quoted};
use crate::scene::Colour;
use crate::settings::picture::{Picture, Purpose, Survey};
use crate::settings::{Fields, Form, Key, Node, Print, Reader, Value};

named! {
    pub enum Fit { Whole = "whole" | "contain", Fill = "fill" | "cover" }
}

pub const PIECE_KEYS: &[Key] = &[
    Key::new("figure", Form::Text, "", "A built-in figure (see `hexpress list figures`), or an icon of a pack."),
    Key::new("art", Form::Text, "", "Your own SVG, PNG, JPEG, WebP, GIF or BMP, shown upright and in its own colours."),
    Key::new(
        "fit",
        Form::Names(Fit::NAMES),
        "whole",
        "Show the `whole` of the art, or let it `fill` the counter and lose its edges, as suits a portrait.",
    ),
    Key::new("count", Form::Whole, "1", "How many to print. 0 leaves the piece out.")
        .or(&["qty", "quantity", "copies"]),
    Key::new(
        "label",
        Form::Text,
        "the figure's name",
        "Its name, which shrinks and then wraps to fit. A line break is kept, and `\"\"` leaves it off.",
    )
    .or(&["name"]),
    Key::new("stats", Form::Text, "", "A second text, such as `4-4-6`."),
    Key::new("numbered", Form::Flag, "true for several, except markers", "Numbers the copies 1, 2, 3."),
    Key::new("colour", Form::Text, "by figure", "The side's colour. Text turns black or white to suit it.")
        .or(&["color"]),
    Key::new("weapon", Form::Names(Weapon::NAMES), "by figure", "For people, orcs, goblins and skeletons."),
    Key::new("shield", Form::Flag, "by figure", "For people, orcs, goblins and skeletons."),
    Key::new("sex", Form::Names(Sex::NAMES), "by figure", "For people."),
    Key::new(
        "hexes",
        Form::Whole,
        "by figure",
        "The hexes that it covers: 1, 2, 3, 4 or 7. Squares and circles are then 1, 2, 2, 2 or 3 cells each way.",
    ),
    Key::new("split", Form::Flag, "true for a dragon of 7 hexes", "Prints it as a body and a head that swivels."),
];

pub enum Art {
    None,
    Figure(Figure, Kit),
    Own(Arc<Artwork>, Fit),
}

/// A picture or an icon.
pub struct Artwork {
    /// The file's name, or the icon's with its pack's.
    pub name: String,
    pub picture: Picture,
    pub is_icon: bool,
    /// It shows only on a dark ground.
    pub is_pale: bool,
    pub credit: Option<Arc<str>>,
}

impl Artwork {
    pub fn new(name: String, picture: Picture) -> Self {
        Self { name, is_pale: Survey::of(&picture).is_pale(), picture, is_icon: false, credit: None }
    }
}

pub struct Words {
    pub text: String,
    pub place: Place,
}

pub struct Design {
    pub art: Art,
    pub label: Words,
    pub stats: Words,
    pub count: usize,
    pub is_numbered: bool,
    pub colour: Option<Colour>,
    pub allegiance: Allegiance,
    pub hexes: u8,
    pub is_split: bool,
}

impl Design {
    /// The counters that make up one copy.
    pub fn sections(&self) -> &'static [Option<Section>] {
        if self.is_split { &[Some(Section::Head), Some(Section::Body)] } else { &[None] }
    }

    pub fn figure(&self) -> Option<Figure> {
        if let Art::Figure(figure, _) = self.art { Some(figure) } else { None }
    }

    pub fn artwork(&self) -> Option<&Artwork> {
        if let Art::Own(artwork, _) = &self.art { Some(artwork) } else { None }
    }
}

pub struct DesignReader<'a> {
    reader: &'a Reader,
    print: &'a Print,
    shape: Shape,
    /// Of a counter that covers one cell.
    size: f64,
    packs: Packs,
    /// By name and by the cells across its counter, so that each is read once. `None` for one whose problem was reported.
    artworks: HashMap<(String, u8), Option<Arc<Artwork>>>,
    /// The first colour of a piece with no built-in figure: without colour, its side has the white rim.
    home_colour: Option<Option<Colour>>,
    designs: Vec<Arc<Design>>,
}

impl<'a> DesignReader<'a> {
    pub fn new(reader: &'a Reader, print: &'a Print, shape: Shape, size: f64, packs: Packs) -> Self {
        Self { reader, print, shape, size, packs, artworks: HashMap::new(), home_colour: None, designs: Vec::new() }
    }

    pub fn extend(&mut self, pieces: impl Iterator<Item = Node>) {
        for piece in pieces.take_while(|_| self.reader.error_count() < MOST_ERRORS) {
            let design = self.design(&piece);
            self.designs.extend(design.map(Arc::new));
        }
    }

    pub fn finish(self) -> Vec<Arc<Design>> {
        self.designs
    }

    fn design(&mut self, piece: &Node) -> Option<Design> {
        let (mut piece, errors) = (piece.clone(), self.reader.error_count());
        if matches!(piece.value, Value::Text(_)) {
            piece.value = Value::Map([(Node::from_text("figure", piece.place.clone()), piece.clone())].into());
        }
        let fields = Fields::new(self.reader, &piece, &[PIECE_KEYS]);
        // A row that is left out need not be finished: its art may be yet to be drawn.
        let count = Some(fields.get("count", |node| node.whole(0..=PIECES)).unwrap_or(1)).filter(|&count| count > 0)?;
        let art = self.art(&fields)?;
        let figure = if let Art::Figure(figure, _) = art { Some(figure) } else { None };
        let label = self.words(&fields, "label", default_label(&art));
        if matches!(art, Art::None) && label.text.is_empty() && self.reader.error_count() == errors {
            fields
                .report("label", Problem::new("this piece shows nothing").hint("give it a `figure`, `art` or `label`"));
        }
        let colour = fields.get("colour", Node::colour);
        let hexes = fields.get("hexes", hexes).unwrap_or(figure.map_or(1, Figure::usual_size));
        let can_split = figure == Some(Figure::Dragon) && hexes == 7 && self.shape == Shape::Hex;
        let is_marker = figure.is_some_and(|figure| figure.group() == Group::Markers);
        Some(Design {
            stats: self.words(&fields, "stats", String::new()),
            is_numbered: fields.get("numbered", Node::flag).unwrap_or(count > 1 && !is_marker),
            allegiance: figure.map_or_else(|| self.allegiance(colour), Figure::allegiance),
            is_split: choice(&fields, "split", Node::flag, can_split, can_split, "except on a dragon of 7 hexes"),
            art,
            label,
            count,
            colour,
            hexes,
        })
    }

    fn allegiance(&mut self, colour: Option<Colour>) -> Allegiance {
        if *self.home_colour.get_or_insert(colour) == colour { Allegiance::Hero } else { Allegiance::Foe }
    }

    fn words(&self, fields: &Fields, key: &str, default: String) -> Words {
        let text = fields.get(key, |node| self.print.printable(node)).map_or(default, |text| text.trim().to_owned());
        Words { text, place: fields.place(if fields.has(key) { key } else { "figure" }).clone() }
    }

    fn art(&mut self, fields: &Fields) -> Option<Art> {
        let artwork = match (fields.node("figure"), fields.node("art")) {
            (Some(_), Some(art)) => {
                self.reader.report(art.problem("a piece cannot have both a `figure` and `art`").hint("keep one"));
                return None;
            }
            (Some(icon), None) if icon.text().is_ok_and(|name| name.contains(':')) => {
                Some(self.artwork(icon, true, 1)?)
            }
            (None, Some(art)) => {
                let covered = fields.node("hexes").and_then(|node| hexes(node).ok());
                Some(self.artwork(art, false, if covered > Some(1) { 3 } else { 1 })?)
            }
            (Some(_), None) => {
                let figure = fields.get("figure", |node| node.named("figure"))?;
                fields.refuse(&["fit"], "on a built-in figure");
                return Some(Art::Figure(figure, kit(fields, Some(figure))));
            }
            (None, None) => None,
        };
        kit(fields, None);
        let fit = choice(fields, "fit", |node| node.named("fit"), Fit::Whole, artwork.is_some(), "without `art`");
        Some(artwork.map_or(Art::None, |artwork| Art::Own(artwork, fit)))
    }

    fn artwork(&mut self, node: &Node, is_icon: bool, cells: u8) -> Option<Arc<Artwork>> {
        let (reader, name) = (self.reader, self.reader.accept(node.text())?);
        let read = || match is_icon {
            true => self.packs.icon(node, reader),
            false => {
                // A hex is longer from corner to corner than its `size`.
                let purpose = Purpose::ART.at_most(1.2 * self.size * f64::from(cells), self.print.dpi);
                let picture =
                    reader.file(node).and_then(|file| Picture::from_input(reader, &file, &node.place, purpose));
                Some(Artwork::new(name.to_owned(), reader.accept(picture)?))
            }
        };
        self.artworks.entry((name.to_owned(), cells)).or_insert_with(|| read().map(Arc::new)).clone()
    }
}

/// Where there is no choice the key may still give the `usual` value, as a table's column is often filled right down.
fn choice<T: PartialEq>(
    fields: &Fields,
    key: &str,
    read: impl FnOnce(&Node) -> Result<T>,
    usual: T,
    is_open: bool,
    when: &str,
) -> T {
    match fields.get(key, read) {
        Some(chosen) if is_open => return chosen,
        Some(chosen) if chosen != usual => fields.refuse(&[key], when),
        _ => {}
    }
    usual
}

fn kit(fields: &Fields, figure: Option<Figure>) -> Kit {
    let usual = figure.map_or(Kit { weapon: Weapon::None, shield: false, sex: Sex::Male }, Figure::kit);
    let (is_armed, has_sex) = (figure.is_some_and(Figure::is_armed), figure.is_some_and(Figure::has_sex));
    let unarmed = "except on people, orcs, goblins and skeletons";
    Kit {
        weapon: choice(fields, "weapon", |node| node.named("weapon"), usual.weapon, is_armed, unarmed),
        shield: choice(fields, "shield", Node::flag, usual.shield, is_armed, unarmed),
        sex: choice(fields, "sex", |node| node.named("sex"), usual.sex, has_sex, "except on people"),
    }
}

fn hexes(node: &Node) -> Result<u8> {
    let size = node.whole(1..=7).ok().filter(|size| !matches!(size, 5 | 6));
    let typed = quoted(node.text()?);
    size.ok_or_else(|| node.problem(format!("a counter cannot cover {typed} hexes")).hint("use 1, 2, 3, 4 or 7"))
}

fn default_label(art: &Art) -> String {
    let name = match art {
        Art::Figure(figure, _) => figure.name(),
        Art::Own(icon, _) if icon.is_icon => icon.name.rsplit(':').next().unwrap_or_default(),
        Art::Own(..) | Art::None => "",
    };
    crate::named::capitalised(&name.replace('-', " "))
}
