//! A walk on a run's map, as Play mode sees it. `www/playground/walk/engine.ts` documents it.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::canvas::CanvasPainter;
use super::input::{self, field};
use super::output::to_js;
use super::run::Run;
use crate::Map;
use crate::geometry::{Rect, point};
use crate::grid::Side;
use crate::node_map::Kind;
use crate::walk::picture::{self, Pose, Scenery};
use crate::walk::{Spot, Walk};

#[wasm_bindgen]
pub struct Walker {
    walk: Walk,
    /// Of a node map's nodes.
    kinds: Vec<Kind>,
    scenery: Scenery,
    /// Searched for when the goal is reached, so that starting takes no time.
    shortest: Option<Vec<Spot>>,
}

#[derive(Serialize)]
struct Place {
    spot: Spot,
    at: [f64; 2],
    explored: bool,
    kind: Option<Kind>,
}

#[derive(Serialize)]
struct RoomInfo {
    index: u32,
    kind: &'static str,
    doors: Vec<(Side, [u32; 2])>,
}

#[derive(Serialize)]
struct Status {
    here: Place,
    goal: Place,
    choices: Vec<Place>,
    open: Vec<Side>,
    room: Option<RoomInfo>,
    focus: [f64; 4],
    steps: usize,
    shortest: Option<usize>,
}

impl Walker {
    fn place(&self, spot: Spot) -> Place {
        let (at, kind) = (self.walk.position(spot), self.kinds.get(spot as usize).copied());
        Place { spot, at: [at.x, at.y], explored: self.walk.is_explored(spot), kind }
    }
}

#[wasm_bindgen]
impl Walker {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &Run) -> Result<Walker, JsValue> {
        let kinds = match &run.map {
            Map::NodeMap(map) => map.nodes.iter().map(|node| node.kind).collect(),
            _ => Vec::new(),
        };
        let walk = Walk::of_generated(&run.map)?;
        Ok(Self { walk, kinds, scenery: Scenery::default(), shortest: None })
    }

    #[wasm_bindgen(getter)]
    pub fn unit(&self) -> f64 {
        self.walk.unit()
    }

    pub fn status(&mut self) -> Result<JsValue, JsValue> {
        let walk = &self.walk;
        if walk.is_finished() && self.shortest.is_none() {
            self.shortest = Some(walk.shortest_way());
        }
        let Rect { min, max } = walk.focus();
        to_js(&Status {
            here: self.place(walk.at()),
            goal: self.place(walk.goal()),
            choices: walk.choices().into_iter().map(|spot| self.place(spot)).collect(),
            open: Side::ALL.into_iter().filter(|&side| walk.beyond(side).is_some()).collect(),
            room: walk.room().map(|room| RoomInfo {
                index: room.index,
                kind: room.kind,
                doors: room.doors.iter().map(|door| (door.direction, [door.x, door.y])).collect(),
            }),
            focus: [min.x, min.y, max.x, max.y],
            steps: walk.steps(),
            shortest: self.shortest.as_ref().map(Vec::len),
        })
    }

    pub fn restart(&mut self) {
        self.walk.restart();
        self.shortest = None;
    }

    pub fn step(&mut self, side: JsValue) -> Result<bool, JsValue> {
        Ok(self.walk.step(serde_wasm_bindgen::from_value(side)?))
    }

    #[wasm_bindgen(js_name = stepTo)]
    pub fn step_to(&mut self, spot: Spot) -> bool {
        self.walk.step_to(spot)
    }

    #[wasm_bindgen(js_name = spotNear)]
    pub fn spot_near(&self, x: f64, y: f64, reach: f64) -> Option<Spot> {
        self.walk.spot_near(point(x, y), reach)
    }

    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(&self, spot: Spot) -> Vec<Spot> {
        self.walk.route_to(spot).unwrap_or_default()
    }

    pub fn paint(
        &mut self,
        run: &Run,
        context: &Context,
        pose: &JsValue,
        view: &JsValue,
        palette: &JsValue,
    ) -> Result<(), JsValue> {
        let (pose, view) = (&read_pose(pose), &input::view(view));
        let painter = &mut CanvasPainter::new(context, palette);
        context.clear_rect(0.0, 0.0, view.size.x, view.size.y);
        picture::paint_uncovered(&self.walk, pose, view, painter);
        context.set_global_composite_operation("source-atop")?;
        self.scenery.paint(&run.timeline, view, painter);
        context.set_global_composite_operation("source-over")?;
        let shortest = self.shortest.as_deref().unwrap_or_default();
        picture::paint_player(&self.walk, pose, shortest, view, painter);
        Ok(())
    }

    #[wasm_bindgen(js_name = paintMinimap)]
    pub fn paint_minimap(
        &self,
        context: &Context,
        pose: &JsValue,
        width: f64,
        height: f64,
        palette: &JsValue,
    ) {
        let painter = &mut CanvasPainter::new(context, palette);
        picture::paint_minimap(&self.walk, &read_pose(pose), point(width, height), painter);
    }
}

fn read_pose(pose: &JsValue) -> Pose {
    let number = |name| field(pose, name).as_f64().unwrap_or_default();
    Pose {
        at: point(number("x"), number("y")),
        facing: point(number("facingX"), number("facingY")),
        steps: number("steps") as usize,
        light: number("light"),
        dawn: number("dawn"),
        pulse: number("pulse"),
        aim: field(pose, "aim").as_f64().map(|spot| spot as Spot),
    }
}
