//! The secret room, the boss, the treasure and the shop.

use super::board::Board;
use super::{Event, RoomKind};
use crate::grid::Side;
use crate::rng::Rng;

/// Fills an empty cell that touches three ordinary rooms, if there is one.
pub fn add_secret_room(board: &mut Board, rng: &mut Rng) {
    let nooks = best_spots(board, &|touched| {
        let is_ordinary = |&room: &u32| board.rooms[room as usize].kind == RoomKind::Normal;
        if touched.len() >= 3 && touched.iter().all(is_ordinary) {
            thrift(board, touched)
        } else {
            0
        }
    });
    place_on_any(board, RoomKind::Secret, &nooks, rng);
}

/// Attaches an ordinary room with one door. The cell above a topmost one always suits it.
pub fn add_dead_end(board: &mut Board, rng: &mut Rng) {
    let ends =
        best_spots(board, &|touched| host(board, touched).map_or(0, |_| thrift(board, touched)));
    place_on_any(board, RoomKind::Normal, &ends, rng);
}

/// The one room that a new dead end would open from. None may lie behind the secret room.
fn host(board: &Board, touched: &[u32]) -> Option<usize> {
    let &[room] = touched else { return None };
    (board.rooms[room as usize].kind != RoomKind::Secret).then_some(room as usize)
}

/// Scores a spot higher the fewer dead ends it uses up, since the treasure and the shop need them.
fn thrift(board: &Board, touched: &[u32]) -> u32 {
    5 - touched.iter().filter(|&&room| is_ordinary_dead_end(board, room)).count() as u32
}

fn is_ordinary_dead_end(board: &Board, room: u32) -> bool {
    let room = &board.rooms[room as usize];
    room.kind == RoomKind::Normal && room.neighbors.len() == 1
}

/// Attaches a new dead end, as many doors from the start as it can be.
pub fn add_boss(board: &mut Board, rng: &mut Rng) {
    let mut distances = distances(board);
    (board.observe)(Event::Measured { distances: &distances });
    // Thrift is under 8, so it only breaks ties.
    let farthest = best_spots(board, &|touched| {
        host(board, touched).map_or(0, |room| 8 * distances[room] + thrift(board, touched))
    });
    place_on_any(board, RoomKind::Boss, &farthest, rng);

    let before = board.rooms[distances.len()].neighbors[0];
    distances.push(distances[before as usize] + 1);
    for (room, distance) in board.rooms.iter_mut().zip(distances) {
        room.distance = distance;
    }
}

/// The farthest ordinary dead end holds the treasure, and the nearest other one the shop.
pub fn choose_treasure_and_shop(board: &mut Board) {
    let rooms = 0..board.rooms.len() as u32;
    let mut dead_ends: Vec<u32> = rooms.filter(|&room| is_ordinary_dead_end(board, room)).collect();
    (board.observe)(Event::DeadEndsFound { rooms: &dead_ends });

    for (kind, sign) in [(RoomKind::Treasure, 1), (RoomKind::Shop, -1)] {
        let merit = |&&room: &&u32| sign * board.rooms[room as usize].distance as i32;
        let Some(&room) = dead_ends.iter().max_by_key(merit) else { return };
        dead_ends.retain(|&other| other != room);
        board.rooms[room as usize].kind = kind;
        (board.observe)(Event::Chosen { room, kind });
    }
}

/// Breadth-first search: the fewest doors from the start to each room.
fn distances(board: &Board) -> Vec<u32> {
    let mut distances = vec![u32::MAX; board.rooms.len()];
    distances[0] = 0;
    let (mut queue, mut head) = (vec![0], 0);
    while let Some(&room) = queue.get(head) {
        head += 1;
        for &neighbor in &board.rooms[room as usize].neighbors {
            if distances[neighbor as usize] == u32::MAX {
                distances[neighbor as usize] = distances[room as usize] + 1;
                queue.push(neighbor);
            }
        }
    }
    distances
}

/// The empty cells with the highest score, by the rooms that each touches. A score of 0 is unfit.
fn best_spots(board: &Board, score: &dyn Fn(&[u32]) -> u32) -> Vec<[u32; 2]> {
    let (mut spots, mut best, mut touched) = (Vec::new(), 1, Vec::new());
    for y in board.min[1] - 1..board.max[1] + 2 {
        for x in board.min[0] - 1..board.max[0] + 2 {
            if board.room_at([x, y]).is_some() {
                continue;
            }
            touched.clear();
            for side in Side::ALL {
                match board.room_at(side.beyond([x, y])) {
                    Some(room) if !touched.contains(&room) => touched.push(room),
                    _ => {}
                }
            }
            let score = score(&touched);
            if score > best {
                best = score;
                spots.clear();
            }
            if score == best {
                spots.push([x, y]);
            }
        }
    }
    spots
}

/// Places a room of one cell on a random spot, if there is any.
fn place_on_any(board: &mut Board, kind: RoomKind, spots: &[[u32; 2]], rng: &mut Rng) {
    (board.observe)(Event::SpotsFound { kind, cells: spots });
    if let Some(&cell) = spots.get(rng.below(spots.len() as u32) as usize) {
        board.place(kind, &[cell]);
    }
}
