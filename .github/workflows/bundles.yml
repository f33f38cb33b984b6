# The Windows and macOS jobs are untested.
name: Bundles

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        option: ["", "--without-opensmile"]
        os: [ubuntu-24.04, windows-latest, macos-latest]
        include:
          - { os: ubuntu-24.04, program: dist/tussis/tussis }
          - { os: windows-latest, program: dist/tussis/tussis.exe }
          - { os: macos-latest, program: dist/Tussis.app/Contents/MacOS/tussis }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - if: runner.os == 'Linux'
        run: .ci/system-packages
      - run: uv run --isolated --no-dev --no-editable --reinstall-package tussis --group bundle packaging/build_bundle.py ${{ matrix.option }}
      - run: uv run python -m tests.installed ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: tussis-${{ matrix.os }}${{ matrix.option }}
          path: dist/tussis-*
