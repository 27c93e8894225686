//! Reads the sheets in `symbols/`: SVG that an artist can edit, in the dialect that `symbols/README.md` tells.

#[cfg(test)]
mod check;
mod element;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use roxmltree::{Document, Node};

use self::element::{outline, own_transform, property};
use crate::base::geometry::{Affine, BezPath, Vec2, magnification};

/// Every sheet hides these stand-ins from the artist, so hiding one again does not take it out of its drawing.
const UNSEEN: [&str; 3] = ["mono", "blank", "slain"];

/// One shape of a drawing.
#[derive(Clone, Debug)]
pub struct Part {
    pub path: BezPath,
    /// Its classes, then those of the groups round it.
    pub classes: Vec<String>,
    /// Its `stroke-width`, if it is a `line` or has an `edge`.
    pub width: Option<f64>,
}

impl Part {
    /// Its first class.
    pub fn role(&self) -> &str {
        self.classes.first().map_or("", String::as_str)
    }

    pub fn has(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }
}

#[derive(Default)]
pub struct Sheet(BTreeMap<String, Vec<Part>>);

/// What is wrong with an element, and the way out.
type Fault = String;

/// Judges a part by the elements that lead down to it, and by how much they enlarge it.
type Judge<'a> = &'a dyn Fn(&Part, &[Node], f64) -> Result<(), Fault>;

impl Sheet {
    /// Leaves out whatever is at fault: a test holds every built-in sheet to have nothing that is.
    pub fn parse(svg: &str) -> Self {
        Self::read(svg, &|_, _, _| Ok(())).0
    }

    /// With its faults, each of which starts with its line and its element.
    fn read(svg: &str, judge: Judge) -> (Self, Vec<String>) {
        let document = match Document::parse(svg) {
            Ok(document) => document,
            Err(error) => return (Self::default(), vec![format!("{}: this is not XML: {error}", error.pos().row)]),
        };
        let mut walk = Walk { judge, trail: Vec::new(), drawings: BTreeMap::new(), faults: Vec::new() };
        walk.visit(document.root_element(), Inherited::default(), None);
        (Self(walk.drawings), walk.faults)
    }

    /// The parts of a drawing, from the bottom up.
    pub fn drawing(&self, id: &str) -> &[Part] {
        self.find(id).unwrap_or_else(|| panic!("no symbol is called {id}"))
    }

    pub fn find(&self, id: &str) -> Option<&[Part]> {
        self.0.get(id).map(Vec::as_slice)
    }
}

/// What an element hands on to those within it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    transform: Affine,
    width: Option<f64>,
    is_hidden: bool,
}

struct Walk<'a> {
    judge: Judge<'a>,
    /// From the root to the element in hand, through any `<use>`.
    trail: Vec<Node<'a, 'a>>,
    drawings: BTreeMap<String, Vec<Part>>,
    faults: Vec<String>,
}

impl<'a> Walk<'a> {
    /// `parts` are those of the drawing that holds it.
    fn visit(&mut self, node: Node<'a, 'a>, outer: Inherited, parts: Option<&mut Vec<Part>>) {
        if !element::is_art(node) {
            return;
        }
        self.trail.push(node);
        if let Err(fault) = self.enter(node, outer, parts) {
            let line = node.document().text_pos_at(node.range().start).row;
            let id = node.attribute("id").map(|id| format!(" id=\"{id}\"")).unwrap_or_default();
            let drawing = self.trail[..self.trail.len() - 1].iter().find_map(|&group| element::drawing_name(group));
            let within = drawing.map(|name| format!(" in `{name}`")).unwrap_or_default();
            self.faults.push(format!("{line}: <{}{id}>{within} {fault}", node.tag_name().name()));
        }
        self.trail.pop();
    }

    fn enter(&mut self, node: Node<'a, 'a>, outer: Inherited, mut parts: Option<&mut Vec<Part>>) -> Result<(), Fault> {
        let width = property(node, "stroke-width").map(element::length).transpose()?;
        let own = Inherited {
            transform: outer.transform * own_transform(node)?,
            width: width.or(outer.width),
            is_hidden: outer.is_hidden || element::is_hidden(node) && !self.classes().any(|own| UNSEEN.contains(&own)),
        };
        if let Some(name) = parts.is_none().then(|| element::drawing_name(node)).flatten() {
            return self.drawing(name, node, own);
        }
        match (node.tag_name().name(), parts.as_deref_mut()) {
            ("g" | "a" | "symbol", _) | ("svg", None) => {
                node.children().for_each(|child| self.visit(child, own, parts.as_deref_mut()));
            }
            _ if own.is_hidden => {}
            (_, None) => return Err("is in no drawing: move it into one, or name its group, or hide it".into()),
            ("use", Some(parts)) => {
                let (used, shift) = element::used(node)?;
                if self.trail.contains(&used) {
                    return Err("is a clone of what holds it: unlink it".into());
                }
                self.visit(used, Inherited { transform: own.transform * shift, ..own }, Some(parts));
            }
            (_, Some(parts)) => parts.extend(self.part(node, own)?),
        }
        Ok(())
    }

    fn drawing(&mut self, name: &str, group: Node<'a, 'a>, own: Inherited) -> Result<(), Fault> {
        if own.is_hidden {
            return Err("is a drawing, and is hidden: show it and its layer, or delete it".into());
        }
        // Where it lies on the sheet is no part of it, but how it is turned and scaled is.
        let (own, mut parts) = (Inherited { transform: own.transform.with_translation(Vec2::ZERO), ..own }, Vec::new());
        group.children().for_each(|child| self.visit(child, own, Some(&mut parts)));
        match self.drawings.insert(name.to_owned(), parts) {
            Some(_) => Err("has the name of another drawing: rename one".into()),
            None => Ok(()),
        }
    }

    fn part(&self, node: Node, own: Inherited) -> Result<Option<Part>, Fault> {
        let (mut path, scale) = (outline(node)?, magnification(own.transform));
        if path.is_empty() {
            return Ok(None);
        }
        path.apply_affine(own.transform);
        let classes: Vec<String> = self.classes().map(str::to_owned).collect();
        if classes.is_empty() {
            return Err("has no class: give it the role that it is to be painted in".into());
        }
        // Inkscape gives a width to any shape that it scales, even one with no stroke.
        let is_stroked = classes.iter().any(|class| class == "line" || class == "edge");
        let part = Part { path, classes, width: own.width.filter(|_| is_stroked).map(|width| width * scale) };
        (self.judge)(&part, &self.trail, scale)?;
        Ok(Some(part))
    }

    fn classes(&self) -> impl Iterator<Item = &'a str> {
        self.trail.iter().rev().filter_map(|node| node.attribute("class")).flat_map(str::split_ascii_whitespace)
    }
}
