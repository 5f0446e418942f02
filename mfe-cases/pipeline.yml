# An example for GitHub Actions. To use it, copy it to .github/workflows/mfe-cases.yml.
name: mfe-cases
on:
  push:
    branches: [main]
    paths: ['mfe-cases/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: mfe-cases
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
