//! The ways to cut a page down to the cells of one position.

use super::labels::{self, Found, Side};
use super::page::{Kind, Page};
use super::{bars, is_bar, is_gap};

/// More than this above or below a position is a document.
const MOST_MARGIN: usize = 24;
/// How many lines at the top, and at the bottom, are tried as the outermost row.
const MOST_EDGES: usize = 7;

#[derive(Clone)]
pub(super) struct Crop {
    /// The page's lines that are rows, or blank lines between them. Any other line is left out.
    pub lines: Vec<usize>,
    /// What the sides of the frame are drawn with.
    pub frame: Option<char>,
    pub labels: Vec<RowLabels>,
    /// What is left of the lines.
    pub rows: Vec<String>,
}

#[derive(Clone)]
pub(super) struct RowLabels {
    pub side: Side,
    pub found: Vec<Found>,
    pub is_pushed: bool,
}

/// Each run of lines that has all that must be rows: whole, or without the rules of a Markdown table or of a grid.
pub(super) fn choices_of_rows(page: &Page, written: &[usize]) -> Vec<Vec<usize>> {
    let edges = |inward: &mut dyn Iterator<Item = &usize>| {
        let mut is_inside = false;
        let outer = inward.take_while(|&&index| !std::mem::replace(&mut is_inside, page.kinds[index] == Kind::Row));
        outer
            .take(MOST_MARGIN)
            .copied()
            .filter(|&index| page.kinds[index] != Kind::Text)
            .take(MOST_EDGES)
            .collect::<Vec<_>>()
    };
    let (tops, bottoms) = (edges(&mut written.iter()), edges(&mut written.iter().rev()));
    let mut choices = Vec::new();
    for (&top, &bottom) in tops.iter().flat_map(|top| bottoms.iter().map(move |bottom| (top, bottom))) {
        let has_text = || page.kinds[top..bottom].contains(&Kind::Text);
        // A title among the rows is reported once, where it stands.
        if top > bottom || (has_text() && (Some(&top), Some(&bottom)) != (tops.last(), bottoms.last())) {
            continue;
        }
        let is_rule = |index: usize| page.kinds[index] == Kind::Rule;
        let is_grid = |index: usize| is_rule(index) && page.kinds[index + 1] != Kind::Blank;
        choices.push((top..=bottom).collect());
        // Between two rows alone, strokes that leave a cell blank are a third row.
        if top + 2 > bottom
            || top + 2 == bottom && page.lines[top + 1].contains(is_bar) && !bars::is_solid(page.lines[top + 1])
        {
            continue;
        }
        if is_rule(top + 1) && page.lines[top].contains(is_bar) {
            choices.push([top].into_iter().chain(top + 2..=bottom).collect());
        }
        if (bottom - top) % 2 == 0 && (top + 1..bottom).step_by(2).all(is_grid) {
            choices.push((top..=bottom).step_by(2).collect());
        }
    }
    choices
        .retain(|rows: &Vec<usize>| page.reader.cells_touch() || rows.iter().all(|&row| page.kinds[row] != Kind::Rule));
    choices.dedup();
    choices
}

/// Whether the margin looks more like a position than these rows do.
pub(super) fn leaves_out_rows(page: &Page, rows: &[usize], margin: &[usize]) -> bool {
    let kind = |index: &usize| page.kinds[*index];
    let is_title = !rows.iter().any(|row| kind(row) == Kind::Row)
        && (rows.len() == 1 || matches!([kind(&rows[0]), kind(&rows[1])], [Kind::Count | Kind::Word, Kind::Rule]));
    let has_numbers = |index: &&usize| page.lines[**index].trim_matches(is_gap).contains(is_gap);
    let (above, below) = margin.split_at(margin.partition_point(|&index| index < rows[0]));
    let is_crowded = |side: &[usize]| {
        let count = |wanted: Kind| side.iter().filter(|index| kind(index) == wanted).filter(has_numbers).count();
        count(Kind::Count) > 1 || count(Kind::Count) + count(Kind::Heading) > 2
    };
    let is_drawn = |index: &usize| matches!(kind(index), Kind::Count | Kind::Rule) || kind(index) == kind(&rows[0]);
    (page.reader.cells_touch() && is_title && margin.iter().any(is_drawn)) || is_crowded(above) || is_crowded(below)
}

/// The rows with and without a frame, and with and without labels on each side.
pub(super) fn choices_of_sides<'p>(page: &'p Page, lines: Vec<usize>) -> impl Iterator<Item = Crop> + use<'p> {
    let rows: Vec<&str> = lines.iter().map(|&index| page.lines[index]).collect();
    let as_typed = || rows.iter().map(|&row| row.to_owned()).collect::<Vec<_>>();
    let has_bar = |row: &&str| row.contains(is_bar);
    let is_row = |(index, _): &(&usize, &&str)| page.kinds[**index] == Kind::Row;
    // A bar on every row is no cell, unless the request names it or it is inside a tile.
    let are_borders = lines.iter().zip(&rows).filter(is_row).map(|(_, row)| has_bar(row)).min() == Some(true);
    let may_be_bare = !(are_borders && page.reader.cells_touch()) || page.reader.is_symbol('|');
    let mut framed = Vec::from_iter(may_be_bare.then(|| (None, as_typed())));
    let is_barred = rows.iter().any(has_bar)
        && lines.iter().zip(&rows).all(|(&at, row)| has_bar(row) || page.kinds[at] != Kind::Rule);
    framed.extend(is_barred.then(|| (Some('|'), as_typed())));
    framed.extend(bars::SIDES.iter().filter_map(|&side| Some((Some(side), bars::draw_as_bars(&rows, side)?))));
    let crops = framed.into_iter().map(move |(frame, rows)| Crop { lines: lines.clone(), frame, labels: vec![], rows });
    let or_labelled = move |crop: Crop, sides: &[Side]| {
        let found = sides.iter().find_map(|&side| Some((side, side.labels(&crop.rows)?)));
        let labelled = found.map(|(side, found)| {
            [false, true].map(|is_pushed| {
                let rows = labels::remove(&crop.rows, &found, side, is_pushed)?;
                let labels = [&crop.labels[..], &[RowLabels { side, found: found.clone(), is_pushed }]].concat();
                Some(Crop { lines: crop.lines.clone(), frame: crop.frame, labels, rows })
            })
        });
        [crop].into_iter().chain(labelled.into_iter().flatten().flatten())
    };
    let left = if page.reader.cells_touch() { &[Side::Left, Side::Touching][..] } else { &[Side::Left] };
    crops.flat_map(move |crop| or_labelled(crop, &[Side::Right])).flat_map(move |crop| or_labelled(crop, left))
}
