#!/usr/bin/env bash
# Pins the versions in packaging/requirements from pyproject.toml. Needs uv.
# Arguments go to `uv pip compile`, such as --upgrade.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

lock() {
    local name=$1
    shift
    uv pip compile pyproject.toml --group build --universal --python-version 3.11 \
        --generate-hashes --no-annotate --custom-compile-command packaging/lock.sh --quiet \
        --output-file "packaging/requirements/$name.txt" "$@"
}

# The lists share one environment, so they must agree with the first.
agree=(--constraint packaging/requirements/play.txt)
lock play "$@"
lock sound --extra sound "${agree[@]}" "$@"
lock test --group dev "${agree[@]}" "$@"
lock bundle --group bundle "${agree[@]}" "$@"
