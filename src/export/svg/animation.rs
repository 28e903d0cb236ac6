//! An SVG that plays by CSS alone, and so also inside an `<img>`.
//!
//! It holds no frames. Each mark is written once, in one part with the others of its role that
//! come and go with it. Without CSS animation, what shows is the last shot.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::Deserialize;

use super::{Sheet, SvgPainter};
use crate::error::{Error, Result};
use crate::paint::{Brush, Palette};
use crate::timeline::{Motion, Role, Shape, Timeline};

/// A browser updates every part for each frame.
pub const MOST_ANIMATED_PARTS: usize = 20_000;
pub const MOST_ANIMATED_SHAPES: usize = 200_000;

const LONGEST_FADE_MILLISECONDS: u64 = 150;

/// A step, and how long it stays. The steps between two shots are merged into the later one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Shot {
    pub step: u32,
    pub milliseconds: u32,
    /// As [`Sheet::draw`] takes it.
    pub caption: Vec<String>,
}

/// Shapes of one role that show during the same shots.
struct Part<'a> {
    role: &'static Role,
    shots: Range<usize>,
    shapes: Vec<&'a Shape>,
}

/// The shots, over and over, as a whole SVG document.
///
/// # Errors
///
/// If the shots are not in order within the run, or hold more than [`MOST_ANIMATED_PARTS`] or
/// [`MOST_ANIMATED_SHAPES`].
pub fn animation(
    timeline: &Timeline,
    shots: &[Shot],
    sheet: &Sheet,
    palette: &Palette,
) -> Result<String> {
    let is_sound = |shot: &Shot| shot.step <= timeline.last_step() && shot.milliseconds > 0;
    if shots.is_empty() || !shots.is_sorted_by_key(|shot| shot.step) || !shots.iter().all(is_sound)
    {
        let reason = "must be one or more steps of the run, in order, each shown for some time";
        return Err(Error::new("shots", "shots", reason));
    }
    let parts = parts(timeline, shots)?;

    let mut clock = Clock::new(shots);
    let mut svg = SvgPainter::magnified(sheet.size(), sheet.zoom, palette);
    for Part { role, shots: shown, shapes } in parts {
        let view = sheet.view(timeline.framing(shots[shown.start].step));
        svg.timing = clock.timing(shown, role.motion != Motion::Cut);
        Brush::new(role, &view, timeline.spacing()).draw(&mut shapes.into_iter(), &mut svg);
    }
    svg.timing.clear();
    sheet.draw_band(&mut svg);
    for shown in stretches(shots, |a, b| a.caption == b.caption) {
        svg.timing = clock.timing(shown.clone(), false);
        sheet.draw_caption(&shots[shown.start].caption, &mut svg);
    }
    svg.style_sheet(&clock.style_sheet());
    Ok(svg.finish())
}

/// From the lowest up. A mark is drawn anew for each framing, so that lines keep their weight.
fn parts<'a>(timeline: &'a Timeline, shots: &[Shot]) -> Result<Vec<Part<'a>>> {
    let framings = stretches(shots, |a, b| timeline.framing(a.step) == timeline.framing(b.step));
    let first_from = |step| shots.partition_point(|shot| shot.step < step);
    let (mut parts, mut shape_count) = (Vec::new(), 0);
    for layer in timeline.layers() {
        let role = layer.role;
        if role.fill.is_none() && role.stroke.is_none() {
            continue;
        }
        let mut shapes_by_shots = BTreeMap::<_, Vec<_>>::new();
        for (life, mark) in layer.lifetimes.iter().zip(&layer.marks) {
            let (mut from, end) = (first_from(life.born), first_from(life.died));
            while from < end {
                let to = end.min(framings[framings.partition_point(|f| f.end <= from)].end);
                shapes_by_shots.entry((from, to)).or_default().push(&mark.shape);
                shape_count += 1;
                check_size(parts.len() + shapes_by_shots.len(), shape_count)?;
                from = to;
            }
        }
        for ((from, to), shapes) in shapes_by_shots {
            parts.push(Part { role, shots: from..to, shapes });
        }
    }
    Ok(parts)
}

fn check_size(parts: usize, shapes: usize) -> Result<()> {
    if parts <= MOST_ANIMATED_PARTS && shapes <= MOST_ANIMATED_SHAPES {
        return Ok(());
    }
    let reason =
        format!("must hold at most {MOST_ANIMATED_SHAPES} shapes in {MOST_ANIMATED_PARTS} parts");
    Err(Error::new("shots", "tooBusy", reason))
}

/// The indices of each stretch of shots that are alike.
fn stretches(shots: &[Shot], alike: impl FnMut(&Shot, &Shot) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let indices = |stretch: &[Shot]| {
        end += stretch.len();
        end - stretch.len()..end
    };
    shots.chunk_by(alike).map(indices).collect()
}

/// Turns shots into CSS. All parts loop with one period. Those that stay equally long share their
/// keyframes, and differ by their delay. Times are in milliseconds.
struct Clock {
    /// When each shot starts, and last of all the period.
    starts: Vec<u64>,
    /// A fade ends as its shot starts, so the picture at time 0 is whole.
    fade: u64,
    /// How long a part stays, and how long it fades.
    keyframes: BTreeSet<(u64, u64)>,
}

impl Clock {
    fn new(shots: &[Shot]) -> Self {
        let (mut starts, mut now, mut fade) = (vec![0], 0, LONGEST_FADE_MILLISECONDS);
        for shot in shots {
            now += u64::from(shot.milliseconds);
            starts.push(now);
            fade = fade.min(u64::from(shot.milliseconds) / 2);
        }
        Self { starts, fade, keyframes: BTreeSet::new() }
    }

    fn period(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    /// The attributes of what shows during these shots alone.
    fn timing(&mut self, shots: Range<usize>, fades: bool) -> String {
        let (start, end, period) =
            (self.starts[shots.start], self.starts[shots.end], self.period());
        if end - start == period {
            return String::new();
        }
        let fade = if fades { self.fade } else { 0 };
        self.keyframes.insert((end - start, fade));
        let name = name(end - start, fade);
        let at_rest = if end == period { "" } else { " opacity=\"0\"" };
        // One more millisecond keeps time 0 off the edge of a shot, where rounding would show both.
        let head_start = seconds((period - start + fade + 1) % period);
        let period = seconds(period);
        format!("{at_rest} style=\"animation:{name} {period}s -{head_start}s infinite\"")
    }

    fn style_sheet(&self) -> String {
        let percent = |time: u64| (time as f64 * 1e7 / self.period() as f64).round() / 1e5;
        let mut css = "@media(prefers-reduced-motion){*{animation:none!important}}".to_owned();
        for &(stay, fade) in &self.keyframes {
            let (shown, leaving, gone) = (percent(fade), percent(stay), percent(stay + fade));
            let coming = match fade {
                0 => "0%{opacity:1;animation-timing-function:step-end}".to_owned(),
                _ => format!("0%{{opacity:0}}{shown}%,{leaving}%{{opacity:1}}"),
            };
            css += &format!("\n@keyframes {}{{{coming}{gone}%,to{{opacity:0}}}}", name(stay, fade));
        }
        css
    }
}

fn name(stay: u64, fade: u64) -> String {
    format!("{}{stay}", if fade == 0 { 'c' } else { 'f' })
}

fn seconds(milliseconds: u64) -> f64 {
    milliseconds as f64 / 1000.0
}
