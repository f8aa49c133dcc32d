//! Shuffles under the redeal rule. A seed's deal is a promise: the draws made here, and their order, never change.

use crate::common::Draws;
use crate::tower::{COLUMNS, HEIGHT, Layout, Tile};

/// The redeal rule: a column may not have this many tiles that carry one number.
const CROWDED: u32 = 5;

/// A fair shuffle of the order and of which way up; with `redeal`, the first that the redeal rule allows.
pub(super) fn shuffle(draws: &mut Draws, redeal: bool) -> Layout {
    loop {
        let mut set = Tile::SET;
        draws.shuffle(&mut set);
        let turns = draws.bits();
        let columns: [[Tile; HEIGHT]; COLUMNS] = std::array::from_fn(|column| {
            std::array::from_fn(|row| {
                let index = column * HEIGHT + row;
                std::hint::select_unpredictable(turns >> index & 1 == 1, set[index].turned(), set[index])
            })
        });
        if !(redeal && columns.iter().any(is_crowded)) {
            return Layout::full(columns);
        }
    }
}

fn is_crowded(column: &[Tile; HEIGHT]) -> bool {
    // Four bits count the tiles of each number. They start so that a count of `CROWDED` sets the top bit.
    const ONES: u32 = 0x111_1111;
    let carried = |tile: &Tile| 1 << (4 * tile.upper()) | 1 << (4 * tile.lower());
    (ONES * (8 - CROWDED) + column.iter().map(carried).sum::<u32>()) & (ONES * 8) != 0
}
