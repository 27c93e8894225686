//! Universal VTT: a picture of a square-grid map with its walls, doors and lights, for virtual tabletops.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::png;
use crate::base::geometry::{INCH, Point, Polygons, Rect};
use crate::scene::Scene;
use crate::settings::Format;

/// Graphics cards refuse larger textures.
const LONGEST_SIDE: usize = 8192;
/// In cells. Foundry's importer drops an inner point of a wall that is nearer than 0.3 to the next.
const SHORTEST_INNER_SIDE: f64 = 0.31;

/// Everything but `scene` and `view` is in cells, from the top left of the picture.
#[derive(Default)]
pub struct Map {
    pub columns: usize,
    pub rows: usize,
    /// What the players may see: no numbers, traps, locks or secret door signs.
    pub scene: Scene,
    /// The part of `scene` that the cells cover, in its own units.
    pub view: Rect,
    /// Polylines that stop sight. A closed one ends on its first point. A secret door is one of its own.
    pub walls: Vec<Vec<Point>>,
    /// The same for things that stand on the floor, such as pillars.
    pub objects: Vec<Vec<Point>>,
    pub doors: Vec<Door>,
    /// Flames, each with how far it shines.
    pub lights: Vec<(Point, f64)>,
}

pub struct Door {
    /// From wall to wall.
    pub ends: [Point; 2],
    /// A portcullis does not.
    pub blocks_sight: bool,
}

fn pixels_per_cell(columns: usize, rows: usize) -> usize {
    (LONGEST_SIDE / columns.max(rows).max(1)).clamp(50, 100)
}

/// The pixels in the picture of such a map. Check them against the limit before encoding it.
pub fn pixel_count(columns: usize, rows: usize) -> u64 {
    (columns as u64 * rows as u64).saturating_mul(pixels_per_cell(columns, rows).pow(2) as u64)
}

/// The outline of a floor as walls, left open wherever the floor runs off the edge of `map`.
pub fn walls_round(floor: &Polygons, map: Rect) -> Vec<Vec<Point>> {
    let is_on_edge = |point: Point| !map.inset(-1e-3).contains(point);
    let mut walls: Vec<Vec<Point>> = Vec::new();
    for ring in floor.intersection(&Polygons::rect(map)).rings() {
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            match walls.last_mut() {
                _ if is_on_edge(from.midpoint(to)) => {}
                Some(wall) if wall.last() == Some(&from) => wall.push(to),
                _ => walls.push(vec![from, to]),
            }
        }
    }
    walls
}

/// The Universal VTT file, and its picture alone for the tabletops that cannot open that, each after its path's ending.
pub fn files(map: &Map) -> Vec<(String, Vec<u8>)> {
    let picture = picture(map);
    vec![(format!(".{}", Format::Vtt.extension()), encode(map, &picture)), ("-vtt.png".to_owned(), picture)]
}

fn picture(map: &Map) -> Vec<u8> {
    let dpi = (pixels_per_cell(map.columns, map.rows) * map.columns) as f64 * INCH / map.view.width();
    png::encode(&map.scene, map.view, png::Options::on_white(dpi))
}

fn encode(map: &Map, picture: &[u8]) -> Vec<u8> {
    let lines = |lines: &[Vec<Point>]| -> Vec<Value> {
        lines.iter().flat_map(|line| cut_short(line)).map(|line| line.iter().map(point).collect()).collect()
    };
    let mut file = json!({
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": map.columns, "y": map.rows},
            "pixels_per_grid": pixels_per_cell(map.columns, map.rows),
        },
        "line_of_sight": lines(&map.walls),
        "objects_line_of_sight": lines(&map.objects),
        "portals": map.doors.iter().map(portal).collect::<Value>(),
        "environment": {"baked_lighting": false, "ambient_light": "ffffffff"},
        "lights": map.lights.iter().map(light).collect::<Value>(),
    });
    file["image"] = Value::String(STANDARD.encode(picture));
    file.to_string().into_bytes()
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

fn point(point: &Point) -> Value {
    json!({"x": rounded(point.x), "y": rounded(point.y)})
}

fn portal(Door { ends: [from, to], blocks_sight }: &Door) -> Value {
    json!({
        "position": point(&from.midpoint(*to)),
        "bounds": [point(from), point(to)],
        "rotation": rounded(libm::atan2(to.y - from.y, to.x - from.x)),
        "closed": blocks_sight,
        "freestanding": false,
    })
}

fn light((at, range): &(Point, f64)) -> Value {
    json!({"position": point(at), "range": range, "intensity": 1.0, "color": "ffffad58", "shadows": true})
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::line;

    #[test]
    fn the_picture_is_a_whole_number_of_pixels_to_a_cell() {
        let doors = vec![Door { ends: [Point::new(1.0, 1.0), Point::new(1.0, 2.0)], blocks_sight: true }];
        let map = Map { columns: 90, rows: 3, view: Rect::new(-7.0, -7.0, 2153.0, 65.0), doors, ..Map::default() };
        let file: Value = serde_json::from_slice(&encode(&map, &picture(&map))).unwrap();
        let picture = image::load_from_memory(&STANDARD.decode(file["image"].as_str().unwrap()).unwrap()).unwrap();
        assert_eq!(file["resolution"]["pixels_per_grid"], 91);
        assert_eq!((picture.width(), picture.height()), (90 * 91, 3 * 91));
        assert_eq!(file["portals"][0]["position"], json!({"x": 1.0, "y": 1.5}));
        assert_eq!([&file["lights"], &file["objects_line_of_sight"]], [&json!([]); 2]);
    }

    #[test]
    fn walls_are_open_only_where_the_floor_leaves_the_map() {
        let floor =
            Polygons::rect(Rect::new(1.0, 1.0, 4.0, 4.0)).union(&Polygons::rect(Rect::new(2.0, -3.0, 3.0, 2.0)));
        let walls = walls_round(&floor, Rect::new(0.0, 0.0, 5.0, 5.0));
        assert!((walls.iter().map(|wall| line::length(wall)).sum::<f64>() - 13.0).abs() < 1e-3, "{walls:?}");
    }
}
