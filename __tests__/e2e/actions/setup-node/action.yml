name: Stands in for actions/setup-node, since Node is on the path already
runs:
  using: composite
  steps:
    - shell: bash
      run: node --version
