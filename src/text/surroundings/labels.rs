//! The labels of rows and columns: numbers or letters that count up or down.

use std::ops::Range;

use super::{is_bar, is_blank, is_separator};
use crate::error::Excerpt;
use crate::text::clean::is_quote;
use crate::text::scanner::Scanner;

/// What may stand before a label's number, as in `Row 1` and `C2`.
const NOUNS: [&str; 10] = ["row", "column", "col", "line", "ряд", "строка", "столбец", "колонка", "r", "c"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Number(u32),
    Letter(char),
}

impl Label {
    /// Takes a label, with any quotes or brackets around it.
    fn scan(scanner: &mut Scanner) -> Option<Self> {
        let number = |ahead: &mut Scanner| {
            let digits = ahead.digits().filter(|digits| digits.len() == 1 || !digits.starts_with('0'))?;
            digits.parse().ok().map(Self::Number)
        };
        let letter = |ahead: &mut Scanner| {
            let mut word = ahead.eat_while(char::is_alphabetic).chars();
            word.next().filter(|_| word.next().is_none()).map(Self::Letter)
        };
        let after_noun = |ahead: &mut Scanner| {
            let is_word = { *ahead }.eat_while(char::is_alphabetic).chars().count() > 1;
            ahead.eat_word(&NOUNS).then(|| is_word && ahead.eat(|symbol| matches!(symbol, ' ' | '_')))?;
            ahead.attempt(number).or_else(|| letter(ahead))
        };
        let bare = |ahead: &mut Scanner| {
            ahead.attempt(after_noun).or_else(|| ahead.attempt(number)).or_else(|| ahead.attempt(letter))
        };
        let wrapped = |ahead: &mut Scanner| {
            let opening = ahead.eat_while(|symbol| matches!(symbol, '(' | '[' | '*') || is_quote(symbol));
            let label = bare(ahead).filter(|_| !opening.is_empty())?;
            let closing = ahead.eat_while(|symbol| matches!(symbol, ')' | ']' | '*') || is_quote(symbol));
            (closing.chars().count() == opening.chars().count()).then_some(label)
        };
        scanner.attempt(bare).or_else(|| scanner.attempt(wrapped))
    }

    fn rank(self) -> i64 {
        match self {
            Self::Number(number) => number.into(),
            Self::Letter(letter) => (1 << 32) + i64::from(u32::from(letter.to_lowercase().next().unwrap_or(letter))),
        }
    }

    /// Whether counting may start here. Numbers of two digits could be tiles, and later letters symbols.
    fn may_start(self) -> bool {
        matches!(self, Self::Number(0..=9) | Self::Letter('a'..='f' | 'A'..='F' | 'а' | 'А'))
    }
}

fn is_sequence(labels: &[Label]) -> bool {
    let counts = |step: i64, start: Option<&Label>| {
        // A heading of single digits goes on from 9 to 0.
        let follows = |two: &[Label]| two[1].rank() - two[0].rank() == step || two == [9, 0].map(Label::Number);
        start.is_some_and(|start| start.may_start()) && labels.windows(2).all(follows)
    };
    counts(1, labels.first()) || counts(-1, labels.last())
}

/// The first and the last of some labels, as a warning names them.
pub(super) fn ends(labels: &[Label]) -> [Excerpt; 2] {
    [labels[0], labels[labels.len() - 1]].map(|label| match label {
        Label::Number(number) => number.to_string().as_str().into(),
        Label::Letter(letter) => letter.to_string().as_str().into(),
    })
}

pub(super) fn is_label(text: &str) -> bool {
    let mut scanner = Scanner::new(text.trim());
    Label::scan(&mut scanner).is_some() && scanner.is_done()
}

fn is_gap(symbol: char) -> bool {
    symbol == ' ' || is_separator(symbol) || is_bar(symbol)
}

/// The line, without its first word if that could be a row's label.
pub(super) fn without_label(line: &str) -> &str {
    let mut scanner = Scanner::new(line.trim_start_matches(is_gap));
    let is_apart = |rest: &str| rest.trim_start_matches([':', '.', ')']).starts_with(is_gap);
    if Label::scan(&mut scanner).is_some_and(Label::may_start) && is_apart(scanner.rest()) {
        scanner.rest()
    } else {
        line
    }
}

/// A line of column labels.
pub(super) struct Heading {
    pub labels: Vec<Label>,
    /// The characters that each takes up, if only spaces separate them.
    spans: Option<Vec<Range<usize>>>,
}

/// The line as column labels. One word may stand in the corner, at either end.
pub(super) fn heading(line: &str) -> Option<Heading> {
    // No board has labels for a longer line, and the bound keeps the work small.
    let line = Some(line).filter(|line| line.len() <= 1024)?;
    let mut words = Vec::new();
    let mut scanner = Scanner::new(line);
    let at = |scanner: Scanner| line[..line.len() - scanner.rest().len()].chars().count();
    scanner.eat_while(is_gap);
    while !scanner.is_done() {
        let start = at(scanner);
        let label = scanner.attempt(|ahead| Label::scan(ahead).filter(|_| ahead.peek().is_none_or(is_gap)));
        let text = if label.is_none() { scanner.eat_while(|symbol| !is_gap(symbol)) } else { "" };
        words.push((label, start..at(scanner), text));
        scanner.eat_while(is_gap);
    }
    let is_spaced = !line.contains(|symbol| is_separator(symbol) || is_bar(symbol) && words.len() > 1);
    let from = |labelled: Option<Vec<(Label, Range<usize>)>>| {
        let (labels, spans): (Vec<_>, Vec<_>) = labelled?.into_iter().unzip();
        (labels.len() > 1 && is_sequence(&labels)).then(|| Heading { labels, spans: is_spaced.then_some(spans) })
    };
    let apart = |words: &[(Option<Label>, Range<usize>, &str)]| {
        from(words.iter().map(|(label, span, _)| Some(((*label)?, span.clone()))).collect())
    };
    // `abcdefg`, over cells that touch.
    let touching = || {
        let one =
            |(at, symbol): (usize, char)| Some((Label::scan(&mut Scanner::new(&symbol.to_string()))?, at..at + 1));
        let symbols = line.chars().enumerate().filter(|&(_, symbol)| !is_gap(symbol));
        let is_long = |heading: &Heading| heading.labels.len() > 2 || matches!(heading.labels[0], Label::Letter(_));
        from(symbols.map(one).collect()).filter(|heading| words.len() == 1 && is_long(heading))
    };
    let is_corner = |word: &(Option<Label>, _, &str)| match word.0 {
        Some(label) => matches!(label, Label::Letter(_)),
        None => !word.2.contains(|symbol: char| symbol.is_ascii_digit()),
    };
    let start = usize::from(words.first().is_some_and(is_corner));
    let end = words.len() - usize::from(words.last().is_some_and(|word| word.0.is_none() && is_corner(word)));
    apart(&words).or_else(|| apart(words.get(start..end)?)).or_else(touching)
}

impl Heading {
    /// Makes a table of rows in which every character stands under a label. Their spacing is then beyond doubt.
    pub fn tabulate(&self, lines: &mut [String]) {
        let Some(spans) = &self.spans else { return };
        let cells = |line: &String| {
            let mut cells = vec![String::new(); spans.len()];
            for (at, symbol) in line.chars().enumerate().filter(|&(_, symbol)| symbol != ' ') {
                let cell = &mut cells[spans.iter().position(|span| span.contains(&at))?];
                (cell.is_empty() && !is_separator(symbol)).then(|| cell.push(symbol))?;
            }
            Some(cells.join(","))
        };
        if let Some(table) = lines.iter().map(cells).collect::<Option<Vec<_>>>() {
            lines.iter_mut().zip(table).for_each(|(line, row)| *line = row);
        }
    }
}

/// A row's label, and the bytes of the line that it takes up.
type Found = (Label, Range<usize>);

/// Takes the labels off the left or the right of every row, and returns the first and the last.
/// `columns` is how many labels the heading had.
pub(super) fn remove_from_rows(
    lines: &mut [String],
    columns: Option<usize>,
    cells_touch: bool,
) -> Option<[Excerpt; 2]> {
    let mut rows: Vec<&mut String> = lines.iter_mut().filter(|line| !is_blank(line)).collect();
    // In a matrix of digits, only the heading tells a first column of 0, 1, 2 from labels.
    let is_all_cells = |row: &&mut String| {
        let cells = row.split(is_gap).filter(|cell| !cell.is_empty());
        cells.clone().all(|cell| matches!(cell, "-1" | "0" | "1" | "2")) && columns >= Some(cells.count())
    };
    if (rows.len() < 2 && columns.is_none()) || rows.iter().all(is_all_cells) {
        return None;
    }
    let sequence = |find: &dyn Fn(&str) -> Option<Found>| {
        let (labels, spans): (Vec<_>, Vec<_>) =
            rows.iter().map(|row| find(row)).collect::<Option<Vec<_>>>()?.into_iter().unzip();
        is_sequence(&labels).then(|| (ends(&labels), spans))
    };
    let punctuated = [":", ".", ")", ""].iter().find_map(|mark| sequence(&|row| leading(row, mark, false)));
    if let Some((ends, spans)) = punctuated.or_else(|| sequence(&|row| leading(row, "", cells_touch))) {
        remove_leading(&mut rows, &spans);
        return Some(ends);
    }
    let (ends, spans) = sequence(&trailing)?;
    rows.iter_mut().zip(spans).for_each(|(row, span)| row.truncate(span.start));
    Some(ends)
}

fn leading(row: &str, mark: &str, may_touch: bool) -> Option<Found> {
    let written = row.trim_start_matches(|symbol| symbol == ' ' || is_separator(symbol));
    let mut scanner = Scanner::new(written);
    let label = Label::scan(&mut scanner)?;
    let rest = scanner.rest().strip_prefix(mark)?;
    let is_apart = may_touch || mark == ":" || rest.chars().next().is_none_or(is_gap);
    is_apart.then_some((label, row.len() - written.len()..row.len() - rest.len()))
}

fn trailing(row: &str) -> Option<Found> {
    let row = row.trim_end_matches(is_gap);
    let (start, gap) = row.char_indices().rfind(|&(_, symbol)| is_gap(symbol))?;
    let mut scanner = Scanner::new(&row[start + gap.len_utf8()..]);
    // A bar stays, to be taken off with the rest of its frame.
    let start = if is_bar(gap) { start + gap.len_utf8() } else { start };
    Label::scan(&mut scanner).filter(|_| scanner.is_done()).map(|label| (label, start..row.len()))
}

/// In a table a label goes with its separator. Elsewhere it leaves spaces, so that the cells stay in line.
fn remove_leading(rows: &mut [&mut String], spans: &[Range<usize>]) {
    let width = |row: &str, span: &Range<usize>| row[..span.end].chars().count();
    let widest = rows.iter().zip(spans).map(|(row, span)| width(row, span)).max().unwrap_or(0);
    // Unless `9` was padded to the width of `10`, the longer label has pushed its row to the right.
    let is_unpadded = |(row, span): (&&mut String, &Range<usize>)| {
        width(row, span) < widest && !row[span.end..].starts_with("  ") && span.end < row.len()
    };
    let is_pushed = rows.iter().zip(spans).any(is_unpadded);
    for (row, span) in rows.iter_mut().zip(spans) {
        let rest = &row[span.end..];
        **row = match rest.trim_start_matches(' ').strip_prefix(is_separator) {
            Some(cells) => cells.to_owned(),
            None => " ".repeat(if is_pushed { 0 } else { width(row, span) }) + rest,
        };
    }
}
