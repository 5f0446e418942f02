// Installs only when the lockfile has changed. Even an install with nothing to do would add seconds to every start.
// It runs before any dependency exists, so it is plain JavaScript.
const { execSync } = require('node:child_process');
const { copyFileSync, existsSync, readFileSync, rmSync } = require('node:fs');

const [LOCKFILE, INSTALLED] = ['pnpm-lock.yaml', 'node_modules/.installed-lock.yaml'];

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCKFILE))) {
  console.log('Installing');
  // What npm put there, to prepare a git dependency, is not what the lockfile names.
  if (!existsSync('node_modules/.modules.yaml')) rmSync('node_modules', { recursive: true, force: true });
  const pnpm = /pnpm[^/\\]*$/.test(process.env.npm_execpath ?? '') ? 'pnpm' : 'npx -y pnpm@10';
  execSync(`${pnpm} install --frozen-lockfile --reporter=append-only --loglevel=warn`, { stdio: 'inherit' });
  copyFileSync(LOCKFILE, INSTALLED);
}
