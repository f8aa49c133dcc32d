//! The lines of a text, and what each of them looks like on its own.

use std::cell::Cell;
use std::collections::HashMap;

use super::labels::{self, Heading};
use super::{CellReader, bars, is_bar, is_blank, is_gap, is_separator, kinds};
use crate::text::clean::is_dash;

/// The bytes that all crops of one page may look at together.
const MOST_WORK: usize = 128 << 10;

/// Any of the kinds after `Row` may still turn out to be one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// A title or a remark.
    Text,
    Row,
    /// A word whose letters are mostly cells too: `Hop`.
    Word,
    Count,
    Rule,
    Heading,
}

pub(super) struct Page<'a> {
    pub reader: &'a dyn CellReader,
    pub lines: Vec<&'a str>,
    pub kinds: Vec<Kind>,
    /// For each line, the first that is the same. A long text has few different lines, or else few lines.
    pub first_alike: Vec<usize>,
    work: Cell<usize>,
}

impl<'a> Page<'a> {
    pub fn new(reader: &'a dyn CellReader, lines: Vec<&'a str>) -> Self {
        let common = common_characters(&lines);
        let is_written = |line: &&str| !is_blank(line);
        let (first, last) = (lines.iter().position(is_written), lines.iter().rposition(is_written));
        let (mut known, mut first_alike, mut kinds) = (HashMap::with_capacity(lines.len()), Vec::new(), Vec::new());
        for (index, &line) in lines.iter().enumerate() {
            if is_blank(line) {
                first_alike.push(index);
                kinds.push(Kind::Blank);
                continue;
            }
            let set_apart = line.ends_with(':')
                || (Some(index) != first && is_blank(lines[index - 1]))
                || (Some(index) != last && is_blank(lines[index + 1]));
            let start = || labels::between(&line[..line.floor_char_boundary(1024)]);
            first_alike.push(*known.entry((line, set_apart)).or_insert(index));
            kinds.push(match () {
                () if first_alike[index] < index => kinds[first_alike[index]],
                () if is_rule(line) => Kind::Rule,
                () if Heading::find(line).is_some() => Kind::Heading,
                () if is_count(line) => Kind::Count,
                // The heading of a layout's only column.
                () if !reader.cells_touch() && matches!(bars::inside(line).trim_matches(is_gap), "0" | "1") => {
                    Kind::Count
                }
                () if !line.contains(char::is_alphabetic) || has_one_bad_field(reader, line) => Kind::Row,
                () if reader.is_title(start(), &common, set_apart) => Kind::Text,
                () if is_word(reader, start()) => Kind::Word,
                () => Kind::Row,
            });
        }
        // Two lines of three or more cells each are rows of a matrix, however much each looks like a count.
        let is_digit_row = |(&kind, line): (&Kind, &&str)| {
            let cells = || line.chars().filter(|&symbol| !is_gap(symbol));
            kind == Kind::Count && cells().count() > 2 && cells().all(|symbol| reader.is_symbol(symbol))
        };
        let digit_rows: Vec<bool> = kinds.iter().zip(&lines).map(is_digit_row).collect();
        for (index, _) in digit_rows.windows(2).enumerate().filter(|(_, two)| two[0] && two[1]) {
            kinds[index..index + 2].fill(Kind::Row);
        }
        Self { reader, lines, kinds, first_alike, work: Cell::new(0) }
    }

    /// Counts a look at these lines, and says whether the work is still within its bound. Those that are `skipped`
    /// are compared with one another.
    pub fn affords(&self, lines: &[&str], skipped: usize) -> bool {
        let bytes: usize = lines.iter().map(|line| line.len() + 16).sum();
        self.work.update(|work| work + 64 + bytes + 8 * skipped * skipped);
        self.work.get() <= MOST_WORK
    }
}

/// The letters and digits that are on most of the first lines, and so are part of the position.
fn common_characters(lines: &[&str]) -> Vec<char> {
    let written: Vec<&str> = lines.iter().copied().filter(|line| !is_blank(line)).take(64).collect();
    let mut uses = Vec::new();
    for line in &written {
        let mut own: Vec<char> = line.chars().take(128).filter(|symbol| symbol.is_alphanumeric()).collect();
        own.sort_unstable();
        own.dedup();
        uses.append(&mut own);
    }
    uses.sort_unstable();
    uses.chunk_by(char::eq).filter(|same| same.len() > (written.len() / 2).max(2)).map(|same| same[0]).collect()
}

/// Whether a table's line is symbols but for one field, such as `#REF!`. A word before just two of them is a title.
fn has_one_bad_field(reader: &dyn CellReader, line: &str) -> bool {
    let fields = line.split(|it| it != ' ' && is_gap(it)).map(str::trim).filter(|field| !field.is_empty()).take(32);
    let is_cell = |it: &&str| reader.is_cell(it) || it.parse().is_ok_and(|symbol| reader.is_symbol(symbol));
    let opens_with_word = fields.clone().next().is_some_and(|first| line.starts_with(first) && !is_cell(&first));
    let (cells, least) = (fields.clone().filter(is_cell).count(), if opens_with_word { 3 } else { 2 });
    reader.cells_touch() && cells >= least && cells + 1 == fields.count()
}

/// One word of three or more different letters that is capitalised or all symbols, perhaps with a number.
fn is_word(reader: &dyn CellReader, line: &str) -> bool {
    let word =
        line.trim_start_matches(['#', ' ']).trim_end_matches(|it| is_gap(it) || matches!(it, '!' | ':' | '0'..='9'));
    kinds(word.chars().take(16).flat_map(char::to_lowercase)) > 2
        && word.chars().all(char::is_alphabetic)
        && (is_capitalised(word) || word.chars().all(|letter| reader.is_symbol(letter)))
        && !reader.is_cell(word)
}

pub(super) fn is_capitalised(line: &str) -> bool {
    let mut letters = line.chars().filter(|symbol| symbol.is_alphabetic());
    letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase)
}

/// Whether a line is up to three numbers, as a file gives a size or says how many positions follow: `3`, `7x7`, `#2`.
pub(super) fn is_count(line: &str) -> bool {
    let line = line.trim_end_matches(|it| matches!(it, ' ' | ':' | ')') || is_separator(it));
    let line = line.strip_prefix('#').map_or(line, str::trim_start);
    let numbers = line.split(|it| matches!(it, ' ' | 'x' | '×') || is_separator(it)).filter(|part| !part.is_empty());
    let is_number = |(index, part): (usize, &str)| index < 3 && part.len() <= 8 && part.parse::<u32>().is_ok();
    // An indented number may be the tip of a board.
    line.starts_with(|first: char| first.is_ascii_digit())
        && line.ends_with(|last: char| last.is_ascii_digit())
        && numbers.enumerate().all(is_number)
}

/// Whether a line is strokes in a regular pattern: `=====`, `+--+--+`, `|:-:|`, `.---.`, `*-*-*`.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let cornered = ['.', '\'', '*', '#'].iter().find_map(|&corner| line.strip_prefix(corner)?.strip_suffix(corner));
    let line = cornered.filter(|inside| is_underline(inside)).unwrap_or(line);
    let is_joint = |symbol| matches!(symbol, ' ' | '\t' | ':' | '/' | '\\') || is_bar(symbol);
    let is_stroke = |it| is_dash(it) || matches!(it, '=' | '~' | '_' | '*' | '#' | '+' | '\u{2500}'..='\u{259F}');
    if !line.chars().all(|symbol| is_joint(symbol) || is_stroke(symbol)) || bars::inside(line).chars().all(is_joint) {
        return false;
    }
    // Two strokes that are also symbols make a row, unless they take turns. A plus may be a corner or a crossing.
    let is_crossing = !line.contains("++")
        && (line.contains("+-") || line.contains("-+") || line.starts_with("+ -") && line.ends_with("- +"));
    let symbols = ['_', '*', '#', '+'].into_iter().filter(|&it| line.contains(it) && !(it == '+' && is_crossing));
    let symbols = symbols.count() + usize::from(line.contains(is_dash));
    let take_turns = || line.len() > 4 && line.chars().zip(line.chars().skip(2)).all(|(one, other)| one == other);
    line.len() > 1 && (symbols < 2 || take_turns())
}

pub(super) fn is_underline(line: &str) -> bool {
    line.chars().count() >= 3 && (line.chars().all(is_dash) || line.chars().all(|symbol| symbol == '='))
}
