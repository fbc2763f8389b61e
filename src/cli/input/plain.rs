//! The fast reader, for *plain* text: short runs of digits between ASCII white space.
//!
//! It refuses nothing. It stops before any block that is not plain and leaves that to `token`.
//! It works in two passes so that no branch depends on how long a number is: the first copies
//! the last four bytes of each number, and the second converts four such windows at once.

use bytemuck::cast;
use game_tables::split::MAX_PILE;
use wide::{i8x16, u16x8, u32x4, CmpEq, CmpLt};

/// The bytes examined at once, one for each bit of a mask.
pub const BLOCK: usize = 64;
/// The bytes copied for each number.
const WINDOW: usize = 4;
const BATCH: usize = 512;
/// Only a build with a limit of five digits pays for reading a digit before the window.
const FIVE_DIGITS: bool = MAX_PILE > 9999;

pub struct Scanner {
    /// Windows after the first pass, values after the second.
    numbers: [u32; BATCH],
    ten_thousands: [u8; BATCH],
}

impl Scanner {
    pub fn new() -> Self {
        Self {
            numbers: [0; BATCH],
            ten_thousands: [0; BATCH],
        }
    }

    /// A batch of the numbers that follow `at`, and the offset just past the last of them.
    /// `at` is 0 or the end of a token.
    pub fn scan(&mut self, text: &[u8], mut at: usize) -> (&[u32], usize) {
        let mut count = 0;
        while count + BLOCK / 2 <= BATCH {
            let Some(padded) = padded_block(text, at) else { break };
            let Some(digits) = digit_mask(&padded[WINDOW..]) else { break };
            // Bit i: the two, or five, bytes before byte i are all digits.
            let after_two = digits << 1 & digits << 2;
            let after_five = after_two & after_two << 2 & digits << 5;
            let too_long = after_five & if FIVE_DIGITS { digits } else { u64::MAX };
            // Bit i: byte i is the space that ends a number.
            let mut ends = !digits & digits << 1;
            if ends == 0 || too_long != 0 {
                break;
            }
            // A number that the block cuts off is read again with the next block.
            at += ends.ilog2() as usize;
            while ends != 0 {
                let end = ends.trailing_zeros() as usize;
                // `% BATCH` never wraps; it spares the bounds check.
                self.numbers[count % BATCH] = window(&padded[end..]);
                if FIVE_DIGITS {
                    let has_fifth = (after_five >> end & 1) as u8;
                    self.ten_thousands[count % BATCH] =
                        has_fifth * (padded[end.saturating_sub(1)] & 0x0F);
                }
                count += 1;
                ends &= ends - 1;
            }
        }
        self.convert(count);
        (&self.numbers[..count], at)
    }

    fn convert(&mut self, count: usize) {
        let groups: &mut [[u32; 4]] = bytemuck::cast_slice_mut(&mut self.numbers);
        for group in &mut groups[..(count + 3) / 4] {
            *group = window_values(u32x4::new(*group)).to_array();
        }
        if FIVE_DIGITS {
            for (number, &digit) in self.numbers[..count].iter_mut().zip(&self.ten_thousands) {
                *number += 10_000 * u32::from(digit);
            }
        }
    }
}

/// The block at `at` with the bytes before it, into which its first window may reach.
fn padded_block(text: &[u8], at: usize) -> Option<&[u8; WINDOW + BLOCK]> {
    let padded = text.get(at.checked_sub(WINDOW)?..at + BLOCK)?;
    padded.try_into().ok()
}

fn window(bytes: &[u8]) -> u32 {
    u32::from_le(bytemuck::pod_read_unaligned(&bytes[..WINDOW]))
}

/// A bit for each digit, or `None` if some byte is neither a digit nor ASCII white space.
fn digit_mask(block: &[u8]) -> Option<u64> {
    let mut mask = 0;
    let mut plain = i8x16::splat(-1);
    for (index, bytes) in block.chunks_exact(16).enumerate() {
        let bytes: i8x16 = bytemuck::pod_read_unaligned(bytes);
        let digits = within(bytes, b'0', b'9');
        plain &= digits | within(bytes, b'\t', b'\r') | bytes.cmp_eq(i8x16::splat(b' ' as i8));
        mask |= (digits.move_mask() as u64) << (16 * index);
    }
    (plain.move_mask() == 0xFFFF).then_some(mask)
}

/// Moves `low` to `i8::MIN`, so that one signed comparison tests both ends.
fn within(bytes: i8x16, low: u8, high: u8) -> i8x16 {
    let moved = bytes + i8x16::splat(i8::MIN.wrapping_sub_unsigned(low));
    moved.cmp_lt(i8x16::splat(i8::MIN.wrapping_add_unsigned(high - low + 1)))
}

/// The number that each window ends in: `"7 42"` gives 42. The last digit is the highest byte.
fn window_values(windows: u32x4) -> u32x4 {
    // Every digit has bit 4 and no white space does. Mark the spaces and all bytes before them.
    let mut stale = !windows & u32x4::splat(0x1010_1010);
    stale |= stale >> 8_u32;
    stale |= stale >> 16_u32;
    let digits = windows & u32x4::splat(0x0F0F_0F0F) & !(stale - (stale >> 4_u32));

    // One multiplication adds ten times each first digit to its neighbour.
    let pairs = (cast::<u32x4, u16x8>(digits) * u16x8::splat(10 << 8 | 1)) >> 8_u32;
    let weights: u16x8 = cast(u32x4::splat(1 << 16 | 100));
    let weighted: u32x4 = cast(pairs * weights);
    (weighted + (weighted << 16_u32)) >> 16_u32
}
