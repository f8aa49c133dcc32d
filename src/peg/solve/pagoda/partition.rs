//! Cuts a board into regions for pagodas. Any cut is sound; a good one keeps together the corners that compete for the
//! same ways out, and has few jumps that touch two regions.

use super::region::Region;
use crate::peg::{Board, Cell, Hole, Holes, Lattice};

/// A region is grown to the most holes, and cut back to its tightest shape of at least the fewest.
const GROWN: (usize, usize) = (6, 9);
const GROWN_LARGE: (usize, usize) = (10, 12);
const LARGEST_PLAIN: usize = 9;
const LARGEST_QUADRANT: u32 = 10;

#[derive(Clone, Copy)]
pub(super) enum Cut {
    /// Only where they suit the board, and else as `Grown`.
    Quadrants,
    /// Regions grown from the corners.
    Grown,
    /// Larger ones. They prune more, but take longer to learn than a short proof lasts.
    GrownLarge,
}

/// The followed regions, whose patterns a pagoda tracks jump by jump, and then plain regions for the other holes.
pub(super) fn partition(board: &Board, cut: Cut) -> Vec<Region> {
    let corners = board.corners();
    let followed = match cut {
        Cut::Quadrants => quadrants(board, corners).unwrap_or_else(|| grown(board, corners, GROWN)),
        Cut::Grown => grown(board, corners, GROWN),
        Cut::GrownLarge => grown(board, corners, GROWN_LARGE),
    };
    let rest: Vec<Hole> =
        board.all().iter().filter(|&hole| !followed.iter().any(|holes| holes.contains(hole))).collect();
    let plain = rest.chunks(LARGEST_PLAIN).map(|holes| Region::plain(holes.iter().copied().collect()));
    followed.iter().map(|&holes| Region::followed(board, holes, &followed)).chain(plain).collect()
}

/// Four quadrants, on a small board whose corners lie along slanted edges, as the French and the diamond's do.
fn quadrants(board: &Board, corners: Holes) -> Option<Vec<Holes>> {
    let is_corner = |row, column| board.hole_at(Cell { row, column }).is_some_and(|hole| corners.contains(hole));
    let is_slanted = board.cells_of(corners).any(|Cell { row, column }| is_corner(row + 1, column + 1))
        && board.cells_of(corners).any(|Cell { row, column }| is_corner(row + 1, column - 1));
    let mut quadrants = vec![Holes::default(); 4];
    for hole in board.all().iter() {
        let Cell { row, column } = board.cell(hole);
        let (down, right) = (2 * row + 1 - board.rows() as i32, 2 * column + 1 - board.columns() as i32);
        let turns = [(down, right), (-right, down), (-down, -right), (right, -down)];
        if let Some(index) = turns.iter().position(|&(down, right)| down >= 0 && right > 0) {
            quadrants[index] = quadrants[index].with(hole);
        }
    }
    let fit = quadrants.iter().all(|holes| (1..=LARGEST_QUADRANT).contains(&holes.count()));
    (board.lattice() != Lattice::Triangular && is_slanted && fit).then_some(quadrants)
}

/// A region from each corner that no other has taken, the most remote first.
fn grown(board: &Board, corners: Holes, (fewest, most): (usize, usize)) -> Vec<Holes> {
    let mut corners: Vec<Hole> = corners.iter().collect();
    let remoteness = |corner| board.all().iter().map(|hole| squared_distance(board, corner, hole)).sum::<i32>();
    corners.sort_by_cached_key(|&corner| -remoteness(corner));
    let lines: Vec<Holes> = board.jumps().iter().filter(|jump| jump.from < jump.to).map(|jump| jump.holes()).collect();
    let neighbours: Vec<_> = board.neighbours().flat_map(|(one, other)| [(one, other), (other, one)]).collect();
    let (mut free, mut regions) = (board.all(), Vec::new());
    for corner in corners {
        if !free.contains(corner) {
            continue;
        }
        let touched = |region: Holes| lines.iter().filter(|line| line.0 & region.0 != 0).count();
        // Each shape has one more hole: the free neighbour that brings the fewest lines into play.
        let next = |&region: &Holes| {
            let beside = neighbours.iter().filter(|pair| region.contains(pair.0) && !region.contains(pair.1));
            let holes = Holes(beside.map(|pair| pair.1).collect::<Holes>().0 & free.0).iter();
            let cost = |&hole: &Hole| (touched(region.with(hole)), squared_distance(board, corner, hole));
            holes.min_by_key(cost).map(|hole| region.with(hole))
        };
        let shapes: Vec<Holes> = std::iter::successors(Some(Holes::one(corner)), next).take(most).collect();
        let lines_a_hole = |region: &&Holes| 1000 * touched(**region) / region.count() as usize;
        let tightest = shapes[fewest.min(shapes.len()) - 1..].iter().rev().min_by_key(lines_a_hole);
        if let Some(&region) = tightest.filter(|region| touched(**region) > 0) {
            free = Holes(free.0 & !region.0);
            regions.push(region);
        }
    }
    regions
}

fn squared_distance(board: &Board, one: Hole, other: Hole) -> i32 {
    let (one, other) = (board.cell(one), board.cell(other));
    let (down, right) = (one.row - other.row, one.column - other.column);
    down * down + right * right - if board.lattice() == Lattice::Triangular { down * right } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::peg::named_boards;

    #[test]
    fn every_hole_is_in_one_region_and_the_followed_ones_come_first() {
        let cuts = [Cut::Quadrants, Cut::Grown, Cut::GrownLarge];
        for (named, cut) in named_boards().iter().flat_map(|named| cuts.map(|cut| (named, cut))) {
            let regions = partition(&named.board, cut);
            let mut holes: Vec<Hole> = regions.iter().flat_map(|region| region.holes.clone()).collect();
            holes.sort_unstable();
            assert!(holes.into_iter().eq(named.board.all().iter()), "{}", named.name);
            assert!(regions.is_sorted_by_key(|region| region.effects.is_empty()), "{}", named.name);
        }
    }
}
