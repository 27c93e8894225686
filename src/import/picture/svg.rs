//! From an SVG file to usvg's small, strict tree. Nothing here can open a file or an address.

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use encoding_rs::Encoding;
use flate2::read::GzDecoder;
use resvg::usvg::{self, FontData, FontKey, FontResolver, FontStyle, ImageHrefResolver, ImageKind, Resolvers, Tree};
use roxmltree::{Document, ParsingOptions};

use super::{Intent, bounds, damaged, shapes};
use crate::base::limits::{FILE_BYTES, SVG_ELEMENTS};
use crate::base::{Problem, Result, quoted};
use crate::scene::thumbnail::Thumbnail;
use crate::scene::{Font, Picture, Typeface};
use crate::settings::text_file;

/// What a picture is drawn without, each in words that end that sentence.
pub type LeftOut = BTreeSet<String>;

/// The file's text, unpacked and decoded.
pub fn text(name: &str, bytes: &[u8]) -> Result<String> {
    let mut unpacked = Vec::new();
    if bytes.starts_with(&[0x1f, 0x8b]) {
        GzDecoder::new(bytes).take(FILE_BYTES + 1).read_to_end(&mut unpacked).map_err(|_| damaged(name))?;
        if unpacked.len() as u64 > FILE_BYTES {
            return Err(bounds::too_large(name));
        }
    }
    let bytes = if unpacked.is_empty() { bytes } else { &unpacked };
    let text = match declared_encoding(bytes).filter(|_| std::str::from_utf8(bytes).is_err()) {
        Some(encoding) => Some(encoding.decode(bytes).0.into_owned()),
        None => text_file::decode(name, bytes).ok(),
    };
    text.filter(|text| text.trim_start().starts_with('<')).ok_or_else(|| not_a_picture(name))
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(bytes.get(..100).unwrap_or(bytes));
    let label = start.split_once("encoding=")?.1.split(['"', '\'']).nth(1)?;
    // A file that was saved again in another editor keeps its old claim to be Unicode.
    Encoding::for_label(label.as_bytes()).filter(|encoding| !encoding.name().starts_with("UTF"))
}

fn not_a_picture(name: &str) -> Problem {
    Problem::new(format!("{name} is not an SVG, PNG, JPEG, WebP, GIF or BMP picture"))
        .hint("open it in a picture editor and save it as one of those")
}

pub fn read(name: &str, text: &str, purpose: Intent) -> Result<(Picture, LeftOut)> {
    let parser = Parser { name, progress: Mutex::default() };
    let tree = parser.parse(text, false)?;
    let mut left_out = std::mem::take(&mut parser.progress().left_out);
    let page = shapes::page(&tree);
    let mut picture = shapes::picture(name, &tree, page, &mut left_out)?;
    if let Some(drawing) = Thumbnail::drawing(&picture).filter(|drawing| (purpose.crops)(picture.size, drawing.size()))
    {
        let view = drawing.scale_from_origin(page.width() / picture.size.width);
        picture = shapes::picture(name, &tree, view, &mut left_out)?;
    }
    Ok((picture, left_out))
}

struct Parser<'a> {
    name: &'a str,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    left_out: LeftOut,
    /// Of the file and the SVGs embedded in it together.
    elements: usize,
}

impl Parser<'_> {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn parse(&self, text: &str, is_embedded: bool) -> Result<Tree> {
        let name = self.name;
        bounds::check_entities(name, text)?;
        let options = ParsingOptions { allow_dtd: true, nodes_limit: SVG_ELEMENTS as u32, entity_resolver: None };
        let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
            roxmltree::Error::NodesLimitReached => bounds::too_large(name),
            _ if text.contains("<svg") => damaged(name),
            _ => not_a_picture(name),
        })?;
        if !document.root_element().has_tag_name("svg") {
            return Err(not_a_picture(name));
        }
        self.count(&document)?;
        let images = ImageHrefResolver {
            resolve_data: Box::new(|_, data, _, _| self.embedded(data, is_embedded)),
            resolve_string: Box::new(|link, _, _| self.leave_out(format!("the linked picture {}", quoted(link)))),
        };
        let resolvers = Resolvers { image_href: images, font: &BuiltInFonts };
        Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers).map_err(|error| match error {
            usvg::Error::InvalidSize => Problem::new(format!("{name} has no width or no height"))
                .hint("give it a page size in your drawing program, and save it again"),
            usvg::Error::ElementsLimitReached => bounds::too_large(name),
            _ => damaged(name),
        })
    }

    /// Checks the limits, and notes the elements that usvg passes over in silence.
    fn count(&self, document: &Document) -> Result<()> {
        let mut progress = self.progress();
        progress.elements += bounds::expanded_size(self.name, document)?;
        for node in document.descendants() {
            let has_stand_in = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
            let is_outside = |link: roxmltree::Attribute| link.name() == "href" && !link.value().starts_with('#');
            let what = match node.tag_name().name() {
                "flowRoot" => "its flowed text",
                "meshgradient" | "meshGradient" => "its mesh gradient",
                "foreignObject" if !has_stand_in => "its web page content",
                "use" if node.attributes().any(is_outside) => "the parts that it takes from other files",
                _ => continue,
            };
            progress.left_out.insert(what.into());
        }
        if progress.elements > SVG_ELEMENTS { Err(bounds::too_large(self.name)) } else { Ok(()) }
    }

    fn embedded(&self, data: Arc<Vec<u8>>, is_twice_embedded: bool) -> Option<ImageKind> {
        let has_room = self.progress().elements <= SVG_ELEMENTS;
        let image = match image::guess_format(&data) {
            Ok(image::ImageFormat::Png) => Some(ImageKind::PNG(data)),
            Ok(image::ImageFormat::Jpeg) => Some(ImageKind::JPEG(data)),
            Ok(image::ImageFormat::WebP) => Some(ImageKind::WEBP(data)),
            Ok(image::ImageFormat::Gif) => Some(ImageKind::GIF(data)),
            _ if is_twice_embedded || !has_room => None,
            _ => text(self.name, &data).and_then(|text| self.parse(&text, true)).ok().map(ImageKind::SVG),
        };
        image.or_else(|| self.leave_out("an embedded picture that is not a plain SVG, PNG, JPEG, WebP or GIF".into()))
    }

    fn leave_out(&self, what: String) -> Option<ImageKind> {
        const MOST_NAMED: usize = 8;
        let left_out = &mut self.progress().left_out;
        if left_out.len() < MOST_NAMED {
            left_out.insert(what);
        }
        None
    }
}

/// All text is set in the built-in family, so that a picture is the same on every computer.
struct BuiltInFonts;

const FACES: [Typeface; 3] = [Typeface::Regular, Typeface::Italic, Typeface::Bold];
const SIGNS: FontKey = FontKey(FACES.len() as u64);

impl FontResolver for BuiltInFonts {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        let slanted = u64::from(font.style() != FontStyle::Normal);
        Some(FontKey(if font.weight() >= 600 { 2 } else { slanted }))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        Some(SIGNS).filter(|signs| !used.contains(signs))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let font = FACES.get(key.0 as usize).map_or_else(Font::signs, |&face| Font::built_in(face));
        Some(FontData::new(font.bytes().to_vec(), 0))
    }
}
