import { buildPackage } from './build/build-package';
import { runCommand } from './run-node';
import { nameOf } from './workspace';

runCommand(async () => {
  await buildPackage(process.cwd());
  console.log(`Built ${nameOf(process.cwd())} in ${process.uptime().toFixed(1)} s`);
});
