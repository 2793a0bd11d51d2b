#!/usr/bin/env bash
# Tags HEAD with the bundle's version and moves the major tag to it, both or neither.
set -euo pipefail

version=$(node dist/cli.js --version)
if [ -n "$(git ls-remote --tags origin "refs/tags/v$version")" ]; then
  echo "v$version is already released. Raise the version in package.json and src/support/package.ts, then rebuild dist/." >&2
  exit 1
fi
git push --atomic origin "HEAD:refs/tags/v$version" "+HEAD:refs/tags/v${version%%.*}"
