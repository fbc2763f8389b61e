//! Both games' rules, written again as plainly as possible. Nothing here uses the crate.

// Each test crate uses a part.
#![allow(dead_code)]

/// Every multiset of positive numbers that totals at most `most`: by total, each ascending.
pub fn multisets(most: usize) -> Vec<Vec<usize>> {
    fn with_total(total: usize, least: usize) -> Vec<Vec<usize>> {
        if total == 0 {
            return vec![vec![]];
        }
        let mut all = vec![];
        for first in least..=total {
            for rest in with_total(total - first, first) {
                all.push([vec![first], rest].concat());
            }
        }
        all
    }
    (0..=most).flat_map(|total| with_total(total, 1)).collect()
}

pub fn sorted(numbers: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut numbers: Vec<_> = numbers.into_iter().collect();
    numbers.sort();
    numbers
}

pub fn copies(numbers: &[usize], value: usize) -> usize {
    numbers.iter().filter(|&&number| number == value).count()
}

pub fn distinct(numbers: &[usize]) -> Vec<usize> {
    let mut values = sorted(numbers.to_vec());
    values.dedup();
    values
}

/// The sorted board after a merge, which must be legal.
pub fn after_merge(board: &[usize], value: usize, count: usize) -> Vec<usize> {
    assert!(count >= 2);
    let mut next = board.to_vec();
    for _ in 0..count {
        next.remove(next.iter().position(|&number| number == value).unwrap());
    }
    next.push(value * count);
    sorted(next)
}

pub fn next_boards(board: &[usize]) -> Vec<Vec<usize>> {
    let mut all = vec![];
    for value in distinct(board) {
        all.extend((2..=copies(board, value)).map(|count| after_merge(board, value, count)));
    }
    all
}

/// The sorted piles after a split, which must be legal.
pub fn after_split(piles: &[usize], mut pile: usize, size: usize) -> Vec<usize> {
    assert!(1 <= size && size < pile);
    let mut next = piles.to_vec();
    next.remove(next.iter().position(|&other| other == pile).unwrap());
    while pile > 0 {
        next.push(size.min(pile));
        pile -= size.min(pile);
    }
    sorted(next)
}
