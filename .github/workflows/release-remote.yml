# Called by a remote's pipeline; each remote's folder has an example. It needs a GitHub environment named after the
# remote, with the secret PRECINCT_TOKEN and the variables PRECINCT_URL and PREVIEW_USERS.
name: Release a remote
on:
  workflow_call:
    inputs:
      remote: { type: string, required: true }
      action: { type: string, required: true }
jobs:
  release:
    runs-on: ubuntu-latest
    environment: ${{ inputs.remote }}
    concurrency: ${{ inputs.remote }}
    permissions: { contents: read }
    env:
      REMOTE: ${{ inputs.remote }}
      ACTION: ${{ inputs.action }}
      PRECINCT_URL: ${{ vars.PRECINCT_URL }}
      PREVIEW_USERS: ${{ vars.PREVIEW_USERS }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - run: npx -y pnpm@10 install --frozen-lockfile
      - name: Check
        if: inputs.action == 'preview'
        run: |
          npx -y pnpm@10 typecheck
          npx -y pnpm@10 exec eslint "$REMOTE"
          npx -y pnpm@10 test:jest "$REMOTE"
      - name: Release
        env:
          PRECINCT_TOKEN: ${{ secrets.PRECINCT_TOKEN }}
        run: |
          if [ "$ACTION" = preview ]; then
            npx -y pnpm@10 release "$REMOTE" --preview "$PREVIEW_USERS" --note "$(git log -1 --format='%h %s')"
          else
            npx -y pnpm@10 release "$REMOTE" "--$ACTION"
          fi
