//! `--deals`.

use std::io::{BufRead, BufReader};

use crate::program::{command, file, run, run_with};

#[test]
fn each_deal_of_a_pack_names_its_own_seed() {
    for flags in ["peg deal --pegs 8 --unique", "peg deal --board triangle5", "tower deal --difficulty easy"] {
        let ran = run(&format!("{flags} --json --seed s --deals 12"));
        assert_eq!((ran.code, &*ran.stderr, ran.json_lines().len()), (0, "", 12), "no progress bar without a terminal");
        assert_eq!(run(&format!("{flags} --json --seed s --deals 12 --threads 1")).stdout, ran.stdout);
        let last = ran.json_lines().pop().unwrap();
        assert_eq!(run(&format!("{flags} --json --seed {}", last["seed"])).json(), last);
    }
}

#[test]
fn a_pack_in_words_reads_back() {
    for (game, flags) in [
        ("peg", "--difficulty medium"),
        ("peg", "--shape xxxx --shape 'xxxx x' --shape xxxxxx --unique"),
        ("peg", "--shape xxxx --shape xxxx --shape xxxx --lattice triangular --pegs 5"),
        ("tower", "--solvable"),
    ] {
        let dealt = |more| run(&format!("{game} deal {flags} --seed 1 --deals 3 {more}"));
        let solved = run_with(&format!("{game} solve --json -"), dealt("").stdout);
        assert_eq!((solved.code, solved.json_lines().len()), (0, 3), "{solved:?}");
        for (solved, dealt) in solved.json_lines().iter().zip(dealt("--json").json_lines()) {
            assert!(["position", "end", "columns"].iter().all(|field| solved[field] == dealt[field]), "{solved}");
        }
    }
}

#[test]
fn too_few_deals_are_printed_and_reported() {
    // A row of four holes has two jumps, and their mirror images.
    let ran = run("peg deal --shape xxxx --pegs 2 --deals 5 --json");
    assert_eq!((ran.code, ran.json_lines().len()), (1, 2));
    assert!(ran.stderr.contains("Only 2 of the 5 deals"), "{ran:?}");

    let none = run("peg deal --shape xx --shape xx --deals 5 --json");
    assert_eq!((none.code, none.json()["cause"]["kind"].as_str()), (2, Some("no_deal_found")));
}

#[test]
fn a_pack_takes_its_query_from_a_file_too() {
    let query = file("pack.json", r#"{"board": "triangle5", "pegs": 6, "unique": true, "seed": "1"}"#);
    let by_flags = run("peg deal --board triangle5 --pegs 6 --unique --seed 1 --deals 4");
    assert_eq!(run(&format!("peg deal {query} --deals 4")).stdout, by_flags.stdout);
    for flags in ["--deals 0", "--deals 2 --batch", "--threads 2", "--deals 2 --pegs 99"] {
        assert_eq!(run(&format!("peg deal {flags}")).code, 2, "{flags}");
    }
}

#[test]
fn a_pack_stops_when_its_reader_leaves() {
    let mut child = command("peg deal --deals 1000000000000 --json").spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().contains("seed"));
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_range_of_ratings_makes_a_campaign() {
    let ran = run("peg deal --symmetry mirror --rating 3..7 --deals 9 --seed 1 --json");
    let ratings: Vec<f64> = ran.json_lines().iter().map(|level| level["rating"].as_f64().unwrap()).collect();
    assert!(ran.code == 0 && ratings.len() == 9 && ratings.is_sorted(), "{ran:?}");
    assert!(ratings[0] < 4.0 && ratings[8] > 6.0, "{ratings:?}");

    let in_words = run("peg deal --symmetry mirror --rating 3..7 --deals 3 --seed 1").stdout;
    assert_eq!(run_with("peg analyze --rating -", &in_words).stdout.matches("It rates").count(), 3);
    for flags in ["--rating 3..7", "--rating 7..3 --deals 5", "--rating 3..40 --deals 5 --board triangle5"] {
        let ran = run(&format!("peg deal {flags}"));
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains("rating"), "{ran:?}");
    }
}
