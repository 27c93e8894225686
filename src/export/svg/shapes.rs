//! Paths with their fills and strokes, and the bitmaps and gradients that only users' pictures hold.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Writer;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect};
use crate::export::number::Precision;
use crate::scene::{Bitmap, Cap, Coding, Gradient, Join, Path, Shape, Step, Stroke, fingerprint};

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

    pub(super) fn image(&mut self, bitmap: &Bitmap, place: Affine, scale: f64) {
        let (width, height) = (bitmap.width, bitmap.height);
        let id = self.define('i', bitmap.key, |writer, id| {
            let (kind, data) =
                (if bitmap.coding == Coding::Png { "png" } else { "jpeg" }, STANDARD.encode(&bitmap.file));
            let size = format!("width=\"{width}\" height=\"{height}\"");
            writer.put(&format!("<image id=\"{id}\" {size} xlink:href=\"data:image/{kind};base64,{data}\"/>\n"));
        });
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        self.reuse(&id, place * Affine::scale_non_uniform(1.0 / bounds.x1, 1.0 / bounds.y1), bounds, scale);
    }

    pub(super) fn gradient(&mut self, gradient: &Gradient, place: Affine, scale: f64) {
        let exact = Precision::places(5);
        let id = self.define('w', fingerprint(gradient), |writer, id| {
            let (element, course) = match gradient.focus.map(|focus| (exact.text(focus.x), exact.text(focus.y))) {
                Some((x, y)) => ("radialGradient", format!("cx=\"0\" cy=\"0\" r=\"1\" fx=\"{x}\" fy=\"{y}\"")),
                None => ("linearGradient", "x2=\"1\"".to_owned()),
            };
            writer.put(&format!("<{element} id=\"{id}\" gradientUnits=\"userSpaceOnUse\" {course}>"));
            for &(offset, colour) in &gradient.stops {
                let (offset, opacity) = (exact.text(offset.into()), exact.text(colour.opacity()));
                writer.put(&format!("<stop offset=\"{offset}\" stop-color=\"{colour}\" stop-opacity=\"{opacity}\"/>"));
            }
            writer.put(&format!("</{element}>\n"));
        });
        self.put(&format!("<path fill=\"url(#{id})\""));
        self.transform(place, gradient.area.inflate(1.0, 1.0), scale);
        self.path(&gradient.area.into(), exact);
        self.put("/>\n");
    }
}
