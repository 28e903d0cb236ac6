//! Finds the entrance and the exit.

use super::{Event, Observer, Room};

/// The ends of a longest walk, given rooms whose neighbours form a tree.
///
/// The room farthest from any room is one end of such a walk, and the farthest from that is the other.
pub fn longest_walk(rooms: &[Room], observe: Observer) -> [u32; 2] {
    let entrance = farthest(rooms, 0, observe);
    [entrance, farthest(rooms, entrance, observe)]
}

/// The last room that a breadth-first search reaches.
fn farthest(rooms: &[Room], start: u32, observe: Observer) -> u32 {
    let mut queue = vec![(start, start, 0)];
    for turn in 0..rooms.len() {
        let (room, from, distance) = queue[turn];
        observe(Event::Walked { room, from, distance });
        for &next in rooms[room as usize].neighbors.iter().filter(|&&next| next != from) {
            queue.push((next, room, distance + 1));
        }
    }
    queue[rooms.len() - 1].0
}
