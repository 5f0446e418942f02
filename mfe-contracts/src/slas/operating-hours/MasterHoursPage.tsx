import { Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { HoursAndHolidays } from './HoursAndHolidays';

export default function MasterHoursPage(): ReactElement {
  return (
    <Page title="Master operating hours">
      <HoursAndHolidays />
    </Page>
  );
}
