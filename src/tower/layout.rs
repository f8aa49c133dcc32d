//! A checked Tower position, and the rules of play in their plain form.

use std::hint::select_unpredictable;

use super::Tile;

pub const COLUMNS: usize = 4;
pub const HEIGHT: usize = 7;

/// Where a tile stands, counted from 0: columns from the left, rows from the top of what is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    TooManyColumns { columns: usize },
    ColumnTooTall { column: usize, tiles: usize },
    Repeated { tile: Tile, first: Place, second: Place },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Top,
    Bottom,
}

/// An open tile, and the half of it that is played. `column` counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub tile: Tile,
    pub column: usize,
    pub end: End,
}

impl Pick {
    pub fn pips(self) -> u8 {
        match self.end {
            End::Top => self.tile.upper(),
            End::Bottom => self.tile.lower(),
        }
    }
}

/// Two open tiles that show the same number, the leftmost (then the upper) first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub picks: [Pick; 2],
}

impl Move {
    pub fn pips(self) -> u8 {
        self.picks[0].pips()
    }
}

/// Up to four columns of up to seven tiles, none of them twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    tiles: [[Tile; HEIGHT]; COLUMNS],
    /// For each column, the rows of `tiles` that are still on the table.
    spans: [(u8, u8); COLUMNS],
    width: usize,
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

    /// As many columns as the layout was given, empty ones too.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &[Tile]> {
        (0..self.width).map(|column| self.column(column))
    }

    fn column(&self, column: usize) -> &[Tile] {
        let (top, bottom) = self.spans[column];
        &self.tiles[column][top.into()..bottom.into()]
    }

    pub fn tile_count(&self) -> usize {
        self.columns().map(<[Tile]>::len).sum()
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
    pub fn play(&mut self, played: Move) -> bool {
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
