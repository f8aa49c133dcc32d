//! Finds a pagoda that refutes a position.
//!
//! A regional pagoda also knows that a region can reach its final pattern only by jumps, which lose weight. For each
//! region it takes the least such loss off the total. That total, too, no jump raises, and it falls short far sooner.
//!
//! A linear program proposes the weights. It relaxes the game: each jump may be made any fractional number of times, in
//! no order, and the result should differ from a finish by as few pegs as possible. If it cannot reach a finish, its
//! dual prices are a pagoda. For a regional pagoda the jumps must also include, for each region, a mix of legal ways to
//! clear it. Those ways are added as they are found to help (column generation).
//!
//! The program works in floating point. What is built from its weights is exact.

use super::region::{Cost, Effect, Region};
use super::simplex::{Column, Simplex};
use crate::peg::problem::Target;
use crate::peg::{Board, Holes};
use crate::search::{Budget, Limit};

/// A smaller miss is rounding error.
const LEAST_MISS: f64 = 1e-4;
/// The program's weights are nearly always fractions with a denominator up to this.
const LARGEST_DENOMINATOR: u32 = 400;
/// A regional pagoda's weights are whole numbers up to about this, which most small denominators divide.
const SCALE: f64 = 8_400.0;
/// Split among three regions, this loss still costs each something, so a cheapest way never circles.
const LEAST_LOSS: i64 = 3;
/// A regional pagoda that refutes its position by less than this rules out few others.
const LEAST_MARGIN: f64 = 0.05;
/// Weights are good enough once none could beat their margin by more than this factor.
const NEAR_ENOUGH: f64 = 1.1;
/// How often the program may be given new ways.
const MOST_ROUNDS: usize = 12;
/// How many earlier sets of weights offer it their cheapest ways to begin with.
const GUESSES: usize = 3;

/// For each region, the worth of each of its patterns. No jump raises their sum.
pub(super) type Worths = Vec<Vec<i32>>;

/// Looks for pagodas against one target.
pub struct Refuter<'a> {
    board: &'a Board,
    finishes: Vec<Holes>,
    /// Whether a finish may have further pegs, so that no weight may be negative.
    or_more: bool,
    /// Each jump's holes: from, over, to.
    jumps: Vec<[usize; 3]>,
    /// The first is under even weights, and the others under the latest that refuted a position.
    guesses: Vec<Vec<Ways>>,
}

/// A region's cheapest ways to a finish, under some weights.
struct Ways {
    costs: Vec<Cost>,
    distances: Vec<Cost>,
}

impl<'a> Refuter<'a> {
    pub fn new(board: &'a Board, target: Target) -> Self {
        let jumps = board.jumps().iter().map(|jump| [jump.from, jump.over, jump.to].map(usize::from)).collect();
        Self { board, finishes: target.positions(), or_more: target.or_more, jumps, guesses: Vec::new() }
    }

    /// Under any of its pagodas, every winning position is worth at least as much as one of these.
    pub fn finishes(&self) -> &[Holes] {
        &self.finishes
    }

    /// Small whole weights under which `pegs` is lighter than every finish, if there are any.
    pub fn plain(&self, pegs: Holes) -> Option<Vec<i64>> {
        let mut program = self.program(pegs, Vec::new());
        program.minimise(LEAST_MISS, &Budget::default()).ok().filter(|&misses| misses)?;
        let fractions = self.weights(&program);
        let is_whole = |scale: &f64| fractions.iter().all(|&part| (part * scale - (part * scale).round()).abs() < 1e-3);
        let scales = (1..=LARGEST_DENOMINATOR).map(f64::from).find(is_whole).into_iter().chain([1e3, 1e5, 1e7]);
        let mut candidates = scales.map(|scale| self.whole(&fractions, scale, 0));
        candidates.find(|weights| total(weights, pegs) < self.lightest_finish(weights))
    }

    /// The weights and worths of a regional pagoda that refutes `pegs`, if one is found. Every call must give the
    /// same `regions`, with the followed ones first.
    pub(super) fn regional(
        &mut self,
        pegs: Holes,
        regions: &[Region],
        budget: &Budget,
    ) -> Result<Option<(Vec<i64>, Worths)>, Limit> {
        let followed = &regions[..regions.partition_point(|region| !region.effects.is_empty())];
        let even = vec![2 * LEAST_LOSS; self.board.hole_count()];
        if self.guesses.is_empty() {
            self.guesses.push(self.ways(&even, followed));
        }
        let complete = |ways: &Vec<Ways>| self.columns(pegs, followed, ways).collect::<Option<Vec<_>>>();
        // Without any way for some region, the weights hardly matter.
        let Some(plainest) = complete(&self.guesses[0]) else {
            let worths = worths(&even, regions, &self.guesses[0]);
            return Ok(Some((even, worths)));
        };
        let mut guesses: Vec<_> = [plainest].into_iter().chain(self.guesses[1..].iter().filter_map(complete)).collect();
        let mut program = self.program(pegs, guesses.pop().unwrap_or_default());
        guesses.into_iter().flatten().for_each(|way| program.add(way));

        let Some((weights, ways)) = self.best_weights(program, pegs, followed, budget)? else { return Ok(None) };
        let worths = worths(&weights, regions, &ways);
        if self.guesses.len() == GUESSES {
            self.guesses.remove(1);
        }
        self.guesses.push(ways);
        Ok(Some((weights, worths)))
    }

    /// Solves the program, gives it the cheapest ways under its weights, and repeats while they help.
    fn best_weights(
        &self,
        mut program: Simplex<'_>,
        pegs: Holes,
        regions: &[Region],
        budget: &Budget,
    ) -> Result<Option<Weighed>, Limit> {
        let (mut best, mut widest) = (None, LEAST_MARGIN);
        for _ in 0..MOST_ROUNDS {
            if !program.minimise(widest * NEAR_ENOUGH, budget)? {
                break;
            }
            let weights = self.whole(&self.weights(&program), SCALE, LEAST_LOSS);
            let ways = self.ways(&weights, regions);
            let loss = |(region, ways): (&Region, &Ways)| i64::from(ways.distances[region.pattern(pegs)]);
            let worth = total(&weights, pegs) - regions.iter().zip(&ways).map(loss).sum::<i64>();
            let margin = (self.lightest_finish(&weights) - worth) as f64 / SCALE;
            let helpful: Vec<_> =
                self.columns(pegs, regions, &ways).flatten().filter(|way| program.gain(way) > LEAST_MISS).collect();
            if margin > widest {
                (best, widest) = (Some((weights, ways)), margin);
            }
            if helpful.is_empty() {
                break;
            }
            helpful.into_iter().for_each(|way| program.add(way));
        }
        Ok(best)
    }

    /// A row for each hole, then one for the choice of a finish, then one for the choice of each region's way.
    fn program(&self, pegs: Holes, mut ways: Vec<Column>) -> Simplex<'_> {
        let wanted: Vec<f64> = self.board.all().iter().map(|hole| f64::from(pegs.contains(hole))).collect();
        let column =
            |finish: &Holes| finish.iter().map(usize::from).chain([wanted.len()]).map(|row| (row, 1.0)).collect();
        ways.insert(0, column(&self.finishes[0]));
        let mut program = Simplex::new(&wanted, if self.or_more { 0.0 } else { 1.0 }, &self.jumps, ways);
        self.finishes[1..].iter().for_each(|finish| program.add(column(finish)));
        program
    }

    fn weights(&self, program: &Simplex<'_>) -> Vec<f64> {
        let least = if self.or_more { 0.0 } else { -1.0 };
        // Unlike `clamp`, this also mends a price that is not a number.
        program.prices()[..self.board.hole_count()].iter().map(|price| f64::min(f64::max(-price, least), 1.0)).collect()
    }

    /// Rounds the weights. If a jump then loses less than `least_loss`, all are raised alike by the difference.
    fn whole(&self, fractions: &[f64], scale: f64, least_loss: i64) -> Vec<i64> {
        let weights: Vec<i64> = fractions.iter().map(|part| (part * scale).round() as i64).collect();
        let raise = self.jumps.iter().map(|&jump| least_loss - loss(&weights, jump)).fold(0, i64::max);
        weights.into_iter().map(|weight| weight + raise).collect()
    }

    fn lightest_finish(&self, weights: &[i64]) -> i64 {
        self.finishes.iter().map(|&finish| total(weights, finish)).min().unwrap_or_default()
    }

    /// Each jump's loss is split evenly among the regions that it touches, so none is counted twice.
    fn ways(&self, weights: &[i64], regions: &[Region]) -> Vec<Ways> {
        let share = |effect: &Effect| loss(weights, self.jumps[effect.jump]) / i64::from(effect.sharers);
        let of_region = |region: &Region| {
            let costs: Vec<Cost> =
                region.effects.iter().map(|effect| share(effect).min(Cost::MAX.into()) as Cost).collect();
            let mut goals: Vec<usize> = self.finishes.iter().map(|&finish| region.pattern(finish)).collect();
            if self.or_more {
                goals =
                    (0..region.patterns()).filter(|pattern| goals.iter().any(|goal| goal & !pattern == 0)).collect();
            }
            Ways { distances: region.distances(&costs, &goals), costs }
        };
        regions.iter().map(of_region).collect()
    }

    /// The cheapest way of each region from `pegs`, if it has any.
    fn columns(&self, pegs: Holes, regions: &[Region], ways: &[Ways]) -> impl Iterator<Item = Option<Column>> {
        let holes = self.board.hole_count();
        (holes + 1..).zip(regions.iter().zip(ways)).map(move |(choice, (region, ways))| {
            let mut entries = vec![0.0; holes];
            for effect in region.cheapest_way(region.pattern(pegs), &ways.costs, &ways.distances)? {
                let ([from, over, to], share) = (self.jumps[effect.jump], 1.0 / f64::from(effect.sharers));
                entries[from] += share;
                entries[over] += share;
                entries[to] -= share;
            }
            Some(entries.into_iter().enumerate().filter(|entry| entry.1 != 0.0).chain([(choice, 1.0)]).collect())
        })
    }
}

/// Weights, and the followed regions' ways under them.
type Weighed = (Vec<i64>, Vec<Ways>);

fn loss(weights: &[i64], [from, over, to]: [usize; 3]) -> i64 {
    weights[from] + weights[over] - weights[to]
}

fn total(weights: &[i64], pegs: Holes) -> i64 {
    pegs.iter().map(|hole| weights[usize::from(hole)]).sum()
}

fn worths(weights: &[i64], regions: &[Region], ways: &[Ways]) -> Worths {
    let of_region = |(index, region): (usize, &Region)| {
        let mut worths = vec![0; region.patterns()];
        for (bit, &hole) in region.holes.iter().enumerate() {
            let (without, with) = worths.split_at_mut(1 << bit);
            with.iter_mut().zip(without).for_each(|(worth, rest)| *worth = *rest + weights[usize::from(hole)] as i32);
        }
        if let Some(ways) = ways.get(index) {
            worths.iter_mut().zip(&ways.distances).for_each(|(worth, &loss)| *worth -= i32::from(loss));
        }
        worths
    };
    regions.iter().enumerate().map(of_region).collect()
}
