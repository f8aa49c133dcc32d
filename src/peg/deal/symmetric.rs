//! Symmetric figures that can be won. A figure is grown at random, and kept if a beam wins it.

use std::fmt;
use std::str::FromStr;

use super::grader::{GaveUp, Table, Work};
use super::instinct::Instinct;
use crate::common::Draws;
use crate::error::ParseError;
use crate::peg::problem::Target;
use crate::peg::solve::class::Classes;
use crate::peg::solve::symmetry::Symmetry;
use crate::peg::{Board, Hole, Holes};
use crate::text;

pub const MAX_HOLES: usize = 45;
/// The first figures are all in one piece, and for most seeds end in the centre.
const CHOOSY_DRAWS: u32 = 300;
/// When so many draws in a row give nothing new to try, there is taken to be nothing.
const MOST_IDLE_DRAWS: u32 = 1000;
const FIRST_WIDTH: usize = 12;
/// The work of drawing one hole of a figure, and of ranking one position in a beam.
const DRAW: u64 = 30;
const RANK: u64 = 24;
/// Against remoteness, what a beam minds about pegs that part, and about a peg in a hole that cannot be jumped over.
const PARTING: i32 = 24;
const CORNER: i32 = 60;

/// What a level has, together with its end hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LevelSymmetry {
    /// Left and right are alike, as the board is seen.
    Mirror,
    /// Some rotation leaves it as it is.
    Turn,
    /// Every symmetry of the board.
    Full,
}

impl LevelSymmetry {
    pub(crate) const ALL: [Self; 3] = [Self::Mirror, Self::Turn, Self::Full];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::Turn => "turn",
            Self::Full => "full",
        }
    }
}

impl fmt::Display for LevelSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for LevelSymmetry {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::choose("symmetry", name, Self::ALL, Self::name)
    }
}

pub struct Figures {
    /// For each way to have the symmetry, the sets of holes that are filled together.
    orbits: Vec<Vec<Holes>>,
    /// The holes that may be the end, and what leads play to each.
    ends: Vec<(Hole, Instinct)>,
    /// The index among those of the board's centre.
    centre: Option<usize>,
    classes: Classes,
    corners: Holes,
}

impl Figures {
    pub fn new(board: &Board, symmetry: LevelSymmetry, end: Option<Hole>) -> Self {
        let orbits = ways_to_have(board, symmetry);
        let ends = Self::ends(board, symmetry);
        let ends: Vec<Hole> = ends.iter().filter(|&hole| end.is_none_or(|end| end == hole)).collect();
        let centres = Self::ends(board, LevelSymmetry::Full);
        Self {
            orbits,
            centre: ends.iter().position(|&end| centres.single() == Some(end)),
            ends: ends.into_iter().map(|end| (end, Instinct::new(board, Holes::one(end)))).collect(),
            classes: Classes::new(board),
            corners: board.corners(),
        }
    }

    /// The holes that have the symmetry. There are none if the board lacks it.
    pub fn ends(board: &Board, symmetry: LevelSymmetry) -> Holes {
        ways_to_have(board, symmetry).into_iter().flatten().filter_map(Holes::single).collect()
    }

    /// The pegs and the end hole. With more `work` it finds the same deal, if it finds one with less.
    pub fn deal(&self, pegs: u32, seed: &str, work: &mut Work) -> Result<Option<(Holes, Hole)>, GaveUp> {
        let mut draws = Draws::new(seed, 3);
        let centre = self.centre.filter(|_| draws.below(4) > 0);
        // For each problem tried, the width of its last beam, or `None` if that proved it lost.
        let mut tried: Table<Option<usize>> = Table::default();
        let (mut drawn, mut idle) = (0, 0);
        while idle < MOST_IDLE_DRAWS && self.orbits.iter().any(|orbits| can_add_up_to(pegs, orbits)) {
            work.spend(DRAW * u64::from(pegs))?;
            (drawn, idle) = (drawn + 1, idle + 1);
            let is_choosy = drawn <= CHOOSY_DRAWS;
            let (end, instinct) =
                &self.ends[centre.filter(|_| is_choosy).unwrap_or_else(|| draws.below(self.ends.len()))];
            let orbits = &self.orbits[draws.below(self.orbits.len())];
            let figure = grow(orbits, pegs, is_choosy.then_some(instinct), &mut draws);
            if figure.count() != pegs || self.classes.narrow(Target::pattern(Holes::one(*end)), figure).is_none() {
                continue;
            }
            // The longer it goes on, and the more often a figure comes up, the harder it is tried.
            let problem = (figure.0 as u64, u64::from(*end));
            let width = match tried.get(&problem) {
                None => FIRST_WIDTH + tried.len(),
                Some(Some(width)) => 2 * width,
                Some(None) => continue,
            };
            let (finishes, is_complete) = self.beam(instinct, figure, width, work)?;
            if finishes.contains(*end) {
                return Ok(Some((figure, *end)));
            }
            tried.insert(problem, (!is_complete).then_some(width));
            idle = 0;
        }
        Ok(None)
    }

    /// The holes on which it leaves one peg, and whether it dropped no position.
    fn beam(&self, instinct: &Instinct, figure: Holes, width: usize, work: &mut Work) -> Result<(Holes, bool), GaveUp> {
        let (mut level, mut is_complete) = (vec![(0, figure.0)], true);
        for _ in 1..figure.count() {
            let mut next = Vec::new();
            for &(rank, pegs) in &level {
                let before = next.len();
                next.extend(instinct.jumps.legal(Holes(pegs)).map(|(jump, after)| {
                    let cornered =
                        i32::from(self.corners.contains(jump.to)) - i32::from(self.corners.contains(jump.from));
                    (rank + instinct.drift(jump) + PARTING * instinct.parting(jump, after) + CORNER * cornered, after.0)
                }));
                work.spend(RANK * (2 + next.len() - before) as u64)?;
            }
            next.sort_unstable();
            next.dedup();
            is_complete &= next.len() <= width;
            next.truncate(width);
            level = next;
        }
        Ok((Holes(level.iter().fold(0, |all, &(_, last)| all | last)), is_complete))
    }
}

/// Fills orbits at random, up to so many `pegs`. Given an `instinct`, each one touches the figure so far.
fn grow(orbits: &[Holes], pegs: u32, instinct: Option<&Instinct>, draws: &mut Draws) -> Holes {
    let (mut figure, mut near) = (Holes::default(), Holes(u128::MAX));
    loop {
        let fits = |orbit: &&Holes| orbit.0 & near.0 & !figure.0 != 0 && figure.count() + orbit.count() <= pegs;
        // A figure begins where it meets its own image, so that it is in one piece.
        let joins = |orbit: &&Holes| {
            instinct.is_none_or(|it| figure.count() > 0 || orbit.count() == 1 || it.beside(**orbit).0 & orbit.0 != 0)
        };
        let choices: Vec<&Holes> = orbits.iter().filter(fits).filter(joins).collect();
        if choices.is_empty() {
            return figure;
        }
        figure.0 |= choices[draws.below(choices.len())].0;
        near = instinct.map_or(near, |instinct| instinct.beside(figure));
    }
}

fn can_add_up_to(pegs: u32, orbits: &[Holes]) -> bool {
    orbits.iter().fold(1_u128, |sums, orbit| sums | sums << orbit.count()) >> pegs & 1 == 1
}

/// Each way that the board has of the symmetry, as its orbits.
fn ways_to_have(board: &Board, symmetry: LevelSymmetry) -> Vec<Vec<Holes>> {
    let others = Symmetry::all(board).split_off(1);
    let keeps_rows =
        |turn: &Symmetry| board.all().iter().all(|hole| board.cell(turn.hole(hole)).row == board.cell(hole).row);
    let ways: Vec<Vec<Symmetry>> = match symmetry {
        LevelSymmetry::Mirror => others.into_iter().filter(keeps_rows).map(|mirror| vec![mirror]).collect(),
        LevelSymmetry::Turn => Symmetry::rotations(board).into_iter().skip(1).map(|turn| vec![turn]).collect(),
        LevelSymmetry::Full => Vec::from_iter(Some(others).filter(|others| !others.is_empty())),
    };
    let orbits = |way: Vec<Symmetry>| {
        let with_images = |holes: Holes| Holes(way.iter().fold(holes.0, |all, turn| all | turn.image(holes).0));
        // No rotation takes more than six steps to come round.
        let orbit = |hole| (1..6).fold(Holes::one(hole), |holes, _| with_images(holes));
        board
            .all()
            .iter()
            .map(|hole| (hole, orbit(hole)))
            .filter(|(hole, orbit)| orbit.iter().next() == Some(*hole))
            .map(|it| it.1)
            .collect()
    };
    // A rotation and its inverse have the same orbits.
    let ways: Vec<Vec<Holes>> = ways.into_iter().map(orbits).collect();
    (0..ways.len()).filter(|&index| !ways[..index].contains(&ways[index])).map(|index| ways[index].clone()).collect()
}
