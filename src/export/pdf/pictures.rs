//! Embeds bitmaps and gradients, which only users' pictures hold.

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};

use super::deflate::deflate;
use super::deflated_stream;
use crate::base::Colour;
use crate::scene::{Bitmap, Coding, Gradient};

/// As a form that fills its area.
pub fn embed_gradient(document: &mut Document, gradient: &Gradient) -> ObjectId {
    let colours = shading(gradient, "DeviceRGB", |colour| vec![colour.red, colour.green, colour.blue]);
    if gradient.stops.iter().all(|(_, colour)| colour.alpha == 255) {
        return document.add_object(form(gradient, colours, "/S sh"));
    }
    // A shading has no opacity, so that comes from a second one, in grey, as a mask.
    let mut mask = form(gradient, shading(gradient, "DeviceGray", |colour| vec![colour.alpha]), "/S sh");
    mask.dict.set("Group", dictionary! { "S" => "Transparency", "CS" => "DeviceGray" });
    let mask = dictionary! { "S" => "Luminosity", "G" => document.add_object(mask) };
    let mut resources = colours;
    resources.set("ExtGState", dictionary! { "M" => dictionary! { "SMask" => mask } });
    document.add_object(form(gradient, resources, "/M gs /S sh"))
}

fn form(gradient: &Gradient, resources: Dictionary, content: &str) -> Stream {
    let area = gradient.area;
    let bounds = reals([area.x0, area.y0, area.x1, area.y1]);
    Stream::new(dictionary! { "Subtype" => "Form", "BBox" => bounds, "Resources" => resources }, content.into())
}

/// Resources that hold one shading, `S`.
fn shading(gradient: &Gradient, space: &str, channels: impl Fn(Colour) -> Vec<u8>) -> Dictionary {
    let tone = |colour| reals(channels(colour).into_iter().map(|channel| f64::from(channel) / 255.0));
    let spans: Vec<_> = gradient.stops.windows(2).filter(|span| span[0].0 < span[1].0).collect();
    let blend = |span: &&[(f32, Colour)]| {
        let (from, to) = (tone(span[0].1), tone(span[1].1));
        dictionary! { "FunctionType" => 2, "Domain" => reals([0.0, 1.0]), "C0" => from, "C1" => to, "N" => 1 }.into()
    };
    let function = dictionary! {
        "FunctionType" => 3,
        "Domain" => reals([0.0, 1.0]),
        "Functions" => spans.iter().map(blend).collect::<Vec<Object>>(),
        "Bounds" => reals(spans.iter().skip(1).map(|span| span[0].0.into())),
        "Encode" => reals(spans.iter().flat_map(|_| [0.0, 1.0])),
    };
    let (sort, course) = match gradient.focus {
        Some(focus) => (3, reals([focus.x, focus.y, 0.0, 0.0, 0.0, 1.0])),
        None => (2, reals([0.0, 0.0, 1.0, 0.0])),
    };
    let shading = dictionary! {
        "ShadingType" => sort,
        "ColorSpace" => space,
        "Coords" => course,
        "Function" => function,
        "Extend" => vec![true.into(), true.into()],
    };
    dictionary! { "Shading" => dictionary! { "S" => shading } }
}

fn reals(values: impl IntoIterator<Item = f64>) -> Vec<Object> {
    values.into_iter().map(|value| Object::Real(value as f32)).collect()
}

pub fn embed_bitmap(document: &mut Document, bitmap: &Bitmap) -> ObjectId {
    let details = |grey: bool| {
        dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "Width" => bitmap.width,
            "Height" => bitmap.height,
            "ColorSpace" => if grey { "DeviceGray" } else { "DeviceRGB" },
            "BitsPerComponent" => 8,
        }
    };
    if let Coding::Jpeg { grey } = bitmap.coding {
        let mut image = details(grey);
        image.set("Filter", "DCTDecode");
        return document.add_object(Stream::new(image, bitmap.file.clone()));
    }
    let pixels = bitmap.decoded();
    let is_grey = !pixels.color().has_color();
    let mut image = details(is_grey);
    if pixels.has_alpha() {
        let channels = usize::from(pixels.color().channel_count());
        let opacity: Vec<u8> = pixels.as_bytes().iter().copied().skip(channels - 1).step_by(channels).collect();
        if opacity.iter().any(|&opacity| opacity < 255) {
            image.set("SMask", document.add_object(deflated_stream(details(true), deflate(&opacity))));
        }
    }
    let colours = if is_grey { pixels.into_luma8().into_raw() } else { pixels.into_rgb8().into_raw() };
    document.add_object(deflated_stream(image, deflate(&colours)))
}
