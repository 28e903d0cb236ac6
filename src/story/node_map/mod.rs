//! The story of a node map: curves, places, kinds, the start, the tree, and nearby links.

mod curves;
mod kinds;
mod links;
mod look;
mod placement;

pub use look::finished;

use super::Effort;
use super::graph::look::SPARE;
use super::graph::pruning::Pruning;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::node_map::{self, Event, MIN_DISTANCE, NodeMap, NodeMapOptions};
use crate::spanning_tree;
use crate::timeline::{MarkId, Recorder, Timeline};
use look::{NUMBER, NUMBER_GROUND, show_map_id};

const MOST_RECORDED_NODES: u32 = 3000;
const MOST_RECORDED_PAIRS: f64 = 300_000.0;
const MOST_QUICK_PAIRS: f64 = 1_000_000.0;

pub fn effort(options: &NodeMapOptions) -> Effort {
    // Packed as tightly as they can be, nodes have about this many others within reach.
    let reach = options.link_distance / MIN_DISTANCE;
    let nodes = f64::from(options.nodes);
    let pairs = nodes * nodes.min(3.6 * reach * reach) / 2.0;
    Effort {
        recordable: options.nodes <= MOST_RECORDED_NODES && pairs <= MOST_RECORDED_PAIRS,
        slow: pairs > MOST_QUICK_PAIRS,
    }
}

pub fn record(options: &NodeMapOptions) -> Result<(NodeMap, Timeline)> {
    let mut story = Story::default();
    story.recorder.phase("nodeMap.curves");
    let map = node_map::generate(options, &mut |event| story.hear(event, options))?;

    let Story { mut recorder, shown, mut tracing, .. } = story;
    let area = look::show_done(&mut recorder, &map);
    recorder.hide_all(&[&NUMBER, &NUMBER_GROUND]);
    recorder.clear_lists(&[links::PAIR_LIST]);
    for (node, shown) in map.nodes.iter().zip(&shown.nodes) {
        show_map_id(&mut recorder, node.position(), node.map_id, shown.rolled_at);
    }
    // The view holds the curves too, until the last node is placed.
    tracing.seen.extend_from_slice(&area.corners());
    recorder.frame(0, Rect::around(&tracing.seen));
    recorder.frame(shown.nodes[map.nodes.len() - 1].placed_at + 1, area);
    Ok((map, recorder.finish()))
}

/// The nodes in the picture, each list by their index.
#[derive(Default)]
struct Shown {
    points: Vec<Point>,
    nodes: Vec<ShownNode>,
}

struct ShownNode {
    /// The disc and the icon.
    marks: [MarkId; 2],
    /// The steps that settled where it is, and which map it loads.
    placed_at: u32,
    rolled_at: u32,
}

#[derive(Default)]
struct Story {
    recorder: Recorder,
    shown: Shown,
    tracing: curves::Tracing,
    placing: placement::Placing,
    rolling: kinds::Rolling,
    pruning: Pruning,
    linking: links::Linking,
}

impl Story {
    fn hear(&mut self, event: Event, options: &NodeMapOptions) {
        let Self { recorder, shown, tracing, placing, rolling, pruning, linking } = self;
        match event {
            Event::Shaped(controls) => tracing.begin(recorder, controls),
            Event::Constructed { t, along, levels } => {
                tracing.construct(recorder, t, along, levels)
            }
            Event::Traced { length } => tracing.measure(recorder, length),
            Event::Anchored { curve, along, anchor } => {
                if shown.points.is_empty() {
                    recorder.phase("nodeMap.place");
                    tracing.end(recorder);
                }
                placing.anchor(recorder, shown, curve, along, anchor);
            }
            Event::Tried { at, by, blocker } => {
                placing.try_spot(recorder, shown, at, by, blocker);
                if shown.points.len() == options.nodes as usize {
                    recorder.phase("nodeMap.kinds");
                    placing.end(recorder);
                }
            }
            Event::SecondBoss { roll } => rolling.refuse(recorder, shown, roll),
            Event::Rolled { roll, kind, map_id, forced } => {
                rolling.settle(recorder, shown, roll, kind, map_id, forced)
            }
            Event::Measured { node, distance, farthest } => {
                rolling.measure(recorder, shown, node, distance, farthest)
            }
            Event::Started { node, map_id, converted } => {
                rolling.start(recorder, shown, node, map_id, converted)
            }
            Event::Pruning(event) => {
                if let spanning_tree::Event::Sorted(_) = event {
                    recorder.phase("nodeMap.tree");
                    rolling.end(recorder);
                    *pruning = Pruning::new(&shown.points);
                }
                pruning.hear(recorder, event);
            }
            Event::Paired(pairs) => {
                recorder.phase("nodeMap.links");
                pruning.end(recorder);
                recorder.hide_all(&[&SPARE]);
                linking.list(recorder, &shown.points, pairs, &pruning.tree, options.link_distance);
            }
            Event::Judged { pair, refusal } => {
                linking.judge(recorder, &shown.points, pair, refusal, options.max_links)
            }
        }
    }
}
