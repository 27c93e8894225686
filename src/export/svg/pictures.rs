//! Bitmaps and gradients, which only users' pictures hold.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Writer;
use crate::base::geometry::{Affine, Rect};
use crate::export::number::Precision;
use crate::scene::{Bitmap, Coding, Gradient, fingerprint};

impl Writer<'_> {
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
