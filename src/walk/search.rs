//! Breadth-first search, by the same steps that a player takes.

use std::collections::VecDeque;

use super::Spot;
use super::ground::Ground;
use super::sparse::Sparse;

/// The spots after `from` up to `to`, by the fewest steps.
pub fn route(
    ground: &dyn Ground,
    [from, to]: [Spot; 2],
    may_cross: &dyn Fn(Spot) -> bool,
) -> Option<Vec<Spot>> {
    let (last, came_from) = flood(ground, from, Some(to), may_cross);
    let back = std::iter::successors(Some(to), |&spot| came_from.get(spot));
    let mut route: Vec<Spot> = back.take_while(|&spot| spot != from).collect();
    route.reverse();
    (last == to).then_some(route)
}

/// A spot that takes the most steps to reach.
pub fn farthest(ground: &dyn Ground, from: Spot) -> Spot {
    flood(ground, from, None, &|_| true).0
}

/// Spreads until it reaches `to`, or all it can. Returns the last spot, and how it came to each.
fn flood(
    ground: &dyn Ground,
    from: Spot,
    to: Option<Spot>,
    may_cross: &dyn Fn(Spot) -> bool,
) -> (Spot, Sparse<Option<Spot>>) {
    let mut came_from = Sparse::default();
    *came_from.get_mut(from) = Some(from);
    let (mut queue, mut last) = (VecDeque::from([from]), from);
    while Some(last) != to
        && let Some(spot) = queue.pop_front()
    {
        last = spot;
        ground.exits(spot, &mut |next| {
            if came_from.get(next).is_none() && (Some(next) == to || may_cross(next)) {
                *came_from.get_mut(next) = Some(spot);
                queue.push_back(next);
            }
        });
    }
    (last, came_from)
}
