//! Puts a page together from its drawn pieces, guides, furniture and footer.

use super::footer::footer;
use super::{Page, Piece, Placing, Print, Printing};
use crate::base::geometry::Affine;
use crate::scene::{Group, Scene};

/// The page at `index` among the `pages` of one file. `drawn` gives the scene of each piece on it.
pub fn compose<'s>(
    printing: &Printing,
    pages: &[Page],
    index: usize,
    drawn: impl Fn(usize) -> &'s Scene,
    print: &Print,
) -> Scene {
    let page = &pages[index];
    let (mut pieces, mut guides, mut labels) = (Scene::new(), Scene::new(), Scene::new());
    for placing in &page.placings {
        let piece = &printing.pieces[placing.piece];
        let window = placing.shown.map(|shown| placing.transform.inverse().transform_rect_bbox(shown));
        let art = drawn(placing.piece);
        let scene = window.map_or_else(|| art.clone(), |window| art.within(window));
        let mut placed = Scene::new();
        let clip = if placing.is_overview { &piece.cut.outline } else { &piece.cut.bled };
        placed.group(Group { scene, transform: placing.transform, clip: Some(clip.clone()), layer: None });
        show(&mut pieces, placed, placing);
        if let Some(symbol) = &placing.guide {
            let mut guide = Scene::new();
            guide.place(symbol, placing.transform);
            show(&mut guides, guide, placing);
        }
        labels.add(furniture(piece, placing), placing.transform);
    }
    labels.append(page.scene.clone());

    let mut scene = Scene::new();
    scene.layer("pieces", pieces);
    scene.layer("guides", guides);
    scene.layer("labels", labels);
    scene.layer("footer", footer(page, index + 1, pages.len(), print));
    scene
}

fn show(layer: &mut Scene, scene: Scene, placing: &Placing) {
    match placing.shown {
        Some(shown) => layer.clipped(scene, shown),
        None => layer.append(scene),
    }
}

fn furniture(piece: &Piece, placing: &Placing) -> Scene {
    let Some(furniture) = piece.furniture.as_ref().filter(|_| !placing.is_overview) else { return Scene::new() };
    let (whole, to_piece): (_, Affine) = (piece.size().to_rect(), placing.transform.inverse());
    (furniture.draw)(placing.shown.map_or(whole, |shown| to_piece.transform_rect_bbox(shown).intersect(whole)))
}
