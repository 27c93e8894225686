//! Draws one side of a counter: rim, ground, art, label band, stats, number and facing mark.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use kurbo::Shape as _;

use super::arrangement::{Arrangement, LEAST_POINTS, MARK_DEPTH, NUMBER_SIZE, STRIPE};
use super::blank::Blank;
use super::{Art, Fit};
use crate::art::figures::{Miniature, NUMBER_RADIUS, RIM};
use crate::art::sketch::{clipped, placed};
use crate::art::terrain::THINNEST_LINE;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Vec2, convex, magnification, pose};
use crate::model::creature::{Allegiance, Figure, Group, Kit};
use crate::scene::theme::figures;
use crate::scene::{Align, Path, Picture, Scene, Shape, Stroke, Symbol, Theme, Type};

pub const LINE: f64 = 0.6;
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// Drawn when it is first needed, on whichever thread that is.
type Shared = OnceLock<Arc<Symbol>>;

/// What a face shows of its design.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    All,
    Slain,
    /// Only the side's colour.
    Nothing,
}

/// All that decides a plate.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    blank: *const Blank,
    figure: Option<(Figure, Kit)>,
    picture: Option<(u64, Fit)>,
    side: (Option<Colour>, Allegiance),
    band_and_strip: [Option<u64>; 2],
    /// Where a unit's picture goes.
    frame: Option<[u64; 4]>,
    is_slain: bool,
    is_reduced: bool,
    has_title: bool,
}

/// Makes faces, and lets those that differ only in their words share the rest: their plate.
pub struct Plates<'a> {
    theme: &'a Theme,
    has_bleed: bool,
    made: HashMap<Likeness, Arc<Shared>>,
}

impl<'a> Plates<'a> {
    pub fn new(theme: &'a Theme, has_bleed: bool) -> Self {
        Self { theme, has_bleed, made: HashMap::new() }
    }

    /// `blank` is the front or the back. `bled` is the box round it and its bleed, in the piece's points.
    pub fn face(&mut self, arrangement: &'a Arrangement, blank: &'a Blank, bled: Rect, showing: Showing) -> Face<'a> {
        let (is_slain, is_blank) = (showing == Showing::Slain, showing == Showing::Nothing);
        let (design, theme, has_bleed) = (&arrangement.design, self.theme, self.has_bleed);
        let likeness = Likeness {
            blank: if blank.flip == Affine::IDENTITY { &*arrangement.front } else { blank },
            figure: if let Art::Figure(figure, kit) = design.art { Some((figure, kit)) } else { None },
            picture: match &design.art {
                Art::Own { picture, fit, .. } => Some((picture.symbol.key, *fit)),
                _ => None,
            },
            side: (design.colour, design.allegiance),
            band_and_strip: [arrangement.band(), arrangement.strip()].map(|height| height.map(f64::to_bits)),
            frame: arrangement
                .unit
                .as_ref()
                .map(|unit| unit.frame)
                .map(|at| [at.x0, at.y0, at.x1, at.y1].map(f64::to_bits)),
            is_slain,
            is_reduced: design.is_reduced,
            has_title: arrangement.title.is_some(),
        };
        let (plate, inks) = (self.made.entry(likeness).or_default().clone(), Inks::new(arrangement, is_slain, theme));
        let surround = blank.to_piece.inverse().transform_rect_bbox(bled).inflate(2.0, 2.0);
        Face {
            arrangement,
            blank,
            surround,
            theme,
            has_bleed,
            is_slain,
            is_blank,
            inks,
            plate,
            lettered: OnceLock::new(),
        }
    }
}

pub struct Face<'a> {
    pub(super) arrangement: &'a Arrangement,
    pub(super) blank: &'a Blank,
    /// Holds all that is drawn.
    pub(super) surround: Rect,
    pub(super) theme: &'a Theme,
    pub(super) has_bleed: bool,
    pub(super) is_slain: bool,
    is_blank: bool,
    pub(super) inks: Inks,
    plate: Arc<Shared>,
    /// The plate with its words, for copies that differ only in their number.
    lettered: Shared,
}

impl Face<'_> {
    /// In the piece's points.
    pub fn draw(&self, number: Option<usize>) -> Scene {
        if self.is_blank {
            let colour = if self.theme.is_coloured() { self.inks.rim } else { Colour::WHITE };
            return Scene::from(Shape::filled(self.surround, colour)).transformed(self.blank.to_piece);
        }
        let mut scene = match self.arrangement.design.count > 1 {
            true => placed(self.lettered.get_or_init(|| Symbol::new(self.with_words())), Affine::IDENTITY),
            false => self.with_words(),
        };
        if let Some(number) = number {
            self.number(&mut scene, number);
        }
        scene.transformed(self.blank.to_piece)
    }

    pub(super) fn plate(&self, draw: impl FnOnce() -> Scene) -> Scene {
        placed(self.plate.get_or_init(|| Symbol::new(draw())), Affine::IDENTITY)
    }

    fn with_words(&self) -> Scene {
        if let Some((unit, layout)) = self.arrangement.design.unit.as_ref().zip(self.arrangement.unit.as_ref()) {
            return self.unit(unit, layout);
        }
        let (fonts, ink) = (&self.theme.fonts, self.theme.ink());
        let mut scene =
            self.plate(|| self.blank.stature.map_or_else(|| self.draw_plate(), |it| self.standee_plate(it)));
        let (arrangement, Blank { head, field, .. }) = (self.arrangement, self.blank);
        for (lettering, panel, colour) in [
            (&arrangement.label, head, self.inks.on_rim),
            (&arrangement.title, field, self.inks.on_ground),
            (&arrangement.stats, field, ink),
        ] {
            lettering.iter().for_each(|lettering| lettering.draw(&mut scene, panel.centre, colour, fonts));
        }
        scene
    }

    pub(super) fn pen(&self, width: f64) -> Stroke {
        Stroke::new(self.theme.ink(), width.max(THINNEST_LINE / magnification(self.blank.to_piece)))
    }

    fn draw_plate(&self) -> Scene {
        let (blank, mut scene) = (self.blank, Scene::new());
        let ground = blank.inside.minus(&self.band());
        scene.fill(self.surround, self.inks.rim);
        scene.fill(&ground, self.inks.ground);
        // A line on the cut would show every slip of the knife, which is what bleed is there to hide.
        if !self.has_bleed {
            scene.stroke(blank.outline.clone(), self.pen(2.0 * LINE).sharp());
        }
        if let Art::Own { picture, fit, .. } = &self.arrangement.design.art {
            self.picture(&mut scene, picture, *fit, &ground);
        }
        scene.stroke(&ground, self.pen(LINE).sharp());
        self.mark_rim(&mut scene);
        if let Art::Figure(figure, kit) = self.arrangement.design.art {
            scene.append(self.figure(figure, kit));
        }
        // A section's art covers the edge at the joint.
        if self.theme.of(figures::CLOSES_REGIONS) && self.arrangement.section.is_some() {
            scene.stroke(blank.outline.clone(), self.pen(2.0 * LINE).sharp());
        }
        if self.arrangement.design.is_reduced {
            let foot = blank.field.centre.y + self.arrangement.strip().unwrap_or(blank.field.half - MARK_DEPTH - 1.0);
            let stripe = Polygons::rect(Rect { y0: foot - STRIPE, y1: foot, ..self.surround }).intersection(&ground);
            scene.fill_and_stroke(&stripe, self.theme.of(figures::STRIPE), self.pen(LINE));
        }
        if let Some(top) = self.arrangement.strip() {
            let strip = convex::cut(&blank.field.shrunk(RIM).corners(), blank.field.centre + DOWN * top, DOWN);
            scene.fill_and_stroke(Path::polygon(&strip), self.inks.strip, self.pen(LINE));
        }
        if self.is_slain && self.arrangement.design.figure().is_none() {
            let room = Path::polygon(&self.room()).bounds();
            self.cross(&mut scene, room.center(), 0.27 * room.height());
        }
        self.facing_mark(&mut scene);
        scene
    }

    /// Where rims are all white, a foe's has a heavy inner line and a neutral's is laid in blocks.
    fn mark_rim(&self, scene: &mut Scene) {
        let block = if self.theme.of(figures::CLOSES_REGIONS) { [1.3 * LINE, 8.8] } else { [4.8, 4.8] };
        let line = match self.arrangement.design.allegiance {
            _ if self.theme.is_coloured() || self.inks.rim != Colour::WHITE => return,
            Allegiance::Hero => return,
            Allegiance::Foe => Shape::stroked(&self.blank.inside, self.pen(3.0 * LINE).sharp()),
            Allegiance::Neutral => {
                Shape::stroked(self.blank.outline.clone(), self.pen(2.0 * RIM).sharp().dashed(&block))
            }
        };
        let below_band = Polygons::rect(self.surround).minus(&self.band());
        scene.clipped(line.into(), &below_band);
    }

    fn band(&self) -> Polygons {
        let (head, Some(depth)) = (self.blank.head, self.arrangement.band()) else { return Polygons::default() };
        Polygons::polygon(&convex::cut(&head.corners(), head.centre + DOWN * (depth - head.half), -DOWN))
    }

    /// The convex room that the words leave for art.
    fn room(&self) -> Vec<Point> {
        let Blank { head, field, .. } = self.blank;
        let top = head.centre + DOWN * (self.arrangement.band().unwrap_or(0.0) - head.half);
        let bottom = field.centre + DOWN * self.arrangement.strip().unwrap_or(field.half);
        convex::cut(&convex::cut(&field.shrunk(RIM).corners(), top, DOWN), bottom, -DOWN)
    }

    fn figure(&self, figure: Figure, kit: Kit) -> Scene {
        let (blank, theme, hexes) = (self.blank, self.theme, self.arrangement.design.hexes);
        let miniature = Miniature { figure, kit, hexes, section: self.arrangement.section, fallen: self.is_slain };
        if blank.has_several_hexes() && figure.creature().sizes.contains(&hexes) {
            let clear_of_band = Polygons::rect(self.surround).minus(&self.band());
            return clipped(miniature.draw(theme, self.inks.side).transformed(blank.flip), &clear_of_band);
        }
        // Markers have no front to turn towards the facing mark.
        let is_turned = blank.front != DOWN && figure.creature().group != Group::Markers;
        let turn = pose(Point::ZERO, if is_turned { -libm::asin(blank.front.x) } else { 0.0 }, 1.0);
        let clear_of_mark = blank.field.centre + DOWN * (blank.field.half - MARK_DEPTH - 0.5);
        let room = Polygons::polygon(&convex::cut(&self.room(), clear_of_mark, -DOWN)).transformed(turn.inverse());
        miniature.draw_within(&room, theme, self.inks.side).transformed(turn)
    }

    pub(super) fn picture(&self, scene: &mut Scene, picture: &Picture, fit: Fit, ground: &Polygons) {
        let (room, all) = (self.room(), ground.bounds());
        let area = match fit {
            _ if self.blank.stature.is_some() => {
                let area = fit.area(picture.size, all, all);
                if fit == Fit::Whole { area + DOWN * (all.y1 - area.y1) } else { area }
            }
            Fit::Whole => largest_box(&convex::shrunk(&room, 1.0), picture.size.aspect_ratio_width()),
            Fit::Fill if self.blank.has_several_hexes() => fit.area(picture.size, all, all),
            Fit::Fill => fit.area(picture.size, Path::polygon(&room).bounds(), all),
        };
        scene.clipped(placed(&picture.symbol, picture.stretch(area)), ground);
    }

    /// Stands for the fallen pose that only the built-in figures have.
    pub(super) fn cross(&self, scene: &mut Scene, centre: Point, reach: f64) {
        let arms = Path::polylines([(reach, reach), (reach, -reach)].map(|way| [centre - way, centre + way]));
        // Under a title, which must stay readable, it is only a tint or a thin line.
        match (self.arrangement.title.is_some(), self.theme.is_coloured()) {
            (true, true) => scene.stroke(arms, Stroke::new(self.inks.cross.mix(Colour::WHITE, 0.45), 6.0)),
            (true, false) => scene.stroke(arms, self.pen(LINE)),
            (false, _) => {
                scene.stroke(arms.clone(), self.pen(6.0 + 2.0 * LINE));
                scene.stroke(arms, Stroke::new(self.inks.cross, 6.0));
            }
        }
    }

    fn facing_mark(&self, scene: &mut Scene) {
        let (Some(nose), front) = (self.blank.nose, self.blank.front) else { return };
        // Three or more hexes face a corner, where the rim is deeper.
        let spare = if self.arrangement.strip().is_some() { -0.5 } else { 1.5 };
        let (tip, depth) = if front == DOWN { (0.8, MARK_DEPTH + spare) } else { (1.5, MARK_DEPTH + 4.0) };
        let (base, across) = (nose - front * depth, front.turn_90() * if front == DOWN { 8.5 } else { 7.5 });
        let mark = Path::polygon(&[nose - front * tip, base - across, base + across]);
        scene.stroke(mark.clone(), Stroke::new(self.inks.ground, 4.0 * LINE));
        scene.fill_and_stroke(mark, self.inks.mark, self.pen(1.3 * LINE));
    }

    /// On a disc, which grows inwards for a long number.
    fn number(&self, scene: &mut Scene, number: usize) {
        let (blank, ink) = (self.blank, self.theme.ink());
        let size = NUMBER_SIZE.max(LEAST_POINTS / magnification(blank.to_piece));
        let line = self.theme.fonts.line(&number.to_string(), Type::new(size).bold().tabular());
        let radius = NUMBER_RADIUS * size / NUMBER_SIZE;
        let reach = radius.max(line.width / 2.0 + 0.36 * radius);
        let centre = if self.arrangement.title.is_some() {
            blank.field.centre + DOWN * (RIM + 2.0 + radius - blank.field.half)
        } else {
            let lower = self.arrangement.band().map_or(0.0, |depth| depth - blank.head.band()) + radius - NUMBER_RADIUS;
            blank.number + ((NUMBER_RADIUS - reach) * blank.flip.determinant(), lower)
        };
        let disc = Rect::from_center_size(centre, (2.0 * reach, 2.0 * radius)).to_rounded_rect(radius);
        scene.fill_and_stroke(&disc.to_path(0.05), Colour::WHITE, self.pen(1.4 * LINE));
        scene.text_mid(line, centre, Align::Centre, ink);
    }
}

/// The largest box of these proportions in a convex `room` that is the same on its left as on its right.
fn largest_box(room: &[Point], width_to_height: f64) -> Rect {
    const TRIES: i32 = 20;
    let bounds = Path::polygon(room).bounds();
    let at = |step: i32| {
        let centre = bounds.center() + DOWN * bounds.height() * f64::from(step) / f64::from(4 * TRIES);
        let half_heights = convex::sides(room).filter(|(from, to)| from.distance(*to) > 1e-6).map(|(from, to)| {
            let inward = (to - from).turn_90();
            inward.dot(centre - from) / (inward.x.abs() * width_to_height + inward.y.abs())
        });
        let height = 2.0 * half_heights.fold(f64::INFINITY, f64::min);
        Rect::from_center_size(centre, (height * width_to_height, height))
    };
    // Of boxes that are as good as equal, the one nearest the middle.
    let steps = (1..=TRIES).flat_map(|step| [step, -step]);
    steps.map(at).fold(at(0), |best, next| if next.height() > 1.005 * best.height() { next } else { best })
}

/// The colours of a face.
#[derive(Clone, Copy)]
pub struct Inks {
    /// What a figure wears of it.
    pub side: Colour,
    pub rim: Colour,
    pub on_rim: Colour,
    pub ground: Colour,
    on_ground: Colour,
    /// Behind the stats.
    pub strip: Colour,
    mark: Colour,
    cross: Colour,
}

impl Inks {
    fn new(arrangement: &Arrangement, is_slain: bool, theme: &Theme) -> Self {
        let (design, ink) = (&arrangement.design, theme.ink());
        let side = design.colour.unwrap_or(theme.of(match design.allegiance {
            Allegiance::Hero => figures::HERO,
            Allegiance::Foe => figures::FOE,
            Allegiance::Neutral => figures::NEUTRAL,
        }));
        let (rim, on_rim, mark) = if theme.is_coloured() {
            (side, figures::ink_on(side), theme.of(figures::FACING_MARK))
        } else if design.allegiance == Allegiance::Foe && theme.of(figures::BLACKENS_FOES) {
            (Colour::BLACK, Colour::WHITE, Colour::BLACK)
        } else {
            (Colour::WHITE, ink, theme.of(figures::FACING_MARK))
        };
        let ground = theme.of(if is_slain { figures::SLAIN_GROUND } else { figures::GROUND });
        let strip = side.mix(Colour::WHITE, theme.of(figures::STRIP_WHITENESS));
        let inks = Self { side, rim, on_rim, ground, on_ground: ink, strip, mark, cross: theme.of(figures::CROSS) };
        if matches!(design.art, Art::Own { is_pale: true, .. }) {
            let ground = if theme.is_coloured() { dark(side, is_slain) } else { Colour::BLACK };
            return Self { ground, mark: if theme.is_coloured() { inks.mark } else { Colour::WHITE }, ..inks };
        }
        // A counter of words alone has no band to show its side, so the whole of it does.
        let is_chit = arrangement.title.is_some() && theme.is_coloured() && !is_slain;
        if is_chit { Self { ground: inks.rim, on_ground: inks.on_rim, ..inks } } else { inks }
    }
}

/// The side's colour, as dark as white art needs it.
fn dark(side: Colour, is_slain: bool) -> Colour {
    const LIGHTEST: f64 = 0.42;
    let side = if is_slain { side.mix(figures::PALLOR, 0.6) } else { side };
    side.mix(Colour::BLACK, (1.0 - LIGHTEST / side.luma()).max(0.0))
}
