//! The keys that a column can hold, and how a row's cells become a piece.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::base::{Sort, fold};
use crate::kinds::counters::keys::{BACK_KEYS, PIECE_KEYS};
use crate::kinds::counters::outfit::{ARMOUR, CLOAK, HAIR, HEADGEAR, SKIN};
use crate::kinds::counters::unit::{CORNER_KEYS, ECHELON, UNIT};
use crate::settings::{Description, Node, Value};

/// Starts the key of a column that is for the back.
const BACK: &str = "back ";

/// By each of their spellings, folded. A corner is a key of its own, and so is each of the back's: `back top_left`.
static KEYS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let flat = |keys: &'static [Description]| {
        let own = keys.iter().filter(|key| !["back", "corners"].contains(&key.name)).chain(CORNER_KEYS);
        own.flat_map(|key| [key.name].into_iter().chain(key.aliases.iter().copied()).map(|it| (fold(it), key.name)))
    };
    let backs = flat(BACK_KEYS).flat_map(|(spelling, key)| {
        [format!("back-{spelling}"), format!("{spelling}-back"), format!("reduced-{spelling}")]
            .map(|spelling| (spelling, format!("{BACK}{key}")))
    });
    flat(PIECE_KEYS).map(|(spelling, key)| (spelling, key.to_owned())).chain(backs).collect()
});

pub fn known_key(folded: &str) -> Option<&'static str> {
    KEYS.get(folded).map(String::as_str)
}

pub fn all_keys<'a>() -> impl Iterator<Item = &'a str> {
    let mut keys = Vec::from_iter(KEYS.values().map(String::as_str));
    keys.order_by_key(|key| (is_for_back(key), *key));
    keys.dedup();
    keys.into_iter()
}

pub fn is_for_back(key: &str) -> bool {
    key.starts_with(BACK)
}

/// The key itself, whichever side it is for.
pub fn plain(key: &str) -> &str {
    key.strip_prefix(BACK).unwrap_or(key)
}

/// Whether a cell can be what its heading says. Games head other things `Armour` or `Unit`, such as a number or a name.
pub fn suits(key: &str, cell: &Node) -> bool {
    match key {
        "unit" => UNIT.read(cell).is_ok(),
        "echelon" => ECHELON.read(cell).is_ok(),
        "skin" => SKIN.read(cell).is_ok(),
        "hair" => HAIR.read(cell).is_ok(),
        "headgear" => HEADGEAR.read(cell).is_ok(),
        "armour" => ARMOUR.read(cell).is_ok(),
        "cloak" => CLOAK.read(cell).is_ok(),
        _ => true,
    }
}

/// `None` if there is no cell, as in a row that holds only notes.
pub fn piece(cells: Vec<(&str, Node)>) -> Option<Node> {
    let (back, front): (Vec<_>, Vec<_>) = cells.into_iter().partition(|(key, _)| is_for_back(key));
    let side = |cells: Vec<(&str, Node)>, back: Option<Node>| {
        let is_corner = |(key, _): &(&str, Node)| CORNER_KEYS.iter().any(|corner| corner.name == plain(key));
        let (corners, mut rest): (Vec<_>, Vec<_>) = cells.into_iter().partition(is_corner);
        rest.extend(record(corners).map(|corners| ("corners", corners)));
        rest.extend(back.map(|back| ("back", back)));
        record(rest)
    };
    side(front, side(back, None))
}

fn record(cells: Vec<(&str, Node)>) -> Option<Node> {
    let place = cells.first()?.1.place.clone();
    let entries = cells.into_iter().map(|(key, cell)| (Node::from_text(plain(key), cell.place.clone()), cell));
    Some(Node { place, value: Value::Map(entries.collect()) })
}
