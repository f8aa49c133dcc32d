//! The text from which a deal is made.

use super::{Code, Error};
use crate::error::Cause;
use crate::platform::random;

const MAX_BYTES: usize = 128;

pub(super) fn check(seed: Option<String>) -> Result<Option<String>, Error> {
    match seed {
        Some(seed) if seed.len() > MAX_BYTES => {
            Err(Error::of("seed", Cause::SeedTooLong { bytes: seed.len(), most: MAX_BYTES }))
        }
        seed => Ok(seed),
    }
}

pub(crate) fn or_random(seed: Option<&str>) -> Result<String, Error> {
    if let Some(seed) = seed {
        return Ok(seed.to_owned());
    }
    let random = random::u64().map_err(|cause| {
        Error::new(Code::Internal, format!("No random seed could be drawn ({cause}). Give `seed`."))
    })?;
    Ok(format!("{:012x}", random >> 16))
}
