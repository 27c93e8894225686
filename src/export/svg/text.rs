//! Text, as shared outlines or as live letters.

use svg::node::Blob;
use svg::node::element::{self, Element};

use super::{Writer, xml_safe};
use crate::base::Colour;
use crate::base::geometry::Affine;
use crate::export::number::Precision;
use crate::scene::text::direction::starts_right_to_left;
use crate::scene::{Line, Typeface, fingerprint};
use crate::settings::SvgText;

impl Writer<'_> {
    pub(super) fn text(&mut self, line: &Line, colour: Colour, place: Affine, scale: f64) {
        self.put("<g");
        self.transform(place, line.ink_bounds().inflate(line.size, 0.0), scale);
        self.paint("fill", colour);
        self.put(">");
        let element = match self.options.text {
            SvgText::Outlines => self.outlined_text(line),
            SvgText::Live => live_text(line),
        };
        self.put(&format!("{element}</g>\n"));
    }

    fn outlined_text(&mut self, line: &Line) -> Element {
        const EM: f64 = 1000.0;
        let mut glyphs = String::new();
        for (font, glyph) in line.runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| (&run.font, glyph))) {
            let outline = font.outline(glyph.id);
            if outline.is_empty() {
                continue;
            }
            let id = self.define('g', fingerprint(&(font.key, glyph.id)), |writer, id| {
                writer.put(&format!("<path id=\"{id}\""));
                writer.path(&outline.transformed(Affine::scale(EM)), Precision::places(0));
                writer.put("/>\n");
            });
            let [x, y] = [glyph.x, glyph.y].map(|ems| Precision::places(0).round(f64::from(ems) * EM));
            let lift = if y == 0 { String::new() } else { format!(" y=\"{y}\"") };
            glyphs.push_str(&format!("<use xlink:href=\"#{id}\" x=\"{x}\"{lift}/>"));
        }
        let scale = format!("scale({})", Precision::places(7).text(line.size / EM));
        let group = element::Group::new().set("aria-label", xml_safe(&line.text)).set("transform", scale);
        group.add(Blob::new(glyphs)).into()
    }
}

fn live_text(line: &Line) -> Element {
    let mut families: Vec<String> =
        line.runs.iter().map(|run| format!("'{}'", run.font.family.replace('\'', ""))).collect();
    families.dedup();
    // A viewer does not go by the first letter, as we do.
    let words = if starts_right_to_left(&line.text) { &format!("\u{202b}{}\u{202c}", line.text) } else { &line.text };
    let text = element::Text::new(xml_safe(words))
        .set("font-family", xml_safe(&format!("{}, serif", families.join(", "))))
        .set("font-size", Precision::places(4).text(line.size))
        .set("style", "font-variant-numeric:lining-nums");
    match line.runs.iter().map(|run| run.font.face).find(|&face| face != Typeface::Regular) {
        Some(Typeface::Italic) => text.set("font-style", "italic").into(),
        Some(Typeface::Bold) => text.set("font-weight", "bold").into(),
        _ => text.into(),
    }
}
