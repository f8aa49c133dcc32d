//! The routes that draw, in both games.

use serde::Serialize;

use super::Answer;
use super::schema::causes::as_warnings;
use crate::common::picture::Picture;
use crate::error::Warning;

/// A picture. The HTTP routes return its `svg` alone.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DrawAnswer {
    /// A whole SVG document.
    pub svg: String,
    /// How the input was read, wherever it could have been meant another way.
    #[serde(flatten, serialize_with = "as_warnings")]
    pub warnings: Vec<Warning>,
}

impl Answer for DrawAnswer {
    fn into_body(self) -> Vec<u8> {
        self.svg.into_bytes()
    }
}

impl DrawAnswer {
    pub(super) fn new(picture: &Picture, warnings: &[Warning]) -> Self {
        Self { svg: picture.to_svg(), warnings: warnings.to_vec() }
    }
}
