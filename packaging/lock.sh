#!/usr/bin/env bash
# Pins the versions in packaging/requirements from pyproject.toml. Needs uv.
# Arguments go to `uv pip compile`, such as --upgrade.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

lock() {
    local name=$1
    shift
    uv pip compile pyproject.toml --python-version 3.11 \
        --generate-hashes --no-annotate --custom-compile-command packaging/lock.sh --quiet \
        --output-file "packaging/requirements/$name.txt" "$@"
}

# These lists share one environment, so they must agree with the first.
anywhere=(--group build --universal "$@")
agree=(--constraint packaging/requirements/play.txt)
lock play "${anywhere[@]}"
lock test --group dev "${agree[@]}" "${anywhere[@]}"
lock bundle --group bundle "${agree[@]}" "${anywhere[@]}"

# Linux's pip installs this one, so it can have no markers.
lock windows --group bundle --group test --group wine --python-platform windows "$@"
