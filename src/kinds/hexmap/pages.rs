//! The pages of the maps and of their key.

use std::sync::Arc;

use super::key::MapKey;
use crate::base::geometry::{Insets, Size};
use crate::base::{Area, HexGrid, Result, counted, quoted};
use crate::kinds::shared::hexmap::{Hexmap, MapPieces, PLAYERS, check_size};
use crate::layout::{self, Audience, Extra, Page, Print, Printing};
use crate::settings::Format;

pub fn print<'a>(map: &'a Hexmap, print: &'a Print) -> Result<Printing<'a>> {
    let (Hexmap { atlas, settings, .. }, notation) = (map, map.notation());
    let name = if print.name == super::KIND.name { "Hex map" } else { &print.name };
    let title = print.title.as_deref().or(atlas.realm.as_deref()).unwrap_or(name);
    let MapPieces { pieces, mut crowded_out, known } =
        map.pieces(title, settings.revealed.as_deref(), Vec::new(), print)?;
    let pieces = print.selection.keep(pieces)?;
    crowded_out.retain(|(id, names)| !names.is_empty() && pieces.iter().any(|piece| piece.id == *id));

    let has_lairs = settings.has_lairs || settings.additions.edits.values().any(|edit| edit.lairs > Some(0));
    let has_notes = atlas.maps.iter().flat_map(|map| map.sites()).any(|(_, site)| site.note.is_some());
    let key = MapKey { atlas, title, notation, has_lairs };
    let mut pages = layout::lay_out(&pieces, print)?;
    if print.selection.is_all() && (has_lairs || has_notes) || crowded_out.iter().any(|(id, _)| id != PLAYERS) {
        pages.extend(key.pages(print));
    }
    if let Some(known) = known.as_ref().filter(|_| crowded_out.iter().any(|(id, _)| id == PLAYERS)) {
        let key = key.for_players(known).pages(print);
        pages.extend(key.into_iter().map(|page| Page { audience: Audience::Players, ..page }));
    }
    layout::check_page_count(pages.len(), print)?;
    let known = known.filter(|_| pieces.iter().all(|piece| piece.id == PLAYERS)).map(Arc::new);
    let area = atlas.area();
    let mut printing = Printing::new(format!("{} × {} hexes", area.columns(), area.rows()), pieces, pages);
    // The players' map repeats the first map's names.
    let is_repeat = |id: &String| id == PLAYERS && crowded_out.len() > 1;
    let names: Vec<&String> =
        crowded_out.iter().filter(|(id, _)| !is_repeat(id)).flat_map(|(_, names)| names).collect();
    if let Some(first) = names.first() {
        let message = format!("the map has no room for {}, such as {}", counted(names.len(), "name"), quoted(first));
        let hint = "the key pages list every name; to print them all on the map, set a larger `hex` or `paper`";
        printing.warnings.push(print.problem("hex", message).hint(hint).warning());
    }
    let list = |write: fn(MapKey) -> Vec<u8>| {
        let known = known.clone();
        move || write(known.as_deref().map_or(key, |known| key.for_players(known)))
    };
    printing.extras = vec![
        Extra::single(Format::Markdown, list(|key| key.markdown())),
        Extra::single(Format::Csv, list(|key| key.csv())),
    ];
    map.add_tabletops(&mut printing, settings.revealed.as_deref(), print)?;
    Ok(printing)
}

/// Refuses, before the map is made, one that could not be printed even with nothing round it.
pub fn check_room(grid: HexGrid, area: Area, hex: Option<f64>, print: &Print) -> Result<()> {
    let extent = (grid.centre(area.last) - grid.centre(area.first)).to_size();
    let extent = Size::new(extent.width.max(1.0), extent.height.max(1.0));
    let Some(hex) = hex else { return check_size(print.scale_to_fit(extent, Insets::ZERO), print) };
    layout::check_room(1, extent * hex, print)
}
