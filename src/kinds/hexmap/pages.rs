//! Chooses the size of the hexes, and makes the pieces and their pages.

use std::sync::Arc;

use super::key::MapKey;
use super::settings::{Numbering, SMALLEST_HEX, Settings};
use super::surround::Surround;
use crate::art::region::{self, Labels, Numbers, RegionView};
use crate::base::geometry::{Insets, Size};
use crate::base::{Area, HexGrid, Result, counted, quoted};
use crate::layout::{self, Audience, Cut, Extra, Furniture, Mesh, Page, Piece, Print, Printing};
use crate::model::region::{Atlas, Notation};
use crate::rules::region::players;
use crate::settings::Format;

const PLAYERS: &str = "players";

pub fn print<'a>(atlas: &'a Atlas, settings: &'a Settings, print: &'a Print) -> Result<Printing<'a>> {
    let name = if print.name == super::KIND.name { "Hex map" } else { &print.name };
    let title = print.title.as_deref().or(atlas.realm.as_deref()).unwrap_or(name);
    let notation =
        if settings.numbering == Numbering::Ccrr { Notation::digits_for(atlas.area()) } else { atlas.notation() };
    let extras = region::Extras {
        terrains: &settings.terrains,
        numbers: (settings.numbering == Numbering::Ccrr).then_some(notation),
        ids: (print.wants(Format::Svg) || print.wants(Format::SvgPages)).then_some(notation),
    };
    let (mut pieces, mut crowded_out, mut known) = (Vec::new(), Vec::new(), None);
    for (id, title, view) in views(atlas, settings, title) {
        let mut surround = Surround::new(&view, title, notation, settings, print);
        let size = surround.choose_size(&view, settings.hex);
        check_size(size, print)?;
        if let Some(revealed) = settings.revealed.as_ref().filter(|_| view.is_for_players()) {
            let maps = vec![players::listed(&view.map, revealed)];
            known = Some(Atlas { maps, realm: atlas.realm.clone(), is_lettered: atlas.is_lettered });
        }
        let numbers = extras.numbers.map(|notation| Numbers::new(&view, size, notation));
        let labels = Labels::place(&view, size, numbers, &print.theme);
        crowded_out.push((id.clone(), labels.crowded_out.clone()));
        let (cut, room, view) = (Cut::new(view.outline(size), print), surround.room(), Arc::new(view));
        let audience = if view.is_for_players() { Audience::Players } else { Audience::Referee };
        let surrounded = view.clone();
        let furniture = Furniture { room, draw: Box::new(move |window| surround.draw(&surrounded, size, window)) };
        let mesh =
            Some(Box::new(Mesh::new(Some(view.map.grid), view.map.area, view.centre(view.map.area.first, size), size)));
        let piece = Piece::new(id, cut, move || region::map(&view, size, &labels, extras, &print.theme));
        pieces.push(Piece { furniture: Some(furniture), audience, mesh, ..piece });
    }
    let pieces = print.selection.keep(pieces)?;
    crowded_out.retain(|(id, names)| !names.is_empty() && pieces.iter().any(|piece| piece.id == *id));

    let key = MapKey { atlas, title, notation, has_lairs: settings.has_lairs };
    let mut pages = layout::lay_out(&pieces, print)?;
    if print.selection.is_all() && settings.has_lairs || crowded_out.iter().any(|(id, _)| id != PLAYERS) {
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
    Ok(printing)
}

/// Each piece's id and title: the first level, any others, and the players' map.
fn views<'a>(atlas: &'a Atlas, settings: &'a Settings, title: &str) -> Vec<(String, String, RegionView<'a>)> {
    let mut views = Vec::new();
    for (index, map) in atlas.maps.iter().enumerate() {
        let id = if index == 0 { "map".to_owned() } else { format!("level-{:02}", map.level) };
        let title = if atlas.maps.len() > 1 { format!("{title}, level {}", map.level) } else { title.to_owned() };
        views.push((id, title, RegionView::whole(map)));
    }
    if let Some(revealed) = &settings.revealed {
        let known = players::known(&atlas.maps[0], revealed, &settings.additions);
        views.push((PLAYERS.to_owned(), format!("{title}: players’ map"), RegionView::for_players(known, revealed)));
    }
    views
}

fn check_size(size: f64, print: &Print) -> Result<()> {
    if size >= SMALLEST_HEX - 1e-6 {
        return Ok(());
    }
    let problem = print.problem("hex", "on one page the hexes would be under 3 mm across");
    Err(problem
        .hint("set `hex: 6mm` to spread the map over several pages, or use larger `paper`, or fewer columns and rows"))
}

/// Refuses, before the map is made, one that could not be printed even with nothing round it.
pub fn check_room(grid: HexGrid, area: Area, hex: Option<f64>, print: &Print) -> Result<()> {
    let extent = (grid.centre(area.last) - grid.centre(area.first)).to_size();
    let extent = Size::new(extent.width.max(1.0), extent.height.max(1.0));
    let Some(hex) = hex else { return check_size(print.scale_to_fit(extent, Insets::ZERO), print) };
    layout::check_room(1, extent * hex, print)
}
