import './limit-heap-growth';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runTask, tasks } from './commands/tasks';
import { restore } from './commands/restore';
import { serve } from './commands/serve';
import { readConfig, StartupError } from './platform/config';
import { installed } from './platform/installed';
import { outageOf } from './platform/outage';

const USAGE = `Usage: precinct <command>

  serve            Serve the portal. On an empty store, print a link that creates the first super user
  demo             The same, with a made-up estate in an empty store
  backup <file>    Write the database and the files to one zip file, also while people work
  restore <file>   Fill an empty store of either engine from a backup
  recover <email>  Let a super user back in, and print a link that sets their password
  --version        Print the version

Settings come from the environment: see ${join(installed.root, 'docs/operating.md')}`;

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      demo: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
      version: { type: 'boolean', default: false },
    },
  });
  const [command = flags.demo ? 'demo' : 'serve', argument, ...more] = positionals;
  if (flags.help) return console.log(USAGE);
  if (flags.version) return console.log(installed.version);
  const config = readConfig(process.env);
  if ((command === 'serve' || command === 'demo') && !argument)
    return serve(config, { demo: command === 'demo' });
  if (!argument || more.length > 0) throw new StartupError(USAGE);
  if (command === 'restore') return console.log(await restore(config, argument));
  if (!Object.hasOwn(tasks, command)) throw new StartupError(USAGE);
  console.log(await runTask(config, command as keyof typeof tasks, argument));
}

main().catch((error: Error & { code?: string }) => {
  if (outageOf(error) === 'disk') console.error('The disk is full. Make room, and try again');
  else
    console.error(
      error instanceof StartupError || error.code?.startsWith('ERR_PARSE_ARGS') ? error.message : error,
    );
  process.exit(1);
});
