//! Lines and columns, counted a buffer at a time so that no reader has to track them.

use std::fmt;

use bstr::ByteSlice;

/// A place as an editor shows it. LF, CRLF and CR each end a line; columns count characters.
#[derive(Clone, Copy, Debug)]
pub struct Location {
    line: u64,
    column: u64,
    previous_byte: u8,
}

impl Location {
    pub const START: Self = Self {
        line: 1,
        column: 1,
        previous_byte: 0,
    };

    /// The place reached by reading `text` from here.
    pub fn after(mut self, text: &[u8]) -> Self {
        let mut last_line = text;
        if let Some(line_end) = text.rfind_byteset("\r\n") {
            self.line += u64::from(breaks_line(self.previous_byte, text[0]));
            self.line += count_pairs(text, &text[1..], breaks_line);
            self.column = 1;
            last_line = &text[line_end + 1..];
        }
        self.column += count_pairs(last_line, last_line, |_, byte| starts_character(byte));
        self.previous_byte = *text.last().unwrap_or(&self.previous_byte);
        self
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

fn breaks_line(previous: u8, byte: u8) -> bool {
    (byte == b'\r') | ((byte == b'\n') & (previous != b'\r'))
}

fn starts_character(byte: u8) -> bool {
    byte & 0b1100_0000 != 0b1000_0000
}

/// Sums in `u8`, a chunk at a time, so that the compiler tests 16 bytes at once.
fn count_pairs(left: &[u8], right: &[u8], test: impl Fn(u8, u8) -> bool) -> u64 {
    const CHUNK: usize = 224;
    let count_chunk = |(left, right): (&[u8], &[u8])| -> u8 {
        let hits = left.iter().zip(right).map(|(&a, &b)| u8::from(test(a, b)));
        hits.sum()
    };
    let chunks = left.chunks(CHUNK).zip(right.chunks(CHUNK));
    chunks.map(count_chunk).map(u64::from).sum()
}
