//! Solves Game with Board by minimax over live parts.

use std::collections::HashMap;

use crate::rules::board::{
    key, live_part, merges, Outcome, MAX_LIVE_TOTAL, MAX_ONES, WITHOUT_A_MOVE,
};

pub struct Solution {
    /// The outcome of each start, by its number of ones.
    pub starts: Vec<Outcome>,
    /// The keys of the losing live parts, sorted so that every build hashes them alike.
    pub losing: Vec<u32>,
}

pub fn solve() -> Solution {
    let mut search = Search::default();
    let starts = (0..=MAX_ONES)
        .map(|ones| search.outcome(&vec![1; ones]))
        .collect();
    let mut losing: Vec<u32> = Vec::new();
    visit_boards(&mut Vec::new(), MAX_LIVE_TOTAL, &mut |board| {
        if live_part(board).len() == board.len() && search.outcome(board) == Outcome::Loss {
            losing.push(key(board));
        }
    });
    losing.sort_unstable();
    Solution { starts, losing }
}

#[derive(Default)]
struct Search {
    solved: HashMap<Vec<usize>, Outcome>,
}

impl Search {
    fn outcome(&mut self, sorted: &[usize]) -> Outcome {
        let live = live_part(sorted);
        if let Some(&outcome) = self.solved.get(live) {
            return outcome;
        }
        let mut outcome = WITHOUT_A_MOVE;
        for merge in merges(live) {
            let mut next: Vec<usize> = merge.leaves(live).collect();
            next.sort_unstable();
            if self.outcome(&next) == Outcome::Loss {
                outcome = Outcome::Win;
                break;
            }
            outcome = Outcome::Loss;
        }
        self.solved.insert(live.to_vec(), outcome);
        outcome
    }
}

/// Visits `sorted` and every sorted board that extends it by at most `room` in total.
fn visit_boards(sorted: &mut Vec<usize>, room: usize, visit: &mut dyn FnMut(&[usize])) {
    visit(sorted);
    for number in sorted.last().copied().unwrap_or(1)..=room {
        sorted.push(number);
        visit_boards(sorted, room - number, visit);
        sorted.pop();
    }
}
