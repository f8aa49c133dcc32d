//! Vertical bars: the sides of a frame, and the borders between a table's cells.

use std::ops::Range;

use super::{is_bar, is_blank, is_gap};
use crate::text::clean::is_quote;

/// What else the sides of a frame are drawn with.
pub(super) const SIDES: [char; 6] = ['#', '*', '+', '!', ':', '█'];

/// One line, cut at its bars.
struct Barred<'a> {
    /// The character at which each bar stands.
    bars: Vec<usize>,
    /// One more than there are bars.
    pieces: Vec<&'a str>,
}

impl<'a> Barred<'a> {
    fn new(line: &'a str, cells_touch: bool) -> Self {
        let (mut bars, mut pieces, mut start) = (Vec::new(), Vec::new(), 0);
        for (column, (at, bar)) in line.char_indices().enumerate().filter(|&(_, (_, symbol))| is_bar(symbol)) {
            let (before, after) = (&line[..at], &line[at + bar.len_utf8()..]);
            // The bar of `6|3` or of Markdown's `6\|3` is part of a tile. That of `1-6|3-2` is not.
            if cells_touch || !(before.ends_with('\\') || is_half(before.chars().rev()) && is_half(after.chars())) {
                bars.push(column);
                pieces.push(&line[start..at]);
                start = at + bar.len_utf8();
            }
        }
        pieces.push(&line[start..]);
        Self { bars, pieces }
    }

    /// The pieces that are not blank margins outside the bars.
    fn cells(&self) -> Range<usize> {
        let is_margin = |index: usize| usize::from(self.pieces[index].trim().is_empty());
        is_margin(0)..self.pieces.len() - is_margin(self.bars.len())
    }

    /// The pieces, with an empty one for each cell that has no bars of its own, on a grid that starts at `left`.
    fn on_grid(&self, left: usize, pitch: usize) -> Option<Vec<&'a str>> {
        let mut cells = vec![""; self.bars.first().map_or(0, |first| (first - left) / pitch)];
        for (index, &piece) in self.pieces.iter().enumerate() {
            let ends = self.bars.get(index.wrapping_sub(1)).zip(self.bars.get(index));
            let span = ends.map_or(1, |(start, end)| (end - start) / pitch);
            (span == 1 || piece.trim().is_empty()).then(|| cells.extend(std::iter::repeat_n(piece, span)))?;
        }
        self.bars.iter().all(|bar| (bar - left).is_multiple_of(pitch)).then_some(cells)
    }
}

fn is_half(mut outward: impl Iterator<Item = char>) -> bool {
    outward.next().is_some_and(|digit| digit.is_ascii_digit())
        && outward.next().is_none_or(|next| is_gap(next) || is_quote(next) || "[](){}".contains(next))
}

/// If every row has bars, turns those between cells into commas, and those of a mere frame into spaces.
pub(super) fn remove(lines: &[String], cells_touch: bool) -> Option<Vec<String>> {
    let barred: Vec<Barred> = lines.iter().map(|line| Barred::new(line, cells_touch)).collect();
    let rows: Vec<&Barred> = barred.iter().filter(|row| !row.bars.is_empty()).collect();
    let leftmost = rows.iter().min_by_key(|row| row.bars[0])?;
    if rows.len() < lines.iter().filter(|line| !is_blank(line)).count() {
        return None;
    }
    let mut cells = rows.iter().map(|row| row.cells()).filter(|cells| !cells.is_empty());
    if cells.next().is_none_or(|first| first.len() == 1 && cells.all(|other| other == first)) {
        return Some(barred.iter().map(|row| row.pieces.join(" ").replace("\\|", "-")).collect());
    }
    // Cells are placed by where their bars stand, if those are evenly spaced, and otherwise by counting bars.
    let (left, indent) = (leftmost.bars[0], |row: &Barred| row.pieces[0].len() - row.pieces[0].trim_start().len());
    let pitch = rows.iter().flat_map(|row| row.bars.windows(2)).map(|two| two[1] - two[0]).min();
    let start_alike = rows.iter().all(|row| row.bars[0] == left);
    let count_alike = rows.iter().all(|row| row.bars.len() == leftmost.bars.len());
    let is_indented = rows.iter().any(|row| row.bars[0] > left && indent(row) > indent(leftmost));
    let placed = pitch.filter(|&pitch| pitch > 1 && !(start_alike && count_alike));
    let placed = placed.and_then(|pitch| barred.iter().map(|row| row.on_grid(left, pitch)).collect());
    let counted = || barred.iter().map(|row| row.pieces.clone()).collect();
    let table: Vec<Vec<&str>> = placed.or_else(|| (start_alike || count_alike && !is_indented).then(counted))?;

    let is_margin = |cell: Option<&&str>| cell.is_none_or(|cell| cell.trim().is_empty());
    let skip = usize::from(table.iter().all(|row| is_margin(row.first())));
    let drop = usize::from(table.iter().all(|row| is_margin(row.last())));
    let join =
        |row: &Vec<&str>| Vec::from_iter(row[..row.len() - drop].iter().skip(skip).map(|it| plain(it))).join(",");
    Some(table.iter().map(|row| join(row).replace("\\|", "-")).collect())
}

/// A cell without Markdown's marks for bold, code and escapes.
fn plain(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = ["**", "`"].iter().find_map(|mark| cell.strip_prefix(mark)?.strip_suffix(mark));
    inside.or(cell.strip_prefix('\\')).filter(|inside| !inside.is_empty()).unwrap_or(cell)
}

/// Whether a rule fills each cell between its bars, as Markdown's does. The corner may be blank.
pub(super) fn is_solid(rule: &str) -> bool {
    let mut cells = rule.trim().trim_matches(is_bar).split(is_bar).map(str::trim).enumerate();
    cells.all(|(column, cell)| !cell.contains(' ') && (column == 0 || !cell.is_empty()))
}

/// The line, without what could be the sides of a frame.
pub(super) fn inside(line: &str) -> &str {
    let written = line.trim_ascii();
    let side = written.chars().next().filter(|side| SIDES.contains(side));
    let inside = side.and_then(|side| written.strip_prefix(side)?.strip_suffix(side));
    inside.filter(|inside| inside.starts_with(' ')).unwrap_or(line)
}

/// The rows with bars for `side`, if its first and last on each row stand in line. Only labels may be outside them.
pub(super) fn draw_as_bars(rows: &[&str], side: char) -> Option<Vec<String>> {
    let mut columns = None;
    let redraw = |row: &&str| {
        let (before, rest) = row.split_once(side)?;
        let (inside, after) = rest.rsplit_once(side)?;
        let own = [before, inside].map(|part| part.chars().count());
        let is_label = |word: &str| word.contains(char::is_alphanumeric) && !word.contains(is_bar);
        // A bar may close a label.
        let before = before.trim_end().strip_suffix(" |").map_or(before.to_owned(), |_| before.replace('|', " "));
        let is_margin = |part: &str| part.split_whitespace().all(is_label) && (part.is_empty() || part.contains(' '));
        (*columns.get_or_insert(own) == own && is_margin(&before) && is_margin(after))
            .then(|| format!("{before}|{inside}|{after}"))
    };
    rows.iter().map(redraw).collect()
}
