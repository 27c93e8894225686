//! What tells one person from another of the same figure. The parts are in `symbols/figures/outfits.svg`.

use crate::base::{Colour, named};

named! {
    pub enum Skin {
        Pale = "pale" | "white",
        Fair = "fair" | "light" | "pink",
        Tan = "tan" | "tanned" | "olive" | "medium",
        Brown = "brown",
        Dark = "dark" | "black",
        Green = "green",
        Grey = "grey" | "gray",
    }
}

named! {
    pub enum HairStyle {
        Short = "short" | "cropped",
        Long = "long",
        Braids = "braids" | "plaits" | "braided",
        Ponytail = "ponytail",
        Curly = "curly" | "curls" | "afro",
        Mohawk = "mohawk" | "mohican",
        Bald = "bald" | "none" | "shaved",
    }
}

named! {
    pub enum HairColour {
        Black = "black" | "dark",
        Brown = "brown",
        Red = "red" | "ginger" | "auburn",
        Blond = "blond" | "blonde" | "fair" | "golden" | "yellow",
        Grey = "grey" | "gray" | "silver",
        White = "white",
    }
}

named! {
    pub enum Headgear {
        None = "none" | "no" | "bare",
        Helmet = "helmet" | "helm",
        Horned = "horned" | "horned helmet",
        Greathelm = "greathelm" | "great helm",
        Hood = "hood",
        Hat = "hat",
        Pointed = "pointed" | "pointed hat" | "wizard hat",
        Circlet = "circlet" | "crown",
        Headband = "headband" | "bandana",
    }
}

named! {
    pub enum Armour {
        None = "none" | "no" | "cloth",
        Leather = "leather",
        Mail = "mail" | "chain" | "chainmail" | "chain mail",
        Plate = "plate" | "plate mail",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cloak {
    None,
    /// In the side's colour.
    Side,
    Dyed(Colour),
}

/// Whatever is not chosen stays as the figure is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outfit {
    pub skin: Option<Skin>,
    pub hair_style: Option<HairStyle>,
    pub hair_colour: Option<HairColour>,
    pub headgear: Option<Headgear>,
    pub armour: Option<Armour>,
    pub cloak: Option<Cloak>,
}

impl Outfit {
    pub const AS_DRAWN: Self =
        Self { skin: None, hair_style: None, hair_colour: None, headgear: None, armour: None, cloak: None };
}
