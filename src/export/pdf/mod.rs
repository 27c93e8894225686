//! Scene to PDF.
//!
//! printpdf makes the document: its pages, links, bookmarks and title. What is drawn is written before that, as
//! finished bytes, because printpdf 0.12 keeps a page as a list of operations that is many times its size, writes
//! forms without a bounding box, loses the widths of glyphs used only in a form, embeds whole fonts, stores a JPEG as
//! raw pixels, strokes a path of several rings wrongly, and numbers its ids from a counter shared by the process.

mod content;
mod deflate;
mod file;
mod fonts;
mod pictures;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{
    Actions, BorderArray, ColorArray, Destination, LinkAnnotation, Mm, Op, PageAnnotId, PageAnnotation, PdfDocument,
    PdfPage, PdfSaveOptions, Pt,
};
use xxhash_rust::xxh3::Xxh3Default;

pub use self::content::PageStream;
use self::content::Resource;
use self::file::File;
use self::fonts::UsedFont;
use crate::base::geometry::{Rect, Size};
use crate::scene::{Anchor, Symbol, fingerprint};

/// What a page has besides its drawing.
pub struct PageFacts<'a> {
    pub size: Size,
    pub anchors: &'a [Anchor],
}

/// How the printer is asked to use the paper.
#[derive(Clone, Copy)]
pub enum Sides {
    One,
    TurnedOverLongEdge,
    TurnedOverShortEdge,
}

/// What is left to do for a page whose drawing is in the file.
struct Written {
    stream: ObjectId,
    resources: ObjectId,
    links: Vec<(Arc<str>, Rect)>,
}

fn skeleton(title: &str, pages: &[PageFacts], contents: &[Written]) -> PdfDocument {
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

/// Takes a PDF's pages in order, and keeps little of each but its bytes.
#[derive(Default)]
pub struct Writer {
    file: File,
    /// The objects that are not yet in the file.
    document: Document,
    pages: Vec<Written>,
    identity: Xxh3Default,
    /// Symbols and bitmaps by key.
    shared: HashMap<u64, ObjectId>,
    fonts: BTreeMap<u64, (ObjectId, UsedFont)>,
    /// Resource dictionaries by the fingerprint of what they list, as most pages of a job need the same.
    resources: HashMap<u64, ObjectId>,
}

impl Writer {
    pub fn add_page(&mut self, mut content: PageStream) {
        self.identity.update(&content.deflated);
        let resources = self.resources(&mut content);
        let stream = self.document.add_object(deflated_stream(Dictionary::new(), content.deflated));
        self.pages.push(Written { stream, resources, links: content.links });
        self.file.take_from(&mut self.document);
    }

    fn resources(&mut self, content: &mut PageStream) -> ObjectId {
        let listed: [Vec<u64>; 3] = [
            content.shared.iter().map(Resource::key).collect(),
            content.fonts.iter().map(|used| used.font.key).collect(),
            content.opacities.iter().map(|&(fill, stroke)| u64::from(u16::from_be_bytes([fill, stroke]))).collect(),
        ];
        let listed = fingerprint(&listed);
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
        let mut content = PageStream::symbol(symbol);
        // Viewers clip to the box, and thicken thin lines.
        let spare = 0.05 * symbol.bounds.size().max_side();
        let Rect { x0, y0, x1, y1 } = symbol.bounds.inflate(spare, spare);
        let bounds = [x0, y0, x1, y1].map(|side| Object::Real(side as f32)).to_vec();
        let form = dictionary! { "Subtype" => "Form", "BBox" => bounds, "Resources" => self.resources(&mut content) };
        self.document.add_object(deflated_stream(form, content.deflated))
    }

    pub fn finish(mut self, title: &str, pages: &[PageFacts], sides: Option<Sides>) -> Vec<u8> {
        for (id, used) in self.fonts.values() {
            let font = fonts::embed(&mut self.document, used);
            self.document.set_object(*id, font);
        }
        self.file.take_from(&mut self.document);
        let options = PdfSaveOptions::default();
        let mut document = skeleton(title, pages, &self.pages).to_lopdf_document(&options, &mut Vec::new());
        for id in Vec::from_iter(document.page_iter()) {
            let Ok(page) = document.get_dictionary_mut(id) else { continue };
            let unused = ["Contents", "Resources"].map(|key| page.remove(key.as_bytes())?.as_reference().ok());
            unused.iter().flatten().for_each(|id| drop(document.objects.remove(id)));
        }
        document.renumber_objects_with(self.document.max_id + 1);
        for (id, written) in Vec::from_iter(document.page_iter()).into_iter().zip(&self.pages) {
            let Ok(page) = document.get_dictionary_mut(id) else { continue };
            page.set("Contents", written.stream);
            page.set("Resources", written.resources);
        }
        describe(&mut document, sides, self.identity.digest128());
        self.file.take_from(&mut document);
        self.file.finish(document.trailer)
    }
}

fn describe(document: &mut Document, sides: Option<Sides>, identity: u128) {
    let mut wishes = dictionary! { "PrintScaling" => "None" };
    if let Some(sides) = sides {
        let name = match sides {
            Sides::One => "Simplex",
            Sides::TurnedOverLongEdge => "DuplexFlipLongEdge",
            Sides::TurnedOverShortEdge => "DuplexFlipShortEdge",
        };
        wishes.set("Duplex", name);
    }
    if let Ok(catalog) = document.catalog_mut() {
        catalog.set("ViewerPreferences", wishes);
        catalog.set("PageMode", if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" });
    }
    // Of printpdf's details only the title is true: its dates are made up.
    let info = document.trailer.get(b"Info").and_then(Object::as_reference);
    if let Ok(info) = info.and_then(|id| document.get_dictionary_mut(id)) {
        let title = info.remove(b"Title").unwrap_or(Object::Null);
        *info = dictionary! { "Title" => title, "Producer" => Object::string_literal("hexpress") };
    }
    let identity = Object::String(identity.to_be_bytes().to_vec(), StringFormat::Hexadecimal);
    document.trailer.set("ID", vec![identity.clone(), identity]);
}

fn deflated_stream(mut details: Dictionary, deflated: Vec<u8>) -> Stream {
    details.set("Filter", "FlateDecode");
    Stream::new(details, deflated)
}
