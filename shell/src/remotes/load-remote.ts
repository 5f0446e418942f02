import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { containerName, type RemoteDefinition, type RemoteManifest } from '@precinct/shared-api/federation';

const ENTRY_TIMEOUT_MS = 10_000;

const definitions = new Map<string, Promise<RemoteDefinition>>();
const failures = new Map<string, number>();

async function fetchDefinition({ name, entry }: RemoteManifest): Promise<RemoteDefinition> {
  const attempt = failures.get(name) ?? 0;
  const container = containerName(name);
  // The runtime remembers a failed address, so each attempt registers a new one.
  const address = attempt === 0 ? entry : `${entry}${entry.includes('?') ? '&' : '?'}attempt=${attempt}`;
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
      failures.set(name, (failures.get(name) ?? 0) + 1);
      throw error;
    });
  definitions.set(name, definition);
  return definition;
}
