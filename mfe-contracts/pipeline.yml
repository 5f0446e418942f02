# An example for GitHub Actions. To use it, copy it to .github/workflows/mfe-contracts.yml.
name: mfe-contracts
on:
  push:
    branches: [main]
    paths: ['mfe-contracts/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: mfe-contracts
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
