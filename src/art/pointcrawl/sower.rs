//! Strews pictures over land, in points, so that trees stand in woods and peaks in ranges.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::art::pen::Pen;
use crate::art::scenery::Easel;
use crate::base::geometry::{Affine, Point, Rect, Vec2, pairs};
use crate::base::{Dice, Sort};
use crate::model::Terrain;
use crate::scene::theme::crawl::{HAS_CANOPIES, HAS_PASTURES, STREWN_GAP, STREWN_SIZE};
use crate::scene::theme::views;
use crate::scene::{Path, Scene, Symbol, Theme};

/// A terrain's radii in points, from the best down, and how far apart two stand against the sum of theirs.
fn habit(terrain: Terrain, theme: &Theme) -> (&'static [f64], f64) {
    match terrain.like() {
        Terrain::Mountains => (&[20.0, 15.0, 11.5], 0.5),
        _ if merges(terrain, theme) => (&[4.6], 0.52),
        Terrain::Forest | Terrain::Jungle => (&[8.0], 0.6),
        Terrain::Hills => (&[16.0, 12.0], 0.68),
        Terrain::Marsh => (&[12.0, 9.0], 1.5),
        Terrain::Desert => (&[12.0, 9.0], 0.9),
        Terrain::Plains if theme.of(HAS_PASTURES) => (&[10.5, 5.0], 2.0),
        Terrain::Plains => (&[6.0], 2.2),
        _ => (&[7.5], 1.1),
    }
}

fn merges(terrain: Terrain, theme: &Theme) -> bool {
    terrain == Terrain::Forest && theme.of(HAS_CANOPIES)
}

/// A radius, and the pictures that have it.
type Sized = (f64, Vec<Arc<Symbol>>);

pub struct Sower<'a> {
    theme: &'a Theme,
    sizes: BTreeMap<Terrain, Vec<Sized>>,
    step: f64,
    /// How much further apart than usual they stand.
    thinness: f64,
}

impl<'a> Sower<'a> {
    pub fn new(terrains: impl IntoIterator<Item = Terrain>, zoom: f64, theme: &'a Theme) -> Self {
        let (easel, mut sizes) = (Easel::in_points(theme), BTreeMap::new());
        for terrain in terrains {
            let sized = |(choice, radius): (usize, &f64)| {
                let (radius, is_pasture) = (
                    zoom * radius * theme.of(STREWN_SIZE),
                    choice == 0 && terrain == Terrain::Plains && theme.of(HAS_PASTURES),
                );
                (radius, if is_pasture { easel.pastures(radius) } else { easel.singles(terrain, radius) })
            };
            sizes.entry(terrain).or_insert_with(|| habit(terrain, theme).0.iter().enumerate().map(sized).collect());
        }
        Self { theme, sizes, step: 3.2 * zoom, thinness: theme.of(STREWN_GAP) }
    }

    /// `survey` gives a point's terrain and the room round it. The nearer pictures hide the further.
    pub fn sow(&self, area: Rect, dice: &mut Dice, survey: impl Fn(Point) -> Option<(Terrain, f64)>) -> Scene {
        let steps = pairs(0..=(area.width() / self.step) as i32, 0..=(area.height() / self.step) as i32);
        let stray = |(x, y): (i32, i32)| Vec2::new(f64::from(x) + dice.unit(), f64::from(y) + dice.unit());
        let points = steps.map(stray).map(|offset| area.origin() + offset * self.step);
        let mut sites = Vec::from_iter(points.filter_map(|point| Some((point, survey(point)?))));
        dice.shuffle(&mut sites);
        // Those that hug an edge come first, which packs more in.
        sites.order_by_key(|&(_, (_, room))| (room / self.step) as u32);
        let mut sown = Vec::<(Point, f64, Terrain, &Arc<Symbol>)>::new();
        for choice in 0..3 {
            for &(at, (terrain, room)) in &sites {
                let Some((radius, pictures)) = self.sizes[&terrain].get(choice) else { continue };
                let gap = habit(terrain, self.theme).1 * if merges(terrain, self.theme) { 1.0 } else { self.thinness };
                let is_apart = |&(other, reach, kind, _): &(Point, f64, Terrain, _)| {
                    let least = (radius + reach) * if kind == terrain { gap } else { 0.9 };
                    // What is wider than it is tall may stand closer behind another.
                    let is_low = !terrain.is_wooded() && !kind.is_wooded();
                    let (apart, depth) = (at - other, if is_low { 1.35 } else { 1.0 });
                    Vec2::new(apart.x, apart.y * depth).hypot2() > least * least
                };
                if room > if terrain.is_wooded() { 1.0 } else { 0.78 } * radius && sown.iter().all(is_apart) {
                    sown.push((at, *radius, terrain, dice.pick(pictures)));
                }
            }
        }
        sown.order_by(|one, other| (one.0.y + 0.6 * one.1).total_cmp(&(other.0.y + 0.6 * other.1)));
        let (crowns, others): (Vec<_>, Vec<_>) = sown.into_iter().partition(|it| merges(it.2, self.theme));
        let mut scene = crowns
            .first()
            .map_or_else(Scene::new, |first| self.canopy(&Vec::from_iter(crowns.iter().map(|it| it.0)), first.1));
        others.into_iter().for_each(|(at, .., picture)| scene.place(picture, Affine::translate(at.to_vec2())));
        scene
    }

    /// Crowns that merge into woods, each with one outline, and with trunks under its near edge. Strays are left out.
    fn canopy(&self, crowns: &[Point], radius: f64) -> Scene {
        let has_company = |at: &&Point| crowns.iter().filter(|other| other.distance(**at) < 1.8 * radius).count() > 4;
        let hearts = Vec::from_iter(crowns.iter().filter(has_company));
        let crowns =
            Vec::from_iter(crowns.iter().filter(|at| hearts.iter().any(|heart| heart.distance(**at) < 1.8 * radius)));
        let [mut mass, mut lit, mut trunks, mut curls] = <[Path; 4]>::default();
        for (index, &&at) in crowns.iter().enumerate() {
            let point = |x: f64, y: f64| at + Vec2::new(x, y) * radius;
            mass.add_dot(at);
            lit.add_dot(point(-0.08, -0.2));
            if crowns.iter().all(|other| other.y <= at.y || other.distance(point(0.0, 1.4)) > 1.05 * radius) {
                trunks.add_polyline(&[point(0.0, 0.8), point(0.0, 1.5)]);
            } else if index % 3 == 0 {
                curls.move_to(point(-0.6, 0.2));
                curls.curve_to(point(-0.4, 0.8), point(0.5, 0.8), point(0.7, 0.1));
            }
        }
        let (mut pen, mass) = (Pen::new(self.theme, views::PAINTS, 0.3), mass.snapped(0.1));
        pen.line(trunks.snapped(0.1), "ink", 1.4);
        pen.line(mass.clone(), "ink", 2.0 * radius + 1.2);
        pen.line(mass, "leaf-shade", 2.0 * radius);
        pen.line(lit.snapped(0.1), "leaf", 1.6 * radius);
        pen.line(curls.snapped(0.1), "fir-shade", 0.55);
        if crowns.is_empty() { Scene::new() } else { pen.scene }
    }
}
