name: Stands in for actions/create-github-app-token. Here the key is itself a token
inputs:
  private-key: { required: true }
outputs:
  token:
    value: ${{ inputs.private-key }}
runs:
  using: composite
  steps:
    - shell: bash
      run: 'true'
