//! A picture of the user's, reduced to a scene.

use std::sync::Arc;

use super::{Gradient, Group, Item, Scene, Shape, Stroke, Symbol};
use crate::base::Colour;
use crate::base::geometry::{Affine, Rect, Size};

/// Cloning is cheap, and a file stores the art once however often it is placed.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Upright, from the origin to `size`, with no ink outside that.
    pub symbol: Arc<Symbol>,
    /// Only its proportions mean anything.
    pub size: Size,
    /// In its file's own pixels, to compare it with others.
    pub file_size: Size,
}

impl Picture {
    /// Places the symbol in the middle of `area`, as large as fits with its proportions kept.
    pub fn fit(&self, area: Rect) -> Affine {
        let scale = (area.width() / self.size.width).min(area.height() / self.size.height);
        self.stretch(Rect::from_center_size(area.center(), self.size * scale))
    }

    /// Places the symbol to fill `area` exactly.
    pub fn stretch(&self, area: Rect) -> Affine {
        Affine::new([area.width() / self.size.width, 0.0, 0.0, area.height() / self.size.height, area.x0, area.y0])
    }

    /// Its negative. What is transparent stays so.
    pub fn inverted(&self) -> Self {
        Self { symbol: Symbol::new(negative(&self.symbol.scene)), ..*self }
    }
}

fn negative(scene: &Scene) -> Scene {
    let opposite = |colour: Colour| Colour { red: !colour.red, green: !colour.green, blue: !colour.blue, ..colour };
    let mut negated = Scene::new();
    for item in scene.items() {
        match item {
            Item::Shape(shape) => negated.shape(Shape {
                fill: shape.fill.map(opposite),
                stroke: shape.stroke.clone().map(|stroke| Stroke { colour: opposite(stroke.colour), ..stroke }),
                ..Shape::clone(shape)
            }),
            Item::Group(group) => negated.group(Group { scene: negative(&group.scene), ..Group::clone(group) }),
            Item::Gradient(gradient, place) => {
                let stops = gradient.stops.iter().map(|&(offset, colour)| (offset, opposite(colour))).collect();
                negated.gradient(Gradient { stops, ..**gradient }, *place);
            }
            Item::Image(bitmap, place) => negated.image(&Arc::new(bitmap.negative()), *place),
            Item::Instance(..) | Item::Text(..) | Item::Link(..) => unreachable!("a picture is only shapes and pixels"),
        }
    }
    negated
}
