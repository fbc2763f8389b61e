//! `board`: an answer for each case, held back until the whole input has proved valid.

use std::path::Path;

use game_tables::board::{winner, Winner};

use super::{input, print, Failure};

const CASES_PER_WRITE: usize = 8192;
/// Every line is copied at this width, so that the copy is one store and needs no branch.
const PADDED_WIDTH: usize = 8;

pub fn run(file: &Path) -> Result<(), Failure> {
    let mut winners: Vec<Winner> = Vec::new();
    input::read(file, |starts| {
        let known = winners.len();
        winners.resize(known + starts.len(), Winner::Alice);
        for (slot, &ones) in winners[known..].iter_mut().zip(starts) {
            *slot = winner(ones as usize)?;
        }
        Ok(())
    })
    .map_err(Failure::Input)?;
    print_lines(&winners)
}

fn print_lines(winners: &[Winner]) -> Result<(), Failure> {
    let lines = [Winner::Alice, Winner::Bob].map(padded_line);
    let mut text: Vec<u8> = vec![0; winners.len().min(CASES_PER_WRITE) * PADDED_WIDTH];
    winners.chunks(CASES_PER_WRITE).try_for_each(|chunk| {
        let mut end = 0;
        for &winner in chunk {
            let (line, length) = &lines[winner as usize];
            text[end..end + PADDED_WIDTH].copy_from_slice(line);
            end += length;
        }
        print(&text[..end])
    })
}

fn padded_line(winner: Winner) -> ([u8; PADDED_WIDTH], usize) {
    let word = winner.as_str().as_bytes();
    let mut line = [b'\n'; PADDED_WIDTH];
    line[..word.len()].copy_from_slice(word);
    (line, word.len() + 1)
}
