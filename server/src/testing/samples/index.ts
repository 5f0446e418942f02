import { adminSamples } from './admin-samples';
import { contractSamples } from './contract-samples';
import { financeSamples } from './finance-samples';
import { platformSamples } from './platform-samples';
import { releaseSamples } from './release-samples';
import type { Sample } from './sample';
import { sessionSamples } from './session-samples';
import { workSamples } from './work-samples';

/** One valid call of every endpoint. `every-endpoint.api.test.ts` fails for an endpoint that has none. */
export const samples: Sample[] = [
  ...sessionSamples,
  ...platformSamples,
  ...contractSamples,
  ...workSamples,
  ...financeSamples,
  ...adminSamples,
  ...releaseSamples,
];
