//! The Tower's requests, once they are checked.

use serde_json::json;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::fields::{AnalyzeFields, DealFields, LayoutFields, SolveFields, VerifyFields};
use crate::api::request::{self, Fields, LimitFields, NoFields, Sealed};
use crate::api::schema::body as schema;
use crate::api::schema::build::Node;
use crate::api::{Error, Request, seed};
use crate::error::Warning;
use crate::tower::notation::{self, Direction};
use crate::tower::{Dealer, Layout, WrittenMove};

fn read_layout(fields: &LayoutFields) -> Result<(Layout, Vec<Warning>), Error> {
    let (field, lines) = request::just_one([("columns", fields.columns.as_ref()), ("rows", fields.rows.as_ref())])?;
    let direction = if field == "rows" { Direction::Rows } else { Direction::Columns };
    notation::read_layout(lines, direction).map_err(Error::reading(field))
}

/// The body of `POST /tower/solve`.
#[derive(Clone, Debug)]
pub struct TowerSolveRequest {
    pub(crate) layout: Layout,
    pub(super) warnings: Vec<Warning>,
    pub(super) task: SolveFields,
    pub(super) limits: LimitFields,
}

impl Sealed for TowerSolveRequest {
    type Subject = LayoutFields;
    type Task = SolveFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = request::RESULTS_OF_VERIFY;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        let (layout, warnings) = read_layout(&subject)?;
        Ok(Self { layout, warnings, task, limits })
    }
}

impl Request for TowerSolveRequest {
    fn time_limit_ms(&self) -> Option<u64> {
        self.limits.time_limit_ms
    }
}

impl PartialSchema for TowerSolveRequest {
    fn schema() -> Node {
        let example = json!({"columns": [["1-0", "0-0", "2-1"], ["1-1", "0-2", "2-2"]]});
        schema::body::<Self>("A layout to solve.", example)
    }
}

impl ToSchema for TowerSolveRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

/// The body of `POST /tower/analyze`.
#[derive(Clone, Debug)]
pub struct TowerAnalyzeRequest {
    pub(crate) layout: Layout,
    pub(super) warnings: Vec<Warning>,
    pub(super) task: AnalyzeFields,
    pub(super) limits: LimitFields,
}

impl Sealed for TowerAnalyzeRequest {
    type Subject = LayoutFields;
    type Task = AnalyzeFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = request::RESULTS_OF_VERIFY;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        let (layout, warnings) = read_layout(&subject)?;
        Ok(Self { layout, warnings, task, limits })
    }
}

impl Request for TowerAnalyzeRequest {
    fn time_limit_ms(&self) -> Option<u64> {
        self.limits.time_limit_ms
    }
}

impl PartialSchema for TowerAnalyzeRequest {
    fn schema() -> Node {
        let example = json!({"rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"], "count": true});
        schema::body::<Self>("A layout whose moves are to be judged.", example)
    }
}

impl ToSchema for TowerAnalyzeRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

/// The body of `POST /tower/verify`.
#[derive(Clone, Debug)]
pub struct TowerVerifyRequest {
    pub(super) layout: Layout,
    pub(super) warnings: Vec<Warning>,
    pub(super) moves: Vec<WrittenMove>,
}

impl Sealed for TowerVerifyRequest {
    type Subject = LayoutFields;
    type Task = VerifyFields;
    type Limits = NoFields;

    const IGNORED: &[&str] =
        &["status", "reason", "best", "limit", "elapsed_ms", "nodes", "warnings", "warning_causes"];

    fn check(Fields { subject, task, is_verdict, .. }: Fields<Self>) -> Result<Self, Error> {
        let (layout, warnings) = read_layout(&subject)?;
        let moves = request::moves_to_verify(task.moves, is_verdict || subject.seed.is_some())?;
        Ok(Self { layout, warnings, moves: notation::read_moves(&moves).map_err(Error::reading("moves"))? })
    }
}

impl Request for TowerVerifyRequest {}

impl PartialSchema for TowerVerifyRequest {
    fn schema() -> Node {
        let example = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "moves": "1-0 1-1, 0-0 0-2, 2-1 2-2"});
        schema::body::<Self>("A layout, and moves to replay on it.", example)
    }
}

impl ToSchema for TowerVerifyRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

/// The query of `GET /tower/deal`.
#[derive(Clone, Debug)]
pub struct TowerDealRequest {
    pub(super) seed: Option<String>,
    pub(super) dealer: Dealer,
}

impl Sealed for TowerDealRequest {
    type Subject = DealFields;
    type Task = NoFields;
    type Limits = NoFields;

    fn check(Fields { subject, .. }: Fields<Self>) -> Result<Self, Error> {
        let difficulty = request::choice("difficulty", subject.difficulty.as_deref())?;
        Ok(Self {
            seed: seed::check(subject.seed)?,
            dealer: Dealer::new().solvable(subject.solvable).difficulty(difficulty),
        })
    }

    fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }
}

impl Request for TowerDealRequest {}

impl IntoParams for TowerDealRequest {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        DealFields::into_params(place)
    }
}
