name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  run:
    name: ${{ matrix.task }} on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        task: [test, package]
        system: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A Linux build needs a glibc as new as its builder's, so the builder is an old one.
          - system: ubuntu-latest
            container: python:3.13-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # run.py installs Node.js and Chromium in the container. The other runners come with Chrome.
      - if: ${{ !matrix.container && matrix.task == 'test' }}
        uses: actions/setup-node@v5
        with:
          node-version: "22"
      # In the container the checkout has another owner, so git would refuse to clone it.
      - if: ${{ matrix.container && matrix.task == 'package' }}
        run: git config --global --add safe.directory '*'
      - run: python run.py ${{ matrix.task }}
      - if: matrix.task == 'package'
        uses: actions/upload-artifact@v6
        with:
          name: qtgames-${{ runner.os }}
          path: dist/*.zip
          compression-level: 0
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: run
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --generate-notes --verify-tag
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
