import type { PageDefinition, PartDefinition } from '@precinct/shared-api/federation';
import { lmuMenu } from '../lmu-menu';

const BATCHES = '/v2/batch-submission-summary';
const access = 'batch_submission:read';

export const batchPages: PageDefinition[] = [
  {
    paths: [BATCHES],
    title: 'Batch submissions',
    access,
    menu: lmuMenu(30, 'import'),
    load: () => import('./BatchListPage'),
  },
  {
    paths: [`${BATCHES}/:id`, `${BATCHES}/:id/logs`],
    title: 'Batch',
    access,
    parent: BATCHES,
    load: () => import('./BatchPage'),
  },
  {
    paths: ['/v2/inbound-log'],
    title: 'Inbound log',
    access,
    menu: lmuMenu(32, 'clock'),
    load: () => import('./InboundLogPage'),
  },
  {
    paths: ['/v2/sftp-servers'],
    title: 'SFTP servers',
    access: 'supplier_sftp:read',
    menu: lmuMenu(70, 'link'),
    load: () => import('./SftpServersPage'),
  },
];

export const batchParts: PartDefinition[] = [
  { slot: 'lmu.batches', id: 'batches', order: 10, access, load: () => import('./BatchList') },
  { slot: 'lmu.batch', id: 'batch', order: 10, access, load: () => import('./BatchPart') },
  { slot: 'lmu.inbound-log', id: 'inbound-log', order: 10, access, load: () => import('./InboundLogList') },
];
