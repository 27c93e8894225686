//! The keys that tell one person from another.

use serde::Serialize;

use crate::art::figures::{Miniature, Unseen};
use crate::base::{Named, Problem, Result, quoted};
use crate::export::json::object;
use crate::model::outfit::{Armour, Cloak, HairColour, HairStyle, Headgear, Outfit, Skin};
use crate::settings::{Description, Fields, Form, Key, Node, Value, keys};

type Hair = (Option<HairStyle>, Option<HairColour>);

const HAIRS: Form = Form::Either(&[Form::Names(HairStyle::NAMES), Form::Names(HairColour::NAMES), Form::Text]);

keys! {
    /// For people.
    pub SKIN: Skin = Key::named("skin").by_rule("by figure");
    /// For people: a style, a colour, or both, as in `long red`. A beard takes the colour.
    pub HAIR: Hair = Key::new("hair", HAIRS, hair).by_rule("by figure");
    /// For people. A hood has the colour of the cloak.
    pub HEADGEAR: Headgear = Key::named("headgear").by_rule("by figure");
    /// For people.
    pub ARMOUR: Armour = Key::named("armour").by_rule("by figure").or(&["armor"]);
    /// For people: its colour, `true` for the side's, or `none`.
    pub CLOAK: Cloak = Key::new("cloak", Form::Either(&[Form::Colour, Form::Flag]), cloak).by_rule("by figure");
}

pub const NAMES: [&str; 5] = ["skin", "hair", "headgear", "armour", "cloak"];

pub fn read(fields: &Fields, is_person: bool) -> Outfit {
    if !is_person {
        fields.refuse(&NAMES, "except on people");
        return Outfit::AS_DRAWN;
    }
    let (hair_style, hair_colour) = fields.get(&HAIR).unwrap_or_default();
    let (skin, headgear) = (fields.get(&SKIN), fields.get(&HEADGEAR));
    Outfit { skin, hair_style, hair_colour, headgear, armour: fields.get(&ARMOUR), cloak: fields.get(&CLOAK) }
}

/// Words in any order, a list of them, or `{style: long, colour: red}`.
fn hair(node: &Node, _: &Description) -> Result<Hair> {
    let items = match &node.value {
        Value::Map(entries) => entries.iter().map(|(_, value)| value).collect(),
        _ => Vec::from_iter(node.items()),
    };
    let (mut style, mut colour) = (None, None);
    for item in items {
        let words = item.text()?.split(|letter: char| !letter.is_alphanumeric());
        for word in words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("hair")) {
            let is_second = match (HairStyle::from_name(word), HairColour::from_name(word)) {
                (Some(found), _) => style.replace(found).is_some(),
                (_, Some(found)) => colour.replace(found).is_some(),
                _ => {
                    let known = HairStyle::NAMES.iter().chain(HairColour::NAMES).copied();
                    return Err(Problem::unknown("kind of hair", word, known).at(&item.place));
                }
            };
            if is_second {
                let message = format!("the hair cannot be {} as well", quoted(word));
                return Err(item.problem(message).hint("give one style and one colour, such as `long red`"));
            }
        }
    }
    let nothing = || node.problem("`hair` names no style or colour").hint("write something like `long red`");
    Some((style, colour)).filter(|&hair| hair != (None, None)).ok_or_else(nothing)
}

fn cloak(node: &Node, _: &Description) -> Result<Cloak> {
    match node.flag() {
        Ok(true) => Ok(Cloak::Side),
        Ok(false) => Ok(Cloak::None),
        Err(_) if node.is("none") => Ok(Cloak::None),
        Err(_) => node.colour().map(Cloak::Dyed),
    }
}

/// Of the choices that the rest of the figure hides.
pub fn warn_of_unseen(fields: &Fields, miniature: &Miniature) {
    for unseen in miniature.unseen() {
        let (key, why, hint) = match unseen {
            Unseen::Skin => ("skin", "it is all covered", "choose other `headgear`, or `headgear: none`"),
            Unseen::Hair => ("hair", "the headgear hides it", "choose other `headgear`, or `headgear: none`"),
            Unseen::HairColour => ("hair", "there is none to colour", "give it a style too, or leave out the colour"),
        };
        let message = format!("`{key}` does not show on this {}, as {why}", miniature.figure.name());
        fields.report(key, Problem::new(message).hint(hint).warning());
    }
}

pub fn saved(outfit: Outfit) -> Option<impl Serialize> {
    let cloak = outfit.cloak.map(|cloak| match cloak {
        Cloak::None => "none".to_owned(),
        Cloak::Side => "side".to_owned(),
        Cloak::Dyed(colour) => colour.to_string(),
    });
    let Outfit { skin, hair_style, hair_colour, headgear, armour, .. } = outfit;
    (outfit != Outfit::AS_DRAWN).then_some(object! { skin, hair_style, hair_colour, headgear, armour, cloak })
}
