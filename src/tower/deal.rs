//! Seeded deals. A seed's deal is a promise: the draws made here, and their order, never change.

use super::game::Game;
use super::{COLUMNS, HEIGHT, Layout, Tile, solve};
use crate::search::{self, Budget, Rules, Verdict};
use crate::seed::Draws;

/// The redeal rule: a column may not have this many tiles that carry one number.
const CROWDED: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    /// By the chance that random play wins; `None` if it never does.
    fn of(win_chance: f64) -> Option<Self> {
        match win_chance {
            0.1.. => Some(Self::Easy),
            0.02.. => Some(Self::Medium),
            0.002.. => Some(Self::Hard),
            _ => (win_chance > 0.0).then_some(Self::Expert),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DealFilter {
    pub solvable: Option<bool>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub layout: Layout,
    pub win_chance: f64,
    /// `None` exactly when the deal is unsolvable.
    pub difficulty: Option<Difficulty>,
}

/// The first of the seed's deals that passes `filter`, or `None` if the filter contradicts itself.
pub fn deal(seed: &str, filter: DealFilter) -> Option<Deal> {
    if filter.solvable == Some(false) && filter.difficulty.is_some() {
        return None;
    }
    let mut draws = Draws::new(seed, 0);
    std::iter::repeat_with(|| shuffle(&mut draws, true))
        .filter(|layout| filter.solvable.is_none_or(|wanted| is_solvable(layout) == wanted))
        .map(grade)
        .find(|deal| filter.difficulty.is_none_or(|wanted| deal.difficulty == Some(wanted)))
}

pub(super) fn is_solvable(layout: &Layout) -> bool {
    match solve(layout, &mut Budget::default()) {
        Verdict::Solvable(_) => true,
        Verdict::Unsolvable(_) => false,
        Verdict::Unknown(limit) => unreachable!("a deal has too few positions to run out of {limit:?}"),
    }
}

fn grade(layout: Layout) -> Deal {
    let game = Game::new(&layout);
    let count = search::count(&game, &[game.start()], &mut Budget::default());
    let win_chance = count.expect("a deal has too few positions to run out of memory")[0].win_chance;
    Deal { layout, win_chance, difficulty: Difficulty::of(win_chance) }
}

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
