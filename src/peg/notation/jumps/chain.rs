//! From the holes that were written together to the jumps that they mean.

use super::written::{WrittenJump, is_jump};
use crate::error::{Cause, ParseError, refuse};
use crate::peg::Board;
use crate::peg::notation::hole::Spot;

/// What stands between two chains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    Space,
    Comma,
    Semicolon,
    /// A move's number, or a bracket. No jump reaches across it.
    Wall,
}

/// Holes that dashes, arrows or directions join.
pub(super) struct Chain<'t> {
    pub before: Gap,
    /// Its first hole, as it was written.
    pub text: &'t str,
    pub holes: Vec<Spot>,
}

/// Each hole is a landing, unless it is the one jumped over on the way to the next: `6-3-1`.
fn jumps(mut holes: &[Spot], board: &Board) -> impl Iterator<Item = WrittenJump> {
    std::iter::from_fn(move || {
        let [from, next, rest @ ..] = holes else { return None };
        let is_over = |to: &&Spot| is_jump(from, to, board) && !is_jump(from, next, board) && !is_jump(next, to, board);
        let (over, to) = rest.first().filter(is_over).map_or((None, next), |to| (Some(next.clone()), to));
        holes = &holes[1 + usize::from(over.is_some())..];
        Some(WrittenJump { from: from.clone(), over, to: to.clone() })
    })
}

/// The same for holes that are only listed, where the one jumped over may also come last: `[6, 1, 3]`.
pub(super) fn listed(holes: &[Spot], board: &Board) -> Vec<WrittenJump> {
    match holes {
        [Ok(from), Ok(to), Ok(over)] if board.jump(*from, *to).is_some_and(|jump| jump.over == *over) => {
            vec![WrittenJump { from: Ok(*from), over: Some(Ok(*over)), to: Ok(*to) }]
        }
        _ => jumps(holes, board).collect(),
    }
}

/// Adds the jumps of one line's chains. Holes that stand alone need no dash if the gaps around them group them.
pub(super) fn add_line(chains: &[Chain], board: &Board, read: &mut Vec<WrittenJump>) -> Result<(), ParseError> {
    let Some(lone) = chains.iter().find(|chain| chain.holes.len() == 1) else {
        read.extend(chains.iter().flat_map(|chain| jumps(&chain.holes, board)));
        return Ok(());
    };
    let widest = chains[1..].iter().map(|chain| chain.before).max().unwrap_or_default();
    if widest < Gap::Wall && chains.iter().all(|chain| chain.holes.len() == 1) {
        let holes: Vec<Spot> = chains.iter().map(|chain| chain.holes[0].clone()).collect();
        let found = listed(&holes, board);
        let is_even = chains[1..].iter().all(|chain| chain.before == widest);
        if holes.len() == 2 || (holes.len() > 2 && is_even && found.iter().all(|it| is_jump(&it.from, &it.to, board))) {
            read.extend(found);
            return Ok(());
        }
    }
    if widest == Gap::Space {
        refuse!(Cause::LoneHole { given: lone.text.into() });
    }
    chains.chunk_by(|_, next| next.before < widest).try_for_each(|group| add_line(group, board, read))
}
