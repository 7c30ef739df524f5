//! One array of numbers in NumPy's `.npy` format.
//!
//! The crates for it bring a whole parser of Python, for a header of three keys.

use std::borrow::Cow;

use super::foreign::PICKLED;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::words::quoted;

pub const MAGIC: &[u8] = b"\x93NUMPY";

pub struct Array<'a> {
    pub shape: Vec<usize>,
    /// For each axis, the elements from one index to the next.
    strides: Vec<usize>,
    element: Element,
    bytes: Cow<'a, [u8]>,
    data_start: usize,
}

#[derive(Clone, Copy)]
struct Element {
    kind: Kind,
    bytes: usize,
    is_big_endian: bool,
}

#[derive(Clone, Copy)]
enum Kind {
    Single,
    Double,
    Signed,
    Unsigned,
}

impl<'a> Array<'a> {
    pub fn read(bytes: Cow<'a, [u8]>) -> Result<Self, TracksError> {
        let damaged = || TracksError::new("this NumPy file is damaged or cut off; save or copy it again");
        let (header, data_start) = header_of(&bytes).ok_or_else(damaged)?;
        let element = Element::described(value_of(header, "descr").ok_or_else(damaged)?)?;
        let shape = shape_in(header).ok_or_else(damaged)?;
        let is_fortran = value_of(header, "fortran_order").ok_or_else(damaged)?.starts_with("True");

        let mut strides = vec![0; shape.len()];
        let mut elements: usize = 1;
        for turn in 0..shape.len() {
            let axis = if is_fortran { turn } else { shape.len() - 1 - turn };
            strides[axis] = elements;
            elements = elements.checked_mul(shape[axis]).ok_or_else(damaged)?;
        }
        if elements > (bytes.len() - data_start) / element.bytes {
            return Err(damaged());
        }
        Ok(Self { shape, strides, element, bytes, data_start })
    }

    /// `index` is within the shape.
    pub fn at(&self, index: &[usize]) -> f64 {
        let place: usize = index.iter().zip(&self.strides).map(|(index, stride)| index * stride).sum();
        self.element.value(&self.bytes[self.data_start + place * self.element.bytes..][..self.element.bytes])
    }
}

/// The header's text, and where it ends.
fn header_of(bytes: &[u8]) -> Option<(&str, usize)> {
    let (length, rest) = match bytes.strip_prefix(MAGIC)? {
        [1, _, low, high, rest @ ..] => (usize::from(u16::from_le_bytes([*low, *high])), rest),
        [2 | 3, _, rest @ ..] => {
            rest.split_first_chunk().map(|(length, rest)| (u32::from_le_bytes(*length) as usize, rest))?
        }
        _ => return None,
    };
    Some((str::from_utf8(rest.get(..length)?).ok()?, bytes.len() - rest.len() + length))
}

/// From the start of the value to the end of the header.
fn value_of<'h>(header: &'h str, key: &str) -> Option<&'h str> {
    Some(header.split_once(key)?.1.split_once(':')?.1.trim_start())
}

fn shape_in(header: &str) -> Option<Vec<usize>> {
    let (lengths, _) = value_of(header, "shape")?.strip_prefix('(')?.split_once(')')?;
    let lengths = lengths.split(',').map(str::trim).filter(|length| !length.is_empty());
    // Python 2 ends a long integer in L.
    lengths.map(|length| length.trim_end_matches('L').parse().ok()).collect()
}

impl Element {
    /// `description` starts as `'<f8'` does.
    fn described(description: &str) -> Result<Self, TracksError> {
        let code = if description.starts_with('[') {
            "records"
        } else {
            description.split(['\'', '"']).nth(1).unwrap_or_default()
        };
        let (kind, bytes) = match code.trim_start_matches(['<', '>', '|', '=']).as_bytes() {
            b"f4" => (Kind::Single, size_of::<f32>()),
            b"f8" => (Kind::Double, size_of::<f64>()),
            [b'i', digit @ (b'1' | b'2' | b'4' | b'8')] => (Kind::Signed, usize::from(digit - b'0')),
            [b'u' | b'b', digit @ (b'1' | b'2' | b'4' | b'8')] => (Kind::Unsigned, usize::from(digit - b'0')),
            [b'O', ..] => return Err(TracksError::new(PICKLED).foreign()),
            _ => {
                let message = format!("the array's type is {}, which is not read; save it as float64", quoted(code));
                return Err(TracksError::new(message).foreign());
            }
        };
        Ok(Self { kind, bytes, is_big_endian: code.starts_with('>') })
    }

    fn value(self, bytes: &[u8]) -> f64 {
        let append = |bits: u64, byte: &u8| bits << u8::BITS | u64::from(*byte);
        let bits = if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) };
        let unused_bits = u64::BITS - u8::BITS * self.bytes as u32;
        match self.kind {
            Kind::Single => f64::from(f32::from_bits(bits as u32)),
            Kind::Double => f64::from_bits(bits),
            Kind::Signed => ((bits << unused_bits).cast_signed() >> unused_bits) as f64,
            Kind::Unsigned => bits as f64,
        }
    }
}
