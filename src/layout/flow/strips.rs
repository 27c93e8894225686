//! Turns blocks into strips: slices of a column, each a line high, between which it may break.

use std::rc::Rc;

use super::lines::{Breaker, SetLine};
use super::{Block, Heading, Prose, table};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::scene::theme::paper::{LIGHT_RULE, LIGHT_RULE_WIDTH};
use crate::scene::{Align, Anchor, Path, Scene, Stroke, Theme, Type};

/// From baseline to baseline, in ems.
pub const LEADING: f64 = 1.3;
/// From the top of a line to its baseline, in ems.
pub const BASELINE: f64 = 0.93;
/// The height of a line that is to be written on, in points.
pub const HANDWRITING: f64 = 18.0;
/// The fewest such lines that are worth a heading.
const LEAST_JOTTINGS: usize = 5;

#[derive(Clone, Default)]
pub struct Slab {
    /// Space above it, which is dropped at the head of a column.
    pub gap: f64,
    pub height: f64,
    pub scene: Scene,
    /// Whether the column must not break after it.
    pub glued: bool,
    /// How many `Together` blocks a break after it would part.
    pub ties: u8,
    /// It is left out rather than start a page.
    pub is_spare: bool,
    /// The space above it may grow, so that columns end level.
    pub is_elastic: bool,
    /// Its scene stands on the origin, and is cut to its height.
    pub crop: Option<Crop>,
    /// Its scene is this tall, and is reduced towards this point of its top to fit its height, which starts at 0.
    pub filler: Option<(f64, Point)>,
    /// What a running head calls it.
    pub guide_word: Option<String>,
    pub anchor: Option<Anchor>,
    /// What to set above it if it heads a column: its table's header.
    pub header: Option<Rc<[Slab]>>,
}

#[derive(Clone)]
pub struct Crop {
    /// The most that may show.
    pub window: Rect,
    /// The height at which all its width shows.
    pub least: f64,
    pub frame: Stroke,
}

impl Slab {
    /// How much taller it may grow.
    pub fn give(&self) -> f64 {
        self.crop.as_ref().map_or(0.0, |crop| crop.window.height() - self.height)
    }

    /// With its top left at the origin.
    pub fn take_scene(&mut self) -> Scene {
        let scene = std::mem::take(&mut self.scene);
        if let Some((full, top)) = self.filler {
            let reduced =
                Affine::scale_about(0.88 * self.height / full, top).then_translate((0.0, 0.1 * self.height).into());
            return if self.height > 0.0 { scene.transformed(reduced) } else { Scene::new() };
        }
        let Some(Crop { window, least, frame }) = self.crop.take() else { return scene };
        let scene = scene
            .transformed(Affine::scale_about((2.0 + self.height / least) / 3.0, Point::new(window.center().x, 0.0)));
        let (shown, mut framed) = (Rect { y0: -self.height, ..window }.inset(-frame.width / 2.0), Scene::new());
        framed.clipped(scene, shown);
        framed.stroke(shown, frame);
        framed.transformed(Affine::translate((0.0, self.height)))
    }

    /// Orders the places at which a column could end. The least does no harm at all.
    pub fn harm_of_break(&self) -> (bool, u8) {
        (self.glued, self.ties)
    }
}

/// The type and the inks of one document.
pub struct Setter<'a> {
    pub breaker: Breaker<'a>,
    pub theme: &'a Theme,
    /// Of the body text. All else is in proportion.
    pub size: f64,
}

impl Setter<'_> {
    pub fn light_rule(&self) -> Stroke {
        Stroke::new(self.theme.of(LIGHT_RULE), self.theme.of(LIGHT_RULE_WIDTH)).sharp()
    }

    pub fn firm_rule(&self) -> Stroke {
        Stroke::new(self.theme.accent(), 0.6).sharp()
    }

    /// `column` is the width of a column and the most that it can hold.
    pub fn strips(&self, blocks: &[Block], column: Size) -> Vec<Slab> {
        let mut all: Vec<Slab> = Vec::new();
        let mut previous = None;
        for block in blocks {
            let mut strips = self.block(block, column);
            if let Some(first) = strips.first_mut() {
                first.gap = self.size * gap_in_ems(previous, block);
                first.is_elastic &= !matches!(
                    (previous, block),
                    (Some(Block::Entry(_) | Block::Paragraph(_) | Block::Rule), Block::Illustrated(..))
                );
                previous = Some(block);
            }
            all.append(&mut strips);
        }
        all
    }

    fn block(&self, block: &Block, column: Size) -> Vec<Slab> {
        match block {
            Block::Title(heading) => self.title(heading, column.width),
            Block::Heading(heading) => self.ruled_heading(heading, column.width),
            Block::Entry(heading) => vec![self.entry(heading, column.width)],
            Block::Subheading(heading) if heading.label.is_empty() => self.heading(heading, 1.08, column.width),
            Block::Subheading(heading) => {
                let text = format!("{}  {}", heading.label, heading.text);
                looked_up(heading, self.heading(&Heading { text, ..heading.clone() }, 1.12, column.width))
            }
            Block::RunIn(heading, prose) => {
                let prose =
                    Prose::new().bold(&heading.label).italic(format!("  {}.", heading.text)).then(prose.clone());
                looked_up(heading, self.paragraph(&prose, 0.0, column.width))
            }
            Block::Paragraph(prose) => self.paragraph(prose, 0.0, column.width),
            Block::Item(marker, prose) => self.item(marker, prose, column.width),
            Block::Table(rows) => table::strips(self, rows, column),
            Block::Blanks(fields) => vec![self.blanks(fields, column.width)],
            Block::Picture(scene, size) => vec![picture(scene, *size, column)],
            Block::Illustrated(scene, size, blocks) => self.illustrated(scene, *size, blocks, column),
            Block::Card(card) => match self.card(card, column) {
                Some(strip) => vec![strip],
                None => self.illustrated(&card.picture, card.size, &card.text, column),
            },
            Block::Jottings(heading) => self.jottings(heading, column),
            Block::Tailpiece(scene, size) => {
                let full = picture(scene, *size, column);
                vec![Slab { height: 0.0, filler: Some((full.height, Point::new(column.width / 2.0, 0.0))), ..full }]
            }
            Block::View(scene, size, least) => vec![self.view(scene, *size, *least, column)],
            Block::Together(blocks) => {
                let mut strips = self.strips(blocks, column);
                strips.iter_mut().rev().filter(|strip| !strip.is_spare).skip(1).for_each(|strip| strip.ties += 1);
                strips
            }
            Block::Rule => {
                let mut strip = Slab { height: 0.5, glued: true, is_elastic: true, ..Slab::default() };
                strip.scene.stroke(rule(0.0, column.width, 0.25), self.light_rule());
                vec![strip]
            }
            Block::Columns(_) | Block::NewPage => Vec::new(),
        }
    }

    fn illustrated(&self, picture: &Scene, size: Size, blocks: &[Block], column: Size) -> Vec<Slab> {
        let scale = (column.width / 3.5 / size.width).min(1.0);
        let indent = scale * size.width + 0.7 * self.size;
        let mut strips = self.strips(blocks, Size::new(column.width - indent, column.height));
        let mut height = 0.0;
        for (index, strip) in strips.iter_mut().enumerate() {
            strip.scene = std::mem::take(&mut strip.scene).transformed(Affine::translate((indent, 0.0)));
            strip.gap = strip.gap.min(0.15 * self.size);
            height += strip.height + if index == 0 { 0.0 } else { strip.gap };
        }
        strips.iter_mut().rev().skip(1).for_each(|strip| strip.ties += 1);
        if let Some(first) = strips.first_mut() {
            first.scene.add(picture.clone(), Affine::scale(scale));
            first.is_elastic = true;
        }
        if let Some(last) = strips.last_mut() {
            last.height += (scale * size.height - height).max(0.0);
        }
        strips
    }

    /// The heading and the first few lines are one strip, so that they are left out together.
    fn jottings(&self, heading: &Heading, column: Size) -> Vec<Slab> {
        let mut line = Slab { height: HANDWRITING, is_spare: true, ..Slab::default() };
        line.scene.stroke(rule(0.0, column.width, line.height - 0.2), self.light_rule());
        let mut first = Slab { is_spare: true, ..Slab::default() };
        let opening = self.ruled_heading(heading, column.width).into_iter();
        for strip in opening.chain(std::iter::repeat_n(line.clone(), LEAST_JOTTINGS)) {
            first.scene.add(strip.scene, Affine::translate((0.0, first.height + strip.gap)));
            first.height += strip.gap + strip.height;
        }
        [first].into_iter().chain(std::iter::repeat_n(line.clone(), (column.height / line.height) as usize)).collect()
    }

    fn view(&self, picture: &Scene, size: Size, least: f64, column: Size) -> Slab {
        let scale = (column.width / size.width).min(column.height / 3.0 / least);
        let corner = Point::new((column.width - scale * size.width) / 2.0, -scale * size.height);
        let scene = picture.clone().transformed(Affine::translate(corner.to_vec2()) * Affine::scale(scale));
        let (window, frame) =
            (Rect::from_origin_size(corner, size * scale), Stroke::new(self.theme.ink(), 0.9).sharp());
        Slab {
            height: scale * least,
            scene,
            glued: true,
            crop: Some(Crop { window, least: scale * least, frame }),
            ..Slab::default()
        }
    }

    fn lines(&self, prose: &Prose, style: Type, ink: Colour, left: f64, right: f64) -> Vec<Slab> {
        let lines = self.breaker.lines(prose, style, right - left).into_iter();
        let strip = |line: SetLine| {
            let mut strip = Slab { height: LEADING * style.size, ..Slab::default() };
            line.draw(&mut strip.scene, Point::new(left, BASELINE * style.size), Align::Left, ink, self.theme);
            strip
        };
        lines.map(strip).collect()
    }

    fn paragraph(&self, prose: &Prose, indent: f64, width: f64) -> Vec<Slab> {
        let mut strips = self.lines(prose, Type::new(self.size), self.theme.ink(), indent, width);
        keep_ends_company(&mut strips);
        strips
    }

    fn item(&self, marker: &str, prose: &Prose, width: f64) -> Vec<Slab> {
        let is_bullet = !marker.chars().any(char::is_alphanumeric);
        let marker = self.breaker.shape(marker, Type::new(self.size).bold().tabular());
        let space = 0.45 * self.size;
        let indent = (marker.width + space).max(self.size * if is_bullet { 1.0 } else { 1.7 });
        let mut strips = self.paragraph(prose, indent, width);
        if let Some(first) = strips.first_mut() {
            // Painted first, so that copied text has the marker before its words.
            let words = std::mem::take(&mut first.scene);
            first.scene.text(
                marker,
                Point::new(indent - space, BASELINE * self.size),
                Align::Right,
                self.theme.accent(),
            );
            first.scene.append(words);
        }
        strips
    }

    fn title(&self, heading: &Heading, width: f64) -> Vec<Slab> {
        let fit =
            || 0.98 * width / self.breaker.natural_width(&heading.text.as_str().into(), Type::new(self.size).bold());
        let scale = if heading.is_grand { fit().clamp(2.4, 4.4) } else { 2.4 };
        let mut strips = self.heading(&Heading { aside: String::new(), ..heading.clone() }, scale, width);
        let subtitle = Type::new(1.1 * self.size).italic();
        strips.extend(self.lines(&heading.aside.as_str().into(), subtitle, self.theme.quiet_ink(), 0.0, width));
        let mut ruled = Slab { gap: 0.5 * self.size, height: 3.5, glued: true, ..Slab::default() };
        ruled.scene.stroke(rule(0.0, width, 0.75), self.theme.title_rule());
        strips.push(ruled);
        strips
    }

    fn ruled_heading(&self, heading: &Heading, width: f64) -> Vec<Slab> {
        let mut strips = self.heading(heading, 1.35, width);
        if let Some(last) = strips.last_mut() {
            last.scene.stroke(rule(0.0, width, last.height - 0.3), self.firm_rule());
        }
        strips
    }

    /// Centred, between two short rules.
    fn entry(&self, heading: &Heading, width: f64) -> Slab {
        let number = self.breaker.shape(&heading.text, Type::new(1.4 * self.size).bold());
        let (mut scene, height) = (Scene::new(), LEADING * number.size);
        let baseline = Point::new(width / 2.0, BASELINE * number.size);
        for side in [-1.0, 1.0] {
            let [near, far] = [0.6, 3.0].map(|ems| baseline.x + side * (number.width / 2.0 + ems * self.size));
            scene.stroke(rule(near, far, baseline.y - number.cap_height() / 2.0), self.light_rule());
        }
        scene.text(number, baseline, Align::Centre, self.theme.accent());
        let (anchor, guide_word) = (anchor_of(heading), Some(heading.text.clone()));
        Slab { height, scene, glued: true, is_elastic: true, guide_word, anchor, ..Slab::default() }
    }

    pub fn heading(&self, heading: &Heading, scale: f64, width: f64) -> Vec<Slab> {
        let (style, quiet) = (Type::new(scale * self.size).bold(), Type::new(0.95 * self.size).italic());
        let text = heading.text.as_str().into();
        let aside = self.breaker.shape(&heading.aside, quiet);
        let shares_line = self.breaker.natural_width(&text, style) + self.size + aside.width <= width;
        let mut strips = self.lines(&text, style, self.theme.accent(), 0.0, width);
        match strips.first_mut() {
            Some(first) if shares_line => {
                first.scene.text(aside, Point::new(width, BASELINE * style.size), Align::Right, self.theme.quiet_ink());
            }
            _ => strips.extend(self.lines(&heading.aside.as_str().into(), quiet, self.theme.quiet_ink(), 0.0, width)),
        }
        strips.iter_mut().for_each(|strip| strip.glued = true);
        if let Some(first) = strips.first_mut() {
            first.anchor = anchor_of(heading);
        }
        strips
    }

    fn blanks(&self, fields: &[(String, f64)], width: f64) -> Slab {
        let mut strip = Slab { height: HANDWRITING, ..Slab::default() };
        let (space, baseline) = (0.4 * self.size, HANDWRITING - 3.0);
        let each = (width + space) / fields.iter().map(|(_, share)| share).sum::<f64>();
        let mut left = 0.0;
        for (label, share) in fields {
            let label = self.breaker.shape(label, Type::new(0.95 * self.size).italic());
            let start = if label.text.is_empty() { left } else { left + label.width + space };
            strip.scene.text(label, Point::new(left, baseline), Align::Left, self.theme.ink());
            left += share * each;
            strip.scene.stroke(rule(start.min(left - space), left - space, baseline + 1.0), self.light_rule());
        }
        strip
    }
}

/// Makes the first strip the one that links and the running head lead to.
fn looked_up(heading: &Heading, mut strips: Vec<Slab>) -> Vec<Slab> {
    if let Some(first) = strips.first_mut() {
        (first.anchor, first.guide_word) = (anchor_of(heading), Some(heading.label.clone()));
    }
    strips
}

fn anchor_of(heading: &Heading) -> Option<Anchor> {
    let bookmark = heading.bookmark.then(|| heading.text.clone());
    Some(Anchor { name: heading.anchor.clone()?, at: Point::ZERO, bookmark })
}

/// The space between two blocks.
fn gap_in_ems(above: Option<&Block>, below: &Block) -> f64 {
    match (above, below) {
        (_, Block::Tailpiece(..)) => 0.0,
        (_, Block::Rule) | (Some(Block::Rule), _) => 0.7,
        (_, Block::Together(blocks)) => blocks.first().map_or(0.0, |first| gap_in_ems(above, first)),
        (Some(Block::Together(blocks)), _) => gap_in_ems(blocks.last(), below),
        (Some(Block::Heading(_)), Block::Subheading(_)) => 0.6,
        (_, Block::Title(_) | Block::Heading(_)) => 1.5,
        (Some(Block::Entry(_) | Block::Paragraph(_)), Block::Illustrated(..)) => 0.4,
        (_, Block::Subheading(_) | Block::Entry(_) | Block::Illustrated(..)) => 1.0,
        (Some(Block::RunIn(..)), Block::RunIn(..)) => 0.5,
        (_, Block::RunIn(..) | Block::Card(_)) => 0.9,
        (Some(Block::Subheading(_) | Block::Blanks(_)), Block::Blanks(_)) => 0.0,
        (Some(Block::Subheading(_) | Block::Entry(_)), _) | (Some(Block::Item(..)), Block::Item(..)) => 0.15,
        (Some(Block::Heading(_)), _) | (Some(Block::Paragraph(_) | Block::Illustrated(..)), Block::Item(..)) => 0.35,
        (Some(Block::Table(_) | Block::Picture(..)), _) | (_, Block::Picture(..)) => 0.7,
        _ => 0.5,
    }
}

/// Leaves neither the first line nor the last alone in a column.
fn keep_ends_company(strips: &mut [Slab]) {
    if let Some(last_but_one) = strips.len().checked_sub(2) {
        strips[0].glued = true;
        strips[last_but_one].glued = true;
    }
}

fn picture(scene: &Scene, size: Size, column: Size) -> Slab {
    let scale = (column.width / size.width).min(column.height / size.height).min(1.0);
    let mut strip = Slab { height: size.height * scale, ..Slab::default() };
    let left = (column.width - size.width * scale) / 2.0;
    strip.scene.add(scene.clone(), Affine::translate((left, 0.0)) * Affine::scale(scale));
    strip
}

pub fn rule(left: f64, right: f64, y: f64) -> Path {
    Path::polyline(&[Point::new(left, y), Point::new(right, y)])
}
