//! The legend: a sample of each thing that is on the map.

use std::collections::BTreeSet;

use crate::art::features;
use crate::art::region::{OwnTerrain, RegionView, has_full_art, land, overlays};
use crate::art::small_terrain::{self, Brush};
use crate::art::swatch::sample_middle;
use crate::art::terrain::{CellShape, Extent, Land, LandCell, River};
use crate::base::colour::Colour;
use crate::base::dice::Seed;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, Point, Rect, Size, pose};
use crate::layout;
use crate::layout::print::Print;
use crate::model::land::{Feature, Terrain};
use crate::model::region::{Ground, Site, Way};
use crate::model::tile::CELL;
use crate::scene::theme::Style;
use crate::scene::{Path, Scene, Stroke, Symbol};

const SAMPLE: Size = Size::new(22.0, 14.0);
const MOST_LETTERS: usize = 28;
/// Of a file's own kinds of path, no more than these are listed.
const MOST_OTHER_WAYS: usize = 12;

enum Entry {
    Ground(Ground),
    Feature(Feature),
    /// With its colour and its number among the other kinds.
    Way(Way, Option<Colour>, usize),
}

pub struct MapLegend(layout::Legend<Entry>);

impl MapLegend {
    pub fn new(view: &RegionView, print: &Print) -> Self {
        let map = &view.map;
        let grounds: BTreeSet<&Ground> = map.sites().filter_map(|(_, site)| site.ground.as_ref()).collect();
        let features: BTreeSet<Feature> = map.sites().filter_map(|(_, site)| site.feature).collect();
        let usual = [Way::River, Way::Road].into_iter().filter(|way| map.courses_of(way.clone()).next().is_some());
        let others = overlays::other_ways(map).into_iter().take(MOST_OTHER_WAYS).enumerate();
        let entries = (grounds.into_iter().cloned().map(Entry::Ground))
            .chain(usual.map(|way| Entry::Way(way, None, 0)))
            .chain(others.map(|(number, (word, tint))| Entry::Way(Way::Other(word.to_owned()), tint, number)))
            .chain(features.into_iter().map(Entry::Feature));
        let captioned = |entry: Entry| {
            let name = match &entry {
                Entry::Ground(ground) => ground.name(),
                Entry::Feature(feature) => feature.name(),
                Entry::Way(way, ..) => way.name(),
            };
            let meaning: String = name.chars().take(MOST_LETTERS).collect();
            (entry, meaning)
        };
        Self(layout::Legend::new(entries.map(captioned), SAMPLE.width, print))
    }

    pub fn height(&self, width: f64) -> f64 {
        self.0.height(width)
    }

    /// From its top left.
    pub fn draw(&self, view: &RegionView, hex: f64, width: f64, terrains: &[OwnTerrain], print: &Print) -> Scene {
        let sampler = Sampler {
            scale: if hex < 13.0 {
                13.0
            } else if hex < 36.0 {
                hex
            } else {
                30.0
            } / CELL,
            has_plans: has_full_art(view, hex),
            terrains,
            print,
        };
        // As symbols, the samples are stored once for all the sheets of a poster.
        self.0.draw(width, print, |entry| {
            let mut scene = Scene::new();
            scene.place(&Symbol::new(sampler.sample(entry)), Affine::IDENTITY);
            scene
        })
    }
}

struct Sampler<'a> {
    /// Near the map's own, so that marks look as they do there.
    scale: f64,
    has_plans: bool,
    terrains: &'a [OwnTerrain],
    print: &'a Print,
}

impl Sampler<'_> {
    /// About the origin, in points.
    fn sample(&self, entry: &Entry) -> Scene {
        let (theme, frame, mut scene) = (&self.print.theme, Rect::from_center_size(Point::ZERO, SAMPLE), Scene::new());
        let edge = Stroke::new(theme.ink(), 0.4).sharp();
        match entry {
            Entry::Ground(Ground::Known(terrain)) => {
                scene.clipped(self.terrain(*terrain), frame);
                scene.stroke(frame, edge);
            }
            Entry::Ground(own @ Ground::Own(name)) => {
                let site = Site { ground: Some(own.clone()), ..Site::default() };
                scene.fill_and_stroke(
                    frame,
                    land::bare_colour(&site, self.terrains, theme).unwrap_or(Colour::WHITE),
                    edge,
                );
                for terrain in self.terrains.iter().filter(|terrain| terrain.name == *name) {
                    scene.place(&overlays::symbol(terrain, &self.print.theme), Affine::scale(0.2));
                }
            }
            Entry::Feature(feature) if self.has_plans => {
                let plan = features::draw(
                    *feature,
                    theme,
                    &features::Grounds::default(),
                    &mut Seed::new("legend").dice("plan"),
                );
                [plan.below, plan.above].into_iter().for_each(|part| scene.add(part, Affine::scale(8.2 / plan.radius)));
            }
            Entry::Feature(feature) => {
                scene.place(&features::mark(*feature, theme), pose(Point::ZERO, 0.0, 7.0 / features::MARK_RADIUS))
            }
            Entry::Way(way, tint, number) => scene.clipped(self.way(way, *tint, *number), frame),
        }
        scene
    }

    fn land(cells: Vec<LandCell>) -> Land {
        land::empty(
            CellShape::FlatHexes,
            Extent::Map(Rect::from_center_size(Point::ZERO, (3.0 * CELL, 3.0 * CELL))),
            cells,
        )
    }

    fn terrain(&self, terrain: Terrain) -> Scene {
        let is_outline = self.print.theme.style == Style::Outline;
        let around = Hex::ORIGIN.neighbours().into_iter().filter(|_| !is_outline);
        let mut cells: Vec<LandCell> =
            around.chain([Hex::ORIGIN]).map(|hex| LandCell::new(hex.centre(CELL), terrain)).collect();
        // Without colour, water is known by its shore.
        if terrain == Terrain::Water && !is_outline {
            cells.iter_mut().filter(|cell| cell.centre.x < -1.0).for_each(|cell| cell.terrain = Terrain::Plains);
        }
        // One of the full art's knolls fills a sample, and would seldom lie in the middle of it.
        if terrain == Terrain::Hills && self.scale * CELL >= small_terrain::MODELLED_HEX {
            cells.iter_mut().filter(|cell| cell.centre != Point::ZERO).for_each(|cell| cell.terrain = Terrain::Plains);
        }
        let (scale, shift) = match terrain {
            _ if is_outline => (0.165, 0.0),
            Terrain::Water => (self.scale, 43.0 * self.scale - 6.0),
            _ => (self.scale, 0.0),
        };
        // A colouring page's sample is shrunk to fit, but must be the mark that the map's own hexes take.
        let drawn_at = if is_outline { self.scale.clamp(scale, small_terrain::FINE_HEX / CELL) } else { scale };
        let picture = small_terrain::draw(&Self::land(cells), &self.print.theme, drawn_at);
        let middle = if is_outline { Point::ZERO } else { sample_middle(terrain, &picture, SAMPLE / scale) };
        picture
            .transformed(Affine::translate((shift, 0.0)) * Affine::scale(scale) * Affine::translate(-middle.to_vec2()))
    }

    fn way(&self, way: &Way, tint: Option<Colour>, number: usize) -> Scene {
        let (mut land, mut scene) = (Self::land(Vec::new()), Scene::new());
        let waypoints = vec![Point::new(-CELL, 0.0), Point::ZERO, Point::new(CELL, 0.0)];
        match way {
            Way::River => land.rivers.push(River { widths: vec![8.0; 3], waypoints }),
            Way::Road => land.roads.push(waypoints),
            Way::Other(word) => {
                let brush = Brush::new(&land, &self.print.theme, self.scale);
                overlays::draw_path(&mut scene, Path::polyline(&waypoints), (word, tint), number, brush);
            }
        }
        scene.append(small_terrain::draw(&land, &self.print.theme, self.scale));
        let off_level = scene.bounds().center().y;
        scene.transformed(Affine::scale(self.scale) * Affine::translate((0.0, -off_level)))
    }
}
