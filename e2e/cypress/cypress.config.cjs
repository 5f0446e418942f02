module.exports = {
  e2e: {
    baseUrl: process.env.PRECINCT_URL ?? 'http://127.0.0.1:4400',
    specPattern: '*.cy.ts',
    supportFile: false,
    viewportWidth: 1366,
    viewportHeight: 768,
    defaultCommandTimeout: 15_000,
    screenshotOnRunFailure: false,
  },
};
