//! `POST /peg/analyze`.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::echo::{PegEcho, PegMove, explained, kind, reason};
use super::setup::{ProblemFields, Setup};
use crate::api::request::{Fields, FromFields, LimitFields};
use crate::api::route::{Docs, Route, Work};
use crate::api::schema::forms::HoleInput;
use crate::api::{Answer, Call, Cost, Counts, Error, Explanation, MoveOutcome, Outcome, Solver, Status};
use crate::error::{Expected, ParseError};
use crate::peg::{self, AnalyzeOptions, AnalyzeReport, Cell, Ending, Label, Move, Proof};
use crate::search::{self, Judged, Shortest};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalyzeFields {
    /// Adds `solutions` and `win_chance` to the position and to each option.
    count: Option<bool>,
    /// Adds `finishes`: where the last peg can stand, whatever `end` is. Up to half of the budget goes to this
    /// before the options are judged.
    finishes: Option<bool>,
    /// `true` adds `rating` to a position that can be won. A number, as in a deal's answer, is ignored.
    #[schema(value_type = serde_json::Value, required = false)]
    rating: Option<Value>,
    /// Adds `chains` and `optimal` to each winning option. Half of the budget is held back for this.
    shortest: Option<bool>,
    /// With `shortest`: the hole of the peg that has just jumped. Going on with it begins no new chain.
    #[schema(value_type = Option<HoleInput>)]
    moving: Option<Value>,
    /// If the position is lost, adds `explanation`: the simplest reason why, in the game's own terms.
    explain: Option<bool>,
}

/// The body of `POST /peg/analyze`.
#[derive(Clone, Debug)]
pub struct PegAnalyzeRequest {
    setup: Setup,
    moving: Option<Cell>,
    wants_rating: bool,
    task: AnalyzeFields,
    limits: LimitFields,
}

impl FromFields for PegAnalyzeRequest {
    type Subject = ProblemFields;
    type Task = AnalyzeFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = super::verify::RESULTS;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        if let Some(other) = task.rating.as_ref().filter(|rating| !rating.is_boolean() && !rating.is_number()) {
            return Err(Error::reading("rating")(ParseError::wrong_type("rating", Expected::Boolean, other)));
        }
        let (setup, moving) = Setup::read_with_moving(&subject, task.moving.as_ref())?;
        Ok(Self { setup, moving, wants_rating: task.rating == Some(Value::Bool(true)), task, limits })
    }
}

impl Route for PegAnalyzeRequest {
    const DOCS: Docs = Docs {
        summary: "Judge every jump",
        description: "Gives a verdict on the position and on each legal jump, winners first.",
        body: "A peg position whose jumps are to be judged.",
        examples: &[
            ("Which jumps win", r#"{"figure": "cross"}"#),
            ("With counts", r#"{"board": "triangle5", "start": "4", "count": true}"#),
            ("Where the last peg can stand", r#"{"board": "triangle5", "start": "1", "finishes": true}"#),
            ("Which jumps keep par", r#"{"figure": "cross", "shortest": true, "moving": "54"}"#),
            ("Out of budget", r#"{"board": "square9", "start": "e5", "node_limit": 10}"#),
        ],
        answer: "The verdicts.",
    };

    fn work(&self, solver: &peg::Solver) -> Work {
        let AnalyzeFields { count, finishes, shortest, explain, .. } = self.task;
        let wants_more = [count, finishes, shortest, explain].contains(&Some(true)) || self.wants_rating;
        if !wants_more && solver.is_look_up(&self.setup.problem) { Work::Quick } else { Work::Search }
    }

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /peg/analyze`: a verdict on the position and on each legal jump.
    pub fn peg_analyze(&self, request: &PegAnalyzeRequest, call: &Call) -> Result<PegAnalyzeAnswer, Error> {
        let (problem, naming) = (&request.setup.problem, request.setup.naming());
        let (count, wants_par) = (request.task.count == Some(true), request.task.shortest == Some(true));
        let options = AnalyzeOptions::default()
            .count(count)
            .finishes(request.task.finishes == Some(true))
            .rating(request.wants_rating)
            .shortest(wants_par)
            .moving(request.moving)
            .explain(request.task.explain == Some(true));
        let run = self.start(request.limits, call)?;
        let AnalyzeReport { analysis, finishes, rating, shortest, explanation, limit } =
            self.peg.analyze_with(problem, &options, &run.limits);
        let cost = run.finish(limit);

        let option = |option: &Judged<Move, Proof>| {
            let win = shortest.iter().find(|win| win.line[0] == option.played);
            let par = (wants_par && option.status == search::Status::Solvable).then_some(win);
            PegOption {
                played: PegMove::new(option.played, naming),
                outcome: self.wording.move_outcome(option.status, option.proof.as_ref().map(kind)),
                counts: Counts::new(count, option.count),
                chains: par.map(|win| win.map(|win| win.chains)),
                optimal: par.map(|win| win.is_some_and(Shortest::is_optimal)),
            }
        };
        let finish = |Ending { end, status }| PegFinish { end: naming.of_cell(end), status: status.into() };
        Ok(PegAnalyzeAnswer {
            outcome: self.wording.outcome(analysis.status, analysis.proof.as_ref().map(|proof| reason(proof, naming))),
            echo: PegEcho::new(&request.setup, problem.position()),
            counts: Counts::new(count, analysis.count),
            rating: (request.wants_rating && analysis.status == search::Status::Solvable).then_some(rating),
            options: analysis.options.iter().map(option).collect(),
            finishes: finishes.map(|endings| endings.into_iter().map(finish).collect()),
            explanation: explanation.map(|explanation| explained(explanation, &request.setup)),
            cost,
        })
    }
}

/// A verdict on a peg position and on each of its jumps. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  ...", "  .x.", "...x...", ".......", ".......", "  ...", "  ..."],
    "options": [
        {"move": {"from": "64", "over": "54", "to": "44"}, "status": "solvable"},
        {"move": {"from": "54", "over": "64", "to": "74"}, "status": "unsolvable", "reason": {"kind": "table"}}
    ],
    "elapsed_ms": 0.001, "nodes": 2
})))]
#[non_exhaustive]
pub struct PegAnalyzeAnswer {
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The problem as it was understood.
    #[serde(flatten)]
    pub echo: PegEcho,
    /// The counts, if the request asked for them.
    #[serde(flatten)]
    pub counts: Counts,
    /// With `rating`, if the status is `solvable`: one more means about twice the effort for simulated players, and the
    /// cross rates about 3. It was not measured on people. `null` if the budget ended first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    pub rating: Option<Option<f64>>,
    /// Every legal jump: winners, then unknown ones, then losers.
    pub options: Vec<PegOption>,
    /// With `finishes`: a verdict for each hole that a parity argument, the position's class, leaves open for the last
    /// peg. No other hole can be reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub finishes: Option<Vec<PegFinish>>,
    /// With `explain`, if the status is `unsolvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for PegAnalyzeAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// A legal jump, and the verdict on the position after it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegOption {
    /// The move.
    #[serde(rename = "move")]
    pub played: PegMove,
    /// The verdict.
    #[serde(flatten)]
    pub outcome: MoveOutcome,
    /// The counts, if the request asked for them.
    #[serde(flatten)]
    pub counts: Counts,
    /// With `shortest`, if it wins: the fewest chains found that are still to begin, this jump's included. `null` if
    /// the budget ended before any line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>)]
    pub chains: Option<Option<u32>>,
    /// With `chains`: whether it is proved that no win by this jump takes fewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub optimal: Option<bool>,
}

/// A hole, and whether the position can be played down to one peg on it.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegFinish {
    /// The hole of the last peg.
    #[schema(value_type = String)]
    pub end: Label,
    /// The verdict.
    pub status: Status,
}
