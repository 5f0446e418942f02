import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import { containerName, type RemoteDefinition, type RemoteManifest } from '@precinct/shared-api/federation';
import { pinned } from './manifests';

const ENTRY_TIMEOUT_MS = 10_000;

const definitions = new Map<string, Promise<RemoteDefinition>>();
const failures = new Map<string, number>();
const integrities = new Map<string, string | undefined>();

// The browser runs an entry only if it is the one that was released, also from another origin.
registerPlugins([
  {
    name: 'entry-integrity',
    createScript: ({ url }) =>
      Object.assign(document.createElement('script'), {
        crossOrigin: 'anonymous',
        integrity: integrities.get(url) ?? '',
        src: url,
      }),
  },
]);

async function fetchDefinition({ name, entry, integrity }: RemoteManifest): Promise<RemoteDefinition> {
  const attempt = failures.get(name) ?? 0;
  const container = containerName(name);
  // The runtime remembers a failed address, so each attempt registers a new one.
  const address = attempt === 0 ? entry : `${entry}${entry.includes('?') ? '&' : '?'}attempt=${attempt}`;
  integrities.set(address, integrity);
  registerRemotes([{ name: container, entry: address }], { force: attempt > 0 });

  const timeout = new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error(`${entry} did not answer`)), ENTRY_TIMEOUT_MS),
  );
  const exposed = await Promise.race([
    loadRemote<{ default: RemoteDefinition }>(`${container}/remote`),
    timeout,
  ]);
  if (!exposed) throw new Error(`${name} exposes nothing`);
  return exposed.default;
}

/** A remote's pages and parts. A success is kept for the life of the tab; a failure is not. */
export function loadDefinition(manifest: RemoteManifest): Promise<RemoteDefinition> {
  const { name } = manifest;
  const definition =
    definitions.get(name) ??
    fetchDefinition(manifest).catch((error: unknown) => {
      definitions.delete(name);
      pinned.delete(name);
      failures.set(name, (failures.get(name) ?? 0) + 1);
      throw error;
    });
  definitions.set(name, definition);
  pinned.add(name);
  return definition;
}
