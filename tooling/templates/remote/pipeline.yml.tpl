# An example for GitHub Actions. To use it, copy it to .github/workflows/__name__.yml.
name: __name__
on:
  push:
    branches: [main]
    paths: ['__name__/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: __name__
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
