//! Scene to PDF.
//!
//! printpdf makes the document: its pages, links, bookmarks and title. What is drawn goes into its lopdf document as
//! finished bytes, because printpdf 0.12 keeps a page as a list of operations that is many times its size, writes
//! forms without a bounding box, loses the widths of glyphs used only in a form, embeds whole fonts, stores a JPEG as
//! raw pixels, strokes a path of several rings wrongly, and numbers its ids from a counter shared by the process.

mod content;
mod fonts;
mod pictures;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{
    Actions, BorderArray, ColorArray, Destination, LinkAnnotation, Mm, Op, PageAnnotId, PageAnnotation, PdfDocument,
    PdfPage, PdfSaveOptions, Pt,
};
use xxhash_rust::xxh3::Xxh3Default;

pub use self::content::PageStream;
use self::content::Resource;
use self::fonts::UsedFont;
use crate::base::geometry::{Rect, Size};
use crate::scene::{Anchor, Symbol};

/// What a page has besides its drawing.
pub struct PageFacts<'a> {
    pub size: Size,
    pub anchors: &'a [Anchor],
}

/// `contents` holds what [`PageStream::page`] made of each page.
pub fn encode(title: &str, pages: &[PageFacts], contents: Vec<PageStream>) -> Vec<u8> {
    let document = skeleton(title, pages, &contents).to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    let (shared, fonts, resources) = Default::default();
    let mut writer = Writer { document, shared, fonts, resources, encoder: encoder(6) };
    let mut identity = Xxh3Default::new();
    for (page, content) in writer.document.page_iter().collect::<Vec<_>>().into_iter().zip(contents) {
        identity.update(&content.deflated);
        writer.fill_page(page, content);
    }
    writer.finish(identity.digest128())
}

fn skeleton(title: &str, pages: &[PageFacts], contents: &[PageStream]) -> PdfDocument {
    let mut document = PdfDocument::new(title);
    let mut targets = HashMap::new();
    for (index, page) in pages.iter().enumerate() {
        for anchor in page.anchors {
            let (left, top) = (Some(0.0), Some((page.size.height - anchor.at.y) as f32));
            targets.insert(anchor.name.as_str(), Destination::Xyz { page: index + 1, left, top, zoom: None });
            if let Some(name) = anchor.bookmark.clone() {
                // Bookmarks on one page are sorted by their ids.
                let id = PageAnnotId(format!("{:08}", document.bookmarks.map.len()));
                document.bookmarks.map.insert(id, PageAnnotation { name, page: index + 1 });
            }
        }
    }
    for (page, content) in pages.iter().zip(contents) {
        let size = page.size;
        let links = content.links.iter().filter_map(|(anchor, area)| Some(link(*area, targets.get(&**anchor)?, size)));
        let mut sheet = PdfPage::new(Mm(0.0), Mm(0.0), links.collect());
        let bounds = printpdf::Rect::from_wh(Pt(size.width as f32), Pt(size.height as f32));
        (sheet.media_box, sheet.trim_box, sheet.crop_box) = (bounds.clone(), bounds.clone(), bounds);
        document.pages.push(sheet);
    }
    document
}

fn link(area: Rect, target: &Destination, page: Size) -> Op {
    let [x, y, width, height] = [area.x0, page.height - area.y1, area.width(), area.height()].map(|n| Pt(n as f32));
    let rect = printpdf::Rect { x, y, ..printpdf::Rect::from_wh(width, height) };
    let no_border = Some(BorderArray::Solid([0.0; 3]));
    Op::LinkAnnotation {
        link: LinkAnnotation::new(rect, Actions::Goto(target.clone()), no_border, Some(ColorArray::Transparent), None),
    }
}

struct Writer {
    document: Document,
    /// Symbols and bitmaps by key.
    shared: HashMap<u64, ObjectId>,
    fonts: BTreeMap<u64, (ObjectId, UsedFont)>,
    /// Resource dictionaries by what they list, as most pages of a job need the same.
    resources: HashMap<[Vec<u64>; 3], ObjectId>,
    /// For all the symbols: a new one for each of thousands leaves the heap in gigabytes of fragments.
    encoder: Encoder,
}

impl Writer {
    fn fill_page(&mut self, page: ObjectId, mut content: PageStream) {
        let resources = self.resources(&mut content);
        let stream = self.document.add_object(deflated_stream(Dictionary::new(), content.deflated));
        if let Ok(page) = self.document.get_dictionary_mut(page) {
            let unused = ["Contents", "Resources"].map(|key| page.get(key.as_bytes()).and_then(Object::as_reference));
            page.set("Contents", stream);
            page.set("Resources", resources);
            unused.iter().flatten().for_each(|id| drop(self.document.objects.remove(id)));
        }
    }

    fn resources(&mut self, content: &mut PageStream) -> ObjectId {
        let listed = [
            content.shared.iter().map(Resource::key).collect(),
            content.fonts.iter().map(|used| used.font.key).collect(),
            content.opacities.iter().map(|&(fill, stroke)| u64::from(u16::from_be_bytes([fill, stroke]))).collect(),
        ];
        let fonts: Vec<Object> = content.fonts.drain(..).map(|used| self.font(used).into()).collect();
        if let Some(&known) = self.resources.get(&listed) {
            return known;
        }
        let objects = content.shared.iter().map(|shared| self.shared(shared).into()).collect();
        let opacity = |&(fill, stroke): &(u8, u8)| {
            dictionary! { "ca" => f32::from(fill) / 255.0, "CA" => f32::from(stroke) / 255.0 }.into()
        };
        let states = content.opacities.iter().map(opacity).collect();
        let mut resources = Dictionary::new();
        for (category, prefix, entries) in [("XObject", 'X', objects), ("Font", 'F', fonts), ("ExtGState", 'G', states)]
        {
            let named = Vec::into_iter(entries).enumerate().map(|(index, entry)| (format!("{prefix}{index}"), entry));
            if named.len() > 0 {
                resources.set(category, named.collect::<Dictionary>());
            }
        }
        let id = self.document.add_object(resources);
        self.resources.insert(listed, id);
        id
    }

    /// A font is written last, when all its glyphs are known.
    fn font(&mut self, used: UsedFont) -> ObjectId {
        let reserve = || (self.document.new_object_id(), UsedFont::new(used.font.clone()));
        let (id, all) = self.fonts.entry(used.font.key).or_insert_with(reserve);
        used.glyphs.iter().for_each(|(&glyph, text)| all.add(glyph, text));
        *id
    }

    fn shared(&mut self, shared: &Resource) -> ObjectId {
        if let Some(&known) = self.shared.get(&shared.key()) {
            return known;
        }
        let id = match shared {
            Resource::Symbol(symbol) => self.form(symbol),
            Resource::Gradient(gradient) => pictures::embed_gradient(&mut self.document, gradient),
            Resource::Bitmap(bitmap) => pictures::embed_bitmap(&mut self.document, bitmap),
        };
        self.shared.insert(shared.key(), id);
        id
    }

    fn form(&mut self, symbol: &Arc<Symbol>) -> ObjectId {
        let mut content = PageStream::symbol(symbol, &mut self.encoder);
        // Viewers clip to the box, and thicken thin lines.
        let spare = 0.05 * symbol.bounds.size().max_side();
        let Rect { x0, y0, x1, y1 } = symbol.bounds.inflate(spare, spare);
        let bounds = [x0, y0, x1, y1].map(|side| Object::Real(side as f32)).to_vec();
        let form = dictionary! { "Subtype" => "Form", "BBox" => bounds, "Resources" => self.resources(&mut content) };
        self.document.add_object(deflated_stream(form, content.deflated))
    }

    fn finish(mut self, identity: u128) -> Vec<u8> {
        for (id, used) in self.fonts.values() {
            let font = fonts::embed(&mut self.document, used);
            self.document.set_object(*id, font);
        }
        if let Ok(catalog) = self.document.catalog_mut() {
            catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
            catalog.set("PageMode", if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" });
        }
        // Of printpdf's details only the title is true: its dates are made up.
        let info = self.document.trailer.get(b"Info").and_then(Object::as_reference);
        if let Ok(info) = info.and_then(|id| self.document.get_dictionary_mut(id)) {
            let title = info.remove(b"Title").unwrap_or(Object::Null);
            *info = dictionary! { "Title" => title, "Producer" => Object::string_literal("hexpress") };
        }
        let identity = Object::String(identity.to_be_bytes().to_vec(), StringFormat::Hexadecimal);
        self.document.trailer.set("ID", vec![identity.clone(), identity]);
        self.document.version = "1.7".into();
        let mut bytes = Vec::new();
        self.document.save_to(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }
}

const WINDOW_BYTES: usize = 1 << 16;

type Encoder = ZlibEncoder<Vec<u8>>;

fn encoder(level: u32) -> Encoder {
    ZlibEncoder::new(Vec::new(), Compression::new(level))
}

/// An encoder is kept for each thread and level, since a new one for every page leaves the heap full of holes.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    thread_local!(static KEPT: RefCell<BTreeMap<u32, Encoder>> = const { RefCell::new(BTreeMap::new()) });
    // Higher levels take twice the time to save a twentieth.
    let level = if bytes.len() > 50_000 { 2 } else { 6 };
    KEPT.with_borrow_mut(|kept| {
        let encoder = kept.entry(level).or_insert_with(|| encoder(level));
        let deflated = deflate_with(encoder, bytes);
        // What stays in its window could sway the next stream's last match, and so make bytes depend on the threads.
        deflate_with(encoder, &vec![0; bytes.len().min(WINDOW_BYTES)]);
        deflated
    })
}

fn deflate_with(encoder: &mut Encoder, bytes: &[u8]) -> Vec<u8> {
    encoder.write_all(bytes).and_then(|()| encoder.reset(Vec::new())).expect("writing to memory cannot fail")
}

fn deflated_stream(mut details: Dictionary, deflated: Vec<u8>) -> Stream {
    details.set("Filter", "FlateDecode");
    Stream::new(details, deflated)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_encoder_gives_the_bytes_of_a_new_one() {
        for lines in (0..40_usize).map(|round| round * 3571 % 20_000) {
            let stream: Vec<u8> =
                (0..lines).flat_map(|line| format!("{} 0 l\n", line * line % 97).into_bytes()).collect();
            let level = if stream.len() > 50_000 { 2 } else { 6 };
            assert!(deflate(&stream) == deflate_with(&mut encoder(level), &stream), "{lines} lines");
        }
    }
}
