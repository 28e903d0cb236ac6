//! Routes corridors by A*, from a wall of one room to a wall of another.
//!
//! Rooms lie at least three tiles apart, so there is a way around each, and every search succeeds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tiles::Tiles;
use super::{Event, Observer, Room, Tile};
use crate::geometry::{Point, point};
use crate::grid::Side;

/// The cost of a step along a corridor that is there already: the least that any step costs.
const REUSE: u32 = 4;
/// The cost of a step through rock.
const DIG: u32 = 5;
const TURN: u32 = 8;
/// Added for digging alongside a corridor that is one to four tiles away.
const ALONGSIDE: [u32; 4] = [200, 24, 12, 4];
/// Added for digging along a room's wall, where the two would look like one thick wall.
const HUG: u32 = 5;
/// Added for digging where a corridor would touch by a corner alone.
const GRAZE: u32 = 200;
/// Added for a new door at the end of a wall.
const NEAR_CORNER: u32 = 10;
/// Added for a new door in a wall that has one, so that corridors fork instead of running in pairs.
const SECOND_DOOR: u32 = 12;
/// A step costs 1 more for each this many tiles that it is off the straight line between the
/// rooms. So a corridor keeps to its edge, and a long search to a narrow band.
const STRAY: f64 = 6.0;

/// What the search knows of a tile, for one axis of arrival. A turn costs, so the axis matters.
#[derive(Clone, Copy)]
struct Visit {
    /// The cost of the way, without and with the step onto this tile.
    before: u32,
    cost: u32,
    heading: Side,
    /// The heading on the tile before; none on the first.
    previous: Option<Side>,
}

pub struct Digger<'a> {
    tiles: &'a mut Tiles,
    rooms: &'a [Room],
    /// The line between the two rooms in hand: a point on it, and its direction over [`STRAY`].
    line: (Point, Point),
    /// For each tile, whether it is part of a room, of a room's wall, or of the border.
    is_barred: Vec<bool>,
    /// For each tile, where its two visits are in `visits`; 0 if this search has not been there.
    slots: Vec<u32>,
    visits: Vec<([u32; 2], [Option<Visit>; 2])>,
    /// Visits to go on from, packed so that the lowest cost plus estimate comes first.
    open: BinaryHeap<Reverse<u64>>,
}

impl<'a> Digger<'a> {
    pub fn new(tiles: &'a mut Tiles, rooms: &'a [Room]) -> Self {
        let (columns, rows) = (tiles.columns, tiles.rows);
        let mut is_barred = vec![true; (columns * rows) as usize];
        let mut bar = |[x, y]: [u32; 2], width: u32, height: u32, barred: bool| {
            for y in y..y + height {
                is_barred[tiles.number([x, y])..][..width as usize].fill(barred);
            }
        };
        bar([1, 1], columns - 2, rows - 2, false);
        for room in rooms {
            bar([room.x - 1, room.y - 1], room.width + 2, room.height + 2, true);
        }
        let slots = vec![0; is_barred.len()];
        let (line, visits, open) = Default::default();
        Self { tiles, rooms, line, is_barred, slots, visits, open }
    }

    /// Digs the cheapest corridor between two rooms, and returns its tiles.
    pub fn dig(&mut self, ends: [u32; 2], observe: Observer) -> Vec<[u32; 2]> {
        observe(Event::Routing(ends));
        let rooms = self.rooms;
        let [from, to] = ends.map(|room| &rooms[room as usize]);
        let [start, end] = [from, to].map(|room| room.floor().center());
        self.line = (start, (end - start) * (1.0 / (STRAY * start.distance(end))));
        for side in Side::ALL {
            let toll = self.wall_toll(from, side);
            for tile in from.wall(side) {
                let cost = self.door_cost(from, tile, side, toll);
                observe(Event::Offered { tile, allowed: cost.is_some() });
                if let Some(cost) = cost {
                    self.reach(tile, Visit { before: 0, cost, heading: side, previous: None }, to);
                }
            }
        }
        let (path, cost) = self.search(to, observe);

        let mut fresh = 0;
        for &tile in &path {
            fresh += u32::from(self.tiles[tile] == Tile::Void);
            self.tiles[tile] = Tile::Corridor;
        }
        observe(Event::Dug { path: &path, cost, fresh });
        self.open.clear();
        for (tile, _) in self.visits.drain(..) {
            self.slots[self.tiles.number(tile)] = 0;
        }
        path
    }

    /// Goes on from the most promising visit, until that is one in the wall of `to`.
    fn search(&mut self, to: &Room, observe: Observer) -> (Vec<[u32; 2]>, u32) {
        while let Some(Reverse(entry)) = self.open.pop() {
            let (tile, visits) = self.visits[(entry as u32 / 2) as usize];
            let Some(visit) = visits[entry as usize % 2] else { continue };
            let estimate = estimate(tile, visit.heading, to);
            if visit.cost + estimate < (entry >> 32) as u32 {
                continue; // A cheaper way here was found since.
            }
            observe(Event::Searched { tile, cost: visit.cost, estimate });
            if estimate == 0 {
                return (self.path_to(tile, visit.heading), visit.cost);
            }
            for heading in Side::ALL {
                let turns = heading != visit.heading;
                // A door is passed straight through.
                if heading == visit.heading.opposite() || turns && visit.previous.is_none() {
                    continue;
                }
                let next = heading.beyond(tile);
                let before = visit.cost + if turns { TURN } else { 0 };
                // The step itself costs the same from either end, and is slow to price.
                if self.known(next, heading).is_some_and(|known| known.before <= before) {
                    continue;
                }
                if let Some(step) = self.step_cost(next, heading, to) {
                    let (cost, previous) = (before + step, Some(visit.heading));
                    self.reach(next, Visit { before, cost, heading, previous }, to);
                }
            }
        }
        (Vec::new(), 0)
    }

    /// Notes the cheapest way to a tile so far.
    fn reach(&mut self, tile: [u32; 2], visit: Visit, to: &Room) {
        let slot = &mut self.slots[self.tiles.number(tile)];
        if *slot == 0 {
            self.visits.push((tile, [None; 2]));
            *slot = self.visits.len() as u32;
        }
        let (index, axis) = (*slot as usize - 1, axis(visit.heading));
        self.visits[index].1[axis] = Some(visit);
        let promise = u64::from(visit.cost + estimate(tile, visit.heading, to));
        self.open.push(Reverse(promise << 32 | (2 * index + axis) as u64));
    }

    fn known(&self, tile: [u32; 2], heading: Side) -> Option<Visit> {
        let index = self.slots[self.tiles.number(tile)].checked_sub(1)?;
        self.visits[index as usize].1[axis(heading)]
    }

    fn path_to(&self, mut tile: [u32; 2], heading: Side) -> Vec<[u32; 2]> {
        let (mut path, mut heading) = (Vec::new(), Some(heading));
        while let Some(side) = heading {
            path.push(tile);
            heading = self.known(tile, side).and_then(|visit| visit.previous);
            tile = side.opposite().beyond(tile);
        }
        path.reverse();
        path
    }

    /// The cost of a step onto a tile, if it is allowed.
    fn step_cost(&self, tile: [u32; 2], heading: Side, to: &Room) -> Option<u32> {
        if self.is_barred[self.tiles.number(tile)] {
            if estimate(tile, heading, to) > 0 {
                return None;
            }
            return self.door_cost(to, tile, heading, self.wall_toll(to, heading.opposite()));
        }
        let middle = point(f64::from(tile[0]) + 0.5, f64::from(tile[1]) + 0.5);
        let stray = (middle - self.line.0).cross(self.line.1).abs() as u32;
        if self.is_dug(tile) {
            return Some(REUSE + stray);
        }
        Some(DIG + stray + self.crowding(self.tiles.number(tile), heading))
    }

    /// What it costs extra to dig a tile for what lies beside it. This is the search's hot spot,
    /// so it goes by tile numbers; the barred border keeps them on the grid.
    fn crowding(&self, tile: usize, heading: Side) -> u32 {
        let columns = self.tiles.columns as isize;
        let [along, across] = [[1, columns], [columns, 1]][axis(heading)];
        let is_dug = |offset| self.tiles.is_corridor(tile.wrapping_add_signed(offset));
        let is_barred = |offset| self.is_barred[tile.wrapping_add_signed(offset)];
        let mut cost = 0;
        for side in [-across, across] {
            cost += HUG * u32::from(is_barred(side));
            for end in [-along, along] {
                cost += GRAZE * u32::from(is_dug(side + end) & !is_dug(end));
            }
            for (distance, toll) in (1..).zip(ALONGSIDE) {
                if is_dug(side * distance) || is_barred(side * distance) {
                    cost += toll * u32::from(is_dug(side * distance));
                    break;
                }
            }
        }
        cost
    }

    /// The cost of passing through a tile of a room's wall, unless it is next to a door.
    fn door_cost(&self, room: &Room, tile: [u32; 2], heading: Side, toll: u32) -> Option<u32> {
        if self.is_dug(tile) {
            return Some(REUSE);
        }
        if flanks(heading).iter().any(|side| self.is_dug(side.beyond(tile))) {
            return None;
        }
        let (along, length) = match heading {
            Side::Left | Side::Right => (tile[1] - room.y, room.height),
            Side::Up | Side::Down => (tile[0] - room.x, room.width),
        };
        let off_center = (2 * along + 1).abs_diff(length) / 2;
        let is_at_end = along == 0 || along == length - 1;
        Some(DIG + toll + off_center + if is_at_end { NEAR_CORNER } else { 0 })
    }

    /// What any new door in this wall costs extra.
    fn wall_toll(&self, room: &Room, side: Side) -> u32 {
        if room.wall(side).any(|tile| self.is_dug(tile)) { SECOND_DOOR } else { 0 }
    }

    fn is_dug(&self, tile: [u32; 2]) -> bool {
        self.tiles[tile] == Tile::Corridor
    }
}

/// The least that it can cost from a tile to a room's wall. It is 0 only where a door could be.
fn estimate([x, y]: [u32; 2], heading: Side, room: &Room) -> u32 {
    let outside = |at: u32, first: u32, size: u32| at.abs_diff(at.clamp(first, first + size - 1));
    let apart = [outside(x, room.x, room.width), outside(y, room.y, room.height)];
    let must_turn = apart[1 - axis(heading)] > 0;
    REUSE * (apart[0] + apart[1] - 1) + u32::from(must_turn) * TURN
}

/// 0 for left and right, 1 for up and down.
fn axis(heading: Side) -> usize {
    heading as usize / 2
}

/// The two sides that are across a heading.
fn flanks(heading: Side) -> [Side; 2] {
    [[Side::Up, Side::Down], [Side::Left, Side::Right]][axis(heading)]
}
