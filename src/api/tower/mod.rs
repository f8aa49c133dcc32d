//! The Tower's routes, one in each file: its fields, their check, the call to the library, and the answer.
//!
//! No layout has enough positions for a long search, so all of them are quick work. The doc comments on fields and
//! answers become their OpenAPI descriptions.

mod analyze;
mod deal;
mod draw;
mod echo;
mod review;
mod setup;
mod solve;
mod verify;

pub use analyze::{TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerOption};
pub use deal::{TowerDealAnswer, TowerDealRequest};
pub use draw::TowerDrawRequest;
pub use echo::{TowerMove, TowerPick};
pub use review::{TowerMistake, TowerReviewAnswer, TowerReviewRequest, TowerStep};
pub use solve::{TowerBest, TowerSolveAnswer, TowerSolveRequest};
pub use verify::{TowerVerifyAnswer, TowerVerifyRequest};
