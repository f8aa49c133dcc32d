//! `POST /tower/draw`.

use serde_json::json;
use utoipa::{PartialSchema, ToSchema};

use super::fields::{DrawFields, LayoutFields, VerifyFields};
use crate::api::request::{Fields, NoFields, Sealed};
use crate::api::schema::body as schema;
use crate::api::schema::build::Node;
use crate::api::{Call, DrawAnswer, Error, Request, Solver, TowerVerifyRequest, draw};

/// The body of `POST /tower/draw`.
#[derive(Clone, Debug)]
pub struct TowerDrawRequest(TowerVerifyRequest);

impl Sealed for TowerDrawRequest {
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

impl Request for TowerDrawRequest {}

impl PartialSchema for TowerDrawRequest {
    fn schema() -> Node {
        let example = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "moves": "1-0 1-1, 0-0 0-2, 2-1 2-2"});
        schema::body::<Self>("A layout to draw, and perhaps moves to show on it.", example)
    }
}

impl ToSchema for TowerDrawRequest {
    fn schemas(schemas: &mut Vec<(String, Node)>) {
        schema::referenced::<Self>(schemas);
    }
}

impl Solver {
    /// `POST /tower/draw`: the layout, or a panel for each of `moves`.
    pub fn tower_draw(&self, TowerDrawRequest(request): &TowerDrawRequest, call: &Call) -> Result<DrawAnswer, Error> {
        draw::refuse_if(self.tower_verify(request, call)?.replay.error)?;
        let picture = request.layout.draw(request.moves.iter().copied());
        Ok(DrawAnswer::new(&picture.expect("verify has found every move legal"), &request.warnings))
    }
}
