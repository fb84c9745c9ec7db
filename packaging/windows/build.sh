#!/usr/bin/env bash
# Builds the installer for Windows, on Debian: dist/streets-qt-VERSION-windows-x64-setup.exe.
set -euo pipefail
# shellcheck source=packaging/windows/wine.sh
. "$(dirname "${BASH_SOURCE[0]}")/wine.sh"

limit_bytes=45000000
bundle=$work/dist/streets-qt

prepare_wine nsis
"$root/packaging/bundle/gather_licences.sh"

say "Bundling"
cd "$root"
in_wine "$windows_python/python.exe" -P -m PyInstaller --noconfirm --clean --log-level ERROR \
    --workpath "$work/bundle" --distpath "$work/dist" packaging/bundle/streets-qt.spec
# Parts of these are linked into the solvers, and into the installer itself.
for package in mingw-w64-common gcc-mingw-w64-base nsis-common; do
    install -D -m 644 "/usr/share/doc/$package/copyright" \
        "$bundle/_internal/licences/$package/copyright"
done

say "Packing the installer"
installer=dist/streets-qt-$(project_version)-windows-x64-setup.exe
mkdir -p dist
makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$(project_version)" "-DBUNDLE=$bundle" \
    "-DKILOBYTES=$(du -sk "$bundle" | cut -f1)" "-DINSTALLER=$root/$installer" \
    packaging/windows/installer.nsi
report_size "$installer" "$limit_bytes"
