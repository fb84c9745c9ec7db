#!/usr/bin/env bash
# Tests the game under Wine, on Debian. It takes about half an hour, so it is not among the checks.
#
#   packaging/windows/test.sh                            both of these
#   packaging/windows/test.sh suite [PYTEST ARGUMENT...] the tests, in Python for Windows
#   packaging/windows/test.sh installer                  install, win a game, upgrade, uninstall
set -euo pipefail
# shellcheck source=packaging/windows/wine.sh
. "$(dirname "${BASH_SOURCE[0]}")/wine.sh"

entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\streets-qt'
patience=600

start_screen() {
    exec {screen}< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1400x900x24)
    local server=$! number
    read -r number <&"$screen"
    export DISPLAY=:$number
    # shellcheck disable=SC2064  # The server's id is known now.
    trap "/usr/lib/wine/wineserver -k || true; kill $server" EXIT
    openbox >/dev/null 2>&1 &
}

# check WHAT COMMAND...
check() {
    "${@:2}" >/dev/null || fail "Not so: $1"
    say "Checked: $1"
}

fails() {
    ! "$@"
}

eventually() {
    local deadline=$((SECONDS + patience))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.2
    done
}

run_suite() {
    cd "$root"
    # A copy, whose package is the one that was compiled for Windows.
    rm -rf "$work/suite"
    mkdir -p "$work/suite" "$WINEPREFIX/dosdevices/unc/localhost"
    cp -R tests packaging docs resources pyproject.toml README.md LICENSE "$work/suite"
    cp -R "$site_packages/streets_qt" "$work/suite"
    ln -sfn "$root/../shared" "$work/shared"
    ln -sfn "$WINEPREFIX/drive_c" "$WINEPREFIX/dosdevices/unc/localhost/c\$"
    cd "$work/suite"
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    in_wine "$windows_python/python.exe" -m pytest --quiet --numprocesses auto "$@"
}

has_window() {
    xdotool search --onlyvisible --name "$1"
}

has_won() {
    [[ $(in_wine "$folder/streets-qt.exe" stats --json --variant streets) == *'"won": 1,'* ]]
}

follow_hints() {
    for _ in {1..25}; do
        xdotool key h sleep 0.3 key Return sleep 0.1
    done
    has_won
}

is_closed() {
    ! kill -0 "$game" 2>/dev/null
}

run_installer() {
    local installer user shortcut
    installer=$root/dist/streets-qt-$(project_version)-windows-x64-setup.exe
    "$root/packaging/windows/build.sh"
    # A Windows of its own, which has never seen Python.
    export WINEPREFIX=$work/player
    windows_python=
    rm -rf "$WINEPREFIX"
    in_wine winecfg -v win10 >/dev/null
    user=$WINEPREFIX/drive_c/users/$(id -un)
    folder=$user/AppData/Local/Programs/Streets
    shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Streets.lnk"

    check "it installs" in_wine "$installer" /S
    check "the Start menu has it" test -f "$shortcut"
    check "the list of apps has it" in_wine reg query "$entry" /v UninstallString
    check "the solver is compiled" grep -F "(compiled" <(in_wine "$folder/streets-qt.exe" --version)
    check "the prover runs" grep '"lost"' \
        <(in_wine "$folder/streets-qt.exe" solve --json --variant forty-thieves --deal 5 --seconds 120)

    in_wine "$folder/streets-qt-gui.exe" --variant streets --deal 1 &
    game=$!
    check "the window opens" eventually has_window '^Streets$'
    check "hints win a game, and the statistics have it" eventually follow_hints
    xdotool key ctrl+shift+t
    check "the statistics open" eventually has_window '^Statistics'
    sleep 2
    import -window root "$work/statistics.png"
    xdotool key Escape sleep 1
    check "an upgrade waits until the game is closed" fails in_wine "$installer" /S
    xdotool key ctrl+q
    check "the window closes" eventually is_closed

    touch "$folder/_internal/outdated.dll"
    in_wine reg add "$entry" /v DisplayVersion /d 0.1 /f >/dev/null
    check "it upgrades" in_wine "$installer" /S
    check "the earlier files are gone" test ! -e "$folder/_internal/outdated.dll"
    check "the version is the new one" grep -F "$(project_version)" \
        <(in_wine reg query "$entry" /v DisplayVersion)
    check "the win is kept" has_won

    check "it uninstalls" in_wine "$folder/uninstall.exe" /S
    check "its folder is gone" eventually test ! -e "$folder"
    check "it is out of the Start menu" test ! -e "$shortcut"
    check "it is out of the list of apps" fails in_wine reg query "$entry"
    check "it installs again" in_wine "$installer" /S
    check "the win has outlasted all that" has_won
    say "$work/statistics.png shows the window."
}

part=${1:-both}
[[ $part =~ ^(suite|installer|both)$ ]] || fail "usage: test.sh [installer | suite [ARGUMENT...]]"
prepare_wine nsis xvfb openbox xdotool imagemagick
start_screen
[[ $part == installer ]] || run_suite "${@:2}"
[[ $part == suite ]] || run_installer
