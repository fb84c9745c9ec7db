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
cd "$root"
PATH=$environment/bin:$PATH
# Many tests start a process, which would otherwise compile all that it imports.
unset PYTHONDONTWRITEBYTECODE

# check COMMAND...: runs it, and prints only its name on standard output if it fails.
check() {
    say "$*"
    "$@" >&2 || echo "$1"
}

# These need no build, so they run beside it.
{
    check ruff check
    check ruff format --check
    check mypy
    check lint-imports
} >"$environment/failed.txt" &
link_game "$bounds_checks"
require_compiled_solver
wait $!

say pytest "$@"
pytest --numprocesses 2 --dist worksteal "$@" || echo pytest >>"$environment/failed.txt"

[[ ! -s $environment/failed.txt ]] || fail "Failed: $(xargs <"$environment/failed.txt")"
say "Every check passed."
