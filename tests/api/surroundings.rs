//! Titles, counts, frames and labels around a position of either game, and texts that hold several.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{CROSS, answer, get, post, read_peg, refused, seeded};

const FULL: [&str; 7] = ["  xxx", "  xxx", "xxxxxxx", "xxx.xxx", "xxxxxxx", "  xxx", "  xxx"];

/// A position as rows of cells, in which a blank is off the board.
type Cells = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Touching,
    Spaced,
    Csv,
    Tabs,
    Framed,
    Boxed,
    Bars,
    Grid,
    Markdown,
}

#[derive(Clone, Debug)]
struct Decoration {
    style: Style,
    above: &'static str,
    below: &'static str,
    /// The first label on the top, the bottom, the left and the right.
    labels: [Option<char>; 4],
    rows_count_down: bool,
}

fn decorations() -> impl Strategy<Value = Decoration> {
    use Style::*;
    let style = select(&[Touching, Spaced, Csv, Tabs, Framed, Boxed, Bars, Grid, Markdown][..]);
    let above =
        select(&["", "", "Sunday game\n", "# Level 12\n\n", "Задача\n======\n", "3\n", "9 9\n", "1\nBoard:\n"][..]);
    let sides = (select(&['a', 'A', '0', '1'][..]), select(&['A', '0', '1'][..]), any::<[bool; 4]>());
    let labels = sides.prop_map(|(across, down, [top, bottom, left, right])| {
        [top.then_some(across), bottom.then_some(across), left.then_some(down), right.then_some(down)]
    });
    (style, above, select(&["", "", "\nGood luck!"][..]), labels, any::<bool>()).prop_map(
        |(style, above, below, labels, rows_count_down)| Decoration { style, above, below, labels, rows_count_down },
    )
}

impl Decoration {
    fn wrap(&self, cells: &Cells) -> String {
        let label = |first: char, index: usize| char::from(first as u8 + index as u8).to_string();
        let [top, bottom, left, right] = self.labels;
        let with_sides = |index: Option<usize>, row: Vec<String>| {
            let index = index.map(|index| if self.rows_count_down { cells.len() - 1 - index } else { index });
            let side = |first| index.map_or(" ".to_owned(), |index| label(first, index));
            left.map(side).into_iter().chain(row).chain(right.map(side)).collect::<Vec<_>>()
        };
        let heading = |first| with_sides(None, (0..cells[0].len()).map(|index| label(first, index)).collect());
        let rows = cells.iter().enumerate().map(|(index, row)| with_sides(Some(index), row.clone()));
        let table: Cells = top.map(heading).into_iter().chain(rows).chain(bottom.map(heading)).collect();
        format!("{}{}{}", self.above, self.lines(&table).join("\n"), self.below)
    }

    fn lines(&self, table: &Cells) -> Vec<String> {
        let width = table.iter().flatten().map(String::len).max().unwrap();
        let joined = |[open, between, close]: [&str; 3]| -> Vec<String> {
            let padded = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:^width$}")).collect::<Vec<_>>();
            table.iter().map(|row| format!("{open}{}{close}", padded(row).join(between))).collect()
        };
        let framed = |rows: Vec<String>, [top, stroke, bottom]: [&str; 3]| {
            let rule = |corner| format!("{corner}{}{corner}", stroke.repeat(rows[0].chars().count() - 2));
            [vec![rule(top)], rows.clone(), vec![rule(bottom)]].concat()
        };
        let rule =
            |joint: &str| format!("{joint}{}", format!("{}{joint}", "-".repeat(width + 2)).repeat(table[0].len()));
        match self.style {
            Style::Touching => joined(["", if width == 1 { "" } else { " " }, ""]),
            Style::Spaced => joined(["", " ", ""]),
            Style::Csv => table.iter().map(|row| row.join(",").replace(' ', "")).collect(),
            Style::Tabs => table.iter().map(|row| row.join("\t").replace(' ', "")).collect(),
            Style::Framed => framed(joined(["| ", " ", " |"]), ["+", "-", "+"]),
            Style::Boxed => framed(joined(["║", " ", "║"]), ["╔", "═", "╚"]),
            Style::Bars => joined(["|", "|", "|"]),
            Style::Grid => joined(["| ", " | ", " |"])
                .into_iter()
                .fold(vec![rule("+")], |all, row| [all, vec![row, rule("+")]].concat()),
            Style::Markdown => {
                let mut rows = joined(["| ", " | ", " |"]);
                rows.insert(1, rule("|"));
                rows
            }
        }
    }

    fn is_bare(&self) -> bool {
        let is_plain = matches!(self.style, Style::Touching | Style::Spaced | Style::Csv | Style::Tabs);
        is_plain && self.above.is_empty() && self.below.is_empty() && self.labels == [None; 4]
    }
}

fn cells_of(rows: &[impl AsRef<str>]) -> Cells {
    let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap();
    rows.iter().map(|row| format!("{:width$}", row.as_ref()).chars().map(String::from).collect()).collect()
}

/// Random holes around a solid cross, which fixes the spacing and shows both symbols.
fn drawings() -> impl Strategy<Value = Vec<String>> {
    let rows = (3..=8_usize, 3..=8_usize)
        .prop_flat_map(|(rows, columns)| vec(vec(select(&['x', 'x', '.', ' '][..]), columns), rows));
    rows.prop_map(|mut rows| {
        rows[1].fill('x');
        rows.iter_mut().for_each(|row| row[1] = '.');
        rows.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect()
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_decorated_diagram_reads_back_the_same_or_is_refused(rows in drawings(), decoration in decorations()) {
        let (clean, text) = (read_peg(json!({"position": rows}))?, decoration.wrap(&cells_of(&rows)));
        match read_peg(json!({"position": text})) {
            Ok(read) => {
                prop_assert_eq!(&read["position"], &clean["position"], "\n{}", text);
                prop_assert!(decoration.is_bare() || read.get("warnings").is_some() || read["board"] != "custom");
            }
            // Labels that touch the cells can be told from them only if they are numbers on the left.
            Err(error) => prop_assert!(decoration.style == Style::Touching, "{}\n{}", error, text),
        }
    }

    #[test]
    fn a_decorated_layout_reads_back_the_same(seed: u8, height in 2..=7_usize, width in 2..=4_usize, decoration in decorations()) {
        let dealt = get("/tower/deal", &format!("seed={seed}"))?["columns"].take();
        let columns: Vec<&[Value]> = (0..width).map(|column| &dealt[column].as_array().unwrap()[..height]).collect();
        let row = |row: usize| columns.iter().map(|column| format!("{}-{}", column[row][0], column[row][1])).collect();
        let text = decoration.wrap(&(0..height).map(row).collect());
        let read = post("/tower/verify", &json!({"rows": text, "moves": []}));
        let read = read.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!(&read["columns"], &json!(columns), "\n{}", text);
        prop_assert_eq!(read.get("warnings").is_none(), decoration.is_bare());
    }
}

fn kinds(answer: &Value) -> Vec<&str> {
    answer["warning_causes"].as_array().into_iter().flatten().map(|cause| cause["kind"].as_str().unwrap()).collect()
}

#[test]
fn whatever_is_skipped_is_named() {
    let text = "Puzzle 7\n\n    a b c d\n  +---------+\n2 | x x . x |\n1 |   x .   |\n  +---------+\n";
    let read = read_peg(json!({"position": text})).unwrap();
    assert_eq!(read["position"], json!(["xx.x", " x."]));
    assert_eq!(
        read["warning_causes"],
        json!([
            {"kind": "skipped_text", "text": "Puzzle 7"},
            {"kind": "skipped_frame"},
            {"kind": "skipped_column_labels", "first": "a", "last": "d"},
            {"kind": "skipped_row_labels", "first": "2", "last": "1"}
        ])
    );
    let solved = answer("/tower/solve", json!({"columns": "Game 12\nColumn 1: 10 00 21\nColumn 2: 11 02 22"}));
    assert_eq!((&solved["status"], kinds(&solved)), (&json!("solvable"), vec!["skipped_text", "skipped_row_labels"]));
}

#[test]
fn surroundings_made_of_the_symbols_themselves_are_told_apart() {
    for (position, rows) in [
        (json!("|O|O|-|\n|-|-|-|\n|-|O|-|"), &["xx.", "...", ".x."][..]),
        (json!("|a|b|c|\n|-|-|-|\n|O|O|-|\n|-|-|-|"), &["xx.", "..."]),
        (json!("-----\n|OO-|\n|---|\n-----"), &["xx.", "..."]),
        (json!("a b c\n- - -\nx x x"), &["...", "xxx"]),
        (json!("Cross\n-----\n\nOO-\n-O-"), &["xx.", ".x."]),
        (json!("Level 3\n0 1 2\n1 1 0"), &[".x", "xx."]),
        (json!("A B C\n0 1 1\n1 1 0\n2 1 1"), &[".xx", "xx.", " xx"]),
        (json!("*******\n* x x *\n* . x *\n*******"), &["xx", ".x"]),
        (json!([["", "A", "B", "C"], [1, "x", "x", "."], [2, null, "x", "x"]]), &["xx.", " xx"]),
        (json!(" abc\n1xx.\n2 .x"), &["xx.", " .x"]),
        (json!("1 110\n2 011"), &["xx.", ".xx"]),
        (json!("  0 1 2\n0 1 1 0\n1 0 1 1\n2 1 1 1"), &["xx.", ".xx", "xxx"]),
        (json!("Hop\nPPH\nHPP"), &["xx.", ".xx"]),
        (json!("Hop\n11\n00\n10"), &["xx", "..", "x."]),
        (json!("#######\n# ##. #\n# .## #\n#######"), &["xx.", ".xx"]),
        (json!("-------\nO O - O\n- O O -\n-------"), &["xx.x", ".xx."]),
        (json!("Top\n|+|-|-|\n|-|+|+|\n|+|-|+|"), &["x..", ".xx", "x.x"]),
        (json!("Top\nPPo\noPP"), &["xx.", ".xx"]),
        (json!("1,x,x,.\n2,.,x,x\n3,,,\n4,x,.,x\n5,x,x,."), &["xx.", ".xx", "", "x.x", "xx."]),
        (json!("| 1     |\n| 2 xx. |\n| 3 .xx |"), &["xx.", ".xx"]),
        (json!("1 ,x,.\n2 x,x,."), &[" x.", "xx."]),
        (json!("  x|.|x\nx|x|.|x"), &[" x.x", "xx.x"]),
        (json!("Mine\n--***--\n--***--\n*******\n***o***\n*******\n--***--\n--***--"), &FULL),
        (json!("a   b   c\nx   x   .\nx       x"), &["xx.", "x x"]),
        (json!("Mine\n1|1|-\n-| |\n0|1|2"), &["xx.", "."]),
        (json!("[1] 1 _ 1\n[2] _ _ 2"), &["x.", ".."]),
        (json!(";A;B;C;\nRow 1:;;1;o;1\nRow 2:;;o;1;2"), &["x.", ".x"]),
        (json!("  0123456\n0   #oo   0"), &["x.."]),
        (json!("1 11\n,a,b,c\n0,x,x,."), &["xx."]),
        (json!("#1\n1,0,0\n0,1,0"), &["x..", ".x."]),
        (json!("Mine\n 0 1\n ===\n 0 1\n 1 0\n ==="), &[".x", "x."]),
        (json!("5 1 1\n4\n3 1 0\n2 0 1\n1 1 1\n====="), &["xx", "", "x.", ".x", "xx"]),
        (json!("|a b c d|\n|* * - *|\n|-     -|\n|* - - *|"), &["xx.x", ".  .", "x..x"]),
        (json!("|0 1 2 3 4|\n|    *    |\n|  -   -  |\n|*   -   -|"), &["x", "..", "x.."]),
        (json!("#######\n# o   #\n# o o #\n# o # #\n# # # #\n#######"), &[".", "..", ".x", "xx"]),
    ] {
        let read = read_peg(json!({"position": position})).unwrap_or_else(|error| panic!("{position}: {error}"));
        assert_eq!(read["position"], json!(rows), "{position}");
    }
}

#[test]
fn labels_of_two_digits_may_or_may_not_be_lined_up() {
    let rows = ["xx."; 11];
    let plain = [|row| format!("{row} "), |row| format!("{row:2} "), |row| format!("{row:<2} ")];
    let barred = [|row| format!("{row} | "), |row| format!("{row:<2} | "), |row| format!("{:<5}", format!("{row} |"))];
    for label in plain.into_iter().chain::<[fn(u8) -> String; 3]>(barred) {
        let labelled: Vec<String> = (1..).zip(rows).map(|(number, row): (u8, _)| label(number) + row).collect();
        assert_eq!(read_peg(json!({"position": labelled})).unwrap()["position"], json!(rows));
    }
    let framed: Vec<String> = (1..=11).map(|row| format!("| {:<5}xx. |", format!("{row} |"))).collect();
    assert_eq!(read_peg(json!({"position": framed})).unwrap()["position"], json!(rows));
}

#[test]
fn a_line_that_could_be_a_row_is_not_dropped_silently() {
    for position in ["xxk\nxx.\nx.x", "  k\n x x\nx . x", "xx.\nx.x\nOOO"] {
        assert!(read_peg(json!({"position": position})).is_err(), "{position}");
    }
    for rows in ["zz 1-1\n0-0 0-2", "01-Jan,02-Feb\n0-0,0-2", "3,5\n10,11", "12\n10 11", "Mine\n2|1 6|2\n3|2 x"] {
        assert!(post("/tower/solve", &json!({"rows": rows})).is_err(), "{rows}");
    }
    let matrix = CROSS.map(|row| format!("{row:7}").replace('x', "1").replace('.', "0").replace(' ', "2")).join("\n");
    let counted = read_peg(json!({"position": format!("1\n{matrix}")})).unwrap();
    assert_eq!((&counted["position"], kinds(&counted)), (&json!(CROSS), vec!["skipped_text"]));
    let doubtful = read_peg(json!({"position": "1\n1101\n0110"})).unwrap();
    assert_eq!((&doubtful["position"][0], kinds(&doubtful)), (&json!("x"), vec!["number_read_as_row"]));
}

#[test]
fn a_table_row_with_one_bad_field_is_no_title() {
    for (position, place) in [
        (",NaN,0,0\n1,1,0,1\n1,1,1,1", "Row 1, column 2"),
        ("#DIV/0!;1;0;1\n1;1;0;1\n1;1;1;1", "Row 1, column 1"),
        ("1,0,1\n1,#REF!,0\n1,1,1", "Row 2, column 2"),
        ("x\t.\tx\nx\tx\tx\nx\tpeg\t.", "Row 3, column 2"),
        ("|x|.|x|\n|x|x|x|\n|x|peg|.|", "Row 3"),
    ] {
        refused(read_peg(json!({"position": position})), "invalid_request", &[place, "is not one symbol"]);
    }
    let titled = read_peg(json!({"position": "Level,1,1\n1,1,0,1\n1,1,1,1"})).unwrap();
    assert_eq!((&titled["position"], kinds(&titled)), (&json!(["xx.x", "xxxx"]), vec!["skipped_text"]));
}

#[test]
fn of_two_readings_the_other_is_named() {
    for (position, rows, other) in [
        ("1 1 1 0\n2 0 1 0", &["xxx.", " .x."][..], "xx./.x."),
        ("0 1 2\n1 1 0\n1 0 1\n1 1 1", &[".x", "xx.", "x.x", "xxx"], "xx./x.x/xxx"),
        ("1  | 0 | 1 | 1 |", &["x.xx"], ".xx"),
        ("Peg solitaire\n***\n**-*\n-**-", &["xxx", "xx.x", ".xx."], "xx.x/.xx."),
        ("Top\n---\nOO-\n-O-", &["...", "xx.", ".x."], "xx./.x."),
    ] {
        let read = read_peg(json!({"position": position})).unwrap();
        let warning = json!({"kind": "other_reading", "position": other});
        assert_eq!(
            (&read["position"], read["warning_causes"].as_array().unwrap().last()),
            (&json!(rows), Some(&warning))
        );
    }
    let tiny = read_peg(json!({"position": "0,1,\n1,0,1\n0,1,2"})).unwrap();
    assert!(
        tiny["warning_causes"].as_array().unwrap().contains(&json!({"kind": "other_reading", "position": "x./.x"}))
    );
    // There is one column more than the heading has, and both the first and the last count up.
    let either = read_peg(json!({"position": "a   b   c\n0 1 1 0\n1 1 0 1"}));
    refused(either, "ambiguous_diagram", &["\"xx./x.x\"", "\".xx/xx.\""]);
    let parted = answer("/tower/solve", json!({"rows": "1-0 1-1\n0-0 0-2\n\n2-1 2-2\n3-3 4-4"}));
    assert_eq!(parted["warning_causes"], json!([{"kind": "may_be_several", "count": 2}]));
}

#[test]
fn half_a_tile_is_not_a_label() {
    let read = answer("/tower/solve", json!({"rows": "| 2:6|0:2 |\n| 1:6|1:1 |"}));
    assert_eq!(read["columns"], json!([[[2, 6], [1, 6]], [[0, 2], [1, 1]]]));
    assert!(post("/tower/solve", &json!({"rows": "3|1|0|1\n2|4|0|0"})).is_err());
}

#[test]
fn a_layout_of_one_column_or_with_bars_after_its_labels_is_read() {
    let (one, two) = (json!([[[5, 4], [1, 2]]]), json!([[[5, 4], [1, 2]], [[0, 0], [6, 3]]]));
    for (rows, columns) in [
        ("2\n5|4\n1|2", &one),
        ("7 7\n1;\n5|4;1\n1|2;2", &one),
        ("|    |   0 |   |\n|----|-----|---|\n| 1) | 5|4 | 1 |\n| 2) | 1|2 | 2 |", &one),
        ("############\n#      0   #\n# 1) 5-4 1 #\n# 2) 1-2 2 #\n############", &one),
        ("1|54|1\n2|12|2", &one),
        ("1 |\t5-4\t0-0\n2 |\t1-2\t6-3", &two),
        ("1 | # 5-4 0-0 #\n2 | # 1-2 6-3 #", &two),
    ] {
        assert_eq!(&answer("/tower/solve", json!({"rows": rows}))["columns"], columns, "{rows}");
    }
    assert!(post("/tower/solve", &json!({"rows": "Mine\n1:  0|4"})).is_err());
}

#[test]
fn several_positions_are_counted() {
    let (cross, small, tower) = (CROSS.join("\n"), "#...#\nxx.x.\n#...#", "1-0 1-1\n0-0 0-2");
    let spaced = CROSS.join("\n\n");
    for (field, text, count) in [
        ("position", format!("{cross}\n\n{cross}"), 2),
        ("position", format!("3\n{small}\n\n{small}\n\n{small}\n"), 3),
        ("position", format!("2\n{cross}\n{cross}"), 2),
        ("position", format!("First\nxx.\nSecond\n.xx.\nThird\n{cross}"), 3),
        ("position", format!("{cross}\n=======\n{small}"), 2),
        ("position", format!("{spaced}\n\n\n{spaced}"), 2),
        ("position", format!("{cross}\n\n{}", cross.replacen('x', "k", 1)), 2),
        ("position", "3x3:PPHPPHHHH\n4x3:PPHPOOHHOOOH".to_owned(), 2),
        ("position", ["", ""].map(|_| (0..10).map(|row| format!("{row} xx.\n")).collect::<String>()).join("\n"), 2),
        ("position", "3x1:PPH\n4x1:PHHP".to_owned(), 2),
        ("position", ["Hop\n- * * *\n* - * *\n- * - *"; 3].join("\n\n"), 3),
        ("position", "1 x.\n2  x\n\n1 .x\n2 x".to_owned(), 2),
        ("position", ["#1\n,A,B,C\n(2),#,#,.\n(1),.,#,#"; 2].join("\n"), 2),
        ("position", ["2 2\n0,1,\n*,_,0\n_,*,1"; 3].join("\n"), 3),
        ("rows", "1 4\n[5|0]\t[2|2]\t[6|6]\t[1|1]\n4 1\n[3|1]\n[2|0]\n[0|5]\n[5|5]".to_owned(), 2),
        ("rows", format!("{tower}\n\n{tower}"), 2),
        ("rows", format!("Game 1\n{tower}\nGame 2\n{tower}"), 2),
    ] {
        let route = if field == "rows" { "/tower/solve" } else { "/peg/solve" };
        let error = refused(post(route, &json!({field: text})), "invalid_request", &[&format!("{count} positions")]);
        assert_eq!(error.places().len(), count, "{text}");
    }
    let as_drawn = read_peg(json!({"position": "xx.\nxx.\n\nxx.\nxx.", "board": "custom"})).unwrap();
    assert_eq!(as_drawn["position"].as_array().unwrap().len(), 5);
}
