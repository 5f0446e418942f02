const LEFT_OUT = require('./antd-left-out.json');

/** A loader for antd's index. A shared package is provided whole, so what no page needs is taken out of it here. */
module.exports = (source) =>
  source.replace(/^export \{ default as (\w+) \}.*$/gm, (line, name) =>
    LEFT_OUT.includes(name) ? '' : line,
  );
