//! Chooses the size of the hexes, and makes the pieces and their pages.

use std::sync::Arc;

use super::coordinates::Notation;
use super::draw::{self, Labels, Surround, View};
use super::grid::{Area, Grid};
use super::key::Key;
use super::map::{Atlas, Course, Map};
use super::settings::{Numbering, Origin, SMALLEST_HEX, Settings};
use crate::geometry::{Insets, Size};
use crate::impose::{self, Audience, Cut, Extra, Furniture, Piece, Printing};
use crate::problem::{Problem, Result, counted, quoted};
use crate::settings::{Format, Print};

pub fn print<'a>(atlas: &'a Atlas, settings: &'a Settings, print: &'a Print) -> Result<Printing<'a>> {
    let name = if print.name == super::KIND.name { "Hex map" } else { &print.name };
    let title = print.title.as_deref().or(atlas.realm.as_deref()).unwrap_or(name);
    let notation =
        if settings.numbering == Numbering::Ccrr { Notation::digits_for(atlas.area()) } else { atlas.notation() };
    let (mut pieces, mut crowded_out, mut first_size) = (Vec::new(), Vec::new(), None);
    for (id, title, view) in views(atlas, settings, title) {
        let mut surround = Surround::new(&view, title, notation, settings, print);
        let wanted = if view.is_for_players() { first_size } else { settings.hex };
        let size = surround.choose_size(&view, wanted);
        check_size(size, print)?;
        first_size.get_or_insert(size);
        let labels = Labels::place(&view, size, print);
        crowded_out.push((id.clone(), labels.crowded_out.clone()));
        let (cut, room, view) = (Cut::new(view.outline(size), print), surround.room(), Arc::new(view));
        let audience = if view.is_for_players() { Audience::Players } else { Audience::Referee };
        let surrounded = view.clone();
        let furniture = Furniture { room, draw: Box::new(move |window| surround.draw(&surrounded, size, window)) };
        let piece = Piece::new(id, cut, move || draw::map(&view, size, &labels, notation, settings, print));
        pieces.push(Piece { furniture: Some(furniture), audience, ..piece });
    }
    let pieces = print.selection.keep(pieces)?;
    let is_printed = |id: &String| pieces.iter().any(|piece| piece.id == *id);
    let crowded_out: Vec<String> =
        crowded_out.into_iter().filter(|(id, _)| is_printed(id)).flat_map(|(_, names)| names).collect();

    let key = Key { atlas, title, notation, has_lairs: settings.has_lairs };
    let has_key =
        print.selection.is_all() && (settings.has_lairs || !crowded_out.is_empty() && has_own_names(settings));
    let mut pages = impose::lay_out(&pieces, print)?;
    if has_key {
        pages.extend(key.pages(print));
        impose::check_page_count(pages.len(), print)?;
    }
    let area = atlas.area();
    let mut printing = Printing::new(format!("{} × {} hexes", area.columns(), area.rows()), pieces, pages);
    if let Some(first) = crowded_out.first() {
        let message =
            format!("the map has no room for {}, such as {}", counted(crowded_out.len(), "name"), quoted(first));
        let listed = if has_key { "the key pages list every name" } else { "the `md` format lists every name" };
        printing.warnings.push(
            print
                .problem("hex", message)
                .hint(format!("{listed}; to print them all on the map, set a larger `hex` or `paper`"))
                .warning(),
        );
    }
    printing.warnings.extend(broken_course(atlas, print));
    printing.extras = vec![
        Extra::single(Format::Markdown, None, move || key.markdown()),
        Extra::single(Format::Csv, None, move || key.csv()),
    ];
    Ok(printing)
}

/// Nothing is drawn where a file lists no hex, so a course that crosses such a gap is missing there.
fn broken_course(atlas: &Atlas, print: &Print) -> Option<Problem> {
    let is_broken = |map: &Map, course: &Course| {
        let runs = course.cells.chunk_by(|&one, &other| map.site(one).is_some() == map.site(other).is_some());
        runs.filter(|run| map.site(run[0]).is_some()).count() > 1
    };
    let course = atlas.maps.iter().find_map(|map| map.courses.iter().find(|course| is_broken(map, course)))?;
    let name = quoted(course.name.as_deref().unwrap_or(course.way.name()));
    let problem = print.problem("source", format!("{name} crosses hexes that the map lacks, and is not drawn there"));
    Some(problem.hint("to draw all of it, give each hex on its way a terrain").warning())
}

/// Each piece's id and title: the first level, any others, and the players' map.
fn views<'a>(atlas: &'a Atlas, settings: &'a Settings, title: &str) -> Vec<(String, String, View<'a>)> {
    let mut views = Vec::new();
    for (index, map) in atlas.maps.iter().enumerate() {
        let id = if index == 0 { "map".to_owned() } else { format!("level-{:02}", map.level) };
        let title = if atlas.maps.len() > 1 { format!("{title}, level {}", map.level) } else { title.to_owned() };
        views.push((id, title, View::whole(map)));
    }
    let players = settings.revealed.as_ref().map(|revealed| View::for_players(&atlas.maps[0], revealed));
    views.extend(players.map(|view| ("players".to_owned(), format!("{title}: players’ map"), view)));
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
pub fn check_room(grid: Grid, area: Area, hex: Option<f64>, print: &Print) -> Result<()> {
    let extent = (grid.centre(area.last) - grid.centre(area.first)).to_size();
    let extent = Size::new(extent.width.max(1.0), extent.height.max(1.0));
    let Some(hex) = hex else { return check_size(print.scale_to_fit(extent, Insets::ZERO), print) };
    impose::check_room(1, extent * hex, print)
}

fn has_own_names(settings: &Settings) -> bool {
    let additions = &settings.additions;
    let mut changes = additions.hexes.values().chain(additions.edits.values());
    matches!(settings.origin, Origin::File(_)) || changes.any(|change| matches!(change.name, Some(Some(_))))
}
