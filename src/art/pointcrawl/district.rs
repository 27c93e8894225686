//! One region as it is drawn: the hub where its ways meet, and its name, which they bend round.

use crate::base::geometry::unit_at;
use std::f64::consts::TAU;

use super::chart::Chart;
use super::crossing::Crossing;
use super::signs::Signs;
use super::waters::Waters;
use super::ways::Leg;
use crate::art::halos::{Halos, paper};
use crate::base::geometry::{Affine, Point, Rect, Size, Vec2, distance_outside, line, pairs};
use crate::model::pointcrawl::{Crawl, Passage, Province, region_anchor};
use crate::model::{Course, Feature, Way};
use crate::scene::{Align, Fonts, Line, Scene, Type};

const SITES_TRIED: usize = 40;
const LEADING: f64 = 1.02;

pub struct District<'a> {
    pub number: usize,
    /// `None` on a blank map.
    pub region: Option<&'a Province>,
    pub outline: Vec<Point>,
    /// Discs that cover the water and the map's edge round it.
    pub shore: Vec<(Point, f64)>,
    pub hub: Point,
    pub hub_radius: f64,
    is_start: bool,
    pub name: Name,
    pub label: Rect,
    pub legs: Vec<Leg<'a>>,
}

impl<'a> District<'a> {
    pub fn new(number: usize, crawl: &'a Crawl, waters: &Waters, fonts: &Fonts) -> Self {
        let (chart, region, scale) = (waters.chart, crawl.region(number), waters.chart.scale());
        let mut shore = waters.border(number);
        let outline: Vec<Point> = shore.iter().map(|&(point, _)| point).collect();
        let junctions = chart.corners(number).into_iter().filter_map(|corner| waters.junctions.get(&corner));
        shore.extend(junctions.flat_map(|junction| junction.water.rings()).flatten().map(|point| (point, 0.0)));
        let name = match region {
            Some(region) => Name::new(region, chart, fonts),
            None => Name::blank(number, Size::new(0.46 * chart.cell.width, 27.0 * scale), fonts),
        };
        let hub_radius = match region.and_then(|region| region.settlement.as_ref()).map(|home| home.size) {
            Some(Feature::City) => 19.0 * scale,
            Some(_) => 18.0 * scale,
            None => Signs::disc(scale),
        };
        let leg = |(direction, to)| {
            let wraps = chart.grid.leaves_the_map(number, direction);
            let sway = chart.seed.nth(number).nth(direction as usize).dice("way").between(-1.0, 1.0);
            let (crossing, path) = (Crossing::new(number, direction, waters), crawl.path(number, to));
            let course = Course::new(path.map_or(Way::Trail, Passage::way), Vec::new());
            Leg { path, to, wraps, crossing, sway, course }
        };
        let legs = chart.grid.neighbours(number).map(leg).collect();
        let hub = chart.centre(number);
        let label = Rect::from_center_size(hub, name.size);
        let mut district = Self {
            number,
            region,
            outline,
            shore,
            hub,
            hub_radius,
            is_start: crawl.start == Some(number),
            name,
            label,
            legs,
        };
        if region.is_some() {
            district.settle(scale);
        } else {
            district.legs.iter_mut().for_each(|leg| leg.lay(hub, None, &district.shore));
        }
        district
    }

    /// Takes the best site whose label is clear of the water and the ways, or else the one that comes nearest to it.
    fn settle(&mut self, scale: f64) {
        let mut roomiest = (f64::MIN, (self.hub, self.label));
        for site in self.best_sites(scale) {
            let room = self.move_to(site);
            if room > 1.0 {
                return;
            } else if room > roomiest.0 {
                roomiest = (room, site);
            }
        }
        self.move_to(roomiest.1);
    }

    /// Returns the room that is left round the label.
    fn move_to(&mut self, (hub, label): (Point, Rect)) -> f64 {
        (self.hub, self.label) = (hub, label);
        self.legs.iter_mut().for_each(|leg| leg.lay(hub, Some(label), &self.shore));
        let discs = self.along_ways(2.0).map(|point| (point, 0.0)).chain(self.shore.iter().copied());
        discs.map(|(point, radius)| distance_outside(label, point) - radius).fold(f64::MAX, f64::min)
    }

    /// Hubs with labels beside them that keep furthest from the water and turn the ways aside least, the best first.
    fn best_sites(&self, scale: f64) -> Vec<(Point, Rect)> {
        let (centre, half) = (self.hub, self.name.size.to_vec2() / 2.0);
        let shifts = pairs(-2..=2, -2..=2).map(|(x, y)| Vec2::new(x.into(), y.into()) * 7.0 * scale);
        let beside = |turn: u32| {
            let way = unit_at(f64::from(turn) * TAU / 16.0);
            let corner = |along: f64, half: f64| (along * 2.0).clamp(-1.0, 1.0) * half;
            way * (self.hub_radius + 2.0) + Vec2::new(corner(way.x, half.x), corner(way.y, half.y))
        };
        let site =
            |shift: Vec2, turn| (centre + shift, Rect::from_center_size(centre + shift + beside(turn), self.name.size));
        let cost = |(hub, label): (Point, Rect)| {
            let wet = |&(point, half): &(Point, f64)| {
                (half + 4.0 - distance_outside(label, point)).max(0.0).powi(2)
                    + 0.2 * (half + self.hub_radius + 16.0 * scale - (hub - point).length()).max(0.0).powi(2)
            };
            let detour = |leg: &Leg| {
                let way = |step: u32| hub.lerp(leg.landfall(), f64::from(step) / 8.0);
                let depth = |step| (2.0 - distance_outside(label, way(step))).max(0.0).powi(2);
                let crowding = (11.0 - distance_outside(label, leg.landfall())).max(0.0).powi(2);
                (1..=8).map(depth).sum::<f64>() + 2.0 * crowding
            };
            8.0 * self.shore.iter().step_by(4).map(wet).sum::<f64>()
                + self.legs.iter().map(detour).sum::<f64>()
                + 0.1 * centre.distance_squared(hub)
                + 0.04 * hub.distance_squared(label.center())
        };
        let costed = shifts.flat_map(|shift| (0..16).map(move |turn| site(shift, turn))).map(|site| (cost(site), site));
        let mut costed: Vec<_> = costed.collect();
        costed.sort_by(|one, other| one.0.total_cmp(&other.0));
        costed.into_iter().take(SITES_TRIED).map(|(_, site)| site).collect()
    }

    /// How far a point is from the water, the name, the hub, and all ways but one.
    pub fn room_at(&self, point: Point, own: &Leg) -> f64 {
        let others =
            self.legs.iter().filter(|leg| leg.to != own.to).flat_map(|leg| &leg.course.stops).map(|&at| (at, 1.0));
        let discs = self.shore.iter().copied().chain(others).chain([(self.hub, self.hub_radius)]);
        discs.map(|(at, radius)| (at - point).length() - radius).fold(distance_outside(self.label, point), f64::min)
    }

    pub fn draw_hub(&self, scene: &mut Scene, signs: &Signs) {
        let Some(region) = self.region else { return };
        let mut at = self.hub;
        if let Some(settlement) = &region.settlement {
            let (radius, step) = (self.hub_radius, Vec2::new(0.0, self.hub_radius));
            signs.settlement(scene, settlement.size, self.number, self.hub - step * 0.42, 0.82 * radius);
            at += step * 0.6;
        }
        if self.is_start {
            signs.star(scene, at, signs.number_area(at).width());
        }
        signs.number(scene, self.number, at);
        scene.link(signs.number_area(at), &region_anchor(self.number));
    }

    /// Points along its ways, `step` apart.
    pub fn along_ways(&self, step: f64) -> impl Iterator<Item = Point> {
        self.legs.iter().flat_map(move |leg| line::resample(&leg.course.stops, step))
    }
}

/// A region's name, over its settlement's.
pub struct Name {
    /// A blank map has a plate to write on, with this number in its corner, and no lines.
    number: Option<Line>,
    lines: Vec<Line>,
    pub size: Size,
}

impl Name {
    /// Its last word has a line of its own, so that it fits between two ways. Then the type shrinks to suit the region.
    pub fn new(region: &Province, chart: &Chart, fonts: &Fonts) -> Self {
        let set = |size: f64| {
            let words = region.name.rsplit_once(' ').map_or(vec![&*region.name], |(first, last)| vec![first, last]);
            let mut lines: Vec<Line> = words.iter().map(|words| fonts.line(words, Type::new(size).bold())).collect();
            let settlement = region.settlement.as_ref();
            lines.extend(settlement.map(|home| fonts.line(&home.name, Type::new((0.95 * size).max(6.0)).italic())));
            let mut name = Self { number: None, lines, size: Size::ZERO };
            let width = name.lines.iter().map(|line| line.width).fold(0.0, f64::max);
            name.size = Size::new(width + 1.0, LEADING * size * name.lines.len() as f64 + 1.0);
            name
        };
        let usual = 8.8 * chart.scale().sqrt();
        set((usual * 0.38 * chart.cell.width / set(usual).size.width).min(usual).max(6.0))
    }

    pub fn blank(number: usize, size: Size, fonts: &Fonts) -> Self {
        let number = fonts.line(&number.to_string(), Type::new(9.5).bold());
        Self { number: Some(number), lines: Vec::new(), size }
    }

    pub fn draw(&self, area: Rect, signs: &Signs, halos: &mut Halos, scene: &mut Scene) {
        let theme = signs.theme;
        if let Some(number) = &self.number {
            scene.fill_and_stroke(area, paper(theme), signs.edge(0.6));
            scene.text(number.clone(), area.origin() + (3.0, 10.0), Align::Left, theme.accent());
        }
        for (row, line) in self.lines.iter().enumerate() {
            let baseline = area.y0 + self.lines[0].size * (0.84 + LEADING * row as f64);
            let at = Point::new(area.center().x - line.width / 2.0, baseline);
            halos.add(line, Affine::translate(at.to_vec2()), paper(theme));
            scene.text(line.clone(), at, Align::Left, theme.ink());
        }
    }
}
