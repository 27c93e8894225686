//! Paths, and their fills and strokes.

use super::Writer;
use crate::base::Colour;
use crate::base::geometry::Point;
use crate::export::number::Precision;
use crate::scene::{Cap, Join, Path, Shape, Step, Stroke};

impl Writer<'_> {
    pub(super) fn shape(&mut self, shape: &Shape, precision: Precision) {
        self.put("<path");
        if let Some(id) = &shape.id {
            self.id(id);
        }
        match shape.fill {
            Some(fill) => self.paint("fill", fill),
            None => self.put(" fill=\"none\""),
        }
        if shape.even_odd {
            self.put(" fill-rule=\"evenodd\"");
        }
        if let Some(stroke) = &shape.stroke {
            self.stroke(stroke, precision.finer());
        }
        self.path(&shape.path, precision);
        self.put("/>\n");
    }

    fn stroke(&mut self, stroke: &Stroke, precision: Precision) {
        self.paint("stroke", stroke.colour);
        self.put(&format!(" stroke-width=\"{}\"", precision.text(stroke.width)));
        self.put(match stroke.cap {
            Cap::Round => "",
            Cap::Butt => " stroke-linecap=\"butt\"",
            Cap::Square => " stroke-linecap=\"square\"",
        });
        self.put(match stroke.join {
            Join::Round => "",
            Join::Mitre => " stroke-linejoin=\"miter\"",
            Join::Bevel => " stroke-linejoin=\"bevel\"",
        });
        if !stroke.dashes.is_empty() {
            let dashes: Vec<String> = stroke.dashes.iter().map(|&dash| precision.finer().text(dash)).collect();
            self.put(&format!(" stroke-dasharray=\"{}\"", dashes.join(" ")));
        }
    }

    pub(super) fn paint(&mut self, property: &str, colour: Colour) {
        self.put(&format!(" {property}=\"{colour}\""));
        if colour.alpha < 255 {
            self.put(&format!(" {property}-opacity=\"{}\"", Precision::places(3).text(colour.opacity())));
        }
    }

    /// In relative steps, which are short. They are taken between rounded points, so errors do not add up.
    pub(super) fn path(&mut self, path: &Path, precision: Precision) {
        self.put(" d=\"");
        let (mut pen, mut start, mut last_command) = ([0, 0], [0, 0], b' ');
        let round = |point: &Point| [precision.round(point.x), precision.round(point.y)];
        for step in path.steps() {
            let (command, points): (u8, &[Point]) = match &step {
                Step::Move(to) => (b'm', std::slice::from_ref(to)),
                Step::Line(to) => (b'l', std::slice::from_ref(to)),
                Step::Curve(first, second, to) => (b'c', &[*first, *second, *to]),
                Step::Close => (b'z', &[]),
            };
            if command != last_command || matches!(command, b'm' | b'z') {
                self.out.push(command);
            }
            for delta in points.iter().map(round).flat_map(|[x, y]| [x - pen[0], y - pen[1]]) {
                if delta >= 0 && self.out.last().is_some_and(u8::is_ascii_digit) {
                    self.out.push(b' ');
                }
                precision.write_rounded(&mut self.out, delta);
            }
            pen = points.last().map_or(start, round);
            (start, last_command) = (if command == b'm' { pen } else { start }, command);
        }
        self.put("\"");
    }
}
