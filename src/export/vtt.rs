//! Universal VTT: a picture of a square-grid map with its walls, doors and lights, for virtual tabletops.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_4;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::png;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Buckets, INCH, Point, Polygons, Rect, pose};
use crate::model::plan::{Door, Link, Plan, Prop, STEPS, Socket, Square};
use crate::scene::Scene;
use crate::settings::Format;

/// Graphics cards refuse larger textures.
const LONGEST_SIDE: usize = 8192;
/// In cells. Foundry's importer drops an inner point of a wall that is nearer than 0.3 to the next.
const SHORTEST_INNER_SIDE: f64 = 0.31;
/// From the middle of a secret door to each of its jambs, in cells.
const JAMB: f64 = 0.3;

/// A plan, and how it is drawn.
pub struct Tabletop {
    /// With the secret doors that the referee is to have.
    pub plan: Plan,
    /// What is drawn as floor, in cells. The walls go round it.
    pub floor: Polygons,
    /// What the players may see: no numbers, traps, locks or secret door signs.
    pub scene: Scene,
    /// The part of `scene` that the plan covers, in its own units.
    pub view: Rect,
}

fn pixels_per_cell(columns: usize, rows: usize) -> usize {
    (LONGEST_SIDE / columns.max(rows).max(1)).clamp(50, 100)
}

/// The pixels in the picture of such a map. Check them against the limit before encoding it.
pub fn pixel_count(columns: usize, rows: usize) -> u64 {
    (columns as u64 * rows as u64).saturating_mul(pixels_per_cell(columns, rows).pow(2) as u64)
}

/// Polylines that stop sight. A closed one ends on its first point. A secret door is one of its own.
fn walls(plan: &Plan, floor: &Polygons) -> Vec<Vec<Point>> {
    let mut outline = Buckets::new(4.0);
    for (from, to) in floor.rings().flat_map(|ring| sides(&ring).collect::<Vec<_>>()) {
        outline.add(Rect::from_points(from, to), (from, to));
    }
    let face = |at: Socket| face(at, outline.near(at.cell.block(Square(1, 1))).copied().collect::<Vec<_>>().as_slice());
    let (depths, mut gaps, mut disguises) = (plan.depths(plan.ways_in()), Vec::new(), Vec::new());
    let secret = plan.secret_doors().map(|link| (link.at, true));
    for (at, is_secret) in secret.chain(plan.windows.iter().map(|&at| (at, false))) {
        let [near, far] = [at, at.reversed()].map(|at| (at.cell, face(at)));
        // Beyond an outer wall there is nothing to reach for.
        let far_end = if plan.is_floor(far.0) { far.0.centre() } else { at.middle() + at.out.vector() * 0.05 };
        let far = if plan.is_floor(far.0) {
            far
        } else {
            (far.0, [-JAMB, JAMB].map(|side| far_end - at.out.right().vector() * side))
        };
        if plan.is_floor(far.0) || plan.outside.is_some() {
            gaps.push(Polygons::polygon(&[near.0.centre(), near.1[0], far.1[1], far_end, far.1[0], near.1[1]]));
        }
        // A recess in the wall would show the door, so each side from which it may be found has a wall that is flush.
        let depth = |cell| depths.of(cell).unwrap_or(u32::MAX);
        let faces = [(near, far), (far, near)].into_iter().filter(|(own, other)| depth(own.0) <= depth(other.0));
        disguises.extend(faces.filter(|_| is_secret).map(|(own, _)| own.1.to_vec()));
    }
    let openings = plan.loose_ends.iter().chain(&plan.windows).copied();
    let outdoors: BTreeSet<Socket> =
        openings.filter(|at| plan.outside.is_some() && !plan.is_floor(at.beyond())).collect();
    let is_open = |from: Point, to: Point| {
        let (middle, beyond) = (from.midpoint(to), Square::holding(from.midpoint(to)));
        let shuts = |at: Socket| {
            outdoors.contains(&at)
                && [from, to].iter().all(|&end| (0.0..0.06).contains(&(end - at.middle()).dot(at.out.vector())))
        };
        !plan.bounds().inset(-1e-3).contains(middle)
            || STEPS.into_iter().any(|out| shuts(Socket { cell: beyond - out, out }))
    };
    let floor = Polygons::union_all(gaps.iter().chain([floor])).intersection(&Polygons::rect(plan.bounds()));
    [walls_round(&floor, is_open), disguises].concat()
}

/// From one side of a way to the other.
fn across(middle: Point, way: Square) -> [Point; 2] {
    [-0.5, 0.5].map(|side| middle + way.right().vector() * side)
}

/// Where a secret door's left and right jambs meet the floor's outline, on the side that it leads out of.
fn face(at: Socket, outline: &[(Point, Point)]) -> [Point; 2] {
    let (out, right) = (at.out.vector(), at.out.right().vector());
    [-JAMB, JAMB].map(|side| {
        let start = at.cell.centre() + right * side;
        let crossings = outline.iter().filter_map(|&(from, to)| {
            let [before, after] = [from, to].map(|end| (end - start).dot(right));
            ((before < 0.0) != (after < 0.0)).then(|| (from.lerp(to, before / (before - after)) - start).dot(out))
        });
        start + out * crossings.filter(|reach| reach.abs() < 0.5).reduce(f64::max).unwrap_or(0.5)
    })
}

/// The outline of a floor as walls, but for the sides that are open.
fn walls_round(floor: &Polygons, is_open: impl Fn(Point, Point) -> bool) -> Vec<Vec<Point>> {
    let mut walls: Vec<Vec<Point>> = Vec::new();
    for ring in floor.rings() {
        for (from, to) in sides(&ring) {
            match walls.last_mut() {
                _ if is_open(from, to) => {}
                Some(wall) if wall.last() == Some(&from) => wall.push(to),
                _ => walls.push(vec![from, to]),
            }
        }
    }
    walls
}

/// The Universal VTT file, and its picture alone for the tabletops that cannot open that, each after its path's ending.
pub fn files(tabletop: &Tabletop) -> Vec<(String, Vec<u8>)> {
    let [columns, rows] = [tabletop.plan.size.0, tabletop.plan.size.1].map(|side| side as usize);
    let pixels = pixels_per_cell(columns, rows);
    let dpi = (pixels * columns) as f64 * INCH / tabletop.view.width();
    let picture =
        png::encode(&tabletop.scene, tabletop.view, png::Options { is_compact: true, ..png::Options::on_white(dpi) });
    let mut file = trace(&tabletop.plan, &tabletop.floor, pixels);
    file["image"] = Value::String(STANDARD.encode(&picture));
    vec![(format!(".{}", Format::Vtt.extension()), file.to_string().into_bytes()), ("-vtt.png".to_owned(), picture)]
}

/// All of the file but its picture.
fn trace(plan: &Plan, floor: &Polygons, pixels_per_cell: usize) -> Value {
    let point = |at: Point| json!({"x": rounded(at.x - f64::from(plan.origin.0)), "y": rounded(at.y - f64::from(plan.origin.1))});
    let lines = |lines: Vec<Vec<Point>>| -> Vec<Value> {
        lines.iter().flat_map(|line| cut_short(line)).map(|line| line.iter().copied().map(point).collect()).collect()
    };
    let props = || plan.spaces.iter().flat_map(|space| &space.props).filter(|prop| !prop.secret);
    let doors = plan.links.iter().filter(|link| link.door.is_shut() && link.door != Door::Secret);
    let windows = plan.windows.iter().map(|&at| Link::flush(at, Door::Window));
    json!({
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": plan.size.0, "y": plan.size.1},
            "pixels_per_grid": pixels_per_cell,
        },
        "line_of_sight": lines(walls(plan, floor)),
        "objects_line_of_sight": lines(props().filter_map(shaft).collect()),
        "portals": doors.copied().chain(windows).map(|link| portal(link, point)).collect::<Value>(),
        "environment": {"baked_lighting": false, "ambient_light": "ffffffff"},
        "lights": props().filter_map(|prop| light(prop, point)).collect::<Value>(),
    })
}

/// The same line in parts, so that a short side is always the first of its part.
fn cut_short(line: &[Point]) -> Vec<&[Point]> {
    let is_cut =
        |&index: &usize| line.get(index + 1).is_none_or(|&next| line[index].distance(next) < SHORTEST_INNER_SIDE);
    let mut start = 0;
    (1..line.len()).filter(is_cut).map(|end| &line[std::mem::replace(&mut start, end)..=end]).collect()
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

/// One that stands open does not block sight.
fn portal(link: Link, point: impl Fn(Point) -> Value) -> Value {
    let [from, to] = across(link.middle(), link.at.out);
    json!({
        "position": point(link.middle()),
        "bounds": [point(from), point(to)],
        "rotation": rounded(libm::atan2(to.y - from.y, to.x - from.x)),
        "closed": ![Door::Bars, Door::Window].contains(&link.door),
        "freestanding": false,
    })
}

fn shaft(prop: &Prop) -> Option<Vec<Point>> {
    let girth = prop.girth?;
    Some((0..=8).map(|n| pose(prop.at(), f64::from(n % 8) * FRAC_PI_4, girth) * Point::new(1.0, 0.0)).collect())
}

fn light(prop: &Prop, point: impl Fn(Point) -> Value) -> Option<Value> {
    let (at, range) = (point(prop.at()), prop.shine?);
    Some(json!({"position": at, "range": range, "intensity": 1.0, "color": "ffffad58", "shadows": true}))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::line;
    use crate::model::plan::View;

    #[test]
    fn the_picture_is_a_whole_number_of_pixels_to_a_cell() {
        let mut plan = Plan::new(Square(90, 3), View::Top);
        plan.add_area(vec![Square(1, 1)], false, Vec::new());
        plan.add_passage(Square(1, 1), &[Square(2, 1)], false);
        plan.links[0].door = Door::Plain;
        let (floor, view) = (Polygons::default(), Rect::new(-7.0, -7.0, 2153.0, 65.0));
        let file: Value =
            serde_json::from_slice(&files(&Tabletop { plan, floor, scene: Scene::new(), view })[0].1).unwrap();
        let picture = image::load_from_memory(&STANDARD.decode(file["image"].as_str().unwrap()).unwrap()).unwrap();
        assert_eq!(file["resolution"]["pixels_per_grid"], 91);
        assert_eq!((picture.width(), picture.height()), (90 * 91, 3 * 91));
        assert_eq!(file["portals"][0]["position"], json!({"x": 2.0, "y": 1.5}));
        assert_eq!([&file["lights"], &file["objects_line_of_sight"]], [&json!([]); 2]);
    }

    #[test]
    fn walls_are_open_only_where_the_floor_leaves_the_map() {
        let floor =
            Polygons::rect(Rect::new(1.0, 1.0, 4.0, 4.0)).union(&Polygons::rect(Rect::new(2.0, -3.0, 3.0, 2.0)));
        let walls = walls(&Plan::new(Square(5, 5), View::Top), &floor);
        assert!((walls.iter().map(|wall| line::length(wall)).sum::<f64>() - 13.0).abs() < 1e-3, "{walls:?}");
    }
}
