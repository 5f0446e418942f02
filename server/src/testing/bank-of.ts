import { createHmac } from 'node:crypto';
import { notificationsApi, SIGNATURE_HEADER } from '@precinct/shared-api/bank';
import type { TestApi } from './use-precinct';

/** A stand-in for the council's bank: it signs each body with a new secret of the council's. */
export async function bankOf(api: TestApi) {
  const { secret } = await api
    .as('admin')
    .call(notificationsApi.newSecret, { company_id: api.ids.company.council });
  const bank = api.visitor();
  const send = bank.send.bind(bank);
  bank.send = (endpoint, input = {}, overrides = {}) => {
    const signature = createHmac('sha256', secret).update(JSON.stringify(input)).digest('hex');
    return send(endpoint, input, {
      ...overrides,
      headers: { [SIGNATURE_HEADER]: signature, ...overrides.headers },
    });
  };
  return bank;
}
