//! Checks a certificate that a peg solitaire problem is lost. It shares no code with the solver.
//!
//! ```sh
//! rustc -O check_certificate.rs && ./check_certificate FILE
//! ```
//!
//! It prints the problem, and exits with 0 if that is lost, 1 if it can be won, and 2 if the file is no certificate.
//!
//! # Why a pass is a proof
//!
//! The checker searches the whole game itself, level by level. The certificate only offers pagodas that let it skip
//! positions. Each is validated, so a bad certificate can make the search long, but cannot make it miss a win.
//!
//! 1. **Class.** A jump flips three holes. So a finish can be reached only if the holes in which it differs from the
//!    start are a sum of such triples, modulo 2. Other finishes are dropped.
//! 2. **Pagoda.** It gives each hole a weight. A jump's *loss* is the weight that it takes from the pegs' total, and no
//!    loss may be negative. On any winning line, the position weighs as much as the finish plus all the losses.
//! 3. **Regions.** They are sets of holes. A jump's loss is split evenly among the regions that it touches, rounded
//!    down. Seen within one region, a winning line takes its pattern of pegs to a finish's pattern, and pays its shares
//!    on the way. That is no less than the cheapest way there, found as if the holes outside allowed every jump. So a
//!    position is lost if its weight, less the cheapest way of each region, is below that of the lightest finish.
//! 4. **Both ends.** To undo a jump is to make it with pegs and holes exchanged. So the backward search is the same
//!    search, from the exchanged finishes to the exchanged start. Each jump removes one peg, so every winning line has
//!    a position in each level of both searches. If a level is empty, or the two meet with none in common, there is none.
//! 5. **Holes to reach.** Every position with pegs on them is a finish, so only the forward search runs, until it dies
//!    out. No weight may be negative, which makes those pegs alone the lightest finish.

use std::ops::RangeInclusive;
use std::process::ExitCode;

/// A set of holes. Bit `n` is hole `n + 1`, in reading order.
type Holes = u128;
/// A hole's row and column.
type Cell = (i64, i64);

const LARGEST_REGION: usize = 16;
/// The cost of a way that does not exist. Weights have 32 bits, so real costs stay far below it, and no sum overflows.
const NEVER: i64 = 1 << 55;

pub struct Certificate {
    /// The problem, as it is printed.
    pub problem: String,
    all: Holes,
    jumps: Vec<Jump>,
    forward: Search,
    backward: Search,
}

struct Jump {
    /// From, over and to.
    holes: [usize; 3],
    flipped: Holes,
    /// The two of them that must hold a peg.
    pegs: Holes,
}

struct Search {
    /// The positions after `depth` jumps, but for those that are proved lost.
    level: Vec<Holes>,
    depth: u32,
    finishes: Vec<Holes>,
    /// Whether a finish may have further pegs.
    or_more: bool,
    pagodas: Vec<(Cut, Vec<Pagoda>)>,
}

/// Every hole once: first the regions, and then the other holes, a few at a time.
#[derive(Clone)]
struct Cut {
    parts: Vec<Vec<usize>>,
    regions: usize,
}

struct Pagoda {
    /// The levels on which it is worth trying.
    depths: RangeInclusive<u32>,
    /// For each pattern of each part: its weight, less a region's cheapest way.
    worths: Vec<Vec<i64>>,
    lightest_finish: i64,
}

fn main() -> ExitCode {
    let path = std::env::args_os().nth(1).filter(|_| std::env::args_os().len() == 2);
    let text = path.ok_or("give the name of one file".to_owned()).and_then(|path| {
        std::fs::read_to_string(&path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
    });
    match text.and_then(|text| Certificate::read(&text)) {
        Ok(certificate) => {
            println!("{}", certificate.problem);
            let is_lost = certificate.proves_loss();
            println!("{}", if is_lost { "Proved: this problem is lost." } else { "Refused: this problem can be won." });
            ExitCode::from(u8::from(!is_lost))
        }
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}

impl Certificate {
    pub fn read(text: &str) -> Result<Self, String> {
        let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        let lines: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
        if lines.first() != Some(&vec!["peg-solitaire-certificate", "1"]) {
            return Err("line 1: expected `peg-solitaire-certificate 1`".into());
        }
        if lines.len() < 5 || lines[lines.len() - 1] != ["end"] {
            return Err(format!("line {}: the file is cut short: expected a problem, and `end` last", lines.len()));
        }
        let mut certificate = Self::of_problem(&lines[1], &lines[2], &lines[3])?;
        for (index, words) in lines[..lines.len() - 1].iter().enumerate().skip(4) {
            certificate.read_line(words).map_err(|cause| format!("line {}: {cause}", index + 1))?;
        }
        Ok(certificate)
    }

    fn of_problem(lattice: &[&str], start: &[&str], finish: &[&str]) -> Result<Self, String> {
        let axes: &[Cell] = match lattice {
            ["lattice", "square"] => &[(0, 1), (1, 0)],
            ["lattice", "triangular"] => &[(0, 1), (1, 0), (1, 1)],
            ["lattice", "diagonal"] => &[(0, 1), (1, 0), (1, 1), (1, -1)],
            _ => return Err("line 2: expected `lattice`, and `square`, `triangular` or `diagonal`".into()),
        };
        let drawn = start.strip_prefix(&["start"]).and_then(diagram);
        let (cells, pegs) = drawn.ok_or("line 3: expected `start`, and rows of x . - with 1 to 128 holes")?;
        let pattern = |rows| diagram(rows).filter(|drawn| drawn.0 == cells).map(|drawn| vec![drawn.1]);
        let finishes = match finish {
            ["anywhere"] => Some((0..cells.len()).map(|hole| 1 << hole).collect()),
            ["goal" | "reach", rows @ ..] => pattern(rows),
            _ => None,
        };
        let mut finishes = finishes.ok_or("line 4: expected `anywhere`, or `goal` or `reach` and the board's rows")?;
        let (jumps, all, or_more) = (jumps(&cells, axes), Holes::MAX >> (128 - cells.len()), finish[0] == "reach");
        finishes.retain(|finish| or_more || is_sum_of(&jumps, pegs ^ finish));
        let search = |level, finishes, or_more| Search { level, depth: 0, finishes, or_more, pagodas: Vec::new() };
        let backward = search(finishes.iter().map(|finish| finish ^ all).collect(), vec![pegs ^ all], false);
        let forward = search(vec![pegs], finishes, or_more);
        let problem = [lattice.join(" "), start.join("\n  "), finish.join("\n  ")].join("\n");
        Ok(Self { problem, all, jumps, forward, backward })
    }

    fn read_line(&mut self, words: &[&str]) -> Result<(), String> {
        let holes = self.all.count_ones() as usize;
        match words {
            ["regions", regions @ ..] => {
                let cut = Cut::read(regions, holes)?;
                self.forward.pagodas.push((cut.clone(), Vec::new()));
                self.backward.pagodas.push((cut, Vec::new()));
                Ok(())
            }
            [side @ ("forward" | "backward"), first, last, weights @ ..] if weights.len() == holes => {
                let weights = weights.iter().map(|word| number::<i32>(word).map(i64::from));
                let search = if *side == "forward" { &mut self.forward } else { &mut self.backward };
                search.add(number(first)?..=number(last)?, &weights.collect::<Result<Vec<_>, _>>()?, &self.jumps)
            }
            _ => Err(format!("expected `regions`, or `forward` or `backward` with two depths and {holes} weights")),
        }
    }

    pub fn proves_loss(self) -> bool {
        let Self { all, jumps, mut forward, mut backward, .. } = self;
        let pegs = |search: &Search| search.level.first().map(|pegs| pegs.count_ones());
        while forward.or_more && !forward.level.is_empty() {
            if forward.level.iter().any(|pegs| forward.finishes[0] & !pegs == 0) {
                return false;
            }
            forward.advance(&jumps);
        }
        while let (Some(ahead), Some(empty_behind)) = (pegs(&forward), pegs(&backward)) {
            if ahead + empty_behind <= all.count_ones() {
                backward.level.sort();
                return !forward.level.iter().any(|pegs| backward.level.binary_search(&(pegs ^ all)).is_ok());
            }
            if forward.level.len() <= backward.level.len() { &mut forward } else { &mut backward }.advance(&jumps);
        }
        true
    }
}

impl Search {
    /// Validates a pagoda, and keeps it with the latest regions.
    fn add(&mut self, depths: RangeInclusive<u32>, weights: &[i64], jumps: &[Jump]) -> Result<(), String> {
        let loss = |&Jump { holes: [from, over, to], .. }: &Jump| weights[from] + weights[over] - weights[to];
        if let Some(jump) = jumps.iter().find(|jump| loss(jump) < 0) {
            return Err(format!("the jump from hole {} to {} gains weight", jump.holes[0] + 1, jump.holes[2] + 1));
        }
        if self.or_more && weights.iter().any(|&weight| weight < 0) {
            return Err("with `reach`, no weight may be negative".into());
        }
        let (cut, _) = self.pagodas.last().ok_or("a pagoda needs a line of `regions` before it")?;
        let regions = &cut.parts[..cut.regions];
        let touched = |jump: &Jump| regions.iter().filter(|region| pattern(region, jump.flipped) != 0).count() as i64;
        let mut worths = Vec::new();
        for part in &cut.parts {
            let share = |jump: &Jump| loss(jump) / touched(jump);
            let free = vec![0; 1 << part.len()];
            let costs = if regions.contains(part) { self.cheapest_ways(part, jumps, share) } else { free };
            let weights: Vec<i64> = part.iter().map(|&hole| weights[hole]).collect();
            worths.push((0..).zip(costs).map(|(pattern, cost)| total(&weights, pattern) - cost).collect());
        }
        let lightest_finish = self.finishes.iter().map(|&finish| total(weights, finish)).min().unwrap_or(0);
        let latest = self.pagodas.len() - 1;
        self.pagodas[latest].1.push(Pagoda { depths, worths, lightest_finish });
        Ok(())
    }

    /// For each pattern of a region, the least that it pays on its way to a finish, by Bellman-Ford.
    fn cheapest_ways(&self, region: &[usize], jumps: &[Jump], share: impl Fn(&Jump) -> i64) -> Vec<i64> {
        let goals: Vec<usize> = self.finishes.iter().map(|&finish| pattern(region, finish)).collect();
        let is_goal = |at: usize| goals.iter().any(|&goal| at == goal || self.or_more && at & goal == goal);
        let mut costs: Vec<i64> = (0..1 << region.len()).map(|at| if is_goal(at) { 0 } else { NEVER }).collect();
        let mut before = Vec::new();
        while costs != before {
            before = costs.clone();
            for jump in jumps.iter().filter(|jump| pattern(region, jump.flipped) != 0) {
                let (flipped, pegs, share) = (pattern(region, jump.flipped), pattern(region, jump.pegs), share(jump));
                for at in (0..costs.len()).filter(|at| at & flipped == pegs) {
                    costs[at] = costs[at].min(share + costs[at ^ flipped]);
                }
            }
        }
        costs
    }

    /// Makes every jump from every position, and keeps those that no pagoda proves lost.
    fn advance(&mut self, jumps: &[Jump]) {
        self.depth += 1;
        let mut next = Vec::new();
        // Repeats are dropped now and then, to save memory.
        for some in jumps.chunks(16) {
            for jump in some {
                let legal = self.level.iter().filter(|&pegs| pegs & jump.flipped == jump.pegs);
                next.extend(legal.map(|pegs| pegs ^ jump.flipped));
            }
            next.sort();
            next.dedup();
        }
        for (cut, pagodas) in &self.pagodas {
            let due: Vec<&Pagoda> = pagodas.iter().filter(|pagoda| pagoda.depths.contains(&self.depth)).collect();
            next.retain(|&pegs| due.is_empty() || !cut.refutes(pegs, &due));
        }
        next.shrink_to_fit();
        self.level = next;
    }
}

impl Cut {
    fn read(regions: &[&str], holes: usize) -> Result<Self, String> {
        let (mut parts, mut free) = (Vec::new(), (0..holes).collect::<Vec<_>>());
        for region in regions {
            let mut part = Vec::new();
            for word in region.split(',') {
                let name = number::<usize>(word)?;
                let place = free.iter().position(|hole| hole + 1 == name);
                part.push(free.remove(place.ok_or(format!("hole {name} is not on the board, or comes twice"))?));
            }
            if part.len() > LARGEST_REGION {
                return Err(format!("a region may have at most {LARGEST_REGION} holes"));
            }
            parts.push(part);
        }
        parts.extend(free.chunks(8).map(<[usize]>::to_vec));
        Ok(Self { parts, regions: regions.len() })
    }

    fn refutes(&self, pegs: Holes, pagodas: &[&Pagoda]) -> bool {
        let patterns: Vec<usize> = self.parts.iter().map(|part| pattern(part, pegs)).collect();
        let worth = |pagoda: &Pagoda| pagoda.worths.iter().zip(&patterns).map(|(worths, &at)| worths[at]).sum::<i64>();
        pagodas.iter().any(|pagoda| worth(pagoda) < pagoda.lightest_finish)
    }
}

/// The holes and the pegs of a drawing.
fn diagram(rows: &[&str]) -> Option<(Vec<Cell>, Holes)> {
    let (mut cells, mut pegs) = (Vec::new(), 0);
    for (row, symbols) in (0..).zip(rows) {
        for (column, symbol) in (0..).zip(symbols.chars()).filter(|&(_, symbol)| symbol != '-') {
            if !"x.".contains(symbol) || cells.len() == 128 {
                return None;
            }
            pegs |= Holes::from(symbol == 'x') << cells.len();
            cells.push((row, column));
        }
    }
    Some((cells, pegs)).filter(|drawn| !drawn.0.is_empty())
}

/// Both ways along every line of three holes.
fn jumps(cells: &[Cell], axes: &[Cell]) -> Vec<Jump> {
    let mut jumps = Vec::new();
    for (from, &(row, column)) in cells.iter().enumerate() {
        for (down, right) in axes.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]) {
            let hole = |steps| cells.iter().position(|&cell| cell == (row + steps * down, column + steps * right));
            if let (Some(over), Some(to)) = (hole(1), hole(2)) {
                let pegs = 1 << from | 1 << over;
                jumps.push(Jump { holes: [from, over, to], flipped: pegs | 1 << to, pegs });
            }
        }
    }
    jumps
}

/// By Gaussian elimination: each member of the basis lacks the highest holes of those before it.
fn is_sum_of(jumps: &[Jump], holes: Holes) -> bool {
    let reduced = |basis: &[Holes], holes: Holes| basis.iter().fold(holes, |rest, member| rest.min(rest ^ member));
    let mut basis = Vec::new();
    jumps.iter().for_each(|jump| basis.push(reduced(&basis, jump.flipped)));
    reduced(&basis, holes) == 0
}

/// Bit `n` says whether `part[n]` is among `holes`.
fn pattern(part: &[usize], holes: Holes) -> usize {
    part.iter().rev().fold(0, |pattern, hole| pattern << 1 | (holes >> hole & 1) as usize)
}

fn total(weights: &[i64], pegs: Holes) -> i64 {
    (0..weights.len()).filter(|hole| pegs >> hole & 1 == 1).map(|hole| weights[hole]).sum()
}

fn number<N: std::str::FromStr>(word: &str) -> Result<N, String> {
    word.parse().map_err(|_| format!("{word:?} is not a whole number in the range allowed"))
}
