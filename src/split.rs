//! Split Game (CTU Open Contest 2018 H, Baekjoon 16340).
//!
//! A move takes a pile P and a size K with 1 ≤ K < P, and replaces the pile by as many piles of K
//! as fit, plus one pile of the remainder if there is one. A player who cannot move loses.
//!
//! Piles do not affect each other, so the player to move wins exactly when the XOR of the piles'
//! Grundy values, their *nim-sum*, is not zero.

use core::fmt;

use crate::error::{OutOfRange, Quantity};
pub use crate::rules::split::{moves, Split};

/// The largest pile in the table: 2000, or up to 65,535 if `GAME_TABLES_MAX_PILE` is set at
/// build time.
pub const MAX_PILE: usize = include!(concat!(env!("OUT_DIR"), "/max_pile.rs"));

// A `const fn` may not read a static, and an array held by value may be copied at each use.
const TABLE: &[u16; MAX_PILE + 1] = &include!(concat!(env!("OUT_DIR"), "/grundy.rs"));

/// The Grundy value of each pile from 0 to [`MAX_PILE`].
///
/// ```
/// assert_eq!(game_tables::split::GRUNDY[..7], [0, 0, 1, 2, 1, 2, 3]);
/// ```
pub static GRUNDY: [u16; MAX_PILE + 1] = *TABLE;

/// Who wins when both play their best. Displays as the judge's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The player to move.
    First,
    /// The other player.
    Second,
}

impl Winner {
    /// The judge's word: `First` or `Second`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::First => "First",
            Self::Second => "Second",
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The nim-sum of piles that arrive one at a time.
///
/// ```
/// use game_tables::split::{NimSum, Winner};
///
/// let sum = (1..=3).try_fold(NimSum::EMPTY, NimSum::with)?;
/// assert_eq!((sum.value(), sum.winner()), (3, Winner::First));
/// # Ok::<(), game_tables::OutOfRange>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NimSum(u16);

impl NimSum {
    /// The sum of no piles.
    pub const EMPTY: Self = Self(0);

    /// The sum with one more pile, in O(1). Fails for a pile above [`MAX_PILE`].
    #[inline]
    pub const fn with(self, pile: usize) -> Result<Self, OutOfRange> {
        match grundy(pile) {
            Ok(value) => Ok(Self(self.0 ^ value)),
            Err(error) => Err(error),
        }
    }

    /// The XOR of the piles' Grundy values.
    #[inline]
    pub const fn value(self) -> u16 {
        self.0
    }

    /// Who wins with these piles.
    #[inline]
    pub const fn winner(self) -> Winner {
        match self.0 {
            0 => Winner::Second,
            _ => Winner::First,
        }
    }
}

/// The Grundy value of one pile, in O(1). Fails for a pile above [`MAX_PILE`].
///
/// ```
/// use game_tables::split::{grundy, MAX_PILE};
///
/// assert_eq!(grundy(6), Ok(3));
/// assert!(grundy(MAX_PILE + 1).is_err());
/// ```
#[inline]
pub const fn grundy(pile: usize) -> Result<u16, OutOfRange> {
    if pile <= MAX_PILE {
        Ok(TABLE[pile])
    } else {
        Err(OutOfRange::new(Quantity::Pile, pile, MAX_PILE))
    }
}

/// The XOR of the piles' Grundy values, in O(piles). Fails at the first pile above [`MAX_PILE`].
///
/// ```
/// assert_eq!(game_tables::split::nim_sum(&[1, 2, 3]), Ok(0 ^ 1 ^ 2));
/// ```
#[inline]
pub const fn nim_sum(piles: &[usize]) -> Result<u16, OutOfRange> {
    let mut sum = NimSum::EMPTY;
    let mut index = 0;
    while index < piles.len() {
        sum = match sum.with(piles[index]) {
            Ok(sum) => sum,
            Err(error) => return Err(error),
        };
        index += 1;
    }
    Ok(sum.value())
}

/// Who wins with these piles, in O(piles). Fails at the first pile above [`MAX_PILE`].
///
/// ```
/// use game_tables::split::{winner, Winner};
///
/// assert_eq!(winner(&[1, 2, 3]), Ok(Winner::First));
/// assert_eq!(winner(&[1, 2, 2]), Ok(Winner::Second));
/// ```
#[inline]
pub const fn winner(piles: &[usize]) -> Result<Winner, OutOfRange> {
    match nim_sum(piles) {
        Ok(value) => Ok(NimSum(value).winner()),
        Err(error) => Err(error),
    }
}

/// A winning move and the index of the pile it splits, or `None` if the player to move loses.
///
/// Takes O(piles + [`MAX_PILE`]). Fails at the first pile above [`MAX_PILE`].
///
/// ```
/// let mut piles = vec![1, 2, 3];
/// let (index, split) = game_tables::split::winning_move(&piles)?.unwrap();
/// assert_eq!((split.pile(), split.size()), (3, 2));
///
/// piles.splice(index..=index, split.pieces());
/// assert_eq!(piles, [1, 2, 2, 1]);
/// # Ok::<(), game_tables::OutOfRange>(())
/// ```
pub fn winning_move(piles: &[usize]) -> Result<Option<(usize, Split)>, OutOfRange> {
    let sum = nim_sum(piles)?;
    // A pile can move to every value below its own, so only the first such pile is scanned.
    Ok(piles.iter().enumerate().find_map(|(index, &pile)| {
        let wanted = TABLE[pile] ^ sum;
        if wanted >= TABLE[pile] {
            return None;
        }
        let split = moves(pile).find(|split| split.nim_sum(TABLE) == wanted)?;
        Some((index, split))
    }))
}
