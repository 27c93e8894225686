//! The keys that bring in the user's own creatures, and the entries that print any.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::art::portrait::portrait;
use crate::base::geometry::{Affine, Size};
use crate::base::{Problem, capitalised, fold, threads};
use crate::import::picture::Intent;
use crate::kinds::Setting;
use crate::layout::flow::{Block, Card, Heading, Prose};
use crate::model::bestiary::{Bestiary, Habitat, Species};
use crate::scene::{Picture, Scene, Symbol, Theme};
use crate::settings::{Form, Key, Node, keys};

/// The side of a creature's picture, in points.
const PORTRAIT: f64 = 72.0;
const CARD_PORTRAIT: f64 = 104.0;
/// The largest that the user's art is printed, in points: on a standee or a counter of several hexes.
const LARGEST_ART: f64 = 216.0;

keys! {
    pub const BESTIARY_KEYS:
    /// A table of your own creatures, with the columns `name`, `figure` or `art`, `level`, `habitats`, `number` and
    /// `stats`. A row replaces the built-in one of its name.
    pub BESTIARY: Node = Key::raw("bestiary", Form::File).labelled("Your own creatures");
    /// Leaves out the built-in creatures, so that only those of your `bestiary` are met.
    pub BESTIARY_ONLY: bool = Key::flag("bestiary_only").usually("false").labelled("Only your own creatures");
}

/// A job's creatures, with the user's pictures of them.
#[derive(Clone)]
pub struct Menagerie {
    pub bestiary: Bestiary,
    /// By their paths as typed.
    pictures: BTreeMap<String, Picture>,
    /// By name, as a booklet shows some creatures several times. A job draws them all in one theme.
    portraits: Arc<Mutex<BTreeMap<String, Arc<Symbol>>>>,
}

impl Menagerie {
    /// Reads both keys, from the job or else from the top of the file.
    pub fn read(setting: &Setting) -> Self {
        let (mut menagerie, Setting { fields, top, .. }) = (Self::read_rows(setting), setting);
        let has_rows = menagerie.bestiary.all().any(|species| species.is_own);
        let is_only = fields.get(&BESTIARY_ONLY).or_else(|| top.get(&BESTIARY_ONLY)) == Some(true);
        if is_only && !fields.has(BESTIARY.name) && !top.has(BESTIARY.name) {
            let problem =
                Problem::new("`bestiary_only` needs a `bestiary`").hint("add `bestiary: mine.csv`, or remove it");
            fields.reader.report(problem.at(setting.print.place(BESTIARY_ONLY.name)));
        }
        menagerie.bestiary.is_own_only = is_only && has_rows;
        menagerie
    }

    /// For a kind that deals no creatures, and so has no `bestiary_only`.
    pub fn read_rows(setting: &Setting) -> Self {
        let (Setting { fields, top, print, .. }, reader) = (setting, setting.fields.reader);
        let (mut bestiary, mut pictures) = (Bestiary::built_in(), BTreeMap::new());
        let read = |node: &Node| {
            let file = reader.file(node)?;
            crate::import::bestiary::read(&file, &mut bestiary, &print.theme.fonts, reader)
                .map_err(|it| it.at(&node.place))
        };
        let art = fields.node(&BESTIARY).or_else(|| top.node(&BESTIARY)).map(read);
        for cell in art.and_then(|art| reader.accept(art)).unwrap_or_default() {
            let path = cell.text().unwrap_or_default();
            if !pictures.contains_key(path) {
                let intent = Intent::ART.at_most(LARGEST_ART, print.dpi);
                let picture =
                    reader.file(&cell).and_then(|file| Picture::from_input(reader, &file, &cell.place, intent));
                pictures.extend(reader.accept(picture).map(|picture| (path.to_owned(), picture)));
            }
        }
        Self { bestiary, pictures, portraits: Arc::default() }
    }

    pub fn picture(&self, species: &Species) -> Option<&Picture> {
        self.pictures.get(species.art.as_ref()?)
    }

    /// An entry for each, beside its picture and under a rule and its [`anchor`].
    pub fn blocks(&self, creatures: &[&Species], theme: &Theme) -> Vec<Block> {
        let entries = threads::map(creatures, |species| self.illustrated(species, entry(species), theme));
        entries.into_iter().flat_map(|entry| [Block::Rule, entry]).collect()
    }

    /// A card for each, with a larger picture.
    pub fn cards(&self, creatures: &[Species], theme: &Theme) -> Vec<Block> {
        threads::map(creatures, |species| {
            let (figures, rest) = stats(&species.stats);
            let mut figures = Vec::from_iter(figures.into_iter().map(|(label, value)| (label.into(), value.into())));
            figures.push((
                "Met".into(),
                if species.number.most() == 1 { "alone".into() } else { species.number.to_string() },
            ));
            Block::Card(Box::new(Card {
                picture: self.portrait(species, CARD_PORTRAIT, theme),
                size: Size::new(CARD_PORTRAIT, CARD_PORTRAIT),
                name: name(species),
                badge: ["level".into(), species.level.to_string()],
                blocks: habits(species, Prose::new(), rest),
                figures,
                text: entry(species),
            }))
        })
    }

    /// Some blocks, with the creature's picture at their left.
    pub fn illustrated(&self, species: &Species, blocks: Vec<Block>, theme: &Theme) -> Block {
        let portraits = || self.portraits.lock().unwrap_or_else(PoisonError::into_inner);
        let known = portraits().get(&species.name).cloned();
        let (symbol, mut scene) =
            (known.unwrap_or_else(|| Symbol::new(self.portrait(species, PORTRAIT, theme))), Scene::new());
        scene.place(&symbol, Affine::IDENTITY);
        portraits().insert(species.name.clone(), symbol);
        Block::Illustrated(scene, Size::new(PORTRAIT, PORTRAIT), blocks)
    }

    fn portrait(&self, species: &Species, side: f64, theme: &Theme) -> Scene {
        let mut scene = species.likeness.map(|likeness| portrait(likeness, side, theme)).unwrap_or_default();
        if let Some(picture) = self.picture(species) {
            scene.place(&picture.symbol, picture.fit(Size::new(side, side).to_rect()));
        }
        scene
    }
}

pub fn anchor(species: &Species) -> String {
    format!("creature-{}", fold(&species.name))
}

fn name(species: &Species) -> Heading {
    Heading::new(capitalised(&species.name)).anchor(anchor(species))
}

fn entry(species: &Species) -> Vec<Block> {
    let met = if species.number.most() == 1 { "alone".to_owned() } else { format!("{} met", species.number) };
    let heading = name(species).aside(format!("level {}, {met}", species.level));
    let [line, rest] = stat_lines(&species.stats);
    [Block::Subheading(heading)].into_iter().chain(habits(species, line, rest)).collect()
}

/// The figures on one line, and the rest on another.
pub fn stat_lines(typed: &str) -> [Prose; 2] {
    let (figures, rest) = stats(typed);
    let line = figures.into_iter().fold(Prose::new(), |line, (label, number)| {
        let gap = if line.spans.is_empty() { "" } else { " · " };
        // A label and its number stay on one line.
        line.plain(gap).bold(label).plain(format!(" {number}").replace(' ', "\u{a0}"))
    });
    [line, rest]
}

/// Its stats, and then how it behaves and where it lives.
fn habits(species: &Species, figures: Prose, attacks: Prose) -> Vec<Block> {
    let paragraphs =
        [figures, attacks, species.behaviour.as_str().into(), Prose::new().italic(haunts(&species.habitats))];
    paragraphs.into_iter().filter(|prose| !prose.spans.is_empty()).map(Block::Paragraph).collect()
}

/// Stats in the shape of ours are labelled figures, and a line of attacks. Any others are only a line.
fn stats(stats: &str) -> (Vec<(&str, &str)>, Prose) {
    if !stats.contains("; AC ") {
        return (Vec::new(), stats.into());
    }
    let (mut figures, mut attacks) = (Vec::new(), Vec::new());
    for part in stats.split("; ") {
        match part.split_once(' ') {
            Some(figure @ ("HD" | "AC" | "MV" | "ML", _)) => figures.push(figure),
            _ => attacks.push(part),
        }
    }
    let label = if attacks.is_empty() { "" } else { "Attack " };
    (figures, Prose::new().bold(label).plain(attacks.join("; ")))
}

fn haunts(habitats: &[Habitat]) -> String {
    match habitats {
        [] => String::new(),
        _ if habitats == Habitat::all() => "Anywhere.".into(),
        _ => capitalised(&Vec::from_iter(habitats.iter().map(|habitat| habitat.name())).join(", ")) + ".",
    }
}
