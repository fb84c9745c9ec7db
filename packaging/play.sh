#!/usr/bin/env bash
# Installs whatever is missing, then opens the game.
#
#   packaging/play.sh [--with-sound] [ARGUMENT...]
#
# --with-sound adds the sound extra, once and for all. Other arguments go to streets-qt.
set -euo pipefail
# shellcheck source=packaging/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

prepare play
if [[ ${1:-} == --with-sound ]]; then
    shift
    prepare sound libpulse0
fi
link_game OFF
exec "$environment/bin/streets-qt" "$@"
