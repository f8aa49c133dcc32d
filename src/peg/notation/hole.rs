//! Reads a hole, alone or in a list.

use serde_json::Value;

use super::naming::{Naming, Notation, Numbering, needs_comma};
use crate::error::{Cause, Excerpt, Location, ParseError, refuse};
use crate::peg::cell::column_letters;
use crate::peg::{Board, Cell, Hole, Holes};
use crate::text::{self, Scanner};

/// A hole of the board, or else the well-formed name of a place that is none.
pub type Spot = Result<Hole, String>;

/// A hole's name, before it is looked up on a board.
#[derive(Clone, Copy)]
pub(super) enum Name<'a> {
    /// Digits, whose meaning depends on the notation.
    Bare(&'a str),
    Algebraic {
        column: u8,
        row: i32,
    },
    /// Two numbers, whose order depends on the notation.
    Pair(i32, i32),
}

/// Where two numbers are one hole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pairs {
    /// In brackets, or around a comma if the notation leaves no other reading. Among numbered holes, around any comma.
    Always,
    /// The same, but among numbered holes only in brackets.
    UnlessNumbered,
    Never,
}

/// Reads the holes of one request, and notes how they were written.
#[derive(Clone, Copy)]
pub struct HoleReader<'a> {
    pub(super) board: &'a Board,
    given: Option<Notation>,
    origin: u8,
    /// `None` before the first hole.
    all_algebraic: Option<bool>,
}

impl<'a> HoleReader<'a> {
    pub fn new(board: &'a Board, given: Option<Notation>, origin: Option<u8>) -> Self {
        Self { board, given, origin: origin.unwrap_or(1), all_algebraic: None }
    }

    pub fn with(board: &'a Board, Numbering { notation, origin }: Numbering) -> Self {
        Self::new(board, Some(notation), Some(origin))
    }

    /// How bare digits are read.
    pub(super) fn notation(&self) -> Notation {
        self.given.unwrap_or(Notation::default_on(self.board))
    }

    /// How to write the answer's holes, once every hole has been read.
    pub fn answer_numbering(&self) -> Numbering {
        let is_algebraic = self.given.is_none() && self.all_algebraic == Some(true);
        Numbering { notation: if is_algebraic { Notation::Algebraic } else { self.notation() }, origin: self.origin }
    }

    pub fn hole(&mut self, value: &Value) -> Result<Hole, ParseError> {
        let spot = self.spot(value)?;
        self.on_board(spot)
    }

    /// An array of holes, one string of them, or a single number. No hole may come twice, and there must be one.
    pub fn holes(&mut self, value: &Value) -> Result<Holes, ParseError> {
        let mut holes = Holes::default();
        let mut add = |reader: &Self, spot: Result<Spot, ParseError>| -> Result<(), ParseError> {
            let place = Location::item(holes.count() as usize);
            let hole = spot.and_then(|spot| reader.on_board(spot)).map_err(|error| error.at(place))?;
            if holes.contains(hole) {
                refuse!(Cause::RepeatedHole { hole: reader.naming().label(hole).to_string() }, place);
            }
            holes = holes.with(hole);
            Ok(())
        };
        if let Value::String(list) = value {
            let list = text::clean(list);
            self.check_commas(&list)?;
            let mut scanner = Scanner::new(&list);
            while skip_separators(&mut scanner) {
                let word = scanner.word();
                let spot = self.scan(&mut scanner, Pairs::UnlessNumbered).ok_or_else(|| not_a_hole(word));
                let spot = spot.and_then(|name| self.look_up(name));
                add(self, spot)?;
            }
        } else {
            for item in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
                let spot = self.spot(item);
                add(self, spot)?;
            }
        }
        if holes.count() == 0 {
            refuse!(Cause::NoHoles);
        }
        Ok(holes)
    }

    /// Among numbered holes, `4,5` is either two of them or one row and column.
    fn check_commas(&self, list: &str) -> Result<(), ParseError> {
        let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_pair =
            |word: &&str| word.trim_matches(',').split_once(',').is_some_and(|(a, b)| is_number(a) && is_number(b));
        match list.split([' ', '\t', '\n', ';']).find(is_pair).filter(|_| self.notation() == Notation::Numbered) {
            Some(word) => refuse!(Cause::AmbiguousPair { given: word.into() }),
            None => Ok(()),
        }
    }

    /// A value that is one hole's name and nothing more.
    pub(super) fn spot(&mut self, value: &Value) -> Result<Spot, ParseError> {
        let unreadable = || ParseError::from(Cause::NotAHole { given: Excerpt::of(value) });
        match value {
            Value::String(written) => {
                let clean = text::clean(written);
                let name = clean.trim_matches(|symbol: char| symbol.is_whitespace() || text::is_quote(symbol));
                let mut scanner = Scanner::new(name);
                // Among numbered holes, `4 5` is two of them.
                let may_be_pair = name.contains(',') || self.notation() != Notation::Numbered;
                let read = may_be_pair
                    .then(|| scanner.attempt(pair))
                    .flatten()
                    .or_else(|| self.scan(&mut scanner, Pairs::Always));
                self.look_up(read.filter(|_| scanner.is_done()).ok_or_else(|| not_a_hole(name))?)
            }
            Value::Array(halves) => {
                let half = |half: &Value| match half {
                    Value::String(digits) => text::clean(digits).trim().parse::<u16>().ok().map(i32::from),
                    _ => text::whole(half)?.try_into().ok(),
                };
                let [first, second] = &halves[..] else { return Err(unreadable()) };
                let (first, second) = half(first).zip(half(second)).ok_or_else(unreadable)?;
                self.look_up(Name::Pair(first, second))
            }
            _ => self.look_up(Name::Bare(&text::whole(value).ok_or_else(unreadable)?.to_string())),
        }
    }

    /// Takes the name that stands next.
    pub(super) fn scan<'t>(&self, scanner: &mut Scanner<'t>, pairs: Pairs) -> Option<Name<'t>> {
        let open_pair = |ahead: &mut Scanner<'t>| {
            let first = ahead.digits()?;
            let has_comma = ahead.eat(|symbol| symbol == ',');
            let has_blank =
                !ahead.eat_while(|symbol| symbol == ' ' || (symbol == '\t' && self.notation().owns_pairs())).is_empty();
            let is_half = first.len() == 1 || needs_comma(self.board);
            let joined = match self.notation() {
                Notation::Rowcol => has_comma && is_half,
                Notation::Algebraic => has_comma,
                Notation::Numbered => has_comma && pairs == Pairs::Always,
                Notation::Xy | Notation::Matrix => (has_comma || has_blank) && is_half,
            };
            Some(Name::Pair(number(first), number(ahead.digits()?))).filter(|_| joined)
        };
        let paired = |ahead: &mut Scanner<'t>| ahead.attempt(open_pair).or_else(|| bracketed_pair(ahead));
        let named = scanner.attempt(|ahead| paired(ahead).filter(|_| pairs != Pairs::Never));
        named.or_else(|| scanner.digits().map(Name::Bare)).or_else(|| scanner.attempt(algebraic))
    }

    fn at_pair(&self, first: i32, second: i32) -> Option<Hole> {
        let origin = i32::from(self.origin);
        self.board.hole_at(match self.notation() {
            Notation::Xy => Cell { row: second - origin, column: first - origin },
            Notation::Matrix => Cell { row: first - origin, column: second - origin },
            _ => Cell { row: self.board.rows() as i32 - first, column: second - 1 },
        })
    }

    pub(super) fn look_up(&mut self, name: Name) -> Result<Spot, ParseError> {
        self.all_algebraic = Some(self.all_algebraic != Some(false) && matches!(name, Name::Algebraic { .. }));
        let board = self.board;
        Ok(match name {
            Name::Pair(first, second) => self.at_pair(first, second).ok_or_else(|| format!("{first},{second}")),
            Name::Algebraic { column, row } => board
                .hole_at(Cell { row: row - 1, column: column.into() })
                .ok_or_else(|| format!("{}{row}", String::from_iter(column_letters(column).map(char::from)))),
            Name::Bare(digits) => match (self.notation(), digits.as_bytes()) {
                (Notation::Numbered, _) => match number(digits) - i32::from(self.origin) {
                    index if (0..board.hole_count() as i32).contains(&index) => Ok(index as Hole),
                    _ => Err(number(digits).to_string()),
                },
                (Notation::Rowcol | Notation::Xy | Notation::Matrix, [first, second]) if !needs_comma(board) => {
                    self.at_pair((first - b'0').into(), (second - b'0').into()).ok_or_else(|| digits.to_owned())
                }
                (notation, _) => {
                    let (first, last) = self.range(notation);
                    refuse!(Cause::IncompleteHole { given: digits.into(), notation: notation.name(), first, last })
                }
            },
        })
    }

    pub(super) fn on_board(&self, spot: Spot) -> Result<Hole, ParseError> {
        spot.map_err(|name| {
            let notation = match name {
                _ if name.contains(',') && !self.notation().owns_pairs() => Notation::Rowcol,
                _ if name.starts_with(char::is_alphabetic) => Notation::Algebraic,
                _ => self.notation(),
            };
            let (first, last) = self.range(notation);
            Cause::NoSuchHole { hole: name, notation: notation.name(), first, last }.into()
        })
    }

    pub(super) fn naming(&self) -> Naming<'a> {
        Naming { board: self.board, numbering: self.answer_numbering() }
    }

    /// The names of the first hole and the last.
    fn range(&self, notation: Notation) -> (String, String) {
        let numbering = Numbering { notation, origin: self.origin };
        let name = |hole: usize| Naming { board: self.board, numbering }.label(hole as Hole).to_string();
        (name(0), name(self.board.hole_count() - 1))
    }
}

pub(super) fn not_a_hole(word: &str) -> ParseError {
    let foreign = word.chars().any(|symbol| symbol.is_alphabetic() && !symbol.is_ascii());
    let given = word.into();
    if foreign { Cause::ForeignLetters { given } } else { Cause::NotAHole { given } }.into()
}

/// Skips the separators between the items of a list, and says whether anything is left.
fn skip_separators(scanner: &mut Scanner) -> bool {
    scanner.eat_while(|symbol| matches!(symbol, ' ' | '\t' | '\n' | ',' | ';') || text::is_quote(symbol));
    !scanner.is_done()
}

/// A number too large to hold is on no board either.
fn number(digits: &str) -> i32 {
    digits.parse().unwrap_or(i32::MAX)
}

pub(super) fn algebraic<'t>(scanner: &mut Scanner<'t>) -> Option<Name<'t>> {
    // Cyrillic letters count only where both cases look Latin. `в` does not: it is B to the eye, d on the keyboard.
    let column = scanner.take(|letter| match letter.to_lowercase().next()? {
        latin @ 'a'..='z' => Some(latin as u8),
        'а' => Some(b'a'),
        'с' => Some(b'c'),
        'е' => Some(b'e'),
        'і' => Some(b'i'),
        'о' => Some(b'o'),
        'р' => Some(b'p'),
        _ => None,
    })?;
    // The columns go on from `z` to `aa`, and the last is `bl`.
    let second = scanner.take(|letter| (column <= b'b' && letter.is_ascii_alphabetic()).then_some(letter as u8));
    let column = second.map_or(column - b'a', |second| 26 * (column - b'a' + 1) + (second.to_ascii_lowercase() - b'a'));
    Some(Name::Algebraic { column, row: number(scanner.digits()?) })
}

fn pair<'t>(scanner: &mut Scanner<'t>) -> Option<Name<'t>> {
    let first = number(scanner.digits()?);
    let between = scanner.eat_while(|symbol| matches!(symbol, ' ' | '\t' | ',' | ';'));
    let second = number(scanner.digits()?);
    (between.trim().len() <= 1).then_some(Name::Pair(first, second))
}

fn bracketed_pair<'t>(scanner: &mut Scanner<'t>) -> Option<Name<'t>> {
    scanner.eat(|symbol| matches!(symbol, '(' | '[' | '{')).then(|| scanner.skip_spaces())?;
    let name = pair(scanner)?;
    scanner.skip_spaces();
    scanner.eat(|symbol| matches!(symbol, ')' | ']' | '}')).then_some(name)
}
