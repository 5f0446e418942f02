import './slas.css';
import { wallClock } from '@precinct/shared-api';
import { type ContractHeading, type Sla, slasApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { DateInput, FieldRow, Loaded, Section, TimeInput } from '@precinct/shared-ui';
import { Segmented } from 'antd';
import { type ReactElement, useState } from 'react';
import { DueWorking } from './DueWorking';
import { type SlaTarget, slaTargets } from './sla-targets';

/** Shows when work raised at some moment would be due, under an SLA that need not have been saved. */
export function SlaCalculator({
  contract,
  sla,
}: {
  contract: ContractHeading;
  sla: Partial<Sla>;
}): ReactElement {
  const [raised, setRaised] = useState<Record<'date' | 'time', string | null>>(() =>
    wallClock(new Date(), contract.time_zone),
  );
  const [target, setTarget] = useState<SlaTarget>('complete_minutes');
  const input = {
    contract_id: contract.id,
    operating_hour_id: sla.operating_hour_id ?? undefined,
    start: `${raised.date}T${raised.time}`,
    minutes: sla[target] ?? 0,
  };
  const isComplete = slasApi.preview.input.safeParse(input).success;
  const query = useApi(slasApi.preview, isComplete ? input : null, { keepPrevious: true, quiet: true });
  return (
    <Section title="Try it" hint={`Times are those of ${contract.time_zone}.`}>
      <div className="sla-calculator">
        <FieldRow>
          <label>
            Raised on
            <DateInput value={raised.date} onChange={(date) => setRaised({ ...raised, date })} />
          </label>
          <label>
            At
            <TimeInput value={raised.time} onChange={(time) => setRaised({ ...raised, time })} />
          </label>
        </FieldRow>
        <Segmented<SlaTarget>
          block
          aria-label="Time to try"
          options={slaTargets.map(({ name, label }) => ({ value: name, label }))}
          value={target}
          onChange={setTarget}
        />
        {isComplete ? (
          <Loaded query={query}>
            {(working) => <DueWorking {...working} timeZone={contract.time_zone} />}
          </Loaded>
        ) : (
          <p className="soft">
            {input.minutes
              ? 'Enter a date, a time of day, and a target of at most a year.'
              : 'Enter this time in the form to see when it would be up.'}
          </p>
        )}
      </div>
    </Section>
  );
}
