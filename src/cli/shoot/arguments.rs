//! The flags that `render` and `bake` share: which scene, which part of it, and from where.

use std::path::Path;
use std::sync::Arc;

use crate::cli::files::{refuse_any_scene, refuse_own_scene};
use crate::cli::scene_arguments::SceneArguments;
use crate::cli::terminal::{Failure, is_dash, survive_file_size_limit};
use crate::scene::Scene;
use crate::shoot::{Span, View};

#[derive(clap::Args)]
pub struct ShotArguments {
    #[command(flatten)]
    scene: SceneArguments,
    /// The time in the scene of the first frame
    #[arg(long, value_name = "S", default_value_t = 0.0, allow_negative_numbers = true)]
    pub from: f64,
    /// How long the shot lasts [default: to the end of the scene's duration, or 10 if it has none]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seconds: Option<f64>,
    /// Frames a second [default: 30; a GIF from `render` has 25]
    #[arg(long, value_name = "F", allow_negative_numbers = true)]
    pub fps: Option<f64>,
    /// Look through this camera [default: the scene's first, or else the editor's first view]
    #[arg(long, value_name = "NAME")]
    camera: Option<String>,
    /// Look straight down, as the canvas does
    #[arg(long, conflicts_with = "camera")]
    above: bool,
}

impl ShotArguments {
    /// Gives the scene as the flags have it, and refuses an `out` that would replace any scene.
    pub fn prepare(&self, out: &Path) -> Result<Arc<Scene>, Failure> {
        if is_dash(out) {
            return Err(Failure::usage("a shot cannot go to standard output; give --out a name"));
        }
        survive_file_size_limit();
        let scene = self.scene.prepare()?;
        refuse_own_scene(out, self.scene.path())?;
        refuse_any_scene(out)?;
        self.scene.warn_about(&[&scene]);
        self.scene.warn_about_idle_keys(&[&scene], []);
        Ok(scene)
    }

    /// `usual_fps` stands in for a missing `--fps`.
    pub fn span(&self, scene: &Scene, usual_fps: f64) -> Result<Span, Failure> {
        Span::new(scene, self.from, self.seconds, self.fps.unwrap_or(usual_fps)).map_err(Failure::Usage)
    }

    pub fn view(&self, scene: &Scene) -> Result<View, Failure> {
        match &self.camera {
            Some(name) => View::named(scene, name).map_err(Failure::Usage),
            None if self.above => Ok(View::Above),
            None => Ok(View::usual(scene)),
        }
    }
}
