//! A battlemap on paper: how many cells fit, the rim round them, and the table above.

pub mod of_plan;
pub mod settings;

use std::ops::RangeInclusive;

use crate::art::battlemap::{self, Showing, Toolbox};
use crate::base::HexGrid;
use crate::base::geometry::{Affine, Insets, Rect, Size};
use crate::export::vtt::Tabletop;
use crate::layout::{Caption, Cut, Extra, Frame, Furniture, Mesh, Piece, Print, Strip, largest_spread};
use crate::model::battlemap::{BattleGrid, Battlemap, CELL, Lattice};
use crate::rules::battlemap::Marking;
use crate::scene::Scene;
use crate::settings::Format;

/// In each direction.
pub const LEAST_CELLS: i32 = 3;
/// The rim takes up what the pages have to spare, as far as this.
const WIDEST_RIM: f64 = 62.0;

/// The settings that all of a job's battlemaps share.
#[derive(Clone, Copy)]
pub struct Sheets {
    pub lattice: Lattice,
    /// In points.
    pub cell: f64,
    pub megahexes: bool,
    pub marking: Marking,
}

impl Sheets {
    fn scale(&self) -> f64 {
        self.cell / CELL
    }

    /// Room for a wall. Hexes leave scraps of floor along it, which frame them already.
    fn least_rim(&self) -> f64 {
        if self.lattice == Lattice::Hex { 17.0 } else { 25.0 }
    }

    /// The largest grid on this many pages, joined by their long sides.
    pub fn filling(&self, pages: usize, print: &Print) -> BattleGrid {
        let room = room(&self.strip(None, false, print));
        let grid = |frame: Frame| {
            let (across, down) = if frame.size.width <= frame.size.height { (pages, 1) } else { (1, pages) };
            let space = largest_spread(&frame, room, across, down, print) / self.scale();
            BattleGrid::within(self.lattice, space - Size::new(2.0, 2.0) * self.least_rim())
        };
        let worth = |grid: &BattleGrid| (grid.columns.min(grid.rows) >= LEAST_CELLS, grid.count());
        let [first, others @ ..] = print.fullest_frames().map(grid);
        others.into_iter().fold(first, |best, grid| if worth(&grid) > worth(&best) { grid } else { best })
    }

    fn fit(&self, grid: BattleGrid, room: Insets, print: &Print) -> (usize, Rect) {
        fit(grid.bounds(), self.least_rim()..=WIDEST_RIM, self.scale(), room, print)
    }

    pub fn page_count(&self, grid: BattleGrid, title: &str, print: &Print) -> usize {
        self.fit(grid, room(&self.strip(Some(title), false, print)), print).0
    }

    fn strip(&self, title: Option<&str>, is_rolled: bool, print: &Print) -> Strip {
        let mut groups: Vec<Vec<Caption>> = title.into_iter().map(|title| vec![Caption::new(title, "")]).collect();
        if self.marking.counts != [Some(0); 3] {
            let scale = Strip::ICON / 90.0;
            let mut toolbox = Toolbox::new(&print.theme, scale);
            let mut entry = |head: &str, text: &str, icons: &[&'static str]| {
                icons.iter().fold(Caption::new(head, text), |entry, icon| {
                    entry.with(&toolbox.variants(icon)[0], Affine::scale(scale))
                })
            };
            let six = self.marking.six.name();
            groups.push(vec![
                entry(if is_rolled { "Rolled: d6" } else { "Roll a d6" }, "for each mark", &[]),
                entry("1–3", "no change", &[]),
                entry("4", "rubble", &["rubble"]),
                entry("5", "pillar", &["pillar"]),
                entry("6", six, &[six]),
            ]);
            groups.push(vec![
                entry("Blood mark", "slippery: −3 DX", &["blood"]),
                entry("Scorch, claws", "harmless marks", &["char", "claw"]),
            ]);
        }
        Strip::new(&groups, print.frame().printable.size().min_side() - 18.0, print)
    }

    pub fn piece<'a>(&'a self, id: &str, title: Option<&str>, map: &'a Battlemap, print: &'a Print) -> Piece<'a> {
        let is_rolled = map.marks.iter().any(|mark| mark.roll.is_some());
        let (strip, scale) = (self.strip(title, is_rolled, print), self.scale());
        let (_, area) = self.fit(map.grid, room(&strip), print);
        let cut = Cut::new((area.size() * scale).to_rect().into(), print);
        let art = move || {
            let (theme, fonts, bled) = (&print.theme, Some(&print.theme.fonts), area.inset(print.bleed / scale));
            let scene = battlemap::draw(map, &Showing { theme, area: bled, scale, megahexes: self.megahexes, fonts });
            scene.transformed(Affine::scale(scale) * Affine::translate(-area.origin().to_vec2()))
        };
        let room = room(&strip);
        let table = move |window: Rect| {
            let is_first = window.x0 + window.y0 < 1.0;
            if is_first { strip.above(window.inset(Cut::clearance(print))) } else { Scene::new() }
        };
        let furniture = Some(Furniture { room, draw: Box::new(table) });
        let (hexes, cells) = ((self.lattice == Lattice::Hex).then(HexGrid::default), map.grid.area());
        let first = (map.grid.centre(cells.first) - area.origin()) * scale;
        let mesh = Some(Box::new(Mesh::new(hexes, cells, first.to_point(), CELL * scale)));
        Piece { caption: title.map(str::to_owned), furniture, mesh, ..Piece::new(id, cut, art) }
    }

    pub fn writes_tabletop(&self, print: &Print) -> bool {
        self.lattice == Lattice::Square && print.wants(Format::Vtt)
    }

    pub fn tabletop<'a>(&self, id: &str, map: &'a Battlemap, print: &'a Print) -> Option<Extra<'a>> {
        let tabletop = move || {
            let (theme, view) = (&print.theme, map.grid.bounds().inset(CELL));
            let scene =
                battlemap::draw(map, &Showing { theme, area: view, scale: 0.72, megahexes: false, fonts: None });
            let to_plan = Affine::scale(1.0 / CELL) * Affine::translate((CELL, CELL));
            let floor = battlemap::floor(map, map.exits.iter()).transformed(to_plan);
            Tabletop { plan: map.plan(), floor, scene, view }
        };
        self.writes_tabletop(print).then(|| super::tabletop(id.to_owned(), tabletop))
    }
}

fn room(strip: &Strip) -> Insets {
    Insets { y0: strip.height, ..Insets::ZERO }
}

/// The fewest pages that hold `bounds` and the least of `rims`, and `bounds` with as much rim as they allow.
fn fit(bounds: Rect, rims: RangeInclusive<f64>, scale: f64, room: Insets, print: &Print) -> (usize, Rect) {
    let least = bounds.inset(*rims.start()).size() * scale;
    let on = |frame: Frame| {
        let [one, two] = [1, 2].map(|count| largest_spread(&frame, room, count, count, print));
        let count = |needed: f64, one: f64, two: f64| {
            1 + ((needed - one - 1e-6) / (two - one).max(1.0)).ceil().max(0.0) as usize
        };
        let (across, down) = (count(least.width, one.width, two.width), count(least.height, one.height, two.height));
        let spare = largest_spread(&frame, room, across, down, print) / scale - bounds.size();
        let rim = |spare: f64| (spare / 2.0 - 1e-3).clamp(rims.start() - 1e-3, *rims.end());
        (across.saturating_mul(down), bounds.inflate(rim(spare.width), rim(spare.height)))
    };
    print.frames().into_iter().map(on).min_by_key(|(pages, _)| *pages).unwrap_or((1, bounds))
}
