//! The labels of rows and columns: numbers or letters that count up or down.

use std::ops::Range;

use super::{bars, is_bar, is_blank, is_gap, is_separator};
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

/// A label, and the bytes of its line that it takes up.
pub(super) type Found = (Label, Range<usize>);

impl Label {
    /// Takes a label, with any quotes or brackets around it.
    fn scan(scanner: &mut Scanner) -> Option<Self> {
        let number = |ahead: &mut Scanner| {
            let digits = ahead.digits().filter(|digits| digits.len() == 1 || !digits.starts_with('0'))?;
            digits.parse().ok().map(Self::Number)
        };
        let letter = |ahead: &mut Scanner| {
            let letter = ahead.take(|symbol| symbol.is_alphabetic().then_some(Self::Letter(symbol)));
            letter.filter(|_| !ahead.peek().is_some_and(char::is_alphabetic))
        };
        let after_noun = |ahead: &mut Scanner| {
            let is_word = letter(&mut { *ahead }).is_none();
            ahead.eat_word(&NOUNS).then(|| is_word && ahead.eat(|symbol| matches!(symbol, ' ' | '_')))?;
            ahead.attempt(number).or_else(|| letter(ahead))
        };
        scanner.attempt(|ahead| {
            let opening = ahead.eat_while(|symbol| matches!(symbol, '(' | '[' | '*') || is_quote(symbol));
            let label = ahead.attempt(number).or_else(|| ahead.attempt(after_noun)).or_else(|| letter(ahead))?;
            opening.chars().all(|_| ahead.eat(|it| matches!(it, ')' | ']' | '*') || is_quote(it))).then_some(label)
        })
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

fn is_sequence(found: &[Found]) -> bool {
    let counts = |step: i64, start: Option<&Found>| {
        // A heading of single digits goes on from 9 to 0.
        let follows = |[one, next]: [Label; 2]| next.rank() - one.rank() == step || [one.rank(), next.rank()] == [9, 0];
        start.is_some_and(|start| start.0.may_start()) && found.windows(2).all(|two| follows([two[0].0, two[1].0]))
    };
    counts(1, found.first()) || counts(-1, found.last())
}

/// The first and the last of some labels, as a warning names them.
pub(super) fn ends(found: &[Found]) -> [Excerpt; 2] {
    [found[0].0, found[found.len() - 1].0].map(|label| match label {
        Label::Number(number) => number.to_string().as_str().into(),
        Label::Letter(letter) => letter.to_string().as_str().into(),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    /// On the left, with no gap before the cells.
    Touching,
    Right,
}

impl Side {
    /// The label on this side of a row. On the left, a colon, a full stop or a bracket may close it.
    fn label(self, row: &str) -> Option<Found> {
        if self == Self::Right {
            let row = row.trim_end_matches(is_gap);
            let word = |text: &str| text.trim_end_matches(|symbol| !is_gap(symbol)).len();
            let from = |start: usize| Self::Left.label(&row[start..]).filter(|found| start + found.1.end == row.len());
            let mut starts = [word(row[..word(row)].trim_end()), word(row)].into_iter().filter(|&start| start > 0);
            return starts.find_map(|start| from(start).map(|(label, span)| (label, start + span.start..row.len())));
        }
        let written = row.trim_start_matches(is_gap);
        let mut scanner = Scanner::new(written);
        let label = Label::scan(&mut scanner)?;
        let mark = (self == Self::Left).then(|| scanner.take(|it| ":.)".contains(it).then_some(it))).flatten();
        let is_apart = self == Self::Touching || mark == Some(':') || scanner.peek().is_none_or(is_gap);
        is_apart.then_some((label, row.len() - written.len()..row.len() - scanner.rest().len()))
    }

    /// The line's label and the rest of it, if that label is next to the `other` line's.
    pub fn carries_on<'a>(self, line: &'a str, other: &str) -> Option<(Label, &'a str)> {
        let (line, other) = (bars::inside(line), bars::inside(other));
        let ((own, span), (next, beside)) = (self.label(line)?, self.label(other)?);
        let is_in_line =
            || place(&line[..span.start]) == place(&other[..beside.start]) || Heading::find(line).is_none();
        let rest = if self == Self::Right { &line[..span.start] } else { &line[span.end..] };
        (own.rank().abs_diff(next.rank()) == 1 && is_in_line()).then_some((own, rest))
    }

    /// The labels of the rows that are not blank, if each has one and they count up or down.
    pub fn labels(self, rows: &[impl AsRef<str>]) -> Option<Vec<Found>> {
        let written = rows.iter().map(AsRef::as_ref).filter(|row| !is_blank(row));
        let found: Vec<Found> = written.clone().map(|row| self.label(row)).collect::<Option<_>>()?;
        let places =
            written.clone().zip(&found).map(|(row, (_, span))| [place(&row[..span.start]), place(&row[..span.end])]);
        let is_in_line = |end: usize| places.clone().map(|it| it[end]).min() == places.clone().map(|it| it[end]).max();
        // The first label of a heading may carry on those of the rows, but stands further in.
        let has_heading = || written.clone().any(|row| Heading::find(row).is_some());
        // After a blank line, a 0 starts another position.
        let restarts =
            found.len() < rows.len() && found.iter().skip(1).rev().skip(1).any(|it| it.0 == Label::Number(0));
        (is_sequence(&found) && !restarts && (is_in_line(0) || is_in_line(1) || !has_heading())).then_some(found)
    }
}

/// Where what follows this text stands: in which cell of a table, and at which character of it.
fn place(before: &str) -> (usize, usize) {
    let cells = before.split(|symbol| is_separator(symbol) || is_bar(symbol)).enumerate();
    cells.last().map_or((0, 0), |(index, cell)| (index, cell.chars().count()))
}

/// The line, without what could be a frame's sides and a row's labels. A number at its end may be a title's.
pub(super) fn between(line: &str) -> &str {
    let line = bars::inside(line);
    let line = Side::Left.label(line).map_or(line, |(_, span)| &line[span.end..]);
    let right = Side::Right.label(line).filter(|(_, span)| line[span.clone()].contains(char::is_alphabetic));
    right.map_or(line, |(_, span)| &line[..span.start])
}

/// Takes the labels off the rows. They leave spaces, so that the cells stay in line. But if `is_pushed`, a longer label
/// has pushed its row to the right. `None` if the gaps after the labels say otherwise.
pub(super) fn remove(rows: &[String], found: &[Found], side: Side, is_pushed: bool) -> Option<Vec<String>> {
    let written = rows.iter().filter(|row| !is_blank(row)).zip(found);
    let parts = written.map(|(row, (_, span))| (&row[..span.start], row[..span.end].chars().count(), &row[span.end..]));
    // In a table a label goes with its separator, which may follow a bar.
    let is_field = parts.clone().all(|(before, _, after)| match side {
        Side::Right => before.trim_end_matches(' ').ends_with(is_separator),
        _ => after.trim().is_empty() || past(after, is_separator).is_some(),
    });
    let is_barred_field =
        parts.clone().all(|(.., after)| past(after, is_bar).is_some_and(|it| it.starts_with(is_separator)));
    let fits = match side == Side::Right || is_field || is_barred_field {
        true => !is_pushed,
        false => gaps_allow(&Vec::from_iter(parts.clone().map(|(_, end, after)| (end, after))), is_pushed, true),
    };
    let mut cells = parts.map(|(before, end, after)| match side {
        Side::Right if is_field => before.trim_end_matches(' ').strip_suffix(is_separator).unwrap_or("").to_owned(),
        Side::Right => before.to_owned(),
        _ if is_field => past(after, is_separator).unwrap_or("").to_owned(),
        _ if is_barred_field => format!("|{}", past(after, is_bar).map_or("", |cells| &cells[1..])),
        _ => {
            // A bar before the label stays, unless another follows it.
            let bar = if before.contains(is_bar) && !after.trim_start().starts_with(is_bar) { "|" } else { "" };
            format!("{bar:0$}{after}", if is_pushed { 0 } else { end })
        }
    });
    fits.then(|| rows.iter().map(|row| if is_blank(row) { Some(String::new()) } else { cells.next() }).collect())?
}

/// The rest of the text, if spaces and then such a mark start it.
fn past(text: &str, is_mark: fn(char) -> bool) -> Option<&str> {
    text.trim_start_matches(' ').strip_prefix(is_mark)
}

/// Each of the `rows` is the character at which its label ends, and what follows that.
fn gaps_allow(rows: &[(usize, &str)], is_pushed: bool, may_pass_bar: bool) -> bool {
    let longest = rows.iter().map(|row| row.0).max();
    // A gap that ends at a bar is compared only with others that do.
    let least_gap = |are_longest: bool, only_barred: bool| {
        let rows = rows.iter().filter(|(end, after)| (Some(*end) == longest) == are_longest && !is_blank(after));
        let gaps = rows.map(|(_, after)| (after.len() - after.trim_start().len(), past(after, is_bar).is_some()));
        gaps.filter(|&(_, is_barred)| is_barred || !only_barred).min()
    };
    let Some((long, is_barred)) = least_gap(true, false) else { return !is_pushed };
    let Some((short, _)) = least_gap(false, is_barred) else { return !is_pushed };
    // A bar may be part of the label, as in `9 |` over `10 |`, if the only other one closes the rows in line.
    let length = |&(end, after): &(usize, &str)| end + after.chars().count();
    let end_in_line = rows.iter().all(|row| length(row) == length(&rows[0]));
    let are_cells = |rest: &&str| !rest.strip_suffix(is_bar).filter(|_| end_in_line).unwrap_or(rest).contains(is_bar);
    let past_bars = rows.iter().map(|&(end, after)| Some((end, past(after.trim_end(), is_bar).filter(are_cells)?)));
    match past_bars.collect::<Option<Vec<_>>>().filter(|_| short == long && may_pass_bar) {
        Some(rows) => gaps_allow(&rows, is_pushed, false),
        None if is_pushed => short <= long,
        None => short > long || (short > 1 && !is_barred),
    }
}

/// A line of column labels.
pub(super) struct Heading<'a> {
    pub line: &'a str,
    pub labels: Vec<Found>,
}

impl<'a> Heading<'a> {
    /// One word may stand in the corner, at either end. Over cells that touch, so may the labels: `abcdefg`.
    pub fn find(line: &'a str) -> Option<Self> {
        // No board has labels for a longer line, and the bound keeps the work small.
        let inside = bars::inside(Some(line).filter(|line| (2..=1024).contains(&line.len()))?).trim_matches(is_gap);
        let at = |rest: &str| rest.as_ptr().addr() - line.as_ptr().addr();
        if !inside.contains(is_gap) {
            let label = |it: char| it.to_digit(10).map_or(Label::Letter(it), Label::Number);
            let found = |(start, symbol): (usize, char)| {
                (label(symbol), at(&inside[start..])..at(&inside[start + symbol.len_utf8()..]))
            };
            // Most words show at once that they do not count.
            let mut ranks = inside.chars().map(|symbol| label(symbol).rank());
            matches!(ranks.next()?.abs_diff(ranks.next()?), 1 | 9).then_some(())?;
            let labels: Vec<Found> = inside.char_indices().map(found).collect();
            // Two digits are a count, a tile or a row, unless they are set in.
            let is_number = labels.len() == 2
                && inside.starts_with(|it: char| it.is_ascii_digit())
                && !line.contains(" 01")
                && !line.contains(" 12");
            return (!is_number && is_sequence(&labels)).then_some(Self { line, labels });
        }
        let (mut scanner, mut labels, mut words) = (Scanner::new(inside), Vec::new(), 0);
        while !scanner.is_done() {
            let start = at(scanner.rest());
            match scanner.attempt(|ahead| Label::scan(ahead).filter(|_| ahead.peek().is_none_or(is_gap))) {
                Some(label) => labels.push((label, start..at(scanner.rest()))),
                None => {
                    let has_digit = scanner.eat_while(|it| !is_gap(it)).contains(|it: char| it.is_ascii_digit());
                    (!has_digit && (words == 0 || scanner.is_done())).then_some(())?;
                }
            }
            words += 1;
            scanner.eat_while(is_gap);
        }
        if labels.len() == words && matches!(labels[0].0, Label::Letter(_)) && !is_sequence(&labels) {
            labels.remove(0);
        }
        (labels.len() > 1 && is_sequence(&labels)).then_some(Self { line, labels })
    }

    /// Whether a row's label, which follows this text on its line, stands beyond the heading's ends.
    pub fn is_beside(&self, before: &str) -> bool {
        let place = |text: &str| if self.is_spaced() { text.chars().count() } else { place(text).0 };
        let ends = [self.labels[0].1.start, self.labels[self.labels.len() - 1].1.end];
        let [first, last] = ends.map(|end| place(&self.line[..end]));
        !(first..=last).contains(&place(before))
    }

    fn is_spaced(&self) -> bool {
        self.labels.windows(2).all(|two| self.line[two[0].1.end..two[1].1.start].bytes().all(|byte| byte == b' '))
    }

    /// The rows as a table, if every character stands under a label. Their spacing is then beyond doubt.
    pub fn tabulate(&self, rows: &[String]) -> Option<Vec<String>> {
        let label_at = |(at, _): (usize, char)| self.labels.iter().position(|(_, span)| span.contains(&at));
        let columns: Vec<_> = self.is_spaced().then(|| self.line.char_indices().map(label_at).collect())?;
        let table_row = |row: &String| {
            let (mut cells, mut next) = (String::new(), 0);
            for (at, symbol) in row.chars().enumerate().filter(|&(_, symbol)| symbol != ' ') {
                let column = (*columns.get(at)?).filter(|&column| column >= next && !is_separator(symbol))?;
                cells.extend(std::iter::repeat_n(',', column - next).chain([symbol, ',']));
                next = column + 1;
            }
            Some(cells)
        };
        rows.iter().map(table_row).collect()
    }
}
