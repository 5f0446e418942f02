import { sumMoney } from '@precinct/shared-api';
import { refuse } from '../../../platform';
import { RECORD_LENGTH } from './write-uob-file';

const FATES = ['Accepted', 'Rejected', 'Pending', 'Stopped'] as const;

const RETURN_CODES: Record<string, string> = {
  '1010': 'Invalid account',
  '1160': 'Account closed',
  '1207': 'Over the limit',
  '1262': 'Invalid BIC',
  '801': 'The payee is not on PayNow',
  '809': 'The payee is not on PayNow',
};

export interface PaymentResult {
  pv_number: string;
  bank_account_number: string;
  amount: string;
  fate: (typeof FATES)[number];
  reason: string | null;
}

export interface ResultFile {
  account_number: string;
  bulk_reference: string;
  payments: PaymentResult[];
}

/** Positions count from 1, as the bank's specification does. */
const cut = (record: string, position: number, length: number): string =>
  record.slice(position - 1, position - 1 + length).trim();

function amountAt(record: string, position: number, line: number): string {
  const digits = cut(record, position, 18);
  return /^\d{18}$/.test(digits)
    ? sumMoney([`${digits.slice(0, -2)}.${digits.slice(-2)}`])
    : refuse(`Line ${line} has no amount at position ${position}`, 'file');
}

function readDetail(record: string, line: number): PaymentResult {
  if (!record.startsWith('2')) refuse(`Line ${line} is not a payment`, 'file');
  const mark = cut(record, 582, 1);
  const fate =
    (mark ? FATES[Number(mark)] : undefined) ??
    refuse(`Line ${line} does not say what became of its payment`, 'file');
  const code = cut(record, 578, 4).replace(/^0+/, '');
  const reason = code ? [code, RETURN_CODES[code]].filter(Boolean).join(' ') : null;
  return {
    pv_number: cut(record, 208, 35),
    bank_account_number: cut(record, 13, 34),
    amount: amountAt(record, 190, line),
    fate,
    reason,
  };
}

/** UOB's "fate" file. Its trailer must agree with its payments, so that a file which was cut short is not believed. */
export function readResultFile(content: string): ResultFile {
  const [header = '', ...rest] = content
    .replace(/^\xef\xbb\xbf/, '')
    .replaceAll('\0', ' ')
    .split(/\r\n?|\n/)
    .filter((record) => /[!-~]/.test(record));
  if (header.startsWith('1UGB'))
    refuse(
      "This is our own payment file. Choose the bank's result file, whose name starts with UGBO",
      'file',
    );
  if (!header.startsWith('1') || header.length < 370 || header.trimEnd().length > RECORD_LENGTH)
    refuse(
      "This is not a result file of UOB's. Its name starts with UGBO, and its lines have 615 characters",
      'file',
    );
  const trailer = rest.pop() ?? '';
  if (!trailer.startsWith('9')) refuse('The file is incomplete: it has no trailer', 'file');
  const payments = rest.map((record, at) => readDetail(record, at + 2));

  [payments, ...FATES.map((fate) => payments.filter((payment) => payment.fate === fate))].forEach(
    (group, at) => {
      const position = 2 + at * 25;
      const agrees =
        amountAt(trailer, position, rest.length + 2) === sumMoney(group.map(({ amount }) => amount)) &&
        Number(cut(trailer, position + 18, 7)) === group.length;
      if (!agrees)
        refuse(
          `The file's trailer does not agree with its ${FATES[at - 1]?.toLowerCase() ?? 'listed'} payments`,
          'file',
        );
    },
  );
  return { account_number: cut(header, 40, 34), bulk_reference: cut(header, 370, 16), payments };
}
