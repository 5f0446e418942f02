import { appTokensApi, releasesApi, reportReleaseError } from '@precinct/shared-api/platform';
import { buildFiles, bundleOf, publish, writeShell } from '../builds';
import { notFound, sample } from './sample';
import type { World } from './world';

const scope = 'none';
const preview_users = ['officer@precinct.test'];

/** A remote with 1.0.0 stored, 2.0.0 live and 3.0.0 in preview. */
async function released({ api }: World, remote: string) {
  await publish(api, remote, '1.0.0');
  await publish(api, remote, '2.0.0');
  await publish(api, remote, '3.0.0', {}, preview_users);
  return { remote };
}

const asAdmin = ({ api }: World) => api.as('admin');

export const releaseSamples = [
  sample(appTokensApi.list, { scope }),
  sample(appTokensApi.rotate, {
    scope: notFound,
    caller: asAdmin,
    input: (_, admin) => admin.call(appTokensApi.create, { name: 'Leaked', remote: 'mfe-cases' }),
  }),
  sample(appTokensApi.create, {
    scope,
    caller: asAdmin,
    input: () => ({ name: 'Pipeline', remote: 'mfe-finance' }),
  }),
  sample(appTokensApi.revoke, {
    scope: notFound,
    caller: asAdmin,
    input: async (_, admin) => ({
      ids: [(await admin.call(appTokensApi.create, { name: 'Old', remote: 'mfe-cases' })).id],
    }),
  }),
  sample(releasesApi.list, { scope, shows: 'mfe-listed', input: (world) => released(world, 'mfe-listed') }),
  sample(releasesApi.remotes, { scope }),
  sample(releasesApi.remote, { scope, shows: '2.0.0', input: (world) => released(world, 'mfe-read') }),
  sample(releasesApi.publish, {
    scope,
    input({ api }) {
      writeShell(api);
      return { remote: 'mfe-published', bundle: bundleOf(buildFiles('mfe-published', '1.0.0')) };
    },
  }),
  sample(releasesApi.activate, { scope, input: (world) => released(world, 'mfe-activated') }),
  sample(releasesApi.preview, {
    scope,
    input: async (world) => ({
      ...(await released(world, 'mfe-previewed')),
      version: '1.0.0',
      preview_users,
    }),
  }),
  sample(releasesApi.endPreview, { scope, input: (world) => released(world, 'mfe-ended') }),
  sample(releasesApi.rollBack, { scope, input: (world) => released(world, 'mfe-undone') }),
  sample(releasesApi.errors, { scope }),
  sample(reportReleaseError, {
    scope,
    input: async (world) => ({
      ...(await released(world, 'mfe-faulty')),
      version: '2.0.0',
      during: 'load' as const,
      place: '/v2/a',
      message: 'Failed',
    }),
  }),
  sample(releasesApi.settings, { scope }),
  sample(releasesApi.saveSettings, { scope, input: () => ({ origins: [] }) }),
];
