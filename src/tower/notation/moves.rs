//! Reads a list of moves.

use super::tile::{read_tile, scan_tile};
use crate::text::{self, Cause, Expected, Location, Object, ParseError, Scanner, Value, refuse};
use crate::tower::{End, Move, Pick, Tile};

/// A tile either way up, with whatever the writer said of its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenPick {
    pub tile: Tile,
    /// Counted from 1.
    pub column: Option<u64>,
    pub end: Option<End>,
}

impl From<Tile> for WrittenPick {
    fn from(tile: Tile) -> Self {
        Self { tile, column: None, end: None }
    }
}

/// A move as it was written, which need not be legal: two tiles, each either way up, as in `1-0 1-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub(in crate::tower) picks: [WrittenPick; 2],
    pub(in crate::tower) pips: Option<u64>,
}

impl WrittenMove {
    /// The move that takes these two tiles.
    pub fn new(one: Tile, other: Tile) -> Self {
        Self { picks: [one.into(), other.into()], pips: None }
    }

    /// The two tiles, as they were written.
    pub fn tiles(self) -> [Tile; 2] {
        self.picks.map(|pick| pick.tile)
    }
}

/// It is legal only where both tiles stand as the move says.
impl From<Move> for WrittenMove {
    fn from(played: Move) -> Self {
        let pick = |Pick { tile, column, end }| WrittenPick { tile, column: Some(column as u64 + 1), end: Some(end) };
        Self { picks: played.picks.map(pick), pips: None }
    }
}

/// Text, or an array in which each item is text, a pair of tiles, or a move as answers write it.
pub fn read_moves(value: &Value) -> Result<Vec<WrittenMove>, ParseError> {
    let mut moves = Vec::new();
    match value {
        Value::String(written) => read_text(written, &mut moves)?,
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let read = match item {
                    Value::String(written) => read_text(written, &mut moves),
                    _ => read_move(item).map(|written| moves.push(written)),
                };
                read.map_err(|error| error.at(Location::item(index)))?;
            }
        }
        _ => refuse!(ParseError::wrong_type("moves", Expected::TowerMoves, value)),
    }
    Ok(moves)
}

fn read_move(item: &Value) -> Result<WrittenMove, ParseError> {
    let [tiles, pips] = match item {
        Value::Object(object) => text::known_keys(object, ["tiles", "pips"])?,
        _ => [Some(item), None],
    };
    let Some([one, other]) = tiles.and_then(Value::as_array) else {
        refuse!(Cause::NotAMove { given: item.excerpt() });
    };
    let pick = |value: &Value| value.as_object().map_or_else(|| read_tile(value).map(WrittenPick::from), read_pick);
    Ok(WrittenMove { picks: [pick(one)?, pick(other)?], pips: number("pips", pips)? })
}

fn read_pick(object: &Object) -> Result<WrittenPick, ParseError> {
    let [Some(tile), column, end] = text::known_keys(object, ["tile", "column", "end"])? else {
        refuse!(Cause::MissingFields { within: "tiles", fields: vec!["tile"] });
    };
    let read_end = |value: &Value| {
        let names_it = |end: &End| value.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(end.name()));
        let unknown = || ParseError::wrong_type("end", Expected::ColumnEnd, value);
        End::ALL.into_iter().find(names_it).ok_or_else(unknown)
    };
    Ok(WrittenPick { tile: read_tile(tile)?, column: number("column", column)?, end: end.map(read_end).transpose()? })
}

fn number(name: &str, value: Option<&Value>) -> Result<Option<u64>, ParseError> {
    let wrong = |value| ParseError::wrong_type(name, Expected::WholeNumber, value);
    value.map(|value| value.as_whole().ok_or_else(|| wrong(value))).transpose()
}

fn read_text(written: &str, moves: &mut Vec<WrittenMove>) -> Result<(), ParseError> {
    for (row, line) in text::lines(&text::clean(written)).enumerate() {
        let mut scanner = Scanner::new(line);
        let mut groups = read_groups(&mut scanner)
            .map_err(|error| error.at(Location::line(row).and_start_of(scanner.rest(), line)))?;
        // In a CSV file the comma stands between the two tiles of a line's only move.
        if groups.len() == 2 && groups.iter().all(|tiles| tiles.len() == 1) {
            groups = vec![groups.concat()];
        }
        for tiles in groups {
            let &[one, other] = tiles.as_slice() else {
                let (number, first) = (moves.len() + 1, tiles[0].halves());
                refuse!(Cause::WrongTileCount { number, first, tiles: tiles.len() }, Location::line(row));
            };
            moves.push(WrittenMove::new(one, other));
        }
    }
    Ok(())
}

/// The tiles of a line, in the groups that commas and numbers make. On an error the scanner stands at its cause.
fn read_groups(scanner: &mut Scanner) -> Result<Vec<Vec<Tile>>, ParseError> {
    let (mut groups, mut tiles) = (Vec::new(), Vec::new());
    loop {
        scanner.eat_while(|symbol| matches!(symbol, ' ' | '\t'));
        let is_numbered = tiles.len() != 1 && scanner.eat_move_number();
        if is_numbered || scanner.is_done() || scanner.eat(|symbol| matches!(symbol, ',' | ';')) {
            groups.extend((!tiles.is_empty()).then(|| std::mem::take(&mut tiles)));
            if scanner.is_done() {
                return Ok(groups);
            }
            continue;
        }
        if !skip_filler(scanner) {
            tiles.push(scan_tile(scanner)?);
        }
    }
}

/// Skips a bullet, a word or sign between two tiles, or a remark in brackets that starts with a letter.
fn skip_filler(scanner: &mut Scanner) -> bool {
    let remark = |ahead: &mut Scanner| {
        let opens = ahead.eat(|symbol| symbol == '(') && ahead.eat(char::is_alphabetic);
        opens.then(|| ahead.eat_while(|symbol| symbol != ')'))?;
        ahead.eat(|symbol| symbol == ')').then_some(())
    };
    scanner.eat(|symbol| {
        matches!(symbol, '+' | '&' | '*' | '•' | '.' | '↔' | '×') || text::is_dash(symbol) || text::is_quote(symbol)
    }) || scanner.eat_word(&["and", "with", "x", "и", "с"])
        || scanner.attempt(remark).is_some()
}
