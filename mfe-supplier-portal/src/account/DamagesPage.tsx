import { subtractMoney } from '@precinct/shared-api';
import {
  type ChargedDamages,
  chargedDamagesApi,
  damagesStatuses,
  describeBreach,
} from '@precinct/shared-api/finance';
import { useApi } from '@precinct/shared-auth';
import {
  DialogButton,
  Facts,
  fieldsOf,
  FileInput,
  FileLinks,
  formatDate,
  formatMoney,
  FormDialog,
  LinkIfAllowed,
  messages,
  Page,
  PrintButton,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  Timeline,
  useRecordId,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { orderAddress } from '../orders/order-address';

const Field = fieldsOf(chargedDamagesApi.dispute);

function hintFor({ status, why_not_disputed }: ChargedDamages): string | undefined {
  if (status === 'Disputed') return 'Nothing is deducted until the estate has decided.';
  if (status !== 'Issued') return undefined;
  return why_not_disputed
    ? `${why_not_disputed}.`
    : 'They come off your next payment, unless you dispute them.';
}

function DisputeButton({ damages }: { damages: ChargedDamages }): ReactElement {
  return (
    <DialogButton label="Dispute" primary>
      {(close) => (
        <FormDialog
          title={`Dispute ${damages.ld_number}`}
          endpoint={chargedDamagesApi.dispute}
          initial={{ id: damages.id }}
          submitLabel="Dispute"
          success={messages.updated}
          onClose={close}
        >
          <Field
            name="reason"
            label="Why they are wrong"
            required
            hint="You can dispute them once, so give all your reasons."
          >
            <Input.TextArea rows={4} />
          </Field>
          <Field name="files" label="Evidence">
            <FileInput multiple />
          </Field>
        </FormDialog>
      )}
    </DialogButton>
  );
}

export default function DamagesPage(): ReactElement {
  return (
    <RecordPage query={useApi(chargedDamagesApi.get, { id: useRecordId() })}>
      {(damages) => (
        <Page
          title={damages.ld_number}
          status={<StatusTag status={damages.status} tones={damagesStatuses} />}
          actions={
            <>
              {!damages.why_not_disputed && <DisputeButton damages={damages} />}
              <PrintButton endpoint={chargedDamagesApi.pdf} input={{ id: damages.id }} />
            </>
          }
        >
          <SplitLayout aside={<Timeline of={damages} />}>
            <Section title="Details" hint={hintFor(damages)}>
              <Facts
                wide={['Reason', 'Description', 'Your evidence']}
                items={{
                  Reason: damages.reasons,
                  Contract: damages.contract_name,
                  Date: formatDate(damages.ld_date),
                  Order: damages.order_id !== null && (
                    <LinkIfAllowed
                      access="order:read"
                      place={{ ...damages, anywhere: true }}
                      to={orderAddress({ id: damages.order_id })}
                    >
                      {damages.order_number}
                    </LinkIfAllowed>
                  ),
                  Total: formatMoney(damages.total),
                  'Deducted so far':
                    damages.status !== 'Waived' &&
                    damages.outstanding !== null &&
                    damages.outstanding !== damages.total &&
                    formatMoney(subtractMoney(damages.total, damages.outstanding)),
                  'To deduct': damages.outstanding !== null && formatMoney(damages.outstanding),
                  Description: damages.description ?? false,
                  'Your evidence': damages.evidence.length > 0 && (
                    <FileLinks label="Your evidence" files={damages.evidence} />
                  ),
                }}
              />
            </Section>
            {damages.working && (
              <Section title="Working">
                <Facts
                  wide={['Not counted', 'Charge']}
                  items={describeBreach(damages.working, damages.time_zone)}
                />
              </Section>
            )}
          </SplitLayout>
        </Page>
      )}
    </RecordPage>
  );
}
