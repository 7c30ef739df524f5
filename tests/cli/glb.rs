//! Reading a `.glb` file as a player would.

use serde_json::Value;

const TEXT_LENGTH_AT: usize = 12;
const TEXT_AT: usize = 20;
const CHUNK_HEADER_BYTES: usize = 8;

pub struct Glb {
    pub top: Value,
    buffer: Vec<u8>,
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

impl Glb {
    pub fn of(bytes: &[u8]) -> Self {
        let text_length = u32::from_le_bytes(*bytes[TEXT_LENGTH_AT..].first_chunk().unwrap()) as usize;
        let (text, rest) = bytes[TEXT_AT..].split_at(text_length);
        Self { top: serde_json::from_slice(text).unwrap(), buffer: rest[CHUNK_HEADER_BYTES..].to_vec() }
    }

    pub fn nodes(&self) -> &[Value] {
        self.top["nodes"].as_array().unwrap()
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.nodes().iter().position(|node| node["name"] == name)
    }

    /// Each swimmer's `particle` and node.
    pub fn swimmers(&self) -> Vec<(u64, usize)> {
        let nodes = self.nodes().iter().enumerate();
        nodes.filter_map(|(index, node)| Some((node["extras"]["particle"].as_u64()?, index))).collect()
    }

    pub fn sampler(&self, node: usize, path: &str) -> Option<&Value> {
        let animation = &self.top["animations"][0];
        let mut channels = animation["channels"].as_array()?.iter();
        let channel =
            channels.find(|channel| channel["target"]["node"] == node && channel["target"]["path"] == path)?;
        Some(&animation["samplers"][index(&channel["sampler"])])
    }

    /// A node's `translation` or `scale` at a time.
    pub fn vector_at(&self, node: usize, path: &str, seconds: f32) -> [f32; 3] {
        let Some(sampler) = self.sampler(node, path) else {
            return serde_json::from_value(self.nodes()[node][path].clone()).unwrap();
        };
        let times = self.floats(&sampler["input"]);
        let values = self.floats(&sampler["output"]);
        let values = values.as_chunks::<3>().0;
        let passed = times.partition_point(|&time| time <= seconds);
        let key = passed.saturating_sub(1);
        if passed == 0 || passed == times.len() || sampler["interpolation"] == "STEP" {
            return values[key];
        }
        let share = (seconds - times[key]) / (times[passed] - times[key]);
        std::array::from_fn(|axis| values[key][axis] + (values[passed][axis] - values[key][axis]) * share)
    }

    fn floats(&self, accessor: &Value) -> Vec<f32> {
        let view = &self.top["bufferViews"][index(&self.top["accessors"][index(accessor)]["bufferView"])];
        let bytes = &self.buffer[index(&view["byteOffset"])..][..index(&view["byteLength"])];
        bytes.as_chunks().0.iter().map(|&float| f32::from_le_bytes(float)).collect()
    }
}
