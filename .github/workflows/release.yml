name: Release

on:
  push:
    tags: ["v*"]
  # A trial, which publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        # The Linux build needs a C library at least as new as its builder's.
        os: [windows-2022, macos-15, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python tools/run.py test-app
      - if: runner.os == 'Linux'
        run: python tools/run.py wheel
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            dist/app/*.zip
            dist/*.whl
          if-no-files-found: error

  container:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        profile: ["", postgres]
    env:
      COMPOSE_PROFILES: ${{ matrix.profile }}
    steps:
      - uses: actions/checkout@v5
      - run: |
          docker compose up --build --wait
          curl --fail --json '{}' http://127.0.0.1:8745/api/tables
          docker compose logs | grep -c '#owner='
          docker compose down

  publish:
    if: github.ref_type == 'tag'
    needs: [download, container]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - name: Publish the image
        run: |
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker buildx build --push --platform linux/amd64,linux/arm64 \
            --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" .
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads and the wheel
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" dist/app/*.zip dist/*.whl
