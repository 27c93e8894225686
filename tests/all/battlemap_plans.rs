//! Plans at true size, in the battlemaps' art.

use kurbo::{Point, Rect};
use serde_json::Value;

use crate::battlemap::{list, mean_darkness};
use crate::support::{Built, build, job};

const CORNER: &str = "{rooms: [{at: A1..E5}, {at: V36..Z40}], passages: [[F3, X3, X35]]}";

fn dungeon(keys: &str) -> Built {
    build(&job(&format!("kind: dungeon, {keys}")))
}

/// What each sheet shows of a piece, in the piece's own points, and the piece's box.
fn sheets(built: &Built, id: &str) -> Vec<(Rect, Rect)> {
    let file = built.json("dungeon.json");
    let placed = list(&file["pages"]).iter().flat_map(|page| list(&page["pieces"])).filter(|piece| piece["id"] == id);
    let shown = |piece: &Value| {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|part| piece[part].as_f64().unwrap());
        let part = |index: usize, whole: f64| piece["shown"][index].as_f64().unwrap_or(whole);
        let shown = Rect::from_origin_size((part(0, x) - x, part(1, y) - y), (part(2, width), part(3, height)));
        (shown, Rect::new(0.0, 0.0, width, height))
    };
    placed.map(shown).collect()
}

#[test]
fn a_poster_shows_all_the_floor_and_no_sheet_of_bare_rock() {
    let built = dungeon(&format!("plan: {CORNER}, battlemaps: whole, print: [battlemap], formats: [json, pdf]"));
    let (sheets, file) = (sheets(&built, "battlemap"), built.json("dungeon.json"));
    let floor = Rect::from_center_size(sheets[0].1.center(), (26.0 * 72.0, 40.0 * 72.0));
    let mut squares = Vec::new();
    for (y, row) in (0..).zip(list(&file["content"]["levels"][0]["cells"])) {
        let open = (0..).zip(row.as_str().unwrap().chars()).filter(|&(_, square)| square == '.');
        let corners = open.map(|(x, _)| floor.origin() + (f64::from(x) * 72.0, f64::from(y) * 72.0));
        squares.extend(corners.map(|corner| Rect::from_origin_size(corner, (72.0, 72.0))));
    }
    assert_eq!(squares.len(), 101);
    let is_shown = |at: Point| sheets.iter().any(|(shown, _)| shown.contains(at));
    assert!(squares.iter().all(|square| is_shown(square.origin()) && is_shown(Point::new(square.x1, square.y1))));
    assert!(sheets.iter().all(|(shown, _)| squares.iter().any(|square| shown.overlaps(square.inset(8.0)))));
    assert!(sheets.len() <= 9, "{} sheets", sheets.len());
    for (page, (own, _)) in (1..).zip(&sheets) {
        let shared = |other: &Rect| own.intersect(*other).size();
        let beside = sheets.iter().filter(|(other, _)| other != own && shared(other).min_side() > 1.0);
        let joins = beside.filter(|(other, _)| shared(other).max_side() > 40.0).count();
        let footer = built.pdf_text("dungeon.pdf", page);
        let told = ["left", "right", "above", "below"].iter().filter(|side| footer.contains(*side)).count();
        assert!(joins > 0 && told == joins, "sheet {page} joins {joins}: {footer}");
    }
}

#[test]
fn a_room_takes_as_few_sheets_as_hold_it_on_little_ink() {
    for (room, count) in [("at: B2..H10", 1), ("at: B2..H8, shape: round", 1), ("at: B2..P10, shape: cave", 2)] {
        let plan = format!("{{rooms: [{{{room}}}]}}");
        let built = dungeon(&format!("plan: {plan}, battlemaps: each, print: [room-01], formats: [json, pdf]"));
        let ink = mean_darkness(&built.pdf_page("dungeon.pdf", 1, 40.0));
        assert!(sheets(&built, "room-01").len() == count && (0.03..0.15).contains(&ink), "{room}: {ink}");
    }
}

#[test]
fn a_rooms_sheet_shows_its_furniture_but_no_trap_or_lock() {
    let drawn = |doors: &str, things: &str| {
        let plan =
            format!("{{rooms: [{{at: B2..E5}}, {{at: F2..H5}}], doors: {{E3 east: {doors}}}, things: {{{things}}}}}");
        let built = dungeon(&format!("plan: {plan}, battlemaps: each, print: [room-01], formats: [png], dpi: 40"));
        built.png("dungeon/room-01.png")
    };
    let (bare, furnished) = (drawn("door", ""), drawn("door", "D4: well"));
    assert!(bare == drawn("locked", "C3: trap, D4: {type: chest, secret: true}") && bare != drawn("portcullis", ""));
    let changed = bare.enumerate_pixels().filter(|&(x, y, pixel)| pixel != furnished.get_pixel(x, y));
    let changed = changed.map(|(x, y, _)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
    let middle = changed.reduce(|all, one| all.union(one)).unwrap().center();
    // D4 is the square to the south-east of the room's middle.
    let wanted = Point::new(f64::from(bare.width()) / 2.0 + 20.0, f64::from(bare.height()) / 2.0 + 20.0);
    assert!(middle.distance(wanted) < 5.0, "{middle:?}");
}
