//! One job of a project: it owns its settings, what was rolled from them, and its layout.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use self_cell::self_cell;

use super::page::DrawnPage;
use super::reading::Order;
use super::render::{Made, Ready};
use crate::base::{Problem, Result};
use crate::kinds::Content;
use crate::settings::Format;

type AnyContent<'a> = Box<dyn Content + 'a>;

self_cell! {
    struct Rolled {
        owner: Order,
        #[covariant]
        dependent: AnyContent,
    }
}

self_cell! {
    struct LaidOut {
        owner: Rolled,
        #[covariant]
        dependent: Ready,
    }
}

/// A job that is rolled and laid out. Nothing of it is drawn until it is asked for.
pub struct Job(LaidOut);

impl Job {
    pub(super) fn new(order: Order) -> Result<Self> {
        let start = order.print.place("kind").clone();
        let rolled = Rolled::try_new(order, |order| order.recipe.generate(order.seed));
        let lay_out = |rolled| LaidOut::try_new(rolled, |it| Ready::new(it.borrow_owner(), &**it.borrow_dependent()));
        rolled.and_then(lay_out).map(Self).map_err(|problem| problem.at(&start))
    }

    pub(crate) fn ready(&self) -> &Ready<'_> {
        self.0.borrow_dependent()
    }

    pub(crate) fn order(&self) -> &Order {
        self.ready().order
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.ready().printing.warnings.iter().cloned().map(Problem::warning)
    }

    /// Its `name`, with which its files start.
    pub fn name(&self) -> &str {
        &self.order().print.name
    }

    /// Such as `hexmap`.
    pub fn kind(&self) -> &'static str {
        self.order().kind.name
    }

    /// The seed that makes it again, also if the settings gave none.
    pub fn seed(&self) -> &str {
        &self.order().print.seed
    }

    /// Such as "12 tiles on 6 pages".
    pub fn summary(&self) -> String {
        self.ready().summary()
    }

    /// How many pages it prints on. Those of the players' PDF come last.
    pub fn page_count(&self) -> usize {
        self.ready().page_count()
    }

    /// How many of them are in the players' PDF.
    pub fn players_page_count(&self) -> usize {
        self.ready().printing.handout.len()
    }

    /// Whether this is one of its `formats`.
    pub fn writes(&self, format: Format) -> bool {
        self.order().print.wants(format)
    }

    /// Draws one page, counted from 0.
    pub fn page(&self, index: usize) -> Option<DrawnPage> {
        DrawnPage::new(self.ready(), index)
    }

    /// The ids of its tiles, counters or maps.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.ready().printing.pieces.iter().map(|piece| piece.id.as_str())
    }

    /// Draws one of its pieces alone, at true size.
    pub fn piece_as_svg(&self, id: &str) -> Option<Vec<u8>> {
        let piece = self.ready().printing.pieces.iter().find(|piece| piece.id == id)?;
        Some(self.ready().piece_as_svg(piece, &(piece.draw)()))
    }

    /// Makes its files, by the paths that they would have in an output folder: all, or those of one of its `formats`.
    pub fn files(&self, only: Option<Format>) -> Result<BTreeMap<String, Vec<u8>>> {
        self.files_with_progress(only, &|_| {})
    }

    /// The same, telling `progress` from time to time how many pages are done.
    pub fn files_with_progress(
        &self,
        only: Option<Format>,
        progress: &dyn Fn(usize),
    ) -> Result<BTreeMap<String, Vec<u8>>> {
        let files = Mutex::new(BTreeMap::new());
        let keep = |Made { path, bytes, .. }| {
            files.lock().unwrap_or_else(PoisonError::into_inner).insert(path, bytes);
            Ok(())
        };
        self.ready().export(only, &keep).run(progress)?;
        Ok(files.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
