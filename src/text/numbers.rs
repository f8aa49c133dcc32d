//! JSON numbers as integers. `7.0` is one: some languages write every number so.

use serde_json::Value;

/// The value, if it is a number with no fraction.
pub fn integer(value: &Value) -> Option<i128> {
    let number = value.as_number()?;
    number.as_i128().or_else(|| number.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i128))
}

/// The value, if it is an integer from 0 up. One too large to hold counts as the largest.
pub fn whole(value: &Value) -> Option<u64> {
    integer(value).filter(|&whole| whole >= 0).map(|whole| whole.try_into().unwrap_or(u64::MAX))
}
