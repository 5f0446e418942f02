require('./share-compiled-code.cjs');

module.exports = require('jest-environment-node').TestEnvironment;
