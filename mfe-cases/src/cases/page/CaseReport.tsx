import type { Case, CaseField } from '@precinct/shared-api/cases';
import { Facts, formatDate, formatInstant, formatNumber, LinkIfAllowed, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

function shown({ kind }: CaseField, value: unknown): string | null {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'string') return null;
  return kind === 'Date' ? formatDate(value) : kind === 'Number' ? formatNumber(value) : value;
}

const lines = (...parts: (string | null)[]): string => parts.filter(Boolean).join('\n');

export function CaseReport({ record }: { record: Case }): ReactElement {
  const { contract_id, property_id, time_zone, escalated_at, remind_at, rating } = record;
  return (
    <Section title="Report">
      <Facts
        wide={['What was reported']}
        items={{
          'What was reported': record.feedback_detail,
          Location: (
            <LinkIfAllowed
              access="properties:read"
              place={record}
              to={`/v2/contract-client/${contract_id}/properties?within=${property_id}&filter={}`}
            >
              {record.root_path}
            </LinkIfAllowed>
          ),
          'Exact spot': record.other_locations,
          'Nature of feedback': record.nature_of_feedback,
          Category: record.service_category_name,
          'Fault type': record.fault_type,
          Priority: record.priority_name,
          'Person in charge': record.person_in_charge,
          Requestor: lines(record.requestor_name, record.requestor_phone, record.requestor_email),
          'Requestor type': lines(record.requestor_type, record.requestor_company),
          Reported: formatInstant(record.reported_at, time_zone),
          'Received by': record.avenue_of_feedback,
          Contract: record.contract_name,
          Escalated:
            escalated_at !== null &&
            lines(formatInstant(escalated_at, time_zone), `to ${record.escalated_to}`),
          [record.status === '4th ST Reminder' ? 'No response from' : 'Next reminder']:
            remind_at !== null && formatInstant(remind_at, time_zone),
          Rating: rating !== null && lines(`${rating} of 5`, record.rating_comment),
          ...Object.fromEntries(
            record.fields.map((field) => [field.label, shown(field, record.custom_fields[field.key])]),
          ),
        }}
      />
    </Section>
  );
}
