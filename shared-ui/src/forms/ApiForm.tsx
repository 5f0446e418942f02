import type { DataEndpoint, InputOf, OutputOf, Progress as Step } from '@precinct/shared-api';
import { ApiFailure, useAction } from '@precinct/shared-auth';
import { Alert, Button, Form, type FormInstance, Progress } from 'antd';
import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { toast } from '../theme/toast';
import { fieldLabel } from './field-label';
import { setUnsaved } from './unsaved-work';
import './forms.css';

export interface ApiFormProps<E extends DataEndpoint> {
  endpoint: E;
  /** The fields' first values. Those without a field, such as `id` and `version`, are sent as they are. */
  initial?: Partial<InputOf<E>>;
  /** For a form whose fields are not quite the endpoint's input. */
  toInput?: (values: InputOf<E>) => InputOf<E>;
  /** Pass one to watch or set fields. */
  form?: FormInstance;
  submitLabel?: string;
  danger?: boolean;
  /** The toast after a save. */
  success?: string;
  /** The toast when a save fails for another reason than its input. */
  failure?: string;
  onSaved?: (output: OutputOf<E>) => void;
  onCancel?: () => void;
  /** For a user who may see the values but not save them. */
  readOnly?: boolean;
  /** For work that may take long: the server's progress is shown above the buttons. */
  showsProgress?: boolean;
  /** More buttons, before the form's own. */
  buttons?: ReactNode;
  children: ReactNode;
}

type Path = (string | number)[];

const pathOf = (name: string): Path =>
  name.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part));

/** A form that calls an endpoint, shows the server's errors beside their fields, and guards unsaved work. */
export function ApiForm<E extends DataEndpoint>(props: ApiFormProps<E>): ReactElement {
  const {
    endpoint,
    initial,
    toInput,
    submitLabel = 'Save',
    danger,
    success,
    onSaved,
    onCancel,
    readOnly,
    buttons,
    children,
  } = props;
  const [form] = Form.useForm(props.form);
  const { run, isRunning } = useAction(endpoint, { failure: props.failure });
  const [problem, setProblem] = useState<Pick<ApiFailure, 'message' | 'link'>>();
  const [step, setStep] = useState<Step>();
  // The version sent is the one that was shown. If it followed a refresh, a stale form would overwrite unnoticed.
  const [firstValues] = useState(initial);
  const name = useId();
  const typedIn = useRef(new Set<string>());
  useEffect(() => () => setUnsaved(form, false), [form]);

  function showFailure({ message, fields, link }: ApiFailure): void {
    if (link) return setProblem({ message, link });
    const shown = new Set(form.getFieldsError().map((field) => field.name.join('.')));
    // An error in one item of a list stands beside the list, if the item has no field of its own.
    const errors = Object.entries(fields)
      .map(([field, error]) => [shown.has(field) ? field : field.replace(/\.\d+$/, ''), error] as const)
      .filter(([field]) => shown.has(field));
    form.setFields(errors.map(([field, error]) => ({ name: pathOf(field), errors: [error] })));
    if (errors[0]) form.scrollToField(pathOf(errors[0][0]), { focus: true });
    // A toast is gone in three seconds. What has no field to stand beside stays above the buttons.
    else setProblem({ message });
  }

  // After a 409 the record has been read again, so `initial` holds what the other person saved.
  const versionIn = (values: unknown): unknown => (values as { version?: number } | undefined)?.version;
  const isBehind = problem !== undefined && versionIn(initial) !== form.getFieldValue('version');

  function catchUp(): void {
    form.setFieldsValue(
      Object.fromEntries(Object.entries(initial ?? {}).filter(([field]) => !typedIn.current.has(field))),
    );
    setProblem(undefined);
  }

  async function submit(): Promise<void> {
    setProblem(undefined);
    const values = form.getFieldsValue(true) as InputOf<E>;
    const output = await run(toInput ? toInput(values) : values, {
      onProgress: props.showsProgress ? setStep : undefined,
      labelOf: (path) => fieldLabel(name, path),
    });
    setStep(undefined);
    if (output instanceof ApiFailure) return showFailure(output);
    setUnsaved(form, false);
    if (success) toast.success(success);
    onSaved?.(output);
  }

  return (
    <Form
      form={form}
      name={name}
      layout="vertical"
      disabled={readOnly}
      initialValues={firstValues}
      scrollToFirstError={{ focus: true }}
      onValuesChange={(changed: object) => {
        for (const field of Object.keys(changed)) typedIn.current.add(field);
        setUnsaved(form, true);
        if (!isBehind) setProblem(undefined);
      }}
      onFinish={() => void (isRunning || submit())}
    >
      {children}
      {step && (
        <div role="status" className="figures">
          {step.step}: {step.done.toLocaleString('en')} of {step.total.toLocaleString('en')}
          <Progress aria-label={step.step} percent={(100 * step.done) / step.total} showInfo={false} />
        </div>
      )}
      {problem && (
        <Alert
          type="error"
          showIcon
          title={problem.message}
          description={
            problem.link && (
              // In a tab of its own, so that what was typed stays to compare with it.
              <Link to={problem.link.address} target="_blank">
                {problem.link.label}
              </Link>
            )
          }
          action={
            isBehind && (
              <Button size="small" onClick={catchUp}>
                Reload, keeping what I typed
              </Button>
            )
          }
          style={{ margin: '10px 0 14px' }}
        />
      )}
      <div className="form-buttons">
        {buttons}
        {onCancel && !readOnly && <Button onClick={onCancel}>Cancel</Button>}
        {!readOnly && (
          <Button type="primary" htmlType="submit" danger={danger} loading={isRunning}>
            {submitLabel}
          </Button>
        )}
      </div>
    </Form>
  );
}
