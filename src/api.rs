//! The public API: thin wrappers, so that everything behind them is free to change.

use std::sync::Arc;

use crate::analysis::{self, Measures};
use crate::{format, scene, sim};

/// A scene that could not be read or changed. Its text says where and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    line: Option<usize>,
}

impl Error {
    fn plain(error: impl ToString) -> Self {
        Self { message: error.to_string(), line: None }
    }

    /// The line of the scene's text that is at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

/// A valid scene. Two are equal if they would be saved as the same text.
#[derive(Clone, Debug)]
pub struct Scene(Arc<scene::Scene>);

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.0.has_same_content(&other.0)
    }
}

impl Scene {
    /// Reads the contents of a `.ron` scene file: UTF-8, or UTF-16 with a byte order mark.
    pub fn from_ron(contents: impl AsRef<[u8]>) -> Result<Self, Error> {
        match format::read("scene", contents.as_ref()) {
            Ok((scene, _)) => Ok(Self(Arc::new(scene))),
            Err(error) => Err(Error { line: error.line(), message: error.to_string() }),
        }
    }

    /// The scene as the text of a `.ron` file, with every field written out.
    pub fn to_ron(&self) -> String {
        format::write(&self.0, "")
    }

    /// Changes a parameter by the key that `shoal run --set` takes. A switch is 0 or 1.
    /// On an error the scene stays as it was.
    pub fn set(&mut self, key: &str, value: f64) -> Result<(), Error> {
        let mut changed = scene::Scene::clone(&self.0);
        scene::keys::set(&mut changed, key, value).map_err(Error::plain)?;
        changed.validate().map_err(Error::plain)?;
        self.0 = Arc::new(changed);
        Ok(())
    }

    /// Changes the seed of the starting positions and of the noise.
    pub fn set_seed(&mut self, seed: u64) {
        Arc::make_mut(&mut self.0).seed = seed;
    }

    /// The names of the fish types, in order.
    pub fn type_names(&self) -> impl Iterator<Item = &str> {
        self.0.fish_types.iter().map(|fish_type| fish_type.name.as_str())
    }
}

/// One living fish.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fish {
    /// The same throughout a run; the `particle` of a trajectory file.
    pub id: u32,
    /// Its type's place in [`Scene::type_names`].
    pub type_index: usize,
    /// In scene units; z is up.
    pub position: [f32; 3],
    /// In scene units per second.
    pub velocity: [f32; 3],
}

/// A run of a scene. It uses rayon's current thread pool, and gives the same result on any.
pub struct Simulation(pub(crate) sim::Simulation);

impl Simulation {
    /// Starts `scene` at step 0.
    pub fn new(scene: &Scene) -> Self {
        Self(sim::Simulation::new(scene.0.clone()))
    }

    /// Advances by the scene's time step.
    pub fn step(&mut self) {
        self.0.step();
    }

    /// Carries on with a changed scene and the same fish, as an edit in the editor does.
    /// If `scene` was read from another text, its fish types and objects are recognized by their names and places.
    pub fn apply(&mut self, scene: &Scene) {
        let mut scene = scene.0.clone();
        if !scene.has_ids_of(self.0.scene()) {
            Arc::make_mut(&mut scene).inherit_ids(self.0.scene());
        }
        self.0.apply(scene);
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }

    /// The living fish, type by type.
    pub fn fish(&self) -> Vec<Fish> {
        let frame = self.0.frame();
        let mut all = Vec::with_capacity(frame.alive());
        for (type_index, school) in frame.schools.iter().enumerate() {
            for (ordinal, fish) in school.living() {
                let id = school.ids.id(ordinal);
                all.push(Fish { id, type_index, position: fish.position.into(), velocity: fish.velocity().into() });
            }
        }
        all
    }

    /// The measures of each fish type, in the order of [`Scene::type_names`].
    pub fn measures(&self) -> Vec<Measures> {
        let mut measures = analysis::measures(&self.0.frame());
        measures.truncate(self.0.scene().fish_types.len());
        measures
    }

    /// A digest of every fish and shark. The same scene and Shoal version give the same digest on any machine.
    pub fn state_hash(&self) -> u64 {
        self.0.state_hash()
    }
}
