//! Times the crate beside its native rivals. Prints, separated by tabs: the work, our
//! milliseconds, the rival, its milliseconds, and the lead to reach.

use cpu_time::ThreadTime;
use dungeonscope::{MazeOptions, generate_maze, triangulate};
use knossos::maze::{OrthogonalMazeBuilder, Prim};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use spade::{DelaunayTriangulation, Point2, Triangulation};

const ROUNDS: u32 = 5;

/// The times of one job, in milliseconds.
#[derive(Default)]
struct Samples(Vec<f64>);

impl Samples {
    fn time<T>(&mut self, job: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = job();
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    fn median(mut self) -> f64 {
        self.0.sort_by(f64::total_cmp);
        self.0[self.0.len() / 2]
    }
}

fn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).expect("a seed");
    triangulations(seed);
    mazes(seed);
}

fn triangulations(seed: u32) {
    let [mut ours, mut delaunator, mut spade] = <[Samples; 3]>::default();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    for _ in 0..ROUNDS {
        let flat: Vec<f64> = (0..2_000_000).map(|_| rng.random_range(0.0..1000.0)).collect();
        let pairs = || flat.chunks(2);
        let result = ours.time(|| triangulate(&flat).unwrap());
        let expected = fingerprint(result.triangles.iter().map(|&index| index as usize));

        let points: Vec<_> = pairs().map(|p| delaunator::Point { x: p[0], y: p[1] }).collect();
        let result = delaunator.time(|| delaunator::triangulate(&points));
        assert_eq!(fingerprint(result.triangles), expected);

        let points = pairs().map(|p| Point2::new(p[0], p[1])).collect();
        let result = spade.time(|| DelaunayTriangulation::<_>::bulk_load(points).unwrap());
        assert_eq!(result.num_inner_faces(), expected.0);
    }
    let (work, ours) = ("Triangulation, 1,000,000 uniform points", ours.median());
    println!("{work}\t{ours}\tdelaunator\t{}\t3", delaunator.median());
    println!("{work}\t{ours}\tspade, bulk load\t{}\t3", spade.median());
}

/// The count of the triangles, and a sum that any order of them gives alike.
fn fingerprint(indices: impl IntoIterator<Item = usize>) -> (usize, u128) {
    let indices: Vec<u128> = indices.into_iter().map(|index| index as u128 + 1).collect();
    (indices.len() / 3, indices.chunks(3).map(|triangle| triangle.iter().product::<u128>()).sum())
}

fn mazes(seed: u32) {
    let [mut ours, mut knossos] = <[Samples; 2]>::default();
    for seed in seed..seed + 3 * ROUNDS {
        let options = MazeOptions { seed, columns: 255, rows: 255, ..Default::default() };
        let maze = ours.time(|| generate_maze(&options).unwrap());
        let doors: u32 = maze.doors.iter().map(|mask| mask.count_ones()).sum();
        assert!(doors / 2 == 255 * 255 - 1 && !maze.doors.contains(&0));

        let builder = OrthogonalMazeBuilder::new().width(255).height(255);
        assert!(knossos.time(|| builder.algorithm(Box::new(Prim::new())).build()).is_valid());
    }
    println!("Maze, 255 x 255 cells\t{}\tknossos, Prim\t{}\t25", ours.median(), knossos.median());
}
