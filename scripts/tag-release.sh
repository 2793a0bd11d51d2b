#!/usr/bin/env bash
# Tags HEAD with the bundle's version and moves the major tag to it, both or neither.
# Running it again on the same commit is harmless, so a release that failed later can be repeated.
set -euo pipefail

version=$(node dist/cli.js --version)
major="v${version%%.*}"
# An annotated tag is listed twice, and its commit comes last.
released=$(git ls-remote --tags origin "refs/tags/v$version" "refs/tags/v$version^{}" | tail -n 1 | cut -f 1)

if [ -n "$released" ] && [ "$released" != "$(git rev-parse HEAD)" ]; then
  echo "v$version is already released from another commit. Raise the version in package.json and src/support/package.ts, then rebuild dist/." >&2
  exit 1
fi

refs=()
[ -n "$released" ] || refs+=("HEAD:refs/tags/v$version")
newest=$({ echo "v$version"; git ls-remote --tags --refs origin "refs/tags/$major.*" | sed 's|.*refs/tags/||'; } | sort -V | tail -n 1)
# Repeating an old release must not move the major tag back.
[ "$newest" != "v$version" ] || refs+=("+HEAD:refs/tags/$major")
[ ${#refs[@]} -gt 0 ] || exit 0

if ! git push --atomic origin "${refs[@]}"; then
  echo "No tag was changed. If GitHub refused to move $major, save a token with the contents and workflows permissions as the secret RELEASE_TOKEN, and run this again." >&2
  exit 1
fi
