//! What entries are called in the store. The names are a stored format.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

use crate::platform;

const PREFIX: &str = "session-";
const SUFFIX: &str = ".json";
/// A discarded entry is called this, the time of discarding, a dash, and what it was called before.
const DISCARDED_PREFIX: &str = "discarded-";

/// Since 1970.
pub fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// A key that no other window has.
pub fn unused() -> String {
    unused_key(PREFIX)
}

/// The same for any kind of entry, which `prefix` names.
pub fn unused_key(prefix: &str) -> String {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let count = OPENED.fetch_add(1, Ordering::Relaxed);
    format!("{prefix}{}-{}-{count}{SUFFIX}", now().as_millis(), platform::instance_id())
}

pub fn is_session(key: &str) -> bool {
    key.starts_with(PREFIX) && key.ends_with(SUFFIX)
}

/// What the entry `key` is called once it is discarded now.
pub fn discarded(key: &str) -> String {
    format!("{DISCARDED_PREFIX}{}-{key}", now().as_millis())
}

/// An entry that the user has thrown away, and can still have back.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Discarded {
    /// Since 1970.
    pub at: Duration,
    pub key: String,
}

impl Discarded {
    pub fn parse(key: &str) -> Option<Self> {
        let (millis, key_before) = key.strip_prefix(DISCARDED_PREFIX)?.split_once('-')?;
        let at = Duration::from_millis(millis.parse().ok()?);
        is_session(key_before).then(|| Self { at, key: key.to_owned() })
    }

    /// Those among `keys`, the last to be discarded first.
    pub fn among(keys: &[String]) -> Vec<Self> {
        let mut discarded: Vec<Self> = keys.iter().filter_map(|key| Self::parse(key)).collect();
        discarded.sort_by(|one, other| other.cmp(one));
        discarded
    }
}
