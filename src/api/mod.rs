//! Requests, answers, and one plain function a route.
//!
//! A request is read from the JSON body or the query that its HTTP route takes, and an answer serialises to the JSON
//! that the route returns. `openapi.yaml` describes both.
//!
//! ```
//! use solitaire_solver::api::{self, Answer, Call, Settings, Solver, Status};
//!
//! let solver = Solver::new(Settings::default());
//! let request = api::from_json(br#"{"board": "triangle5", "start": 1, "end": 1}"#)?;
//! let answer = solver.peg_solve(&request, &Call::default())?;
//! assert_eq!(answer.status(), Some(Status::Solvable));
//!
//! let json = serde_json::to_value(&answer)?;
//! assert_eq!(json["moves"][12]["to"], "1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod error;
mod json;
pub(crate) mod peg;
mod request;
mod seed;
mod solver;
pub(crate) mod tower;
pub(crate) mod verdict;

pub use crate::search::Cancel;
pub use call::Call;
pub(crate) use error::Code;
pub use error::Error;
pub use peg::answers::{PegAnalyzeAnswer, PegBoardsAnswer, PegDealAnswer, PegSolveAnswer, PegVerifyAnswer};
pub use peg::requests::{PegAnalyzeRequest, PegBoardsRequest, PegDealRequest, PegSolveRequest, PegVerifyRequest};
pub(crate) use request::{Entries, from_entries};
pub use request::{Request, from_json, from_query};
pub(crate) use seed::or_random as seed_or_random;
pub use solver::{Settings, Solver};
pub use tower::answers::{TowerAnalyzeAnswer, TowerDealAnswer, TowerSolveAnswer, TowerVerifyAnswer};
pub use tower::requests::{TowerAnalyzeRequest, TowerDealRequest, TowerSolveRequest, TowerVerifyRequest};
pub use verdict::{Answer, Status};
