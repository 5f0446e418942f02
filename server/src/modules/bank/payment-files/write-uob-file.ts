import { sumMoney } from '@precinct/shared-api';
import type { TransferMode } from '@precinct/shared-api/bank';

export const RECORD_LENGTH = 615;
const UOB = 'UOVBSGSGXXX';
/** What the hash adds for a file of payments, as against payroll or collections. */
const PAYMENT_CODE = 20;

export interface Originator {
  account_number: string;
  account_name: string;
}

export interface HashedPayment {
  bank_bic: string;
  bank_account_number: string;
  payee_name: string;
  amount: string;
  /** Left out, SUPP: a payment to a supplier. */
  purpose?: string;
}

export interface FileHeading extends Originator {
  file_name: string;
  mode: TransferMode;
  bank_company_id: string | null;
  creation_date: string;
  value_date: string;
  bulk_reference: string;
}

function text(value: string, length: number): string {
  if (value.length > length || /[^ -~]/.test(value))
    throw new Error(`"${value}" does not fit a field of ${length} ASCII characters`);
  return value.padEnd(length);
}

const cents = (amount: string): string => sumMoney([amount]).replace('.', '').padStart(18, '0');
const day = (date: string): string => date.replaceAll('-', '');
const weigh = (field: string): number =>
  [...field].reduce((sum, character, at) => sum + (at + 1) * character.charCodeAt(0), 0);

export function hashOf({ account_number, account_name }: Originator, payments: HashedPayment[]): number {
  return payments.reduce(
    (hash, { bank_bic, bank_account_number, payee_name, amount, purpose = 'SUPP' }, at) => {
      const turn = (at % 9) + 1;
      const turning = weigh(text(bank_account_number, 34)) + weigh(text(payee_name, 140)) + PAYMENT_CODE;
      return (
        hash +
        weigh(text(bank_bic, 11)) +
        weigh('SGD') +
        weigh(cents(amount)) +
        weigh(purpose) +
        turn * turning
      );
    },
    weigh(UOB) + weigh(text(account_number, 34)) + weigh(text(account_name, 140)),
  );
}

/** UOB's bulk FAST and GIRO layout without payment advice, by version 4.8 of its specification. */
export function writeUobFile(
  file: FileHeading,
  payments: (HashedPayment & { pv_number: string; remittance: string })[],
): string {
  const header = [
    '1',
    text(file.file_name.replace('.txt', ''), 10),
    'P',
    text('NORMAL', 10),
    file.mode === 'FAST' ? 'I' : 'B',
    text(file.bank_company_id ?? '', 12),
    UOB,
    'SGD',
    text(file.account_number, 34),
    text(file.account_name, 140),
    day(file.creation_date),
    day(file.value_date),
    text('', 140),
    text(file.bulk_reference, 16),
    text('Precinct', 10),
  ];
  const details = payments.map((payment) => [
    '2',
    text(payment.bank_bic, 11),
    text(payment.bank_account_number, 34),
    text(payment.payee_name, 140),
    'SGD',
    cents(payment.amount),
    text(payment.pv_number, 35),
    text('', 35),
    payment.purpose ?? 'SUPP',
    text(payment.remittance, 140),
    text('', 140),
    text(payment.pv_number, 16),
  ]);
  const total = sumMoney(payments.map(({ amount }) => amount));
  const trailer = [
    '9',
    cents(total),
    String(payments.length).padStart(7, '0'),
    String(hashOf(file, payments)).padStart(16, '0'),
  ];
  return [header, ...details, trailer]
    .map((fields) => `${text(fields.join(''), RECORD_LENGTH)}\r\n`)
    .join('');
}
