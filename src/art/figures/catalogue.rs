//! Which figures there are, and what each is like unless the user says otherwise.

use crate::base::colour::Colour;
use crate::base::named::named;
use crate::scene::theme::Style;

named! {
    pub enum Figure {
        Fighter = "fighter" | "warrior",
        Knight = "knight",
        Archer = "archer",
        Wizard = "wizard" | "mage",
        Priest = "priest" | "cleric",
        Thief = "thief" | "rogue" | "thieves",
        Elf = "elf" | "elves",
        Dwarf = "dwarf" | "dwarves",
        Halfling = "halfling",
        Orc = "orc",
        Goblin = "goblin",
        Skeleton = "skeleton",
        Zombie = "zombie",
        Gargoyle = "gargoyle",
        Sasquatch = "sasquatch" | "bigfoot",
        Owlbear = "owlbear" | "owl bear",
        Slime = "slime" | "ooze",
        Giant = "giant",
        Dragon = "dragon",
        Wolf = "wolf" | "wolves",
        Bear = "bear",
        Spider = "spider",
        Snake = "snake",
        Rat = "rat",
        Horse = "horse",
        Fire = "fire",
        Wall = "wall",
        Shadow = "shadow",
        Chest = "chest",
        Blood = "blood",
        Rubble = "rubble",
        Pillar = "pillar" | "column",
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Troop {
    People,
    Monsters,
    Beasts,
    Markers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allegiance {
    Hero,
    Foe,
    Neutral,
}

/// What the user can choose, where [`Figure::is_armed`] and [`Figure::has_sex`] allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kit {
    pub weapon: Weapon,
    pub shield: bool,
    pub sex: Sex,
}

impl Figure {
    pub fn group(self) -> Troop {
        use self::Figure::*;
        match self {
            Fighter | Knight | Archer | Wizard | Priest | Thief | Elf | Dwarf | Halfling => Troop::People,
            Orc | Goblin | Skeleton | Zombie | Gargoyle | Sasquatch | Owlbear | Slime | Giant | Dragon => {
                Troop::Monsters
            }
            Wolf | Bear | Spider | Snake | Rat | Horse => Troop::Beasts,
            Fire | Wall | Shadow | Chest | Blood | Rubble | Pillar => Troop::Markers,
        }
    }

    /// Whether it takes any weapon, and a shield.
    pub fn is_armed(self) -> bool {
        self.group() == Troop::People || matches!(self, Self::Orc | Self::Goblin | Self::Skeleton)
    }

    /// Whether it is drawn in both sexes.
    pub fn has_sex(self) -> bool {
        self.group() == Troop::People
    }

    pub fn kit(self) -> Kit {
        let (weapon, shield, sex) = match self {
            Self::Fighter | Self::Knight => (Weapon::Sword, true, Sex::Male),
            Self::Archer => (Weapon::Bow, false, Sex::Female),
            Self::Wizard => (Weapon::Staff, false, Sex::Male),
            Self::Priest => (Weapon::Mace, false, Sex::Male),
            Self::Thief => (Weapon::Dagger, false, Sex::Female),
            Self::Elf => (Weapon::Sword, false, Sex::Female),
            Self::Dwarf => (Weapon::Axe, true, Sex::Male),
            Self::Halfling => (Weapon::Dagger, false, Sex::Male),
            Self::Orc => (Weapon::Club, false, Sex::Male),
            Self::Goblin => (Weapon::Spear, false, Sex::Male),
            Self::Skeleton => (Weapon::Sword, false, Sex::Male),
            _ => (Weapon::None, false, Sex::Male),
        };
        Kit { weapon, shield, sex }
    }

    pub fn allegiance(self) -> Allegiance {
        match self.group() {
            Troop::People => Allegiance::Hero,
            Troop::Beasts if self == Self::Horse => Allegiance::Hero,
            Troop::Monsters | Troop::Beasts => Allegiance::Foe,
            Troop::Markers => Allegiance::Neutral,
        }
    }

    /// The numbers of hexes in which it is drawn.
    pub fn sizes(self) -> &'static [u8] {
        match self {
            Self::Horse => &[2],
            Self::Giant => &[3],
            Self::Dragon => &[1, 2, 3, 4, 7],
            _ => &[1],
        }
    }

    pub fn usual_size(self) -> u8 {
        if self == Self::Dragon { 4 } else { self.sizes()[0] }
    }
}

impl Allegiance {
    /// The side's colour, unless the user gives one.
    pub fn colour(self, style: Style) -> Colour {
        let (usual, primary) = match self {
            Self::Hero => (0x2f6cc4, 0x0057ff),
            Self::Foe => (0x872330, 0xe60012),
            Self::Neutral => (0x6b625a, 0xffd500),
        };
        Colour::hex(if style == Style::Primary { primary } else { usual })
    }
}
