//! Where swimmers may be, and how they get there without passing through anything.

use glam::{UVec3, Vec3};

use crate::geometry::{Bounds, Hit, Solid, jitter, unit_or};
use crate::scene::{Boundary, Scene, World};

/// The most solid-in-cell entries that the broad phase may hold.
const MAX_ENTRIES: u64 = 1 << 20;

/// The solids of a scene behind a broad phase, and the world's own limits.
#[derive(Debug)]
pub struct Obstacles {
    pub world: World,
    pub solids: Vec<Solid>,
    /// Each cell lists every solid within this distance of it.
    margin: f32,
    area: Bounds,
    cells: UVec3,
    cells_per_unit: Vec3,
    lists: Vec<Vec<u16>>,
}

/// Where a move ends.
pub struct Arrival {
    pub position: Vec3,
    pub heading: Vec3,
}

impl Obstacles {
    /// `margin` is the farthest that anything looks ahead.
    pub fn new(scene: &Scene, margin: f32) -> Self {
        let world = scene.world;
        let solids: Vec<Solid> = scene.objects.iter().filter_map(|object| object.solid(&world)).collect();
        let reach = |solid: &Solid| solid.bounds().grown(margin * 1.01 + 1e-5 * solid.bound.center.abs().max_element());
        let boxes: Vec<Bounds> = solids.iter().map(reach).collect();
        let area = boxes.iter().copied().fold(Bounds::EMPTY, Bounds::union);
        let mut this =
            Self { world, solids, margin, area, cells: UVec3::ONE, cells_per_unit: Vec3::ZERO, lists: Vec::new() };
        if boxes.is_empty() {
            return this;
        }
        let size = area.size().max(Vec3::splat(1e-6));
        let most = if world.is_flat() { Vec3::new(128.0, 128.0, 1.0) } else { Vec3::new(48.0, 48.0, 16.0) };
        this.cells = (size * 1.5 / margin.max(1e-6)).clamp(Vec3::ONE, most).as_uvec3();
        loop {
            this.cells_per_unit = this.cells.as_vec3() / size;
            let entries = |b: &Bounds| u64::from((this.cell(b.max) - this.cell(b.min) + 1).element_product());
            if boxes.iter().map(entries).sum::<u64>() <= MAX_ENTRIES {
                break;
            }
            this.cells = (this.cells / 2).max(UVec3::ONE);
        }
        this.lists = vec![Vec::new(); this.cells.element_product() as usize];
        for (reach, solid) in boxes.iter().zip(0..) {
            let (low, high) = (this.cell(reach.min), this.cell(reach.max));
            for (y, z) in (low.z..=high.z).flat_map(|z| (low.y..=high.y).map(move |y| (y, z))) {
                for x in low.x..=high.x {
                    let index = this.index(UVec3::new(x, y, z));
                    this.lists[index].push(solid);
                }
            }
        }
        this
    }

    #[inline(always)]
    fn cell(&self, point: Vec3) -> UVec3 {
        ((point - self.area.min) * self.cells_per_unit).as_uvec3().min(self.cells - 1)
    }

    #[inline(always)]
    fn index(&self, cell: UVec3) -> usize {
        ((cell.z * self.cells.y + cell.y) * self.cells.x + cell.x) as usize
    }

    /// Solids that include all those within the margin of `point`.
    #[inline(always)]
    pub fn around(&self, point: Vec3) -> impl Iterator<Item = &Solid> {
        let list = if self.area.contains(point) { self.lists[self.index(self.cell(point))].as_slice() } else { &[] };
        list.iter().map(|&solid| &self.solids[usize::from(solid)])
    }

    /// Whether there is nothing to steer round or run into.
    pub fn is_open_water(&self) -> bool {
        self.solids.is_empty() && self.world.boundary != Boundary::Tank
    }

    pub fn is_free(&self, point: Vec3) -> bool {
        (self.world.boundary == Boundary::Open || self.world.bounds().contains(point))
            && !self.around(point).any(|solid| solid.contains(point))
    }

    /// The first solid on the straight path between two points.
    #[inline(always)]
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let length = from.distance(to) * 1.001;
        let mut first: Option<Hit> = None;
        let mut test = |solid: &Solid| {
            if solid.is_within(from, length)
                && let Some(hit) = solid.hit(from, to)
                && first.is_none_or(|first| hit.fraction < first.fraction)
            {
                first = Some(hit);
            }
        };
        if length <= self.margin {
            self.around(from).for_each(&mut test)
        } else {
            self.solids.iter().for_each(&mut test)
        }
        first
    }

    /// `point`, brought at least `inset` inside a tank's sides.
    #[inline(always)]
    fn inside_tank(&self, point: Vec3, inset: f32) -> Vec3 {
        if self.world.boundary != Boundary::Tank {
            return point;
        }
        let tank = self.world.bounds();
        let inset = (tank.size() * 0.25).min(Vec3::splat(inset));
        point.max(tank.min + inset).min(tank.max - inset)
    }

    /// Moves a swimmer from `from`, which is free, towards `to`. What it runs into, it slides along and is
    /// turned by; if that is blocked too it stays. So the straight path to the result is always clear.
    #[inline(always)]
    pub fn travel(&self, from: Vec3, mut to: Vec3, mut heading: Vec3, body_radius: f32) -> Arrival {
        let deflect =
            |heading: Vec3, normal: Vec3| unit_or(heading - normal * (1.3 * heading.dot(normal).min(0.0)), normal);
        for _ in 0..2 {
            let inside = self.inside_tank(to, body_radius);
            if inside != to {
                heading = deflect(heading, unit_or(inside - to, heading));
            }
            let position = self.world.wrap(inside);
            // A path across the edge of a periodic world is tested on both sides of it.
            let far_side =
                || (position != inside).then(|| self.first_hit(from + (position - inside), position)).flatten();
            let Some(hit) = self.first_hit(from, inside).or_else(far_side) else {
                return Arrival { position, heading };
            };
            let normal = unit_or(self.world.flatten(hit.normal), -heading);
            heading = deflect(heading, normal);
            to = inside - normal * (1.05 * (inside - from).dot(normal).min(0.0));
        }
        Arrival { position: from, heading }
    }
}

/// Moves swimmers that have no room to free water nearby.
pub struct Rescue<'a> {
    obstacles: &'a Obstacles,
    /// The last free point seen, for when a search fails.
    refuge: Option<Vec3>,
    /// Failed searches are slow, and in a tank full of rock they all fail.
    failures_left: u32,
    stranded: bool,
}

impl<'a> Rescue<'a> {
    pub fn new(obstacles: &'a Obstacles) -> Self {
        Self { obstacles, refuge: None, failures_left: 20, stranded: false }
    }

    /// Whether someone was left in a solid before any free water was known.
    pub fn found_water_late(&self) -> bool {
        self.stranded && self.refuge.is_some()
    }

    /// `point` if it is free, else free water near it; with none to be found, a point inside the world.
    pub fn place(&mut self, point: Vec3, key: u64) -> Vec3 {
        let (obstacles, world) = (self.obstacles, &self.obstacles.world);
        let admit = |point: Vec3| world.wrap(obstacles.inside_tank(world.flatten(point), 0.0));
        let start = admit(point);
        let tries = if self.failures_left > 0 { 600 } else { 0 };
        let mut radius = 1e-3 * world.shortest_side().min(100.0);
        let search = (0..tries).map(|attempt| {
            radius = (radius * 1.04).min(4e6);
            // Every other late try is anywhere in the world, which finds small pockets far away.
            let luck = jitter(key.wrapping_mul(1000).wrapping_add(attempt));
            let anywhere = world.bounds().center() + world.bounds().size() * 0.5 * luck;
            admit(if attempt > 200 && attempt % 2 == 0 { anywhere } else { start + luck * radius })
        });
        // Free water on this side of any wall comes first.
        let walled_off = |candidate: Vec3| {
            let screens = |solid: &Solid| !solid.contains(start) && solid.hit(start, candidate).is_some();
            candidate != start && obstacles.around(start).any(screens)
        };
        let mut free =
            std::iter::once(start).chain(search).filter(|&candidate| obstacles.is_free(candidate)).peekable();
        let nearest = free.peek().copied();
        let found = free.take(40).find(|&candidate| !walled_off(candidate)).or(nearest);
        self.failures_left = self.failures_left.saturating_sub(found.is_none().into());
        self.refuge = found.or(self.refuge);
        self.stranded |= self.refuge.is_none();
        self.refuge.unwrap_or(start)
    }
}
