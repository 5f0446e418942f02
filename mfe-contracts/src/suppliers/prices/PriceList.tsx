import { wallClock } from '@precinct/shared-api';
import {
  type SupplierContractHeading,
  type SupplierPrice,
  supplierPricesApi,
  type SupplierRate,
} from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import {
  DateInput,
  DecimalInput,
  DeleteAction,
  FieldRow,
  fieldsOf,
  formatMoney,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  NewAction,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';

const columns: ListColumn<SupplierPrice>[] = [
  { key: 'effective_date', width: 130 },
  { key: 'unit_price', width: 130 },
  { key: 'supplier_code', width: 150, grow: true },
  { key: 'status', width: 130 },
];

const Field = fieldsOf(supplierPricesApi.create);

const fields = (
  <>
    <FieldRow>
      <Field name="unit_price" label="Unit price" required>
        <DecimalInput money />
      </Field>
      <Field name="effective_date" label="Effective from" required>
        <DateInput />
      </Field>
    </FieldRow>
    <Field name="supplier_code" label="Supplier's code" hint="What the supplier calls this item." />
  </>
);

/** One supplier's dated prices for one rate. */
export function PriceList({
  contract,
  rate,
}: {
  contract: SupplierContractHeading;
  rate: SupplierRate;
}): ReactElement {
  const [dialog, setDialog] = useState<'new' | SupplierPrice>();
  const mayCorrect = useCan()('supplier_contract_sor:update', contract);
  const params = {
    supplier_contract_id: contract.id,
    contract_id: contract.contract_id,
    sor_item_id: rate.id,
  };
  const close = (): void => setDialog(undefined);
  return (
    <>
      <p className="soft" style={{ marginBottom: 12 }}>
        The client's price is {formatMoney(rate.client_price)} / {rate.unit_of_measurement}. An order takes
        the price in force on its date, and keeps it.
      </p>
      <ListScreen
        embedded
        name="supplier-prices"
        list={supplierPricesApi.list}
        params={params}
        columns={columns}
        onOpen={mayCorrect ? setDialog : undefined}
        empty="Orders pay the client's price."
      >
        <NewAction endpoint={supplierPricesApi.create} label="New price" onClick={() => setDialog('new')} />
        <DeleteAction endpoint={supplierPricesApi.delete} />
      </ListScreen>
      {dialog === 'new' && (
        <FormDialog
          title="New price"
          width={440}
          endpoint={supplierPricesApi.create}
          initial={{
            ...params,
            supplier_code: rate.supplier_code,
            effective_date: wallClock(new Date(), contract.time_zone).date,
          }}
          success={messages.added}
          onClose={close}
        >
          {fields}
        </FormDialog>
      )}
      {typeof dialog === 'object' && (
        <FormDialog
          title="Correct price"
          width={440}
          endpoint={supplierPricesApi.update}
          initial={dialog}
          success={messages.updated}
          onClose={close}
        >
          {fields}
        </FormDialog>
      )}
    </>
  );
}
