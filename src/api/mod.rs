//! Requests, answers, and one plain function a route, for programs that pass JSON along.
//!
//! A request is read from the JSON body or the query that its HTTP route takes, and an answer serialises to the JSON
//! that the route returns. `openapi.yaml` describes both. To build a position in code, use [`peg`](crate::peg) and
//! [`tower`](crate::tower).
//!
//! ```
//! use solitaire_solver::api::{self, Call, Settings, Solver, Status};
//!
//! let solver = Solver::new(Settings::default());
//! let request = api::from_json(br#"{"board": "triangle5", "start": 1, "end": 1}"#)?;
//! let answer = solver.peg_solve(&request, &Call::default())?;
//! assert_eq!(answer.outcome.status, Status::Solvable);
//! assert_eq!(answer.moves.unwrap()[12].to.as_str(), "1");
//! # Ok::<(), api::Error>(())
//! ```

mod call;
mod draw;
mod error;
pub(crate) mod peg;
pub(crate) mod request;
mod schema;
pub(crate) mod seed;
mod solver;
pub(crate) mod tower;
mod verdict;

pub use crate::search::Cancel;
pub use call::Call;
pub use draw::DrawAnswer;
pub use error::Error;
pub(crate) use error::{Code, MAX_BODY_BYTES};
pub use peg::answers::{
    PegAnalyzeAnswer, PegBest, PegBoard, PegBoardsAnswer, PegDealAnswer, PegEcho, PegEnd, PegFinish, PegMove,
    PegOption, PegSolveAnswer, PegVerifyAnswer,
};
pub use peg::deal::PegDealRequest;
pub use peg::draw::PegDrawRequest;
pub use peg::requests::{PegAnalyzeRequest, PegBoardsRequest, PegSolveRequest, PegVerifyRequest};
pub use request::{Request, from_json, from_query};
pub use solver::{Settings, Solver};
pub use tower::answers::{
    TowerAnalyzeAnswer, TowerBest, TowerDealAnswer, TowerMove, TowerOption, TowerPick, TowerSolveAnswer,
    TowerVerifyAnswer,
};
pub use tower::draw::TowerDrawRequest;
pub use tower::requests::{TowerAnalyzeRequest, TowerDealRequest, TowerSolveRequest, TowerVerifyRequest};
pub use verdict::{
    Answer, Cost, Counts, IllegalMove, MoveOutcome, MoveReason, Outcome, PegNumbering, Reason, ReasonKind, Replay,
    Status,
};
