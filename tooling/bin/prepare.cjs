// npm packs a git dependency without running `prepack`, so this runs it. `prepare` also ends every install in a
// checkout, where it must do nothing. Only when it is about to pack does npm say which folder it resolved.
const { execSync } = require('node:child_process');

const { npm_package_resolved: resolved, npm_command: command } = process.env;

/** They describe the install that asked for this one. pnpm would obey them, and its own `prepare` would come back here. */
const OUTER = /^npm_(package_|config_(global|(local_)?prefix|location|omit|only|production)$)/i;

if (resolved && command !== 'pack' && command !== 'publish') {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));
  execSync('npm run prepack', { stdio: 'inherit', env });
}
