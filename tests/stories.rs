//! What holds for the recording of every generator.
#![cfg(feature = "export")]

use dungeonscope::geometry::{Point, Rect, point};
use dungeonscope::options::Value;
use dungeonscope::paint::{Moment, Painter, Pen, View, cause_at, framing, paint};
use dungeonscope::timeline::{Level, Shape, Timeline, Tint};
use dungeonscope::{Recipe, story};

/// Each generator, the option that sizes it, and the least that it takes.
const GENERATORS: [(&str, &str, u32); 5] = [
    ("maze", "columns", 1),
    ("graph", "count", 0),
    ("dungeon", "rooms", 1),
    ("node-map", "nodes", 2),
    ("floor-plan", "rooms", 1),
];

fn recipe(algorithm: &str, options: &[(&str, Value)]) -> Recipe {
    let mut recipe = Recipe::named(algorithm).unwrap();
    options.iter().for_each(|(name, value)| recipe.set(name, value.clone()).unwrap());
    recipe
}

fn sized_recipes(seeds: u32) -> impl Iterator<Item = Recipe> {
    GENERATORS.into_iter().flat_map(move |(algorithm, size, least)| {
        (0..seeds).map(move |seed| {
            let numbers = [("seed", seed), (size, least + seed % 40)];
            recipe(algorithm, &numbers.map(|(name, number)| (name, Value::Number(number.into()))))
        })
    })
}

fn graph_on(points: &[f64], super_triangle: Value) -> Recipe {
    recipe(
        "graph",
        &[("points", Value::Numbers(points.to_vec())), ("superTriangle", super_triangle)],
    )
}

fn odd_graphs() -> Vec<Recipe> {
    let sets: [&[f64]; 8] = [
        &[1e16, 0., 1e16, 1.],
        &[5., 5., 5., 5.],
        &[0., 171., 0., 62., 0., 15.],
        &[90., 90., 100., 90., 90., 100.],
        &[0., 0., 1., 0., 0., 1., 1., 1., 1., 0.],
        &[1e50, 1e50, -1e50, 0., 0., 1e-50, 1e-50, 0.],
        &[1e15, 1e15, 1e15 + 1., 1e15, 1e15, 1e15 + 1.],
        &[1e50, -1e50],
    ];
    let triangles = [Value::Text("infinite".into()), Value::Number(1.0), Value::Number(1e6)];
    sets.iter()
        .flat_map(|points| triangles.iter().map(|triangle| graph_on(points, triangle.clone())))
        .collect()
}

/// Counts what is drawn, and panics at a coordinate that a canvas could not draw well.
#[derive(Default)]
struct Checker {
    outlines: usize,
}

impl Painter for Checker {
    fn budget(&self) -> usize {
        usize::MAX
    }
    fn move_to(&mut self, p: Point) {
        self.outlines += 1;
        self.line_to(p);
    }
    fn line_to(&mut self, p: Point) {
        assert!(Rect::new(-1e5, -1e5, 2e5, 2e5).contains(p), "{p:?} is far off the canvas");
    }
    fn rect(&mut self, rect: Rect) {
        self.move_to(rect.min);
    }
    fn circle(&mut self, center: Point, radius: f64) {
        assert!(radius >= 0.0);
        self.move_to(center);
    }
    fn draw(&mut self, pen: &Pen) {
        assert!(pen.width.is_finite());
    }
    fn text(&mut self, at: Point, _: &str, _: f64, _: Tint) {
        self.line_to(at);
    }
}

fn view_at(timeline: &Timeline, moment: Moment) -> View {
    View::fitting(framing(timeline, moment), point(800.0, 600.0))
}

fn outlines_at(timeline: &Timeline, moment: Moment) -> usize {
    let (mut checker, view) = (Checker::default(), view_at(timeline, moment));
    assert!(view.scale.is_finite() && view.scale > 0.0, "{view:?}");
    paint(timeline, moment, &view, &mut checker);
    checker.outlines
}

#[test]
fn recorded_and_silent_runs_give_the_same_map() {
    for recipe in sized_recipes(200).chain(odd_graphs()) {
        assert_eq!(story::record(&recipe).unwrap().0, recipe.generate().unwrap());
    }
}

#[test]
fn every_step_can_be_drawn() {
    for recipe in sized_recipes(12).chain(odd_graphs()) {
        let (map, timeline) = story::record(&recipe).unwrap();
        for step in 0..=timeline.last_step() {
            outlines_at(&timeline, Moment { step, progress: 0.3 });
            outlines_at(&timeline, Moment::settled(step));
        }
        let is_empty = matches!(&map, dungeonscope::Map::Graph(graph) if graph.points.is_empty());
        assert_eq!(
            outlines_at(&timeline, Moment::settled(timeline.last_step())) == 0,
            is_empty,
            "{recipe:?}"
        );
        assert_eq!(
            outlines_at(&story::finished(&map).unwrap(), Moment::settled(0)) == 0,
            is_empty,
            "{recipe:?}"
        );
    }
}

#[test]
fn phases_open_at_the_start_and_end_with_the_finished_map() {
    for recipe in sized_recipes(40) {
        let (_, timeline) = story::record(&recipe).unwrap();
        let (first, last) = (timeline.phases()[0], *timeline.phases().last().unwrap());
        assert_eq!((first.start, last.key, last.start), (0, "done", timeline.last_step()));
        for pair in timeline.phases().windows(2) {
            assert_eq!(timeline.seek(pair[0].start, Level::Phase, true), pair[1].start);
            assert_eq!(timeline.seek(pair[1].start, Level::Phase, false), pair[0].start);
        }
    }
}

#[test]
fn every_question_has_an_answer_that_comes_later() {
    for recipe in sized_recipes(40) {
        let (_, timeline) = story::record(&recipe).unwrap();
        let next =
            |question: &&dungeonscope::timeline::Question| timeline.question(question.step + 1);
        for question in std::iter::successors(timeline.question(0), next) {
            assert!(question.step < question.reveal && question.reveal <= timeline.last_step());
            assert!(question.choices.iter().any(|choice| choice.correct), "{question:?}");
        }
    }
}

#[test]
fn a_click_on_a_tree_edge_leads_to_the_step_that_took_it() {
    let points = [0., 0., 100., 0., 0., 150., 300., 200.];
    let (_, timeline) = story::record(&graph_on(&points, Value::Text("infinite".into()))).unwrap();
    let view = view_at(&timeline, Moment::settled(timeline.last_step()));
    let cause = cause_at(&timeline, timeline.last_step(), point(1.0, 75.0), 3.0, &view).unwrap();
    let caption = &timeline.steps()[cause as usize].caption;
    assert_eq!((caption.key, &timeline.values(caption)[..2]), ("graph.take", &[0.0, 2.0][..]));
}

#[test]
fn the_drawn_mesh_is_the_triangulation() {
    for seed in 0..50 {
        let numbers =
            [("seed", f64::from(seed)), ("count", f64::from(3 + seed * 13)), ("loopChance", 1.0)];
        let (map, timeline) =
            story::record(&recipe("graph", &numbers.map(|(name, n)| (name, Value::Number(n)))))
                .unwrap();
        let dungeonscope::Map::Graph(graph) = map else { unreachable!() };
        let step = timeline.phases()[1].start - 1;
        let alive =
            timeline.layers().flat_map(|layer| layer.marks_where(|life| life.contains(step)));
        let lines = alive.filter(|mark| matches!(mark.shape, Shape::Line(..))).count();
        assert_eq!(lines, (graph.tree.len() + graph.loops.len()) / 2);
    }
}

#[test]
fn a_half_plane_holds_the_point_exactly_when_the_triangle_is_bad() {
    let mut tested = 0;
    for seed in 0..30 {
        let (map, timeline) =
            story::record(&recipe("graph", &[("seed", Value::Number(seed.into()))])).unwrap();
        let dungeonscope::Map::Graph(graph) = map else { unreachable!() };
        for (step, told) in (0..)
            .zip(timeline.steps())
            .filter(|(_, told)| told.caption.key == "graph.testHalfPlane")
        {
            let &[index, .., bad] = timeline.values(&told.caption) else { unreachable!() };
            let at = point(graph.points[2 * index as usize], graph.points[2 * index as usize + 1]);
            let circles = timeline.layers().filter(|layer| layer.role.key == "graph.circle");
            let drawn = circles
                .flat_map(|layer| layer.marks_where(|life| life.contains(step)))
                .next()
                .unwrap();
            let Shape::Polygon(corners) = &drawn.shape else { unreachable!() };
            if at.distance_to_segment(corners[0], corners[1]) > 0.5 {
                assert_eq!(drawn.shape.distance(at) == 0.0, bad == 1.0, "seed {seed}, step {step}");
                tested += 1;
            }
        }
    }
    assert!(tested > 1000);
}

#[test]
fn the_view_fits_points_that_are_far_from_the_origin() {
    let view_of = |points: &[f64]| {
        let (_, timeline) =
            story::record(&graph_on(points, Value::Text("infinite".into()))).unwrap();
        timeline.framing(timeline.last_step())
    };
    let view = view_of(&[90., 90., 100., 90., 90., 100.]);
    assert!(view.contains(point(90.0, 90.0)) && view.contains(point(100.0, 100.0)));
    assert!(view.size().x < 15.0 && view.size().y < 15.0, "{view:?}");
    assert!(view_of(&[1e16, 0., 1e16, 1.]).size().x > 0.0);
}
