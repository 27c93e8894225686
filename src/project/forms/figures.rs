//! The wall of figures: its groups, the names that a search knows, and the choices that are shown as pictures.

use serde_json::{Value, json};

use crate::base::Named;
use crate::model::bestiary::{Bestiary, Nature, other_names};
use crate::model::creature::{Allegiance, Figure, Group, Weapon};
use crate::model::outfit::{Armour, HairColour, HairStyle, Headgear, Skin};

const GROUPS: [&str; 8] = ["Heroes", "People", "Humanoids", "The dead", "Monsters", "Beasts", "Vermin", "Markers"];
const CLOAKS: &[&str] = &["none", "crimson", "green", "navy", "purple", "sienna", "black", "white"];

pub fn figures() -> Value {
    let bestiary = Bestiary::built_in();
    let describe = |&figure: &Figure| {
        let creature = figure.creature();
        let arms = ["weapon"].iter().filter(|_| creature.is_armed);
        let looks = ["skin", "hair", "headgear", "armour", "cloak"].iter().filter(|_| creature.has_sex);
        let choices = Vec::from_iter(arms.chain(looks));
        json!({"name": figure.name(), "others": Vec::from_iter(other_names(figure)), "choices": choices})
    };
    let group = |title: &str| {
        let figures = Figure::ALL.iter().filter(|&&figure| group_of(figure, &bestiary) == title);
        json!({"title": title, "figures": Value::from_iter(figures.map(describe))})
    };
    GROUPS.into_iter().map(group).collect()
}

fn group_of(figure: Figure, bestiary: &Bestiary) -> &'static str {
    let creature = figure.creature();
    match (creature.group, bestiary.find(figure.name()).map(|species| species.nature)) {
        (Group::People, _) if creature.allegiance == Allegiance::Hero => "Heroes",
        (Group::People, _) => "People",
        (_, Some(Nature::Folk)) => "Humanoids",
        (_, Some(Nature::Undead)) => "The dead",
        (_, Some(Nature::Monster | Nature::Construct | Nature::Growth)) => "Monsters",
        (_, Some(Nature::Beast)) => "Beasts",
        (_, Some(Nature::Vermin)) => "Vermin",
        (_, None) => "Markers",
    }
}

/// Rows of pictures. Two rows of one key each give a word of its value. `with` is what a picture needs to show it.
pub fn looks() -> Value {
    let bare = json!({"headgear": "none"});
    json!([
        {"key": "weapon", "label": "Weapon", "names": Weapon::NAMES, "with": {}},
        {"key": "skin", "label": "Skin", "names": Skin::NAMES, "with": bare},
        {"key": "hair", "label": "Hair", "names": HairStyle::NAMES, "with": bare},
        {"key": "hair", "label": "Hair colour", "names": HairColour::NAMES, "with": bare},
        {"key": "headgear", "label": "Headgear", "names": Headgear::NAMES, "with": {}},
        {"key": "armour", "label": "Armour", "names": Armour::NAMES, "with": {}},
        {"key": "cloak", "label": "Cloak", "names": CLOAKS, "with": {}},
    ])
}
