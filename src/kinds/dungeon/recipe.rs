//! Where a dungeon comes from, what is changed in it, and how it is printed.

use super::plan::{self, EDITS, Edits};
use super::tiles::Tiles;
use super::{BATTLE_CELL, BATTLEMAPS, CELL, METHOD, Method, NUMBERING, Numbering, rooms};
use crate::art::dungeon::Rock;
use crate::base::{Problem, Result, Seed};
use crate::export::json::{Json, object};
use crate::kinds::shared::dungeon::reveal::{REVEAL, Reveal};
use crate::kinds::shared::dungeon::{Battlemaps, DungeonPress, Look, json};
use crate::kinds::shared::geomorph::read_rock;
use crate::kinds::shared::stock::{Maker, Stocker};
use crate::kinds::{Content, Holding, Recipe, Setting, Unedited};
use crate::layout::{Print, Printing};
use crate::model::dungeon::Dungeon;
use crate::model::plan::View;
use crate::model::rooms::RoomDungeon;
use crate::rules::dungeon::{self, DungeonSpec};
use crate::settings::Format;

enum Origin {
    Tiles(DungeonSpec),
    Rooms(rooms::settings::Settings),
    /// Typed, or read from a file.
    Given(Dungeon),
}

pub struct Settings {
    origin: Origin,
    stocker: Option<Stocker>,
    edits: Option<Edits>,
    look: Look,
    unedited: Unedited,
}

impl Settings {
    pub fn read(setting: &Setting) -> Option<Self> {
        let (&Setting { fields, print, .. }, errors) = (setting, setting.fields.reader.error_count());
        let method = (!fields.has("plan") && !fields.has("source")).then(|| fields.value(&METHOD));
        let usual = if method == Some(Method::Rooms) { Battlemaps::Shared } else { Battlemaps::None };
        let mut look = Look {
            cell: if method == Some(Method::Rooms) { None } else { fields.get(&CELL).flatten() },
            spreads: method == Some(Method::Rooms) || (method.is_none() && !fields.has("cell")),
            rock: read_rock(fields, print),
            has_margins: fields.value(&NUMBERING) == Numbering::Margin,
            ..Look::default()
        };
        // The user's own tiles are pictures, with no plan to edit, reveal or redraw.
        let has_plan = method != Some(Method::Geomorphs) || !fields.has("images");
        let edits = if has_plan { Edits::read(setting) } else { None };
        if has_plan {
            (look.reveal, look.battlemaps) = (Reveal::read(fields), fields.get(&BATTLEMAPS).unwrap_or(usual));
        }
        let origin = match method {
            None => Origin::Given(plan::read(setting)?),
            Some(Method::Rooms) => Origin::Rooms(rooms::settings::Settings::read(setting, look.battlemaps)?),
            Some(Method::Geomorphs) => {
                let Tiles { spec, files } = Tiles::read(setting, look.cell)?;
                look.files = files;
                Origin::Tiles(spec)
            }
        };
        let is_drawn_anew =
            look.battlemaps == Battlemaps::Whole || (look.battlemaps == Battlemaps::Each && usual == Battlemaps::None);
        let own_cell = if let Origin::Rooms(rooms) = &origin { rooms.sheets.cell } else { BATTLE_CELL.usual() };
        look.battle_cell = is_drawn_anew.then(|| fields.get(&BATTLE_CELL)).flatten().unwrap_or(own_cell);
        let maker = match &origin {
            Origin::Tiles(_) if look.files.is_empty() => Maker::Dice,
            Origin::Rooms(rooms) if rooms.spec.marking.resolve => Maker::Dice,
            Origin::Rooms(_) => Maker::DiceInPlay,
            Origin::Tiles(_) => Maker::DiceAndPictures,
            Origin::Given(_) => Maker::User,
        };
        let is_building = |dungeon: &Dungeon| dungeon.levels.iter().all(|level| level.plan.outside.is_some());
        // `blue` colours the ink too.
        if matches!(&origin, Origin::Given(own) if is_building(own)) && edits.is_none() && look.rock != Rock::Blue {
            print.idle("rock", "on a building").into_iter().for_each(|warning| fields.reader.report(warning));
        }
        let unedited = Unedited::before(&[&EDITS, &REVEAL]);
        let settings = Self { origin, stocker: Stocker::read(setting, maker), edits, look, unedited };
        settings.check().map_err(|problem| fields.report("battlemaps", problem)).ok()?;
        (fields.reader.error_count() == errors).then_some(settings)
    }

    /// As it is before its edits.
    fn roll(&self, seed: Seed) -> Result<(Dungeon, Option<RoomDungeon>)> {
        let of_levels = |levels| Dungeon { levels, ..Dungeon::default() };
        let (mut dungeon, rooms) = match &self.origin {
            Origin::Given(dungeon) => (dungeon.clone(), None),
            Origin::Tiles(spec) => (of_levels(dungeon::levels(spec, seed)), None),
            Origin::Rooms(settings) => {
                let rooms = RoomDungeon::roll(&settings.spec, seed);
                (of_levels(vec![rooms.level(seed.child("art"))]), Some(rooms))
            }
        };
        self.stocker.iter().try_for_each(|stocker| stocker.stock(&mut dungeon, seed))?;
        Ok((dungeon, rooms))
    }

    fn check(&self) -> Result<()> {
        let view = match &self.origin {
            Origin::Rooms(_) => return Ok(()),
            Origin::Tiles(spec) => spec.tile.view,
            Origin::Given(dungeon) => dungeon.levels[0].plan.view,
        };
        match self.look.battlemaps {
            Battlemaps::None => Ok(()),
            Battlemaps::Shared => {
                Err(Problem::new("only `method: rooms` has `shared` battlemaps").hint("use each, whole or none"))
            }
            _ if view == View::Side => {
                Err(Problem::new("a map from the side has no floor to play on").hint("remove `battlemaps`"))
            }
            _ => Ok(()),
        }
    }
}

struct Made<'a> {
    settings: &'a Settings,
    dungeon: Dungeon,
    /// What `method: rooms` rolled.
    rooms: Option<&'a RoomDungeon>,
    warnings: Vec<Problem>,
}

impl Recipe for Settings {
    fn can_colour(&self, name: &str) -> bool {
        name == "water"
    }

    fn holds(&self, what: Holding) -> bool {
        matches!(what, Holding::Dungeon | Holding::Meetings)
    }

    fn rolls_its_map(&self) -> bool {
        !matches!(self.origin, Origin::Given(_))
    }

    fn unedited(&self) -> Option<&Unedited> {
        Some(&self.unedited)
    }

    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let (stocked, rooms) = self.unedited.get(|| self.roll(seed)).as_ref().map_err(Problem::clone)?;
        let (mut dungeon, rooms) = (stocked.clone(), rooms.as_ref());
        let mut warnings = Vec::from_iter(self.stocker.iter().flat_map(|stocker| stocker.warnings(stocked)));
        warnings.extend(self.edits.as_ref().map_or(Ok(Vec::new()), |edits| edits.apply(&mut dungeon))?);
        self.stocker.iter().for_each(|stocker| stocker.recount(&mut dungeon));
        Ok(Box::new(Made { settings: self, dungeon, rooms, warnings }))
    }
}

impl Content for Made<'_> {
    fn json(&self) -> Json {
        let dungeon = json::content(&self.dungeon, &self.settings.look.files);
        Json::new(&object! { #[serde(flatten)] rooms: &self.rooms, #[serde(flatten)] dungeon })
    }

    fn dungeon(&self) -> Option<(&Dungeon, &Look)> {
        Some((&self.dungeon, &self.settings.look))
    }

    fn is_sure_to_print(&self, print: &Print) -> bool {
        let Look { cell, battlemaps, reveal, .. } = &self.settings.look;
        // A scale of the user's, or a picture of a whole piece, may pass a limit as the map grows.
        let has_no_limit = cell.is_none()
            && matches!(battlemaps, Battlemaps::None | Battlemaps::Shared)
            && ![Format::Png, Format::Vtt].into_iter().any(|format| print.wants(format));
        has_no_limit
            && print.selection.is_all()
            && reveal.as_ref().is_none_or(|reveal| reveal.seen(&self.dungeon.levels).is_ok())
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        let Settings { origin, edits, look, .. } = self.settings;
        let press = DungeonPress::new(&self.dungeon, look, print);
        let mut printing = match (origin, self.rooms) {
            (Origin::Rooms(settings), Some(rolled)) => rooms::print(press, settings, rolled, edits.as_ref())?,
            _ => press.printing()?,
        };
        printing.warnings.extend_from_slice(&self.warnings);
        Ok(printing)
    }
}
