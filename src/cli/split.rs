//! `split`: one answer for all the piles, in constant memory.

use std::path::Path;

use game_tables::split::NimSum;
use game_tables::OutOfRange;

use super::{input, print, Failure};

pub fn run(file: &Path) -> Result<(), Failure> {
    let mut sum = NimSum::EMPTY;
    input::read(file, |piles| {
        // Groups of fixed size unroll. One pile a turn runs at half speed in some builds.
        let mut groups = piles.chunks_exact(8);
        sum = add(groups.try_fold(sum, add)?, groups.remainder())?;
        Ok(())
    })
    .map_err(Failure::Input)?;
    print(format!("{}\n", sum.winner()))
}

fn add(sum: NimSum, piles: &[u32]) -> Result<NimSum, OutOfRange> {
    piles
        .iter()
        .try_fold(sum, |sum, &pile| sum.with(pile as usize))
}
