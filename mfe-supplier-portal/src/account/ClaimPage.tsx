import { claimsApi, claimStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { formatMonth, Page, RecordPage, Slot, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

/** A part cannot report the page's state or title, so the claim is read here too. They share one call. */
export default function ClaimPage(): ReactElement {
  return (
    <RecordPage query={useApi(claimsApi.get, { id: useRecordId() })}>
      {({ id: claimId, claim_number, month, contract_name, status }) => (
        <Page
          title={claim_number}
          subtitle={`${formatMonth(month)}, on ${contract_name}`}
          status={<StatusTag status={status} tones={claimStatuses} />}
          actions={<Slot name="claims.claim" props={{ claimId, area: 'actions' }} />}
        >
          <Slot name="claims.claim" props={{ claimId, area: 'body' }} />
        </Page>
      )}
    </RecordPage>
  );
}
