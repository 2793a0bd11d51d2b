name: Release

# Run it on main once package.json holds the new version and dist/ is rebuilt.
on: workflow_dispatch

permissions:
  contents: write

concurrency: release

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run check:dist
      - run: npm test
      - run: npm run test:install
      - name: Tag the version and move the major tag
        run: bash scripts/tag-release.sh
      - name: Publish the release, with its tarball
        run: gh release create "v$(node dist/cli.js --version)" --verify-tag --generate-notes "$(npm pack --silent)"
        env:
          GH_TOKEN: ${{ github.token }}
