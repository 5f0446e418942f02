import { formatDate, formatInstant } from '@precinct/shared-api';
import type { Content } from 'pdfmake/interfaces';
import {
  type Context,
  type Download,
  factsTable,
  printPhotos,
  reportPdf,
  sectionTitle,
  titleOf,
} from '../../platform';
import { printSheet } from '../checklists';
import { letterheadOf, settingsOf } from '../contracts';
import type { WholeInspection } from './inspections';

export async function printInspection(ctx: Context, inspection: WholeInspection): Promise<Download> {
  const { job_number, time_zone } = inspection;
  const by = (name: string | null, time: string | null): string | null =>
    name && `${name}, ${formatInstant(time, time_zone)}`;
  const page: Content[] = [
    titleOf(`Safety inspection ${job_number}`),
    factsTable([
      ['Status', inspection.status],
      ['Inspected', formatDate(inspection.inspection_date)],
      ['Location', inspection.root_path],
      ['Equipment', inspection.equipment_lift_number],
      ['Supplier', inspection.supplier],
      ['Project', inspection.project_name],
      ['Project manager', inspection.project_manager],
      ['Infringements', String(inspection.number_of_infringements)],
      ['Submitted by', by(inspection.submitted_by, inspection.submitted_at)],
      ['Acknowledged by', by(inspection.acknowledged_by, inspection.acknowledged_at)],
    ]),
    await printSheet(ctx, inspection.checklist, { timeZone: time_zone, withPhotos: true, withPassed: true }),
  ];
  for (const [at, finding] of inspection.findings.entries()) {
    const facts = factsTable([
      ['Finding', finding.description],
      ['Infringement', finding.infringement_information],
      ['Corrective action', finding.corrective_action],
      ['Preventive action', finding.preventive_action],
      ['Responsible', finding.responsible_person],
      ['Issue', finding.issue_number && `${finding.issue_number}, ${finding.issue_status}`],
    ]);
    page.push(
      sectionTitle(`Finding ${at + 1}: ${finding.risk_level} risk`),
      facts,
      await printPhotos(ctx, finding.photos),
    );
  }
  return reportPdf(job_number, await letterheadOf(ctx, await settingsOf(ctx, inspection.contract_id)), [
    page,
  ]);
}
