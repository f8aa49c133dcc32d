//! Horizontal rules: the top and bottom of a frame, the lines of a grid, and the line under a Markdown table's heading.

use std::collections::BTreeSet;

use super::{Reader, is_bar, is_blank, labels};
use crate::text::clean::is_dash;

fn is_stroke(symbol: char) -> bool {
    is_dash(symbol) || matches!(symbol, '=' | '_' | '~' | '*' | '#' | '+' | '\u{2500}'..='\u{259F}') && !is_bar(symbol)
}

/// Whether a line has only what rules are drawn with. It may still be a row.
pub(super) fn looks_ruled(line: &str) -> bool {
    let is_joint = |symbol| matches!(symbol, ' ' | '\t' | ':' | '/' | '\\') || is_bar(symbol);
    // Corners may be rounded: `.---.` and `'---'`.
    let line = line.trim();
    let rounded = ['.', '\''].iter().find_map(|&corner| line.strip_prefix(corner)?.strip_suffix(corner));
    let line = rounded.filter(|inside| is_underline(inside)).unwrap_or(line);
    line.contains(is_stroke) && line.chars().all(|symbol| is_stroke(symbol) || is_joint(symbol))
}

pub(super) fn is_underline(line: &str) -> bool {
    let line = line.trim_end();
    line.chars().count() >= 3 && (line.chars().all(is_dash) || line.chars().all(|symbol| symbol == '='))
}

/// Removes the rules around the rows, and those of a grid or a table. Any other may stand between two positions.
pub(super) fn remove(reader: &impl Reader, lines: &mut Vec<String>) -> bool {
    let is_rule = find(reader, lines);
    let (Some(first), Some(last)) = (is_rule.iter().position(|it| !it), is_rule.iter().rposition(|it| !it)) else {
        return false;
    };
    let is_grid = is_rule[first..=last].windows(2).all(|two| two[0] || two[1]);
    let is_under_heading = |index: usize| index == first + 1 && lines[first].contains(is_bar);
    let goes = |index: usize| is_rule[index] && (index < first || index > last || is_grid || is_under_heading(index));
    let kept: Vec<String> = (0..lines.len()).filter(|&index| !goes(index)).map(|index| lines[index].clone()).collect();
    let is_changed = kept.len() < lines.len();
    *lines = kept;
    is_changed
}

/// For each line, whether it is a rule.
pub(super) fn find(reader: &impl Reader, lines: &[String]) -> Vec<bool> {
    let rows = lines.iter().filter(|line| !is_blank(line) && !looks_ruled(line) && labels::heading(line).is_none());
    let rows_have_bars = rows.clone().all(|row| row.contains(is_bar));
    let width = rows.clone().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
    // One row that has each of their symbols, so that a long text is not searched again for each of its rules.
    let symbols: BTreeSet<char> = rows.flat_map(|row| labels::without_label(row).chars()).collect();
    let symbols: String = symbols.into_iter().take(64).collect();
    let is_rule = |(index, line): (usize, &String)| {
        let cells = || line.split(is_bar).map(str::trim).filter(|cell| !cell.is_empty());
        let is_unlike_rows = || match line.contains(is_bar) {
            true => cells().count() > 1 && cells().all(|cell| cell.chars().count() > 1),
            false => rows_have_bars || line.trim().chars().count() > width,
        };
        let is_markdown = || index == 1 && line.contains(is_bar) && is_heading_row(&lines[0]);
        looks_ruled(line) && (!reader.could_be_row(line, &[&symbols]) || is_unlike_rows() || is_markdown())
    };
    lines.iter().enumerate().map(is_rule).collect()
}

fn is_heading_row(line: &str) -> bool {
    line.contains(is_bar) && (labels::heading(line).is_some() || is_blank(&line.replace(is_bar, "")))
}
