//! The fields that give a layout, and the layout that they mean.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use utoipa::ToSchema;

use crate::api::schema::forms::{LayoutInput, RowsInput};
use crate::api::{Error, request};
use crate::error::Warning;
use crate::tower::Layout;
use crate::tower::notation::{self, Orientation};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct LayoutFields {
    /// Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
    #[schema(value_type = Option<LayoutInput>)]
    pub columns: Option<Value>,
    /// The layout as it is seen on the table, top row first. Give this or `columns`.
    #[schema(value_type = Option<RowsInput>)]
    pub rows: Option<Value>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub seed: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub solvable: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub difficulty: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub win_chance: Option<IgnoredAny>,
}

pub(super) fn read_layout(fields: &LayoutFields) -> Result<(Layout, Vec<Warning>), Error> {
    let (field, lines) = request::just_one([("columns", fields.columns.as_ref()), ("rows", fields.rows.as_ref())])?;
    let orientation = if field == "rows" { Orientation::Rows } else { Orientation::Columns };
    notation::read_layout(lines, orientation).map_err(Error::reading(field))
}
