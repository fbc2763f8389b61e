//! The notation for positions: `1 1 2`, `1x2 2` or `{1, 1, 2}`.

use std::iter;

use super::input::fault::{Fault, Quoted};
use super::input::token;

pub const MAX_NUMBERS: usize = 1_000_000;

const NOTATION: &str = "write whole numbers, VALUExCOUNT runs, or one list such as {1, 1, 2}";

/// `largest` is the game's own limit, to quote for a number that fits no integer.
pub fn parse(text: &str, largest: usize) -> Result<Vec<usize>, String> {
    let text = text.trim();
    if text.is_empty() {
        return Err(format!("the position is missing ({NOTATION})"));
    }
    let braced = text
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'));
    let list = braced.map_or_else(|| text.to_owned(), |list| list.replace(',', " "));

    let mut numbers: Vec<usize> = Vec::new();
    for word in list.split_whitespace() {
        let read = |digits: &str| {
            token::parse(digits.as_bytes()).map_err(|fault| match fault {
                Fault::TooLarge(_) | Fault::TooLong(_) => format!(
                    "{fault} (a position holds at most {MAX_NUMBERS} numbers, none above {largest})"
                ),
                _ => {
                    let word = Quoted::from(word.as_bytes());
                    format!("{word} is not a whole number or a run ({NOTATION})")
                }
            })
        };
        let (value, count) = match word.split_once(['x', 'X', '×']) {
            Some((value, count)) => (read(value)?, read(count)?),
            None => (read(word)?, 1),
        };
        if count > MAX_NUMBERS - numbers.len() {
            return Err(format!("a position holds at most {MAX_NUMBERS} numbers"));
        }
        numbers.extend(iter::repeat(value).take(count));
    }
    Ok(numbers)
}

/// Writes what [`parse`] reads, with equal neighbours as one run.
pub fn write(numbers: &[usize]) -> String {
    match numbers {
        [] => "{}".to_owned(),
        _ => join_runs(numbers, 2, " "),
    }
}

/// Joins the numbers, with `VALUExCOUNT` for `shortest_run` or more equal neighbours.
pub fn join_runs(mut numbers: &[usize], shortest_run: usize, separator: &str) -> String {
    let mut text = String::new();
    while let Some(&value) = numbers.first() {
        let equal = numbers.iter().take_while(|&&next| next == value).count();
        let count = if equal >= shortest_run { equal } else { 1 };
        text += itoa::Buffer::new().format(value);
        if count > 1 {
            text += "x";
            text += itoa::Buffer::new().format(count);
        }
        numbers = &numbers[count..];
        if !numbers.is_empty() {
            text += separator;
        }
    }
    text
}
