#[path = "support/seeded.rs"]
mod seeded;

use std::collections::VecDeque;

use dungeonscope::{Frontier, Maze, MazeOptions, generate_maze};
use proptest::prelude::*;

/// Each door's bit, the facing bit, and the step through it.
const DOORS: [(u8, u8, i64, i64); 4] = [(1, 2, -1, 0), (2, 1, 1, 0), (4, 8, 0, -1), (8, 4, 0, 1)];

/// Makes a maze, and panics unless it is a perfect one with its goal as far as can be.
fn checked(options: &MazeOptions) -> Maze {
    let maze = generate_maze(options).unwrap();
    let (columns, rows) = (i64::from(options.columns), i64::from(options.rows));
    assert_eq!(
        (maze.columns, maze.rows, maze.start),
        (options.columns, options.rows, options.start)
    );
    assert_eq!(maze.doors.len() as i64, columns * rows);
    assert!(maze.doors.iter().all(|&mask| mask < 16));
    let door_ends: u32 = maze.doors.iter().map(|mask| mask.count_ones()).sum();
    assert_eq!(door_ends as usize, 2 * (maze.doors.len() - 1), "passages");

    let index = |x: i64, y: i64| (y * columns + x) as usize;
    let mut distances = vec![None; maze.doors.len()];
    let mut queue = VecDeque::from([(i64::from(maze.start[0]), i64::from(maze.start[1]), 0)]);
    while let Some((x, y, distance)) = queue.pop_front() {
        if distances[index(x, y)].is_some() {
            continue;
        }
        distances[index(x, y)] = Some(distance);
        for (_, facing, dx, dy) in
            DOORS.into_iter().filter(|door| maze.doors[index(x, y)] & door.0 != 0)
        {
            let (x, y) = (x + dx, y + dy);
            assert!((0..columns).contains(&x) && (0..rows).contains(&y), "a door in the border");
            assert_ne!(maze.doors[index(x, y)] & facing, 0, "masks disagree");
            queue.push_back((x, y, distance + 1));
        }
    }
    assert!(distances.iter().all(Option::is_some), "not connected");
    let farthest = distances.iter().max().unwrap();
    assert_eq!(&distances[index(maze.goal[0].into(), maze.goal[1].into())], farthest);
    let way = maze.way();
    assert_eq!(
        (way.len() - 1, way[0], way[way.len() - 1]),
        (farthest.unwrap(), maze.start, maze.goal)
    );
    maze
}

fn any_options(seed: u32, columns: u32, rows: u32) -> MazeOptions {
    let frontier = if seed.is_multiple_of(2) { Frontier::Edges } else { Frontier::Cells };
    MazeOptions { seed, columns, rows, start: [seed / 2 % columns, seed / 99 % rows], frontier }
}

proptest! {
    #![proptest_config(seeded::seeded(4000))]

    #[test]
    fn every_maze_is_perfect(seed: u32, columns in 1..30u32, rows in 1..30u32) {
        checked(&any_options(seed, columns, rows));
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_hundred_thousand_seeds() {
    for seed in 0..100_000 {
        checked(&any_options(seed, 1 + seed % 41, 1 + seed % 37));
    }
}

#[test]
fn odd_sizes_are_perfect_too() {
    for (columns, rows) in
        [(1, 1), (1, 7), (7, 1), (2, 2), (4, 9), (4096, 1), (1, 4096), (300, 257)]
    {
        (0..4).for_each(|seed| drop(checked(&any_options(seed, columns, rows))));
    }
}

#[test]
fn the_two_frontiers_give_their_known_shares_of_dead_ends() {
    for (frontier, expected) in [(Frontier::Edges, 0.32), (Frontier::Cells, 0.35)] {
        let dead_ends = |seed| {
            let maze = checked(&MazeOptions { frontier, ..any_options(seed, 20, 20) });
            maze.doors.iter().filter(|mask| mask.count_ones() == 1).count()
        };
        let share = (0..300).map(dead_ends).sum::<usize>() as f64 / (300.0 * 400.0);
        assert!((share - expected).abs() < 0.01, "{frontier:?}: {share}");
    }
}

#[test]
fn bad_options_are_named() {
    let message = |options: MazeOptions| generate_maze(&options).unwrap_err().to_string();
    let good = any_options(0, 4, 3);
    assert_eq!(
        message(MazeOptions { columns: 0, ..good }),
        "columns must be a whole number from 1 to 4096"
    );
    assert_eq!(
        message(MazeOptions { rows: u32::MAX, ..good }),
        "rows must be a whole number from 1 to 4096"
    );
    assert_eq!(
        message(MazeOptions { start: [4, 0], ..good }),
        "start must lie within columns and rows: from [0, 0] to [3, 2]"
    );
}
