//! Where a certificate goes. `tests/engine` checks that it is a proof.

use crate::program::{CROSS, file, run, run_with};

const LOST: &str = "peg solve --board triangle5 --start 5 --end 5";

fn contents(quoted_path: &str) -> String {
    std::fs::read_to_string(&shlex::split(quoted_path).unwrap()[0]).unwrap()
}

#[test]
fn the_file_gets_the_certificate_and_the_output_stays_as_it_was() {
    let (path, plain) = (file("lost.certificate", "older"), run(LOST));
    let written = run(&format!("{LOST} --certificate-file {path}"));
    assert_eq!((written.code, &written.stdout, written.stderr.as_str()), (1, &plain.stdout, ""));
    assert_eq!(run(&format!("{LOST} --certificate --json")).json()["certificate"], contents(&path));
    assert_eq!(run(&format!("{LOST} --certificate")).stdout, format!("{}\n{}", plain.stdout, contents(&path)));
}

#[test]
fn what_is_printed_with_a_certificate_reads_back() {
    let again = run_with("peg solve", run(&format!("{LOST} --certificate")).stdout);
    assert_eq!((again.stdout, again.stderr), (run(LOST).stdout, String::new()));
}

#[test]
fn without_a_certificate_the_file_is_left_alone() {
    let path = file("kept.certificate", "older");
    for (problem, code) in [("--figure cross", 0), ("--board wiegleb --start e1 --end e1 --node-limit 100", 3)] {
        let ran = run(&format!("peg solve {problem} --certificate-file {path}"));
        assert!(ran.code == code && ran.stderr.contains("There is no certificate"), "{ran:?}");
        assert_eq!(contents(&path), "older");
    }
}

#[test]
fn a_file_that_cannot_be_written_or_would_hold_several_is_refused_before_the_search() {
    let path = file("several.certificate", "");
    for (arguments, input, cause) in [
        (format!("{LOST} --certificate-file no/such/folder"), String::new(), "its folder does not exist"),
        (format!("{LOST} --certificate-file ."), String::new(), "it is a folder"),
        (format!("peg solve --batch --certificate-file {path}"), String::new(), "--batch"),
        (format!("peg solve --certificate-file {path}"), format!("{CROSS}\n{CROSS}"), "there are 2"),
    ] {
        let ran = run_with(&arguments, input);
        assert!(ran.code == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{ran:?}");
    }
}
