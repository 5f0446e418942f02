import { type VendorLinking, vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import {
  allowsRows,
  Facts,
  formatCount,
  FormDialog,
  Icon,
  LinkIfAllowed,
  messages,
  Section,
} from '@precinct/shared-ui';
import { Alert, Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { ContractLink } from '../../client-contracts/ContractLink';
import { PaymentFields } from './PaymentFields';

export function PaymentDetails({ link }: { link: VendorLinking }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const mayUpdate = allowsRows(useCan(), vendorLinkingsApi.update, {
    contract_id: link.contract_id,
    lft: null,
  });
  const edit = (
    <Button icon={<Icon name="edit" />} onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <Section
      title="Payment details"
      hint="These hold for all of the supplier's work on this client contract."
      actions={mayUpdate && edit}
    >
      {link.pending_bank_account && (
        <Alert
          showIcon
          type="warning"
          role="status"
          style={{ marginBottom: 12 }}
          title={`A new bank account waits for a second person: ${link.pending_bank_account}`}
          description={
            <>
              No transfer is made to this supplier until someone else decides, under{' '}
              <LinkIfAllowed
                access="bank_account_change:read"
                place={{ contract_id: link.contract_id }}
                to="/v2/bank-account-changes"
              >
                Bank account changes
              </LinkIfAllowed>
              .
            </>
          }
        />
      )}
      <Facts
        items={{
          'Client contract': <ContractLink of={link} />,
          'Takes work': link.active ? 'Yes' : 'No',
          UEN: link.uen,
          'GST-registered': link.is_gst_registered ? 'Yes' : 'No',
          'Creditor code': link.creditor_code,
          'Payment terms': formatCount(link.payment_term_days, ['day', 'days']),
          'Finance email': link.finance_email,
          'Billing address': link.billing_address,
          Bank: link.bank_name,
          'SWIFT code (BIC)': link.bank_bic,
          'Account name': link.bank_account_name,
          'Account number': link.bank_account_number,
        }}
      />
      {isEditing && (
        <FormDialog
          title="Edit payment details"
          endpoint={vendorLinkingsApi.update}
          initial={link}
          success={messages.updated}
          onClose={() => setEditing(false)}
        >
          <PaymentFields />
        </FormDialog>
      )}
    </Section>
  );
}
