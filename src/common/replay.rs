//! Checking a player's line, in either game.

/// How far a line of moves got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay<Position, IllegalMove> {
    /// How many moves were legal. If there is an illegal one, this is its index.
    pub played: usize,
    /// The position after them.
    pub position: Position,
    /// Why the next move could not be played. `None` if every move was legal.
    pub illegal: Option<IllegalMove>,
    /// Whether every move was legal and the game ended won.
    pub won: bool,
}

impl<Position, IllegalMove> Replay<Position, IllegalMove> {
    /// Plays `moves` in turn until `play` refuses one, which must then leave the position as it was.
    pub(crate) fn run<Move>(
        mut position: Position,
        moves: impl IntoIterator<Item = Move>,
        play: impl Fn(&mut Position, Move) -> Result<(), IllegalMove>,
        is_won: impl FnOnce(&Position) -> bool,
    ) -> Self {
        let mut played = 0;
        let illegal = moves.into_iter().try_for_each(|next| play(&mut position, next).map(|()| played += 1)).err();
        Self { played, won: illegal.is_none() && is_won(&position), position, illegal }
    }
}
