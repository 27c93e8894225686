name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: python3 .ci/notices.py > THIRD-PARTY-NOTICES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          path: THIRD-PARTY-NOTICES.txt

  build:
    needs: notices
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-latest, target: x86_64-pc-windows-msvc, name: windows, rustflags: -C target-feature=+crt-static}
          - {os: macos-latest, target: aarch64-apple-darwin, name: macos-apple-silicon, rustflags: ""}
          - {os: macos-latest, target: x86_64-apple-darwin, name: macos-intel, rustflags: ""}
          - {os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, name: linux, rustflags: ""}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: hexpress-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: notices
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Gather the program, the manual and the licences
        run: |
          mkdir "$FOLDER"
          cp "target/$TARGET/release/hexpress$([ "$RUNNER_OS" = Windows ] && echo .exe)" "$FOLDER"
          cp -r README.md docs LICENSE-MIT LICENSE-APACHE symbols/LICENSE-CC0 THIRD-PARTY-NOTICES.txt "$FOLDER"
          cp fonts/OFL.txt "$FOLDER/LICENSE-FONT-OFL"
      - name: Build the starter kit with it
        if: matrix.name != 'macos-intel'
        run: mkdir trial && cd trial && "../$FOLDER/hexpress" init && "../$FOLDER/hexpress" build
      - name: Pack
        run: if [ "$RUNNER_OS" = Windows ]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.*

  studio:
    needs: notices
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: notices
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && studio/build
      - name: Gather the page and its licences
        run: |
          cp THIRD-PARTY-NOTICES.txt studio/dist
          cp fonts/OFL.txt studio/dist/LICENSE-FONT-OFL
      - uses: actions/upload-artifact@v4
        with:
          name: hexpress-studio
          path: studio/dist/*
      - run: cp studio/dist/hexpress.html studio/dist/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: studio/dist

  pages:
    if: github.ref_type == 'tag'
    needs: studio
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  publish:
    if: github.ref_type == 'tag'
    needs: [build, studio]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: hexpress-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
