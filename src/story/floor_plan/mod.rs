//! The story of a floor plan: growth and doors, the special rooms, then tiles.

mod doors;
mod growth;
mod icons;
mod look;
mod marks;
mod special;
mod tiles;

pub use look::finished;

use super::Effort;
use crate::error::Result;
use crate::floor_plan::{self, Event, FloorPlan, FloorPlanOptions, ORIGIN, Room};
use crate::geometry::{Point, Rect, point};
use crate::timeline::{MarkId, Recorder, Role, RowId, Shape, Timeline};
use marks::GRID;

const MOST_RECORDED_ROOMS: u32 = 5000;

const QUEUE_LIST: &str = "floorPlan.queueList";
const PAIR_LIST: &str = "floorPlan.pairList";

pub fn effort(options: &FloorPlanOptions) -> Effort {
    Effort { recordable: options.rooms <= MOST_RECORDED_ROOMS, slow: false }
}

/// Runs the generator twice: the first run tells where the plan's corner and its tiles will lie.
pub fn record(options: &FloorPlanOptions) -> Result<(FloorPlan, Timeline)> {
    let plan = floor_plan::generate_floor_plan(options)?;
    let mut story = Story::new(&plan);
    floor_plan::generate(options, &mut |event| story.hear(event))?;
    let timeline = story.end();
    Ok((plan, timeline))
}

/// What is on show for a room or a door.
#[derive(Clone, Copy)]
struct Shown {
    mark: MarkId,
    /// A room's number.
    label: Option<MarkId>,
    /// A room's outline while it is in the queue.
    queued: Option<MarkId>,
    row: Option<RowId>,
    /// The contacts found so far: of a room with all older rooms, or of a door's pair.
    contacts: u32,
}

impl Shown {
    fn new(mark: MarkId) -> Self {
        Self { mark, label: None, queued: None, row: None, contacts: 0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Growing,
    /// Single cells take the kept places.
    Filling,
    /// Rooms show their distances, and so cannot be told of by number.
    Measured,
}

struct Story<'a> {
    recorder: Recorder,
    plan: &'a FloorPlan,
    rooms: Vec<Shown>,
    doors: Vec<Shown>,
    /// Holds the centres of all filled cells.
    built: Rect,
    /// How many rooms have left the queue.
    dequeued: u32,
    stage: Stage,
}

impl<'a> Story<'a> {
    fn new(plan: &'a FloorPlan) -> Self {
        let mut recorder = Recorder::default();
        recorder.phase("floorPlan.grow");
        recorder.set_spacing(1.0);
        let paper = look::area(plan).grown(f64::from(plan.columns + plan.rows) + 6.0);
        look::grid(paper, 1.0, &mut |line| recorder.show(&GRID, line));
        let (rooms, doors) = (Vec::new(), Vec::new());
        let built = Rect::around(&look::centers(&plan.rooms[0]));
        let mut story =
            Self { recorder, plan, rooms, doors, built, dequeued: 0, stage: Stage::Growing };
        story.frame_built();
        story
    }

    /// The margin holds the cells around the rooms, which are tried too.
    fn frame_built(&mut self) {
        self.recorder.frame(self.recorder.now(), self.built.grown(1.55));
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Dequeued { room } => self.dequeue(room),
            Event::Stalled { room, passed } => self.stall(room, passed),
            Event::SideTried { room, cell, side, verdict } => {
                self.try_side(room, self.center(cell), side, verdict);
            }
            Event::ShapeBlocked { cells, room } => self.block_shape(cells, room),
            Event::Placed { room } => self.place(room),
            Event::CellChecked { cell, others } => self.check_sides(self.center(cell), others),
            Event::Touched { room, other, cell, side, first } => {
                self.touch([other, room], self.center(cell), side, first);
            }
            Event::Queued { room } => self.enqueue(room),
            Event::Measured { distances } => self.measure(distances),
            Event::SpotsFound { kind, cells } => self.show_spots(kind, cells),
            Event::DeadEndsFound { rooms } => self.show_dead_ends(rooms),
            Event::Chosen { room, .. } => self.choose(room),
            Event::TwinsSet { door } => self.set_twins(door as usize),
            Event::Merged { room, tile, blocks } => self.merge(room, tile, blocks),
        }
    }

    fn room(&self, room: u32) -> &'a Room {
        &self.plan.rooms[room as usize]
    }

    /// The centre of an event's cell, in the picture.
    fn center(&self, cell: [u32; 2]) -> Point {
        let start = look::cell_center(self.plan.rooms[0].cells[0]);
        start + point(cell[0].into(), cell[1].into()) - point(ORIGIN[0].into(), ORIGIN[1].into())
    }

    /// An outline that lies on a room's floor, clear of its walls.
    fn inside(&self, centers: &[Point]) -> Shape {
        look::outline(centers, look::tile_width(self.plan) + 0.05)
    }

    fn inside_room(&self, room: u32) -> Shape {
        self.inside(&look::centers(self.room(room)))
    }

    fn flash_cell(&mut self, role: &'static Role, center: Point) {
        self.recorder.flash(role, self.inside(&[center]));
    }

    fn flash_room(&mut self, role: &'static Role, room: u32) -> MarkId {
        self.recorder.flash(role, self.inside_room(room))
    }
}
