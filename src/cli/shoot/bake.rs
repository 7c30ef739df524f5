//! `shoal bake`: a scene as animated geometry, in glTF or USD.

use std::path::PathBuf;
use std::time::Instant;

use super::arguments::ShotArguments;
use crate::cli::terminal::{Failure, Interrupt, next_pause, print_aside, print_result, progress_bar};
use crate::shoot::{Bake, BakeFormat, BakeOrder, Span};

/// With more bending fish than this, Blender no longer plays a shot at its speed.
const MANY_FISH: usize = 500;

#[derive(clap::Args)]
pub struct BakeCommand {
    /// What to write: NAME.glb (glTF, with a node for each fish) or NAME.usda (USD, for schools of any size)
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Let fish wag but not bend, as in USD; Blender then shares one mesh among a type's fish, and plays faster
    #[arg(long)]
    stiff: bool,
    #[command(flatten)]
    shot: ShotArguments,
}

impl BakeCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let order = self.order()?;
        let frame_count = order.span.frame_count();
        let fps = order.span.fps();
        let out = self.out.display();
        let start = Instant::now();
        let interrupt = Interrupt::catch();
        let mut bake = Bake::start(order).map_err(Failure::Work)?;

        let bar = progress_bar(frame_count.into(), "frames");
        while !bake.work(next_pause()).map_err(Failure::Work)? && !interrupt.is_requested() {
            bar.set_position(bake.frames_baked().into());
            bar.set_message(match bake.frames_baked() {
                0 => "(preparing)",
                baked if baked == frame_count => "(writing)",
                _ => "",
            });
        }
        if interrupt.is_requested() {
            return Err(Failure::Work(format!("interrupted; nothing was written to {out}")));
        }
        bake.finish().map_err(Failure::Work)?;
        drop(bar);

        let noun = if frame_count == 1 { "frame" } else { "frames" };
        print_result(format!("{out}: {frame_count} {noun} at {fps} a second in {:.1} s", start.elapsed().as_secs_f64()))
    }

    fn order(&self) -> Result<BakeOrder, Failure> {
        let scene = self.shot.prepare(&self.out)?;
        let format = match BakeFormat::of_path(&self.out).map_err(Failure::Usage)? {
            BakeFormat::Gltf if self.stiff => BakeFormat::StiffGltf,
            format => format,
        };
        let span = self.shot.span(&scene, Span::USUAL_FPS)?;
        let view = self.shot.view(&scene)?;
        format.check(&scene, span).map_err(Failure::Usage)?;
        if format == BakeFormat::Gltf && scene.fish_count() > MANY_FISH {
            print_aside(
                "note: Blender copies the mesh of every fish that bends; with --stiff it plays many times faster",
            );
        }
        Ok(BakeOrder { scene, span, view, format, path: self.out.clone() })
    }
}
