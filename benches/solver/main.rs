//! The figures in `docs/performance.md`. `cargo bench` runs all but the long groups; `cargo bench -- tower count` runs
//! those named.
//!
//! Most figures are percentiles over many different inputs, or single runs of seconds, so each input is timed once
//! and its result asserted. Baselines run beside what they are compared with.

mod boards;
mod certificates;
mod coach;
mod deals;
mod english;
mod levels;
mod play;
mod random;
mod reading;
mod service;
mod shortest;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;
mod timing;
mod tips;
mod tower;

const GROUPS: &[(&str, fn())] = &[
    ("service", service::start_up),
    ("reading", reading::largest_bodies),
    ("tables", english::table_builds),
    ("english", english::positions),
    ("count", english::counts),
    ("chains", english::chains),
    ("tower", tower::deals),
    ("deals", deals::graded),
    ("levels", levels::levels),
    ("agreement", levels::agreement),
    ("pairs", boards::single_vacancies),
    ("lost", boards::lost_positions),
    ("growth", boards::growth),
    ("play", play::reference_games),
    ("games", play::random_games),
    ("large", play::large_boards),
    ("review", coach::reviews),
    ("rescue", coach::rescues),
    ("tips", tips::win_rates),
    ("shortest", shortest::lines),
    ("proofs", boards::proofs),
    ("certificates", certificates::losses),
];
/// These take minutes and gigabytes, so they run only when they are named.
const LONG_GROUPS: &[(&str, fn())] = &[("e1", boards::longest_proof), ("long-certificates", certificates::long_proofs)];

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let all = || GROUPS.iter().chain(LONG_GROUPS);
    let known: Vec<&str> = all().map(|group| group.0).collect();
    for name in &named {
        assert!(known.contains(&name.as_str()), "no group `{name}`: try {known:?}");
    }
    for (index, &(name, run)) in all().enumerate() {
        if named.iter().any(|wanted| wanted == name) || (named.is_empty() && index < GROUPS.len()) {
            println!("\n{name}");
            run();
        }
    }
}
