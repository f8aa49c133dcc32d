//! Exact verdicts for English positions, read from the tables.

use std::sync::LazyLock;

use super::Tables;
use super::layout::{ENDS, STORED};
use super::table::Table;
use crate::peg::solve::class::Classes;
use crate::peg::solve::engine::{ByteTable, Packing, Pruning};
use crate::peg::solve::symmetry::Symmetry;
use crate::peg::{Board, Holes, Problem, named_board};
use crate::search::{Budget, GROUP, Limit};

/// What every English request shares.
pub struct English {
    board: &'static Board,
    pub packing: Packing<u64>,
    pub classes: Classes,
    /// For each symmetry, the table index of a position's image.
    indexers: Vec<ByteTable<u64, u32>>,
    /// For each end hole, its table and the symmetry that turns it to that table's end.
    ends: Vec<(usize, usize)>,
}

impl English {
    /// `None` unless the tables answer `problem`: the English board, played to one peg.
    pub fn of(problem: &Problem) -> Option<&'static Self> {
        static ENGLISH: LazyLock<English> = LazyLock::new(English::new);
        let target = problem.target();
        (target.pegs == 1 && !target.or_more && problem.board == *ENGLISH.board).then(|| &*ENGLISH)
    }

    fn new() -> Self {
        let board = &named_board("english").expect("it is in the catalog").board;
        let packing = Packing::new(board);
        let symmetries = Symmetry::all(board);
        let indexer = |symmetry: &Symmetry| {
            let bit = |hole| STORED.iter().position(|&cell| cell == board.cell(symmetry.hole(hole)));
            ByteTable::new(&packing, 0, |hole| bit(hole).map_or(0, |bit| 1 << bit), |index, more| index | more)
        };
        let end = |hole| {
            let table = |symmetry: &Symmetry| ENDS.iter().position(|&end| end == board.cell(symmetry.hole(hole)));
            let found = symmetries.iter().enumerate().find_map(|(turn, symmetry)| Some((table(symmetry)?, turn)));
            found.expect("every hole is an image of one of the seven")
        };
        let (indexers, ends) = (symmetries.iter().map(indexer).collect(), board.all().iter().map(end).collect());
        Self { board, packing, classes: Classes::new(board), indexers, ends }
    }

    /// `None` until the tables for `ends` are built. Only positions in the class of those holes may be asked about.
    pub fn oracle<'a>(&'a self, ends: Holes, tables: &'a Tables) -> Option<Oracle<'a>> {
        let end = |hole| {
            let (table, turn) = self.ends[usize::from(hole)];
            Some(End { table: tables.get(table)?, indexer: &self.indexers[turn] })
        };
        let mut ends = ends.iter().map(end);
        Some(Oracle { first: ends.next()??, others: ends.collect::<Option<_>>()? })
    }

    pub fn wait_for_oracle<'a>(
        &'a self,
        ends: Holes,
        tables: &'a Tables,
        budget: &Budget,
    ) -> Result<Oracle<'a>, Limit> {
        loop {
            if let Some(oracle) = self.oracle(ends, tables) {
                return Ok(oracle);
            }
            tables.wait_for(&ends.iter().map(|hole| self.ends[usize::from(hole)].0).collect::<Vec<_>>(), budget)?;
        }
    }
}

struct End<'a> {
    table: &'a Table,
    indexer: &'a ByteTable<u64, u32>,
}

impl End<'_> {
    #[inline(always)]
    fn is_reachable_from(&self, state: u64) -> bool {
        self.table.contains(self.index(state))
    }

    #[inline(always)]
    fn index(&self, state: u64) -> u32 {
        self.indexer.sum(state, |index, more| index | more)
    }
}

/// Knows exactly which positions can end on one of a set of holes.
pub struct Oracle<'a> {
    first: End<'a>,
    others: Vec<End<'a>>,
}

impl Pruning<u64> for Oracle<'_> {
    const IS_SOLVED: bool = true;

    #[inline(always)]
    fn is_dead(&self, state: u64) -> bool {
        let mut is_winnable = self.first.is_reachable_from(state);
        for end in &self.others {
            is_winnable |= end.is_reachable_from(state);
        }
        !is_winnable
    }

    #[inline(always)]
    fn dead_among(&self, states: &[u64]) -> u64 {
        let mut winnable = 0;
        let mut indices = [0; GROUP];
        for end in std::iter::once(&self.first).chain(&self.others) {
            indices.iter_mut().zip(states).for_each(|(index, &state)| *index = end.index(state));
            winnable |= end.table.contains_each(&indices[..states.len()]);
        }
        !winnable
    }
}
