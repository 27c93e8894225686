//! Any plan at true size, in the battlemaps' art: one room, or a whole level as a poster.

use super::fit;
use crate::art::battlemap::{Showing, plan};
use crate::base::geometry::{Affine, Insets, Rect};
use crate::base::{Seed, Sort};
use crate::layout::{Audience, Cut, Furniture, Piece, Print};
use crate::model::battlemap::CELL;
use crate::model::plan::{Plan, Space, Square};

/// Room for a wall beyond the floor's squares.
const WALL: f64 = 20.0;
/// A building shows this many squares of the ground that it stands on, if they take no more sheets.
const GROUNDS: f64 = 2.0 * CELL;
const ROCK: f64 = 0.7 * CELL;

/// The largest room of `plan`, with as much of what leads from it as its sheets have room for. Small rooms share a sheet.
pub fn room<'a>(id: &str, title: &str, plan: Plan, cell: f64, seed: Seed, print: &'a Print) -> Piece<'a> {
    let largest = plan.spaces.iter().max_by_key(|space| (space.is_room(), space.cells.len()));
    let needed = runs(largest.into_iter());
    piece(id, title, plan, needed, cell, seed, print)
}

/// Sheets that would show no floor are left out.
pub fn poster<'a>(id: &str, title: &str, plan: &Plan, cell: f64, seed: Seed, print: &'a Print) -> Piece<'a> {
    let piece = piece(id, title, plan.clone(), runs(plan.spaces.iter()), cell, seed, print);
    Piece { furniture: Some(Furniture::none()), ..piece }
}

/// Boxes that cover these spaces' floor, a row's run of squares in each.
fn runs<'s>(spaces: impl Iterator<Item = &'s Space>) -> Vec<Rect> {
    let mut cells: Vec<Square> = spaces.flat_map(|space| space.cells.iter().copied()).collect();
    cells.order_by_key(|cell| (cell.1, cell.0));
    let runs = cells.chunk_by(|&one, &next| next == one + Square(1, 0));
    runs.map(|run| run[0].block(Square(run.len() as i32, 1)).scale_from_origin(CELL)).collect()
}

fn piece<'a>(
    id: &str,
    title: &str,
    plan: Plan,
    floor: Vec<Rect>,
    cell: f64,
    seed: Seed,
    print: &'a Print,
) -> Piece<'a> {
    let (scale, bounds) = (cell / CELL, floor.iter().copied().reduce(|all, one| all.union(one)).unwrap_or_default());
    let rims = WALL..=if plan.outside.is_some() { GROUNDS } else { ROCK };
    let (_, area) = fit(bounds, rims, scale, Insets::ZERO, print);
    let to_piece = Affine::scale(scale) * Affine::translate(-area.origin().to_vec2());
    let needed = floor.into_iter().map(|run| to_piece.transform_rect_bbox(run.inset(WALL / 2.0))).collect();
    let art = move || {
        let area = area.inset(print.bleed / scale);
        let showing = Showing { theme: &print.theme, area, scale, megahexes: false, fonts: None };
        plan::draw(&plan, &showing, seed).transformed(to_piece)
    };
    let piece = Piece::new(id, Cut::new((area.size() * scale).to_rect().into(), print), art);
    Piece { caption: (!title.is_empty()).then(|| title.to_owned()), needed, audience: Audience::Table, ..piece }
}
