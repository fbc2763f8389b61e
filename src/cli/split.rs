//! `split`: one answer for all the piles, in constant memory.

use std::path::Path;

use game_tables::split::NimSum;

use super::{input, print, Failure};

pub fn run(file: &Path) -> Result<(), Failure> {
    let mut sum = NimSum::EMPTY;
    input::read(file, |piles| {
        sum = piles
            .iter()
            .try_fold(sum, |sum, &pile| sum.with(pile as usize))?;
        Ok(())
    })
    .map_err(Failure::Input)?;
    print(format!("{}\n", sum.winner()))
}
