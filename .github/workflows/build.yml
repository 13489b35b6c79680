name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm test
      - run: xvfb-run --auto-servernum npm run test:install

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
          - os: macos-latest
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - name: Smoke test in real Electron
        run: ${{ matrix.display }} npm run test:electron
        env:
          SANDTABLE_REQUIRE_ELECTRON: '1'
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: Sandtable for ${{ runner.os }}
          if-no-files-found: error
          path: |
            out/installers/*.exe
            out/installers/*.dmg
            out/installers/*.deb
            out/installers/*.AppImage
