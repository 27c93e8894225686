//! A large plan, as a user might type it.

const SHAPES: [&str; 4] = ["square", "round", "cave", "octagon"];
const THINGS: [&str; 6] = ["table", "statue", "well", "pit", "water", "barrels"];
const DOORS: [&str; 5] = ["door", "arch", "locked", "portcullis", "door"];
const PLOT: usize = 8;

/// Rooms of every shape in rows, each furnished and joined to those east and south of it.
pub fn typed(count: &str) -> String {
    let count: usize = count.parse().expect("a number of rooms");
    let columns = count.isqrt();
    let (mut rooms, mut passages, mut doors, mut things) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for index in 0..count {
        let at = |x: usize, y: usize| format!("{}.{}", index % columns * PLOT + x + 1, index / columns * PLOT + y + 1);
        let text = "The door has been forced, and a trail of wax leads across the floor.";
        rooms.push(format!("{{at: {}..{}, shape: {}, text: '{text}'}}", at(0, 0), at(4, 4), SHAPES[index * 7 / 3 % 4]));
        things.extend([(1, 1), (3, 2)].map(|(x, y)| format!("{}: {}", at(x, y), THINGS[(index + x) % 6])));
        if index % columns + 1 < columns && index + 1 < count {
            passages.push(format!("[{}, {}]", at(5, 2), at(7, 2)));
            doors.push(format!("{} east: {}", at(4, 2), DOORS[index % 5]));
        }
        if index + columns < count {
            passages.push(format!("[{}, {}]", at(2, 5), at(2, 7)));
        }
    }
    let [rooms, passages, doors, things] = [rooms, passages, doors, things].map(|parts| parts.join(", "));
    format!("{{rooms: [{rooms}], passages: [{passages}], doors: {{{doors}}}, things: {{{things}}}}}")
}
