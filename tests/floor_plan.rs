#![cfg(feature = "export")]

#[path = "support/floor_plan.rs"]
mod always;
#[path = "support/seeded.rs"]
mod seeded;

use std::collections::BTreeSet;

use always::{checked, contacts};
use dungeonscope::floor_plan::RoomKind;
use dungeonscope::geometry::point;
use dungeonscope::paint::{View, cause_at};
use dungeonscope::timeline::Timeline;
use dungeonscope::{FloorPlan, FloorPlanOptions, Recipe, generate_floor_plan, story};
use proptest::prelude::*;

fn sized(seed: u32, rooms: u32) -> FloorPlanOptions {
    FloorPlanOptions { seed, rooms, ..Default::default() }
}

fn chance() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), Just(1.0), 0.0..1.0]
}

proptest! {
    #![proptest_config(seeded::seeded(3000))]

    #[test]
    fn every_plan_is_valid(
        seed: u32,
        rooms in 1..40u32,
        branch_chance in chance(),
        large_chance in chance(),
        tiles_per_cell in 3..10u32,
    ) {
        checked(&FloorPlanOptions { seed, rooms, branch_chance, large_chance, tiles_per_cell });
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_hundred_thousand_seeds() {
    for seed in 0..100_000 {
        checked(&FloorPlanOptions {
            branch_chance: f64::from(seed % 5) / 4.0,
            large_chance: f64::from(seed % 7) / 6.0,
            tiles_per_cell: 3 + seed % 3,
            ..sized(seed, 1 + seed % 41)
        });
    }
}

#[test]
fn the_largest_plans_are_valid_and_compact() {
    for (branch_chance, large_chance) in
        [(0.0, 0.0), (0.0, 1.0), (0.3, 0.0), (1.0, 0.0), (1.0, 1.0)]
    {
        let options =
            FloorPlanOptions { branch_chance, large_chance, tiles_per_cell: 3, ..sized(1, 10_000) };
        let cells = checked(&options).cells.len();
        assert!(cells < 15 * 10_000, "{cells} cells with {options:?}");
    }
    checked(&FloorPlanOptions { tiles_per_cell: 64, ..sized(1, 12) });
}

#[test]
fn two_squares_side_by_side_share_one_door() {
    let mut seen = 0;
    for seed in 0..500 {
        let plan = generate_floor_plan(&sized(seed, 20)).unwrap();
        for (pair, count) in contacts(&plan) {
            if count == 2 && pair.iter().all(|&room| plan.rooms[room as usize].cells.len() == 4) {
                assert_eq!(plan.doors.iter().filter(|door| door.rooms == pair).count(), 1);
                seen += 1;
            }
        }
    }
    assert!(seen > 10, "{seen}");
}

#[test]
fn default_plans_are_varied_and_furnished() {
    let plans: Vec<FloorPlan> = (0..1000).map(|seed| checked(&sized(seed, 12))).collect();
    let layouts: BTreeSet<_> = plans.iter().map(|plan| &plan.cells).collect();
    assert_eq!(layouts.len(), plans.len());

    let shapes: BTreeSet<Vec<[u32; 2]>> = (plans.iter().flat_map(|plan| &plan.rooms))
        .map(|room| {
            let cells = room.cells.iter().map(|[x, y]| [x - room.x / 9, y - room.y / 9]);
            cells.collect::<BTreeSet<_>>().into_iter().collect()
        })
        .collect();
    assert_eq!(shapes.len(), 8, "1 x 1, 2 x 1, 1 x 2, 2 x 2 and four turns of an L");

    let with =
        |kind| plans.iter().filter(|plan| plan.rooms.iter().any(|room| room.kind == kind)).count();
    let counts = [RoomKind::Treasure, RoomKind::Shop, RoomKind::Secret].map(with);
    assert!(counts[0] == 1000 && counts[1] > 950 && counts[2] > 500, "{counts:?}");
}

#[test]
fn the_size_of_a_cell_moves_no_room() {
    let cells =
        |tiles_per_cell| checked(&FloorPlanOptions { tiles_per_cell, ..sized(5, 30) }).cells;
    assert_eq!(cells(3), cells(20));
}

#[test]
fn bad_options_are_named() {
    let message = |options| generate_floor_plan(&options).unwrap_err().to_string();
    assert_eq!(message(sized(0, 0)), "rooms must be a whole number from 1 to 10000");
    assert_eq!(message(sized(0, 10_001)), "rooms must be a whole number from 1 to 10000");
    assert_eq!(
        message(FloorPlanOptions { large_chance: f64::NAN, ..sized(0, 12) }),
        "largeChance must be a number from 0 to 1"
    );
    assert_eq!(
        message(FloorPlanOptions { tiles_per_cell: 17, ..sized(0, 10_000) }),
        "tilesPerCell must be at most 16 when rooms is 10000"
    );
}

fn told(seed: u32) -> (FloorPlan, Timeline) {
    let options = sized(seed, 1 + seed % 30);
    let (_, timeline) = story::record(&Recipe::FloorPlan(options.clone())).unwrap();
    (generate_floor_plan(&options).unwrap(), timeline)
}

fn caption(timeline: &Timeline, step: u32) -> (&str, &[f64]) {
    let caption = &timeline.steps()[step as usize].caption;
    (caption.key, timeline.values(caption))
}

#[test]
fn the_story_opens_a_pairs_first_contact_and_skips_the_others() {
    for (plan, timeline) in (0..90).map(told) {
        for (pair, count) in contacts(&plan).into_iter().filter(|(pair, _)| pair[1] != plan.boss) {
            let verdicts: Vec<&str> = (0..timeline.last_step())
                .filter(|&step| {
                    caption(&timeline, step) == ("floorPlan.touch", &pair.map(f64::from))
                })
                .map(|step| caption(&timeline, step + 1).0)
                .collect();
            assert_eq!(verdicts, ["floorPlan.join", "floorPlan.skip", "floorPlan.skip"][..count]);
        }
        for asked in (0..timeline.last_step()).filter_map(|step| timeline.question(step)) {
            if asked.prompt.key == "floorPlan.askDoor" {
                let opens = caption(&timeline, asked.reveal).0 == "floorPlan.join";
                assert_eq!(asked.choices[0].correct, opens);
            }
        }
    }
}

#[test]
fn a_click_on_a_door_or_a_wall_leads_to_the_step_that_made_it() {
    for (plan, timeline) in (0..60).map(told) {
        let last = timeline.last_step();
        let view = View::fitting(timeline.framing(last), point(800.0, 600.0));
        let cause = |x: u32, y: u32| {
            let tile = point(f64::from(x) + 0.5, f64::from(y) + 0.5) * (1.0 / 9.0);
            caption(&timeline, cause_at(&timeline, last, tile, 0.01, &view).unwrap())
        };
        for (door, twins) in plan.doors.iter().zip(plan.door_tiles.chunks(2)) {
            let (key, values) = cause(twins[0].x, twins[0].y);
            if door.rooms[1] == plan.boss {
                assert_eq!(key, "floorPlan.boss");
            } else {
                assert_eq!((key, &values[..2]), ("floorPlan.join", &door.rooms.map(f64::from)[..]));
            }
        }
        for wall in plan.walls.iter().filter(|wall| ![plan.start, plan.boss].contains(&wall.room)) {
            let (key, values) = cause(wall.x, wall.y);
            assert!(["floorPlan.place", "floorPlan.nook"].contains(&key), "{key}");
            assert_eq!(values[0], f64::from(wall.room));
        }
    }
}
