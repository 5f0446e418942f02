import { addDays } from '@precinct/shared-api';
import { complianceApi, defaultLiftRules, liftCertificatesApi } from '@precinct/shared-api/lifts';
import { importSamples, resourceSamples } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { MARK, type World } from './world';

// No stranger has a duty on the lift contract.
const caller = ({ api }: World) => api.as('manager');
const lifts = ({ api }: World) => ({ contract_id: api.ids.contract.lifts });
const ofLifts = { scope: hidden, caller, shows: 'LIFT-021A' };

let day = 0;
const certificate = async (world: World) => ({
  equipment_id: (await caller(world).call(complianceApi.list)).items[0]!.id,
  kind: 'Load test' as const,
  reference: MARK,
  issued_on: addDays('2020-01-01', ++day),
});

export const complianceSamples = [
  sample(complianceApi.list, ofLifts),
  sample(complianceApi.export, ofLifts),
  sample(complianceApi.lifts, ofLifts),
  sample(complianceApi.figures, { ...ofLifts, shows: '"value":"36"' }),
  sample(complianceApi.contracts, { ...ofLifts, shows: 'Harbourside Lifts' }),
  sample(complianceApi.rules, { scope: notFound, caller, input: lifts }),
  sample(complianceApi.saveRules, {
    scope: notFound,
    caller,
    input: (world) => ({ ...lifts(world), ...defaultLiftRules }),
  }),
  ...[
    ...resourceSamples(
      liftCertificatesApi,
      { list: hidden, get: notFound, create: notFound, change: notFound },
      certificate,
    ),
    ...importSamples(liftCertificatesApi.import, 'Tag,Kind,Date\nLIFT-021A,Load test,2019-05-05', {
      scope: notFound,
      templateScope: notFound,
      params: lifts,
    }),
  ].map((one) => ({ ...one, caller })),
];
