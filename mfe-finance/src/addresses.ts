export const INVOICES = '/v2/ap-invoice';
export const BILLABLE_ORDERS = `${INVOICES}/to-invoice`;
export const INCOMING_DOCUMENTS = '/v2/incoming-documents';
export const VOUCHERS = '/v2/payment-voucher';
export const NEW_VOUCHER = `${VOUCHERS}/add`;
export const PAYMENT_RUN = '/v2/payment-run';
export const CREDIT_NOTES = '/v2/credit-note';
export const OFFSETS = '/v2/offset-documents';
export const DAMAGES = '/v2/liquidated-damages';
export const CLAIMS = '/v2/maintenance-claims';
export const EXPENSES = '/v2/misc-expenses';
export const PAYMENT_FILES = '/v2/uob-payment';
export const PAYNOW_CODES = '/v2/uob-generate-qr';

/** Gives the address of a record beneath a list. */
export const under =
  (list: string) =>
  ({ id }: { id: number }): string =>
    `${list}/${id}`;

/** A page that stands in the Settings section too. */
export const alsoInSettings = (path: string): [string, string] => [path, path.replace('/v2/', '/settings/')];
