name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    name: Match the tag to the version and the changelog
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: |
          version="${GITHUB_REF_NAME#v}"
          if ! grep -Fxq "version = \"$version\"" pyproject.toml; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pyproject.toml has another version."
            exit 1
          fi
          if ! grep -Fxq "## $version" CHANGELOG.md; then
            echo "::error::CHANGELOG.md has no heading '## $version'."
            exit 1
          fi

  tests:
    needs: version
    uses: ./.github/workflows/tests.yml

  publish:
    name: Publish the files that were tested
    needs: tests
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: pypi
    permissions:
      id-token: write # Trusted publishing: PyPI accepts this job, and no token is stored.
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist/
      - uses: pypa/gh-action-pypi-publish@release/v1
