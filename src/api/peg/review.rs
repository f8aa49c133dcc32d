//! `POST /peg/review`.

use serde::Serialize;
use utoipa::ToSchema;

use super::echo::{PegEcho, PegMove, explained};
use super::setup::ProblemFields;
use super::verify::{PegVerifyRequest, VerifyFields, WINNING_LINE};
use crate::api::request::{Fields, FromFields, LimitFields, NoFields};
use crate::api::route::{Docs, Route, Work};
use crate::api::{Answer, Call, Cost, Error, Explanation, Solver, Status, StepOutcome};
use crate::common::Step;
use crate::peg::{self, Move};

const MISTAKE: &str = r#"{"figure": "cross", "moves": [
    {"from": "54", "over": "53", "to": "52"}, {"from": "34", "over": "44", "to": "54"},
    {"from": "54", "over": "55", "to": "56"}
]}"#;

/// The body of `POST /peg/review`.
#[derive(Clone, Debug)]
pub struct PegReviewRequest {
    game: PegVerifyRequest,
    limits: LimitFields,
}

impl FromFields for PegReviewRequest {
    type Subject = ProblemFields;
    type Task = VerifyFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = PegVerifyRequest::IGNORED;

    fn check(Fields { subject, task, limits, is_verdict }: Fields<Self>) -> Result<Self, Error> {
        Ok(Self { game: PegVerifyRequest::check(Fields { subject, task, limits: NoFields {}, is_verdict })?, limits })
    }
}

impl Route for PegReviewRequest {
    const DOCS: Docs = Docs {
        summary: "Review a game",
        description: "Judges each jump that was played, and finds the one that lost, what would have won, and why. \
            The budgets are for the whole game, and the mistake is looked for first. An illegal jump is a 422.",
        body: "A peg position, and the jumps that were played from it.",
        examples: &[("A game with a mistake", MISTAKE), ("A winning line", WINNING_LINE)],
        answer: "The review.",
    };

    fn work(&self, _: &peg::Solver) -> Work {
        Work::Search
    }

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /peg/review`: a verdict on each jump played, and the one that lost.
    pub fn peg_review(&self, request: &PegReviewRequest, call: &Call) -> Result<PegReviewAnswer, Error> {
        let (setup, line) = (&request.game.setup, self.legal_line(&request.game, call)?);
        let run = self.start(request.limits, call)?;
        let review = self.peg.review(&setup.problem, line.iter().copied(), &run.limits);
        let review = review.expect("verify has found every jump legal");
        let written = |played| PegMove::new(played, setup.naming());
        let step = |step: &Step<Move>| PegStep { played: written(step.played), outcome: StepOutcome::new(step) };
        Ok(PegReviewAnswer {
            cost: run.finish(review.limit),
            status: review.status.into(),
            explanation: review.explanation.map(|explanation| explained(explanation, setup)),
            won: review.won,
            chains: line.chains().count(),
            echo: PegEcho::new(setup, setup.problem.position()),
            steps: review.steps.iter().map(step).collect(),
            mistake: review.mistake.map(|mistake| PegMistake {
                index: mistake.index + 1,
                better: mistake.better.into_iter().map(written).collect(),
                explanation: explained(mistake.explanation, setup),
            }),
        })
    }
}

/// A played game, judged jump by jump. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "won": false, "chains": 1,
    "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  ...", "  .x.", "...x...", ".......", ".......", "  ...", "  ..."],
    "steps": [{"move": {"from": "54", "over": "64", "to": "74"}, "status": "unsolvable", "legal": 2, "winning": 1}],
    "mistake": {
        "index": 1, "better": [{"from": "64", "over": "54", "to": "44"}],
        "explanation": {"kind": "no_move", "detail": "No peg can jump.", "left": 1}
    },
    "elapsed_ms": 0.01, "nodes": 4
})))]
#[non_exhaustive]
pub struct PegReviewAnswer {
    /// Whether the starting position can be won.
    pub status: Status,
    /// Why not, if it cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
    /// Whether the game ended won.
    pub won: bool,
    /// How many chains the jumps make.
    pub chains: usize,
    /// The problem as it was understood, with the starting position.
    #[serde(flatten)]
    pub echo: PegEcho,
    /// One for each jump played.
    pub steps: Vec<PegStep>,
    /// Absent if there is none, or if the budget ended before it was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub mistake: Option<PegMistake>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for PegReviewAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.status)
    }
}

/// A jump that was played.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegStep {
    /// The move.
    #[serde(rename = "move")]
    pub played: PegMove,
    /// The verdict after it, and the choice before it.
    #[serde(flatten)]
    pub outcome: StepOutcome,
}

/// The jump from a position that is proved solvable to one that is proved unsolvable.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegMistake {
    /// Its place in the game, from 1.
    pub index: usize,
    /// The jumps that are proved to win in its place.
    pub better: Vec<PegMove>,
    /// Why the position after it is lost.
    pub explanation: Explanation,
}
