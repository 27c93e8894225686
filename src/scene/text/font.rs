//! One font file: its glyphs, its measures and its shaper.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use xxhash_rust::xxh3::xxh3_64;

use super::direction::Stretch;
use super::{Glyph, Type, Typeface};
use crate::base::Sort;
use crate::base::geometry::Point;
use crate::scene::Path;

/// Vollkorn's own space, less its kerning, lets small words and figures run together.
const NARROWEST_SPACE: f64 = 0.24;

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 700.0;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type PlanKey = (Option<Script>, Direction, bool, bool);

/// All measures are in ems, with `y` down.
pub struct Font {
    /// Equal for equal files at equal weights.
    pub key: u64,
    pub family: String,
    pub face: Typeface,
    pub cap_height: f64,
    pub ascent: f64,
    pub descent: f64,
    bytes: Bytes,
    /// Which of a variable font's designs this is.
    location: Location,
    shaper: harfrust::Font,
    units: f64,
    /// Which characters of ASCII it has. Opening its map of all takes longer than shaping a word does.
    ascii: [bool; 128],
    advances: OnceLock<Vec<f64>>,
    plans: Mutex<Vec<(PlanKey, Arc<ShapePlan>)>>,
    outlines: Mutex<HashMap<u16, Arc<Path>>>,
}

impl Font {
    pub fn built_in(face: Typeface) -> Arc<Self> {
        fn load(bytes: &'static [u8], face: Typeface) -> Arc<Font> {
            Font::read(Arc::new(bytes), face as u64, face).expect("the built-in fonts are sound")
        }
        static REGULAR: LazyLock<Arc<Font>> =
            LazyLock::new(|| load(include_bytes!("../../../fonts/Vollkorn-Regular.ttf"), Typeface::Regular));
        static ITALIC: LazyLock<Arc<Font>> =
            LazyLock::new(|| load(include_bytes!("../../../fonts/Vollkorn-Italic.ttf"), Typeface::Italic));
        static BOLD: LazyLock<Arc<Font>> =
            LazyLock::new(|| load(include_bytes!("../../../fonts/Vollkorn-Bold.ttf"), Typeface::Bold));
        match face {
            Typeface::Regular => REGULAR.clone(),
            Typeface::Italic => ITALIC.clone(),
            Typeface::Bold => BOLD.clone(),
        }
    }

    /// Hearts, stars, dice, arrows and the like.
    pub fn signs() -> Arc<Self> {
        static SIGNS: LazyLock<Arc<Font>> = LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!("../../../fonts/Signs.ttf");
            Font::read(Arc::new(bytes), xxh3_64(bytes), Typeface::Regular).expect("the built-in fonts are sound")
        });
        SIGNS.clone()
    }

    /// `None` unless this is a TrueType or OpenType font with outlines that a PDF can hold.
    pub fn from_file(bytes: Vec<u8>) -> Option<Arc<Self>> {
        subsetter::subset(&bytes, 0, &subsetter::GlyphRemapper::new()).ok()?;
        let key = xxh3_64(&bytes);
        Self::read(Arc::new(bytes), key, Typeface::Regular)
    }

    /// `None` unless it is a variable font that can be made bolder.
    pub(super) fn bold(&self) -> Option<Arc<Self>> {
        Self::read(self.bytes.clone(), !self.key, Typeface::Bold)
            .filter(|bold| bold.location.coords() != self.location.coords())
    }

    /// Whether its letters differ from those that a PDF viewer would find in its file.
    pub fn is_varied(&self) -> bool {
        self.location.coords().iter().any(|coordinate| coordinate.to_bits() != 0)
    }

    fn read(bytes: Bytes, key: u64, face: Typeface) -> Option<Arc<Self>> {
        let file = FontRef::from_index((*bytes).as_ref(), 0).ok()?;
        // A variable font's default is often its thinnest.
        let weight = [("wght", if face == Typeface::Bold { BOLD_WEIGHT } else { REGULAR_WEIGHT })];
        let location = file.axes().location(weight);
        let metrics = file.metrics(Size::unscaled(), &location);
        let units = Some(f64::from(metrics.units_per_em)).filter(|&units| units > 0.0)?;
        let name = |id| file.localized_strings(id).english_or_first().map(|name| name.to_string());
        let characters = file.charmap();
        Some(Arc::new(Self {
            ascii: std::array::from_fn(|code| is_glyph(characters.map(code as u32))),
            advances: OnceLock::new(),
            key,
            family: name(StringId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| name(StringId::FAMILY_NAME)).unwrap_or_default(),
            face,
            cap_height: metrics
                .cap_height
                .filter(|&height| height > 0.0)
                .map_or(0.7, |height| f64::from(height) / units),
            ascent: f64::from(metrics.ascent) / units,
            descent: -f64::from(metrics.descent) / units,
            shaper: harfrust::Font::new(bytes.clone(), 0)?.instance_builder().variations(weight).build(),
            location,
            bytes,
            units,
            plans: Mutex::default(),
            outlines: Mutex::default(),
        }))
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    fn file(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), 0).expect("it was read when the font was loaded")
    }

    /// Whether its outlines are PostScript ones, which a PDF embeds in another way.
    pub fn is_cff(&self) -> bool {
        self.file().glyf().is_err()
    }

    pub fn coverage(&self) -> impl Fn(char) -> bool {
        let characters = LazyCell::new(|| self.file().charmap());
        move |character| {
            self.ascii.get(character as usize).copied().unwrap_or_else(|| is_glyph(characters.map(character)))
        }
    }

    pub fn advances(&self) -> impl Fn(u16) -> f64 {
        let all = self.advances.get_or_init(|| {
            let metrics = self.file().glyph_metrics(Size::unscaled(), &self.location);
            let advance = |glyph: u32| f64::from(metrics.advance_width(glyph.into()).unwrap_or_default()) / self.units;
            (0..metrics.glyph_count()).map(advance).collect()
        });
        |glyph| all.get(usize::from(glyph)).copied().unwrap_or_default()
    }

    pub fn outline(&self, glyph: u16) -> Arc<Path> {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        let trace = || {
            let mut pen = Tracer { path: Path::new(), units: self.units };
            let settings = DrawSettings::unhinted(Size::unscaled(), &self.location);
            let traced = self.file().outline_glyphs().get(glyph.into()).map(|found| found.draw(settings, &mut pen));
            Arc::new(if matches!(traced, Some(Ok(_))) { pen.path } else { Path::new() })
        };
        outlines.entry(glyph).or_insert_with(trace).clone()
    }

    /// Shapes a stretch of `line`, and moves `pen` past it.
    pub(super) fn shape(&self, line: &str, stretch: Stretch, style: Type, pen: &mut f64) -> Vec<Glyph> {
        let (offset, text, mut buffer) = (stretch.bytes.start, &line[stretch.bytes], Buffer::new());
        buffer.push_str(text);
        buffer.set_direction(if stretch.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let features = [(b"lnum", true), (b"tnum", style.tabular), (b"smcp", style.small_caps)]
            .map(|(tag, on)| Feature::new(Tag::new(tag), on.into(), ..));
        let plan = self.plan((buffer.script(), buffer.direction(), style.tabular, style.small_caps), &features);
        let options = ShapeOptions::new().features(&features).plan(Some(&plan));
        if harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options).is_err() {
            return Vec::new();
        }

        let mut starts: Vec<u32> = buffer.glyph_infos().iter().map(|info| info.cluster).collect();
        starts.order_by(Ord::cmp);
        let mut previous = None;
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| {
            let next = starts.get(starts.partition_point(|&start| start <= info.cluster));
            // Only a cluster's first glyph stands for its text, so that copying does not double it.
            let end =
                if previous == Some(info.cluster) { info.cluster } else { next.map_or(text.len() as u32, |&n| n) };
            previous = Some(info.cluster);
            let x = *pen + f64::from(position.x_offset) / self.units;
            let advance = f64::from(position.x_advance) / self.units + style.tracking;
            let is_space = text.as_bytes().get(info.cluster as usize) == Some(&b' ');
            *pen += if is_space { advance.max(NARROWEST_SPACE) } else { advance };
            Glyph {
                id: info.glyph_id as u16,
                x: x as f32,
                y: (-f64::from(position.y_offset) / self.units) as f32,
                source: offset as u32 + info.cluster..offset as u32 + end,
            }
        });
        placed.collect()
    }

    /// Planning takes longer than shaping a label does, so plans are kept.
    fn plan(&self, key: PlanKey, features: &[Feature]) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = plans.iter().find(|(known, _)| *known == key) {
            return plan.clone();
        }
        let plan = Arc::new(ShapePlan::new(&self.shaper, key.1, key.0, None, features));
        plans.push((key, plan.clone()));
        plan
    }
}

fn is_glyph(found: Option<GlyphId>) -> bool {
    found.is_some_and(|glyph| glyph != GlyphId::NOTDEF)
}

impl std::fmt::Debug for Font {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} {:?}", self.family, self.face)
    }
}

struct Tracer {
    path: Path,
    units: f64,
}

impl Tracer {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(f64::from(x) / self.units, -f64::from(y) / self.units)
    }
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(cx, cy), self.point(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(cx0, cy0), self.point(cx1, cy1), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}
