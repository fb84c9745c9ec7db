# shellcheck shell=bash
# Keeps a virtual environment under build/ up to date. Sourced by play.sh, test.sh and bundle.sh.
# Each step leaves a stamp of its inputs, and is skipped for as long as they stay the same.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
environment=$root/build/environment

say() {
    echo "streets-qt: $*" >&2
}

fail() {
    say "$@"
    exit 1
}

# shellcheck source=packaging/system.sh
. "$root/packaging/system.sh"

is_current() {
    [[ -f $environment/$1.stamp && $(<"$environment/$1.stamp") == "$2" ]]
}

stamp() {
    echo "$2" >"$environment/$1.stamp"
}

# prepare LIST [PACKAGE...]: the system's packages, the environment and requirements/LIST.txt.
prepare() {
    local list=$1 python inputs complete=true
    shift
    inputs=$(cat "$root/packaging/requirements/$list.txt" "$root/resources/debian-packages.txt" |
        cksum)$*
    if environment_works && is_current "$list" "$inputs"; then
        return
    fi
    python=$(find_python)
    if is_debian; then
        install_system_packages "$python" "$@" || complete=false
    fi
    environment_works || create_environment "$python"
    say "Installing the locked Python packages ($list)"
    "$environment/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile \
        --require-hashes --no-deps --requirement "$root/packaging/requirements/$list.txt" >&2
    name_what_is_missing "$environment"
    if $complete; then
        stamp "$list" "$inputs"
    fi
}

# An environment breaks when its folder moves or its Python goes.
environment_works() {
    local folder python
    [[ -x $environment/bin/python && -f $environment/home.stamp ]] || return 1
    { read -r folder && read -r python; } <"$environment/home.stamp"
    [[ $folder == "$root" && (-z ${PYTHON:-} || $python == "$(find_python)") ]]
}

create_environment() {
    say "Creating $environment"
    "$1" -m venv --clear "$environment" >&2
    stamp home "$root"$'\n'"$1"
}

# build_game ON|OFF [PIP OPTION...]: installs the checkout, with or without bounds checks in the
# solver. Where the solver cannot be compiled, it is installed as plain Python.
build_game() {
    local objects=$environment/objects-$1
    say "Building the solver, which takes about half a minute the first time"
    PATH=$environment/bin:$PATH python -m pip install --verbose --no-index --no-deps \
        --no-build-isolation --force-reinstall --config-settings "build-dir=$objects" \
        --config-settings "cmake.define.STREETS_BOUNDS_CHECKS=$1" "${@:2}" "$root" \
        >"$environment/build.log" 2>&1 || fail "The build failed. See $environment/build.log"
    if ! solver_is_compiled; then
        say "The solver could not be compiled, so it is the slow one. See $environment/build.log"
        # CMake would remember what it did not find.
        rm -rf "$objects"
    fi
}

# link_game ON|OFF: runs the checkout in place, and builds it again when the solver has changed.
link_game() {
    local inputs
    inputs=$(
        cd "$root" || exit
        echo "$1"
        has_compiler && has_headers "$environment/bin/python" && echo compiled
        find pyproject.toml packaging/CMakeLists.txt packaging/codes_header.py \
            packaging/requirements/play.txt streets_qt/solver/core \
            -type f ! -name '*.pyc' -exec cksum {} + | sort
        # The link names each module, so it goes stale when one is moved.
        find streets_qt -name '*.py' | sort
    )
    if ! is_current game "$inputs"; then
        rm -f "$environment/game.stamp"
        build_game "$1" --editable
        stamp game "$inputs"
    fi
}

solver_is_compiled() {
    "$environment/bin/python" -I -c \
        'from streets_qt.solver.build import IS_COMPILED; raise SystemExit(not IS_COMPILED)'
}

require_compiled_solver() {
    solver_is_compiled || fail "This needs the compiled solver. See $environment/build.log"
}

project_version() {
    sed -n 's/^version = "\(.*\)"$/\1/p' "$root/pyproject.toml"
}

# report_size FILE LIMIT: fails if the file has more bytes than that.
report_size() {
    local bytes
    bytes=$(wc -c <"$1")
    ((bytes <= $2)) || fail "$1 has $bytes bytes, and the limit is $2."
    say "Made $1 ($((bytes / 1000000)) MB)"
}
