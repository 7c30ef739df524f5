//! The times of a shot's frames.

use crate::scene::{Scene, whole_nanoseconds, widen};

/// Evenly spaced times. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    from_seconds: f64,
    fps: f64,
    frame_count: u32,
}

impl Span {
    pub const USUAL_FPS: f64 = 30.0;
    pub const LEAST_FPS: f64 = 0.1;
    pub const MOST_FPS: f64 = 240.0;
    /// The length of a shot of a scene that has no duration.
    pub const USUAL_SECONDS: f64 = 10.0;
    /// A day.
    pub const LATEST_SECONDS: f64 = 86_400.0;

    /// Without `seconds`, it lasts to the end of the scene's duration. The length is rounded to whole frames.
    pub fn new(scene: &Scene, from_seconds: f64, seconds: Option<f64>, fps: f64) -> Result<Self, String> {
        Self::instant(from_seconds)?;
        if !(Self::LEAST_FPS..=Self::MOST_FPS).contains(&fps) {
            let [least, most] = [Self::LEAST_FPS, Self::MOST_FPS];
            return Err(format!("a shot has from {least} to {most} frames a second, not {fps}"));
        }
        let Some(seconds) = seconds.or(Self::usual_seconds(scene, from_seconds)) else {
            let duration = scene.duration;
            return Err(format!("the scene ends at {duration} s, so a shot from {from_seconds} s needs a length"));
        };
        if seconds.is_nan() || seconds <= 0.0 {
            return Err(format!("a shot lasts more than 0 seconds, not {seconds}"));
        }
        if from_seconds + seconds > Self::LATEST_SECONDS {
            return Err(format!("a shot ends by {} s, which is a day", Self::LATEST_SECONDS));
        }
        let frame_count = (seconds * fps).round().max(1.0) as u32;
        Ok(Self { from_seconds, fps, frame_count })
    }

    /// A single frame.
    pub fn instant(seconds: f64) -> Result<Self, String> {
        if !(0.0..=Self::LATEST_SECONDS).contains(&seconds) {
            return Err(format!("a shot starts between 0 and {} s, not at {seconds}", Self::LATEST_SECONDS));
        }
        Ok(Self { from_seconds: seconds, fps: Self::USUAL_FPS, frame_count: 1 })
    }

    /// How long a shot lasts unless it is told. `None` if the scene has ended by its start.
    pub fn usual_seconds(scene: &Scene, from_seconds: f64) -> Option<f64> {
        if scene.duration <= 0.0 {
            return Some(Self::USUAL_SECONDS);
        }
        Some(whole_nanoseconds(widen(scene.duration) - from_seconds)).filter(|&rest| rest > 0.0)
    }

    pub fn frame_count(&self) -> u32 {
        self.frame_count
    }

    pub fn fps(&self) -> f64 {
        self.fps
    }

    /// The time in the scene of a frame, counted from 0.
    pub fn seconds_at(&self, frame: u32) -> f64 {
        whole_nanoseconds(self.from_seconds + f64::from(frame) / self.fps)
    }
}

#[cfg(test)]
mod tests {
    use super::Span;
    use crate::scene::Scene;

    fn lasting(duration: f32) -> Scene {
        Scene { duration, ..Scene::default() }
    }

    #[test]
    fn frames_are_evenly_spaced_from_the_start() {
        let span = Span::new(&lasting(0.0), 1.5, Some(2.0), 25.0).unwrap();
        assert_eq!(span.frame_count(), 50);
        assert_eq!([0, 1, 49].map(|frame| span.seconds_at(frame)), [1.5, 1.54, 3.46]);
    }

    #[test]
    fn without_a_length_it_lasts_to_the_scenes_end_or_ten_seconds() {
        assert_eq!(Span::new(&lasting(15.0), 5.0, None, 24.0).unwrap().frame_count(), 240);
        assert_eq!(Span::new(&lasting(0.0), 5.0, None, 30.0).unwrap().frame_count(), 300);
    }

    #[test]
    fn the_shortest_has_one_frame() {
        assert_eq!(Span::new(&lasting(0.0), 0.0, Some(1e-9), 30.0).unwrap().frame_count(), 1);
    }
}
