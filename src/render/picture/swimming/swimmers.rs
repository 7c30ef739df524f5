//! Adds all that swims to a picture.

use super::gaits::Gaits;
use crate::render::coloring::{ColorBy, FishColors};
use crate::render::meshes::Material;
use crate::render::motion::Motion;
use crate::render::picture::batches::Picture;
use crate::render::picture::quality::Quality;
use crate::render::picture::shade::Shade;
use crate::scene::{FishType, ObjectId};

/// More fish than this cast no shadows.
const MOST_SHADOWS: usize = 4000;

impl Picture {
    pub fn add_swimmers(&mut self, motion: &Motion<'_>, color_by: ColorBy, selected: &[ObjectId], gaits: &mut Gaits) {
        let stride = gaits.advance(motion, self.seconds);
        let colors = FishColors::new(color_by, &motion.now.scene.fish_types);
        self.is_color_coded = color_by != ColorBy::Type;
        if !self.is_color_coded {
            self.shade = Shade::of(motion);
        }
        self.add_fish(motion, Material::Fish, &colors, stride, gaits);
        if self.quality == Quality::Full && motion.now.alive() <= MOST_SHADOWS {
            self.add_fish_shadows(motion);
        }
        self.add_sharks(motion, selected, stride, gaits);
    }

    /// Real fish beside simulated ones of these `fish_types`, on whose scale they are colored.
    pub fn add_ghosts(&mut self, ghosts: &Motion<'_>, color_by: ColorBy, fish_types: &[FishType], gaits: &mut Gaits) {
        let stride = gaits.advance(ghosts, self.seconds);
        self.add_fish(ghosts, Material::Ghost, &FishColors::of_ghosts(color_by, fish_types), stride, gaits);
    }
}
