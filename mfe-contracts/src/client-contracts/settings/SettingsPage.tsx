import { type ContractSettings, contractSettingsApi } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import { ApiForm, ColumnLayout, Loaded, messages, Section, useRecordId } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { ContractFrame } from '../ContractFrame';

interface SettingsPageProps {
  title: string;
  hint: string;
  endpoint: (typeof contractSettingsApi)['saveGeneral' | 'saveReport' | 'saveMaintenance'];
  buttons?: ReactNode;
  /** The form's fields. */
  children: ReactNode;
}

function SettingsForm({
  title,
  hint,
  settings,
  ...props
}: SettingsPageProps & { settings: ContractSettings }): ReactElement {
  const [form] = Form.useForm();
  const mayUpdate = useCan()('contractinfo:update', settings);
  return (
    <Section title={title} hint={mayUpdate ? hint : `${hint} Your role cannot change these.`}>
      <ApiForm
        {...props}
        form={form}
        initial={settings}
        readOnly={!mayUpdate}
        success={messages.updated}
        onSaved={(saved) => form.setFieldsValue(saved)}
      />
    </Section>
  );
}

/** A tab that holds one part of a contract's settings. */
export function SettingsPage(props: SettingsPageProps): ReactElement {
  const query = useApi(contractSettingsApi.get, { contract_id: useRecordId() });
  return (
    <ContractFrame>
      {({ id }) => (
        <ColumnLayout narrow>
          <Loaded query={query}>
            {(settings) => <SettingsForm key={id} {...props} settings={settings} />}
          </Loaded>
        </ColumnLayout>
      )}
    </ContractFrame>
  );
}
