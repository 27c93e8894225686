use super::*;
use crate::base::{Cell, Dice, Seed};
use crate::model::dungeon::{Company, KeyedRoom};
use crate::model::plan::Square;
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
            Map::Plan(_) => Square::of(cell).centre(),
        };
        [at.x - board.paper.x0, at.y - board.paper.y0]
    };
    names.split(' ').map(place).collect()
}

/// A choice of `-` erases.
fn gesture(tool: Tool, choice: &str, points: Vec<[f64; 2]>) -> Gesture {
    Gesture { tool, choice: choice.to_owned(), radius: 0, fills: false, erases: choice == "-", points, selected: None }
}

/// Returns what it is said to have cost.
fn take(board: &mut Board, drawn: Result<Drawn>) -> Option<String> {
    let Drawn { text, loss } = drawn.unwrap();
    board.follow(&text, false).unwrap();
    loss
}

fn draw(board: &mut Board, tool: Tool, choice: &str, names: &str) -> Option<String> {
    take(board, board.draw(&gesture(tool, choice, places(board, names))))
}

fn level(board: &Board) -> Level {
    board.now.content(0).unwrap().dungeon().unwrap().0.levels[0].clone()
}

fn saved(board: &Board) -> String {
    board.now.content(0).unwrap().json().text().to_owned()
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
fn a_fill_stops_at_other_ground() {
    let first = "jobs: [{kind: hexmap, method: blank, columns: 5, rows: 3, edits: {C1..C3: hills}}]";
    let board = &mut open(first, false);
    take(board, board.draw(&Gesture { fills: true, ..gesture(Tool::Terrain, "water", places(board, "E2")) }));
    assert_eq!(board.now.text, first.replace("hills", "hills, D1..E3: water"));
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
    assert!(refusal(board, Tool::Door, "door", "T15").starts_with("there is no floor here"));

    draw(board, Tool::Rock, "", "A1 Q7");
    let left = "      rooms:\n        - {at: C11..G14, shape: cave, number: 3}\n      things:\n        D12: table\n";
    assert_eq!(board.now.text, format!("jobs:\n  - kind: dungeon\n    plan:\n{left}"));
}

#[test]
fn a_die_rolls_one_room_and_no_other() {
    let board = &mut open("seed: 3\njobs:\n  - kind: dungeon\n", false);
    let key = |board: &Board| level(board).key;
    let before = key(board);
    let at = before[4].at.centre();
    take(board, board.rolled([at.x, at.y]));
    assert!(board.now.text.contains("    restock: [5"));
    assert_eq!(Vec::from_iter((0..before.len()).filter(|&room| key(board)[room] != before[room])), [4]);
}

#[test]
fn a_word_or_a_creature_changed_in_a_stocked_room_leaves_the_rest() {
    let rooms = Vec::from_iter((0..9).map(|room| format!("{0}2..{0}6", char::from(b'B' + 2 * room)))).join(", ");
    for keys in ["rows: 1".to_owned(), format!("stock: true, plan: {{rooms: [{rooms}], passages: [[B4, R4]]}}")] {
        let board = &mut open(&format!("seed: 3\njobs:\n  - {{kind: dungeon, {keys}}}\n"), false);
        let before = level(board).key;
        let is_rich =
            |room: &&KeyedRoom| !room.creatures.is_empty() && room.contents.as_ref().unwrap().treasure.is_some();
        let old = before.iter().find(is_rich).unwrap();
        let (at, mut wanted) = ([old.at.centre().x, old.at.centre().y], old.contents.clone().unwrap());
        let room = |board: &Board| level(board).key.into_iter().find(|room| room.number == old.number).unwrap();
        wanted.entry += " Cold.";
        take(board, board.rewritten(at, "text", &wanted.entry));
        let new = room(board).contents.unwrap();
        assert_eq!(
            (&new.entry, &new.treasure, &room(board).creatures),
            (&wanted.entry, &wanted.treasure, &old.creatures)
        );
        assert!(new.emphasis.contains(&"Treasure:".to_owned()));
        take(board, board.rewritten(at, "creatures", "4 goblins, ogre"));
        assert_eq!(
            room(board).creatures,
            [("goblin", 4), ("ogre", 1)].map(|(name, count)| Company { name: name.into(), count })
        );
        assert_eq!(room(board).contents.unwrap(), new);
        assert!(before.iter().zip(level(board).key).all(|(was, is)| *was == is || is.number == old.number));
        take(board, board.rolled(at));
        assert!(!board.now.text.contains("Cold.") && !board.now.text.contains("edits"), "{}", board.now.text);
    }
}

#[test]
fn a_rolled_room_is_moved_as_it_is_by_one_key() {
    let first = "seed: 3\njobs:\n  - kind: dungeon\n    rows: 1\n    columns: 1\n    levels: 2\n";
    let subject = Subject { spare: 4, ..Subject::default() };
    let board = &mut Board::open(&Project::new(Memory::default(), "1"), first, subject, false).unwrap();
    let (before, by) = (level(board), Square(30, 2));
    let contents = |level: &Level, number: usize, by: Square| {
        let space = &level.plan.spaces[level.plan.owner(level.key[number].at)];
        let squares = space.cells.iter().map(|&at| (at + by, level.plan.hazard(at)));
        let props = space.props.iter().map(|it| (it.sign, Square::holding(it.at()) + by, it.place.as_coeffs()[1]));
        (space.shape_name(), Vec::from_iter(squares), Vec::from_iter(props))
    };
    for (number, room) in before.key.iter().enumerate() {
        board.follow(first, false).unwrap();
        let [from, half, to] = [room.at, room.at + Square(30, 0), room.at + by].map(Square::name);
        draw(board, Tool::Select, "", &format!("{from} {half}"));
        draw(board, Tool::Select, "", &format!("{half} {to}"));
        let moved = format!("    edits:\n      rooms:\n        - {{number: {}, move: [30, 2]}}\n", room.number);
        assert_eq!(board.now.text, first.to_owned() + &moved);
        assert_eq!(contents(&level(board), number, Square(0, 0)), contents(&before, number, by));
        assert_eq!(level(board).plan.stairways.len(), before.plan.stairways.len());
    }
}

#[test]
fn a_smaller_room_keeps_what_still_stands_and_tells_of_the_rest() {
    let text = |at: &str, things: &str| {
        format!("jobs:\n  - kind: dungeon\n    plan: {{rooms: [{at}], things: {{{things}}}}}\n")
    };
    let board = &mut open(&text("B2..F5", "B2..F2: barrels"), false);
    let shrink = Gesture { selected: Some([2.5, 2.5]), ..gesture(Tool::Select, "", vec![[6.0, 5.0], [5.0, 5.0]]) };
    assert_eq!(take(board, board.draw(&shrink)).unwrap(), "that left no place for 1 thing");
    assert_eq!(board.now.text, text("{at: B2..E5}", "B2..E2: barrels"));

    let plan = "plan: {rooms: [B2..C3, E2..F3, H2..I3], passages: [[C2, H2]]}";
    let board = &mut open(&format!("jobs: [{{kind: dungeon, stock: true, restock: [1..3], {plan}}}]"), false);
    assert_eq!(draw(board, Tool::Rock, "", "E2 F3"), None);
    assert!(board.now.text.contains("restock: [1, 3]"), "{}", board.now.text);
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

const STARTS: [&str; 5] = [
    "# Ours.\nseed: 5\njobs:\n  - kind: hexmap  # small\n    columns: 8\n    rows: 7\n    edits:\n      A1..C3: hills  # the Downs\n      B2: {feature: tower}\n    add_roads: [A1, D4]\n    reveal: [{route: [B2, E5]}]\n",
    "seed: 6\njobs:\n  - kind: dungeon\n    # Two of them.\n    columns: 1\n    rows: 1  # for now\n    levels: 2\n",
    "jobs:\n  - kind: dungeon\n    plan:  # typed\n      rooms: [B2..F5, {at: H2..L6, shape: round}]\n      # The only way.\n      corridors: [G4, H4]\n      doors: {B5..C5 south: door}\n",
    "seed: 7\r\njobs: [{kind: dungeon, method: rooms, rooms: 4, battlemaps: none}]  # on one line\r\n",
    "jobs:\n  - kind: dungeon\n    plan:\n      - rooms: [{at: C3..H8, floor: wood}, J3..M9]\n        things: {C3..E5: water, K4: {type: stairs, to: 2}}\n      - {rooms: [B2..C3], things: {B2: {type: stairs, to: 1}}}\n    edits: {rooms: [{number: 1, at: C3..H9}]}  # wider\n",
];

/// Whether each room that is still there has its paving, and each square that is still floor its water and its stairs.
fn keeps_all(before: &Level, after: &Level) -> bool {
    let paving = |level: &Level, room: &KeyedRoom| level.plan.space_at(room.at).unwrap().paving;
    let mut rooms =
        before.key.iter().filter_map(|old| Some((old, after.key.iter().find(|new| new.number == old.number)?)));
    let is_kept = |at: Square| {
        let has_stairs = |level: &Level| level.plan.stairways.iter().any(|way| way.at == at);
        before.plan.hazard(at).is_none_or(|wet| after.plan.hazard(at) == Some(wet))
            && (has_stairs(after) || !has_stairs(before))
    };
    rooms.all(|(old, new)| paving(before, old) == paving(after, new))
        && before.plan.floor().filter(|&at| after.plan.is_floor(at)).all(is_kept)
}

#[test]
fn any_gestures_leave_settings_that_build_and_keep_their_comments() {
    // It must be the map that refuses, and never the YAML.
    let known = ["overlaps", "no floor", "is rock", "drag", "off the paper", "came with", "no hex", "some floor"];
    for (number, first) in STARTS.into_iter().enumerate() {
        let (mut board, dice) = (open(first, false), &mut Seed::new("gestures").nth(number).dice("all"));
        let (mut history, at_first) = (vec![first.to_owned()], saved(&board));
        let mut comments = Vec::from_iter(first.lines().filter_map(|line| Some(line.split_once("# ")?.1)));
        for _ in 0..100 {
            let gesture = any_gesture(&board, dice);
            board.aim(&gesture).unwrap();
            let drawn = match gesture.tool == Tool::Select && gesture.erases {
                true => board.rewritten(gesture.points[0], "name", "Mab’s: \"den\" #2"),
                false => board.draw(&gesture),
            };
            let told = format!("{gesture:?}\n{}", board.now.text);
            if let Err(problem) = &drawn {
                assert!(known.iter().any(|words| problem.message().contains(words)), "{}: {told}", problem.message());
                continue;
            }
            let before = (number > 0).then(|| level(&board));
            take(&mut board, drawn);
            history.push(board.now.text.clone());
            let may_move_things = matches!(gesture.tool, Tool::Thing | Tool::Select);
            assert!(before.is_none_or(|before| may_move_things || keeps_all(&before, &level(&board))), "{told}");
            // A comment goes with its block, when that is rubbed out.
            comments.retain(|&it| it != "the Downs" || gesture.tool != Tool::Terrain || !gesture.erases);
            comments.iter().for_each(|comment| assert!(board.now.text.contains(comment), "{comment}: {told}"));
        }
        history.dedup();
        assert!(!Project::new(Memory::default(), "1").compile(&board.now.text).has_errors(), "{}", board.now.text);
        assert!(history.len() > 24 && saved(&board) == saved(&open(&board.now.text, false)), "{}", board.now.text);
        history.iter().rev().step_by(5).for_each(|text| board.follow(text, false).unwrap());
        board.follow(first, false).unwrap();
        assert!(saved(&board) == at_first, "{first}");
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
            let Ok(Drawn { text, .. }) = board.draw(&gesture) else { continue };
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
fn ground_is_patched_closely_and_wholly() {
    let mut board = open("seed: 9\njobs: [{kind: hexmap, columns: 9, rows: 8, hex: 0.6in, water: 0}]", false);
    let window = Window { corner: [0.0; 2], scale: 30.0, size: board.size().map(|side| (side * 30.0) as u32) };
    let (mut before, mut least) = (board.paint(window, None).unwrap(), u32::MAX);
    let peaks = [("mountains", "E4"), ("mountains", "E5"), ("hills", "F4"), ("mountains", "D4"), ("water", "E4")];
    for (terrain, hex) in [("forest", "C3"), ("farmland", "F5"), ("marsh", "G3"), ("desert", "D6"), ("plains", "C3")]
        .into_iter()
        .chain(peaks)
    {
        draw(&mut board, Tool::Terrain, terrain, hex);
        let [left, top, width, height] = board.paint(window, Some(&before.edition)).unwrap().place;
        let after = board.paint(window, None).unwrap();
        let changed =
            (0..).zip(before.pixels.iter().zip(&after.pixels)).filter(|(_, (old, new))| old.abs_diff(**new) > 48);
        for [x, y] in changed.map(|(at, _): (u32, _)| [at / 4 % window.size[0], at / 4 / window.size[0]]) {
            assert!((left..left + width).contains(&x) && (top..top + height).contains(&y), "{terrain} at {x}, {y}");
        }
        (before, least) = (after, if width > 0 { least.min(width * height) } else { least });
    }
    assert!(least < 100 * 100, "{least}");
}

#[test]
fn every_choice_has_a_picture() {
    for first in &STARTS[..2] {
        for offer in open(first, false).facts().unwrap()["tools"].as_array().unwrap() {
            let tool: Tool = serde_json::from_value(offer["tool"].clone()).unwrap();
            for choice in offer["choices"].as_array().unwrap() {
                let pixels = sample(tool, choice.as_str().unwrap(), 24).unwrap().pixels;
                assert!(pixels.chunks(4).any(|pixel| pixel != &pixels[..4]), "{choice}");
            }
        }
    }
}
