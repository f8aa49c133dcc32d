//! The top level of a JSON body or a query.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::field::{FieldValue, Mismatch, names_of};
use super::{Fields, FromFields};
use crate::api::Error;
use crate::error::{Cause, Location, ParseError, refuse};
use crate::text;

type RoutesThatTake = fn(&str) -> Vec<&'static str>;

/// Names and values as they were sent. A map would hide a name that came twice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entries<'a> {
    /// Each value is kept as JSON text, so that it is built only once, by its field.
    items: Vec<(Cow<'a, str>, Cow<'a, RawValue>)>,
    /// The JSON that they came in, if any.
    body: Option<&'a str>,
    is_query: bool,
}

impl<'a> Entries<'a> {
    pub fn from_json(body: &'a [u8]) -> Result<Self, Error> {
        let body = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(body);
        let text = str::from_utf8(body).map_err(|fault| Cause::NotUtf8 { byte: fault.valid_up_to() + 1 })?;
        let entries: Self =
            serde_json::from_str(text).map_err(|_| syntax_error(text).unwrap_or(Cause::NotAnObject.into()))?;
        Ok(Self { body: Some(text), ..entries })
    }

    pub fn from_query(query: &'a str) -> Result<Self, Error> {
        let items = form_urlencoded::parse(query.as_bytes()).map(|(name, text)| {
            // The decoder puts U+FFFD for bytes that are not UTF-8, which would give different seeds one deal.
            if text.contains('\u{FFFD}') && !query.contains('\u{FFFD}') && !query.to_uppercase().contains("%EF%BF%BD") {
                return Err(Cause::QueryNotUtf8);
            }
            Ok((name, raw(&text.into())))
        });
        Ok(Self { items: items.collect::<Result<_, _>>()?, body: None, is_query: true })
    }

    /// The value of a field, unless it is absent or `null`.
    pub fn get(&self, name: &str) -> Option<&RawValue> {
        self.items
            .iter()
            .find(|(given, _)| given == name)
            .map(|(_, value)| &**value)
            .filter(|json| json.get() != "null")
    }

    /// `routes_that_take` finds the routes to which a field belongs, if it is not one of these.
    pub fn into_fields<R: FromFields>(mut self, routes_that_take: RoutesThatTake) -> Result<Fields<R>, Error> {
        let is_verdict = self.get("status").is_some();
        self.items.retain(|(name, _)| !R::IGNORED.contains(&&**name));
        let read = || {
            self.check_names(field_names::<R>(), routes_that_take)?;
            Ok(Fields { task: self.group()?, limits: self.group()?, subject: self.group()?, is_verdict })
        };
        // Some faults of syntax, such as nesting too deep, show only when a value is built.
        let is_unreadable = |(_, json): &(_, Cow<RawValue>)| serde_json::from_str::<Value>(json.get()).is_err();
        read().map_err(|error| {
            self.body.filter(|_| self.items.iter().any(is_unreadable)).and_then(syntax_error).map_or(error, Error::from)
        })
    }

    fn check_names(
        &self,
        known: impl Iterator<Item = &'static str> + Clone,
        routes_that_take: RoutesThatTake,
    ) -> Result<(), Error> {
        for (index, (name, _)) in self.items.iter().enumerate() {
            if !known.clone().any(|known| known == name) {
                refuse!(Error::of(name, self.unknown(name, known.collect(), routes_that_take(name))));
            }
            if self.items[..index].iter().any(|(earlier, _)| earlier == name) {
                refuse!(Error::of(name, Cause::RepeatedField { field: name.to_string() }));
            }
        }
        Ok(())
    }

    fn unknown(&self, name: &str, known: Vec<&'static str>, routes: Vec<&'static str>) -> Cause {
        // A route may give its own meaning to a field that the others ignore.
        let known: Vec<_> =
            (0..).zip(&known).filter(|&(at, name)| !known[..at].contains(name)).map(|it| *it.1).collect();
        // A field of another route is no misspelling.
        let (name, nearest) = (name.into(), text::nearest(name, &known).filter(|_| routes.is_empty()));
        if self.is_query {
            Cause::UnknownParameter { name, nearest, known, routes }
        } else {
            Cause::UnknownField { name, nearest, known, routes }
        }
    }

    /// Reads the entries that a struct declares.
    fn group<Group: DeserializeOwned>(&self) -> Result<Group, Error> {
        Group::deserialize(MapDeserializer::new(self.values(names_of::<Group>()))).map_err(|mismatch| match mismatch {
            Mismatch::Type { field, expected, given } => {
                Error::from(ParseError::wrong_type(field, expected, &given)).at(field)
            }
            Mismatch::Syntax(complaint) => Cause::InvalidJson { complaint }.into(),
        })
    }

    fn values(&self, names: &'static [&'static str]) -> impl Iterator<Item = (&'static str, FieldValue<'_>)> {
        names.iter().filter_map(|&name| {
            let (_, json) = self.items.iter().find(|(given, _)| given == name)?;
            Some((name, FieldValue { name, json, is_in_query: self.is_query }))
        })
    }
}

/// The command line builds a request from a file and flags.
#[cfg(feature = "cli")]
impl Entries<'_> {
    pub fn has(&self, name: &str) -> bool {
        self.items.iter().any(|(given, _)| given == name)
    }

    pub fn add(&mut self, name: &str, value: impl Into<Value>) {
        self.items.push((name.to_owned().into(), raw(&value.into())));
    }

    pub fn remove<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let index = self.items.iter().position(|(given, _)| given == name)?;
        serde_json::from_str(self.items.remove(index).1.get()).ok()
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.items.retain(|(name, _)| keep(name));
    }

    /// Puts the fields of `other` in place of any with the same names.
    pub fn overwrite_with(&mut self, other: &Entries<'static>) {
        self.retain(|name| !other.has(name));
        self.items.extend(other.items.iter().cloned());
    }

    pub fn into_owned(self) -> Entries<'static> {
        let own = |(name, value): (Cow<str>, Cow<RawValue>)| (name.into_owned().into(), Cow::Owned(value.into_owned()));
        Entries { items: self.items.into_iter().map(own).collect(), body: None, is_query: self.is_query }
    }
}

fn raw(value: &Value) -> Cow<'static, RawValue> {
    Cow::Owned(serde_json::value::to_raw_value(value).expect("JSON can be written"))
}

/// The name of every field that a route reads.
pub(crate) fn field_names<R: FromFields>() -> impl Iterator<Item = &'static str> + Clone {
    [names_of::<R::Subject>(), names_of::<R::Task>(), names_of::<R::Limits>()].into_iter().flatten().copied()
}

/// Why `text` is not JSON, if it is not.
fn syntax_error(text: &str) -> Option<ParseError> {
    if text.trim().is_empty() {
        return Some(Cause::EmptyRequest.into());
    }
    let fault = serde_json::from_str::<Value>(text).err()?;
    let place = Location::line(fault.line().saturating_sub(1)).and_column(fault.column().saturating_sub(1));
    Some(Cause::InvalidJson { complaint: fault.to_string() }.at(place))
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
            self.items.push((name, Cow::Borrowed(value)));
        }
        Ok(self)
    }
}
