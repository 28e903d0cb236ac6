//! Rolls what happens at each node, and chooses the start.

use serde::{Deserialize, Serialize};

use super::{Event, Node, Observer};
use crate::geometry::Point;
use crate::rng::Rng;

/// The highest roll of a hundred-sided die that gives each kind.
const BATTLE: u32 = 80;
const REWARD: u32 = 90;
const BOSS: u32 = 100;
const BATTLE_MAPS: u32 = 5;

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Battle,
    Reward,
    Boss,
}

/// Makes a node of each point. Returns them, and which is the boss.
pub fn roll(points: &[Point], rng: &mut Rng, observe: Observer) -> (Vec<Node>, u32) {
    let last = points.len() as u32 - 1;
    let (mut nodes, mut boss) = (Vec::new(), None);
    for (node, &Point { x, y }) in (0..).zip(points) {
        let mut roll = 1 + rng.below(BOSS);
        if roll > REWARD && boss.is_some() {
            observe(Event::SecondBoss { roll });
            // The same odds as rolling until it is no boss, in one roll.
            roll = 1 + rng.below(REWARD);
        }
        let forced = node == last && boss.is_none() && roll <= REWARD;
        let (kind, map_id) = if roll > REWARD || forced {
            boss = Some(node);
            (Kind::Boss, 0)
        } else if roll > BATTLE {
            (Kind::Reward, 0)
        } else {
            (Kind::Battle, 1 + rng.below(BATTLE_MAPS))
        };
        observe(Event::Rolled { roll, kind, map_id, forced });
        nodes.push(Node { x, y, kind, map_id, neighbors: Vec::new() });
    }
    (nodes, boss.unwrap_or(last))
}

/// The battle farthest from the boss. If there is none, the farthest node becomes one.
pub fn choose_start(nodes: &mut [Node], boss: u32, rng: &mut Rng, observe: Observer) -> u32 {
    let converted = nodes.iter().all(|node| node.kind != Kind::Battle);
    let eligible = if converted { Kind::Reward } else { Kind::Battle };
    let lair = nodes[boss as usize].position();
    let (mut start, mut greatest) = (0, 0.0);
    for (node, candidate) in (0..).zip(nodes.iter()).filter(|(_, node)| node.kind == eligible) {
        let distance = lair.distance(candidate.position());
        let farthest = distance > greatest;
        if farthest {
            (start, greatest) = (node, distance);
        }
        observe(Event::Measured { node, distance, farthest });
    }
    let chosen = &mut nodes[start as usize];
    if converted {
        (chosen.kind, chosen.map_id) = (Kind::Battle, 1 + rng.below(BATTLE_MAPS));
    }
    observe(Event::Started { node: start, map_id: chosen.map_id, converted });
    start
}
