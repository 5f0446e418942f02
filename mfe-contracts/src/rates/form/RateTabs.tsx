import type { InputOf } from '@precinct/shared-api';
import type { ratesApi } from '@precinct/shared-api/contracts';
import { Badge, Form, Tabs } from 'antd';
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from 'react';
import { BasicFields } from './BasicFields';
import { JobFields } from './JobFields';
import { MaintenanceFields } from './MaintenanceFields';
import { PricingFields } from './PricingFields';
import type { RateFieldsProps } from './rate-field';
import { ScopeFields } from './ScopeFields';

interface RateTab {
  label: string;
  Fields: ComponentType<RateFieldsProps>;
  /** Those of its fields that can be refused. */
  names: (keyof InputOf<typeof ratesApi.create>)[];
}

const TABS: RateTab[] = [
  {
    label: 'Basic info',
    Fields: BasicFields,
    names: [
      'sor_code',
      'effective_date',
      'name',
      'sor_group_id',
      'service_category_id',
      'fault_type_id',
      'abbreviation',
      'tag',
      'description',
      'description_one',
      'description_two',
      'remarks',
    ],
  },
  {
    label: 'Pricing',
    Fields: PricingFields,
    names: [
      'unit_price',
      'unit_of_measurement',
      'original_unit_price',
      'min_qty',
      'max_qty',
      'fm_code_id',
      'warranty',
    ],
  },
  {
    label: 'Applies to',
    Fields: ScopeFields,
    names: [
      'default_supplier_id',
      'property_id',
      'equipment_group_id',
      'type_brand_id',
      'model_id',
      'contract_term_id',
      'location_info',
    ],
  },
  {
    label: 'Maintenance',
    Fields: MaintenanceFields,
    names: [
      'sor_recurring_mode_id',
      'tolerance_period',
      'standard_reference',
      'checklist_template_id',
      'pre_condition_checklist_template_id',
    ],
  },
  { label: 'Job rules', Fields: JobFields, names: ['number_of_required_signature', 'preset_actions'] },
];

function TabsWithErrors({ refused, ...fields }: RateFieldsProps & { refused: string[] }): ReactElement {
  const [open, setOpen] = useState(0);
  const [known, setKnown] = useState(refused);
  // Only a new error turns the tab, so that an old one does not pull the user away from what they are typing.
  if (known.join() !== refused.join()) {
    const tab = TABS.findIndex(({ names }) =>
      names.some((name) => refused.includes(name) && !known.includes(name)),
    );
    setKnown(refused);
    if (tab >= 0) setOpen(tab);
  }
  const element = useRef<HTMLDivElement>(null);
  // To a save, every error is new.
  useEffect(() => {
    const form = element.current?.closest('form');
    const forget = (): void => setKnown([]);
    form?.addEventListener('submit', forget);
    return () => form?.removeEventListener('submit', forget);
  }, []);
  return (
    <div ref={element}>
      <Tabs
        size="small"
        activeKey={String(open)}
        onChange={(key) => setOpen(Number(key))}
        style={{ marginTop: -8 }}
        items={TABS.map(({ label, Fields, names }, index) => ({
          key: String(index),
          forceRender: true,
          label: (
            <>
              {label}
              {names.some((name) => refused.includes(name)) && (
                <>
                  {' '}
                  <Badge status="error" />
                  <span className="visually-hidden">has errors</span>
                </>
              )}
            </>
          ),
          children: <Fields {...fields} />,
        }))}
      />
    </div>
  );
}

/** A rate's fields. A save that is refused opens the first tab with an error. */
export function RateTabs(props: RateFieldsProps): ReactElement {
  return (
    <Form.Item noStyle shouldUpdate>
      {(form) => (
        <TabsWithErrors
          {...props}
          refused={form
            .getFieldsError()
            .flatMap(({ name, errors }) => (errors.length > 0 ? [name.join('.')] : []))}
        />
      )}
    </Form.Item>
  );
}
