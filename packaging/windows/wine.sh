# shellcheck shell=bash
# Keeps the game installed in a Python for Windows, under Wine. Sourced by the scripts beside it.

# shellcheck source=packaging/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/../environment.sh"

environment=$root/build/bundle-environment
work=$root/build/windows
windows_python=$work/python
site_packages=$windows_python/Lib/site-packages
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Python for Windows fails on a terminal or a file of Linux's, so its streams are pipes.
in_wine() {
    : | WINEPATH=$windows_python/Library/bin /usr/lib/wine/wine64 "$@" 2>&1 | stdbuf -o0 tr -d '\r'
}

pip_for_windows() {
    "$environment/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile \
        --no-deps --upgrade --target "$site_packages" "$@" >&2
}

prepare_wine() {
    is_debian || fail "This needs Debian 12, for Wine, MinGW and NSIS."
    command -v micromamba >/dev/null || fail "This needs micromamba, to get Python for Windows."
    prepare bundle binutils xz-utils wine64 gcc-mingw-w64-x86-64-win32 "$@"
    install_python
    install_game
}

install_python() {
    local list=$root/packaging/requirements/windows.txt inputs
    inputs=$(cksum <"$list")
    if [[ -d $windows_python ]] && is_current windows "$inputs"; then
        return
    fi
    say "Installing Python for Windows"
    rm -rf "$work"
    MAMBA_ADD_PIP_AS_PYTHON_DEPENDENCY=false micromamba create --yes --quiet --override-channels \
        --channel conda-forge --platform win-64 --prefix "$windows_python" python=3.11 >&2
    pip_for_windows --platform win_amd64 --python-version 3.11 --require-hashes -r "$list"
    in_wine winecfg -v win10 >/dev/null
    stamp windows "$inputs"
}

install_game() {
    say "Building the game for Windows"
    PATH=$environment/bin:$PATH WINDOWS_PYTHON=$windows_python pip_for_windows --verbose --verbose \
        --no-build-isolation --config-settings "build-dir=$work/objects" \
        --config-settings "cmake.toolchain-file=$root/packaging/windows/mingw.cmake" \
        "$root" 2>"$work/build.log" || fail "The build failed. See $work/build.log"
    [[ $(in_wine "$windows_python/python.exe" -I -m streets_qt --version) == *"(compiled"* ]] ||
        fail "The solver could not be compiled. See $work/build.log"
}
