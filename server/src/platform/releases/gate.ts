import { type PermissionModule, permissionModules, permissionsOf } from '@precinct/shared-api';
import type { RemoteBuild, ShellBuild } from '@precinct/shared-api/federation';
import { satisfies } from 'semver';

/** The portal that a build would run in. */
export interface RunningPortal {
  shell: ShellBuild;
  /** As `GET /api/orders/{id}`. */
  calls: string[];
  /** The remote's own live build, if it has one. */
  live: RemoteBuild | undefined;
  /** The other remotes' live and previewed builds. */
  others: RemoteBuild[];
}

const KNOWN_ACCESS: string[] = [
  'public',
  'signed-in',
  'super-user',
  ...(Object.keys(permissionModules) as PermissionModule[]).flatMap(permissionsOf),
];

function sharedFaults({ needs }: RemoteBuild, { shell }: RunningPortal): string[] {
  return Object.entries(needs.shared).flatMap(([name, { range, exports }]) => {
    const provided = Object.hasOwn(shell.shared, name) ? shell.shared[name] : undefined;
    if (!provided) return [`It needs ${name}, which the running shell does not provide`];
    if (!satisfies(provided.version, range))
      return [`It needs ${name} ${range}, but the running shell has ${provided.version}`];
    const missing = exports.filter((one) => provided.exports?.includes(one) === false);
    return missing.length > 0
      ? [`It uses ${missing.join(', ')}, which the running ${name} does not export`]
      : [];
  });
}

function serverFaults({ needs, pages, parts }: RemoteBuild, { calls }: RunningPortal): string[] {
  const shapeOf = (call: string): string => call.replace(/\{\w+\}/g, '{}');
  const served = new Set(calls.map(shapeOf));
  const rules = new Set([...pages, ...parts].map(({ access }) => access));
  return [
    ...needs.calls
      .filter((call) => !served.has(shapeOf(call)))
      .map((call) => `It calls ${call}, which the running server lacks`),
    ...[...rules]
      .filter((rule) => !KNOWN_ACCESS.includes(rule))
      .map((rule) => `It needs the permission ${rule}, which the running server lacks`),
  ];
}

function partFaults({ parts, retiredParts }: RemoteBuild, { live, others }: RunningPortal): string[] {
  return (live?.parts ?? []).flatMap(({ id, slot }) => {
    const isKept = retiredParts.includes(id) || parts.some((part) => part.id === id && part.slot === slot);
    const host = others.find(({ needs }) => needs.slots.includes(slot));
    return host && !isKept ? [`It drops the part ${id}, which ${host.name} shows in ${slot}`] : [];
  });
}

export const pathsOf = ({ pages, redirects }: RemoteBuild): string[] => [
  ...pages.flatMap(({ paths }) => paths),
  ...Object.keys(redirects),
];

/** The router ignores case and the names of parameters, and a number stands where a record's id would. */
const routeShape = (path: string): string => path.toLowerCase().replace(/\/(:[^/]+|\d+)(?=\/|$)/g, '/:');

function routeFaults(build: RemoteBuild, { shell, others }: RunningPortal): string[] {
  const owners = new Map([
    ...others.flatMap((other) => pathsOf(other).map((path) => [routeShape(path), other.name] as const)),
    ...shell.paths.map((path) => [routeShape(path), 'the shell'] as const),
  ]);
  return pathsOf(build).flatMap((path) => {
    const owner = owners.get(routeShape(path));
    return owner ? [`It claims the route ${path}, which belongs to ${owner}`] : [];
  });
}

/** Every reason why a build must not be activated. Its files are checked when it is received. */
export function gateFaults(build: RemoteBuild, portal: RunningPortal): string[] {
  return [sharedFaults, serverFaults, partFaults, routeFaults].flatMap((check) => check(build, portal));
}
