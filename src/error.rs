//! The library's one error.

use core::fmt;

use crate::rules::board::{MAX_LIVE_TOTAL, MAX_ONES};
use crate::rules::split::{LIMITS, LIMIT_VARIABLE};

/// A value that the tables do not cover.
///
/// ```
/// let error = game_tables::board::winner(101).unwrap_err();
/// assert_eq!((error.value(), error.limit()), (101, 100));
/// assert_eq!(error.to_string(), "a start of 101 ones is above the limit of 100");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutOfRange {
    quantity: Quantity,
    value: usize,
    limit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Quantity {
    Pile,
    Ones,
    BoardNumber,
    LiveTotal,
}

impl OutOfRange {
    pub(crate) const fn new(quantity: Quantity, value: usize, limit: usize) -> Self {
        Self {
            quantity,
            value,
            limit,
        }
    }

    /// The refused value: a pile, a count of ones, a zero on a board, or the total of a board's
    /// live part (which saturates at `usize::MAX`).
    pub const fn value(self) -> usize {
        self.value
    }

    /// The nearest value that is in range.
    pub const fn limit(self) -> usize {
        self.limit
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, limit, .. } = *self;
        match self.quantity {
            Quantity::Pile => {
                write!(f, "pile {value} is above the limit of {limit}")?;
                if LIMITS.contains(&value) {
                    write!(f, " (rebuild with {LIMIT_VARIABLE} to raise it)")?;
                }
                Ok(())
            }
            Quantity::Ones => write!(f, "a start of {value} ones is above the limit of {limit}"),
            Quantity::BoardNumber => {
                write!(
                    f,
                    "a board cannot hold {value}: its numbers start at {limit}"
                )
            }
            Quantity::LiveTotal => write!(
                f,
                "the board's live part totals {value}{}; the tables cover live parts that total \
                 at most {MAX_LIVE_TOTAL}, starts of up to {MAX_ONES} ones, and boards with no \
                 move left",
                if value == usize::MAX { " or more" } else { "" },
            ),
        }
    }
}

#[cfg(feature = "std")]
impl std::error::Error for OutOfRange {}
