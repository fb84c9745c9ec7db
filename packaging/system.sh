# shellcheck shell=bash
# What the game needs from the operating system. Sourced by environment.sh.

# Prints the path of a Python that is new enough: $PYTHON, or the first on the path.
find_python() {
    local name
    for name in "${PYTHON:-python3}" python3.{14,13,12,11} python; do
        "$name" -c 'import sys; print(sys.executable) if sys.version_info >= (3, 11) else sys.exit(1)' \
            2>/dev/null && return
        [[ -z ${PYTHON:-} ]] || fail "PYTHON is $PYTHON, which is not Python 3.11 or later."
    done
    fail "Python 3.11 or later is needed, and there is none on the path. Set PYTHON to name one."
}

has_compiler() {
    command -v "${CC:-cc}" >/dev/null
}

has_headers() {
    [[ -f $("$1" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h ]]
}

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Prints those of the named Debian packages that are neither installed nor provided by another.
absent_packages() {
    local present package
    present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ' ,' '\n')
    for package; do
        grep -qxF "$package" <<<"$present" || echo "$package"
    done
}

# wanted_packages PYTHON: Qt's libraries, and what it takes to build the solver with that Python.
wanted_packages() {
    local release
    release=$("$1" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
    grep -v '^#' "$(dirname "${BASH_SOURCE[0]}")/../resources/debian-packages.txt"
    has_compiler || echo gcc
    echo libc6-dev
    has_headers "$1" || echo "$release-dev"
    "$1" -c 'import ensurepip' 2>/dev/null || echo "$release-venv"
}

# install_system_packages PYTHON [PACKAGE...]: fails if something that is missing stays so.
install_system_packages() {
    local python=$1 missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    shift
    # shellcheck disable=SC2046  # One package a word.
    missing=$(absent_packages $(wanted_packages "$python") "$@" | xargs)
    [[ -n $missing ]] || return 0
    say "Installing system packages: $missing"
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # One stale package source fails the update, and need not stop the install.
    "${apt[@]}" update >&2 || true
    # shellcheck disable=SC2086
    "${apt[@]}" install -y --no-install-recommends $missing >/dev/null && return
    say "They could not be installed. As root, run: apt-get install $missing"
    return 1
}

# name_what_is_missing ENVIRONMENT: for systems whose packages we cannot install.
name_what_is_missing() {
    local plugin libraries
    has_compiler || say "There is no C compiler. Install gcc or clang for the fast solver."
    has_headers "$1/bin/python" ||
        say "Python's headers are missing. Install them (often python3-devel) for the fast solver."
    for plugin in "$1"/lib/python*/site-packages/PySide6/Qt/plugins/platforms/libqxcb.so; do
        [[ -f $plugin ]] || continue
        libraries=$(ldd "$plugin" | awk '/not found/ { print $1 }' | sort -u | xargs)
        [[ -z $libraries ]] || say "Qt needs these libraries. Install them: $libraries"
    done
}
