import { sumMoney } from '@precinct/shared-api';

export interface PayNowTerms {
  uen: string;
  payee_name: string;
  reference: string;
  /** Null: the payer types it, and the code can be paid many times. */
  amount: string | null;
  expiry_date: string | null;
}

/** CRC-16 with the polynomial 0x1021, from 0xFFFF, over the UTF-8 bytes. */
export function crcOf(text: string): string {
  let crc = 0xffff;
  for (const byte of Buffer.from(text, 'utf8')) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit += 1) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

const tagged = (tag: string, value: string | null): string =>
  value === null ? '' : `${tag}${String(value.length).padStart(2, '0')}${value}`;

/** EMVCo's merchant-presented layout, with PayNow's account template. */
export function payNowPayload({ uen, payee_name, reference, amount, expiry_date }: PayNowTerms): string {
  const account = [
    tagged('00', 'SG.PAYNOW'),
    tagged('01', '2'),
    tagged('02', uen),
    tagged('03', amount ? '0' : '1'),
    tagged('04', expiry_date?.replaceAll('-', '') ?? null),
  ];
  const fields = [
    tagged('00', '01'),
    tagged('01', amount ? '12' : '11'),
    tagged('26', account.join('')),
    tagged('52', '0000'),
    tagged('53', '702'),
    tagged('54', amount && sumMoney([amount])),
    tagged('58', 'SG'),
    tagged('59', payee_name),
    tagged('60', 'Singapore'),
    tagged('62', tagged('01', reference)),
  ];
  const body = `${fields.join('')}6304`;
  return body + crcOf(body);
}
