//! A job's tiles and caps, as JSON and as pieces.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use serde::Serialize;

use super::draw;
use super::rules::caps::{Cap, DEPTH, Need};
use super::rules::grid::Cell;
use super::rules::layout::Layout;
use super::rules::plan::Plan;
use super::rules::rim::D4;
use super::rules::{Theme, Tile, View};
use super::settings::Settings;
use crate::art::dungeon::Ink;
use crate::dice::Seed;
use crate::export::json::Json;
use crate::geometry::Affine;
use crate::impose::{self, Cut, Piece, Printing, numbered_id};
use crate::kinds::Content;
use crate::problem::{Result, counted};
use crate::scene::Path;
use crate::settings::Print;

/// A tile is rolled when it is first needed, so a job that is too large is refused at once, and printing one tile of a
/// hundred costs one.
pub struct Set<'a> {
    settings: &'a Settings,
    seed: Seed,
    tiles: Vec<OnceLock<Box<Tile>>>,
}

#[derive(Serialize)]
struct Listing {
    tiles: Vec<ListedTile>,
    caps: Vec<ListedCap>,
}

#[derive(Serialize)]
struct ListedTile {
    id: String,
    theme: Theme,
    main_room: Option<&'static str>,
    d4: Option<D4>,
    #[serde(flatten)]
    plan: Plan,
}

#[derive(Serialize)]
struct ListedCap {
    id: String,
    #[serde(flatten)]
    plan: Plan,
}

impl<'a> Set<'a> {
    pub fn new(settings: &'a Settings, seed: Seed) -> Self {
        Self { settings, seed, tiles: settings.rerolls.iter().map(|_| OnceLock::new()).collect() }
    }

    fn tile(&self, index: usize) -> &Tile {
        let Settings { spec, rerolls, .. } = self.settings;
        self.tiles[index].get_or_init(|| Box::new(Tile::roll(spec, self.seed, index, rerolls[index])))
    }

    /// The edge caps, then the four corners.
    fn cap_count(&self) -> usize {
        if self.settings.caps == 0 { 0 } else { self.settings.caps + 4 }
    }

    /// The side of a map that an edge cap is made for. One that can be turned serves any side of its length.
    fn cap_side(&self, index: usize) -> Option<usize> {
        let spec = &self.settings.spec;
        let side = match spec.view {
            View::Side => index % 4,
            View::Top if spec.rim.is_square() => 2,
            View::Top => 2 - index % 2,
        };
        (index < self.settings.caps).then_some(side)
    }

    fn cap_size(&self, index: usize) -> Cell {
        let size = self.settings.spec.rim.size;
        self.cap_side(index)
            .map_or(Cell(DEPTH, DEPTH), |side| if side % 2 == 0 { Cell(size.0, DEPTH) } else { Cell(DEPTH, size.1) })
    }

    /// The first has a way out, which is the dungeon's entrance.
    fn cap(&self, index: usize) -> Layout {
        let (spec, dice) = (&self.settings.spec, &mut self.seed.child("cap").nth(index).dice("cap"));
        let Some(side) = self.cap_side(index) else { return Layout::new(self.cap_size(index), spec.view) };
        let (length, places) = spec.rim.side(side);
        let need = |n: usize| if index == 0 && n == places.len() / 2 { Need::WayOut } else { Need::Anything };
        let connectors: Vec<_> = places.iter().enumerate().map(|(n, &place)| (place, need(n))).collect();
        let theme = if spec.theme == Theme::Mixed && index % 4 == 3 { Theme::Caves } else { spec.theme };
        Cap { side, length, connectors: &connectors, theme, view: spec.view }.lay_out(dice)
    }
}

impl Content for Set<'_> {
    fn json(&self) -> Json {
        let tile = |index: usize| {
            let (tile, id) = (self.tile(index), numbered_id("geomorph", index + 1));
            ListedTile { id, theme: tile.theme, main_room: tile.set_piece(), d4: tile.d4, plan: Plan::of(&tile.layout) }
        };
        let cap = |index: usize| ListedCap { id: numbered_id("cap", index + 1), plan: Plan::of(&self.cap(index)) };
        let tiles = (0..self.tiles.len()).into_par_iter().map(tile).collect();
        Json::new(&Listing { tiles, caps: (0..self.cap_count()).map(cap).collect() })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let &Settings { cell, rock, ref spec, .. } = self.settings;
        let ink = Arc::new(Ink::new(&print.look, rock, cell));
        let cut = |size: Cell| Cut::new(Path::from(draw::area(size)).transformed(Affine::scale(cell)), print);
        let face = move |layout: &Layout, ink: &Ink, seed: Seed| {
            let bleed = (print.bleed + 1.0) / cell;
            draw::tile(layout, ink, seed).into_scene(draw::area(layout.size).inflate(bleed, bleed), cell)
        };
        let tile_cut = cut(spec.rim.size);
        let tile = |index: usize| {
            let (ink, seed) = (ink.clone(), self.seed.child("art").nth(index));
            let piece = Piece::numbered("geomorph", index + 1, tile_cut.clone(), move || {
                face(&self.tile(index).layout, &ink, seed)
            });
            Piece { caption: Some(format!("Geomorph {}", index + 1)), ..piece }
        };
        let cap = |index: usize| {
            let (ink, seed) = (ink.clone(), self.seed.child("cap art").nth(index));
            Piece::new(numbered_id("cap", index + 1), cut(self.cap_size(index)), move || {
                face(&self.cap(index), &ink, seed)
            })
        };
        let pieces =
            print.selection.keep((0..self.tiles.len()).map(tile).chain((0..self.cap_count()).map(cap)).collect())?;
        let pages = impose::lay_out(&pieces, print)?;
        let tiles = pieces.iter().filter(|piece| piece.number.is_some()).count();
        let counts = [(tiles, "geomorph"), (pieces.len() - tiles, "cap")].into_iter().filter(|(count, _)| *count > 0);
        let summary = counts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(" and ");
        Ok(Printing::new(summary, pieces, pages))
    }
}
