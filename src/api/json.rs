//! Writes answers as JSON.
//!
//! A winning line is most of an answer, and serde would scan each of its hundreds of short strings for escapes that
//! they cannot contain. So moves are written from templates, and put into what serde writes of the rest.

use serde::Serialize;

use super::peg::answers::PegMove;
use super::tower::answers::TowerMove;

/// Room for the longest move.
const MOVE_BYTES: usize = 112;

pub(super) fn write(value: &impl Serialize, moves: usize) -> Vec<u8> {
    let mut json = Vec::with_capacity(1024 + moves * MOVE_BYTES);
    serde_json::to_writer(&mut json, value).expect("an answer's maps have text keys");
    json
}

/// `rest` is the answer with its `moves` emptied. What follows that field is short, and none of it is a user's text.
pub(super) fn write_with_moves<Move>(rest: &impl Serialize, moves: &[Move], put: fn(&Move, &mut Vec<u8>)) -> Vec<u8> {
    const EMPTY: &[u8] = br#""moves":[]"#;
    let mut json = write(rest, moves.len());
    if moves.is_empty() {
        return json;
    }
    let field = json.windows(EMPTY.len()).rposition(|bytes| bytes == EMPTY).expect("the emptied field is written");
    let tail = json.split_off(field + EMPTY.len() - 1);
    for played in moves {
        put(played, &mut json);
        json.push(b',');
    }
    json.pop();
    json.extend_from_slice(&tail);
    json
}

pub(super) fn put_tower_move(played: &TowerMove, json: &mut Vec<u8>) {
    let digit = |number: u8| b'0' + number;
    json.extend_from_slice(br#"{"pips":"#);
    json.push(digit(played.pips));
    json.extend_from_slice(br#","tiles":["#);
    for (pick, after) in played.tiles.iter().zip([b',', b']']) {
        json.extend_from_slice(br#"{"tile":["#);
        json.extend_from_slice(&[digit(pick.tile.0[0]), b',', digit(pick.tile.0[1])]);
        json.extend_from_slice(br#"],"column":"#);
        json.push(digit(pick.column as u8));
        json.extend_from_slice(br#","end":""#);
        json.extend_from_slice(pick.end.as_bytes());
        json.extend_from_slice(&[b'"', b'}', after]);
    }
    json.push(b'}');
}

pub(super) fn put_peg_move(jump: &PegMove, json: &mut Vec<u8>) {
    json.extend_from_slice(br#"{"from":""#);
    jump.from.put(json);
    json.extend_from_slice(br#"","over":""#);
    jump.over.put(json);
    json.extend_from_slice(br#"","to":""#);
    jump.to.put(json);
    json.extend_from_slice(br#""}"#);
}
