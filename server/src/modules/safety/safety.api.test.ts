import { issuesApi } from '@precinct/shared-api/jobs';
import { inspectionsApi, safetyDashboardApi, safetyFindingsApi } from '@precinct/shared-api/safety';
import { addChecklist, photo, refusal, usePrecinct } from '../../testing';

const api = usePrecinct();
const [officer, supplier] = [api.as('officer'), api.as('supplier')];

async function draft() {
  const { id, checklist } = await officer.call(inspectionsApi.create, {
    ...{ contract_id: api.ids.contract.harbour, property_id: api.ids.property('Blk 21 Lighthouse Avenue'), supplier_id: api.ids.company.brightline },
    checklist_template_id: await addChecklist(api, [{ label: 'Barricaded', kind: 'Yes/No' }]),
  });
  const fail = () => officer.call(inspectionsApi.answer, { safety_job_id: id, entries: [{ id: checklist.content_checklist[0]!.id, value: 'No' }] });
  const finding = { safety_job_id: id, description: 'No barricade', risk_level: 'High', corrective_action: 'Put one up' } as const;
  return { id, fail, finding, submission: { id, status: 'Submitted' } as const };
}

test('an inspection is submitted with a finding for what failed, which raises an issue, and its supplier acknowledges it', async () => {
  const { id, fail, finding, submission } = await draft();
  expect(await officer.fail(inspectionsApi.setStatus, submission)).toEqual(refusal(422, '1 required entry'));
  await fail();
  expect(await officer.fail(inspectionsApi.setStatus, submission)).toEqual(refusal(422, 'Add a finding'));
  await officer.call(safetyFindingsApi.save, { ...finding, photos: [photo()] });
  expect(await supplier.fail(inspectionsApi.get, { id })).toEqual(refusal(404));

  const submitted = await officer.call(inspectionsApi.setStatus, submission);
  expect(submitted).toMatchObject({ score: '0.00', number_of_infringements: 1, submitted_by: 'Nurul Aisyah', findings: [{ issue_status: 'Open' }] });
  expect(await supplier.call(issuesApi.get, { id: submitted.findings[0]!.issue_id! })).toMatchObject({ priority: 'Urgent', description: 'No barricade\nTo do: Put one up', evidence: [{ photos: [{}] }] });
  expect(await officer.fail(safetyFindingsApi.save, finding)).toEqual(refusal(422, 'no longer change'));
  expect(await officer.fail(inspectionsApi.setStatus, { id, status: 'Acknowledged' })).toEqual(refusal(422, 'other than its inspector'));
  expect((await supplier.call(inspectionsApi.setStatus, { id, status: 'Acknowledged' })).acknowledged_by).toBe('Kelvin Ong');
});

test('a draft is deleted with its answers, findings and photos', async () => {
  const { id, fail, finding } = await draft();
  const counts = () => Promise.all((['checklist_answers', 'remarks', 'attachments'] as const).map(async (table) => (await api.db.selectFrom(table).select('id').execute()).length));
  const before = await counts();
  await fail();
  await officer.call(safetyFindingsApi.save, { ...finding, photos: [photo()] });
  await officer.call(inspectionsApi.delete, { ids: [id] });
  expect(await counts()).toEqual(before);
});

test("each of a half-year's figures agrees with its list, which has no drafts and no other half's", async () => {
  const period = { year: 2026, half: 1 };
  const dashboard = await officer.call(safetyDashboardApi.get, period);
  const partsOf = (...charts: (typeof dashboard.findings_by_month)[]) => charts.flat().flatMap(({ figures }) => figures);
  for (const { filter, value } of [...dashboard.inspections, ...partsOf(dashboard.inspections_by_month)])
    expect(String((await officer.call(safetyDashboardApi.inspections, { ...period, filter })).total)).toBe(value);
  for (const { filter, value } of [...dashboard.findings, ...partsOf(dashboard.findings_by_month, dashboard.findings_by_supplier)])
    expect(String((await officer.call(safetyDashboardApi.findings, { ...period, filter })).total)).toBe(value);
  const { items } = await officer.call(inspectionsApi.list);
  const expected = items.filter(({ status, inspection_date }) => status !== 'Draft' && inspection_date >= '2026-01-01');
  expect([Number(dashboard.inspections[0]!.value), expected.length < items.length]).toEqual([expected.length, true]);
});
