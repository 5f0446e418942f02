import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { type Progress, PROGRESS_TYPE } from '@precinct/shared-api';
import type { Exchange } from './route';

export interface ProgressStream {
  report: (progress: Progress) => Promise<void>;
  /** Sends the last line. False if there was no progress, so that an ordinary answer is still possible. */
  finish: (answer: object) => boolean;
}

/**
 * Progress travels in the answer itself. Polling would not do: on the embedded engine the work holds the only
 * connection, and with replicas a poll may reach another server.
 */
export function progressStream({ request, reply }: Exchange): ProgressStream {
  const isWanted = request.headers.accept?.includes(PROGRESS_TYPE) ?? false;
  let lines: PassThrough | undefined;
  return {
    async report(progress) {
      if (isWanted && !lines) {
        lines = new PassThrough();
        void reply.type(PROGRESS_TYPE).header('x-accel-buffering', 'no').send(lines);
      }
      lines?.write(`${JSON.stringify({ progress })}\n`);
      await setImmediate();
    },
    finish(answer) {
      lines?.end(`${JSON.stringify(answer)}\n`);
      return lines !== undefined;
    },
  };
}
