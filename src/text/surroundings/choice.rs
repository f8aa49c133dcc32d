//! Reads each crop of a page, and chooses among the readings.

use std::cmp::Reverse;
use std::ops::Range;

use super::crop::{Crop, choices_of_rows, choices_of_sides, leaves_out_rows};
use super::evidence::{self, Score};
use super::labels::Heading;
use super::page::{Kind, Page, is_count};
use super::{Outcome, Reader, bars, is_certain};
use crate::error::{Cause, Excerpt, Warning, refuse};

/// Room for a large board in a grid, with text around it. More than this is only read as it stands.
const MOST_LINES: usize = 256;
const MOST_BYTES: usize = 16 << 10;
/// How many other readings a warning names.
const MOST_RIVALS: usize = 4;

/// Reads the position on these lines of the page. `bare` is their reading as they stand.
pub(super) fn read<R: Reader>(reader: &R, page: &Page, range: Range<usize>, bare: Outcome<R>) -> Outcome<R> {
    let lines = &page.lines[range.clone()];
    let fits = lines.len() <= MOST_LINES && lines.iter().map(|line| line.len()).sum::<usize>() <= MOST_BYTES;
    if !fits || bare.as_ref().is_ok_and(|(position, _)| !reader.cells_touch() || is_certain(reader, position)) {
        return bare;
    }
    let written: Vec<usize> = range.clone().filter(|&index| page.kinds[index] != Kind::Blank).collect();
    let mut readings = vec![(Score::default(), bare)];
    for rows in choices_of_rows(page, &written) {
        let margin: Vec<usize> = written.iter().copied().filter(|index| rows.binary_search(index).is_err()).collect();
        if leaves_out_rows(page, &rows, &margin) {
            continue;
        }
        let heading = margin.iter().filter(|&&index| page.kinds[index] == Kind::Heading);
        let heading = heading.min_by_key(|&&index| (index > rows[0], index.abs_diff(rows[0])));
        let heading = heading.and_then(|&index| Heading::find(page.lines[index]));
        for crop in choices_of_sides(page, rows) {
            if !page.affords(lines, margin.len()) {
                return readings.swap_remove(0).1;
            }
            if !margin.is_empty() || crop.frame.is_some() || !crop.labels.is_empty() {
                readings.extend(crop.read(reader, page, &margin, heading.as_ref()));
            }
        }
    }
    choose(reader, readings)
}

impl Crop {
    /// `None` unless all that it leaves out is accounted for.
    fn read<R: Reader>(
        mut self,
        reader: &R,
        page: &Page,
        margin: &[usize],
        heading: Option<&Heading>,
    ) -> Option<(Score, Outcome<R>)> {
        if self.frame.is_some() {
            self.rows = bars::remove(&self.rows, reader.cells_touch())?;
        }
        let table = heading.filter(|_| reader.cells_touch()).and_then(|heading| heading.tabulate(&self.rows));
        let outcome = reader.read_text(&table.as_ref().unwrap_or(&self.rows).join("\n"));
        let position = outcome.as_ref().ok().map(|reading| &reading.0);
        let (width, is_certain) =
            (position.map(|it| reader.width(it)), position.is_some_and(|it| is_certain(reader, it)));
        let (score, skipped) = evidence::weigh(page, &self, margin, heading, width, is_certain)?;
        Some((score, outcome.map(|(position, warnings)| (position, [skipped, warnings].concat()))))
    }
}

/// The reading with the best evidence, and a warning for each other that has as much. The first is that of the text as
/// it stands.
fn choose<R: Reader>(reader: &R, mut readings: Vec<(Score, Outcome<R>)>) -> Outcome<R> {
    let rank = |(score, outcome): &(Score, Outcome<R>)| Reverse((outcome.is_ok(), *score));
    let best = (0..readings.len()).min_by_key(|&index| rank(&readings[index])).unwrap_or(0);
    let score = readings[best].0;
    // Nothing need be skipped if that changes nothing.
    let is_same = matches!((&readings[0].1, &readings[best].1), (Ok(bare), Ok(best)) if bare.0 == best.0);
    let (position, mut warnings) = readings.remove(if is_same { 0 } else { best }).1?;
    readings.retain(|(other, _)| other.sure >= score.sure && !is_certain(reader, &position));
    readings.sort_by_key(rank);
    let others = readings.into_iter().filter_map(|(score, outcome)| Some((score, outcome.ok()?)));
    let name = |position: &R::Position| Excerpt::from(R::draw(position).replace('\n', "/").as_str());
    for (other, (rival, skipped)) in
        &Vec::from_iter(others.filter(|(_, reading)| reading.0 != position).take(MOST_RIVALS))
    {
        let doubt = match &Vec::from_iter(skipped.iter().filter(|warning| !warnings.contains(warning)))[..] {
            _ if *other == score => refuse!(Cause::TwoReadings { positions: [name(&position), name(rival)] }),
            [Warning::SkippedText { text }, ..] if is_count(text.as_str()) => {
                Warning::NumberReadAsRow { text: text.clone() }
            }
            _ => Warning::OtherReading { position: name(rival) },
        };
        warnings.extend((!warnings.contains(&doubt)).then_some(doubt));
    }
    Ok((position, warnings))
}
