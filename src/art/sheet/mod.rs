//! Reads the sheets in `symbols/`: SVG that an artist can edit, in the dialect that `symbols/README.md` tells.

#[cfg(test)]
mod check;
mod element;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use roxmltree::{Document, Node, NodeId};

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

/// A job uses few of a sheet's drawings, so each is read when it is first asked for.
pub struct Sheet {
    document: Document<'static>,
    drawings: BTreeMap<String, Drawing>,
}

struct Drawing {
    group: NodeId,
    own: Inherited,
    parts: OnceLock<Vec<Part>>,
}

/// What is wrong with an element, and the way out.
type Fault = String;

/// Judges a part by the elements that lead down to it, and by how much they enlarge it.
type Judge<'a> = &'a dyn Fn(&Part, &[Node], f64) -> Result<(), Fault>;

impl Sheet {
    /// Leaves out whatever is at fault: a test holds every built-in sheet to have nothing that is.
    pub fn parse(svg: &'static str) -> Self {
        let document = Document::parse(svg).expect("a built-in sheet is XML");
        let drawings = Walk::over(&document, None).drawings;
        Self { document, drawings }
    }

    /// Each starts with its line and its element.
    #[cfg(test)]
    fn faults(svg: &str, judge: Judge) -> Vec<String> {
        match Document::parse(svg) {
            Ok(document) => Walk::over(&document, Some(judge)).faults,
            Err(error) => vec![format!("{}: this is not XML: {error}", error.pos().row)],
        }
    }

    /// The parts of a drawing, from the bottom up.
    pub fn drawing(&self, id: &str) -> &[Part] {
        self.find(id).unwrap_or_else(|| panic!("no symbol is called {id}"))
    }

    pub fn find(&self, id: &str) -> Option<&[Part]> {
        let drawing = self.drawings.get(id)?;
        let group = self.document.get_node(drawing.group)?;
        Some(drawing.parts.get_or_init(|| {
            let mut trail = Vec::from_iter(group.ancestors().filter(Node::is_element));
            trail.reverse();
            Walk { trail, ..Walk::default() }.parts(group, drawing.own)
        }))
    }
}

/// What an element hands on to those within it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    transform: Affine,
    width: Option<f64>,
    is_hidden: bool,
}

#[derive(Default)]
struct Walk<'a> {
    /// Without one, the drawings are only listed.
    judge: Option<Judge<'a>>,
    /// From the root to the element in hand, through any `<use>`.
    trail: Vec<Node<'a, 'a>>,
    drawings: BTreeMap<String, Drawing>,
    faults: Vec<String>,
}

impl<'a> Walk<'a> {
    fn over(document: &'a Document<'a>, judge: Option<Judge<'a>>) -> Self {
        let mut walk = Self { judge, ..Self::default() };
        walk.visit(document.root_element(), Inherited::default(), None);
        walk
    }

    fn parts(&mut self, group: Node<'a, 'a>, own: Inherited) -> Vec<Part> {
        let mut parts = Vec::new();
        group.children().for_each(|child| self.visit(child, own, Some(&mut parts)));
        parts
    }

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
        let own = Inherited { transform: own.transform.with_translation(Vec2::ZERO), ..own };
        if self.judge.is_some() {
            self.parts(group, own);
        }
        match self.drawings.insert(name.to_owned(), Drawing { group: group.id(), own, parts: OnceLock::new() }) {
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
        self.judge.map_or(Ok(()), |judge| judge(&part, &self.trail, scale))?;
        Ok(Some(part))
    }

    fn classes(&self) -> impl Iterator<Item = &'a str> {
        self.trail.iter().rev().filter_map(|node| node.attribute("class")).flat_map(str::split_ascii_whitespace)
    }
}
