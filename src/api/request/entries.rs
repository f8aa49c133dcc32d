//! The top level of a JSON body.

use std::borrow::Cow;
use std::fmt;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::api::{Code, Error};

/// Names and values as they were sent. A map would hide a name that came twice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entries<'a>(pub Vec<(Cow<'a, str>, Value)>);

impl<'a> Entries<'a> {
    pub fn from_json(body: &'a [u8]) -> Result<Self, Error> {
        let body = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(body);
        let malformed = |detail| Error::new(Code::MalformedJson, detail);
        let text = str::from_utf8(body).map_err(|cause| {
            malformed(format!("The request is not UTF-8 from byte {}. Encode it as UTF-8.", cause.valid_up_to() + 1))
        })?;
        serde_json::from_str(text).map_err(|cause| {
            if text.trim().is_empty() {
                return malformed("The request is empty. Send a JSON object.".to_owned());
            }
            let syntax = if cause.is_data() { serde_json::from_str::<IgnoredAny>(text).err() } else { Some(cause) };
            match syntax {
                Some(cause) => malformed(format!("The request is not valid JSON: {cause}.")),
                None => Error::invalid("The request must be a JSON object: named fields between { and }."),
            }
        })
    }
}

/// Borrows a name unless it has escapes.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Name(name), value)) = map.next_entry()? {
            self.0.push((name, value));
        }
        Ok(self)
    }
}
