import type { SetActiveEndpoint } from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { messages } from '../../messages';
import { BulkAction } from './actions';

/** Enable and Disable, for records that go out of use instead of being deleted. */
export function EnableActions<Params>({ endpoint }: { endpoint: SetActiveEndpoint<Params> }): ReactElement {
  const action = { endpoint, success: messages.updated };
  return (
    <>
      <BulkAction
        {...action}
        label="Enable"
        icon="check"
        confirm="Put these back in use?"
        input={{ active: true }}
      />
      <BulkAction
        {...action}
        label="Disable"
        icon="disable"
        confirm="Take these out of use? What refers to them stays as it is."
        input={{ active: false }}
      />
    </>
  );
}
