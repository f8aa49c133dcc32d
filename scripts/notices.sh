#!/usr/bin/env bash
# Prints THIRD-PARTY-NOTICES.txt: the licence files of each crate that Cargo.lock puts into the binary, on any platform,
# and those of Swagger UI. Run it when Cargo.lock changes: scripts/notices.sh >THIRD-PARTY-NOTICES.txt
# With the argument `npm` it prints npm/THIRD-PARTY-NOTICES.txt, for the crates in the WebAssembly module.
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
need cargo jq npm
export LC_ALL=C
cd "$root"

product=binary
build=(--target all)
if [[ ${1:-} == npm ]]; then
    product="WebAssembly module"
    build=(--target wasm32-unknown-unknown --no-default-features)
fi

declare -A users
texts=()

# add USER FILE: files that differ only in white space are printed once.
add() {
    local hash
    hash=$(tr -d '[:space:]' <"$2" | sha256sum | cut -c1-16)
    if [[ -z ${users[$hash]:-} ]]; then
        texts+=("$hash")
        sed 's/[[:space:]]*$//' "$2" >"$scratch/$hash"
    fi
    users[$hash]+="${users[$hash]:+, }$1"
}

# Macros and build scripts leave no code of their own in the binary.
cargo tree --locked "${build[@]}" --edges normal,no-proc-macro --prefix none --format '{p}' |
    awk 'NR > 1 { print $1, substr($2, 2) }' | sort -u >"$scratch/crates"
cargo metadata --locked --format-version 1 |
    jq -r '.packages[] | ["\(.name) \(.version)", .manifest_path, .license, .repository, (.authors | join(", "))] | join("|")' |
    sort >"$scratch/all"
awk -F'|' 'NR == FNR { shipped[$0]; next } $1 in shipped' "$scratch/crates" "$scratch/all" >"$scratch/packages"

while IFS='|' read -r crate manifest licence repository authors; do
    folder=$(dirname "$manifest")
    mapfile -t files < <(find "$folder" -maxdepth 2 -type f -iregex '.*/\(\(un\)?licen[cs]e\|copying\|copyright\|notice\)[^/]*' | sort)
    for file in "${files[@]}"; do add "$crate" "$file"; done
    echo "$crate: $licence, $repository"
    # The terms of these two licences are among the texts of the other crates.
    if ((${#files[@]} == 0)); then
        [[ $licence =~ MIT|Apache-2.0 ]] || fail "$crate has no licence file, and its licence is $licence"
        echo "    Its package has no licence file. Copyright: ${authors:-its contributors}"
    fi
done <"$scratch/packages" >"$scratch/list"

# The crate that holds Swagger UI lacks the notices of the libraries in its bundle. The same release on npm has them.
if [[ $product == binary ]]; then
    manifest=$(grep '^utoipa-swagger-ui-vendored ' "$scratch/all" | cut -d'|' -f2)
    swagger=$(find "$(dirname "$manifest")" -name '*.zip' | grep -oP '(?<=/v)[0-9.]+(?=\.zip$)')
    (cd "$scratch" && tar -xzf "$(npm pack --silent "swagger-ui-dist@$swagger")")
    grep -o '/\*! normalize\.css[^*]*\*/' "$scratch/package/swagger-ui.css" >"$scratch/package/css-notice"
    for file in NOTICE LICENSE swagger-ui-bundle.js.LICENSE.txt css-notice; do
        add "Swagger UI $swagger" "$scratch/package/$file"
    done
fi

cat <<END
Third-party notices for solitaire-solver

The $product contains the software listed here. These notices apply to that software, and grant no licence to
solitaire-solver itself. scripts/notices.sh generates this file from Cargo.lock.

The Rust standard library: MIT OR Apache-2.0, https://github.com/rust-lang/rust
    Copyright: The Rust Project Contributors
END
[[ $product != binary ]] || cat <<END
The GNU C Library, in the container image only: LGPL-2.1-or-later, https://www.gnu.org/software/libc/
    Its notices are in the image, under /licenses
Swagger UI $swagger: Apache-2.0, https://github.com/swagger-api/swagger-ui
END
cat "$scratch/list"
for hash in "${texts[@]}"; do
    printf '\n%s\n' "$(printf '=%.0s' {1..100})"
    fold -s -w 100 <<<"${users[$hash]}" | sed 's/ $//'
    printf '%s\n\n%s\n' "$(printf '=%.0s' {1..100})" "$(cat "$scratch/$hash")"
done
