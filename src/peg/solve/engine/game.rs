//! The peg puzzle that the search plays, forward or backward, with any kind of pruning.

use std::sync::OnceLock;

use super::fitted::FittedRanking;
use super::images::Images;
use super::merson::Merson;
use super::pruning::{Direction, NoPruning, Pruning, TwoWayPruning};
use super::ranking::{Ranking, UNLIKE_HOLE};
use super::steps::Steps;
use super::{ByteTable, Packing, Word};
use crate::peg::problem::Target;
use crate::peg::solve::symmetry::Symmetry;
use crate::peg::{Holes, Jump, Problem};
use crate::search::{Budget, Chained, GROUP, Limit, Puzzle, Reversible, Rules};

/// The narrowest beams are over before the fitted ranking could be set up.
const FIRST_FITTED_STYLE: u32 = 3;

/// Symmetry, ranking and the bound on chains take microseconds to set up, so only the searches that use them add them.
pub struct Game<'a, W, P> {
    problem: &'a Problem,
    packing: &'a Packing<W>,
    direction: Direction,
    exchanged: W,
    target: Target,
    target_holes: W,
    start: W,
    /// In a self-dual problem, the symmetry that takes the start's empty holes to the finish, and back.
    turn: Option<ByteTable<W, W>>,
    pruning: P,
    images: Images<W>,
    ranking: Option<Ranking<W>>,
    /// Built when first needed, which most searches never do.
    fitted: OnceLock<FittedRanking<W>>,
    /// Whether it is played to one peg on a large board. Only there does the fitted ranking of jumps repay its cost.
    has_room_to_scatter: bool,
    merson: Option<Merson<W>>,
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
            turn: None,
            pruning,
            images: Images::new(packing, &[]),
            ranking: None,
            fitted: OnceLock::new(),
            has_room_to_scatter: problem.board.is_large()
                && direction == Direction::Forward
                && target.pegs == 1
                && !target.or_more,
            merson: None,
        }
    }

    /// The game of undoing jumps for as long as any can be undone.
    pub fn undoing(&self) -> Game<'a, W, NoPruning> {
        let full = Target::pattern(self.problem.board.all());
        Game::new(self.problem, self.packing, (Direction::Backward, full), NoPruning)
    }

    pub fn pruning(&self) -> &P {
        &self.pruning
    }

    pub fn pack(&self, holes: Holes) -> W {
        self.packing.pack(holes)
    }

    /// `group` must keep the target.
    pub fn with_symmetry(self, group: &[Symmetry]) -> Self {
        Self { images: Images::new(self.packing, group), ..self }
    }

    /// The symmetry that saves a count the most work.
    pub fn for_counting(self) -> Self {
        let turn = self.duality();
        let kept: &[Holes] =
            if turn.is_some() { &[self.problem.pegs, self.target.holes] } else { &[self.target.holes] };
        let group = Symmetry::keeping(&self.problem.board, kept);
        Self { turn, ..self.with_symmetry(&group) }
    }

    /// Every symmetry that keeps both the start and the target, and the duality that exchanges them, if there is one.
    pub fn with_problem_symmetry(self) -> Self {
        let group = Symmetry::keeping(&self.problem.board, &[self.problem.pegs, self.target.holes]);
        Self { turn: self.duality(), ..self.with_symmetry(&group) }
    }

    fn duality(&self) -> Option<ByteTable<W, W>> {
        let (board, finish) = (&self.problem.board, self.target.holes);
        let empty = Holes(self.problem.pegs.0 ^ board.all().0);
        if self.target != Target::pattern(finish) || empty.count() != finish.count() {
            return None;
        }
        let exchanges = |turn: &Symmetry| turn.image(empty) == finish && turn.image(finish) == empty;
        let turn = Symmetry::all(board).into_iter().find(exchanges)?;
        Some(ByteTable::new(self.packing, W::ZERO, |hole| self.packing.hole(turn.hole(hole)), |all, more| all | more))
    }

    pub fn with_ranking(self) -> Self {
        let board = &self.problem.board;
        let target = match self.direction {
            Direction::Forward => self.target,
            Direction::Backward => Target::pattern(Holes(self.target.holes.0 ^ board.all().0)),
        };
        Self { ranking: Some(Ranking::new(board, self.packing, target)), ..self }
    }

    #[inline(always)]
    fn fitted(&self) -> &FittedRanking<W> {
        self.fitted.get_or_init(|| FittedRanking::new(&self.problem.board, self.packing, self.target))
    }

    /// The bound rests on pegs that must go, and where holes are to be reached none must.
    pub fn with_chain_bound(self) -> Self {
        let merson = (!self.target.or_more).then(|| Merson::new(&self.problem.board, self.packing, self.target));
        Self { merson, ..self }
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
        if self.target.or_more {
            return state & self.target_holes == self.target_holes;
        }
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
    fn move_count(&self, state: W) -> u32 {
        self.packing.lines().iter().map(|lines| lines.flippable(state, state ^ self.exchanged).count()).sum()
    }

    fn orbit_len(&self, state: W) -> u32 {
        self.images.distinct(state)
    }

    /// Jumps played backward are jumps with pegs and holes exchanged.
    #[inline(always)]
    fn dual(&self, state: W) -> Option<W> {
        Some(self.turn.as_ref()?.sum(!state, |all, more| all | more))
    }

    #[inline(always)]
    fn is_dead(&self, state: W) -> bool {
        self.pruning.is_dead(state)
    }

    #[inline(always)]
    fn prunes(&self) -> bool {
        self.pruning.prunes()
    }

    #[inline(always)]
    fn dead_among(&self, states: &[W]) -> u64 {
        self.pruning.dead_among(states)
    }

    #[inline(always)]
    fn rank(&self, state: W, style: u32) -> u32 {
        match &self.ranking {
            Some(_) if style >= FIRST_FITTED_STYLE && self.has_room_to_scatter => {
                self.fitted().rank(self.packing, state)
            }
            Some(ranking) => ranking.rank(self.packing, state ^ self.exchanged, style),
            None => 1,
        }
    }

    fn learn_pruning(&mut self, sample: &[W], effort: u64, budget: &Budget) -> Result<u64, Limit> {
        self.pruning.learn_pruning(sample, effort, budget)
    }
}

impl<W: Word, P: TwoWayPruning<W>> Reversible for Game<'_, W, P> {
    type Steps = Steps<W>;

    fn steps(&self) -> Steps<W> {
        Steps::new(self.packing, self.exchanged)
    }

    fn finishes(&self) -> Option<Vec<W>> {
        let finishes = self.target.positions().into_iter().map(|finish| self.packing.pack(finish));
        (!self.target.or_more).then(|| finishes.collect())
    }

    fn backward_to(&self, start: W, earlier: Option<Self>) -> Self {
        let pegs = self.packing.unpack(start);
        let pagodas = self.pruning.backward_to(start, earlier.map(|game| game.pruning));
        let game = Self::new(self.problem, self.packing, (Direction::Backward, Target::pattern(pegs)), pagodas);
        let game = game.with_symmetry(&Symmetry::keeping(&self.problem.board, &[pegs, self.target.holes]));
        if self.is_worth_a_beam_back_to(start) { game.with_ranking() } else { game }
    }

    /// Backward play is ranked by gathering the empty holes, which helps only if they must end up few.
    fn is_worth_a_beam_back_to(&self, start: W) -> bool {
        4 * start.count() as usize >= 3 * self.problem.board.hole_count()
    }

    #[inline(always)]
    fn distance(&self, one: W, other: W) -> u32 {
        UNLIKE_HOLE * (one ^ other).count()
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

impl<W: Word, P: Pruning<W> + Sync> Chained for Game<'_, W, P> {
    #[inline(always)]
    fn for_each_move(&self, pegs: W, from: W, mut visit: impl FnMut(W, [W; 2])) {
        for lines in self.packing.lines() {
            for first in (lines.flippable(pegs, pegs) & lines.ending_in(from & pegs)).bits() {
                let ends = lines.ends(first);
                visit(pegs ^ lines.holes(first), [ends & pegs, ends & !pegs]);
            }
        }
    }

    #[inline(always)]
    fn can_move(&self, pegs: W, peg: W) -> bool {
        let mut open = W::ZERO;
        for lines in self.packing.lines() {
            open = open | lines.flippable(pegs, pegs) & lines.ending_in(peg);
        }
        open != W::ZERO
    }

    #[inline(always)]
    fn promise(&self, pegs: W, needed: u8, style: u32) -> u32 {
        if self.target.or_more { self.rank(pegs, style) } else { self.fitted().promise(self.packing, pegs, needed) }
    }

    #[inline(always)]
    fn canonical_with(&self, pegs: W, places: W) -> (W, W) {
        self.images.least_with(pegs, places)
    }

    #[inline(always)]
    fn chains_needed(&self, states: &[W; GROUP], moving: &[W; GROUP]) -> [u8; GROUP] {
        match &self.merson {
            Some(merson) => merson.chains_needed(states, moving),
            None => [0; GROUP],
        }
    }
}
