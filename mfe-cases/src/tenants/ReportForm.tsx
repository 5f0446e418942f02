import { type PublicSite, TENANT_PHOTOS, tenantsApi } from '@precinct/shared-api/cases';
import { useApi } from '@precinct/shared-auth';
import { ApiForm, type Control, fieldsOf, FileInput } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { KnownOutages, SeparateFaultField } from './KnownOutages';
import { TenantFrame, TenantWait } from './TenantFrame';

const Field = fieldsOf(tenantsApi.raise);
const PHOTOS = { extensions: ['jpg', 'jpeg', 'png', 'gif'], otherwise: 'Choose a photo: JPEG, PNG or GIF' };

interface NativeChoiceProps extends Control<number> {
  options: { id: number; name: string }[];
  none: string;
  'aria-label'?: string;
}

/** A phone's own list is quicker than any that a page draws. */
function NativeChoice({ options, none, value, onChange, ...control }: NativeChoiceProps): ReactElement {
  return (
    <select
      {...control}
      value={value ?? ''}
      onChange={({ target }) => onChange?.(Number(target.value) || null)}
    >
      <option value="">{none}</option>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** One list for each level beneath a location, as far down as the tenant cares to go. */
function PlaceChoice({
  site,
  within,
  id,
  onChange,
}: Control<number> & { site: string; within: number }): ReactNode {
  const { data } = useApi(tenantsApi.location, { site, id: within }, { quiet: true });
  const [chosen, setChosen] = useState<number | null>(null);
  if (!data?.items.length) return null;
  function choose(place: number | null): void {
    setChosen(place);
    onChange?.(place ?? within);
  }
  return (
    <>
      <NativeChoice
        id={id}
        aria-label={id ? undefined : `Where in ${data.name}`}
        options={data.items}
        none={`${data.name}, or not sure`}
        value={chosen}
        onChange={choose}
      />
      {chosen && <PlaceChoice key={chosen} site={site} within={chosen} onChange={onChange} />}
    </>
  );
}

export function ReportForm({
  site: { id, site, name, contract_name, welcome },
}: {
  site: PublicSite;
}): ReactElement {
  const navigate = useNavigate();
  const [request_key] = useState(() => crypto.getRandomValues(new Uint32Array(6)).join('-').padEnd(24, '-'));
  const { data, error } = useApi(tenantsApi.location, { site, id }, { quiet: true });
  if (!data) return <TenantWait error={error} />;
  return (
    <TenantFrame title="Report a fault" subtitle={`${name} · ${contract_name}`}>
      {welcome && <p>{welcome}</p>}
      <ApiForm
        endpoint={tenantsApi.raise}
        initial={{ site, request_key }}
        submitLabel="Send report"
        onSaved={({ key }) => void navigate(`/tenants?case=${key}`)}
      >
        <KnownOutages site={site} within={id} />
        <Field name="feedback_detail" label="What is wrong?" required="Tell us what is wrong">
          <Input.TextArea rows={3} maxLength={2000} />
        </Field>
        {data.natures.length > 0 && (
          <Field name="nature_feedback_id" label="What kind of fault?">
            <NativeChoice options={data.natures} none="Not sure" />
          </Field>
        )}
        {data.items.length > 0 && (
          <Field name="property_id" label="Where?">
            <PlaceChoice site={site} within={id} />
          </Field>
        )}
        <SeparateFaultField site={site} within={id} />
        <Field name="other_locations" label="Exact spot" />
        <Field name="attachments" label={`Photos, up to ${TENANT_PHOTOS}`}>
          <FileInput multiple accept={PHOTOS} />
        </Field>
        <h2>If you would like to hear back</h2>
        <Field name={['requestor', 'name']} label="Your name">
          <Input autoComplete="name" />
        </Field>
        <Field name={['requestor', 'email']} label="Email">
          <Input inputMode="email" autoComplete="email" />
        </Field>
        <Field name={['requestor', 'phone']} label="Phone">
          <Input type="tel" autoComplete="tel" />
        </Field>
      </ApiForm>
    </TenantFrame>
  );
}
