//! The `tower` module.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use solitaire_solver::tower::{
    self, Deal, DealError, Dealer, End, IllegalMove, Layout, LayoutError, Move, Pick, Place, Proof, Survey, Tally,
    Tile, WrittenMove,
};
use solitaire_solver::{Analysis, Best, Count, Difficulty, Limit, Limits, Line, ParseError, Picture, Replay, Verdict};

use super::{Data, Tested};
use crate::incidental::is_svg;

const SMALL: &str = "1-0 1-1\n0-0 0-2\n2-1 2-2";

implements!(End, Layout, Move, Pick, Place, Tile: Data + Copy + Eq + Hash);
implements!(DealError, LayoutError, Tally, WrittenMove: Data + Copy + Eq);
implements!(IllegalMove, Proof: Data + Eq);
implements!(Deal: Data + PartialEq);
implements!(Dealer, Tile: Data + Default);
implements!(Survey: Data);
implements!(End: Serialize);
implements!(DealError, IllegalMove, LayoutError: Error);
implements!(End, Layout, Line<Move>, Line<WrittenMove>, Move, Proof, Tile, WrittenMove: Display);
implements!(Layout, Line<WrittenMove>, Tile, WrittenMove: FromStr<Err = ParseError>);
implements!(WrittenMove: From<Move>);

fields!(Deal { layout: Layout, win_chance: f64, difficulty: Option<Difficulty> });
fields!(Move { picks: [Pick; 2] });
fields!(Pick { tile: Tile, column: usize, end: End });
fields!(Place { column: usize, row: usize });
fields!(Tally { deals: u64, solvable: u64 });

variants!(Proof: OddTiles, Exhausted);
variants!(DealError: UnsolvableWithDifficulty);
variants!(IllegalMove:
    Missing(tile: Tile), AlreadyRemoved(tile: Tile), NotOpen { tile: Tile, column: usize, ends: [Tile; 2] },
    WrongColumn { tile: Tile, column: usize, named: u64 }, WrongEnd(pick: Pick), SameTile(tile: Tile),
    NoMatch(picks: [Vec<Pick>; 2]), WrongPips { actual: Move, named: u64 },
);

/// It has no wildcard, so a new variant would break it.
const _: fn(End) = |(End::Top | End::Bottom)| ();

#[test]
fn tiles_and_layouts() -> Tested {
    let set: [Tile; 28] = Tile::SET;
    let tile: Tile = Tile::new(1_u8, 0_u8).ok_or("no tile")?;
    let (upper, lower, turned): (u8, u8, Tile) = (tile.upper(), tile.lower(), tile.turned());
    assert_eq!((upper, lower, turned, Tile::new(7, 0)), (1, 0, "0-1".parse()?, None));
    assert!(set.contains(&tile) != set.contains(&turned));

    let layout: Layout = SMALL.parse()?;
    assert_eq!(layout.to_string().parse::<Layout>()?, layout);
    assert_eq!(Layout::parse_columns("1-0 0-0 2-1\n1-1 0-2 2-2"), Ok::<_, ParseError>(layout));
    let columns: Vec<&[Tile]> = layout.columns().collect();
    assert_eq!((ExactSizeIterator::len(&layout.columns()), columns[0][0]), (2, tile));
    assert_eq!(Layout::new::<&[Tile]>(&columns), Ok::<_, LayoutError>(layout));
    let (tiles, won, open): (usize, bool, Vec<Pick>) =
        (layout.tile_count(), layout.is_won(), layout.open_halves().collect());
    assert_eq!((tiles, won, open.len()), (6, false, 4));
    assert_eq!((open[0].pips(), open[0].column, open[0].end), (1_u8, 0, End::Top));
    Ok(())
}

#[test]
fn a_bad_layout_is_refused_with_its_places() {
    let set = Tile::SET;
    assert_eq!(
        Layout::new(&[[set[0]], [set[1]], [set[2]], [set[3]], [set[4]]]),
        Err(LayoutError::TooManyColumns { columns: 5_usize })
    );
    assert_eq!(Layout::new(&[&set[..8]]), Err(LayoutError::ColumnTooTall { column: 0_usize, tiles: 8_usize }));
    let [first, second] = [0, 1].map(|row| Place { column: 0, row });
    assert_eq!(Layout::new(&[vec![set[0]; 2]]), Err(LayoutError::Repeated { tile: set[0], first, second }));
}

#[test]
fn play_and_pictures() -> Tested {
    let start: Layout = SMALL.parse()?;
    let written: WrittenMove = WrittenMove::new("1-0".parse()?, "1-1".parse()?);
    let tiles: [Tile; 2] = written.tiles();
    assert_eq!((tiles[1].to_string(), written.to_string()), ("1-1".into(), "1-0 1-1".into()));
    assert_eq!("1-0 1-1".parse::<WrittenMove>()?, written);

    let mut layout = start;
    let played: Result<(), IllegalMove> = layout.play(written);
    assert_eq!((played, layout.tile_count()), (Ok(()), 4));
    // The moves do not borrow the layout.
    let mut moves = layout.legal_moves();
    let next: Move = moves.next().ok_or("no move")?;
    layout.play(next)?;
    assert_eq!(moves.count(), 0);
    assert_eq!(next.pips(), next.picks[1].pips());

    let line: Line<WrittenMove> = "1-0 1-1, 0-0 0-2, 2-1 2-2".parse()?;
    let replay: Replay<Layout, IllegalMove> = start.verify(line.clone());
    assert_eq!((replay.played, replay.won, replay.illegal), (3, true, None));
    let picture: Result<Picture, IllegalMove> = start.draw(line);
    let picture = picture?;
    let (svg, text): (String, String) = (picture.to_svg(), picture.to_text(80_usize));
    assert!(is_svg(&svg) && !text.is_empty());
    assert!(start.draw([written, written]).is_err());
    Ok(())
}

#[test]
fn searches() -> Tested {
    let (layout, limits): (Layout, _) = (SMALL.parse()?, Limits::default().with_time(None));
    let verdict: Verdict<Line<Move>, Proof> = tower::solve(&layout, &limits);
    let line = verdict.win().ok_or("no win")?;
    assert!(layout.verify(line.clone()).won && layout.draw(line).is_ok());
    assert_eq!(tower::solve(&"1-0".parse()?, &limits), Verdict::Unsolvable(Proof::OddTiles));

    let analysis: Analysis<Move, Proof> = tower::analyze(&layout, &limits);
    let winners: Vec<&Move> = analysis.winning_moves().collect();
    assert_eq!((analysis.options.len(), winners.len(), winners[0].to_string()), (3, 1, "1-0 1-1".into()));
    let counted: Analysis<Move, Proof> = tower::analyze_with_counts(&layout, &limits);
    let count: Result<Count, Limit> = tower::count(&layout, &limits);
    assert_eq!((counted.count, count?.solutions), (count.ok(), Some(1)));

    let best: Best<Move> = tower::best_effort(&"1-0 1-1 2-2".parse()?, &limits);
    assert_eq!((best.left, best.line.len(), best.is_optimal()), (1, 1, true));
    Ok(())
}

#[test]
fn deals_and_surveys() -> Tested {
    let dealer: Dealer = Dealer::new().solvable(None).solvable(true).difficulty(None).difficulty(Difficulty::Hard);
    let deal: Result<Deal, DealError> = dealer.deal("levels-1");
    // A pack borrows neither its dealer nor its seed.
    let pack: Result<_, DealError> = dealer.clone().pack(&String::from("levels"), 2_usize);
    let first: Option<(String, Deal)> = pack?.next();
    assert_eq!(first, Some(("levels-1".into(), deal?)));
    assert_eq!(dealer.solvable(false).deal("1"), Err(DealError::UnsolvableWithDifficulty));

    let survey: Survey = Survey::new("levels", 300_u64).redeal(false).threads(2_usize);
    let tally: Tally = survey.run(|_: u64| ());
    let (low, high): (f64, f64) = tally.wilson_interval();
    assert!(tally.deals == 300 && (low..high).contains(&(tally.solvable as f64 / 300.0)));
    Ok(())
}
