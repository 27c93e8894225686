//! Finds places for rooms: free-standing, or hung door to door on what is there.

use std::sync::Arc;

use crate::base::Dice;
use crate::model::plan::{Permit, Plan, Pose, Room, STEPS, Socket, Square, View};

/// How many places are looked at for one room.
const LOOKS: usize = 28;

/// The ways from a door to a room: wall to wall (""), or by cells that lead Forward, Left or Right.
pub type Gaps = &'static [&'static str];

struct Site {
    /// From the floor that it hangs on to its own.
    trail: Vec<Square>,
    pose: Pose,
}

pub fn any_pose(at: Square, view: View, dice: &mut Dice) -> Pose {
    let roll = dice.below(8);
    Pose::new(at, if view == View::Top { roll / 2 } else { 0 }, roll % 2 == 1)
}

/// `None` if the room does not fit. It is more for each connector that enters the room, and most on an axis.
pub fn merit(plan: &Plan, room: &Room, pose: Pose, group: u8) -> Option<i32> {
    let wild = room.design.wild;
    if !room.claim.iter().rev().all(|&cell| plan.is_free(pose.cell(cell), group, wild)) {
        return None;
    }
    let mut merit = 0;
    for &own in &room.claim {
        let cell = pose.cell(own);
        for out in STEPS.into_iter().filter(|&out| plan[cell + out].owner().is_some()) {
            if is_porch_of(plan, cell, cell + out) {
                let port = room.ports.iter().find(|(port, _)| port.cell == own && pose.step(port.out) == out)?;
                merit += 20 - i32::from(port.1);
            } else if wild && plan.space_at(cell + out).is_some_and(|space| space.wild && space.is_room()) {
                return None;
            } else {
                merit -= if wild { 20 } else { 2 };
            }
        }
    }
    Some(merit)
}

fn is_porch_of(plan: &Plan, cell: Square, beside: Square) -> bool {
    matches!(plan[cell].permit, Permit::Porch(_)) && plan.space_at(beside).is_some_and(|space| space.is_mouth())
}

/// Adds a room that fits, and joins it to any connector that it lies against.
pub fn place(plan: &mut Plan, room: &Arc<Room>, pose: Pose, group: u8) -> usize {
    let index = plan.add_room(room, pose, group);
    for socket in room.ports.iter().map(|&(port, _)| pose.socket(port)) {
        if is_porch_of(plan, socket.cell, socket.beyond()) {
            plan.link(socket);
        }
    }
    index
}

/// A request to hang a room on one of some sockets.
#[derive(Clone, Copy)]
pub struct Hanging<'a> {
    pub sockets: &'a [Socket],
    pub gaps: Gaps,
    /// Whether the way to it is a cave.
    pub wild: bool,
    /// Hangs a second one too, mirrored across the axis of the room that lies so.
    pub twin: Option<Pose>,
}

impl Hanging<'_> {
    /// Hangs the first room of the pack that fits, and takes it out, so that no tile repeats itself.
    pub fn one_of(self, plan: &mut Plan, pack: &mut Vec<Arc<Room>>, most: usize, dice: &mut Dice) -> bool {
        let hung = pack.iter().take(most).position(|room| self.hang(plan, room, dice));
        hung.map(|index| pack.remove(index)).is_some()
    }

    pub fn hang(self, plan: &mut Plan, room: &Arc<Room>, dice: &mut Dice) -> bool {
        if self.sockets.is_empty() || room.ports.is_empty() {
            return false;
        }
        let looks = LOOKS.min(2 * self.sockets.len() * room.ports.len() * self.gaps.len());
        let options = (0..looks).filter_map(|_| self.look(plan, room, dice));
        let Some((_, sites)) = options.max_by_key(|(merit, _)| *merit) else { return false };
        for Site { trail, pose } in sites {
            let from = plan.owner(trail[0]);
            let index = place(plan, room, pose, plan.spaces[from].group);
            if !plan.spaces[from].near.contains(&index) {
                plan.dig(&trail, self.wild, false);
            }
        }
        true
    }

    /// Tries one socket, port and gap.
    fn look(self, plan: &Plan, room: &Room, dice: &mut Dice) -> Option<(i32, Vec<Site>)> {
        let (socket, gap) = (*dice.pick(self.sockets), *dice.pick(self.gaps));
        let (group, toll) = (plan.spaces[plan.owner(socket.cell)].group, plan.price(socket)?);
        let steps = gap.bytes().scan(socket.reversed(), |door, turn| {
            let out = [(b'L', -door.out.right()), (b'R', door.out.right())].into_iter().find(|way| way.0 == turn);
            let out = out.map_or(door.out, |(_, out)| out);
            *door = Socket { cell: door.cell - out, out };
            Some(*door)
        });
        let doors = std::iter::once(socket.reversed()).chain(steps);
        let door = doors.clone().last()?;
        let (pose, price) = facing(room, door, plan.view, dice)?;
        let mut total = merit(plan, room, pose, group)? - price - toll;
        let trail = std::iter::once(socket.cell).chain(doors.map(|door| door.cell)).collect();
        let mut sites = vec![Site { trail, pose }];
        if let Some(axis) = self.twin {
            let mirror = axis.reflection();
            plan.price(mirror.socket(socket)).filter(|_| socket.out.dot(axis.east) != 0 && socket.cell != axis.at)?;
            let trail = sites[0].trail.iter().map(|&cell| mirror.cell(cell)).collect();
            total += merit(plan, room, mirror.after(pose), group)?;
            sites.push(Site { trail, pose: mirror.after(pose) });
            let overlap = |cell: &Square| room.claim.contains(&pose.inverse().cell(mirror.cell(pose.cell(*cell))));
            (!room.claim.iter().any(overlap)).then_some(())?;
        }
        let is_clear = |site: &Site| {
            let is_free = |&cell: &Square| {
                plan.is_free(cell, group, self.wild) && !room.claim.contains(&site.pose.inverse().cell(cell))
            };
            site.trail[1..site.trail.len() - 1].iter().all(is_free)
        };
        sites.iter().all(is_clear).then(|| (total + dice.whole(0..=20), sites))
    }
}

/// A pose that puts one of a room's ports at `door`, and that port's price.
fn facing(room: &Room, door: Socket, view: View, dice: &mut Dice) -> Option<(Pose, i32)> {
    let (start, mirrored) = (dice.below(room.ports.len()), dice.chance(0.5));
    let turns = if view == View::Top { 0..4 } else { 0..1 };
    room.ports[start..].iter().chain(&room.ports[..start]).find_map(|&(port, price)| {
        let mut poses = turns.clone().map(|turns| Pose::new(Square(0, 0), turns, mirrored));
        let pose = poses.find(|pose| pose.step(port.out) == door.out)?;
        Some((Pose { at: door.cell - pose.step(port.cell), ..pose }, i32::from(price)))
    })
}
