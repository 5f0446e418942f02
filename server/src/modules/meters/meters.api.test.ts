import type { InputOf } from '@precinct/shared-api';
import { electricityApi, waterApi } from '@precinct/shared-api/meters';
import { csvFile, refusal, statusesOf, unique, usePrecinct } from '../../testing';

const api = usePrecinct();
const manager = () => api.as('manager');
const { meters, readings } = waterApi;

const meterInput = (more?: Partial<InputOf<typeof meters.create>>) => ({
  ...{ contract_id: api.ids.contract.harbour, property_id: api.ids.property('Pump room') },
  ...{ device_tag: unique('W'), unit_of_measurement: 'm³', digits: 5, ...more },
});
const reading = (
  id: number,
  day: number,
  value: string,
  more?: Partial<InputOf<typeof readings.create>>,
) => ({
  ...{ metering_device_id: id, timestamp: `2026-03-${String(day).padStart(2, '0')}T00:00`, value, ...more },
});
const read = (...input: Parameters<typeof reading>) => manager().call(readings.create, reading(...input));

/** A meter with readings at midnight on these days of March. */
async function meterWith(values: Record<number, string>, more?: Parameters<typeof meterInput>[0]) {
  const { id } = await manager().call(meters.create, meterInput(more));
  for (const [day, value] of Object.entries(values)) await read(id, Number(day), value);
  return id;
}

const logOf = async (id: number) =>
  (await manager().call(readings.list, { metering_device_id: id })).items.reverse();
const usedOn = async (id: number) =>
  (await logOf(id)).map(({ consumption }) => consumption && Number(consumption));

describe('a reading', () => {
  test('that is lower is refused, until it is marked as a rollover', async () => {
    const id = await meterWith({ 1: '99990' });
    expect(await manager().fail(readings.create, reading(id, 2, '15'))).toEqual(
      refusal(422, 'lower than the reading before it, 99990', 'value'),
    );
    expect((await read(id, 2, '15', { kind: 'Rollover' })).consumption).toBe('25.000');
  });

  test('after a swap counts the end of the old meter and the start of the new', async () => {
    const id = await meterWith({ 1: '12340' });
    expect(
      (await read(id, 2, '20', { kind: 'Swap', removed_value: '12355', start_value: '3' })).consumption,
    ).toBe('32.000');
  });

  test.each([
    [{ kind: 'Rollover' }, 'must be lower', 'kind'],
    [{ kind: 'Swap', start_value: '0' }, 'old meter showed', 'removed_value'],
    [
      { kind: 'Swap', removed_value: '99', start_value: '0' },
      'lower than the reading before',
      'removed_value',
    ],
    [
      { kind: 'Swap', removed_value: '120', start_value: '200' },
      'below what the new meter started at',
      'value',
    ],
    [{ value: '100000' }, 'only 5 digits', 'value'],
    [{ timestamp: '2026-04-16T09:00' }, 'in the future', 'timestamp'],
    [{ timestamp: '2026-03-01T00:00' }, 'at this time already', 'timestamp'],
  ] as const)('is refused with %j', async (more, words, field) => {
    const id = await meterWith({ 1: '100' });
    expect(await manager().fail(readings.create, reading(id, 2, '150', more))).toEqual(
      refusal(422, words, field),
    );
  });

  test('that is put in, moved or deleted between others has their consumption worked out again', async () => {
    const id = await meterWith({ 1: '100', 5: '200', 9: '260' });
    expect(await manager().fail(readings.create, reading(id, 3, '201'))).toEqual(
      refusal(422, 'higher than the reading after it'),
    );
    const between = await read(id, 3, '130');
    expect(await usedOn(id)).toEqual([null, 30, 70, 60]);
    await manager().call(readings.update, { ...between, ...reading(id, 7, '210') });
    expect(await usedOn(id)).toEqual([null, 100, 10, 50]);
    await manager().call(readings.delete, { ids: [(await logOf(id))[0]!.id, between.id] });
    expect(await usedOn(id)).toEqual([null, 60]);
  });

  test('that is deleted hands its swap on to the next', async () => {
    const id = await meterWith({ 1: '12340' });
    const swap = await read(id, 2, '20', { kind: 'Swap', removed_value: '12355', start_value: '3' });
    await read(id, 3, '50');
    await manager().call(readings.delete, { ids: [swap.id] });
    expect(await usedOn(id)).toEqual([null, 62]);
  });

  test('cannot race another into the wrong order', async () => {
    const id = await meterWith({ 1: '100' });
    const both = [reading(id, 2, '300'), reading(id, 3, '200')].map((one) =>
      manager().send(readings.create, one),
    );
    expect(await statusesOf(both)).toEqual([200, 422]);
  });

  test("is not reached through the other utility's calls", async () => {
    const id = await meterWith({ 1: '100' });
    expect(await manager().fail(electricityApi.readings.create, reading(id, 2, '200'))).toEqual(refusal(404));
  });
});

describe('a sub-meter', () => {
  test("has its main meter's unit, and cannot be above it", async () => {
    const main = await manager().call(meters.create, meterInput());
    expect(
      await manager().fail(meters.create, meterInput({ parent_id: main.id, unit_of_measurement: 'L' })),
    ).toEqual(refusal(422, 'measures in m³'));
    const parent_id = await meterWith({}, { parent_id: main.id });
    expect(await manager().fail(meters.update, { ...main, parent_id })).toEqual(
      refusal(422, 'beneath itself'),
    );
  });

  test('is taken off in the chart, whose days add up to the whole', async () => {
    const id = await meterWith({ 1: '0', 4: '100' });
    await meterWith({ 2: '10', 3: '16' }, { parent_id: id });
    const { periods, total } = await manager().call(waterApi.consumption, {
      id,
      from: '2026-03-01',
      to: '2026-03-04',
    });
    expect(periods.map(({ consumption, own }) => [consumption, own])).toEqual([
      ['33.333', '33.333'],
      ['33.334', '27.334'],
      ['33.333', '33.333'],
      ['0.000', '0.000'],
    ]);
    expect(total).toEqual({ consumption: '100.000', sub_meters: '6.000', own: '94.000' });
  });
});

describe('importing', () => {
  const run = (metering_device_id: number | undefined, text: string, more?: object) =>
    manager().call(waterApi.importReadings.run, {
      contract_id: api.ids.contract.harbour,
      metering_device_id,
      file_import: csvFile(text),
      ...more,
    });

  test('takes two registers, newest first, and adds nothing the second time', async () => {
    const id = await meterWith({});
    const file = 'Date;Reading;Off-peak\n2026-03-03;120,5;61\n2026-03-02;110;55\n2026-03-01;100;50';
    expect(await run(id, file)).toMatchObject({ created: 3 });
    expect(await usedOn(id)).toEqual([null, 15, 16.5]);
    expect(await run(id, file)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  });

  test('blames one mistyped reading, and not those after it', async () => {
    const id = await meterWith({});
    const file =
      'Date,Time,Reading\n01/03/2026,9:00,10\n02/03/2026,9:00,200\n03/03/2026,9:00,30\n03/03/2026,2:15 pm,40\n46085.3958333333,,50';
    const { problems } = await run(id, file, { skip_bad_rows: true });
    expect(problems).toEqual([
      { line: 3, column: 'Reading', message: expect.stringContaining('200 is higher') },
    ]);
    expect((await logOf(id)).map(({ timestamp }) => timestamp.slice(8, 16))).toEqual([
      '01T01:00',
      '03T01:00',
      '03T06:15',
      '04T01:30',
    ]);
  });

  test('an export, which drops the seconds, changes nothing', async () => {
    const id = await meterWith({ 1: '5' });
    await read(id, 2, '7.5', { timestamp: '2026-03-02T10:15:42' });
    const file = await manager().download(readings.export, { metering_device_id: id });
    expect(await run(id, file.toString())).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  });

  test('an export with a rollover changes nothing', async () => {
    const file = await manager().download(readings.export, {
      filter: { device_tag: { type: 'equal', value: 'WM-002' } },
    });
    expect(await run(undefined, file.toString())).toMatchObject({ created: 0, updated: 0, unchanged: 27 });
  });

  test('meters finds a main meter that comes later in the file', async () => {
    const file_import = csvFile(
      'Meter,Location,Sub-meter of\nSUB,Blk 1 Anchorage Road > Pump room,MAIN\nMAIN,001,',
    );
    const input = { contract_id: api.ids.contract.harbour, file_import };
    expect(await manager().call(waterApi.importMeters.run, input)).toMatchObject({ created: 2 });
    const { items } = await manager().call(meters.list, {
      filter: { device_tag: { type: 'equal', value: 'SUB' } },
    });
    expect(items).toMatchObject([{ parent_device_tag: 'MAIN', unit_of_measurement: 'm³' }]);
  });
});
