//! What a piece shows: a figure found by its name, an icon, or the user's picture.

use std::collections::HashMap;
use std::sync::Arc;

use super::entry::choice;
use super::keys::{ART, FIGURE, FIT, SEX, SHIELD, WEAPON};
use super::outfit;
use crate::art::counter::Art;
use crate::base::{Named, capitalised};
use crate::import::icons::{Artwork, Packs};
use crate::import::picture::Intent;
use crate::kinds::shared::bestiary::Menagerie;
use crate::model::bestiary::{Likeness, bare_name, known_singular, split_count};
use crate::model::creature::{Figure, Kit};
use crate::scene::Picture;
use crate::settings::{Fields, Node, Reader};

pub struct Subject {
    pub art: Art,
    /// Where its own art came from.
    pub artwork: Option<Arc<Artwork>>,
    /// These hold unless the piece gives its own.
    pub label: String,
    pub hexes: u8,
}

pub struct Subjects {
    /// Only if the user has creatures of their own.
    menagerie: Option<Menagerie>,
    packs: Packs,
    /// Of a counter that covers one cell.
    size: f64,
    dpi: f64,
    /// By name and by the cells across its counter, so that each is read once. `None` for one whose problem was reported.
    artworks: HashMap<(String, u8), Option<Arc<Artwork>>>,
    /// The figure and label for each name that was typed, as a table repeats a few.
    figures: HashMap<String, Option<(Likeness, String)>>,
}

impl Subjects {
    pub fn new(menagerie: Option<Menagerie>, packs: Packs, size: f64, dpi: f64) -> Self {
        Self { menagerie, packs, size, dpi, artworks: HashMap::new(), figures: HashMap::new() }
    }

    /// `is_large` if the piece says that it covers several cells.
    pub fn read(&mut self, fields: &Fields, is_large: bool) -> Option<Subject> {
        let reader = fields.reader;
        let (mut likeness, mut artwork, mut label) = (None, None, String::new());
        match (fields.node(&FIGURE), fields.node(&ART)) {
            (Some(_), Some(art)) => {
                reader.report(art.problem("a piece cannot have both a `figure` and `art`").hint("keep one"));
                return None;
            }
            (None, Some(art)) => artwork = Some(self.artwork(art, reader, false, if is_large { 3 } else { 1 })?),
            (Some(node), None) => {
                let typed = reader.accept(node.text())?;
                if let Some((own, menagerie)) =
                    self.menagerie.as_ref().and_then(|it| Some((it.bestiary.own(typed)?, it)))
                {
                    let picture = own.art.clone().zip(menagerie.picture(own).cloned());
                    let new = |(path, picture): (String, Picture)| {
                        self.artworks
                            .entry((path.clone(), 3))
                            .or_insert_with(|| Some(Artwork::new(path, picture).into()))
                            .clone()
                    };
                    (likeness, artwork, label) = (own.likeness, picture.and_then(new), label_for(typed));
                } else if is_in_pack(typed) {
                    let icon = self.artwork(node, reader, true, 1)?;
                    label = icon.name.rsplit(':').next().unwrap_or_default().replace('-', " ");
                    artwork = Some(icon);
                } else {
                    let found = self.figures.entry(typed.to_owned()).or_insert_with(|| figure(typed)).clone();
                    let found = reader.accept(found.ok_or_else(|| Likeness::unknown(typed).at(&node.place)))?;
                    (likeness, label) = (Some(found.0), found.1);
                }
            }
            (None, None) => {}
        }
        let (hexes, likeness) = (likeness.map_or(1, |it| it.hexes), likeness.filter(|_| artwork.is_none()));
        let kit = kit(fields, likeness);
        let art = if let Some(likeness) = likeness {
            fields.refuse(&["fit"], "on a built-in figure");
            Art::Figure(likeness.figure, kit)
        } else {
            let fit = choice(fields, &FIT, FIT.usual(), artwork.is_some(), "without `art`");
            let own = |artwork: &Artwork| Art::Own { picture: artwork.picture.clone(), fit, is_pale: artwork.is_pale };
            artwork.as_deref().map_or(Art::None, own)
        };
        Some(Subject { art, artwork, label: capitalised(&label), hexes })
    }

    /// Whether a name finds anything to show.
    pub fn knows(&self, name: &str) -> bool {
        let is_own = self.menagerie.as_ref().is_some_and(|menagerie| menagerie.bestiary.own(name).is_some());
        is_own || !is_in_pack(name) && Likeness::of(name).is_some()
    }

    fn artwork(&mut self, node: &Node, reader: &Reader, is_icon: bool, cells: u8) -> Option<Arc<Artwork>> {
        let name = reader.accept(node.text())?;
        let read = || match is_icon {
            true => self.packs.icon(node, reader),
            false => {
                // A hex is longer from corner to corner than its `size`.
                let purpose = Intent::ART.at_most(1.2 * self.size * f64::from(cells), self.dpi);
                let picture =
                    reader.file(node).and_then(|file| Picture::from_input(reader, &file, &node.place, purpose));
                Some(Artwork::new(name.to_owned(), reader.accept(picture)?))
            }
        };
        self.artworks.entry((name.to_owned(), cells)).or_insert_with(|| read().map(Arc::new)).clone()
    }
}

fn is_in_pack(name: &str) -> bool {
    name.contains(':')
}

/// A figure's own spellings give its name as the label, and any other name stays as it was typed.
fn figure(typed: &str) -> Option<(Likeness, String)> {
    let own = Figure::from_name(typed).map(|figure| (Likeness::usual(figure), figure.name().to_owned()));
    own.or_else(|| Some((Likeness::of(typed)?, label_for(typed))))
}

/// Each of `6 goblins` is a goblin.
fn label_for(name: &str) -> String {
    if split_count(name).is_some() { known_singular(&bare_name(name)) } else { bare_name(name) }
}

fn kit(fields: &Fields, likeness: Option<Likeness>) -> Kit {
    let (usual, creature) = (likeness.map_or(Kit::BARE, |it| it.kit), likeness.map(|it| it.figure.creature()));
    let (is_armed, is_person) = creature.map_or((false, false), |it| (it.is_armed, it.has_sex));
    let unarmed = "except on people and armed monsters";
    Kit {
        weapon: choice(fields, &WEAPON, usual.weapon, is_armed, unarmed),
        shield: choice(fields, &SHIELD, usual.shield, is_armed, unarmed),
        sex: choice(fields, &SEX, usual.sex, is_person, "except on people"),
        outfit: outfit::read(fields, is_person),
        ..usual
    }
}
