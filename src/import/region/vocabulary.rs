//! What the words of an imported hex mean.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Context, Draft, secrecy};
use crate::base::{Colour, Named, Place, fold, nearest, quoted};
use crate::import::region::LevelCell;
use crate::model::region::{Ground, Site};
use crate::model::{Feature, Terrain};

/// No map has this many words of its own.
const MOST_WARNINGS: usize = 200;

/// Where a hex has several words for its terrain, the strongest wins, and then the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    #[default]
    Colour,
    Ground,
    Symbol,
    /// Trees on a hill leave it a hill.
    Relief,
    Own,
}

/// Other tools' words. Our own names and their spellings are known too.
const TERRAINS: &[(Terrain, Strength, &str)] = &[
    (Terrain::Water, Strength::Ground, "water"),
    (Terrain::Water, Strength::Symbol, "coast coastal"),
    (Terrain::Marsh, Strength::Symbol, "swamp2 moor mud-flat"),
    (Terrain::Plains, Strength::Colour, "green light-green"),
    (Terrain::Plains, Strength::Ground, "soil clear"),
    (Terrain::Plains, Strength::Symbol, "steppe meadow grazing-land"),
    (Terrain::Desert, Strength::Ground, "sand dust dead-land dead-soil barren-land"),
    (Terrain::Desert, Strength::Symbol, "dune"),
    (Terrain::Scrub, Strength::Symbol, "bush bushes brushland"),
    (Terrain::Forest, Strength::Symbol, "tree fir"),
    (Terrain::Mountains, Strength::Ground, "rock"),
    (Terrain::Mountains, Strength::Relief, "mountain-ridge named-peak peak"),
    (Terrain::Ice, Strength::Ground, "snow"),
    (Terrain::Ice, Strength::Symbol, "snow-field snowfield ice-field"),
];
const FEATURES: &[(Feature, &str)] = &[
    (Feature::Village, "house thorp"),
    (Feature::City, "metropolis capital-small-scale"),
    (Feature::Castle, "palace"),
    (Feature::Temple, "pyramid law chaos"),
    (Feature::Stones, "monument"),
    (Feature::Ruin, "ruined"),
    (Feature::Mine, "mining"),
];
/// Grounds that give a hex a colour and no terrain.
const TINTS: &[(&str, &str)] = &[
    ("dark-green", "#9cba80"),
    ("blue-green", "#a9cdb8"),
    ("poisoned", "#c5c98a"),
    ("white", "#ffffff"),
    ("light-grey", "#e3e1dc"),
    ("grey", "#cbc8c2"),
    ("dark-grey", "#aeaba6"),
];
/// Text Mapper's signs that are not drawn, and the name that each gives to a hex that has no other.
const SIGNS: [(&str, &str); 6] = [
    ("battle", "Battle"),
    ("naval-battle", "Naval battle"),
    ("camp", "Camp"),
    ("inn", "Inn"),
    ("gate", "Gate"),
    ("oasis", "Oasis"),
];
/// What its generators leave of their working, with or without a number after it.
const WORKINGS: [&str; 8] = ["arrow", "height", "wind", "cliff", "zone", "dry", "port", "default"];
/// Parts of a longer word that leave its meaning as it is: `large-town`, `dark-soil`.
const QUALIFIERS: &str = "light dark heavy dense deep large small scale capital green sandy rocky deciduous evergreen \
                          dead inactive extinct underwater";

#[derive(Clone, Debug, Default)]
struct Meaning {
    ground: Option<(Strength, Ground)>,
    has_trees: bool,
    feature: Option<Feature>,
    symbol: Option<Arc<str>>,
    tint: Option<Colour>,
    /// Said to be empty, or to be something unknown.
    is_bare: bool,
    is_secret: bool,
    sign: Option<&'static str>,
}

impl Meaning {
    fn of_terrain(terrain: Terrain, strength: Strength) -> Self {
        Self { ground: Some((strength, Ground::Known(terrain))), has_trees: terrain.is_wooded(), ..Self::default() }
    }

    fn and(self, later: Self) -> Self {
        let strength = |meaning: &Self| meaning.ground.as_ref().map(|ground| ground.0);
        Self {
            has_trees: self.has_trees || later.has_trees,
            // A ruined tower is a ruin.
            feature: self.feature.filter(|&feature| feature == Feature::Ruin).or(later.feature).or(self.feature),
            symbol: later.symbol.clone().or(self.symbol.clone()),
            tint: later.tint.or(self.tint),
            is_bare: self.is_bare || later.is_bare,
            is_secret: self.is_secret || later.is_secret,
            sign: later.sign.or(self.sign),
            ground: if strength(&later) >= strength(&self) { later.ground } else { self.ground },
        }
    }

    /// Takes from `under` only what it lacks.
    fn over(self, under: Self) -> Self {
        if self.ground.as_ref().is_none_or(|ground| ground.0 == Strength::Colour) && !self.is_bare {
            return under.and(self);
        }
        Self { ground: None, has_trees: false, tint: None, ..under }.and(self)
    }

    fn apply(&self, site: &mut Site) {
        site.ground = self.ground.clone().map(|ground| ground.1);
        site.wooded = self.has_trees && site.terrain().is_some_and(Terrain::is_upland);
        (site.feature, site.tint) = (self.feature, self.tint.filter(|_| self.ground.is_none()));
        site.symbol = self.symbol.clone().filter(|_| self.feature == Some(Feature::Marker));
        site.secret |= self.is_secret;
    }
}

/// Gathers the words of a file's hexes, and warns once of each that it does not know.
#[derive(Default)]
pub struct Vocabulary {
    /// The colours that the file gives to words.
    pub fills: BTreeMap<String, Colour>,
    is_text_mapper: bool,
    seen: BTreeMap<String, Meaning>,
    warnings: usize,
    hexes: BTreeMap<LevelCell, Meaning>,
}

impl Vocabulary {
    pub fn of_text_mapper() -> Self {
        Self { is_text_mapper: true, ..Self::default() }
    }

    pub fn knows(word: &str, own: &[Arc<str>]) -> bool {
        meaning(word, own).is_some()
    }

    /// Whether a word can only be meant for hexes. A colour may be meant for a path.
    pub fn fills_a_hex(&self, word: &str, own: &[Arc<str>]) -> bool {
        let is_for_hex = |Meaning { feature, is_bare, ground, .. }| {
            feature.is_some() || is_bare || ground.is_some_and(|ground| ground.0 > Strength::Colour)
        };
        meaning(word, own).map_or_else(|| self.fills.contains_key(&fold(word)), is_for_hex)
    }

    /// Adds a word's meaning to a hex of the draft.
    pub fn add(&mut self, draft: &mut Draft, hex: LevelCell, word: &str, place: impl FnOnce() -> Place) {
        let found = self.look_up(draft, word, place);
        let all = self.hexes.entry(hex).or_default();
        *all = std::mem::take(all).and(found);
        all.apply(draft.sites.entry(hex).or_default());
    }

    /// Gives hexes the meaning of these words, but for what they have already.
    pub fn lay_under(&mut self, draft: &mut Draft, hexes: &[LevelCell], words: &[&str], at: &dyn Fn(&str) -> Place) {
        let under =
            words.iter().map(|word| self.look_up(draft, word, || at(word))).fold(Meaning::default(), Meaning::and);
        for &hex in hexes {
            let all = self.hexes.entry(hex).or_default();
            *all = std::mem::take(all).over(under.clone());
            all.apply(draft.sites.entry(hex).or_default());
            if draft.is_hopeless() {
                return;
            }
        }
    }

    /// Once all hexes are read: names the signs, and finds ground for the places that have none.
    pub fn complete(&self, draft: &mut Draft) {
        let mut lone = BTreeSet::new();
        for (hex, site) in &mut draft.sites {
            let meaning = self.hexes.get(hex);
            site.name = site.name.take().or_else(|| Some(meaning?.sign?.to_owned()));
            let has_ground = site.ground.is_some() || site.tint.is_some() || meaning.is_some_and(|all| all.is_bare);
            lone.extend((!has_ground && (site.feature.is_some() || site.name.is_some())).then_some(*hex));
        }
        settle_lone(lone, draft);
    }

    fn look_up(&mut self, draft: &mut Draft, word: &str, place: impl FnOnce() -> Place) -> Meaning {
        let key = fold(word);
        if let Some(seen) = self.seen.get(&key) {
            return seen.clone();
        }
        let Context { terrains, symbols, .. } = draft.context;
        let symbol = symbols.iter().find(|name| fold(name) == key).cloned();
        let own = symbol.is_some().then(|| Meaning { feature: Some(Feature::Marker), symbol, ..Meaning::default() });
        let is_foreign = self.is_text_mapper && terrains.iter().all(|name| fold(name) != key);
        let known = own.or_else(|| text_mapper_meaning(&key).filter(|_| is_foreign));
        let found = known.or_else(|| meaning(word, terrains)).unwrap_or_else(|| {
            self.warn(draft, word, &place());
            let (tint, is_secret) = (self.fills.get(&key).copied(), secrecy::is_in(word));
            Meaning { tint, is_bare: true, is_secret, ..Meaning::default() }
        });
        self.seen.entry(key).or_insert(found).clone()
    }

    fn warn(&mut self, draft: &mut Draft, word: &str, place: &Place) {
        self.warnings += 1;
        if self.warnings > MOST_WARNINGS {
            let problem = place.problem(format!("this file has more than {MOST_WARNINGS} unknown words"));
            return draft.report(problem.hint("check that it is a map; names go in quotes"));
        }
        let own = draft.context.terrains.iter().map(|name| &**name);
        let hint = match nearest(word, Terrain::NAMES.iter().chain(Feature::NAMES).copied().chain(own)) {
            Some(name) => format!("did you mean `{name}`? If not, define it under `terrains`"),
            None => "to draw it, define it under `terrains`, with a `colour` or a `symbol`".to_owned(),
        };
        let problem = place.problem(format!("unknown word {}; its hexes are drawn without it", quoted(word)));
        draft.report(problem.hint(hint).warning());
    }
}

fn meaning(word: &str, own: &[Arc<str>]) -> Option<Meaning> {
    let folded = fold(word);
    if let Some(name) = own.iter().find(|name| fold(name) == folded) {
        return Some(Meaning { ground: Some((Strength::Own, Ground::Own(name.clone()))), ..Meaning::default() });
    }
    if secrecy::is_in(word) {
        let rest = secrecy::unmarked(word);
        let rest = if rest.is_empty() { Meaning::default() } else { meaning(&rest, own)? };
        return Some(Meaning { is_secret: true, ..rest });
    }
    let word = folded.trim_end_matches('.').replace("gray", "grey");
    simple_meaning(&word).or_else(|| {
        let parts = word.split('-').filter(|part| !QUALIFIERS.split(' ').any(|qualifier| qualifier == *part));
        parts.map(simple_meaning).reduce(|all, part| Some(all?.and(part?)))?
    })
}

fn simple_meaning(word: &str) -> Option<Meaning> {
    let is_among = |words: &str| words.split(' ').any(|known| known == word || Some(known) == word.strip_suffix('s'));
    if let Some(&(terrain, strength, _)) = TERRAINS.iter().find(|row| is_among(row.2)) {
        return Some(Meaning::of_terrain(terrain, strength));
    }
    if let Some(terrain) = Terrain::from_name(word) {
        let strength = if terrain.is_upland() { Strength::Relief } else { Strength::Symbol };
        return Some(Meaning::of_terrain(terrain, strength));
    }
    let feature = FEATURES.iter().find(|row| is_among(row.1)).map(|row| row.0).or_else(|| Feature::from_name(word));
    let tint = TINTS.iter().find(|row| row.0 == word).and_then(|row| Colour::parse(row.1));
    let is_bare = is_among("empty blank none");
    (feature.is_some() || tint.is_some() || is_bare).then(|| Meaning { feature, tint, is_bare, ..Meaning::default() })
}

/// These beat our own features of the same names, so that a stored map stays as it was.
fn text_mapper_meaning(word: &str) -> Option<Meaning> {
    if word == "lighthouse" {
        return Some(Meaning { feature: Some(Feature::Tower), ..Meaning::default() });
    }
    let sign = SIGNS.iter().find(|row| row.0 == word).map(|row| row.1);
    let is_working = WORKINGS.contains(&word.trim_end_matches(|last: char| last.is_ascii_digit()));
    (sign.is_some() || is_working).then(|| Meaning { sign, ..Meaning::default() })
}

/// Gives each of these hexes the ground that most of its neighbours have, working inwards where several lie together.
fn settle_lone(mut lone: BTreeSet<LevelCell>, draft: &mut Draft) {
    let around = |(level, cell): LevelCell, draft: &Draft| draft.grid(level).neighbours(cell).map(|at| (level, at));
    let mut wave = lone.clone();
    while !wave.is_empty() {
        let beside = |hex| around(hex, draft).into_iter().filter_map(|near| draft.sites.get(&near));
        let like = |hex| draft.sites.get(&hex)?.likeliest_ground(beside(hex));
        let found: Vec<_> = wave.into_iter().filter_map(|hex| Some((hex, like(hex)?.clone()))).collect();
        for (hex, like) in &found {
            draft.sites.entry(*hex).or_default().take_ground(like);
            lone.remove(hex);
        }
        wave = found.iter().flat_map(|(hex, _)| around(*hex, draft)).filter(|hex| lone.contains(hex)).collect();
    }
}
