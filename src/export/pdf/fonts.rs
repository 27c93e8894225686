//! Embeds the glyphs that were used, so that text can be searched and copied.

use std::collections::BTreeMap;
use std::sync::Arc;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use subsetter::GlyphRemapper;

use super::deflate::deflate;
use super::deflated_stream;
use crate::scene::{Font, Typeface, fingerprint};

pub struct UsedFont {
    pub font: Arc<Font>,
    /// Each glyph, with the text that it first stood for.
    pub glyphs: BTreeMap<u16, String>,
    /// By glyph, whether it has its text, as the map is too slow to ask for every letter of a book.
    is_known: Vec<bool>,
}

impl UsedFont {
    pub fn new(font: Arc<Font>) -> Self {
        Self { font, glyphs: BTreeMap::new(), is_known: Vec::new() }
    }

    pub fn add(&mut self, glyph: u16, text: &str) {
        let index = usize::from(glyph);
        if self.is_known.get(index) != Some(&true) {
            self.is_known.resize(self.is_known.len().max(index + 1), false);
            self.is_known[index] = !text.is_empty();
            self.glyphs.insert(glyph, text.to_owned());
        }
    }
}

/// Pages name glyphs by their numbers in the whole font, so a map leads from those to the subset's: for TrueType
/// outlines a table, and for PostScript ones, which have no such table, an encoding.
pub fn embed(document: &mut Document, used: &UsedFont) -> Dictionary {
    let (font, glyphs) = (&used.font, used.glyphs.keys().copied().collect::<Vec<_>>());
    let numbers = GlyphRemapper::new_from_glyphs_sorted(&glyphs);
    let in_subset = |glyph: u16| numbers.get(glyph).unwrap_or(0);
    let subset = subsetter::subset(font.bytes(), 0, &numbers).unwrap_or_else(|_| font.bytes().to_vec());
    let (name, is_cff, advance) = (subset_name(used), font.is_cff(), font.advances());

    let width = |&glyph: &u16| {
        let character = if is_cff { in_subset(glyph) } else { glyph };
        [Object::from(character), vec![Object::Real((advance(glyph) * 1000.0) as f32)].into()]
    };
    let mut descendant = dictionary! {
        "Type" => "Font",
        "Subtype" => if is_cff { "CIDFontType0" } else { "CIDFontType2" },
        "BaseFont" => name.as_str(),
        "CIDSystemInfo" => identity_system(),
        "W" => glyphs.iter().flat_map(width).collect::<Vec<_>>(),
        "FontDescriptor" => descriptor(document, font, &name, &subset),
    };
    let encoding: Object = if is_cff {
        let entries = glyphs.iter().map(|&glyph| format!("<{glyph:04x}> {}", in_subset(glyph))).collect();
        let details = dictionary! { "Type" => "CMap", "CMapName" => "Subset", "CIDSystemInfo" => identity_system() };
        stream(document, details, cmap("Subset", "Identity", 1, "cidchar", entries).as_bytes()).into()
    } else {
        let table: Vec<u8> =
            (0..=glyphs.last().copied().unwrap_or(0)).flat_map(|n| in_subset(n).to_be_bytes()).collect();
        descendant.set("CIDToGIDMap", stream(document, Dictionary::new(), &table));
        "Identity-H".into()
    };
    dictionary! {
        "Type" => "Font",
        "Subtype" => "Type0",
        "BaseFont" => name.as_str(),
        "Encoding" => encoding,
        "DescendantFonts" => vec![document.add_object(descendant).into()],
        "ToUnicode" => stream(document, Dictionary::new(), to_unicode(used).as_bytes()),
    }
}

fn descriptor(document: &mut Document, font: &Font, name: &str, subset: &[u8]) -> ObjectId {
    const SYMBOLIC: i64 = 4;
    let units = |ems: f64| (ems * 1000.0).round() as i64;
    let (key, details) = match font.is_cff() {
        true => ("FontFile3", dictionary! { "Subtype" => "OpenType" }),
        false => ("FontFile2", dictionary! { "Length1" => subset.len() as i64 }),
    };
    let descriptor = dictionary! {
        "Type" => "FontDescriptor",
        "FontName" => name,
        "Flags" => SYMBOLIC,
        "FontBBox" => [-1.0, -font.descent, 2.0, font.ascent].map(|side| units(side).into()).to_vec(),
        "ItalicAngle" => if font.face == Typeface::Italic { -11 } else { 0 },
        "Ascent" => units(font.ascent),
        "Descent" => units(-font.descent),
        "CapHeight" => units(font.cap_height),
        "StemV" => if font.face == Typeface::Bold { 140 } else { 80 },
        key => stream(document, details, subset),
    };
    document.add_object(descriptor)
}

/// Six capitals that differ from subset to subset, then the font's name.
fn subset_name(used: &UsedFont) -> String {
    let hash = fingerprint(&(used.font.key, &used.glyphs)).to_le_bytes();
    let tag: String = hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let family: String = used.font.family.chars().filter(char::is_ascii_alphanumeric).take(60).collect();
    format!("{tag}+{family}-{:?}", used.font.face)
}

fn to_unicode(used: &UsedFont) -> String {
    let entry = |(glyph, text): (&u16, &String)| {
        format!("<{glyph:04x}> <{}>", text.encode_utf16().map(|unit| format!("{unit:04x}")).collect::<String>())
    };
    let entries = used.glyphs.iter().filter(|(_, text)| !text.is_empty()).map(entry).collect();
    cmap("Adobe-Identity-UCS", "UCS", 2, "bfchar", entries)
}

fn cmap(name: &str, ordering: &str, kind: u8, operator: &str, entries: Vec<String>) -> String {
    const MOST_IN_A_BLOCK: usize = 100;
    let block = |block: &[String]| format!("{} begin{operator}\n{}\nend{operator}\n", block.len(), block.join("\n"));
    let blocks: String = entries.chunks(MOST_IN_A_BLOCK).map(block).collect();
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering ({ordering}) /Supplement 0 >> def\n\
         /CMapName /{name} def\n/CMapType {kind} def\n1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n\
         {blocks}endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    )
}

fn identity_system() -> Dictionary {
    let text = Object::string_literal;
    dictionary! { "Registry" => text("Adobe"), "Ordering" => text("Identity"), "Supplement" => 0 }
}

fn stream(document: &mut Document, details: Dictionary, bytes: &[u8]) -> ObjectId {
    document.add_object(deflated_stream(details, deflate(bytes)))
}
