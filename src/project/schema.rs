//! The settings' JSON Schema, which gives editors completion and descriptions.

use serde_json::{Map, Value, json};

use super::reading::{DICE_KEYS, FILE_KEYS, JOB_KEYS};
use crate::kinds::{self, BESTIARY_KEYS, KINDS};
use crate::layout::PRINT_KEYS;
use crate::settings::{Description, Form, Node, Usual};

pub fn schema() -> Value {
    let mut job = properties(&[JOB_KEYS, DICE_KEYS, PRINT_KEYS]);
    job["kind"] = json!({"description": job["kind"]["description"], "enum": kinds::names().collect::<Vec<_>>()});
    let shared: Map<String, Value> = job.keys().map(|name| (name.clone(), json!(true))).collect();
    let by_kind = KINDS.iter().map(|kind| {
        let all: Map<String, Value> = shared.clone().into_iter().chain(properties(&[kind.keys])).collect();
        json!({
            "if": {"properties": {"kind": {"const": kind.name}}, "required": ["kind"]},
            "then": {"description": kind.about, "properties": all, "additionalProperties": false},
        })
    });
    let mut top = properties(&[FILE_KEYS, DICE_KEYS, BESTIARY_KEYS, PRINT_KEYS]);
    top["jobs"] = json!({
        "description": top["jobs"]["description"],
        "type": "array",
        "items": {"type": "object", "properties": job, "allOf": by_kind.collect::<Vec<_>>()},
    });
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "hexpress settings",
        "type": "object",
        "properties": top,
        "required": ["jobs"],
        "additionalProperties": false,
    })
}

fn properties(keys: &[&[Description]]) -> Map<String, Value> {
    let describe = |key: &Description| {
        let mut described = form(&key.form);
        described["description"] = match key.usual {
            Usual::Nothing => key.words.into(),
            Usual::Value(usual) | Usual::Rule(usual) => format!("{} Default: {usual}.", key.words).into(),
        };
        if let Some(usual) = key.usual_node() {
            described["default"] = value(&usual);
        }
        (key.name.to_owned(), described)
    };
    keys.iter().copied().flatten().map(describe).collect()
}

fn value(node: &Node) -> Value {
    match node.text() {
        Ok(typed) => serde_json::from_str(typed).unwrap_or_else(|_| typed.into()),
        Err(_) => node.items().iter().map(value).collect(),
    }
}

fn form(shape: &Form) -> Value {
    match shape {
        // YAML takes `007` for a number and `no` for a boolean, where hexpress keeps the text.
        Form::Text | Form::Colour | Form::File => json!({"type": ["string", "number", "boolean"]}),
        Form::Whole(least, most) => json!({"type": "integer", "minimum": least, "maximum": most}),
        Form::Number(least, most) => json!({"type": "number", "minimum": least, "maximum": most}),
        Form::Flag => json!({"type": "boolean"}),
        Form::Length(..) => json!({"anyOf": [{"type": "string", "examples": ["1in", "25mm"]}, {"const": 0}]}),
        Form::Names(names) => json!({"enum": names}),
        Form::List(item) => json!({"anyOf": [{"type": "array", "items": form(item)}, form(item)]}),
        Form::Map(value) => json!({"type": "object", "additionalProperties": form(value)}),
        Form::Colours(_) => form(&Form::Map(&Form::Colour)),
        Form::Record(keys) => json!({"type": "object", "properties": properties(&[keys])}),
        Form::Either(forms) => json!({"anyOf": forms.iter().map(form).collect::<Vec<_>>()}),
    }
}
