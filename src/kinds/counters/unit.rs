//! The keys that make a piece a wargame's counter.

use serde::Serialize;

use crate::art::counter::{Unit, Words};
use crate::base::{Colour, Problem};
use crate::export::json::object;
use crate::layout::Print;
use crate::model::counter::CounterShape;
use crate::model::unit::{Echelon, UnitType};
use crate::settings::{Fields, Form, Key, Node, keys};

keys! {
    pub const CORNER_KEYS:
    /// A letter or number.
    TOP_LEFT: Node = Key::raw("top_left", Form::Text);
    /// A letter or number.
    TOP_RIGHT: Node = Key::raw("top_right", Form::Text);
    /// A letter or number.
    BOTTOM_LEFT: Node = Key::raw("bottom_left", Form::Text);
    /// A letter or number.
    BOTTOM_RIGHT: Node = Key::raw("bottom_right", Form::Text);
}

keys! {
    /// Makes a wargame's counter, with this boxed symbol. With `none`, its picture or label stands there.
    pub UNIT: UnitType = Key::named("unit").called("kind of unit");
    /// The unit's size, above its symbol.
    pub ECHELON: Echelon = Key::named("echelon");
    /// Fills the unit's box.
    pub UNIT_COLOUR: Colour =
        Key::new("unit_colour", Form::Colour, |node, _| node.colour()).by_rule("the side's, paler").or(&["unit_color"]);
    /// A unit's small letters or numbers: `{top_left: A, top_right: 3}`.
    pub CORNERS: Node = Key::raw("corners", Form::Record(CORNER_KEYS));
}

const NAMES: [&str; 4] = ["unit", "echelon", "unit_colour", "corners"];

pub fn read(fields: &Fields, has_art: bool, shape: CounterShape, print: &Print) -> Option<Box<Unit>> {
    if !NAMES.iter().any(|name| fields.has(name)) {
        return None;
    }
    if shape == CounterShape::Standee {
        fields.refuse(&NAMES, "on a standee");
        return None;
    }
    let symbol = fields.get(&UNIT);
    if has_art && symbol.is_some_and(|symbol| symbol != UnitType::None) {
        let problem = Problem::new("a piece cannot have both a unit's symbol and a picture");
        fields.report("unit", problem.hint("keep one; `unit: none` shows the picture on a wargame's counter"));
    } else if !has_art && (!fields.has("unit") || symbol == Some(UnitType::None)) {
        fields.refuse(&["unit_colour"], "without a symbol or a picture");
    }
    let given = fields.node(&CORNERS).map(|node| Fields::new(fields.reader, node, &[CORNER_KEYS]));
    let corners = [TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT].map(|key| {
        let text = given.as_ref().and_then(|given| given.read(&key, |node| print.printable(node)));
        let place = given.as_ref().map_or(fields.start(), |given| given.place(key.name));
        Words { text: text.unwrap_or_default().trim().to_owned(), place: place.clone(), may_be_cut: false }
    });
    let (echelon, colour) = (fields.get(&ECHELON), fields.get(&UNIT_COLOUR));
    Some(Box::new(Unit { symbol: symbol.unwrap_or(UnitType::None), echelon, colour, corners }))
}

pub fn saved(unit: &Unit) -> impl Serialize {
    let [top_left, top_right, bottom_left, bottom_right] = unit.corners.each_ref().map(|words| &words.text);
    object! {
        unit: unit.symbol,
        echelon: unit.echelon,
        unit_colour: unit.colour.map(|colour| colour.to_string()),
        corners: object! { top_left, top_right, bottom_left, bottom_right },
    }
}
