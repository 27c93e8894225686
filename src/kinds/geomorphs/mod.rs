//! `kind: geomorphs`: dungeon tiles that are cut out, shuffled, turned any way and laid side by side.

mod settings;

use std::sync::{Arc, OnceLock};

use self::settings::Settings;
use super::Offer;
use crate::art::dungeon::Ink;
use crate::art::plan;
use crate::base::geometry::{Affine, Size};
use crate::base::{Result, Seed, counted, numbered_id, threads};
use crate::export::json::{Json, object};
use crate::kinds::{Content, Kind, Recipe, Setting};
use crate::layout::{self, Cut, Mesh, Piece, Print, Printing, check_room};
use crate::model::plan::{Plan, SavedPlan, Square};
use crate::rules::geomorph::Geomorph;
use crate::rules::geomorph::caps::LooseCap;
use crate::scene::Path;
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "geomorphs",
    about: "Dungeon tiles to cut out, shuffle, turn and lay side by side.",
    offer: Offer {
        place: 7,
        title: "Dungeon tiles",
        pitch: "Geomorphs to lay as the party explores",
        is_rolled: true,
        first: &["style", "theme", "rock", "count", "cell", "view", "paper"],
        pictured: &["style", "theme", "rock"],
        sample: "count: 1",
        opens: &[],
    },
    keys: settings::KEYS,
    formats: &[Format::DRAWN],
    is_cut_out: true,
    read,
};

fn read(Setting { fields, print, .. }: &Setting) -> Option<Box<dyn Recipe>> {
    let settings = Settings::read(fields, print);
    if fields.reader.error_count() == 0 {
        let cells = settings.spec.rim.size;
        let size = Size::new(cells.0.into(), cells.1.into()) * settings.cell;
        fields.reader.accept(check_room(settings.rerolls.len(), size, print))?;
    }
    Some(Box::new(settings))
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water"
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        Ok(Box::new(GeomorphSet {
            settings: self,
            seed,
            tiles: self.rerolls.iter().map(|_| OnceLock::new()).collect(),
        }))
    }
}

/// A tile is rolled when it is first needed, so a job that is too large is refused at once, and printing one tile of a
/// hundred costs one.
struct GeomorphSet<'a> {
    settings: &'a Settings,
    seed: Seed,
    tiles: Vec<OnceLock<Box<Geomorph>>>,
}

impl GeomorphSet<'_> {
    fn tile(&self, index: usize) -> &Geomorph {
        let Settings { spec, rerolls, .. } = self.settings;
        self.tiles[index].get_or_init(|| Box::new(Geomorph::roll(spec, self.seed, index, rerolls[index])))
    }

    /// The edge caps, then the four corners.
    fn cap_count(&self) -> usize {
        if self.settings.caps == 0 { 0 } else { self.settings.caps + 4 }
    }

    fn cap(&self, index: usize) -> LooseCap<'_> {
        LooseCap { spec: &self.settings.spec, index, is_corner: index >= self.settings.caps }
    }
}

impl Content for GeomorphSet<'_> {
    fn json(&self) -> Json {
        let tile = |index: usize| {
            let (tile, id) = (self.tile(index), numbered_id("geomorph", index + 1));
            let plan = SavedPlan::of(&tile.plan);
            object! { id, theme: tile.interior, main_room: tile.set_piece(), d4: tile.d4, #[serde(flatten)] plan }
        };
        let cap = |index: usize| {
            let plan = SavedPlan::of(&self.cap(index).lay_out(self.seed));
            object! { id: numbered_id("cap", index + 1), #[serde(flatten)] plan }
        };
        let tiles: Vec<_> = threads::map(0..self.tiles.len(), tile);
        Json::new(&object! { tiles, caps: Vec::from_iter((0..self.cap_count()).map(cap)) })
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let &Settings { cell, rock, ref spec, .. } = self.settings;
        let ink = Arc::new(Ink::new(&print.theme, rock, cell));
        let cut = |size: Square| Cut::new(Path::from(Square(0, 0).block(size)).transformed(Affine::scale(cell)), print);
        let face = move |plan: &Plan, ink: &Ink, seed: Seed| {
            let bleed = (print.bleed + 1.0) / cell;
            plan::tile(plan, ink, seed).into_scene(plan.bounds().inflate(bleed, bleed), cell)
        };
        let tile_cut = cut(spec.rim.size);
        let tile = |index: usize| {
            let (ink, seed) = (ink.clone(), self.seed.child("art").nth(index));
            let piece = Piece::numbered("geomorph", index + 1, tile_cut.clone(), move || {
                face(&self.tile(index).plan, &ink, seed)
            });
            let mesh = Some(Box::new(Mesh::of_squares(Square(0, 0).block(spec.rim.size), cell)));
            Piece { caption: Some(format!("Geomorph {}", index + 1)), mesh, ..piece }
        };
        let cap = |index: usize| {
            let (ink, seed) = (ink.clone(), self.seed.child("cap art").nth(index));
            Piece::new(numbered_id("cap", index + 1), cut(self.cap(index).size()), move || {
                face(&self.cap(index).lay_out(self.seed), &ink, seed)
            })
        };
        let pieces =
            print.selection.keep((0..self.tiles.len()).map(tile).chain((0..self.cap_count()).map(cap)).collect())?;
        let pages = layout::lay_out(&pieces, print)?;
        let tiles = pieces.iter().filter(|piece| piece.number.is_some()).count();
        let counts = [(tiles, "geomorph"), (pieces.len() - tiles, "cap")].into_iter().filter(|(count, _)| *count > 0);
        let summary = counts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(" and ");
        Ok(Printing::new(summary, pieces, pages))
    }
}
