//! Finds each name a place where it touches no other, no feature and no edge of the map, and leaves each hex's number room.

use crate::base::geometry::{Bearing, Maths, rotation_by, unit_at};
use kurbo::Shape as _;

use super::{RegionView, Tag, feature_reach, has_full_art};
use crate::art::features;
use crate::art::halos::{HALO, Halos, paper};
use crate::art::ways::{EASE, eased};
use crate::base::geometry::{Affine, Buckets, Point, Rect, Size, Vec2, line, pairs};
use crate::base::{Cell, Sort};
use crate::model::region::{Notation, Site, USUAL_NAME_SIZE};
use crate::model::{Course, Feature, Terrain, Way};
use crate::scene::theme::land;
use crate::scene::{Align, Line, Path, Scene, Shape, Stroke, Symbol, Theme, Tones, Type};

const SMALLEST_TEXT: f64 = 6.0;
/// From one baseline to the next, in ems.
const LEADING: f64 = 1.02;
/// A longer name is a paragraph, which no map has room for.
const LONGEST_NAME: usize = 120;
/// The cost of sending a hex's number to its foot.
const MOVED_NUMBER: f64 = 2.5;

pub struct Labels {
    placed: Vec<Label>,
    covered: Buckets<Rect>,
    /// Each with its area.
    pub(super) tags: Vec<(Tag, Rect)>,
    /// The names for which there was no room.
    pub crowded_out: Vec<String>,
}

/// A name set on one line or more.
#[derive(Clone)]
struct Setting {
    lines: Vec<Line>,
    /// Of the box that holds it and its halo.
    size: Size,
    /// How much worse it is than one line at full size.
    cost: f64,
}

struct Label {
    setting: Setting,
    /// From a box about the origin to the piece.
    place: Affine,
    is_water: bool,
}

struct Placer<'a> {
    view: &'a RegionView<'a>,
    theme: &'a Theme,
    hex: f64,
    /// The size of a village's name.
    usual: f64,
    taken: Buckets<Rect>,
    /// What the names alone cover.
    covered: Buckets<Rect>,
    /// The two places of each hex's number.
    numbers: Buckets<[Rect; 2]>,
    /// Points that a name had better not cover, each with the cost of doing so.
    shunned: Buckets<(Point, f64)>,
}

impl Labels {
    pub fn place(view: &RegionView, hex: f64, numbers: Option<Numbers>, tags: Vec<Tag>, theme: &Theme) -> Self {
        let (mut placer, mut placed, mut crowded_out) =
            (Placer::new(view, hex, numbers, theme), Vec::new(), Vec::new());
        let tags = Vec::from_iter(tags.into_iter().map(|tag| {
            let area = tag.area(view, hex, theme);
            placer.make_way_for(&tag, area);
            (tag, area)
        }));
        let mut named: Vec<_> =
            view.map.sites().filter_map(|(cell, site)| Some((cell, site, site.name.as_deref()?))).collect();
        // A feature's name must stand right beside it, so those choose first, from the greatest down.
        let urgency = |site: &Site| importance(site) + if site.feature.is_some() { 10.0 } else { 0.0 };
        named.order_by(|one, other| urgency(other.1).total_cmp(&urgency(one.1)));
        let mut entries = Vec::new();
        let mut keep = |name: &str, label: Option<Label>| match label {
            Some(label) => placed.push(label),
            None => crowded_out.push(name.to_owned()),
        };
        named.into_iter().for_each(|(cell, site, name)| keep(name, placer.name_hex(cell, site, name)));
        // The key has these, so one that has no room is not missed.
        for (tag, _) in tags.iter().filter(|(tag, _)| view.map.site(tag.cell).is_some_and(|site| site.name.is_none())) {
            let site = Site { feature: view.map.site(tag.cell).and_then(|site| site.feature), ..Site::default() };
            let site = Site { feature: tag.symbol(&view.map).or(site.feature), ..site };
            entries.extend(tag.name.iter().filter_map(|name| placer.name_hex(tag.cell, &site, name)));
        }
        let mut courses = Vec::from_iter(view.map.courses.iter().filter_map(|it| Some((it.name.as_deref()?, it))));
        // On the players' map a river may show in several stretches, of which only the longest is named.
        if view.is_for_players() {
            courses.order_by_key(|&(name, course)| (name, std::cmp::Reverse(course.stops.len())));
            courses.dedup_by_key(|(name, _)| *name);
        }
        courses.into_iter().for_each(|(name, course)| keep(name, placer.name_course(course, name)));
        placed.append(&mut entries);
        Self { placed, covered: placer.covered, tags, crowded_out }
    }

    pub fn cover(&self, area: Rect) -> bool {
        overlap(&self.covered, area)
    }

    pub fn boxes(&self) -> impl Iterator<Item = Rect> {
        let names = self.placed.iter().flat_map(|label| boxes(label.setting.size, label.place));
        names.chain(self.tags.iter().map(|tag| tag.1))
    }

    /// What lies behind the names, and their text.
    pub fn draw(&self, shown: Rect, theme: &Theme) -> [Scene; 2] {
        let (mut halos, mut text) = (Halos::default(), Scene::new());
        let water = Tones::of(Terrain::Water, theme);
        let reach = shown.inset(SMALLEST_TEXT);
        let shows = |label: &&Label| boxes(label.setting.size, label.place).any(|part| part.overlaps(reach));
        for Label { setting, place, is_water } in self.placed.iter().filter(shows) {
            let is_blue = *is_water && theme.of(land::NAMES_WATER_IN_BLUE);
            let (ink, halo) = if is_blue {
                (water.line.mix(theme.ink(), 0.2), water.pale.mix(paper(theme), 0.5))
            } else {
                (theme.ink(), paper(theme))
            };
            // In a landscape to colour in, a line must close the shapes that a name covers.
            let has_slip = theme.of(land::IS_FOR_CRAYONS) && !lie_on_grid(theme);
            if has_slip {
                let slip =
                    Rect::from_center_size(Point::ZERO, setting.size).to_rounded_rect(setting.lines[0].size * 0.35);
                let edge = Some(Stroke::new(theme.ink(), 0.5));
                halos.scene.shape(Shape::new(&(*place * slip.to_path(0.05)), Some(halo), edge));
            }
            for (index, line) in setting.lines.iter().enumerate() {
                let down = (index as f64 - (setting.lines.len() - 1) as f64 / 2.0) * LEADING + 0.26;
                let start = *place * Affine::translate((-line.width / 2.0, down * line.size));
                if !has_slip {
                    halos.add(line, start, halo);
                    halos.fill_gaps(line, start, halo);
                }
                text.text_along(line.clone(), start, ink);
            }
        }
        [halos.scene, text]
    }
}

/// Where each hex must hold its paint, the grid runs on behind the names.
pub fn lie_on_grid(theme: &Theme) -> bool {
    theme.of(land::IS_FOR_CRAYONS) && theme.has_plain_hex_maps()
}

fn overlap(boxes: &Buckets<Rect>, area: Rect) -> bool {
    boxes.near(area).any(|other| other.overlaps(area))
}

/// The size of a hex's name against a village's.
fn importance(site: &Site) -> f64 {
    match (site.name_size, site.feature) {
        (Some(size), _) => (f64::from(size) / f64::from(USUAL_NAME_SIZE)).power(0.7).clamp(0.8, 1.8),
        (None, feature) => feature.map_or(1.0, |feature| features::design(feature).name_size),
    }
}

/// Upright boxes that cover a box of this size, which may be turned.
fn boxes(size: Size, place: Affine) -> impl Iterator<Item = Rect> {
    let count = if place.as_coeffs()[1] == 0.0 { 1.0 } else { (size.width / size.height).ceil() };
    let left = move |n: u32| size.width * (f64::from(n) / count - 0.5);
    let part = move |n| Rect::from_origin_size((left(n), -size.height / 2.0), (size.width / count, size.height));
    (0..count as u32).map(move |n| place.transform_rect_bbox(part(n)))
}

impl<'a> Placer<'a> {
    fn new(view: &'a RegionView<'a>, hex: f64, numbers: Option<Numbers>, theme: &'a Theme) -> Self {
        let usual = (SMALLEST_TEXT * (hex / 17.0).power(0.37)).clamp(SMALLEST_TEXT, 18.0);
        let side = hex.max(40.0);
        let (taken, covered, shunned) = (Buckets::new(side), Buckets::new(side), Buckets::new(side));
        let mut placer = Self { view, theme, hex, usual, taken, covered, numbers: Buckets::new(side), shunned };
        for (cell, site) in view.map.sites() {
            let centre = view.centre(cell, hex);
            if let Some([top, foot]) = numbers.map(|numbers| numbers.places(centre)) {
                placer.numbers.add(top.union(foot), [top, foot]);
            }
            if let Some(feature) = site.feature {
                placer.build(centre, feature);
            } else if site.name.is_some() {
                placer.shun(centre, 5.0);
            }
        }
        let legs = view.map.courses.iter().flat_map(|course| course.stops.windows(2).map(move |pair| (course, pair)));
        for (course, pair) in legs.filter(|(_, pair)| view.shows(pair[0]) || view.shows(pair[1])) {
            let (from, to, steps) = (view.centre(pair[0], hex), view.centre(pair[1], hex), (hex / usual).ceil());
            // Among pictures a river winds widely, and a name's halo would cut it in two.
            let winds = course.way == Way::River && theme.of(land::IS_PICTURED);
            let lanes: &[f64] = if winds { &[-0.22, 0.0, 0.22] } else { &[0.0] };
            for (step, &lane) in (0..steps as u32).flat_map(|step| lanes.iter().map(move |lane| (step, lane))) {
                let cost = if lie_on_grid(theme) { 2.0 } else { 1.2 };
                placer.shun(from.lerp(to, f64::from(step) / steps) + (to - from).turn_90() * lane, cost);
            }
        }
        placer
    }

    fn build(&mut self, centre: Point, feature: Feature) {
        // A cross of two boxes is near enough to a disc.
        let [long, short] = [1.9, 1.2].map(|share| share * feature_reach(self.view, self.hex, feature, self.theme));
        for part in [(long, short), (short, long)].map(|size| Rect::from_center_size(centre, size)) {
            self.taken.add(part, part);
        }
    }

    /// A name would rather touch a tag than be left out.
    fn make_way_for(&mut self, tag: &Tag, area: Rect) {
        for (x, y) in pairs(-1..=1, -1..=1) {
            let step = Vec2::new(f64::from(x) * (area.width() + 2.0), f64::from(y) * (area.height() + 2.0));
            self.shun(area.center() + step / 2.0, 6.0);
        }
        if let Some(symbol) = tag.symbol(&self.view.map) {
            self.build(self.view.centre(tag.cell, self.hex), symbol);
        }
    }

    fn shun(&mut self, point: Point, cost: f64) {
        self.shunned.add(Rect::from_points(point, point), (point, cost));
    }

    /// The ways to set a name: on up to `most_lines` lines, and smaller if it must be.
    fn settings(&self, name: &str, style: Type, most_lines: usize) -> Vec<Setting> {
        let (words, mut settings) = (name.split_whitespace().collect::<Vec<_>>(), Vec::new());
        for count in (1..=most_lines.min(words.len())).filter(|_| name.chars().count() <= LONGEST_NAME) {
            let lines: Vec<Line> = wrap(&words, count).iter().map(|text| self.theme.fonts.line(text, style)).collect();
            let mut sizes = [1.0, 0.85, 0.7].map(|share| (style.size * share).max(SMALLEST_TEXT)).to_vec();
            sizes.dedup();
            settings.extend(sizes.into_iter().map(|size| {
                let lines: Vec<Line> = lines.iter().map(|line| line.clone().resized(size)).collect();
                let width = lines.iter().map(|line| line.width).fold(0.0, f64::max) + 2.3 * HALO * size;
                let height = size * ((lines.len() - 1) as f64 * LEADING + 0.86 + 2.0 * HALO);
                let cost = (count - 1) as f64 * 1.3 + (1.0 - size / style.size) * 22.0;
                Setting { lines, size: Size::new(width, height), cost }
            }));
        }
        settings
    }

    fn name_hex(&mut self, cell: Cell, site: &Site, name: &str) -> Option<Label> {
        let (centre, is_water) = (self.view.centre(cell, self.hex), site.is_water() && site.feature.is_none());
        let is_country = site.feature.is_none() && site.name_size.is_some_and(|size| size > USUAL_NAME_SIZE);
        let largest = self.theme.of(land::LARGEST_NAME);
        let plain = Type::new((self.usual * importance(site).min(largest)).max(SMALLEST_TEXT));
        let upright = if self.theme.of(land::NAMES_ARE_BOLD) { plain.bold() } else { plain };
        let style = match site.feature {
            Some(Feature::City | Feature::Town) => plain.bold(),
            _ if is_water => Type { tracking: if is_country { 0.06 } else { 0.0 }, ..plain.italic() },
            _ if is_country => Type { tracking: 0.06, ..upright.small_caps() },
            _ => upright,
        };
        let (hex, reach) =
            (self.hex, site.feature.map(|feature| feature_reach(self.view, self.hex, feature, self.theme)));
        let places = |size: Size| -> Vec<(Affine, f64)> {
            let offsets = reach.map_or_else(|| over(size, hex, is_country), |reach| beside(size, reach));
            // Where there is room, a name keeps to its own hex, so that nobody takes it for a neighbour's.
            let spill = match hex / plain.size {
                // A long line would stray from its stretch of country.
                2.0.. if is_country => (size.width / hex - 2.0).max(0.0) * 3.5,
                6.0.. => (size.width / hex - 1.05).max(0.0) * 8.0,
                _ => 0.0,
            };
            let place = |(offset, cost): (Vec2, f64)| (Affine::translate(centre.to_vec2() + offset), cost + spill);
            offsets.into_iter().map(place).collect()
        };
        self.choose(self.settings(name, style, 3), places, (is_country || is_water).then_some(is_water), is_water)
    }

    /// Along a straight reach near the middle, as level as may be.
    fn name_course(&mut self, course: &Course, name: &str) -> Option<Label> {
        let shown = course.stops.iter().filter(|&&cell| self.view.map.site(cell).is_some());
        let (points, hex): (Vec<Point>, _) = (shown.map(|&cell| self.view.centre(cell, self.hex)).collect(), self.hex);
        let points: Vec<Point> = (0..points.len()).map(|index| eased(&points, index, EASE)).collect();
        let winds = self.theme.of(land::IS_PICTURED) || has_full_art(self.view, hex, self.theme);
        let meander = if course.way == Way::River && winds { 0.3 } else { 0.2 };
        let points = line::resample(&points, hex / 2.0);
        let places = |size: Size| {
            let span = ((2.0 * size.width / hex).ceil() as usize).min(points.len().saturating_sub(1));
            let reaches = points.windows(span + 1).enumerate().step_by(points.len() / 60 + 1);
            let sides = reaches.flat_map(|(index, reach)| {
                let from_middle = ((index as f64 + span as f64 / 2.0) / points.len() as f64 - 0.55).abs();
                along(reach, size, hex, meander).map(|(place, cost)| (place, cost + from_middle * 3.0))
            });
            // Where there is no room beside it, a name lies across it.
            let across =
                points.iter().step_by(points.len() / 60 + 1).map(|point| (Affine::translate(point.to_vec2()), 9.0));
            sides.chain(across).collect()
        };
        let plain = Type::new((self.usual * 1.04).max(SMALLEST_TEXT));
        let is_river = course.way == Way::River;
        self.choose(
            self.settings(name, if is_river { plain.italic() } else { plain }, 1),
            places,
            Some(false),
            is_river,
        )
    }

    /// Takes the cheapest free place. With `is_afloat`, a name would rather stay on water, or on land. No other
    /// terrain has a say, so that painting a hex moves no name.
    fn choose(
        &mut self,
        settings: Vec<Setting>,
        places: impl Fn(Size) -> Vec<(Affine, f64)>,
        is_afloat: Option<bool>,
        is_water: bool,
    ) -> Option<Label> {
        let mut best: Option<(f64, usize, Affine)> = None;
        let lifts: &[f64] = if lie_on_grid(self.theme) { &[0.0, 0.25, -0.25, 0.5, -0.5] } else { &[0.0] };
        for (index, setting) in settings.iter().enumerate() {
            let lifted = |(place, cost): (Affine, f64)| {
                let lift = move |share: &f64| Affine::translate((0.0, share * setting.size.height));
                lifts.iter().map(move |share| (place * lift(share), cost + 2.5 * share.abs()))
            };
            for (place, cost) in places(setting.size).into_iter().flat_map(lifted) {
                let (least, to_beat) = (setting.cost + cost, best.map_or(f64::MAX, |best| best.0));
                let total = (least < to_beat)
                    .then(|| self.cost(setting.size, place, is_afloat))
                    .flatten()
                    .map(|cost| cost + least);
                best = total.filter(|&total| total < to_beat).map(|total| (total, index, place)).or(best);
            }
        }
        let (_, index, place) = best?;
        let size = settings[index].size;
        for part in boxes(size, place) {
            self.taken.add(part, part.inflate(self.usual * 0.2, 0.0));
            self.covered.add(part, part);
        }
        // A name that followed close on this one would read as part of it.
        for end in [-1.0, 1.0] {
            self.shun(place * Point::new(end * (size.width / 2.0 + 1.2 * self.usual), 0.0), 3.0);
        }
        Some(Label { setting: settings.into_iter().nth(index)?, place, is_water })
    }

    /// None if the place is not free.
    fn cost(&self, size: Size, place: Affine, is_afloat: Option<bool>) -> Option<f64> {
        let mut cost = 0.0;
        for part in boxes(size, place) {
            if self.taken.near(part.inflate(self.usual * 0.2, 0.0)).any(|taken| taken.overlaps(part)) {
                return None;
            }
            cost +=
                self.shunned.near(part).filter(|(point, _)| part.contains(*point)).map(|(_, cost)| cost).sum::<f64>();
        }
        cost += self.moved_numbers(size, place)? as f64 * MOVED_NUMBER;
        let (steps, mut wet) = ((size.width / self.hex * 6.0).ceil(), 0.0);
        for (step, edge) in (0..=steps as u32).flat_map(|step| [(step, -0.5), (step, 0.5)]) {
            let point = place * Point::new(size.width * (f64::from(step) / steps - 0.5), size.height * edge);
            let cell = self.view.cell_at(point, self.hex);
            let is_wet = self.view.map.site(cell)?.is_water();
            let is_astray = is_afloat == Some(!is_wet);
            cost += if is_astray { 5.0 / steps } else { 0.0 };
            wet += if is_wet { 0.5 / (steps + 1.0) } else { 0.0 };
        }
        if lie_on_grid(self.theme) {
            // A side that runs along a name strikes it out.
            let is_struck = |step: &u32| {
                let at = |down: f64| Point::new(size.width * (f64::from(*step) / steps - 0.5), down);
                let [over, under] = [-1.0, 1.0].map(|side| at(side * (size.height / 2.0 - HALO * self.usual)));
                self.view.cell_at(place * over, self.hex) != self.view.cell_at(place * under, self.hex)
            };
            cost += 9.0 * (0..=steps as u32).filter(is_struck).count() as f64 / steps;
        }
        // Half on land and half at sea, it would hide the coast.
        Some(cost + if lie_on_grid(self.theme) { 40.0 } else { 6.0 } * f64::min(wet, 1.0 - wet))
    }

    /// How many numbers a name here would send to the foot of their hexes. None if one would have no place left.
    fn moved_numbers(&self, size: Size, place: Affine) -> Option<usize> {
        let is_under = |number: Rect| boxes(size, place).any(|part| part.overlaps(number));
        let is_lost = |number: Rect| is_under(number) || overlap(&self.covered, number);
        let mut moved = Vec::new();
        for &[top, foot] in self.numbers.near(boxes(size, place).reduce(|all, part| all.union(part))?) {
            if is_lost(top) && is_lost(foot) {
                return None;
            }
            if is_under(top) && !moved.contains(&top) {
                moved.push(top);
            }
        }
        Some(moved.len())
    }
}

/// Offsets round a feature, each with its cost: below, above, to the sides, at the corners, and then further off.
fn beside(size: Size, reach: f64) -> Vec<(Vec2, f64)> {
    let (half, mut offsets) = (size.to_vec2() / 2.0, Vec::new());
    for (gap, far) in [(reach * 0.96, 0.0), (reach + 5.0, 4.0)] {
        let (x, y) = (half.x + gap, half.y + gap);
        let corner = Vec2::new(half.x + gap * 0.65, half.y + gap * 0.65);
        let straight = [(0.0, y, 0.0), (0.0, -y, 0.4), (x, 0.0, 0.6), (-x, 0.0, 0.9)];
        let slid = [(0.6, y), (-0.6, y), (0.6, -y), (-0.6, -y)].map(|(across, y)| (across * half.x, y, 1.4));
        let slanted = [corner.x, -corner.x].map(|x| [(x, -corner.y, 1.8), (x, corner.y, 1.8)]).concat();
        let all = straight.into_iter().chain(slid).chain(slanted);
        offsets.extend(all.map(|(x, y, cost)| (Vec2::new(x, y), cost + far)));
    }
    offsets
}

/// Offsets for a name that stands on its hex. That of a stretch of country may wander further.
fn over(size: Size, hex: f64, is_country: bool) -> Vec<(Vec2, f64)> {
    let (step, toll) = match is_country {
        true => (Vec2::new(hex * 0.4, hex * 0.3), 2.6),
        false => (Vec2::new(size.width.max(hex) * 0.14, size.height.max(hex) * 0.16), 1.2),
    };
    let steps = pairs(-3..=3, -3..=3).map(|(x, y)| Vec2::new(x.into(), y.into()));
    let mut offsets = Vec::from_iter(steps.map(|at| (Vec2::new(at.x * step.x, at.y * step.y), at.length() * toll)));
    offsets.order_by(|one, other| one.1.total_cmp(&other.1));
    offsets
}

/// A place on each side of a reach, clear of its bends and of the `meander`, in hexes, that a painter adds to them.
fn along(reach: &[Point], size: Size, hex: f64, meander: f64) -> [(Affine, f64); 2] {
    let (first, last) = (reach[0], reach[reach.len() - 1]);
    let way = if last.x < first.x { first - last } else { last - first };
    let (angle, middle) = (way.bearing(), first.midpoint(last));
    [-1.0, 1.0].map(|side| {
        let outward = unit_at(angle).turn_90() * side;
        let bend = reach.iter().map(|&point| (point - middle).dot(outward)).fold(0.0, f64::max);
        let at = middle + outward * (bend + hex * meander + size.height / 2.0);
        let cost = angle.abs() * 1.5 + bend / hex * 2.0 + side * 0.2 + 0.2;
        (Affine::translate(at.to_vec2()) * rotation_by(angle), cost)
    })
}

/// Parts words into `count` lines of about equal length.
fn wrap(words: &[&str], count: usize) -> Vec<String> {
    let length = |words: &[&str]| words.iter().map(|word| word.chars().count() + 1).sum::<usize>();
    let (mut rest, mut lines) = (words, Vec::new());
    for left in (1..=count).rev() {
        let taken = (1..=rest.len() + 1 - left)
            .min_by_key(|&taken| (length(&rest[..taken]) * left).abs_diff(length(rest)))
            .unwrap_or(1);
        lines.push(rest[..taken].join(" "));
        rest = &rest[taken..];
    }
    lines
}

/// The numbers in the hexes.
#[derive(Clone, Copy)]
pub struct Numbers {
    notation: Notation,
    style: Type,
    /// From the middle of a number to the middle of its slip's round end.
    half: Vec2,
    /// From the centre of a hex to its number.
    lift: f64,
}

impl Numbers {
    pub fn new(view: &RegionView, hex: f64, notation: Notation) -> Self {
        let digits = notation.cell(view.map.area.last).len().max(notation.cell(view.map.area.first).len()) as f64;
        let style = Type::new((hex * 0.15).clamp(4.0, 7.0).min(hex * 1.2 / digits)).tabular();
        let lift = if view.map.grid.upright() == Affine::IDENTITY {
            hex * 0.47 - style.size * 0.55
        } else {
            hex * 0.33 - style.size * 0.2
        };
        Self { notation, style, half: Vec2::new(digits * 0.26 - 0.25, 0.0) * style.size, lift }
    }

    /// Where the number of the hex with this centre may stand: at its top, or else at its foot.
    pub fn places(self, centre: Point) -> [Rect; 2] {
        let size = (2.0 * self.half.x + self.style.size * 0.6, self.style.size * 0.8);
        [-self.lift, self.lift].map(|down| Rect::from_center_size(centre + (0.0, down), size))
    }

    pub fn place(self, centre: Point, labels: &Labels) -> Rect {
        let [top, foot] = self.places(centre);
        if labels.cover(top) { foot } else { top }
    }

    /// Those of a `part` of the land, each on a slip of paper where there is anything to hide it.
    pub fn draw(self, view: &RegionView, hex: f64, part: Rect, labels: &Labels, theme: &Theme) -> Scene {
        let ends = [(-self.half).to_point(), self.half.to_point()];
        let opacity = theme.of(land::NUMBER_SLIP_OPACITY);
        let colour = paper(theme).with_opacity(opacity.unwrap_or(1.0));
        let slip = Shape::stroked(Path::polyline(&ends), Stroke::new(colour, self.style.size * 0.95));
        let (slip, mut slips, mut figures) = (Symbol::new(slip.into()), Scene::new(), Scene::new());
        for (cell, site) in view.sites_in(part) {
            let middle = self.place(view.centre(cell, hex), labels).center();
            if site.ground.is_some() && (opacity.is_some() || !theme.has_plain_hex_maps()) {
                slips.place(&slip, Affine::translate(middle.to_vec2()));
            }
            let line = theme.fonts.line(&self.notation.cell(cell), self.style);
            figures.text_mid(line, middle, Align::Centre, theme.ink());
        }
        slips.append(figures);
        slips
    }
}
