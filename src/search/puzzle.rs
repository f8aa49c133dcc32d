//! What a game tells the search.

use std::fmt::Debug;

use bytemuck::Pod;

use super::{Budget, Limit, Line};

/// A position packed into a few bytes. The all-zero value marks a vacant slot, so it is never remembered.
pub trait Key: Pod + Ord + Debug + Default + Send + Sync {
    /// A hash whose high bits are well mixed.
    fn hash(self) -> u64;
}

/// The most positions that [`Puzzle::dead_among`] is given.
pub const GROUP: usize = 64;

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

impl Key for u32 {
    #[inline]
    fn hash(self) -> u64 {
        u64::from(self).wrapping_mul(GOLDEN)
    }
}

impl Key for u64 {
    #[inline]
    fn hash(self) -> u64 {
        (self ^ self >> 29).wrapping_mul(GOLDEN)
    }
}

impl Key for u128 {
    #[inline]
    fn hash(self) -> u64 {
        (self as u64 ^ ((self >> 64) as u64).hash().rotate_left(32)).hash()
    }
}

/// A game in which every move brings the end one step nearer, so that play never cycles.
pub trait Puzzle {
    type State: Key;

    /// Whether [`is_dead`](Self::is_dead) is exact, so that every position it spares can be won.
    const IS_SOLVED: bool = false;

    /// The length of the longest win there could be from here. Each move lowers it by one, and searches stop at zero.
    fn moves_left(&self, state: Self::State) -> u32;

    /// A win ends the game. Depth-first search looks for one only when no moves are left; the others at any time.
    fn is_won(&self, state: Self::State) -> bool;

    /// The first position after a legal move that `accept` takes. Each move is offered once.
    fn find_child(&self, state: Self::State, accept: impl FnMut(Self::State) -> bool) -> Option<Self::State>;

    #[inline(always)]
    fn for_each_child(&self, state: Self::State, mut visit: impl FnMut(Self::State)) {
        self.find_child(
            state,
            #[inline(always)]
            |child| {
                visit(child);
                false
            },
        );
    }

    #[inline(always)]
    fn move_count(&self, state: Self::State) -> u32 {
        let mut count = 0;
        self.for_each_child(state, |_| count += 1);
        count
    }

    /// One representative of the positions that a symmetry of the problem makes alike.
    #[inline]
    fn canonical(&self, state: Self::State) -> Self::State {
        state
    }

    /// How many positions share the representative of `state`.
    fn orbit_len(&self, _state: Self::State) -> u32 {
        1
    }

    /// Only in a self-dual puzzle, where every win played backward gives another win: the position through which that
    /// other win passes. In peg solitaire it swaps pegs and holes, and applies the symmetry that maps the goal to the start.
    #[inline]
    fn dual(&self, _state: Self::State) -> Option<Self::State> {
        None
    }

    /// The game's own pruning. `true` must be a proof that the position is lost.
    #[inline]
    fn is_dead(&self, _state: Self::State) -> bool {
        false
    }

    /// `false` while [`is_dead`](Self::is_dead) rules out nothing, which spares asking it.
    #[inline]
    fn prunes(&self) -> bool {
        true
    }

    /// [`is_dead`](Self::is_dead) for up to [`GROUP`] positions, a bit for each. A game whose test waits on memory
    /// can overlap the waits here.
    #[inline(always)]
    fn dead_among(&self, states: &[Self::State]) -> u64 {
        bits_where(
            states,
            #[inline(always)]
            |state| self.is_dead(state),
        )
    }

    /// A guess for lossy searches: of two positions equally far from the end, the lower is the likelier win.
    /// Each new search asks in another `style`, so that a game can vary its guess. Rank 0 means that the position is
    /// won. A position that is won with moves still left must have it.
    #[inline]
    fn rank(&self, _state: Self::State, _style: u32) -> u32 {
        1
    }

    /// A chance to strengthen `is_dead`, given a random `sample` of the positions on which the search is spending its
    /// time. It may cost about as much as visiting `effort` positions, and returns what it did cost.
    fn learn_pruning(&mut self, _sample: &[Self::State], _effort: u64, _budget: &Budget) -> Result<u64, Limit> {
        Ok(0)
    }
}

/// A puzzle with a starting position, and rules written apart from its fast move generator.
pub trait Rules: Puzzle {
    type Move;

    fn start(&self) -> Self::State;

    fn move_between(&self, parent: Self::State, child: Self::State) -> Self::Move;

    /// Plays `line` from the start by the plain rules. `None` if a move is illegal, else whether it won.
    fn replay(&self, line: &[Self::Move]) -> Option<bool>;
}

/// A bit for each of up to [`GROUP`] `states`, set where `holds` is true of it.
#[inline(always)]
pub fn bits_where<K: Copy>(states: &[K], holds: impl Fn(K) -> bool) -> u64 {
    let mut bits = 0;
    for (index, &state) in states.iter().enumerate() {
        bits |= u64::from(holds(state)) << index;
    }
    bits
}

/// Drops the lost positions of `states[from..]`. It never branches on an answer, so that the cache misses of
/// neighbouring tests overlap.
#[inline(always)]
pub(super) fn discard<K: Copy>(states: &mut Vec<K>, from: usize, is_lost: impl Fn(K) -> bool) {
    let mut kept = from;
    for index in from..states.len() {
        let state = states[index];
        states[kept] = state;
        kept += usize::from(!is_lost(state));
    }
    states.truncate(kept);
}

/// Drops the positions that the puzzle rules out, each with what it is paired with.
#[inline(always)]
pub(super) fn discard_dead<P: Puzzle, T: Copy>(puzzle: &P, items: &mut Vec<(P::State, T)>) {
    if !puzzle.prunes() {
        return;
    }
    let mut kept = 0;
    let mut states = [P::State::default(); GROUP];
    for first in (0..items.len()).step_by(GROUP) {
        let len = GROUP.min(items.len() - first);
        states.iter_mut().zip(&items[first..]).for_each(|(state, item)| *state = item.0);
        let all = u64::MAX >> (GROUP - len);
        let mut alive = all & !puzzle.dead_among(&states[..len]);
        if alive == all && kept == first {
            (alive, kept) = (0, kept + len);
        }
        while alive != 0 {
            items[kept] = items[first + alive.trailing_zeros() as usize];
            kept += 1;
            alive &= alive - 1;
        }
    }
    items.truncate(kept);
}

/// The moves along `path`, which begins at the start, up to its win. Every line leaves the core through here.
///
/// # Panics
/// If the plain rules reject the line: no answer is better than a wrong one.
pub(super) fn replayed<P: Rules>(puzzle: &P, path: &[P::State], must_win: bool) -> Line<P::Move> {
    let until_won = path.iter().position(|&state| must_win && puzzle.is_won(state)).map_or(path, |end| &path[..=end]);
    let line: Line<_> = until_won.windows(2).map(|step| puzzle.move_between(step[0], step[1])).collect();
    let replays = puzzle.replay(&line).is_some_and(|won| won || !must_win);
    assert!(replays, "the search found a line that does not replay: {path:?}");
    line
}
