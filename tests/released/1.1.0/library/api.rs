//! The `api` module: the routes that draw, and the typed fields of every answer.

use std::hash::Hash;

use serde::Serialize;
use solitaire_solver::api::{
    Answer, Call, Cost, Counts, DrawAnswer, Error, IllegalMove, MoveOutcome, MoveReason, Outcome, PegAnalyzeAnswer,
    PegAnalyzeRequest, PegBest, PegBoard, PegBoardsAnswer, PegBoardsRequest, PegDealAnswer, PegDealRequest,
    PegDrawRequest, PegEcho, PegEnd, PegFinish, PegMove, PegNumbering, PegOption, PegSolveAnswer, PegSolveRequest,
    PegVerifyAnswer, PegVerifyRequest, Reason, ReasonKind, Replay, Request, Settings, Solver, Status,
    TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerBest, TowerDealAnswer, TowerDealRequest, TowerDrawRequest, TowerMove,
    TowerOption, TowerPick, TowerSolveAnswer, TowerSolveRequest, TowerVerifyAnswer, TowerVerifyRequest, from_json,
};
use solitaire_solver::peg::{Label, Lattice, Notation, Position};
use solitaire_solver::tower::{self, End, Layout, Tile};
use solitaire_solver::{Cause, Difficulty, Location, ParseError, Warning};
use utoipa::{IntoParams, ToSchema};

use super::{Data, Tested};
use crate::incidental::is_svg;

implements!(
    PegAnalyzeRequest, PegDrawRequest, PegSolveRequest, PegVerifyRequest, TowerAnalyzeRequest, TowerDrawRequest,
    TowerSolveRequest, TowerVerifyRequest: Data + Request + ToSchema
);
implements!(PegBoardsRequest, PegDealRequest, TowerDealRequest: Data + Request + IntoParams);
implements!(DrawAnswer: Data + Answer);
implements!(
    IllegalMove, Outcome, PegBest, PegBoard, PegEcho, PegOption, Reason, Replay, TowerBest,
    TowerOption: Data + Serialize + ToSchema
);
implements!(
    Cost, Counts, MoveOutcome, MoveReason, PegFinish, PegMove, PegNumbering, TowerMove,
    TowerPick: Data + Copy + Serialize + ToSchema
);
implements!(PegEnd, PegNumbering, ReasonKind: Data + Copy + Eq + Serialize);
implements!(ReasonKind: Hash);
implements!(Error: From<ParseError> + From<Cause>);
implements!(Status: From<solitaire_solver::Status>);
implements!(TowerMove: From<tower::Move>);

variants!(PegEnd: Any, Hole(label: Label));
variants!(ReasonKind:
    OddTiles, PositionClass, Pagoda, Table, Exhausted, TimeLimit, NodeLimit, MemoryLimit, Shutdown, Cancelled,
);

fields!(Settings { max_time_limit_ms: u64, search_memory_mb: usize, threads: usize });
fields!(DrawAnswer { svg: String, warnings: Vec<Warning> });
fields!(Reason { kind: ReasonKind, detail: &'static str, weights: Vec<(Label, i64)>, ends: Option<Vec<Label>> });
fields!(Outcome { status: Status, reason: Option<Reason> });
fields!(MoveReason { kind: ReasonKind, detail: Option<&'static str> });
fields!(MoveOutcome { status: Status, reason: Option<MoveReason> });
fields!(Cost { limit: Option<ReasonKind>, elapsed_ms: f64, nodes: u64 });
fields!(Counts { solutions: Option<Option<u128>>, win_chance: Option<Option<f64>> });
fields!(Replay { valid: bool, won: bool, played: usize, left: usize, error: Option<IllegalMove> });
fields!(IllegalMove { number: usize, detail: String, legal_as: Vec<PegNumbering> });
fields!(PegNumbering { notation: Notation, origin: u8 });
fields!(TowerPick { tile: Tile, column: usize, end: End });
fields!(TowerMove { pips: u8, tiles: [TowerPick; 2] });
fields!(TowerBest { left: u32, moves: Vec<TowerMove>, optimal: bool });
fields!(TowerSolveAnswer {
    outcome: Outcome, columns: Layout, warnings: Vec<Warning>, moves: Option<Vec<TowerMove>>, best: Option<TowerBest>,
    cost: Cost,
});
fields!(TowerOption { played: TowerMove, outcome: MoveOutcome, counts: Counts });
fields!(TowerAnalyzeAnswer {
    outcome: Outcome, counts: Counts, warnings: Vec<Warning>, options: Vec<TowerOption>, cost: Cost,
});
fields!(TowerVerifyAnswer { replay: Replay, columns: Layout, warnings: Vec<Warning> });
fields!(TowerDealAnswer {
    seed: String, columns: Layout, solvable: bool, difficulty: Option<Difficulty>, win_chance: f64,
});
fields!(PegEcho {
    board: &'static str, lattice: Lattice, notation: Notation, origin: Option<u8>, end: Option<PegEnd>,
    goal: Option<Vec<Label>>, reach: Option<Vec<Label>>, position: Position, warnings: Vec<Warning>,
});
fields!(PegMove { from: Label, over: Label, to: Label });
fields!(PegBest { left: u32, moves: Vec<PegMove>, text: String, optimal: bool });
fields!(PegSolveAnswer {
    outcome: Outcome, echo: PegEcho, moves: Option<Vec<PegMove>>, text: Option<String>, chains: Option<usize>,
    optimal: Option<bool>, lower_bound: Option<usize>, best: Option<PegBest>, cost: Cost,
});
fields!(PegOption { played: PegMove, outcome: MoveOutcome, counts: Counts });
fields!(PegFinish { end: Label, status: Status });
fields!(PegAnalyzeAnswer {
    outcome: Outcome, echo: PegEcho, counts: Counts, options: Vec<PegOption>, finishes: Option<Vec<PegFinish>>,
    cost: Cost,
});
fields!(PegVerifyAnswer { replay: Replay, echo: PegEcho });
fields!(PegDealAnswer {
    seed: String, board: &'static str, lattice: Option<Lattice>, notation: Notation, origin: Option<u8>,
    position: Position, end: Label, difficulty: Option<Difficulty>, win_chance: Option<f64>, unique: Option<bool>,
    warnings: Vec<Warning>,
});
fields!(PegBoard {
    name: &'static str, holes: usize, lattice: Lattice, position: Position, figures: Vec<(&'static str, Position)>,
});
fields!(PegBoardsAnswer { boards: Vec<PegBoard> });

#[test]
fn the_routes_that_draw() -> Tested {
    let (solver, call) = (Solver::new(Settings::default()), Call::default());
    let peg: PegDrawRequest = from_json(br#"{"position": "oo.", "moves": "11-13"}"#)?;
    let tower: TowerDrawRequest = from_json(br#"{"rows": "1-0 1-1"}"#)?;
    let answers: [Result<DrawAnswer, Error>; 2] = [solver.peg_draw(&peg, &call), solver.tower_draw(&tower, &call)];
    for (answer, warnings) in answers.into_iter().zip([1, 0]) {
        let answer = answer?;
        assert!(is_svg(&answer.svg));
        assert_eq!((answer.warnings.len(), answer.status()), (warnings, None));
        assert_eq!(serde_json::to_value(&answer)?["svg"], answer.svg);
    }
    Ok(())
}

#[test]
fn answers_are_read_as_fields() -> Tested {
    let mut settings = Settings::default();
    settings.threads = 2;
    let (solver, call) = (Solver::new(settings), Call::default());
    let peg = solver.peg_analyze(&from_json(br#"{"position": "xx.", "count": true}"#)?, &call)?;
    assert_eq!((peg.outcome.status, peg.echo.end), (Status::Solvable, Some(PegEnd::Any)));
    assert_eq!((peg.counts.solutions, peg.options[0].played.to.as_str()), (Some(Some(1)), "13"));

    let lost = solver.tower_solve(&from_json(br#"{"rows": "1-0"}"#)?, &call)?;
    assert_eq!(lost.outcome.reason.map(|reason| reason.kind), Some(ReasonKind::OddTiles));
    // Columns count from 1 here, as in the JSON.
    let won = solver.tower_solve(&from_json(br#"{"rows": "1-0 1-1"}"#)?, &call)?;
    assert_eq!(won.moves.ok_or("no win")?[0].tiles.iter().map(|pick| pick.column).min(), Some(1));
    Ok(())
}

#[test]
fn an_error_has_a_cause_and_places() {
    let error: Error = from_json::<TowerSolveRequest>(br#"{"rows": "1-0 0-1"}"#).unwrap_err();
    let (cause, places): (Option<&Cause>, &[Location]) = (error.cause(), error.places());
    assert!(matches!(cause, Some(Cause::RepeatedTile { tile: [1, 0], .. })));
    assert_eq!(places.iter().map(|place| place.column).collect::<Vec<_>>(), [Some(1), Some(2)]);
}
