//! Lines of text, from which the surroundings of a position are peeled.

use std::collections::{BTreeMap, BTreeSet};

use super::labels::{self, Heading};
use super::{Reader, bars, is_blank, is_separator, rules};
use crate::error::Warning;

/// More than this around a position is a document. The limit bounds the work, and the warnings.
const MOST_STEPS: usize = 24;

/// How much may be taken off. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Titles,
    Counts,
    Frame,
    Labels,
}

pub(super) struct Page<'a, R> {
    reader: &'a R,
    pub lines: Vec<String>,
    pub skipped: Vec<Warning>,
    /// The characters that are on most lines, and so are part of the position.
    common: Vec<char>,
    heading: Option<Heading>,
}

impl<'a, R: Reader> Page<'a, R> {
    pub fn new(reader: &'a R, lines: Vec<String>) -> Self {
        let mut lines_with = BTreeMap::new();
        let written = lines.iter().filter(|line| !is_blank(line));
        for symbol in written.clone().flat_map(|line| line.chars().collect::<BTreeSet<_>>()) {
            *lines_with.entry(symbol).or_insert(0) += 1;
        }
        let half = (written.count() / 2).max(2);
        let common = lines_with.into_iter().filter(|&(_, count)| count > half).map(|(symbol, _)| symbol).collect();
        Self { reader, lines, skipped: Vec::new(), common, heading: None }
    }

    /// Takes off all that it may, and says whether that was anything.
    pub fn peel(&mut self, depth: Depth) -> bool {
        let steps = (0..MOST_STEPS).take_while(|_| self.step(depth)).count();
        if let Some(heading) = self.heading.as_ref().filter(|_| R::CELLS_TOUCH) {
            heading.tabulate(&mut self.lines);
        }
        steps > 0
    }

    fn step(&mut self, depth: Depth) -> bool {
        let Some(top) = self.lines.iter().position(|line| !is_blank(line)) else {
            self.lines.clear();
            return false;
        };
        self.lines.truncate(self.lines.iter().rposition(|line| !is_blank(line)).unwrap_or(top) + 1);
        self.lines.drain(..top);
        let edges = [0, self.lines.len() - 1];
        edges.iter().any(|&edge| self.skip_text(edge, depth))
            || (depth >= Depth::Frame && self.skip_frame())
            || (depth >= Depth::Labels && (edges.iter().any(|&edge| self.skip_heading(edge)) || self.skip_row_labels()))
    }

    fn note(&mut self, warning: Warning) {
        if !self.skipped.contains(&warning) {
            self.skipped.push(warning);
        }
    }

    pub fn is_title(&self, index: usize) -> bool {
        let line = self.lines[index].as_str();
        let is_beside_blank = self.beside(index).any(is_blank);
        labels::heading(line).is_none()
            && self.reader.is_title(labels::without_label(line), &self.common, is_beside_blank || line.ends_with(':'))
    }

    pub fn is_count(&self, index: usize) -> bool {
        let line = &self.lines[index];
        is_count(line) && {
            let is_written = |&at: &usize| !is_blank(&self.lines[at]);
            let beside = [(0..index).rfind(is_written), (index + 1..self.lines.len()).find(is_written)];
            let rows = beside.into_iter().flatten().filter(|&at| !self.is_title(at)).map(|at| self.lines[at].as_str());
            let rows: Vec<&str> =
                rows.filter(|row| labels::heading(row).is_none()).map(labels::without_label).collect();
            labels::heading(line).is_none() && !self.reader.could_be_row(line, &rows)
        }
    }

    fn beside(&self, index: usize) -> impl Iterator<Item = &str> {
        [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| self.lines.get(index)).map(String::as_str)
    }

    fn skip_text(&mut self, edge: usize, depth: Depth) -> bool {
        if !(self.is_title(edge) || (depth >= Depth::Counts && self.is_count(edge))) {
            return false;
        }
        let line = self.lines.remove(edge);
        self.note(Warning::SkippedText { text: line.trim_matches(|it| it == ' ' || is_separator(it)).into() });
        // An underline may be made of the symbol for a hole, so only the blank line after it gives it away.
        if let (0, [underline, blank, ..]) = (edge, &self.lines[..])
            && rules::is_underline(underline)
            && is_blank(blank)
            && self.lines.windows(2).any(|two| !is_blank(&two[0]) && !is_blank(&two[1]))
        {
            self.lines.remove(0);
            self.note(Warning::SkippedFrame);
        }
        true
    }

    fn skip_frame(&mut self) -> bool {
        let is_skipped = rules::remove(self.reader, &mut self.lines)
            || bars::remove(self.reader, &mut self.lines)
            || bars::remove_sides(&mut self.lines);
        if is_skipped {
            self.note(Warning::SkippedFrame);
        }
        is_skipped
    }

    fn skip_heading(&mut self, edge: usize) -> bool {
        let Some(heading) = labels::heading(&self.lines[edge]) else { return false };
        // The labels below repeat those above. Anything else is a row, such as `0 1 2` in a matrix.
        if self.heading.as_ref().is_some_and(|above| edge == 0 || above.labels != heading.labels) {
            return false;
        }
        self.lines.remove(edge);
        let [first, last] = labels::ends(&heading.labels);
        self.note(Warning::SkippedColumnLabels { first, last });
        self.heading = Some(heading);
        true
    }

    fn skip_row_labels(&mut self) -> bool {
        let columns = self.heading.as_ref().map(|heading| heading.labels.len());
        let Some([first, last]) = labels::remove_from_rows(&mut self.lines, columns, R::CELLS_TOUCH) else {
            return false;
        };
        self.note(Warning::SkippedRowLabels { first, last });
        true
    }
}

/// Whether a line is up to three numbers, as a file gives a size or says how many positions follow: `3`, `7x7`, `#2`.
pub fn is_count(line: &str) -> bool {
    let line = line.trim_end_matches(|it| matches!(it, ' ' | ':' | ')') || is_separator(it));
    let line = line.strip_prefix('#').map_or(line, str::trim_start);
    let numbers = line.split(|it| matches!(it, ' ' | 'x' | '×') || is_separator(it)).filter(|part| !part.is_empty());
    // An indented number may be the tip of a board.
    line.starts_with(|first: char| first.is_ascii_digit())
        && line.ends_with(|last: char| last.is_ascii_digit())
        && numbers.clone().count() <= 3
        && numbers.into_iter().all(|number| number.len() <= 8 && number.bytes().all(|byte| byte.is_ascii_digit()))
}
