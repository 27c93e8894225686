//! What is drawn to fit a room: steps, rugs, water, bridges.

use super::side;
use crate::art::dungeon::{Ink, Weight, crags, stone};
use crate::base::Dice;
use crate::base::geometry::{Corner, Point, Polygons, Rect, Vec2, line};
use crate::model::plan::{Decor, Footprint, Pose, Room, Square, Stuff, View, rect};
use crate::scene::{Group, Path, Scene};

/// Draws in a room's own coordinates.
pub struct Decorator<'a> {
    pub scene: Scene,
    pub ink: &'a Ink,
    pub dice: &'a mut Dice,
    pub room: &'a Room,
    pub floor: Polygons,
}

pub fn draw(room: &Room, pose: Pose, outline: &Polygons, view: View, ink: &Ink, dice: &mut Dice) -> Scene {
    let mut scene = Scene::new();
    let floor = outline.transformed(pose.affine().inverse());
    let mut decorator = Decorator { scene: Scene::new(), ink, dice, room, floor };
    for &(decor, form) in &room.design.decor {
        match view {
            View::Top => decorator.lay(decor, form),
            View::Side => side::decorate(&mut decorator, decor, form),
        }
    }
    let clip = Some(Path::from(&decorator.floor).into());
    scene.group(Group { scene: decorator.scene, transform: pose.affine(), clip, layer: None });
    scene
}

pub fn path(form: Footprint) -> Path {
    Path::polygon(&form.outline())
}

/// Points along the longer axis of a form, about `gap` apart, and the unit vector across it.
fn spine(form: Footprint, gap: f64) -> (Vec<Point>, Vec2) {
    let half = if form.half.x > form.half.y { Vec2::new(form.half.x, 0.0) } else { Vec2::new(0.0, form.half.y) };
    (line::resample(&[form.centre - half, form.centre + half], gap), half.normalize().turn_90())
}

fn ragged(form: Footprint, dice: &mut Dice) -> Polygons {
    Polygons::polygon(&crags(&form.outline(), |_| 0.7, dice))
}

impl Decorator<'_> {
    pub fn solid(&mut self, shape: impl Into<Path>, stuff: Stuff, edge: Weight) {
        self.ink.solid(&mut self.scene, shape, stuff, edge);
    }

    fn lay(&mut self, decor: Decor, form: Footprint) {
        match decor {
            Decor::Slab(stuff) if self.room.design.wild => self.solid(path(form), stuff, Weight::Fine),
            Decor::Slab(stuff) => self.solid(path(form), stuff, Weight::Plain),
            Decor::Rug => {
                self.solid(path(form), Stuff::Cloth, Weight::Plain);
                self.scene.stroke(path(form.shrunk(0.12)), self.ink.pen(Weight::Fine).dashed(&[0.06, 0.09]));
            }
            Decor::Steps(count) => {
                let steps = (0..count).map(|step| path(form.shrunk(0.22 * f64::from(step))));
                steps.for_each(|step| self.solid(step, Stuff::Stone, Weight::Plain));
            }
            Decor::Chequer => self.chequer(form),
            Decor::Basin => {
                self.solid(path(form), Stuff::Stone, Weight::Plain);
                self.scene.append(self.ink.water(&Polygons::polygon(&form.shrunk(0.16).outline())));
            }
            Decor::Water => self.scene.append(self.ink.water(&self.flooded(form))),
            Decor::Lava => self.scene.append(self.ink.lava(&self.flooded(form), self.dice)),
            Decor::Chasm => self.scene.append(self.ink.chasm(&ragged(form, self.dice), self.dice)),
            Decor::Terrace => self.scene.append(self.ink.cliff(&ragged(form, self.dice), 0.35, self.dice)),
            Decor::Island => self.solid(path(form), Stuff::Sand, Weight::Plain),
            Decor::Bridge => self.bridge(form),
            Decor::SteppingStones => self.stepping_stones(form),
            Decor::Rails => self.rails(form),
            Decor::Pier | Decor::Recess => unreachable!("only rooms seen from the side have a far wall"),
        }
    }

    /// The floor that a pool covers, and a little under the walls so that its shore is hidden there.
    fn flooded(&self, form: Footprint) -> Polygons {
        Polygons::polygon(&form.outline()).intersection(&self.floor.grown(0.04, Corner::Sharp))
    }

    fn chequer(&mut self, form: Footprint) {
        let (corner, size) = (form.centre - form.half, Square::holding((form.half * 2.0).to_point()));
        let dark = Square::all_within(size).filter(|cell| (cell.0 + cell.1) % 2 == 1).map(|cell| cell.centre());
        let tiles = dark.map(|at| rect(0.86, 0.86).at(corner.x + at.x, corner.y + at.y).outline());
        self.solid(Path::polygons(tiles), Stuff::Iron, Weight::Fine);
    }

    fn bridge(&mut self, form: Footprint) {
        let ((points, across), mut planks) = (spine(form, 0.24), Path::new());
        let (side, edge) = (across * 0.38, across.turn_90() * 0.105);
        for &point in &points[1..points.len() - 1] {
            let at = point + across * self.dice.between(-0.035, 0.035);
            planks.add_polygon(&[at - side - edge, at + side - edge, at + side + edge, at - side + edge]);
        }
        self.solid(planks, Stuff::Wood, Weight::Fine);
        for side in [side * 1.1, side * -1.1] {
            let (from, to, mut rope) = (points[0] + side, points[points.len() - 1] + side, Path::new());
            rope.move_to(from);
            rope.quad_to(form.centre + side * 0.6, to);
            self.scene.stroke(rope, self.ink.pen(Weight::Bold));
            [from, to].into_iter().for_each(|post| self.solid(Path::circle(post, 0.09), Stuff::Solid, Weight::Fine));
        }
    }

    fn stepping_stones(&mut self, form: Footprint) {
        let (points, across) = spine(form, 0.5);
        let places = points.into_iter().zip([0.1, -0.1].into_iter().cycle());
        let stones = Path::polygons(places.map(|(point, sway)| stone(point + across * sway, 0.22, 6, self.dice)));
        self.solid(stones, Stuff::Stone, Weight::Plain);
    }

    fn rails(&mut self, form: Footprint) {
        let (points, across) = spine(form, 0.42);
        let (side, edge) = (across * 0.45, across.turn_90() * 0.07);
        let sleeper = |&at: &Point| [at - side - edge, at + side - edge, at + side + edge, at - side + edge];
        let ends = [points[0], points[points.len() - 1]];
        let rails = Path::polylines([0.28, -0.28].map(|aside| ends.map(|end| end + across * aside)));
        self.solid(Path::polygons(points.iter().map(sleeper)), Stuff::Wood, Weight::Fine);
        self.scene.stroke(rails, self.ink.pen(Weight::Bold));
        for end in ends {
            let buffer = Rect::from_points(end - side - edge * 1.6, end + side + edge * 1.6);
            self.solid(buffer, Stuff::Wood, Weight::Bold);
        }
    }
}
