//! `POST /peg/draw`.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::setup::ProblemFields;
use super::verify::{PegMovesInput, PegVerifyRequest, VerifyFields, WINNING_LINE};
use crate::api::request::{Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route};
use crate::api::{Call, DrawAnswer, Error, Solver};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct DrawFields {
    /// A line to show, with a panel for each chain. Without it, the picture is of the position.
    #[schema(value_type = Option<PegMovesInput>)]
    moves: Option<Value>,
}

/// The body of `POST /peg/draw`.
#[derive(Clone, Debug)]
pub struct PegDrawRequest(PegVerifyRequest);

impl FromFields for PegDrawRequest {
    type Subject = ProblemFields;
    type Task = DrawFields;
    type Limits = NoFields;

    const IGNORED: &[&str] = PegVerifyRequest::IGNORED;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        // As in a verdict, there need be no moves.
        let task = VerifyFields { moves: task.moves };
        PegVerifyRequest::check(Fields { subject, task, limits, is_verdict: true }).map(Self)
    }
}

impl Route for PegDrawRequest {
    const DOCS: Docs = Docs {
        summary: "Draw a picture",
        description: "Shows the position, or one numbered panel for each chain of `moves`, with an arrow. The \
            whole answer of solve is a valid body. An illegal move is a 422.",
        body: "A peg position to draw, and perhaps jumps to show on it.",
        examples: &[("Step by step", WINNING_LINE), ("The position alone", r#"{"figure": "cross"}"#)],
        answer: "The picture.",
    };
}

impl Solver {
    /// `POST /peg/draw`: the position, or a panel for each chain of `moves`.
    pub fn peg_draw(&self, PegDrawRequest(request): &PegDrawRequest, call: &Call) -> Result<DrawAnswer, Error> {
        let setup = &request.setup;
        let picture = setup.problem.draw(self.legal_line(request, call)?, setup.numbering);
        Ok(DrawAnswer::new(&picture.expect("verify has found every jump legal"), &setup.warnings))
    }
}
