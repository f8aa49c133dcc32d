//! Jumps written as a hole and a heading: `d2 down`, `d2 S`, `d2↓`.

use serde_json::Value;

use crate::peg::notation::hole::{HoleReader, Spot};
use crate::peg::{Cell, Lattice, MAX_HOLES};
use crate::text::{self, Scanner};

/// Rows down and columns right, as the board is seen: each is -1, 0 or 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Heading(i32, i32);

/// Longer words come before their initials.
const WORDS: [(Heading, &[&str]); 4] = [
    (Heading(-1, 0), &["upwards", "upper", "up", "north", "вверх", "u", "n"]),
    (Heading(1, 0), &["downwards", "lower", "down", "south", "вниз", "d", "s"]),
    (Heading(0, -1), &["left", "west", "влево", "налево", "l", "w"]),
    (Heading(0, 1), &["right", "east", "вправо", "направо", "r", "e"]),
];

/// In reading order around a centre.
const ARROWS: [&str; 9] = ["↖", "↑^⬆", "↗", "←<⬅", "", "→>➡", "↙", "↓v⬇", "↘"];

pub(super) fn is_named_by(value: &Value) -> bool {
    value.as_str().is_some_and(|word| read(word, Lattice::Square).is_some())
}

/// The jumps that a whole text names.
pub(super) fn read(written: &str, lattice: Lattice) -> Option<Vec<Heading>> {
    let clean = text::clean(written);
    let mut scanner = Scanner::new(clean.trim());
    scan_words(&mut scanner, lattice).or_else(|| Some(vec![scan_arrow(&mut scanner)?])).filter(|_| scanner.is_done())
}

pub(super) fn scan_arrow(scanner: &mut Scanner) -> Option<Heading> {
    let index = scanner.take(|symbol| ARROWS.iter().position(|arrows| arrows.contains(symbol)))? as i32;
    Some(Heading(index / 3 - 1, index % 3 - 1))
}

/// Takes `down`, or a run such as `DLU`. Where a peg can jump so, `down-left` and `SW` are one jump.
pub(super) fn scan_words(scanner: &mut Scanner, lattice: Lattice) -> Option<Vec<Heading>> {
    let mut run = scanner.attempt(word)?;
    let is_joiner = |it| text::is_dash(it) || it == '_' || (it == ' ' && lattice == Lattice::Triangular);
    while let Some(more) = scanner.attempt(|ahead| ahead.eat(is_joiner).then(|| word(ahead))?) {
        run.extend(more);
    }
    let is_compass = |first: Heading, second: Heading| first.1 == 0 && second.0 == 0;
    match run[..] {
        [first, second] if lattice != Lattice::Square && is_compass(first, second) => {
            Some(vec![Heading(first.0, second.1)])
        }
        _ => Some(run),
    }
}

/// Letters that spell directions and nothing else. With a digit after them they are a hole.
fn word(scanner: &mut Scanner) -> Option<Vec<Heading>> {
    let letters = scanner.letters(MAX_HOLES)?;
    let is_hole = scanner.peek().is_some_and(|next| next.is_ascii_digit());
    let letters = (!is_hole).then(|| letters.to_lowercase())?;
    let are_initials = [b"udlr", b"nsew"].iter().any(|set| letters.bytes().all(|letter| set.contains(&letter)));
    let (mut rest, mut headings) = (letters.as_bytes(), Vec::new());
    while let Some(first) = rest.first() {
        let starts_it = |word: &&&str| word.as_bytes()[0] == *first && rest.starts_with(word.as_bytes());
        let (heading, word) =
            WORDS.iter().find_map(|(heading, words)| Some((*heading, words.iter().find(starts_it)?)))?;
        // Initials come from one set, so that `end` and `rules` are not directions.
        (word.len() > 1 || are_initials).then(|| headings.push(heading))?;
        rest = &rest[word.len()..];
    }
    Some(headings)
}

impl Heading {
    /// Adds the place where a jump this way from the chain's last hole lands.
    pub fn extend(self, chain: &mut Vec<Spot>, holes: &HoleReader) {
        let Self(down, right) = self;
        // A triangular board is seen with its rows centred, and held with them left-aligned.
        let is_slanted = holes.board.lattice() == Lattice::Triangular && down != 0 && right != 0;
        let across = if is_slanted { (down + right) / 2 } else { right };
        let landing = |from| {
            let Cell { row, column } = holes.board.cell(from);
            holes.board.hole_at(Cell { row: row + 2 * down, column: column + 2 * across }).ok_or_else(|| {
                let way = ["two steps up ", "two steps ", "two steps down "][(down + 1) as usize];
                let side = ["left from ", "from ", "right from "][(right + 1) as usize];
                [way, side, holes.naming().label(from).as_str()].concat()
            })
        };
        // A chain that has left the board, or has taken every peg, goes no further.
        if let Some(&Ok(from)) = chain.last().filter(|_| chain.len() <= MAX_HOLES + 1) {
            chain.push(landing(from));
        }
    }
}
