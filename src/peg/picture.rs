//! Draws a position, and the chains of a line.

use super::notation::{CUSTOM, Naming};
use super::{Board, Cell, Finish, Hole, Holes, IllegalMove, Lattice, Move, Numbering, Problem};
use crate::common::picture::{Panel, Picture, put};
use crate::search::Line;

/// From one hole to the next, in SVG units.
const PITCH: i32 = 40;
const TRIANGULAR_ROW_PITCH: i32 = 35;
const RADIUS: i32 = 13;
/// How far an arc's control point is from the peg that it passes. The arc is then midway between two rows.
const BOW: i32 = 38;
/// Room around the holes for an arrow that passes outside them.
const BORDER: i32 = 22;

type Point = (f64, f64);

impl Problem {
    /// The position or, if there are `moves`, one panel for each chain: the pegs before it, and its arrow.
    ///
    /// Holes are labelled in `notation`, and those of the finish have a ring.
    pub fn draw(
        &self,
        moves: impl IntoIterator<Item = Move>,
        notation: impl Into<Numbering>,
    ) -> Result<Picture, IllegalMove> {
        let line: Line<Move> = moves.into_iter().collect();
        let artist = Artist::new(self, notation.into());
        let (mut pegs, mut panels) = (self.pegs, Vec::new());
        for chain in line.chains() {
            let after = chain.iter().try_fold(pegs, |pegs, jump| jump.apply(&self.board, pegs))?;
            panels.push(artist.panel(pegs, chain));
            pegs = after;
        }
        let subject = if panels.is_empty() { "a position" } else { "a line of jumps" };
        if panels.is_empty() {
            panels.push(artist.panel(pegs, &[]));
        }
        let title = format!("Peg solitaire: {subject} on the {} board", self.board.name().unwrap_or(CUSTOM));
        let far = |side: fn(&(i32, i32)) -> i32| artist.centres.iter().map(side).max().unwrap_or(0) + BORDER;
        Ok(Picture { title, size: (far(|centre| centre.0), far(|centre| centre.1)), panels })
    }
}

/// What a hole shows in a panel.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Empty,
    Peg,
    Jumper,
    Jumped,
    Landing,
}

struct Artist<'a> {
    board: &'a Board,
    naming: Naming<'a>,
    finish: Holes,
    /// For each hole, its distance from the left in half steps. A triangular lattice sets each row off by one.
    offsets: Vec<i32>,
    centres: Vec<(i32, i32)>,
}

impl<'a> Artist<'a> {
    fn new(Problem { board, finish, .. }: &'a Problem, numbering: Numbering) -> Self {
        let (lean, row_pitch) =
            if board.lattice() == Lattice::Triangular { (1, TRIANGULAR_ROW_PITCH) } else { (0, PITCH) };
        let offsets = board.cells().iter().map(|cell| 2 * cell.column - lean * cell.row);
        let left = offsets.clone().min().unwrap_or(0);
        let offsets: Vec<i32> = offsets.map(|offset| offset - left).collect();
        let centre = |(cell, offset): (&Cell, &i32)| (BORDER + offset * PITCH / 2, BORDER + cell.row * row_pitch);
        let finish = match *finish {
            Finish::Anywhere => Holes::default(),
            Finish::Pattern(holes) | Finish::Reach(holes) => holes,
        };
        let centres = board.cells().iter().zip(&offsets).map(centre).collect();
        Self { board, naming: Naming { board, numbering }, finish, offsets, centres }
    }

    /// `chain` is legal, and may be empty.
    fn panel(&self, pegs: Holes, chain: &[Move]) -> Panel {
        let role = |hole: Hole| match self.board.cell(hole) {
            cell if chain.first().is_some_and(|jump| jump.from == cell) => Role::Jumper,
            cell if chain.iter().any(|jump| jump.over() == cell) => Role::Jumped,
            cell if chain.last().is_some_and(|jump| jump.to == cell) => Role::Landing,
            _ if pegs.contains(hole) => Role::Peg,
            _ => Role::Empty,
        };
        let roles: Vec<Role> = self.board.all().iter().map(role).collect();
        let (shaft, head) = self.arrow(chain).unwrap_or_default();
        let played = (!chain.is_empty()).then(|| self.naming.line(&chain.to_vec().into()));
        Panel { played, drawing: shaft + &self.holes(&roles) + &head, text: self.text(&roles) }
    }

    fn text(&self, roles: &[Role]) -> Vec<String> {
        let mut lines = vec![String::new(); self.board.rows()];
        for ((cell, &offset), role) in self.board.cells().iter().zip(&self.offsets).zip(roles) {
            let line = &mut lines[cell.row as usize];
            line.extend(std::iter::repeat_n(' ', offset as usize - line.len()));
            line.push(match role {
                Role::Empty => '.',
                Role::Peg => 'x',
                Role::Jumper => '@',
                Role::Jumped => '*',
                Role::Landing => 'o',
            });
        }
        lines
    }

    /// Pegs are black, those that the chain takes are grey, and empty holes are white.
    fn holes(&self, roles: &[Role]) -> String {
        let labels: Vec<_> = self.board.all().iter().map(|hole| self.naming.label(hole)).collect();
        let font_size = match labels.iter().map(|label| label.as_str().len()).max() {
            Some(..=2) => 13,
            Some(3) => 11,
            _ => 9,
        };
        let mut svg = String::new();
        for (shown, fill, ink) in [
            (&[Role::Empty, Role::Landing][..], "#fff", "#000"),
            (&[Role::Jumped], "#bbb", "#000"),
            (&[Role::Peg, Role::Jumper], "#000", "#fff"),
        ] {
            let holes = || (0..roles.len()).filter(|&hole| shown.contains(&roles[hole]));
            put(&mut svg, format_args!(r##"<g fill="{fill}" stroke="#000">"##));
            for (x, y) in holes().map(|hole| self.centres[hole]) {
                put(&mut svg, format_args!(r#"<circle cx="{x}" cy="{y}" r="{RADIUS}"/>"#));
            }
            put(&mut svg, format_args!("</g>\n<g fill=\"{ink}\" font-size=\"{font_size}\">"));
            for ((x, y), label) in holes().map(|hole| (self.centres[hole], labels[hole])) {
                put(&mut svg, format_args!(r#"<text x="{x}" y="{}">{label}</text>"#, y + (font_size + 2) / 3));
            }
            svg.push_str("</g>\n");
        }
        for (x, y) in self.finish.iter().map(|hole| self.centres[usize::from(hole)]) {
            let radius = RADIUS + 3;
            put(&mut svg, format_args!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#000"/>"##));
        }
        svg
    }

    /// The shaft, which goes under the holes, and the head. Each jump is an arc that clears the peg that it takes.
    fn arrow(&self, chain: &[Move]) -> Option<(String, String)> {
        let centre = |cell| {
            let (x, y) = self.centres[usize::from(self.board.hole_at(cell)?)];
            Some((f64::from(x), f64::from(y)))
        };
        let (x, y) = centre(chain.first()?.from)?;
        let (mut path, mut head) = (format!("M{x} {y}"), String::new());
        for (index, jump) in chain.iter().enumerate() {
            let (from, over, mut to) = (centre(jump.from)?, centre(jump.over())?, centre(jump.to)?);
            let along = direction(from, to);
            // It bows to the outside of the next turn, or else of the last, so that the chain does not cross itself.
            let before = index.checked_sub(1).map(|earlier| turn(chain[earlier], *jump));
            let turns = chain.get(index + 1).map(|&next| turn(*jump, next)).into_iter().chain(before);
            let side = turns.map(i32::signum).find(|&side| side != 0).unwrap_or(1);
            let bend = moved(over, (along.1, -along.0), f64::from(side * BOW));
            if index + 1 == chain.len() {
                let back = direction(to, bend);
                let tip = moved(to, back, f64::from(RADIUS));
                to = moved(tip, back, 11.0);
                let [left, right] = [5.5, -5.5].map(|side| moved(moved(to, back, 1.0), (back.1, -back.0), side));
                head = format!("<path d=\"M{} L{} L{}z\"/>\n", written(tip), written(left), written(right));
            }
            path += &format!(" Q{} {}", written(bend), written(to));
        }
        Some((format!("<path class=\"arrow\" d=\"{path}\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\"/>\n"), head))
    }
}

/// Above 0 if the second jump turns clockwise from the first, and below if it turns the other way.
fn turn(first: Move, second: Move) -> i32 {
    let [one, other] = [first, second].map(|Move { from, to }| (to.column - from.column, to.row - from.row));
    one.0 * other.1 - one.1 * other.0
}

/// A vector of length 1.
fn direction(from: Point, to: Point) -> Point {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = (x * x + y * y).sqrt();
    (x / length, y / length)
}

fn moved(point: Point, direction: Point, distance: f64) -> Point {
    (point.0 + direction.0 * distance, point.1 + direction.1 * distance)
}

fn written((x, y): Point) -> String {
    format!("{x:.1} {y:.1}")
}
