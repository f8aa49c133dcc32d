//! Deals are a promise: if a vector here fails, mend the code and leave the vector.

use solitaire_solver::internals::peg::{self, Finish, Holes, named_board, named_boards};
use solitaire_solver::internals::tower::{self, Deal, DealFilter, Difficulty, Tile};

use crate::boards::outcome;

fn written(deal: &Deal) -> String {
    let column = |tiles: &[Tile]| {
        tiles.iter().map(|tile| format!("{}{}", tile.upper(), tile.lower())).collect::<Vec<_>>().join(" ")
    };
    deal.layout.columns().map(column).collect::<Vec<_>>().join(" / ")
}

fn pinned(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let rows: Vec<Vec<_>> = text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(rows.len() >= 10);
    rows
}

const DIFFICULTIES: [(&str, Difficulty, f64, f64); 4] = [
    ("easy", Difficulty::Easy, 0.1, 1.1),
    ("medium", Difficulty::Medium, 0.02, 0.1),
    ("hard", Difficulty::Hard, 0.002, 0.02),
    ("expert", Difficulty::Expert, f64::MIN_POSITIVE, 0.002),
];

#[test]
fn tower_seeds_keep_their_deals() {
    for row in pinned("tower_deals") {
        let difficulty = DIFFICULTIES.iter().find(|known| known.0 == row[2]).map(|known| known.1);
        let deal = tower::deal(&row[0], DealFilter { solvable: row[1].parse().ok(), difficulty }).unwrap();
        assert_eq!(written(&deal), row[3], "{row:?}");
        crate::assert_close(deal.win_chance, row[4].parse().unwrap());
    }
}

#[test]
fn peg_seeds_keep_their_deals() {
    for row in pinned("peg_deals") {
        let board = &named_board(&row[1]).unwrap().board;
        let deal = peg::deal(board, &row[0], row[2].parse().ok(), row[3].parse().ok().map(|end: u8| end - 1)).unwrap();
        let digits: String = board.all().iter().map(|hole| if deal.pegs.contains(hole) { '1' } else { '0' }).collect();
        let end = Finish::Pattern(Holes::one(row[5].parse::<u8>().unwrap() - 1));
        assert_eq!((digits.as_str(), deal.finish), (row[4].as_str(), end), "{row:?}");
    }
}

#[test]
fn tower_filters_hold() {
    for seed in ["a", "b", "c", "d", "e"] {
        for (_, difficulty, from, below) in DIFFICULTIES {
            let deal = tower::deal(seed, DealFilter { solvable: None, difficulty: Some(difficulty) }).unwrap();
            assert!((from..below).contains(&deal.win_chance) && deal.difficulty == Some(difficulty));
        }
        let lost = tower::deal(seed, DealFilter { solvable: Some(false), difficulty: None }).unwrap();
        assert_eq!((lost.win_chance, lost.difficulty), (0.0, None));
        assert_eq!(tower::deal(seed, DealFilter { solvable: Some(false), difficulty: Some(Difficulty::Easy) }), None);
    }
}

#[test]
fn tower_shuffles_are_fair_and_keep_the_redeal_rule() {
    const DEALS: usize = 5600;
    let mut seen = [[0.0_f64; 49]; 28];
    let mut chance = 0.0;
    for seed in 0..DEALS {
        let deal = tower::deal(&seed.to_string(), DealFilter::default()).unwrap();
        let carrying =
            |tiles: &[Tile], pips| tiles.iter().filter(|tile| tile.upper() == pips || tile.lower() == pips).count();
        assert!(deal.layout.columns().all(|tiles| tiles.len() == 7 && (0..7).all(|pips| carrying(tiles, pips) < 5)));
        let mut set: Vec<_> = deal.layout.columns().flatten().map(|tile| tile.index()).collect();
        set.sort_unstable();
        assert!(set.into_iter().eq(0..28));
        for (place, tile) in deal.layout.columns().flatten().enumerate() {
            seen[place][usize::from(7 * tile.upper() + tile.lower())] += 1.0;
        }
        chance += deal.win_chance / DEALS as f64;
    }
    // By symmetry each tile is as likely in each place, and half as likely each way up unless it is a double.
    let surprise = |(tile, seen): (usize, &f64)| {
        let expected = DEALS as f64 / if tile % 8 == 0 { 28.0 } else { 56.0 };
        (seen - expected).powi(2) / expected
    };
    let chi_square: f64 = seen.iter().flat_map(|place| place.iter().enumerate().map(surprise)).sum();
    assert!((1150.0..1550.0).contains(&chi_square), "{chi_square}, for a mean of 1,344 and a deviation of 52");
    assert!((chance - 0.073).abs() < 0.004, "random play wins {chance}");
}

#[test]
fn peg_deals_have_their_pegs_and_can_be_won_up_to_85_percent_full() {
    for named in named_boards() {
        let holes = named.board.hole_count() as u32;
        for (seed, pegs) in (1..=holes * 85 / 100).chain([holes * 85 / 100; 100]).enumerate() {
            let deal = peg::deal(&named.board, &seed.to_string(), Some(pegs), None).unwrap();
            assert_eq!(deal.pegs.count(), pegs);
            if seed < 24 {
                assert_eq!(outcome(&deal), "won", "{} {seed}", named.name);
            }
        }
        assert_eq!(peg::deal(&named.board, "full", Some(holes), None), None);
    }
}
