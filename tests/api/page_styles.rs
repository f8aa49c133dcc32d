//! Writes rows of cells as a page, in any mix of separator, frame, labels and title.

use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

/// A position as rows of cells, in which a blank is off the board.
pub type Cells = Vec<Vec<String>>;

/// What stands on the left and the right of a row, then the left corner, the stroke and the right corner of its rules.
#[derive(Clone, Copy, Debug)]
struct Frame {
    sides: [&'static str; 2],
    rule: Option<[&'static str; 3]>,
    /// Before how many of the rows after the first a rule stands: one in Markdown, and all in a grid.
    inner_rules: usize,
}

const fn frame(sides: [&'static str; 2], rule: Option<[&'static str; 3]>) -> Frame {
    Frame { sides, rule, inner_rules: 0 }
}

const FRAMES: [Frame; 11] = [
    frame(["| ", " |"], None),
    frame(["|", "|"], None),
    frame(["| ", " |"], Some(["+", "-", "+"])),
    frame(["|", "|"], Some([".", "-", "."])),
    frame(["║ ", " ║"], Some(["╔", "═", "╗"])),
    frame(["# ", " #"], Some(["#", "#", "#"])),
    frame(["* ", " *"], Some(["*", "*", "*"])),
    frame([" ", " "], Some(["-", "-", "-"])),
    frame(["", ""], Some(["=", "=", "="])),
    Frame { inner_rules: 1, ..frame(["| ", " |"], None) },
    Frame { inner_rules: usize::MAX, ..frame(["| ", " |"], Some(["+", "-", "+"])) },
];

const TITLES: [&str; 12] = [
    "Hop",
    "Top",
    "Puzzle 7",
    "# Level 12\n",
    "Board:",
    "Задача\n======",
    "Cross\n-----\n",
    "English board (33 holes)",
    "3",
    "1",
    "7 7",
    "No. 3",
];

#[derive(Clone, Debug)]
pub struct Style {
    separator: &'static str,
    frame: Option<Frame>,
    /// The first label of the columns, and whether they are below too.
    heading: Option<(char, bool)>,
    labels: Option<Labels>,
    title: Option<&'static str>,
    remark: Option<&'static str>,
    is_trimmed: bool,
}

#[derive(Clone, Debug)]
struct Labels {
    first: char,
    /// With `@` for the label.
    pattern: &'static str,
    sides: [bool; 2],
    count_down: bool,
    are_inside_frame: bool,
}

pub fn styles() -> impl Strategy<Value = Style> {
    let first = || select(&['a', 'A', '0', '1'][..]);
    let pattern = select(&["@", "@", "@", "@:", "@.", "@)", "(@)", "Row @"][..]);
    let sides = select(&[[true, false], [true, false], [true, true], [false, true]][..]);
    let labels =
        (first(), pattern, sides, any::<[bool; 2]>()).prop_map(|(first, pattern, sides, [count_down, inside])| {
            Labels { first, pattern, sides, count_down, are_inside_frame: inside }
        });
    (
        select(&["", " ", "  ", ",", ", ", ";", "\t", "|", " | "][..]),
        option::weighted(0.7, select(&FRAMES[..])),
        option::of((first(), any::<bool>())),
        option::of(labels),
        option::weighted(0.6, select(&TITLES[..])),
        option::weighted(0.2, select(&["Good luck!", "\nSolve it"][..])),
        any::<bool>(),
    )
        .prop_map(|(separator, frame, heading, labels, title, remark, is_trimmed)| Style {
            separator,
            frame,
            heading,
            labels,
            title,
            remark,
            is_trimmed,
        })
}

fn label(first: char, index: usize) -> String {
    first.to_digit(10).map_or(char::from(first as u8 + index as u8).to_string(), |it| (it as usize + index).to_string())
}

impl Style {
    pub fn write(&self, cells: &Cells) -> String {
        let cell_width = cells.iter().flatten().map(|cell| cell.chars().count()).max().unwrap();
        let is_csv = self.separator.contains([',', ';', '\t']);
        // A spreadsheet draws no sides.
        let frame = self.frame.filter(|frame| !is_csv || frame.sides == ["", ""]).unwrap_or(frame(["", ""], None));
        let separator = match self.separator {
            _ if frame.inner_rules > 0 => " | ",
            "" if cell_width > 1 => " ",
            separator => separator,
        };
        let pad = |text: &str, width: usize| if is_csv { text.trim().to_owned() } else { format!("{text:>width$}") };
        let is_inside = is_csv || frame.inner_rules == 1 || self.labels.as_ref().is_some_and(|it| it.are_inside_frame);
        let gap = if is_csv || (is_inside && separator.contains('|')) { separator } else { " " };
        // What stands to the left and the right of a row, or of the heading.
        let beside = |row: Option<usize>| {
            let Some(labels) = &self.labels else { return [String::new(), String::new()] };
            let name = |row| label(labels.first, if labels.count_down { cells.len() - 1 - row } else { row });
            let width = (0..cells.len()).map(|row| name(row).len()).max().unwrap();
            let left = row.map_or(String::new(), |row| labels.pattern.replace('@', &name(row)));
            let sides = [
                pad(&left, width + labels.pattern.len() - 1) + gap,
                gap.to_owned() + &pad(&row.map_or(String::new(), name), width),
            ];
            [0, 1].map(|side| if labels.sides[side] { sides[side].clone() } else { String::new() })
        };
        let line = |row: Option<usize>, cells: &[String]| {
            let ([left, right], [open, close]) = (beside(row), frame.sides);
            let cells = cells.iter().map(|cell| pad(cell, cell_width)).collect::<Vec<_>>().join(separator);
            match row {
                _ if is_inside => format!("{open}{left}{cells}{right}{close}"),
                Some(_) => format!("{left}{open}{cells}{close}{right}"),
                None => format!("{left}{}{}", " ".repeat(open.chars().count()), cells.replace('|', " ")),
            }
        };
        let mut lines: Vec<String> = cells.iter().enumerate().map(|(row, cells)| line(Some(row), cells)).collect();
        let [indent, after] = if is_inside { [0, 0] } else { beside(None).map(|side| side.len()) };
        let length = lines[0].chars().count() - indent - after;
        let rule = |[left, stroke, right]: [&str; 3]| {
            format!("{}{left}{}{right}", " ".repeat(indent), stroke.repeat(length - 2))
        };
        let add_headings = |lines: &mut Vec<String>| {
            let Some((first, is_repeated)) = self.heading else { return };
            let heading = line(None, &Vec::from_iter((0..cells[0].len()).map(|column| label(first, column))));
            lines.extend(is_repeated.then(|| heading.clone()));
            lines.insert(0, heading);
        };
        if is_inside {
            add_headings(&mut lines);
        }
        for row in (1..lines.len()).take(frame.inner_rules).rev() {
            lines.insert(row, rule(frame.rule.unwrap_or(["|", "-", "|"])));
        }
        if let Some(outer) = frame.rule.map(rule) {
            lines = [vec![outer.clone()], lines, vec![outer]].concat();
        }
        if !is_inside {
            add_headings(&mut lines);
        }
        let rows = lines.iter().map(|line| if self.is_trimmed { line.trim_end_matches(' ') } else { line });
        self.title.into_iter().chain(rows).chain(self.remark).collect::<Vec<_>>().join("\n")
    }
}
