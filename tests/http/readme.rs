//! Runs the `curl` examples in the README's `console` blocks, without curl. In an example's output `…` stands for
//! anything, and white space is ignored.

use std::fs;

use crate::client::request;
use crate::server::Server;

struct Example {
    command: String,
    output: String,
}

fn curl_examples(markdown: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    for block in markdown.split("```console").skip(1) {
        for session in block.split("```").next().unwrap().split("\n$ ").filter(|text| text.starts_with("curl ")) {
            let mut lines = session.lines();
            let mut command = lines.next().unwrap().to_owned();
            while command.ends_with('|') || shlex::split(&command).is_none() {
                command = command + "\n" + lines.next().expect("the command never ends");
            }
            examples.push(Example { command, output: lines.collect() });
        }
    }
    examples
}

/// What one curl prints, given what is piped into it.
fn curl(words: &[String], input: &str) -> String {
    assert_eq!(words[0], "curl", "only curl can be run here");
    let (mut path, mut body, mut headers) = (None, None, Vec::new());
    let mut words = words[1..].iter().map(String::as_str);
    while let Some(word) = words.next() {
        match word {
            "-s" | "-sS" => {}
            "-H" => headers.extend(words.next()),
            "-d" | "--data" | "--json" => body = words.next().map(|data| if data == "@-" { input } else { data }),
            url => {
                let rest = url.trim_start_matches("http://").strip_prefix("localhost:8080");
                path = Some(rest.unwrap_or_else(|| panic!("this test does not know the argument {url}")));
            }
        }
    }
    let method = if body.is_some() { "POST" } else { "GET" };
    let request = request(method, path.expect("no URL"), &headers, body.unwrap_or_default());
    Server::shared().ready().client().send(request).reply().text().into()
}

fn fits(pattern: &str, text: &str) -> bool {
    let [pattern, text] = [pattern, text].map(|text| text.split_whitespace().collect::<String>());
    let Some((first, pattern)) = pattern.split_once('…') else { return pattern == text };
    let (middle, last) = pattern.rsplit_once('…').unwrap_or(("", pattern));
    let between = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between.and_then(|text| middle.split('…').try_fold(text, |rest, part| Some(rest.split_once(part)?.1))).is_some()
}

#[test]
fn an_ellipsis_stands_for_anything_and_the_rest_must_match() {
    assert!(fits("{\"a\": [1, …], \"b\": …}", "{\"a\":[1,2,3],\"b\":0.5}"));
    for pattern in ["{…}x", "x{…}", "{…b…a…}", "{a}", ""] {
        assert!(!fits(pattern, "{ab}"), "{pattern}");
    }
}

#[test]
fn the_curl_examples_print_what_the_readme_shows() {
    let readme = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md")).unwrap();
    let examples = curl_examples(&readme);
    assert!(examples.len() >= 3, "the README has only {} curl examples", examples.len());
    for Example { command, output } in examples {
        let words = shlex::split(&command.replace("\\\n", "")).unwrap();
        let printed = words.split(|word| word == "|").fold(String::new(), |input, stage| curl(stage, &input));
        assert!(fits(&output, &printed), "$ {command}\nprints: {printed}\nshown:  {output}");
    }
}
