import {
  type Medium,
  type NoticeSubject,
  parametersOf,
  templatesApi,
} from '@precinct/shared-api/notifications';
import { type Control, fieldsOf } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import {
  type ChangeEvent,
  type FocusEvent,
  type ReactElement,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';

const Field = fieldsOf(templatesApi.create);

interface Cursor {
  box: HTMLInputElement | HTMLTextAreaElement;
  write?: (text: string) => void;
}

interface WordsProps extends Control<string> {
  isLong?: boolean;
  onCursor: (cursor: Cursor) => void;
}

function Words({ isLong, onCursor, value, onChange, ...control }: WordsProps): ReactElement {
  const props = {
    ...control,
    value: value ?? '',
    onChange: ({ target }: ChangeEvent<Cursor['box']>): void => onChange?.(target.value),
    onFocus: ({ target }: FocusEvent<Cursor['box']>): void => onCursor({ box: target, write: onChange }),
  };
  return isLong ? (
    <Input.TextArea {...props} autoSize={{ minRows: 5, maxRows: 18 }} />
  ) : (
    <Input {...props} autoComplete="off" />
  );
}

/** A template's title and text, and the parameters that go into whichever of them last had the cursor. */
export function WordingFields({
  subject,
  medium,
}: {
  subject?: NoticeSubject;
  medium: Medium;
}): ReactElement {
  const group = useRef<HTMLDivElement>(null);
  const cursor = useRef<Cursor>(null);
  const remember = (latest: Cursor): void => void (cursor.current = latest);
  const [inserted, setInserted] = useState<{ box: Cursor['box']; end: number }>();

  useLayoutEffect(() => {
    inserted?.box.focus();
    inserted?.box.setSelectionRange(inserted.end, inserted.end);
  }, [inserted]);

  function insert(name: string): void {
    const text = group.current?.querySelector('textarea');
    if (!cursor.current && text) {
      text.focus();
      text.setSelectionRange(text.value.length, text.value.length);
    }
    if (!cursor.current) return;
    const { box, write } = cursor.current;
    const upToCursor = `${box.value.slice(0, box.selectionStart ?? 0)}{{ ${name} }}`;
    write?.(upToCursor + box.value.slice(box.selectionEnd ?? 0));
    setInserted({ box, end: upToCursor.length });
  }

  return (
    <div ref={group}>
      <Field
        name="title"
        label={medium === 'Email' ? 'Subject' : 'Title'}
        required
        hint={medium === 'SMS' && 'It names the template. Only the text is sent.'}
      >
        <Words onCursor={remember} />
      </Field>
      <Field name="content" label="Text" required>
        <Words isLong onCursor={remember} />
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
