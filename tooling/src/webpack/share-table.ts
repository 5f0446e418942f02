import { join } from 'node:path';
import { ROOT, SHELL, versionIn } from '../workspace';

/** The only share table. The shell provides these, and a page has one copy of each. */
export const SINGLETONS = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'react-router-dom',
  'antd',
  '@tanstack/react-query',
  'zustand',
  'dayjs',
  'zod',
  '@precinct/shared-ui',
  '@precinct/shared-auth',
];

interface Share {
  singleton: true;
  strictVersion: true;
  requiredVersion: string;
  version?: string;
  import?: false;
}

/** Ranges come from the installed versions, because `workspace:*` and `catalog:` would mean "any". */
export function shareTable(role: 'shell' | 'remote'): Record<string, Share> {
  const entries = SINGLETONS.map((request): [string, Share] => {
    const name = request.split('/', request.startsWith('@') ? 2 : 1).join('/');
    const version = versionIn(join(ROOT, SHELL, 'node_modules', name));
    const source = role === 'shell' ? { version } : { import: false as const };
    return [request, { singleton: true, strictVersion: true, requiredVersion: `^${version}`, ...source }];
  });
  return Object.fromEntries(entries);
}
