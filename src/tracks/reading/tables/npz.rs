//! The arrays in NumPy's `.npz`, which is a zip archive of `.npy` files.

use std::borrow::Cow;

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive};

use super::foreign::SPREADSHEET;
use super::npy::Array;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::file::refuse_bytes;

pub const MAGIC: &[u8] = b"PK\x03\x04";
/// What Excel's and LibreOffice's files hold.
const SPREADSHEET_MEMBERS: [&str; 2] = ["xl/workbook.xml", "content.xml"];

/// At least one array, each with its name. Those that hold other things than numbers are passed over.
pub fn unpack(bytes: &[u8]) -> Result<Vec<(String, Array<'_>)>, TracksError> {
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let members = archive.entries().collect::<Result<Vec<_>, _>>().map_err(damaged)?;
    refuse_bytes(members.iter().map(|member| member.uncompressed_size_hint()).fold(0, u64::saturating_add))?;

    let mut arrays = Vec::new();
    let mut refusal = TracksError::new("this is a zip archive with no NumPy array in it; unpack it first").foreign();
    for member in members {
        let path = String::from_utf8_lossy(member.file_path().as_bytes()).into_owned();
        if SPREADSHEET_MEMBERS.contains(&path.as_str()) {
            return Err(TracksError::new(SPREADSHEET).foreign());
        }
        let Some(name) = path.strip_suffix(".npy") else { continue };
        let (start, end) = archive.get_entry(member.wayfinder()).map_err(damaged)?.compressed_data_range();
        let packed = bytes.get(start as usize..end as usize).ok_or_else(|| damaged(()))?;
        let size = member.uncompressed_size_hint() as usize;
        let contents = match member.compression_method() {
            CompressionMethod::STORE => Cow::Borrowed(packed),
            CompressionMethod::DEFLATE => Cow::Owned(decompress_to_vec_with_limit(packed, size).map_err(damaged)?),
            _ => return Err(TracksError::new("its compression is not NumPy's; save it again with numpy.savez")),
        };
        if contents.len() != size || rawzip::crc32(&contents) != member.crc32() {
            return Err(damaged(()));
        }
        match Array::read(contents) {
            Ok(array) => arrays.push((name.to_owned(), array)),
            Err(error) if error.is_foreign() => refusal = error,
            Err(error) => return Err(error),
        }
    }
    if arrays.is_empty() { Err(refusal) } else { Ok(arrays) }
}

fn damaged<E>(_cause: E) -> TracksError {
    TracksError::new("this archive is damaged or cut off; save or copy it again")
}
