//! Weighs each thing that a crop leaves out against the cells that it keeps: could that be cells too?

use super::crop::{Crop, RowLabels};
use super::labels::{self, Found, Heading, Label, Side};
use super::page::{Kind, Page, is_capitalised, is_count, is_underline};
use super::{Cells, bars, is_bar, is_blank, is_gap, is_separator};
use crate::error::Warning;

/// Why something is no part of the position. There is no evidence at all if it can only be part of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// It could be cells, and is taken for cells if the text can be read so.
    Doubtful,
    /// It could be cells, but seldom is.
    Likely,
    Sure,
}

use Evidence::{Doubtful, Likely, Sure};

/// The greater is the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// Whether it has a named board's outline, with nothing doubtful left out.
    pub is_named: bool,
    pub sure: usize,
    /// Among readings with as much that is sure.
    pub lean: isize,
}

struct Scales<'a> {
    page: &'a Page<'a>,
    crop: &'a Crop,
    margin: &'a [usize],
    heading: Option<&'a Heading<'a>>,
    cells: Cells<'a>,
    cells_touch: bool,
    /// Of the position, if the crop has one.
    width: Option<usize>,
    is_certain: bool,
    /// The characters from the leftmost cell to the rightmost.
    span: Option<usize>,
}

/// The crop's score, and a warning for each thing that it skips. `None` if one of them is unaccounted for.
/// `width` and `is_certain` are of the position that it was read as.
pub(super) fn weigh(
    page: &Page,
    crop: &Crop,
    margin: &[usize],
    heading: Option<&Heading>,
    width: Option<usize>,
    is_certain: bool,
) -> Option<(Score, Vec<Warning>)> {
    let mut found = Vec::new();
    let cells = Cells::of(page.reader, crop.rows.iter().map(String::as_str));
    let ends = crop.rows.iter().filter(|row| !is_blank(row)).map(|row| row.trim_end().chars().count());
    let indents = crop.rows.iter().filter_map(|row| row.find(|symbol| symbol != ' '));
    let span = ends.max().zip(indents.min()).map(|(end, indent)| end - indent);
    let scales =
        Scales { page, crop, margin, heading, cells, cells_touch: page.reader.cells_touch(), width, is_certain, span };
    // Each with its place among the warnings.
    let mut is_labelled = false;
    for labels in crop.labels.iter().rev() {
        let (evidence, [first, last]) = (scales.row_labels(labels)?, labels::ends(&labels.found));
        let is_bracketed = scales.typed().zip(&labels.found).all(|(row, (_, span))| row.find('[') == Some(span.start));
        is_labelled |= is_bracketed || !scales.could_be_row(&scales.column(labels));
        found.push((3, evidence, Warning::SkippedRowLabels { first, last }));
        found.extend(labels.is_pushed.then(|| (3, Doubtful, found[found.len() - 1].2.clone())));
    }
    // The same labels on both sides bear each other out, unless the heading has a column for one of them.
    let are_twins = matches!(&found[..], [(_, one, left), .., (_, other, right)] if crop.labels.len() == 2
        && left == right && (is_labelled && heading.is_none() || [*one, *other] == [Sure; 2]));
    if let Some(side) = crop.frame {
        found.push((1, scales.frame(side)?, Warning::SkippedFrame));
    }
    for &index in margin {
        let line = page.lines[index];
        let is_repeat = |heading: &&Heading| {
            Heading::find(line).is_some_and(|own| labels::ends(&own.labels) == labels::ends(&heading.labels))
        };
        let own_heading = heading.filter(|_| page.kinds[index] == Kind::Heading).filter(is_repeat);
        let evidence = scales.line(index, own_heading, is_labelled)?;
        found.push(match own_heading.map(|heading| labels::ends(&heading.labels)) {
            Some([first, last]) => (2, evidence, Warning::SkippedColumnLabels { first, last }),
            None if page.kinds[index] == Kind::Rule => (1, evidence, Warning::SkippedFrame),
            None => (0, evidence, Warning::SkippedText { text: line.trim_matches(is_gap).into() }),
        });
    }
    let count = |wanted: Evidence| found.iter().filter(|(_, evidence, _)| *evidence == wanted).count();
    let fills_heading = scales.trusted_heading().is_some_and(|heading| Some(heading.labels.len()) == width);
    let is_headed_below = heading.is_some_and(|heading| scales.may_be_last_row(heading));
    let has_outline = scales.cells.most != scales.cells.fewest || scales.cells.symbols.len() > 2;
    let score = Score {
        is_named: is_certain && has_outline && count(Doubtful) == 0,
        sure: count(Sure) + usize::from(fills_heading),
        lean: (count(Likely) + 2 * usize::from(are_twins)) as isize
            - (count(Doubtful) + usize::from(is_headed_below)) as isize,
    };
    found.sort_by_key(|&(order, ..)| order);
    let mut skipped = Vec::new();
    found.into_iter().for_each(|(.., warning)| skipped.extend((!skipped.contains(&warning)).then_some(warning)));
    Some((score, skipped))
}

impl<'a> Scales<'a> {
    fn cells_of(&self, line: &'a str) -> Cells<'a> {
        Cells::of(self.page.reader, [line])
    }

    fn could_be_row(&self, line: &Cells) -> bool {
        self.page.reader.could_be_row(line, &self.cells)
    }

    fn has(&self, symbol: char) -> bool {
        self.cells.symbols.iter().any(|cell| cell.contains(symbol))
    }

    fn is_all_symbols(&self, line: &str) -> bool {
        line.chars().all(|symbol| is_gap(symbol) || self.page.reader.is_symbol(symbol))
    }

    /// The lines of the rows as they were typed.
    fn typed(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.crop.lines.iter().map(|&index| self.page.lines[index]).filter(|line| !is_blank(line))
    }

    /// The heading, unless it could as well be a size or a row.
    fn trusted_heading(&self) -> Option<&Heading<'a>> {
        let is_size = |heading: &Heading| heading.labels.len() == 2 && is_count(heading.line);
        let is_row =
            |heading: &Heading| self.could_be_row(&self.as_wide([heading.line])) || self.may_be_last_row(heading);
        self.heading.filter(|heading| !is_size(heading) && !is_row(heading))
    }

    /// A heading is seldom below the rows alone.
    fn may_be_last_row(&self, heading: &Heading) -> bool {
        let is_above = |&index: &usize| index < self.crop.lines[0] && self.page.kinds[index] == Kind::Heading;
        self.is_all_symbols(heading.line) && !self.margin.iter().any(is_above)
    }

    /// The symbols of these texts, as if they filled a row or a column.
    fn as_wide<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Cells<'t> {
        Cells {
            most: if self.cells_touch { self.cells.most } else { 0 },
            ..Cells::of(self.page.reader, texts.into_iter().map(bars::inside))
        }
    }

    fn column(&self, labels: &RowLabels) -> Cells<'a> {
        self.as_wide(self.typed().zip(&labels.found).filter_map(|(row, (_, span))| row.get(span.clone())))
    }

    fn row_labels(&self, labels: &RowLabels) -> Option<Evidence> {
        let (own, is_right) = (self.column(labels), labels.side == Side::Right);
        let rows = self.typed().zip(&labels.found);
        let sides = rows.filter_map(|(row, (_, span))| Some((row.get(..span.start)?, row.get(span.end..)?)));
        let stands_apart = |(before, after): (&str, &str)| {
            let (outer, inner) = if is_right { (after, before) } else { (before, after) };
            let cells = if is_right { inner.trim_end_matches(' ') } else { inner.trim_start_matches(' ') };
            let is_framed = cells.trim().starts_with(is_bar) && cells.trim().ends_with(is_bar);
            let is_spaced = !self.cells.is_table && self.cells.spacing.is_some_and(|it| inner.len() - cells.len() > it);
            cells.is_empty() || is_spaced || (is_framed && !outer.contains(is_bar))
        };
        // The `2` of `2:6` or `2|6` is half of a tile, if the text can be read so.
        let is_half = |(row, (_, span)): (&str, &Found)| {
            let start = if is_right { span.start.wrapping_sub(2) } else { span.start };
            let is_whole = |word: &&str| {
                let beyond = if is_right { row[..start].chars().next_back() } else { row[start + 3..].chars().next() };
                self.page.reader.is_cell(word)
                    && beyond.is_none_or(|next| !next.is_ascii_digit() && !":/-".contains(next))
            };
            row.get(start..start.wrapping_add(3)).filter(is_whole).is_some()
        };
        // One row's label is known only by the heading. If it could be a cell, a gap after it raises a doubt.
        let (could_be_cells, is_apart) = (self.could_be_row(&own), sides.clone().all(stands_apart));
        if labels.found.len() == 1 && self.heading.is_none() {
            return (self.cells_touch && could_be_cells && is_apart).then_some(Doubtful);
        }
        if !self.cells_touch && self.typed().zip(&labels.found).all(is_half) {
            return (self.crop.labels.len() == 1 || self.width != Some(1)).then_some(Doubtful);
        }
        let heading = self.trusted_heading().or(self.heading.filter(|heading| heading.labels.len() > 2));
        let is_beside = heading.is_some_and(|heading| sides.clone().all(|(before, _)| heading.is_beside(before)));
        let is_marked = own.touch() && !self.cells.touch();
        Some(if !could_be_cells || is_marked || is_beside || is_apart { Sure } else { Doubtful })
    }

    /// Sides that are drawn with a symbol need a blank inside them, or the same symbol above and below.
    fn frame(&self, side: char) -> Option<Evidence> {
        if !self.has(side) {
            return Some(Sure);
        }
        let rules = self.margin.iter().filter(|&&index| self.page.kinds[index] == Kind::Rule);
        let rules: Vec<_> =
            rules.map(|&index| self.page.lines[index].trim()).filter(|it| it.starts_with(side)).collect();
        let is_padded = |row: &str| {
            let inside = row.split_once(side).and_then(|(_, rest)| rest.rsplit_once(side));
            inside.is_some_and(|(inside, _)| inside.starts_with(' ') && inside.ends_with(' '))
        };
        let is_solid = self.cells.touch() || rules.iter().any(|rule| !rule.contains(' '));
        if is_solid && self.typed().all(is_padded) { Some(Sure) } else { (rules.len() > 1).then_some(Doubtful) }
    }

    /// Whether a line is the top or the bottom of a frame whose sides are beyond doubt.
    fn is_edge(&self, line: &str, side: char) -> bool {
        !self.cells.touch() && line.trim().chars().all(|symbol| symbol == side) && self.frame(side) == Some(Sure)
    }

    /// For a line above, below or between the rows. If the rows are `labelled`, their labels are not cells.
    fn line(&self, index: usize, heading: Option<&Heading>, labelled: bool) -> Option<Evidence> {
        let (line, kind) = (self.page.lines[index], self.page.kinds[index]);
        if kind == Kind::Text {
            return Some(Sure);
        }
        let own = self.cells_of(if kind == Kind::Rule { line } else { bars::inside(line) });
        // Tiles with bars in them count as two cells each, and no spreadsheet drops their halves.
        let has_bars = !self.cells_touch && !self.cells.symbols.iter().any(|cell| self.page.reader.is_cell(cell));
        let could_be_row = self.could_be_row(&own) && !(has_bars && kind == Kind::Count);
        let is_unframed =
            self.crop.frame.is_some_and(|side| side == '|' || !self.cells_touch) && !line.contains(is_bar);
        let words = line.split(|it| it == ' ' || is_separator(it)).filter(|word| *word != line.trim());
        let has_tile = !self.cells_touch && words.chain(own.symbols.clone()).any(|word| self.page.reader.is_cell(word));
        if has_tile || self.is_next_labelled_row(index, &own) {
            return None;
        }
        if let Some(heading) = heading {
            let could_be_row = could_be_row || self.could_be_row(&self.as_wide([line]));
            let labels = heading.labels.len();
            let is_repeated = labels > 2 && self.has_twin(index);
            let is_row = could_be_row && !labelled && !is_unframed && !is_repeated;
            // A column or two more than it names may be labels that touch the cells.
            let is_narrow = self.width.is_some_and(|width| (labels + 1..=labels + 2).contains(&width));
            let evidence = if self.may_be_last_row(heading) && !labelled && !is_unframed { Doubtful } else { Sure };
            return match is_row {
                true => self.width.is_none_or(|width| width == labels).then_some(Doubtful),
                false => (!is_narrow || !self.cells_touch || self.is_certain || is_count(line)).then_some(evidence),
            };
        }
        // A line that is all cells but for one is a row with a slip.
        let is_shaped_alike = own.touch() == self.cells.touch() && (!own.touch() || !line.trim().contains(is_gap));
        let foreign = line.chars().filter(|&it| !is_gap(it) && !self.has(it)).count();
        let is_slip = foreign == 1 && (self.cells.fewest.max(3)..=self.cells.most).contains(&own.most);
        match kind {
            Kind::Word if labelled || is_unframed || own.are_denser_than(&self.cells) => Some(Sure),
            Kind::Word => self.word(line, could_be_row),
            Kind::Heading if !is_count(line) => None,
            _ if labelled || is_unframed => Some(Sure),
            Kind::Rule if self.crop.frame.is_some_and(|side| self.is_edge(line, side)) => Some(Sure),
            _ if is_slip && is_shaped_alike && !could_be_row && self.cells_touch => None,
            Kind::Rule if !could_be_row || own.are_denser_than(&self.cells) => Some(Sure),
            Kind::Rule => self.rule(index, &own),
            _ => self.count(index, &own, could_be_row),
        }
    }

    /// The line's label on this side and the rest of it, if that label is next to the nearest row's.
    fn carries_on(&self, index: usize, side: Side) -> Option<(Label, &'a str)> {
        let is_above = index < self.crop.lines[0];
        let inward = if is_above { index + 1 } else { index - 1 };
        let nearest = match self.page.kinds[inward] {
            Kind::Heading if self.margin.contains(&inward) => None,
            // A label with no cells looks like a count.
            Kind::Count if self.margin.contains(&inward) && self.carries_on(inward, side).is_some() => {
                Some(self.page.lines[inward])
            }
            _ if is_above => self.typed().next(),
            _ => self.typed().last(),
        };
        side.carries_on(self.page.lines[index], nearest?)
    }

    /// Whether the line carries on the rows' labels, and has cells of its own.
    fn is_next_labelled_row(&self, index: usize, own: &Cells) -> bool {
        self.crop.labels.iter().any(|RowLabels { side, found, .. }| {
            let next = self.carries_on(index, *side);
            next.filter(|(label, _)| found.iter().all(|it| it.0 != *label))
                .is_some_and(|(_, rest)| own.most > 2 || (!is_blank(rest) && self.could_be_row(&self.cells_of(rest))))
        })
    }

    fn word(&self, line: &str, could_be_row: bool) -> Option<Evidence> {
        let letters = || line.chars().filter(|letter| letter.is_alphabetic());
        // A keyboard may have capitalised a row's first cell, but rows in capitals have no small letters.
        let new = letters().filter(|&it| !self.has(it) && !it.to_lowercase().all(|small| self.has(small))).count();
        let is_all_symbols = letters().all(|letter| self.page.reader.is_symbol(letter));
        match (is_capitalised(line), could_be_row) {
            (true, _) if new > usize::from(!is_all_symbols) => Some(Sure),
            (is_capitalised, true) => (is_capitalised || new > 0).then_some(Doubtful),
            (_, false) => (new > 1).then_some(Sure),
        }
    }

    /// For a line that looks like a rule, and has the symbols and the spacing of a row.
    fn rule(&self, index: usize, own: &Cells) -> Option<Evidence> {
        let line = |index: usize| self.page.lines.get(index).map_or("", |line| line.trim());
        let kind = |index: usize| self.page.kinds.get(index).copied();
        let is_title = |index| matches!(kind(index), Some(Kind::Text | Kind::Word)) && self.margin.contains(&index);
        let (above, first) = (index.wrapping_sub(1), self.crop.lines[0]);
        let is_in_table = line(index).contains(is_bar) && line(above).contains(is_bar);
        if is_in_table && index <= first + 1 && own.has("-") && bars::is_solid(line(index)) {
            // Markdown has a rule under its first line, which may be blank.
            let is_heading = kind(above) == Some(Kind::Heading) || line(above).chars().all(is_gap);
            return Some(if is_heading { Likely } else { Doubtful });
        }
        let has_twin = self.has_twin(index) && own.most >= self.cells.most;
        let is_wide = own.touch() && own.most > self.span?;
        let is_underline = is_underline(line(index));
        let is_parted = is_title(above) && kind(index + 1) == Some(Kind::Blank) && !self.is_double_spaced();
        let may_underline =
            is_title(above) && (line(above).chars().count() == own.most || own.most < self.cells.fewest);
        if (own.touch() && (self.is_cut_off(index) || self.is_certain && is_title(above)))
            || is_underline && (is_parted || is_wide && (is_title(above) || has_twin))
        {
            return Some(Sure);
        }
        let is_over_frame = is_title(above) && self.crop.frame.is_some();
        (has_twin || own.touch() && (may_underline || is_over_frame) || is_wide && (is_underline || is_title(above)))
            .then_some(Doubtful)
    }

    fn count(&self, index: usize, own: &Cells, could_be_row: bool) -> Option<Evidence> {
        let (line, next) = (self.page.lines[index], self.page.kinds.get(index + 1).copied());
        let is_small = line.split(is_gap).all(|number| number.len() <= 2);
        let is_apart = || is_small && (self.is_cut_off(index) || own.are_denser_than(&self.cells));
        if !could_be_row {
            let is_shared = own.symbols.iter().any(|symbol| self.cells.has(symbol));
            let is_doubtful = match self.is_all_symbols(line) {
                true => (is_shared || own.most > 2) && !is_apart(),
                false => is_shared && [Side::Left, Side::Right].iter().any(|&it| self.carries_on(index, it).is_some()),
            };
            return Some(if is_doubtful { Doubtful } else { Sure });
        }
        let is_short = own.most <= 2 && own.most + 2 <= self.width.unwrap_or(self.cells.most);
        let is_parted = next == Some(Kind::Blank) && !self.is_double_spaced();
        match () {
            () if index > self.crop.lines[0] => None,
            () if is_apart() => Some(Sure),
            () if is_short && self.cells_touch => Some(if self.is_certain || is_parted { Sure } else { Doubtful }),
            () => (is_small && line.starts_with('#')).then_some(Doubtful),
        }
    }

    /// Whether the same line is left out on the other side of the rows.
    fn has_twin(&self, index: usize) -> bool {
        let (lines, first) = (&self.page.lines, self.crop.lines[0]);
        self.margin
            .iter()
            .any(|&other| (other < first) != (index < first) && lines[other].trim() == lines[index].trim())
    }

    /// Whether something that is no row stands between this line and the rows.
    fn is_cut_off(&self, index: usize) -> bool {
        let first = self.crop.lines[0];
        let mut between = self.margin.iter().filter(|&&at| (index < at && at < first) || (first < at && at < index));
        between.any(|&at| !self.cells_touch || !self.could_be_row(&self.as_wide([self.page.lines[at]])))
    }

    fn is_double_spaced(&self) -> bool {
        self.crop.rows.get(1).is_some_and(|row| is_blank(row))
    }
}
