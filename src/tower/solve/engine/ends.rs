//! The packed form of a Tower position, and its pairs of open ends.

use crate::tower::{COLUMNS, Layout};

/// A byte a column: the row of its top tile in the low half, and the row just below its bottom tile in the high half.
/// So each of the eight ends has four bits, tops at even numbers and bottoms at odd.
pub type Ends = u32;

pub const ENDS: usize = 2 * COLUMNS;
const EACH_COLUMN: u32 = 0x0101_0101;
const EACH_END: u32 = 0x1111_1111;

pub fn start(layout: &Layout) -> Ends {
    layout.columns().enumerate().map(|(column, tiles)| (tiles.len() as Ends) << (8 * column + 4)).sum()
}

#[inline(always)]
pub fn row(ends: Ends, end: usize) -> usize {
    (ends >> (4 * end)) as usize % 8
}

#[inline(always)]
fn heights(ends: Ends) -> u32 {
    (ends >> 4 & 0x0f0f_0f0f) - (ends & 0x0f0f_0f0f)
}

#[inline(always)]
pub fn tile_count(ends: Ends) -> u32 {
    heights(ends).wrapping_mul(EACH_COLUMN) >> 24
}

/// The pairs of ends, as in [`matching_pairs`], that take no tile from a column that is shorter than most.
#[inline(always)]
pub fn levelling_pairs(ends: Ends) -> u32 {
    let is_tall = (COLUMNS as u32 * heights(ends) + EACH_COLUMN * (0x81 - tile_count(ends))) >> 7 & EACH_COLUMN;
    let tall = is_tall * 0x11;
    let both = |gap: u32| tall & tall.rotate_right(4 * gap);
    both(1) | both(2) << 1 | both(3) << 2 | both(4) << 3
}

/// Given the number on show at each end, four bits an end: a bit for each pair of ends that show the same.
/// Bit `4 * end + gap - 1` pairs `end` with the end `gap` further on.
#[inline(always)]
pub fn matching_pairs(shown: u32) -> u32 {
    let equal = |gap: u32| {
        let differs = shown ^ shown.rotate_right(4 * gap);
        let differs = differs | differs >> 1;
        !(differs | differs >> 2) & EACH_END
    };
    // Four further on is the same pair from either side.
    equal(1) | equal(2) << 1 | equal(3) << 2 | (equal(4) & 0xffff) << 3
}

/// What taking the tiles of a pair adds to the position, by the pair's bit.
pub const TAKE: [Ends; 32] = {
    const fn take(end: usize) -> Ends {
        let one: Ends = 1 << (4 * (end % ENDS));
        if end.is_multiple_of(2) { one } else { one.wrapping_neg() }
    }
    let mut steps = [0; 32];
    let mut bit = 0;
    while bit < steps.len() {
        steps[bit] = take(bit / 4).wrapping_add(take(bit / 4 + bit % 4 + 1));
        bit += 1;
    }
    steps
};
