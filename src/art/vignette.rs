//! The picture on a cover: travellers, a settlement in its country, and perhaps what hangs over it.

use std::sync::LazyLock;

use super::pen::Pen;
use super::sheet::Sheet;
use super::terrain::THINNEST_LINE;
use crate::base::geometry::{Affine, Size};
use crate::base::{Seed, fold, named};
use crate::model::Feature;
use crate::scene::theme::cover;
use crate::scene::{Scene, Stroke, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/covers.svg")));

/// What the sheet draws. A taller picture has more sky.
const DRAWN: Size = Size::new(500.0, 360.0);
/// The heights above the picture's foot at which the far land begins, and at which home stands.
const SKYLINE: f64 = 180.0;
const THRESHOLD: f64 = 143.0;
/// The height of the ledge, and those who may stand on it, each with its place in a party.
const LEDGE: f64 = 27.0;
const PARTY: [(&str, f64); 3] = [("wizard", -216.0), ("wayfarer", -134.0), ("dwarf", -62.0)];
/// How far the heavy line round what is near reaches.
const CONTOUR: f64 = 1.35;

named! {
    pub enum Climate { Mild = "mild", Cool = "cool", Snowy = "snowy", Polar = "polar" }
}

named! {
    pub enum Skyline {
        Flat = "flat", Hills = "hills", Mountains = "mountains", Sea = "sea", Bergs = "bergs", Glacier = "glacier",
    }
}

named! {
    pub enum Growth {
        Jungle = "jungle", Forest = "forest", Woods = "light woods", Prairie = "prairie", Scrub = "scrub", Arid = "arid",
        Bare = "very arid",
    }
}

pub struct Vignette<'a> {
    pub feature: Feature,
    pub climate: Climate,
    pub skyline: Skyline,
    pub growth: Growth,
    /// The things at stake in a campaign, which choose what looms in the sky.
    pub omen: Option<&'a str>,
}

impl Vignette<'_> {
    /// The largest picture that fits in `room`.
    pub fn size_within(room: Size) -> Size {
        let width = room.width.min(room.height * DRAWN.width / DRAWN.height);
        Size::new(width, room.height.min(width))
    }

    pub fn draw(&self, size: Size, seed: Seed, theme: &Theme) -> Scene {
        let (scale, lines_alone) = (size.width / DRAWN.width, Theme::lines_alone());
        let inks = if theme.is_plain() { &lines_alone } else { theme };
        let mut pen = Pen::new(inks, cover::PAINTS, (1.6 * THINNEST_LINE / scale).max(inks.of(cover::FINEST_LINE)));
        let standing =
            |(name, x, size): (&str, _, _)| (name.into(), Affine::translate((x, -LEDGE)) * Affine::scale(size));
        for (name, place) in self.layers().into_iter().chain(self.travellers(seed).into_iter().map(standing)) {
            match name.split('-').next() {
                Some("sky" | "omen" | "far" | "ground" | "growth" | "ledge") => {}
                Some("home") => pen.contour(SHEET.drawing(&name), place, 0.65 * CONTOUR),
                _ => pen.contour(SHEET.drawing(&name), place, CONTOUR),
            }
            pen.drawing(SHEET.drawing(&name), place);
        }
        let facing = if seed.dice("facing").chance(0.5) { Affine::FLIP_X } else { Affine::IDENTITY };
        let place = Affine::translate((size.width / 2.0, size.height)) * Affine::scale(scale) * facing;
        let (mut scene, frame) = (Scene::new(), size.to_rect().inset(-0.8));
        scene.clipped(pen.scene.transformed(place), frame);
        scene.stroke(frame, Stroke::new(theme.ink(), 1.6).sharp());
        scene
    }

    /// Each with its place and size: a party where there is an omen, and else one with a dog.
    fn travellers(&self, seed: Seed) -> Vec<(&'static str, f64, f64)> {
        match self.omen {
            Some(_) => PARTY.map(|(name, x)| (name, x, 0.95)).into(),
            None => vec![(PARTY[seed.dice("traveller").below(PARTY.len())].0, -184.0, 1.3), ("dog", -98.0, 1.1)],
        }
    }

    /// The sheet's drawings, from the furthest.
    fn layers(&self) -> Vec<(String, Affine)> {
        use Climate::*;
        use Growth::*;
        let (ground, growth, near) = match (self.climate, self.growth) {
            (_, Jungle) => ("grass", "jungle", "palm"),
            (Snowy | Polar, Forest) => ("snow", "taiga", "snowy-fir"),
            (Snowy | Polar, Woods) => ("snow", "snowy-woods", "snowy-fir"),
            (Snowy | Polar, Prairie) => ("snow", "prairie", "grass"),
            (Snowy | Polar, Scrub) => ("snow", "scrub", "stone"),
            (Snowy | Polar, _) => ("snow", "stones", "stone"),
            (Cool, Forest) => ("grass", "firs", "fir"),
            (Cool, Arid | Bare) => ("heath", "stones", "stone"),
            (_, Forest) => ("grass", "forest", "oak"),
            (_, Woods) => ("fields", "woods", "oak"),
            (_, Prairie) => ("grass", "prairie", "grass"),
            (_, Scrub) => ("heath", "scrub", "stone"),
            (_, Arid) => ("sand", "arid", "cactus"),
            (_, Bare) => ("sand", "stones", "stone"),
        };
        let far = match (self.skyline, ground) {
            (Skyline::Flat, "sand") => "dunes",
            (Skyline::Hills, "sand") => "mesas",
            (Skyline::Hills, "snow") => "fells",
            (skyline, _) => skyline.name(),
        };
        let home = match (self.feature, ground) {
            (Feature::Town | Feature::City | Feature::Castle, _) => format!("home-{}", self.feature),
            (_, "snow" | "sand") => format!("home-village-{ground}"),
            _ => "home-village-green".into(),
        };
        let sky = match (self.omen.map(|things| format!("omen-{}", fold(things))), self.climate, ground) {
            (Some(omen), ..) => {
                if SHEET.find(&omen).is_some() {
                    omen
                } else {
                    "omen".into()
                }
            }
            (_, Polar, _) => "sky-polar".into(),
            (_, _, "sand") => "sky-hot".into(),
            _ => "sky-fair".into(),
        };
        // The land makes way for an omen.
        let (relief, size, near) = match (self.omen, growth) {
            (None, _) => (1.0, 0.84, Some(near)),
            (_, "woods") => (0.55, 0.66, Some("flowers")),
            _ => (0.55, 0.66, None),
        };
        let about = |height: f64, across: f64, up: f64| {
            Affine::scale_non_uniform(across, up).then_translate((0.0, height * (up - 1.0)).into())
        };
        let still = |layer: String| (layer, Affine::IDENTITY);
        let mut layers = vec![
            still(sky),
            (format!("far-{far}"), about(SKYLINE, 1.0, relief)),
            still(format!("ground-{ground}")),
            still(format!("growth-{growth}")),
            (home, about(THRESHOLD, size, size)),
            still("ledge".into()),
        ];
        layers.extend(near.map(|near| still(format!("near-{near}"))));
        layers
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Named;

    #[test]
    fn every_country_has_its_drawings() {
        let mut features = Feature::ALL.iter().copied().cycle();
        for (&climate, &growth) in Climate::ALL.iter().flat_map(|one| Growth::ALL.iter().map(move |other| (one, other)))
        {
            for (&skyline, omen) in Skyline::ALL.iter().flat_map(|one| [(one, None), (one, Some("odd socks"))]) {
                let vignette = Vignette { feature: features.next().unwrap(), climate, skyline, growth, omen };
                vignette.layers().iter().for_each(|(layer, _)| assert!(SHEET.find(layer).is_some(), "{layer}"));
                assert!(vignette.travellers(Seed::new("who")).iter().all(|(name, ..)| SHEET.find(name).is_some()));
            }
        }
    }

    #[test]
    fn every_affair_has_an_omen_of_its_own() {
        let mut found = 0;
        for file in std::fs::read_dir("tables/sandbox/affairs").unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let Some((_, affair)) = text.split_once("affairs:\n") else { continue };
            let things = affair.split(" // ").nth(1).unwrap();
            assert!(SHEET.find(&format!("omen-{}", fold(things))).is_some(), "{things}");
            found += 1;
        }
        assert!(found >= 12);
    }
}
