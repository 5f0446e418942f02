# An example for GitHub Actions. To use it, copy it to .github/workflows/mfe-admin.yml.
name: mfe-admin
on:
  push:
    branches: [main]
    paths: ['mfe-admin/**']
  workflow_dispatch:
    inputs:
      action: { type: choice, options: [preview, promote, rollback] }
jobs:
  release:
    uses: ./.github/workflows/release-remote.yml
    with:
      remote: mfe-admin
      action: ${{ inputs.action || 'preview' }}
    secrets: inherit
