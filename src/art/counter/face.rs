//! Draws one side of a counter: rim, ground, art, label band, stats, number and facing mark.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use kurbo::Shape as _;

use super::arrangement::{Arrangement, LEAST_POINTS, MARK_DEPTH, NUMBER_SIZE};
use super::blank::Blank;
use super::inks::Inks;
use super::{Art, Fit};
use crate::art::figures::{Miniature, NUMBER_RADIUS, RIM};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Vec2, convex, magnification, pose};
use crate::model::creature::{Allegiance, Figure, Group, Kit};
use crate::scene::theme::figures::CLOSES_REGIONS;
use crate::scene::{Align, Path, Picture, Scene, Stroke, Symbol, Theme, Type};

const LINE: f64 = 0.6;
/// In points.
const THINNEST_LINE: f64 = 0.25;
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// Drawn when it is first needed, on whichever thread that is.
type Shared = OnceLock<Arc<Symbol>>;

/// All that decides a plate.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    blank: *const Blank,
    figure: Option<(Figure, Kit)>,
    picture: Option<(u64, Fit)>,
    side: (Option<Colour>, Allegiance),
    band_and_strip: [Option<u64>; 2],
    is_slain: bool,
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
    pub fn face(&mut self, arrangement: &'a Arrangement, blank: &'a Blank, bled: Rect, is_slain: bool) -> Face<'a> {
        let (design, theme, has_bleed) = (&arrangement.design, self.theme, self.has_bleed);
        let likeness = Likeness {
            blank: if blank.flip == Affine::IDENTITY { &*arrangement.front } else { blank },
            figure: if let Art::Figure(figure, kit) = design.art { Some((figure, kit)) } else { None },
            picture: if let Art::Own { picture, fit, .. } = &design.art {
                Some((picture.symbol.key, *fit))
            } else {
                None
            },
            side: (design.colour, design.allegiance),
            band_and_strip: [arrangement.band(), arrangement.strip()].map(|height| height.map(f64::to_bits)),
            is_slain,
        };
        let (plate, inks) = (self.made.entry(likeness).or_default().clone(), Inks::new(arrangement, is_slain, theme));
        let surround = blank.to_piece.inverse().transform_rect_bbox(bled).inflate(2.0, 2.0);
        Face { arrangement, blank, surround, theme, has_bleed, is_slain, inks, plate, lettered: OnceLock::new() }
    }
}

pub struct Face<'a> {
    arrangement: &'a Arrangement,
    blank: &'a Blank,
    /// Holds all that is drawn.
    surround: Rect,
    theme: &'a Theme,
    has_bleed: bool,
    is_slain: bool,
    inks: Inks,
    plate: Arc<Shared>,
    /// The plate with its words, for copies that differ only in their number.
    lettered: Shared,
}

impl Face<'_> {
    /// In the piece's points.
    pub fn draw(&self, number: Option<usize>) -> Scene {
        let mut scene = Scene::new();
        if self.arrangement.design.count > 1 {
            scene.place(self.lettered.get_or_init(|| Symbol::new(self.with_words())), Affine::IDENTITY);
        } else {
            scene = self.with_words();
        }
        if let Some(number) = number {
            self.number(&mut scene, number);
        }
        scene.transformed(self.blank.to_piece)
    }

    fn with_words(&self) -> Scene {
        let (mut scene, fonts, ink) = (Scene::new(), &self.theme.fonts, self.theme.ink());
        scene.place(self.plate.get_or_init(|| Symbol::new(self.draw_plate())), Affine::IDENTITY);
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

    fn pen(&self, width: f64) -> Stroke {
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
        let border = |scene: &mut Scene| scene.stroke(&ground, self.pen(LINE).sharp());
        match &self.arrangement.design.art {
            Art::Figure(figure, kit) => {
                border(&mut scene);
                scene.append(self.figure(*figure, *kit));
            }
            Art::Own { picture, fit, .. } => {
                self.picture(&mut scene, picture, *fit, &ground);
                border(&mut scene);
            }
            Art::None => border(&mut scene),
        }
        // A section's art covers the edge at the joint.
        if self.theme.of(CLOSES_REGIONS) && self.arrangement.section.is_some() {
            scene.stroke(blank.outline.clone(), self.pen(LINE).sharp());
        }
        if let Some(top) = self.arrangement.strip() {
            let strip = convex::cut(&blank.field.shrunk(RIM).corners(), blank.field.centre + DOWN * top, DOWN);
            scene.fill_and_stroke(Path::polygon(&strip), self.inks.strip, self.pen(LINE));
        }
        if self.is_slain && self.arrangement.design.figure().is_none() {
            self.cross(&mut scene);
        }
        self.facing_mark(&mut scene);
        scene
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
            let mut scene = Scene::new();
            let clear_of_band = Polygons::rect(self.surround).minus(&self.band());
            scene.clipped(miniature.draw(theme, self.inks.side).transformed(blank.flip), &clear_of_band);
            return scene;
        }
        // Markers have no front to turn towards the facing mark.
        let is_turned = blank.front != DOWN && figure.creature().group != Group::Markers;
        let turn = pose(Point::ZERO, if is_turned { -libm::asin(blank.front.x) } else { 0.0 }, 1.0);
        let room = Polygons::polygon(&self.room()).transformed(turn.inverse());
        miniature.draw_within(&room, theme, self.inks.side).transformed(turn)
    }

    fn picture(&self, scene: &mut Scene, picture: &Picture, fit: Fit, ground: &Polygons) {
        let (mut placed, room) = (Scene::new(), self.room());
        let area = match fit {
            Fit::Whole => largest_box(&convex::shrunk(&room, 1.0), picture.size.aspect_ratio_width()),
            Fit::Fill => {
                let all = if self.blank.has_several_hexes() { ground.bounds() } else { Path::polygon(&room).bounds() };
                let scale = (all.width() / picture.size.width).max(all.height() / picture.size.height);
                Rect::from_center_size(all.center(), picture.size * scale)
            }
        };
        placed.place(&picture.symbol, picture.stretch(area));
        scene.clipped(placed, ground);
    }

    /// Stands for the fallen pose that only the built-in figures have.
    fn cross(&self, scene: &mut Scene) {
        let room = Path::polygon(&self.room()).bounds();
        let (centre, reach, mut arms) = (room.center(), 0.27 * room.height(), Path::new());
        for way in [Vec2::new(reach, reach), Vec2::new(reach, -reach)] {
            arms.add_polyline(&[centre - way, centre + way]);
        }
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
        let (tip, depth) = if front == DOWN { (1.0, MARK_DEPTH - 0.5) } else { (1.5, MARK_DEPTH + 2.0) };
        let (base, across) = (nose - front * depth, front.turn_90() * 5.5);
        let mark = Path::polygon(&[nose - front * tip, base - across, base + across]);
        scene.fill_and_stroke(mark, self.inks.mark, self.pen(LINE));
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
