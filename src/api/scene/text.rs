//! A scene, to and from text.

use std::sync::Arc;

use crate::api::error::Error;
use crate::format::{self, Comments, ReadError, link};
use crate::{examples, scene};

/// A valid scene. Two are equal if [`Self::to_ron`] gives the same text. After an error it is as it was.
///
/// The default is an empty tank.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(in crate::api) content: Arc<scene::Scene>,
    /// Those above the scene in its text.
    comments: Arc<str>,
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.content.has_same_content(&other.content)
    }
}

impl Scene {
    pub(in crate::api) fn of(content: scene::Scene) -> Self {
        Self { content: Arc::new(content), comments: Arc::default() }
    }

    pub(super) fn as_read(read: Result<(scene::Scene, Comments), ReadError>) -> Result<Self, Error> {
        let (content, comments) = read.map_err(Error::of_text)?;
        Ok(Self { content: Arc::new(content), comments: comments.leading.into() })
    }

    /// Makes `edit` to a copy, which takes this one's place if it is valid.
    pub(super) fn edit<T>(&mut self, edit: impl FnOnce(&mut scene::Scene) -> Result<T, Error>) -> Result<T, Error> {
        let mut changed = scene::Scene::clone(&self.content);
        let result = edit(&mut changed)?;
        changed.validate().map_err(Error::invalid)?;
        self.content = Arc::new(changed);
        Ok(result)
    }

    /// Reads the contents of a `.ron` scene file: UTF-8, or UTF-16 with a byte order mark.
    pub fn from_ron(contents: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::as_read(format::read("scene", contents.as_ref()))
    }

    /// The scene as the text of a `.ron` file, with every field written out.
    pub fn to_ron(&self) -> String {
        format::write(&self.content, "")
    }

    /// The same, below the comments that stood above it when it was read. This is what a save writes.
    pub fn to_ron_with_comments(&self) -> String {
        format::write(&self.content, &self.comments)
    }

    /// The names of the editor's examples, such as "reef".
    pub fn example_names() -> impl Iterator<Item = &'static str> {
        examples::ALL.iter().map(|example| example.file)
    }

    /// One of the editor's examples.
    pub fn example(name: &str) -> Result<Self, Error> {
        let Some(example) = examples::ALL.iter().find(|example| example.file == name) else {
            let names: Vec<&str> = Self::example_names().collect();
            return Err(Error::unknown(format::describe_unknown("example", name, &names)));
        };
        Self::from_ron(example.text)
    }

    /// A link that holds the whole scene. `address` is that of a hosted web editor; without one, the link still opens
    /// in the editor's File > Open link.
    pub fn to_link(&self, address: &str) -> Result<String, Error> {
        let fragment = link::encode(&self.content, &self.comments).map_err(Error::invalid)?;
        Ok(link::join(address, &fragment))
    }

    /// The scene in a link.
    pub fn from_link(text: &str) -> Result<Self, Error> {
        match examples::of_fragment(link::fragment(text)) {
            Some(name) => Self::example(name),
            None => Self::as_read(link::decode(text)),
        }
    }

    /// The names of the fish types, in order.
    pub fn type_names(&self) -> impl Iterator<Item = &str> {
        self.content.fish_types.iter().map(|fish_type| fish_type.name.as_str())
    }

    /// What is valid but hardly meant, as sentences.
    pub fn warnings(&self) -> Vec<String> {
        self.content.warnings().iter().map(ToString::to_string).collect()
    }
}
