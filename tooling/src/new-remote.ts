import { execSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { scaffoldRemote } from './new-remote/scaffold-remote';
import { runCommand } from './run-node';
import { nameOf, ROOT } from './workspace';

runCommand(() => {
  const name = nameOf(scaffoldRemote(process.argv[2] ?? '', ROOT));
  appendFileSync(join(ROOT, '.github/CODEOWNERS'), `\n/${name}/ @precinct/${name.replace('mfe-', '')}\n`);
  execSync(
    `pnpm install --no-frozen-lockfile --loglevel=warn && pnpm exec prettier --log-level warn --write ${name}`,
    { cwd: ROOT, stdio: 'inherit' },
  );
  console.log(`Made ${name}. Next:
  pnpm dev ${name}         see it in the shell
  pnpm test:jest ${name}   run its test
  pnpm release ${name}     publish it`);
});
