//! The lines between hexes, and each hex as a shape of its own.

use super::Brush;
use super::patch::Tract;
use crate::art::terrain::Land;
use crate::base::colour::Colour;
use crate::base::geometry::hex::Hex;
use crate::model::land::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::{Style, Theme};
use crate::scene::{Path, Scene, Shape, Stroke};

/// Dark lines would be lost among trees, so there they are light, or in `bw` cased in white.
pub fn lines(patch: &Tract, brush: Brush) -> Scene {
    let is_wooded = |hex: Hex| patch.is(hex, Terrain::Forest) || patch.is(hex, Terrain::Jungle);
    let (mut open, mut wooded) = (Path::new(), Path::new());
    for (hex, _) in patch.own_plots() {
        let corners = patch.corners(hex);
        let is_real = |side: usize| patch.plot(hex.neighbour(side)).is_some_and(|plot| plot.is_real);
        let sides: Vec<usize> = (0..6).filter(|&side| side < 3 || !is_real(side)).collect();
        let in_wood = |side: usize| is_wooded(hex) && is_wooded(hex.neighbour(side));
        for run in sides.chunk_by(|&side, &next| next == side + 1 && in_wood(side) == in_wood(next)) {
            let path = if in_wood(run[0]) { &mut wooded } else { &mut open };
            path.move_to(corners[run[0]]);
            run.iter().for_each(|side| path.line_to(corners[(side + 1) % 6]));
        }
    }
    let (mut open, wooded) = (brush.snapped(&open), brush.snapped(&wooded));
    let (ink, mut scene) = (brush.theme.ink(), Scene::new());
    let pen = |colour: Colour, width: f64| Stroke::new(colour, brush.weight(width));
    match brush.theme.style {
        Style::Colour | Style::Primary => {
            scene
                .stroke(open, pen(ink.with_opacity(if brush.theme.style == Style::Colour { 0.42 } else { 0.7 }), 0.35));
            scene.stroke(wooded, pen(Colour::hex(0xf4f8d8).with_opacity(0.7), 0.55));
        }
        Style::Bw => {
            scene.stroke(wooded.clone(), pen(Colour::WHITE, 1.3));
            open.append(&wooded);
            scene.stroke(open, pen(ink, 0.32));
        }
        Style::Outline => {
            open.append(&wooded);
            scene.stroke(open, Stroke::new(ink, brush.weight(0.55).max(brush.points(0.4))));
        }
    }
    scene
}

/// For an editor to select and fill. Only a colouring page's are painted.
pub fn named_hexes(land: &Land, theme: &Theme) -> Scene {
    let mut scene = Scene::new();
    for (id, centre) in land.cells.iter().filter_map(|cell| Some((cell.id.as_ref()?, cell.centre))) {
        let fill = (theme.style == Style::Outline).then_some(Colour::WHITE);
        scene.shape(Shape::new(Path::polygon(&land.lattice.corners(centre, CELL)), fill, None).with_id(id));
    }
    scene
}
