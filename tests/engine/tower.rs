use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use solitaire_solver::tower::{self, Dealer, Layout, Move, Proof, Survey, Tile};
use solitaire_solver::{Status, Verdict};

use crate::support::cases::untimed;
use crate::support::naive_tower::{NaiveTower, Spans};
use crate::{assert_close, seeded};

/// Columns of tiles, each written as two digits.
fn layout(columns: &[&str]) -> Layout {
    Layout::parse_columns(&columns.iter().map(|column| format!("{column} .\n")).collect::<String>()).unwrap()
}

pub fn after(naive: &NaiveTower, spans: Spans, played: Move) -> Spans {
    let tiles = played.picks.map(|pick| (pick.tile.upper(), pick.tile.lower()));
    assert_eq!(played.picks[0].pips(), played.picks[1].pips());
    naive.moves(spans).into_iter().find(|&(legal, _)| legal == tiles).expect("an illegal move").1
}

fn left_after(naive: &NaiveTower, line: &[Move]) -> u32 {
    NaiveTower::left(line.iter().fold(naive.start, |spans, &played| after(naive, spans, played)))
}

fn check_verdict(layout: &Layout) -> bool {
    let naive = NaiveTower::new(layout);
    let solvable = naive.is_solvable(naive.start);
    match tower::solve(layout, &untimed()) {
        Verdict::Solvable(line) => {
            assert_eq!(left_after(&naive, &line), 0);
            assert!(layout.verify(line).won);
        }
        Verdict::Unsolvable(proof) => {
            assert!(!solvable, "{layout:?} can be won");
            assert_eq!(proof == Proof::OddTiles, layout.tile_count() % 2 == 1);
        }
        Verdict::Unknown(limit) => panic!("{limit:?} ran out"),
    }
    solvable
}

/// Any heights, from a double-three set (where small layouts are often solvable) up to a double-six.
pub fn layouts() -> impl Strategy<Value = Layout> {
    let tiles =
        prop::sample::select(&[10, 15, 21, 28][..]).prop_flat_map(|set| Just(Tile::SET[..set].to_vec()).prop_shuffle());
    (tiles, any::<u32>(), prop::collection::vec(0..=7_usize, 0..=4)).prop_map(|(tiles, turns, heights)| {
        let mut tiles = tiles
            .into_iter()
            .enumerate()
            .map(|(index, tile)| if turns >> index & 1 == 1 { tile.turned() } else { tile });
        Layout::new(&heights.into_iter().map(|height| tiles.by_ref().take(height).collect()).collect::<Vec<Vec<_>>>())
            .unwrap()
    })
}

fn check_analysis(layout: &Layout) {
    let (naive, mut known) = (NaiveTower::new(layout), HashMap::new());
    let analysis = tower::analyze_with_counts(layout, &untimed());
    assert_eq!(analysis.options.len(), naive.moves(naive.start).len());
    assert_eq!(layout.legal_moves().collect::<HashSet<_>>(), analysis.options.iter().map(|it| it.played).collect());
    let options =
        analysis.options.iter().map(|option| (after(&naive, naive.start, option.played), option.status, option.count));
    for (spans, status, count) in options.chain([(naive.start, analysis.status, analysis.count)]) {
        let (solutions, win_chance, _) = naive.survey(spans, &mut known);
        assert_eq!(status, if solutions > 0 { Status::Solvable } else { Status::Unsolvable });
        assert_eq!(count.unwrap().solutions, Some(solutions));
        assert_close(count.unwrap().win_chance, win_chance);
    }
    let best = tower::best_effort(layout, &untimed());
    let fewest = naive.survey(naive.start, &mut known).2;
    assert_eq!((best.left, left_after(&naive, &best.line), best.is_optimal()), (fewest, fewest, true));
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_layout_agrees_with_the_textbook(layout in layouts()) {
        check_verdict(&layout);
        check_analysis(&layout);
    }
}

#[test]
fn full_deals_agree_with_the_textbook() {
    let deals = (0..3000).map(|seed| Dealer::new().deal(&seed.to_string()).unwrap());
    let mut lost = 0;
    for (index, deal) in deals.enumerate() {
        let solvable = check_verdict(&deal.layout);
        assert_eq!(deal.difficulty.is_some(), solvable);
        lost += u32::from(!solvable);
        if !solvable || index < 200 {
            check_analysis(&deal.layout);
        }
    }
    assert!((90..170).contains(&lost), "{lost} lost, where 4.2% is 126");
}

#[test]
fn the_books_small_example_has_one_winning_move_and_none_when_a_tile_is_turned() {
    let judged = |columns| {
        let options = tower::analyze(&layout(columns), &untimed()).options;
        options
            .iter()
            .map(|option| (option.played.picks.map(|pick| pick.tile.to_string()), option.status))
            .collect::<Vec<_>>()
    };
    let printed = judged(&["10 00 21", "11 02 22"]);
    assert_eq!(printed[0], (["1-0".to_owned(), "1-1".to_owned()], Status::Solvable));
    assert_eq!(printed[1..].iter().map(|option| option.1).collect::<Vec<_>>(), [Status::Unsolvable; 2]);
    let turned = judged(&["10 00 21", "11 20 22"]);
    assert_eq!(turned.iter().map(|option| option.1).collect::<Vec<_>>(), [Status::Unsolvable; 3]);
}

#[test]
fn a_layout_that_breaks_the_redeal_rule_is_solved() {
    let crowded = "10 02 30 00 04 50 60";
    let mut others = ["11 21 31 41 51 61 22", "23 42 25 62 33 34 53", "63 44 45 64 55 56 66"].join(" ");
    let mut solved = 0;
    for _ in 0..21 {
        others = format!("{} {}", &others[3..], &others[..2]);
        solved += u32::from(check_verdict(&layout(&[crowded, &others[..20], &others[21..41], &others[42..]])));
    }
    assert!(solved > 0);
}

#[test]
fn a_last_tile_does_not_pair_with_itself() {
    assert!(!check_verdict(&layout(&["33", "44"])));
    assert!(check_verdict(&layout(&["33", "", "43"])));
}

#[test]
fn the_survey_finds_the_reference_shares_on_any_number_of_threads() {
    let survey = |redeal, threads| Survey::new("shares", 100_000).redeal(redeal).threads(threads).run(|_| ());
    let kept = survey(true, 1);
    assert_eq!(kept, survey(true, 3));
    // Of all shuffles, 89.8% are kept and 95.8% of those are solvable; of the rest, 90.2%.
    for (tally, share) in [(kept, 0.958), (survey(false, 2), 0.898 * 0.958 + 0.102 * 0.902)] {
        assert!((tally.solvable as f64 / 1e5 - share).abs() < 0.002, "{tally:?}");
    }
}
