//! The story of a dungeon: blocks, the graph of rooms, corridors, walls, doors and ends.

mod blocks;
mod building;
mod digging;
mod look;
mod masonry;

pub use masonry::finished;

use super::Effort;
use super::graph::GraphStory;
use crate::dungeon::{self, Dungeon, DungeonOptions, Event};
use crate::error::Result;
use crate::geometry::{Point, Rect, point};
use crate::graph;
use crate::timeline::{Recorder, Timeline};
use blocks::Blocks;
use building::Building;
use digging::Digging;

const MOST_RECORDED_ROOMS: u32 = 2000;
/// In the tiles of [`DungeonOptions::footprint`].
const MOST_RECORDED_FOOTPRINT: u32 = 600_000;
const MOST_QUICK_WORK: f64 = 1_500_000.0;

pub fn effort(options: &DungeonOptions) -> Effort {
    let footprint = options.footprint();
    // Loops are the long searches.
    let slow = f64::from(footprint) * (1.0 + 3.0 * options.loop_chance) > MOST_QUICK_WORK;
    let is_small = options.rooms <= MOST_RECORDED_ROOMS && footprint <= MOST_RECORDED_FOOTPRINT;
    Effort { recordable: is_small && !slow, slow }
}

pub fn record(options: &DungeonOptions) -> Result<(Dungeon, Timeline)> {
    // The grid is laid only once the rooms are chosen. A rehearsal tells where, so that blocks are
    // drawn in the coordinates of the finished map.
    let mut middle = Point::default();
    let rooms = dungeon::place_rooms(options, &mut |event| {
        if let Event::Gridded { origin: [x, y], .. } = event {
            middle = point(x.into(), y.into());
        }
    });
    let floors: Vec<Rect> = rooms.iter().map(dungeon::Room::floor).collect();

    let mut recording = Recorder::default();
    let recorder = &mut recording;
    recorder.set_spacing(f64::from(options.max_room_size + options.gap()));
    let mut blocks = Blocks::new(options, middle);
    let mut linking = GraphStory::default();
    linking.area = masonry::area_around(&floors);
    let mut digging = Digging::new(&floors);
    let mut building = Building::new(&floors);

    let dungeon = dungeon::generate(options, &mut |event| match event {
        Event::Scattered { blocks: heap, radii } => blocks.scatter(recorder, heap, radii),
        Event::Blocked(blocker) => blocks.block(recorder, blocker),
        Event::Tried(place) => blocks.note_try(place),
        Event::Pushed(place) => blocks.push(recorder, place),
        Event::Settled(place) => blocks.settle(recorder, place),
        Event::Judged { block, verdict } => blocks.judge(recorder, block, verdict),
        Event::Gridded { .. } => blocks.lay_grid(recorder, &floors, linking.area),
        Event::Linking(event) => {
            linking.hear(recorder, event);
            if let graph::Event::Placed(_) = event {
                blocks.end(recorder);
            }
        }
        Event::Linked(connections) => {
            digging.open(recorder, connections);
            linking.end(recorder);
        }
        Event::Routing(ends) => digging.take_in_hand(recorder, ends),
        Event::Offered { tile, allowed } => digging.offer(recorder, tile, allowed),
        Event::Searched { tile, cost, estimate } => digging.note_search(tile, cost, estimate),
        Event::Dug { path, cost, fresh } => digging.dig(recorder, path, cost, fresh),
        Event::RoomWalled { room, walls } => building.wall_room(recorder, room, walls),
        Event::CorridorWalled { connection, walls } => {
            building::wall_corridor(recorder, &digging.corridors[connection as usize], walls);
        }
        Event::DoorsSet { room, doors } => {
            building.set_doors(recorder, room, doors);
            if room + 1 == options.rooms {
                building.open_walks(recorder, &digging.corridors[..room as usize]);
            }
        }
        Event::Walked { room, from, distance } => building.walk(recorder, room, from, distance),
    })?;
    masonry::open_last_step(recorder, &dungeon);
    building::end(recorder);
    Ok((dungeon, recording.finish()))
}
