//! Looks a name up among the known ones.

use serde_json::{Map, Value};

use super::clean::clean;
use crate::error::{Cause, ParseError, QUOTED};

/// The known name that is most like `name`.
pub fn nearest(name: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed: String = name.chars().take(QUOTED).flat_map(char::to_lowercase).collect();
    let similarity =
        |known: &str| strsim::jaro_winkler(&typed, known) + strsim::normalized_damerau_levenshtein(&typed, known);
    known.max_by(|one, other| similarity(one).total_cmp(&similarity(other)))
}

/// The values of these keys, with `None` for one that is absent or `null`. Any other key is an error.
pub fn known_keys<'a, const N: usize>(
    object: &'a Map<String, Value>,
    keys: [&'static str; N],
) -> Result<[Option<&'a Value>; N], ParseError> {
    match object.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => {
            Err(Cause::UnknownField { name: key.as_str().into(), nearest: nearest(key, keys.into_iter()) }.into())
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
