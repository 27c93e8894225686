//! The maps as pictures for a virtual tabletop, which lays its own grid over them.

use super::Hexmap;
use super::pieces::views;
use crate::art::region::{self, Labels, Numbers, RegionView};
use crate::base::geometry::INCH;
use crate::base::limits::PIXELS;
use crate::base::{Cell, Orientation, Problem, Result, thousands};
use crate::export::png;
use crate::layout::{Extra, Print, Printing};
use crate::model::region::Revealed;
use crate::scene::Scene;
use crate::settings::Format;

/// Graphics cards refuse larger textures.
const LONGEST_SIDE: f64 = 8192.0;
/// The map is drawn as for paper, with so many pixels to an inch.
const DPI: f64 = 150.0;

impl Hexmap<'_> {
    /// Adds `ID-vtt.png` for each of the printing's pieces that is a map, and to its summary the grid to enter.
    pub fn add_tabletops<'a>(
        &'a self,
        printing: &mut Printing<'a>,
        revealed: Option<&'a Revealed>,
        print: &'a Print,
    ) -> Result<()> {
        if !print.wants(Format::Vtt) {
            return Ok(());
        }
        let mut views = views(&self.atlas, self.settings, revealed, "");
        views.retain(|(id, ..)| printing.pieces.iter().any(|piece| piece.id == *id));
        let longest = views.iter().map(|(.., view)| view.bounds.size().max_side()).fold(1.0, f64::max);
        // Every other column is half a hex out of line, so the number is even.
        let pixels = (2.0 * (LONGEST_SIDE / longest / 2.0).floor()).clamp(50.0, 120.0);
        if views.iter().any(|(.., view)| view.size(pixels).area() > PIXELS as f64) {
            let message = format!("for a tabletop this map would have more than {} pixels", thousands(PIXELS));
            let problem =
                print.lacks_format(Problem::new(message).hint("take `vtt` out of `formats`, or split the map"));
            if !problem.is_warning() {
                return Err(problem);
            }
            printing.warnings.push(problem);
            return Ok(());
        }
        if let Some((.., view)) = views.first() {
            printing.summary += &format!(" (on a tabletop: {})", grid_words(view, pixels));
        }
        for (id, _, view) in views {
            let files = move || vec![("-vtt.png".to_owned(), self.picture(&view, pixels, print))];
            printing.extras.push(Extra { format: Format::Vtt, id: Some(id), files: Box::new(files) });
        }
        Ok(())
    }

    fn picture(&self, view: &RegionView, pixels: f64, print: &Print) -> Vec<u8> {
        let (hex, notation, settings) = (pixels * INCH / DPI, self.notation(), self.settings);
        let labels = Labels::place(view, hex, Some(Numbers::new(view, hex, notation)), Vec::new(), &print.theme);
        let extras = region::Extras {
            terrains: &settings.terrains,
            symbols: &settings.symbols,
            numbers: Some(notation),
            ids: None,
        };
        let mut scene = Scene::new();
        scene.clipped(region::map(view, hex, &labels, extras, &print.theme), view.outline(hex));
        png::encode(&scene, view.size(hex).to_rect(), png::Options::on_white(DPI))
    }
}

fn grid_words(view: &RegionView, pixels: f64) -> String {
    let (grid, first) = (view.map.grid, view.map.area.first);
    let step = |columns, rows| grid.centre(Cell::new(first.column + columns, first.row + rows)) - grid.centre(first);
    let (lines, place) = match grid.orientation {
        Orientation::Flat => ("columns", if step(1, 0).y > 0.0 { "high" } else { "low" }),
        Orientation::Pointy => ("rows", if step(0, 1).x > 0.0 { "to the left" } else { "to the right" }),
    };
    format!("hex {lines}, the first {place}, {pixels} pixels from flat side to flat side")
}
