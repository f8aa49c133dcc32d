//! Reads back the text that solve, analyze and verify print: the problem, and any line of moves.

use serde_json::Value as Json;

use crate::api::request::Entries;
use crate::cli::show::peg as show;
use crate::peg::notation::Naming;
use crate::peg::{Board, Cell, Lattice, Notation, Numbering, Position};

/// What starts the block after the position.
const VERDICTS: [&str; 6] = ["Solvable", "Unsolvable.", "Unknown.", "Legal, ", "Illegal at ", "The best line"];

/// `None` unless the clean text is such a report.
pub(super) fn read(clean: &str) -> Option<Entries<'static>> {
    let lines: Vec<&str> =
        clean.lines().skip_while(|line| line.trim().is_empty() || line.starts_with("warning: ")).collect();
    let is_verdict =
        |line: &&str| VERDICTS.iter().any(|start| line.starts_with(start)) && line.trim_end().ends_with('.');
    let (position, rest) = lines.split_at(lines.iter().position(is_verdict).filter(|&at| at > 0)?);
    let mut fields = match show::read_heading(position[0].trim_end()) {
        Some(heading) => peg_fields(heading, &position[1..])?,
        None => vec![("rows", position.join("\n"))],
    };
    let is_heading = |line: &&str| line.starts_with("Solvable in ") || line.starts_with("The best line");
    if let Some(heading) = rest.iter().position(is_heading) {
        let is_numbered = |line: &&str| line.trim_start().starts_with(|first: char| first.is_ascii_digit());
        let moves: Vec<&str> = rest[heading + 1..].iter().copied().take_while(|line| !line.trim().is_empty()).collect();
        fields.push(("moves", moves.join("\n")));
        // More than one report is not one problem.
        rest[heading + 1..]
            .iter()
            .filter(|line| !is_numbered(line))
            .all(|line| !line.starts_with("Solvable"))
            .then_some(())?;
    }
    let value = |name, text: String| if name == "origin" { text.parse().unwrap_or(Json::Null) } else { text.into() };
    let mut entries = Entries::default();
    fields.into_iter().for_each(|(name, text)| entries.add(name, value(name, text)));
    Some(entries)
}

/// The pegs are drawn beside the names of the holes, and those show the notation.
fn peg_fields(heading: show::Heading, pictures: &[&str]) -> Option<Vec<(&'static str, String)>> {
    let top = pictures.iter().position(|line| !line.trim().is_empty())?;
    let (mut marks, mut names) = (Vec::new(), Vec::new());
    for (row, line) in (0..).zip(&pictures[top..]) {
        let (pegs, labels) = line.split_at(line.find(|it: char| it.is_ascii_digit()).unwrap_or(line.len()));
        // The first label may start with letters.
        let (pegs, labels) = line.split_at(pegs.rfind(' ').filter(|_| !labels.is_empty()).unwrap_or(pegs.len()));
        marks
            .extend((0..).zip(pegs.chars()).filter(|&(_, symbol)| symbol != ' ').map(|(at, symbol)| (row, at, symbol)));
        names.extend(labels.split_whitespace());
    }
    let lattice =
        heading.lattice.or_else(|| Some(Board::named(heading.board).ok()?.lattice())).unwrap_or(Lattice::Square);
    let lean = i32::from(lattice == Lattice::Triangular);
    let cells = marks.iter().map(|&(row, at, _)| Cell { row, column: (at + lean * row) / 2 });
    let board = Board::new(lattice, cells).ok().filter(|board| board.hole_count() == marks.len())?;
    let pegs = board.cells().iter().zip(&marks).filter(|(_, mark)| mark.2 == 'x').map(|(&cell, _)| cell);
    let position = Position::new(board.clone(), pegs).ok()?;
    let names_them = |&numbering: &Numbering| {
        let labels = board.all().iter().map(|hole| Naming { board: &board, numbering }.label(hole).to_string());
        labels.eq(names.iter().copied())
    };
    let numbering = Numbering::all().chain([Notation::Algebraic.into()]).find(names_them)?;
    let mut fields = vec![
        ("board", heading.board.to_owned()),
        ("lattice", lattice.to_string()),
        ("notation", numbering.notation.to_string()),
        ("position", position.draw()),
        (heading.finish.0, heading.finish.1.to_owned()),
    ];
    fields.extend(numbering.echoed_origin().map(|origin| ("origin", origin.to_string())));
    Some(fields)
}
