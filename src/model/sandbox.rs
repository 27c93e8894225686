//! A campaign on a hex map: who is in each hex, what joins the hexes, and what will happen.

use std::collections::{BTreeMap, BTreeSet};

use super::dungeon::{Company, Dungeon};
use crate::base::{Cell, Sort, named};

/// Words that name hexes by place, so that they stay true when a hex is renamed or moves to another page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Run>);

#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Words(String),
    Strong(String),
    Place(Cell),
    /// A hex by its name alone.
    Name(Cell),
}

impl Text {
    pub fn plain(words: impl Into<String>) -> Self {
        Self(vec![Run::Words(words.into())])
    }

    /// After a few bold words.
    pub fn after(self, strong: impl Into<String>, between: &str) -> Self {
        Self([Run::Strong(strong.into()), Run::Words(between.to_owned())].into_iter().chain(self.0).collect())
    }

    /// Goes on with more sentences.
    pub fn append(&mut self, more: Self) {
        self.0.extend([Run::Words(" ".into())].into_iter().chain(more.0));
    }

    pub fn places(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter_map(|run| if let Run::Place(cell) = run { Some(*cell) } else { None })
    }

    /// With `place` to write each hex, and `name` each hex's name.
    pub fn written(&self, place: impl Fn(Cell) -> String, name: impl Fn(Cell) -> String) -> String {
        let words = |run: &Run| match run {
            Run::Words(words) | Run::Strong(words) => words.clone(),
            Run::Place(cell) => place(*cell),
            Run::Name(cell) => name(*cell),
        };
        self.0.iter().map(words).collect()
    }

    /// A hex counts as a name of two words, and its number.
    pub fn word_count(&self) -> usize {
        self.written(|_| "a b c".to_owned(), |_| "a b".to_owned()).split_whitespace().count()
    }
}

named! {
    pub enum Role { Settlement = "settlement", Site = "site", Lair = "lair", Landmark = "landmark" }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub role: Role,
    pub name: String,
    /// Of its most dangerous creatures.
    pub level: Option<u32>,
    pub passages: Vec<Passage>,
}

impl Entry {
    pub fn links(&self) -> BTreeSet<Cell> {
        self.passages.iter().filter_map(|passage| passage.link).collect()
    }

    pub fn creatures(&self) -> impl Iterator<Item = &Company> {
        self.passages.iter().flat_map(|passage| &passage.creatures)
    }

    pub fn people(&self) -> impl Iterator<Item = &Inhabitant> {
        self.passages.iter().flat_map(|passage| &passage.people)
    }

    /// Which of the things at stake lies here.
    pub fn token(&self) -> Option<usize> {
        self.passages.iter().find_map(|passage| passage.token)
    }

    pub fn word_count(&self) -> usize {
        self.passages.iter().map(|passage| passage.text.word_count()).sum()
    }
}

/// A part of an entry, with all that stands or falls with it.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    pub text: Text,
    pub opens_paragraph: bool,
    /// It is no sentence, but an item of the list of a hex's other lairs.
    pub is_listed: bool,
    pub creatures: Vec<Company>,
    pub people: Vec<Inhabitant>,
    /// The hex at which the other end is told.
    pub link: Option<Cell>,
    /// What takes its place if that hex changes or, in a lesser lair's clause, if the entry runs long.
    pub otherwise: Option<Box<Passage>>,
    /// The sum that it offers.
    pub reward: Option<String>,
    pub rumour: Option<Text>,
    pub event: Option<Event>,
    pub in_rooms: Vec<RoomNote>,
    /// What the things at stake have done to the hex's dungeon.
    pub effect: Option<Text>,
    /// Which of the things at stake it tells of.
    pub token: Option<usize>,
}

/// What the key of a room in the hex's dungeon gains.
#[derive(Clone, Debug)]
pub struct RoomNote {
    pub room: usize,
    pub heading: &'static str,
    pub text: Text,
}

impl From<Text> for Passage {
    fn from(text: Text) -> Self {
        Self { text, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Inhabitant {
    pub name: String,
    pub is_female: bool,
    /// Their role and their want. Those without are only named.
    pub part: Option<(String, String)>,
}

/// What happens if nobody stops it. Play starts on day 1.
#[derive(Clone, Debug)]
pub struct Event {
    pub day: u32,
    pub text: Text,
}

/// What the whole country is caught up in.
#[derive(Clone)]
pub struct Affair {
    pub title: String,
    /// The three things at stake: "silver bells".
    pub tokens: String,
    pub things: Vec<Token>,
    pub story: Text,
    /// What the three together can do.
    pub power: Text,
    pub traitor: Traitor,
    /// Those at home who have a part in it, each with what is said of them.
    pub neighbours: Vec<(Inhabitant, Text)>,
    /// How home stands at the start, and as the days pass. Each has its heading.
    pub home_notes: Vec<(String, Text)>,
    pub handouts: Vec<Handout>,
    /// How it worsens on the way to its end.
    pub omens: Vec<Event>,
    /// If nobody acts.
    pub end: Event,
    pub ending: Ending,
}

/// A paper for the players.
#[derive(Clone, Debug)]
pub struct Handout {
    pub title: String,
    pub paragraphs: Vec<Text>,
}

/// A story that runs through three hexes.
#[derive(Clone, Debug)]
pub struct Tale {
    pub title: String,
    pub text: Text,
    pub hexes: [Cell; 3],
    /// On the affair's ending.
    pub effect: Option<Text>,
}

/// A hex that shows the affair at work.
#[derive(Clone, Debug)]
pub struct Trace {
    pub hex: Cell,
    /// What is said of it.
    pub lead: Option<Text>,
    /// The ally, tool, proof or delay that it may give.
    pub effect: Option<Text>,
}

/// One of the things at stake.
#[derive(Clone, Debug)]
pub struct Token {
    /// "the treble bell"
    pub name: String,
    /// What it does by itself. The words follow its name.
    pub power: String,
    /// How it came to where it lies.
    pub past: Text,
}

/// Someone at home who wants the worst to happen.
#[derive(Clone, Debug)]
pub struct Traitor {
    pub person: Inhabitant,
    /// What the party sees. The words follow the name and the role.
    pub cover: Text,
    pub truth: Text,
    pub proof: Text,
}

/// What happens when the things at stake are brought home.
#[derive(Clone)]
pub struct Ending {
    pub level: u32,
    pub foes: Vec<Company>,
    pub scene: Text,
    /// How the scene goes on, each step with its heading.
    pub notes: Vec<(String, Text)>,
    /// What helps in it, for those who have learnt it.
    pub lore: Text,
    /// With fewer than all of them.
    pub partly: Text,
    pub after: Text,
    pub venue: Venue,
}

/// The buildings at home in which it happens.
#[derive(Clone)]
pub struct Venue {
    pub plan: Dungeon,
    /// In the order of their numbers, from 1.
    pub rooms: Vec<VenueRoom>,
}

#[derive(Clone)]
pub struct VenueRoom {
    pub name: String,
    pub text: Text,
}

#[derive(Clone, Debug)]
pub struct Faction {
    pub name: String,
    pub seat: Cell,
    /// All who fight for it.
    pub strength: Company,
    pub leader: Inhabitant,
    /// Its leader, its numbers, and what binds them.
    pub nature: Text,
    pub goal: String,
    pub steps: Vec<Event>,
    pub offer: Text,
    /// How it can be won over or broken.
    pub lever: Text,
    pub password: String,
    pub rumour: Option<Text>,
    /// How its leader receives the party.
    pub audience: Option<Text>,
    /// What it does when the affair ends.
    pub last_move: Option<Text>,
    /// None once its quarry's hex has changed.
    pub hunt: Option<Hunt>,
    /// Its name, and their quarrel. The last faction that is left has none.
    pub rival: Option<(String, Text)>,
}

impl Faction {
    /// What it does if nobody stops it, in order of days.
    pub fn moves(&self) -> Vec<&Event> {
        let mut moves = Vec::from_iter(self.hunt.iter().flat_map(|hunt| &hunt.events).chain(&self.steps));
        moves.order_by_key(|event| event.day);
        moves
    }
}

/// A faction's party in the field.
#[derive(Clone, Debug)]
pub struct Hunt {
    /// The hex of the thing that it is after. Without one, it waits for whoever brings any home.
    pub quarry: Option<Cell>,
    pub captain: Inhabitant,
    pub company: Company,
    pub text: Text,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug)]
pub struct Rumour {
    pub teller: String,
    pub text: Text,
    pub hex: Cell,
    /// What is so instead, if it is false.
    pub truth: Option<Text>,
}

/// A line of a terrain's wandering table.
#[derive(Clone, Debug)]
pub struct Roamer {
    pub company: Company,
    pub lair: Option<Cell>,
    pub text: Text,
}

#[derive(Clone)]
pub struct Sandbox {
    pub home: Cell,
    pub affair: Affair,
    /// Each with its heading, as are the notices.
    pub beginnings: Vec<(String, Text)>,
    pub entries: BTreeMap<Cell, Entry>,
    pub factions: Vec<Faction>,
    pub tales: Vec<Tale>,
    /// From the nearest to home.
    pub traces: Vec<Trace>,
    pub rumours: Vec<Rumour>,
    /// By the name of the terrain.
    pub wandering: BTreeMap<String, Vec<Roamer>>,
    /// Those that were dug for it.
    pub dungeons: BTreeMap<Cell, Dungeon>,
    /// How many dungeons and factions there were before play.
    pub founded: [usize; 2],
    /// For the players.
    pub notices: Vec<(String, Text)>,
}

impl Sandbox {
    /// Every deadline, omen and faction's step, in order of days.
    pub fn calendar(&self) -> Vec<Event> {
        let deadlines = self.entries.values().flat_map(|entry| &entry.passages).filter_map(|it| it.event.clone());
        let steps = self.factions.iter().flat_map(|faction| {
            let led = |step: &Event| Event {
                day: step.day,
                text: step.text.clone().after(format!("{}.", faction.name), " "),
            };
            faction.moves().into_iter().map(led)
        });
        let affair = self.affair.omens.iter().chain([&self.affair.end]).cloned();
        let mut events: Vec<Event> = deadlines.chain(steps).chain(affair).collect();
        events.order_by_key(|event| event.day);
        events
    }
}
