# Builds the sdist, wheels and bundles. A version tag also gathers them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: packaging/test.sh -m ''

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build --sdist
      - uses: actions/upload-artifact@v4
        with:
          name: sdist
          path: dist/*.tar.gz

  wheels:
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel>=3.2,<4"
      - run: python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.system }}
          path: dist/*.whl

  # A bundle needs a C library as new as its builder's, so it is built on Debian 12.
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git libpython3.11 python3 python3-venv xauth xvfb
      - uses: actions/checkout@v4
      - run: packaging/bundle.sh "$PROJECT" "$PROJECT/raw/$GITHUB_SHA/docs"
        env:
          PROJECT: ${{ github.server_url }}/${{ github.repository }}
      - run: xvfb-run python3 packaging/bundle/smoke_test.py dist/streets-qt/streets-qt
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-linux
          path: dist/*.tar.xz
      - uses: actions/upload-artifact@v4
        with:
          name: licences
          path: build/licences

  windows-installer:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y bzip2 curl git python3 python3-venv
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: packaging/windows/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-windows
          path: dist/*.exe

  windows:
    needs: windows-installer
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: bundle-windows
      - shell: pwsh
        run: |
          Start-Process -Wait (Get-Item *-setup.exe).FullName /S
          $folder = "$env:LOCALAPPDATA/Programs/Streets"
          python packaging/bundle/smoke_test.py "$folder/streets-qt.exe" "$folder/streets-qt-gui.exe"

  # These apps are signed ad hoc and not notarised. docs/CONTRIBUTING.md says how to notarise one.
  macos:
    needs: linux
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v4
        with:
          name: licences
          path: build/licences
      - run: |
          python -m pip install --require-hashes --no-deps -r packaging/requirements/bundle.txt
          python -m pip install --no-deps --no-build-isolation .
          pyinstaller --noconfirm packaging/bundle/streets-qt.spec
      - run: python packaging/bundle/smoke_test.py dist/Streets.app/Contents/MacOS/streets-qt{,-gui}
      - run: ditto -c -k --keepParent Streets.app "streets-qt-macos-$(uname -m).zip"
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ matrix.system }}
          path: dist/*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [checks, sdist, wheels, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{sdist,wheels-*,bundle-*}"
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
