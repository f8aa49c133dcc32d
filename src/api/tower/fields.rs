//! The fields of the Tower's requests. The doc comments become their OpenAPI descriptions.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::api::schema::choices::Difficulty;
use crate::api::schema::forms::{LayoutInput, TowerMovesInput};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct LayoutFields {
    /// Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
    #[schema(value_type = Option<LayoutInput>)]
    pub columns: Option<Value>,
    /// The layout as it is seen on the table, top row first. Give this or `columns`.
    #[schema(value_type = Option<LayoutInput>)]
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

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct SolveFields {
    /// Where no win is found, adds `best`: the line that leaves the fewest tiles.
    pub best_effort: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalyzeFields {
    /// Adds `solutions` and `win_chance` to the position and to each option.
    pub count: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct VerifyFields {
    /// The line to replay. Required, unless the body is the whole answer of deal or solve.
    #[schema(value_type = Option<TowerMovesInput>)]
    pub moves: Option<Value>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct DrawFields {
    /// A line to show, with a panel for each move. Without it, the picture is of the position.
    #[schema(value_type = Option<TowerMovesInput>)]
    pub moves: Option<Value>,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DealFields {
    /// Any text of up to 128 bytes. A query with a seed gives the same deal on every platform and in every release.
    /// Without one, a seed is picked and returned.
    #[param(example = "day-359")]
    pub seed: Option<String>,
    /// Deals again until the layout can be won (`true`) or cannot (`false`).
    pub solvable: Option<bool>,
    /// Deals again until the layout has this difficulty, and so can be won.
    #[param(value_type = Option<Difficulty>, example = "hard")]
    pub difficulty: Option<String>,
}
