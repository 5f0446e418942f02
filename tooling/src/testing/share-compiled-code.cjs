const vm = require('node:vm');

const { compileFunction } = vm;
const compiled = new Map();

function compile(source, parameters, filename) {
  // The wrapper has a line of its own, so that a stack trace keeps its columns.
  const script = new vm.Script(`(function (${parameters}) {\n${source}\n})`, { filename, lineOffset: -1 });
  return { source, script };
}

/**
 * Jest compiles every module again for each test file. With this a worker compiles each once and only runs it again,
 * in the test file's own context, so files still share no state. A module that calls `import()` is left to Jest,
 * because that call is bound to one test file.
 */
vm.compileFunction = (source, parameters, options) => {
  if (!options?.parsingContext) return compileFunction(source, parameters, options);
  const key = `${options.filename} ${parameters}`;
  if (compiled.get(key)?.source !== source) {
    if (/^#!|^(?!\s*\/?[*/]).*\bimport\(/m.test(source)) return compileFunction(source, parameters, options);
    compiled.set(key, compile(source, parameters, options.filename));
  }
  return compiled.get(key).script.runInContext(options.parsingContext);
};
