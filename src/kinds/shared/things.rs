//! The key `things`, which puts furniture on a plan or a battlemap.

use crate::base::{Named, Side};
use crate::model::plan::sketch::{Item, Stamp};
use crate::model::plan::typed::{block, item};
use crate::model::plan::{Hazard, Sign};
use crate::settings::{Fields, Form, Key, Node, Value, keys};

const THING: Form = Form::Either(&[Form::Names(Sign::THINGS), Form::Names(Hazard::NAMES), Form::Names(&["none"])]);

keys! {
    const IN_THING:
    /// What it is. `none` clears the squares.
    pub TYPE: Item = Key::new("type", THING, |node, _| node.parse(item)).or(&["thing"]);
    /// Where its front looks, or where stairs go down.
    pub FACING: Side = Key::named("facing").called("side").by_rule("away from a wall beside it");
    /// Keeps it from the players.
    SECRET: bool = Key::flag("secret").or(&["hidden"]).by_rule("true for traps and pits");
    /// The level that stairs, a ladder or a pit lead to.
    pub TO: usize = Key::whole("to", 1..=100);
}

keys! {
    /// Furniture by square or block, such as `{C3: table, H13..I14: water}`. `hexpress list things` names it all.
    pub THINGS: Node = Key::raw("things", Form::Map(&Form::Either(&[THING, Form::Record(IN_THING)])));
}

/// Those that could be read, in the order typed.
pub fn read(fields: &Fields) -> Vec<Stamp> {
    let stamp = |(name, value): &(Node, Node)| {
        let (area, place) = (name.parse(block)?, name.place.clone());
        let full = matches!(value.value, Value::Map(_)).then(|| Fields::new(fields.reader, value, &[IN_THING]));
        let untyped = || value.problem("this thing has no `type`").hint("write it like {type: stairs, to: 2}");
        let item = TYPE.read(full.as_ref().map_or(Some(value), |full| full.node(&TYPE)).ok_or_else(untyped)?)?;
        let (facing, secret, to) =
            full.map_or((None, None, None), |it| (it.get(&FACING), it.get(&SECRET), it.get(&TO)));
        if secret == Some(true) && matches!(item, Item::Hazard(_)) {
            return Err(value.problem("water, lava and chasms cannot be secret").hint("use a `pit` or a `trap`"));
        }
        if facing.is_some() && !matches!(item, Item::Sign(_)) {
            return Err(value.problem("water, lava, chasms and `none` face no way").hint("remove `facing`"));
        }
        if item == Item::Nothing && (secret == Some(true) || to.is_some()) {
            return Err(value.problem("`none` is not secret, and leads nowhere").hint("write just none"));
        }
        let secret = secret.unwrap_or(matches!(item, Item::Sign(sign) if sign.is_trap()));
        Ok(Stamp { area, item, facing, secret, to, place })
    };
    let entries = fields.read(&THINGS, Node::entries).unwrap_or_default();
    entries.iter().filter_map(|entry| fields.reader.accept(stamp(entry))).collect()
}
