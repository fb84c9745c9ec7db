#!/usr/bin/env bash
# Puts the game in this user's applications menu, or takes it out. Saved games are never touched.
#
#   menu.sh add [PROGRAM]
#   menu.sh remove
#
# Unless PROGRAM is given, the entry starts the bundle or the checkout that this script is in.
set -euo pipefail

id=org.streets_qt.StreetsQt
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/$id.desktop
metadata=$share/metainfo/$id.metainfo.xml

refuse() {
    echo "menu.sh: $*" >&2
    exit 2
}

icon_path() {
    echo "$share/icons/hicolor/$(basename "$1" .png)/apps/$id.png"
}

own_program() {
    if [[ -f $here/../play.sh ]]; then echo "$here/../play.sh"; else echo "$here/../streets-qt"; fi
}

# A desktop entry's Exec line is unescaped twice, and gives % a meaning of its own.
exec_line() {
    # shellcheck disable=SC2016  # The $ and ` are characters to escape.
    printf 'Exec="%s"\n' "$(printf %s "$1" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')"
}

add() {
    local program icon
    program=$(type -P -- "$1") || refuse "$1 is not a program."
    program=$(cd "$(dirname "$program")" && pwd)/$(basename "$program")
    for icon in "$here"/icons/*.png; do
        install -D -m 644 "$icon" "$(icon_path "$icon")"
    done
    install -D -m 644 "$here/$id.metainfo.xml" "$metadata"
    mkdir -p "$(dirname "$entry")"
    { grep -v '^Exec=' "$here/$id.desktop" && exec_line "$program"; } >"$entry"
    echo "Streets is in the applications menu, and starts $program"
}

remove() {
    local icon
    for icon in "$here"/icons/*.png; do
        rm -f "$(icon_path "$icon")"
    done
    rm -f "$entry" "$metadata"
    echo "Streets is out of the applications menu."
}

case ${1:-}/$# in
add/1) add "$(own_program)" ;;
add/2) add "$2" ;;
remove/1) remove ;;
*) refuse "usage: menu.sh add [PROGRAM] | menu.sh remove" ;;
esac

# Desktops look for new icons when this folder's time changes.
touch -c "$share/icons/hicolor"
