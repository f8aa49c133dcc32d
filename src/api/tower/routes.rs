//! One function for each of the Tower's routes.

use super::answers::{TowerBest, TowerMove, TowerOption, difficulty_name};
use super::referee;
use crate::api::verdict::{Counts, IllegalMove, Outcome, Reason, Replay};
use crate::api::{
    Call, Code, Error, Solver, TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerDealAnswer, TowerDealRequest,
    TowerSolveAnswer, TowerSolveRequest, TowerVerifyAnswer, TowerVerifyRequest, seed,
};
use crate::search::{Judged, Verdict};
use crate::tower::{self, DealFilter, Move, Proof};

impl Solver {
    /// `POST /tower/solve`: a winning line, or the reason why there is none.
    pub fn tower_solve(&self, request: &TowerSolveRequest, call: &Call) -> Result<TowerSolveAnswer, Error> {
        let mut run = self.start(request.allowance, call)?;
        let (mut outcome, mut line) = match tower::solve(&request.layout, &mut run.budget) {
            Verdict::Solvable(line) => (Outcome::SOLVABLE, Some(line)),
            Verdict::Unsolvable(proof) => (Outcome::unsolvable(reason(proof)), None),
            Verdict::Unknown(limit) => (Outcome::unknown(limit), None),
        };
        let mut best =
            (request.best_effort && line.is_none()).then(|| tower::best_effort(&request.layout, &mut run.budget));
        if let Some(win) = best.take_if(|best| best.left == 0) {
            (outcome, line) = (Outcome::SOLVABLE, Some(win.line));
        }
        let cost = run.finish();
        let best = best.map(|best| TowerBest { left: best.left, moves: written(best.line), optimal: best.optimal });
        Ok(TowerSolveAnswer { outcome, moves: line.map(written), best, cost })
    }

    /// `POST /tower/analyze`: a verdict on the layout and on each legal move.
    pub fn tower_analyze(&self, request: &TowerAnalyzeRequest, call: &Call) -> Result<TowerAnalyzeAnswer, Error> {
        let mut run = self.start(request.allowance, call)?;
        let analysis = tower::analyze(&request.layout, request.count, &mut run.budget);
        let cost = run.finish();
        let option = |Judged { played, status, count }| TowerOption {
            played: TowerMove::from(played),
            outcome: Outcome::of(status, None),
            counts: Counts::new(request.count, count),
        };
        Ok(TowerAnalyzeAnswer {
            outcome: Outcome::of(analysis.status, analysis.proof.map(reason)),
            counts: Counts::new(request.count, analysis.count),
            options: analysis.options.into_iter().map(option).collect(),
            cost,
        })
    }

    /// `POST /tower/verify`: replays a line, and explains its first illegal move.
    pub fn tower_verify(&self, request: &TowerVerifyRequest, _: &Call) -> Result<TowerVerifyAnswer, Error> {
        let mut layout = request.layout;
        let error = IllegalMove::find(&request.moves, |written| referee::play(written, &mut layout, &request.layout));
        let left = layout.tile_count();
        Ok(TowerVerifyAnswer { replay: Replay::new(request.moves.len(), error, left, left == 0), columns: layout })
    }

    /// `GET /tower/deal`: a fair shuffle under the redeal rule.
    pub fn tower_deal(&self, request: &TowerDealRequest, _: &Call) -> Result<TowerDealAnswer, Error> {
        let seed = seed::or_random(request.seed.as_deref())?;
        let filter = DealFilter { solvable: request.solvable, difficulty: request.difficulty };
        let deal = tower::deal(&seed, filter).ok_or_else(|| {
            let detail = "Only a solvable deal has a difficulty. Leave out `difficulty` or `solvable=false`.";
            Error::new(Code::BadQuery, detail)
        })?;
        Ok(TowerDealAnswer {
            seed,
            columns: deal.layout,
            solvable: deal.difficulty.is_some(),
            difficulty: deal.difficulty.map(difficulty_name),
            win_chance: deal.win_chance,
        })
    }
}

fn written(line: Vec<Move>) -> Vec<TowerMove> {
    line.into_iter().map(TowerMove::from).collect()
}

fn reason(proof: Proof) -> Reason {
    match proof {
        Proof::OddTiles => Reason::new("odd_tiles", "Tiles leave in pairs, and there is an odd number of them."),
        Proof::Exhausted => Reason::exhausted(),
    }
}
