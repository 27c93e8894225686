//! The cover: the title, and home in its country under an omen of the affair.

use std::collections::BTreeMap;

use super::Campaign;
use crate::art::vignette::{Climate, Growth, Skyline, Vignette};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::layout::{Cut, Piece, Print};
use crate::model::{Feature, Terrain};
use crate::scene::theme::paper::{BEHIND_NAMES, FILLS_SOLIDS, HAS_COLOURS};
use crate::scene::{Align, Path, Scene, Stroke, Theme, Type};

pub const COVER: &str = "cover";
/// It is designed for this size, and scaled to the page.
const WIDTH: f64 = 540.0;
const LEAST_HEIGHT: f64 = 676.0;
const TALLEST_PICTURE: f64 = 720.0;

impl Campaign<'_> {
    pub fn cover<'a>(&'a self, title: &'a str, size: Size, print: &'a Print) -> Piece<'a> {
        let scale = (size.width / WIDTH).min(size.height / LEAST_HEIGHT);
        let draw = move || self.draw_cover(title, size / scale, &print.theme).transformed(Affine::scale(scale));
        Piece::new(COVER, Cut::new(Path::from(size.to_rect()), print), draw)
    }

    fn draw_cover(&self, title: &str, size: Size, theme: &Theme) -> Scene {
        let (mut scene, page, accent) = (Scene::new(), size.to_rect(), theme.accent());
        let (middle, room) = (page.center().x, size.width - 70.0);
        let (band, band_ink) =
            if theme.of(HAS_COLOURS) { (accent, Colour::WHITE) } else { (Colour::WHITE, theme.ink()) };
        scene.fill_and_stroke(page.inset(-1.5), theme.of(BEHIND_NAMES), Stroke::new(accent, 3.0).sharp());
        scene.stroke(page.inset(-8.0), Stroke::new(accent, 0.7).sharp());
        let mut write = |words: &str, style: Type, y: f64, ink: Colour, ground: Option<Colour>| {
            if let Some(ground) = ground {
                let strip = Rect::new(8.0, y - 17.0, size.width - 8.0, y + 17.0);
                scene.fill_and_stroke(strip, ground, Stroke::new(accent, 0.7).sharp());
            }
            scene.text_mid(theme.fonts.fitted(words, style, 9.0, room), Point::new(middle, y), Align::Centre, ink);
        };
        let spaced = Type { tracking: 0.1, ..Type::new(13.0).small_caps() };
        let (least, most) = (self.settings.level, self.sandbox.affair.ending.level);
        write(
            &format!("A sandbox campaign for characters of levels {least} to {most}"),
            spaced,
            25.0,
            band_ink,
            Some(band),
        );
        write(&self.sandbox.affair.title, Type::new(22.0).italic(), 119.0, theme.ink(), None);
        write(&self.tally(), spaced, size.height - 25.0, band_ink, Some(band));
        let is_hollow = !theme.of(FILLS_SOLIDS);
        let style = Type { tracking: if is_hollow { 0.04 } else { 0.0 }, ..Type::new(46.0).bold() };
        let title = theme.fonts.fitted(title, style, 9.0, room);
        let start = title.start(Point::new(middle, 79.0 + title.cap_height() / 2.0), Align::Centre);
        if is_hollow {
            let letters = title.outline().transformed(Affine::translate(start.to_vec2()));
            scene.stroke(letters, Stroke::new(accent, 0.065 * title.size));
        }
        scene.text(title, start, Align::Left, if is_hollow { Colour::WHITE } else { accent });

        let picture = Rect::new(middle - WIDTH / 2.0 + 8.0, 142.0, middle + WIDTH / 2.0 - 8.0, size.height - 42.0);
        let picture =
            Rect::from_center_size(picture.center(), (picture.width(), picture.height().min(TALLEST_PICTURE)));
        let land = self.vignette().draw(picture.size(), self.seed.child("cover"), theme);
        scene.add(land, Affine::translate(picture.origin().to_vec2()));
        scene
    }

    fn tally(&self) -> String {
        let counts = [
            (self.sandbox.entries.len(), "keyed place"),
            (self.dungeons().len(), "dungeon"),
            (self.sandbox.factions.len(), "faction"),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0);
        counts.map(|(count, noun)| crate::base::counted(count, noun)).collect::<Vec<_>>().join("  ·  ")
    }

    /// Home among the terrains that are commonest round it.
    fn vignette(&self) -> Vignette<'_> {
        let (map, home) = (self.region(), self.sandbox.home);
        let mut counts = BTreeMap::<Terrain, usize>::new();
        map.grid
            .within(home, 3)
            .filter_map(|cell| map.terrain(cell))
            .for_each(|it| *counts.entry(it).or_default() += 1);
        let commonest = |among: fn(Terrain) -> bool| {
            counts
                .iter()
                .filter(|(terrain, _)| among(**terrain))
                .max_by_key(|(_, count)| **count)
                .map(|(terrain, _)| *terrain)
        };
        let open = commonest(|it| it == Terrain::Plains || it.is_wooded() || it.is_barren());
        let (climate, growth) = match open.unwrap_or(Terrain::Plains) {
            Terrain::Tundra | Terrain::Ice => {
                (Climate::Snowy, commonest(Terrain::is_wooded).map_or(Growth::Bare, |_| Growth::Woods))
            }
            Terrain::Desert => (Climate::Mild, Growth::Arid),
            Terrain::Jungle => (Climate::Mild, Growth::Jungle),
            Terrain::Forest => (Climate::Mild, Growth::Forest),
            _ => (Climate::Mild, Growth::Woods),
        };
        let skyline = match commonest(|it| it.is_upland() || it == Terrain::Water) {
            Some(Terrain::Water) => Skyline::Sea,
            Some(Terrain::Mountains) => Skyline::Mountains,
            Some(_) => Skyline::Hills,
            None => Skyline::Flat,
        };
        let feature = map.site(home).and_then(|site| site.feature).filter(|feature| feature.is_settled());
        let omen = Some(self.sandbox.affair.tokens.as_str());
        Vignette { feature: feature.unwrap_or(Feature::Village), climate, skyline, growth, omen }
    }
}
