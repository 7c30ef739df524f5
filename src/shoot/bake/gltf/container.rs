//! A `.glb` file in the making: its lists of JSON objects, its one buffer, and the accessors that lead into that.

use std::io::{self, Cursor, Write};

use glam::Vec3;
use serde_json::{Value, json};

use crate::geometry::Bounds;
use crate::shoot::bake::pieces::Pieces;

const VERSION: u32 = 2;
const HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;
/// Chunks and floats start at multiples of this.
const ALIGNMENT: usize = 4;

/// The codes of component types.
const UNSIGNED_BYTE: u32 = 5121;
const SHORT: u32 = 5122;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
/// The codes of what a buffer view is for.
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// A JSON array that is kept as text, which takes a tenth of the memory.
#[derive(Default)]
pub struct List {
    items: String,
    length: usize,
}

impl List {
    /// Gives its index.
    pub fn add(&mut self, item: &Value) -> usize {
        if self.length > 0 {
            self.items.push(',');
        }
        self.items.push_str(&item.to_string());
        self.length += 1;
        self.length - 1
    }

    /// As a member of an object, with the comma after it. glTF allows no empty array.
    fn member(&self, name: &str) -> String {
        if self.length == 0 { String::new() } else { format!("\"{name}\":[{}],", self.items) }
    }
}

/// What an accessor's elements are made of.
#[derive(Clone, Copy)]
pub struct Element {
    shape: &'static str,
    component: u32,
    bytes: usize,
}

impl Element {
    pub const NUMBER: Self = Self { shape: "SCALAR", component: FLOAT, bytes: 4 };
    pub const VECTOR: Self = Self { shape: "VEC3", component: FLOAT, bytes: 12 };
    pub const ROTATION: Self = Self { shape: "VEC4", component: FLOAT, bytes: 16 };
    pub const PACKED_ROTATION: Self = Self { shape: "VEC4", component: SHORT, bytes: 8 };
    pub const PACKED_WEIGHT: Self = Self { shape: "SCALAR", component: UNSIGNED_BYTE, bytes: 1 };
    const INDEX: Self = Self { shape: "SCALAR", component: UNSIGNED_INT, bytes: 4 };
}

/// Each `add_` gives the index of what it added.
#[derive(Default)]
pub struct Container {
    pub nodes: List,
    pub meshes: List,
    pub materials: List,
    pub cameras: List,
    accessors: List,
    views: List,
    samplers: List,
    channels: List,
    /// In pieces, so that the swimmers' keys need not be copied.
    buffer: Vec<Vec<u8>>,
    buffer_bytes: usize,
}

pub fn bytes_of(numbers: impl IntoIterator<Item = f32>) -> Vec<u8> {
    numbers.into_iter().flat_map(f32::to_le_bytes).collect()
}

impl Container {
    /// The values of an animation.
    pub fn add_values(&mut self, bytes: Vec<u8>, element: Element) -> usize {
        let accessor = self.accessor_of(bytes, element, None);
        self.accessors.add(&accessor)
    }

    /// `seconds` must rise.
    pub fn add_times(&mut self, seconds: &[f32]) -> usize {
        let mut accessor = self.accessor_of(bytes_of(seconds.iter().copied()), Element::NUMBER, None);
        accessor["min"] = json!([seconds.first()]);
        accessor["max"] = json!([seconds.last()]);
        self.accessors.add(&accessor)
    }

    pub fn add_attribute(&mut self, vectors: &[Vec3]) -> usize {
        let bytes = bytes_of(vectors.iter().flat_map(Vec3::to_array));
        let bounds = Bounds::around(vectors.iter().copied());
        let mut accessor = self.accessor_of(bytes, Element::VECTOR, Some(ARRAY_BUFFER));
        accessor["min"] = json!(bounds.min.to_array());
        accessor["max"] = json!(bounds.max.to_array());
        self.accessors.add(&accessor)
    }

    pub fn add_indices(&mut self, indices: &[u32]) -> usize {
        let bytes = indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        let accessor = self.accessor_of(bytes, Element::INDEX, Some(ELEMENT_ARRAY_BUFFER));
        self.accessors.add(&accessor)
    }

    /// Adds a channel to the file's one animation.
    pub fn animate(&mut self, target: Value, sampler: &Value) {
        let sampler = self.samplers.add(sampler);
        self.channels.add(&json!({ "sampler": sampler, "target": target }));
    }

    fn accessor_of(&mut self, mut bytes: Vec<u8>, element: Element, target: Option<u32>) -> Value {
        let mut view = json!({ "buffer": 0, "byteOffset": self.buffer_bytes, "byteLength": bytes.len() });
        if let Some(target) = target {
            view["target"] = target.into();
        }
        let mut accessor = json!({
            "bufferView": self.views.add(&view),
            "componentType": element.component,
            "count": bytes.len() / element.bytes,
            "type": element.shape,
        });
        if matches!(element.component, SHORT | UNSIGNED_BYTE) {
            accessor["normalized"] = true.into();
        }
        bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
        self.buffer_bytes += bytes.len();
        self.buffer.push(bytes);
        accessor
    }

    /// `rest` has the members of the file's top object that are not kept here.
    pub fn write(self, animation_name: &str, rest: Value, out: &mut Pieces) -> io::Result<()> {
        let text = self.text(animation_name, rest);
        let buffer_chunk_bytes = if self.buffer_bytes == 0 { 0 } else { CHUNK_HEADER_BYTES + self.buffer_bytes };
        out.write_all(b"glTF")?;
        out.write_all(&VERSION.to_le_bytes())?;
        write_length(HEADER_BYTES + CHUNK_HEADER_BYTES + text.len() + buffer_chunk_bytes, out)?;

        write_length(text.len(), out)?;
        out.write_all(b"JSON")?;
        out.write_all(text.as_bytes())?;
        if self.buffer_bytes > 0 {
            write_length(self.buffer_bytes, out)?;
            out.write_all(b"BIN\0")?;
        }
        for piece in self.buffer {
            out.append(Cursor::new(piece));
        }
        Ok(())
    }

    fn text(&self, animation_name: &str, mut rest: Value) -> String {
        let mut text = String::from("{");
        let lists = [
            ("nodes", &self.nodes),
            ("meshes", &self.meshes),
            ("materials", &self.materials),
            ("cameras", &self.cameras),
            ("accessors", &self.accessors),
            ("bufferViews", &self.views),
        ];
        for (name, list) in lists {
            text += &list.member(name);
        }
        if self.channels.length > 0 {
            let samplers = self.samplers.member("samplers");
            let channels = self.channels.member("channels");
            text += &format!("\"animations\":[{{{samplers}{channels}\"name\":{}}}],", Value::from(animation_name));
        }
        if self.buffer_bytes > 0 {
            rest["buffers"] = json!([{ "byteLength": self.buffer_bytes }]);
        }
        text += &rest.to_string()["{".len()..];
        text += &" ".repeat(text.len().next_multiple_of(ALIGNMENT) - text.len());
        text
    }
}

fn write_length(bytes: usize, out: &mut Pieces) -> io::Result<()> {
    let length = u32::try_from(bytes).map_err(|_| io::Error::other("a glTF file holds at most 4 GB"))?;
    out.write_all(&length.to_le_bytes())
}
