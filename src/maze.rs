//! Randomized Prim: a perfect maze on a grid of touching rooms.

use serde::{Deserialize, Serialize};

use crate::algorithm::{Algorithm, FORMAT, Facts};
use crate::error::{Error, Result};
use crate::grid::{Side, index_of};
use crate::options::{Rule, check, choice, options};
use crate::rng::Rng;

choice! {
    /// What the next cell is drawn from.
    pub enum Frontier {
        /// Every wall between the maze and the rest is as likely as any other.
        Edges "edges",
        /// Every cell next to the maze is as likely as any other.
        Cells "cells",
    }
}

options! {
    /// The options of [`generate_maze`].
    pub struct MazeOptions {
        /// Cells across.
        columns "columns": u32 = 12, Rule::Integer { min: 1, max: 4096 }, slider 1, 80, 1;
        /// Cells down.
        rows "rows": u32 = 8, Rule::Integer { min: 1, max: 4096 }, slider 1, 80, 1;
        /// The cell that the maze grows from.
        start "start": [u32; 2] = [0, 0], Rule::Cell;
        frontier "frontier": Frontier = Frontier::Edges, Frontier::RULE;
    }
    check |&MazeOptions { columns, rows, start: [x, y], .. }| {
        if x < columns && y < rows {
            return Ok(());
        }
        let reason = format!("must lie within columns and rows: from [0, 0] to [{}, {}]", columns - 1, rows - 1);
        Err(Error::new("start", "startOutside", reason))
    }
}

/// A maze with exactly one way between any two cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Maze {
    pub format: u32,
    pub algorithm: Algorithm,
    pub options: MazeOptions,
    pub columns: u32,
    pub rows: u32,
    pub start: [u32; 2],
    /// The cell farthest from `start` by walking.
    pub goal: [u32; 2],
    /// A mask of [`Side::bit`]s for each cell, row by row.
    pub doors: Vec<u8>,
}

/// What the algorithm does. Cells are `[x, y]`.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// A cell is drawn from the frontier. `visited` masks the sides with a visited neighbour.
    Picked { cell: [u32; 2], visited: u8 },
    /// The wall on this side of the cell opens.
    Carved { cell: [u32; 2], side: Side },
    /// The cell is part of the maze. `unvisited` masks its neighbours on the frontier.
    Visited { cell: [u32; 2], unvisited: u8 },
    /// The search for the goal reaches a cell, this many steps from the start.
    Flooded { cell: [u32; 2], distance: u32 },
}

/// Grows a maze. It takes constant time for each cell.
///
/// ```
/// use dungeonscope::{MazeOptions, generate_maze};
///
/// let maze = generate_maze(&MazeOptions { seed: 7, columns: 4, rows: 3, ..Default::default() })?;
/// let doors: u32 = maze.doors.iter().map(|mask| mask.count_ones()).sum();
/// assert_eq!(doors / 2, 4 * 3 - 1);
/// # Ok::<(), dungeonscope::Error>(())
/// ```
pub fn generate_maze(options: &MazeOptions) -> Result<Maze> {
    run(options, &mut |_| {})
}

/// [`generate_maze`], reporting each step.
pub fn generate(options: &MazeOptions, mut observe: &mut dyn FnMut(Event)) -> Result<Maze> {
    run(options, &mut observe)
}

/// Compiled twice: for no observer, which then costs nothing, and for all others.
fn run(options: &MazeOptions, observe: &mut impl FnMut(Event)) -> Result<Maze> {
    check(options)?;
    let MazeOptions { columns, rows, start, .. } = *options;
    let doors = carve(options, observe);
    let position = |index: u32| [index % columns, index / columns];
    let mut farthest = 0;
    flood(&doors, columns, start, |index, distance, _| {
        farthest = index;
        observe(Event::Flooded { cell: position(index), distance });
    });
    let goal = position(farthest);
    let (format, algorithm, options) = (FORMAT, Algorithm::Maze, options.clone());
    Ok(Maze { format, algorithm, options, columns, rows, start, goal, doors })
}

// While the maze grows, the four bits above a cell's doors hold its state.
const DOORS: u8 = 0b1111;
const UNVISITED: u8 = 1 << 4;
const UNLISTED: u8 = 1 << 5;
const VISITED: u8 = 1 << 6;

/// Prim's algorithm. Returns the door masks.
fn carve(options: &MazeOptions, observe: &mut impl FnMut(Event)) -> Vec<u8> {
    let mut rng = Rng::new(options.seed, 0);
    let mut grid = Grid::new(options.columns, options.rows);
    let exits = Exits::new(|side| grid.beyond(0, side));
    let mut frontier = Vec::new();

    let mut cell = grid.index(options.start);
    let mut unvisited = grid.sides_with(cell, UNVISITED);
    grid[cell] = VISITED;
    loop {
        observe(Event::Visited { cell: grid.position(cell), unvisited });
        // By edges, a cell is listed once for each visited neighbour, and so weighs that much.
        let listed = match options.frontier {
            Frontier::Edges => unvisited,
            Frontier::Cells => grid.take_unlisted(cell),
        };
        exits.push(&mut frontier, cell, listed);

        // A cell's other listings are dropped as they come up, which is cheaper than finding them.
        loop {
            if frontier.is_empty() {
                return grid.into_doors();
            }
            cell = frontier.swap_remove(rng.below(frontier.len() as u32) as usize);
            if grid[cell] & VISITED == 0 {
                break;
            }
        }
        let visited = grid.sides_with(cell, VISITED);
        unvisited = grid.sides_with(cell, UNVISITED);
        observe(Event::Picked { cell: grid.position(cell), visited });

        let (side, neighbor) = exits.choose(cell, visited, &mut rng);
        grid[cell] = VISITED | side.bit();
        grid[neighbor] |= side.opposite().bit();
        observe(Event::Carved { cell: grid.position(cell), side });
    }
}

/// Breadth-first search. Calls `reach` with each cell's index, its distance from `start`, and the
/// bit of the door that leads back.
fn flood(doors: &[u8], columns: u32, [x, y]: [u32; 2], mut reach: impl FnMut(u32, u32, u8)) {
    // An entry is a cell's index, above the four bits of its way back.
    let entry = |cell: u32, back: u8| cell << 4 | u32::from(back);
    let exits = Exits::new(|side| entry(side.beyond_index(0, columns), side.opposite().bit()));
    let mut wave = vec![entry(y.wrapping_mul(columns).wrapping_add(x), 0)];
    let mut next_wave = Vec::new();
    // A caller may have added doors, and the waves would go round a cycle for ever.
    let (mut distance, mut dry) = (0, doors.len());
    while !wave.is_empty() && wave.len() <= dry {
        dry -= wave.len();
        for reached in wave.drain(..) {
            let (cell, back) = (reached >> 4, reached as u8 & DOORS);
            let Some(mask) = doors.get(cell as usize) else { continue };
            reach(cell, distance, back);
            // With no cycles, only the way back leads to a cell already reached.
            exits.push(&mut next_wave, entry(cell, 0), mask & !back);
        }
        std::mem::swap(&mut wave, &mut next_wave);
        distance += 1;
    }
}

/// The sides in each of the 16 masks, listed once: the processor could not predict a loop over bits.
struct Exits([Listed; 16]);

#[derive(Clone, Copy)]
struct Listed {
    count: u32,
    sides: [Side; 4],
    /// What to add to a cell to get its neighbour on each of those sides.
    steps: [u32; 4],
}

impl Exits {
    fn new(step: impl Fn(Side) -> u32) -> Self {
        Self(std::array::from_fn(|mask| {
            let mut sides = Side::in_mask(mask as u8);
            let sides = Side::ALL.map(|padding| sides.next().unwrap_or(padding));
            Listed { count: mask.count_ones(), sides, steps: sides.map(&step) }
        }))
    }

    /// Lists the neighbours in `mask`. It writes four and takes the padding back, with no branch.
    #[inline(always)]
    fn push(&self, list: &mut Vec<u32>, cell: u32, mask: u8) {
        let Listed { count, steps, .. } = self.0[usize::from(mask & DOORS)];
        let length = list.len() + count as usize;
        list.extend_from_slice(&steps.map(|step| cell.wrapping_add(step)));
        list.truncate(length);
    }

    /// One of the sides in `mask`, each as likely as the others, and the neighbour there.
    #[inline(always)]
    fn choose(&self, cell: u32, mask: u8, rng: &mut Rng) -> (Side, u32) {
        let Listed { count, sides, steps } = &self.0[usize::from(mask & DOORS)];
        let choice = rng.below(*count) as usize % 4;
        (sides[choice], cell.wrapping_add(steps[choice]))
    }
}

/// The cells, inside a border of blank ones, so that every real cell has four neighbours.
struct Grid {
    stride: u32,
    cells: Vec<u8>,
}

impl Grid {
    fn new(columns: u32, rows: u32) -> Self {
        let stride = columns + 2;
        let mut cells = vec![0; (stride * (rows + 2)) as usize];
        for row in cells.chunks_mut(stride as usize).skip(1).take(rows as usize) {
            row[1..=columns as usize].fill(UNVISITED | UNLISTED);
        }
        Self { stride, cells }
    }

    fn index(&self, [x, y]: [u32; 2]) -> u32 {
        (y + 1) * self.stride + x + 1
    }

    fn position(&self, cell: u32) -> [u32; 2] {
        [cell % self.stride - 1, cell / self.stride - 1]
    }

    fn beyond(&self, cell: u32, side: Side) -> u32 {
        side.beyond_index(cell, self.stride)
    }

    /// The mask of the sides whose neighbour has this state.
    fn sides_with(&self, cell: u32, state: u8) -> u8 {
        let bit_of = |side: Side| u8::from(self[self.beyond(cell, side)] & state != 0) * side.bit();
        Side::ALL.into_iter().map(bit_of).sum()
    }

    /// The mask of the neighbours that were never listed. From now on they count as listed.
    fn take_unlisted(&mut self, cell: u32) -> u8 {
        let unlisted = self.sides_with(cell, UNLISTED);
        for neighbor in Side::ALL.map(|side| self.beyond(cell, side)) {
            self[neighbor] &= !UNLISTED;
        }
        unlisted
    }

    fn into_doors(self) -> Vec<u8> {
        let stride = self.stride as usize;
        let mut doors = Vec::with_capacity(self.cells.len());
        for row in self.cells[stride..self.cells.len() - stride].chunks(stride) {
            doors.extend(row[1..stride - 1].iter().map(|cell| cell & DOORS));
        }
        doors
    }
}

impl std::ops::Index<u32> for Grid {
    type Output = u8;
    fn index(&self, cell: u32) -> &u8 {
        &self.cells[cell as usize]
    }
}

impl std::ops::IndexMut<u32> for Grid {
    fn index_mut(&mut self, cell: u32) -> &mut u8 {
        &mut self.cells[cell as usize]
    }
}

impl Maze {
    /// The door mask of a cell; 0 beyond the grid.
    pub fn doors_at(&self, cell: [u32; 2]) -> u8 {
        index_of(cell, self.columns).and_then(|index| self.doors.get(index)).map_or(0, |&mask| mask)
    }

    /// The cells from `start` to `goal`, both included.
    pub fn way(&self) -> Vec<[u32; 2]> {
        let mut toward_goal = vec![0; self.doors.len()];
        flood(&self.doors, self.columns, self.goal, |index, _, back| {
            toward_goal[index as usize] = back
        });
        let onward = |&cell: &[u32; 2]| {
            let mask = std::mem::take(toward_goal.get_mut(index_of(cell, self.columns)?)?);
            Some(Side::in_mask(mask).next()?.beyond(cell))
        };
        std::iter::successors(Some(self.start), onward).collect()
    }

    /// `cells`, `deadEnds`, `junctions`, and the steps on the `way` to the goal.
    pub fn facts(&self) -> Facts {
        let count = |doors: std::ops::RangeInclusive<u32>| {
            self.doors.iter().filter(|mask| doors.contains(&mask.count_ones())).count() as f64
        };
        vec![
            ("cells", self.doors.len() as f64),
            ("deadEnds", count(1..=1)),
            ("junctions", count(3..=4)),
            ("way", (self.way().len() - 1) as f64),
        ]
    }
}
