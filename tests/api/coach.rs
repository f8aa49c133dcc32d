//! Explanations, reviews, rescues, certificates and par as JSON. `tests/engine` checks that they are true.

use serde_json::{Value, json};

use crate::support::{SMALL_TOWER, answer, echo_of, merged, only, post, refused};

const STRANDED: &str = "13 44 45 55 57";

fn jump(from: &str, over: &str, to: &str) -> Value {
    json!({"from": from, "over": over, "to": to})
}

#[test]
fn each_kind_of_explanation_has_its_fields() {
    for (game, body, expected, phrase) in [
        ("tower", json!({"rows": "1-0 2-2"}), json!({"kind": "no_move", "left": 2}), "No two open tiles"),
        (
            "tower",
            json!({"rows": "1-0 2-2 1-1 0-3"}),
            json!({"kind": "odd_group", "tiles": [[2, 2]], "left": 2}),
            "The tile 2-2 shares",
        ),
        (
            "tower",
            json!({"columns": ["1-0 2-3", "1-2 0-4"]}),
            json!({"kind": "stuck", "tiles": [[2, 3], [0, 4]], "left": 2}),
            "The tiles 2-3 and 0-4 can never",
        ),
        ("peg", json!({"pegs": "13 57"}), json!({"kind": "no_move", "left": 2}), "No peg"),
        (
            "peg",
            json!({"pegs": "54 64", "end": "43"}),
            json!({"kind": "position_class", "ends": ["74", "41", "44", "47", "14"], "left": 1}),
            "74, 41, 44, 47 and 14",
        ),
        ("peg", json!({"pegs": STRANDED}), json!({"kind": "stuck", "holes": ["57", "13"], "left": 4}), "57 and 13"),
        ("peg", json!({"pegs": "13 57", "goal": "44"}), json!({"kind": "no_move", "left": null}), "No peg"),
        (
            "peg",
            json!({"board": "triangle5", "start": 5, "end": 5}),
            json!({"kind": "exhausted", "left": 1}),
            "No short reason",
        ),
    ] {
        for route in ["solve", "analyze"].map(|route| format!("/{game}/{route}")) {
            let plain = answer(&route, body.clone());
            let mut explained = answer(&route, merged(body.clone(), json!({"explain": true})));
            assert_eq!(plain.get("explanation"), None);
            assert_eq!(explained["status"], "unsolvable");
            let detail = explained["explanation"].as_object_mut().unwrap().remove("detail").unwrap();
            assert!(detail.as_str().unwrap().contains(phrase), "{detail}");
            assert_eq!(explained["explanation"], expected, "{route} {body}");
        }
    }
}

#[test]
fn a_table_leaves_the_reason_and_not_the_explanation() {
    let body = json!({"pegs": "43 44 45 46", "reach": "74", "explain": true});
    let by_search = answer("/peg/solve", body);
    assert_eq!(by_search["explanation"]["weights"], by_search["reason"]["weights"]);
    assert_eq!(only(&by_search["explanation"], &["kind", "left"]), json!({"kind": "pagoda", "left": null}));

    let by_table = answer("/peg/solve", json!({"pegs": STRANDED, "explain": true, "node_limit": 100_000}));
    assert_eq!((&by_table["reason"]["kind"], &by_table["explanation"]["kind"]), (&json!("table"), &json!("stuck")));
}

#[test]
fn a_position_that_is_not_lost_gets_no_explanation_rescue_or_certificate() {
    for body in [json!({"figure": "cross"}), json!({"board": "square9", "start": "e5", "node_limit": 10})] {
        let solved = answer("/peg/solve", merged(body, json!({"explain": true, "rescue": true, "certificate": true})));
        assert_eq!(only(&solved, &["explanation", "rescue", "certificate"]), json!({}));
    }
}

#[test]
fn a_review_names_the_mistake_from_one() {
    let review = answer("/peg/review", json!({"figure": "cross", "moves": "54-52 34-54-56"}));
    let expected = json!({
        "status": "solvable", "won": false, "chains": 2,
        "steps": [
            {"move": jump("54", "53", "52"), "status": "solvable", "legal": 4, "winning": 2},
            {"move": jump("34", "44", "54"), "status": "solvable", "legal": 2, "winning": 1},
            {"move": jump("54", "55", "56"), "status": "unsolvable", "legal": 4, "winning": 1},
        ],
        "mistake": {
            "index": 3, "better": [jump("55", "54", "53")],
            "explanation": {"kind": "no_move", "detail": "No peg can jump.", "left": 3}
        }
    });
    assert_eq!(only(&review, &["status", "won", "chains", "steps", "mistake", "explanation", "limit"]), expected);
    assert_eq!(echo_of(&review), echo_of(&answer("/peg/solve", json!({"figure": "cross"}))));

    // The tiles of a move may be named in either order, and either way up.
    let review = answer("/tower/review", json!({"columns": SMALL_TOWER, "moves": "1-2 0-1"}));
    let options = answer("/tower/analyze", json!({"columns": SMALL_TOWER}))["options"].take();
    assert_eq!(
        review["steps"],
        json!([{"move": options[1]["move"], "status": "unsolvable", "legal": 3, "winning": 1}])
    );
    assert_eq!(only(&review["mistake"], &["index", "better"]), json!({"index": 1, "better": [options[0]["move"]]}));
}

#[test]
fn a_game_that_was_lost_from_the_start_has_no_mistake() {
    let review = answer("/peg/review", json!({"board": "french", "start": "d4", "moves": "d2-d4"}));
    assert_eq!(only(&review, &["status", "mistake"]), json!({"status": "unsolvable"}));
    assert_eq!((&review["explanation"]["kind"], &review["steps"][0]["winning"]), (&json!("position_class"), &json!(0)));
}

#[test]
fn a_review_needs_legal_moves() {
    refused(post("/peg/review", &json!({"start": 44, "moves": "64-44 64-44"})), "invalid_request", &["Move 2"]);
    refused(post("/tower/review", &json!({"rows": "1-0 2-2", "moves": "10 22"})), "invalid_request", &["Move 1"]);
    refused(post("/tower/review", &json!({"rows": "1-0 2-2"})), "invalid_request", &["moves"]);
}

#[test]
fn the_new_answers_are_still_bodies() {
    let lost = answer("/peg/solve", json!({"pegs": STRANDED, "explain": true, "rescue": true}));
    assert_eq!(answer("/peg/verify", lost)["played"], 0);
    let lost = answer("/tower/solve", json!({"rows": "1-0 2-2", "explain": true}));
    assert_eq!(answer("/tower/review", lost)["status"], "unsolvable");
    let won = answer("/peg/review", answer("/peg/solve", json!({"figure": "cross", "shortest": true})));
    assert_eq!(only(&won, &["won", "chains", "mistake"]), json!({"won": true, "chains": 5}));
    let verified = answer("/peg/verify", json!({"figure": "cross", "moves": "54-52 34-54-56 52-54"}));
    assert_eq!(only(&verified, &["played", "chains"]), json!({"played": 3, "chains": 2}));
    assert_eq!(answer("/peg/analyze", verified)["status"], "unsolvable");
}

#[test]
fn a_rescue_leads_back_to_the_position_and_on_to_a_win() {
    let lost = answer("/peg/solve", json!({"pegs": STRANDED, "rescue": true}));
    let rescue = &lost["rescue"];
    let from_there = |moves: &Value| answer("/peg/verify", json!({"position": rescue["position"], "moves": moves}));
    let as_played: Value = rescue["take_back"].as_array().unwrap().iter().rev().cloned().collect();
    assert_eq!(
        only(&from_there(&as_played), &["played", "position"]),
        json!({"played": 3, "position": lost["position"]})
    );
    assert_eq!((&from_there(&rescue["moves"])["won"], &rescue["optimal"]), (&json!(true), &json!(true)));

    let wrong_class = answer("/peg/solve", json!({"board": "french", "start": "d4", "rescue": true}));
    assert_eq!(only(&wrong_class, &["rescue", "limit"]), json!({"rescue": null}));
    let cut = answer("/peg/solve", json!({"pegs": STRANDED, "rescue": true, "node_limit": 2}));
    assert_eq!(only(&cut, &["rescue", "limit"]), json!({"rescue": null, "limit": "node_limit"}));
}

#[test]
fn a_certificate_is_a_text_or_null_and_the_answer_is_still_a_body() {
    let body = json!({"board": "triangle5", "start": 5, "end": 5});
    let plain = answer("/peg/solve", body.clone());
    assert_eq!(plain.get("certificate"), None);
    let certified = answer("/peg/solve", merged(body.clone(), json!({"certificate": true})));
    assert!(
        certified["certificate"].as_str().unwrap().starts_with("peg-solitaire-certificate 1\nlattice triangular\n")
    );
    assert_eq!(answer("/peg/verify", certified)["position"], plain["position"]);

    let nodes = plain["nodes"].as_u64().unwrap() + 1;
    let cut = answer("/peg/solve", merged(body, json!({"certificate": true, "node_limit": nodes})));
    assert_eq!(
        only(&cut, &["status", "certificate", "limit"]),
        json!({"status": "unsolvable", "certificate": null, "limit": "node_limit"})
    );
}

#[test]
fn the_moving_peg_goes_on_without_a_new_chain() {
    for (moving, chains) in [(json!(null), 5), (json!("54"), 4), (json!("d3"), 4), (json!("34"), 5)] {
        let body = json!({"figure": "cross", "shortest": true, "moving": moving});
        let expected = json!({"chains": chains, "optimal": true});
        let solved = answer("/peg/solve", body.clone());
        assert_eq!((only(&solved, &["chains", "optimal"]), &solved["lower_bound"]), (expected.clone(), &json!(chains)));
        for option in answer("/peg/analyze", body)["options"].as_array().unwrap() {
            let par = only(option, &["chains", "optimal"]);
            assert_eq!(par, if option["status"] == "solvable" { expected.clone() } else { json!({}) });
        }
    }
    let moving = |hole: &str| post("/peg/analyze", &json!({"figure": "cross", "shortest": true, "moving": hole}));
    assert_eq!(refused(moving("43"), "invalid_request", &["43 is empty"]).pointer(), Some("/moving"));
    refused(moving("11"), "invalid_request", &["no hole 11"]);
    refused(moving("44 54"), "invalid_request", &["`moving` takes one hole"]);
}
