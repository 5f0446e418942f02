# An example for GitHub Actions. To use it, copy it to .github/workflows/mfe-finance.yml.
name: mfe-finance
on:
  push:
    branches: [main]
    paths: ['mfe-finance/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: mfe-finance
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
