//! One function for each of the Tower's routes.

use super::answers::{TowerBest, TowerMove, TowerOption};
use crate::api::{
    Call, Counts, Error, Reason, ReasonKind, Replay, Solver, TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerDealAnswer,
    TowerDealRequest, TowerSolveAnswer, TowerSolveRequest, TowerVerifyAnswer, TowerVerifyRequest, seed,
};
use crate::error::Cause;
use crate::search::{Judged, Verdict};
use crate::tower::{Deal, DealError, Move, Proof, solve};

impl Solver {
    /// `POST /tower/solve`: a winning line, or the reason why there is none.
    pub fn tower_solve(&self, request: &TowerSolveRequest, call: &Call) -> Result<TowerSolveAnswer, Error> {
        let mut run = self.start(request.limits, call)?;
        let mut verdict = solve::solve(&request.layout, &mut run.budget);
        let wants_best = request.task.best_effort == Some(true) && !matches!(verdict, Verdict::Solvable(_));
        let mut best = wants_best.then(|| solve::best_effort(&request.layout, &mut run.budget));
        if let Some(win) = best.take_if(|best| best.left == 0) {
            verdict = Verdict::Solvable(win.line);
        }
        Ok(TowerSolveAnswer {
            cost: run.finish(verdict.status().limit().or(best.as_ref().and_then(|best| best.limit))),
            outcome: self.wording.outcome(verdict.status(), verdict.proof().map(reason)),
            columns: request.layout,
            warnings: request.warnings.clone(),
            moves: verdict.win().map(|line| written(&line)),
            best: best.map(|best| TowerBest {
                left: best.left,
                moves: written(&best.line),
                optimal: best.is_optimal(),
            }),
        })
    }

    /// `POST /tower/analyze`: a verdict on the layout and on each legal move.
    pub fn tower_analyze(&self, request: &TowerAnalyzeRequest, call: &Call) -> Result<TowerAnalyzeAnswer, Error> {
        let count = request.task.count == Some(true);
        let mut run = self.start(request.limits, call)?;
        let analysis = solve::analyze(&request.layout, count, &mut run.budget);
        let option = |option: &Judged<Move, Proof>| TowerOption {
            played: option.played.into(),
            outcome: self.wording.move_outcome(option.status, option.proof.as_ref().map(|proof| reason(proof).kind)),
            counts: Counts::new(count, option.count),
        };
        Ok(TowerAnalyzeAnswer {
            cost: run.finish(analysis.limit),
            outcome: self.wording.outcome(analysis.status, analysis.proof.as_ref().map(reason)),
            counts: Counts::new(count, analysis.count),
            warnings: request.warnings.clone(),
            options: analysis.options.iter().map(option).collect(),
        })
    }

    /// `POST /tower/verify`: replays a line, and explains its first illegal move.
    pub fn tower_verify(&self, request: &TowerVerifyRequest, _: &Call) -> Result<TowerVerifyAnswer, Error> {
        let replay = request.layout.verify(request.moves.iter().copied());
        Ok(TowerVerifyAnswer {
            replay: Replay::new(&replay, replay.position.tile_count()),
            columns: replay.position,
            warnings: request.warnings.clone(),
        })
    }

    /// `GET /tower/deal`: a fair shuffle under the redeal rule.
    pub fn tower_deal(&self, request: &TowerDealRequest, _: &Call) -> Result<TowerDealAnswer, Error> {
        let seed = seed::or_random(request.seed.as_deref())?;
        let deal = request.dealer.deal(&seed).map_err(refusal)?;
        Ok(dealt((seed, deal)))
    }
}

impl TowerDealRequest {
    /// Answers of which no two are alike.
    pub(crate) fn pack(&self, threads: usize) -> Result<Box<dyn Iterator<Item = TowerDealAnswer> + '_>, Error> {
        let seed = seed::or_random(self.seed.as_deref())?;
        Ok(Box::new(self.dealer.pack(&seed, threads).map_err(refusal)?.map(dealt)))
    }
}

fn refusal(DealError::UnsolvableWithDifficulty: DealError) -> Cause {
    Cause::UnsolvableWithDifficulty
}

fn dealt((seed, Deal { layout, win_chance, difficulty }): (String, Deal)) -> TowerDealAnswer {
    TowerDealAnswer { seed, columns: layout, solvable: difficulty.is_some(), difficulty, win_chance }
}

fn written(line: &[Move]) -> Vec<TowerMove> {
    line.iter().copied().map(TowerMove::from).collect()
}

fn reason(proof: &Proof) -> Reason {
    let kind = match proof {
        Proof::OddTiles => ReasonKind::OddTiles,
        Proof::Exhausted => ReasonKind::Exhausted,
    };
    Reason::new(kind, proof.sentence())
}
