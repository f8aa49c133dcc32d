//! Peg solitaire's requests, once they are checked.

use serde_json::Value;
use serde_json::json;
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::fields::{AnalyzeFields, ProblemFields, SolveFields, VerifyFields};
use super::setup::Setup;
use crate::api::request::{self, Fields, LimitFields, NoFields, Sealed};
use crate::api::schema::body as schema;
use crate::api::schema::build::Node;
use crate::api::{Error, Request};
use crate::error::Cause;
use crate::peg;
use crate::peg::notation::WrittenJump;

/// The body of `POST /peg/solve`.
#[derive(Clone, Debug)]
pub struct PegSolveRequest {
    pub(super) setup: Setup,
    pub(super) task: SolveFields,
    pub(super) limits: LimitFields,
}

impl Sealed for PegSolveRequest {
    type Subject = ProblemFields;
    type Task = SolveFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = request::RESULTS_OF_VERIFY;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        let finish =
            [("goal", &subject.goal), ("reach", &subject.reach)].into_iter().find(|(_, given)| given.is_some());
        if let Some((finish, _)) = finish.filter(|_| task.best_effort == Some(true)) {
            let fields = ["best_effort", finish];
            return Err(Error::of("best_effort", Cause::ConflictingFields { fields, choices: fields.into() }));
        }
        Ok(Self { setup: Setup::read(&subject)?, task, limits })
    }

    fn is_look_up(&self, solver: &peg::Solver) -> bool {
        let SolveFields { shortest, best_effort } = self.task;
        ![shortest, best_effort].contains(&Some(true)) && peg::solve::is_look_up(&self.setup.problem, &solver.tables)
    }
}

impl PegSolveRequest {
    pub(crate) fn problem(&self) -> &peg::Problem {
        &self.setup.problem
    }
}

impl Request for PegSolveRequest {
    fn time_limit_ms(&self) -> Option<u64> {
        self.limits.time_limit_ms
    }
}

impl PartialSchema for PegSolveRequest {
    fn schema() -> Node {
        let example = json!({"start": "57", "end": "24"});
        schema::body::<Self>("A peg position to solve.", example)
    }
}

impl ToSchema for PegSolveRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

/// The body of `POST /peg/analyze`.
#[derive(Clone, Debug)]
pub struct PegAnalyzeRequest {
    pub(super) setup: Setup,
    pub(super) task: AnalyzeFields,
    pub(super) limits: LimitFields,
}

impl Sealed for PegAnalyzeRequest {
    type Subject = ProblemFields;
    type Task = AnalyzeFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = request::RESULTS_OF_VERIFY;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        Ok(Self { setup: Setup::read(&subject)?, task, limits })
    }

    fn is_look_up(&self, solver: &peg::Solver) -> bool {
        let AnalyzeFields { count, finishes } = self.task;
        ![count, finishes].contains(&Some(true)) && peg::solve::is_look_up(&self.setup.problem, &solver.tables)
    }
}

impl Request for PegAnalyzeRequest {
    fn time_limit_ms(&self) -> Option<u64> {
        self.limits.time_limit_ms
    }
}

impl PartialSchema for PegAnalyzeRequest {
    fn schema() -> Node {
        let example = json!({
            "position": ["  ...", "  .x.", "..xxx..", "...x...", "...x...", "  ...", "  ..."],
            "end": "44", "count": true
        });
        schema::body::<Self>("A peg position whose jumps are to be judged.", example)
    }
}

impl ToSchema for PegAnalyzeRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

/// The body of `POST /peg/verify`.
#[derive(Clone, Debug)]
pub struct PegVerifyRequest {
    pub(super) setup: Setup,
    pub(super) moves: Vec<WrittenJump>,
    /// The fields and the moves as they were sent, to be read in other notations if a move is illegal.
    pub(super) sent: (ProblemFields, Value),
}

impl Sealed for PegVerifyRequest {
    type Subject = ProblemFields;
    type Task = VerifyFields;
    type Limits = NoFields;

    const IGNORED: &[&str] = &[
        "status",
        "reason",
        "text",
        "chains",
        "optimal",
        "lower_bound",
        "best",
        "limit",
        "elapsed_ms",
        "nodes",
        "warnings",
        "warning_causes",
    ];

    fn check(Fields { subject, task, is_verdict, .. }: Fields<Self>) -> Result<Self, Error> {
        let written = request::moves_to_verify(task.moves, is_verdict || subject.seed.is_some())?;
        let (setup, moves) = Setup::read_with_moves(&subject, Some(&written))?;
        Ok(Self { setup, moves, sent: (subject, written) })
    }
}

impl Request for PegVerifyRequest {}

impl PartialSchema for PegVerifyRequest {
    fn schema() -> Node {
        let example = json!({"figure": "cross", "moves": "54-52 34-54 55-53 52-54 64-44"});
        schema::body::<Self>("A peg position, and jumps to replay on it.", example)
    }
}

impl ToSchema for PegVerifyRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

/// The query of `GET /peg/boards`, which has no parameters.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PegBoardsRequest;

impl Sealed for PegBoardsRequest {
    type Subject = NoFields;
    type Task = NoFields;
    type Limits = NoFields;

    fn check(_: Fields<Self>) -> Result<Self, Error> {
        Ok(Self)
    }
}

impl Request for PegBoardsRequest {}

impl IntoParams for PegBoardsRequest {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Vec::new()
    }
}
