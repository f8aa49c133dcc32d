//! A Tower layout as the search sees it.

use super::{COLUMNS, End, Layout, Move, Pick, Tile};
use crate::search::{Puzzle, Rules};

/// The tiles still on the table: a byte a column, with the top row in its lowest bit. The eighth bit stays clear, so
/// that shifts never carry between columns.
type Places = u32;

const PLACES: usize = Places::BITS as usize;
const PIPS: usize = 8;

pub(super) struct Game<'a> {
    layout: &'a Layout,
    start: Places,
    tiles: [Tile; PLACES],
    /// For each number, the places that have it on the upper half (low word) and on the lower half (high word).
    halves: [u64; PIPS],
    /// For each half, in the same order, the halves of other tiles that show its number.
    pips: [u8; 2 * PLACES],
}

impl<'a> Game<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let mut game =
            Self { layout, start: 0, tiles: [Tile::default(); PLACES], halves: [0; PIPS], pips: [0; 2 * PLACES] };
        for (column, tiles) in layout.columns().enumerate() {
            for (row, &tile) in tiles.iter().enumerate() {
                let place = (column * 8 + row) % PLACES;
                game.start |= 1 << place;
                game.tiles[place] = tile;
                game.halves[usize::from(tile.upper()) % PIPS] |= 1 << place;
                game.halves[usize::from(tile.lower()) % PIPS] |= 1 << (PLACES + place);
                game.pips[place] = tile.upper();
                game.pips[PLACES + place] = tile.lower();
            }
        }
        game
    }

    /// The halves on show, upper in the low word and lower in the high.
    #[inline(always)]
    fn open_halves(state: Places) -> u64 {
        u64::from(state & !(state << 1)) | u64::from(state & !(state >> 1)) << PLACES
    }
}

impl Puzzle for Game<'_> {
    type State = Places;

    #[inline(always)]
    fn moves_left(&self, state: Places) -> u32 {
        state.count_ones() / 2
    }

    #[inline(always)]
    fn is_won(&self, state: Places) -> bool {
        state == 0
    }

    #[inline(always)]
    fn for_each_child(&self, state: Places, mut visit: impl FnMut(Places)) {
        let open = Self::open_halves(state);
        for halves in &self.halves[..7] {
            let showing = open & halves;
            let mut tiles = showing as Places | (showing >> PLACES) as Places;
            while tiles & tiles.wrapping_sub(1) != 0 {
                let first = tiles & tiles.wrapping_neg();
                tiles ^= first;
                let mut partners = tiles;
                while partners != 0 {
                    visit(state ^ first ^ (partners & partners.wrapping_neg()));
                    partners &= partners - 1;
                }
            }
        }
    }
}

impl Rules for Game<'_> {
    type Move = Move;

    fn start(&self) -> Places {
        self.start
    }

    #[inline]
    fn move_between(&self, parent: Places, child: Places) -> Move {
        let taken = parent ^ child;
        let places = [taken.trailing_zeros() as usize % PLACES, taken.ilog2() as usize];
        let open = Self::open_halves(parent);
        let shown = places.map(|place| {
            let shows = |half: usize| (open >> half & 1) << self.pips[half];
            shows(place) | shows(PLACES + place)
        });
        // Two tiles of one set share at most one number.
        let pips = (shown[0] & shown[1]).trailing_zeros() as u8;
        let pick = |place: usize| {
            let tile = self.tiles[place];
            let is_top = (open >> place & 1 == 1) & (tile.upper() == pips);
            Pick { tile, column: place / 8 % COLUMNS, end: if is_top { End::Top } else { End::Bottom } }
        };
        Move { picks: places.map(pick) }
    }

    fn replay(&self, line: &[Move]) -> Option<bool> {
        let mut layout = *self.layout;
        line.iter().all(|&played| layout.play(played)).then(|| layout.tile_count() == 0)
    }
}
