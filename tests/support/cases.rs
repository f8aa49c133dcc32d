//! The problems in `tests/cases`, and others by name. Holes are numbered from 1, in reading order.

use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use solitaire_solver::internals::peg::{Finish, Holes, Problem, Tables, named_board};

#[derive(Debug, Deserialize)]
pub struct PositionCase {
    pub board: String,
    pub pegs: String,
    pub end: u8,
    pub solvable: bool,
    #[serde(default)]
    pub winning_jumps: Vec<(u8, u8)>,
}

#[derive(Debug, Deserialize)]
pub struct ProblemCase {
    pub start: u8,
    pub end: u8,
    pub solutions: String,
    pub fewest_chains: usize,
    pub winning_positions: u64,
}

impl PositionCase {
    pub fn problem(&self) -> Problem {
        let pegs = (0..).zip(self.pegs.chars()).filter(|&(_, digit)| digit == '1').map(|(hole, _)| hole).collect();
        Problem { pegs, ..vacancy(&self.board, 1, Some(self.end)) }
    }
}

pub fn read<Case: DeserializeOwned>(name: &str) -> Vec<Case> {
    let text = std::fs::read_to_string(format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cases: Vec<Case> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

/// A full board with `start` empty, played to `end` or to anywhere.
pub fn vacancy(board: &str, start: u8, end: Option<u8>) -> Problem {
    let board = named_board(board).unwrap().board.clone();
    let finish = end.map_or(Finish::Anywhere, |end| Finish::Pattern(Holes::one(end - 1)));
    Problem { pegs: board.all().without(start - 1), board, finish }
}

/// Every (start, end) pair of a board.
pub fn pairs(board: &str) -> impl Iterator<Item = (u8, u8)> + use<> {
    let holes = named_board(board).unwrap().board.hole_count() as u8;
    (1..=holes).flat_map(move |start| (1..=holes).map(move |end| (start, end)))
}

/// The pairs that pass the class test and have no known solution, nor a proof that takes seconds.
pub fn is_open(board: &str, start: u8, end: u8) -> bool {
    let open: &[(u8, u8)] = match board {
        "wiegleb" => &[(2, 2)],
        "diamond" => &[(1, 26), (1, 41), (2, 25), (2, 40)],
        _ => &[],
    };
    !open.is_empty() && images(board, start, end).iter().any(|pair| open.contains(pair))
}

/// A pair's distinct images on a board with all the symmetries of a square.
pub fn images(board: &str, start: u8, end: u8) -> Vec<(u8, u8)> {
    let board = &named_board(board).unwrap().board;
    let last = board.rows() as i32 - 1;
    let image = |turn: u8, hole: u8| {
        let mut cell = board.cell(hole - 1);
        if turn & 1 != 0 {
            cell.row = last - cell.row;
        }
        if turn & 2 != 0 {
            cell.column = last - cell.column;
        }
        if turn & 4 != 0 {
            std::mem::swap(&mut cell.row, &mut cell.column);
        }
        board.hole_at(cell).unwrap() + 1
    };
    let mut images: Vec<_> = (0..8).map(|turn| (image(turn, start), image(turn, end))).collect();
    images.sort_unstable();
    images.dedup();
    images
}

/// All seven English tables, built once a process.
pub fn tables() -> &'static Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(|| {
        let tables = Tables::new();
        tables.build_in_background(2);
        while !tables.is_ready() {
            std::thread::sleep(Duration::from_millis(10));
        }
        tables
    });
    &TABLES
}
