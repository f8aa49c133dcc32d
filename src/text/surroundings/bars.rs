//! Vertical bars: the sides of a frame, and the borders between a table's cells.

use super::{Reader, is_bar, is_blank, labels};

/// One line, cut at its bars.
struct Barred {
    /// The character at which each bar stands.
    bars: Vec<usize>,
    /// One more than there are bars.
    pieces: Vec<String>,
}

impl Barred {
    fn new(line: &str, cells_touch: bool) -> Self {
        let line: Vec<char> = line.replace("\\|", "-").chars().collect();
        let is_border = |&at: &usize| is_bar(line[at]) && (cells_touch || !is_inside_tile(&line, at));
        let bars: Vec<usize> = (0..line.len()).filter(is_border).collect();
        let (starts, ends) = ([0].into_iter().chain(bars.iter().map(|bar| bar + 1)), bars.iter().copied());
        let pieces = starts.zip(ends.chain([line.len()])).map(|(start, end)| line[start..end].iter().collect());
        Self { pieces: pieces.collect(), bars }
    }

    /// The pieces, but for the blank ones outside the bars.
    fn cells(&self) -> &[String] {
        let is_margin = |piece: Option<&String>| usize::from(piece.is_some_and(|piece| piece.trim().is_empty()));
        let (start, end) = (is_margin(self.pieces.first()), self.pieces.len() - is_margin(self.pieces.last()));
        &self.pieces[start..end.max(start)]
    }

    /// How many cells there are besides a label at either end.
    fn unlabelled(&self) -> usize {
        let cells = self.cells();
        let ends = [cells.first(), cells.last()].into_iter().flatten();
        cells.len().saturating_sub(ends.filter(|cell| labels::is_label(cell)).count())
    }

    /// The pieces, with an empty one for each cell that has no bars of its own, on a grid that starts at `left`.
    fn on_grid(&self, left: usize, pitch: usize) -> Option<Vec<&str>> {
        let mut cells = vec![self.pieces[0].as_str()];
        let Some(first) = self.bars.first() else { return Some(cells) };
        cells.resize(1 + (first - left) / pitch, "");
        for (two, piece) in self.bars.windows(2).zip(&self.pieces[1..]) {
            let span = (two[1] - two[0]) / pitch;
            (span == 1 || piece.trim().is_empty()).then(|| cells.extend(vec![piece.as_str(); span]))?;
        }
        cells.extend(self.pieces.last().map(String::as_str));
        Some(cells)
    }
}

/// Whether the bar is that of `6|3`, and not that of `1-6|3-2`.
fn is_inside_tile(line: &[char], bar: usize) -> bool {
    let at = |offset: isize| bar.checked_add_signed(offset).and_then(|index| line.get(index)).copied().unwrap_or(' ');
    let is_half =
        |side: isize| at(side).is_ascii_digit() && (" \t,;[]()".contains(at(2 * side)) || is_bar(at(2 * side)));
    is_half(-1) && is_half(1)
}

/// If every row has bars, turns those between cells into commas, and those of a mere frame into spaces.
pub(super) fn remove<R: Reader>(reader: &R, lines: &mut [String]) -> bool {
    let barred: Vec<Barred> = lines.iter().map(|line| Barred::new(line, R::CELLS_TOUCH)).collect();
    let rows: Vec<&Barred> = barred.iter().filter(|row| !row.bars.is_empty()).collect();
    if rows.is_empty() || rows.len() < lines.iter().filter(|line| !is_blank(line)).count() {
        return false;
    }
    let mut cells = rows.iter().flat_map(|row| row.cells()).map(|cell| cell.trim());
    let is_table = rows.iter().any(|row| row.unlabelled() > 1)
        || (rows.iter().any(|row| row.cells().len() > 1) && cells.all(|cell| cell.is_empty() || reader.is_cell(cell)));
    let new_lines = if is_table {
        let Some(table) = table(&barred, &rows) else { return false };
        table
    } else {
        barred.iter().map(|row| row.pieces.join(" ")).collect()
    };
    lines.iter_mut().zip(new_lines).for_each(|(line, new)| *line = new);
    true
}

/// Cells are placed by where their bars stand, if those are evenly spaced, and otherwise by counting bars.
fn table(lines: &[Barred], rows: &[&Barred]) -> Option<Vec<String>> {
    let left = rows.iter().map(|row| row.bars[0]).min()?;
    let pitch = rows.iter().flat_map(|row| row.bars.windows(2)).map(|two| two[1] - two[0]).min().unwrap_or(1);
    let is_even = rows.iter().flat_map(|row| &row.bars).all(|bar| (bar - left) % pitch == 0);
    let start_alike = rows.iter().all(|row| row.bars[0] == left);
    let count_alike = rows.iter().all(|row| row.bars.len() == rows[0].bars.len());
    let is_indented = rows.iter().any(|row| row.bars[0] > left && row.pieces[0].trim().is_empty());
    let placed =
        (is_even && !(start_alike && count_alike)).then(|| lines.iter().map(|it| it.on_grid(left, pitch)).collect());
    let counted = || lines.iter().map(|line| line.pieces.iter().map(String::as_str).collect()).collect();
    let table: Vec<Vec<&str>> =
        placed.flatten().or_else(|| (start_alike || count_alike && !is_indented).then(counted))?;

    let is_margin = |cell: Option<&&str>| cell.is_none_or(|cell| cell.trim().is_empty());
    let skip = usize::from(table.iter().all(|row| is_margin(row.first())));
    let drop = usize::from(table.iter().all(|row| is_margin(row.last())));
    let join = |row: &Vec<&str>| {
        let cells = row.iter().take(row.len() - drop).skip(skip);
        cells.map(|cell| plain(cell)).collect::<Vec<_>>().join(",")
    };
    Some(table.iter().map(join).collect())
}

/// A cell without Markdown's marks for bold, code and escapes.
fn plain(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = ["**", "`"].iter().find_map(|mark| cell.strip_prefix(mark)?.strip_suffix(mark));
    inside.or(cell.strip_prefix('\\')).filter(|inside| !inside.is_empty()).unwrap_or(cell)
}

/// Blanks a frame that is drawn with some other character, which no row has between its ends.
pub(super) fn remove_sides(lines: &mut [String]) -> bool {
    let is_side = |&side: &char| {
        let has_sides = |line: &String| {
            let inside = line.trim().strip_prefix(side).and_then(|rest| rest.strip_suffix(side));
            inside.is_some_and(|inside| !inside.contains(side) && line.chars().count() == lines[0].chars().count())
        };
        let is_edge = |line: &&String| line.chars().all(|symbol| symbol == side || symbol == ' ');
        let top = lines.iter().take_while(is_edge).count();
        let rows = &lines[top..lines.len() - lines[top..].iter().rev().take_while(is_edge).count()];
        !rows.is_empty() && rows.iter().all(has_sides)
    };
    let Some(side) = ['#', '*', '+', '!', ':', '█'].into_iter().find(is_side) else { return false };
    lines.iter_mut().for_each(|line| *line = line.replace(side, " "));
    true
}
