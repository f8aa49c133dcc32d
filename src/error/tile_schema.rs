//! The OpenAPI schema of a tile, which causes share with answers.

use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

pub enum Tile {}

impl ToSchema for Tile {}

impl PartialSchema for Tile {
    fn schema() -> RefOr<Schema> {
        let half = Schema::from(ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)));
        let halves = ArrayBuilder::new().items(RefOr::T(half.clone())).prefix_items([half.clone(), half]);
        let about = "A domino: the pips of its upper half, then of its lower.";
        halves.min_items(Some(2)).max_items(Some(2)).description(Some(about)).examples([[6, 3]]).into()
    }
}
