//! Finding and proving in turns, so that neither waits for the other to give up.
//!
//! Turns are measured in positions, not time, so a request always takes the same course.

use super::beam::{Sweep, sweep, sweep_by};
use super::judge::{Method, Moves};
use super::meet::{Attempt, Meet};
use super::{Budget, Limit, Reversible, Rules, Status};

const FIRST_WIDTH: usize = 4;
/// How many of the latest wins a beam may rejoin.
const GUIDES: usize = 8;
/// Where several positions are asked about at once: the first width of their beam, and the most for each of them.
const SHARED_WIDTH: usize = 64;
/// And the effort, in positions, that each adds to learning their pruning from a sample of this size.
const LEARNING_FOR_EACH: u64 = 100;
const SAMPLE: usize = 1024;

/// When the proof begins, and its work in each round as a multiple of the beam's.
#[derive(Clone, Copy)]
struct Pace {
    first_round: u32,
    first_share: u64,
}

/// Most positions that are asked about can be won, and by a narrow beam.
const FOR_THE_START: Pace = Pace { first_round: 4, first_share: 3 };
/// A move that the narrowest beams do not win is most often lost.
const FOR_A_MOVE: Pace = Pace { first_round: 2, first_share: 8 };
/// Where proofs are long, the time is better spent on the moves that wider beams win.
const FOR_A_MOVE_WITH_LONG_PROOFS: Pace = Pace { first_round: 2, first_share: 1 };
/// The longer that beams fail, the likelier the position is lost, so the proof's share doubles after so many rounds.
const ROUNDS_A_DOUBLING: u32 = 2;
/// It doubles this often at most, and less while the proof has far to go, as it always has on a large board.
const MOST_DOUBLINGS: f64 = 8.0;

/// Widening beams and complete search, each from both ends. What one position teaches serves the next.
pub struct Portfolio<P: Reversible> {
    forward: P,
    /// The backward puzzle of the position last worked on, and that position.
    backward: Option<(P, P::State)>,
    /// The wins found so far: the position at each number of moves left.
    wins: Vec<Vec<P::State>>,
    has_beams: bool,
    for_a_move: Pace,
}

/// The work on one position.
struct Task<P: Reversible> {
    state: P::State,
    pace: Pace,
    round: u32,
    meet: Option<Meet<P>>,
    /// Work granted to the proof. A long level overdraws it, and the proof then sits out a round.
    quota: u64,
    /// Memory has run out for a beam, or for the proof.
    is_too_large_to_find: bool,
    is_too_large_to_prove: bool,
}

impl<P: Reversible> Task<P> {
    fn new(state: P::State, pace: Pace) -> Self {
        Self { state, pace, round: 0, meet: None, quota: 0, is_too_large_to_find: false, is_too_large_to_prove: false }
    }

    fn width(&self) -> usize {
        FIRST_WIDTH << self.round.min(24)
    }
}

impl<P: Reversible> Portfolio<P> {
    pub fn new(puzzle: P) -> Self {
        Self { forward: puzzle, backward: None, wins: Vec::new(), has_beams: true, for_a_move: FOR_A_MOVE }
    }

    pub fn with_long_proofs(self, are_long: bool) -> Self {
        Self { for_a_move: if are_long { FOR_A_MOVE_WITH_LONG_PROOFS } else { FOR_A_MOVE }, ..self }
    }

    /// Beams find nearly every win before a proof begins, and would hide a proof that wrongly denies one.
    #[cfg(test)]
    pub fn without_beams(self) -> Self {
        Self { has_beams: false, ..self }
    }

    /// Gives `task` one more round, of about twice the effort of the last.
    fn attempt(&mut self, task: &mut Task<P>, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let attempt = self.find_or_prove(task, budget)?;
        task.round += 1;
        if let Attempt::Won(line) = &attempt {
            let mut win = line.clone();
            win.resize(self.forward.moves_left(task.state) as usize + 1, line[line.len() - 1]);
            win.reverse();
            self.wins.push(win);
        }
        Ok(attempt)
    }

    fn find_or_prove(&mut self, task: &mut Task<P>, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        if self.forward.is_won(task.state) {
            return Ok(Attempt::Won(vec![task.state]));
        }
        task.is_too_large_to_find |= !self.has_beams;
        if !task.is_too_large_to_find {
            match self.find(task, budget) {
                Ok(Attempt::Open) => {}
                Err(Limit::Memory) => task.is_too_large_to_find = true,
                settled => return settled,
            }
        }
        if task.round >= task.pace.first_round && !task.is_too_large_to_prove {
            match self.prove(task, budget) {
                Err(Limit::Memory) => (task.meet, task.is_too_large_to_prove) = (None, true),
                attempt => return attempt,
            }
        }
        if task.is_too_large_to_prove && task.is_too_large_to_find { Err(Limit::Memory) } else { Ok(Attempt::Open) }
    }

    fn find(&mut self, task: &Task<P>, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let (state, width, rejoins) = (task.state, task.width(), !self.wins.is_empty());
        let style = if rejoins { task.round / 2 } else { task.round };
        let mut found = if rejoins && task.round % 2 == 1 {
            self.rejoin(state, width, style, budget)?
        } else {
            sweep(&self.forward, &[state], width, style, budget)?
        };
        if !found.won
            && !found.complete
            && self.forward.is_worth_a_beam_back_to(state)
            && let Some(finishes) = self.forward.finishes()
        {
            found = sweep(self.both_ways(state).1, &finishes, width, task.round, budget)?;
            found.path.reverse();
        }
        Ok(match found {
            _ if found.won => Attempt::Won(found.path),
            _ if found.complete => Attempt::Lost,
            _ => Attempt::Open,
        })
    }

    /// A beam that keeps close to the known wins, until it falls in with one.
    fn rejoin(&self, state: P::State, width: usize, style: u32, budget: &mut Budget) -> Result<Sweep<P::State>, Limit> {
        let (puzzle, guides) = (&self.forward, &self.wins[self.wins.len().saturating_sub(GUIDES)..]);
        let mut found = sweep_by(
            puzzle,
            &[state],
            width,
            #[inline(always)]
            |state, moves_left| {
                let distance = guides.iter().map(|win| puzzle.distance(state, win[moves_left as usize])).min();
                match (distance.unwrap_or(0), puzzle.rank(state, style)) {
                    (0, _) | (_, 0) => 0,
                    (distance, rank) => distance + rank,
                }
            },
            budget,
        )?;
        let last = found.path[found.path.len() - 1];
        let moves_left = puzzle.moves_left(last) as usize;
        if let Some(win) = guides.iter().find(|win| win[moves_left] == last) {
            found.path.extend(win[..moves_left].iter().rev());
            found.won = true;
        }
        Ok(found)
    }

    fn prove(&mut self, task: &mut Task<P>, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let progress = task.meet.as_ref().map_or(0.0, Meet::progress);
        let doublings = (task.round - task.pace.first_round) / ROUNDS_A_DOUBLING;
        let share = task.pace.first_share << doublings.min((MOST_DOUBLINGS * progress * progress) as u32);
        task.quota += task.width() as u64 * u64::from(self.forward.moves_left(task.state).max(1)) * share;
        let (forward, backward) = self.both_ways(task.state);
        let meet = match &mut task.meet {
            Some(meet) => meet,
            vacant => vacant.insert(Meet::new(forward, backward, task.state, budget)?),
        };
        while meet.work < task.quota {
            match meet.step(forward, backward, budget)? {
                Attempt::Open => {}
                settled => return Ok(settled),
            }
        }
        Ok(Attempt::Open)
    }

    /// The puzzle, and the one that leads back to `start`.
    fn both_ways(&mut self, start: P::State) -> (&mut P, &mut P) {
        let backward = match self.backward.take() {
            Some((backward, held)) if held == start => backward,
            earlier => self.forward.backward_to(start, earlier.map(|(backward, _)| backward)),
        };
        (&mut self.forward, &mut self.backward.insert((backward, start)).0)
    }

    /// Gives each of `children` the same effort in each round, so that a hard one cannot starve the others. Returns
    /// those for which memory ran out.
    fn take_turns(
        &mut self,
        children: Vec<P::State>,
        moves: &mut Moves<P::State>,
        budget: &mut Budget,
    ) -> Result<Vec<P::State>, Limit>
    where
        P: Rules,
    {
        let mut tasks: Vec<_> = children.into_iter().map(|child| Task::new(child, self.for_a_move)).collect();
        let mut crowded_out = Vec::new();
        while !tasks.is_empty() {
            for mut task in std::mem::take(&mut tasks) {
                match self.attempt(&mut task, budget) {
                    Ok(Attempt::Won(line)) => moves.record(&self.forward, task.state, Some(&line)),
                    Ok(Attempt::Lost) => moves.record(&self.forward, task.state, None),
                    Ok(Attempt::Open) => tasks.push(task),
                    Err(Limit::Memory) => crowded_out.push(task.state),
                    Err(limit) => return Err(limit),
                }
            }
        }
        Ok(crowded_out)
    }
}

impl<P: Reversible + Rules> Method for Portfolio<P> {
    type Puzzle = P;

    fn puzzle(&self) -> &P {
        &self.forward
    }

    fn into_puzzle(self) -> P {
        self.forward
    }

    fn settle(&mut self, state: P::State, budget: &mut Budget) -> Result<Option<Vec<P::State>>, Limit> {
        let mut task = Task::new(state, FOR_THE_START);
        loop {
            match self.attempt(&mut task, budget)? {
                Attempt::Won(line) => return Ok(Some(line)),
                Attempt::Lost => return Ok(None),
                Attempt::Open => {}
            }
        }
    }

    /// The positions share their pruning and their beams. Only if those prove nothing does each get a search of its own.
    fn settle_any(&mut self, states: &[P::State], budget: &mut Budget) -> Result<Option<Vec<P::State>>, Limit> {
        let effort = states.len() as u64 * LEARNING_FOR_EACH;
        self.forward.learn_pruning(&states[..states.len().min(SAMPLE)], effort, budget)?;
        let alive: Vec<_> = states.iter().copied().filter(|&state| !self.forward.is_dead(state)).collect();
        let widths = (0..).map(|round| (round, SHARED_WIDTH << (2 * round)));
        for (style, width) in widths.take_while(|&(_, width)| self.has_beams && width <= SHARED_WIDTH * alive.len()) {
            match sweep(&self.forward, &alive, width, style, budget) {
                Ok(found) if found.won || found.complete => return Ok(found.won.then_some(found.path)),
                Ok(_) => {}
                Err(Limit::Memory) => break,
                Err(limit) => return Err(limit),
            }
        }
        alive.into_iter().find_map(|state| self.settle(state, budget).transpose()).transpose()
    }

    /// Settles the start first, just as [`settle`](Self::settle) alone would.
    fn judge(&mut self, moves: &mut Moves<P::State>, budget: &mut Budget) -> Result<(), Limit> {
        match self.settle(self.forward.start(), budget) {
            Ok(Some(line)) => moves.record(&self.forward, line[1], Some(&line[1..])),
            Ok(None) => moves.statuses.fill(Some(Status::Unsolvable)),
            // Its moves are smaller problems.
            Err(Limit::Memory) => {}
            Err(limit) => return Err(limit),
        }
        let children = moves.open(&self.forward);
        let had_company = children.len() > 1;
        // Alone, a move has all of the memory.
        for child in self.take_turns(children, moves, budget)?.into_iter().filter(|_| had_company) {
            self.take_turns(vec![child], moves, budget)?;
        }
        if moves.statuses.contains(&None) { Err(Limit::Memory) } else { Ok(()) }
    }
}
