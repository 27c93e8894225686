//! Embeds a bitmap.

use lopdf::{Document, ObjectId, Stream, dictionary};

use super::{deflate, deflated_stream};
use crate::scene::{Bitmap, Coding};

pub fn embed(document: &mut Document, bitmap: &Bitmap) -> ObjectId {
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
