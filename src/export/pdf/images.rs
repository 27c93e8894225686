//! Embeds a bitmap.

use lopdf::{Document, ObjectId, Stream, dictionary};

use super::{deflate, deflated_stream};
use crate::scene::Bitmap;

pub fn embed(document: &mut Document, bitmap: &Bitmap) -> ObjectId {
    let details = |grey: bool| {
        dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "Width" => bitmap.pixels.width(),
            "Height" => bitmap.pixels.height(),
            "ColorSpace" => if grey { "DeviceGray" } else { "DeviceRGB" },
            "BitsPerComponent" => 8,
        }
    };
    if let Some(jpeg) = &bitmap.jpeg {
        let mut image = details(jpeg.grey);
        image.set("Filter", "DCTDecode");
        return document.add_object(Stream::new(image, jpeg.bytes.clone()));
    }
    let mut image = details(false);
    if bitmap.pixels.pixels().any(|pixel| pixel[3] < 255) {
        let opacity: Vec<u8> = bitmap.pixels.pixels().map(|pixel| pixel[3]).collect();
        image.set("SMask", document.add_object(deflated_stream(details(true), deflate(&opacity))));
    }
    let colours: Vec<u8> = bitmap.pixels.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    document.add_object(deflated_stream(image, deflate(&colours)))
}
