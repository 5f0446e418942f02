import { setTimeout } from 'node:timers/promises';

/** Repeats a check until it passes, for work that a background job does. */
export async function eventually(check: () => Promise<unknown>) {
  for (let triesLeft = 300; ; triesLeft -= 1) {
    try {
      return await check();
    } catch (error) {
      if (triesLeft === 0) throw error;
      await setTimeout(100);
    }
  }
}
