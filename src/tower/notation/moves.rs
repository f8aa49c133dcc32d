//! Reads a list of moves.

use serde_json::{Map, Value};

use super::tile::{read_tile, scan_tile};
use crate::error::{Cause, Excerpt, Expected, Location, ParseError, refuse};
use crate::text::{self, Scanner};
use crate::tower::moves::{WrittenMove, WrittenPick};
use crate::tower::{End, Tile};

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
    let Some([one, other]) = tiles.and_then(Value::as_array).map(Vec::as_slice) else {
        refuse!(Cause::NotAMove { given: Excerpt::of(item) });
    };
    let pick = |value: &Value| value.as_object().map_or_else(|| read_tile(value).map(WrittenPick::from), read_pick);
    Ok(WrittenMove { picks: [pick(one)?, pick(other)?], pips: number("pips", pips)? })
}

fn read_pick(object: &Map<String, Value>) -> Result<WrittenPick, ParseError> {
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
    value.map(|value| text::whole(value).ok_or_else(|| wrong(value))).transpose()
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
