//! The lines between hexes, and each hex as a shape of its own.

use super::tract::{Covering, Plot, Tract};
use super::{Brush, Coats, hems, shore};
use crate::art::terrain::Land;
use crate::base::Colour;
use crate::base::geometry::hex::Hex;
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::land::{self, GridPen};
use crate::scene::{Path, Scene, Shape, Stroke, Theme};

pub fn lines(tract: &Tract, brush: Brush, coats: &mut Coats) {
    let (line, casing) = brush.theme.of(land::SMALL_GRID);
    let is_bold = |hex: Hex| match tract.plot(hex) {
        Some(Plot { cover: Covering::Land(own), .. }) => own.like() == Terrain::Mountains || own.is_wooded(),
        _ => false,
    };
    let (mut lines, mut casings, has_shore) = (Path::new(), Path::new(), brush.theme.of(land::IS_FOR_CRAYONS));
    for (hex, _) in tract.own_plots() {
        let corners = if has_shore { shore::corners(tract, hex) } else { tract.corners(hex) };
        let add = |path: &mut Path, sides: &[usize]| {
            for run in sides.chunk_by(|&side, &next| next == side + 1) {
                path.move_to(corners[run[0]]);
                run.iter().for_each(|side| path.line_to(corners[(side + 1) % 6]));
            }
        };
        let mut sides: Vec<usize> = (0..6).filter(|&side| side < 3 || !tract.is_real(hex.neighbour(side))).collect();
        sides.retain(|&side| !(has_shore && (shore::is_on(tract, hex, side) || hems::is_on(tract, hex, side, brush))));
        add(&mut lines, &sides);
        sides.retain(|&side| is_bold(hex) && is_bold(hex.neighbour(side)));
        add(&mut casings, &sides);
    }
    let least = brush.points(brush.theme.of(land::THINNEST_GRID));
    let pen =
        |(colour, opacity, width): GridPen| Stroke::new(colour.with_opacity(opacity), brush.weight(width).max(least));
    if let Some(casing) = casing.filter(|_| !brush.is_plain && !brush.is_upright) {
        coats.grid.stroke(brush.snapped(&casings), pen(casing));
    }
    coats.grid.stroke(brush.snapped(&lines), pen(line));
}

/// For an editor to select and fill. Only a colouring page's are painted.
pub fn named_hexes(land: &Land, theme: &Theme) -> Scene {
    let fill = theme.of(land::IS_FOR_CRAYONS).then_some(Colour::WHITE);
    let named = land.cells.iter().filter_map(|cell| Some((cell.id.as_ref()?, cell.centre)));
    named.map(|(id, at)| Shape::new(Path::polygon(&land.shape.corners(at, CELL)), fill, None).with_id(id)).collect()
}
