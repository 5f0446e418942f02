import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { HoursAndHolidays } from './HoursAndHolidays';

export default function MasterHoursPage(): ReactElement {
  return (
    <Page title="Operating hours">
      <HoursAndHolidays />
    </Page>
  );
}
