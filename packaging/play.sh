#!/usr/bin/env bash
# Installs whatever is missing, then opens the game.
#
#   packaging/play.sh [ARGUMENT...]
#
# The arguments go to streets-qt.
set -euo pipefail
# shellcheck source=packaging/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

prepare play
link_game OFF
exec "$environment/bin/streets-qt" "$@"
