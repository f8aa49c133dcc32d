//! Hands one field's value to serde, with messages for people in place of serde's own.

use std::fmt;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error as _, IntoDeserializer, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::Expected;
use crate::text;

/// Why a value does not fit its field.
#[derive(Debug)]
pub(super) enum Mismatch {
    Type { field: &'static str, expected: Expected, given: Value },
    Syntax(String),
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

impl serde::de::Error for Mismatch {
    fn custom<T: fmt::Display>(complaint: T) -> Self {
        Self::Syntax(complaint.to_string())
    }
}

pub(super) struct FieldValue<'a> {
    pub name: &'static str,
    pub json: &'a RawValue,
    /// In a query every value is text, which may spell a flag or a number.
    pub is_in_query: bool,
}

impl FieldValue<'_> {
    fn read<T: FromStr>(&self, expected: Expected, pick: impl FnOnce(&Value) -> Option<T>) -> Result<T, Mismatch> {
        let given: Value = serde_json::from_str(self.json.get()).map_err(Mismatch::custom)?;
        let spelled = || given.as_str().filter(|_| self.is_in_query)?.to_ascii_lowercase().parse().ok();
        pick(&given).or_else(spelled).ok_or(Mismatch::Type { field: self.name, expected, given })
    }
}

impl<'de> Deserializer<'de> for FieldValue<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.json.deserialize_any(visitor).map_err(Mismatch::custom)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.json.get() == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_bool(
            self.read(Expected::Boolean, |given| if let &Value::Bool(flag) = given { Some(flag) } else { None })?,
        )
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_u64(self.read(Expected::WholeNumber, text::whole)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_string(self.read(Expected::String, |given| given.as_str().map(str::to_owned))?)
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct seq tuple tuple_struct
        map struct enum identifier
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for FieldValue<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The names of a derived struct's fields, which it tells any deserializer.
pub(super) fn names_of<Group: DeserializeOwned>() -> &'static [&'static str] {
    let mut names = &[][..];
    let _ = Group::deserialize(NameProbe(&mut names));
    names
}

struct NameProbe<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for NameProbe<'_> {
    type Error = serde::de::value::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        *self.0 = names;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(Self::Error::custom(""))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct newtype_struct
        seq tuple tuple_struct map enum identifier ignored_any
    }
}
