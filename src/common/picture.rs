//! Pictures of a position or a line of play, in either game: panels, set out as SVG or as text.

use std::fmt::Write;

/// In SVG units, which are CSS pixels.
const MARGIN: i32 = 14;
const CAPTION_LINE: i32 = 20;
/// A generous width for a character of a caption.
const CAPTION_CHARACTER: i32 = 9;
/// The width that a row of panels fills, unless the picture would then be too tall.
const PAGE_WIDTH: i32 = 1560;
/// The spaces between panels of text.
const TEXT_GAP: usize = 4;

/// A position, or a line of play as one numbered panel for each move.
///
/// ```
/// use solitaire_solver::peg::{Board, Notation, Problem};
///
/// let problem = Problem::single_vacancy(Board::named("triangle4")?, "a3")?;
/// let picture = problem.draw(["a1-a3".parse()?], Notation::Numbered)?;
/// assert!(picture.to_svg().starts_with("<svg"));
/// assert_eq!(picture.to_text(80), "1. 1-4\n   @\n  * x\n o x x\nx x x x\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    /// For those who cannot see it.
    pub(crate) title: String,
    /// The width and height of each panel's drawing.
    pub(crate) size: (i32, i32),
    pub(crate) panels: Vec<Panel>,
}

#[derive(Clone, Debug)]
pub(crate) struct Panel {
    /// The move as it is written. `None` if the picture is of a position.
    pub played: Option<String>,
    /// SVG elements.
    pub drawing: String,
    /// The same as lines of ASCII. Every panel of a picture has as many.
    pub text: Vec<String>,
}

impl Picture {
    /// An SVG document in black, white and one grey. It has no script, and refers to nothing outside itself.
    pub fn to_svg(&self) -> String {
        let width = self.size.0.max(self.least_width() as i32 * CAPTION_CHARACTER);
        let captions = self.captions((width / CAPTION_CHARACTER) as usize);
        let pitch = width + 2 * MARGIN;
        let across = self.panels_across(pitch);
        let (mut body, mut top) = (String::new(), 0);
        for (panels, captions) in self.panels.chunks(across).zip(captions.chunks(across)) {
            let heading = CAPTION_LINE * captions.iter().map(Vec::len).max().unwrap_or(0) as i32;
            for (column, (panel, caption)) in (0..).zip(panels.iter().zip(captions)) {
                let (x, y) = (column * pitch + MARGIN, top + MARGIN + heading);
                put(&mut body, format_args!(r#"<g class="panel" transform="translate({x} {y})">"#));
                for (line, words) in (0..).zip(caption) {
                    let (y, words) = (13 + line * CAPTION_LINE - heading, escaped(words));
                    let style = r#"font-size="15" font-weight="bold" text-anchor="start""#;
                    put(&mut body, format_args!(r#"<text y="{y}" {style}>{words}</text>"#));
                }
                put(&mut body, format_args!("\n{}</g>\n", panel.drawing));
            }
            top += heading + self.size.1 + 2 * MARGIN;
        }
        let (width, title) = (pitch * across.min(self.panels.len()) as i32, escaped(&self.title));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{top}\" viewBox=\"0 0 {width} {top}\" \
             role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
             <title>{title}</title>\n<rect width=\"{width}\" height=\"{top}\" fill=\"#fff\"/>\n{body}</svg>\n"
        )
    }

    /// The panels side by side, as many to a row as fit in `width` characters, and at least one.
    ///
    /// In peg solitaire `@` jumps over each `*` and lands on `o`. In the Tower a move's tiles are in brackets.
    pub fn to_text(&self, width: usize) -> String {
        let lines = self.panels.iter().flat_map(|panel| &panel.text);
        let own = lines.map(String::len).fold(self.least_width(), usize::max);
        let (pitch, captions) = (own + TEXT_GAP, self.captions(own));
        let across = (width.saturating_add(TEXT_GAP) / pitch).max(1);
        let row = |(panels, captions): (&[Panel], &[Vec<String>])| {
            let drawings: Vec<_> = panels.iter().map(|panel| panel.text.clone()).collect();
            side_by_side(captions, pitch) + &side_by_side(&drawings, pitch)
        };
        self.panels.chunks(across).zip(captions.chunks(across)).map(row).collect::<Vec<_>>().join("\n")
    }

    /// As many as fit in `PAGE_WIDTH`, or more if the picture would be a strip: a sheet is about 2 wide and 3 high.
    fn panels_across(&self, pitch: i32) -> usize {
        let row_height = self.size.1 + CAPTION_LINE + 2 * MARGIN;
        let count = self.panels.len();
        let suits_a_sheet =
            |&across: &usize| 2 * count.div_ceil(across) as i32 * row_height <= 3 * across as i32 * pitch;
        ((PAGE_WIDTH / pitch).max(1) as usize..count).find(suits_a_sheet).unwrap_or(count)
    }

    /// The characters that the longest caption needs, up to a width at which it is better broken.
    fn least_width(&self) -> usize {
        self.captions(usize::MAX).iter().flatten().map(String::len).max().unwrap_or(0).min(15)
    }

    /// Each panel's number and move, in lines of up to `width` characters. A chain is broken after a dash.
    fn captions(&self, width: usize) -> Vec<Vec<String>> {
        let caption = |(number, panel): (usize, &Panel)| {
            let Some(played) = &panel.played else { return Vec::new() };
            let mut lines = vec![format!("{number}. ")];
            for part in played.split_inclusive('-') {
                match lines.last_mut().filter(|line| line.len() + part.len() <= width) {
                    Some(line) => line.push_str(part),
                    None => lines.push(part.to_owned()),
                }
            }
            lines
        };
        (1..).zip(&self.panels).map(caption).collect()
    }
}

fn side_by_side(blocks: &[Vec<String>], pitch: usize) -> String {
    let line = |row: usize| {
        let parts = blocks.iter().map(|block| format!("{:pitch$}", block.get(row).map_or("", String::as_str)));
        parts.collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

pub(crate) fn put(svg: &mut String, element: std::fmt::Arguments) {
    svg.write_fmt(element).expect("a string takes any text");
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
