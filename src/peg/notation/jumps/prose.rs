//! Jumps written as text.

use super::chain::{self, Chain, Gap};
use super::heading;
use super::written::{WrittenJump, is_jump};
use crate::error::{Cause, Location, ParseError, refuse};
use crate::peg::notation::hole::{HoleReader, Name, Pairs, algebraic, not_a_hole};
use crate::text::{self, Scanner};

/// Words that say nothing which the holes' order does not.
const FILLERS: [&str; 9] = ["move", "step", "jump", "from", "peg", "hole", "the", "at", "ход"];
const LINKS: [&str; 6] = ["to", "into", "jumps", "over", "на", "через"];
/// After a jump, these name the hole that it passed over.
const TAKES: [&str; 7] = ["over", "remove", "removes", "removing", "taking", "capturing", "через"];

/// How to read the signs that have two meanings.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Style {
    /// Two numbers may be one hole, and an arrow joins two holes.
    #[default]
    Usual,
    /// Two numbers are two holes: `[29, 17]`.
    PairsAreJumps,
    /// An arrow is a direction: `d2↓`.
    ArrowsAreDirections,
}

/// Reads in the usual style, unless the whole list `is_short` and more of the jumps fit the board in another.
pub(super) fn read(written: &str, is_short: bool, holes: &mut HoleReader) -> Result<Vec<WrittenJump>, ParseError> {
    let (clean, board) = (text::clean(written), holes.board);
    let share_that_fits = |jumps: &[WrittenJump]| {
        let misfits = jumps.iter().filter(|jump| !is_jump(&jump.from, &jump.to, board)).count();
        1.0 - misfits as f64 / jumps.len().max(1) as f64
    };
    let unread = *holes;
    let mut best = read_as(Style::Usual, &clean, holes);
    let others = [(Style::PairsAreJumps, -1.0), (Style::ArrowsAreDirections, 0.5)];
    for (style, least) in others.into_iter().filter(|_| is_short) {
        let to_beat = best.as_deref().map_or(least, share_that_fits);
        let mut other = unread;
        if to_beat < 1.0
            && let Ok(jumps) = read_as(style, &clean, &mut other)
            && share_that_fits(&jumps) > to_beat
        {
            (best, *holes) = (Ok(jumps), other);
        }
    }
    best
}

fn read_as(style: Style, clean: &str, holes: &mut HoleReader) -> Result<Vec<WrittenJump>, ParseError> {
    let (mut jumps, mut reader, mut next_number) = (Vec::new(), LineReader::new(style), 1);
    for (row, line) in text::lines(clean).enumerate() {
        let (mut scanner, place) = (Scanner::new(line), Location::line(row));
        if reader.waiting.is_none() {
            skip_margin(&mut scanner, next_number);
        }
        reader.read(&mut scanner, holes).map_err(|error| error.at(place.and_start_of(scanner.rest(), line)))?;
        // A line that ends in a dash runs on into the next.
        if reader.waiting.is_none() && !reader.chains.is_empty() {
            chain::add_line(&reader.chains, holes.board, &mut jumps).map_err(|error| error.at(place))?;
            reader = LineReader::new(style);
            next_number += 1;
        }
    }
    if reader.waiting.is_some() {
        refuse!(Cause::UnfinishedJump);
    }
    Ok(jumps)
}

/// Skips a list's bullet, or a line's number that has no dot, as in a spreadsheet's first column.
fn skip_margin(scanner: &mut Scanner, number: usize) {
    let is_blank = |symbol| matches!(symbol, ' ' | '\t');
    scanner.eat_while(is_blank);
    scanner.attempt(|ahead| {
        (ahead.eat(|symbol| text::is_dash(symbol) || matches!(symbol, '*' | '•' | '>')) && ahead.eat(is_blank))
            .then_some(())
    });
    scanner.attempt(|ahead| {
        (ahead.digits()?.parse() == Ok(number) && !ahead.eat_while(is_blank).is_empty()).then_some(())?;
        // In `1 3 -> 3 3` the first number is half of a hole.
        let (before, after) = ahead.rest().split_once(is_link)?;
        let numbers = |text: &str| {
            text.split_whitespace().map(|word| word.parse::<u8>().ok()).collect::<Option<Vec<_>>>().map(|it| it.len())
        };
        let is_half = numbers(before) == Some(1) && numbers(after.trim_start_matches(is_link)) == Some(2);
        (!is_half && !eat_link(&mut { *ahead }, true) && !{ *ahead }.eat_word(&LINKS)).then_some(())
    });
}

/// What the next hole is to the last chain.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Waiting {
    Landing,
    Over,
}

/// Gathers the chains of one line.
#[derive(Default)]
struct LineReader<'t> {
    style: Style,
    chains: Vec<Chain<'t>>,
    waiting: Option<Waiting>,
    /// Since the last hole.
    gap: Gap,
    open_brackets: usize,
    last_name: Option<Name<'t>>,
    last_was_open_pair: bool,
    /// Whether the last chain has a dash, an arrow or a word in it. A star or a touching hole then starts something new.
    is_linked: bool,
}

impl<'t> LineReader<'t> {
    fn new(style: Style) -> Self {
        Self { style, gap: Gap::Wall, ..Self::default() }
    }

    /// On an error the scanner stands at its cause.
    fn read(&mut self, scanner: &mut Scanner<'t>, holes: &mut HoleReader) -> Result<(), ParseError> {
        loop {
            scanner.eat_while(|symbol| matches!(symbol, ' ' | '\t') || text::is_quote(symbol));
            if scanner.is_done() {
                return Ok(());
            }
            let is_punctuation =
                matches!(scanner.peek(), Some('(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | '.' | '|'));
            // Most of a list is digits, with which no word or sign starts.
            let is_read = !is_punctuation
                && !scanner.peek().is_some_and(|next| next.is_ascii_digit())
                && (self.read_direction(scanner, holes) || self.read_link(scanner, holes) || eat_filler(scanner))
                || (self.waiting.is_none() && self.read_gap(scanner, holes));
            if !is_read {
                self.read_hole(scanner, holes)?;
            }
        }
    }

    fn read_direction(&mut self, scanner: &mut Scanner, holes: &HoleReader) -> bool {
        let Some(chain) = self.chains.last_mut().filter(|_| self.gap <= Gap::Comma) else { return false };
        let arrow = |ahead: &mut Scanner| Some(vec![heading::scan_arrow(ahead)?]);
        let found = heading::scan_words(scanner, holes.board.lattice());
        let Some(directions) = found.or_else(|| (self.style == Style::ArrowsAreDirections).then(|| arrow(scanner))?)
        else {
            return false;
        };
        directions.into_iter().for_each(|direction| direction.extend(&mut chain.holes, holes));
        (self.waiting, self.gap) = (None, Gap::Space);
        true
    }

    fn read_link(&mut self, scanner: &mut Scanner, holes: &HoleReader) -> bool {
        let Some(chain) = self.chains.last().filter(|_| self.gap <= Gap::Comma) else { return false };
        // On a board that has a column x, `x1` is a hole.
        let x_is_column =
            holes.board.columns() > usize::from(b'x' - b'a') && matches!(self.last_name, Some(Name::Algebraic { .. }));
        let is_star =
            !self.is_linked && self.waiting.is_none() && self.gap == Gap::Space && scanner.eat(|it| it == '*');
        self.waiting = Some(match self.waiting {
            _ if is_star => Waiting::Landing,
            None if chain.holes.len() > 1 && scanner.eat_word(&TAKES) => Waiting::Over,
            _ if scanner.eat_word(&LINKS) => Waiting::Landing,
            None if self.gap == Gap::Space && eat_link(scanner, !x_is_column) => Waiting::Landing,
            _ => return false,
        });
        self.is_linked = !is_star;
        true
    }

    fn read_gap(&mut self, scanner: &mut Scanner<'t>, holes: &HoleReader) -> bool {
        // Inside brackets, the `17)` of `(29, 17)` is no move's number.
        let may_be_number = |ahead: Scanner| self.open_brackets == 0 || ahead.word().ends_with('.');
        let gap = match scanner.peek() {
            _ if { *scanner }.eat_move_number() && may_be_number(*scanner) => {
                self.gap = Gap::Wall;
                return scanner.eat_move_number();
            }
            Some('(' | '[' | '{') if holes.scan(&mut { *scanner }, self.pairs()).is_none() => {
                self.open_brackets += 1;
                Gap::Wall
            }
            Some(')' | ']' | '}') => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                Gap::Wall
            }
            Some(',') => Gap::Comma,
            Some(';' | '.' | '|') => Gap::Semicolon,
            _ => return false,
        };
        self.gap = self.gap.max(gap);
        scanner.eat(|_| true)
    }

    /// Among numbered holes, the comma of `4-1,6-4` separates two moves and those of `1,1-3,1` do not.
    fn pairs(&self) -> Pairs {
        match self.style {
            Style::PairsAreJumps => Pairs::Never,
            _ if self.waiting.is_none() || self.last_was_open_pair => Pairs::Always,
            _ => Pairs::UnlessNumbered,
        }
    }

    fn read_hole(&mut self, scanner: &mut Scanner<'t>, holes: &mut HoleReader) -> Result<(), ParseError> {
        let mut ahead = *scanner;
        let Some(name) = holes.scan(&mut ahead, self.pairs()) else {
            let word = scanner.word();
            if word.starts_with(points_back) {
                refuse!(Cause::BackwardArrow { given: word.into() });
            }
            return Err(not_a_hole(word));
        };
        let spot = holes.look_up(name)?;
        let text = &scanner.rest()[..scanner.rest().len() - ahead.rest().len()];
        self.is_linked &= self.waiting.is_some();
        match self.chains.last_mut().zip(self.waiting) {
            Some((chain, Waiting::Landing)) => chain.holes.push(spot),
            Some((chain, Waiting::Over)) => chain.holes.insert(chain.holes.len() - 1, spot),
            None => {
                let mut holes = Vec::with_capacity(2);
                holes.push(spot);
                self.chains.push(Chain { before: self.gap, text, holes });
            }
        }
        self.last_was_open_pair = matches!(name, Name::Pair(..)) && text.starts_with(|it: char| it.is_ascii_digit());
        // Holes that touch are a jump: `d6d4`.
        let touches = matches!(name, Name::Algebraic { .. })
            && !self.is_linked
            && !eat_link(&mut { ahead }, true)
            && algebraic(&mut { ahead }).is_some();
        (*scanner, self.gap, self.last_name) = (ahead, Gap::Space, Some(name));
        self.waiting = touches.then_some(Waiting::Landing);
        Ok(())
    }
}

fn eat_filler(scanner: &mut Scanner) -> bool {
    // `at1` is a hole of a long board.
    let is_hole = algebraic(&mut { *scanner }).is_some();
    let is_filler = !is_hole && scanner.eat_word(&FILLERS);
    scanner.eat(|symbol| is_filler && symbol == ':');
    is_filler
}

fn eat_link(scanner: &mut Scanner, x_before_digit: bool) -> bool {
    let cross = |ahead: &mut Scanner| {
        ahead.eat(|symbol| matches!(symbol, 'x' | 'X' | 'х' | 'Х')).then_some(())?;
        match ahead.peek() {
            // The `x` of `d2xd4` runs into the next hole's letter.
            Some(next) if next.is_alphabetic() => algebraic(&mut { *ahead }).map(drop),
            Some('0'..='9') => x_before_digit.then_some(()),
            _ => Some(()),
        }
    };
    !scanner.eat_while(is_link).is_empty()
        || scanner.eat(|symbol| matches!(symbol, ':' | '×' | '/'))
        || scanner.attempt(cross).is_some()
}

fn is_link(symbol: char) -> bool {
    let is_arrow = matches!(symbol,
        '>' | '=' | '›' | '▶' | '►' | '\u{2190}'..='\u{21FF}' | '\u{2794}'..='\u{27BF}' | '\u{27F0}'..='\u{27FF}'
        | '\u{2900}'..='\u{297F}' | '\u{2B00}'..='\u{2B0D}' | '\u{2B60}'..='\u{2B95}' | '\u{1F800}'..='\u{1F8FF}');
    text::is_dash(symbol) || (is_arrow && !points_back(symbol))
}

/// After such an arrow it is unclear which hole the peg starts from.
fn points_back(symbol: char) -> bool {
    "<←↚↞↢↤↩↫↜↼↽⇍⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽⤂⤆⬅⭠🠀🠄🠈🠐🡐🡠🡨🡰🡸".contains(symbol)
}
