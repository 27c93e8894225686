//! `kind: bestiary`: the creatures as a reference, each with its picture, stat line and habits.

use std::collections::BTreeSet;

use super::shared::bestiary::{BESTIARY, BESTIARY_ONLY, Menagerie};
use super::shared::crawl::{add_booklet, check_paper};
use super::{Content, Kind, Offer, Recipe, Setting};
use crate::base::{Problem, Result, Seed, Sort, capitalised, counted};
use crate::export::json::{Json, object};
use crate::layout::booklet::section;
use crate::layout::flow::{Block, Heading, Prose};
use crate::layout::{Print, Printing};
use crate::model::bestiary::{Habitat, Species};
use crate::settings::{Form, Format, Key, Node, keys};

pub static KIND: Kind = Kind {
    name: "bestiary",
    about: "The creatures as a reference: picture, stat line, habitats and how each behaves.",
    offer: Offer {
        place: 11,
        title: "Bestiary",
        pitch: "Every creature, with its picture and stat line",
        is_rolled: false,
        first: &["title", "creatures", "bestiary", "style", "paper"],
        pictured: &[],
        sample: "",
        opens: &["bestiary"],
    },
    keys: KEYS,
    formats: &[&[Format::Pdf, Format::SvgPages, Format::PngPages, Format::Json, Format::Markdown]],
    is_cut_out: false,
    read,
};

const TYPE_SIZE: f64 = 9.5;
/// A shorter list needs no index.
const LEAST_INDEXED: usize = 24;
const HOW_TO_READ: &str = "**HD** is hit dice, of eight sides. **AC** is armour class, counting down, and in brackets \
    counting up. **MV** is its move, in feet a round. **Attack** gives those of one round, with their damage. When a fight turns \
    against it, a creature flees if 2d6 beat its morale, **ML**. Its **level** is that of a party for which the number \
    **met** is a fair fight.";

keys! {
    const KEYS:
    /// The creatures to print, such as `[orc, ghoul, red dragon]`.
    CREATURES: Node = Key::raw("creatures", Form::List(&Form::Text)).by_rule("all");
    BESTIARY;
    BESTIARY_ONLY;
}

struct Book {
    menagerie: Menagerie,
    /// In the order of their names.
    creatures: Vec<Species>,
}

fn read(setting: &Setting) -> Option<Box<dyn Recipe>> {
    let (fields, menagerie) = (setting.fields, Menagerie::read(setting));
    check_paper(setting);
    if fields.node(&CREATURES).is_some_and(|list| list.items().is_empty()) {
        fields.report("creatures", Problem::new("`creatures` lists none").hint("name some, or remove it to print all"));
    }
    let chosen = fields.each(&CREATURES, |node| menagerie.bestiary.resolve(setting.print.printable(node)?));
    let mut creatures = chosen.unwrap_or_else(|| menagerie.bestiary.all().cloned().collect());
    creatures.order_by_key(|species| species.name.to_lowercase());
    creatures.dedup_by_key(|species| species.name.to_lowercase());
    Some(Box::new(Book { menagerie, creatures }))
}

impl Recipe for Book {
    fn generate(&self, _: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(self))
    }

    fn has_detail(&self) -> bool {
        false
    }

    fn can_colour(&self, _: &str) -> bool {
        false
    }
}

impl Content for &Book {
    fn json(&self) -> Json {
        Json::new(&object! { creatures: &self.creatures })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let summary = counted(self.creatures.len(), "creature");
        let title = Heading::new(print.title.as_deref().unwrap_or("Bestiary")).aside(&summary);
        let mut blocks = vec![Block::Title(title)];
        if self.creatures.iter().any(|species| !species.is_own) {
            blocks.extend([Block::Columns(1), Block::Paragraph(Prose::marked(HOW_TO_READ)), Block::Columns(0)]);
        }
        blocks.extend(self.menagerie.cards(&self.creatures, &print.theme));
        if self.creatures.len() >= LEAST_INDEXED {
            blocks.extend([Block::Columns(1), Block::Heading(section("Who lives where")), Block::Columns(0)]);
            blocks.extend(Habitat::all().into_iter().filter_map(|habitat| self.dwellers(habitat)));
        }
        let mut printing = Printing::new(summary, print.selection.keep(Vec::new())?, Vec::new());
        add_booklet(&mut printing, blocks, TYPE_SIZE, print)?;
        Ok(printing)
    }
}

impl Book {
    /// Those that live there, level by level.
    fn dwellers(&self, habitat: Habitat) -> Option<Block> {
        let dwellers = || self.creatures.iter().filter(|species| species.lives_in(habitat));
        let level = |level: u8| {
            let names = dwellers().filter(|species| species.level == level).map(|species| species.name.as_str());
            Block::Item(level.to_string(), Vec::from_iter(names).join(", ").into())
        };
        let levels = BTreeSet::from_iter(dwellers().map(|species| species.level));
        let heading = Block::Subheading(Heading::new(capitalised(habitat.name())).aside("by level"));
        (!levels.is_empty())
            .then(|| Block::Together([heading].into_iter().chain(levels.into_iter().map(level)).collect()))
    }
}
