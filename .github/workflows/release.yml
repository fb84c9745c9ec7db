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
      - run: packaging/test.sh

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
        system: [ubuntu-24.04, windows-latest, macos-latest]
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

  bundles:
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library as new as its builder's, so that builder is an old one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: packaging/bundle.sh
      - if: runner.os != 'Linux'
        run: |
          python -m pip install --require-hashes --no-deps -r packaging/requirements/bundle.txt
          python packaging/bundle/build_pysat.py
          python -m pip install --no-deps --no-build-isolation .
          python -I -c "from streets_qt.solver.build import IS_COMPILED; assert IS_COMPILED"
          pyinstaller --noconfirm packaging/bundle/streets-qt.spec
      - run: dist/streets-qt/streets-qt solve --variant streets --deal 1
      - if: runner.os == 'Windows'
        run: 7z a streets-qt-windows.zip streets-qt
        working-directory: dist
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent Streets.app streets-qt-macos.zip
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ matrix.system }}
          path: |
            dist/*.tar.xz
            dist/*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [checks, sdist, wheels, bundles]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
