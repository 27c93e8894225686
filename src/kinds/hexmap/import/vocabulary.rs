//! What the words of an imported hex mean.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Draft;
use crate::kinds::hexmap::grid::Cell;
use crate::kinds::hexmap::map::Ground;
use crate::land::{Feature, Terrain};
use crate::named::{Named, fold, nearest};
use crate::problem::{Place, quoted};
use crate::scene::Colour;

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
    (Terrain::Marsh, Strength::Symbol, "swamp2 moor"),
    (Terrain::Plains, Strength::Colour, "green light-green"),
    (Terrain::Plains, Strength::Ground, "soil clear"),
    (Terrain::Plains, Strength::Symbol, "steppe meadow"),
    (Terrain::Desert, Strength::Ground, "sand dust"),
    (Terrain::Desert, Strength::Symbol, "dune"),
    (Terrain::Scrub, Strength::Symbol, "bush bushes brushland"),
    (Terrain::Forest, Strength::Symbol, "tree fir"),
    (Terrain::Mountains, Strength::Ground, "rock"),
    (Terrain::Ice, Strength::Ground, "snow"),
];
const FEATURES: &[(Feature, &str)] = &[
    (Feature::Village, "house thorp"),
    (Feature::City, "metropolis"),
    (Feature::Temple, "pyramid"),
    (Feature::Ruin, "ruined"),
    (Feature::Mine, "mining"),
];
/// Grounds that give a hex a colour and no terrain.
const TINTS: &[(&str, u32)] = &[
    ("dark-green", 0x9cba80),
    ("blue-green", 0xa9cdb8),
    ("white", 0xffffff),
    ("light-grey", 0xe3e1dc),
    ("grey", 0xcbc8c2),
    ("dark-grey", 0xaeaba6),
];
/// Parts of a longer word that leave its meaning as it is: `large-town`, `dark-soil`.
const QUALIFIERS: &str = "light dark heavy dense deep large small capital green sandy rocky deciduous evergreen";

#[derive(Clone, Debug, Default)]
struct Meaning {
    ground: Option<(Strength, Ground)>,
    has_trees: bool,
    feature: Option<Feature>,
    tint: Option<Colour>,
}

impl Meaning {
    fn of_terrain(terrain: Terrain, strength: Strength) -> Self {
        let has_trees = matches!(terrain, Terrain::Forest | Terrain::Jungle);
        Self { ground: Some((strength, Ground::Known(terrain))), has_trees, ..Self::default() }
    }

    fn and(self, later: Self) -> Self {
        let strength = |meaning: &Self| meaning.ground.as_ref().map(|ground| ground.0);
        Self {
            has_trees: self.has_trees || later.has_trees,
            // A ruined tower is a ruin.
            feature: self.feature.filter(|&feature| feature == Feature::Ruin).or(later.feature).or(self.feature),
            tint: later.tint.or(self.tint),
            ground: if strength(&later) >= strength(&self) { later.ground } else { self.ground },
        }
    }
}

/// Gathers the words of a file's hexes, and warns once of each that it does not know.
#[derive(Default)]
pub struct Vocabulary {
    /// The colours that the file gives to words.
    pub fills: BTreeMap<String, Colour>,
    seen: BTreeMap<String, Meaning>,
    warnings: usize,
    hexes: BTreeMap<(i32, Cell), Meaning>,
}

impl Vocabulary {
    pub fn knows(word: &str, own: &[Arc<str>]) -> bool {
        meaning(word, own).is_some()
    }

    /// Adds a word's meaning to a hex of the draft.
    pub fn add(&mut self, draft: &mut Draft, hex: (i32, Cell), word: &str, place: impl FnOnce() -> Place) {
        let key = fold(word);
        let found = self.seen.get(&key).cloned().unwrap_or_else(|| {
            let found = meaning(word, draft.context.terrains).unwrap_or_else(|| {
                self.warn(draft, word, &place());
                Meaning { tint: self.fills.get(&key).copied(), ..Meaning::default() }
            });
            self.seen.insert(key, found.clone());
            found
        });
        let all = self.hexes.entry(hex).or_default();
        *all = std::mem::take(all).and(found);
        let site = draft.sites.entry(hex).or_default();
        site.ground = all.ground.clone().map(|ground| ground.1);
        site.wooded = all.has_trees && matches!(site.terrain(), Some(Terrain::Hills | Terrain::Mountains));
        (site.feature, site.tint) = (all.feature, all.tint.filter(|_| all.ground.is_none()));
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
        draft.report(
            place
                .problem(format!("unknown word {}; its hexes are drawn without it", quoted(word)))
                .hint(hint)
                .warning(),
        );
    }
}

fn meaning(word: &str, own: &[Arc<str>]) -> Option<Meaning> {
    let folded = fold(word);
    if let Some(name) = own.iter().find(|name| fold(name) == folded) {
        return Some(Meaning { ground: Some((Strength::Own, Ground::Own(name.clone()))), ..Meaning::default() });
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
        let is_relief = matches!(terrain, Terrain::Hills | Terrain::Mountains);
        return Some(Meaning::of_terrain(terrain, if is_relief { Strength::Relief } else { Strength::Symbol }));
    }
    let feature = FEATURES.iter().find(|row| is_among(row.1)).map(|row| row.0).or_else(|| Feature::from_name(word));
    let tint = TINTS.iter().find(|row| row.0 == word).map(|row| Colour::hex(row.1));
    (feature.is_some() || tint.is_some() || is_among("empty blank none")).then(|| Meaning {
        feature,
        tint,
        ..Meaning::default()
    })
}
