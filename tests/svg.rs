//! SVG documents, read back by an XML parser. tests/browser/pictures.test.mjs checks how they look.
#![cfg(feature = "export")]

use dungeonscope::export::svg::{Sheet, Shot, animation, picture};
use dungeonscope::geometry::{Rect, point};
use dungeonscope::paint::{Moment, Palette, View};
use dungeonscope::timeline::{Ink, Recorder, Role, Shape, Size, Timeline};
use dungeonscope::{MazeOptions, Recipe, story};
use quick_xml::escape::unescape;
use quick_xml::events::Event;

const SHEET: Sheet =
    Sheet { width: 100.0, height: 140.0, band: 40.0, font_size: 9.0, line_height: 12.0, zoom: 2.0 };
static LINE: Role = Role::new("", 0).stroke(Ink::Plain, Size::Px(1.0)).cut();

/// The value of one attribute on each element of a name, or its text for the attribute "".
fn read(svg: &str, element: &str, attribute: &str) -> Vec<Option<String>> {
    let mut reader = quick_xml::Reader::from_str(svg);
    let mut found = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) if tag.name().0 == element.as_bytes() => found
                .push(if attribute.is_empty() {
                    Some(unescape(&reader.read_text(tag.name()).unwrap()).unwrap().into_owned())
                } else {
                    let value = tag.try_get_attribute(attribute).unwrap();
                    value.map(|value| value.unescape_value().unwrap().into_owned())
                }),
            Event::Eof => return found,
            _ => {}
        }
    }
}

fn some(values: &[&str]) -> Vec<Option<String>> {
    values.iter().map(|value| (!value.is_empty()).then(|| value.to_string())).collect()
}

fn shots(steps: impl IntoIterator<Item = u32>) -> Vec<Shot> {
    steps.into_iter().map(|step| Shot { step, milliseconds: 1000, caption: Vec::new() }).collect()
}

/// Four steps: a line that stays, one for step 1 alone, and two that come with step 2.
fn four_steps(last_framing: f64) -> Timeline {
    let line = |y| Shape::Line(point(1.0, y), point(9.0, y));
    let mut recorder = Recorder::default();
    recorder.frame(0, Rect::new(0.0, 0.0, 10.0, 10.0));
    recorder.frame(3, Rect::new(0.0, 0.0, last_framing, last_framing));
    recorder.phase("lines");
    recorder.show(&LINE, line(1.0));
    recorder.detail("", "", &[]);
    recorder.flash(&LINE, line(2.0));
    recorder.detail("", "", &[]);
    recorder.show(&LINE, line(3.0));
    recorder.show(&LINE, line(4.0));
    recorder.done("", &[]);
    recorder.finish()
}

fn animate(timeline: &Timeline, shots: &[Shot]) -> dungeonscope::Result<String> {
    animation(timeline, shots, &Sheet { height: 100.0, band: 0.0, ..SHEET }, &Palette::new(false))
}

#[test]
fn a_still_holds_what_is_alive_at_its_step() {
    let view = View::fitting(Rect::new(0.0, 0.0, 10.0, 10.0), point(100.0, 100.0));
    let svg = picture(&four_steps(10.0), Moment::settled(1), &view, &Palette::new(false));
    assert_eq!(read(&svg, "path", "d"), some(&["M10 10H90M10 20H90"]));
}

#[test]
fn marks_are_written_once_and_the_last_shot_shows_at_rest() {
    let svg = animate(&four_steps(10.0), &shots(0..4)).unwrap();
    assert_eq!(read(&svg, "path", "d"), some(&["M10 10H90", "M10 20H90", "M10 30H90M10 40H90"]));
    assert_eq!(read(&svg, "path", "opacity"), some(&["", "0", ""]));
    let timing = ["", "animation:c1000 4s -3.001s infinite", "animation:c2000 4s -2.001s infinite"];
    assert_eq!(read(&svg, "path", "style"), some(&timing));
    assert_eq!(read(&svg, "svg", "width"), some(&["200"]));
}

#[test]
fn a_mark_that_lives_between_two_shots_is_left_out() {
    let svg = animate(&four_steps(10.0), &shots([0, 2])).unwrap();
    assert_eq!(read(&svg, "path", "d"), some(&["M10 10H90", "M10 30H90M10 40H90"]));
}

#[test]
fn marks_are_drawn_again_for_another_framing() {
    let svg = animate(&four_steps(20.0), &shots([2, 3])).unwrap();
    let paths = ["M10 10H90M10 30H90M10 40H90", "M5 5H45M5 15H45M5 20H45"];
    assert_eq!(read(&svg, "path", "d"), some(&paths));
    assert_eq!(read(&svg, "path", "opacity"), some(&["0", ""]));
}

#[test]
fn captions_and_colours_stay_text() {
    let words = "</text><script>외접원 & \"원\"</script>";
    let mut palette = Palette::new(false);
    palette.set_color(Ink::Plain, words.to_owned());
    let shot = Shot { step: 0, milliseconds: 100, caption: vec![words.to_owned()] };
    let svg = animation(&four_steps(10.0), &[shot], &SHEET, &palette).unwrap();
    assert_eq!(read(&svg, "text", ""), some(&[words]));
    assert_eq!(read(&svg, "g", "stroke")[0].as_deref(), Some(words));
    assert_eq!(read(&svg, "script", ""), []);
}

#[test]
fn shots_that_make_no_sense_are_refused() {
    let instant = vec![Shot { step: 0, milliseconds: 0, caption: Vec::new() }];
    for shots in [shots([]), shots([2, 1]), shots([4]), instant] {
        assert_eq!(animate(&four_steps(10.0), &shots).unwrap_err().option, "shots");
    }
}

#[test]
fn more_than_a_browser_can_play_is_refused() {
    let options = MazeOptions { seed: 1, columns: 100, rows: 100, ..Default::default() };
    let (_, timeline) = story::record(&Recipe::Maze(options)).unwrap();
    assert_eq!(animate(&timeline, &shots(0..timeline.last_step())).unwrap_err().code, "tooBusy");
    assert!(animate(&timeline, &shots(0..100)).is_ok());
}
