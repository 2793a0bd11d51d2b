name: Release

# Run it on main once package.json holds the new version and dist/ is rebuilt. After a failure, run it again.
# GitHub may not let the job's own token move v1 past a changed workflow file. In that case, save a token with the
# contents and workflows permissions as the secret RELEASE_TOKEN.
on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  test:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run check:dist
      - run: npm test
      - run: npm run test:install

  # This job installs nothing, so no dependency runs beside the token.
  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Tag the version and move the major tag
        run: bash scripts/tag-release.sh
      - name: Publish the release, with its tarball
        run: |
          tag="v$(node dist/cli.js --version)"
          gh release view "$tag" > /dev/null || gh release create "$tag" --verify-tag --generate-notes --draft
          gh release upload "$tag" "$(npm pack --silent)" --clobber
          gh release edit "$tag" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
