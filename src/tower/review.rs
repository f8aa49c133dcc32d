//! The review of a played game.

use super::{IllegalMove, Layout, Move, Obstacle, Tile, WrittenMove, solve};
use crate::common::review::{self, Reviewed};
use crate::common::{Explanation, Replay, Review};
use crate::search::{Budget, Limit, Limits, Line, Verdict};

/// Judges each of `moves`, played from `layout`, and finds the one that lost. `limits` are for the whole game.
///
/// ```
/// use solitaire_solver::Limits;
/// use solitaire_solver::tower::{self, Layout, WrittenMove};
///
/// let layout: Layout = "1-0 1-1\n0-0 0-2\n2-1 2-2".parse()?;
/// let played: WrittenMove = "1-0 2-1".parse()?;
/// let mistake = tower::review(&layout, [played], &Limits::default())?.mistake.unwrap();
/// assert_eq!(mistake.better[0].to_string(), "1-0 1-1");
/// println!("{}", mistake.explanation.obstacle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(
    layout: &Layout,
    moves: impl IntoIterator<Item = impl Into<WrittenMove>>,
    limits: &Limits,
) -> Result<Review<Move, Obstacle>, IllegalMove> {
    let written: Vec<WrittenMove> = moves.into_iter().map(Into::into).collect();
    let Replay { illegal, won, .. } = layout.verify(written.iter().copied());
    illegal.map_or(Ok(()), Err)?;
    let (mut now, mut positions, mut played) = (*layout, vec![*layout], Vec::new());
    for next in written {
        let named = next.tiles().map(Tile::index);
        played
            .extend(now.legal_moves().find(|legal| legal.picks.iter().all(|pick| named.contains(&pick.tile.index()))));
        now.play(next)?;
        positions.push(now);
    }
    Ok(Budget::spend(limits, |budget| review::review((&positions, &played), won, budget)))
}

impl Reviewed for Layout {
    type Move = Move;
    type Obstacle = Obstacle;

    fn legal_move_count(&self) -> usize {
        self.legal_moves().count()
    }

    fn solve(&self, budget: &mut Budget) -> Verdict<Line<Move>, ()> {
        solve::solve(self, budget).map_proof(|_| ())
    }

    fn winning_moves(&self, budget: &mut Budget) -> (Vec<Move>, Option<Limit>) {
        solve::analyze(self, false, budget).into_winners()
    }

    fn explain(&self, budget: &mut Budget) -> Explanation<Obstacle> {
        solve::explain(self, budget)
    }
}
