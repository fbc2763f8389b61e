//! `board`: an answer for each case, held back until the whole input has proved valid.

use std::path::Path;

use game_tables::board::{winner, Winner};

use super::{input, print, Failure};

const CASES_PER_WRITE: usize = 8192;
const CASES_PER_COPY: usize = 4;
/// Room for that many lines. A copy of fixed width needs no branch.
const COPY_BYTES: usize = 32;

/// The lines for a few cases, padded, and their true length.
type Lines = ([u8; COPY_BYTES], usize);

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
    let table = lines_table();
    let copies = winners.len().min(CASES_PER_WRITE) / CASES_PER_COPY + 1;
    let mut text: Vec<u8> = vec![0; copies * COPY_BYTES];
    winners.chunks(CASES_PER_WRITE).try_for_each(|chunk| {
        let mut end = 0;
        let mut append = |group: &[Winner]| {
            let index = group.iter().fold(1, |index, &w| index << 1 | w as usize);
            let (lines, length) = &table[index];
            text[end..end + COPY_BYTES].copy_from_slice(lines);
            end += length;
        };
        let mut groups = chunk.chunks_exact(CASES_PER_COPY);
        groups.by_ref().for_each(&mut append);
        append(groups.remainder());
        print(&text[..end])
    })
}

/// The lines for every short sequence of winners, indexed by a 1 and then a bit per winner.
fn lines_table() -> [Lines; 2 << CASES_PER_COPY] {
    let mut table = [([b'\n'; COPY_BYTES], 0); 2 << CASES_PER_COPY];
    for index in 2..table.len() {
        let word = [Winner::Alice, Winner::Bob][index & 1].as_str();
        let (mut lines, length) = table[index >> 1];
        lines[length..][..word.len()].copy_from_slice(word.as_bytes());
        table[index] = (lines, length + word.len() + 1);
    }
    table
}
