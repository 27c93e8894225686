//! The keys and pages that several kinds have. A kind may use these, and never another kind.

pub mod battlemap;
pub mod bestiary;
#[cfg(test)]
pub mod checks;
pub mod crawl;
pub mod dungeon;
pub mod geomorph;
pub mod hexmap;
pub mod region;
pub mod stock;
pub mod things;

use crate::export::vtt;
use crate::layout::Extra;
use crate::settings::Format;

pub fn tabletop<'a>(id: String, map: impl Fn() -> vtt::Tabletop + Send + Sync + 'a) -> Extra<'a> {
    Extra { format: Format::Vtt, id: Some(id), files: Box::new(move || vtt::files(&map())) }
}
