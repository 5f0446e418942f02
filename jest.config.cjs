const { scratchFolder } = require('./tooling/src/testing/scratch-folder.cjs');

process.env.PRECINCT_TEST_SCRATCH = scratchFolder();

/** Large packages that most test files import and never call. */
const ON_FIRST_USE = [
  'exceljs',
  'imapflow',
  'mailparser',
  'sanitize-html',
  'nodemailer',
  'qrcode',
  'ssh2',
  'prom-client',
  'openid-client',
  '@electric-sql/pglite',
];

const transform = {
  '\\.(tsx?|m?js)$': [
    '@swc/jest',
    {
      jsc: {
        parser: { syntax: 'typescript', tsx: true },
        transform: { react: { runtime: 'automatic' } },
        target: 'es2022',
      },
      module: { type: 'commonjs', lazy: ON_FIRST_USE },
    },
  ],
};

/** ES modules that the PDF library loads with `require`, which Node can do and Jest cannot. */
const pdfModules = [
  '@noble.\\w+',
  'brotli',
  'dfa',
  'fontkit',
  'linebreak',
  'png-js',
  'restructure',
  'unicode-\\w+',
];

const signOnModules = ['openid-client', 'oauth4webapi', 'jose'];

const common = {
  transform,
  testEnvironment: '<rootDir>/tooling/src/testing/node-environment.cjs',
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.data/', '<rootDir>/.cache/'],
};

const onDatabase = {
  ...common,
  transformIgnorePatterns: [`/node_modules/\\.pnpm/(?!(${[...pdfModules, ...signOnModules].join('|')})@)`],
  globalSetup: '<rootDir>/server/src/testing/global-setup.ts',
  globalTeardown: '<rootDir>/server/src/testing/global-teardown.ts',
};

/** Each area's calls, tried for access, scope and bad input, the commands, and long lists. They would take the test command past its time. */
const SWEEPS = '**/server/src/{modules/**/*-endpoints,commands/*,large-estate/*}.api.test.ts';

module.exports = {
  testTimeout: 60_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '2GB',
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: [
        '<rootDir>/{server,shared-api,tooling}/src/**/*.test.ts',
        '<rootDir>/tooling/eslint/*.test.mjs',
      ],
      testPathIgnorePatterns: ['\\.(api|mail|sftp|s3)\\.test\\.ts$'],
    },
    { ...onDatabase, displayName: 'api', testMatch: ['<rootDir>/server/src/**/*.api.test.ts', `!${SWEEPS}`] },
    { ...onDatabase, displayName: 'sweeps', testMatch: [SWEEPS] },
    // These need the servers that `.ci/with-mail`, `.ci/with-sftp` and `.ci/with-s3` start.
    { ...onDatabase, displayName: 'mail', testMatch: ['<rootDir>/server/src/**/*.mail.test.ts'] },
    { ...onDatabase, displayName: 'sftp', testMatch: ['<rootDir>/server/src/**/*.sftp.test.ts'] },
    { ...onDatabase, displayName: 's3', testMatch: ['<rootDir>/server/src/**/*.s3.test.ts'] },
    {
      ...common,
      displayName: 'ui',
      testEnvironment: '<rootDir>/tooling/src/testing/dom-environment.cjs',
      setupFilesAfterEnv: ['<rootDir>/tooling/src/testing/set-up-dom.ts'],
      testMatch: ['<rootDir>/{shell,shared-ui,shared-auth,mfe-*}/src/**/*.test.{ts,tsx}'],
      moduleNameMapper: {
        '\\.css$': '<rootDir>/tooling/src/testing/no-styles.cjs',
        '^antd/es/(.*)$': 'antd/lib/$1',
      },
    },
  ],
};
