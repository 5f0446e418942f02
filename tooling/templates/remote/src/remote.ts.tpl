import type { RemoteDefinition } from '@precinct/shared-api/federation';

export default {
  title: '__Title__',
  pages: [
    {
      paths: ['/v2/__slug__'],
      title: '__Title__',
      access: 'signed-in',
      menu: { group: { title: '__Title__', order: 80 }, order: 10, icon: 'building' },
      load: () => import('./__slug__/__Pascal__Page'),
    },
  ],
} satisfies RemoteDefinition;
