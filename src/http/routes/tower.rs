//! The Tower's routes. The doc comments become their OpenAPI descriptions.
//!
//! No layout has enough positions for a long search, so none of them goes to the pool but a deal and a picture.
//!
//! Examples are numbered, because the document sorts them by name and `/docs` shows the first.

use utoipa_axum::routes;

use super::Routes;
use super::checked::{Checked, Reply};
use crate::api::{
    Solver, TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerDealAnswer, TowerDealRequest, TowerDrawRequest,
    TowerSolveAnswer, TowerSolveRequest, TowerVerifyAnswer, TowerVerifyRequest,
};

const GAME: &str = "tower";

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(tower_solve))
        .routes(routes!(tower_analyze))
        .routes(routes!(tower_verify))
        .routes(routes!(tower_draw))
        .routes(routes!(tower_deal))
}

/// Solve a layout
///
/// Finds a winning line, or proves that there is none. The layout may be a full deal, a game in progress, or a
/// smaller one.
#[utoipa::path(post, path = "/tower/solve", tag = GAME,
    request_body(content = TowerSolveRequest, examples(
        ("1. A small layout" = (value = json!({"columns": [["1-0", "0-0", "2-1"], ["1-1", "0-2", "2-2"]]}))),
        ("2. A game in progress, by rows" = (value = json!({"rows": ["0-0 .", "2-1 0-2", ". 2-2"]}))),
        ("3. The best of a lost game" =
            (value = json!({"columns": ["1-0 0-0 2-1", "1-1 2-0 2-2"], "best_effort": true}))),
    )),
    responses((status = OK, description = "The verdict.", body = TowerSolveAnswer)))]
async fn tower_solve(checked: Checked<TowerSolveRequest>) -> Reply {
    checked.inline(GAME, Solver::tower_solve)
}

/// Judge every move
///
/// Gives a verdict on the layout and on each legal move, winners first.
#[utoipa::path(post, path = "/tower/analyze", tag = GAME,
    request_body(content = TowerAnalyzeRequest, examples(
        ("1. Which moves win" = (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"]}))),
        ("2. With counts" = (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "count": true}))),
        ("3. Out of budget" = (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "node_limit": 1}))),
    )),
    responses((status = OK, description = "The verdicts.", body = TowerAnalyzeAnswer)))]
async fn tower_analyze(checked: Checked<TowerAnalyzeRequest>) -> Reply {
    checked.inline(GAME, Solver::tower_analyze)
}

/// Check a line of moves
///
/// Replays the moves and explains the first illegal one, which is an answer and not an error.
#[utoipa::path(post, path = "/tower/verify", tag = GAME,
    request_body(content = TowerVerifyRequest, examples(
        ("1. A winning line" =
            (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "moves": "1-0 1-1, 0-0 0-2, 2-1 2-2"}))),
        ("2. A line with a misprint" =
            (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "moves": "1-0 1-1, 0-0 2-2"}))),
    )),
    responses((status = OK, description = "How far the line goes.", body = TowerVerifyAnswer)))]
async fn tower_verify(checked: Checked<TowerVerifyRequest>) -> Reply {
    checked.inline(GAME, Solver::tower_verify)
}

/// Draw a picture
///
/// Shows the layout, or one numbered panel for each of `moves`. The whole answer of solve is a valid body. An illegal
/// move is a 422.
#[utoipa::path(post, path = "/tower/draw", tag = GAME,
    request_body(content = TowerDrawRequest, examples(
        ("1. Step by step" =
            (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"], "moves": "1-0 1-1, 0-0 0-2, 2-1 2-2"}))),
        ("2. The position alone" = (value = json!({"columns": ["1-0 0-0 2-1", "1-1 0-2 2-2"]}))),
    )),
    responses((status = OK, description = "The picture.", body = String, content_type = "image/svg+xml")))]
async fn tower_draw(checked: Checked<TowerDrawRequest>) -> Reply {
    checked.draw(Solver::tower_draw).await
}

/// Deal a layout
///
/// Shuffles until a deal fits the query. By the game's rules, a shuffle is thrown out if five tiles of one column carry
/// the same number. The whole answer is a valid body for the other Tower routes.
#[utoipa::path(get, path = "/tower/deal", tag = GAME, params(TowerDealRequest),
    responses((status = OK, description = "The deal. With `seed` it may be cached for good.", body = TowerDealAnswer)))]
async fn tower_deal(checked: Checked<TowerDealRequest>) -> Reply {
    checked.deal(GAME, Solver::tower_deal).await
}
