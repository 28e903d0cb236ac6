//! Walks a finished map from its start to its goal: where a step leads, and what is explored.
//!
//! ```
//! use dungeonscope::{Recipe, walk::Walk};
//!
//! let mut walk = Walk::new(&Recipe::named("floor-plan")?.generate()?)?;
//! for spot in walk.shortest_way() {
//!     assert!(walk.step_to(spot));
//! }
//! assert!(walk.is_finished());
//! # Ok::<(), dungeonscope::Error>(())
//! ```

mod explored;
mod ground;
pub mod picture;
mod search;
mod sparse;

pub use ground::Room;

use crate::algorithm::Algorithm;
use crate::error::Result;
use crate::geometry::Point;
use crate::grid::Side;
use crate::recipe::Map;
use explored::Explored;
use ground::Ground;

/// A place to stand: the row-major index of a maze's cell or of a tile, or the index of a node.
pub type Spot = u32;

/// One player on one map. It is over once the goal is reached.
pub struct Walk {
    algorithm: Algorithm,
    ground: Box<dyn Ground>,
    /// Every spot stood on, from the start.
    trail: Vec<Spot>,
    explored: Explored,
}

impl Walk {
    /// Refuses a map that fails [`Map::check`], and a graph with no points.
    pub fn new(map: &Map) -> Result<Self> {
        map.check()?;
        Self::of_generated(map)
    }

    /// For a map that has not left the crate since it was made.
    pub(crate) fn of_generated(map: &Map) -> Result<Self> {
        let (algorithm, ground) = (map.algorithm(), ground::of(map)?);
        let mut walk = Self { algorithm, ground, trail: Vec::new(), explored: Explored::default() };
        walk.restart();
        Ok(walk)
    }

    /// Goes back to the start, and forgets all that was explored.
    pub fn restart(&mut self) {
        (self.trail, self.explored) = (Vec::new(), Explored::default());
        self.arrive(self.start());
    }

    pub fn start(&self) -> Spot {
        self.ground.ends()[0]
    }

    pub fn goal(&self) -> Spot {
        self.ground.ends()[1]
    }

    /// Where the player stands.
    pub fn at(&self) -> Spot {
        self.trail[self.steps()]
    }

    pub fn steps(&self) -> usize {
        self.trail.len() - 1
    }

    pub fn is_finished(&self) -> bool {
        self.at() == self.goal()
    }

    /// The room that the player is in, on a dungeon or a floor plan.
    pub fn room(&self) -> Option<Room> {
        self.ground.room(self.at())
    }

    /// Whether the player has seen a cell or a tile, or stood on a node.
    pub fn is_explored(&self, spot: Spot) -> bool {
        self.explored.has(spot)
    }

    /// The spots that are one step away.
    pub fn choices(&self) -> Vec<Spot> {
        let mut choices = Vec::new();
        if !self.is_finished() {
            self.ground.exits(self.at(), &mut |spot| choices.push(spot));
        }
        choices
    }

    /// Where a step that way leads. `None` at a wall, and among nodes, which have no sides.
    pub fn beyond(&self, side: Side) -> Option<Spot> {
        self.ground.beyond(self.at(), side)
    }

    /// Takes a step that way, unless it is blocked.
    pub fn step(&mut self, side: Side) -> bool {
        self.beyond(side).is_some_and(|spot| self.step_to(spot))
    }

    /// Takes a step, if the spot is one of the [`choices`](Self::choices).
    pub fn step_to(&mut self, spot: Spot) -> bool {
        let allowed = self.choices().contains(&spot);
        if allowed {
            self.arrive(spot);
        }
        allowed
    }

    /// The fewest steps to a spot over explored ground. The last one may leave it.
    pub fn route_to(&self, spot: Spot) -> Option<Vec<Spot>> {
        search::route(&*self.ground, [self.at(), spot], &|spot| self.is_explored(spot))
    }

    /// The fewest steps from the start to the goal, explored or not.
    pub fn shortest_way(&self) -> Vec<Spot> {
        // A maze has only one way, so a player at the goal has explored it: no need to search all.
        let is_known = self.algorithm == Algorithm::Maze && self.is_finished();
        let may_cross = |spot| !is_known || self.is_explored(spot);
        search::route(&*self.ground, self.ground.ends(), &may_cross).unwrap_or_default()
    }

    /// The spot that a click at a point of the picture means, give or take `reach`.
    pub fn spot_near(&self, p: Point, reach: f64) -> Option<Spot> {
        let is_in_reach = |spot| {
            let mut is_next_to_explored = false;
            self.ground.exits(spot, &mut |next| is_next_to_explored |= self.is_explored(next));
            is_next_to_explored
        };
        let mut targets = self.ground.targets(self.at(), p, reach);
        targets.retain(|&(_, spot)| !self.is_finished() && is_in_reach(spot));
        let distance = |&(at, _): &(Point, Spot)| at.distance_squared(p);
        targets.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|(_, spot)| spot)
    }

    /// The middle of a spot in the picture.
    pub(crate) fn position(&self, spot: Spot) -> Point {
        self.ground.position(spot)
    }

    fn arrive(&mut self, spot: Spot) {
        self.trail.push(spot);
        self.explored.step = self.steps();
        self.ground.look(spot, &mut self.explored);
    }
}
