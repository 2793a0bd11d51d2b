name: Stands in for actions/checkout, which needs the network to install
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        git init --quiet
        git fetch --quiet --depth=1 "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$COMMIT"
        git checkout --quiet FETCH_HEAD
