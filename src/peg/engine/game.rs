//! The peg puzzle that the search plays, forward or backward, with any kind of pruning.

use super::images::Images;
use super::ranking::Ranking;
use super::regions::Regions;
use super::{Packing, Word};
use crate::peg::problem::Target;
use crate::peg::symmetry::Symmetry;
use crate::peg::{Board, Holes, Jump, Problem};
use crate::search::{Chained, Puzzle, Rules, bits_where};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    /// Undoing jumps, from a finish towards the start.
    Backward,
}

impl Direction {
    /// The holes in which a peg plays the part of an empty hole, and the other way round.
    pub fn exchanged(self, board: &Board) -> Holes {
        if self == Self::Forward { Holes::default() } else { board.all() }
    }
}

/// A way to rule positions out. The items mean what they do in [`Puzzle`].
pub trait Pruning<W: Copy> {
    const IS_SOLVED: bool = false;

    fn is_dead(&self, state: W) -> bool;

    #[inline(always)]
    fn dead_among(&self, states: &[W]) -> u64 {
        bits_where(
            states,
            #[inline(always)]
            |state| self.is_dead(state),
        )
    }

    fn study(&mut self, _line: &[W]) -> bool {
        false
    }
}

pub struct NoPruning;

impl<W: Copy> Pruning<W> for NoPruning {
    fn is_dead(&self, _: W) -> bool {
        false
    }
}

/// Symmetry, ranking and regions take microseconds to set up, so each is added only by the searches that use it.
pub struct Game<'a, W, P> {
    problem: &'a Problem,
    packing: &'a Packing<W>,
    direction: Direction,
    exchanged: W,
    target: Target,
    target_holes: W,
    start: W,
    pruning: P,
    images: Images<W>,
    ranking: Option<Ranking<W>>,
    regions: Option<Regions<W>>,
}

impl<'a, W: Word, P: Pruning<W>> Game<'a, W, P> {
    /// Play runs in `direction` and is won at `target`.
    pub fn new(
        problem: &'a Problem,
        packing: &'a Packing<W>,
        (direction, target): (Direction, Target),
        pruning: P,
    ) -> Self {
        Self {
            problem,
            packing,
            direction,
            exchanged: packing.pack(direction.exchanged(&problem.board)),
            target,
            target_holes: packing.pack(target.holes),
            start: packing.pack(problem.pegs),
            pruning,
            images: Images::new(packing, &[]),
            ranking: None,
            regions: None,
        }
    }

    /// `group` must keep the target.
    pub fn with_symmetry(self, group: &[Symmetry]) -> Self {
        Self { images: Images::new(self.packing, group), ..self }
    }

    /// Every symmetry that keeps the target: right for searches that only play forward.
    pub fn with_target_symmetry(self) -> Self {
        let group = Symmetry::keeping(&self.problem.board, &[self.target.holes]);
        self.with_symmetry(&group)
    }

    pub fn with_ranking(self) -> Self {
        let board = &self.problem.board;
        let target = match self.direction {
            Direction::Forward => self.target,
            Direction::Backward => Target::pattern(Holes(self.target.holes.0 ^ board.all().0)),
        };
        Self { ranking: Some(Ranking::new(board, self.packing, target)), ..self }
    }

    pub fn with_regions(self) -> Self {
        Self { regions: Some(Regions::new(&self.problem.board, self.packing, self.target)), ..self }
    }
}

impl<W: Word, P: Pruning<W>> Puzzle for Game<'_, W, P> {
    type State = W;

    const IS_SOLVED: bool = P::IS_SOLVED;

    #[inline(always)]
    fn moves_left(&self, state: W) -> u32 {
        match self.direction {
            Direction::Forward => state.count().saturating_sub(self.target.pegs),
            Direction::Backward => self.target.pegs.saturating_sub(state.count()),
        }
    }

    #[inline(always)]
    fn is_won(&self, state: W) -> bool {
        state & !self.target_holes == W::ZERO && state.count() == self.target.pegs
    }

    #[inline(always)]
    fn find_child(&self, state: W, accept: impl FnMut(W) -> bool) -> Option<W> {
        self.packing.find_flip(state, state ^ self.exchanged, accept)
    }

    #[inline(always)]
    fn canonical(&self, state: W) -> W {
        self.images.least(state)
    }

    #[inline(always)]
    fn is_dead(&self, state: W) -> bool {
        self.pruning.is_dead(state)
    }

    #[inline(always)]
    fn dead_among(&self, states: &[W]) -> u64 {
        self.pruning.dead_among(states)
    }

    #[inline(always)]
    fn rank(&self, state: W, style: u32) -> u32 {
        match &self.ranking {
            Some(ranking) => ranking.rank(self.packing, state ^ self.exchanged, style),
            None => 0,
        }
    }

    /// Backward play is ranked by gathering the empty holes, which helps only if they must end up few.
    fn is_worth_a_beam(&self) -> bool {
        self.direction == Direction::Forward || 4 * self.target.pegs as usize >= 3 * self.problem.board.hole_count()
    }

    fn study(&mut self, line: &[W]) -> bool {
        self.pruning.study(line)
    }
}

impl<W: Word, P: Pruning<W>> Rules for Game<'_, W, P> {
    type Move = Jump;

    fn start(&self) -> W {
        self.start
    }

    #[inline(always)]
    fn move_between(&self, parent: W, child: W) -> Jump {
        self.packing.jump_between(parent, child)
    }

    fn replay(&self, line: &[Jump]) -> Option<bool> {
        self.problem.replay(line)
    }
}

impl<W: Word, P: Pruning<W>> Chained for Game<'_, W, P> {
    const CHAIN_COST: u32 = 600;

    #[inline(always)]
    fn landing(&self, parent: W, child: W) -> W {
        child & !parent
    }

    #[inline(always)]
    fn leaves_from(&self, places: W, parent: W, child: W) -> bool {
        places & self.packing.hole(self.move_between(parent, child).from) != W::ZERO
    }

    #[inline(always)]
    fn chains_needed(&self, state: W, moving: W) -> u32 {
        self.regions.as_ref().map_or(0, |regions| regions.chains_needed(state, moving))
    }
}
