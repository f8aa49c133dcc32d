//! Tells a text of several positions from one position that has a blank line or a slip in it.

use serde_json::Value;

use super::page::Page;
use super::{Reader, Wholeness, is_blank, labels, read_one, rules};

/// The first so many pieces decide whether a text is cut rightly, which bounds the work.
const SAMPLE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Row,
    Blank,
    /// A title or a count.
    Text,
    Rule,
    Heading,
}

/// A position's lines, from its title on.
#[derive(Default)]
struct Piece {
    start: usize,
    rows: usize,
    has_text: bool,
}

/// The line on which each position starts, if there are several. Text that `reads_as_one` needs the stronger evidence.
pub(super) fn starts<R: Reader>(reader: &R, lines: &[String], reads_as_one: bool) -> Option<Vec<usize>> {
    let (page, is_rule) = (Page::new(reader, lines.to_vec()), rules::find(reader, lines));
    let role = |(index, line): (usize, &String)| match () {
        () if is_blank(line) => Role::Blank,
        () if page.is_title(index) || page.is_count(index) => Role::Text,
        () if is_rule[index] => Role::Rule,
        () if labels::heading(line).is_some() => Role::Heading,
        () => Role::Row,
    };
    let roles: Vec<Role> = lines.iter().enumerate().map(role).collect();
    // Rows may be double-spaced, and rules may be those of a grid, so each way to cut is tried in turn. One that cuts
    // between rows that touch needs the stronger evidence.
    let ways: [(&dyn Fn(usize) -> bool, Wholeness); 5] = [
        (&|index| roles[index] == Role::Blank, Wholeness::Plausible),
        (&|index| roles[index..].starts_with(&[Role::Blank; 2]), Wholeness::Plausible),
        (&|index| matches!(roles[index], Role::Blank | Role::Rule), Wholeness::Plausible),
        (&every_so_many_rows(lines, &roles), Wholeness::Certain),
        (&|index| roles[index] == Role::Row && !reads_as_one, Wholeness::Plausible),
    ];
    let pieces = ways.into_iter().find_map(|(is_cut, least)| {
        let pieces = cut(&roles, is_cut);
        // A line of blank cells may be a row with no holes.
        let is_drawn = |piece: &Piece| roles[piece.start] == Role::Blank && lines[piece.start].len() > 1;
        let least = if reads_as_one && pieces.iter().skip(1).any(is_drawn) { Wholeness::Certain } else { least };
        (pieces.len() > 1 && are_positions(reader, lines, &pieces, (least, reads_as_one))).then_some(pieces)
    })?;
    Some(pieces.into_iter().map(|piece| piece.start).collect())
}

/// A new piece starts at any text after a row, and wherever `is_cut` says.
fn cut(roles: &[Role], is_cut: impl Fn(usize) -> bool) -> Vec<Piece> {
    let (mut pieces, mut piece) = (Vec::new(), Piece::default());
    for (index, &role) in roles.iter().enumerate() {
        if piece.rows > 0 && (role == Role::Text || is_cut(index)) {
            pieces.push(std::mem::replace(&mut piece, Piece { start: index, ..Piece::default() }));
        }
        piece.rows += usize::from(role == Role::Row);
        piece.has_text |= role == Role::Text;
    }
    pieces.extend((piece.rows > 0).then_some(piece));
    pieces
}

/// Cuts the rows into as many equal parts as a count above them says.
fn every_so_many_rows(lines: &[String], roles: &[Role]) -> impl Fn(usize) -> bool + use<> {
    let rows: Vec<usize> = (0..roles.len()).filter(|&index| roles[index] == Role::Row).collect();
    let count = lines.iter().find(|line| !is_blank(line)).and_then(|line| line.trim().parse::<usize>().ok());
    let height = count.filter(|&count| count > 1 && rows.len().is_multiple_of(count)).map(|count| rows.len() / count);
    move |index| height.zip(rows.binary_search(&index).ok()).is_some_and(|(height, row)| row.is_multiple_of(height))
}

fn are_positions<R: Reader>(
    reader: &R,
    lines: &[String],
    pieces: &[Piece],
    (least, reads_as_one): (Wholeness, bool),
) -> bool {
    let ends = pieces.iter().skip(1).map(|piece| piece.start).chain([lines.len()]);
    let judge = |(piece, end): (&Piece, usize)| {
        let (position, _) = read_one(reader, &Value::String(lines[piece.start..end].join("\n"))).ok()?;
        Some(match reader.wholeness(&position) {
            Wholeness::Certain => Wholeness::Certain,
            _ if piece.has_text && !reads_as_one => Wholeness::Plausible,

            found => found,
        })
    };
    let judged: Vec<Option<Wholeness>> = pieces.iter().zip(ends).take(SAMPLE).map(judge).collect();
    let count = |least: Wholeness| judged.iter().filter(|&&found| found >= Some(least)).count();
    // One position with a slip in it does not hide the others.
    count(least) == judged.len()
        || (count(Wholeness::Certain) > 0 && pieces.iter().all(|piece| piece.rows > 1))
        || (!reads_as_one && count(least) > 1 && 2 * count(least) > judged.len())
}
