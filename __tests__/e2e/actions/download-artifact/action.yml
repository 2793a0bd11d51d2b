name: Stands in for actions/download-artifact
inputs:
  name: { required: true }
  path: { required: true }
runs:
  using: composite
  steps:
    - shell: bash
      run: cp -r "$ARTIFACTS/${{ inputs.name }}" "${{ inputs.path }}"
