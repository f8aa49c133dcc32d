//! Verdicts on a position and on each of its moves, by any method of search.

use super::count::count_halfway;
use super::puzzle::replayed;
use super::{Analysis, Budget, Count, Judged, Key, Limit, Line, Puzzle, Rules, Status, Verdict};

/// The core's one proof: a complete search found no win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

pub(super) type StateOf<M> = <<M as Method>::Puzzle as Puzzle>::State;
type MoveOf<M> = <<M as Method>::Puzzle as Rules>::Move;

/// A way to settle positions, which keeps what it proves from one position to the next.
pub trait Method {
    type Puzzle: Rules;

    fn puzzle(&self) -> &Self::Puzzle;

    /// Frees the search's memory, and keeps what the puzzle has learned.
    fn into_puzzle(self) -> Self::Puzzle;

    /// The positions from `state` to a win, or `None` if there is none.
    fn settle(&mut self, state: StateOf<Self>, budget: &mut Budget) -> Result<Option<Vec<StateOf<Self>>>, Limit>;

    /// The positions from one of `states` to a win, or `None` if all are lost. They must be equally far from the end.
    fn settle_any(
        &mut self,
        states: &[StateOf<Self>],
        budget: &mut Budget,
    ) -> Result<Option<Vec<StateOf<Self>>>, Limit> {
        states.iter().find_map(|&state| self.settle(state, budget).transpose()).transpose()
    }

    /// Gives every move from the start a status, unless a limit comes first.
    fn judge(&mut self, moves: &mut Moves<StateOf<Self>>, budget: &mut Budget) -> Result<(), Limit>;
}

/// The positions after each move from the start, and what is known of them.
pub struct Moves<State> {
    pub(super) children: Vec<State>,
    pub(super) statuses: Vec<Option<Status>>,
}

impl<K: Key> Moves<K> {
    /// The children with no status yet, one of each set of images.
    pub(super) fn open(&self, puzzle: &impl Puzzle<State = K>) -> Vec<K> {
        let mut open: Vec<K> = Vec::new();
        for (&child, status) in self.children.iter().zip(&self.statuses) {
            if status.is_none() && open.iter().all(|&other| puzzle.canonical(other) != puzzle.canonical(child)) {
                open.push(child);
            }
        }
        open
    }

    /// Settles `child` and its images, by the positions from it to a win or by the lack of any.
    pub(super) fn record(&mut self, puzzle: &impl Rules<State = K>, child: K, win: Option<&[K]>) {
        let status = win.map_or(Status::Unsolvable, |win| {
            replayed(puzzle, &[&[puzzle.start()], win].concat(), true);
            Status::Solvable
        });
        for (&other, slot) in self.children.iter().zip(&mut self.statuses) {
            if puzzle.canonical(other) == puzzle.canonical(child) {
                *slot = Some(status);
            }
        }
    }
}

pub fn solve<M: Method>(mut method: M, budget: &mut Budget) -> Verdict<Line<MoveOf<M>>, Exhausted> {
    match method.settle(method.puzzle().start(), budget) {
        Ok(Some(path)) => Verdict::Solvable(replayed(method.puzzle(), &path, true)),
        Ok(None) => Verdict::Unsolvable(Exhausted),
        Err(limit) => Verdict::Unknown(limit),
    }
}

/// Judges the start and every move from it. With `count`, what is left of the budget then goes to counting, on the
/// puzzle that `count` makes of the method's.
pub fn analyze<M: Method>(
    mut method: M,
    count: Option<impl FnOnce(M::Puzzle) -> M::Puzzle>,
    budget: &mut Budget,
) -> Analysis<MoveOf<M>, Exhausted> {
    let puzzle = method.puzzle();
    let start = puzzle.start();
    let mut children = Vec::with_capacity(16);
    puzzle.for_each_child(start, |child| children.push(child));
    let is_over = puzzle.moves_left(start) == 0;
    let mut moves = Moves { statuses: vec![is_over.then_some(Status::Unsolvable); children.len()], children };
    let judged = if is_over { Ok(()) } else { method.judge(&mut moves, budget) };
    let Moves { children, statuses } = moves;
    let status_of = |status: Option<_>| status.unwrap_or_else(|| Status::Unknown(judged.expect_err("one is open")));
    let statuses: Vec<_> = statuses.into_iter().map(status_of).collect();
    let status = match statuses.iter().copied().min_by_key(|&status| order(status)) {
        _ if is_over && method.puzzle().is_won(start) => Status::Solvable,
        best => best.unwrap_or(Status::Unsolvable),
    };

    let puzzle = method.into_puzzle();
    let proof = |status| (status == Status::Unsolvable).then_some(Exhausted);
    let mut limit = statuses.iter().find_map(|status| status.limit());
    let option = |(&child, status)| Judged {
        played: puzzle.move_between(start, child),
        status,
        proof: proof(status),
        count: None,
    };
    let mut options: Vec<_> = children.iter().zip(statuses).map(option).collect();
    let count = count.and_then(|for_counting| {
        let puzzle = &mut for_counting(puzzle);
        let mut or_limit = |counts: Result<Vec<Count>, Limit>| counts.map_err(|end| limit = limit.or(Some(end))).ok();
        if is_over {
            options.iter_mut().for_each(|option| option.count = Some(Count::LOST));
            return or_limit(super::count(puzzle, &[start], budget))?.pop();
        }
        let winners = options.iter().zip(&children).filter(|(option, _)| option.status == Status::Solvable);
        let winners: Vec<_> = winners.map(|(_, &child)| child).collect();
        let halfway = if judged.is_ok() { count_halfway(puzzle, &winners, budget).transpose() } else { None };
        let counts = halfway.unwrap_or_else(|| super::count(puzzle, &winners, budget));
        let mut counts = or_limit(counts).unwrap_or_default().into_iter();
        for option in &mut options {
            option.count = match option.status {
                Status::Solvable => counts.next(),
                Status::Unsolvable => Some(Count::LOST),
                Status::Unknown(_) => None,
            };
        }
        options.iter().map(|option| option.count).collect::<Option<Vec<_>>>().map(|counts| Count::over(&counts))
    });
    options.sort_by_key(|option| order(option.status));
    Analysis { status, proof: proof(status), count, options, limit }
}

fn order(status: Status) -> u8 {
    match status {
        Status::Solvable => 0,
        Status::Unknown(_) => 1,
        Status::Unsolvable => 2,
    }
}
