//! The rules of Game with Board. A board is a slice of numbers; `sorted` means ascending.

use core::iter;

/// The most ones that a start in the table has.
pub const MAX_ONES: usize = 100;

/// The largest total of a [live part](crate::board#mid-game-boards) in the mid-game table.
pub const MAX_LIVE_TOTAL: usize = 32;

/// What becomes of a player who cannot move.
pub const WITHOUT_A_MOVE: Outcome = Outcome::Win;

/// How a board ends for the player to move, when both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move wins, by a winning move or by having no move left.
    Win,
    /// The player to move loses, whatever they play.
    Loss,
}

/// A move: wipe two or more equal numbers and write their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Merge {
    value: usize,
    copies: usize,
}

impl Merge {
    /// The number that is wiped.
    pub const fn value(self) -> usize {
        self.value
    }

    /// How many copies of it are wiped.
    pub const fn copies(self) -> usize {
        self.copies
    }

    /// The number that is written.
    pub const fn sum(self) -> usize {
        self.value * self.copies
    }

    /// What this move leaves of the board it was found for: the numbers kept, then the sum.
    pub fn leaves(self, numbers: &[usize]) -> impl Iterator<Item = usize> + '_ {
        let mut to_wipe = self.copies;
        let kept = numbers.iter().copied().filter(move |&number| {
            let wiped = number == self.value && to_wipe > 0;
            to_wipe -= usize::from(wiped);
            !wiped
        });
        kept.chain(iter::once(self.sum()))
    }
}

/// Every legal move. The most copies of a number come first: they end the game soonest.
pub fn merges(sorted: &[usize]) -> impl Iterator<Item = Merge> + '_ {
    let mut rest = sorted;
    let mut copies = 0;
    iter::from_fn(move || {
        while copies < 2 {
            rest = &rest[copies..];
            let value = *rest.first()?;
            copies = rest.partition_point(|&number| number == value);
        }
        let merge = Merge {
            value: rest[0],
            copies,
        };
        rest = &rest[1..];
        copies -= 1;
        Some(merge)
    })
}

/// Drops the largest number while it exceeds the sum of the rest, since nothing can match it.
pub fn live_part(sorted: &[usize]) -> &[usize] {
    let mut live = 0;
    let mut sum_before: usize = 0;
    for (index, &number) in sorted.iter().enumerate() {
        if number <= sum_before {
            live = index + 1;
        }
        sum_before = sum_before.saturating_add(number);
    }
    &sorted[..live]
}

/// Packs a board of positive numbers that totals at most [`MAX_LIVE_TOTAL`].
///
/// A number takes as many bits as its value and sets the highest: `1 1 3` is `0b100_1_1`.
pub fn key(sorted: &[usize]) -> u32 {
    let pack = |key: u32, &number: &usize| (key << 1 | 1) << (number - 1);
    sorted.iter().rev().fold(0, pack)
}
