//! What stands under a referee's map: north, the scale, and the signs that the map has.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::DungeonPress;
use crate::art::dungeon::Ink;
use crate::art::plan::compass;
use crate::base::geometry::{Affine, Point, Rect, pose};
use crate::base::{Colour, Sort};
use crate::layout::Legend;
use crate::model::dungeon::Level;
use crate::model::plan::{EAST, Sign, Stuff, View};
use crate::scene::{Align, Scene, Stroke, Type};

/// Across a square.
const FEET: u32 = 5;
/// The side of a square in the samples.
const CELL: f64 = 14.0;
const ROW: f64 = 13.5;
const GAP: f64 = 3.0;
/// What north and the scale take.
const BEARINGS: f64 = 98.0;
const LONGEST_BAR: f64 = 62.0;
const LEAST_WIDTH: f64 = 380.0;
/// Those that are not pictures of what they stand for come first, in this order.
const ABSTRACT: [(Sign, &str); 13] = [
    (Sign::Door, "door"),
    (Sign::Secret, "secret door"),
    (Sign::Locked, "locked door"),
    (Sign::Stuck, "stuck door"),
    (Sign::Double, "double door"),
    (Sign::Bars, "portcullis"),
    (Sign::Trap, "trap"),
    (Sign::Pit, "pit"),
    (Sign::Stair, "steps"),
    (Sign::Statue, "statue"),
    (Sign::Column, "column"),
    (Sign::Arch, "archway"),
    (Sign::Window, "window"),
];

impl DungeonPress<'_> {
    /// The width that any page has for it.
    fn legend_room(self) -> f64 {
        self.print.frame().printable.size().min_side() - 18.0
    }

    pub(super) fn legend_height(self) -> f64 {
        GAP + ROW * if self.legend_room() > LEAST_WIDTH + 60.0 { 2.0 } else { 3.0 }
    }

    /// Centred under the origin, for a map of this `width`. It need not tell what the page does elsewhere.
    pub(super) fn legend(self, index: usize, cell: f64, width: f64, tells_doors: bool, tells_north: bool) -> Scene {
        let (level, print) = (&self.dungeon.levels[index], self.print);
        let (width, height) = (width.max(LEAST_WIDTH).min(self.legend_room()), self.legend_height() - GAP);
        let (ink, is_side) = (Ink::new(&print.theme, self.look.rock, CELL), level.plan.view == View::Side);
        let mut scene = Scene::new();
        let has_needle = tells_north && !is_side;
        if has_needle {
            scene.append(compass::needle(Point::new(5.0, ROW), &ink, &print.theme));
        }
        scene.append(self.scale_bar(Point::new(if has_needle { 23.0 } else { 0.0 }, 0.0), cell, &ink));
        let (mut entries, room) = (signs(level), width - BEARINGS);
        entries.retain(|(sign, _)| tells_doors || *sign >= Sign::Stair);
        let legend = |count: usize| {
            let mut legend = Legend::new(entries[..count].iter().copied(), 1.2 * CELL, print);
            legend.row = ROW;
            legend
        };
        let most = if room < 80.0 { 0 } else { entries.len().min((room / 50.0) as usize * (height / ROW) as usize) };
        let sample = |&sign: &Sign| {
            let symbol = ink.varied_sign(sign, is_side && sign != Sign::Secret, 1.0, 0);
            let turn = if symbol.bounds.height() > 1.3 * symbol.bounds.width() && !is_side { EAST.turn() } else { 0.0 };
            let drawn = pose(Point::ZERO, turn, 1.0).transform_rect_bbox(symbol.bounds);
            let scale = (1.2 * CELL / drawn.width()).min((ROW - 1.0) / drawn.height()).min(1.1 * CELL);
            let mut scene = Scene::new();
            scene.place(symbol, pose(Point::ZERO - drawn.center().to_vec2() * scale, turn, scale));
            scene
        };
        if let Some(legend) = (1..=most).rev().map(legend).find(|legend| legend.height(room) < height + 0.1) {
            scene.add(legend.draw(room, print, sample), Affine::translate((BEARINGS, 0.0)));
        }
        scene.transformed(Affine::translate((-width / 2.0, GAP)))
    }

    /// As many of the map's own squares as fit, over what they come to.
    fn scale_bar(self, corner: Point, cell: f64, ink: &Ink) -> Scene {
        let (mut scene, theme) = (Scene::new(), &self.print.theme);
        let count = [10, 4, 2, 1].into_iter().find(|&count| f64::from(count) * cell <= LONGEST_BAR).unwrap_or(0);
        for square in 0..count {
            let block = Rect::from_origin_size(corner + (f64::from(square) * cell, 5.0), (cell, 4.0));
            let colour = if square % 2 == 0 { ink.tone(Stuff::Solid) } else { Colour::WHITE };
            scene.fill_and_stroke(block, colour, Stroke::new(theme.ink(), 0.6).sharp());
        }
        let words = theme.fonts.line(&format!("1 square = {FEET} feet"), Type::new(7.5).bold());
        scene.text(words, corner + (0.0, 1.5 * ROW), Align::Left, theme.ink());
        scene
    }
}

/// Those on a level, with their meanings. Furniture follows, that in most rooms first.
fn signs(level: &Level) -> Vec<(Sign, &'static str)> {
    let (plan, mut counts) = (&level.plan, BTreeMap::<Sign, usize>::new());
    let doors = plan.links.iter().filter_map(|link| match link.door.sign()? {
        Sign::Locked | Sign::Stuck if plan.view == View::Side => Some(Sign::Door),
        sign => Some(sign),
    });
    let things = plan.spaces.iter().flat_map(|space| BTreeSet::from_iter(space.props.iter().map(|prop| prop.sign)));
    for sign in doors.chain(plan.windows.iter().map(|_| Sign::Window)).chain(things.filter(|sign| !sign.lies_flat())) {
        *counts.entry(sign).or_default() += 1;
    }
    let mut entries: Vec<_> = ABSTRACT.into_iter().filter(|(sign, _)| counts.remove(sign).is_some()).collect();
    let mut furniture: Vec<Sign> = counts.keys().copied().collect();
    furniture.order_by_key(|sign| Reverse(counts[sign]));
    entries.extend(furniture.into_iter().map(|sign| (sign, sign.common_name())));
    entries
}
