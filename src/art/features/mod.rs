//! The features of a map, as ground plans seen from straight above. A hex is 100 across.

mod forts;
mod roofs;
mod settlements;
mod waysides;
mod wilds;

use crate::base::geometry::rotation_by;
use std::sync::{Arc, LazyLock};

use super::pen::Pen;
use super::sheet::{Part, Sheet};
use super::sketch::{lump, rounded};
use super::terrain::country::HAIR;
use crate::base::Dice;
use crate::base::geometry::{Affine, Point, pose};
use crate::model::Feature;
use crate::scene::theme::land;
use crate::scene::{Item, Scene, Shape, Symbol, Theme};

/// How far a [`mark`] reaches from its centre.
pub const MARK_RADIUS: f64 = 38.0;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/features.svg")));

/// How a feature is drawn. Its mark for small hexes is the sheet's `mark-NAME`.
pub struct Design {
    /// Its plan. One that is only a drawing of the sheet is `|works| _ = works.face("NAME")`.
    build: fn(&mut Works),
    /// The ground that the plan needs clear.
    pub radius: f64,
    /// How near to its centre a name may come.
    pub reach: f64,
    /// The sizes of its mark and of its name, against a village's.
    pub mark_size: f64,
    pub name_size: f64,
}

pub fn design(feature: Feature) -> Design {
    let row = |build, radius, reach, mark_size, name_size| Design { build, radius, reach, mark_size, name_size };
    match feature {
        Feature::Village => row(settlements::village, 38.0, 35.0, 1.0, 1.0),
        Feature::Town => row(settlements::town, 39.0, 41.0, 1.05, 1.14),
        Feature::City => row(settlements::city, 44.0, 41.0, 1.3, 1.36),
        Feature::Castle => row(forts::castle, 42.0, 35.0, 1.05, 1.0),
        Feature::Tower => row(forts::tower, 39.0, 35.0, 0.92, 0.92),
        Feature::Temple => row(forts::temple, 38.0, 28.0, 0.92, 0.92),
        Feature::Ruin => row(forts::ruin, 38.0, 28.0, 0.92, 0.92),
        Feature::Cave => row(wilds::cave, 39.0, 28.0, 0.92, 0.92),
        Feature::Mine => row(wilds::mine, 39.0, 28.0, 0.92, 0.92),
        Feature::Stones => row(wilds::stones, 35.0, 28.0, 0.92, 0.92),
        Feature::Volcano => row(wilds::volcano, 44.0, 41.0, 1.05, 0.92),
        Feature::Lair => row(wilds::lair, 38.0, 28.0, 0.92, 0.92),
        Feature::Ford => row(|works| waysides::crossing(works, "ford"), 33.0, 28.0, 0.92, 0.92),
        Feature::Bridge => row(|works| waysides::crossing(works, "bridge"), 34.0, 28.0, 0.92, 0.92),
        Feature::Dungeon => row(waysides::dungeon, 38.0, 32.0, 0.92, 0.92),
        Feature::Camp => row(waysides::camp, 37.0, 32.0, 0.92, 0.92),
        Feature::Inn => row(waysides::inn, 37.0, 32.0, 0.92, 0.92),
        Feature::Lighthouse => row(waysides::lighthouse, 38.0, 35.0, 1.0, 0.92),
        Feature::Battlefield => row(waysides::battlefield, 38.0, 32.0, 1.0, 0.92),
        Feature::Portal => row(waysides::portal, 36.0, 32.0, 0.92, 0.92),
        Feature::Marker => row(|works| _ = works.face("marker"), 34.0, 34.0, 1.1, 0.92),
    }
}

/// What a feature must fit in with.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// The bearings on which roads leave its centre, in radians clockwise from east.
    pub roads: Vec<f64>,
    /// Nothing grows there, so it has a yard for its lawn.
    pub is_barren: bool,
    /// A river runs under it, across the first of the `roads`.
    pub is_on_river: bool,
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
        let thicken = |item: &Item| {
            let Item::Shape(shape) = item else { unreachable!("a plan holds only shapes") };
            let mut shape = Shape::clone(shape);
            shape.stroke.iter_mut().for_each(|stroke| stroke.width = stroke.width.max(thinnest));
            shape
        };
        let thickened = |plan: &Scene| plan.items().map(thicken).collect();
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
    is_on_river: bool,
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

    fn lay_lawn(&mut self, radius: f64, corners: usize, roughness: f64) {
        self.below.tint(rounded(&lump(Point::ZERO, radius, corners, roughness, self.dice)), self.lawn);
    }

    /// Draws from the sheet in the middle, and returns how that was turned.
    fn face(&mut self, id: &str) -> Affine {
        let facing = self.facing();
        self.above.drawing(SHEET.drawing(id), facing);
        facing
    }

    /// Turns a drawing to the front, and mirrors it half the time.
    fn facing(&mut self) -> Affine {
        rotation_by(self.front) * if self.dice.chance(0.5) { Affine::FLIP_Y } else { Affine::IDENTITY }
    }
}

/// The full plan, for hexes of 12 mm and more.
pub fn draw(feature: Feature, theme: &Theme, site: &Grounds, dice: &mut Dice) -> GroundPlan {
    let pen = Pen::new(theme, land::FEATURE_PAINTS, HAIR);
    let front = site.roads.first().copied().unwrap_or_else(|| dice.angle());
    let lawn = if site.is_barren { "yard" } else { "turf" };
    let mut works =
        Works { below: pen.fresh(), above: pen, roads: &site.roads, front, lawn, is_on_river: site.is_on_river, dice };
    let Design { build, radius, .. } = design(feature);
    build(&mut works);
    GroundPlan { below: works.below.scene, above: works.above.scene, radius }
}

/// The plain, bold form, for hexes of 3 to 12 mm and for legends. Make it once and place it often.
pub fn mark(feature: Feature, theme: &Theme) -> Arc<Symbol> {
    mark_of(SHEET.drawing(&format!("mark-{feature}")), theme)
}

/// That, and the feature's other marks, so that not all of a map's villages are alike.
pub fn marks(feature: Feature, theme: &Theme) -> Vec<Arc<Symbol>> {
    let others = (2..).map_while(|number| SHEET.find(&format!("mark-{feature}-{number}")));
    [mark(feature, theme)].into_iter().chain(others.map(|parts| mark_of(parts, theme))).collect()
}

fn mark_of(parts: &[Part], theme: &Theme) -> Arc<Symbol> {
    let mut pen = Pen::new(theme, land::FEATURE_PAINTS, 2.2);
    pen.drawing(parts, Affine::IDENTITY);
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
        let site = Grounds { roads: (0..roll % 7).map(|_| dice.angle()).collect(), ..Grounds::default() };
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
            let plan = rolled(feature, Style::Outline, 1);
            for mark in marks(feature, &Theme::new(Style::Outline)) {
                let mut fills =
                    [&plan.below, &plan.above, &mark.scene].into_iter().flat_map(shapes).filter_map(|s| s.fill);
                assert!(fills.all(|fill| fill == Colour::WHITE), "{feature}");
                assert!(reach(&mark.scene) <= MARK_RADIUS, "{feature}'s mark reaches {}", reach(&mark.scene));
            }
        }
    }
}
