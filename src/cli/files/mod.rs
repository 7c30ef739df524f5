//! The files that commands read and write. None is changed until all can be, and what is replaced is kept.

mod evolution_folder;
mod export;
mod fit_files;
mod guards;
mod keep;
mod scene_file;

pub use evolution_folder::EvolutionFolder;
pub use export::{Export, Start};
pub use fit_files::FitFiles;
pub use guards::{refuse_any_scene, refuse_own_scene, shared_file};
pub use keep::Keeping;
pub use scene_file::{read_scene, scene_name};
