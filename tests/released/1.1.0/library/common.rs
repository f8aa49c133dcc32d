//! What the two games share.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Deref;
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;
use solitaire_solver::tower::{self, IllegalMove, Layout, Move, Proof};
use solitaire_solver::{
    Analysis, Best, Cancel, Count, Difficulty, Judged, Limit, Limits, Line, Meter, ParseError, Picture, Replay,
    Shortest, Status, Verdict, api, peg,
};

use super::{Data, Tested};

implements!(Limits, Cancel, Meter, Line<Move>: Data + Default);
implements!(Picture: Data);
implements!(Difficulty, Limit, Status: Data + Copy + Eq + Hash);
implements!(Difficulty: Ord + Display + Serialize + FromStr<Err = ParseError>);
implements!(Limit: Error);
implements!(Count: Data + Copy + PartialEq);
implements!(Analysis<Move, Proof>, Judged<Move, Proof>: Data + PartialEq);
implements!(Verdict<Line<Move>, Proof>, Best<Move>, Shortest<Move>, Replay<Layout, IllegalMove>: Data + Eq);
implements!(Line<Move>: Eq + Hash + Deref<Target = [Move]> + From<Vec<Move>> + FromIterator<Move>);
implements!(Line<Move>: IntoIterator<Item = Move, IntoIter = std::vec::IntoIter<Move>>);
implements!(&'static Line<Move>: IntoIterator<Item = &'static Move, IntoIter = std::slice::Iter<'static, Move>>);
implements!(Vec<Move>: From<Line<Move>>);

variants!(Difficulty: Easy, Medium, Hard, Expert);
variants!(Limit: Time, Nodes, Memory, Cancelled);

fields!(Count { solutions: Option<u128>, win_chance: f64 });
fields!(Judged<Move, Proof> { played: Move, status: Status, proof: Option<Proof>, count: Option<Count> });
fields!(Analysis<Move, Proof> {
    status: Status, proof: Option<Proof>, count: Option<Count>, options: Vec<Judged<Move, Proof>>, limit: Option<Limit>,
});
fields!(Best<Move> { left: u32, line: Line<Move>, limit: Option<Limit> });
fields!(Shortest<peg::Move> { line: Line<peg::Move>, lower_bound: u32, limit: Option<Limit> });
fields!(Replay<Layout, IllegalMove> { played: usize, position: Layout, illegal: Option<IllegalMove>, won: bool });

const _: fn(Cancel) -> api::Cancel = |same| same;

#[test]
fn verdicts_and_statuses_are_matched_without_a_wildcard() {
    let verdicts: [Verdict<u8, char>; 3] =
        [Verdict::Solvable(1), Verdict::Unsolvable('p'), Verdict::Unknown(Limit::Time)];
    for verdict in verdicts {
        let expected = match &verdict {
            Verdict::Solvable(win) => (Status::Solvable, None, Some(*win)),
            Verdict::Unsolvable(proof) => (Status::Unsolvable, Some(proof), None),
            Verdict::Unknown(limit) => (Status::Unknown(*limit), None, None),
        };
        let parts: (Status, Option<&char>, Option<u8>) = (verdict.status(), verdict.proof(), verdict.clone().win());
        assert_eq!(parts, expected);
        let limit: Option<Limit> = match parts.0 {
            Status::Solvable | Status::Unsolvable => None,
            Status::Unknown(limit) => Some(limit),
        };
        assert_eq!(parts.0.limit(), limit);
    }
}

#[test]
fn limits_end_a_search_and_a_meter_measures_it() -> Tested {
    let layout: Layout = tower::Dealer::new().solvable(true).deal("1")?.layout;
    let (cancel, meter) = (Cancel::default(), Meter::default());
    let limits: Limits = Limits::default().with_time(Duration::from_secs(1)).with_time(None).with_nodes(None);
    let limits: Limits = limits.with_memory(64_usize << 20).with_threads(2_usize);
    let limits: Limits = limits.with_cancel(&cancel).with_meter(&meter);
    assert_eq!(tower::solve(&layout, &limits).status(), Status::Solvable);
    let (nodes, _): (u64, usize) = (meter.nodes(), meter.peak_memory());
    assert!(nodes > 0);

    assert_eq!(tower::solve(&layout, &limits.clone().with_nodes(0_u64)), Verdict::Unknown(Limit::Nodes));
    cancel.cancel();
    let hard = peg::Problem::single_vacancy(peg::Board::named("square9")?, "e5")?;
    assert_eq!(peg::Solver::new().count(&hard, &limits), Err(Limit::Cancelled));
    Ok(())
}

#[test]
fn difficulties_have_names_and_an_order() -> Tested {
    let all = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    assert!(all.is_sorted());
    for (difficulty, name) in all.into_iter().zip(["easy", "medium", "hard", "expert"]) {
        assert_eq!((name.parse::<Difficulty>()?, difficulty.to_string()), (difficulty, name.into()));
    }
    Ok(())
}
