import {
  addressBookApi,
  caseActionsApi,
  escalationMappingsApi,
  mailingListsApi,
  nltContractsApi,
} from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { eventTriggers } from '@precinct/shared-api/notifications';
import { addCase, refusal, unique, usePrecinct } from '../../../testing';

const api = usePrecinct();
const manager = api.as('manager');

async function fibre() {
  const contract_id = (await manager.call(nltContractsApi.search, {})).items[0]!.id;
  const contact = await manager.call(addressBookApi.create, {
    contract_id,
    display_name: 'Sam Lee',
    email: `${unique('sam')}@example.test`,
  });
  const team = await manager.call(mailingListsApi.create, {
    contract_id,
    name: unique('Team'),
    contact_ids: [contact.id],
  });
  return { contract_id, contact, team, mapping: { contract_id, to_team_id: team.id } };
}

test('a new mapping decides whom an escalation goes to', async () => {
  const { contract_id, contact, team, mapping } = await fibre();
  const saved = await manager.call(escalationMappingsApi.create, { ...mapping, centre_office: 'east' });
  expect(saved.centre_office).toBe('East');

  const [place] = (await manager.call(contractLookups.properties, { contract_id, search: '#B1-12' })).items;
  const { id } = await addCase(api, { contract_id, property_id: place!.id });
  expect(await manager.call(caseActionsApi.escalationDraft, { id })).toMatchObject({
    team: team.name,
    to: [contact.email],
  });
  expect(await manager.fail(mailingListsApi.delete, { ids: [team.id] })).toEqual(
    refusal(422, 'escalation mappings'),
  );
  expect(await manager.fail(addressBookApi.delete, { ids: [contact.id] })).toEqual(
    refusal(422, 'mailing lists'),
  );
});

test('a mapping is refused if it repeats another, or names an unknown office or a template of another trigger', async () => {
  const { mapping } = await fibre();
  const other = api.db
    .selectFrom('notification_templates')
    .select('id')
    .where('event_trigger_id', '=', eventTriggers.case_logged.id);
  const fail = (changes: object) => manager.fail(escalationMappingsApi.create, { ...mapping, ...changes });

  expect(await fail({})).toEqual(refusal(422, 'There is a mapping for such cases already'));
  expect(await fail({ centre_office: 'Nroth' })).toEqual(refusal(422, '', 'centre_office'));
  expect(await fail({ notification_template_id: (await other.executeTakeFirstOrThrow()).id })).toEqual(
    refusal(422, 'NLT escalation', 'notification_template_id'),
  );
});

test('a team takes contacts of its own contract only, and a save replaces its members', async () => {
  const [{ team, contact }, { contact: second }] = [await fibre(), await fibre()];
  const elsewhere = { contract_id: api.ids.contract.harbour, name: 'Lifts', contact_ids: [contact.id] };
  expect(await manager.fail(mailingListsApi.create, elsewhere)).toEqual(refusal(422, '', 'contact_ids'));
  expect(
    await manager.call(mailingListsApi.update, { ...team, contact_ids: [second.id, second.id] }),
  ).toMatchObject({
    member_count: 1,
    member_emails: second.email,
  });
});
