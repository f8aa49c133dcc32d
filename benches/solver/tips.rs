//! How often the Tower is won by a player who follows each tip of `docs/rules.md`.

use solitaire_solver::tower::{Dealer, Layout, Move};

use crate::random::Random;

const DEALS: u32 = 20_000;

/// How much a player likes a move. Ties are broken at random.
type Liking = fn(&Layout, Move) -> usize;

const PLAYERS: [(&str, Liking); 5] = [
    ("at random", |_, _| 0),
    ("doubles first", |_, played| played.picks.iter().filter(|pick| pick.tile.upper() == pick.tile.lower()).count()),
    ("the move that leaves the most moves", |layout, played| after(layout, played).legal_moves().count()),
    ("tallest columns first", heights),
    ("tallest columns first, and no dead end within three moves", |layout, played| {
        usize::from(lasts(&after(layout, played), 3)) * 100 + heights(layout, played)
    }),
];

fn after(layout: &Layout, played: Move) -> Layout {
    let mut next = *layout;
    next.play(played).unwrap();
    next
}

fn heights(layout: &Layout, played: Move) -> usize {
    played.picks.iter().filter_map(|pick| layout.columns().nth(pick.column)).map(<[_]>::len).sum()
}

/// Whether play can go on for so many `moves`, or to a win.
fn lasts(layout: &Layout, moves: u32) -> bool {
    moves == 0 || layout.is_won() || layout.legal_moves().any(|played| lasts(&after(layout, played), moves - 1))
}

pub fn win_rates() {
    let deals: Vec<Layout> = (0..DEALS).map(|seed| Dealer::new().deal(&seed.to_string()).unwrap().layout).collect();
    for (name, liking) in PLAYERS {
        let mut random = Random::default();
        let mut wins = |mut layout: Layout| {
            while let Some(best) = layout.legal_moves().map(|played| liking(&layout, played)).max() {
                let liked = layout.legal_moves().filter(|&played| liking(&layout, played) == best);
                layout = after(&layout, random.pick(liked).unwrap());
            }
            layout.is_won()
        };
        let won = deals.iter().filter(|&&deal| wins(deal)).count();
        println!("  {name}: {:.1}% of {DEALS} deals", 100.0 * won as f64 / f64::from(DEALS));
    }
}
