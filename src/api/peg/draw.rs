//! `POST /peg/draw`.

use serde_json::json;
use utoipa::{PartialSchema, ToSchema};

use super::fields::{DrawFields, ProblemFields, VerifyFields};
use crate::api::request::{Fields, NoFields, Sealed};
use crate::api::schema::body as schema;
use crate::api::schema::build::Node;
use crate::api::{Call, DrawAnswer, Error, PegVerifyRequest, Request, Solver, draw};
use crate::peg::Move;
use crate::peg::notation::WrittenJump;

/// The body of `POST /peg/draw`.
#[derive(Clone, Debug)]
pub struct PegDrawRequest(PegVerifyRequest);

impl Sealed for PegDrawRequest {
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

impl Request for PegDrawRequest {}

impl PartialSchema for PegDrawRequest {
    fn schema() -> Node {
        let example = json!({"figure": "cross", "moves": "54-52 34-54 55-53 52-54 64-44"});
        schema::body::<Self>("A peg position to draw, and perhaps jumps to show on it.", example)
    }
}

impl ToSchema for PegDrawRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

impl Solver {
    /// `POST /peg/draw`: the position, or a panel for each chain of `moves`.
    pub fn peg_draw(&self, PegDrawRequest(request): &PegDrawRequest, call: &Call) -> Result<DrawAnswer, Error> {
        draw::refuse_if(self.peg_verify(request, call)?.replay.error)?;
        let (setup, board) = (&request.setup, &request.setup.problem.board);
        let on_board = |WrittenJump { from, to, .. }: &WrittenJump| {
            Some(Move::new(board.cell(*from.as_ref().ok()?), board.cell(*to.as_ref().ok()?)))
        };
        let picture = setup.problem.draw(request.moves.iter().filter_map(on_board), setup.numbering);
        Ok(DrawAnswer::new(&picture.expect("verify has found every jump legal"), &setup.warnings))
    }
}
