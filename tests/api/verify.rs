//! Replaying lines as people write them.

use serde_json::{Value, json};

use crate::support::{SMALL_TOWER, answer, echo_of, merged, only, post, refused};

/// A published solution of the central game. Its fourth jump is a misprint for 52-54.
const PRINTED: &str = "64-44 56-54 44-64 52-53 73-53 75-73 43-63 73-53 54-52 35-55 65-45 15-35 45-25 37-35 57-37 34-36 \
    37-35 25-45 46-44 23-43 31-33 43-23 51-31 52-32 31-33 14-34 34-32 13-33 32-34 34-54 64-44";

fn central(moves: impl Into<Value>) -> Value {
    json!({"start": 44, "end": 44, "moves": moves.into()})
}

fn tower(moves: impl Into<Value>) -> Value {
    json!({"columns": SMALL_TOWER, "moves": moves.into()})
}

fn progress(route: &str, body: Value) -> Value {
    only(&answer(route, body), &["valid", "won", "played", "error"])
}

fn won(played: usize) -> Value {
    json!({"valid": true, "won": true, "played": played})
}

#[track_caller]
fn assert_illegal(route: &str, body: Value, number: usize, phrase: &str) {
    let answer = answer(route, body);
    assert_eq!(only(&answer, &["valid", "won", "played"]), json!({"valid": false, "won": false, "played": number - 1}));
    assert_eq!(answer["error"]["move"], number);
    assert!(answer["error"]["detail"].as_str().unwrap().contains(phrase), "{answer}");
}

#[test]
fn the_printed_solution_fails_at_its_misprint() {
    assert_illegal("/peg/verify", central(PRINTED), 4, "52 and 53 are neighbours: a jump");
    let after_three = ["  xxx", "  xxx", "xxx...x", "xxx.xxx", "xxxxxxx", "  xxx", "  xxx"];
    assert_eq!(answer("/peg/verify", central(PRINTED))["position"], json!(after_three));
}

#[test]
fn an_x_may_join_algebraic_holes() {
    for moves in ["d2xd4 f3xd3", "D2XD4 F3 x D3", "64x44 56x54"] {
        assert_eq!(answer("/peg/verify", central(moves))["played"], 2, "{moves}");
    }
}

#[test]
fn the_corrected_solution_wins_however_it_is_pasted() {
    let corrected = PRINTED.replace("52-53", "52-54");
    let jumps = || (1..).zip(corrected.split(' ').map(|jump| jump.split_once('-').unwrap()));
    for pattern in [
        "F-T ",
        "F-T,",
        "F-T; ",
        "N.  F – T\r\n",
        "N. F—T ",
        "N.F-T\n",
        "N) F → T\n",
        "N: F->T\n",
        "#N F => T\n",
        "N\tF-T\n",
        "F\u{A0}−\u{A0}T\n\n",
        "F➡\u{FE0F}T ",
        "F to T, ",
        "FxT ",
        "F:T ",
        "- F-T\n",
        "• F⟶T\n",
        "F T\n",
        "F\tT\r\n",
        "F,T\n",
        "\"F-T\",",
        "F-\nT ",
        "F-T. ",
    ] {
        let write = |(number, (from, to)): (u32, _)| {
            pattern.replace('N', &number.to_string()).replace('F', from).replace('T', to)
        };
        assert_eq!(progress("/peg/verify", central(jumps().map(write).collect::<String>())), won(31), "{pattern:?}");
    }
    for moves in [
        jumps().map(|(_, (from, to))| json!({"from": from, "to": to})).collect::<Value>(),
        jumps().map(|(_, (from, to))| json!([from, to])).collect(),
        corrected.split(' ').collect(),
    ] {
        assert_eq!(progress("/peg/verify", central(moves)), won(31));
    }
}

#[test]
fn chains_count_as_single_jumps() {
    assert_illegal("/peg/verify", central("64-44 56-54 44-64 52-54 73-53 75-73-53"), 7, "53 already holds a peg");
}

#[test]
fn a_comma_joins_or_parts_as_the_notation_requires() {
    for moves in ["4-1,6-4", "4-1, 6-4", "3,1-5,1,3,3-3,1", "(3,1)-1,6-(3, 1)", "a3-a1,c3-a3"] {
        let answer = answer("/peg/verify", json!({"board": "triangle5", "start": 1, "moves": moves}));
        assert_eq!(answer["position"], json!(["x", ".x", "x..", "xxxx", "xxxxx"]), "{moves}");
    }
    assert_eq!(answer("/peg/verify", central("6,4-44,5, 6 - 5, 4"))["played"], 2);
}

#[test]
fn what_solve_returns_is_verified() {
    let wide = json!({"position": ["xx.x.x.x.x.x."], "board": "custom", "end": "1,13"});
    for body in [json!({"board": "triangle5", "start": "a1"}), json!({"board": "triangle6", "start": 1}), wide] {
        let solved = answer("/peg/solve", body);
        let jumps = solved["moves"].as_array().unwrap().len();
        for moves in [&solved["moves"], &solved["text"]] {
            assert_eq!(progress("/peg/verify", merged(echo_of(&solved), json!({"moves": moves}))), won(jumps));
        }
    }
    let solved = answer("/tower/solve", json!({"columns": SMALL_TOWER}));
    assert_eq!(progress("/tower/verify", tower(solved["moves"].clone())), won(3));
}

#[test]
fn a_legal_line_wins_only_at_the_finish() {
    let verify = |finish: Value| progress("/peg/verify", merged(json!({"pegs": [64, 54], "moves": "64-44"}), finish));
    assert_eq!(verify(json!({})), won(1));
    assert_eq!(verify(json!({"goal": [44]})), won(1));
    assert_eq!(verify(json!({"end": 74})), json!({"valid": true, "won": false, "played": 1}));
    assert_illegal("/peg/verify", json!({"pegs": [64, 54], "moves": "64-44-24"}), 2, "34 is empty");
}

#[test]
fn each_illegal_jump_is_explained() {
    for (moves, phrase) in [
        (json!("44-64"), "44 is empty"),
        (json!("74-54"), "54 already holds a peg"),
        (json!("74-44"), "too far apart"),
        (json!("55-44"), "not in one row or column"),
        (json!("64-64"), "the same hole"),
        (json!("64-66"), "no hole 66"),
        (json!([{"from": 64, "over": 45, "to": 44}]), "passes over 54, not 45"),
    ] {
        assert_illegal("/peg/verify", central(moves), 1, phrase);
    }
    assert_illegal("/peg/verify", json!({"position": "xx x.", "moves": "b1-d1"}), 1, "b1 and d1 have no hole between");
    assert_illegal("/peg/verify", json!({"board": "triangle5", "start": 1, "moves": "5-1"}), 1, "not on one line");
}

#[test]
fn jumps_that_cannot_be_read_are_refused_with_their_place() {
    for (moves, phrases) in [
        (json!("64-44\n56-5x"), &["Line 2, column 4"][..]),
        (json!("64-44 then 56-54"), &["Line 1, column 7", "then"]),
        (json!("64-44 56"), &["Line 1", "\"56\" is one hole"]),
        (json!("64 44 56"), &["one hole"]),
        (json!("64-44 56-"), &["ends with a dash"]),
        (json!("44←64"), &["backwards"]),
        (json!("44 <- 64"), &["backwards"]),
        (json!(["64-44", {"from": 56}]), &["Item 2", "`to`"]),
        (json!([64, 44]), &["Item 1"]),
        (json!(6444), &["array"]),
        (json!(null), &["`moves`"]),
    ] {
        assert_eq!(refused(post("/peg/verify", &central(moves)), "invalid_request", phrases).pointer(), Some("/moves"));
    }
}

#[test]
fn tower_moves_are_read_either_way_up_and_in_any_order() {
    for moves in [
        json!("1-0 1-1, 0-0 0-2, 2-1 2-2"),
        json!("11 01;20 00;22 12;"),
        json!("1. 1–0 + 1–1\r\n\r\n2. 0:0 and 2:0\r\n3. [2|1] - [2|2]."),
        json!("1) 1-0 1-1 2) 0-0 0-2 3) 2-1 2-2"),
        json!("1-0,1-1\n0-0,0-2\n2-1,2-2"),
        json!(" 1. 1-0 1-1  (top of column 1, top of column 2)\n 2. 0-0 0-2\n 3. 2-1 2-2"),
        json!(["1-0 1-1", [[0, 0], "0-2"], {"tiles": [[1, 2], {"tile": [2, 2], "end": "BOTTOM"}]}]),
    ] {
        assert_eq!(progress("/tower/verify", tower(moves.clone())), won(3), "{moves}");
    }
}

#[test]
fn each_illegal_tower_move_is_explained() {
    let stated =
        |column, end, pips| json!([{"pips": pips, "tiles": [{"tile": [1, 0], "column": column, "end": end}, [1, 1]]}]);
    for (moves, number, phrase) in [
        (json!("1-0 2-2"), 1, "1-0 at the top of column 1 shows 1, but 2-2 at the bottom of column 2 shows 2"),
        (json!("0-0 1-0"), 1, "0-0 is not open"),
        (json!("1-0 6-1"), 1, "6-1 is not in this layout"),
        (json!("1-0 0-1"), 1, "cannot pair with itself"),
        (json!("1-0 1-1, 1-1 2-1"), 2, "1-1 has already been removed"),
        (json!("1-0 2-1, 0-0 1-1"), 2, "0-0, alone in column 1, shows 0"),
        (stated(2, "top", 1), 1, "in column 1, not in column 2"),
        (stated(1, "bottom", 1), 1, "at the top of column 1"),
        (stated(1, "top", 0), 1, "match on 1, not on 0"),
    ] {
        assert_illegal("/tower/verify", tower(moves), number, phrase);
    }
    assert_eq!(
        answer("/tower/verify", tower("1-0 2-1, 0-0 1-1"))["columns"],
        json!([[[0, 0]], [[1, 1], [0, 2], [2, 2]]])
    );
}

#[test]
fn tower_moves_that_cannot_be_read_are_refused_with_their_place() {
    for (moves, phrases) in [
        (json!("1-0 1-1, 0-0"), &["move 2"][..]),
        (json!("1-0 1-1 0-0"), &["move 1", "two tiles"]),
        (json!("1-0 1-1\n0-0 0-9"), &["Line 2, column 5", "0 to 6"]),
        (json!("1-0 or 1-1"), &["Line 1, column 5"]),
        (json!([[[1, 0]]]), &["Item 1", "two tiles"]),
    ] {
        refused(post("/tower/verify", &tower(moves)), "invalid_request", phrases);
    }
}

#[test]
fn holes_may_touch_or_have_a_star_between_them_or_name_the_peg_taken_last() {
    for moves in [
        json!("d2d4 f3d3"),
        json!("D2D4,F3D3"),
        json!("64*44 56 * 54"),
        json!("d2-d4f3-d3"),
        json!("(64, 44, 54) (56, 54, 55)"),
    ] {
        assert_eq!(progress("/peg/verify", central(moves.clone()))["played"], 2, "{moves}");
    }
    // A star after a move is no link, and a dash always leads to a landing.
    refused(post("/peg/verify", &central("64-44* 56-54")), "invalid_request", &["Line 1, column 6"]);
    assert_illegal("/peg/verify", central("64-44-54"), 2, "neighbours");
}
