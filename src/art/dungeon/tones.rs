//! What things are made of, and the colour of that in each style.

use super::{Ink, Rock, Weight};
use crate::base::colour::Colour;
use crate::model::plan::Stuff;
use crate::scene::theme::Style;
use crate::scene::{Path, Scene, Stroke};

impl Ink {
    pub fn tone(&self, stuff: Stuff) -> Colour {
        if let (Stuff::Water, Some(own)) = (stuff, self.water) {
            return own;
        }
        let (friendly, bright) = match stuff {
            Stuff::Solid if self.style != Style::Outline => return self.colour,
            Stuff::Water | Stuff::Azure if self.rock == Rock::Blue => return self.colour.mix(Colour::WHITE, 0.78),
            Stuff::Paper | Stuff::Solid => return Colour::WHITE,
            Stuff::Stone => (0xe6e2d8, 0xffffff),
            Stuff::Earth => (0xe9dcc3, 0xffee55),
            Stuff::Sand => (0xf6ead0, 0xfff099),
            Stuff::Wood => (0xdcb583, 0xff9d2e),
            Stuff::Cloth => (0xd47f6e, 0xff3b30),
            Stuff::Gold => (0xf3cd5b, 0xffe000),
            Stuff::Iron => (0xaab2b8, 0x9fd0ff),
            Stuff::Fire => (0xf59a45, 0xff6a00),
            Stuff::Ember => (0xd1432b, 0xff1a00),
            Stuff::Crust => (0x4a2f2b, 0x000000),
            Stuff::Water | Stuff::Azure => (0xbfe0ec, 0x4dc3ff),
            Stuff::Leaf => (0xa9c98a, 0x3ddc4a),
            Stuff::Magic => (0xc7b0de, 0xd580ff),
        };
        match self.style {
            _ if !self.is_tinted() => Colour::WHITE,
            Style::Primary => Colour::hex(bright),
            _ => Colour::hex(friendly),
        }
    }

    /// For wood too thin to have a line round them.
    pub fn timber_pen(&self) -> Stroke {
        match self.style {
            _ if !self.is_tinted() => self.pen(Weight::Fine),
            Style::Primary => Stroke { colour: Colour::hex(0x9c4a00), ..self.pen(Weight::Bold) },
            _ => Stroke { colour: Colour::hex(0x94602f), ..self.pen(Weight::Bold) },
        }
    }

    /// A shape of some stuff, with a line round it.
    pub fn solid(&self, scene: &mut Scene, shape: impl Into<Path>, stuff: Stuff, edge: Weight) {
        scene.fill_and_stroke(shape, self.tone(stuff), self.pen(edge));
    }
}
