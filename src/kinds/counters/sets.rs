//! The ready-made sets, as the pieces that a user would list.

use crate::art::figures::{Figure, Troop};
use crate::base::named::{Named, named};
use crate::base::problem::Place;
use crate::settings::{Node, Value};

named! {
    pub enum Set { Starter = "starter", Heroes = "heroes" | "hero", Monsters = "monsters", Markers = "markers", All = "all" }
}

/// With the people and the large figures, these fill one page of one-inch hexes.
const STARTER: &[(Figure, usize)] = &[
    (Figure::Orc, 3),
    (Figure::Goblin, 4),
    (Figure::Skeleton, 3),
    (Figure::Zombie, 2),
    (Figure::Wolf, 2),
    (Figure::Spider, 1),
    (Figure::Gargoyle, 1),
    (Figure::Owlbear, 1),
    (Figure::Slime, 1),
    (Figure::Snake, 1),
    (Figure::Fire, 2),
    (Figure::Wall, 1),
    (Figure::Shadow, 1),
    (Figure::Chest, 1),
    (Figure::Blood, 1),
    (Figure::Rubble, 1),
    (Figure::Pillar, 1),
    (Figure::Horse, 1),
    (Figure::Giant, 1),
];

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
        match self {
            Self::Starter => {
                let party = of(&[Troop::People]).map(|figure| piece(figure, "count", 1));
                let rest = STARTER.iter().map(|&(figure, count)| piece(figure, "count", count));
                party.chain(rest).chain([piece(Figure::Dragon, "hexes", 7)]).collect()
            }
            Self::Heroes => {
                let both = |figure| ["female", "male"].map(|sex| piece(figure, "sex", sex));
                of(&[Troop::People]).flat_map(both).chain([piece(Figure::Horse, "count", 3)]).collect()
            }
            Self::Monsters => {
                let foes = of(&[Troop::Monsters, Troop::Beasts]).filter(|&figure| figure != Figure::Horse);
                let dragons = Figure::Dragon.sizes().iter().map(|size| piece(Figure::Dragon, "hexes", size));
                let others = foes.filter(|&figure| figure != Figure::Dragon);
                others.map(|figure| piece(figure, "count", band_of(figure))).chain(dragons).collect()
            }
            Self::Markers => of(&[Troop::Markers]).map(|figure| piece(figure, "count", 6)).collect(),
            Self::All => [Self::Heroes, Self::Monsters, Self::Markers].into_iter().flat_map(Self::list).collect(),
        }
    }
}

fn piece(figure: Figure, key: &'static str, value: impl ToString) -> Keys {
    vec![("figure", figure.to_string()), (key, value.to_string())]
}

fn of(groups: &[Troop]) -> impl Iterator<Item = Figure> {
    Figure::ALL.iter().copied().filter(|figure| groups.contains(&figure.group()))
}

/// How many are met together.
fn band_of(figure: Figure) -> usize {
    match figure {
        Figure::Orc | Figure::Goblin | Figure::Skeleton => 6,
        Figure::Zombie | Figure::Wolf | Figure::Rat => 4,
        Figure::Giant => 1,
        _ => 2,
    }
}
