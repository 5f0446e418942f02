import { type Case, caseActionsApi, type CaseRemarkType, caseRemarkTypes } from '@precinct/shared-api/cases';
import type { Remark } from '@precinct/shared-api/platform';
import {
  fieldsOf,
  FormDialog,
  Icon,
  messages,
  RemarkFields,
  RemarkList,
  remarkValues,
  Section,
} from '@precinct/shared-ui';
import { Button, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import { useMayAmend } from './CaseFrame';

const Field = fieldsOf(caseActionsApi.remark);

const TYPES = Object.entries(caseRemarkTypes).map(([value, label]) => ({ value, label }));

export function CaseRemarks({ record }: { record: Case }): ReactElement {
  const [open, setOpen] = useState<'new' | Remark>();
  const canChange = useMayAmend(record);
  const edited = open === 'new' ? undefined : open;
  return (
    <Section
      title="Remarks"
      actions={
        canChange && (
          <Button icon={<Icon name="add" />} onClick={() => setOpen('new')}>
            Add remark
          </Button>
        )
      }
    >
      <RemarkList
        remarks={record.remarks}
        timeZone={record.time_zone}
        canChange={canChange}
        onEdit={setOpen}
        tagOf={({ remark_type }) => caseRemarkTypes[remark_type as CaseRemarkType]}
        empty="No actions or findings yet."
      />
      {open && (
        <FormDialog
          title={edited ? 'Edit remark' : 'Add remark'}
          endpoint={caseActionsApi.remark}
          initial={{
            id: record.id,
            remark_type: (edited?.remark_type ?? 'CaseActionTaken') as CaseRemarkType,
            ...remarkValues(edited),
          }}
          success={edited ? messages.updated : messages.added}
          onClose={() => setOpen(undefined)}
        >
          {!edited && (
            <Field
              name="remark_type"
              label="Kind"
              hint="A tenant with an account sees all but internal remarks."
            >
              <Radio.Group options={TYPES} />
            </Field>
          )}
          <RemarkFields photos={edited?.photos} />
        </FormDialog>
      )}
    </Section>
  );
}
