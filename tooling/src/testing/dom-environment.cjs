require('./share-compiled-code.cjs');
const { TestEnvironment } = require('jest-environment-jsdom');

const FROM_NODE = [
  'TextEncoder',
  'TextDecoder',
  'Request',
  'Response',
  'Headers',
  'AbortController',
  'AbortSignal',
  'ReadableStream',
  'structuredClone',
];

/** jsdom, with the globals that the router and the API client expect of a browser. */
module.exports = class DomEnvironment extends TestEnvironment {
  constructor(...settings) {
    super(...settings);
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
  }
};
