//! The fewest chains that a win takes by way of each winning jump.

use super::english::Tables;
use super::symmetry::Symmetry;
use super::{shorten, solve};
use crate::peg::{Holes, Jump, Move, Problem};
use crate::search::{Budget, Limit, Line, Shortest, Turns, Verdict};

/// Positions that each jump gets in the first round.
const FIRST_QUOTA: u64 = 1 << 16;

/// The shortest win found that begins with each of `winners`, and what cut any of them short.
pub fn shortest_after_each(
    (problem, moving): (&Problem, Holes),
    winners: &[Move],
    tables: &Tables,
    budget: &mut Budget,
) -> (Vec<Shortest<Move>>, Option<Limit>) {
    let board = &problem.board;
    let jump_of = |played: &Move| played.jump_on(board).expect("a winning move is a jump");
    let jumps: Vec<Jump> = winners.iter().map(jump_of).collect();
    // Only the first of a jump's images is searched. Each jump has the index of that one, and the symmetry from it.
    let group = Symmetry::keeping(board, &[problem.pegs, problem.target().holes]);
    let source_of = |&jump: &Jump| {
        let turn_from = |&other| group.iter().find(|turn| turn.jump(other) == jump);
        jumps
            .iter()
            .enumerate()
            .find_map(|(index, other)| Some((index, turn_from(other)?)))
            .expect("it is its own image")
    };
    let sources: Vec<_> = jumps.iter().map(source_of).collect();

    let mut rests: Vec<Option<Shortest<Move>>> = vec![None; jumps.len()];
    let open = (0..jumps.len()).filter(|&index| sources[index].0 == index).collect();
    let unfinished = Turns::new(FIRST_QUOTA).run(open, budget, |&index, budget| {
        let after = problem.after(winners[index]).expect("a winning move is legal");
        improve(&mut rests[index], (&after, Holes::one(jumps[index].to)), tables, budget)
    });
    for &(index, limit) in &unfinished {
        rests[index].iter_mut().for_each(|rest| rest.limit = Some(limit));
    }

    let whole = |(&first, &(source, turn)): (&Jump, &(usize, &Symmetry))| {
        let Shortest { line, chains, lower_bound, limit } = rests[source].as_ref()?;
        let jumps = [first].into_iter().chain(line.iter().map(|played| turn.jump(jump_of(played))));
        let line: Line<Move> = jumps.map(|jump| Move::of(jump, board)).collect();
        let begun = u32::from(!moving.contains(first.from));
        Some(Shortest { line, chains: chains + begun, lower_bound: lower_bound + begun, limit: *limit })
    };
    (jumps.iter().zip(&sources).filter_map(whole).collect(), unfinished.first().map(|&(_, limit)| limit))
}

/// Goes on from the `best` win known, or else from any. Returns what cut it short.
fn improve(
    best: &mut Option<Shortest<Move>>,
    (problem, moving): (&Problem, Holes),
    tables: &Tables,
    budget: &mut Budget,
) -> Option<Limit> {
    let (win, bound) = match best.take() {
        Some(known) => (known.line, known.lower_bound),
        None => match solve(problem, tables, budget) {
            Verdict::Solvable(win) => (win, 0),
            verdict => return verdict.status().limit(),
        },
    };
    let found = best.insert(budget.quietly(|budget| shorten((problem, moving), win, tables, budget)));
    found.lower_bound = found.lower_bound.max(bound);
    found.limit = found.limit.filter(|_| found.lower_bound < found.chains);
    found.limit
}
