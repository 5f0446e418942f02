import { type Medium, templatesApi } from '@precinct/shared-api/notifications';
import { useApi } from '@precinct/shared-auth';
import { formatCount, Section, useDebounced } from '@precinct/shared-ui';
import { Alert, Form } from 'antd';
import type { ReactElement } from 'react';

/** The form's words as the server would fill them in, shortly after each change. */
export function TemplatePreview(): ReactElement {
  const event_trigger_id = Form.useWatch<number | undefined>('event_trigger_id');
  const medium = Form.useWatch<Medium | undefined>('medium');
  const title = useDebounced(Form.useWatch<string | undefined>('title'))?.trim();
  const content = useDebounced(Form.useWatch<string | undefined>('content'))?.trim();
  const wording = event_trigger_id && title && content ? { event_trigger_id, title, content } : null;
  const { data, error } = useApi(templatesApi.preview, wording, { quiet: true, keepPrevious: true });

  return (
    <Section title="Preview" hint="With an example for each parameter.">
      {error && <Alert showIcon role="status" type="warning" title={error.message} />}
      {!wording && <p className="soft">It appears once there is a trigger, a title and a text.</p>}
      {wording && data && !error && (
        <div className="template-preview">
          {medium !== 'SMS' && <strong>{data.title}</strong>}
          <p>{data.content}</p>
          {medium === 'SMS' && (
            <small className="soft">
              {formatCount([...data.content].length, ['character', 'characters'])}
            </small>
          )}
        </div>
      )}
    </Section>
  );
}
