import {
  eventTriggers,
  eventTriggersApi,
  myNotificationsApi,
  smsApi,
  templatesApi,
} from '@precinct/shared-api/notifications';
import { belonging, make, resourceSamples } from './resource-samples';
import { sample } from './sample';
import { MARK, marked, type World } from './world';

const wording = () => ({
  event_trigger_id: eventTriggers.order_verified.id,
  title: marked(),
  content: '{{ order_number }}',
});

const template = ({ contract_id }: World) => ({
  ...wording(),
  contract_id,
  medium: 'Email' as const,
  recipients: [{ party: 'Author' as const }],
});

/** Nothing is sent to it, because these tests start no workers. */
const gateway = {
  url: 'http://127.0.0.1:9/sms',
  format: 'json',
  to_field: 'to',
  text_field: 'text',
} as const;

export const notificationSamples = [
  ...resourceSamples(templatesApi, belonging.ofContract, template),
  sample(templatesApi.clone, {
    scope: belonging.ofContract.change,
    input: async (world) => ({
      ids: [(await make(world, templatesApi.create, template)).id],
      contract_id: world.contract_id,
    }),
  }),
  sample(templatesApi.preview, { scope: 'none', shows: 'RWO-', input: wording }),
  sample(templatesApi.roles, { scope: belonging.ofInstallation.list, shows: 'Auditor' }),
  sample(eventTriggersApi.list, { scope: 'none', shows: 'Order issued' }),
  sample(eventTriggersApi.parameters, { scope: 'none', shows: 'order_number' }),

  sample(myNotificationsApi.list, { scope: 'none' }),
  sample(myNotificationsApi.count, { scope: 'none', shows: 'unread' }),
  sample(myNotificationsApi.read, { scope: 'none', shows: 'unread' }),

  sample(smsApi.gateway, { scope: 'none' }),
  sample(smsApi.saveGateway, { scope: 'none', shows: MARK, input: () => ({ ...gateway, sender: MARK }) }),
  sample(smsApi.test, {
    scope: 'none',
    async input(world) {
      await make(world, smsApi.saveGateway, () => gateway);
      return { phone: '+65 6123 4567' };
    },
  }),
  sample(smsApi.list, { scope: 'none' }),
];
