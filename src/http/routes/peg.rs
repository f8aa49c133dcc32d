//! Peg solitaire's routes. The doc comments become their OpenAPI descriptions.
//!
//! Examples are numbered, because the document sorts them by name and `/docs` shows the first.

use utoipa_axum::routes;

use super::Routes;
use super::checked::{Checked, Reply};
use crate::api::{
    PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegBoardsRequest, PegDealAnswer, PegDealRequest,
    PegDrawRequest, PegSolveAnswer, PegSolveRequest, PegVerifyAnswer, PegVerifyRequest, Solver,
};

const GAME: &str = "peg";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(peg_solve))
        .routes(routes!(peg_analyze))
        .routes(routes!(peg_verify))
        .routes(routes!(peg_draw))
        .routes(routes!(peg_deal))
        .routes(routes!(peg_boards))
}

/// Solve a position
///
/// Finds a winning line, or proves that there is none, on a named board or a drawn one. If the budget ends first the
/// status is `unknown`.
#[utoipa::path(post, path = "/peg/solve", tag = GAME,
    request_body(content = PegSolveRequest, examples(
        ("1. The classic game" = (value = json!({"start": "44", "end": "44"}))),
        ("2. A drawn board" = (value = json!({"position": ["xx..", "..x.", "...x"], "board": "custom"}))),
        ("3. A pattern to finish in" = (value = json!({"pegs": ["d2", "d3", "a4"], "goal": ["d4", "a4"]}))),
        ("4. The fewest chains" = (value = json!({"board": "triangle5", "start": 1, "end": 1, "shortest": true}))),
        ("5. A proof by pagoda" = (value = json!({"board": "diamond", "notation": "numbered", "start": 7, "end": 13}))),
        ("6. The best of a lost game" = (value = json!({"board": "triangle4", "start": 1, "best_effort": true}))),
        ("7. Out of budget" = (value = json!({"board": "square9", "start": "e5", "node_limit": 10}))),
    )),
    responses((status = OK, description = "The verdict.", body = PegSolveAnswer)))]
async fn peg_solve(checked: Checked<PegSolveRequest>) -> Reply {
    checked.search(GAME, Solver::peg_solve).await
}

/// Judge every jump
///
/// Gives a verdict on the position and on each legal jump, winners first.
#[utoipa::path(post, path = "/peg/analyze", tag = GAME,
    request_body(content = PegAnalyzeRequest, examples(
        ("1. Which jumps win" = (value = json!({"figure": "cross"}))),
        ("2. With counts" = (value = json!({"board": "triangle5", "start": 4, "count": true}))),
        ("3. Where the last peg can stand" = (value = json!({"board": "triangle5", "start": 1, "finishes": true}))),
        ("4. Out of budget" = (value = json!({"board": "square9", "start": "e5", "node_limit": 10}))),
    )),
    responses((status = OK, description = "The verdicts.", body = PegAnalyzeAnswer)))]
async fn peg_analyze(checked: Checked<PegAnalyzeRequest>) -> Reply {
    checked.search(GAME, Solver::peg_analyze).await
}

/// Check a line of jumps
///
/// Replays the jumps and explains the first illegal one, which is an answer and not an error.
#[utoipa::path(post, path = "/peg/verify", tag = GAME,
    request_body(content = PegVerifyRequest, examples(
        ("1. A winning line" = (value = json!({"figure": "cross", "moves": "54-52 34-54 55-53 52-54 64-44"}))),
        ("2. A line with a misprint" = (value = json!({"start": "44", "moves": "64-44 56-54 44-64 52-53"}))),
    )),
    responses((status = OK, description = "How far the line goes.", body = PegVerifyAnswer)))]
async fn peg_verify(checked: Checked<PegVerifyRequest>) -> Reply {
    checked.inline(GAME, Solver::peg_verify)
}

/// Draw a picture
///
/// Shows the position, or one numbered panel for each chain of `moves`, with an arrow. The whole answer of solve is a
/// valid body. An illegal move is a 422.
#[utoipa::path(post, path = "/peg/draw", tag = GAME,
    request_body(content = PegDrawRequest, examples(
        ("1. Step by step" = (value = json!({"figure": "cross", "moves": "54-52 34-54 55-53 52-54 64-44"}))),
        ("2. The position alone" = (value = json!({"figure": "cross"}))),
    )),
    responses((status = OK, description = "The picture.", body = String, content_type = "image/svg+xml")))]
async fn peg_draw(checked: Checked<PegDrawRequest>) -> Reply {
    checked.draw(Solver::peg_draw).await
}

/// Deal a puzzle
///
/// Makes a position that can be played down to one peg on `end`, of a given difficulty or with one solution if the
/// query asks. The whole answer is a valid body for the other peg routes.
#[utoipa::path(get, path = "/peg/deal", tag = GAME, params(PegDealRequest),
    responses((status = OK, description = "The puzzle. With `seed` it may be cached for good.", body = PegDealAnswer)))]
async fn peg_deal(checked: Checked<PegDealRequest>) -> Reply {
    checked.deal(GAME, Solver::peg_deal).await
}

/// List the named boards
///
/// Gives each board's shape and its traditional figures.
#[utoipa::path(get, path = "/peg/boards", tag = GAME,
    responses((status = OK, description = "The boards.", body = PegBoardsAnswer)))]
async fn peg_boards(checked: Checked<PegBoardsRequest>) -> Reply {
    checked.inline(GAME, Solver::peg_boards)
}
