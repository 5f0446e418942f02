import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scaffoldRemote } from '@precinct/tooling/new-remote';
import { ROOT } from '@precinct/tooling/workspace';

export interface Outcome {
  succeeded: boolean;
  output: string;
}

async function post(url: string, body: object, token = ''): Promise<Record<string, string>> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return ((await response.json()) as { data: Record<string, string> }).data;
}

/** A team with a working copy of its remote outside the workspace, which releases it with the real command. */
export class Team {
  private constructor(
    readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** A copy of one of the workspace's remotes, or with `isNew`, what `pnpm new-remote` writes. */
  static async of(remote: string, portalUrl: string, { isNew = false } = {}): Promise<Team> {
    const parent = mkdtempSync(join(tmpdir(), 'precinct-team-'));
    const folder = join(parent, remote);
    if (isNew) scaffoldRemote(remote, parent);
    else
      for (const path of ['src', 'package.json'])
        cpSync(join(ROOT, remote, path), join(folder, path), { recursive: true });
    symlinkSync(
      join(ROOT, isNew ? 'mfe-cases' : remote, 'node_modules'),
      join(folder, 'node_modules'),
      'junction',
    );

    const { access_token } = await post(`${portalUrl}/auth/login`, {
      email: 'admin@precinct.test',
      password: 'precinct-demo',
    });
    const { token } = await post(
      `${portalUrl}/api/app-token`,
      { name: `Team ${remote}`, remote },
      access_token,
    );
    return new Team(folder, { ...process.env, PRECINCT_URL: portalUrl, PRECINCT_TOKEN: token });
  }

  write(file: string, text: string): void {
    writeFileSync(join(this.folder, file), text);
  }

  edit(file: string, old: string, changed: string): void {
    const text = readFileSync(join(this.folder, file), 'utf8');
    if (!text.includes(old)) throw new Error(`${file} does not hold ${old}`);
    this.write(file, text.replace(old, changed));
  }

  private run(args: string[], cwd: string): Promise<Outcome> {
    return new Promise((resolve) => {
      execFile(process.execPath, args, { cwd, env: this.env }, (error, stdout, stderr) =>
        resolve({ succeeded: !error, output: stdout + stderr }),
      );
    });
  }

  build(): Promise<Outcome> {
    return this.run([join(ROOT, 'tooling/bin/precinct-build.cjs')], this.folder);
  }

  release(...options: string[]): Promise<Outcome> {
    return this.run(['--import', 'tsx', 'tooling/src/release.ts', this.folder, ...options], ROOT);
  }

  remove(): void {
    rmSync(join(this.folder, '..'), { recursive: true });
  }
}
