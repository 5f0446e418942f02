// Installs only when the lockfile has changed. Even an install with nothing to do would add seconds to every start.
// It runs before any dependency exists, so it is plain JavaScript.
const { execSync } = require('node:child_process');
const { copyFileSync, existsSync, readFileSync } = require('node:fs');

const [LOCKFILE, INSTALLED] = ['pnpm-lock.yaml', 'node_modules/.installed-lock.yaml'];

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCKFILE))) {
  console.log('Installing');
  execSync('pnpm install --frozen-lockfile --reporter=append-only --loglevel=warn', { stdio: 'inherit' });
  copyFileSync(LOCKFILE, INSTALLED);
}
