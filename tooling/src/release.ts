import { parseArgs } from 'node:util';
import { releasesApi, type RemoteDetail } from '@precinct/shared-api/platform';
import { buildStale } from './build/build-stale';
import { bundleOf } from './release/bundle';
import { type PortalCall, portalClient } from './release/portal-client';
import { runCommand } from './run-node';
import { findRemote, nameOf } from './workspace';

const USAGE = `Usage: pnpm release <remote> [options]

With no option, builds the remote and releases it to everyone.

  --preview <emails>    Only to these users, separated by commas
  --note <text>         What changed, for the Releases page
  --url <address>       Register the build that is served from this folder, instead of uploading one
  --version <version>   Release a version that the portal already has, instead of building
  --promote             Give everyone the version that is in preview
  --end-preview         Return the preview users to the live version
  --rollback            Return everyone to the version that was live before
  --status              Only say who gets which version, and list the latest

PRECINCT_TOKEN is the remote's app token, and PRECINCT_URL the portal's address.`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const options = {
  preview: text,
  note: text,
  url: text,
  version: text,
  promote: flag,
  'end-preview': flag,
  rollback: flag,
  status: flag,
  help: flag,
};

function describe({ remote, live, preview, preview_users }: RemoteDetail): string {
  const everyone = live ? `${remote}: everyone gets ${live.version}` : `${remote}: no version is live`;
  return preview
    ? `${everyone}\nIn preview for ${preview_users.map(({ email }) => email).join(', ')}: ${preview.version}`
    : everyone;
}

async function release(
  call: PortalCall,
  remote: string,
  asked: string,
  values: ReturnType<typeof parseArgs<{ options: typeof options }>>['values'],
): Promise<RemoteDetail> {
  const { preview, note, url, version } = values;
  const alone = (['promote', 'end-preview', 'rollback', 'status'] as const).find((name) => values[name]);
  if (alone && Object.keys(values).length > 1) throw new Error(`--${alone} takes no other option`);
  if (version !== undefined && (url ?? note) !== undefined)
    throw new Error('--version goes only with --preview');

  const preview_users = preview?.split(/[\s,]+/).filter(Boolean);
  if (alone) {
    const endpoints = {
      promote: releasesApi.activate,
      'end-preview': releasesApi.endPreview,
      rollback: releasesApi.rollBack,
      status: releasesApi.remote,
    };
    return call(endpoints[alone], { remote });
  }
  if (version !== undefined)
    return preview_users
      ? call(releasesApi.preview, { remote, version, preview_users })
      : call(releasesApi.activate, { remote, version });
  if (url !== undefined) return call(releasesApi.publish, { remote, url, preview_users, note });

  const folder = findRemote(asked);
  await buildStale([folder]);
  return call(releasesApi.publish, { remote, bundle: bundleOf(folder), preview_users, note });
}

runCommand(async () => {
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [asked] = positionals;
  if (values.help) return console.log(USAGE);
  if (!asked || positionals.length > 1) throw new Error(USAGE);
  const call = portalClient(process.env);
  // Only building needs the source, so a rollback works from any checkout.
  const remote = nameOf(asked).replace(/^(?!mfe-)/, 'mfe-');
  const before = await call(releasesApi.remote, { remote }).catch(() => undefined);
  const after = await release(call, remote, asked, values);
  console.log(describe(after));
  if (values.status)
    console.table(after.latest_versions, [
      'version',
      'state',
      'released_by',
      'released_at',
      'errors',
      'note',
    ]);
  else if (before?.timeline[0]?.id === after.timeline[0]?.id)
    console.log('Nothing changed: that version was already live.');
  else if (values.note && !after.latest_versions.some(({ note }) => note === values.note?.trim())) {
    console.log('The portal already had this version, which keeps its first note.');
  }
});
