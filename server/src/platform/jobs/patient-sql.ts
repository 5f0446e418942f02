import { setTimeout } from 'node:timers/promises';
import type { Engine } from '../db/engine';
import { outageOf } from '../outage';

const RETRY_MS = 1000;

export interface PatientSql {
  executeSql: Engine['executeSql'];
  /** Until then a failure is thrown, so that it stops the start. */
  begin: () => void;
  /** What still waits is left unanswered. */
  end: () => void;
}

/**
 * The job queue's own statements wait out an outage. pg-boss records a job's outcome without awaiting it, so a failure
 * there would end the process, and leave the job counted as running.
 */
export function patientSql(engine: Engine): PatientSql {
  let state: 'starting' | 'running' | 'ended' = 'starting';
  return {
    async executeSql(text, values) {
      while (state !== 'ended') {
        try {
          return await engine.executeSql(text, values);
        } catch (error) {
          if (state === 'starting' || !outageOf(error)) throw error;
          await setTimeout(RETRY_MS, undefined, { ref: false });
        }
      }
      return new Promise(() => undefined);
    },
    begin: () => void (state = 'running'),
    end: () => void (state = 'ended'),
  };
}
