//! The files in deploy/ against the memory formula of docs/operations.md, and the version that they name.

use serde_json::Value;

fn read(yaml: &str) -> Value {
    yaml_serde::from_str(yaml).unwrap()
}

/// A YAML number, or a text that holds one and then `unit`.
#[track_caller]
fn number(value: &Value, unit: &str) -> f64 {
    let in_text = || value.as_str()?.strip_suffix(unit)?.parse().ok();
    value.as_f64().or_else(in_text).unwrap_or_else(|| panic!("{value} is not a number of {unit:?}"))
}

/// The peak in MiB, with the default memory for a search.
fn memory_needed(cpus: f64, variable: impl Fn(&str) -> f64) -> f64 {
    let (workers, connections) = (variable("SOLITAIRE_WORKERS"), variable("SOLITAIRE_MAX_CONNECTIONS"));
    100.0 + workers * (256.0 + 8.0) + cpus * 32.0 + connections * (0.14 + 0.25) + 150.0
}

#[test]
fn compose_limits_the_cpus_and_allows_the_memory_that_they_need() {
    let service = &read(include_str!("../../deploy/compose.yaml"))["services"]["solver"];
    let needed = memory_needed(number(&service["cpus"], ""), |name| number(&service["environment"][name], ""));
    assert!(number(&service["mem_limit"], "m") >= needed, "it needs {needed} MiB");
}

#[test]
fn kubernetes_limits_the_cpus_and_allows_the_memory_that_they_need() {
    let deployment = read(include_str!("../../deploy/kubernetes/deployment.yaml"));
    let container = &deployment["spec"]["template"]["spec"]["containers"][0];
    let (resources, variables) = (&container["resources"], container["env"].as_array().unwrap());
    let variable = |name: &str| number(&variables.iter().find(|entry| entry["name"] == name).unwrap()["value"], "");
    let needed = memory_needed(number(&resources["limits"]["cpu"], ""), variable);
    for bound in ["requests", "limits"] {
        assert!(number(&resources[bound]["memory"], "Mi") >= needed, "it needs {needed} MiB");
    }
}

/// `Cargo.toml` states the version. The test of `openapi.yaml` covers that file's copy.
#[test]
fn every_copy_of_the_version_is_the_packages() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut copies = Vec::new();
    let folders = ["", "docs", "deploy", "deploy/kubernetes", "npm", "scripts"];
    for path in folders.iter().flat_map(|folder| root.join(folder).read_dir().unwrap()).map(|file| file.unwrap().path())
    {
        let text = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        let marks = [
            "solitaire-solver:",
            "solitaire-solver-",
            "newTag: ",
            "\"name\": \"solitaire-solver\",\n  \"version\": \"",
            "\"name\": \"solitaire-solver\",\n      \"version\": \"",
        ];
        for after in marks.iter().flat_map(|mark| text.split(mark).skip(1)) {
            let number: String = after.chars().take_while(|&next| next.is_ascii_digit() || next == '.').collect();
            copies.extend(number.contains('.').then(|| (path.clone(), number.trim_end_matches('.').to_owned())));
        }
    }
    assert!(copies.len() >= 9, "some copies were not found: {copies:?}");
    copies.retain(|(_, version)| version != env!("CARGO_PKG_VERSION"));
    assert_eq!(copies, []);
}
