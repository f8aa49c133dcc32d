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
mod coach;
mod draw;
mod error;
mod peg;
pub(crate) mod request;
mod request_schema;
pub(crate) mod route;
pub(crate) mod routes;
pub(crate) mod schema;
pub(crate) mod seed;
mod solver;
mod tower;
mod verdict;

pub use crate::search::Cancel;
pub use call::Call;
pub use coach::{Explanation, ExplanationKind, StepOutcome};
pub use draw::DrawAnswer;
pub(crate) use error::Code;
pub use error::Error;
#[cfg(any(feature = "server", all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use error::MAX_BODY_BYTES;
pub use peg::*;
pub use routes::{Request, from_json, from_query};
pub use solver::{Settings, Solver};
pub use tower::*;
pub use verdict::{
    Answer, Cost, Counts, IllegalMove, MoveOutcome, MoveReason, Outcome, PegNumbering, Reason, ReasonKind, Replay,
    Status,
};
