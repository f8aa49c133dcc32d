//! Reads one tile.

use serde_json::Value;

use crate::error::{Cause, Excerpt, ParseError};
use crate::text::{self, Scanner};
use crate::tower::Tile;

/// Unicode's dominoes: 49 lying and 49 standing, each run in the order 0-0, 0-1, … 6-6.
const GLYPH_RUNS: [u32; 2] = [0x1F031, 0x1F063];

/// A value that is one tile and nothing more.
pub(super) fn read_tile(value: &Value) -> Result<Tile, ParseError> {
    let half = |half: &Value| match half {
        Value::String(digit) => text::clean(digit).trim().parse::<u8>().ok().map(u64::from),
        _ => text::whole(half),
    };
    let halves = match value {
        Value::Array(halves) if halves.len() == 2 => half(&halves[0]).zip(half(&halves[1])),
        Value::String(written) => {
            let clean = text::clean(written);
            let written = clean.trim_matches(|symbol: char| symbol.is_whitespace() || text::is_quote(symbol));
            let mut scanner = Scanner::new(written);
            let halves = scanner.attempt(|ahead| digits(ahead, true)).or_else(|| scan_halves(&mut scanner));
            Some(halves.filter(|_| scanner.is_done()).ok_or_else(|| not_a_tile(written))?)
        }
        Value::Number(_) => match text::whole(value) {
            Some(number @ 10..=99) => Some((number / 10, number % 10)),
            _ => return Err(not_a_tile(Excerpt::of(value).as_str())),
        },
        _ => None,
    };
    checked(halves.ok_or_else(|| Cause::NotATile { given: Excerpt::of(value) })?)
}

/// Whether a word of clean text is one tile.
pub(super) fn is_tile(word: &str) -> bool {
    let mut scanner = Scanner::new(word.trim_matches(text::is_quote));
    scan_halves(&mut scanner).is_some_and(|(one, other)| scanner.is_done() && one.max(other) <= Tile::MAX_PIPS.into())
}

/// Takes the tile that stands next in clean text.
pub(super) fn scan_tile(scanner: &mut Scanner) -> Result<Tile, ParseError> {
    let mut ahead = *scanner;
    let tile = checked(scan_halves(&mut ahead).ok_or_else(|| not_a_tile(scanner.word()))?)?;
    *scanner = ahead;
    Ok(tile)
}

fn scan_halves(scanner: &mut Scanner) -> Option<(u64, u64)> {
    let bare = |ahead: &mut Scanner| {
        // `6-3-2` and `632` are not 6-3 and something more.
        digits(ahead, false).filter(|_| !ahead.peek().is_some_and(|next| next.is_alphanumeric() || is_joiner(next)))
    };
    scanner.attempt(bare).or_else(|| scanner.attempt(enclosed)).or_else(|| scanner.take(glyph))
}

/// Two digits. A comma or a space can join them only if they are known to be one tile.
fn digits(scanner: &mut Scanner, is_alone: bool) -> Option<(u64, u64)> {
    let digit = |scanner: &mut Scanner| scanner.take(|symbol| symbol.to_digit(10)).map(u64::from);
    let upper = digit(scanner)?;
    let spaced = scanner.skip_spaces();
    let joined = scanner.eat(|symbol| is_joiner(symbol) || (is_alone && matches!(symbol, ',' | ';')));
    scanner.skip_spaces();
    Some((upper, digit(scanner)?)).filter(|_| joined || !spaced || is_alone)
}

fn enclosed(scanner: &mut Scanner) -> Option<(u64, u64)> {
    let quoted = scanner.eat(text::is_quote);
    let bracketed = scanner.eat(|symbol| matches!(symbol, '[' | '(' | '{'));
    scanner.skip_spaces();
    let halves = digits(scanner, true)?;
    scanner.skip_spaces();
    let closed = (!bracketed || scanner.eat(|symbol| matches!(symbol, ']' | ')' | '}')))
        && (!quoted || scanner.eat(text::is_quote));
    ((quoted || bracketed) && closed).then_some(halves)
}

fn glyph(symbol: char) -> Option<(u64, u64)> {
    let index =
        GLYPH_RUNS.iter().find_map(|first| u32::from(symbol).checked_sub(*first).filter(|index| *index < 49))?;
    Some(((index / 7).into(), (index % 7).into()))
}

fn is_joiner(symbol: char) -> bool {
    matches!(symbol, ':' | '|' | '/' | '\\' | '¦' | '│' | '∣' | '∶') || text::is_dash(symbol)
}

fn checked((upper, lower): (u64, u64)) -> Result<Tile, ParseError> {
    let tile =
        u8::try_from(upper).ok().zip(u8::try_from(lower).ok()).and_then(|(upper, lower)| Tile::new(upper, lower));
    tile.ok_or_else(|| Cause::TooManyPips { tile: [upper, lower], most: Tile::MAX_PIPS.into() }.into())
}

fn not_a_tile(word: &str) -> ParseError {
    let is_date =
        word.len() > 4 && word.contains(|it: char| it.is_ascii_digit()) && word.contains(['-', '.', '/', ':']);
    let given = word.into();
    match word.as_bytes() {
        [b'0'..=b'9'] => Cause::HalfTile { given }.into(),
        _ if is_date => Cause::DateForTile { given }.into(),
        _ => Cause::NotATile { given }.into(),
    }
}
