//! The furniture that a room's words name, so that the map shows what its key tells of.

use crate::base::{Named, Side};
use crate::model::plan::{Sign, Square};

/// Only what stands in plain sight, since the players' map shows it too.
const WORDS: [(Sign, &[&str]); 20] = [
    (Sign::Altar, &["altar"]),
    (Sign::Anvil, &["anvil"]),
    (Sign::Barrels, &["barrel"]),
    (Sign::Bed, &["bed"]),
    (Sign::Bones, &["bones", "remains"]),
    (Sign::Brazier, &["brazier"]),
    (Sign::Cage, &["cage"]),
    (Sign::Chest, &["chest", "trunk", "strongbox", "safe"]),
    (Sign::Crate, &["crate", "box"]),
    (Sign::Effigy, &["sarcophagus"]),
    (Sign::Fountain, &["fountain"]),
    (Sign::Furnace, &["forge"]),
    (Sign::Hearth, &["fireplace"]),
    (Sign::Rubble, &["rubble"]),
    (Sign::Shelf, &["bookcase", "bookshelf", "shelf", "shelves"]),
    (Sign::Skeleton, &["skeleton", "corpse"]),
    (Sign::Statue, &["statue", "sculpture", "idol"]),
    (Sign::Table, &["table"]),
    (Sign::Throne, &["throne"]),
    (Sign::Well, &["well"]),
];

pub fn named_in(text: &str) -> Vec<(Sign, Square)> {
    let text = text.to_lowercase();
    // What is in quotes is an inscription, and no thing.
    let told = text.split('"').step_by(2).flat_map(|told| told.split(['.', ';'])).flat_map(|told| told.split(", and "));
    let is_seen = |clause: &&str| {
        !["hidden", "invisible", "illusion", "painting", "mural", "carving"].iter().any(|word| clause.contains(word))
    };
    let thing = |clause: &str| {
        let words = || clause.split(|sign: char| !sign.is_alphabetic());
        let is_word = |word: &str, known: &[&str]| {
            known.contains(&word) || word.strip_suffix('s').is_some_and(|one| known.contains(&one))
        };
        let sign = words().find_map(|word| WORDS.iter().find(|(_, known)| is_word(word, known)))?.0;
        let is_told = |side: &&Side| {
            words().any(|word| word.strip_prefix(side.name()).is_some_and(|rest| ["", "ern"].contains(&rest)))
        };
        Some((sign, Side::ALL.iter().filter(is_told).fold(Square(0, 0), |way, &side| way + Square::towards(side))))
    };
    told.filter(is_seen).filter_map(thing).take(4).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_in_plain_sight_is_drawn() {
        let text =
            "Crates stand in the north-west corner, and someone wrote \"mind the well\". A hidden chest. An altar.";
        assert_eq!(named_in(text), [(Sign::Crate, Square(-1, -1)), (Sign::Altar, Square(0, 0))]);
    }
}
