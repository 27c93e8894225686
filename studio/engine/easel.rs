//! The requests about a map that is drawn on, and the board that is kept between them.

use hexpress::drawing::{Board, Drawn, Gesture, Patch, Subject, Tool, Window};
use hexpress::{Problem, Project};
use serde::Deserialize;
use serde_json::{Value, json};

/// Every request tells all of this, so that a new engine can answer it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sitting {
    pub text: String,
    pub seed: String,
    subject: Subject,
    is_blank: bool,
    /// The board holds its scale for as long as this stays the same.
    visit: u32,
}

#[derive(Deserialize)]
#[serde(tag = "does", rename_all = "camelCase")]
pub enum Act {
    Facts,
    Paint {
        window: Window,
        since: Option<String>,
    },
    Aim {
        gesture: Gesture,
    },
    /// It is refused, or else answers nothing.
    Check {
        gesture: Gesture,
    },
    Pick {
        tool: Tool,
        at: [f64; 2],
    },
    Entry {
        at: [f64; 2],
    },
    Draw {
        gesture: Gesture,
    },
    Rewrite {
        at: [f64; 2],
        key: String,
        value: String,
    },
    Roll {
        at: [f64; 2],
    },
    Clear,
}

pub enum Outcome {
    Told(Value, Vec<u8>),
    Changed(Drawn),
}

#[derive(Default)]
pub struct Easel(Option<((u32, Subject), Board)>);

impl Easel {
    pub fn serve(&mut self, project: &Project, sitting: Sitting, act: Act) -> Result<Outcome, Problem> {
        let Sitting { text, subject, is_blank, visit, .. } = sitting;
        let key = (visit, subject.clone());
        let board = match &mut self.0 {
            Some((known, board)) if *known == key => board,
            other => &mut other.insert((key, Board::open(project, &text, subject, is_blank)?)).1,
        };
        board.follow(&text, is_blank)?;
        let told = |value| Outcome::Told(value, Vec::new());
        Ok(match act {
            Act::Facts => told(board.facts()?),
            Act::Paint { window, since } => {
                let (facts, pixels) = patch(board.paint(window, since.as_deref())?);
                Outcome::Told(facts, pixels)
            }
            Act::Aim { gesture } => told(board.aim(&gesture)?),
            Act::Check { gesture } => board.draw(&gesture).map(|_| told(Value::Null))?,
            Act::Pick { tool, at } => told(json!(board.pick(tool, at)?)),
            Act::Entry { at } => told(board.entry(at)),
            Act::Draw { gesture } => Outcome::Changed(board.draw(&gesture)?),
            Act::Rewrite { at, key, value } => Outcome::Changed(board.rewritten(at, &key, &value)?),
            Act::Roll { at } => Outcome::Changed(board.rolled(at)?),
            Act::Clear => Outcome::Changed(board.cleared()?),
        })
    }
}

pub fn patch(Patch { edition, place, pixels }: Patch) -> (Value, Vec<u8>) {
    (json!({"edition": edition, "place": place}), pixels)
}
