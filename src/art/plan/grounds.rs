//! What lies round a building: its ground, the paths from its doors, what grows there, and the roofs below an upper
//! storey.

use std::collections::BTreeSet;

use super::floor::squares;
use crate::art::battlemap::Toolbox;
use crate::art::dungeon::{Ink, OVERRUN, Weight, grid_lines};
use crate::art::sketch::luck;
use crate::base::geometry::{Corner, Polygons, Rect, line, pose};
use crate::base::{Colour, Seed};
use crate::model::Terrain;
use crate::model::battlemap::CELL;
use crate::model::plan::{Door, Plan, Socket, Square, Stuff, WALL};
use crate::scene::theme::battlemap::DUSK;
use crate::scene::theme::dungeon::GROUNDS_PALENESS;
use crate::scene::{Path, Scene, Stroke, Tones};

/// The drawings of `symbols/battlemap.svg` that grow there, each with its chance for a square: low ones, then tall.
fn growth(terrain: Terrain) -> [&'static [(&'static str, f64)]; 2] {
    match terrain.like() {
        Terrain::Water => [&[("ripples", 0.3)], &[]],
        Terrain::Marsh => [&[("tuft", 0.5), ("sedge", 0.12)], &[("reeds", 0.1), ("snag", 0.02)]],
        Terrain::Forest => [&[("leaves", 0.3), ("tuft", 0.3), ("shrub", 0.08)], &[("tree", 0.2), ("pine", 0.05)]],
        Terrain::Jungle => [&[("leaves", 0.3), ("sedge", 0.12), ("shrub", 0.1)], &[("palm", 0.14), ("tree", 0.1)]],
        Terrain::Scrub | Terrain::Hills => [&[("tuft", 0.4), ("pebbles", 0.15), ("shrub", 0.08)], &[("gorse", 0.05)]],
        Terrain::Mountains => [&[("pebbles", 0.3), ("stones", 0.08)], &[("boulders", 0.06), ("pine", 0.03)]],
        Terrain::Desert => [&[("drift", 0.3), ("grit", 0.3)], &[("cactus", 0.03)]],
        Terrain::Tundra => [&[("lichen", 0.3), ("pebbles", 0.2)], &[("boulders", 0.03)]],
        Terrain::Ice => [&[("crack", 0.25), ("drift", 0.2)], &[("serac", 0.03)]],
        _ => [&[("tuft", 0.5), ("flowers", 0.12), ("shrub", 0.05)], &[("tree", 0.06), ("bush", 0.04)]],
    }
}

pub fn draw(
    plan: &Plan,
    floor: &Polygons,
    terrain: Terrain,
    below: Option<&Plan>,
    area: Rect,
    ink: &Ink,
    seed: Seed,
) -> Scene {
    let (bled, mut scene) = (area.inflate(OVERRUN, OVERRUN), Scene::new());
    let is_green = terrain.is_wooded() || terrain.is_upland();
    let tones = Tones::of(if is_green { Terrain::Plains } else { terrain }, &ink.theme);
    let paleness = ink.theme.of(GROUNDS_PALENESS);
    scene.fill(bled, tones.ground.mix(Colour::WHITE, if below.is_some() { paleness.midpoint(1.0) } else { paleness }));
    if let Some(below) = below {
        scene.append(roofs(below, plan, ink));
    } else {
        let paths = paths(plan, area);
        if terrain.like() != Terrain::Water {
            scene.append(trodden(&paths, ink));
        }
        let pen = ink.grid_pen();
        let colour = if ink.is_tinted() { tones.mid.mix(tones.dark, 0.3) } else { pen.colour };
        scene.stroke(grid_lines(area, bled), Stroke { colour, ..pen });
        if !ink.theme.is_plain() {
            scene.append(plants(plan, &paths, terrain, area, ink, seed));
        }
    }
    if ink.is_tinted() {
        scene.fill(&floor.grown(WALL, Corner::Sharp).shifted((0.14, 0.2).into()), DUSK.with_opacity(0.22));
    }
    scene
}

/// Straight out from each outer door, to the edge of the map if that is near.
fn paths(plan: &Plan, area: Rect) -> Vec<Vec<Square>> {
    let doors = plan.links.iter().filter(|link| ![Door::Open, Door::Secret].contains(&link.door));
    let doors = doors.map(|link| link.at).filter(|door| plan.entries.contains(&door.cell));
    let path = |door: Socket| {
        let ahead = (1..).map(|steps| door.cell + door.out * steps);
        let mut cells: Vec<Square> =
            ahead.take_while(|&cell| !plan.is_floor(cell) && area.inset(1.0).contains(cell.centre())).collect();
        cells.truncate(if cells.len() > 6 { 2 } else { 6 });
        cells
    };
    doors.map(path).filter(|path| !path.is_empty()).collect()
}

fn trodden(paths: &[Vec<Square>], ink: &Ink) -> Scene {
    let ways = Polygons::union_all(&Vec::from_iter(paths.iter().map(|path| squares(path))));
    let ways = ways.grown(-0.3, Corner::Sharp).grown(0.42, Corner::Round);
    let mut scene = Scene::new();
    scene.fill_and_stroke(&ways, ink.tone(Stuff::Earth), ink.pen(Weight::Fine).dashed(&[0.25, 0.12, 0.06, 0.12]));
    scene
}

fn plants(plan: &Plan, paths: &[Vec<Square>], terrain: Terrain, area: Rect, ink: &Ink, seed: Seed) -> Scene {
    let (mut toolbox, number) = (Toolbox::new(&ink.theme, ink.cell / CELL), seed.dice("grounds").bits());
    let trodden: BTreeSet<Square> = paths.iter().flatten().copied().collect();
    let is_bare = |cell: Square| !plan.is_floor(cell) && !trodden.contains(&cell);
    let (corner, mut scene) = (Square::holding(area.origin()), Scene::new());
    for (is_tall, kinds) in [false, true].into_iter().zip(growth(terrain)) {
        for cell in Square::all_within(Square(area.width() as i32, area.height() as i32)).map(|step| corner + step) {
            let [roll, x, y, choice] = luck(number + u64::from(is_tall), cell.0, cell.1);
            let is_clear = || Square::all_within(Square(3, 3)).all(|step| is_bare(cell + step - Square(1, 1)));
            let mut odds = kinds
                .iter()
                .scan(0.0, |sum, &(name, chance)| Some((name, std::mem::replace(sum, *sum + chance) + chance)));
            if let Some((name, _)) =
                odds.find(|&(_, sum)| roll < sum).filter(|_| is_bare(cell) && (!is_tall || is_clear()))
            {
                let (at, variants) = (cell.centre() + ((x - 0.5) * 0.5, (y - 0.5) * 0.5), toolbox.variants(name));
                let variant = &variants[(choice * variants.len() as f64) as usize];
                scene.place(variant, pose(at, (x - y) * 0.5, (0.85 + 0.25 * y) / CELL));
            }
        }
    }
    scene
}

/// Hipped, in courses of tiles, over what the storey above leaves of the one below.
fn roofs(below: &Plan, above: &Plan, ink: &Ink) -> Scene {
    const COURSE: f64 = 0.28;
    const MOST_COURSES: u32 = 40;
    let cells: Vec<Square> = below.floor().filter(|&cell| !above.is_floor(cell)).collect();
    let eaves = squares(&cells).grown(0.2, Corner::Sharp);
    let (mut shade, mut joints, mut hips) = (Path::new(), Path::new(), Path::new());
    let courses = (1..MOST_COURSES).map(|course| eaves.grown(-COURSE * f64::from(course), Corner::Sharp));
    for ring in courses.take_while(|course| !course.is_empty()).flat_map(|course| Vec::from_iter(course.rings())) {
        let down =
            |index: usize| (ring[index % ring.len()] - ring[(index + 1) % ring.len()]).normalize().turn_90() * COURSE;
        for index in ring.len()..2 * ring.len() {
            let (from, to, slope) = (ring[index % ring.len()], ring[(index + 1) % ring.len()], down(index));
            let feet = [from + slope + down(index - 1), to + slope + down(index + 1)];
            hips.add_polyline(&[from, feet[0]]);
            joints.add_polyline(&[from, to]);
            if ink.is_tinted() {
                let tiles = line::resample(&[from, to], 0.45);
                tiles[1..].iter().for_each(|&top| joints.add_polyline(&[top, top + slope]));
            }
            if slope.x + slope.y > 0.0 {
                shade.add_polygon(&[from, to, feet[1], feet[0]]);
            }
        }
    }
    let (tone, pen, mut scene) = (ink.tone(Stuff::Cloth), ink.pen(Weight::Fine), Scene::new());
    scene.fill(&eaves, tone.mix(Colour::WHITE, 0.45));
    scene.fill(shade, tone.mix(Colour::WHITE, 0.12));
    scene
        .stroke(joints, Stroke { colour: if ink.is_tinted() { tone.mix(ink.colour, 0.3) } else { pen.colour }, ..pen });
    scene.stroke(hips, ink.pen(Weight::Plain));
    scene.stroke(&eaves, ink.pen(Weight::Bold));
    scene
}
