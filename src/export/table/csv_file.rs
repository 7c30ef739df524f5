//! A table as CSV.

use std::io::{self, BufWriter, Write};

use super::cell::{AsCell, Cell, Text, text};
use super::rows::{InMemory, Rows};

const BUFFER_BYTES: usize = 1 << 16;
/// Between these magnitudes zmij writes no exponent.
const LEAST_WITHOUT_EXPONENT: f32 = 1e-4;
const MOST_WITHOUT_EXPONENT: f32 = 1e7;

/// A CSV file that is written cell by cell. Floats come out in the shortest form that reads back the same.
///
/// Only text can need quotes, so only text goes through the `csv` crate: a trajectory is millions of numbers.
pub struct Table<W: Write> {
    sink: BufWriter<W>,
    /// The row so far, with a comma after each cell.
    row: Vec<u8>,
    /// The last text and the last `f64`, as they were given and written. A frame's rows share their type and time.
    last_text: (String, Vec<u8>),
    last_double: (Option<u64>, Vec<u8>),
}

impl<W: Write> Table<W> {
    pub fn new(sink: W, header: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<Self> {
        let mut table = Self::headless(sink);
        for name in header {
            table.cells(&[&Text(name.as_ref())])?;
        }
        table.row(&[])?;
        Ok(table)
    }

    /// For rows that follow those which a file already has.
    pub fn headless(sink: W) -> Self {
        let sink = BufWriter::with_capacity(BUFFER_BYTES, sink);
        Self { sink, row: Vec::new(), last_text: Default::default(), last_double: Default::default() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell<'_>) -> io::Result<()> {
        self.format(cell)?;
        self.row.push(b',');
        Ok(())
    }

    #[inline(always)]
    fn format(&mut self, cell: Cell<'_>) -> io::Result<()> {
        match cell {
            Cell::Signed(value) => self.row.write_all(itoa::Buffer::new().format(value).as_bytes()),
            Cell::Unsigned(value) => self.row.write_all(itoa::Buffer::new().format(value).as_bytes()),
            Cell::Single(Some(value)) => write_single(&mut self.row, value),
            Cell::Double(Some(value)) => {
                let (bits, written) = &mut self.last_double;
                if bits.replace(value.to_bits()) != Some(value.to_bits()) {
                    *written = value.to_string().into_bytes();
                }
                self.row.write_all(written)
            }
            Cell::Single(None) | Cell::Double(None) => Ok(()),
            Cell::Flag(value) => write!(self.row, "{value}"),
            Cell::Word(word) => self.row.write_all(&quoted(word)?),
            Cell::Text(name) => {
                if self.last_text.0 != name {
                    self.last_text = (name.to_owned(), quoted(&text(name))?);
                }
                self.row.write_all(&self.last_text.1)
            }
        }
    }
}

/// As `Display` writes it, and several times as fast.
#[inline(always)]
fn write_single(row: &mut Vec<u8>, value: f32) -> io::Result<()> {
    // A third of a flat scene's numbers.
    if value.to_bits() == 0 {
        return row.write_all(b"0");
    }
    if (LEAST_WITHOUT_EXPONENT..MOST_WITHOUT_EXPONENT).contains(&value.abs()) {
        let mut buffer = zmij::Buffer::new();
        let digits = buffer.format_finite(value);
        // One decimal short of the exact value is a tie, which the two round in different ways.
        let point_of_a_tie = digits.len().checked_sub(exact_decimals(value));
        if point_of_a_tie.and_then(|place| digits.as_bytes().get(place)) != Some(&b'.') {
            return row.write_all(digits.strip_suffix(".0").unwrap_or(digits).as_bytes());
        }
    }
    write!(row, "{value}")
}

/// How many decimals `value` has if none is left out: one for each binary place.
fn exact_decimals(value: f32) -> usize {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let bits = value.abs().to_bits();
    let exponent = (bits >> FRACTION_BITS) as i32 - (f32::MAX_EXP - 1);
    let used_fraction_bits = FRACTION_BITS - bits.trailing_zeros().min(FRACTION_BITS);
    (used_fraction_bits as i32 - exponent).max(0) as usize
}

/// `field` in quotes if it needs them.
fn quoted(field: &str) -> io::Result<Vec<u8>> {
    // Room for a doubled quote in place of every byte, and two about them.
    let mut writer = csv::WriterBuilder::new().buffer_capacity(2 * field.len() + 4).from_writer(Vec::new());
    // The next field closes the quotes.
    writer.write_field(field)?;
    writer.write_field("")?;
    let mut bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    bytes.pop();
    Ok(bytes)
}

impl<W: Write> Rows for Table<W> {
    fn cells(&mut self, cells: &[&dyn AsCell]) -> io::Result<()> {
        for cell in cells {
            self.add(cell.as_cell())?;
        }
        Ok(())
    }

    /// The same without a call for each cell.
    fn particle_row(&mut self, step: u64, time: f64, id: u32, type_name: &str, motion: [f32; 6]) -> io::Result<()> {
        self.add(step.as_cell())?;
        self.add(time.as_cell())?;
        self.add(id.as_cell())?;
        self.add(Cell::Text(type_name))?;
        for value in motion {
            self.add(value.as_cell())?;
        }
        self.row(&[])
    }

    fn row(&mut self, cells: &[&dyn AsCell]) -> io::Result<()> {
        self.cells(cells)?;
        self.row.pop();
        self.row.push(b'\n');
        let written = self.sink.write_all(&self.row);
        self.row.clear();
        written
    }
}

impl InMemory for Vec<u8> {
    type Rows = Table<Self>;

    fn start(header: Vec<String>) -> io::Result<Table<Self>> {
        Table::new(Self::new(), header)
    }

    fn finish(table: Table<Self>) -> io::Result<Self> {
        table.sink.into_inner().map_err(io::IntoInnerError::into_error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::table::in_memory;

    #[test]
    fn a_single_is_written_as_it_is_displayed() {
        let ties =
            (1..20_000).flat_map(|odd| [3, 6, 9, 13].map(|places| (odd * 838 + 1) as f32 / (1 << places) as f32));
        let all_sizes = (0..=u32::MAX).step_by(40_009).map(f32::from_bits);
        for value in ties.chain(all_sizes).chain([0.0, -0.0, 1e-4, 1e7, 163.828_13, f32::INFINITY]) {
            let mut written = Vec::new();
            write_single(&mut written, value).unwrap();
            assert_eq!(String::from_utf8(written).unwrap(), value.to_string());
        }
    }

    #[test]
    fn any_text_reads_back() {
        let names = ["", "a", "a", "a,b", "\"", "\"\"\"", "two\nlines", " é ", ""];
        let bytes: Vec<u8> =
            in_memory(["name", "word"], |rows| names.iter().try_for_each(|name| rows.row(&[&Text(name), name])));
        let rows: Vec<csv::StringRecord> =
            csv::Reader::from_reader(bytes.as_slice()).records().map(Result::unwrap).collect();
        assert_eq!(rows, names.map(|name| vec![name, name]));
    }
}
