//! Which part of a page a picture shows.

use hexpress::{DrawnPage, Target};
use serde::Deserialize;
use serde_json::{Value, json};

/// The most pixels that a picture may have each way, and what it is to show.
#[derive(Deserialize)]
pub struct Picture {
    width: u32,
    height: u32,
    shows: Shows,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Shows {
    Page,
    /// All of its first piece.
    Piece,
    /// So much of its first piece's width, or of the top of a page that has none, as fills the picture.
    Detail(f64),
    /// In points, and in pixels to a point.
    Window {
        x: f64,
        y: f64,
        scale: f64,
    },
}

impl Picture {
    pub fn paint(&self, page: &DrawnPage) -> (Value, Vec<u8>) {
        let ([page_width, page_height], [width, height]) = (page.size(), [self.width, self.height].map(f64::from));
        let piece = first_piece(page);
        let [left, top, right, bottom] = piece.unwrap_or([0.0, 0.0, page_width, page_width * height / width]);
        let (across, down) = (width / (right - left), height / (bottom - top));
        let centred =
            |scale: f64| ([(left + right - width / scale) / 2.0, (top + bottom - height / scale) / 2.0], scale);
        let (corner, scale) = match self.shows {
            Shows::Page => ([0.0; 2], (width / page_width).min(height / page_height)),
            Shows::Piece => centred(across.min(down) * 0.97),
            Shows::Detail(share) if piece.is_some() => centred(across.max(down) / share),
            Shows::Detail(_) => centred(across),
            Shows::Window { x, y, scale } => ([x, y], scale),
        };
        let [width, height] = match self.shows {
            Shows::Page => [page_width, page_height].map(|side| (side * scale).round().max(1.0) as u32),
            _ => [self.width, self.height],
        };
        let facts =
            json!({"width": width, "height": height, "page": page.size(), "isForPlayers": page.is_for_players()});
        (facts, page.pixels(corner, scale, width, height).unwrap_or_default())
    }
}

/// Left, top, right and bottom.
fn first_piece(page: &DrawnPage) -> Option<[f64; 4]> {
    let corners = page.outline_of(&Target { piece: page.pieces().next()?.to_owned(), ..Target::default() })?;
    let boxes = corners.into_iter().map(|[x, y]| [x, y, x, y]);
    boxes.reduce(|all, one| [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])])
}
