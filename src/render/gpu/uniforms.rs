//! Tells the shaders of the camera and the water. `water.glsl` says what each part of a uniform means.

use glam::Vec4;
use three_d::core::Program;

use crate::geometry::Bounds;
use crate::render::picture::Picture;

/// Open water has no floor or surface, so it is lit as if they were this many fade distances below and above the eye.
const OPEN_DEPTH_BELOW: f32 = 0.5;
const OPEN_DEPTH_ABOVE: f32 = 0.4;

/// The distance over which color fades: in depths of a pool, or in diagonals of the world's box.
const POOL_FADE_DEPTHS: f32 = 1.6;
const TANK_FADE_DIAGONALS: f32 = 1.25;
const SEA_FADE_DIAGONALS: f32 = 0.8;
/// Water without sides is never so murky that what a camera looks at is lost in it.
const LEAST_FADE_FOCUS_DISTANCES: f32 = 1.9;

/// Single precision cannot keep time for days, so once an hour the ripples skip.
const CLOCK_PERIOD_SECONDS: f64 = 3600.0;

pub fn set_uniforms(program: &Program, picture: &Picture) {
    let Picture { lens, stage, grid, .. } = picture;
    let fade_distance = fade_distance(picture);
    let water = shaded_water(picture, fade_distance);
    let seconds = (picture.seconds % CLOCK_PERIOD_SECONDS) as f32;

    program.use_uniform_if_required("clip_from_world", three_d::Mat4::from(lens.clip_from_world.to_cols_array_2d()));
    let set = |name: &str, value: Vec4| program.use_uniform_if_required(name, three_d::Vec4::from(value.to_array()));
    set("eye", lens.eye.extend(f32::from(!lens.is_plan)));
    set("view_forward", lens.forward.extend(f32::from(lens.is_parallel())));
    set("view_right", lens.right.extend(0.0));
    set("view_up", lens.up.extend(0.0));
    set("water_min", water.min.extend(f32::from(stage.has_floor())));
    set("water_max", water.max.extend(fade_distance));
    set("mood", Vec4::new(seconds, f32::from(picture.is_light), f32::from(stage.has_sand()), stage.feature_size()));
    let is_round = stage.world.circle().is_some();
    set("sides", Vec4::new(is_round.into(), stage.world.is_endless().into(), stage.world.is_flat().into(), 0.0));
    set("school", Vec4::new(picture.shade.cell_size, picture.is_color_coded.into(), 0.0, 0.0));
    set("grid", Vec4::new(grid.spacing, grid.fine_share, grid.strength, stage.water.min.z));
}

fn shaded_water(picture: &Picture, fade_distance: f32) -> Bounds {
    let mut water = picture.stage.water;
    if !picture.stage.has_floor() {
        let lens = &picture.lens;
        let height = if lens.is_plan { lens.eye.z - lens.focus_distance } else { lens.eye.z };
        water.min.z = height - OPEN_DEPTH_BELOW * fade_distance;
        water.max.z = height + OPEN_DEPTH_ABOVE * fade_distance;
    }
    water
}

fn fade_distance(picture: &Picture) -> f32 {
    let Picture { stage, lens, .. } = picture;
    let diagonal = stage.water.size().length();
    if stage.world.is_flat() && stage.has_floor() {
        // A shallow pool needs murkier water to look like water.
        stage.water.size().z * POOL_FADE_DEPTHS
    } else if !stage.world.is_endless() {
        diagonal * TANK_FADE_DIAGONALS
    } else if lens.is_plan {
        diagonal * SEA_FADE_DIAGONALS
    } else {
        (diagonal * SEA_FADE_DIAGONALS).max(lens.focus_distance * LEAST_FADE_FOCUS_DISTANCES)
    }
}
