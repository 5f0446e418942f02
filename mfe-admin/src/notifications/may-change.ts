import type { Can } from '@precinct/shared-auth';

/** Masters and a contract's own templates each have a permission of their own. */
export function mayChange(
  can: Can,
  action: 'create' | 'update' | 'delete',
  contract_id: number | null,
): boolean {
  return contract_id
    ? can(`config_notification:${action}`, { contract_id })
    : can(`master_notification_template:${action}`);
}
