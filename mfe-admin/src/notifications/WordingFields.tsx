import {
  type Medium,
  type NoticeSubject,
  parametersOf,
  templatesApi,
} from '@precinct/shared-api/notifications';
import { fieldsOf } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type FocusEvent, type ReactElement, useRef } from 'react';

const Field = fieldsOf(templatesApi.create);

type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** A template's title and text, and the parameters that go into whichever of them last had the cursor. */
export function WordingFields({
  subject,
  medium,
}: {
  subject?: NoticeSubject;
  medium: Medium;
}): ReactElement {
  const group = useRef<HTMLDivElement>(null);
  const lastUsed = useRef<TextBox>(null);
  const remember = ({ target }: FocusEvent<TextBox>): void => void (lastUsed.current = target);

  function insert(name: string): void {
    const box = lastUsed.current ?? group.current?.querySelector('textarea');
    if (!box) return;
    const { length } = box.value;
    const [start, end] = lastUsed.current
      ? [box.selectionStart ?? length, box.selectionEnd ?? length]
      : [length, length];
    box.focus();
    box.setRangeText(`{{ ${name} }}`, start, end, 'end');
    // As if it were typed, so that the form checks it and counts it as unsaved work.
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }

  return (
    <div ref={group}>
      <Field
        name="title"
        label={medium === 'Email' ? 'Subject' : 'Title'}
        required
        hint={medium === 'SMS' && 'It names the template. Only the text is sent.'}
      >
        <Input autoComplete="off" onFocus={remember} />
      </Field>
      <Field name="content" label="Text" required>
        <Input.TextArea autoSize={{ minRows: 5, maxRows: 18 }} onFocus={remember} />
      </Field>
      <div className="template-parameters" role="group" aria-label="Parameters">
        <span className="soft">
          {subject ? 'Insert at the cursor:' : 'Choose an event trigger to see its parameters.'}
        </span>
        {subject &&
          parametersOf(subject).map(({ name, description }) => (
            <Button key={name} size="small" title={description} onClick={() => insert(name)}>
              {name}
            </Button>
          ))}
      </div>
    </div>
  );
}
