import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type RemoteBuild, SHELL_BUILD_FILE, type ShellBuild } from '@precinct/shared-api/federation';
import type { SystemContext } from '../context';
import { refuse } from '../errors';
import { gateFaults } from './gate';

const FAULTS_NAMED = 20;

export const buildOf = ({ build }: { build: string }): RemoteBuild => JSON.parse(build) as RemoteBuild;

export function refuseRelease(faults: string[]): void {
  if (faults.length > 0) refuse(`The release was refused. ${faults.slice(0, FAULTS_NAMED).join('. ')}`);
}

async function runningShell({ services }: SystemContext): Promise<ShellBuild> {
  const text = await readFile(join(services.config.webRoot, 'shell/dist', SHELL_BUILD_FILE), 'utf8').catch(
    () => refuse('The shell has not been built, so a release cannot be checked against it'),
  );
  return JSON.parse(text) as ShellBuild;
}

/** Refuses a build that would not work in this portal as it is now. The caller holds the release lock. */
export async function checkRelease(ctx: SystemContext, build: RemoteBuild): Promise<void> {
  const served = await ctx.db
    .selectFrom('remotes')
    .innerJoin('releases', (join) =>
      join.on((on) => on('releases.id', 'in', [on.ref('live_release_id'), on.ref('preview_release_id')])),
    )
    .select(['releases.id', 'remote', 'build', 'live_release_id'])
    .execute();
  const live = served.find(
    ({ id, remote, live_release_id }) => remote === build.name && id === live_release_id,
  );
  const portal = {
    shell: await runningShell(ctx),
    calls: ctx.services.endpoints.map(({ method, path }) => `${method} ${path}`),
    live: live && buildOf(live),
    others: served.filter(({ remote }) => remote !== build.name).map(buildOf),
  };
  refuseRelease(gateFaults(build, portal));
}
