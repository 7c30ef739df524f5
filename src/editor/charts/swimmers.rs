//! The stories of the selected and the pinned swimmers, as figures.

use std::ops::Range;

use glam::Vec3;

use super::strips::rule_strips;
use super::table::stories_csv;
use super::window::{Window, nearest};
use crate::editor::playback::{Character, Entry, Playback, Story, Swimmer};
use crate::editor::workbench::{Editor, MOST_PINS};
use crate::figure::{Axis, Figure, Glyph, Height, Key, Mark, Panel, Point, number};
use crate::frame::Rule;
use crate::scene::{Color, Model, PALETTE, Scene};
use crate::sim::{rule_name, rule_names};

/// The selected swimmer gets the color after those of the pinned ones.
const SWIMMER_COLORS: [Color; MOST_PINS + 1] = [PALETTE[0], PALETTE[1], PALETTE[2], PALETTE[4], PALETTE[5], PALETTE[6]];
const COMPONENTS: [(&str, Color); 3] = [("x", PALETTE[5]), ("y", PALETTE[4]), ("z", PALETTE[0])];
/// Of the lines of a swimmer that is compared with none. No component and no rule has it.
const LONE_COLOR: Color = Color([0x9d, 0x86, 0xe0]);
/// More get a column of their own.
const MOST_STRIPS_UNDER_PLOTS: usize = 2;
/// In degrees per second. A shorter axis would blow up the rounding of a straight course.
const LEAST_TURNING_SHOWN: f64 = 1.0;
/// For a line that no periodic edge breaks.
const NO_AXES: Range<usize> = 0..0;

/// The color of the swimmer at this place among those that are followed.
pub fn swimmer_color(place: usize) -> Color {
    SWIMMER_COLORS[place % SWIMMER_COLORS.len()]
}

/// A value of an entry, which may need the entry before.
type Reading<'a> = &'a dyn Fn(&Entry, Option<&Entry>) -> Option<Point>;

/// A vector of a swimmer, seen from above.
struct Plane {
    name: &'static str,
    unit: &'static str,
    /// A jump across a periodic edge of these axes breaks its line.
    broken_by: Range<usize>,
    vector: fn(&Entry, Option<&Entry>) -> Option<Vec3>,
}

const PLANES: [Plane; 3] = [
    Plane { name: "Position", unit: "u", broken_by: 0..2, vector: |entry, _| Some(entry.motion?.position) },
    Plane { name: "Velocity", unit: "u/s", broken_by: NO_AXES, vector: |entry, _| Some(entry.motion?.velocity()) },
    Plane {
        name: "Acceleration",
        unit: "u/s²",
        broken_by: NO_AXES,
        vector: |entry, before| entry.acceleration(before?),
    },
];

impl Plane {
    fn point(&self, entry: &Entry, before: Option<&Entry>) -> Option<Point> {
        Some((self.vector)(entry, before)?.truncate().as_dvec2().into())
    }
}

pub struct SwimmerCharts<'a> {
    playback: &'a Playback,
    scene: &'a Scene,
    /// Those that the run has begun, with their colors.
    stories: Vec<(&'a Story, Color)>,
    has_every_story: bool,
}

impl<'a> SwimmerCharts<'a> {
    pub fn of(editor: &'a Editor) -> Self {
        let playback = &editor.playback;
        let swimmers = editor.followed();
        let mut stories = Vec::new();
        for (place, &swimmer) in swimmers.iter().enumerate() {
            let color = if editor.pinned().is_empty() { LONE_COLOR } else { swimmer_color(place) };
            stories.extend(editor.story(swimmer).map(|story| (story, color)));
        }
        // Ghosts keep the unit and the dimensions of their recording.
        let tracks = editor.tracks().filter(|_| !swimmers.is_empty() && swimmers.iter().all(|one| one.is_real()));
        let scene = tracks.map_or(&playback.frame().scene, |tracks| &tracks.tape.scene);
        Self { playback, scene, has_every_story: stories.len() == swimmers.len(), stories }
    }

    /// How much of the stories there is so far; `None` once they are whole.
    pub fn progress(&self) -> Option<f64> {
        let span = &self.playback.moment().span;
        let least = self.stories.iter().map(|(story, _)| story.progress(span)).fold(1.0, f64::min);
        if self.has_every_story { Some(least).filter(|&share| share < 1.0) } else { Some(0.0) }
    }

    pub fn last_time(&self) -> f64 {
        self.stories.iter().filter_map(|(story, _)| Some(story.entries().last()?.time)).fold(0.0, f64::max)
    }

    /// Such as "Sardine 12".
    pub fn name_of(story: &Story) -> String {
        match (story.swimmer, &story.character) {
            (_, Some(Character { name, tracked_as: Some(id), .. })) => format!("{name} {id}"),
            (Swimmer::Fish(id), Some(character)) => format!("{} {id}", character.name),
            (Swimmer::Fish(id), None) => format!("Fish {id}"),
            (Swimmer::Shark(_), Some(character)) => character.name.clone(),
            (Swimmer::Shark(_), None) => "Shark".to_owned(),
        }
    }

    fn bare_stories(&self) -> Vec<&'a Story> {
        self.stories.iter().map(|&(story, _)| story).collect()
    }

    fn is_flat(&self) -> bool {
        self.scene.world.is_flat()
    }

    /// Position and velocity beside speed, turning and rules. Of several swimmers, it shows only one `component`.
    pub fn over_time(&self, window: Window, component: usize) -> Figure {
        let is_alone = self.stories.len() == 1;
        let components = if is_alone { 0..self.scene.world.axes() } else { component..component + 1 };
        let against_time = |axis: Axis, marks: Vec<Mark>| Panel::fitting(window.axis(), axis, marks);
        let vector_panel = |name: &str, unit: &str, breaks_at_edges: bool, vector: fn(&Entry) -> Option<Vec3>| {
            let mut marks = Vec::new();
            for axis in components.clone() {
                let color = is_alone.then_some(COMPONENTS[axis].1);
                let reading = |entry: &Entry, _: Option<&Entry>| Some([entry.time, vector(entry)?[axis].into()]);
                let broken_by = if breaks_at_edges { axis..axis + 1 } else { NO_AXES };
                marks.extend(self.lines(window, color, broken_by, &reading));
            }
            let which = if is_alone { String::new() } else { format!(" {}", COMPONENTS[component].0) };
            against_time(Axis::new(format!("{name}{which} ({})", self.scene.world.unit.spell(unit))), marks)
        };
        let position = vector_panel("Position", "u", true, |entry| Some(entry.motion?.position));
        let velocity = vector_panel("Velocity", "u/s", false, |entry| Some(entry.motion?.velocity()));
        let speeds = self.lines(window, None, NO_AXES, &|entry, _| Some([entry.time, entry.motion?.speed.into()]));
        let turns = self
            .lines(window, None, NO_AXES, &|entry, before| Some([entry.time, entry.turning(before?, self.is_flat())?]));
        let speed = against_time(Axis::new(format!("Speed ({}/s)", self.scene.world.unit)).including([0.0]), speeds);
        let turning = against_time(Axis::new("Turning (°/s)").including([0.0, LEAST_TURNING_SHOWN]), turns);

        let mut figure = self.figure(vec![vec![position, velocity], vec![speed, turning]]);
        if is_alone {
            figure
                .legend
                .extend(COMPONENTS[components].iter().map(|&(name, color)| Key::new(name, color, Glyph::Line)));
        }
        let models: Vec<Model> = self.stories.iter().filter_map(|(story, _)| story.character.as_ref()?.model).collect();
        if !models.is_empty() {
            let strips = rule_strips(&self.bare_stories(), window);
            if models.len() <= MOST_STRIPS_UNDER_PLOTS {
                figure.columns[1].push(strips);
            } else {
                figure.columns.push(vec![Panel { height: Height::Share, ..strips }]);
            }
            figure.legend.push(Key::new("Strip:", LONE_COLOR, Glyph::Heading));
            figure.legend.extend(Rule::ALL.map(|rule| Key::new(rule_names(&models, rule), rule.color(), Glyph::Block)));
        }
        figure
    }

    /// The path, the velocity and the acceleration in the plane of x and y. A dot marks the playhead.
    pub fn seen_from_above(&self, window: Window) -> Figure {
        let panels = PLANES.map(|plane| {
            let name = plane.name;
            let unit = self.scene.world.unit.spell(plane.unit);
            let reading = |entry: &Entry, before: Option<&Entry>| plane.point(entry, before);
            let mut marks = self.lines(window, None, plane.broken_by.clone(), &reading);
            for &(story, color) in &self.stories {
                let mut so_far = story.until(self.playback.frame().step).iter().rev();
                let now = so_far.next().and_then(|entry| reading(entry, so_far.next()));
                marks.extend(now.map(|at| Mark::Dot { at, color, is_hollow: true, size: 1.4 }));
            }
            let x =
                Axis::new(format!("{name} x ({unit})")).including(marks.iter().flat_map(Mark::points).map(|[x, _]| x));
            vec![Panel { is_true_to_scale: true, ..Panel::fitting(x, Axis::new(format!("{name} y ({unit})")), marks) }]
        });
        let mut figure = self.figure(panels.into());
        let end = window.end.min(self.last_time());
        let [start, end, now] = [window.start, end, self.playback.frame().time].map(|time| number(time, end));
        figure.note = format!("From {start} to {end} s; the ring is at {now} s.");
        figure
    }

    /// When a swimmer came nearest to `point` in the panel at index `plane` of [`Self::seen_from_above`].
    pub fn time_near(&self, window: Window, plane: usize, [x, y]: Point) -> Option<f64> {
        let entries =
            self.stories.iter().flat_map(|(story, _)| with_befores(window.of(story.entries(), |entry| entry.time)));
        let distance = |(entry, before): (&Entry, Option<&Entry>)| {
            let point = PLANES[plane].point(entry, before)?;
            Some((entry.time, (point[0] - x).hypot(point[1] - y)))
        };
        let (time, _) = entries.filter_map(distance).min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        Some(time)
    }

    fn figure(&self, columns: Vec<Vec<Panel>>) -> Figure {
        let keys = self.stories.iter().map(|&(story, color)| Key::new(Self::name_of(story), color, Glyph::Line));
        let legend: Vec<Key> = keys.collect();
        let names: Vec<&str> = legend.iter().map(|key| key.label.as_str()).collect();
        Figure { title: format!("{}: {}", self.scene.name, names.join(", ")), columns, legend, ..Figure::default() }
    }

    /// A line for each stretch that each swimmer lived, in `color` or else its own.
    fn lines(&self, window: Window, color: Option<Color>, broken_by: Range<usize>, reading: Reading<'_>) -> Vec<Mark> {
        let mut marks = Vec::new();
        for &(story, own_color) in &self.stories {
            let entries = window.of(story.entries(), |entry| entry.time);
            let are_joined = |entry: &Entry, next: &Entry| entry.leads_along(broken_by.clone(), next);
            for stretch in entries.chunk_by(are_joined) {
                let points: Vec<Point> =
                    with_befores(stretch).filter_map(|(entry, before)| reading(entry, before)).collect();
                if !points.is_empty() {
                    marks.push(Mark::line(points, color.unwrap_or(own_color)));
                }
            }
        }
        marks
    }

    /// The step nearest to `time`.
    pub fn step_at(&self, time: f64) -> Option<u64> {
        let (longest, _) = self.stories.iter().max_by_key(|(story, _)| story.entries().len())?;
        Some(longest.entries()[nearest(longest.entries(), |entry| entry.time, time)?].step)
    }

    /// Every value at the step nearest to `time`, in lines.
    pub fn readings(&self, time: f64) -> Option<String> {
        let step = self.step_at(time)?;
        let mut lines = Vec::new();
        for (story, _) in &self.stories {
            let mut so_far = story.until(step).iter().rev();
            let Some(entry) = so_far.next().filter(|entry| entry.step == step) else { continue };
            if lines.is_empty() {
                lines.push(format!("{} s, step {step}", entry.time));
            }
            lines.push(self.reading(story, entry, so_far.next()));
        }
        Some(lines.join("\n"))
    }

    fn reading(&self, story: &Story, entry: &Entry, before: Option<&Entry>) -> String {
        let name = Self::name_of(story);
        let Some(motion) = entry.motion else {
            return format!("{name}: {}", if story.swimmer.is_real() { "not tracked" } else { "not in the water" });
        };
        let [position, velocity] = [motion.position, motion.velocity()].map(|vector| {
            let components =
                (0..self.scene.world.axes()).map(|axis| number(vector[axis].into(), vector.length().into()));
            components.collect::<Vec<_>>().join(", ")
        });
        let speed = number(motion.speed.into(), motion.speed.into());
        let unit = self.scene.world.unit;
        let mut text = format!("{name}: at {position} {unit}\n    velocity {velocity}; speed {speed} {unit}/s");
        if let Some(turning) = before.and_then(|before| entry.turning(before, self.is_flat())) {
            text += &format!("\n    turning {} °/s", number(turning, turning.abs().max(1.0)));
            if let Some((model, rule)) = story.character.as_ref().and_then(|character| character.model).zip(motion.rule)
            {
                text += &format!("; decided by: {}", rule_name(&model, rule).to_lowercase());
            }
        }
        text
    }

    /// `None` if it would have no rows.
    pub fn csv(&self) -> Option<Vec<u8>> {
        stories_csv(&self.bare_stories(), self.is_flat())
    }
}

/// Each entry with the one before it.
fn with_befores(entries: &[Entry]) -> impl Iterator<Item = (&Entry, Option<&Entry>)> {
    entries.iter().zip([None].into_iter().chain(entries.iter().map(Some)))
}
