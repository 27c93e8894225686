//! Where a creature lives.

use std::fmt;

use crate::base::{Named, Problem, Result, Sort, fold};
use crate::model::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Habitat {
    Land(Terrain),
    Halls,
    Crypts,
    Caves,
    Town,
}

impl Habitat {
    pub const DUNGEON: [Self; 3] = [Self::Halls, Self::Crypts, Self::Caves];

    pub fn all() -> Vec<Self> {
        Self::lands().chain(Self::DUNGEON).chain([Self::Town]).collect()
    }

    fn lands() -> impl Iterator<Item = Self> {
        Terrain::ALL.iter().copied().map(Self::Land)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Land(terrain) => terrain.name(),
            Self::Halls => "halls",
            Self::Crypts => "crypts",
            Self::Caves => "caves",
            Self::Town => "town",
        }
    }

    /// Names parted by any usual mark, by `and` or by spaces. Each comes once, in the order of [`Self::all`].
    pub fn list(typed: &str) -> Result<Vec<Self>> {
        let words = typed.split(|letter: char| !letter.is_alphanumeric());
        let words = words.filter(|word| !["", "and", "or"].contains(&fold(word).as_str()));
        let mut habitats = words.map(Self::meant_by).collect::<Result<Vec<_>>>()?.concat();
        habitats.order_by(Ord::cmp);
        habitats.dedup();
        Ok(habitats)
    }

    fn meant_by(word: &str) -> Result<Vec<Self>> {
        if let Some(terrain) = Terrain::from_name(word) {
            return Ok(vec![Self::Land(terrain)]);
        }
        let folded = fold(word);
        Ok(match folded.strip_suffix('s').unwrap_or(&folded) {
            "hall" | "ruin" | "labyrinth" => vec![Self::Halls],
            "crypt" | "tomb" | "graveyard" => vec![Self::Crypts],
            "cave" | "cavern" | "mine" => vec![Self::Caves],
            "town" | "city" | "village" | "urban" | "settlement" => vec![Self::Town],
            "river" | "coast" | "coastal" | "aquatic" | "underwater" => vec![Self::Land(Terrain::Water)],
            "arctic" => vec![Self::Land(Terrain::Tundra), Self::Land(Terrain::Ice)],
            "dungeon" | "underground" => Self::DUNGEON.to_vec(),
            "wildernes" | "outdoor" => Self::lands().filter(|&land| land != Self::Land(Terrain::Water)).collect(),
            "any" | "all" | "anywhere" => Self::all(),
            _ => {
                let known = Self::all().into_iter().map(Self::name).chain(["dungeon", "wilderness", "any"]);
                return Err(Problem::unknown("habitat", word, known));
            }
        })
    }
}

impl fmt::Display for Habitat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl serde::Serialize for Habitat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
