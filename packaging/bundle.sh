#!/usr/bin/env bash
# Builds a Linux bundle that needs no Python: dist/streets-qt, and the same as a .tar.xz.
#
#   packaging/bundle.sh [HOME_PAGE FOLDER]    See bundle/publish_metainfo.sh for these.
set -euo pipefail
# shellcheck source=packaging/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

# An environment of its own keeps the test tools out of the bundle.
environment=$root/build/bundle-environment
limit_bytes=60000000

prepare bundle binutils xz-utils
"$root/packaging/bundle/gather_licences.sh"
build_game OFF
require_compiled_solver

say "Bundling"
cd "$root"
"$environment/bin/pyinstaller" --noconfirm --clean --log-level ERROR \
    --workpath build/bundle packaging/bundle/streets-qt.spec
cp -R packaging/desktop dist/streets-qt/
if (($#)); then
    packaging/bundle/publish_metainfo.sh "$@" \
        >dist/streets-qt/desktop/org.streets_qt.StreetsQt.metainfo.xml
fi

archive=dist/streets-qt-$(project_version)-linux-$(uname -m).tar.xz
tar --create --xz --owner 0 --group 0 --file "$archive" --directory dist streets-qt
report_size "$archive" "$limit_bytes"
