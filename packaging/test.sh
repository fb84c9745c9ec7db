#!/usr/bin/env bash
# Installs whatever is missing, then runs every check.
#
#   packaging/test.sh [--bounds-checks] [PYTEST ARGUMENT...]
#
# --bounds-checks builds the solver so that every array access is checked.
set -euo pipefail
# shellcheck source=packaging/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

bounds_checks=OFF
if [[ ${1:-} == --bounds-checks ]]; then
    shift
    bounds_checks=ON
fi

prepare test appstream desktop-file-utils
link_game "$bounds_checks"
require_compiled_solver

cd "$root"
PATH=$environment/bin:$PATH
failed=()

check() {
    say "$*"
    "$@" || failed+=("$1")
}

check ruff check
check ruff format --check
check mypy
check lint-imports
check pytest --numprocesses 2 "$@"

((${#failed[@]} == 0)) || fail "Failed: ${failed[*]}"
say "Every check passed."
