//! Draws a job that is laid out, and exports it in every format that it wants.

use std::collections::BTreeSet;
use std::ops::Range;

use rayon::prelude::*;

use super::{JobReport, Progress};
use crate::art::Style;
use crate::export::{json, pdf, png, svg};
use crate::impose::{self, Page, Piece, Printing, Side, numbered_id};
use crate::kinds::Content;
use crate::output::{JobEntry, preview_path};
use crate::problem::{Result, counted};
use crate::scene::{Colour, Group, Scene, Stroke};
use crate::settings::{Format, Job, Print};

/// Takes a finished file: its path in the output folder, its format (none for a preview) and its bytes.
pub type Sink<'a> = dyn Fn(String, Option<Format>, Vec<u8>) -> Result<()> + Sync + 'a;

/// Pages are drawn this many for each thread at a time, and then dropped, so memory does not grow with the job.
const PAGES_FOR_A_THREAD: usize = 6;
const PAGE_FORMATS: [Format; 4] = [Format::Pdf, Format::SvgPages, Format::PngPages, Format::Paint];

/// A job that is rolled, laid out and within the limits.
pub struct Ready<'a> {
    pub job: &'a Job,
    pub printing: Printing<'a>,
    content: &'a dyn Content,
    print: &'a Print,
}

impl<'a> Ready<'a> {
    pub fn new(job: &'a Job, content: &'a dyn Content) -> Result<Self> {
        let ready = Self { job, printing: content.print(&job.print)?, content, print: &job.print };
        ready.check_limits()?;
        Ok(ready)
    }

    fn check_limits(&self) -> Result<()> {
        let (print, Printing { pages, pieces, .. }) = (self.print, &self.printing);
        impose::check_page_count(pages.len(), print)?;
        let pictures = pieces.iter().map(Piece::size).filter(|_| print.wants(Format::Png));
        pictures
            .max_by(|one, other| one.area().total_cmp(&other.area()))
            .map_or(Ok(()), |size| print.check_pixels(size))
    }

    pub fn render(&self, sink: &Sink, progress: Option<&Progress>) -> Result<()> {
        let (print, pages) = (self.print, &self.printing.pages);
        let mut last_pages = vec![0; self.printing.pieces.len()];
        for (index, page) in pages.iter().enumerate() {
            page.placings.iter().for_each(|placing| last_pages[placing.piece] = index);
        }
        let mut drawn: Vec<Option<Scene>> = vec![None; last_pages.len()];
        let mut contents = Vec::new();
        let batch_size = PAGES_FOR_A_THREAD * rayon::current_num_threads();
        for batch in (0..pages.len()).step_by(batch_size).map(|start| start..pages.len().min(start + batch_size)) {
            let needed = self.pieces_needed(batch.clone());
            let missing: Vec<usize> = needed.iter().copied().filter(|&piece| drawn[piece].is_none()).collect();
            let scenes = missing.par_iter().with_max_len(1).map(|&piece| self.draw(&self.printing.pieces[piece], sink));
            for (&piece, scene) in missing.iter().zip(scenes.collect::<Result<Vec<_>>>()?) {
                drawn[piece] = Some(scene);
            }
            let exported =
                batch.clone().into_par_iter().with_max_len(1).map(|page| self.export_page(page, &drawn, sink));
            contents.extend(exported.collect::<Result<Vec<_>>>()?.into_iter().flatten());
            needed.into_iter().filter(|&piece| last_pages[piece] < batch.end).for_each(|piece| drawn[piece] = None);
            progress.inspect(|progress| progress(&print.name, batch.end, pages.len()));
        }
        self.write(sink, Format::Pdf, None, || pdf::encode(print.title_or_name(), pages, contents))?;
        self.write(sink, Format::Json, None, || {
            json::encode(self.job.kind.name, &self.content.json(), &self.printing, print)
        })?;
        let extras = self.printing.extras.par_iter();
        extras.try_for_each(|extra| self.write(sink, extra.format, extra.id.as_deref(), &extra.bytes))?;
        print.fonts.unprintable().map_or(Ok(()), |character| Err(Print::unprintable(character).at(print.place("font"))))
    }

    fn is_composed(&self, page: usize) -> bool {
        page == self.printing.preview || PAGE_FORMATS.iter().any(|&format| self.print.wants(format))
    }

    fn pieces_needed(&self, pages: Range<usize>) -> BTreeSet<usize> {
        let all = self.print.wants(Format::Svg) || self.print.wants(Format::Png);
        let pages = pages.filter(|&page| all || self.is_composed(page));
        pages.flat_map(|page| &self.printing.pages[page].placings).map(|placing| placing.piece).collect()
    }

    /// Draws a piece, and writes its own files.
    fn draw(&self, piece: &Piece, sink: &Sink) -> Result<Scene> {
        let (scene, credit) = ((piece.draw)(), piece.credit.as_deref());
        self.write(sink, Format::Svg, Some(&piece.id), || {
            svg::encode(
                &scene,
                piece.size(),
                svg::Options { credit, clip: Some(&piece.cut.outline), ..self.svg_options() },
            )
        })?;
        self.write(sink, Format::Png, Some(&piece.id), || {
            let mut cut_out = Scene::new();
            cut_out.group(Group { scene: scene.clone(), clip: Some(piece.cut.outline.clone()), ..Group::default() });
            png::encode(&cut_out, piece.size().to_rect(), png::Options { opaque: false, credit, ..self.png_options() })
        })?;
        Ok(scene)
    }

    /// Writes a page's own files, and returns its part of the PDF.
    fn export_page(&self, index: usize, drawn: &[Option<Scene>], sink: &Sink) -> Result<Option<pdf::Content>> {
        let page = &self.printing.pages[index];
        let (size, id) = (page.frame.size, |stem: &str| numbered_id(stem, index + 1));
        if page.side == Side::Front && page.placings.iter().any(|placing| !placing.is_overview) {
            self.write(sink, Format::Cut, Some(&id("cut")), || {
                svg::encode(&self.cut_lines(page), size, self.svg_options())
            })?;
        }
        if !self.is_composed(index) {
            return Ok(None);
        }
        let scene_of = |piece: usize| drawn[piece].as_ref().expect("a page's pieces are drawn before it");
        let scene = impose::compose(&self.printing, index, scene_of, self.print);
        let credits = page.placings.iter().filter_map(|placing| self.printing.pieces[placing.piece].credit.as_deref());
        let credits = Vec::from_iter(BTreeSet::from_iter(credits)).join(" ");
        let credit = Some(credits.as_str()).filter(|credits| !credits.is_empty());
        let as_svg = |options| svg::encode(&scene, size, svg::Options { credit, ..options });
        let as_png = |view| png::encode(&scene, view, png::Options { credit, ..self.png_options() });
        self.write(sink, Format::SvgPages, Some(&id("page")), || as_svg(self.svg_options()))?;
        self.write(sink, Format::PngPages, Some(&id("page")), || as_png(size.to_rect()))?;
        self.write(sink, Format::Paint, Some(&id("paint")), || as_png(page.frame.printable))?;
        if index == self.printing.preview {
            // An SVG costs a tenth of what a bitmap does to make, and stays sharp when the browser zooms.
            let outlined = svg::Options { text: crate::settings::SvgText::Outlines, ..self.svg_options() };
            sink(preview_path(&self.print.name), None, as_svg(outlined))?;
        }
        Ok(self.print.wants(Format::Pdf).then(|| pdf::Content::page(&scene, size)))
    }

    /// A spread piece's outline is cut to its sheet, as a cutting machine would follow it off the paper.
    fn cut_lines(&self, page: &Page) -> Scene {
        let (mut lines, mut scene) = (Scene::new(), Scene::new());
        for placing in page.placings.iter().filter(|placing| !placing.is_overview) {
            lines.stroke(self.printing.pieces[placing.piece].cut.on_page(placing), Stroke::new(Colour::BLACK, 0.25));
        }
        scene.layer("cut", lines);
        scene
    }

    fn write(&self, sink: &Sink, format: Format, id: Option<&str>, bytes: impl FnOnce() -> Vec<u8>) -> Result<()> {
        if self.print.wants(format) { sink(format.path(&self.print.name, id), Some(format), bytes()) } else { Ok(()) }
    }

    fn svg_options(&self) -> svg::Options<'_> {
        svg::Options { title: self.print.title_or_name(), text: self.print.svg_text, credit: None, clip: None }
    }

    fn png_options(&self) -> png::Options<'_> {
        png::Options { smooth: self.print.look.style != Style::Outline, ..png::Options::on_white(self.print.dpi) }
    }

    fn summary(&self) -> String {
        format!("{} on {}", self.printing.summary, counted(self.printing.pages.len(), "page"))
    }

    pub fn entry(&self) -> JobEntry {
        let Print { name, title, seed, formats, .. } = self.print;
        let formats = formats.iter().map(|format| format.name().to_owned()).collect();
        JobEntry { name: name.clone(), title: title.clone(), seed: seed.clone(), summary: self.summary(), formats }
    }

    pub fn report(&self) -> JobReport {
        let Print { name, seed, formats, .. } = self.print;
        let is_one_file =
            |format: &Format| matches!(format, Format::Pdf | Format::Json | Format::Markdown | Format::Csv);
        let main_file =
            formats.first().map(|first| if is_one_file(first) { first.path(name, None) } else { name.clone() });
        let pages = self.printing.pages.len();
        JobReport { name: name.clone(), seed: seed.clone(), pages, summary: self.summary(), main_file }
    }
}
