//! Making a bake: simulating and gathering frame after frame, and then writing.

use std::io::{self, BufWriter};

use web_time::Instant;

use super::casting::Casting;
use super::contents::{Cast, Sample};
use super::gltf::GltfWriter;
use super::order::{BakeFormat, BakeOrder};
use super::pieces::Pieces;
#[cfg(not(target_arch = "wasm32"))]
use super::usd::UsdWriter;
use crate::platform::PendingFile;
#[cfg(not(target_arch = "wasm32"))]
use crate::platform::files::folder_of;
use crate::scene::Shot;
use crate::shoot::take::Take;
use crate::shoot::vantage::Vantage;

/// A bake in the making. Dropping it before [`Self::finish`] leaves the path as it was.
///
/// `gathering` is there from the first frame to the last, and then becomes `pieces`, which drain into `file`.
pub struct Bake {
    order: BakeOrder,
    take: Take,
    vantage: Vantage,
    frames_baked: u32,
    gathering: Option<(Casting, Writer)>,
    pieces: Pieces,
    file: BufWriter<PendingFile>,
}

impl Bake {
    /// Finds out at once whatever would keep it from being written.
    pub fn start(order: BakeOrder) -> Result<Self, String> {
        order.format.check(&order.scene, order.span)?;
        let file = PendingFile::create(&order.path).map_err(|error| cannot_write(&order, &error))?;
        let take = Take::new(order.scene.clone());
        let mut vantage = Vantage::new(&order.scene, order.view, Shot::ASPECT);
        vantage.follow(&take.motion());
        let file = BufWriter::new(file);
        Ok(Self { order, take, vantage, frames_baked: 0, gathering: None, pieces: Pieces::default(), file })
    }

    pub fn frames_baked(&self) -> u32 {
        self.frames_baked
    }

    /// Works until about `deadline`. True once only [`Self::finish`] is left.
    pub fn work(&mut self, deadline: Instant) -> Result<bool, String> {
        loop {
            let is_done = self.work_a_little(deadline).map_err(|error| cannot_write(&self.order, &error))?;
            if is_done || Instant::now() >= deadline {
                return Ok(is_done);
            }
        }
    }

    /// Puts the file at its path.
    pub fn finish(self) -> Result<(), String> {
        let file = self.file.into_inner().map_err(io::IntoInnerError::into_error);
        file.and_then(PendingFile::commit).map_err(|error| cannot_write(&self.order, &error))
    }

    fn work_a_little(&mut self, deadline: Instant) -> io::Result<bool> {
        if self.frames_baked < self.order.span.frame_count() {
            self.approach_frame(deadline)?;
        } else if let Some((casting, writer)) = self.gathering.take() {
            writer.write(&casting.cast, &mut self.pieces)?;
        } else {
            return self.pieces.pour_some(&mut self.file);
        }
        Ok(false)
    }

    fn approach_frame(&mut self, deadline: Instant) -> io::Result<()> {
        let seconds = self.order.span.seconds_at(self.frames_baked);
        if !self.take.prepare(seconds, deadline) {
            return Ok(());
        }
        let has_arrived = self.take.approach(seconds);
        self.vantage.follow(&self.take.motion());
        if !has_arrived {
            return Ok(());
        }
        let (casting, writer) = self.gathering.get_or_insert_with(|| {
            let casting = Casting::new(&self.take, &self.order);
            let writer = Writer::new(&casting.cast, &self.order);
            (casting, writer)
        });
        writer.record(&casting.sample(&self.take, &self.vantage))?;
        self.frames_baked += 1;
        Ok(())
    }
}

fn cannot_write(order: &BakeOrder, error: &io::Error) -> String {
    format!("cannot write {}: {error}", order.path.display())
}

enum Writer {
    Gltf(GltfWriter),
    #[cfg(not(target_arch = "wasm32"))]
    Usd(Box<UsdWriter>),
}

impl Writer {
    fn new(cast: &Cast, order: &BakeOrder) -> Self {
        match order.format {
            BakeFormat::Gltf | BakeFormat::StiffGltf => Self::Gltf(GltfWriter::new(cast)),
            // Beside the file, since the system's temporary folder may be in memory.
            #[cfg(not(target_arch = "wasm32"))]
            BakeFormat::Usd => Self::Usd(Box::new(UsdWriter::new(cast, folder_of(&order.path)))),
        }
    }

    fn record(&mut self, sample: &Sample) -> io::Result<()> {
        match self {
            Self::Gltf(writer) => {
                writer.record(sample);
                // A count that goes up and down makes more fish than could be foreseen.
                writer.size().check().map_err(io::Error::other)
            }
            #[cfg(not(target_arch = "wasm32"))]
            Self::Usd(writer) => writer.record(sample),
        }
    }

    fn write(self, cast: &Cast, out: &mut Pieces) -> io::Result<()> {
        match self {
            Self::Gltf(writer) => writer.write(cast, out),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Usd(writer) => writer.write(cast, out),
        }
    }
}
