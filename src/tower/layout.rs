//! A checked Tower position, and the rules of play in their plain form.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::hint::select_unpredictable;

use super::Tile;

pub const COLUMNS: usize = 4;
pub const HEIGHT: usize = 7;

/// Where a tile stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 at the top of what is left of the column.
    pub row: usize,
}

/// Why columns of tiles are not a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutError {
    /// There are more than four columns.
    TooManyColumns {
        /// How many there are.
        columns: usize,
    },
    /// A column has more than seven tiles.
    ColumnTooTall {
        /// Which one, from 0.
        column: usize,
        /// How many it has.
        tiles: usize,
    },
    /// A tile is there twice, whichever way up.
    Repeated {
        /// The tile.
        tile: Tile,
        /// Where it first stands.
        first: Place,
        /// Where it stands again.
        second: Place,
    },
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyColumns { columns } => {
                write!(f, "There are {columns} columns, and a layout has at most {COLUMNS}.")
            }
            Self::ColumnTooTall { column, tiles } => {
                write!(f, "Column {} has {tiles} tiles, and a column has at most {HEIGHT}.", column + 1)
            }
            Self::Repeated { tile, first, second } => {
                let place = |Place { column, row }| format!("column {}, row {}", column + 1, row + 1);
                write!(f, "The tile {tile} is there twice: at {}, and at {}.", place(first), place(second))
            }
        }
    }
}

impl std::error::Error for LayoutError {}

/// An end of a column, and so the half of its tile that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The upper half of the top tile.
    Top,
    /// The lower half of the bottom tile.
    Bottom,
}

impl End {
    pub(crate) const ALL: [Self; 2] = [Self::Top, Self::Bottom];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An open tile, and the half of it that is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pick {
    /// The tile, the way up that it stands.
    pub tile: Tile,
    /// From 0 at the left.
    pub column: usize,
    /// The half that is played. For a column's last tile it may be either; for a double it is `Top`.
    pub end: End,
}

impl Pick {
    /// The number on the half that is played.
    pub fn pips(self) -> u8 {
        match self.end {
            End::Top => self.tile.upper(),
            End::Bottom => self.tile.lower(),
        }
    }
}

/// A legal move in some layout: two open tiles that show the same number. It is written `1-0 1-1`.
///
/// Text does not say where the tiles stand, so it parses as a [`WrittenMove`](super::WrittenMove).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The two tiles, the leftmost (then the upper) first.
    pub picks: [Pick; 2],
}

impl Move {
    /// The number that both tiles show.
    pub fn pips(self) -> u8 {
        self.picks[0].pips()
    }
}

/// A position: up to four columns of up to seven tiles, none of them twice.
///
/// It is written in rows from the top, with a dot where a column has no tile. Parsing takes many other forms too.
///
/// ```
/// use solitaire_solver::tower::Layout;
///
/// let layout: Layout = "10, 11\n00, 02\n21,".parse()?;
/// assert_eq!(layout.to_string(), "1-0  1-1\n0-0  0-2\n2-1   .");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    tiles: [[Tile; HEIGHT]; COLUMNS],
    /// For each column, the rows of `tiles` that are still on the table.
    spans: [(u8, u8); COLUMNS],
    width: usize,
}

/// Tiles that have been removed do not count.
impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.columns().eq(other.columns())
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns().for_each(|column| column.hash(state));
    }
}

impl Layout {
    /// Columns from the left, each from the top.
    pub fn new<Column: AsRef<[Tile]>>(columns: &[Column]) -> Result<Self, LayoutError> {
        if columns.len() > COLUMNS {
            return Err(LayoutError::TooManyColumns { columns: columns.len() });
        }
        let mut layout = Self { tiles: Default::default(), spans: Default::default(), width: columns.len() };
        for (column, tiles) in columns.iter().map(AsRef::as_ref).enumerate() {
            if tiles.len() > HEIGHT {
                return Err(LayoutError::ColumnTooTall { column, tiles: tiles.len() });
            }
            layout.tiles[column][..tiles.len()].copy_from_slice(tiles);
            layout.spans[column].1 = tiles.len() as u8;
        }
        let mut seen = [None; Tile::SET.len()];
        for (column, tiles) in layout.columns().enumerate() {
            for (row, &tile) in tiles.iter().enumerate() {
                let second = Place { column, row };
                if let Some(first) = seen[tile.index()].replace(second) {
                    return Err(LayoutError::Repeated { tile, first, second });
                }
            }
        }
        Ok(layout)
    }

    /// A full deal from a shuffle of the whole set, which needs no check.
    pub(super) fn full(tiles: [[Tile; HEIGHT]; COLUMNS]) -> Self {
        Self { tiles, spans: [(0, HEIGHT as u8); COLUMNS], width: COLUMNS }
    }

    /// The columns from the left, each from the top. Empty ones are kept.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &[Tile]> {
        (0..self.width).map(|column| self.column(column))
    }

    fn column(&self, column: usize) -> &[Tile] {
        let (top, bottom) = self.spans[column];
        &self.tiles[column][top.into()..bottom.into()]
    }

    /// How many tiles are left.
    pub fn tile_count(&self) -> usize {
        self.columns().map(<[Tile]>::len).sum()
    }

    /// Whether no tile is left.
    pub fn is_won(&self) -> bool {
        self.tile_count() == 0
    }

    /// Every half on show. A column's last tile appears twice, `Top` first.
    pub fn open_halves(&self) -> impl Iterator<Item = Pick> {
        (0..self.width).flat_map(|column| [self.pick(column, End::Top), self.pick(column, End::Bottom)]).flatten()
    }

    fn pick(&self, column: usize, end: End) -> Option<Pick> {
        let tiles = self.column(column);
        let row = select_unpredictable(end == End::Top, 0, tiles.len().wrapping_sub(1));
        Some(Pick { tile: *tiles.get(row)?, column, end })
    }

    /// Removes the two tiles if the rules allow it, and says whether they did.
    #[must_use]
    pub(super) fn apply(&mut self, played: Move) -> bool {
        let [first, second] = played.picks;
        let is_open = |pick: Pick| pick.column < self.width && self.pick(pick.column, pick.end) == Some(pick);
        let legal = is_open(first) && is_open(second) && first.tile != second.tile && first.pips() == second.pips();
        if legal {
            for pick in played.picks {
                let (top, bottom) = &mut self.spans[pick.column];
                *top += u8::from(pick.end == End::Top);
                *bottom -= u8::from(pick.end == End::Bottom);
            }
        }
        legal
    }
}
