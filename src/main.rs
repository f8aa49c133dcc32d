fn main() -> std::process::ExitCode {
    solitaire_solver::cli::run()
}
