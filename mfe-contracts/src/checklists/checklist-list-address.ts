import { contractTab } from '../addresses';

export const MASTER_CHECKLISTS = '/v2/checklist-template';

export const checklistListAddress = (contract_id: number | undefined): string =>
  contract_id ? contractTab(contract_id, 'checkList-template') : MASTER_CHECKLISTS;
