//! The `print` key: which of a job's pieces to make.

use std::ops::RangeInclusive;

use super::Node;
use crate::base::{Problem, Result, fold, quoted};

#[derive(Clone, Debug, Default)]
pub struct Selection(Option<Vec<(Wanted, Node)>>);

/// What `print` can ask for.
pub trait Selectable {
    fn id(&self) -> &str;
    fn number(&self) -> Option<usize>;
}

#[derive(Clone, Debug)]
enum Wanted {
    Numbers(RangeInclusive<usize>),
    Id(String),
}

impl Selection {
    pub fn read(node: &Node) -> Result<Self> {
        if node.items().is_empty() {
            return Err(node.problem("`print` lists no piece").hint("list some, like [7, 13..18], or remove it"));
        }
        let wanted = |item: &Node| {
            let numbers = parse_range(item.text()?).transpose().map_err(|problem| problem.at(&item.place))?;
            Ok((numbers.map_or(Wanted::Id(fold(item.text()?)), Wanted::Numbers), item.clone()))
        };
        Ok(Self(Some(node.items().iter().map(wanted).collect::<Result<_>>()?)))
    }

    /// Whether the whole job is printed. If not, a kind leaves out its pages of text.
    pub fn is_all(&self) -> bool {
        self.0.is_none()
    }

    /// The pieces that are wanted, in their own order. Asking for one that is not there is an error.
    pub fn keep<P: Selectable>(&self, mut pieces: Vec<P>) -> Result<Vec<P>> {
        let Some(list) = &self.0 else { return Ok(pieces) };
        let last = pieces.iter().filter_map(P::number).max().unwrap_or(0);
        for (wanted, node) in list {
            let exists = match wanted {
                Wanted::Numbers(numbers) => *numbers.start() >= 1 && *numbers.end() <= last,
                Wanted::Id(id) => pieces.iter().any(|piece| piece.id() == id),
            };
            if !exists {
                let numbers = (last > 0).then(|| format!("1..{last}"));
                let named =
                    pieces.iter().filter(|piece| piece.number().is_none()).take(12).map(|piece| piece.id().into());
                let known: Vec<String> = numbers.into_iter().chain(named).collect();
                let problem = node.problem(format!("this job has no piece {}", quoted(node.text()?)));
                return Err(problem.hint(format!("it has: {}", known.join(", "))));
            }
        }
        pieces.retain(|piece| {
            list.iter().any(|(wanted, _)| match wanted {
                Wanted::Numbers(numbers) => piece.number().is_some_and(|number| numbers.contains(&number)),
                Wanted::Id(id) => piece.id() == id,
            })
        });
        Ok(pieces)
    }
}

/// `7`, `13..18` or `13-18`; `None` if it is not made of numbers.
pub fn parse_range(typed: &str) -> Option<Result<RangeInclusive<usize>>> {
    let (first, last) = typed.split_once("..").or_else(|| typed.split_once(['-', '–', '…'])).unwrap_or((typed, typed));
    let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    if first > last {
        return Some(Err(
            Problem::new(format!("{} runs backwards", quoted(typed))).hint(format!("write {last}..{first}"))
        ));
    }
    Some(Ok(first..=last))
}
