import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createStore, removeStore } from './stores';

/** In a process of its own, which gives back the memory that creating an embedded store takes. */
export default async function buildTemplate() {
  const template = await createStore();
  process.env.PRECINCT_TEST_TEMPLATE = JSON.stringify(template);
  try {
    execFileSync(process.execPath, ['--import', 'tsx', join(__dirname, 'load-template.ts')], {
      stdio: 'inherit',
    });
  } catch (error) {
    await removeStore(template);
    throw error;
  }
}
