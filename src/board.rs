//! Game with Board (Codeforces 1841A).
//!
//! A board starts with n ones. A move wipes two or more equal numbers and writes their sum.
//! Alice moves first, and a player who cannot move **wins**. The numbers interact, so Grundy
//! values and XOR do not apply.
//!
//! # Mid-game boards
//!
//! A board's *live part* is what remains after dropping the largest number for as long as it
//! exceeds the sum of the rest: such a number can never be matched. [`outcome`] and
//! [`winning_move`] cover
//!
//! - any board whose live part totals at most [`MAX_LIVE_TOTAL`],
//! - any start of up to [`MAX_ONES`] ones, and
//! - any board with no move left.
//!
//! They fail for every other board, and for a board that holds a zero.

use core::fmt;

use crate::error::{OutOfRange, Quantity};
use crate::rules::board::{key, live_part, merges, WITHOUT_A_MOVE};
pub use crate::rules::board::{Merge, Outcome, MAX_LIVE_TOTAL, MAX_ONES};

// A `const fn` may not read a static, and an array held by value may be copied at each use.
const TABLE: &[Winner; MAX_ONES + 1] = &include!(concat!(env!("OUT_DIR"), "/winners.rs"));

/// The winner of each start from 0 to [`MAX_ONES`] ones.
///
/// ```
/// use game_tables::board::{Winner, WINNERS};
///
/// assert_eq!(WINNERS[4..=5], [Winner::Bob, Winner::Alice]);
/// ```
pub static WINNERS: [Winner; MAX_ONES + 1] = *TABLE;

/// The key of every live part up to [`MAX_LIVE_TOTAL`] that loses for the player to move.
static LOSING: phf::Set<u32> = include!(concat!(env!("OUT_DIR"), "/losing_boards.rs"));

/// Who wins a start when both play their best. Displays as the judge's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The player who moves first.
    Alice,
    /// The player who moves second.
    Bob,
}

impl Winner {
    /// The judge's word: `Alice` or `Bob`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Who wins a start of `ones` ones, in O(1). Fails above [`MAX_ONES`].
///
/// ```
/// use game_tables::board::{winner, Winner};
///
/// assert_eq!(winner(3), Ok(Winner::Bob));
/// assert_eq!(winner(6), Ok(Winner::Alice));
/// ```
#[inline]
pub const fn winner(ones: usize) -> Result<Winner, OutOfRange> {
    if ones <= MAX_ONES {
        Ok(TABLE[ones])
    } else {
        Err(OutOfRange::new(Quantity::Ones, ones, MAX_ONES))
    }
}

/// How a board ends for the player to move. Fails for a board that is
/// [not covered](self#mid-game-boards).
///
/// Sorts `numbers` in place, which spares an allocation, and then makes one lookup.
///
/// ```
/// use game_tables::board::{outcome, Outcome};
///
/// assert_eq!(outcome(&mut [1, 98, 1]), Ok(Outcome::Loss));
/// assert_eq!(outcome(&mut [2, 98]), Ok(Outcome::Win)); // no move is left
/// assert!(outcome(&mut [20, 20]).is_err());
/// ```
pub fn outcome(numbers: &mut [usize]) -> Result<Outcome, OutOfRange> {
    numbers.sort_unstable();
    if numbers.first() == Some(&0) {
        return Err(OutOfRange::new(Quantity::BoardNumber, 0, 1));
    }
    let live = live_part(numbers);
    let total = live.iter().copied().fold(0, usize::saturating_add);
    let loses = if total <= MAX_LIVE_TOTAL {
        LOSING.contains(&key(live))
    } else if numbers.len() <= MAX_ONES && numbers.last() == Some(&1) {
        TABLE[numbers.len()] == Winner::Bob
    } else if merges(live).next().is_none() {
        return Ok(WITHOUT_A_MOVE);
    } else {
        return Err(OutOfRange::new(Quantity::LiveTotal, total, MAX_LIVE_TOTAL));
    };
    Ok(if loses { Outcome::Loss } else { Outcome::Win })
}

/// A winning move, or `None` if the player to move loses or has no move left. Fails for a board
/// that is [not covered](self#mid-game-boards).
///
/// Sorts `numbers` in place and then makes at most one lookup per legal move. The board that the
/// move leaves is covered too, and so is every board that can follow it.
///
/// ```
/// let mut numbers = [1; 100];
/// let merge = game_tables::board::winning_move(&mut numbers)?.unwrap();
/// assert_eq!((merge.copies(), merge.value()), (98, 1));
/// assert!(merge.leaves(&numbers).eq([1, 1, 98]));
/// # Ok::<(), game_tables::OutOfRange>(())
/// ```
pub fn winning_move(numbers: &mut [usize]) -> Result<Option<Merge>, OutOfRange> {
    if outcome(numbers)? == Outcome::Loss {
        return Ok(None);
    }
    let live = live_part(numbers);
    Ok(merges(live).find(|merge| {
        // No covered board with a move has more live numbers than the largest start.
        let mut next = [0; MAX_ONES];
        let mut length = 0;
        for number in merge.leaves(live) {
            next[length] = number;
            length += 1;
        }
        outcome(&mut next[..length]) == Ok(Outcome::Loss)
    }))
}
