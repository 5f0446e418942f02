# An example for GitHub Actions. To use it, copy it to .github/workflows/mfe-orders-jobs.yml.
name: mfe-orders-jobs
on:
  push:
    branches: [main]
    paths: ['mfe-orders-jobs/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: mfe-orders-jobs
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
