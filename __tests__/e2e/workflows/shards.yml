name: shards
on: pull_request
jobs:
  measure:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      # act unpacks an action into one folder for all jobs.
      max-parallel: 1
      matrix:
        shard: [1, 2]
    steps:
      - name: Check out one commit, as actions/checkout does
        run: |
          git init --quiet
          git fetch --quiet --depth=1 "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$COMMIT"
          git checkout --quiet FETCH_HEAD
          ln -s "$PACKAGES" node_modules
      - uses: lumen/bench-action@v1
        id: bench
        with:
          shard: ${{ matrix.shard }}/2
          comment: never
      - if: always()
        run: mkdir -p "$ARTIFACTS" && cp "$REPORT" "$ARTIFACTS"
        env:
          REPORT: ${{ steps.bench.outputs.report-path }}
  report:
    needs: measure
    if: always()
    runs-on: ubuntu-latest
    steps:
      - run: cp -r "$ARTIFACTS" reports
      - uses: lumen/bench-action@v1
        with:
          command: report
          reports: reports
          approve-label: tokens-approved
