//! A dead-end test: every number must be played an even number of times.
//!
//! A win takes each column's tiles from the top down to some row, by their upper halves, and the rest from the bottom,
//! by their lower halves. Of the 4,096 ways to split four full columns, about 64 play every number evenly. A position
//! that has dug past all of those is lost.

use super::ends::{ENDS, Ends, row};
use super::{COLUMNS, HEIGHT, Layout};

const ROWS: usize = HEIGHT + 1;

/// A bit for each even split. Past 128 they share bits, which only makes the test more lenient.
type SplitSet = u128;

pub struct Splits {
    /// For each end and each row it may stand at, the even splits that it has not dug past.
    open: [[SplitSet; ROWS]; ENDS],
}

impl Splits {
    /// The test that rules nothing out.
    pub const ANY: Self = Self { open: [[SplitSet::MAX; ROWS]; ENDS] };

    #[inline(always)]
    pub fn new(layout: &Layout) -> Self {
        // For each column and split, a bit for each number that is played an odd number of times.
        let mut odd = [[0_u8; ROWS]; COLUMNS];
        let mut heights = [0; COLUMNS];
        for ((tiles, odd), height) in layout.columns().zip(&mut odd).zip(&mut heights) {
            *height = tiles.len();
            odd[0] = tiles.iter().fold(0, |odd, tile| odd ^ 1 << tile.lower());
            for (row, tile) in tiles.iter().enumerate() {
                odd[row + 1] = odd[row] ^ 1 << tile.lower() ^ 1 << tile.upper();
            }
        }
        let mut right_by_odd = [0_u64; 128];
        for (third, &third_odd) in odd[2].iter().enumerate().take(heights[2] + 1) {
            for (fourth, &fourth_odd) in odd[3].iter().enumerate().take(heights[3] + 1) {
                right_by_odd[usize::from(third_odd ^ fourth_odd) % 128] |= 1 << (third * ROWS + fourth);
            }
        }
        let (mut lefts, mut rights, mut waiting) = ([0_u8; 64], [0_u64; 64], 0);
        for (first, &first_odd) in odd[0].iter().enumerate().take(heights[0] + 1) {
            for (second, &second_odd) in odd[1].iter().enumerate().take(heights[1] + 1) {
                let matches = right_by_odd[usize::from(first_odd ^ second_odd) % 128];
                (lefts[waiting % 64], rights[waiting % 64]) = ((first * ROWS + second) as u8, matches);
                waiting += usize::from(matches != 0);
            }
        }

        // Matches are drawn one from each left pair in turn, which needs no unpredictable branch.
        let mut at = [[[0_u64; 2]; ROWS]; COLUMNS];
        let mut split = 0;
        while waiting > 0 {
            for index in 0..std::mem::take(&mut waiting) {
                let (left, matches) = (lefts[index % 64], rights[index % 64]);
                let right = matches.trailing_zeros() as usize;
                for (at, row) in at.iter_mut().zip([usize::from(left) / ROWS, left.into(), right / ROWS, right]) {
                    at[row % ROWS][split / 64 % 2] |= 1 << (split % 64);
                }
                split += 1;
                let rest = matches & matches.wrapping_sub(1);
                (lefts[waiting % 64], rights[waiting % 64]) = (left, rest);
                waiting += usize::from(rest != 0);
            }
        }
        let at: [[SplitSet; ROWS]; COLUMNS] = bytemuck::cast(at);

        let mut open = [[0; ROWS]; ENDS];
        for (column, at) in at.iter().enumerate() {
            let (mut above, mut below) = (0, 0);
            for row in 0..ROWS {
                (above, below) = (above | at[row], below | at[HEIGHT - row]);
                open[2 * column][HEIGHT - row] = below;
                open[2 * column + 1][row] = above;
            }
        }
        Self { open }
    }

    #[inline(always)]
    pub fn all_passed(&self, ends: Ends) -> bool {
        let mut open = SplitSet::MAX;
        for (end, by_row) in self.open.iter().enumerate() {
            open &= by_row[row(ends, end)];
        }
        open == 0
    }
}
