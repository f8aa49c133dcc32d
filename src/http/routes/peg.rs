//! Peg solitaire's routes. The doc comments become their OpenAPI descriptions.

use utoipa_axum::routes;

use super::Routes;
use super::checked::{Checked, Reply};
use crate::api::{
    PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegBoardsRequest, PegDealAnswer, PegDealRequest,
    PegSolveAnswer, PegSolveRequest, PegVerifyAnswer, PegVerifyRequest, Solver,
};

const GAME: &str = "peg";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(peg_solve))
        .routes(routes!(peg_analyze))
        .routes(routes!(peg_verify))
        .routes(routes!(peg_deal))
        .routes(routes!(peg_boards))
}

/// Solve a position
///
/// Finds a winning line, or proves that there is none, on a named board or a drawn one. If the budget ends first the
/// status is `unknown`.
#[utoipa::path(post, path = "/peg/solve", tag = GAME, request_body = PegSolveRequest,
    responses((status = OK, description = "The verdict.", body = PegSolveAnswer)))]
async fn peg_solve(checked: Checked<PegSolveRequest>) -> Reply {
    checked.search(GAME, Solver::peg_solve).await
}

/// Judge every jump
///
/// Gives a verdict on the position and on each legal jump, winners first.
#[utoipa::path(post, path = "/peg/analyze", tag = GAME, request_body = PegAnalyzeRequest,
    responses((status = OK, description = "The verdicts.", body = PegAnalyzeAnswer)))]
async fn peg_analyze(checked: Checked<PegAnalyzeRequest>) -> Reply {
    checked.search(GAME, Solver::peg_analyze).await
}

/// Check a line of jumps
///
/// Replays the jumps and explains the first illegal one, which is an answer and not an error.
#[utoipa::path(post, path = "/peg/verify", tag = GAME, request_body = PegVerifyRequest,
    responses((status = OK, description = "How far the line goes.", body = PegVerifyAnswer)))]
async fn peg_verify(checked: Checked<PegVerifyRequest>) -> Reply {
    checked.quick(GAME, Solver::peg_verify).await
}

/// Deal a puzzle
///
/// Makes a position that can be played down to one peg on `end`. The whole answer is a valid body for the other peg
/// routes.
#[utoipa::path(get, path = "/peg/deal", tag = GAME, params(PegDealRequest),
    responses((status = OK, description = "The puzzle. With `seed` it may be cached for good.", body = PegDealAnswer)))]
async fn peg_deal(checked: Checked<PegDealRequest>) -> Reply {
    checked.deal(GAME, PegDealRequest::is_seeded, Solver::peg_deal).await
}

/// List the named boards
///
/// Gives each board's shape and its traditional figures.
#[utoipa::path(get, path = "/peg/boards", tag = GAME,
    responses((status = OK, description = "The boards.", body = PegBoardsAnswer)))]
async fn peg_boards(checked: Checked<PegBoardsRequest>) -> Reply {
    checked.quick(GAME, Solver::peg_boards).await
}
