//! The ready-made sets of `symbols/figures/sets.csv`, as the pieces that a user would list.

use crate::base::{Named, Place, named};
use crate::model::creature::{Figure, Sex};
use crate::settings::{Node, Value};

named! {
    pub enum Set {
        Starter = "starter",
        Heroes = "heroes" | "hero",
        Monsters = "monsters",
        Undead = "undead",
        Beasts = "beasts" | "animals",
        Townsfolk = "townsfolk",
        Dungeon = "dungeon",
        Wilderness = "wilderness",
        Markers = "markers",
        All = "all",
    }
}

/// A row is a set's name, then the values of a piece's keys. Stored settings rely on these lists, so they are frozen.
const SETS: &str = include_str!("../../../symbols/figures/sets.csv");

/// A piece's keys and values.
type Keys = Vec<(&'static str, String)>;

impl Set {
    /// `place` is where their problems are reported, such as a label that does not fit a small `size`.
    pub fn pieces(self, place: &Place) -> impl Iterator<Item = Node> {
        let text = |text: &str| Node::from_text(text, place.clone());
        self.list().into_iter().map(move |keys| Node {
            value: Value::Map(keys.iter().map(|(key, value)| (text(key), text(value))).collect()),
            place: place.clone(),
        })
    }

    fn list(self) -> Vec<Keys> {
        if self == Self::All {
            let frozen = [Self::Heroes, Self::Monsters, Self::Markers].map(Self::list).concat();
            return with_the_rest(frozen);
        }
        let mut rows = SETS.lines().map(|line| line.split(','));
        let headings = rows.next().expect("the table has headings").skip(1);
        let piece = |mut row: std::str::Split<char>| {
            (row.next() == Some(self.name())).then(|| {
                let filled = headings.clone().zip(row).filter(|(_, cell)| !cell.is_empty());
                filled.map(|(key, cell)| (key, cell.to_owned())).collect()
            })
        };
        rows.filter_map(piece).collect()
    }
}

/// Adds each figure that `pieces` lack, once in each size and sex.
fn with_the_rest(mut pieces: Vec<Keys>) -> Vec<Keys> {
    for figure in Figure::ALL {
        let (named, creature) = (("figure", figure.name().to_owned()), figure.creature());
        if pieces.iter().any(|keys| keys.contains(&named)) {
            continue;
        }
        let sexes = if creature.has_sex { Sex::ALL } else { &[creature.kit.sex] };
        for hexes in &creature.sizes {
            let piece = |sex: &Sex| vec![named.clone(), ("hexes", hexes.to_string()), ("sex", sex.to_string())];
            pieces.extend(sexes.iter().map(piece));
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_in_no_set_follows_the_rest_in_each_size_and_sex() {
        let pieces = with_the_rest(Set::Markers.list());
        assert!(pieces.starts_with(&Set::Markers.list()));
        let count = |name: &str| pieces.iter().filter(|keys| keys[0].1 == name).count();
        assert_eq!(["fire", "orc", "elf", "dragon"].map(count), [1, 1, 2, 5]);
    }
}
