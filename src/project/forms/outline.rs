//! What a text gives to each job's keys, and which keys would have an effect.

use std::collections::BTreeMap;
use std::sync::PoisonError;

use serde::Serialize;
use serde_json::Value as Json;

use crate::base::problem::Result;
use crate::project::naming::JobList;
use crate::project::reading::{Head, read_top};
use crate::project::{Project, parse_text};
use crate::settings::edit::Step;
use crate::settings::{Fields, Form, Node, Reader, Use, Value, edit};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JobOutline {
    /// In `jobs`.
    pub index: usize,
    pub kind: &'static str,
    pub name: String,
    /// The index of the job that it is the same as.
    pub original: Option<usize>,
    pub line: usize,
    pub given: BTreeMap<&'static str, Given>,
    /// `None` after a mistake that stopped the reading.
    pub with_effect: Option<Vec<&'static str>>,
    /// Whether another seed would take the map from under something that was drawn on it.
    pub is_drawn_on: bool,
    /// Those that it must not give.
    #[serde(skip)]
    pub refused: Vec<&'static str>,
    /// The lines and columns of its errors.
    #[serde(skip)]
    pub errors: Vec<[usize; 2]>,
}

#[derive(Serialize)]
pub(super) struct Given {
    /// The key as it is spelt.
    pub typed: String,
    pub value: Json,
    /// The same on one line.
    pub yaml: String,
    pub from: Level,
    /// The line and column of its key, and of its last value.
    pub span: [[usize; 2]; 2],
    /// The names that its key offers.
    #[serde(skip)]
    offered: Vec<&'static str>,
}

impl JobOutline {
    pub fn is_wrong(&self, key: &str) -> bool {
        let span = self.given.get(key).map(|given| given.span[0]..=given.span[1]);
        span.is_some_and(|span| self.errors.iter().any(|place| span.contains(place)))
    }
}

impl Given {
    /// Where in its value there is a name that its key offers, and not something of the user's own.
    pub fn choices(&self) -> Vec<Vec<Step>> {
        let is_offered = |value: &Json| value.as_str().is_some_and(|name| self.offered.contains(&name));
        match &self.value {
            Json::Array(items) if items.len() > 1 => {
                (0..items.len()).filter(|&at| is_offered(&items[at])).map(|at| vec![Step::Index(at)]).collect()
            }
            value => Vec::from_iter(is_offered(value.get(0).unwrap_or(value)).then(Vec::new)),
        }
    }
}

pub(super) fn names(form: &Form) -> Vec<&'static str> {
    match form {
        Form::Names(names) => names.to_vec(),
        Form::List(item) => names(item),
        Form::Either(forms) => forms.iter().flat_map(names).collect(),
        _ => Vec::new(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Level {
    Top,
    Original,
    Job,
}

/// The jobs of a text, without rolling them. It fails only if the text is not YAML.
pub fn outline(project: &Project, settings: &str) -> Result<Json> {
    Ok(serde_json::json!(jobs(project, settings)?))
}

pub(super) fn jobs(project: &Project, settings: &str) -> Result<Vec<JobOutline>> {
    let (root, reader) = (parse_text(settings)?, Reader::new(project.world.clone()));
    let Some((file, heads)) = read_top(&root, project, &reader) else { return Ok(Vec::new()) };
    let list = JobList::new(&file, &heads, project);
    Ok(heads.iter().map(|head| job(&list, head)).collect())
}

fn job(list: &JobList, head: &Head) -> JobOutline {
    let (file, reader) = (list.file, list.file.top.reader);
    reader.take();
    let (print, recipe) = file.read(head, list).map(|(print, _, recipe)| (print, recipe)).unzip();
    let has_drawing = head.kind.drawn_keys().any(|key| head.fields.has(key.name));
    let errors = reader.take().0.into_iter().filter(|problem| !problem.is_warning());
    let errors = errors.filter_map(|error| error.position().map(|(_, line, column)| [line as usize, column as usize]));
    let with_use = |wanted| head.fields.uses().filter(move |&(_, usage)| usage == wanted).map(|(name, _)| name);
    let with_effect = print.map(|print| {
        let idle = print.idle_keys.into_inner().unwrap_or_else(PoisonError::into_inner);
        with_use(Use::Asked).filter(|&name| !idle.contains(name) && head.may_give(name)).collect()
    });
    JobOutline {
        index: head.index,
        kind: head.kind.name,
        name: head.name.clone(),
        original: head.original.as_ref().map(|original| original.index),
        line: head.fields.start().line(),
        given: given(&file.top, Level::Top).chain(given(&head.fields, Level::Job)).collect(),
        refused: with_use(Use::Refused).chain(with_use(Use::Unasked).filter(|_| with_effect.is_some())).collect(),
        with_effect,
        is_drawn_on: has_drawing && recipe.is_some_and(|recipe| recipe.rolls_its_map()),
        errors: errors.collect(),
    }
}

fn given<'f>(fields: &'f Fields, level: Level) -> impl Iterator<Item = (&'static str, Given)> + 'f {
    fields.typed().filter(|(key, ..)| key.name != "jobs").map(move |(key, name, node, is_own)| {
        let span = [name, last(node)].map(|node| [node.place.line(), node.place.column()]);
        let (typed, from) = (name.text().unwrap_or_default().to_owned(), if is_own { level } else { Level::Original });
        (
            key.name,
            Given { typed, value: value(node), yaml: edit::in_flow(node), from, span, offered: names(&key.form) },
        )
    })
}

fn last(node: &Node) -> &Node {
    match &node.value {
        Value::List(items) => items.last().map_or(node, last),
        Value::Map(entries) => entries.last().map_or(node, |(_, value)| last(value)),
        _ => node,
    }
}

/// Every plain value is text, as it was typed.
pub(super) fn value(node: &Node) -> Json {
    match &node.value {
        Value::Blank | Value::Null => Json::Null,
        Value::Text(text) => Json::from(&**text),
        Value::List(items) => items.iter().map(value).collect(),
        Value::Map(entries) => {
            entries.iter().map(|(key, inner)| (key.text().unwrap_or_default(), value(inner))).collect()
        }
    }
}
