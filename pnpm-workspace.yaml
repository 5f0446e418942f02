packages:
  - shell
  - mfe-*
  - shared-*
  - server
  - tooling
  - e2e

# The libraries that the shell provides at run time. One version for the whole workspace.
catalog:
  '@tanstack/react-query': ^5.108.9
  antd: ^6.7.4
  dayjs: ^1.11.23
  react: ^19.3.1
  react-dom: ^19.3.1
  react-router-dom: ^7.18.8
  zustand: ^5.1.0
  zod: ^4.6.7

engineStrict: true

# These ship their binaries as packages. Cypress does not: `pnpm test:cypress` downloads it when asked.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - core-js-pure
  - cpu-features
  - cypress
  - esbuild
  - ssh2
  - unrs-resolver

# Later minor versions need Node 22, themselves or through a dependency.
overrides:
  knip>strip-json-comments: ~5.0.3
  fastify>light-my-request: ~6.6.0
