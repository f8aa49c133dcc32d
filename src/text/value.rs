//! What the readers take: text, a number, or lists and objects of those, from any format that serde knows.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

pub type Object = BTreeMap<String, Value>;

/// A hole, a layout or a list of moves as it was sent, before a reader has made sense of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(Number),
    String(String),
    Array(Cow<'static, [Value]>),
    Object(Object),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Unsigned(u64),
    Signed(i64),
    Float(f64),
}

impl Number {
    /// The number, if it has no fraction. `7.0` has none: some languages write every number so.
    pub fn integer(self) -> Option<i128> {
        match self {
            Self::Unsigned(number) => Some(number.into()),
            Self::Signed(number) => Some(number.into()),
            Self::Float(number) => (number.fract() == 0.0).then_some(number as i128),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsigned(number) => write!(f, "{number}"),
            Self::Signed(number) => write!(f, "{number}"),
            // Keeps the `.0`, and gives a large number an exponent.
            Self::Float(number) => write!(f, "{number:?}"),
        }
    }
}

impl Value {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_string(&self) -> bool {
        matches!(self, Self::String(_))
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    pub fn as_array(&self) -> Option<&[Self]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    pub fn as_object(&self) -> Option<&Object> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    /// A number from 0 up that has no fraction. One too large to hold counts as the largest.
    pub fn as_whole(&self) -> Option<u64> {
        let Self::Number(number) = self else { return None };
        number.integer().filter(|&whole| whole >= 0).map(|whole| whole.try_into().unwrap_or(u64::MAX))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        Self::Array(items.into())
    }
}

/// Most arrays are a tile or a hole. Those of two digits are shared, which saves a layout 28 allocations.
fn pair(first: Value, second: Value) -> Value {
    static DIGITS: LazyLock<Vec<[Value; 2]>> = LazyLock::new(|| {
        (0..100).map(|both| [both / 10, both % 10].map(|digit| Value::Number(Number::Unsigned(digit)))).collect()
    });
    match (&first, &second) {
        (Value::Number(Number::Unsigned(tens @ 0..10)), Value::Number(Number::Unsigned(ones @ 0..10))) => {
            Value::Array(Cow::Borrowed(&DIGITS[(10 * tens + ones) as usize]))
        }
        _ => vec![first, second].into(),
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a number, an array or an object")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(Number::Unsigned(number)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(Number::Signed(number)))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(Number::Float(number)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_string<E>(self, text: String) -> Result<Value, E> {
        Ok(Value::String(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let Some(first) = source.next_element()? else { return Ok(Vec::new().into()) };
        let Some(second) = source.next_element()? else { return Ok(vec![first].into()) };
        let Some(third) = source.next_element()? else { return Ok(pair(first, second)) };
        let mut items = Vec::with_capacity(8);
        items.extend([first, second, third]);
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| source.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Object)
    }
}
