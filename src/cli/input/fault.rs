//! What can be wrong with input, in the words that the user reads.

use std::fmt;

use game_tables::OutOfRange;

use super::stream::MAX_COUNT;
use super::token::MAX_CHARS;

#[derive(Debug)]
pub enum Fault {
    Empty,
    NotText(Quoted),
    NotANumber(Quoted),
    TooLong(Quoted),
    TooLarge(Quoted),
    CountTooHigh(usize),
    TooFew { promised: usize, found: usize },
    TooMany(usize),
    OutOfRange(OutOfRange),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(
                f,
                "the input is empty (give a count, then that many numbers)"
            ),
            Self::NotText(token) => write!(
                f,
                "{token} is not a whole number: its bytes are not text (save the input as UTF-8)"
            ),
            Self::NotANumber(token) => write!(
                f,
                "{token} is not a whole number (write only digits, with spaces between numbers)"
            ),
            Self::TooLong(token) => write!(f, "{token} is longer than {MAX_CHARS} characters"),
            Self::TooLarge(token) => write!(f, "{token} is too large"),
            Self::CountTooHigh(count) => {
                write!(f, "count {count} is above the limit of {MAX_COUNT}")
            }
            Self::TooFew { promised, found } => write!(
                f,
                "fewer numbers than promised: the count is {promised}, but the input ends after \
                 {found} (the first number is the count)"
            ),
            Self::TooMany(promised) => write!(
                f,
                "more numbers than promised: the count is {promised} (the first number is the \
                 count)"
            ),
            Self::OutOfRange(error) => error.fmt(f),
        }
    }
}

/// A piece of input made safe to print: cut short, with control characters escaped.
#[derive(Debug)]
pub struct Quoted(String);

impl From<&[u8]> for Quoted {
    fn from(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let shown: String = text.chars().take(MAX_CHARS).collect();
        let cut = if shown.len() < text.len() { "..." } else { "" };
        Self(format!("{shown:?}{cut}"))
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
