name: gate
on: [push, pull_request]
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - name: Check out one commit, as actions/checkout does
        run: |
          git init --quiet
          git fetch --quiet --depth=1 "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$COMMIT"
          git checkout --quiet FETCH_HEAD
          ln -s "$PACKAGES" node_modules
      - uses: lumen/bench-action@v1
        id: bench
      - if: always()
        run: echo "node=$(node --version) verdict=$VERDICT delta=$DELTA"
        env:
          VERDICT: ${{ steps.bench.outputs.verdict }}
          DELTA: ${{ steps.bench.outputs.delta }}
