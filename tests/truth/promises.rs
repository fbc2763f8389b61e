use std::mem::size_of_val;

use game_tables::split::MAX_PILE;
use game_tables::{board, split};

// A failed `const` assertion would stop the build before a snapshot could show its diff, so the
// compiler evaluates these and the test reports them. `tests/consumer` asserts at compile time.
#[test]
fn lookups_and_folds_run_in_const_context() {
    const CHECKS: [bool; 6] = [
        matches!(board::winner(3), Ok(board::Winner::Bob)),
        board::winner(board::MAX_ONES + 1).is_err(),
        matches!(split::grundy(11), Ok(4)),
        split::grundy(usize::MAX).is_err(),
        matches!(split::nim_sum(&[1, 2, 3]), Ok(3)),
        matches!(split::winner(&[1, 2, 2]), Ok(split::Winner::Second)),
    ];
    assert_eq!(CHECKS, [true; 6]);
}

#[test]
fn the_default_tables_take_62_399_bytes() {
    // The library keeps this set private.
    static LOSING: phf::Set<u32> = include!(concat!(env!("OUT_DIR"), "/losing_boards.rs"));
    let sizes = [
        size_of_val(&board::WINNERS),
        size_of_val(&split::GRUNDY[..=2000]),
        size_of_val(LOSING.map.entries) + size_of_val(LOSING.map.disps),
    ];
    assert_eq!(LOSING.len(), 10_410);
    assert_eq!(sizes, [101, 4002, 58_296]);
    assert!(sizes.iter().sum::<usize>() < 64 * 1024);
}

#[test]
fn the_limit_follows_the_build_environment() {
    let wanted = option_env!("GAME_TABLES_MAX_PILE").unwrap_or("2000");
    assert_eq!(Ok(MAX_PILE), wanted.parse());
}

#[test]
fn every_split_function_names_the_first_pile_out_of_range() {
    let piles = [1, MAX_PILE + 1, usize::MAX];
    let error = split::grundy(piles[1]).unwrap_err();
    assert_eq!((error.value(), error.limit()), (MAX_PILE + 1, MAX_PILE));
    assert_eq!(split::nim_sum(&piles), Err(error));
    assert_eq!(split::winner(&piles), Err(error));
    assert_eq!(split::winning_move(&piles), Err(error));
}

#[test]
fn a_rebuild_is_suggested_only_where_it_would_help() {
    let message = split::grundy(65_536).unwrap_err().to_string();
    assert_eq!(
        message,
        format!("pile 65536 is above the limit of {MAX_PILE}")
    );
}

#[test]
fn extreme_boards_never_panic_and_both_functions_refuse_alike() {
    let rng = fastrand::Rng::with_seed(2);
    let pool = [
        1,
        1,
        1,
        2,
        3,
        16,
        31,
        32,
        33,
        usize::MAX / 2 + 1,
        usize::MAX,
        0,
    ];
    for _ in 0..5000 {
        let (length, choices) = (rng.usize(..=[8, 120][rng.usize(..2)]), rng.usize(1..=12));
        let mut numbers: Vec<_> = (0..length).map(|_| pool[rng.usize(..choices)]).collect();
        let refusal = board::winning_move(&mut numbers).err();
        assert_eq!(board::outcome(&mut numbers).err(), refusal);
    }
}

#[test]
#[cfg(feature = "std")]
fn errors_go_into_a_box() {
    fn boxed() -> Result<board::Winner, Box<dyn std::error::Error>> {
        Ok(board::winner(101)?)
    }
    assert!(boxed().unwrap_err().to_string().contains("101"));
}
