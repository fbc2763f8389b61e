//! `explain`: who wins a position, why, and a winning move.

use game_tables::board::{self, Outcome};
use game_tables::{split, OutOfRange};

use super::args::Game;
use super::position::{self, MAX_NUMBERS};
use super::{print, Failure};

/// Shorter runs of values are written out, since `1 ^ 1` shows why they cancel.
const SHORTEST_VALUE_RUN: usize = 5;

enum Verdict {
    Finished(Outcome),
    Lost,
    Won { play: String, leaves: Vec<usize> },
}

pub fn run(game: Game, text: &str) -> Result<(), Failure> {
    let largest = match game {
        Game::Board => usize::MAX,
        Game::Split => split::MAX_PILE,
    };
    let numbers = position::parse(text, largest).map_err(Failure::Input)?;
    let report = report(game, numbers).map_err(|error| Failure::Input(error.to_string()))?;
    print(report)
}

fn report(game: Game, numbers: Vec<usize>) -> Result<String, OutOfRange> {
    let mut report = line("position:", &position::write(&numbers));
    let verdict = match game {
        Game::Board => judge_board(numbers)?,
        Game::Split => {
            report += &line("values:", &equation(&numbers)?);
            judge_split(numbers)?
        }
    };
    report += &match verdict {
        Verdict::Finished(outcome) => outcome_line(outcome) + &line("reason:", "no move is left"),
        Verdict::Lost => {
            outcome_line(Outcome::Loss) + &line("reason:", "every move lets the other player win")
        }
        Verdict::Won { play, leaves } => {
            outcome_line(Outcome::Win) + &line("move:", &play) + &leaves_line(&leaves)
        }
    };
    Ok(report)
}

fn judge_board(mut numbers: Vec<usize>) -> Result<Verdict, OutOfRange> {
    let Some(merge) = board::winning_move(&mut numbers)? else {
        return Ok(match board::outcome(&mut numbers)? {
            Outcome::Win => Verdict::Finished(Outcome::Win),
            Outcome::Loss => Verdict::Lost,
        });
    };
    let (copies, value, sum) = (merge.copies(), merge.value(), merge.sum());
    let mut leaves: Vec<usize> = merge.leaves(&numbers).collect();
    leaves.sort_unstable();
    let play = format!("merge {copies} copies of {value} into {sum}");
    Ok(Verdict::Won { play, leaves })
}

fn judge_split(mut piles: Vec<usize>) -> Result<Verdict, OutOfRange> {
    let Some((index, winning)) = split::winning_move(&piles)? else {
        return Ok(match piles.into_iter().flat_map(split::moves).next() {
            Some(_) => Verdict::Lost,
            None => Verdict::Finished(Outcome::Loss),
        });
    };
    piles.splice(index..=index, winning.pieces());
    Ok(Verdict::Won {
        play: format!("split {} into piles of {}", winning.pile(), winning.size()),
        leaves: piles,
    })
}

/// The piles' Grundy values and their XOR: `0 ^ 1 ^ 2 = 3`.
fn equation(piles: &[usize]) -> Result<String, OutOfRange> {
    let values: Vec<usize> = (piles.iter())
        .map(|&pile| split::grundy(pile).map(usize::from))
        .collect::<Result<_, _>>()?;
    let terms = match piles {
        [] => "none".to_owned(),
        _ => position::join_runs(&values, SHORTEST_VALUE_RUN, " ^ "),
    };
    Ok(format!("{terms} = {}", split::nim_sum(piles)?))
}

fn outcome_line(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => line("outcome:", "the player to move wins"),
        Outcome::Loss => line("outcome:", "the player to move loses"),
    }
}

/// A split adds piles, so it can leave more than `explain` would take back.
fn leaves_line(leaves: &[usize]) -> String {
    match leaves.len() {
        0..=MAX_NUMBERS => line("leaves:", &position::write(leaves)),
        count => line(
            "note:",
            &format!("that leaves {count} numbers; a position holds at most {MAX_NUMBERS}"),
        ),
    }
}

fn line(label: &str, text: &str) -> String {
    format!("{label:<10}{text}\n")
}
