//! Each rule that prunes, against brute force. Beams are off, since a win that they find would hide a bad proof.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::peg::solve::class::Classes;
use crate::peg::{Board, Cell, Dealer, Finish, Holes, Lattice, named_boards};
use crate::search::{Chained, GROUP, Limit, Limits, Puzzle, Reversible, Status};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1912), failure_persistence: None, ..Config::default() }
}

/// Named boards, and rectangles with gaps on every lattice.
fn boards() -> impl Strategy<Value = Board> {
    let named: Vec<Board> = named_boards().iter().map(|named| named.board.clone()).collect();
    let lattice = prop::sample::select(&[Lattice::Square, Lattice::Triangular, Lattice::Diagonal][..]);
    let custom =
        (lattice, 3..=5, 3..=6, any::<[u32; 3]>(), any::<bool>()).prop_map(|(lattice, rows, columns, gaps, whole)| {
            let gaps = if whole { 0 } else { gaps[0] & gaps[1] & gaps[2] & !1 };
            let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
            Board::new(lattice, (0..).zip(cells).filter(|(bit, _)| gaps >> bit & 1 == 0).map(|(_, cell)| cell)).unwrap()
        });
    prop_oneof![prop::sample::select(named), custom]
}

/// Jumps are undone from one peg, or from a peg and its images, so wins are common and symmetry is too. One jump more
/// then often loses the game.
fn problems() -> impl Strategy<Value = Problem> {
    let choices = (boards(), prop::collection::vec(any::<usize>(), 6..13), 0..4_usize, any::<[bool; 2]>());
    choices.prop_map(|(board, picks, kind, [is_symmetric, strays])| {
        let group = Symmetry::all(&board);
        let mirror = &group[if is_symmetric { picks[0] % group.len() } else { 0 }];
        let end = (picks[1] % board.hole_count()) as u8;
        let goal = Holes::one(end).with(mirror.hole(end));
        let undo = |pegs: Holes, jump: Jump| {
            (pegs.0 & jump.holes().0 == Holes::one(jump.to).0).then_some(Holes(pegs.0 ^ jump.holes().0))
        };
        let mut pegs = goal;
        for pick in &picks[2..] {
            let jumps: Vec<Jump> = board.jumps().iter().copied().filter(|&jump| undo(pegs, jump).is_some()).collect();
            let Some(&jump) = jumps.get(pick % jumps.len().max(1)).filter(|_| pegs.count() < 11) else { break };
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| mirror.hole(hole));
            pegs = undo(pegs, jump).unwrap();
            pegs = undo(pegs, Jump { from, over, to }).unwrap_or(pegs);
        }
        let stray = board.legal_jumps(pegs).nth(picks[0] % 3).filter(|_| strays);
        let pegs = stray.and_then(|jump| jump.apply(pegs)).unwrap_or(pegs);
        let finish = [Finish::Pattern(goal), Finish::Pattern(goal), Finish::Anywhere, Finish::Reach(goal)][kind];
        Problem { board, pegs, finish }
    })
}

/// Notes for `pegs`, and for every position that can follow it, whether it can be won.
fn brute_force(problem: &Problem, pegs: Holes, known: &mut HashMap<Holes, bool>) -> bool {
    if let Some(&wins) = known.get(&pegs) {
        return wins;
    }
    let mut wins = problem.finish.is_met_by(pegs);
    for jump in problem.board.legal_jumps(pegs) {
        wins |= brute_force(problem, jump.apply(pegs).unwrap(), known);
    }
    known.insert(pegs, wins);
    wins
}

/// Every position that can follow the problem's, in order, and whether it can be won.
fn positions(problem: &Problem) -> Vec<(Holes, bool)> {
    let mut known = HashMap::new();
    brute_force(problem, problem.pegs, &mut known);
    let mut positions: Vec<_> = known.into_iter().collect();
    positions.sort_unstable_by_key(|(pegs, _)| pegs.0);
    positions
}

fn status(wins: bool) -> Status {
    if wins { Status::Solvable } else { Status::Unsolvable }
}

fn without_beams(problem: &Problem, target: Target, memory: usize) -> Analysis<Jump, search::Exhausted> {
    let setting = Setting::<u128>::new(problem, target);
    let budget = &mut Budget::until(None, Limits::default().with_memory(memory));
    search::analyze(setting.portfolio().without_beams(), None::<fn(_) -> _>, budget)
}

/// Has `game` learn from a few of `states`, and returns those that it then rules out.
fn ruled_out(game: &mut impl Puzzle<State = u128>, states: &[u128]) -> Vec<u128> {
    for &state in states.iter().step_by(states.len() / 6 + 1) {
        game.learn_pruning(&[state], 1, &Budget::default()).unwrap();
    }
    states.iter().copied().filter(|&state| game.is_dead(state)).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn sleep_sets_and_symmetry_lose_no_win(problem in problems()) {
        prop_assume!(!problem.is_won());
        let mut known = HashMap::new();
        let analysis = without_beams(&problem, problem.target(), usize::MAX);
        prop_assert_eq!(analysis.status, status(brute_force(&problem, problem.pegs, &mut known)));
        for option in analysis.options {
            prop_assert_eq!(option.status, status(known[&option.played.apply(problem.pegs).unwrap()]));
        }
    }
}

#[test]
fn regional_pagodas_rule_out_many_lost_positions_and_no_other() {
    let (lost, found) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    proptest!(seeded(300), |(problem in problems())| {
        let setting = Setting::<u128>::new(&problem, problem.target());
        let positions = positions(&problem);
        let states: Vec<u128> = positions.iter().map(|&(pegs, _)| setting.packing.pack(pegs)).collect();
        let dead: HashSet<u128> = ruled_out(&mut setting.game(), &states).into_iter().collect();
        for (state, (pegs, wins)) in states.iter().zip(&positions) {
            prop_assert!(!(*wins && dead.contains(state)), "{:?}", pegs);
        }
        lost.set(lost.get() + positions.iter().filter(|(_, wins)| !wins).count());
        found.set(found.get() + dead.len());
    });
    assert!(3 * found.get() > lost.get(), "{found:?} of {lost:?}");
}

#[test]
fn backward_pagodas_spare_all_that_a_start_reaches_and_so_do_those_handed_on() {
    let found = std::cell::Cell::new(0);
    proptest!(seeded(200), |(problem in problems())| {
        let setting = Setting::<u128>::new(&problem, problem.target());
        let packed = |problem: &Problem| -> Vec<u128> {
            positions(problem).into_iter().map(|(pegs, _)| setting.packing.pack(pegs)).collect()
        };
        let (states, mut earlier) = (packed(&problem), None);
        for jump in problem.legal_jumps().take(3) {
            let child = Problem { pegs: jump.apply(problem.pegs).unwrap(), ..problem.clone() };
            let mut backward = setting.game().backward_to(setting.packing.pack(child.pegs), earlier);
            let reached: HashSet<u128> = packed(&child).into_iter().collect();
            let dead = ruled_out(&mut backward, &states);
            prop_assert!(dead.iter().all(|state| !reached.contains(state)));
            found.set(found.get() + dead.len());
            earlier = Some(backward);
        }
    });
    assert!(found.get() > 10_000, "{found:?}");
}

/// These are large enough for both sides to learn pagodas as they go.
#[test]
fn complete_search_alone_wins_what_was_dealt_to_be_won() {
    for named in named_boards() {
        for seed in 0..18 {
            let pegs = (10 + seed / 3).min(named.board.hole_count() * 3 / 4);
            let mut problem = Dealer::new(named.board.clone()).pegs(pegs).deal(&seed.to_string()).unwrap().problem;
            let target =
                |problem: &Problem| Classes::new(&problem.board).narrow(problem.target(), problem.pegs).unwrap();
            let line = solve(&problem, target(&problem), &mut Budget::default()).win().unwrap();
            let nearly_done = line[..line.len() - 2].iter().try_fold(problem.pegs, |pegs, jump| jump.apply(pegs));
            problem.finish = [problem.finish, Finish::Anywhere, Finish::Pattern(nearly_done.unwrap())][seed % 3];

            let setting =
                Setting { has_long_proofs: seed % 2 == 1, ..Setting::<u128>::new(&problem, target(&problem)) };
            let verdict = search::solve(setting.portfolio().without_beams(), &mut Budget::default());
            assert!(matches!(verdict, Verdict::Solvable(_)), "{} {seed}: {verdict:?}", named.name);
        }
    }
}

#[test]
fn complete_search_alone_finds_the_winning_jumps_of_real_games() {
    for line in include_str!("../../../../tests/cases/play.jsonl").lines().step_by(3) {
        let case: yaml_serde::Value = yaml_serde::from_str(line).unwrap();
        let board = Board::named(case["board"].as_str().unwrap()).unwrap();
        let digits = case["pegs"].as_str().unwrap().bytes();
        let pegs: Holes = (0..).zip(digits).filter(|&(_, digit)| digit == b'1').map(|(hole, _)| hole).collect();
        if pegs.count() > 18 {
            continue;
        }
        let finish = case["end"].as_u64().map_or(Finish::Anywhere, |end| Finish::Pattern(Holes::one(end as u8 - 1)));
        let problem = Problem { board, pegs, finish };
        let target = Classes::new(&problem.board).narrow(problem.target(), pegs).unwrap();
        let winners: HashSet<[u8; 2]> = yaml_serde::from_value(case["winning_jumps"].clone()).unwrap();
        // With little memory there are no pagodas, duplicates slip through, and the sides are compared in parts.
        for memory in [usize::MAX, 64 << 10] {
            for option in without_beams(&problem, target, memory).options {
                let wins = winners.contains(&[option.played.from + 1, option.played.to + 1]);
                let is_excused = memory < usize::MAX && option.status == Status::Unknown(Limit::Memory);
                assert!(option.status == status(wins) || is_excused, "{option:?} in {line}");
            }
        }
    }
}

#[test]
fn complete_search_alone_settles_self_dual_problems() {
    let rectangle = |rows, columns| {
        let cells = (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }));
        Board::new(Lattice::Square, cells).unwrap()
    };
    let mut statuses = HashSet::new();
    // Wins on these take an odd and an even number of jumps, and some finishes are the start's image under a turn.
    for board in [Board::named("triangle5").unwrap(), rectangle(3, 4), rectangle(4, 4), rectangle(3, 5)] {
        for (start, turn) in
            board.all().iter().flat_map(|start| Symmetry::all(&board).into_iter().map(move |turn| (start, turn)))
        {
            let finish = Finish::Pattern(Holes::one(turn.hole(start)));
            let problem = Problem { board: board.clone(), pegs: board.all().without(start), finish };
            let found = without_beams(&problem, problem.target(), usize::MAX).status;
            assert_eq!(found, status(brute_force(&problem, problem.pegs, &mut HashMap::new())), "{problem:?}");
            statuses.insert((found, board.hole_count() % 2));
        }
    }
    assert_eq!(statuses.len(), 4);
}

/// The sides are large enough to be compared in shards, and with less memory also in parts.
#[test]
fn large_sides_meet_in_the_same_win_on_any_number_of_threads() {
    let board = Board::named("english").unwrap();
    let problem = Dealer::new(board).pegs(24).deal("1").unwrap().problem;
    let setting = Setting::<u64>::new(&problem, problem.target());
    for memory in [usize::MAX, 6 << 20] {
        let [one, three] = [1, 3].map(|threads| {
            let budget = &mut Budget::until(None, Limits::default().with_memory(memory).with_threads(threads));
            search::solve(setting.portfolio().without_beams(), budget)
        });
        assert!(matches!(one, Verdict::Solvable(_)), "{memory}: {one:?}");
        assert_eq!(one, three);
    }
}

/// The chains still to begin, if the peg on `moving` made the last jump. It notes them for all that can follow too.
fn fewest_chains_from(
    problem: &Problem,
    (pegs, moving): (Holes, Holes),
    known: &mut HashMap<(Holes, Holes), Option<u32>>,
) -> Option<u32> {
    if let Some(&fewest) = known.get(&(pegs, moving)) {
        return fewest;
    }
    let through = |jump: Jump| {
        let rest = fewest_chains_from(problem, (jump.apply(pegs).unwrap(), Holes::one(jump.to)), known);
        Some(rest? + u32::from(!moving.contains(jump.from)))
    };
    let fewest = if problem.finish.is_met_by(pegs) {
        Some(0)
    } else {
        problem.board.legal_jumps(pegs).filter_map(through).min()
    };
    known.insert((pegs, moving), fewest);
    fewest
}

#[test]
fn the_bound_on_chains_is_never_too_high_and_often_exact() {
    let (checked, exact) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    proptest!(seeded(1500), |(problem in problems())| {
        let Some(target) = Classes::new(&problem.board).narrow(problem.target(), problem.pegs) else { return Ok(()) };
        let (setting, mut known) = (Setting::<u128>::new(&problem, target), HashMap::new());
        let game = setting.game().with_chain_bound();
        for (pegs, _) in positions(&problem).into_iter().filter(|position| position.1) {
            for moving in pegs.iter().map(Holes::one).chain([Holes::default()]) {
                let fewest = fewest_chains_from(&problem, (pegs, moving), &mut known).unwrap();
                let needed = u32::from(game.chains_needed(&[game.pack(pegs); GROUP], &[game.pack(moving); GROUP])[0]);
                prop_assert!(needed <= fewest, "{needed} against {fewest} for {pegs:?} and {moving:?}");
                checked.set(checked.get() + 1);
                exact.set(exact.get() + usize::from(needed == fewest && fewest > 1));
            }
        }
    });
    assert!(checked.get() > 50_000 && exact.get() > 2_000, "{exact:?} of {checked:?}");
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn the_proof_alone_finds_the_fewest_chains(problem in problems(), pick in any::<usize>()) {
        let Some(target) = Classes::new(&problem.board).narrow(problem.target(), problem.pegs) else { return Ok(()) };
        let Some(line) = solve(&problem, target, &mut Budget::default()).win() else { return Ok(()) };
        let moving: Holes = problem.legal_jumps().nth(pick % 4).map(|jump| jump.from).into_iter().collect();
        let setting = Setting::<u128>::new(&problem, target);
        let game = setting.game().with_problem_symmetry().with_chain_bound();
        let found = search::fewest_chains_without_beams(game, setting.packing.pack(moving), with_chains(line, moving));
        let fewest = fewest_chains_from(&problem, (problem.pegs, moving), &mut HashMap::new()).unwrap();
        prop_assert_eq!((with_chains(found.line, moving).1, found.lower_bound, found.limit), (fewest, fewest, None));
    }
}
