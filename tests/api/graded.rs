//! Peg deals by difficulty, uniqueness, symmetry and rating, and on a shape.

use serde_json::{Value, json};

use crate::support::{answer, get, merged, only, post, refused};

fn deal(query: &str) -> Value {
    get("/peg/deal", query).unwrap_or_else(|error| panic!("{query}: {error}"))
}

/// Each line is a query and its whole answer, or `null` if it is refused. No line may ever change.
#[test]
fn a_graded_rated_or_symmetric_deal_is_the_same_for_good() {
    for (lines, least) in [(include_str!("graded.jsonl"), 40), (include_str!("levels.jsonl"), 25)] {
        assert!(lines.lines().count() > least);
        for line in lines.lines() {
            let (query, expected): (String, Option<Value>) = serde_json::from_str(line).unwrap();
            assert_eq!(get("/peg/deal", &query).ok(), expected, "{query}");
        }
    }
}

#[test]
fn a_rated_deal_is_a_body_whose_rating_agrees() {
    let deal = deal("seed=1&symmetry=Mirror&rating=6,5");
    assert_eq!(deal, self::deal("seed=1&symmetry=mirror&rating=+6.50"));
    assert_eq!(answer("/peg/analyze", merged(deal.clone(), json!({"rating": true})))["rating"], deal["rating"]);
    assert_eq!(answer("/peg/analyze", deal.clone()).get("rating"), None);
    assert_eq!(answer("/peg/solve", deal.clone())["status"], "solvable");
    assert_eq!(answer("/peg/review", deal)["status"], "solvable");
    assert_eq!(answer("/peg/analyze", json!({"pegs": "13 57", "rating": true})).get("rating"), None);
    refused(post("/peg/analyze", &json!({"figure": "cross", "rating": "yes"})), "invalid_request", &["true or false"]);
}

#[test]
fn a_graded_deal_is_a_body_whose_count_agrees() {
    for query in [
        "pegs=9&difficulty=HARD&unique=true&end=d4",
        "board=triangle6&difficulty=any&notation=xy&origin=0",
        "lattice=diagonal&unique=false&pegs=7",
        "shape=xxxx%0Axxxxx%0Axxxx%0Axx&difficulty=medium",
        "shape=xxxx%0Axxxx%0Axxxx&lattice=triangular&unique=true",
        "shape=xxxx%0Axxxx%0Axxxx&lattice=diagonal&board=custom&difficulty=easy",
    ] {
        let deal = deal(&format!("{query}&seed=1"));
        let counted = answer("/peg/analyze", merged(deal.clone(), json!({"count": true})));
        let ratio = counted["win_chance"].as_f64().unwrap() / deal["win_chance"].as_f64().unwrap();
        assert!((ratio - 1.0).abs() < 1e-12 && deal["unique"].is_boolean() && deal["difficulty"].is_string(), "{deal}");
        assert_eq!(answer("/peg/solve", deal.clone())["status"], "solvable");
        assert_eq!(answer("/peg/verify", deal.clone())["played"], 0);
        assert!(answer("/peg/draw", deal)["svg"].is_string());
    }
}

#[test]
fn only_the_holes_of_a_shape_matter() {
    let on = |shape: &str| deal(&format!("seed=1&pegs=5&shape={}", shape.replace('#', "%23").replace('\n', "%0A")));
    let expected = on("xxxx\nxxxxx\nxxxx");
    assert_eq!(only(&expected, &["board", "lattice", "warnings"]), json!({"board": "custom", "lattice": "square"}));
    for shape in
        ["....\n.....\n....", "oooo\nooooo\noooo", "####\n#####\n####", "x.x.\n..xx.\n....", "abab\naaaaa\nbbbb"]
    {
        assert_eq!(on(shape), expected, "{shape}");
    }
    assert_eq!(on("  ...\n  ...\n.......\n.......\n.......\n  ...\n  ..."), deal("seed=1&pegs=5"));
}

#[test]
fn a_query_that_cannot_be_met_says_what_to_change() {
    for (query, kind, phrase) in [
        ("pegs=17&unique=true", "too_many_pegs_to_grade", "at most 16"),
        ("pegs=15&board=triangle5&difficulty=any", "pegs_out_of_range", "1 to 14"),
        ("pegs=3&difficulty=expert", "no_graded_deal_found", "Change `pegs`"),
        ("difficulty=brutal", "unknown_choice", "expert, any"),
        ("unique=maybe", "wrong_type", "true or false"),
        ("board=french&shape=xxx", "conflicting_fields", "`shape`"),
        ("board=custom&difficulty=easy", "deal_needs_named_board", "`shape`"),
        ("symmetry=round", "unknown_choice", "mirror, turn, full"),
        ("symmetry=mirror&board=square8", "too_large_for_symmetry", "at most 45"),
        ("symmetry=mirror&board=square6", "no_symmetric_end", "another `symmetry`"),
        ("symmetry=mirror&end=c4", "no_symmetric_end", "d1 d2 d3 d4 d5 d6 d7"),
        ("symmetry=full&pegs=6", "no_level_found", "Change `pegs`"),
        ("symmetry=mirror&pegs=33", "pegs_out_of_range", "1 to 32"),
        ("rating=9&pegs=4", "no_level_found", "`rating`"),
        ("rating=hard", "not_a_rating", "7.5"),
        ("rating=NaN", "not_a_rating", "7.5"),
        ("rating=-1", "not_a_rating", "7.5"),
        ("rating=3..13", "not_a_rating", "--deals"),
        ("shape=", "empty_diagram", "diagram"),
        ("shape=x", "no_deal_found", "custom"),
        ("shape=xxx&pegs=3", "pegs_out_of_range", "1 to 2"),
    ] {
        let error = refused(get("/peg/deal", query), "bad_query", &[phrase]);
        assert_eq!(serde_json::to_value(error).unwrap()["cause"]["kind"], kind, "{query}");
    }
}
