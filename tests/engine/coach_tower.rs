//! The Tower's explanations and reviews, against brute force.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use solitaire_solver::tower::{self, AnalyzeOptions, Dealer, Layout, Move, Obstacle, SolveOptions, Tile};
use solitaire_solver::{Explanation, Status};

use crate::support::cases::untimed;
use crate::support::naive_tower::NaiveTower;
use crate::tower::{after, layouts};
use crate::{budgets, check_verdicts, seeded};

fn share_a_number(one: &Tile, other: &Tile) -> bool {
    [one.upper(), one.lower()].iter().any(|number| [other.upper(), other.lower()].contains(number))
}

/// Each tile with all that it is linked to by shared numbers, if those are odd in number.
fn odd_groups(tiles: &[Tile]) -> Vec<Vec<Tile>> {
    let grow = |group: Vec<Tile>| {
        tiles.iter().copied().filter(|tile| group.iter().any(|held| share_a_number(held, tile))).collect::<Vec<_>>()
    };
    let groups = tiles.iter().map(|&tile| (0..7).fold(vec![tile], |group, _| grow(group)));
    groups.filter(|group| group.len() % 2 == 1).collect()
}

fn never_taken(naive: &NaiveTower, mut tiles: Vec<Tile>) -> Vec<Tile> {
    let (mut seen, mut untried) = (HashSet::new(), vec![naive.start]);
    while let Some(spans) = untried.pop() {
        for (taken, next) in naive.moves(spans) {
            tiles.retain(|tile| !taken.contains(&(tile.upper(), tile.lower())));
            untried.extend(seen.insert(next).then_some(next));
        }
    }
    tiles
}

fn check_explanation(layout: &Layout, explanation: &Explanation<Obstacle>) {
    let (naive, tiles) = (NaiveTower::new(layout), layout.columns().flatten().copied().collect::<Vec<_>>());
    let (has_move, groups) = (!naive.moves(naive.start).is_empty(), odd_groups(&tiles));
    let (stuck, is_cut) = (never_taken(&naive, tiles), explanation.limit.is_some());
    match &explanation.obstacle {
        Obstacle::NoMove => assert!(!has_move),
        Obstacle::OddGroup { tiles, .. } => {
            assert!(has_move && groups.contains(tiles) && groups.iter().all(|group| group.len() >= tiles.len()));
        }
        Obstacle::Stuck { tiles, .. } => assert!(has_move && groups.is_empty() && *tiles == stuck && !stuck.is_empty()),
        _ => assert!(has_move && groups.is_empty() && (stuck.is_empty() || is_cut)),
    }
    let fewest = naive.survey(naive.start, &mut HashMap::new()).2;
    assert!(fewest > 0);
    assert_eq!(explanation.left, (!is_cut).then_some(fewest));
}

/// The layouts that a game passes through, and its moves.
fn play(mut layout: Layout, picks: &[usize]) -> (Vec<Layout>, Vec<Move>) {
    let (mut layouts, mut moves) = (vec![layout], Vec::new());
    for pick in picks {
        let legal: Vec<Move> = layout.legal_moves().collect();
        let Some(&played) = legal.get(pick % legal.len().max(1)) else { break };
        layout.play(played).unwrap();
        layouts.push(layout);
        moves.push(played);
    }
    (layouts, moves)
}

fn starts() -> impl Strategy<Value = Layout> {
    prop_oneof![layouts(), any::<u16>().prop_map(|seed| Dealer::new().deal(&seed.to_string()).unwrap().layout)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_explanation_is_true_and_the_simplest(start in starts(), picks in prop::collection::vec(any::<usize>(), 0..12)) {
        let layout = play(start, &picks).0.pop().unwrap();
        for (limits, is_whole) in budgets() {
            let report = tower::solve_with(&layout, &SolveOptions::default().explain(true), &limits);
            prop_assert_eq!(report.explanation.is_some(), report.verdict.status() == Status::Unsolvable);
            prop_assert!(!is_whole || report.limit.is_none());
            if let Some(explanation) = &report.explanation {
                prop_assert_eq!(report.limit, explanation.limit);
                check_explanation(&layout, explanation);
            }
            if is_whole {
                let analysis = tower::analyze_with(&layout, &AnalyzeOptions::default().explain(true), &limits);
                prop_assert_eq!(analysis.explanation, report.explanation);
            }
        }
    }

    #[test]
    fn a_review_agrees_with_brute_force(start in starts(), picks in prop::collection::vec(any::<usize>(), 0..20)) {
        let ((layouts, moves), naive, mut known) = (play(start, &picks), NaiveTower::new(&start), HashMap::new());
        let mut positions = vec![naive.start];
        moves.iter().for_each(|&played| positions.push(after(&naive, positions[positions.len() - 1], played)));
        let mut wins = |spans| naive.survey(spans, &mut known).0 > 0;
        let judge = |&spans| {
            let next = naive.moves(spans);
            (wins(spans), next.iter().filter(|next| wins(next.1)).count(), next.len())
        };
        let truth: Vec<_> = positions.iter().map(judge).collect();
        for (limits, is_whole) in budgets() {
            let review = tower::review(&start, moves.iter().copied(), &limits).unwrap();
            prop_assert!(!is_whole || review.limit.is_none());
            check_verdicts(&review, &truth);
            prop_assert_eq!(review.won, NaiveTower::left(positions[moves.len()]) == 0);
            prop_assert!(review.steps.iter().map(|step| &step.played).eq(&moves));
            review.explanation.iter().for_each(|explanation| check_explanation(&start, explanation));
            if let Some(mistake) = review.mistake {
                prop_assert_eq!(mistake.better.iter().collect::<HashSet<_>>().len(), mistake.better.len());
                prop_assert!(mistake.better.iter().all(|&better| wins(after(&naive, positions[mistake.index], better))));
                check_explanation(&layouts[mistake.index + 1], &mistake.explanation);
            }
        }
    }
}

#[test]
fn most_first_mistakes_have_a_short_reason() {
    let review = |seed: usize| {
        let start = Dealer::new().deal(&seed.to_string()).unwrap().layout;
        let picks: Vec<usize> = (1..15).map(|turn| (seed + 1) * turn * 2_654_435_761 % 65_521).collect();
        tower::review(&start, play(start, &picks).1, &untimed()).unwrap()
    };
    let mistakes: Vec<_> = (0..300).filter_map(|seed| review(seed).mistake).collect();
    let explained = mistakes.iter().filter(|mistake| mistake.explanation.obstacle != Obstacle::Exhausted).count();
    assert!(mistakes.len() > 200 && explained * 100 >= mistakes.len() * 55, "{explained} of {}", mistakes.len());
}
