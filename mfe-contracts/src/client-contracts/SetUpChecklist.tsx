import './client-contracts.css';
import { type SetUpStep, setUpSteps } from '@precinct/shared-api/contracts';
import { Icon, LinkIfAllowed, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { contractTab } from '../addresses';
import { missingSteps, steps } from './set-up-steps';

interface SetUpChecklistProps {
  contract_id: number;
  counts: Record<SetUpStep, number>;
}

export function SetUpChecklist({ contract_id, counts }: SetUpChecklistProps): ReactElement {
  const missing = missingSteps(counts).length;
  return (
    <Section
      title={missing > 0 ? 'Still to be set up' : 'Everything is set up'}
      actions={
        <span className="soft figures">
          {setUpSteps.length - missing} of {setUpSteps.length} done
        </span>
      }
    >
      <ol className="set-up">
        {setUpSteps.map((step, at) => {
          const { label, purpose, tab, access } = steps[step];
          const isDone = counts[step] > 0;
          return (
            <li key={step} className={isDone ? 'is-done' : undefined}>
              <span className="set-up-mark" aria-hidden>
                {isDone ? <Icon name="check" size={13} /> : at + 1}
              </span>
              <div>
                <LinkIfAllowed
                  access={access}
                  place={{ contract_id, anywhere: true }}
                  to={contractTab(contract_id, tab)}
                >
                  {label}
                </LinkIfAllowed>
                <p className="soft">
                  {isDone ? `${counts[step].toLocaleString('en')} added` : `To do: ${purpose.toLowerCase()}`}
                </p>
              </div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
