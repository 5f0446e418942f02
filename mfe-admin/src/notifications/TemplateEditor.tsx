import type { InputOf } from '@precinct/shared-api';
import {
  eventTriggers,
  media,
  noticeModules,
  noticeSubjects,
  type NotificationTemplate,
  templatesApi,
  triggerList,
  triggerWithId,
} from '@precinct/shared-api/notifications';
import type { FileLink } from '@precinct/shared-api/platform';
import { useCan } from '@precinct/shared-auth';
import {
  ApiForm,
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FileInput,
  messages,
  MomentInput,
  NumberInput,
  Section,
  SplitLayout,
} from '@precinct/shared-ui';
import { Checkbox, Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { RecipientsInput } from './RecipientsInput';
import { TemplatePreview } from './TemplatePreview';
import { WordingFields } from './WordingFields';
import { listOf } from './addresses';
import { mayChange } from './may-change';
import './templates.css';

type Values = InputOf<typeof templatesApi.create>;

const Field = fieldsOf(templatesApi.create);

const TRIGGER_CHOICES = noticeModules.map((module) => ({
  label: module,
  options: triggerList
    .filter(({ subject }) => noticeSubjects[subject].module === module)
    .map(({ id, name }) => ({ value: id, label: name })),
}));

/** Its recipients come from the NLT escalation mapping. */
const ESCALATION = eventTriggers.nlt_escalation.id;

const BLANK: Partial<Values> = { medium: 'Email', active: true, recipients: [{ line: 'to' }] };

function AttachmentFields({ stored }: { stored: FileLink[] }): ReactElement {
  return (
    <Section title="Attachments">
      {stored.length > 0 && (
        <Field name="attachment_del_ids" label="Sent with every mail">
          <Checkbox.Group className="stored-files">
            {stored.map(({ id, file_name, url }) => (
              <div key={id}>
                <a href={url} target="_blank" rel="noreferrer">
                  {file_name}
                </a>
                <Checkbox value={id} aria-label={`Remove ${file_name}`}>
                  Remove
                </Checkbox>
              </div>
            ))}
          </Checkbox.Group>
        </Field>
      )}
      <Field name="files" label="Add files">
        <FileInput multiple />
      </Field>
    </Section>
  );
}

function RepeatFields({ until, timeZone }: { until: string; timeZone: string }): ReactElement {
  const repeats = Form.useWatch<boolean | undefined>('is_repeat');
  return (
    <Section title="Repeats">
      <Field name="is_repeat" label={`Send it again until ${until}`} checkbox />
      {repeats && (
        <>
          <FieldRow>
            <Field name="repeat_hours" label="Every" required>
              <NumberInput suffix="hours" />
            </Field>
            <Field name="repeat_end_times" label="At most">
              <NumberInput suffix="times" />
            </Field>
          </FieldRow>
          <Field name="repeat_end_datetime" label="Not after" hint="Give a number of times, an end, or both.">
            <MomentInput timeZone={timeZone} />
          </Field>
        </>
      )}
    </Section>
  );
}

interface TemplateEditorProps {
  /** Null among the masters. */
  contractId: number | null;
  /** Left out, it adds one. */
  template?: NotificationTemplate;
  readOnly?: boolean;
}

export function TemplateEditor({ contractId, template, readOnly }: TemplateEditorProps): ReactElement {
  const [form] = Form.useForm<Values>();
  const navigate = useNavigate();
  const isLocked = !mayChange(useCan(), template ? 'update' : 'create', contractId) || readOnly;
  const trigger = triggerWithId(Form.useWatch('event_trigger_id', form) ?? 0);
  const medium = Form.useWatch('medium', form) ?? template?.medium ?? 'Email';
  const timeZone = template?.time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const stored = template?.attachments ?? [];

  /** What the trigger or the medium has no use for is hidden, and so is not sent. */
  function toInput({ recipients = [], ...values }: Values): Values {
    const isEmail = medium === 'Email';
    const named = recipients.filter(({ party, role_id, address }) =>
      [party, role_id, address?.trim()].some(Boolean),
    );
    return {
      ...values,
      recipients:
        trigger?.id === ESCALATION ? [] : named.map((one) => (isEmail ? one : { ...one, line: 'to' })),
      is_repeat: Boolean(values.is_repeat && trigger?.repeatsUntil),
      ...(!isEmail && { files: [], attachment_del_ids: stored.map(({ id }) => id) }),
    };
  }

  return (
    <ApiForm
      form={form}
      endpoint={(template ? templatesApi.update : templatesApi.create) as typeof templatesApi.create}
      initial={template ?? { ...BLANK, contract_id: contractId }}
      toInput={toInput}
      readOnly={isLocked}
      success={template ? messages.updated : messages.added}
      onSaved={() => void navigate(listOf(contractId))}
      onCancel={() => void navigate(listOf(contractId))}
    >
      <SplitLayout
        wideAside
        aside={
          <>
            <TemplatePreview />
            {trigger?.repeatsUntil && <RepeatFields until={trigger.repeatsUntil} timeZone={timeZone} />}
            {medium === 'Email' && <AttachmentFields stored={stored} />}
          </>
        }
      >
        <Section title="Message">
          <FieldRow>
            <Field name="event_trigger_id" label="Event trigger" required>
              <Select options={TRIGGER_CHOICES} showSearch={{ optionFilterProp: 'label' }} virtual={false} />
            </Field>
            <Field name="medium" label="Medium" required>
              <ChoiceInput choices={media} />
            </Field>
          </FieldRow>
          <WordingFields subject={trigger?.subject} medium={medium} />
          <FieldRow>
            <Field name="remark" label="Remark" />
            <Field name="recipient_remark" label="Recipient remark" />
          </FieldRow>
          <Field name="active" label="Active" checkbox />
        </Section>
        <Section
          title="Recipients"
          hint="Users are told only of records that they may open, and not of what they did themselves."
        >
          {trigger?.id === ESCALATION ? (
            <p>The NLT escalation mapping says who gets this one.</p>
          ) : (
            <Field name="recipients" label="Who is told" required="Say whom it goes to">
              <RecipientsInput
                medium={medium}
                parties={trigger ? noticeSubjects[trigger.subject].parties : []}
              />
            </Field>
          )}
        </Section>
      </SplitLayout>
    </ApiForm>
  );
}
