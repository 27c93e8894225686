//! Draws a job that is laid out, and exports it in every format that it wants.

use std::collections::BTreeSet;
use std::ops::{Deref, Range};

use super::job::Order;
use super::saved::encode;
use crate::base::{Result, counted, numbered_id, threads};
use crate::export::{pdf, png, svg};
use crate::kinds::Content;
use crate::layout::counters::Duplex;
use crate::layout::{self, Audience, Page, Piece, Print, Printing};
use crate::scene::theme::paper::IS_SMOOTH;
use crate::scene::{Fonts, Group, Scene};
use crate::settings::{Format, SvgText};

pub type Sink<'a> = dyn Fn(Made) -> Result<()> + Sync + 'a;

/// Pages are drawn this many for each thread at a time, and then dropped, so memory does not grow with the job.
const PAGES_FOR_A_THREAD: usize = 6;
const PAGE_FORMATS: [Format; 4] = [Format::Pdf, Format::SvgPages, Format::PngPages, Format::Paint];

/// A job that is rolled, laid out and within the limits.
pub struct Ready<'a> {
    pub order: &'a Order,
    pub printing: Printing<'a>,
    content: &'a dyn Content,
    print: &'a Print,
}

/// One run over a job's pages, which makes its files.
pub struct Export<'a> {
    ready: &'a Ready<'a>,
    only: Option<Format>,
    /// Whether it makes the picture for `index.html` too.
    pub has_preview: bool,
    sink: &'a Sink<'a>,
}

impl<'a> Deref for Export<'a> {
    type Target = Ready<'a>;

    fn deref(&self) -> &Ready<'a> {
        self.ready
    }
}

/// The pages of one PDF.
#[derive(Clone, Copy)]
struct Document<'a> {
    pages: &'a [Page],
    /// The PDF's name, without its ending.
    name: &'a str,
    /// Starts the name of each page's own file.
    prefix: &'a str,
    preview: Option<usize>,
}

impl<'a> Ready<'a> {
    pub fn new(order: &'a Order, content: &'a dyn Content, is_for_board: bool) -> Result<Self> {
        if is_for_board && content.is_sure_to_print(&order.print) {
            let printing = Printing::new(String::new(), Vec::new(), Vec::new());
            return Ok(Self { order, printing, content, print: &order.print });
        }
        let mut ready = Self { order, printing: content.print(&order.print)?, content, print: &order.print };
        if order.print.is_folded {
            layout::fold::impose(&mut ready.printing, &order.print);
        }
        ready.check_limits()?;
        let mut placings = ready.printing.pages.iter().chain(&ready.printing.handout).flat_map(|page| &page.placings);
        if !placings.any(|placing| placing.shown.is_some()) {
            ready.printing.warnings.extend(order.print.idle("overlap", "here, as nothing is spread over pages"));
        }
        Ok(ready)
    }

    fn check_limits(&self) -> Result<()> {
        let (print, pieces) = (self.print, &self.printing.pieces);
        layout::check_page_count(self.page_count(), print)?;
        let pictures = pieces.iter().map(Piece::size).filter(|_| print.wants(Format::Png));
        pictures
            .max_by(|one, other| one.area().total_cmp(&other.area()))
            .map_or(Ok(()), |size| print.check_pixels(size))
    }

    pub fn page_count(&self) -> usize {
        self.printing.pages.len() + self.printing.handout.len()
    }

    /// Of all its formats, or of one.
    pub fn export(&'a self, only: Option<Format>, sink: &'a Sink) -> Export<'a> {
        Export { ready: self, only, has_preview: false, sink }
    }

    pub fn piece_as_svg(&self, piece: &Piece, scene: &Scene) -> Vec<u8> {
        let (credit, clip) = (piece.credit.as_deref(), Some(&*piece.cut.outline));
        svg::encode(scene, piece.size(), svg::Options { credit, clip, ..self.svg_options() })
    }

    fn svg_options(&self) -> svg::Options<'_> {
        svg::Options { title: self.print.title_or_name(), text: self.print.svg_text, credit: None, clip: None }
    }

    pub fn png_options(&self) -> png::Options<'_> {
        png::Options { smooth: self.print.theme.of(IS_SMOOTH), ..png::Options::on_white(self.print.dpi) }
    }

    pub fn summary(&self) -> String {
        format!("{} on {}", self.printing.summary, counted(self.page_count(), "page"))
    }
}

impl Export<'_> {
    fn wants(&self, format: Format) -> bool {
        self.print.wants(format) && self.only.is_none_or(|only| only == format)
    }

    /// `tell` hears how many pages are done.
    pub fn run(&self, tell: &dyn Fn(usize)) -> Result<()> {
        let (print, Printing { pages, handout, preview, .. }) = (self.print, &self.printing);
        self.render_pages(
            Document { pages, name: &print.name, prefix: "", preview: self.has_preview.then_some(*preview) },
            tell,
        )?;
        if !handout.is_empty() {
            let document =
                Document { pages: handout, name: &self.order.handout_name, prefix: "players-", preview: None };
            self.render_pages(document, |done| tell(pages.len() + done))?;
        }
        self.write(Format::Json, None, Audience::Referee, || {
            encode(self.order.kind.name, &self.content.json(), &self.printing, print)
        })?;
        let is_for_players = self.printing.is_for_players_alone();
        threads::try_map(self.printing.extras.iter().filter(|extra| self.wants(extra.format)), |extra| {
            let stem = extra.id.as_ref().map_or_else(|| print.name.clone(), |id| format!("{}/{id}", print.name));
            (extra.files)().into_iter().try_for_each(|(ending, bytes)| {
                (self.sink)(Made { path: format!("{stem}{ending}"), format: Some(extra.format), is_for_players, bytes })
            })
        })?;
        print
            .theme
            .fonts
            .unprintable()
            .map_or(Ok(()), |character| Err(Fonts::lacking(character).at(print.place("font"))))
    }

    /// Writes the PDF, and the files of its pages and pieces. `tell` hears how many pages are done.
    fn render_pages(&self, document: Document, tell: impl Fn(usize)) -> Result<()> {
        let pages = document.pages;
        let mut last_pages = vec![0; self.printing.pieces.len()];
        for (index, page) in pages.iter().enumerate() {
            page.placings.iter().for_each(|placing| last_pages[placing.piece] = index);
        }
        let mut drawn: Vec<Option<Scene>> = vec![None; last_pages.len()];
        let mut file = pdf::Writer::default();
        let batch_size = PAGES_FOR_A_THREAD * threads::count();
        for batch in (0..pages.len()).step_by(batch_size).map(|start| start..pages.len().min(start + batch_size)) {
            let needed = self.pieces_needed(document, batch.clone());
            let missing: Vec<usize> = needed.iter().copied().filter(|&piece| drawn[piece].is_none()).collect();
            let scenes = threads::try_map(&missing, |&piece| self.draw(&self.printing.pieces[piece]))?;
            for (&piece, scene) in missing.iter().zip(scenes) {
                drawn[piece] = Some(scene);
            }
            let export = |page| self.export_page(document, page, &drawn);
            threads::try_map(batch.clone(), export)?.into_iter().flatten().for_each(|page| file.add_page(page));
            needed.into_iter().filter(|&piece| last_pages[piece] < batch.end).for_each(|piece| drawn[piece] = None);
            tell(batch.end);
        }
        if !self.wants(Format::Pdf) {
            return Ok(());
        }
        let sheets = pages.iter().map(|page| pdf::PageFacts { size: page.frame.size, anchors: &page.anchors });
        (self.sink)(Made {
            path: Format::Pdf.path(document.name, None),
            format: Some(Format::Pdf),
            is_for_players: pages.iter().all(|page| page.audience != Audience::Referee),
            bytes: file.finish(self.print.title_or_name(), &Vec::from_iter(sheets), self.sides(pages)),
        })
    }

    fn is_composed(&self, document: Document, page: usize) -> bool {
        document.preview == Some(page) || PAGE_FORMATS.iter().any(|&format| self.wants(format))
    }

    fn pieces_needed(&self, document: Document, pages: Range<usize>) -> BTreeSet<usize> {
        let all = self.wants(Format::Svg) || self.wants(Format::Png);
        let pages = pages.filter(|&page| all || self.is_composed(document, page));
        pages.flat_map(|page| &document.pages[page].placings).map(|placing| placing.piece).collect()
    }

    /// Draws a piece, and writes its own files. Of one that is too large to hold, nothing is kept.
    fn draw(&self, piece: &Piece) -> Result<Scene> {
        let is_vast = piece.overview().is_some();
        if is_vast && !self.wants(Format::Svg) && !self.wants(Format::Png) {
            return Ok(Scene::new());
        }
        let (scene, credit) = ((piece.draw)(), piece.credit.as_deref());
        self.write(Format::Svg, Some(&piece.id), piece.audience, || self.piece_as_svg(piece, &scene))?;
        self.write(Format::Png, Some(&piece.id), piece.audience, || {
            let mut cut_out = Scene::new();
            cut_out.group(Group { scene: scene.clone(), clip: Some(piece.cut.outline.clone()), ..Group::default() });
            png::encode(&cut_out, piece.size().to_rect(), png::Options { opaque: false, credit, ..self.png_options() })
        })?;
        Ok(if is_vast { Scene::new() } else { scene })
    }

    /// Writes a page's own files, and returns its part of the PDF.
    fn export_page(
        &self,
        document: Document,
        index: usize,
        drawn: &[Option<Scene>],
    ) -> Result<Option<pdf::PageStream>> {
        let page = &document.pages[index];
        let size = page.frame.size;
        let write = |format, stem: &str, bytes: &dyn Fn() -> Vec<u8>| {
            let id = numbered_id(&format!("{}{stem}", document.prefix), index + 1);
            self.write(format, Some(&id), page.audience, bytes)
        };
        if page.is_cut() {
            write(Format::Cut, "cut", &|| {
                svg::encode(&layout::cut_lines(&self.printing, page), size, self.svg_options())
            })?;
        }
        if !self.is_composed(document, index) {
            return Ok(None);
        }
        let scene_of = |piece: usize| drawn[piece].as_ref().filter(|scene| !scene.is_empty());
        let scene = layout::compose(&self.printing, document.pages, index, scene_of, self.print);
        let credits = page.placings.iter().filter_map(|placing| self.printing.pieces[placing.piece].credit.as_deref());
        let credits = Vec::from_iter(BTreeSet::from_iter(credits)).join(" ");
        let credit = Some(credits.as_str()).filter(|credits| !credits.is_empty());
        let as_svg = |options| svg::encode(&scene, size, svg::Options { credit, ..options });
        let as_png = |view| png::encode(&scene, view, png::Options { credit, ..self.png_options() });
        write(Format::SvgPages, "page", &|| as_svg(self.svg_options()))?;
        write(Format::PngPages, "page", &|| as_png(size.to_rect()))?;
        write(Format::Paint, "paint", &|| as_png(page.frame.printable))?;
        if document.preview == Some(index) {
            // An SVG costs a tenth of what a bitmap does to make, and stays sharp when the browser zooms.
            let bytes = as_svg(svg::Options { text: SvgText::Outlines, ..self.svg_options() });
            (self.sink)(Made { path: preview_path(&self.print.name), format: None, is_for_players: false, bytes })?;
        }
        Ok(self.wants(Format::Pdf).then(|| pdf::PageStream::page(&scene, size)))
    }

    /// A printer that is set to use both sides must not put a key, or another sheet, behind what is cut or played on.
    fn sides(&self, pages: &[Page]) -> Option<pdf::Sides> {
        let stands_alone = |page: &Page| {
            page.audience != Audience::Referee
                || page.placings.iter().any(|placing| self.order.kind.is_cut_out || placing.shown.is_some())
        };
        match pages.iter().find_map(|page| page.duplex) {
            Some(Duplex::LongEdge) => Some(pdf::Sides::TurnedOverLongEdge),
            Some(Duplex::ShortEdge) => Some(pdf::Sides::TurnedOverShortEdge),
            Some(Duplex::Fold) | None => pages.iter().any(stands_alone).then_some(pdf::Sides::One),
        }
    }

    fn write(
        &self,
        format: Format,
        id: Option<&str>,
        audience: Audience,
        bytes: impl FnOnce() -> Vec<u8>,
    ) -> Result<()> {
        if !self.wants(format) {
            return Ok(());
        }
        let (path, is_for_players) = (format.path(&self.print.name, id), audience != Audience::Referee);
        (self.sink)(Made { path, format: Some(format), is_for_players, bytes: bytes() })
    }
}

/// A finished file.
pub struct Made {
    /// In the output folder.
    pub path: String,
    /// `None` for a preview.
    pub format: Option<Format>,
    pub is_for_players: bool,
    pub bytes: Vec<u8>,
}

pub fn preview_path(job: &str) -> String {
    format!(".previews/{job}.svg")
}
