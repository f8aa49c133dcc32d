//! The OpenAPI schema of a tile, which causes share with answers.

use serde_json::json;
use utoipa::openapi::Type;

use crate::openapi::{component, pair, typed};

component!(Tile => pair(typed([Type::Integer]).minimum(Some(0)).into())
    .description(Some("A domino: the pips of its upper half, then of its lower."))
    .examples([json!([6, 3])]));
