import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

export async function runNode(args: string[], options: SpawnOptions = {}): Promise<void> {
  const [code] = (await once(spawn(process.execPath, args, { stdio: 'inherit', ...options }), 'exit')) as [
    number | null,
  ];
  if (code !== 0) throw new Error(`${args.join(' ')} failed`);
}

/** Runs a command's body, and ends the process with its message if it fails. */
export function runCommand(body: () => unknown): void {
  Promise.resolve()
    .then(body)
    .catch((error: Error) => {
      console.error(error.message);
      process.exit(1);
    });
}
