//! Which figures there are, and what each is like unless the user says otherwise: `symbols/figures/catalogue.csv`.

use std::fmt;
use std::sync::LazyLock;

use super::outfit::Outfit;
use crate::base::{Named, named};

named! {
    pub enum Weapon {
        Sword = "sword",
        Axe = "axe" | "ax",
        Spear = "spear",
        Mace = "mace",
        Club = "club",
        Dagger = "dagger" | "knife",
        Bow = "bow",
        Crossbow = "crossbow",
        Staff = "staff",
        None = "none" | "unarmed",
    }
}

named! {
    pub enum Sex {
        Female = "female" | "f" | "woman",
        Male = "male" | "m" | "man",
    }
}

named! {
    pub enum Group { People = "people", Monsters = "monsters", Beasts = "beasts", Markers = "markers" }
}

named! {
    pub enum Allegiance { Hero = "hero", Foe = "foe", Neutral = "neutral" }
}

named! {
    /// How a figure lies on several hexes, and how tall it stands.
    pub enum Body {
        /// Of three hexes, two are in front.
        Broad = "broad",
        /// One is in front.
        Long = "long",
        /// The same, and on seven hexes its head is a counter of its own.
        Jointed = "jointed",
        /// It fills a counter of one hex like any other, but as a standee it is short.
        Small = "small",
    }
}

named! {
    /// The colour that a word in its name gives a figure.
    pub enum Hue {
        Red = "red" | "crimson" | "scarlet" | "fire" | "flame" | "flaming" | "fiery" | "magma" | "lava" | "blood",
        Orange = "orange" | "amber",
        Yellow = "yellow" | "ochre" | "ocher" | "sand",
        Gold = "gold" | "golden" | "brass",
        Copper = "copper" | "bronze" | "rust" | "clay",
        Brown = "brown" | "earth" | "mud" | "wooden" | "dust",
        Green = "green" | "emerald" | "jade",
        Blue = "blue" | "azure" | "sapphire" | "water" | "storm",
        Frost = "frost" | "ice" | "crystal" | "air" | "spectral" | "ghostly" | "phantom",
        Purple = "purple" | "violet" | "amethyst",
        Pink = "pink" | "flesh",
        White = "white" | "snow" | "winter" | "polar" | "albino" | "cloud" | "steam" | "skeletal" | "bone",
        Silver = "silver" | "iron" | "steel",
        Grey = "grey" | "gray" | "stone" | "smoke",
        Black = "black" | "shadow" | "obsidian" | "night",
    }
}

/// What the user can choose, where [`Creature::is_armed`] and [`Creature::has_sex`] allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kit {
    pub weapon: Weapon,
    pub shield: bool,
    pub sex: Sex,
    pub hue: Option<Hue>,
    pub outfit: Outfit,
}

impl Kit {
    /// That of what has no choices.
    pub const BARE: Self =
        Self { weapon: Weapon::None, shield: false, sex: Sex::Male, hue: None, outfit: Outfit::AS_DRAWN };
}

/// The numbers of hexes that a counter can cover.
pub const SIZES: [u8; 5] = [1, 2, 3, 4, 7];

/// A row of the catalogue.
#[derive(Debug)]
pub struct Creature {
    /// Its name, then its aliases.
    spellings: Vec<&'static str>,
    pub group: Group,
    pub allegiance: Allegiance,
    /// The numbers of hexes in which it is drawn, the usual one first.
    pub sizes: Vec<u8>,
    pub kit: Kit,
    /// Whether it takes any weapon, and a shield.
    pub is_armed: bool,
    /// Whether it is drawn in both sexes.
    pub has_sex: bool,
    pub body: Body,
}

static CATALOGUE: LazyLock<Vec<Creature>> = LazyLock::new(|| {
    read(include_str!("../../symbols/figures/catalogue.csv")).unwrap_or_else(|fault| panic!("catalogue.csv: {fault}"))
});

fn read(table: &str) -> Result<Vec<Creature>, String> {
    let rows = csv::Reader::from_reader(table.as_bytes()).into_deserialize::<Row>();
    let creature = |row: csv::Result<Row>| {
        let row = row.map_err(|error| error.to_string())?;
        Creature::new(&row).map_err(|fault| format!("`{}` {fault}", row.name))
    };
    rows.map(creature).collect()
}

/// As it is typed. A list is parted by `|`.
#[derive(serde::Deserialize)]
struct Row {
    name: String,
    aliases: String,
    group: String,
    allegiance: String,
    hexes: String,
    weapon: Option<String>,
    shield: Option<String>,
    sex: Option<String>,
    body: Option<String>,
}

impl Creature {
    fn new(row: &Row) -> Result<Self, String> {
        fn word<T: Named>(cell: &str) -> Result<T, String> {
            T::from_name(cell).ok_or_else(|| format!("has `{cell}`: use one of {}", T::NAMES.join(", ")))
        }
        let size = |cell: &str| {
            let size = cell.parse().ok().filter(|size| SIZES.contains(size));
            size.ok_or_else(|| format!("covers `{cell}` hexes: use one of {SIZES:?}"))
        };
        let shield = match row.shield.as_deref() {
            Some("yes") => true,
            Some("no") | None => false,
            Some(cell) => return Err(format!("has `{cell}` for its shield: use yes or no")),
        };
        Ok(Self {
            spellings: format!("{}|{}", row.name, row.aliases).leak().split_terminator('|').collect(),
            group: word(&row.group)?,
            allegiance: word(&row.allegiance)?,
            sizes: row.hexes.split('|').map(size).collect::<Result<_, _>>()?,
            kit: Kit {
                weapon: row.weapon.as_deref().map_or(Ok(Kit::BARE.weapon), word)?,
                shield,
                sex: row.sex.as_deref().map_or(Ok(Kit::BARE.sex), word)?,
                ..Kit::BARE
            },
            is_armed: row.weapon.is_some(),
            has_sex: row.sex.is_some(),
            body: row.body.as_deref().map_or(Ok(Body::Broad), word)?,
        })
    }

    pub fn usual_size(&self) -> u8 {
        self.sizes[0]
    }
}

/// Stands for its [`Creature`], by its place in the catalogue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Figure(usize);

impl Figure {
    pub fn name(self) -> &'static str {
        Self::NAMES[self.0]
    }

    pub fn creature(self) -> &'static Creature {
        &CATALOGUE[self.0]
    }
}

impl Named for Figure {
    const NAMES: &'static [&'static str] = include!(concat!(env!("OUT_DIR"), "/figure_names.rs"));
    const ALL: &'static [Self] = &{
        let (mut all, mut place) = ([Self(0); Self::NAMES.len()], 0);
        while place < all.len() {
            all[place] = Self(place);
            place += 1;
        }
        all
    };

    fn spellings(self) -> &'static [&'static str] {
        &self.creature().spellings
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_finds_its_own_figure() {
        for &figure in Figure::ALL {
            assert_eq!(figure.spellings()[0], figure.name());
            assert!(figure.spellings().iter().all(|name| Figure::from_name(name) == Some(figure)), "{figure:?}");
        }
    }

    #[test]
    fn a_bad_cell_is_told_with_its_row() {
        let fault =
            |row| read(&format!("name,aliases,group,allegiance,hexes,weapon,shield,sex,body\n{row}")).unwrap_err();
        assert_eq!(fault("imp,,monsters,friend,1,,,,"), "`imp` has `friend`: use one of hero, foe, neutral");
        assert_eq!(fault("imp,,monsters,foe,1|5,,,,"), "`imp` covers `5` hexes: use one of [1, 2, 3, 4, 7]");
    }
}
