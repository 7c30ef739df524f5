//! The runs of indices that a GIF's compression has learned. To repeat one costs a single code, however long it is.
//!
//! This mirrors the dictionary of the LZW encoder. Should the two ever differ, the file only gets larger.

/// Each index is a phrase from the start, and two more codes mean "forget" and "end".
const FIRST_CODES: usize = 256 + 2;
const MOST_CODES: usize = 4096;
/// No phrase that is longer than one index has this code.
const NONE: u16 = 0;

#[derive(Clone, Copy, Default)]
struct Phrase {
    last_index: u8,
    /// The phrases that are one index longer form a list.
    first_child: u16,
    next_sibling: u16,
}

pub struct Phrases {
    /// By code.
    known: Vec<Phrase>,
    /// The code of the one that the latest indices spell; `None` before the first.
    current: Option<u16>,
}

impl Phrases {
    pub fn new() -> Self {
        Self { known: vec![Phrase::default(); FIRST_CODES], current: None }
    }

    /// The indices that would come for free now.
    pub fn continuations(&self) -> impl Iterator<Item = u8> {
        self.children().map(|code| self.phrase(code).last_index)
    }

    pub fn push(&mut self, index: u8) {
        let longer = self.children().find(|&code| self.phrase(code).last_index == index);
        if longer.is_none() {
            self.learn(index);
        }
        self.current = longer.or(Some(index.into()));
    }

    fn learn(&mut self, index: u8) {
        let Some(current) = self.current else { return };
        let code = self.known.len() as u16;
        let next_sibling = std::mem::replace(&mut self.known[usize::from(current)].first_child, code);
        self.known.push(Phrase { last_index: index, first_child: NONE, next_sibling });
        if self.known.len() > MOST_CODES {
            *self = Self::new();
        }
    }

    fn children(&self) -> impl Iterator<Item = u16> {
        let some = |code: u16| (code != NONE).then_some(code);
        let first = self.current.and_then(|code| some(self.phrase(code).first_child));
        std::iter::successors(first, move |&code| some(self.phrase(code).next_sibling))
    }

    fn phrase(&self, code: u16) -> Phrase {
        self.known[usize::from(code)]
    }
}
