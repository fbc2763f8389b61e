use std::collections::HashMap;

use game_tables::board::{self, Outcome, Winner, WINNERS};

use crate::common::{after_merge, multisets, next_boards, sorted};

/// Whether the player to move wins, by playing the whole board out. It knows no live parts.
fn wins(board: &[usize], known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&answer) = known.get(board) {
        return answer;
    }
    let options = next_boards(board);
    let answer = options.is_empty() || options.iter().any(|next| !wins(next, known));
    known.insert(board.to_vec(), answer);
    answer
}

/// Checks the outcome and the winning move, with the numbers given in descending order.
fn check(board: &[usize], expected: bool, known: &mut HashMap<Vec<usize>, bool>) {
    let descending = || board.iter().rev().copied().collect::<Vec<_>>();
    let outcome = if expected {
        Outcome::Win
    } else {
        Outcome::Loss
    };
    assert_eq!(board::outcome(&mut descending()), Ok(outcome), "{board:?}");

    let advice = board::winning_move(&mut descending()).unwrap();
    let can_move = board.windows(2).any(|pair| pair[0] == pair[1]);
    assert_eq!(advice.is_some(), expected && can_move, "{board:?}");
    if let Some(merge) = advice {
        let next = after_merge(board, merge.value(), merge.copies());
        assert_eq!(sorted(merge.leaves(&descending())), next);
        assert!(!wins(&next, known), "{board:?}");
    }
}

#[test]
fn every_start_follows_the_closed_form() {
    assert_eq!(WINNERS.len(), 101);
    for (ones, &winner) in WINNERS.iter().enumerate() {
        let alice = !(2..=4).contains(&ones);
        assert_eq!(winner, if alice { Winner::Alice } else { Winner::Bob });
        assert_eq!(board::winner(ones), Ok(winner));
        check(&vec![1; ones], alice, &mut HashMap::new());
    }
}

#[test]
fn every_board_up_to_32_agrees_with_a_plain_search() {
    let mut known = HashMap::new();
    for board in multisets(32) {
        check(&board, wins(&board, &mut known), &mut known);
    }
}

#[test]
fn so_does_each_of_them_with_unmatched_numbers_added() {
    let mut known = HashMap::new();
    for mut board in multisets(32) {
        // 33 is the nearest miss for a total of 32; the last would overflow a plain sum.
        board.extend([33, 66, usize::MAX]);
        check(&board, wins(&board, &mut known), &mut known);
    }
}

#[test]
fn a_board_with_no_move_wins_at_any_size() {
    for board in [(1..=10_000).collect(), vec![5, usize::MAX - 1, usize::MAX]] {
        check(&board, true, &mut HashMap::new());
    }
}

#[test]
fn any_other_board_is_refused_with_its_live_total() {
    for (mut board, total) in [
        (vec![1; 101], 101),
        (vec![11; 3], 33),
        (vec![16, 16, 32, 1000], 64),
        ([vec![1; 31], vec![2]].concat(), 33),
        (vec![usize::MAX; 2], usize::MAX),
    ] {
        let error = board::outcome(&mut board).unwrap_err();
        assert_eq!((error.value(), error.limit()), (total, 32));
        assert_eq!(board::winning_move(&mut board), Err(error));
    }
    let zero = board::outcome(&mut [2, 0, 2]).unwrap_err();
    assert_eq!((zero.value(), zero.limit()), (0, 1));
}
