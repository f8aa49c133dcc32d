//! Plays a written Tower move, or tells the player why it is illegal.

use crate::tower::notation::{WrittenMove, WrittenPick, end_name};
use crate::tower::{Layout, Move, Pick};

/// `dealt` is the layout before the first move.
pub(super) fn play(written: &WrittenMove, layout: &mut Layout, dealt: &Layout) -> Result<(), String> {
    let [one, other] = written.picks;
    let (first, second) = (open_halves(one, layout, dealt)?, open_halves(other, layout, dealt)?);
    if first[0].tile == second[0].tile {
        return Err(format!("{} is named twice: a tile cannot pair with itself.", first[0].tile));
    }
    let mut pairs = first.iter().flat_map(|&one| second.iter().map(move |&other| Move { picks: [one, other] }));
    let mut after = *layout;
    let Some(played) = pairs.find(|&pair| after.play(pair)) else {
        return Err(format!("{}, but {}: the two tiles must show the same number.", showing(&first), showing(&second)));
    };
    if let Some(pips) = written.pips.filter(|&pips| pips != u64::from(played.pips())) {
        return Err(format!("{} and {} match on {}, not on {pips}.", first[0].tile, second[0].tile, played.pips()));
    }
    *layout = after;
    Ok(())
}

/// The one or two halves that the tile shows.
fn open_halves(written: WrittenPick, layout: &Layout, dealt: &Layout) -> Result<Vec<Pick>, String> {
    let find = |layout: &Layout| {
        layout.columns().enumerate().find_map(|(column, tiles)| {
            let &tile = tiles.iter().find(|tile| tile.index() == written.tile.index())?;
            Some((tile, column + 1, tiles[0], tiles[tiles.len() - 1]))
        })
    };
    let Some((tile, column, top, bottom)) = find(layout) else {
        let whereabouts = if find(dealt).is_some() { "has already been removed" } else { "is not in this layout" };
        return Err(format!("{} {whereabouts}.", written.tile));
    };
    if let Some(named) = written.column.filter(|&named| named != column as u64) {
        return Err(format!("{tile} is in column {column}, not in column {named}."));
    }
    let mut halves: Vec<Pick> = layout.open_halves().filter(|pick| pick.tile == tile).collect();
    if halves.is_empty() {
        return Err(format!("{tile} is not open: in column {column} only the ends, {top} and {bottom}, can be taken."));
    }
    if let Some(end) = written.end {
        let actual = end_name(halves[0].end);
        halves.retain(|pick| pick.end == end);
        if halves.is_empty() {
            return Err(format!("{tile} is at the {actual} of column {column}, not at the {}.", end_name(end)));
        }
    }
    Ok(halves)
}

fn showing(halves: &[Pick]) -> String {
    let Pick { tile, column, end } = halves[0];
    let (column, pips) = (column + 1, halves[0].pips());
    match halves.get(1).map(|lower| lower.pips()) {
        None => format!("{tile} at the {} of column {column} shows {pips}", end_name(end)),
        Some(lower) if lower == pips => format!("{tile}, alone in column {column}, shows {pips}"),
        Some(lower) => format!("{tile}, alone in column {column}, shows {pips} and {lower}"),
    }
}
