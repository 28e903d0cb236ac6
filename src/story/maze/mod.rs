//! The story of a maze: Prim's expansion, then a flood that finds the goal.

mod look;

pub use look::finished;

use super::Effort;
use super::roles::UNSEEN;
use crate::error::Result;
use crate::geometry::point;
use crate::grid::Side;
use crate::maze::{self, Event, Frontier, Maze, MazeOptions};
use crate::timeline::{
    Choice, Ink, Label, MarkId, Question, Recorder, RowId, Shape, Timeline, values,
};
use look::*;

const MOST_RECORDED_CELLS: u32 = 500 * 500;
const MOST_QUICK_CELLS: u32 = 1024 * 1024;
const MOST_QUICKLY_RECORDED_CELLS: u32 = 250 * 250;
/// With more, the arrows and flashes of each step would take too long to record.
const MOST_DETAILED_CELLS: usize = 300 * 300;
/// In a larger maze, numbers in the cells and questions would cost more than they are read.
const MOST_LABELLED_CELLS: usize = 50 * 50;

const FRONTIER_LIST: &str = "maze.frontierList";
const MASK_LIST: &str = "maze.maskList";

pub fn effort(options: &MazeOptions) -> Effort {
    let cells = options.columns * options.rows;
    let recordable = cells <= MOST_RECORDED_CELLS;
    let most = if recordable { MOST_QUICKLY_RECORDED_CELLS } else { MOST_QUICK_CELLS };
    Effort { recordable, slow: cells > most }
}

pub fn record(options: &MazeOptions) -> Result<(Maze, Timeline)> {
    let mut story = Story::new(options);
    let maze = maze::generate(options, &mut |event| story.hear(event))?;
    let timeline = story.end(&maze);
    Ok((maze, timeline))
}

/// What is on show for one cell.
#[derive(Clone, Copy, Default)]
struct Cell {
    doors: u8,
    /// The mask of its visited neighbours.
    visited_sides: u8,
    /// Its frontier square or, once visited, its floor; and its row in that list.
    mark: Option<MarkId>,
    row: Option<RowId>,
    number: Option<MarkId>,
    walls: [Option<MarkId>; 4],
}

struct Story<'a> {
    recorder: Recorder,
    options: &'a MazeOptions,
    cells: Vec<Cell>,
    visited: u32,
    frontier: u32,
    /// The cells at each distance from the start.
    waves: Vec<Vec<[u32; 2]>>,
}

impl<'a> Story<'a> {
    fn new(options: &'a MazeOptions) -> Self {
        let mut recorder = Recorder::default();
        recorder.phase("maze.grow");
        let size = frame(&mut recorder, options.columns, options.rows).max;
        for x in (0..=options.columns).map(f64::from) {
            recorder.show(&GRID, Shape::Line(point(x, 0.0), point(x, size.y)));
        }
        for y in (0..=options.rows).map(f64::from) {
            recorder.show(&GRID, Shape::Line(point(0.0, y), point(size.x, y)));
        }
        let cells = vec![Cell::default(); (options.columns * options.rows) as usize];
        Self { recorder, options, cells, visited: 0, frontier: 0, waves: Vec::new() }
    }

    fn index(&self, [x, y]: [u32; 2]) -> usize {
        (y * self.options.columns + x) as usize
    }

    fn is_small(&self) -> bool {
        self.cells.len() <= MOST_LABELLED_CELLS
    }

    fn is_detailed(&self) -> bool {
        self.cells.len() <= MOST_DETAILED_CELLS
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Picked { cell, visited } => self.pick(cell, visited),
            Event::Carved { cell, side } => self.carve(cell, side),
            Event::Visited { cell, unvisited } => self.extend_frontier(cell, unvisited),
            Event::Flooded { cell, distance } => {
                self.waves.resize(distance as usize + 1, Vec::new());
                self.waves[distance as usize].push(cell);
            }
        }
    }

    fn pick(&mut self, cell: [u32; 2], visited: u8) {
        let [x, y] = cell;
        self.recorder.detail(
            "maze.pick",
            "pick",
            values![x, y, self.frontier, visited.count_ones()],
        );
        self.recorder.flash(&IN_HAND, Shape::Rect(square(cell).grown(-0.14)));
        self.cells[self.index(cell)].mark.inspect(|&square| self.recorder.hide(square));
        if self.is_detailed() {
            for side in Side::in_mask(visited) {
                let toward = |share| center(cell).lerp(center(side.beyond(cell)), share);
                self.recorder.flash(&OPTION, Shape::Arrow(toward(0.05), toward(0.62)));
            }
            self.list_on_frontier(cell, Ink::Testing);
        }
    }

    fn carve(&mut self, cell: [u32; 2], side: Side) {
        let neighbor = side.beyond(cell);
        let (here, there) = (self.index(cell), self.index(neighbor));
        let before = self.cells[there].doors;
        if self.is_small() && self.visited.is_multiple_of(2) {
            self.ask_for_mask(neighbor, side.opposite(), before);
        }
        self.recorder.detail(
            "maze.carve",
            "carve",
            values![side as u8, neighbor[0], neighbor[1], before],
        );
        if self.is_detailed() {
            self.recorder.flash(&OPENING, wall(cell, side, 0.6));
        }
        self.recorder.show(&DOOR, wall(cell, side, 0.6));
        self.cells[there].walls[side.opposite() as usize].inspect(|&wall| self.recorder.hide(wall));

        self.cells[here].row.take().inspect(|&row| self.recorder.remove_row(row));
        self.frontier -= 1;
        self.enter(cell);
        self.open_door(cell, side.bit());
        self.open_door(neighbor, side.opposite().bit());
    }

    /// Gives a cell its floor, and the walls that no visited neighbour has raised yet.
    fn enter(&mut self, cell: [u32; 2]) {
        let index = self.index(cell);
        self.visited += 1;
        self.cells[index].mark = Some(self.recorder.show(&FLOOR, Shape::Rect(square(cell))));
        for side in Side::in_mask(!self.cells[index].visited_sides) {
            self.cells[index].walls[side as usize] =
                Some(self.recorder.show(&WALL, wall(cell, side, 1.0)));
        }
    }

    fn open_door(&mut self, cell: [u32; 2], bit: u8) {
        let (index, labelled) = (self.index(cell), self.is_small() && cell != self.options.start);
        let (recorder, shown) = (&mut self.recorder, &mut self.cells[index]);
        shown.doors |= bit;
        let text = recorder.phrase("maze.mask", values![cell[0], cell[1], shown.doors]);
        shown.row = Some(match shown.row {
            Some(row) => recorder.change_row(row, text, Ink::Plain),
            None => recorder.add_row(MASK_LIST, index as u32, text, Ink::Plain, shown.mark.into()),
        });
        if labelled {
            shown.number.inspect(|&number| recorder.hide(number));
            let bits = || Shape::Label(center(cell), Label::Bits(shown.doors));
            recorder.flash(&NEW_NUMBER, bits());
            shown.number = Some(recorder.show_next(&NUMBER, bits()));
        }
    }

    fn extend_frontier(&mut self, cell: [u32; 2], unvisited: u8) {
        let is_new = |side: &Side| self.cells[self.index(side.beyond(cell))].mark.is_none();
        let new: u8 = Side::in_mask(unvisited).filter(is_new).map(Side::bit).sum();
        let ([x, y], added) = (cell, new.count_ones());
        self.frontier += added;
        if self.visited == 0 {
            self.recorder.iteration("maze.start", "start", values![x, y, added]);
            self.enter(cell);
            self.open_door(cell, 0);
            START.show(&mut self.recorder, center(cell));
        } else {
            if self.is_small() && new != 0 && !self.visited.is_multiple_of(2) {
                self.ask_for_frontier(cell, new);
            }
            let left = self.cells.len() as u32 - self.visited;
            self.recorder.iteration("maze.extend", "extend", values![x, y, added, left]);
        }
        for side in Side::in_mask(unvisited) {
            let neighbor = side.beyond(cell);
            let index = self.index(neighbor);
            self.cells[index].visited_sides |= side.opposite().bit();
            let shape = Shape::Rect(square(neighbor).grown(-0.22));
            self.cells[index].mark.get_or_insert_with(|| self.recorder.show(&FRONTIER, shape));
            self.list_on_frontier(neighbor, Ink::Candidate);
        }
    }

    fn list_on_frontier(&mut self, cell: [u32; 2], ink: Ink) {
        let index = self.index(cell);
        let (recorder, shown) = (&mut self.recorder, &mut self.cells[index]);
        let by_edges = self.options.frontier == Frontier::Edges;
        let weight = if by_edges { shown.visited_sides.count_ones() } else { 1 };
        let text = recorder.phrase("maze.listed", values![cell[0], cell[1], weight]);
        shown.row = Some(match shown.row {
            Some(row) => recorder.change_row(row, text, ink),
            None => recorder.add_row(FRONTIER_LIST, index as u32, text, ink, shown.mark.into()),
        });
    }

    fn ask_for_mask(&mut self, [x, y]: [u32; 2], side: Side, before: u8) {
        let recorder = &mut self.recorder;
        let mut masks: Vec<u8> = Side::in_mask(!before).map(|side| before | side.bit()).collect();
        masks.insert(0, before);
        let choice = |mask| {
            Choice::new(
                recorder.phrase("maze.bits", values![mask]),
                mask == before | side.bit(),
                None,
            )
        };
        let choices = masks.into_iter().map(choice).collect();
        let (step, prompt) =
            (recorder.now(), recorder.phrase("maze.askMask", values![x, y, side as u8, before]));
        recorder.ask(Question { step, reveal: step + 1, prompt, multiple: false, choices });
    }

    fn ask_for_frontier(&mut self, cell: [u32; 2], new: u8) {
        let mut choices = Vec::new();
        for side in Side::ALL {
            let [x, y] = side.beyond(cell);
            if x < self.options.columns && y < self.options.rows {
                let mark =
                    Some(self.recorder.flash(&UNSEEN, Shape::Rect(square([x, y]).grown(-0.12))));
                let label = self.recorder.phrase("maze.cell", values![x, y]);
                choices.push(Choice::new(label, new & side.bit() != 0, mark));
            }
        }
        self.recorder.flash(&IN_HAND, Shape::Rect(square(cell).grown(-0.14)));
        let (step, prompt) = (
            self.recorder.now(),
            self.recorder.phrase("maze.askFrontier", values![cell[0], cell[1]]),
        );
        self.recorder.ask(Question { step, reveal: step + 1, prompt, multiple: true, choices });
    }

    fn end(mut self, maze: &Maze) -> Timeline {
        let labelled = self.is_small();
        let recorder = &mut self.recorder;
        recorder.phase("maze.flood");
        recorder.hide_all(&[&NUMBER, &GRID]);
        recorder.clear_lists(&[FRONTIER_LIST]);
        for (distance, wave) in self.waves.iter().enumerate().skip(1) {
            recorder.iteration("maze.wave", "wave", values![distance, wave.len()]);
            for &cell in wave {
                recorder.flash(&WAVE, Shape::Rect(square(cell)));
                recorder.show_next(
                    &FLOODED[distance * FLOODED.len() / self.waves.len()],
                    Shape::Rect(square(cell)),
                );
                if labelled {
                    recorder.show(
                        &NEW_NUMBER,
                        Shape::Label(center(cell), Label::Number(distance as u32)),
                    );
                }
            }
        }
        let steps = self.waves.len() - 1;
        recorder.iteration("maze.goal", "goal", values![maze.goal[0], maze.goal[1], steps]);
        GOAL.show(recorder, center(maze.goal));
        recorder.iteration("maze.way", "way", values![steps]);
        recorder.hide_all(&[&NEW_NUMBER]);
        show_way(recorder, maze);

        recorder.done("maze.done", values![maze.doors.len(), steps]);
        recorder.hide_all(&FLOODED.each_ref());
        self.recorder.finish()
    }
}
