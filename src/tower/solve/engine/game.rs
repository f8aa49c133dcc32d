//! The Tower puzzle that the search plays.

use std::hint::select_unpredictable;

use super::ends::{self, Ends, TAKE};
use super::splits::Splits;
use crate::search::{Puzzle, Rules, cpu};
use crate::tower::{COLUMNS, End, HEIGHT, Layout, Move, Pick, Tile};

pub struct Game<'a> {
    layout: &'a Layout,
    tiles: [[Tile; HEIGHT + 1]; COLUMNS],
    /// For each column and each value of its byte, the numbers at its top (low half) and bottom. An end with nothing
    /// to play shows a number of its own, above 7, which matches no other.
    shown: [[u8; 128]; COLUMNS],
    splits: Splits,
}

impl<'a> Game<'a> {
    /// The game played to win.
    #[inline]
    pub fn new(layout: &'a Layout) -> Self {
        cpu::accelerated(
            #[inline(always)]
            || Self::with_splits(layout, Splits::new(layout)),
        )
    }

    /// The game in which no position is given up as lost.
    pub fn unpruned(layout: &'a Layout) -> Self {
        Self::with_splits(layout, Splits::ANY)
    }

    #[inline(always)]
    fn with_splits(layout: &'a Layout, splits: Splits) -> Self {
        let nothing = |column: usize| 0x98 + 0x22 * column as u8;
        let shown = std::array::from_fn(|column| [nothing(column); 128]);
        let mut game = Self { layout, tiles: Default::default(), shown, splits };
        for (column, (tiles, shown)) in layout.columns().zip(&mut game.shown).enumerate() {
            // A byte for each row that the top may stand at.
            let mut uppers = 0_u64;
            for (bottom, &tile) in tiles.iter().enumerate().take(HEIGHT) {
                game.tiles[column][bottom] = tile;
                uppers |= u64::from(tile.upper()) << (8 * bottom);
                let by_top = &mut shown[16 * (bottom + 1)..][..HEIGHT + 1];
                by_top.copy_from_slice(&(uppers | (u64::from(tile.lower()) * 0x1010_1010_1010_1010)).to_le_bytes());
                // A lone double is one tile, played as its column's top.
                let is_double = tile.upper() == tile.lower();
                by_top[bottom] =
                    tile.upper() | select_unpredictable(is_double, nothing(column) & 0xf0, tile.lower() << 4);
                by_top[bottom + 1] = nothing(column);
            }
        }
        game
    }
}

impl Puzzle for Game<'_> {
    type State = Ends;

    #[inline(always)]
    fn moves_left(&self, state: Ends) -> u32 {
        ends::tile_count(state) / 2
    }

    #[inline(always)]
    fn is_won(&self, state: Ends) -> bool {
        ends::tile_count(state) == 0
    }

    #[inline(always)]
    fn find_child(&self, state: Ends, mut accept: impl FnMut(Ends) -> bool) -> Option<Ends> {
        let shown =
            |column: usize| u32::from(self.shown[column][(state >> (8 * column)) as usize % 128]) << (8 * column);
        let pairs = ends::matching_pairs(shown(0) | shown(1) | shown(2) | shown(3));
        // Depth-first search tries the last child first, and level columns keep the most ends in play.
        let levelling = ends::levelling_pairs(state);
        let mut pairs = u64::from(pairs & !levelling) | u64::from(pairs & levelling) << 32;
        while pairs != 0 {
            let child = state.wrapping_add(TAKE[pairs.trailing_zeros() as usize % 32]);
            if accept(child) {
                return Some(child);
            }
            pairs &= pairs - 1;
        }
        None
    }

    #[inline(always)]
    fn is_dead(&self, state: Ends) -> bool {
        self.splits.all_passed(state)
    }
}

impl Rules for Game<'_> {
    type Move = Move;

    fn start(&self) -> Ends {
        ends::start(self.layout)
    }

    #[inline]
    fn move_between(&self, parent: Ends, child: Ends) -> Move {
        let changed = parent ^ child;
        let pick = |bit: u32| {
            let end = bit as usize / 4 % ends::ENDS;
            let row = ends::row(parent, end).min(ends::row(child, end));
            Pick { tile: self.tiles[end / 2][row], column: end / 2, end: [End::Top, End::Bottom][end % 2] }
        };
        Move { picks: [pick(changed.trailing_zeros()), pick(changed.ilog2())] }
    }

    fn replay(&self, line: &[Move]) -> Option<bool> {
        let mut layout = *self.layout;
        line.iter().all(|&played| layout.apply(played)).then(|| layout.is_won())
    }
}
