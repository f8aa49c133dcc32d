//! Looks a name up among the known ones.

use serde_json::{Map, Value};

use super::clean::clean;
use crate::error::{Cause, ParseError, QUOTED};

/// The known name that is most like `name`, unless none is much like it.
pub fn nearest(name: &str, known: &[&'static str]) -> Option<&'static str> {
    let typed: String = name.chars().take(QUOTED).flat_map(char::to_lowercase).collect();
    // The first measure sees an abbreviation, and the second a slip in a short word.
    let likeness =
        |&known| (known, strsim::jaro_winkler(&typed, known), strsim::normalized_damerau_levenshtein(&typed, known));
    let alike = known.iter().map(likeness).filter(|&(_, by_start, by_edits)| by_start >= 0.82 || by_edits >= 0.6);
    alike.max_by(|one, other| (one.1 + one.2).total_cmp(&(other.1 + other.2))).map(|(known, ..)| known)
}

/// The values of these keys, with `None` for one that is absent or `null`. Any other key is an error.
pub fn known_keys<'a, const N: usize>(
    object: &'a Map<String, Value>,
    keys: [&'static str; N],
) -> Result<[Option<&'a Value>; N], ParseError> {
    match object.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => {
            let (name, nearest) = (key.as_str().into(), nearest(key, &keys));
            Err(Cause::UnknownField { name, nearest, known: keys.into(), routes: Vec::new() }.into())
        }
        None => Ok(keys.map(|key| object.get(key).filter(|value| !value.is_null()))),
    }
}

/// The choice for `field` that `given` names, in any letter case.
pub fn choose<T: Copy>(
    field: &'static str,
    given: &str,
    choices: impl IntoIterator<Item = T> + Clone,
    name_of: impl Fn(T) -> &'static str,
) -> Result<T, ParseError> {
    let word = clean(given);
    let chosen = choices.clone().into_iter().find(|&choice| name_of(choice).eq_ignore_ascii_case(word.trim()));
    chosen.ok_or_else(|| {
        Cause::UnknownChoice { field, given: given.into(), choices: choices.into_iter().map(name_of).collect() }.into()
    })
}
