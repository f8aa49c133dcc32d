//! Which layouts are the same game.

use crate::tower::{COLUMNS, Layout, Tile};

/// The same for layouts that differ only by the order of their columns, by columns turned upside down, and by renaming
/// the numbers: the least of all the ways to write the halves in a row.
pub(super) fn canonical(layout: &Layout) -> Vec<u8> {
    let columns: Vec<Vec<u8>> =
        layout.columns().map(|tiles| tiles.iter().flat_map(|tile| tile.halves()).collect()).collect();
    let mut least = vec![Writing::default()];
    for _ in &columns {
        let mut longer = Vec::new();
        for writing in &least {
            for (index, halves) in columns.iter().enumerate().filter(|&(index, _)| !writing.has_column[index]) {
                longer.extend([writing.with(index, halves.iter()), writing.with(index, halves.iter().rev())]);
            }
        }
        let first = longer.iter().map(|writing| &writing.halves).min().cloned();
        longer.retain(|writing| Some(&writing.halves) == first.as_ref());
        least = longer;
    }
    least.swap_remove(0).halves
}

/// Some of the columns, with the numbers renamed in order of appearance.
#[derive(Clone, Default)]
struct Writing {
    halves: Vec<u8>,
    has_column: [bool; COLUMNS],
    /// From 1, or 0 for a number that has not appeared.
    names: [u8; Tile::MAX_PIPS as usize + 1],
    named: u8,
}

impl Writing {
    fn with<'a>(&self, column: usize, halves: impl Iterator<Item = &'a u8>) -> Self {
        let mut longer = self.clone();
        longer.has_column[column] = true;
        for &pips in halves {
            let name = &mut longer.names[usize::from(pips)];
            if *name == 0 {
                longer.named += 1;
                *name = longer.named;
            }
            longer.halves.push(*name);
        }
        longer.halves.push(0);
        longer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_game_has_the_same_form() {
        let form = |columns| canonical(&Layout::parse_columns(columns).unwrap());
        let game = form("1-0 0-0 2-1\n1-1 0-2 2-2");
        assert_eq!(game, form("1-1 0-2 2-2\n1-0 0-0 2-1"), "columns swapped");
        assert_eq!(game, form("1-2 0-0 0-1\n1-1 0-2 2-2"), "a column upside down");
        assert_eq!(game, form("6-3 3-3 1-6\n6-6 3-1 1-1"), "numbers renamed");
        assert_ne!(game, form("1-0 0-0 2-1\n1-1 2-0 2-2"), "one tile turned");
    }
}
