//! A position, and where its play must finish.

use std::fmt;

use super::{Board, Cell, Error, HoleName, Holes, IllegalMove, Jump, Move, Position};
use crate::common::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// One peg, in any hole.
    Anywhere,
    /// Pegs in exactly these holes. An end hole is a pattern of one.
    Pattern(Holes),
    /// A peg in each of these holes, whatever else is left.
    Reach(Holes),
}

impl Finish {
    pub fn is_met_by(self, pegs: Holes) -> bool {
        match self {
            Self::Anywhere => pegs.count() == 1,
            Self::Pattern(goal) => pegs == goal,
            Self::Reach(holes) => pegs.0 & holes.0 == holes.0,
        }
    }
}

/// A position, and the finish that wins: one peg anywhere, one peg on a given hole, a pattern of pegs, or holes to
/// reach.
///
/// ```
/// use solitaire_solver::peg::{Board, Problem};
///
/// let mut game = Problem::single_vacancy(Board::named("english")?, "d4")?.ending_on("d4")?;
/// assert_eq!(game.position().legal_moves().count(), 4);
/// game.play("d2-d4".parse()?)?;
/// assert_eq!(game.position().peg_count(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Problem {
    pub(crate) board: Board,
    pub(crate) pegs: Holes,
    pub(crate) finish: Finish,
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Problem")
            .field("position", &self.position())
            .field("goal", &self.goal())
            .field("reach", &self.reach())
            .finish()
    }
}

/// The winning positions of a search: any `pegs` pegs within `holes`. That is one pattern, or one peg in a choice
/// of holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub holes: Holes,
    pub pegs: u32,
    /// Whether any further pegs may stand outside the pattern. A win then takes no fixed number of jumps.
    pub or_more: bool,
}

impl Target {
    pub fn pattern(holes: Holes) -> Self {
        Self { holes, pegs: holes.count(), or_more: false }
    }

    /// One peg, in any hole.
    pub fn one_peg(board: &Board) -> Self {
        Self { holes: board.all(), pegs: 1, or_more: false }
    }

    pub fn positions(self) -> Vec<Holes> {
        if self.pegs == self.holes.count() { vec![self.holes] } else { self.holes.iter().map(Holes::one).collect() }
    }
}

impl Problem {
    /// The position, to be played down to one peg in any hole.
    pub fn new(Position { board, pegs }: Position) -> Self {
        Self { board, pegs, finish: Finish::Anywhere }
    }

    /// A full board with one empty hole, to be played down to one peg in any hole.
    pub fn single_vacancy(board: Board, empty: impl HoleName) -> Result<Self, Error> {
        let pegs = board.all().without(empty.hole_on(&board)?);
        if pegs.count() == 0 { Err(Error::NoPegs) } else { Ok(Self::new(Position { board, pegs })) }
    }

    /// The same position, to be played down to one peg on `end`.
    pub fn ending_on(self, end: impl HoleName) -> Result<Self, Error> {
        self.ending_with([end])
    }

    /// The same position, to be played until exactly the holes of `goal` hold a peg.
    pub fn ending_with(self, goal: impl IntoIterator<Item = impl HoleName>) -> Result<Self, Error> {
        Ok(Self { finish: Finish::Pattern(Position::new(self.board.clone(), goal)?.pegs), ..self })
    }

    /// The same position, won as soon as each of `holes` holds a peg, whatever else is left, as in Conway's soldiers.
    pub fn reaching(self, holes: impl IntoIterator<Item = impl HoleName>) -> Result<Self, Error> {
        Ok(Self { finish: Finish::Reach(Position::new(self.board.clone(), holes)?.pegs), ..self })
    }

    /// The board that it is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the pegs stand now.
    pub fn position(&self) -> Position {
        Position { board: self.board.clone(), pegs: self.pegs }
    }

    /// The holes that hold a peg at the finish, or `None` if no one pattern is asked for.
    pub fn goal(&self) -> Option<Vec<Cell>> {
        match self.finish {
            Finish::Pattern(goal) => Some(self.board.cells_of(goal).collect()),
            _ => None,
        }
    }

    /// The holes to reach, or `None` if the problem has another kind of finish.
    pub fn reach(&self) -> Option<Vec<Cell>> {
        match self.finish {
            Finish::Reach(holes) => Some(self.board.cells_of(holes).collect()),
            _ => None,
        }
    }

    /// Whether the pegs stand as the finish asks.
    pub fn is_won(&self) -> bool {
        self.finish.is_met_by(self.pegs)
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.pegs = played.apply(&self.board, self.pegs)?;
        Ok(())
    }

    /// Replays a line on a copy of the position, up to its first illegal move.
    pub fn verify(&self, moves: impl IntoIterator<Item = Move>) -> Replay<Position, IllegalMove> {
        self.verify_with(moves, Position::play)
    }

    /// A game is won as soon as its holes are reached, so legal moves after that do not undo the win.
    pub(crate) fn verify_with<M, Why>(
        &self,
        moves: impl IntoIterator<Item = M>,
        play: impl Fn(&mut Position, M) -> Result<(), Why>,
    ) -> Replay<Position, Why> {
        let was_reached = std::cell::Cell::new(false);
        let play = |position: &mut Position, next| {
            if matches!(self.finish, Finish::Reach(_)) && self.finish.is_met_by(position.pegs) {
                was_reached.set(true);
            }
            play(position, next)
        };
        Replay::run(self.position(), moves, play, |position| was_reached.get() || self.finish.is_met_by(position.pegs))
    }

    /// Every finish that the rules allow.
    pub(super) fn target(&self) -> Target {
        match self.finish {
            Finish::Anywhere => Target::one_peg(&self.board),
            Finish::Pattern(goal) => Target::pattern(goal),
            Finish::Reach(holes) => Target { or_more: true, ..Target::pattern(holes) },
        }
    }

    /// The problem after a move. Once its holes are reached a game stays won, as it would with none to reach.
    pub(super) fn after(&self, played: Move) -> Result<Self, IllegalMove> {
        let is_reached = matches!(self.finish, Finish::Reach(_)) && self.is_won();
        let finish = if is_reached { Finish::Reach(Holes::default()) } else { self.finish };
        Ok(Self { board: self.board.clone(), pegs: played.apply(&self.board, self.pegs)?, finish })
    }

    /// The hole at `cell`, if it holds a peg.
    pub(super) fn peg_on(&self, cell: Option<Cell>) -> Holes {
        cell.and_then(|cell| self.board.hole_at(cell)).into_iter().filter(|&hole| self.pegs.contains(hole)).collect()
    }

    pub(super) fn legal_jumps(&self) -> impl Iterator<Item = Jump> {
        self.board.legal_jumps(self.pegs)
    }

    /// Plays `line`. `None` if a jump is illegal, else whether it won.
    pub(super) fn replay(&self, line: &[Jump]) -> Option<bool> {
        let play = |pegs, &jump: &Jump| self.board.jump(jump.from, jump.to).filter(|&real| real == jump)?.apply(pegs);
        line.iter().try_fold(self.pegs, play).map(|pegs| self.finish.is_met_by(pegs))
    }
}
