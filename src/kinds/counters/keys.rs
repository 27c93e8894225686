//! The keys of a piece.

use super::outfit::{ARMOUR, CLOAK, HAIR, HEADGEAR, SKIN};
use super::unit::{CORNERS, ECHELON, UNIT, UNIT_COLOUR};
use crate::art::counter::Fit;
use crate::base::limits::PIECES;
use crate::base::{Colour, Result, quoted};
use crate::model::creature::{SIZES, Sex, Weapon};
use crate::settings::{Description, Form, Key, Node, keys};

keys! {
    pub const PIECE_KEYS:
    /// A built-in figure (see `hexpress list figures`), a name such as `giant rat`, or an icon of a pack.
    pub FIGURE: Node = Key::raw("figure", Form::Text);
    /// Your own SVG, PNG, JPEG, WebP, GIF or BMP, shown upright and in its own colours.
    pub ART: Node = Key::raw("art", Form::File);
    /// Show the `whole` of the art, or let it `fill` the counter and lose its edges, as suits a portrait.
    pub FIT: Fit = Key::named("fit").usually("whole");
    /// How many to print. 0 leaves the piece out.
    pub COUNT: usize = Key::whole("count", 0..=PIECES).usually("1").or(&["qty", "quantity", "copies"]);
    /// Its name, which shrinks and then wraps to fit. A line break is kept, and `""` leaves it off.
    pub LABEL: Node = Key::raw("label", Form::Text).by_rule("the figure's name").or(&["name"]);
    /// A second text, such as `4-4-6`.
    pub STATS: Node = Key::raw("stats", Form::Text);
    /// Numbers the copies 1, 2, 3.
    pub NUMBERED: bool = Key::flag("numbered").by_rule("true for several, except markers and units");
    /// The side's colour. Text turns black or white to suit it.
    pub COLOUR: Colour = Key::new("colour", Form::Colour, |node, _| node.colour()).by_rule("by figure").or(&["color"]);
    /// For people and armed monsters.
    pub WEAPON: Weapon = Key::named("weapon").by_rule("by figure");
    /// For people and armed monsters.
    pub SHIELD: bool = Key::flag("shield").by_rule("by figure");
    /// For people.
    pub SEX: Sex = Key::named("sex").by_rule("by figure");
    /// The hexes that it covers: 1, 2, 3, 4 or 7. Squares and circles are then 1, 2, 2, 2 or 3 cells each way.
    pub HEXES: u8 = Key::new("hexes", Form::Whole(1, 7), hexes).by_rule("by figure");
    /// Prints it as a body and a head that swivels.
    pub SPLIT: bool = Key::flag("split").by_rule("true for a dragon of 7 hexes");
    SKIN; HAIR; HEADGEAR; ARMOUR; CLOAK;
    UNIT; ECHELON; UNIT_COLOUR; CORNERS;
    /// What differs on its back, such as `{stats: 2-2-3}`. That side has a stripe, as for a reduced unit.
    pub BACK: Node = Key::raw("back", Form::Record(BACK_KEYS));
}

keys! {
    pub const BACK_KEYS:
    FIGURE; ART; FIT; LABEL; STATS; COLOUR; WEAPON; SHIELD; SEX;
    SKIN; HAIR; HEADGEAR; ARMOUR; CLOAK;
    UNIT; ECHELON; UNIT_COLOUR; CORNERS;
    /// Marks this side as the reduced one.
    pub STRIPE: bool = Key::flag("stripe").by_rule("true, except on a standee");
}

fn hexes(node: &Node, key: &Description) -> Result<u8> {
    let size = key.form.whole::<u8>(node).ok().filter(|size| SIZES.contains(size));
    let typed = quoted(node.text()?);
    size.ok_or_else(|| node.problem(format!("a counter cannot cover {typed} hexes")).hint("use 1, 2, 3, 4 or 7"))
}
