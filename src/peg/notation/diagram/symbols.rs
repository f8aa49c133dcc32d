//! The symbols of a diagram, and what they usually mean.

use serde_json::Value;

use crate::error::{Cause, Excerpt, Expected, ParseError, refuse};
use crate::text;

/// Symbols of more than one character, in lower case. A Russian spreadsheet translates `TRUE` and `FALSE`.
const WORDS: [&str; 7] = ["-1", "true", "false", "null", "none", "истина", "ложь"];

/// Beside a large dot it is an empty hole. Elsewhere it is taken for that dot.
pub(super) const BULLET: &str = "•";

/// Of two symbols on the board, the stronger is the peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    Hole,
    Ring,
    MiddleDot,
    Peg,
}

/// Of a folded symbol. `None` if custom gives it no meaning on the board.
pub(super) fn strength(symbol: &str) -> Option<Strength> {
    match symbol {
        "1" | "true" | "истина" | "x" | "*" | "●" | "+" | "p" | "#" => Some(Strength::Peg),
        "·" => Some(Strength::MiddleDot),
        "o" => Some(Strength::Ring),
        "0" | "false" | "ложь" | "." | "_" | "-" | "○" | "h" | BULLET => Some(Strength::Hole),
        _ if symbol.chars().all(text::is_dash) => Some(Strength::Hole),
        _ => None,
    }
}

pub(super) fn usually_means_off(symbol: &str) -> bool {
    matches!(symbol, "#" | "-1" | "2" | "null" | "none")
}

pub(super) fn is_known(symbol: char) -> bool {
    let mut name = [0; 4];
    let name = look_alike(symbol.to_lowercase().next().unwrap_or(symbol)).encode_utf8(&mut name);
    strength(name).is_some() || usually_means_off(name)
}

pub(super) fn is_word(symbol: &str) -> bool {
    match symbol.is_ascii() {
        true => WORDS.iter().any(|word| word.eq_ignore_ascii_case(symbol)),
        false => symbol.len() <= 12 && WORDS.contains(&fold(symbol).as_str()),
    }
}

/// One form for the symbols that a reader of the diagram would not tell apart.
fn fold(symbol: &str) -> String {
    // Dashes that stand alone stay apart: a word processor turns two hyphens into one long dash.
    let is_single = symbol.chars().nth(1).is_none();
    let plain = |letter| match is_single {
        true => look_alike(letter),
        false => {
            if text::is_dash(letter) {
                '-'
            } else {
                letter
            }
        }
    };
    symbol.chars().flat_map(char::to_lowercase).map(plain).collect()
}

fn look_alike(letter: char) -> char {
    match letter {
        'х' | 'χ' | '×' | '✕' | '✖' | '✗' | '✘' | '❌' => 'x',
        'о' | 'ο' => 'o',
        'р' | 'ρ' => 'p',
        'н' | 'η' => 'h',
        '•' | '⚫' | '⬤' | '⏺' => '●',
        '◦' | '⚪' | '◯' | '〇' => '○',
        '∙' | '⋅' | '・' | '‧' => '·',
        '∗' | '✱' => '*',
        _ => letter,
    }
}

/// A matrix's cell as text. `None` if it is no symbol; empty if it is blank.
pub(super) fn spell(cell: &Value) -> Option<String> {
    match cell {
        Value::String(symbol) => Some(text::clean(symbol).trim().to_owned()),
        Value::Number(_) => text::integer(cell).map(|it| it.clamp(i64::MIN.into(), i64::MAX.into()).to_string()),
        Value::Bool(_) | Value::Null => Some(Excerpt::of(cell).to_string()),
        _ => None,
    }
}

/// What the caller says that the symbols mean.
#[derive(Clone, Debug)]
pub struct Symbols {
    pub(super) peg: String,
    pub(super) hole: String,
    pub(super) off: Option<String>,
    /// Whether two of them differ only in letter case or script, so that no symbol may be folded.
    exact: bool,
}

impl Symbols {
    pub fn read(value: &Value) -> Result<Self, ParseError> {
        let Some(object) = value.as_object() else {
            refuse!(ParseError::wrong_type("symbols", Expected::Symbols, value));
        };
        let [Some(peg), Some(hole), off] = text::known_keys(object, ["peg", "hole", "off"])? else {
            refuse!(Cause::MissingFields { within: "symbols", fields: vec!["peg", "hole"] });
        };
        Self::new(peg, hole, off)
    }

    pub fn new(peg: &Value, hole: &Value, off: Option<&Value>) -> Result<Self, ParseError> {
        let read = |name: &'static str, value: &Value| match spell(value) {
            Some(symbol) if symbol.is_empty() && name != "off" => Err(Cause::BlankSymbol { field: name }.into()),
            Some(symbol) if symbol.chars().count() <= 16 => Ok(symbol),
            _ => Err(ParseError::wrong_type(name, Expected::Symbol, value)),
        };
        let (peg, hole) = (read("peg", peg)?, read("hole", hole)?);
        let off = off.map(|off| read("off", off)).transpose()?.filter(|off| !off.is_empty());
        let pairs = [(&peg, Some(&hole)), (&peg, off.as_ref()), (&hole, off.as_ref())];
        let pairs = pairs.iter().filter_map(|&(one, other)| Some((one, other?)));
        if let Some((twice, _)) = pairs.clone().find(|(one, other)| one == other) {
            refuse!(Cause::RepeatedSymbol { symbol: twice.as_str().into() });
        }
        let exact = pairs.into_iter().any(|(one, other)| fold(one) == fold(other));
        let settle = |symbol: String| if exact { symbol } else { fold(&symbol) };
        Ok(Self { peg: settle(peg), hole: settle(hole), off: off.map(settle), exact })
    }
}

/// Compares the symbols of one diagram.
#[derive(Clone, Copy)]
pub(super) struct Alphabet<'a>(pub Option<&'a Symbols>);

impl Alphabet<'_> {
    /// The form in which a typed symbol is compared.
    pub fn settle(self, typed: &str) -> String {
        if self.0.map_or(typed == BULLET, |given| given.exact) { typed.to_owned() } else { fold(typed) }
    }

    /// Whether the request names this symbol, which is then no separator, quote or bracket.
    pub fn is_named(self, typed: &str) -> bool {
        self.0.is_some_and(|given| {
            let symbol = self.settle(typed);
            given.peg == symbol || given.hole == symbol || given.off == Some(symbol)
        })
    }

    pub fn names_char(self, typed: char) -> bool {
        self.is_named(typed.encode_utf8(&mut [0; 4]))
    }
}
