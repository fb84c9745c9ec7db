#!/usr/bin/env bash
# Gathers in build/licences the texts that Qt's wheel and Python's builds lack. Needs Debian's apt.
# licences.py puts them in the bundle. Building for macOS takes that folder from a Linux machine.
set -euo pipefail
folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)/build/licences

# Each of these packages has the notices of something that is compiled into Qt or into Python.
declare -A packages=(
    [Qt]="qt6-base-dev qt6-svg-dev qt6-wayland libb2-dev libdouble-conversion-dev libfreetype-dev
        libharfbuzz-dev libicu-dev libjpeg62-turbo-dev libmd4c-dev libpcre2-dev libpng-dev
        libzstd-dev zlib1g"
    [Python]="libbz2-1.0 libexpat1 libffi8 liblzma5 libsqlite3-0 libssl-dev zlib1g"
)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
for owner in "${!packages[@]}"; do
    for package in ${packages[$owner]}; do
        [[ ! -s $folder/$owner/$package.txt ]] || continue
        apt-get -qq -o APT::Sandbox::User=root download "$package"
        dpkg-deb --extract "$package"_*.deb .
        install -D -m 644 "usr/share/doc/$package/copyright" "$folder/$owner/$package.txt"
    done
done

# Debian's notices point to these, and Qt's own licence is among them.
mkdir -p "$folder/common-licenses"
cp -L /usr/share/common-licenses/* "$folder/common-licenses"
