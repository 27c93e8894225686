//! The keys that say how any job is printed. They stand at the top of the file or in a job.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::geometry::{INCH, Insets, Rect, Size};
use crate::base::limits::PIXELS;
use crate::base::{Colour, Named, Place, Problem, Result, fold, named, thousands};
use crate::model::Terrain;
use crate::scene::{Detail, Font, Fonts, PALETTE_NAMES, Style, Theme};
use crate::settings::{
    Description, Fields, Form, Format, Key, Node, PAPER_NAMES, Reader, Selection, SvgText, Value, keys, parse_paper,
};

const WIDEST_MARGIN: f64 = 100.0 * INCH;
const PAPERS: Form = Form::Either(&[Form::Names(PAPER_NAMES), Form::Text]);
/// The footer needs this much.
const LEAST_PRINTABLE: f64 = 2.5 * INCH;

named! {
    pub enum CutGuide { Line = "line", Marks = "marks" | "crop marks", None = "none" | "false" | "no" | "off" }
}

keys! {
    const SIDES:
    /// The top margin.
    TOP: f64 = Key::length("top", 0.0..=WIDEST_MARGIN).usually("0.25in");
    /// The right margin.
    RIGHT: f64 = Key::length("right", 0.0..=WIDEST_MARGIN).usually("0.25in");
    /// The bottom margin.
    BOTTOM: f64 = Key::length("bottom", 0.0..=WIDEST_MARGIN).usually("0.25in");
    /// The left margin.
    LEFT: f64 = Key::length("left", 0.0..=WIDEST_MARGIN).usually("0.25in");
}

keys! {
    pub const PRINT_KEYS:
    /// The paper, by name or as `24in x 36in`. A page turns when more fits that way.
    PAPER: Size = Key::new("paper", PAPERS, |node, _| node.parse(parse_paper)).usually("letter");
    /// The border in which no ink falls. `{bottom: 0.5in}` sets single sides.
    MARGIN: Node = Key::raw("margin", Form::Either(&[TOP.description.form, Form::Record(SIDES)]))
        .usually("0.25in").or(&["margins"]);
    /// `primary` is bright and saturated, `bw` is black ink alone, and `outline` is a page to colour in.
    STYLE: Style = Key::named("style").usually("colour");
    /// `plain` takes little ink and leaves room for pencil notes: pale ground, one symbol to a hex, bare rock and floors.
    DETAIL: Detail = Key::named("detail").by_rule("rich; plain for an outline hex map");
    /// Your own colours for terrains, `river` and `road`, such as `{forest: "#2e8b3d", river: blue}`.
    pub PALETTE: BTreeMap<&'static str, Colour> = Key::new("palette", Form::Colours(&[Terrain::NAMES, PALETTE_NAMES]), palette).labelled("Your own colours");
    /// The files to write.
    FORMATS: Vec<Format> =
        Key::new("formats", Form::List(&Form::Names(Format::NAMES)), formats).usually("[pdf, svg]").or(&["format"]).labelled("Files in the zip");
    /// Pixels to an inch, for PNG files.
    DPI: u32 = Key::whole("dpi", 10..=9600).usually("300").labelled("Pixels to an inch");
    /// How far the colour runs on past the cut, so that a slip leaves no white.
    BLEED: f64 = Key::length("bleed", 0.0..=0.5 * INCH).usually("0");
    /// `line` is a hairline just outside the cut, for scissors. `marks` are for a knife and rule.
    CUT_GUIDE: CutGuide =
        Key::named("cut_guide").called("cut guide").by_rule("line; marks with bleed").or(&["cut_guides"]);
    /// How much neighbouring pages share when a piece is spread over several.
    OVERLAP: f64 = Key::length("overlap", 0.0..=2.0 * INCH).usually("0.25in").labelled("Overlap of sheets");
    /// A TTF or OTF file. The built-in font covers what it lacks.
    FONT: Node = Key::raw("font", Form::File).by_rule("Vollkorn");
    /// `outlines` looks the same everywhere. `live` can be edited, and needs the font on your computer.
    SVG_TEXT: SvgText = Key::named("svg_text").called("kind of SVG text").usually("outlines").labelled("Text in SVG");
}

/// How one job is printed. Nothing here may change its content.
#[derive(Debug)]
pub struct Print {
    pub name: String,
    pub title: Option<String>,
    pub seed: String,
    /// Of one page: half of the sheet, if that is folded.
    pub paper: Size,
    pub is_folded: bool,
    pub margin: Insets,
    pub theme: Theme,
    pub formats: BTreeSet<Format>,
    /// The formats come from the job itself, so one that it cannot write is an error, and is not just skipped.
    pub names_its_formats: bool,
    pub dpi: f64,
    pub bleed: f64,
    pub cut_guide: CutGuide,
    pub overlap: f64,
    pub svg_text: SvgText,
    pub selection: Selection,
    /// The job's start, and the values of all keys that apply to it.
    pub start: Place,
    pub places: BTreeMap<&'static str, Place>,
    /// The keys that stand in the job itself.
    pub own_keys: Vec<&'static str>,
    /// Those that were found to have no effect, given or not.
    pub idle_keys: Mutex<BTreeSet<String>>,
}

impl Print {
    pub fn title_or_name(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }

    pub fn wants(&self, format: Format) -> bool {
        self.formats.contains(&format)
    }

    /// Where the value of any of the job's keys stands, or the job itself if that key was not given.
    pub fn place(&self, key: &str) -> &Place {
        self.places.get(key).unwrap_or(&self.start)
    }

    pub fn problem(&self, key: &str, message: impl Into<String>) -> Problem {
        self.place(key).problem(message)
    }

    /// A warning, if the job itself gives a key that can do nothing. It is no error, since stored settings must open.
    /// `when` ends the sentence.
    pub fn idle(&self, key: &str, when: &str) -> Option<Problem> {
        self.idle_keys.lock().unwrap_or_else(PoisonError::into_inner).insert(key.to_owned());
        let problem = || self.problem(key, format!("`{key}` has no effect {when}")).hint("remove it").warning();
        self.own_keys.contains(&key).then(problem)
    }

    /// Makes of the reason why this job lacks a format an error, or only a warning if the whole file asked for that
    /// format among others.
    pub fn lacks_format(&self, why: Problem) -> Problem {
        let problem = why.at(self.place("formats"));
        if self.names_its_formats || self.formats.len() == 1 { problem } else { problem.warning() }
    }

    /// Text of the user's that will be printed, checked against the fonts.
    pub fn printable<'n>(&self, node: &'n Node) -> Result<&'n str> {
        self.theme.fonts.check(node.text()?).map_err(|problem| problem.at(&node.place))
    }

    /// Whether a PNG of `size` points is within the limit.
    pub fn check_pixels(&self, size: Size) -> Result<()> {
        let pixels = (size * (self.dpi / INCH)).round().area();
        if pixels <= PIXELS as f64 {
            return Ok(());
        }
        let dpi = (self.dpi * (PIXELS as f64 / pixels).sqrt() * 0.999).floor();
        let message =
            format!("a PNG would have {} pixels, and the limit is {}", thousands(pixels as u64), thousands(PIXELS));
        Err(self.problem("dpi", message).hint(format!("set `dpi` to {dpi} or less")))
    }

    pub fn check_margins(&self) -> Result<()> {
        let printable = Rect::from_origin_size((0.0, 0.0), self.paper) - self.margin;
        if printable.width().min(printable.height()) >= LEAST_PRINTABLE - 1e-6 {
            return Ok(());
        }
        let problem = self.problem("margin", "the margins leave less than 2.5in of the paper to print on");
        Err(problem.hint("make `margin` smaller or `paper` larger"))
    }
}

/// The print keys as one level gives them: the flags, a job, or the top of the file.
#[derive(Clone, Default)]
pub struct PrintKeys {
    pub paper: Option<Size>,
    /// Left, top, right, bottom.
    pub margin: [Option<f64>; 4],
    pub style: Option<Style>,
    pub detail: Option<Detail>,
    pub palette: BTreeMap<&'static str, Colour>,
    pub formats: Option<Vec<Format>>,
    pub dpi: Option<u32>,
    pub bleed: Option<f64>,
    pub cut_guide: Option<CutGuide>,
    pub overlap: Option<f64>,
    pub font: Option<Arc<Font>>,
    pub svg_text: Option<SvgText>,
}

impl PrintKeys {
    pub fn read(fields: &Fields) -> Self {
        Self {
            paper: fields.get(&PAPER),
            margin: fields.read(&MARGIN, |node| margin(node, fields.reader)).unwrap_or_default(),
            style: fields.get(&STYLE),
            detail: fields.get(&DETAIL),
            palette: fields.get(&PALETTE).unwrap_or_default(),
            formats: fields.get(&FORMATS),
            dpi: fields.get(&DPI),
            bleed: fields.get(&BLEED),
            cut_guide: fields.get(&CUT_GUIDE),
            overlap: fields.get(&OVERLAP),
            font: fields.read(&FONT, |node| font(node, fields.reader)),
            svg_text: fields.get(&SVG_TEXT),
        }
    }

    /// These keys, and for the rest those of a weaker level.
    pub fn or(self, weaker: &Self) -> Self {
        Self {
            paper: self.paper.or(weaker.paper),
            margin: std::array::from_fn(|side| self.margin[side].or(weaker.margin[side])),
            style: self.style.or(weaker.style),
            detail: self.detail.or(weaker.detail),
            palette: weaker.palette.clone().into_iter().chain(self.palette).collect(),
            formats: self.formats.or_else(|| weaker.formats.clone()),
            dpi: self.dpi.or(weaker.dpi),
            bleed: self.bleed.or(weaker.bleed),
            cut_guide: self.cut_guide.or(weaker.cut_guide),
            overlap: self.overlap.or(weaker.overlap),
            font: self.font.or_else(|| weaker.font.clone()),
            svg_text: self.svg_text.or(weaker.svg_text),
        }
    }

    /// Fills in the defaults.
    pub fn for_job(self, name: String, seed: String, start: Place) -> Print {
        let [x0, y0, x1, y1] = self.margin.map(|side| side.unwrap_or(TOP.usual()));
        let bleed = self.bleed.unwrap_or(BLEED.usual());
        Print {
            name,
            title: None,
            seed,
            paper: self.paper.unwrap_or(PAPER.usual()),
            is_folded: false,
            margin: Insets { x0, y0, x1, y1 },
            theme: Theme {
                style: self.style.unwrap_or(STYLE.usual()),
                detail: self.detail,
                palette: self.palette,
                fonts: Fonts::new(self.font),
            },
            formats: self.formats.unwrap_or(FORMATS.usual()).into_iter().collect(),
            names_its_formats: false,
            dpi: self.dpi.unwrap_or(DPI.usual()).into(),
            bleed,
            cut_guide: self.cut_guide.unwrap_or(if bleed > 0.0 { CutGuide::Marks } else { CutGuide::Line }),
            overlap: self.overlap.unwrap_or(OVERLAP.usual()),
            svg_text: self.svg_text.unwrap_or(SVG_TEXT.usual()),
            selection: Selection::default(),
            start,
            places: BTreeMap::new(),
            own_keys: Vec::new(),
            idle_keys: Mutex::default(),
        }
    }
}

fn margin(node: &Node, reader: &Reader) -> Result<[Option<f64>; 4]> {
    if !matches!(node.value, Value::Map(_)) {
        return Ok([Some(TOP.read(node)?); 4]);
    }
    let sides = Fields::new(reader, node, &[SIDES]);
    Ok([LEFT, TOP, RIGHT, BOTTOM].map(|side| sides.get(&side)))
}

fn palette(node: &Node, _: &Description) -> Result<BTreeMap<&'static str, Colour>> {
    let name = |typed: &str| {
        let other = PALETTE_NAMES.iter().copied().find(|name| fold(name) == fold(typed).trim_end_matches('s'));
        let known = Terrain::NAMES.iter().chain(PALETTE_NAMES).copied();
        other
            .or(Terrain::from_name(typed).map(Terrain::name))
            .ok_or_else(|| Problem::unknown("palette name", typed, known))
    };
    node.entries_by(|key| key.parse(name))?.into_iter().map(|(name, value)| Ok((name, value.colour()?))).collect()
}

/// `[pdf, svg]`, or `pdf, svg` without the brackets.
fn formats(node: &Node, _: &Description) -> Result<Vec<Format>> {
    let mut formats = Vec::new();
    for item in node.items() {
        for word in item.text()?.split(',') {
            formats.push(Node::from_text(word.trim(), item.place.clone()).named("format")?);
        }
    }
    if formats.is_empty() {
        return Err(node.problem("`formats` lists no format").hint("list at least one, such as [pdf]"));
    }
    Ok(formats)
}

fn font(node: &Node, reader: &Reader) -> Result<Arc<Font>> {
    let file = reader.file(node)?;
    Font::from_file(file.bytes).ok_or_else(|| {
        node.problem(format!("{} is not a font that can be used", file.name)).hint("use a TTF or OTF file")
    })
}
