//! The fields that a request may have, and typed access to those it has.

use serde_json::Value;

use super::Entries;
use crate::api::{Code, Error};
use crate::text::{self, describe, quote};

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(super) name: &'static str,
    pub(super) form: Form,
    pub(super) about: &'static str,
}

/// What a field may hold.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Flag,
    Whole,
    /// A string, with an example.
    Text(&'static str),
    /// Anything: the field is not read.
    Ignored,
    Layout,
    TowerMoves,
    Hole,
    Holes,
    Diagram,
    Symbols,
    PegMoves,
}

impl Field {
    pub(crate) const fn new(name: &'static str, form: Form, about: &'static str) -> Self {
        Self { name, form, about }
    }

    /// A field that is accepted only so that a deal's answer can be sent on as it is.
    pub(crate) const fn of_deal(name: &'static str) -> Self {
        Self::new(name, Form::Ignored, "Ignored, so that a deal's answer is a valid body.")
    }
}

pub(super) fn all(known: &'static [&[Field]]) -> impl Iterator<Item = &'static Field> {
    known.iter().copied().flatten()
}

pub(super) fn find(known: &'static [&[Field]], name: &str) -> Option<&'static Field> {
    all(known).find(|field| field.name == name)
}

/// Entries that are all known, none of them twice.
pub struct Fields<'a>(Entries<'a>);

impl<'a> Fields<'a> {
    /// `noun` is what the sender calls a field.
    pub(super) fn check(entries: Entries<'a>, known: &'static [&[Field]], noun: &str) -> Result<Self, Error> {
        for (index, (name, _)) in entries.0.iter().enumerate() {
            if find(known, name).is_none() {
                let detail = text::unknown_name(noun, name, all(known).map(|field| field.name));
                return Err(Error::new(Code::UnknownField, detail).at(name));
            }
            if entries.0[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(Error::invalid(format!("`{name}` is given twice. Keep one.")).at(name));
            }
        }
        Ok(Self(entries))
    }

    /// `None` if the field is absent or `null`.
    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        self.0.0.iter().find(|(given, value)| given == name && !value.is_null()).map(|(_, value)| value)
    }

    fn typed<'s, T>(&'s self, name: &str, want: &str, read: fn(&'s Value) -> Option<T>) -> Result<Option<T>, Error> {
        let wrong = |value| Error::invalid(format!("`{name}` must be {want}, not {}.", describe(value))).at(name);
        self.get(name).map(|value| read(value).ok_or_else(|| wrong(value))).transpose()
    }

    pub(crate) fn flag(&self, name: &str) -> Result<Option<bool>, Error> {
        self.typed(name, "true or false", Value::as_bool)
    }

    pub(crate) fn is_set(&self, name: &str) -> Result<bool, Error> {
        Ok(self.flag(name)?.unwrap_or(false))
    }

    pub(crate) fn whole(&self, name: &str) -> Result<Option<u64>, Error> {
        self.typed(name, "a whole number from 0 up", text::whole_number)
    }

    pub(crate) fn text(&self, name: &str) -> Result<Option<&str>, Error> {
        self.typed(name, "a string", Value::as_str)
    }

    /// The choice that the field names, in any letter case.
    pub(crate) fn choice<T: Copy>(
        &self,
        name: &str,
        choices: impl IntoIterator<Item = T> + Clone,
        name_of: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>, Error> {
        let Some(given) = self.text(name)? else { return Ok(None) };
        let word = text::clean(given);
        let chosen = choices.clone().into_iter().find(|&choice| name_of(choice).eq_ignore_ascii_case(word.trim()));
        chosen.map(Some).ok_or_else(|| {
            let names: Vec<&str> = choices.into_iter().map(name_of).collect();
            Error::invalid(format!("There is no {name} {}. Choose from {}.", quote(given), names.join(", "))).at(name)
        })
    }
}
