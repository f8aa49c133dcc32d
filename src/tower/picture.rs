//! Draws a layout, and the moves of a line.

use super::{IllegalMove, Layout, Tile, WrittenMove};
use crate::common::picture::{Panel, Picture, put};

/// The side of a tile's half, in SVG units.
const HALF: i32 = 30;
const COLUMN_PITCH: i32 = HALF + 12;
const ROW_PITCH: i32 = 2 * HALF + 5;
/// Room above the tiles for the columns' numbers.
const TOP: i32 = 18;
/// For each number, its pips on a grid of three by three, in reading order.
const PIPS: [&[i32]; 7] = [&[], &[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

impl Layout {
    /// The layout or, if there are `moves`, one panel for each: the tiles before it, with the two that it takes marked.
    pub fn draw(&self, moves: impl IntoIterator<Item = impl Into<WrittenMove>>) -> Result<Picture, IllegalMove> {
        let moves: Vec<WrittenMove> = moves.into_iter().map(Into::into).collect();
        if let Some(illegal) = self.verify(moves.iter().copied()).illegal {
            return Err(illegal);
        }
        let (mut now, mut panels) = (*self, Vec::new());
        for played in moves {
            let before = now;
            now.play(played)?;
            panels.push(self.panel(&before, &now));
        }
        let subject = if panels.is_empty() { "a layout" } else { "a line of moves" };
        if panels.is_empty() {
            panels.push(self.panel(self, self));
        }
        let size = (self.columns().len().max(1) as i32 * COLUMN_PITCH, TOP + self.height() as i32 * ROW_PITCH);
        Ok(Picture { title: format!("Tower: {subject}"), size, panels })
    }

    fn height(&self) -> usize {
        self.columns().map(<[Tile]>::len).max().unwrap_or(0)
    }

    /// Every tile stays where it stands in `self`, as it does on a table.
    fn panel(&self, before: &Self, after: &Self) -> Panel {
        let (mut drawing, mut text, mut taken) = (String::new(), vec![String::new(); self.height()], Vec::new());
        for (column, (tiles, (before, after))) in (0..).zip(self.columns().zip(before.columns().zip(after.columns()))) {
            let x = column * COLUMN_PITCH + (COLUMN_PITCH - HALF) / 2;
            put(
                &mut drawing,
                format_args!(r#"<text x="{}" y="12" font-size="12">{}</text>"#, x + HALF / 2, column + 1),
            );
            for (row, line) in text.iter_mut().enumerate() {
                let Some(&tile) = tiles.get(row).filter(|tile| before.contains(tile)) else {
                    line.push_str("  .  ");
                    continue;
                };
                let is_taken = !after.contains(&tile);
                taken.extend(is_taken.then(|| tile.to_string()));
                *line += &if is_taken { format!("[{tile}]") } else { format!(" {tile} ") };
                draw_tile(&mut drawing, tile, (x, TOP + row as i32 * ROW_PITCH), is_taken);
            }
        }
        Panel { played: (!taken.is_empty()).then(|| taken.join(" ")), drawing, text }
    }
}

/// A tile that the move takes is black, with white pips.
fn draw_tile(svg: &mut String, tile: Tile, (x, y): (i32, i32), is_taken: bool) {
    let (fill, ink) = if is_taken { ("#000", "#fff") } else { ("#fff", "#000") };
    put(svg, format_args!(r#"<g transform="translate({x} {y})" fill="{ink}"><title>{tile}</title>"#));
    put(svg, format_args!(r##"<rect width="{HALF}" height="{}" rx="4" fill="{fill}" stroke="#000"/>"##, 2 * HALF));
    put(svg, format_args!(r#"<path d="M3 {HALF}h{}" stroke="{ink}"/>"#, HALF - 6));
    for (top, pips) in [0, HALF].into_iter().zip(tile.halves()) {
        for place in PIPS[usize::from(pips)] {
            put(svg, format_args!(r#"<circle cx="{}" cy="{}" r="2.7"/>"#, 7 + place % 3 * 8, top + 7 + place / 3 * 8));
        }
    }
    svg.push_str("</g>\n");
}
