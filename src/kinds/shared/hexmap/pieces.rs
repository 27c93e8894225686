//! Chooses the size of the hexes, and makes the pieces.

use std::sync::Arc;

use super::surround::Surround;
use super::{Hexmap, Numbering, SMALLEST_HEX, Settings};
use crate::art::region::{self, Labels, Numbers, RegionView, Tag};
use crate::base::Result;
use crate::layout::{Audience, Cut, Furniture, Mesh, Parts, Piece, Print};
use crate::model::region::{Atlas, Revealed};
use crate::rules::region::players;
use crate::settings::Format;

pub const PLAYERS: &str = "players";
/// A poster of more hexes is drawn a sheet at a time, which takes longer and far less memory.
const MOST_DRAWN_WHOLE: usize = 40_000;

pub struct MapPieces<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// For each piece's id, the names that it has no room for.
    pub crowded_out: Vec<(String, Vec<String>)>,
    /// What a key may list for the players, if they have a map.
    pub known: Option<Atlas>,
}

impl Hexmap<'_> {
    /// With `revealed`, the last is the players'. The first has the `tags`.
    pub fn pieces<'a>(
        &'a self,
        title: &str,
        revealed: Option<&'a Revealed>,
        mut tags: Vec<Tag>,
        print: &'a Print,
    ) -> Result<MapPieces<'a>> {
        let (Self { atlas, settings, .. }, notation) = (self, self.notation());
        let extras = region::Extras {
            terrains: &settings.terrains,
            symbols: &settings.symbols,
            numbers: (settings.numbering == Numbering::Ccrr).then_some(notation),
            ids: (print.wants(Format::Svg) || print.wants(Format::SvgPages)).then_some(notation),
        };
        let (mut pieces, mut crowded_out, mut known) = (Vec::new(), Vec::new(), None);
        for (id, title, view) in views(atlas, settings, revealed, title) {
            let mut surround = Surround::new(&view, &tags, title, notation, settings, print);
            let size = surround.choose_size(&view, settings.hex);
            check_size(size, print)?;
            if let Some(revealed) = revealed.filter(|_| view.is_for_players()) {
                let maps = vec![players::listed(&view.map, revealed)];
                known = Some(Atlas { maps, realm: atlas.realm.clone(), is_lettered: atlas.is_lettered });
            }
            let numbers = extras.numbers.map(|notation| Numbers::new(&view, size, notation));
            let labels = Labels::place(&view, size, numbers, std::mem::take(&mut tags), &print.theme);
            crowded_out.push((id.clone(), labels.crowded_out.clone()));
            let (cut, room, view) = (Cut::new(view.outline(size), print), surround.room(), Arc::new(view));
            let audience = if view.is_for_players() { Audience::Players } else { Audience::Referee };
            let surrounded = view.clone();
            let furniture = Furniture { room, draw: Box::new(move |window| surround.draw(&surrounded, size, window)) };
            let mesh = Some(Box::new(Mesh::new(
                Some(view.map.grid),
                view.map.area,
                view.centre(view.map.area.first, size),
                size,
            )));
            let (theme, drawn) = (&print.theme, Arc::new((view.clone(), labels)));
            let (whole, is_vast) = (drawn.clone(), view.map.area.count() > MOST_DRAWN_WHOLE);
            let piece = Piece::new(id, cut, move || region::map(&whole.0, size, &whole.1, extras, theme));
            let parts = Some(Box::new(Parts {
                window: Box::new(move |shown| region::window(&drawn.0, size, shown, &drawn.1, extras, theme)),
                overview: is_vast.then(|| Box::new(move || region::overview(&view, size, extras.terrains, theme)) as _),
            }));
            pieces.push(Piece { furniture: Some(furniture), audience, mesh, parts, ..piece });
        }
        Ok(MapPieces { pieces, crowded_out, known })
    }
}

/// Each piece's id and title: the first level, any others, and the players' map.
pub(super) fn views<'a>(
    atlas: &'a Atlas,
    settings: &'a Settings,
    revealed: Option<&'a Revealed>,
    title: &str,
) -> Vec<(String, String, RegionView<'a>)> {
    let mut views = Vec::new();
    for (index, map) in atlas.maps.iter().enumerate() {
        let id = if index == 0 { "map".to_owned() } else { format!("level-{:02}", map.level) };
        let title = if atlas.maps.len() > 1 { format!("{title}, level {}", map.level) } else { title.to_owned() };
        views.push((id, title, RegionView::whole(map)));
    }
    if let Some(revealed) = revealed {
        let known = players::known(&atlas.maps[0], revealed, &settings.additions);
        views.push((PLAYERS.to_owned(), format!("{title}: players’ map"), RegionView::for_players(known, revealed)));
    }
    views
}

pub fn check_size(size: f64, print: &Print) -> Result<()> {
    if size >= SMALLEST_HEX - 1e-6 {
        return Ok(());
    }
    let problem = print.problem("hex", "on one page the hexes would be under 3 mm across");
    Err(problem
        .hint("set `hex: 6mm` to spread the map over several pages, or use larger `paper`, or fewer columns and rows"))
}
