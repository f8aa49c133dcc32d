//! Tiles and Tower layouts.

use serde_json::{Value, json};

use crate::support::{get, read_tower, refused};

fn small() -> Value {
    json!([[[1, 0], [0, 0], [2, 1]], [[1, 1], [0, 2], [2, 2]]])
}

#[track_caller]
fn reads_as(field: &str, lines: Value, columns: &Value) {
    assert_eq!(read_tower(json!({field: lines})).as_ref(), Ok(columns), "{lines}");
}

#[test]
fn every_spelling_of_a_tile_is_that_tile() {
    let dashes = "‐‑‒–—―−﹘﹣－".chars().map(|dash| format!("6{dash}3"));
    let spellings = [
        "6-3",
        "6:3",
        "6|3",
        "6/3",
        "[6|3]",
        "63",
        "6 - 3",
        "[6, 3]",
        "(6,3)",
        "６－３",
        "6\u{200B}-3",
        "\"6-3\"",
        "'6-3",
        "🂐",
        "🁞",
    ];
    for spelling in spellings.into_iter().map(str::to_owned).chain(dashes) {
        let columns = json!([[[6, 3], [0, 1]]]);
        reads_as("columns", json!([[spelling, "0-1"]]), &columns);
        reads_as("columns", json!(format!("{spelling} 01")), &columns);
        reads_as("rows", json!([spelling, "0-1"]), &columns);
    }
    reads_as(
        "columns",
        json!([[63, [2.0, 6.0], ["0", "4"], "5,5", "5 4", "½"]]),
        &json!([[[6, 3], [2, 6], [0, 4], [5, 5], [5, 4], [1, 2]]]),
    );
}

#[test]
fn separators_and_line_ends_make_no_difference() {
    for between in [" ", "   ", "\t", ",", ", ", " ; ", ",\t", "\u{A0}", "\u{3000}", "，"] {
        for line_end in ["\n", "\r\n", "\r", "\n\n", ",\n", "\t\r\n", " \n ", ";\n,,\n"] {
            let text = |lines: &[&str]| format!("\u{FEFF}\n{}{line_end}", lines.join(line_end).replace('_', between));
            reads_as("rows", json!(text(&["1-0_1-1", "0-0_0-2", "2-1_2-2"])), &small());
            reads_as("columns", json!(text(&["1-0_0-0_2-1", "1-1_0-2_2-2"])), &small());
        }
    }
    for rows in [
        "\"1-0\",\"1-1\"\r\n\"0-0\",\"0-2\"\r\n\"2-1\",\"2-2\"",
        "\"1-0 1-1\"\n\"0-0 0-2\"\n\"2-1 2-2\"",
        "[1|0][1|1]\n[0|0][0|2]\n[2|1][2|2]",
        "\t1-0 1-1\n\t0-0 0-2\n\t2-1 2-2",
        "```\n10 11\n00 02\n21 22\n```",
        "[[[1,0],[1,1]], [[0,0],[0,2]], [[2,1],[2,2]]]",
    ] {
        reads_as("rows", json!(rows), &small());
    }
}

#[test]
fn removed_tiles_keep_the_others_in_their_columns() {
    let columns = json!([[[0, 0], [2, 1]], [], [[1, 1], [0, 2]]]);
    for rows in [
        json!([". . 1-1", "0-0 . 0-2", "2-1 . ."]),
        json!([[null, null, "1-1"], [[0, 0], "", [0, 2]], ["2-1", ".", null]]),
        json!("\t\t1-1\n0-0\t\t0-2\n2-1\t\t"),
        json!(",,1-1\r\n0-0, ,0-2\r\n2-1,,\r\n"),
        json!("\"\";\"\";\"1-1\"\n\"0-0\";\"\";\"0-2\"\n\"2-1\";\"\";\"\""),
        json!("null null 1-1\n0-0 null 0-2\n2-1 null null\n. . ."),
    ] {
        reads_as("rows", rows, &columns);
    }
    for lines in [
        json!([["0-0", "2-1"], [], ["1-1", "0-2"]]),
        json!(["0-0 2-1", "", "1-1 0-2"]),
        json!(". 0-0 2-1\n.\n1-1 0-2 ."),
    ] {
        reads_as("columns", lines, &columns);
    }
    reads_as("rows", json!("\t1-0\t1-1\t\n\t0-0\t\t"), &json!([[], [[1, 0], [0, 0]], [[1, 1]], []]));
    reads_as("rows", json!("\t1-0\t1-1\t1-2\t1-3"), &json!([[[1, 0]], [[1, 1]], [[1, 2]], [[1, 3]]]));
    reads_as("columns", json!([[], [], [], []]), &json!([[], [], [], []]));
}

#[test]
fn a_layout_the_wrong_way_round_says_so() {
    let columns = get("/tower/deal", "seed=1").unwrap()["columns"].clone();
    let rows: Value = (0..7).map(|row| (0..4).map(|column| columns[column][row].clone()).collect::<Value>()).collect();
    reads_as("rows", rows.clone(), &columns);
    refused(read_tower(json!({"rows": columns})), "invalid_request", &["wrong way round", "`columns`"]);
    refused(read_tower(json!({"columns": rows})), "invalid_request", &["wrong way round", "`rows`"]);
}

#[test]
fn a_repeated_tile_names_both_places_and_the_missing_tile() {
    let mut columns = get("/tower/deal", "seed=1").unwrap()["columns"].clone();
    let lost = std::mem::take(&mut columns[3][6]);
    columns[3][6] = json!([columns[0][1][1], columns[0][1][0]]);
    let (upper, lower) = (lost[0].as_u64().unwrap(), lost[1].as_u64().unwrap());
    let missing = format!("missing tile is {}-{}", upper.max(lower), upper.min(lower));
    refused(
        read_tower(json!({"columns": columns})),
        "invalid_request",
        &["column 1, row 2", "column 4, row 7", &missing],
    );

    let partial = read_tower(json!({"rows": [". 1-0", "0-1 2-2"]}));
    let error = refused(partial, "invalid_request", &["0-1 at column 1, row 2", "1-0 at column 2, row 1"]);
    assert!(!error.detail().contains("missing"));
}

#[test]
fn a_layout_that_cannot_be_read_names_the_cause_and_the_place() {
    for (field, lines, phrases) in [
        ("rows", json!("1-0 1-1\n0-0\n2-1 2-2"), &["Row 2", "ragged"][..]),
        ("rows", json!("1-1\n0-0 0-2"), &["Row 1", "ragged"]),
        ("rows", json!("1-0 1-1\n    0-2 2-2"), &["Row 2", "blanks"]),
        ("rows", json!("1-0 1-1\n0-0 .\n2-1 2-2"), &["Column 2, row 2", "gap"]),
        ("columns", json!(["1-0,,2-1"]), &["Column 1, row 2", "gap"]),
        ("rows", json!("1-0 1-1\n0-0 0-7"), &["Row 2, column 2", "0-7", "0 to 6"]),
        ("columns", json!([["1-0"], ["1-1", [2, 256]]]), &["Column 2, row 2", "0 to 6"]),
        ("rows", json!("10,11\n0,2"), &["Row 2, column 1", "one half"]),
        ("columns", json!([[1, 0], [1, 1]]), &["Column 1, row 1", "one half"]),
        ("rows", json!("1-0\t01-Jan"), &["Row 1, column 2", "date"]),
        ("rows", json!("1-0-1-1"), &["Row 1, column 1"]),
        ("rows", json!("101 1"), &["Row 1, column 1"]),
        ("rows", json!("1: 63 21"), &["Row 1, column 1"]),
        ("rows", json!(["1-0 1-1\n0-0 0-2"]), &["Row 1", "line break"]),
        ("columns", json!("1-0 0-0 2-1; 1-1 0-2 2-2"), &["6 tiles", "one line"]),
        ("columns", json!([["1-0 1-1"]]), &["Column 1, row 1"]),
        ("columns", json!(["00 01 02 03 04 05 06 11"]), &["Column 1", "8 tiles"]),
        ("rows", json!("00\n01\n02\n03\n04\n05\n06\n11"), &["8 rows"]),
        ("columns", json!(["00 01 02 03 04", "11", "12", "13", "14"]), &["5 columns"]),
        ("columns", json!([]), &["empty"]),
        ("rows", json!(63), &["array"]),
    ] {
        let error = refused(read_tower(json!({field: lines})), "invalid_request", phrases);
        assert_eq!(error.pointer(), Some(&*format!("/{field}")));
    }
}
