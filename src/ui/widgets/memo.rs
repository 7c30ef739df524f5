//! Keeps what is too slow to work out in every frame.

use std::rc::Rc;
use std::sync::Arc;

/// The last value that was made, with the key that it was made for.
pub struct Memo<Key, Value>(Option<(Key, Rc<Value>)>);

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Value> Memo<Key, Value> {
    pub fn get(&mut self, key: Key, make: impl FnOnce() -> Value) -> Rc<Value> {
        self.0.take_if(|(known, _)| *known != key);
        let (_, value) = self.0.get_or_insert_with(|| (key, Rc::new(make())));
        value.clone()
    }
}

/// A part of a key that equals only the very same allocation, which it keeps from being used again.
pub struct Same<T>(pub Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
