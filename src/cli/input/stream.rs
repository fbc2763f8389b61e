//! Walks a stream through one fixed buffer and holds it to the count that it promises.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use game_tables::OutOfRange;

use super::fault::Fault;
use super::location::Location;
use super::plain::{Scanner, BLOCK};
use super::token::{self, Next};

pub const MAX_COUNT: usize = 10_000_000;
const BUFFER_BYTES: usize = 128 * 1024;

/// Receives the numbers after the count. A batch that it refuses comes again one by one, to
/// find the place of the number at fault.
pub type Take<'a> = &'a mut dyn FnMut(&[u32]) -> Result<(), OutOfRange>;

#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Refused(Location, Fault),
}

/// Reads a file or a pipe to its end, to check that nothing follows the last number.
pub fn read_saved(source: &mut dyn Read, take: Take) -> Result<(), Error> {
    let mut text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source);
    read_text(&mut text, false, take)
}

/// Reads a terminal up to the line with the last number. The decoder stays out of this: it
/// waits for three bytes, and `0` with Enter is a whole input of two.
pub fn read_typed(source: &mut dyn Read, take: Take) -> Result<(), Error> {
    read_text(source, true, take)
}

fn read_text(source: &mut dyn Read, stop_early: bool, take: Take) -> Result<(), Error> {
    let mut tally = Tally {
        promised: None,
        found: 0,
        take,
    };
    let mut scanner = Scanner::new();
    let mut buffer: Vec<u8> = vec![0; BUFFER_BYTES];
    let mut buffer_start = Location::START;
    let mut carried = 0;
    loop {
        let fresh = source.read(&mut buffer[carried..]).map_err(Error::Io)?;
        let (text, is_last) = (&buffer[..carried + fresh], fresh == 0);
        let refuse = |(at, fault)| Error::Refused(buffer_start.after(&text[..at]), fault);

        let used = walk(text, is_last, &mut scanner, &mut tally).map_err(refuse)?;
        carried = text.len() - used;
        if is_last || (stop_early && carried == 0 && tally.missing() == Some(0)) {
            return tally.finish().map_err(|fault| refuse((used, fault)));
        }
        buffer_start = buffer_start.after(&text[..used]);
        buffer.copy_within(used..used + carried, 0);
    }
}

/// Tallies every finished token. Gives the offset of the unfinished rest, or of a fault.
fn walk(
    text: &[u8],
    is_last: bool,
    scanner: &mut Scanner,
    tally: &mut Tally,
) -> Result<usize, (usize, Fault)> {
    let mut at = 0;
    loop {
        let (numbers, end) = scanner.scan(text, at);
        if tally.add_batch(numbers) {
            at = end;
            continue;
        }
        // Token by token through the refused batch, or the block that is not plain.
        let scan_again = end.max(at + BLOCK);
        while at < scan_again {
            let token = match token::next(text, at, is_last) {
                Next::Token(token) => token,
                Next::Unfinished(start) => return Ok(start),
            };
            (tally.add_token(&text[token.clone()])).map_err(|fault| (token.start, fault))?;
            at = token.end;
        }
    }
}

struct Tally<'a> {
    promised: Option<usize>,
    found: usize,
    take: Take<'a>,
}

impl Tally<'_> {
    fn missing(&self) -> Option<usize> {
        Some(self.promised? - self.found)
    }

    /// Declines, without saying why, a batch that is empty or has anything wrong with it.
    fn add_batch(&mut self, numbers: &[u32]) -> bool {
        let fits = (1..=self.missing().unwrap_or(0)).contains(&numbers.len());
        let taken = fits && (self.take)(numbers).is_ok();
        if taken {
            self.found += numbers.len();
        }
        taken
    }

    fn add_token(&mut self, token: &[u8]) -> Result<(), Fault> {
        let number = token::parse(token)?;
        match self.promised {
            None if number > MAX_COUNT => return Err(Fault::CountTooHigh(number)),
            None => self.promised = Some(number),
            Some(promised) if self.found == promised => return Err(Fault::TooMany(promised)),
            Some(_) => {
                let number = u32::try_from(number).map_err(|_| Fault::TooLarge(token.into()))?;
                (self.take)(&[number]).map_err(Fault::OutOfRange)?;
                self.found += 1;
            }
        }
        Ok(())
    }

    fn finish(&self) -> Result<(), Fault> {
        match (self.promised, self.found) {
            (None, _) => Err(Fault::Empty),
            (Some(promised), found) if found < promised => Err(Fault::TooFew { promised, found }),
            _ => Ok(()),
        }
    }
}
