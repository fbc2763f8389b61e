// Game with Board (Codeforces 1841A): look up the winner of each start.

use std::io::{self, Read};

// TABLE

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap_or("").parse::<usize>();

    let mut output = String::new();
    for _ in 0..next()? {
        output += WINNERS.get(next()?).ok_or("too many ones")?;
        output += "\n";
    }
    print!("{}", output);
    Ok(())
}
