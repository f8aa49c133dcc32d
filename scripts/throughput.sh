#!/usr/bin/env bash
# Requests a second for the two solve routes against /healthz, with default flags. Each must reach half.
# CONNECTIONS (64), SECONDS_EACH (5) and ROUNDS (3) change the run; flags go to the server.
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
need wrk jq
flags=(--connections "${CONNECTIONS:-64}" --duration "${SECONDS_EACH:-5}s")

start_server "$@"
echo "GET /healthz" >"$scratch/healthz"
tower_deals 1000 | posts /tower/solve >"$scratch/tower"
english_positions | posts /peg/solve >"$scratch/peg"

# The routes take turns, so that a busy moment on the machine does not fall on one of them alone.
for ((round = 0; round < ${ROUNDS:-3}; round++)); do
    for name in healthz tower peg; do
        load "$name" "${flags[@]}"
        printf '%-8s %s\n' "$name" "$(tee -a "$scratch/$name.all" <"$scratch/$name.result")"
        (($(result "$name" not_ok) + $(result "$name" lost) == 0)) || fail "some $name requests did not get 200"
    done
done

median() {
    jq -s 'map(.per_second) | sort | .[length / 2 | floor]' "$scratch/$1.all"
}
echo "medians: healthz $(median healthz), tower $(median tower), peg $(median peg) a second; $(memory_mib VmRSS) MiB resident"
for name in tower peg; do
    ratio=$(awk "BEGIN { printf \"%.3f\", $(median "$name") / $(median healthz) }")
    check "/$name/solve runs at $ratio of /healthz" "$ratio >= 0.5"
done
