//! Builds only while the library needs neither `std` nor an allocator.

#![no_std]

use game_tables::{board, split};

const _: () = assert!(matches!(
    split::winner(&[1, 2, 3]),
    Ok(split::Winner::First)
));

#[no_mangle]
pub extern "C" fn pair_wins(number: usize) -> bool {
    board::outcome(&mut [number, number]) == Ok(board::Outcome::Win)
}

// This clashes with the handler of `std` if that leaks in.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
