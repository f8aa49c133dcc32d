//! A dead-end test: the numbers played must pair up.
//!
//! A win takes each column's tiles from the top down to some row, by their upper halves, and the rest from the bottom,
//! by their lower halves. That splits the layout into eight stacks. A split is *balanced* if it plays each number an
//! even number of times, with no more than half of them in one stack, since a stack cannot pair with itself. Of the
//! 4,096 splits of a full deal, a few dozen are balanced. A position that has dug past all of those is lost.

use std::array::from_fn;

use super::ends::Ends;
use crate::tower::{COLUMNS, HEIGHT, Layout, Tile};

const ROWS: usize = HEIGHT + 1;

/// A bit for each balanced split. Past 64 they share bits, which only makes the test more lenient.
type SplitSet = u64;
/// A byte for each number of pips.
type Counts = u64;
const TOP_BITS: Counts = 0x8080_8080_8080_8080;

pub struct Splits {
    /// For each column, row of its bottom end and row of its top end, the balanced splits that lie between the two.
    open: [[[SplitSet; ROWS]; ROWS]; COLUMNS],
}

/// What one column plays, for each row at which it may split.
#[derive(Default)]
struct Plays {
    splits: usize,
    /// A bit for each number that is played an odd number of times.
    odd: [u8; ROWS],
    counts: [Counts; ROWS],
    /// Twice the count of the stack that has more.
    needs: [Counts; ROWS],
}

impl Plays {
    #[inline(always)]
    fn new(tiles: &[Tile]) -> Self {
        let mut plays = Self { splits: ROWS.min(tiles.len() + 1), ..Self::default() };
        let one = |pips: u8| 1 << (8 * pips);
        let (mut above, mut below): (Counts, Counts) = (0, tiles.iter().map(|tile| one(tile.lower())).sum());
        let mut odd = tiles.iter().fold(0, |odd, tile| odd ^ 1 << tile.lower());
        for row in 0..plays.splits {
            let is_above_more = (((above | TOP_BITS) - below) & TOP_BITS) / 0x80 * 0xff;
            plays.odd[row] = odd;
            plays.counts[row] = above + below;
            plays.needs[row] = 2 * (above & is_above_more | below & !is_above_more);
            if let Some(tile) = tiles.get(row) {
                (above, below) = (above + one(tile.upper()), below - one(tile.lower()));
                odd ^= 1 << tile.lower() ^ 1 << tile.upper();
            }
        }
        plays
    }
}

impl Splits {
    /// The test that rules nothing out.
    pub const ANY: Self = Self { open: [[[SplitSet::MAX; ROWS]; ROWS]; COLUMNS] };

    #[inline(always)]
    pub fn new(layout: &Layout) -> Self {
        let mut plays: [Plays; COLUMNS] = Default::default();
        let mut columns = layout.columns();
        for plays in &mut plays {
            *plays = Plays::new(columns.next().unwrap_or_default());
        }

        let mut at = [[0; ROWS]; COLUMNS];
        let mut bit: SplitSet = 1;
        for_each_even_split(
            &plays,
            #[inline(always)]
            |rows| {
                let (mut total, mut has_enough) = (TOP_BITS, TOP_BITS);
                for (plays, row) in plays.iter().zip(rows) {
                    total += plays.counts[row];
                }
                for (plays, row) in plays.iter().zip(rows) {
                    has_enough &= total - plays.needs[row];
                }
                let is_balanced = has_enough == TOP_BITS;
                for (at, row) in at.iter_mut().zip(rows) {
                    at[row] |= bit * SplitSet::from(is_balanced);
                }
                bit = bit.rotate_left(is_balanced.into());
            },
        );

        let mut splits = Self { open: [[[0; ROWS]; ROWS]; COLUMNS] };
        for (open, at) in splits.open.iter_mut().zip(at) {
            let mut by_top = [0; ROWS];
            for (bottom, open) in open.iter_mut().enumerate() {
                by_top = from_fn(|top| if top <= bottom { by_top[top] | at[bottom] } else { 0 });
                *open = by_top;
            }
        }
        splits
    }

    #[inline(always)]
    pub fn all_passed(&self, ends: Ends) -> bool {
        // Closes the gap between each column's two rows, to make them one index.
        let indices = (ends & 0x0707_0707 | ends >> 1 & 0x3838_3838).to_le_bytes();
        let mut open = SplitSet::MAX;
        for (by_rows, index) in self.open.iter().zip(indices) {
            open &= by_rows.as_flattened()[usize::from(index) % (ROWS * ROWS)];
        }
        open == 0
    }
}

/// Matches the splits of the two left columns with those of the two right that leave the same numbers odd.
#[inline(always)]
fn for_each_even_split(plays: &[Plays; COLUMNS], mut visit: impl FnMut([usize; COLUMNS])) {
    let odd = |column: usize| plays[column].odd[..plays[column].splits].iter().enumerate();
    let mut right_by_odd = [0_u64; 128];
    for (third, third_odd) in odd(2) {
        for (fourth, fourth_odd) in odd(3) {
            right_by_odd[usize::from(third_odd ^ fourth_odd) % 128] |= 1 << (third * ROWS + fourth);
        }
    }
    let (mut lefts, mut rights, mut waiting) = ([0_u8; 64], [0_u64; 64], 0);
    for (first, first_odd) in odd(0) {
        for (second, second_odd) in odd(1) {
            let matches = right_by_odd[usize::from(first_odd ^ second_odd) % 128];
            (lefts[waiting % 64], rights[waiting % 64]) = ((first * ROWS + second) as u8, matches);
            waiting += usize::from(matches != 0);
        }
    }
    // One match is drawn from each left split in turn, which needs no unpredictable branch.
    while waiting > 0 {
        for index in 0..std::mem::take(&mut waiting) {
            let (left, matches) = (usize::from(lefts[index % 64]), rights[index % 64]);
            let right = matches.trailing_zeros() as usize;
            visit([left / ROWS % ROWS, left % ROWS, right / ROWS % ROWS, right % ROWS]);
            let rest = matches & matches.wrapping_sub(1);
            (lefts[waiting % 64], rights[waiting % 64]) = (left as u8, rest);
            waiting += usize::from(rest != 0);
        }
    }
}
