use super::*;
use crate::base::{Cell, Dice, Seed};
use crate::settings::Memory;

fn open(text: &str, is_blank: bool) -> Board {
    Board::open(&Project::new(Memory::default(), "1"), text, Subject::default(), is_blank).unwrap()
}

/// The middles of hexes or squares, by name.
fn places(board: &Board, names: &str) -> Vec<[f64; 2]> {
    let place = |name: &str| {
        let cell: Cell = crate::model::region::parse_cell(name).unwrap();
        let at = match board.map().unwrap() {
            Map::Hexes(hexes) => hexes.region.grid.centre(cell),
            Map::Floors(_) => crate::model::plan::Square::of(cell).centre(),
        };
        [at.x - board.paper.x0, at.y - board.paper.y0]
    };
    names.split(' ').map(place).collect()
}

/// A choice of `-` erases.
fn gesture(tool: Tool, choice: &str, points: Vec<[f64; 2]>) -> Gesture {
    Gesture { tool, choice: choice.to_owned(), radius: 0, erases: choice == "-", points, selected: None }
}

fn take(board: &mut Board, text: Result<String>) {
    board.follow(&text.unwrap(), false).unwrap();
}

fn draw(board: &mut Board, tool: Tool, choice: &str, names: &str) {
    take(board, board.draw(&gesture(tool, choice, places(board, names))));
}

fn refusal(board: &Board, tool: Tool, choice: &str, names: &str) -> String {
    board.draw(&gesture(tool, choice, places(board, names))).unwrap_err().message().to_owned()
}

#[test]
fn paint_is_written_as_blocks_and_comes_off_again() {
    let first = "jobs:\n  - kind: hexmap  # ours\n    method: blank\n";
    let board = &mut open(first, false);
    for names in ["B2 B4", "C2 C4", "D4 D2"] {
        draw(board, Tool::Terrain, "forest", names);
    }
    draw(board, Tool::Feature, "ruin", "C3");
    take(board, board.rewritten(places(board, "C3")[0], "name", "Fen Tower"));
    draw(board, Tool::River, "", "A6 A7 A8 A9");
    draw(board, Tool::Seen, "", "B2 B3 C3 C2");
    let drawn = "    edits:\n      B2..D4: forest\n      C3: {feature: ruin, name: Fen Tower}\n    add_rivers:\n      - [A6, A9]\n    reveal: [B2..C3]\n";
    assert_eq!(board.now.text, first.to_owned() + drawn);
    for tool in [Tool::Terrain, Tool::Feature, Tool::River, Tool::Seen] {
        draw(board, tool, "-", "A9 A2 B2 B4 C4 C2 D2 D4");
    }
    assert_eq!(board.now.text, first);
}

#[test]
fn a_dungeon_is_drawn_on_blank_paper_as_a_plan() {
    let board = &mut open("jobs:\n  - kind: dungeon\n    columns: 2\n", true);
    let size = board.size();
    draw(board, Tool::Room, "square", "B2 F5");
    draw(board, Tool::Room, "round", "L2 P6");
    draw(board, Tool::Room, "cave", "B9 F12");
    draw(board, Tool::Passage, "square", "D4 N4");
    take(board, board.draw(&gesture(Tool::Door, "locked", vec![[6.1, 3.5]])));
    draw(board, Tool::Thing, "table", "C10");
    draw(board, Tool::Select, "", "C11 D13");
    take(board, board.rewritten([2.5, 2.5], "name", "Guard room"));
    let plan = "      rooms:
        - {at: B2..F5, name: Guard room}
        - {at: L2..P6, shape: round}
        - {at: C11..G14, shape: cave}
      passages:
        - [F4, L4]
      doors:
        G4 west: locked
      things:
        D12: table
";
    assert_eq!(board.now.text, format!("jobs:\n  - kind: dungeon\n    plan:\n{plan}"));
    assert_eq!(board.size(), size);
    assert_eq!(refusal(board, Tool::Room, "square", "E4 H7"), "this room overlaps room 1 at E4");
    assert!(refusal(board, Tool::Door, "door", "T15").starts_with("there is only rock here"));

    draw(board, Tool::Rock, "", "A1 Q7");
    let left = "      rooms:\n        - {at: C11..G14, shape: cave, number: 3}\n      things:\n        D12: table\n";
    assert_eq!(board.now.text, format!("jobs:\n  - kind: dungeon\n    plan:\n{left}"));
}

#[test]
fn a_die_rolls_one_room_and_no_other() {
    let board = &mut open("seed: 3\njobs:\n  - kind: dungeon\n", false);
    let key = |board: &Board| board.now.content(0).unwrap().dungeon().unwrap().0.levels[0].key.clone();
    let before = key(board);
    let at = before[4].at.centre();
    take(board, board.rolled([at.x, at.y]));
    assert!(board.now.text.contains("    restock: [5"));
    assert_eq!(Vec::from_iter((0..before.len()).filter(|&room| key(board)[room] != before[room])), [4]);
}

fn any_gesture(board: &Board, dice: &mut Dice) -> Gesture {
    let facts = board.facts().unwrap();
    let offer = dice.pick(facts["tools"].as_array().unwrap());
    let choices = offer["choices"].as_array().unwrap();
    let mut at = board.size().map(|side| dice.between(-0.5, side.min(14.0)));
    let mut step = |_| {
        let next = at.map(|along| along + dice.between(-3.0, 3.0));
        std::mem::replace(&mut at, next)
    };
    let mut points = Vec::from_iter((0..4).map(&mut step));
    points.truncate(dice.d(4) as usize);
    let choice = if choices.is_empty() { "" } else { dice.pick(choices).as_str().unwrap() };
    let tool = serde_json::from_value(offer["tool"].clone()).unwrap();
    let (radius, selected) = (dice.below(2) as u8, points.last().copied());
    Gesture { radius, erases: dice.chance(0.2), selected, ..gesture(tool, choice, points) }
}

const STARTS: [&str; 4] = [
    "# Ours.\nseed: 5\njobs:\n  - kind: hexmap  # small\n    columns: 8\n    rows: 7\n    edits:\n      A1..C3: hills  # the Downs\n      B2: {feature: tower}\n    add_roads: [A1, D4]\n    reveal: [{route: [B2, E5]}]\n",
    "seed: 6\njobs:\n  - kind: dungeon\n    # Two of them.\n    columns: 1\n    rows: 1  # for now\n    levels: 2\n",
    "jobs:\n  - kind: dungeon\n    plan:  # typed\n      rooms: [B2..F5, {at: H2..L6, shape: round}]\n      # The only way.\n      corridors: [G4, H4]\n      doors: {B5..C5 south: door}\n",
    "seed: 7\r\njobs: [{kind: dungeon, method: rooms, rooms: 4, battlemaps: none}]  # on one line\r\n",
];

#[test]
fn any_gestures_leave_settings_that_build_and_keep_their_comments() {
    for (number, first) in STARTS.into_iter().enumerate() {
        let (mut board, dice) = (open(first, false), &mut Seed::new("gestures").nth(number).dice("all"));
        let mut history = vec![first.to_owned()];
        for _ in 0..125 {
            let gesture = any_gesture(&board, dice);
            board.aim(&gesture).unwrap();
            let text = match gesture.tool == Tool::Select && gesture.erases {
                true => board.rewritten(gesture.points[0], "name", "Mab’s: \"den\" #2"),
                false => board.draw(&gesture),
            };
            match text {
                Ok(text) => history.push(text.clone()),
                // It must be the map that refuses, and never the YAML.
                Err(problem) => {
                    let known = [
                        "overlaps",
                        "no floor",
                        "only rock",
                        "drag",
                        "off the paper",
                        "came with",
                        "no hex",
                        "some floor",
                    ];
                    let (message, text) = (problem.message(), &board.now.text);
                    assert!(known.iter().any(|words| message.contains(words)), "{message}: {gesture:?}\n{text}");
                }
            }
            board.follow(&history[history.len() - 1], false).unwrap();
        }
        history.dedup();
        let last = &history[history.len() - 1];
        assert!(history.len() > 30 && !Project::new(Memory::default(), "1").compile(last).has_errors(), "{last}");
        let comments = first.lines().filter_map(|line| line.split_once("# ")).map(|(_, comment)| comment);
        comments
            .filter(|&it| it != "the Downs")
            .for_each(|comment| assert!(last.contains(comment), "{comment}\n{last}"));
        history.iter().rev().for_each(|text| board.follow(text, false).unwrap());
        assert_eq!(board.now.text, first);
    }
}

#[test]
fn a_stroke_paints_its_hexes_and_no_others() {
    let (mut board, dice) = (open(STARTS[0], false), &mut Seed::new("paint").dice("all"));
    let region = |board: &Board| board.now.content(0).unwrap().map().unwrap().atlas.maps[0].clone();
    for _ in 0..60 {
        let (tool, choice) = *dice.pick(&[(Tool::Terrain, "hills"), (Tool::Terrain, "marsh"), (Tool::Feature, "cave")]);
        let (before, cell) = (region(&board), Cell::new(dice.d(4) as i32, dice.d(4) as i32));
        let name = |cell| crate::model::region::Notation::Letters.cell(cell);
        let last = Cell::new(cell.column, cell.row + if tool == Tool::Terrain { dice.below(3) as i32 } else { 0 });
        draw(&mut board, tool, choice, &format!("{} {}", name(cell), name(last)));
        for ((at, old), (_, new)) in before.sites().zip(region(&board).sites()) {
            let mut wanted = [old.ground.as_ref().map(|it| it.name()), old.feature_name()];
            if at.column == cell.column && (cell.row..=last.row).contains(&at.row) {
                wanted[usize::from(tool == Tool::Feature)] = Some(choice);
            }
            assert_eq!(
                [new.ground.as_ref().map(|it| it.name()), new.feature_name()],
                wanted,
                "{at:?}\n{}",
                board.now.text
            );
        }
    }
}

#[test]
fn each_patch_matches_the_redraw() {
    let hexes = "seed: 2\njobs:\n  - kind: hexmap\n    columns: 12\n    rows: 9\n    hex: 0.7in\n";
    for (first, scale, count) in [("seed: 4\njobs:\n  - kind: dungeon\n", 8.0, 14), (hexes, 24.0, 6)] {
        let (mut board, dice) = (open(first, false), &mut Seed::new("patches").dice("all"));
        let window = Window { corner: [0.0; 2], scale, size: board.size().map(|side| (side * scale) as u32) };
        let (mut shown, mut parts) = (board.paint(window, None).unwrap(), 0);
        for _ in 0..count {
            let gesture = any_gesture(&board, dice);
            let Ok(text) = board.draw(&gesture) else { continue };
            board.follow(&text, false).unwrap();
            let Patch { edition, place: [left, top, width, _], pixels } =
                board.paint(window, Some(&shown.edition)).unwrap();
            for (row, new) in (top..).zip(pixels.chunks(4 * width.max(1) as usize)) {
                shown.pixels[4 * (row * window.size[0] + left) as usize..][..new.len()].copy_from_slice(new);
            }
            parts += usize::from((1..shown.pixels.len() * 2 / 3).contains(&pixels.len()));
            shown.edition = edition;
            let whole = board.paint(window, None).unwrap().pixels;
            // A line that a window cuts may be smoothed a little otherwise.
            let unlike = shown.pixels.iter().zip(&whole).filter(|(one, other)| one.abs_diff(**other) > 48).count();
            assert!(unlike <= whole.len() / 5000, "{unlike} after {gesture:?}");
        }
        assert!(parts > 0, "every patch of {first} was the whole");
    }
}

#[test]
fn every_choice_has_a_picture() {
    for first in &STARTS[..2] {
        for offer in open(first, false).facts().unwrap()["tools"].as_array().unwrap() {
            let tool: Tool = serde_json::from_value(offer["tool"].clone()).unwrap();
            for choice in offer["choices"].as_array().unwrap().iter().step_by(if tool == Tool::Thing { 9 } else { 2 }) {
                let pixels = sample(tool, choice.as_str().unwrap(), 24).unwrap().pixels;
                assert!(pixels.chunks(4).any(|pixel| pixel != &pixels[..4]), "{choice}");
            }
        }
    }
}
