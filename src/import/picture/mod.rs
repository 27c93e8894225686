//! Users' pictures: drawings and bitmaps, each reduced to a scene, so that every format shows the same thing.

mod bitmap;
mod bounds;
mod clip;
mod jpeg;
mod paint;
mod profile;
mod shapes;
mod svg;

use crate::base::geometry::{Affine, INCH, Size};
use crate::base::{Place, Problem, Result};
use crate::scene::{Picture, Scene, Symbol};
use crate::settings::{Input, Node, Reader};

/// Every picture's longer side. A symbol's coordinates are written to a tenth of a unit, which is then fine enough
/// for a picture a foot across.
const SIDE: f64 = 1000.0;

/// Pixels to the inch that a bitmap keeps, unless `dpi` asks for more. No home printer shows more.
const FINEST: f64 = 400.0;
/// Art that covers less of its page than this was not drawn to fit it.
const LEAST_SHARE_OF_PAGE: f64 = 0.4;

/// What a picture is read for.
#[derive(Clone, Copy)]
pub struct Intent<'a> {
    /// How many pixels the shorter side of a bitmap needs. A hundred whole photographs would fill the memory.
    pub pixels: u32,
    /// Given the sizes of an SVG's page and of its drawing, whether the drawing alone is the picture.
    pub crops: &'a dyn Fn(Size, Size) -> bool,
}

impl Intent<'_> {
    /// As it is.
    pub const WHOLE: Self = Self { pixels: u32::MAX, crops: &|_, _| false };
    pub const ART: Self =
        Self { crops: &|page, drawing| drawing.area() < LEAST_SHARE_OF_PAGE * page.area(), ..Self::WHOLE };

    /// For printing at most `side` points across.
    pub fn at_most(self, side: f64, dpi: f64) -> Self {
        Self { pixels: (side / INCH * dpi.max(FINEST)).ceil().max(1.0) as u32, ..self }
    }
}

impl Picture {
    /// The picture that `node` names. What had to be left out of it is reported as a warning.
    pub fn read(reader: &Reader, node: &Node) -> Result<Self> {
        Self::from_input(reader, &reader.file(node)?, &node.place, Intent::ART)
    }

    /// For a file that is already open, such as one of a folder's. It goes by what the file holds, not by its name.
    pub fn from_input(reader: &Reader, input: &Input, place: &Place, purpose: Intent) -> Result<Self> {
        if let Some(decoded) = bitmap::decode(&input.name, &input.bytes, purpose.pixels) {
            return decoded.map(Self::from).map_err(|problem| problem.at(place));
        }
        let text = svg::text(&input.name, &input.bytes).map_err(|problem| problem.at(place))?;
        Self::from_svg(reader, &input.name, &text, place, purpose)
    }

    /// `name` is what messages call it.
    pub fn from_svg(reader: &Reader, name: &str, text: &str, place: &Place, purpose: Intent) -> Result<Self> {
        let (picture, left_out) = svg::read(name, text, purpose).map_err(|problem| problem.at(place))?;
        if !left_out.is_empty() {
            let message = format!("{name} is drawn without {}", Vec::from_iter(left_out).join(", or "));
            reader.report(place.problem(message).hint("to keep its whole look, export it as a PNG").warning());
        } else if picture.symbol.scene.is_empty() {
            let problem = place.problem(format!("{name} shows nothing"));
            return Err(problem.hint("check that its drawing lies on its page, and is not hidden"));
        }
        Ok(picture)
    }
}

impl From<bitmap::Decoded> for Picture {
    fn from(decoded: bitmap::Decoded) -> Self {
        let size = decoded.size * (SIDE / decoded.size.max_side());
        let mut scene = Scene::new();
        scene.image(&decoded.bitmap, Affine::scale_non_uniform(size.width, size.height) * decoded.upright);
        Self { symbol: Symbol::new(scene), size, file_size: decoded.size }
    }
}

fn damaged(name: &str) -> Problem {
    Problem::new(format!("{name} is damaged or incomplete")).hint("open it in a picture editor and save it again")
}
