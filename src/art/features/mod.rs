//! The features of a map, as ground plans seen from straight above. A hex is 100 across.

mod forts;
mod roofs;
mod settlements;
mod wilds;

use std::sync::{Arc, LazyLock};

use super::pen::Pen;
use super::sheet::Sheet;
use crate::base::dice::Dice;
use crate::base::geometry::{Affine, Point, pose};
use crate::model::land::Feature;
use crate::scene::theme::{Paint, Theme};
use crate::scene::{Item, Scene, Shape, Symbol};

const HAIR: f64 = 0.4;
const FINE: f64 = 0.6;
const FIRM: f64 = 1.0;

/// How far a [`mark`] reaches from its centre.
pub const MARK_RADIUS: f64 = 38.0;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/features.svg")));

const PAINTS: &[Paint] = &[
    Paint::light("yard", 0xf2e6bf, 0xfff3b0),
    Paint::light("turf", 0xc5d392, 0x9be04a),
    Paint::light("earth", 0xd8bf8e, 0xffc861),
    Paint::light("stone", 0xe9e5db, 0xffffff),
    Paint::light("paving", 0xd3ccba, 0xffe9a0),
    Paint::dark("masonry", 0x625c58, 0x000000),
    Paint::light("rock", 0xc4baab, 0xe0c8ff),
    Paint::light("rock-top", 0xe9e1d0, 0xffffff),
    Paint::light("rock-shade", 0x8d8385, 0x9a66f0),
    Paint::light("clay", 0xe58f60, 0xff7a3c),
    Paint::dark("clay-shade", 0xb04d32, 0xe81818),
    Paint::light("thatch", 0xebcd7e, 0xffe600),
    Paint::dark("thatch-shade", 0xa87f3e, 0xff9500),
    Paint::light("slate", 0xa9b6c6, 0x6cc4ff),
    Paint::dark("slate-shade", 0x5c6b85, 0x1450f0),
    Paint::light("gold", 0xf6cf55, 0xffe600),
    Paint::light("timber", 0xc9a06a, 0xffa530),
    Paint::light("leaf", 0x74a55c, 0x14b828),
    Paint::light("leaf-light", 0xa3c672, 0x7cf03c),
    Paint::dark("furrow", 0x6f7f3c, 0x008a1e),
    Paint::light("water", 0x9bcfe0, 0x38b6ff),
    Paint::light("bone", 0xfbf6e6, 0xffffff),
    Paint::light("cinder", 0xcdbda4, 0xffd890),
    Paint::light("ash", 0xb09e90, 0xffa860),
    Paint::light("ash-shade", 0x877a7a, 0xe87a2e),
    Paint::dark("basalt", 0x4d4140, 0x000000),
    Paint::dark("lava", 0xe2492a, 0xff1010),
    Paint::light("glow", 0xffc43d, 0xffe600),
    Paint::dark("pit", 0x2f2726, 0x000000),
];

/// What a feature must fit in with.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// The bearings on which roads leave its centre, in radians clockwise from east.
    pub roads: Vec<f64>,
    /// Nothing grows there, so it has a yard for its lawn.
    pub is_barren: bool,
}

/// A feature about the origin.
pub struct GroundPlan {
    /// Goes under the roads.
    pub below: Scene,
    pub above: Scene,
    /// The ground that it needs clear.
    pub radius: f64,
}

impl GroundPlan {
    /// With no line thinner than `thinnest`, for printing it reduced.
    pub fn printable(self, thinnest: f64) -> Self {
        let thickened = |plan: &Scene| {
            let mut scene = Scene::new();
            for item in plan.items() {
                let Item::Shape(shape) = item else { unreachable!("a plan holds only shapes") };
                let mut shape = Shape::clone(shape);
                shape.stroke.iter_mut().for_each(|stroke| stroke.width = stroke.width.max(thinnest));
                scene.shape(shape);
            }
            scene
        };
        Self { below: thickened(&self.below), above: thickened(&self.above), ..self }
    }
}

/// A plan in the making.
struct Works<'a> {
    below: Pen<'a>,
    above: Pen<'a>,
    roads: &'a [f64],
    /// The bearing of the main door.
    front: f64,
    /// The role of the open ground round it.
    lawn: &'static str,
    dice: &'a mut Dice,
}

impl Works<'_> {
    /// Draws from the sheet, whose drawings face east.
    fn put(&mut self, id: &str, at: Point, angle: f64, scale: f64) {
        self.above.drawing(SHEET.drawing(id), pose(at, angle, scale));
    }

    fn plant(&mut self, at: Point, scale: f64) {
        let angle = self.dice.angle();
        self.put("tree", at, angle, scale);
    }

    /// Turns a drawing to the front, and mirrors it half the time.
    fn facing(&mut self) -> Affine {
        Affine::rotate(self.front) * if self.dice.chance(0.5) { Affine::FLIP_Y } else { Affine::IDENTITY }
    }
}

/// The full plan, for hexes of 12 mm and more.
pub fn draw(feature: Feature, theme: &Theme, site: &Grounds, dice: &mut Dice) -> GroundPlan {
    let pen = Pen::new(theme, PAINTS, HAIR);
    let front = site.roads.first().copied().unwrap_or_else(|| dice.angle());
    let lawn = if site.is_barren { "yard" } else { "turf" };
    let mut works = Works { below: pen.fresh(), above: pen, roads: &site.roads, front, lawn, dice };
    let build = match feature {
        Feature::Village => settlements::village,
        Feature::Town => settlements::town,
        Feature::City => settlements::city,
        Feature::Castle => forts::castle,
        Feature::Tower => forts::tower,
        Feature::Temple => forts::temple,
        Feature::Ruin => forts::ruin,
        Feature::Cave => wilds::cave,
        Feature::Mine => wilds::mine,
        Feature::Stones => wilds::stones,
        Feature::Volcano => wilds::volcano,
        Feature::Lair => wilds::lair,
    };
    let radius = build(&mut works);
    GroundPlan { below: works.below.scene, above: works.above.scene, radius }
}

/// The plain, bold form, for hexes of 3 to 12 mm and for legends. Make it once and place it often.
pub fn mark(feature: Feature, theme: &Theme) -> Arc<Symbol> {
    let mut pen = Pen::new(theme, PAINTS, 3.0);
    pen.drawing(SHEET.drawing(&format!("mark-{feature}")), Affine::IDENTITY);
    Symbol::new(pen.scene)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::colour::Colour;
    use crate::base::dice::Seed;
    use crate::base::named::Named;
    use crate::scene::theme::Style;
    use crate::scene::{Item, Step, fingerprint};

    fn shapes(scene: &Scene) -> impl Iterator<Item = &crate::scene::Shape> {
        scene.items().filter_map(|item| if let Item::Shape(shape) = item { Some(&**shape) } else { None })
    }

    fn reach(scene: &Scene) -> f64 {
        let ends = shapes(scene).flat_map(|shape| shape.path.steps()).map(|step| match step {
            Step::Move(end) | Step::Line(end) | Step::Curve(_, _, end) => end.to_vec2().length(),
            Step::Close => 0.0,
        });
        ends.fold(0.0, f64::max)
    }

    fn rolled(feature: Feature, style: Style, roll: usize) -> GroundPlan {
        let mut dice = Seed::new("features").nth(roll).dice("plan");
        let site = Grounds { roads: (0..roll % 7).map(|_| dice.angle()).collect(), is_barren: false };
        draw(feature, &Theme::new(style), &site, &mut dice)
    }

    #[test]
    fn every_plan_differs_and_stays_on_its_ground() {
        for &feature in Feature::ALL {
            let plans: Vec<GroundPlan> = (0..40).map(|roll| rolled(feature, Style::Colour, roll)).collect();
            for plan in &plans {
                let reach = reach(&plan.above).max(reach(&plan.below));
                assert!(reach <= plan.radius + 2.0 && plan.radius <= 44.0, "{feature}: {reach} of {}", plan.radius);
            }
            assert_eq!(plans.iter().map(|plan| fingerprint(&plan.above)).collect::<BTreeSet<_>>().len(), 40);
        }
    }

    #[test]
    fn a_colouring_page_has_no_solid_area() {
        for &feature in Feature::ALL {
            let (plan, mark) = (rolled(feature, Style::Outline, 1), mark(feature, &Theme::new(Style::Outline)));
            let mut fills = [&plan.below, &plan.above, &mark.scene].into_iter().flat_map(shapes).filter_map(|s| s.fill);
            assert!(fills.all(|fill| fill == Colour::WHITE), "{feature}");
            assert!(reach(&mark.scene) <= MARK_RADIUS, "{feature}'s mark reaches {}", reach(&mark.scene));
        }
    }
}
