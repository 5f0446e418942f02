import type { DefectReportRow, LmuRequestRow } from '@precinct/shared-api/suppliers';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ReactNode } from 'react';

/** Where a request or a defect is, as facts. */
export function liftFacts(
  record: LmuRequestRow | DefectReportRow,
  isSupplier: boolean,
): Record<string, ReactNode> {
  const { contract_id, equipment_id, lift_code } = record;
  return {
    Lift: isSupplier ? (
      lift_code
    ) : (
      <LinkIfAllowed
        access="equipment:read"
        place={record}
        to={`/v2/contract-client/${contract_id}/equipment/${equipment_id}`}
      >
        {lift_code}
      </LinkIfAllowed>
    ),
    Location: [record.location, record.postal_code].filter(Boolean).join('\n'),
    'Town council': record.towncouncil,
    Contract: record.contract_name,
    'Lift company': !isSupplier && record.company_name,
  };
}
