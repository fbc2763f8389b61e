//! Solves Split Game: a pile's Grundy value is the least value that none of its moves leaves.

use crate::rules::split::moves;

/// The value of each pile from 0 to `max_pile`, in O(`max_pile`²).
pub fn grundy_values(max_pile: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::with_capacity(max_pile + 1);
    // Stamped with the pile, so that it never needs clearing.
    let mut last_left_by: Vec<usize> = vec![usize::MAX; 1 << u16::BITS];
    for pile in 0..=max_pile {
        let (solved, stamps) = (&values[..], &mut last_left_by[..]);
        moves(pile).for_each(|split| stamps[usize::from(split.nim_sum(solved))] = pile);
        let least_missing = (0..=u16::MAX).find(|&value| stamps[usize::from(value)] != pile);
        values.push(least_missing.expect("a pile has fewer moves than u16 has values"));
    }
    values
}
