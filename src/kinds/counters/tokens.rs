//! The format `tokens`: each counter as a picture for a virtual tabletop.

use std::collections::HashMap;
use std::sync::Arc;

use super::roster::Counter;
use crate::base::geometry::{INCH, Rect};
use crate::export::png;
use crate::layout::{Cut, Extra};
use crate::scene::Scene;
use crate::settings::Format;

const PIXELS_TO_A_CELL: f64 = 280.0;
const LONGEST_NAME: usize = 40;

/// One for each counter, all different. `goblin-2` is the goblin with that number, and `goblin_2` another goblin.
pub fn names(counters: &[Counter]) -> Vec<String> {
    let mut seen = HashMap::new();
    let unique = |counter| {
        let name = name(counter);
        let times = seen.entry(name.clone()).and_modify(|times| *times += 1).or_insert(1);
        if *times == 1 { name } else { format!("{name}_{times}") }
    };
    counters.iter().map(unique).collect()
}

fn name(counter: &Counter) -> String {
    let (design, section) = (&counter.arrangement.design, counter.arrangement.section);
    let art = counter.artwork.and_then(|art| art.name.rsplit(['/', '\\', ':']).next()?.split('.').next());
    let shown = design.figure().map(|figure| figure.name()).or(art).or(design.unit.as_ref().map(|it| it.symbol.name()));
    let slug = |text: &str| {
        let text: String = text.chars().take(LONGEST_NAME).flat_map(char::to_lowercase).collect();
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Some(Vec::from_iter(words).join("-")).filter(|slug| !slug.is_empty())
    };
    let stem = slug(&design.label.text).or_else(|| slug(shown?)).unwrap_or_else(|| "counter".into());
    let rest = section.map(|section| section.to_string()).into_iter().chain(counter.number.map(|it| it.to_string()));
    let name = rest.fold(stem, |name, word| format!("{name}-{word}"));
    // Windows keeps these names for itself.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&name.trim_end_matches(char::is_numeric));
    if is_device { name + "-counter" } else { name }
}

/// A cell is `size` points across.
pub fn token<'a>(
    name: &str,
    cut: Arc<Cut>,
    size: f64,
    credit: Option<Arc<str>>,
    draw: impl Fn() -> Scene + Send + Sync + 'a,
) -> Extra<'a> {
    let files = move || {
        let side = cut.size.max_side();
        let view = Rect::from_center_size(cut.size.to_rect().center(), (side, side));
        let dpi = PIXELS_TO_A_CELL * INCH / size;
        let options = png::Options { opaque: false, credit: credit.as_deref(), ..png::Options::on_white(dpi) };
        let mut cut_out = Scene::new();
        cut_out.clipped(draw(), (*cut.outline).clone());
        vec![(".png".to_owned(), png::encode(&cut_out, view, options))]
    };
    Extra { format: Format::Tokens, id: Some(format!("tokens/{name}")), files: Box::new(files) }
}
