//! One page, drawn: as pixels at any zoom, as a file, and as the things that lie on it.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::Shape;
use tiny_skia::Pixmap;

use super::render::Ready;
use crate::base::Cell;
use crate::base::geometry::{Affine, Point, Rect, Size, line};
use crate::base::limits::PIXELS;
use crate::export::{png, svg};
use crate::layout::{self, Audience, Cut, Mesh, Placing};
use crate::scene::Scene;
use crate::scene::raster::Painter;
use crate::settings::SvgText;

/// A page that is drawn, and no longer needs its job. Lengths are points from its top left.
pub struct DrawnPage {
    scene: Scene,
    size: Size,
    title: String,
    is_smooth: bool,
    audience: Audience,
    pieces: Vec<Lying>,
}

struct Lying {
    id: String,
    cut: Arc<Cut>,
    mesh: Option<Mesh>,
    placing: Placing,
}

/// A thing on a page: a tile, counter or map, or on a map one cell or one of its edges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    /// Such as `tile-07` or `map`.
    pub piece: String,
    /// The column and row of a hex or square, as the job's JSON counts them.
    pub cell: Option<[i32; 2]>,
    /// For an edge, the cell on its other side, which may lie off the map.
    pub beyond: Option<[i32; 2]>,
}

impl DrawnPage {
    pub(super) fn new(ready: &Ready, index: usize) -> Option<Self> {
        let (printing, print) = (&ready.printing, &ready.order.print);
        let in_handout = index.checked_sub(printing.pages.len()).map(|index| (&printing.handout, index));
        let (pages, index) = in_handout.unwrap_or((&printing.pages, index));
        let (page, mut drawn, mut pieces) = (pages.get(index)?, BTreeMap::new(), Vec::new());
        for placing in &page.placings {
            let piece = &printing.pieces[placing.piece];
            if piece.parts.is_none() {
                drawn.entry(placing.piece).or_insert_with(&piece.draw);
            }
            pieces.push(Lying {
                id: piece.id.clone(),
                cut: piece.cut.clone(),
                mesh: piece.mesh.as_deref().copied(),
                placing: placing.clone(),
            });
        }
        let (scene, title) =
            (layout::compose(printing, pages, index, |piece| drawn.get(&piece), print), print.title_or_name().into());
        Some(Self {
            scene,
            size: page.frame.size,
            title,
            is_smooth: ready.png_options().smooth,
            audience: page.audience,
            pieces,
        })
    }

    /// Its width and height.
    pub fn size(&self) -> [f64; 2] {
        [self.size.width, self.size.height]
    }

    /// Whether it is made to be handed to the players.
    pub fn is_for_players(&self) -> bool {
        self.audience == Audience::Players
    }

    /// With its text as outlines.
    pub fn svg(&self) -> Vec<u8> {
        svg::encode(
            &self.scene,
            self.size,
            svg::Options { title: &self.title, text: SvgText::Outlines, credit: None, clip: None },
        )
    }

    /// On white.
    pub fn png(&self, dpi: f64) -> Vec<u8> {
        png::encode(
            &self.scene,
            self.size.to_rect(),
            png::Options { smooth: self.is_smooth, ..png::Options::on_white(dpi) },
        )
    }

    /// Red, green, blue and opacity, row by row, of the window whose top left is `corner`, at `scale` pixels to a
    /// point. `None` if it has no pixel, or more than a picture may.
    pub fn pixels(&self, corner: [f64; 2], scale: f64, width: u32, height: u32) -> Option<Vec<u8>> {
        pixels(&self.scene, Affine::scale(scale) * Affine::translate((-corner[0], -corner[1])), width, height)
    }

    /// The ids of the pieces on it.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().map(|piece| piece.id.as_str())
    }

    /// What lies at a point.
    pub fn target_at(&self, [x, y]: [f64; 2]) -> Option<Target> {
        let shown = self.pieces.iter().filter(|one| one.placing.shown.is_none_or(|shown: Rect| shown.contains((x, y))));
        let mut points = shown.map(|one| (one, one.placing.transform.inverse() * Point::new(x, y)));
        let (piece, point) = points.find(|(one, point)| one.cut.outline.to_curve().contains(*point))?;
        let (cell, beyond) = piece.mesh.and_then(|mesh| mesh.at(point)).unzip();
        let numbers = |cell: Cell| [cell.column, cell.row];
        Some(Target { piece: piece.id.clone(), cell: cell.map(numbers), beyond: beyond.flatten().map(numbers) })
    }

    /// Where a thing lies: its corners, or the two ends of an edge. On a poster they may be off this sheet.
    pub fn outline_of(&self, target: &Target) -> Option<Vec<[f64; 2]>> {
        let piece = self.pieces.iter().find(|piece| piece.id == target.piece)?;
        let corners = match [target.cell, target.beyond].map(|cell| cell.map(|[column, row]| Cell::new(column, row))) {
            [Some(cell), beyond] => piece.mesh?.outline(cell, beyond)?,
            [None, _] => line::flatten(&piece.cut.outline.to_curve(), 0.1).into_iter().next()?,
        };
        Some(corners.into_iter().map(|corner| piece.placing.transform * corner).map(|at| [at.x, at.y]).collect())
    }
}

/// On white. `transform` leads from the scene to them.
pub(super) fn pixels(scene: &Scene, transform: Affine, width: u32, height: u32) -> Option<Vec<u8>> {
    let is_allowed = u64::from(width) * u64::from(height) <= PIXELS;
    let mut window = is_allowed.then(|| Pixmap::new(width, height))??;
    window.data_mut().fill(255);
    Painter::new(true).paint(&mut window, scene, transform);
    Some(window.take())
}
