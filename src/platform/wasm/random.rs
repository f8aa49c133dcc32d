//! Random numbers that differ on every run.

use std::convert::Infallible;

use super::host;

pub fn u64() -> Result<u64, Infallible> {
    Ok(host::random())
}
