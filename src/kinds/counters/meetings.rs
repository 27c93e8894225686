//! `for`: the creatures that other jobs' keys name, as the pieces that a user would list.

use super::subject::Subjects;
use crate::base::{capitalised, limits};
use crate::kinds::naming::largest_meetings;
use crate::kinds::{Holding, Setting};
use crate::model::dungeon::Company;
use crate::settings::{Node, Value};

pub fn pieces(jobs: &Node, setting: &Setting, subjects: &Subjects) -> Vec<Node> {
    let meetings = |name: &Node| {
        let job = setting.job(name, Holding::Meetings)?;
        setting.fields.reader.accept(job.content().map(|content| content.meetings()).map_err(|it| it.at(&name.place)))
    };
    let text = |text: &str| Node::from_text(text, jobs.place.clone());
    let piece = |Company { name, count }| {
        let count = count.clamp(1, limits::MEETING).to_string();
        let keys = [("label", capitalised(&name)), ("count", count), ("numbered", "true".into())];
        // What has no figure gets a counter of words.
        let keys = keys.into_iter().chain(subjects.knows(&name).then_some(("figure", name)));
        Node {
            value: Value::Map(keys.map(|(key, value)| (text(key), text(&value))).collect()),
            place: jobs.place.clone(),
        }
    };
    largest_meetings(jobs.items().iter().filter_map(meetings).flatten()).into_iter().map(piece).collect()
}
