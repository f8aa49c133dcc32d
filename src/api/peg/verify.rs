//! `POST /peg/verify`.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::echo::{PegEcho, PegMove};
use super::other_numbering;
use super::setup::{ProblemFields, Setup};
use crate::api::request::{self, Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route};
use crate::api::schema::build::{component, list, named};
use crate::api::{Answer, Call, Error, Replay, Solver};
use crate::peg::notation::WrittenJump;
use crate::peg::{Move, Position};
use crate::search::Line;

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct VerifyFields {
    /// The line to replay. Required, unless the body is the whole answer of deal or solve.
    #[schema(value_type = Option<PegMovesInput>)]
    pub moves: Option<Value>,
}

component!(PegMovesInput, using PegMove => list(named::<PegMove>()).description(Some(
    "Jumps as solve and analyze return them. Also read: a jump with no `over`, a chain as an array of holes, and text \
     such as `\"64-44 56-54 75-73-53\"`, with any dash or arrow, line numbers, brackets, or a hole and a direction.",
)));

pub(super) const WINNING_LINE: &str = r#"{"figure": "cross", "moves": [
    {"from": "54", "over": "53", "to": "52"}, {"from": "34", "over": "44", "to": "54"},
    {"from": "55", "over": "54", "to": "53"}, {"from": "52", "over": "53", "to": "54"},
    {"from": "64", "over": "54", "to": "44"}
]}"#;
const MISPRINT: &str = r#"{"start": "44", "moves": [
    {"from": "64", "over": "54", "to": "44"}, {"from": "46", "over": "45", "to": "44"}
]}"#;

/// What this route's answer has besides the problem.
pub(super) const RESULTS: &[&str] =
    &["valid", "won", "played", "left", "chains", "error", "warnings", "warning_causes"];

/// The body of `POST /peg/verify`.
#[derive(Clone, Debug)]
pub struct PegVerifyRequest {
    pub(super) setup: Setup,
    moves: Vec<WrittenJump>,
    /// The fields and the moves as they were sent, to be read in other notations if a move is illegal.
    sent: (ProblemFields, Value),
}

impl PegVerifyRequest {
    /// The first so many jumps, which must be `legal`.
    fn line(&self, legal: usize) -> Line<Move> {
        let board = &self.setup.problem.board;
        let on_board = |WrittenJump { from, to, .. }: &WrittenJump| {
            Some(Move::new(board.cell(*from.as_ref().ok()?), board.cell(*to.as_ref().ok()?)))
        };
        self.moves[..legal].iter().filter_map(on_board).collect()
    }
}

impl FromFields for PegVerifyRequest {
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
        "explanation",
        "rescue",
        "certificate",
        "limit",
        "elapsed_ms",
        "nodes",
        "warnings",
        "warning_causes",
    ];

    fn check(Fields { subject, task, is_verdict, .. }: Fields<Self>) -> Result<Self, Error> {
        let written = request::moves_to_verify(task.moves, is_verdict || subject.seed.is_some())?;
        let (setup, moves) = Setup::read_with_moves(&subject, &written)?;
        Ok(Self { setup, moves, sent: (subject, written) })
    }
}

impl Route for PegVerifyRequest {
    const DOCS: Docs = Docs {
        summary: "Check a line of jumps",
        description: "Replays the jumps and explains the first illegal one, which is an answer and not an error.",
        body: "A peg position, and jumps to replay on it.",
        examples: &[("A winning line", WINNING_LINE), ("A line with a misprint", MISPRINT)],
        answer: "How far the line goes.",
    };
}

impl Solver {
    /// `POST /peg/verify`: replays a line, and explains its first illegal jump.
    pub fn peg_verify(&self, request: &PegVerifyRequest, _: &Call) -> Result<PegVerifyAnswer, Error> {
        let setup = &request.setup;
        let play = |position: &mut Position, jump: &WrittenJump| jump.play(position, setup.numbering);
        let replay = setup.problem.verify_with(&request.moves, play);
        let (fields, moves) = &request.sent;
        let mut progress = Replay::new(&replay, replay.position.peg_count());
        // Each jump takes a peg, so no longer line is legal in any notation.
        let may_be_legal = request.moves.len() < setup.problem.board.hole_count();
        if let Some(illegal) = progress.error.as_mut().filter(|_| may_be_legal) {
            illegal.legal_as = other_numbering::legal_as(setup, fields, moves);
            illegal.detail.extend(other_numbering::advice(&illegal.legal_as).map(|advice| format!(" {advice}")));
        }
        let chains = request.line(replay.played).chains().count();
        Ok(PegVerifyAnswer { replay: progress, chains, echo: PegEcho::new(setup, replay.position) })
    }

    /// The request's jumps, or the error for the first that is illegal.
    pub(super) fn legal_line(&self, request: &PegVerifyRequest, call: &Call) -> Result<Line<Move>, Error> {
        self.peg_verify(request, call)?.replay.refuse_if_illegal()?;
        Ok(request.line(request.moves.len()))
    }
}

/// A line of jumps, replayed. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "valid": true, "won": false, "played": 1, "left": 31, "chains": 1,
    "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  xxx", "  x.x", "xxx.xxx", "xxxxxxx", "xxxxxxx", "  xxx", "  xxx"]
})))]
#[non_exhaustive]
pub struct PegVerifyAnswer {
    /// How far the line got.
    #[serde(flatten)]
    pub replay: Replay,
    /// How many chains the legal jumps make.
    pub chains: usize,
    /// The problem as it was understood.
    #[serde(flatten)]
    pub echo: PegEcho,
}

impl Answer for PegVerifyAnswer {}
