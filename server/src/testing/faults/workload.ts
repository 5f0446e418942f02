import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { casesApi } from '@precinct/shared-api/cases';
import { invoicesApi, vouchersApi } from '@precinct/shared-api/finance';
import { webhooksApi } from '@precinct/shared-api/notifications';
import { ordersApi } from '@precinct/shared-api/orders';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { DateTime } from 'luxon';
import { DEMO_ZONE } from '../../demo/set-up-estates';
import type { DemoIds } from '../demo-ids';
import { freeLine, toBrightline } from '../finance-records';
import { caseInput, invoiceInput, orderInput, unique } from '../records';
import type { TestApi } from '../use-precinct';
import { Caller } from './caller';
import type { Random } from './seeded';
import { until } from './until';

/** Starts the text by which each record of the workload is found. */
export const MARK = 'Fault test';

/** A record as the server last acknowledged it. */
export interface Acknowledged {
  table: 'cases' | 'attachments' | 'orders' | 'ap_invoices' | 'payment_vouchers';
  id: number;
  values: Record<string, unknown>;
  /** Of an attachment's content. */
  hash?: string;
}

export const hashOf = (content: Uint8Array) => createHash('sha256').update(content).digest('hex');

const today = () => DateTime.now().setZone(DEMO_ZONE).toISODate()!;

/** Six people at once, who log cases, attach files, and take orders through to verified and paid invoices. */
export class Workload {
  readonly caller: Caller;
  readonly acknowledged: Acknowledged[] = [];
  /** The orders whose webhook has arrived. */
  readonly announced = new Set<number>();
  private readonly api: TestApi;
  private writers: Promise<void>[] = [];
  private isEnding = false;
  private failure?: Error;
  private readonly receiver = createServer((request, response) => {
    void text(request)
      .then((body) => this.announced.add(JSON.parse(body).data.record_ids[0]))
      .catch(() => undefined)
      .then(() => response.end());
  });

  constructor(
    urls: string[],
    ids: DemoIds,
    private readonly random: Random,
  ) {
    this.caller = new Caller(urls, random);
    this.api = { ids } as TestApi;
  }

  async start() {
    await once(this.receiver.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(this.receiver.address() as AddressInfo).port}`;
    await this.caller.write('admin', webhooksApi.create, { name: MARK, url, events: ['order_issued'] });
    // Once through alone, which also signs everyone in.
    await this.pay(await this.buy());
    const buyAndPay = async () => {
      const invoice = await this.buy();
      if (this.random(2) === 0) await this.pay(invoice);
    };
    const [logCase, logWithFile] = [() => this.logCase(), async () => this.attach(await this.logCase())];
    this.writers = [logCase, logWithFile, logWithFile, buyAndPay, buyAndPay, buyAndPay].map(async (work) => {
      try {
        while (!this.isEnding) await work();
      } catch (error) {
        this.failure ??= error as Error;
      }
    });
  }

  /** Fails as soon as a writer has. */
  until(what: string, isSo: () => boolean, seconds?: number) {
    return until(what, () => (this.failure ? Promise.reject(this.failure) : isSo()), seconds);
  }

  untilAnswered(calls: number) {
    const target = this.caller.count(200) + calls;
    return this.until('work goes on', () => this.caller.count(200) >= target);
  }

  /** An order that is raised from now on must reach the webhook, which only a background job can do. */
  untilJobsRun() {
    const from = this.acknowledged.length;
    return this.until('background jobs run', () =>
      this.acknowledged.slice(from).some(({ table, id }) => table === 'orders' && this.announced.has(id)),
    );
  }

  /** Each writer finishes what it has begun, so that every call has had its answer. */
  async finish() {
    this.isEnding = true;
    let isDone = false;
    void Promise.all(this.writers).then(() => (isDone = true));
    await this.until('the writers have finished', () => isDone);
  }

  abandon() {
    this.caller.isAbandoned = true;
    this.receiver.close().closeAllConnections();
  }

  private note(table: Acknowledged['table'], id: number, values: Acknowledged['values'], hash?: string) {
    const known = this.acknowledged.find((one) => one.table === table && one.id === id);
    if (known) throw new Error(`${table} ${id} was acknowledged for two records, so the first was lost`);
    this.acknowledged.push({ table, id, values, hash });
    return values;
  }

  private async logCase() {
    const feedback_detail = `${MARK} ${randomBytes(1500).toString('hex')}`;
    const input = caseInput(this.api, { feedback_detail });
    const { id, case_number } = await this.caller.write('admin', casesApi.create, input);
    this.note('cases', id, { case_number, feedback_detail });
    return id;
  }

  private async attach(attachable_id: number) {
    const [content, title] = [randomBytes(1 + this.random(50_000)), unique(MARK)];
    const { ids } = await this.caller.write('admin', attachmentsApi.addPhotos, {
      attachable_type: 'cases',
      attachable_id,
      file_title: title,
      photos: [new File([content], 'notes.txt')],
    });
    this.note('attachments', ids[0]!, { attachable_id, title }, hashOf(content));
  }

  private async buy() {
    const description = unique(MARK);
    const lines = [freeLine(`${1 + this.random(9)}.35`, '2'), freeLine('0.99')];
    let order = await this.caller.write(
      'admin',
      ordersApi.create,
      orderInput(this.api, { description, lines }),
    );
    this.note('orders', order.id, { order_number: order.order_number, description });
    for (const status of ['Completed', 'Verified'] as const)
      order = await this.caller.write('admin', ordersApi.setStatus, { id: order.id, status });

    const input = { ...invoiceInput(order), invoice_date: today(), remark: description };
    const { id, invoice_number, total } = await this.caller.write('finance', invoicesApi.create, input);
    const values = this.note('ap_invoices', id, { invoice_number, total, status: 'Verified' });
    for (const status of ['Pending Verification', 'Verified'] as const)
      await this.caller.write('finance', invoicesApi.move, { ids: [id], status });
    return { id, values };
  }

  private async pay(invoice: { id: number; values: Acknowledged['values'] }) {
    const input = { ...toBrightline(this.api), ap_invoice_ids: [invoice.id] };
    const { id, pv_number } = await this.caller.write('finance', vouchersApi.create, input);
    await this.caller.write('finance', vouchersApi.move, { ids: [id], status: 'Pending Approval' });
    await this.caller.write('approver', vouchersApi.decide, { document_id: id, decision: 'Approved' });
    const payment = { payment_mode: 'Cheque', paid_date: today(), payment_reference: unique('F') } as const;
    await this.caller.write('finance', vouchersApi.pay, { id, ...payment });
    this.note('payment_vouchers', id, { pv_number, status: 'Paid' });
    invoice.values.status = 'Paid';
  }
}
