import { transactionsApi } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import { DialogButton, formatCount, FormDialog, Page } from '@precinct/shared-ui';
import { App } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { BankFileField } from '../BankFileField';
import { CompanyField } from '../CompanyField';
import { OwnAccountNote } from '../OwnAccountNote';

/** The address of the transactions in the section that the user is in. */
export const useTransactionsAddress = (): string => useLocation().pathname.replace(/\/statements$/, '');

export function TransactionsFrame({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const { modal } = App.useApp();
  const address = useTransactionsAddress();
  const importing = (
    <DialogButton label="Import statement" icon="import" primary>
      {(close) => (
        <FormDialog
          title="Import a bank statement"
          endpoint={transactionsApi.import}
          submitLabel="Import"
          onClose={close}
          onSaved={({ statements, repeated, matched, unmatched }) =>
            void modal.info({
              title: `Imported ${formatCount(statements, ['statement', 'statements'])}`,
              content: `Lines: ${matched} matched, ${unmatched} to match by hand.${repeated > 0 ? ` Left out as imported before: ${repeated}.` : ''}`,
            })
          }
        >
          <CompanyField />
          <BankFileField label="Statement (camt.053)" extension="xml" />
        </FormDialog>
      )}
    </DialogButton>
  );
  return (
    <Page
      title={title}
      subtitle={<OwnAccountNote />}
      actions={useCan()(transactionsApi.import.access) && importing}
      tabs={[
        { label: 'Transactions', to: address },
        { label: 'Statements', to: `${address}/statements` },
      ]}
    >
      {children}
    </Page>
  );
}
