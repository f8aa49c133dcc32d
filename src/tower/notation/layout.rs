//! Reads a layout, given by columns or by rows.

use serde_json::Value;

use super::line::{Line, Orientation};
use crate::error::{Cause, Expected, Location, ParseError, refuse};
use crate::text;
use crate::tower::{COLUMNS, HEIGHT, Layout, LayoutError, Place, Tile};

/// The items of an array after so many are only counted.
const MOST_LINES: usize = 256;

/// A column's tiles, and how many removed ones were written above them.
type Column = (Vec<Tile>, usize);

pub(super) fn read_array(value: &Value, orientation: Orientation) -> Result<Layout, ParseError> {
    let items = value.as_array().ok_or_else(|| ParseError::wrong_type(orientation.field(), Expected::Layout, value))?;
    let mut lines = Vec::with_capacity(HEIGHT);
    for (index, item) in items.iter().enumerate() {
        if lines.len() == MOST_LINES {
            let count = MOST_LINES + items.len() - index;
            refuse!(match orientation {
                Orientation::Columns => Cause::TooManyColumns { columns: count, most: COLUMNS },
                Orientation::Rows => Cause::TooManyRows { rows: count, most: HEIGHT },
            });
        }
        let line = Line::read(item, orientation, lines.len())?;
        lines.extend((orientation == Orientation::Columns || !line.cells.is_empty()).then_some(line));
    }
    arrange(lines, orientation)
}

pub(super) fn read_text(written: &str, orientation: Orientation) -> Result<Layout, ParseError> {
    let mut lines = Vec::with_capacity(HEIGHT);
    for text in text::lines(written) {
        match Line::scan(text, orientation, lines.len()) {
            Ok(line) if line.cells.is_empty() => {}
            Ok(line) => lines.push(line),
            Err(error) => {
                return text::pasted_array(written).map_or(Err(error), |items| read_array(&items.into(), orientation));
            }
        }
    }
    // A semicolon separates tiles. But if a lone line also has other separators, it was meant to end a line.
    let mut groups = written.split(';').filter(|group| !group.trim().is_empty());
    if let [line] = &lines[..]
        && groups.clone().count() > 1
        && groups.all(|group| Line::scan(group.trim(), orientation, 0).is_ok_and(|part| part.tile_count() > 1))
    {
        refuse!(Cause::LayoutOnOneLine { tiles: line.tile_count() });
    }
    arrange(lines, orientation)
}

fn arrange(lines: Vec<Line>, orientation: Orientation) -> Result<Layout, ParseError> {
    if lines.is_empty() {
        refuse!(Cause::EmptyLayout);
    }
    check_way_round(&lines, orientation)?;
    let columns = match orientation {
        Orientation::Columns => lines.into_iter().map(|line| line.cells).collect(),
        Orientation::Rows => transpose(lines)?,
    };
    let columns = columns.iter().enumerate().map(|(index, cells)| close_up(index, cells));
    let (tiles, removed_above): (Vec<_>, Vec<_>) = columns.collect::<Result<_, _>>()?;
    Layout::new(&tiles).map_err(|error| explain(error, &tiles, &removed_above))
}

fn check_way_round(lines: &[Line], orientation: Orientation) -> Result<(), ParseError> {
    let (count, longest) = (lines.len(), lines.iter().map(Line::tile_count).max().unwrap_or(0));
    let (columns, rows, give_as) = match orientation {
        Orientation::Columns => (count, longest, Orientation::Rows.field()),
        Orientation::Rows => (longest, count, Orientation::Columns.field()),
    };
    if (COLUMNS + 1..=HEIGHT).contains(&columns) && rows <= COLUMNS {
        refuse!(Cause::WrongWayRound { give_as, columns, most_columns: COLUMNS, most_rows: HEIGHT });
    }
    Ok(())
}

fn transpose(mut rows: Vec<Line>) -> Result<Vec<Vec<Option<Tile>>>, ParseError> {
    let written = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    // Separators in front of every row are indentation if the rows are too wide with them, or use none elsewhere.
    let shared = rows.iter().map(|row| row.leading).min().unwrap_or(0);
    let margin =
        if rows.iter().all(|row| row.is_indented) { shared } else { shared.min(written.saturating_sub(COLUMNS)) };
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin)));
    let with_trailing = |row: &Line| row.cells.len() + row.trailing;
    let is_full_table = written - margin < COLUMNS && rows.iter().all(|row| with_trailing(row) == COLUMNS);
    let width = if is_full_table { COLUMNS } else { written - margin };
    if let Some(index) = rows.iter().position(|row| row.cells.len() > COLUMNS) {
        refuse!(Cause::RowTooLong { cells: rows[index].cells.len(), most: COLUMNS }, Location::row(index));
    }
    if let Some(index) = rows.iter().position(|row| with_trailing(row) < width) {
        refuse!(Cause::RaggedRow { cells: with_trailing(&rows[index]), expected: width }, Location::row(index));
    }
    if let Some(index) = (width < COLUMNS).then(|| row_with_blank_for_tile(&rows)).flatten() {
        refuse!(Cause::MisalignedRow, Location::row(index));
    }
    let has_tiles = |row: &Line| row.tile_count() > 0;
    if let (Some(top), Some(bottom)) = (rows.iter().position(has_tiles), rows.iter().rposition(has_tiles))
        && bottom - top >= HEIGHT
    {
        refuse!(Cause::TooManyRows { rows: bottom - top + 1, most: HEIGHT });
    }
    Ok((0..width).map(|column| rows.iter().map(|row| row.cells.get(column).copied().flatten()).collect()).collect())
}

/// Rows of equal length may still have left out tiles in different columns. It shows when all their cells stand on
/// one grid of up to four columns, but not in the same places.
fn row_with_blank_for_tile(rows: &[Line]) -> Option<usize> {
    let starts: Vec<&Vec<usize>> = rows.iter().map(|row| row.starts.as_ref()).collect::<Option<_>>()?;
    let mut grid: Vec<usize> = starts.iter().copied().flatten().copied().collect();
    grid.sort_unstable();
    grid.dedup();
    let pitch = grid.windows(2).map(|two| two[1] - two[0]).min().filter(|&pitch| pitch >= 3)?;
    let is_grid =
        grid.iter().all(|start| (start - grid[0]).is_multiple_of(pitch) && (start - grid[0]) / pitch < COLUMNS);
    starts.iter().position(|row| *row != starts[0]).filter(|_| is_grid)
}

fn close_up(column: usize, cells: &[Option<Tile>]) -> Result<Column, ParseError> {
    let top = cells.iter().position(Option::is_some).unwrap_or(0);
    let bottom = cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    if let Some(gap) = (top..bottom).find(|&row| cells[row].is_none()) {
        refuse!(Cause::GapInColumn, Orientation::Columns.place(column, gap));
    }
    let mut tiles = Vec::with_capacity(bottom - top);
    tiles.extend(cells.iter().flatten());
    Ok((tiles, top))
}

fn explain(error: LayoutError, columns: &[Vec<Tile>], removed_above: &[usize]) -> ParseError {
    match error {
        LayoutError::TooManyColumns { columns } => Cause::TooManyColumns { columns, most: COLUMNS }.into(),
        LayoutError::ColumnTooTall { column, tiles } => {
            Cause::ColumnTooTall { tiles, most: HEIGHT }.at(Location::column(column))
        }
        LayoutError::Repeated { first, second, .. } => {
            let written = [first, second].map(|Place { column, row }| columns[column][row].halves());
            let place = |Place { column, row }| Location::column(column).and_row(removed_above[column] + row);
            let all = columns.concat();
            let is_missing =
                |tile: &Tile| all.len() >= Tile::SET.len() && all.iter().all(|it| it.index() != tile.index());
            let missing = Tile::SET.into_iter().filter(is_missing).map(Tile::halves).collect();
            Cause::RepeatedTile { tile: written[0], written, missing }.at_each([first, second].map(place))
        }
    }
}
