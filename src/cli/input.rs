//! Makes a request's fields from a file and from flags.

use serde_json::Value;

use super::flags::list_or_text;
use crate::api::{Entries, Error};
use crate::text;

/// A file's fields: a JSON request, or plain text. In plain text a line such as `end: 44` sets a field, and the other
/// lines are the value of `drawing`.
pub(super) fn read_request<'a>(contents: &'a str, drawing: Option<&'static str>) -> Result<Entries<'a>, Error> {
    let contents = unfenced(contents);
    if contents.trim().is_empty() {
        return Err(Error::invalid("The input is empty. Give a position in a file, on standard input, or in flags."));
    }
    let Some(drawing) = drawing.filter(|_| !is_json_object(contents)) else {
        return Entries::from_json(contents.as_bytes());
    };
    let clean = text::clean(contents);
    let mut entries = Entries::default();
    let mut drawn = Vec::new();
    // A spreadsheet may name its separator on the first line.
    for line in text::lines(&clean).skip_while(|line| line.starts_with("sep=") && line.len() == 5) {
        match field_line(line) {
            Some((name, value)) => entries.0.push((name.into(), value)),
            None => drawn.push(line),
        }
    }
    if drawn.iter().any(|line| !line.trim().is_empty()) {
        entries.0.push((drawing.into(), drawn.join("\n").into()));
    }
    Ok(entries)
}

/// The inside of a Markdown code block, if that is all there is.
fn unfenced(contents: &str) -> &str {
    let inside = || contents.trim().strip_prefix("```")?.split_once('\n')?.1.strip_suffix("```");
    inside().unwrap_or(contents)
}

/// A matrix in braces starts with one too, but goes on with another or with a number.
fn is_json_object(contents: &str) -> bool {
    let inside = contents.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| !inside.starts_with(|next: char| matches!(next, '{' | '-' | '0'..='9')))
}

fn field_line(line: &str) -> Option<(String, Value)> {
    let (name, value) = line.split_once(':')?;
    let (name, value) = (name.trim(), value.trim());
    let is_name = name.len() >= 3 && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    (is_name && !value.is_empty())
        .then(|| (name.to_ascii_lowercase(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}

/// The moves in a file: text, a JSON array, or the whole answer of solve.
pub(super) fn read_moves(contents: &str) -> Result<Value, Error> {
    if !is_json_object(contents) {
        let Ok(moves) = list_or_text(contents);
        return Ok(moves);
    }
    let moves = Entries::from_json(contents.as_bytes())?.0.into_iter().find(|(name, _)| name == "moves");
    moves.map(|(_, moves)| moves).ok_or_else(|| Error::invalid("The JSON in --moves-file has no `moves`."))
}

/// Puts the flags' fields in place of the file's. `end` and `goal` replace each other, as both name the finish.
pub(super) fn overlay<'a>(mut file: Entries<'a>, flags: &Entries<'static>) -> Result<Entries<'a>, Error> {
    let notation = |entries: &Entries| {
        entries.0.iter().find(|(name, _)| name == "notation")?.1.as_str().map(str::to_ascii_lowercase)
    };
    if notation(&file).zip(notation(flags)).is_some_and(|(own, flag)| own != flag) {
        let detail = "The input names its own `notation`, and another would change its holes. Leave out --notation.";
        return Err(Error::invalid(detail).at("notation"));
    }
    let is_finish = |name: &str| matches!(name, "end" | "goal");
    file.0.retain(|(name, _)| !flags.0.iter().any(|(flag, _)| flag == name || (is_finish(flag) && is_finish(name))));
    file.0.extend(flags.0.iter().cloned());
    Ok(file)
}
