use std::collections::{HashMap, HashSet};

use game_tables::split::{self, NimSum, Winner, GRUNDY, MAX_PILE};

use crate::common::{after_split, distinct, multisets, sorted};

#[test]
fn every_grundy_value_follows_the_plain_recurrence() {
    let mut values: Vec<u16> = vec![];
    for pile in 0..=MAX_PILE {
        let mut reachable = HashSet::new();
        for size in 1..pile {
            let (mut left, mut sum) = (pile, 0);
            while left > 0 {
                let piece = size.min(left);
                sum ^= values[piece];
                left -= piece;
            }
            reachable.insert(sum);
        }
        values.push((0..).find(|value| !reachable.contains(value)).unwrap());
        assert_eq!(GRUNDY[pile], values[pile], "pile {pile}");
        assert_eq!(split::grundy(pile), Ok(values[pile]), "pile {pile}");
    }
}

#[test]
fn values_first_pass_255_at_pile_15_399() {
    let first = GRUNDY.iter().position(|&value| value > 255);
    assert_eq!(first, (MAX_PILE >= 15_399).then_some(15_399));
}

/// Whether the player to move wins, by playing the whole position out.
fn wins(piles: &[usize], known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&answer) = known.get(piles) {
        return answer;
    }
    let answer = (distinct(piles).into_iter())
        .any(|pile| (1..pile).any(|size| !wins(&after_split(piles, pile, size), known)));
    known.insert(piles.to_vec(), answer);
    answer
}

#[test]
fn every_position_up_to_22_tokens_agrees_with_a_search_that_knows_no_xor() {
    let mut known = HashMap::new();
    for piles in multisets(22) {
        let first = wins(&piles, &mut known);
        let expected = if first { Winner::First } else { Winner::Second };
        assert_eq!(split::winner(&piles), Ok(expected), "{piles:?}");

        let leaves = advised(&piles);
        assert_eq!(leaves.is_some(), first, "{piles:?}");
        assert!(
            !leaves.is_some_and(|next| wins(&next, &mut known)),
            "{piles:?}"
        );
    }
}

#[test]
fn large_positions_fold_alike_and_winning_moves_leave_a_zero_sum() {
    let rng = fastrand::Rng::with_seed(1);
    let xor = |piles: &[usize]| piles.iter().fold(0, |sum, &pile| sum ^ GRUNDY[pile]);
    for _ in 0..500 {
        let piles: Vec<_> = (0..rng.usize(..50))
            .map(|_| rng.usize(..=MAX_PILE))
            .collect();
        let streamed = piles.iter().copied().try_fold(NimSum::EMPTY, NimSum::with);
        assert_eq!(streamed.map(NimSum::value), Ok(xor(&piles)));
        assert_eq!(split::nim_sum(&piles), Ok(xor(&piles)));
        let left = advised(&piles).map(|next| xor(&next));
        assert_eq!(left, (xor(&piles) != 0).then_some(0), "{piles:?}");
    }
}

#[test]
fn moves_lists_exactly_the_legal_moves() {
    for pile in 0..200 {
        let listed = split::moves(pile).map(|split| (split.pile(), sorted(split.pieces())));
        let legal = (1..pile)
            .rev()
            .map(|size| (pile, after_split(&[pile], pile, size)));
        assert!(listed.eq(legal), "pile {pile}");
    }
}

/// What the library's winning move leaves, once it has proved legal.
fn advised(piles: &[usize]) -> Option<Vec<usize>> {
    let (index, split) = split::winning_move(piles).unwrap()?;
    assert_eq!(split.pile(), piles[index]);
    Some(after_split(piles, split.pile(), split.size()))
}
