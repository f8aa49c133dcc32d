fn main() {
    // The page is embedded by a macro, which cannot tell Cargo what it read.
    println!("cargo::rerun-if-changed=web");
}
