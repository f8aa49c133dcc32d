//! Peg solitaire's routes, one in each file: its fields, their check, the call to the library, and the answer.
//!
//! The doc comments on fields and answers become their OpenAPI descriptions.

mod analyze;
mod boards;
mod deal;
mod draw;
mod echo;
mod other_numbering;
mod review;
mod setup;
mod solve;
mod verify;

pub use analyze::{PegAnalyzeAnswer, PegAnalyzeRequest, PegFinish, PegOption};
pub use boards::{PegBoard, PegBoardsAnswer, PegBoardsRequest};
pub use deal::{PegDealAnswer, PegDealRequest};
pub use draw::PegDrawRequest;
pub use echo::{PegEcho, PegEnd, PegMove};
pub use review::{PegMistake, PegReviewAnswer, PegReviewRequest, PegStep};
pub use solve::{PegBest, PegRescue, PegSolveAnswer, PegSolveRequest};
pub use verify::{PegVerifyAnswer, PegVerifyRequest};
