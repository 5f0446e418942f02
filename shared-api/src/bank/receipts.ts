import * as z from 'zod';
import { contractColumns, inContract } from '../contracts/places';
import { column, endpoint, exportEndpoint, field, listEndpoint, type Statuses } from '../core';
import { companyColumns, inCompany, journalLink } from '../finance/documents';

/** A code without an amount can be paid many times, and stays Open. */
export const qrStatuses = { Open: 'info', Paid: 'success', Expired: 'neutral' } as const satisfies Statuses;

const qrRow = z.object({
  ...contractColumns,
  /** The bill number in the code, by which a payment is recognised. */
  reference: column.text('Reference'),
  status: column.status('Status', qrStatuses),
  description: column.text('For'),
  amount: column.money('Amount').nullable(),
  received: column.money('Received'),
  expiry_date: column.date('Expires').nullable(),
  created_by_name: column.text('Made by'),
  created_at: column.instant('Made'),
  time_zone: column.text(),
});

const qr = qrRow.extend({
  payee_name: z.string(),
  payload: z.string(),
  /** A PNG, as a data address. */
  image: z.string(),
  receipts: z.array(
    z.object({ id: z.number(), received_date: z.string(), amount: z.string(), payer: z.string().nullable() }),
  ),
  journals: z.array(journalLink),
});

export type QrRow = z.output<typeof qrRow>;
export type Qr = z.output<typeof qr>;

/** PayNow codes that pay the contract's company. A payment that quotes the reference is posted as a receipt. */
export const qrApi = {
  list: listEndpoint('GET /api/uob/generate-qr', {
    noun: ['PayNow code', 'PayNow codes'],
    access: 'uob_generate_qr:read',
    row: qrRow,
    defaultSort: { column: 'id', direction: 'desc' },
  }),
  get: endpoint('GET /api/uob/generate-qr/{id}', {
    summary: 'Read a PayNow code, with its image',
    access: 'uob_generate_qr:read',
    input: field.byId,
    output: qr,
  }),
  create: endpoint('POST /api/uob/generate-qr', {
    summary: 'Make a PayNow code. Without an amount, the payer types it',
    access: 'uob_generate_qr:create',
    input: inContract.extend({
      description: field.text(200),
      amount: field.optional(field.positiveMoney),
      expiry_date: field.optional(field.date),
    }),
    output: qr,
  }),
};

const notification = z.object({
  id: column.id(),
  ...companyColumns,
  notification_id: column.text('Notification'),
  received_at: column.instant('Received'),
  direction: column.choice('Direction', ['Credit', 'Debit']),
  amount: column.money('Amount'),
  business_date: column.date('Date'),
  counterparty: column.text('From or to').nullable(),
  text: column.text('References').nullable(),
  is_paynow: column.boolean('PayNow'),
  qr_id: column.id().nullable(),
  voucher_id: column.id().nullable(),
  matched_to: column.text('Matched to').nullable(),
});

export type BankNotification = z.output<typeof notification>;

const notifications = listEndpoint('GET /api/uob/notification', {
  noun: ['bank notification', 'bank notifications'],
  access: 'uob_notifications:read',
  row: notification,
  defaultSort: { column: 'id', direction: 'desc' },
});

const words = field.optionalText(500);

/** The header holds the HMAC-SHA256 of the request's body under the company's secret, in hex. */
export const SIGNATURE_HEADER = 'x-signature';

export const notificationsApi = {
  list: notifications,
  export: exportEndpoint(notifications),
  receive: endpoint('POST /api/uob/notification', {
    summary: `Take the bank's notice of a credit or debit, signed in the ${SIGNATURE_HEADER} header. A repeat is ignored`,
    access: 'public',
    input: z.object({
      event: field.text(100),
      data: z.object({
        notificationId: field.text(100),
        instructionId: field.optionalText(100),
        accountNumber: field.text(34),
        accountCurrency: field.optionalText(3),
        amount: z.union([field.positiveMoney, z.number().transform(String).pipe(field.positiveMoney)], {
          error: 'Enter an amount above 0, with at most 2 decimals',
        }),
        transactionType: field.optionalText(20),
        transactionDateTime: field.optionalText(40),
        businessDate: field.optionalText(40),
        payNowIndicator: field.optionalText(5),
        ourReference: words,
        yourReference: words,
        transactionText: words,
        remittanceInformation: words,
        originatorAccountName: words,
      }),
    }),
    output: z.object({ instructionId: z.string().nullable(), notificationId: z.string() }),
  }),
  test: endpoint('POST /api/uob/notification/test', {
    summary: "Send a signed notice to the portal's public address, as the bank would. Nothing is booked",
    access: 'uob_notifications:update',
    input: inCompany,
    output: field.message,
  }),
  newSecret: endpoint('POST /api/uob/notification/secret', {
    summary: "Replace the secret that signs a company's notifications. It is shown this once",
    access: 'uob_notifications:update',
    input: inCompany,
    output: z.object({ secret: z.string(), url: z.string() }),
  }),
};
