//! Measures what an SVG would grow to, before anything expands it.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};

use crate::base::limits::{FILE_BYTES, SVG_DEPTH, SVG_ELEMENTS};
use crate::base::{Problem, Result, thousands};

/// This much of a path or other attribute counts as one more element.
const BYTES_TO_AN_ELEMENT: usize = 100;
const WAY_OUT: &str = "simplify it, or export it as a PNG";

pub fn too_large(name: &str) -> Problem {
    let most = thousands(SVG_ELEMENTS);
    Problem::new(format!("{name} has more than {most} parts, counting every copy of a part")).hint(WAY_OUT)
}

pub fn too_deep(name: &str) -> Problem {
    Problem::new(format!("{name} has parts within parts more than {SVG_DEPTH} deep, or a part that holds itself"))
        .hint(WAY_OUT)
}

/// The parser limits how entities nest, but not how often a long one is used.
pub fn check_entities(name: &str, text: &str) -> Result<()> {
    const MOST_NESTED_USES: u64 = 256;
    let values: Vec<&str> =
        text.match_indices("<!ENTITY").take(1000).map(|(at, _)| first_quoted(&text[at..])).collect();
    let longest = if values.len() < 1000 { values.iter().map(|value| value.len()).max() } else { Some(text.len()) };
    let nesting = if values.iter().any(|value| value.contains('&')) { MOST_NESTED_USES } else { 1 };
    let uses = text.split('&').skip(1).filter(|after| !after.starts_with('#')).count() as u64;
    let most = (longest.unwrap_or(0) as u64 * nesting).saturating_mul(uses);
    if most > FILE_BYTES { Err(too_large(name)) } else { Ok(()) }
}

fn first_quoted(text: &str) -> &str {
    let Some(start) = text.find(['"', '\'']) else { return "" };
    text[start + 1..].split(&text[start..=start]).next().unwrap_or_default()
}

/// How many elements the drawing has with every reference written out.
pub fn expanded_size(name: &str, document: &Document) -> Result<usize> {
    let mut by_id: HashMap<&str, Vec<Node>> = HashMap::new();
    for node in document.descendants() {
        node.attribute("id").inspect(|id| by_id.entry(id).or_default().push(node));
    }
    Ok(Measurer { name, by_id, known: HashMap::new() }.measure(document.root_element(), 0)?.elements)
}

#[derive(Clone, Copy)]
struct Measure {
    elements: usize,
    depth: usize,
}

struct Measurer<'a> {
    name: &'a str,
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    /// Of the elements that have an id, as only those come up twice.
    known: HashMap<NodeId, Measure>,
}

impl<'a> Measurer<'a> {
    fn measure(&mut self, node: Node<'a, 'a>, above: usize) -> Result<Measure> {
        let known = self.known.get(&node.id()).copied();
        if above + known.map_or(0, |known| known.depth) > SVG_DEPTH {
            return Err(too_deep(self.name));
        }
        if let Some(known) = known {
            return Ok(known);
        }
        let bytes: usize = node.attributes().map(|attribute| attribute.value().len()).sum();
        let letters =
            if matches!(node.tag_name().name(), "text" | "tspan") { node.text().map_or(0, str::len) } else { 0 };
        let mut all = Measure { elements: 1 + letters + bytes / BYTES_TO_AN_ELEMENT, depth: 0 };
        let children = node.children().filter(Node::is_element).map(|child| (child, 1));
        for (part, copies) in children.chain(self.references(node)) {
            let part = self.measure(part, above + 1)?;
            all.elements = all.elements.saturating_add(part.elements.saturating_mul(copies));
            all.depth = all.depth.max(part.depth + 1);
            if all.elements > SVG_ELEMENTS {
                return Err(too_large(self.name));
            }
        }
        if node.has_attribute("id") {
            self.known.insert(node.id(), all);
        }
        Ok(all)
    }

    /// What `node` draws by its id, and at most how often: a marker may stand at every corner.
    fn references(&self, node: Node<'a, 'a>) -> Vec<(Node<'a, 'a>, usize)> {
        let links = node.attributes().filter(|attribute| attribute.name() == "href" && !node.has_tag_name("a"));
        let linked = links.filter_map(|link| link.value().trim().strip_prefix('#'));
        let urls = node.attributes().flat_map(|attribute| attribute.value().split("url(").skip(1));
        let painted = urls.filter_map(|url| url.split_once('#')?.1.split([')', '"', '\'', ' ']).next());
        let corners = node.attribute("d").or(node.attribute("points")).map_or(2, |data| data.len() / 4 + 2);
        let targets = linked.chain(painted).filter_map(|id| self.by_id.get(id));
        // Programs differ on which of several elements an id means.
        let targets = targets.flat_map(|all| all.first().into_iter().chain(all[1..].last()));
        targets.map(|&target| (target, if target.has_tag_name("marker") { corners } else { 1 })).collect()
    }
}
