//! Finds what would print otherwise than it looks on its sheet. It runs in tests alone, so that no job pays for it.

use kurbo::PathEl;
use roxmltree::Node;

use super::element::{declared, length, property};
use super::{Fault, Part, Sheet};
use crate::base::{Colour, Sort};

/// Properties that no painter draws, by the value that does nothing.
const EFFECTS: &[(&str, &[&str])] = &[
    ("1", &["opacity", "fill-opacity", "stroke-opacity"]),
    ("none", &["clip-path", "mask", "filter", "stroke-dasharray", "vector-effect"]),
    ("none", &["marker", "marker-start", "marker-mid", "marker-end"]),
    ("normal", &["mix-blend-mode"]),
];

/// The classes that a sheet's painter knows.
pub struct Vocabulary {
    /// Those that may come first.
    pub roles: Vec<&'static str>,
    pub others: Vec<&'static str>,
    /// Whether a line is as wide as its `stroke-width`. If not, the painter weights it.
    pub reads_widths: bool,
}

/// Each starts with `name` and a line.
pub fn faults(name: &str, svg: &str, vocabulary: &Vocabulary) -> Vec<String> {
    let rules = rules(svg);
    let judge = |part: &Part, trail: &[Node], scale: f64| {
        let look = Look { rules: &rules, trail };
        vocabulary.check(part)?;
        look.check_effects(part)?;
        look.check_colours(part)?;
        look.check_stroke(part, scale, vocabulary.reads_widths)
    };
    let mut faults: Vec<String> = Sheet::faults(svg, &judge).iter().map(|fault| format!("{name}:{fault}")).collect();
    faults.dedup();
    faults
}

impl Vocabulary {
    fn check(&self, part: &Part) -> Result<(), Fault> {
        if !self.roles.contains(&part.role()) {
            return Err(format!("starts with the class `{}`: use one of {}", part.role(), self.roles.join(", ")));
        }
        match part.classes[1..].iter().find(|class| !self.others.contains(&class.as_str())) {
            Some(class) => Err(format!("has the class `{class}`: after its role use {}", self.others.join(", "))),
            None => Ok(()),
        }
    }
}

/// Each selector of the sheet's `<style>` with its declarations, the weakest first. A selector is a tag or a class.
pub fn rules(svg: &str) -> Vec<(String, String)> {
    let Ok(document) = roxmltree::Document::parse(svg) else { return Vec::new() };
    let styles = document.descendants().filter(|node| node.has_tag_name("style")).filter_map(|node| node.text());
    let blocks = styles.flat_map(|style| style.split('}')).filter_map(|block| block.split_once('{'));
    let mut rules = Vec::new();
    for (selectors, body) in blocks {
        rules.extend(selectors.split(',').map(|selector| (selector.trim().to_owned(), body.to_owned())));
    }
    rules.order_by_key(|(selector, _)| selector.starts_with('.'));
    rules
}

/// How the last of a trail of elements looks on its sheet.
struct Look<'a> {
    rules: &'a [(String, String)],
    trail: &'a [Node<'a, 'a>],
}

impl Look<'_> {
    fn ruled(&self, node: Node, name: &str) -> Option<&str> {
        let classes = || node.attribute("class").unwrap_or_default().split_whitespace();
        let selects = |selector: &str| match selector.strip_prefix('.') {
            Some(class) => classes().any(|own| own == class),
            None => node.has_tag_name(selector),
        };
        self.rules.iter().rev().filter(|rule| selects(&rule.0)).find_map(|rule| declared(&rule.1, name))
    }

    /// A property as the sheet's `<style>` gives it.
    fn by_class(&self, name: &str) -> Option<&str> {
        self.trail.iter().rev().find_map(|&node| self.ruled(node, name))
    }

    /// The same as the artist has set it.
    fn as_set(&self, name: &str) -> Option<&str> {
        self.trail.iter().rev().find_map(|&node| property(node, name).or_else(|| self.ruled(node, name)))
    }

    fn check_effects(&self, part: &Part) -> Result<(), Fault> {
        for (name, idle) in EFFECTS.iter().flat_map(|(idle, names)| names.iter().map(move |name| (name, idle))) {
            let mut values = self.trail.iter().filter_map(|&node| property(node, name));
            if let Some(value) = values.find(|value| value != idle && value.parse() != Ok(1.0)) {
                return Err(format!("is under `{name}: {value}`, which cannot be drawn: remove that"));
            }
        }
        let rings = part.path.iter().filter(|step| matches!(step, PathEl::MoveTo(_))).count();
        if rings > 1 && self.as_set("fill-rule") == Some("evenodd") && self.as_set("fill") != Some("none") {
            return Err("has `fill-rule: evenodd`: use nonzero, and reverse the outlines of its holes".into());
        }
        Ok(())
    }

    fn check_colours(&self, part: &Part) -> Result<(), Fault> {
        for (name, initial) in [("fill", "black"), ("stroke", "none")] {
            let resolved =
                |value| if value == "currentColor" { self.by_class("color").unwrap_or("black") } else { value };
            let [set, own] = [self.as_set(name), self.by_class(name)].map(|value| resolved(value.unwrap_or(initial)));
            let is_recoloured =
                set != own && (Colour::parse(set).is_none() || Colour::parse(set) != Colour::parse(own));
            if is_recoloured {
                let classes = part.classes.join(" ");
                return Err(format!(
                    "has `{name}: {set}`, but `{classes}` gives {own}: unset it, and change the class"
                ));
            }
        }
        match self.by_class("fill") {
            None => Err(format!("looks black: add a fill for `.{}` to the sheet's <style>", part.role())),
            Some(_) => Ok(()),
        }
    }

    fn check_stroke(&self, part: &Part, scale: f64, reads_widths: bool) -> Result<(), Fault> {
        if self.by_class("stroke").is_none_or(|stroke| stroke == "none") {
            return Ok(());
        }
        for name in ["stroke-linecap", "stroke-linejoin"] {
            if let Some(value) = self.as_set(name).filter(|&value| value != "round") {
                return Err(format!("has `{name}: {value}`: make it round, as all lines are"));
            }
        }
        if reads_widths {
            return part.width.map(drop).ok_or_else(|| "is stroked, and has no `stroke-width`: give it one".into());
        }
        let [set, own] = [self.as_set("stroke-width"), self.by_class("stroke-width")].map(|width| width.unwrap_or("1"));
        // Inkscape keeps a line's weight in a scaled group by dividing its width.
        let share = length(set)? / length(own)?;
        if [share, share * scale].iter().all(|share| (share - 1.0).abs() > 0.01) {
            return Err(format!("has `stroke-width: {set}`, but on this sheet its class gives {own}: unset it"));
        }
        Ok(())
    }
}
