//! Pieces onto pages: paper, packing, spreading, guides and footers. Nothing here knows what a piece shows.

use std::sync::Arc;

pub use self::compose::{compose, cut_lines};
use self::counters::Duplex;
pub use self::cut::{Cut, HAIRLINE};
pub use self::frame::Frame;
pub use self::legend::Legend;
pub use self::mesh::Mesh;
pub use self::print::{CutGuide, PALETTE, PRINT_KEYS, Print, PrintKeys};
pub use self::spread::{largest_spread, spread};
pub use self::strip::{Caption, Strip};
use crate::base::geometry::{Affine, Insets, Rect, Size};
use crate::base::limits::PAGES;
use crate::base::{Problem, Result, named, numbered_id, thousands};
use crate::scene::{Anchor, Scene, Symbol};
use crate::settings::{Format, Selectable};

pub mod booklet;
mod compose;
pub mod counters;
mod cut;
pub mod flow;
pub mod fold;
mod frame;
mod legend;
mod mesh;
pub mod print;
mod rows;
pub mod spread;
pub mod strip;

/// Work that is put off until its result is needed.
pub type Lazy<'a, T> = Box<dyn Fn() -> T + Send + Sync + 'a>;

/// Everything that a job prints.
pub struct Printing<'a> {
    /// What was made, for the build's last line: "12 tiles".
    pub summary: String,
    pub pieces: Vec<Piece<'a>>,
    /// Those of `NAME.pdf`.
    pub pages: Vec<Page>,
    /// The players' pages, unless there are no others. They are a file of their own, so that no secret is on their backs.
    pub handout: Vec<Page>,
    /// Sets one of `pages`, by its index, if they are too many for their text to be held.
    pub sets_page: Option<Box<dyn Fn(usize) -> Scene + Send + Sync + 'a>>,
    /// Files in formats of the kind's own. Those that were not asked for are never made.
    pub extras: Vec<Extra<'a>>,
    /// The page that `index.html` shows.
    pub preview: usize,
    pub warnings: Vec<Problem>,
}

impl<'a> Printing<'a> {
    pub fn new(summary: String, pieces: Vec<Piece<'a>>, pages: Vec<Page>) -> Self {
        let has_others = pages.iter().any(|page| page.audience != Audience::Players);
        let (handout, pages): (Vec<_>, Vec<_>) =
            pages.into_iter().partition(|page| has_others && page.audience == Audience::Players);
        let preview = pages.iter().position(|page| !page.placings.is_empty()).unwrap_or(0);
        Self { summary, pieces, pages, handout, sets_page: None, extras: Vec::new(), preview, warnings: Vec::new() }
    }

    pub fn is_for_players_alone(&self) -> bool {
        self.pages.iter().all(|page| page.audience == Audience::Players)
    }
}

/// Who sees a piece. Only the referee's pages carry the seed, from which anyone could make the referee's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Referee,
    /// It is played on, and so is printed with the referee's pages and seen by all.
    Table,
    Players,
}

pub struct Extra<'a> {
    pub format: Format,
    /// Its files' paths start with `NAME/ID` if it has one, else with `NAME`.
    pub id: Option<String>,
    /// How each path ends, such as `.md`, and the bytes.
    pub files: Lazy<'a, Vec<(String, Vec<u8>)>>,
}

impl<'a> Extra<'a> {
    pub fn single(format: Format, bytes: impl Fn() -> Vec<u8> + Send + Sync + 'a) -> Self {
        Self { format, id: None, files: Box::new(move || vec![(format!(".{}", format.extension()), bytes())]) }
    }
}

/// A tile, counter or map. Its coordinates are points from the top left of its cut outline's box.
pub struct Piece<'a> {
    pub id: String,
    /// What `print: [7]` calls it.
    pub number: Option<usize>,
    /// Printed beside it on the page: "Tile 7".
    pub caption: Option<String>,
    /// Share one among pieces of one shape.
    pub cut: Arc<Cut>,
    /// Covers the outline and the bleed. It may run further: it is clipped when it is used.
    pub draw: Lazy<'a, Scene>,
    /// A piece that has furniture, even of no size, gets pages of its own.
    pub furniture: Option<Furniture<'a>>,
    /// Whose art it holds and on what terms, to be kept in its SVG and PNG.
    pub credit: Option<Arc<str>>,
    pub audience: Audience,
    /// The hexes or squares of a map. Boxed, as a job may have 100,000 counters that have none.
    pub mesh: Option<Box<Mesh>>,
    /// If there are any, a sheet that shows none of these parts of it is left out.
    pub needed: Box<[Rect]>,
    pub parts: Option<Box<Parts<'a>>>,
}

/// Ways to draw less than the whole of a piece, in less time.
pub struct Parts<'a> {
    /// Draws one window onto it, as that is in the whole. What lies outside may be wrong, and must be clipped.
    pub window: Box<dyn Fn(Rect) -> Scene + Send + Sync + 'a>,
    /// A piece that has this plainer picture for its overview is too large to hold, and each sheet draws its own part.
    pub overview: Option<Lazy<'a, Scene>>,
}

impl Selectable for Piece<'_> {
    fn id(&self) -> &str {
        &self.id
    }

    fn number(&self) -> Option<usize> {
        self.number
    }
}

impl<'a> Piece<'a> {
    pub fn new(id: impl Into<String>, cut: Arc<Cut>, draw: impl Fn() -> Scene + Send + Sync + 'a) -> Self {
        let (id, draw, audience) = (id.into(), Box::new(draw), Audience::Referee);
        let (number, caption, furniture, credit, mesh, needed, parts) = Default::default();
        Self { id, number, caption, cut, draw, furniture, credit, audience, mesh, needed, parts }
    }

    /// `tile-07`, which `print: [7]` selects.
    pub fn numbered(stem: &str, number: usize, cut: Arc<Cut>, draw: impl Fn() -> Scene + Send + Sync + 'a) -> Self {
        Self { number: Some(number), ..Self::new(numbered_id(stem, number), cut, draw) }
    }

    /// All that shows in a window, and perhaps more.
    pub fn draw_window(&self, window: Rect) -> Scene {
        self.parts.as_ref().map_or_else(|| (self.draw)().within(window), |parts| (parts.window)(window))
    }

    /// What stands for it in an overview, if it is too large to hold.
    pub fn overview(&self) -> Option<&Lazy<'a, Scene>> {
        self.parts.as_ref()?.overview.as_ref()
    }

    pub fn size(&self) -> Size {
        self.cut.size
    }
}

/// What stands round a piece on the page and is no part of it: margin numbers, a title, a legend.
pub struct Furniture<'a> {
    /// The room that it needs round a window.
    pub room: Insets,
    /// Draws it round any window onto the piece, in the piece's coordinates.
    pub draw: Box<dyn Fn(Rect) -> Scene + Send + Sync + 'a>,
}

impl Furniture<'_> {
    pub fn none() -> Self {
        Self { room: Insets::ZERO, draw: Box::new(|_| Scene::new()) }
    }
}

named! {
    pub enum PageSide { Front = "front", Back = "back" }
}

pub struct Page {
    pub frame: Frame,
    pub side: PageSide,
    /// For a back, the edge over which its sheet is turned.
    pub duplex: Option<Duplex>,
    pub audience: Audience,
    pub placings: Vec<Placing>,
    /// Text and marks, drawn over the pieces, in points from the page's top left.
    pub scene: Scene,
    /// Added to the footer: a scale, or a sheet's place among others.
    pub note: String,
    pub anchors: Vec<Anchor>,
    /// A side of a folded booklet has none, as each of its pages brings its own.
    pub has_footer: bool,
    /// Crosses, by which a cutting machine's lines are laid on loose pieces. A map or a cover has none.
    pub has_marks: bool,
}

impl Page {
    pub fn new(frame: Frame) -> Self {
        let (placings, anchors, audience) = (Vec::new(), Vec::new(), Audience::Referee);
        let (side, duplex) = (PageSide::Front, None);
        Self {
            frame,
            side,
            duplex,
            audience,
            placings,
            scene: Scene::new(),
            note: String::new(),
            anchors,
            has_footer: true,
            has_marks: false,
        }
    }

    pub fn back(frame: Frame, duplex: Duplex) -> Self {
        Self { side: PageSide::Back, duplex: Some(duplex), ..Self::new(frame) }
    }

    /// Whether it has outlines for a cutting machine to follow.
    pub fn is_cut(&self) -> bool {
        self.side == PageSide::Front && self.placings.iter().any(|placing| !placing.is_overview)
    }
}

#[derive(Clone)]
pub struct Placing {
    /// An index into the printing's pieces.
    pub piece: usize,
    /// From the piece to the page.
    pub transform: Affine,
    /// The part of the page that shows a piece that is spread over several.
    pub shown: Option<Rect>,
    /// In the piece's coordinates; see [`Cut::guide`].
    pub guide: Option<Arc<Symbol>>,
    /// A reduced view, which is not cut out, has no furniture, and is not listed in the JSON.
    pub is_overview: bool,
}

impl Placing {
    pub fn new(piece: usize, transform: Affine, guide: Option<Arc<Symbol>>) -> Self {
        Self { piece, transform, shown: None, guide, is_overview: false }
    }
}

/// Lays all the pieces out in order: in rows, on a page of their own if they have furniture, or spread over pages if
/// they are too large for one.
pub fn lay_out(pieces: &[Piece], print: &Print) -> Result<Vec<Page>> {
    let (mut pages, mut next) = (Vec::new(), 0);
    let frames = print.frames();
    let goes_in_rows = |piece: &Piece| piece.furniture.is_none() && rows::fits(piece, &frames, print);
    while next < pieces.len() {
        let audience = pieces[next].audience;
        let run = pieces[next..].iter().take_while(|piece| piece.audience == audience && goes_in_rows(piece)).count();
        let laid = if run > 0 { rows::pack(pieces, next..next + run, print) } else { spread(pieces, next, print)? };
        let is_loose = pieces[next].furniture.is_none();
        pages.extend(laid.into_iter().map(|page| Page { audience, has_marks: is_loose && page.is_cut(), ..page }));
        check_page_count(pages.len(), print)?;
        next += run.max(1);
    }
    Ok(pages)
}

/// Refuses, before they are rolled, so many pieces of `size` as would pass a limit even with nothing round them.
pub fn check_room(count: usize, size: Size, print: &Print) -> Result<()> {
    if !print.selection.is_all() {
        return Ok(());
    }
    let pages = |frame: Frame| {
        let (across, down) = (frame.area.width() / size.width, frame.area.height() / size.height);
        let fits = across.min(down) >= 1.0;
        let each = if fits { 1.0 / (across.floor() * down.floor()) } else { (1.0 / (across * down)).floor() };
        (count as f64 * each) as usize
    };
    check_page_count(print.frames().map(pages).into_iter().min().unwrap_or(0), print)?;
    if print.wants(Format::Png) { print.check_pixels(size) } else { Ok(()) }
}

pub fn check_page_count(count: usize, print: &Print) -> Result<()> {
    if count <= PAGES {
        return Ok(());
    }
    let problem = print.problem("kind", format!("this job would take more than {} pages", thousands(PAGES)));
    Err(problem.hint("make fewer or smaller pieces, or use larger paper"))
}

/// How a reduced view states its scale: "reduced to 42% of true size".
pub fn scale_note(scale: f64) -> String {
    let percent = if scale < 0.1 { format!("{:.1}", scale * 100.0) } else { format!("{:.0}", scale * 100.0) };
    format!("reduced to {percent}% of true size")
}
