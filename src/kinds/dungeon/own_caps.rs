//! The user's own caps: edges half a tile deep, and corners half a tile each way.

use std::f64::consts::FRAC_PI_2;

use super::settings::Settings;
use crate::base::colour::Colour;
use crate::base::dice::Dice;
use crate::base::geometry::{Affine, Point, Rect, Size, pose};
use crate::model::plan::View;
use crate::model::plan::grid::{STEPS, Square};
use crate::rules::dungeon::mix::Slot;
use crate::rules::geomorph::rim::usual_connectors;
use crate::scene::thumbnail::Thumbnail;
use crate::scene::{Picture, Scene};

/// Openings must stand out by this much, in tone, before a cap is taken to be drawn another way round than usual.
const CLEAR_CONTRAST: f64 = 0.15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CapPart {
    Edge,
    Corner,
}

pub struct OwnCap {
    pub part: CapPart,
    picture: Picture,
    /// Where on a map it lies as it is drawn: clockwise from the top, or from the top left.
    side: usize,
}

impl OwnCap {
    /// The usual way to draw one is for the top or the left, unless its openings show otherwise.
    pub fn new(part: CapPart, picture: Picture, cells: i32) -> Self {
        let sides: &[usize] = match part {
            CapPart::Edge if picture.size.width > picture.size.height => &[0, 2],
            CapPart::Edge => &[3, 1],
            CapPart::Corner => &[0, 1, 2, 3],
        };
        let survey = Thumbnail::of(&picture);
        let fit =
            |side: usize| openings(&survey, part, side, cells) + if side == sides[0] { CLEAR_CONTRAST } else { 0.0 };
        let side = sides.iter().copied().max_by(|&one, &other| fit(one).total_cmp(&fit(other))).unwrap_or(0);
        Self { part, picture, side }
    }

    /// What makes it lie on that side. Seen from the side, nothing may be turned.
    fn turn_to(&self, side: usize, view: View) -> Option<Affine> {
        let mirrored = (if self.part == CapPart::Edge { 4 } else { 5 } - self.side) % 4;
        match view {
            View::Top => Some(turn(4 + side - self.side)),
            View::Side if side == self.side => Some(Affine::IDENTITY),
            View::Side => (side == mirrored).then_some(Affine::FLIP_X),
        }
    }
}

fn turn(quarters: usize) -> Affine {
    pose(Point::ZERO, quarters as f64 * FRAC_PI_2, 1.0)
}

/// How far the connectors differ in tone from the rock between them, along what would be a cap's inner border.
fn openings(survey: &Thumbnail, part: CapPart, side: usize, cells: i32) -> f64 {
    const BORDER: f64 = 0.48;
    let length = if part == CapPart::Edge { f64::from(cells) } else { f64::from(cells) / 2.0 };
    let tone = |place: i32| {
        let along = |share: f64| 0.5 - (f64::from(place) - share) / length;
        let mut points = [0.3, 0.5, 0.7].map(|share| Point::new(along(share), BORDER)).to_vec();
        if part == CapPart::Corner {
            points.extend([0.3, 0.5, 0.7].map(|share| Point::new(BORDER, along(share))));
        }
        mean(points.into_iter().map(|at| survey.tone(turn(side) * at + (0.5, 0.5))))
    };
    let connectors = usual_connectors(cells);
    let [open, closed] = [true, false]
        .map(|is_open| mean((1..=length as i32).filter(|place| connectors.contains(place) == is_open).map(tone)));
    (open - closed).abs()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}

pub struct LaidCap {
    pub slot: Slot,
    picture: Picture,
    turn: Affine,
}

impl LaidCap {
    /// In cells.
    pub fn draw(&self, scene: &mut Scene, paper: Colour) {
        let area = Rect::from_origin_size(self.slot.corner.vector().to_point(), self.slot.size.vector().to_size());
        // They overlap a little, so that no hairline shows between them.
        let upright = Rect::from_center_size(Point::ZERO, area.size() + Size::new(0.04, 0.04));
        let place = self.turn * self.picture.stretch(self.turn.inverse().transform_rect_bbox(upright));
        scene.fill(area, paper);
        scene.place(&self.picture.symbol, Affine::translate(area.center().to_vec2()) * place);
    }
}

/// Deals caps so that none comes again while another that fits has come less often.
pub struct CapDealer<'a> {
    settings: &'a Settings,
    /// Each with the size of its tiles, and how often it has come.
    caps: Vec<(&'a OwnCap, Square, usize)>,
    dice: Dice,
}

impl<'a> CapDealer<'a> {
    pub fn new(settings: &'a Settings, dice: Dice) -> Self {
        let caps = settings.folders.iter().flat_map(|folder| folder.caps.iter().map(|cap| (cap, folder.size, 0)));
        Self { settings, caps: caps.collect(), dice }
    }

    /// For that side of a tile, or for the corner at the start of that side, going clockwise.
    pub fn deal(&mut self, part: CapPart, tile: Slot, side: usize) -> Option<LaidCap> {
        let view = self.settings.spec.view;
        self.dice.shuffle(&mut self.caps);
        let fitting = self.caps.iter_mut().filter(|(cap, size, _)| cap.part == part && *size == tile.size);
        let turned = fitting.filter_map(|(cap, _, uses)| Some((cap.turn_to(side, view)?, *cap, uses)));
        let (turn, cap, uses) = turned.min_by_key(|(.., uses)| **uses)?;
        *uses += 1;
        let out = if part == CapPart::Edge { STEPS[side] } else { STEPS[side] + STEPS[(side + 3) % 4] };
        let span = |out: i32, start: i32, length: i32| match out {
            0 => (start, length),
            1 => (start + length, depth(tile.size)),
            _ => (start - depth(tile.size), depth(tile.size)),
        };
        let ((x, width), (y, height)) =
            (span(out.0, tile.corner.0, tile.size.0), span(out.1, tile.corner.1, tile.size.1));
        Some(LaidCap {
            slot: Slot { corner: Square(x, y), size: Square(width, height) },
            picture: cap.picture.clone(),
            turn,
        })
    }
}

/// The cells that a cap for tiles of this size is deep.
pub fn depth(tile: Square) -> i32 {
    (tile.0 + 1) / 2
}
