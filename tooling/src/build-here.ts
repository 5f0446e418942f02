import { basename } from 'node:path';
import { buildPackage } from './build/build-package';
import { runCommand } from './run-node';

runCommand(async () => {
  const name = basename(process.cwd());
  await buildPackage(name);
  console.log(`Built ${name} in ${process.uptime().toFixed(1)} s`);
});
