// Split Game (Baekjoon 16340): the first player wins exactly when the XOR of
// the piles' Grundy values is not zero.

use std::io::{self, Read};

// TABLE

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap_or("").parse::<usize>();

    let mut nim_sum: u16 = 0;
    for _ in 0..next()? {
        nim_sum ^= GRUNDY.get(next()?).ok_or("pile too large")?;
    }
    println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    Ok(())
}
