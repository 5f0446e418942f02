import { limits } from '@precinct/shared-api';
import { REMOTE_BUILD_FILE, type RemoteBuild } from '@precinct/shared-api/federation';
import type { SystemContext } from '../context';
import { ApiError, refuse } from '../errors';
import { defineSettings } from '../settings/define-settings';
import { refuseRelease } from './check-release';
import { type BuildFiles, checkFiles, parseBuild, tooLarge } from './received-build';

const TIMEOUT_MS = 30_000;

/** Separated by spaces. They go into the script policy, and are the only hosts that the server will ask for a build. */
export const releaseSettings = defineSettings<{ origins: string }>('releases', { origins: '' });

export async function allowedOrigins(ctx: SystemContext): Promise<string[]> {
  return (await releaseSettings.read(ctx)).origins.split(' ').filter(Boolean);
}

export async function requireAllowedOrigin(ctx: SystemContext, url: string): Promise<void> {
  const { origin } = new URL(url);
  if (!(await allowedOrigins(ctx)).includes(origin)) {
    refuse(`Remotes may not be served from ${origin}. A super user can allow it on the Releases page`, 'url');
  }
}

/** What a browser would hold against a script from another origin. */
function headerFaults(name: string, { headers }: Response, portal: string): string[] {
  const faults = [
    !['*', portal].includes(headers.get('access-control-allow-origin') ?? '') &&
      `${name} is served without "Access-Control-Allow-Origin: ${portal}"`,
    name.endsWith('.js') &&
      !/javascript/.test(headers.get('content-type') ?? '') &&
      `${name} is not served as JavaScript`,
  ];
  return faults.filter((fault) => fault !== false);
}

/** Reads a build from another origin as a browser would, and checks each file. Compressed copies are that host's affair. */
export async function fetchExternalBuild(
  ctx: SystemContext,
  address: string,
): Promise<{ build: RemoteBuild; url: string }> {
  await requireAllowedOrigin(ctx, address);
  const { origin, pathname } = new URL(address);
  const url = `${origin}${pathname.replace(/\/?$/, '/')}`;
  const portal = new URL(ctx.services.config.publicUrl).origin;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let bytes = 0;

  async function read(name: string): Promise<Uint8Array | undefined> {
    const response = await fetch(url + name, { signal, redirect: 'manual', headers: { origin: portal } });
    if (response.status !== 200) return void (await response.body?.cancel());
    if (name !== REMOTE_BUILD_FILE) refuseRelease(headerFaults(name, response, portal));
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      if ((bytes += chunk.length) > limits.uploadBytes) tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  try {
    const build = parseBuild(await read(REMOTE_BUILD_FILE));
    const plain = Object.entries(build.files).filter(([name]) => !/\.(br|gz)$/.test(name));
    const files: BuildFiles = new Map();
    for (const [name] of plain) {
      const content = await read(name);
      if (content) files.set(name, content);
    }
    checkFiles({ ...build, files: Object.fromEntries(plain) }, files);
    return { build, url };
  } catch (error) {
    throw error instanceof ApiError
      ? error
      : refuse(`The release was refused. ${url} could not be read`, 'url');
  }
}
