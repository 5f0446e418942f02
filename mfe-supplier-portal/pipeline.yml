# An example for GitHub Actions. To use it, copy it to .github/workflows/mfe-supplier-portal.yml.
name: mfe-supplier-portal
on:
  push:
    branches: [main]
    paths: ['mfe-supplier-portal/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: mfe-supplier-portal
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
