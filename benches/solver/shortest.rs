//! The fewest chains, beside the fewest that anyone has published.

use std::time::Duration;

use solitaire_solver::peg::{Board, Cell, Lattice, Problem, Solver};
use solitaire_solver::{Limits, Meter};

use crate::timing::{peak_mib, timed};

fn triangle(side: i32) -> Board {
    Board::new(Lattice::Triangular, (0..side).flat_map(|row| (0..=row).map(move |column| Cell { row, column })))
        .unwrap()
}

pub fn lines() {
    let named = |name| Board::named(name).unwrap();
    for (name, board, start, end, published) in [
        ("square6", named("square6"), "a1", Some("a1"), 16),
        ("english with diagonals", named("english").with_lattice(Lattice::Diagonal), "d4", Some("d4"), 15),
        ("french", named("french"), "c1", Some("e1"), 20),
        ("diamond", named("diamond"), "d2", Some("f2"), 26),
        ("cross39", named("cross39"), "d1", Some("d1"), 21),
        ("wiegleb", named("wiegleb"), "e5", Some("e5"), 22),
        ("square9", named("square9"), "e5", Some("e5"), 31),
        ("triangle of side 9", triangle(9), "a2", None, 16),
        ("triangle of side 10", triangle(10), "a3", None, 18),
        ("triangle of side 11", triangle(11), "a2", None, 22),
        ("triangle of side 12", triangle(12), "a3", None, 25),
    ] {
        let problem =
            end.into_iter().try_fold(Problem::single_vacancy(board, start).unwrap(), Problem::ending_on).unwrap();
        let meter = Meter::default();
        let limits = Limits::default().with_time(Duration::from_secs(15)).with_memory(1 << 30).with_meter(&meter);
        let (shortest, time) = timed(|| Solver::new().shortest(&problem, &limits).win().unwrap());
        let (chains, bound, peak) = (shortest.chains, shortest.lower_bound, peak_mib(&meter));
        assert!(bound <= published);
        println!(
            "  {name} from {start}: {chains} chains, at least {bound}, published {published}; {time:.1?}, {peak:.0} MiB"
        );
    }
}
