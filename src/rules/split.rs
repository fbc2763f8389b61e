//! The rules of Split Game.

use core::iter;
use core::ops::RangeInclusive;

/// The variable that sets the table's largest pile at build time.
pub const LIMIT_VARIABLE: &str = "GAME_TABLES_MAX_PILE";

/// The values that the variable may take. The first is the default.
pub const LIMITS: RangeInclusive<usize> = 2000..=65_535;

/// A move: replace a pile by as many smaller piles of one size as fit, plus any remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    size: usize,
    copies: usize,
    remainder: usize,
}

impl Split {
    /// The pile that is split.
    pub const fn pile(self) -> usize {
        self.size * self.copies + self.remainder
    }

    /// The size of the new piles.
    pub const fn size(self) -> usize {
        self.size
    }

    /// The piles that take the place of the old one, the remainder last.
    pub fn pieces(self) -> impl Iterator<Item = usize> {
        let remainder = (self.remainder > 0).then_some(self.remainder);
        iter::repeat(self.size).take(self.copies).chain(remainder)
    }

    /// The XOR of the pieces' values, in O(1): equal piles cancel in pairs.
    pub(crate) fn nim_sum(self, grundy: &[u16]) -> u16 {
        let unpaired = if self.copies % 2 == 1 { self.size } else { 0 };
        grundy[unpaired] ^ grundy[self.remainder]
    }
}

/// Every legal move on one pile, from the largest size down. Piles of 0 and 1 have none.
///
/// ```
/// let pieces: Vec<Vec<usize>> = game_tables::split::moves(4)
///     .map(|split| split.pieces().collect())
///     .collect();
/// assert_eq!(pieces, [vec![3, 1], vec![2, 2], vec![1, 1, 1, 1]]);
/// ```
pub fn moves(pile: usize) -> impl Iterator<Item = Split> {
    let (mut copies, mut remainder) = (1, 0);
    (1..pile).rev().map(move |size| {
        // Each copy shrinks by one and hands it to the remainder, so few sizes need a division.
        remainder += copies;
        if remainder >= size {
            (copies, remainder) = (pile / size, pile % size);
        }
        Split {
            size,
            copies,
            remainder,
        }
    })
}
