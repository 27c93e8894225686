//! The lines between hexes, and each hex as a shape of its own.

use super::Brush;
use super::tract::{Covering, Plot, Tract};
use crate::art::terrain::Land;
use crate::base::Colour;
use crate::base::geometry::hex::Hex;
use crate::model::tile::CELL;
use crate::scene::theme::land::{self, GridPen, InWoods};
use crate::scene::{Path, Scene, Shape, Stroke, Theme};

pub fn lines(tract: &Tract, brush: Brush) -> Scene {
    let is_wooded =
        |hex: Hex| matches!(tract.plot(hex), Some(Plot { cover: Covering::Land(own), .. }) if own.is_wooded());
    let (mut open, mut wooded) = (Path::new(), Path::new());
    for (hex, _) in tract.own_plots() {
        let corners = tract.corners(hex);
        let is_real = |side: usize| tract.plot(hex.neighbour(side)).is_some_and(|plot| plot.is_real);
        let sides: Vec<usize> = (0..6).filter(|&side| side < 3 || !is_real(side)).collect();
        let in_wood = |side: usize| is_wooded(hex) && is_wooded(hex.neighbour(side));
        for run in sides.chunk_by(|&side, &next| next == side + 1 && in_wood(side) == in_wood(next)) {
            let path = if in_wood(run[0]) { &mut wooded } else { &mut open };
            path.move_to(corners[run[0]]);
            run.iter().for_each(|side| path.line_to(corners[(side + 1) % 6]));
        }
    }
    let (open, wooded) = (brush.snapped(&open), brush.snapped(&wooded));
    let ((line, in_woods), least) =
        (brush.theme.of(land::SMALL_GRID), brush.points(brush.theme.of(land::THINNEST_GRID)));
    let pen =
        |(colour, opacity, width): GridPen| Stroke::new(colour.with_opacity(opacity), brush.weight(width).max(least));
    let all = |open, wooded| Path::from_iter([open, wooded]);
    let strokes = match in_woods {
        InWoods::Pale(pale) => vec![(open, line), (wooded, pale)],
        InWoods::Cased(casing) => vec![(wooded.clone(), casing), (all(open, wooded), line)],
        InWoods::Unchanged => vec![(all(open, wooded), line)],
    };
    strokes.into_iter().map(|(path, ink)| Shape::stroked(path, pen(ink))).collect()
}

/// For an editor to select and fill. Only a colouring page's are painted.
pub fn named_hexes(land: &Land, theme: &Theme) -> Scene {
    let fill = theme.of(land::HEXES_STAND_APART).then_some(Colour::WHITE);
    let named = land.cells.iter().filter_map(|cell| Some((cell.id.as_ref()?, cell.centre)));
    named.map(|(id, at)| Shape::new(Path::polygon(&land.shape.corners(at, CELL)), fill, None).with_id(id)).collect()
}
