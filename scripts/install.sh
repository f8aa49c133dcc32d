#!/usr/bin/env bash
# Installs the binary from the folder and from the last commit, and checks that each serves with no sources at hand.
# Arguments go to `cargo install`, as in: scripts/install.sh --debug
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
need cargo git jq
options=(--locked --target-dir "${CARGO_TARGET_DIR:-$root/target}" "$@")

git clone --quiet "$root" "$scratch/sources"
cargo install "${options[@]}" --root "$scratch/path" --path "$scratch/sources"
cargo install "${options[@]}" --root "$scratch/git" --git "file://$scratch/sources"
rm -rf "$scratch/sources"

cd /
for way in path git; do
    binary=$scratch/$way/bin/solitaire-solver
    start_server --workers 1
    for path in / /docs /docs/swagger-ui-bundle.js /openapi.yaml; do curl -fsS -o /dev/null "$url$path"; done
    jumps=$(curl -fsS -d '{"start": "44", "end": "44"}' "$url/peg/solve" | jq '.moves | length')
    check "the binary installed with --$way serves and solves" "$jumps == 31"
done
