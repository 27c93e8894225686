//! The kinds of job. Each is a folder with its settings, its rules and its drawing, and one line in [`KINDS`].

mod battlemap;
mod bestiary;
mod counters;
mod dungeon;
mod geomorphs;
mod hexmap;
mod lairs;
mod mapless;
mod naming;
mod pointcrawl;
mod sandbox;
mod shared;
mod tiles;
mod unedited;

pub use self::dungeon::plan as plan_keys;
pub use self::hexmap::keys as hex_keys;
pub use self::naming::{Holding, NamedJob, OtherJobs};
pub use self::sandbox::{NOTE_TEXT, NOTES};
pub use self::shared::bestiary::BESTIARY_KEYS;
pub use self::shared::dungeon::{Look, reveal as reveal_keys};
pub use self::shared::hexmap::Hexmap;
pub use self::shared::stock::RESTOCK;
pub use self::shared::things as thing_keys;
pub use self::unedited::Unedited;
use crate::base::{Area, Cell, Problem, Result, Seed, fold};
use crate::export::json::Json;
use crate::layout::{Print, Printing};
use crate::model::dungeon::{Company, Dungeon};
use crate::settings::{Description, Fields, Format};

#[rustfmt::skip]
pub static KINDS: &[&Kind] = &[
    &tiles::KIND,
    &counters::KIND,
    &geomorphs::KIND,
    &dungeon::KIND,
    &battlemap::KIND,
    &hexmap::KIND,
    &lairs::KIND,
    &pointcrawl::KIND,
    &mapless::KIND,
    &sandbox::KIND,
    &bestiary::KIND,
];

pub struct Kind {
    pub name: &'static str,
    /// One sentence, for editors and the settings reference.
    pub about: &'static str,
    pub offer: Offer,
    pub keys: &'static [Description],
    /// The formats that it can write, in groups: `&[Format::DRAWN, &[Format::Vtt]]`.
    pub formats: &'static [&'static [Format]],
    /// Whether `bleed` and `cut_guide` mean anything to it.
    pub is_cut_out: bool,
    /// Reads its keys and the files that they name. It returns `None` only after reporting an error.
    pub read: fn(&Setting) -> Option<Box<dyn Recipe>>,
}

/// How the studio offers a kind.
pub struct Offer {
    /// Among the others on the first screen, from 1.
    pub place: u8,
    pub title: &'static str,
    /// A few words for the first screen.
    pub pitch: &'static str,
    /// Whether another seed gives other things.
    pub is_rolled: bool,
    /// The keys that people change, which a form shows first if they have an effect.
    pub first: &'static [&'static str],
    /// Those of them whose values are shown as pictures.
    pub pictured: &'static [&'static str],
    /// The keys of a job that is small enough to draw for each such picture.
    pub sample: &'static str,
    /// The keys that take a file which is dropped on the studio, in the order to try them.
    pub opens: &'static [&'static str],
}

impl Kind {
    /// If it has any, it has a map to draw on.
    pub fn drawn_keys(&self) -> impl Iterator<Item = &'static Description> + use<> {
        self.keys.iter().filter(|key| key.is_drawn)
    }

    pub fn writes(&self, format: Format) -> bool {
        self.formats.iter().any(|group| group.contains(&format))
    }
}

/// What a kind reads its settings from.
pub struct Setting<'a> {
    pub fields: &'a Fields<'a>,
    /// The top of the file, for the keys that may stand there too.
    pub top: &'a Fields<'a>,
    /// For checking text against the fonts, and sizes against the paper.
    pub print: &'a Print,
    /// The same, or for a `same_as` job its original's: the paper of content that is sized in pages.
    pub original: &'a Print,
    /// See [`Self::job`].
    pub others: &'a dyn OtherJobs,
}

/// A job's checked settings.
pub trait Recipe: Send + Sync {
    /// Rolls the content, which depends on the seed and the kind's own keys alone.
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>>;

    /// Whether it may draw what this name in `palette` stands for.
    fn can_colour(&self, _name: &str) -> bool {
        true
    }

    /// Whether it draws anything that `detail` changes.
    fn has_detail(&self) -> bool {
        true
    }

    /// Whether its content has this for a job that names it.
    fn holds(&self, _what: Holding) -> bool {
        false
    }

    /// Whether another seed gives another map under what was drawn.
    fn rolls_its_map(&self) -> bool {
        true
    }

    fn unedited(&self) -> Option<&Unedited> {
        None
    }

    /// That of the map which it holds, so that one too large can be refused before it is rolled.
    fn map_area(&self) -> Option<Area> {
        None
    }
}

/// What was rolled.
pub trait Content: Send + Sync {
    /// The JSON's `content`.
    fn json(&self) -> Json;

    /// Chooses the scale and lays out the pages. Pieces are drawn later, when they are needed and on any thread, so
    /// whatever can fail must fail here. Passes its pieces through `print.selection`.
    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>>;

    /// Whether [`Self::print`] cannot fail, whatever is drawn on its map. A stroke then need not wait for it.
    fn is_sure_to_print(&self, _print: &Print) -> bool {
        false
    }

    fn map(&self) -> Option<&Hexmap<'_>> {
        None
    }

    fn dungeon(&self) -> Option<(&Dungeon, &Look)> {
        None
    }

    /// The paragraphs that its key has for a hex of its map.
    fn entry(&self, _cell: Cell) -> Vec<String> {
        Vec::new()
    }

    /// Every meeting that its key names, by the key's name for one such creature. See [`largest_meetings`].
    fn meetings(&self) -> Vec<Company> {
        self.dungeon().into_iter().flat_map(|(dungeon, _)| dungeon.meetings()).cloned().collect()
    }
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    KINDS.iter().map(|kind| kind.name)
}

pub fn find(typed: &str) -> Result<&'static Kind> {
    let stem = |name: &str| fold(name).replace('-', "").trim_end_matches('s').to_owned();
    let found = KINDS.iter().copied().find(|kind| stem(kind.name) == stem(typed));
    found.ok_or_else(|| Problem::unknown("kind", typed, names()))
}
