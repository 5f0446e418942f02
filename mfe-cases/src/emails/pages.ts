import { menuGroups, type PageDefinition } from '@precinct/shared-api/federation';

const box = (name: string, title: string): PageDefinition => ({
  paths: [`/case/emails/${name}`],
  title,
  access: 'email_management:read',
  load: () => import('./EmailBoxPage'),
});

export const emailPages: PageDefinition[] = [
  { ...box('inbox', 'Emails'), menu: { group: menuGroups.cases, order: 20, icon: 'mail' } },
  ...Object.entries({ outbox: 'Outbox', ask: 'Ask', cstl: 'CSTL', qp: 'QP' }).map(([name, title]) => ({
    ...box(name, title),
    parent: '/case/emails/inbox',
  })),
];
