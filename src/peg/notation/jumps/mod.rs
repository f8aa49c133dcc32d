//! Reads a list of jumps.

mod chain;
mod heading;
mod prose;
mod written;

use serde_json::Value;

pub use written::WrittenJump;

use super::hole::HoleReader;
use crate::error::{Cause, Excerpt, Expected, Location, ParseError, refuse};
use crate::text;

/// Text, or an array in which each item is text, an array of holes, or an object with `from` and `to`.
pub fn read_jumps(value: &Value, holes: &mut HoleReader) -> Result<Vec<WrittenJump>, ParseError> {
    // No game is this long, so reading it again in other styles could not make it legal.
    let texts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str);
    let is_short = texts.flat_map(str::split_ascii_whitespace).map(|word| word.len() + 1).sum::<usize>() <= 8 << 10;
    match value {
        Value::String(written) => prose::read(written, is_short, holes),
        Value::Array(items) => items.iter().enumerate().try_fold(Vec::new(), |mut jumps, (index, item)| {
            jumps.extend(read_item(item, is_short, holes).map_err(|error| error.at(Location::item(index)))?);
            Ok(jumps)
        }),
        _ => refuse!(ParseError::wrong_type("moves", Expected::Jumps, value)),
    }
}

fn read_item(item: &Value, is_short: bool, holes: &mut HoleReader) -> Result<Vec<WrittenJump>, ParseError> {
    let (from, over, to) = match item {
        Value::String(written) => return prose::read(written, is_short, holes),
        Value::Object(object) => match text::known_keys(object, ["from", "over", "to"])? {
            [Some(from), over, Some(to)] => (from, over, to),
            _ => refuse!(Cause::MissingFields { within: "moves", fields: vec!["from", "to"] }),
        },
        Value::Array(parts) => match &parts[..] {
            [from, to] if !heading::is_named_by(to) => (from, None, to),
            _ => return read_parts(parts, holes).ok_or_else(|| Cause::NotAJump { given: Excerpt::of(item) })?,
        },
        _ => refuse!(Cause::NotAJump { given: Excerpt::of(item) }),
    };
    let over = over.map(|over| holes.spot(over)).transpose()?;
    Ok(vec![WrittenJump { from: holes.spot(from)?, over, to: holes.spot(to)? }])
}

/// A hole and a direction; or the three holes of a jump; or a chain; or the four numbers of two pairs.
fn read_parts(parts: &[Value], holes: &mut HoleReader) -> Option<Result<Vec<WrittenJump>, ParseError>> {
    let pair = |halves: &[Value]| Value::from(halves.to_vec());
    let (names, heading) = match parts {
        [hole, heading] => (vec![hole.clone()], heading.as_str()),
        [_, _, heading] if heading::is_named_by(heading) => (vec![pair(&parts[..2])], heading.as_str()),
        [first, _, _, _] if text::whole(first).is_some() && holes.notation().owns_pairs() => {
            (parts.chunks(2).map(pair).collect(), None)
        }
        [_, _, _, ..] => (parts.to_vec(), None),
        _ => return None,
    };
    let spots = names.iter().map(|name| holes.spot(name)).collect::<Result<Vec<_>, _>>();
    Some(spots.map(|mut spots| {
        let steps = heading.and_then(|heading| heading::read(heading, holes.board.lattice()));
        steps.into_iter().flatten().for_each(|step| step.extend(&mut spots, holes));
        chain::listed(&spots, holes.board)
    }))
}
