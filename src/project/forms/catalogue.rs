//! The kinds, keys and templates.

use serde_json::{Value, json};

use super::figures::{figures, looks};
use super::outline::value;
use crate::base::Sort;
use crate::base::limits::OWN_JSON_BYTES;
use crate::base::named::{Named, capitalised};
use crate::kinds::{BESTIARY_KEYS, KINDS, Kind};
use crate::layout::print::PRINT_KEYS;
use crate::project::reading::{DICE_KEYS, FILE_KEYS, JOB_KEYS};
use crate::project::templates::{TEMPLATES, Template};
use crate::settings::{Description, Form, Format, Usual};

/// These say what a job is, and have no field in a form.
const NOT_IN_FORMS: [&str; 4] = ["kind", "same_as", "seed", "generator"];

/// What a form calls the values whose names would say little to a referee.
const VALUE_TITLES: [(&str, &str); 16] = [
    ("primary", "Bright"),
    ("bw", "Black ink"),
    ("outline", "To colour in"),
    ("fit", "Fit one page"),
    ("ccrr", "In each hex"),
    ("margin", "Round the edge"),
    ("spokes", "Rolled with 3d6"),
    ("blank", "Blank hex paper"),
    ("geomorphs", "Tiles, as one map"),
    ("rooms", "Rooms, with battlemaps"),
    ("shared", "Two for all rooms"),
    ("each", "One for each room"),
    ("slain", "Fallen"),
    ("top", "From above"),
    ("side", "From the side"),
    ("complete", "One of each pattern"),
];

/// Every kind with its keys, the keys of any job and of the file, and the templates.
pub fn catalogue() -> Value {
    let mut kinds = KINDS.to_vec();
    kinds.order_by_key(|kind| kind.offer.place);
    json!({
        "kinds": Value::from_iter(kinds.into_iter().map(kind)),
        "jobKeys": keys(&[JOB_KEYS, PRINT_KEYS, DICE_KEYS]),
        "topKeys": keys(&[FILE_KEYS, PRINT_KEYS, DICE_KEYS, BESTIARY_KEYS]),
        "titles": Value::from_iter(VALUE_TITLES.into_iter().chain(Format::ALL.iter().map(|one| (one.name(), one.label())))),
        "figures": figures(),
        "looks": looks(),
        "largestFile": OWN_JSON_BYTES,
        "templates": Value::from_iter(TEMPLATES.iter().map(template)),
    })
}

fn kind(kind: &Kind) -> Value {
    json!({
        "name": kind.name,
        "title": kind.offer.title,
        "pitch": kind.offer.pitch,
        "isRolled": kind.offer.is_rolled,
        "isDrawn": kind.drawn_keys().next().is_some(),
        "first": kind.offer.first,
        "pictured": kind.offer.pictured,
        "keys": keys(&[kind.keys]),
        "formats": Vec::from_iter(Format::ALL.iter().filter(|&&format| kind.writes(format))),
    })
}

fn template(template: &Template) -> Value {
    json!({"name": template.name, "title": template.title})
}

fn keys(lists: &[&[Description]]) -> Value {
    let describe = |key: &Description| {
        json!({
            "name": key.name,
            "label": key.label.map_or_else(|| capitalised(&key.name.replace('_', " ")), str::to_owned),
            "words": key.words,
            "form": form(&key.form),
            "usual": key.usual_node().as_ref().map(value),
            "rule": if let Usual::Rule(words) = key.usual { Some(words) } else { None },
            "hasField": !NOT_IN_FORMS.contains(&key.name),
        })
    };
    lists.iter().copied().flatten().map(describe).collect()
}

fn form(shape: &Form) -> Value {
    match shape {
        Form::Text => json!({"type": "text"}),
        Form::Colour => json!({"type": "colour"}),
        Form::File => json!({"type": "file"}),
        Form::Flag => json!({"type": "flag"}),
        Form::Length(..) => json!({"type": "length"}),
        Form::Whole(least, most) => json!({"type": "number", "least": least, "most": most, "isWhole": true}),
        Form::Number(least, most) => json!({"type": "number", "least": least, "most": most, "isWhole": false}),
        Form::Names(names) => json!({"type": "names", "names": names}),
        Form::Colours(names) => json!({"type": "colours", "names": names.concat()}),
        Form::List(item) => json!({"type": "list", "item": form(item)}),
        Form::Map(item) => json!({"type": "map", "item": form(item)}),
        Form::Record(own) => json!({"type": "record", "keys": keys(&[own])}),
        Form::Either(forms) => json!({"type": "either", "forms": Value::from_iter(forms.iter().map(form))}),
    }
}
