//! The named boards. A board is data: a new one is a new entry here.

use std::sync::LazyLock;

use super::{Board, Cell, Holes, Lattice};
use crate::error::ParseError;
use crate::text;

/// How a board's rows, from the top, are laid out.
enum Shape {
    /// Row lengths, centred.
    Centred(&'static [i32]),
    /// For each row, its first column and its length.
    Spans(&'static [(i32, i32)]),
    Square(i32),
    Triangle(i32),
    /// With this many holes on each side.
    Hexagon(i32),
    Rhombus(i32),
}

struct Entry {
    name: &'static str,
    aliases: &'static [&'static str],
    shape: Shape,
    /// Each a name and its rows, separated by spaces.
    figures: &'static [(&'static str, &'static str)],
    is_often_padded: bool,
}

const fn entry(name: &'static str, shape: Shape) -> Entry {
    Entry { name, aliases: &[], shape, figures: &[], is_often_padded: true }
}

const fn seldom_padded(name: &'static str, shape: Shape) -> Entry {
    Entry { is_often_padded: false, ..entry(name, shape) }
}

const ENTRIES: [Entry; 19] = [
    Entry {
        aliases: &["british"],
        figures: &[
            ("cross", "... .x. ..xxx.. ...x... ...x... ... ..."),
            ("plus", "... .x. ...x... .xxxxx. ...x... .x. ..."),
            ("fireplace", "xxx xxx ..xxx.. ..x.x.. ....... ... ..."),
            ("pyramid", "... .x. ..xxx.. .xxxxx. xxxxxxx ... ..."),
            ("arrow", ".x. xxx .xxxxx. ...x... ...x... xxx xxx"),
            ("diamond", ".x. xxx .xxxxx. xxx.xxx .xxxxx. xxx .x."),
        ],
        ..entry("english", Shape::Centred(&[3, 3, 7, 7, 7, 3, 3]))
    },
    Entry { aliases: &["european"], ..entry("french", Shape::Centred(&[3, 5, 7, 7, 7, 5, 3])) },
    entry("asymmetric", Shape::Spans(&[(2, 3), (2, 3), (2, 3), (0, 8), (0, 8), (0, 8), (2, 3), (2, 3)])),
    entry("diamond", Shape::Centred(&[1, 3, 5, 7, 9, 7, 5, 3, 1])),
    Entry { aliases: &["german"], ..entry("wiegleb", Shape::Centred(&[3, 3, 3, 9, 9, 9, 3, 3, 3])) },
    entry("square6", Shape::Square(6)),
    entry("square8", Shape::Square(8)),
    entry("square9", Shape::Square(9)),
    Entry { aliases: &["triangle"], ..entry("triangle5", Shape::Triangle(5)) },
    entry("triangle6", Shape::Triangle(6)),
    entry("triangle7", Shape::Triangle(7)),
    entry("triangle8", Shape::Triangle(8)),
    seldom_padded("triangle4", Shape::Triangle(4)),
    seldom_padded("triangle9", Shape::Triangle(9)),
    seldom_padded("triangle10", Shape::Triangle(10)),
    seldom_padded("hexagon4", Shape::Hexagon(4)),
    seldom_padded("hexagon5", Shape::Hexagon(5)),
    seldom_padded("rhombus6", Shape::Rhombus(6)),
    seldom_padded("cross39", Shape::Centred(&[3, 3, 3, 7, 7, 7, 3, 3, 3])),
];

/// A traditional starting position, played to one peg in the centre.
#[derive(Debug)]
pub struct Figure {
    pub name: &'static str,
    pub pegs: Holes,
}

#[derive(Debug)]
pub struct NamedBoard {
    pub name: &'static str,
    pub board: Board,
    pub figures: Vec<Figure>,
    /// Whether a full square may well be this board, with empty holes drawn in its corners.
    pub is_often_padded: bool,
}

/// Every named board, `english` first.
pub fn named_boards() -> &'static [NamedBoard] {
    static BOARDS: LazyLock<Vec<NamedBoard>> = LazyLock::new(|| ENTRIES.iter().map(Entry::build).collect());
    &BOARDS
}

/// The board with this name or alias, in any letter case.
pub fn named_board(name: &str) -> Option<&'static NamedBoard> {
    let index = ENTRIES.iter().position(|entry| entry.names().any(|known| known.eq_ignore_ascii_case(name)))?;
    Some(&named_boards()[index])
}

/// Every name and alias.
pub fn board_names() -> impl Iterator<Item = &'static str> + Clone {
    ENTRIES.iter().flat_map(Entry::names)
}

impl Board {
    /// The board with this name or alias, in any letter case: `english`, `french`, `triangle5` and so on.
    pub fn named(name: &str) -> Result<Self, ParseError> {
        let name = text::choose("board", name, board_names(), |name| name)?;
        Ok(named_board(name).expect("every listed name has its board").board.clone())
    }

    /// Every board that has a name, the English one first.
    pub fn catalog() -> impl Iterator<Item = Self> {
        named_boards().iter().map(|named| named.board.clone())
    }
}

impl Entry {
    fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    fn build(&self) -> NamedBoard {
        let (lattice, spans): (Lattice, Vec<(i32, i32)>) = match self.shape {
            Shape::Centred(lengths) => (Lattice::Square, lengths.iter().map(|&length| (-length / 2, length)).collect()),
            Shape::Spans(spans) => (Lattice::Square, spans.to_vec()),
            Shape::Square(side) => (Lattice::Square, (0..side).map(|_| (0, side)).collect()),
            Shape::Triangle(side) => (Lattice::Triangular, (1..=side).map(|length| (0, length)).collect()),
            Shape::Hexagon(side) => {
                let span = |below_middle: i32| (below_middle.max(0), 2 * side - 1 - below_middle.abs());
                (Lattice::Triangular, (1 - side..side).map(span).collect())
            }
            Shape::Rhombus(side) => (Lattice::Triangular, (0..side).map(|_| (0, side)).collect()),
        };
        let cells = (0..)
            .zip(spans)
            .flat_map(|(row, (first, length))| (first..first + length).map(move |column| Cell { row, column }));
        let board = Board::with_name(Some(self.name), lattice, cells).expect("named boards are within the limits");
        let figures = self.figures.iter().map(|&(name, rows)| {
            let symbols = rows.chars().filter(|&symbol| symbol != ' ');
            Figure {
                name,
                pegs: (0..).zip(symbols).filter(|&(_, symbol)| symbol == 'x').map(|(hole, _)| hole).collect(),
            }
        });
        NamedBoard { name: self.name, board, figures: figures.collect(), is_often_padded: self.is_often_padded }
    }
}
