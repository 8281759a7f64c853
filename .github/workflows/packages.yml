# Builds the packages for a tag, and tries each out. It has been checked with actionlint, but not yet run.
name: Packages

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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 } # an old glibc, so that the .deb runs widely
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .packaging/build ${{ matrix.system }}
      - run: python -m pip install -q -r requirements.txt pefile

      - name: Install the .deb and try it out
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool ./dist/*.deb
          SANDGLASS=/usr/bin/sandglass python -m pytest tests/shipping/tryout.py

      - name: Install, try out, upgrade and remove
        if: matrix.system == 'windows'
        run: python -m pytest tests/shipping/installer.py

      - name: Open the disk image and try it out
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint /Volumes/Sandglass
          SANDGLASS=/Volumes/Sandglass/Sandglass.app/Contents/MacOS/sandglass \
            python -m pytest tests/shipping/tryout.py

      - uses: actions/upload-artifact@v4
        with:
          name: sandglass-${{ matrix.system }}
          path: dist/
