//! Reads requests from a file: JSON, plain text, or what this program printed.

mod lines;
mod printed;

use serde::de::IgnoredAny;
use serde_json::Value;

pub use self::lines::{Lines, STANDARD_INPUT};
use crate::api::request::Entries;
use crate::api::{Code, Error};
use crate::error::{Cause, Location};
use crate::text;

/// What a route makes of plain text.
#[derive(Clone, Copy)]
pub(super) struct PlainText<'a> {
    /// The field that the drawn lines are the value of.
    pub drawing: &'static str,
    /// The fields that a line such as `end: 44` may set.
    pub names: &'a [&'static str],
}

/// A file's requests. JSON is one. Plain text is one until a field is set again after a drawing.
pub(super) fn read_requests<'a>(contents: &'a str, plain: Option<PlainText>) -> Result<Vec<Entries<'a>>, Error> {
    let contents = unfenced(contents);
    if contents.trim().is_empty() {
        return Err(Cause::EmptyInput.into());
    }
    if let Some(line) = json_after_text(contents) {
        return Err(Cause::TextBeforeJson.at(Location::line(line)).into());
    }
    let Some(plain) = plain.filter(|_| !is_json_object(contents)) else {
        let count = || contents.split(['\r', '\n']).filter(|line| is_whole_object(line)).count();
        return Entries::from_json(contents.as_bytes()).map(|entries| vec![entries]).map_err(|error| match count() {
            count @ 2.. if contents.lines().take(1).any(is_json_object) => Cause::JsonLines { count }.into(),
            _ => error,
        });
    };
    let clean = text::clean(contents);
    Ok(match printed::read(&clean) {
        Some(mut printed) => {
            printed.retain(|name| plain.names.contains(&name));
            vec![printed]
        }
        None => read_plain(&clean, plain),
    })
}

fn read_plain(clean: &str, PlainText { drawing, names }: PlainText) -> Vec<Entries<'static>> {
    let mut sections = vec![(Entries::default(), Vec::new())];
    let is_drawn = |lines: &[&str]| lines.iter().any(|line| !line.trim().is_empty());
    // A spreadsheet may name its separator on the first line.
    for line in text::lines(clean).skip_while(|line| line.starts_with("sep=") && line.len() == 5) {
        let (entries, drawn) = sections.last_mut().expect("it starts with one");
        match field_line(line, names) {
            Some((name, value)) if entries.has(&name) && is_drawn(drawn) => {
                let mut next = Entries::default();
                next.add(&name, value);
                sections.push((next, Vec::new()));
            }
            Some((name, value)) => entries.add(&name, value),
            None => drawn.push(line),
        }
    }
    let finish = |(mut entries, drawn): (Entries<'static>, Vec<&str>)| {
        if is_drawn(&drawn) {
            entries.add(drawing, drawn.join("\n"));
        }
        entries
    };
    sections.into_iter().map(finish).collect()
}

/// If `error` says that the request's drawing holds several positions, a request for each.
pub(super) fn split<'a>(entries: &Entries<'a>, error: &Error) -> Option<Vec<Entries<'a>>> {
    let field = error.pointer().filter(|_| matches!(error.cause(), Some(Cause::SeveralPositions { .. })))?;
    let mut others = entries.clone();
    let field = field.strip_prefix('/').filter(|&field| field != "goal")?;
    let lines = text::surroundings::lines_of(&others.remove(field)?)?;
    let starts: Vec<usize> =
        error.places().iter().filter_map(|place| Some(place.line? - 1)).chain([lines.len()]).collect();
    let request = |range: &[usize]| {
        let mut entries = others.clone();
        entries.add(field, lines.get(range[0]..range[1])?.join("\n"));
        Some(entries)
    };
    starts.windows(2).map(request).collect()
}

/// The inside of a Markdown code block, if that is all there is.
fn unfenced(contents: &str) -> &str {
    let inside = || contents.trim().strip_prefix("```")?.split_once(['\n', '\r'])?.1.strip_suffix("```");
    inside().unwrap_or(contents)
}

/// A matrix in braces starts with one too, but goes on with another or with a number.
fn is_json_object(contents: &str) -> bool {
    let inside = contents.trim_start().strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| !inside.starts_with(|next: char| matches!(next, '{' | '-' | '0'..='9')))
}

fn is_whole_object(line: &str) -> bool {
    is_json_object(line) && serde_json::from_str::<IgnoredAny>(line).is_ok()
}

/// The line on which a JSON object starts, if a comment or a title comes before it.
fn json_after_text(contents: &str) -> Option<usize> {
    let (before, object) = contents.split_at(contents.find('{')?);
    let (name, rest) = object[1..].trim_start().strip_prefix('"')?.split_once('"')?;
    // `symbols: {"peg": "o"}` sets a field.
    let margin = before.rsplit(['\n', '\r']).next()?.trim();
    let starts_line = margin.is_empty() || margin.ends_with("*/");
    (starts_line && !before.trim().is_empty() && name.len() > 1 && rest.trim_start().starts_with(':'))
        .then(|| text::clean(before).matches('\n').count())
}

/// A name that is like no field's starts a title, such as `Puzzle: the cross`. One that is nearly a field's is a slip.
fn field_line(line: &str, names: &[&str]) -> Option<(String, Value)> {
    let (name, value) = line.split_once(':')?;
    let (name, value) = (name.trim().to_ascii_lowercase(), value.trim());
    let is_name = name.len() >= 3 && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    let is_near = |known: &&str| strsim::damerau_levenshtein(&name, known) <= 1 + usize::from(known.len() > 6);
    let is_field =
        is_name && !value.is_empty() && name.len() <= 32 && (name.contains('_') || names.iter().any(is_near));
    is_field.then(|| (name, serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}

/// The moves in a file: text, a JSON array, or what solve printed. That also gives the problem that they solve.
pub(super) fn read_moves(contents: &str) -> Result<(Value, Option<Entries<'static>>), Error> {
    let contents = unfenced(contents);
    let mut answer = match printed::read(&text::clean(contents)) {
        Some(printed) => printed,
        None if is_json_object(contents) && contents.contains('"') => {
            Entries::from_json(contents.as_bytes())?.into_owned()
        }
        None => return Ok((moves_or_text(contents), None)),
    };
    let moves = answer.remove::<Value>("moves").filter(|moves| !moves.is_null());
    let moves = moves.ok_or_else(|| Error::new(Code::InvalidRequest, "The answer in --moves-file has no `moves`."))?;
    Ok((moves, Some(answer)))
}

/// A JSON array, or else the text itself.
pub(super) fn list_or_text(text: &str) -> Value {
    serde_json::from_str::<Vec<Value>>(text).map_or_else(|_| text.into(), Value::from)
}

/// The same for moves, where `[29, 17]` is one jump and not a list of two.
pub(super) fn moves_or_text(text: &str) -> Value {
    let is_one_jump =
        |list: &Value| list.as_array().is_some_and(|items| items.iter().any(|it| text::whole(it).is_some()));
    Some(list_or_text(text)).filter(|list| !is_one_jump(list)).unwrap_or_else(|| text.into())
}
