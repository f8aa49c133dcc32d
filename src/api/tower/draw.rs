//! `POST /tower/draw`.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::setup::LayoutFields;
use super::verify::{TowerMovesInput, TowerVerifyRequest, VerifyFields, WINNING_LINE};
use crate::api::request::{Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route};
use crate::api::{Call, DrawAnswer, Error, Solver};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct DrawFields {
    /// A line to show, with a panel for each move. Without it, the picture is of the position.
    #[schema(value_type = Option<TowerMovesInput>)]
    moves: Option<Value>,
}

/// The body of `POST /tower/draw`.
#[derive(Clone, Debug)]
pub struct TowerDrawRequest(TowerVerifyRequest);

impl FromFields for TowerDrawRequest {
    type Subject = LayoutFields;
    type Task = DrawFields;
    type Limits = NoFields;

    const IGNORED: &[&str] = TowerVerifyRequest::IGNORED;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        // As in a verdict, there need be no moves.
        let task = VerifyFields { moves: task.moves };
        TowerVerifyRequest::check(Fields { subject, task, limits, is_verdict: true }).map(Self)
    }
}

impl Route for TowerDrawRequest {
    const DOCS: Docs = Docs {
        summary: "Draw a picture",
        description: "Shows the layout, or one numbered panel for each of `moves`. The whole answer of solve is a \
            valid body. An illegal move is a 422.",
        body: "A layout to draw, and perhaps moves to show on it.",
        examples: &[
            ("Step by step", WINNING_LINE),
            ("The position alone", r#"{"rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"]}"#),
        ],
        answer: "The picture.",
    };
}

impl Solver {
    /// `POST /tower/draw`: the layout, or a panel for each of `moves`.
    pub fn tower_draw(&self, TowerDrawRequest(request): &TowerDrawRequest, call: &Call) -> Result<DrawAnswer, Error> {
        self.tower_verify(request, call)?.replay.refuse_if_illegal()?;
        let picture = request.layout.draw(request.moves.iter().copied());
        Ok(DrawAnswer::new(&picture.expect("verify has found every move legal"), &request.warnings))
    }
}
