//! Complete search from both ends: the smaller side moves, until one dies out or both stand at the same depth.

use super::frontier::Frontier;
use super::{Budget, Key, KeyMap, Limit, Puzzle};

/// A side studies one of its positions for each so many that it holds.
const POSITIONS_A_STUDY: usize = 300;
const MOST_STUDIES: usize = 256;

pub(super) enum Meeting {
    /// The sides share a position, so a win exists. No line to it was kept.
    Met,
    Missed,
}

pub(super) struct Meet<K> {
    ahead: Frontier<K>,
    behind: Frontier<K>,
    /// Moves between the two sides.
    gap: u32,
}

impl<K: Key> Meet<K> {
    /// The position with no pieces cannot be remembered, so it may not be one of the `finishes`.
    pub fn new<P: Puzzle<State = K>>(forward: &P, start: K, finishes: &[K], budget: &Budget) -> Result<Self, Limit> {
        let (ahead, behind) = (Frontier::new(forward, &[start], budget)?, Frontier::new(forward, finishes, budget)?);
        Ok(Self { ahead, behind, gap: forward.moves_left(start) })
    }

    /// Moves one side one level on. After an error the search must be dropped.
    pub fn step<P>(&mut self, forward: &mut P, backward: &mut P, budget: &mut Budget) -> Result<Option<Meeting>, Limit>
    where
        P: Puzzle<State = K>,
    {
        if self.gap == 0 || self.ahead.count() == 0 || self.behind.count() == 0 {
            return self.compare(budget).map(Some);
        }
        let (side, puzzle) = if self.ahead.count() <= self.behind.count() {
            (&mut self.ahead, forward)
        } else {
            (&mut self.behind, backward)
        };
        study(side, puzzle, budget)?;
        side.advance(puzzle, budget)?;
        self.gap -= 1;
        Ok(None)
    }

    fn compare(&self, budget: &Budget) -> Result<Meeting, Limit> {
        let mut sides = [&self.ahead, &self.behind];
        sides.sort_by_key(|side| side.count());
        if sides[0].count() == 0 {
            return Ok(Meeting::Missed);
        }
        let mut smaller = KeyMap::<K>::with_room(sides[0].count(), budget)?;
        for (index, key) in sides[0].iter().enumerate() {
            budget.check_at(index)?;
            smaller.update(key, budget, |_| ())?;
        }
        for (index, key) in sides[1].iter().enumerate() {
            budget.check_at(index)?;
            if smaller.get(key).is_some() {
                return Ok(Meeting::Met);
            }
        }
        Ok(Meeting::Missed)
    }
}

/// Lets the puzzle study a sample of its side. Neighbours in the frontier are alike, which makes that cheaper.
fn study<P: Puzzle>(side: &Frontier<P::State>, puzzle: &mut P, budget: &Budget) -> Result<(), Limit> {
    let gap = POSITIONS_A_STUDY.max(side.count() / MOST_STUDIES);
    for state in side.iter().step_by(gap).skip(1) {
        budget.check()?;
        puzzle.study(&[state]);
    }
    Ok(())
}
