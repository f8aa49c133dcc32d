//! Moves as a player names them: playing them, and telling the player why one is illegal.

use std::fmt;

use super::{End, Layout, Move, Pick, Tile};
use crate::common::Replay;

/// A tile either way up, with whatever the writer said of its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenPick {
    pub tile: Tile,
    /// Counted from 1.
    pub column: Option<u64>,
    pub end: Option<End>,
}

impl From<Tile> for WrittenPick {
    fn from(tile: Tile) -> Self {
        Self { tile, column: None, end: None }
    }
}

/// A move as it was written, which need not be legal: two tiles, each either way up, as in `1-0 1-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub(super) picks: [WrittenPick; 2],
    pub(super) pips: Option<u64>,
}

impl WrittenMove {
    /// The move that takes these two tiles.
    pub fn new(one: Tile, other: Tile) -> Self {
        Self { picks: [one.into(), other.into()], pips: None }
    }

    /// The two tiles, as they were written.
    pub fn tiles(self) -> [Tile; 2] {
        self.picks.map(|pick| pick.tile)
    }
}

/// It is legal only where both tiles stand as the move says.
impl From<Move> for WrittenMove {
    fn from(played: Move) -> Self {
        let pick = |Pick { tile, column, end }| WrittenPick { tile, column: Some(column as u64 + 1), end: Some(end) };
        Self { picks: played.picks.map(pick), pips: None }
    }
}

/// Why a move cannot be played. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The tile is not in the layout.
    Missing(Tile),
    /// An earlier move of the same line took the tile.
    AlreadyRemoved(Tile),
    /// The tile is inside a column.
    #[non_exhaustive]
    NotOpen {
        /// The tile.
        tile: Tile,
        /// Its column, from 0.
        column: usize,
        /// The tiles at the top and the bottom of that column.
        ends: [Tile; 2],
    },
    /// The move puts the tile in another column than its own.
    #[non_exhaustive]
    WrongColumn {
        /// The tile.
        tile: Tile,
        /// Its column, from 0.
        column: usize,
        /// The column that the move names, from 1.
        named: u64,
    },
    /// The move puts the tile at the other end of its column than this.
    WrongEnd(Pick),
    /// The move names one tile twice.
    SameTile(Tile),
    /// The tiles show different numbers. Each comes with the halves that it shows: two, if it is alone in its column.
    NoMatch([Vec<Pick>; 2]),
    /// The tiles match, but not on the number that the move names.
    #[non_exhaustive]
    WrongPips {
        /// The move that the tiles do make.
        actual: Move,
        /// The number that was named.
        named: u64,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(tile) => write!(f, "{tile} is not in this layout."),
            Self::AlreadyRemoved(tile) => write!(f, "{tile} has already been removed."),
            Self::NotOpen { tile, column, ends: [top, bottom] } => {
                let column = column + 1;
                write!(f, "{tile} is not open: in column {column} only the ends, {top} and {bottom}, can be taken.")
            }
            Self::WrongColumn { tile, column, named } => {
                write!(f, "{tile} is in column {}, not in column {named}.", column + 1)
            }
            Self::WrongEnd(Pick { tile, column, end }) => {
                let named = if *end == End::Top { End::Bottom } else { End::Top };
                write!(f, "{tile} is at the {end} of column {}, not at the {named}.", column + 1)
            }
            Self::SameTile(tile) => write!(f, "{tile} is named twice: a tile cannot pair with itself."),
            Self::NoMatch([one, other]) => {
                write!(f, "{}, but {}: the two tiles must show the same number.", showing(one), showing(other))
            }
            Self::WrongPips { actual, named } => {
                let [one, other] = actual.picks.map(|pick| pick.tile);
                write!(f, "{one} and {other} match on {}, not on {named}.", actual.pips())
            }
        }
    }
}

impl std::error::Error for IllegalMove {}

fn showing(halves: &[Pick]) -> String {
    let Some(first @ &Pick { tile, column, end }) = halves.first() else { return "a tile shows nothing".to_owned() };
    let (column, pips) = (column + 1, first.pips());
    match halves.get(1).map(|lower| lower.pips()) {
        None => format!("{tile} at the {end} of column {column} shows {pips}"),
        Some(lower) if lower == pips => format!("{tile}, alone in column {column}, shows {pips}"),
        Some(lower) => format!("{tile}, alone in column {column}, shows {pips} and {lower}"),
    }
}

impl Layout {
    /// Every legal move, from the left.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let mut halves: Vec<Pick> = self.open_halves().collect();
        // The two halves of a lone double make the same moves.
        halves.dedup_by_key(|pick| (pick.tile, pick.pips()));
        let mut moves = Vec::new();
        for (index, &one) in halves.iter().enumerate() {
            let partners = halves[index + 1..].iter().filter(|it| it.tile != one.tile && it.pips() == one.pips());
            moves.extend(partners.map(|&other| Move { picks: [one, other] }));
        }
        moves.into_iter()
    }

    /// Takes the two tiles of a [`Move`] or a [`WrittenMove`]. An illegal move changes nothing.
    pub fn play(&mut self, played: impl Into<WrittenMove>) -> Result<(), IllegalMove> {
        let WrittenMove { picks: [one, other], pips } = played.into();
        let (first, second) = (self.halves_of(one)?, self.halves_of(other)?);
        if first[0].tile == second[0].tile {
            return Err(IllegalMove::SameTile(first[0].tile));
        }
        let mut pairs = first.iter().flat_map(|&one| second.iter().map(move |&other| Move { picks: [one, other] }));
        let mut after = *self;
        let Some(actual) = pairs.find(|&pair| after.apply(pair)) else {
            return Err(IllegalMove::NoMatch([first, second]));
        };
        if let Some(named) = pips.filter(|&pips| pips != u64::from(actual.pips())) {
            return Err(IllegalMove::WrongPips { actual, named });
        }
        *self = after;
        Ok(())
    }

    /// Replays a line on a copy of the layout, up to its first illegal move.
    pub fn verify(&self, moves: impl IntoIterator<Item = impl Into<WrittenMove>>) -> Replay<Self, IllegalMove> {
        let play = |layout: &mut Self, next| {
            layout.play(next).map_err(|illegal| match illegal {
                IllegalMove::Missing(tile) if self.find(tile).is_some() => IllegalMove::AlreadyRemoved(tile),
                _ => illegal,
            })
        };
        Replay::run(*self, moves, play, Self::is_won)
    }

    /// The tile the way up that it stands, its column, and that column's ends.
    fn find(&self, wanted: Tile) -> Option<(Tile, usize, [Tile; 2])> {
        self.columns().enumerate().find_map(|(column, tiles)| {
            let &tile = tiles.iter().find(|tile| tile.index() == wanted.index())?;
            Some((tile, column, [tiles[0], tiles[tiles.len() - 1]]))
        })
    }

    /// The one or two halves that the tile shows.
    fn halves_of(&self, written: WrittenPick) -> Result<Vec<Pick>, IllegalMove> {
        let (tile, column, ends) = self.find(written.tile).ok_or(IllegalMove::Missing(written.tile))?;
        if let Some(named) = written.column.filter(|&named| named != column as u64 + 1) {
            return Err(IllegalMove::WrongColumn { tile, column, named });
        }
        let mut halves: Vec<Pick> = self.open_halves().filter(|pick| pick.tile == tile).collect();
        let &first = halves.first().ok_or(IllegalMove::NotOpen { tile, column, ends })?;
        halves.retain(|pick| written.end.is_none_or(|end| pick.end == end));
        if halves.is_empty() { Err(IllegalMove::WrongEnd(first)) } else { Ok(halves) }
    }
}
