import { type Filter, wallClock } from '@precinct/shared-api';
import { useProfile, useSession } from '@precinct/shared-auth';
import { Icon, listAddress, Page } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useMatch, useNavigate, useSearchParams } from 'react-router-dom';
import { HALF_YEAR_FINDINGS, HALF_YEAR_INSPECTIONS } from '../safety-address';
import { FindingsView, InspectionsView } from './half-year-views';
import { halfYearIn, halfYearQuery, nameHalfYear, stepHalfYear } from './half-years';

export default function HalfYearPage(): ReactElement {
  const navigate = useNavigate();
  const [address] = useSearchParams();
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const period = halfYearIn(address, wallClock(new Date(), useProfile().time_zone).date);
  const showsFindings = useMatch(HALF_YEAR_FINDINGS) !== null;
  const [page, View] = showsFindings
    ? [HALF_YEAR_FINDINGS, FindingsView]
    : [HALF_YEAR_INSPECTIONS, InspectionsView];
  const link = (filter: Filter, to = period): string => `${listAddress(page, filter)}&${halfYearQuery(to)}`;
  // The filter is dropped, because it may name a month of the half-year that is left.
  const step = (by: 1 | -1): void => void navigate(link({}, stepHalfYear(period, by)));
  return (
    <Page
      title="Six-monthly safety"
      tabs={[
        { label: 'Inspections', to: `${HALF_YEAR_INSPECTIONS}?${halfYearQuery(period)}` },
        { label: 'Findings', to: `${HALF_YEAR_FINDINGS}?${halfYearQuery(period)}` },
      ]}
      actions={
        <>
          <Button aria-label="Previous half-year" icon={<Icon name="previous" />} onClick={() => step(-1)} />
          <strong role="status" style={{ minWidth: 156, textAlign: 'center' }}>
            {nameHalfYear(period)}
          </strong>
          <Button aria-label="Next half-year" icon={<Icon name="next" />} onClick={() => step(1)} />
        </>
      }
    >
      <View period={{ ...period, contract_id }} link={link} />
    </Page>
  );
}
