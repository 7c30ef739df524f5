//! A short text that tells one scene from another.

use crate::format::write;
use crate::scene::Scene;

/// Of the 64-bit FNV-1a hash, which is the same on every machine.
const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const PRIME: u64 = 0x0100_0000_01b3;

/// Sixteen hexadecimal digits. Scenes that are saved as the same text have the same.
pub fn fingerprint(scene: &Scene) -> String {
    fingerprint_of(write(scene, "").bytes())
}

pub fn fingerprint_of(bytes: impl IntoIterator<Item = u8>) -> String {
    let hash = bytes.into_iter().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}
