import { anyOf, compareDecimals, subtractMoney } from '@precinct/shared-api';
import { jobStatuses } from '@precinct/shared-api/jobs';
import { type Claim, type ClaimedVisit, claimsApi } from '@precinct/shared-api/suppliers';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  LinesTable,
  LinkIfAllowed,
  type ListColumn,
  ListScreen,
  Loaded,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
} from '@precinct/shared-ui';
import { type ReactElement, useMemo } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { TALLY_COLUMNS, tallyLines } from './tally-lines';
import { useClaimAddresses } from './use-claim-addresses';

const NOT_VERIFIED = { outcome: anyOf(['Not verified']) };
const LISTED = 50;

function JobLink({ visit, claim }: { visit: ClaimedVisit; claim: Claim }): ReactElement {
  return (
    <LinkIfAllowed
      access="job_list:read"
      place={{ contract_id: claim.contract_id }}
      to={useClaimAddresses().job(visit)}
    >
      {visit.job_number}
    </LinkIfAllowed>
  );
}

function NotVerified({ claim }: { claim: Claim }): ReactElement {
  const query = useApi(claimsApi.visits, { claim_id: claim.id, filter: NOT_VERIFIED, limit: LISTED });
  const more = claim.not_verified.visits > LISTED ? ` These are the first ${LISTED}.` : '';
  return (
    <Section
      title="Not verified"
      hint={`Nothing is paid for these until an officer has verified them.${more}`}
    >
      <Loaded query={query}>
        {({ items }) => (
          <LinesTable
            lines={items}
            columns={[
              {
                key: 'job_number',
                label: 'Job no.',
                render: (visit) => <JobLink visit={visit} claim={claim} />,
              },
              { key: 'subject', label: 'Equipment' },
              { key: 'property_name', label: 'Location' },
              { key: 'planned_date', label: 'Planned', kind: 'date' },
              {
                key: 'job_status',
                label: 'Job status',
                render: ({ job_status }) => <StatusTag status={job_status} tones={jobStatuses} />,
              },
              { key: 'price', label: 'Price', kind: 'money' },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function hintFor({ status, why_not_accepted }: Claim): string {
  if (status !== 'Submitted')
    return `The jobs are shown as they stood when the claim was ${status.toLowerCase()}.`;
  return why_not_accepted
    ? `${why_not_accepted}.`
    : 'The figures follow the jobs until the claim is decided.';
}

function differenceOf({ claimed_amount, payable }: Claim): Record<string, string> {
  return compareDecimals(claimed_amount, payable.amount) < 0
    ? { 'Verified but not claimed': subtractMoney(payable.amount, claimed_amount) }
    : { 'Claimed but not payable': subtractMoney(claimed_amount, payable.amount) };
}

/** The same for the estate and for the supplier. */
export function ClaimBody({ claim }: { claim: Claim }): ReactElement {
  const can = useCan();
  const { id, contract_id, status, ap_invoice_id } = claim;
  const columns = useMemo(
    (): ListColumn<ClaimedVisit>[] => [
      { key: 'job_number', width: 166, render: (visit) => <JobLink visit={visit} claim={claim} /> },
      { key: 'outcome', width: 116 },
      { key: 'subject', width: 110, grow: true },
      { key: 'planned_date', width: 112 },
      { key: 'order_number', width: 150 },
      { key: 'price', width: 96 },
    ],
    [claim],
  );
  const isPaid = status === 'Submitted' || status === 'Accepted';
  return (
    <SplitLayout aside={<Timeline of={claim} />}>
      <Section title="The claim beside the jobs" hint={hintFor(claim)}>
        <LinesTable
          lines={[
            { label: 'Claimed', visits: claim.claimed_visits, amount: claim.claimed_amount },
            ...tallyLines(claim),
          ]}
          columns={TALLY_COLUMNS}
          totals={
            isPaid
              ? {
                  ...differenceOf(claim),
                  Payable: claim.payable.amount,
                }
              : undefined
          }
        />
      </Section>
      {claim.not_verified.visits > 0 && <NotVerified claim={claim} />}
      <Section title="Details">
        <Facts
          wide={['Remark']}
          items={{
            Supplier: claim.supplier_name,
            Contract: claim.contract_name,
            "Supplier's no.": claim.reference,
            Invoice: ap_invoice_id !== null && (
              <DocumentLink type="Invoice" id={ap_invoice_id} contractId={contract_id}>
                {claim.invoice_number}
              </DocumentLink>
            ),
            Remark: claim.remark ?? false,
          }}
        />
      </Section>
      <Section title="All the month's visits">
        <ListScreen
          embedded
          name="claimed-visits"
          list={claimsApi.visits}
          export={claimsApi.exportVisits}
          params={{ claim_id: id }}
          columns={columns}
        />
      </Section>
      <AttachmentsCard
        ownerType="maintenance_claims"
        ownerId={id}
        canChange={
          status === 'Submitted' &&
          (can('maintenance_claim:create', { contract_id }) ||
            can('maintenance_claim:allow_decide_claim', { contract_id }))
        }
      />
    </SplitLayout>
  );
}
