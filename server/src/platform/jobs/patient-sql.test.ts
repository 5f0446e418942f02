import type { Engine } from '../db/engine';
import { patientSql } from './patient-sql';

function failingOnce(error: Error) {
  const executeSql = jest
    .fn()
    .mockRejectedValueOnce(error)
    .mockResolvedValue({ rows: [1] });
  return patientSql({ executeSql } as unknown as Engine);
}

const outage = new Error('Connection terminated unexpectedly');

test('a statement waits out an outage', async () => {
  const patient = failingOnce(outage);
  patient.begin();
  expect(await patient.executeSql('select 1')).toEqual({ rows: [1] });
});

test('any other failure is thrown, and so is an outage during the start', async () => {
  const patient = failingOnce(new Error('syntax error'));
  patient.begin();
  await expect(patient.executeSql('select')).rejects.toThrow('syntax error');
  await expect(failingOnce(outage).executeSql('select 1')).rejects.toBe(outage);
});
