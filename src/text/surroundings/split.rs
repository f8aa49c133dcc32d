//! Tells a text of several positions from one position that has a blank line or a slip in it.

use super::labels::{self, Heading, Side};
use super::page::{Kind, Page, is_capitalised};
use super::{Cells, Outcome, Reader, Wholeness, bars, choice, is_bar, is_blank, is_gap, is_separator};
use crate::error::{Cause, Location, Warning};

/// The first so many pieces decide whether a text is cut rightly, which bounds the work.
const SAMPLE: usize = 8;

/// A position's lines, from its title on.
#[derive(Default, PartialEq)]
struct Piece {
    start: usize,
    rows: usize,
    has_text: bool,
}

/// The page's reading as a `whole`, unless it holds several positions.
pub(super) fn unless_several<R: Reader>(reader: &R, page: &Page, mut whole: Outcome<R>) -> Outcome<R> {
    // Labels that count through every row show that the rows belong together.
    let is_whole = whole.as_ref().is_ok_and(|(position, warnings)| {
        page.kinds.iter().all(|&kind| kind == Kind::Row)
            || warnings.iter().any(|warning| matches!(warning, Warning::SkippedRowLabels { .. }))
            || reader.wholeness(position, &page.lines) == Wholeness::Certain
    });
    if is_whole {
        return whole;
    }
    let roles = roles(page);
    // Text that reads as one position needs the stronger evidence.
    let reads_as_one = whole.is_ok() && cut(&roles, |_| false).len() < 2;
    let is_barred =
        |index: usize| page.lines.get(index).is_some_and(|&line| line.contains(is_bar) || bars::inside(line) != line);
    let is_in_table = |index: usize| is_barred(index.wrapping_sub(1)) && is_barred(index + 1);
    // Rows may be double-spaced, so each way to cut is tried in turn.
    let ways: [(&dyn Fn(usize) -> bool, Wholeness); 6] = [
        (&|index| roles[index] == Kind::Blank && page.lines[index].is_empty(), Wholeness::Plausible),
        (&|index| roles[index] == Kind::Blank, Wholeness::Plausible),
        (&|index| roles[index..].starts_with(&[Kind::Blank; 2]), Wholeness::Plausible),
        (
            &|index| roles[index] == Kind::Blank || roles[index] == Kind::Rule && !is_in_table(index),
            Wholeness::Plausible,
        ),
        (&every_so_many_rows(&page.lines, &roles), Wholeness::Certain),
        (&|index| roles[index] == Kind::Row && whole.is_err(), Wholeness::Plausible),
    ];
    let (mut tried, mut doubt) = (Vec::new(), None);
    for (is_cut, least) in ways {
        let pieces = cut(&roles, is_cut);
        if pieces.len() < 2 || tried.contains(&pieces) {
            continue;
        }
        // A line of blank cells may be a row with no holes.
        let is_drawn = |piece: &Piece| roles[piece.start] == Kind::Blank && page.lines[piece.start].len() > 1;
        let is_drawn = reads_as_one && pieces.iter().skip(1).any(is_drawn);
        let (judged, least) =
            (judge(reader, page, &pieces, reads_as_one), if is_drawn { Wholeness::Certain } else { least });
        let count = |least: Wholeness| judged.iter().filter(|&&found| found >= Some(least)).count();
        let are_blocks = pieces.iter().all(|piece| piece.rows > 1);
        // One position with a slip in it does not hide the others.
        let are_positions = count(least) == judged.len()
            || (are_blocks
                && (count(Wholeness::Certain) > 0
                    || whole.is_err() && least < Wholeness::Certain && !judged.contains(&None)))
            || (!reads_as_one && count(least) > 1 && 2 * count(least) > judged.len());
        // No tile comes twice, so rows that make one layout are seldom two.
        if are_positions && (reader.cells_touch() || !reads_as_one) {
            let places: Vec<Location> = pieces.iter().map(|piece| Location::line(piece.start)).collect();
            return Err(Cause::SeveralPositions { count: places.len() }.at_each(places));
        }
        if least < Wholeness::Certain && (are_blocks && count(Wholeness::Fragment) > 0 || count(least) > 1) {
            doubt.get_or_insert(Warning::MayBeSeveral { count: pieces.len() });
        }
        tried.push(pieces);
    }
    whole.iter_mut().for_each(|(_, warnings)| warnings.extend(doubt.take()));
    whole
}

/// The kinds of the lines, with `Row` for each that could be one, and `Text` for a count or a word that could not.
fn roles(page: &Page) -> Vec<Kind> {
    let (reader, lines) = (page.reader, &page.lines);
    let rows = lines.iter().zip(&page.kinds).filter(|(line, kind)| **kind == Kind::Row && line.len() <= 1024).take(9);
    let have_bars = rows.clone().map(|(row, _)| row.contains(is_bar)).min() == Some(true);
    let rows: Vec<&str> = rows.map(|(row, _)| bars::inside(row)).collect();
    let sides = [Side::Left, Side::Right];
    let have_labels = rows.windows(2).any(|two| sides.iter().any(|side| side.carries_on(two[0], two[1]).is_some()));
    let cells = Cells::of(reader, rows.iter().map(|row| if have_labels { labels::between(row) } else { row }));
    let could_be_row = |line: &str| reader.could_be_row(&Cells::of(reader, [line]), &cells);
    let is_foreign = |word: &str| !word.chars().all(|symbol| reader.is_symbol(symbol)) && !reader.is_cell(word);
    let may_be_row = |index: usize| matches!(page.kinds.get(index), Some(Kind::Row | Kind::Count));
    // A label with no cells is known only between two others, near one that has cells.
    let is_labelled = |index: usize| {
        let near = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
        let has_cells = |(_, rest): &(_, &str)| rest.split(is_gap).any(|word| !word.is_empty() && could_be_row(word));
        near.iter().any(|line| line.contains(is_gap))
            && sides.iter().any(|side| {
                let beside = |at: usize| side.carries_on(lines[index], lines.get(at).filter(|_| may_be_row(at))?);
                match beside(index.wrapping_sub(1)) {
                    Some(above) => has_cells(&above) || beside(index + 1).is_some(),
                    None => beside(index + 1).is_some_and(|below| has_cells(&below)),
                }
            })
    };
    let is_alone = |index: usize| {
        let is_written = page.kinds.get(index + 1).is_some_and(|&next| next != Kind::Blank);
        is_written && !may_be_row(index.wrapping_sub(1)) && !may_be_row(index + 1)
    };
    // A count over a heading starts a position, if the text starts with a count over a heading like it.
    let first_label = |count: usize| {
        let is_over_heading = page.kinds.get(count..count + 2)? == [Kind::Count, Kind::Heading];
        Some(is_over_heading.then(|| Heading::find(lines[count + 1]))??.labels[0].0)
    };
    let top = first_label(lines.iter().take_while(|line| is_blank(line)).count());
    let starts_again = |index: usize| {
        let is_unlike = |heading: &str| heading.contains(is_separator) && !lines[index].contains(is_separator);
        top.is_some()
            && may_be_row(index + 2)
            && first_label(index) == top
            && (is_unlike(lines[index + 1]) || !could_be_row(lines[index + 1]))
    };
    let mut known = vec![None; lines.len()];
    let role = |(index, &kind): (usize, &Kind)| {
        let line = lines[index];
        match kind {
            Kind::Blank | Kind::Text | Kind::Row => kind,
            Kind::Count if line.len() <= 2 && is_alone(index) || starts_again(index) => Kind::Text,
            _ => match *known[page.first_alike[index]].get_or_insert_with(|| match kind {
                Kind::Rule if have_bars && !line.contains(is_bar) => kind,
                Kind::Count if have_bars || reader.cells_touch() && line.split(is_gap).any(is_foreign) => Kind::Text,
                Kind::Rule if Cells::of(reader, [line]).are_denser_than(&cells) || !could_be_row(line) => kind,
                Kind::Word if is_capitalised(line) => Kind::Text,
                _ if could_be_row(line) => Kind::Row,
                Kind::Heading => kind,
                _ => Kind::Text,
            }) {
                Kind::Text if is_labelled(index) => Kind::Row,
                role => role,
            },
        }
    };
    page.kinds.iter().enumerate().map(role).collect()
}

/// A new piece starts at any text after a row, and wherever `is_cut` says.
fn cut(roles: &[Kind], is_cut: impl Fn(usize) -> bool) -> Vec<Piece> {
    let (mut pieces, mut piece) = (Vec::new(), Piece::default());
    for (index, &role) in roles.iter().enumerate() {
        if piece.rows > 0 && (role == Kind::Text || is_cut(index)) {
            pieces.push(std::mem::replace(&mut piece, Piece { start: index, ..Piece::default() }));
        }
        piece.rows += usize::from(role == Kind::Row);
        piece.has_text |= role == Kind::Text;
    }
    pieces.extend((piece.rows > 0).then_some(piece));
    pieces
}

/// Cuts the rows into as many equal parts as a count above them says.
fn every_so_many_rows(lines: &[&str], roles: &[Kind]) -> impl Fn(usize) -> bool + use<> {
    let rows: Vec<usize> = (0..roles.len()).filter(|&index| roles[index] == Kind::Row).collect();
    let count = lines.iter().find(|line| !is_blank(line)).and_then(|line| line.trim().parse::<usize>().ok());
    let height = count.filter(|&count| count > 1 && rows.len().is_multiple_of(count)).map(|count| rows.len() / count);
    move |index| height.is_some_and(|height| rows.binary_search(&index).is_ok_and(|row| row.is_multiple_of(height)))
}

/// How whole each of the first pieces is, if it can be read.
fn judge<R: Reader>(reader: &R, page: &Page, pieces: &[Piece], reads_as_one: bool) -> Vec<Option<Wholeness>> {
    let ends = pieces.iter().skip(1).map(|piece| piece.start).chain([page.lines.len()]);
    let judge = |(piece, end): (&Piece, usize)| {
        let lines = Some(&page.lines[piece.start..end]).filter(|lines| page.affords(lines, 0))?;
        let bare = reader.read_text(&lines.join("\n"));
        let found = reader.wholeness(&choice::read(reader, page, piece.start..end, bare).ok()?.0, lines);
        let is_titled =
            piece.has_text && page.kinds[piece.start..end].iter().any(|&kind| matches!(kind, Kind::Row | Kind::Count));
        Some(if is_titled && !reads_as_one { found.max(Wholeness::Plausible) } else { found })
    };
    pieces.iter().zip(ends).take(SAMPLE).map(judge).collect()
}
