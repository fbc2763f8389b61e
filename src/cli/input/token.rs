//! Where a token ends, and the one definition of a valid number.

use std::char::REPLACEMENT_CHARACTER;
use std::num::IntErrorKind;
use std::ops::Range;

use bstr::ByteSlice;

use super::fault::{Fault, Quoted};

pub const MAX_CHARS: usize = 32;

/// Web pages and joined files leave these beside numbers. Between two digits they are refused,
/// since the text then looks like one number and may mean two.
const ZERO_WIDTH: [char; 3] = ['\u{200B}', '\u{2060}', '\u{FEFF}'];

pub enum Next {
    Token(Range<usize>),
    /// Nothing from this offset on can be judged before more text comes.
    Unfinished(usize),
}

/// The first token at or after `from`. An overlong one is cut as soon as it is known to be so.
pub fn next(text: &[u8], from: usize, is_last: bool) -> Next {
    let (mut start, mut at, mut chars) = (from, from, 0);
    while chars <= MAX_CHARS {
        let (character, width) = bstr::decode_utf8(&text[at..]);
        match character {
            // The text ends here, perhaps inside a character.
            None if at + width == text.len() && !is_last => return Next::Unfinished(start),
            None if width == 0 && chars == 0 => return Next::Unfinished(start),
            None if width == 0 => break,
            Some(space) if space.is_whitespace() && chars > 0 => break,
            Some(space) if chars == 0 && (space.is_whitespace() || ZERO_WIDTH.contains(&space)) => {
                start += width;
            }
            _ => chars += 1,
        }
        at += width;
    }
    Next::Token(start..at)
}

/// A valid number is at most [`MAX_CHARS`] characters that the standard library reads as `usize`.
pub fn parse(token: &[u8]) -> Result<usize, Fault> {
    let Ok(text) = token.to_str() else {
        return Err(Fault::NotText(token.into()));
    };
    let too_long = text.len() > MAX_CHARS && text.chars().count() > MAX_CHARS;
    let fault: fn(Quoted) -> Fault = match text.trim_end_matches(ZERO_WIDTH).parse() {
        Ok(number) if !too_long => return Ok(number),
        // What UTF-16 looks like without its mark, or after damage.
        _ if text.contains(['\0', REPLACEMENT_CHARACTER]) => Fault::NotText,
        _ if too_long => Fault::TooLong,
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Fault::TooLarge,
        _ => Fault::NotANumber,
    };
    Err(fault(token.into()))
}
