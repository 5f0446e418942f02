import { casesApi } from '@precinct/shared-api/cases';
import { equipmentApi } from '@precinct/shared-api/contracts';
import { jobsApi } from '@precinct/shared-api/jobs';
import { ordersApi } from '@precinct/shared-api/orders';
import { searchApi } from '@precinct/shared-api/platform';
import type { Caller } from './caller';
import { sample, type Samples } from './measurement';

const MIDDLE = { limit: 1, page: 2_000 };

/** What people type: whole and shortened numbers, tags, names and postal codes, words that are everywhere, and one that is nowhere. */
async function textsFor(api: Caller): Promise<Record<string, string | null | undefined>> {
  const [job] = (await api.call(jobsApi.list, MIDDLE)).items;
  const [order] = (await api.call(ordersApi.list, MIDDLE)).items;
  const [found] = (await api.call(casesApi.list, MIDDLE)).items;
  const [asset] = (await api.call(equipmentApi.list, MIDDLE)).items;
  return {
    'a job number': job?.job_number,
    'an order number': order?.order_number.toLowerCase(),
    'a case number': found?.case_number,
    'digits alone': found?.case_number.split('-').at(-1),
    'a tag': asset?.equipment_tag,
    'the start of a tag': asset?.equipment_tag.slice(0, 6),
    "a block's name": asset?.property_name,
    'a postal code': found?.postal_code,
    "a kind of asset's name": asset?.name,
    'a word in every block': 'blk',
    'two digits': '12',
  };
}

export async function sampleSearch(api: Caller, who: string): Promise<Samples> {
  const samples: Samples = new Map();
  for (const [name, search] of Object.entries(await textsFor(api))) {
    const find = async (): Promise<void> => {
      const { items } = await api.call(searchApi.find, { search: search ?? '' });
      if (items.length === 0) throw new Error(`The search for ${name}, "${search}", found nothing`);
    };
    samples.set(`${who} searches for ${name}`, await sample(10, find));
  }
  return samples.set(
    `${who} finds nothing`,
    await sample(10, () => api.call(searchApi.find, { search: 'xylophone' })),
  );
}
