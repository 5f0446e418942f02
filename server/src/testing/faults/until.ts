import { setTimeout } from 'node:timers/promises';

/** Waits for something to come true, and answers how many milliseconds that took. */
export async function until(what: string, isSo: () => boolean | Promise<boolean>, seconds = 120) {
  const start = Date.now();
  while (!(await isSo())) {
    if (Date.now() - start > seconds * 1000) throw new Error(`Waited ${seconds} s in vain until ${what}`);
    await setTimeout(20);
  }
  return Date.now() - start;
}
