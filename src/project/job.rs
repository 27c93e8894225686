//! One job of a project: it owns its settings, what was rolled from them, and its layout.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use self_cell::self_cell;

use super::page::DrawnPage;
use super::render::{Made, Ready};
use crate::base::{Problem, Result, Seed};
use crate::kinds::{Content, Kind, NamedJob, Recipe};
use crate::layout::Print;
use crate::settings::{Dependency, Format};

/// A job's checked settings.
pub struct Terms {
    pub kind: &'static Kind,
    pub print: Print,
    pub seed: Seed,
    pub recipe: Box<dyn Recipe>,
    /// Of the players' PDF, without its ending.
    pub handout_name: String,
    /// Changes with any setting or file that the job's files depend on, but not with its formats.
    pub edition: String,
    /// Changes with any setting of its own or of the file's top. Without one, it is never reused.
    pub stamp: Option<u64>,
    /// The same for what it rolls before its edits, with its files.
    pub unedited_stamp: Option<u64>,
    pub inputs: Vec<Dependency>,
    /// The jobs that it names.
    pub named: Vec<Arc<Order>>,
}

type AnyContent<'a> = Box<dyn Content + 'a>;

self_cell! {
    struct Rolled {
        owner: Arc<Terms>,
        #[covariant]
        dependent: AnyContent,
    }
}

/// A job's terms, and its content once that is needed: by the job itself, or by one that names it.
pub struct Order {
    terms: Arc<Terms>,
    rolled: OnceLock<Result<Rolled>>,
}

impl Order {
    pub fn new(terms: Terms) -> Self {
        Self { terms: Arc::new(terms), rolled: OnceLock::new() }
    }

    /// Call it before jobs are made side by side, where a thread that waited for one could be the one to roll it.
    pub fn roll_named(&self) {
        for named in &self.named {
            named.roll_named();
            _ = named.content();
        }
    }
}

impl Deref for Order {
    type Target = Terms;

    fn deref(&self) -> &Terms {
        &self.terms
    }
}

impl NamedJob for Order {
    fn name(&self) -> &str {
        &self.print.name
    }

    fn recipe(&self) -> &dyn Recipe {
        &*self.recipe
    }

    fn content(&self) -> Result<&dyn Content> {
        let roll = || Rolled::try_new(self.terms.clone(), |terms| terms.recipe.generate(terms.seed));
        match self.rolled.get_or_init(roll) {
            Ok(rolled) => Ok(&**rolled.borrow_dependent()),
            Err(problem) => Err(problem.clone().at(self.print.place("kind"))),
        }
    }
}

self_cell! {
    struct LaidOut {
        owner: Arc<Order>,
        #[covariant]
        dependent: Ready,
    }
}

/// A job that is rolled and laid out. Nothing of it is drawn until it is asked for.
pub struct Job(LaidOut);

impl Job {
    pub(super) fn new(order: Arc<Order>, is_for_board: bool) -> Result<Self> {
        let start = order.print.place("kind").clone();
        let laid_out = LaidOut::try_new(order, |order| Ready::new(order, order.content()?, is_for_board));
        laid_out.map(Self).map_err(|problem| problem.at(&start))
    }

    pub(crate) fn ready(&self) -> &Ready<'_> {
        self.0.borrow_dependent()
    }

    pub(crate) fn order(&self) -> &Arc<Order> {
        self.0.borrow_owner()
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
