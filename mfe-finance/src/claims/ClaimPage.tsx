import { claimsApi, claimStatuses } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import { formatMonth, Page, RecordPage, StatusTag, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ClaimActions } from './ClaimActions';
import { ClaimBody } from './ClaimBody';

export default function ClaimPage(): ReactElement {
  return (
    <RecordPage query={useApi(claimsApi.get, { id: useRecordId() })}>
      {(claim) => (
        <Page
          title={claim.claim_number}
          subtitle={`${formatMonth(claim.month)}, from ${claim.supplier_name}`}
          status={<StatusTag status={claim.status} tones={claimStatuses} />}
          actions={<ClaimActions claim={claim} />}
        >
          <ClaimBody claim={claim} />
        </Page>
      )}
    </RecordPage>
  );
}
