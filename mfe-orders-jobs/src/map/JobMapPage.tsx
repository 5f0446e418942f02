import './job-map.css';
import { equals } from '@precinct/shared-api';
import { jobMapApi, type JobPin, jobsApi } from '@precinct/shared-api/jobs';
import { useApi, useSession } from '@precinct/shared-auth';
import { formatCount, listAddress, Loaded, Page, useAddressValues } from '@precinct/shared-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { ALL_JOBS } from '../jobs/job-address';
import { describePin } from './describe-pin';
import { mapFilter } from './map-filter';
import { MapFilters } from './MapFilters';

const PinMap = lazy(() => import('./PinMap'));
const { noun } = jobsApi.list;

export default function JobMapPage(): ReactElement {
  const filter = mapFilter(useAddressValues());
  const contractId = useSession((session) => session.contractId);
  const query = useApi(
    jobMapApi.get,
    { filter: { ...filter, ...(contractId && { contract_id: equals(contractId) }) } },
    { keepPrevious: true },
  );
  const jobsAt = ({ property_id }: JobPin): string =>
    `${listAddress(ALL_JOBS, filter)}&within=${property_id}&own_pin=true`;
  return (
    <Page title="Job map">
      <MapFilters />
      <Loaded query={query}>
        {({ pins, unplaced, tiles }) => (
          <div className="job-map" aria-busy={query.isFetching}>
            <div className="job-map-ground">
              <Suspense>
                <PinMap pins={pins} tiles={tiles} addressOf={jobsAt} />
              </Suspense>
              <p className="soft">
                A circle is red if one of its jobs has expired.
                {!tiles &&
                  ' The map has no background. An administrator can give it one by setting MAP_TILE_URL on the server.'}
              </p>
            </div>
            <section className="job-map-places" aria-label="Places">
              <div role="status">
                <strong>
                  {formatCount(
                    pins.reduce((sum, { total }) => sum + total, 0),
                    noun,
                  )}{' '}
                  at {formatCount(pins.length, ['place', 'places'])}
                </strong>
                <p className="soft">
                  {unplaced > 0 &&
                    `${formatCount(unplaced, ['more job has', 'more jobs have'])} no coordinates. Give them to the place, or to one above it.`}
                  {unplaced === 0 &&
                    (pins.length > 0 ? 'Every job has coordinates.' : 'No job matches these filters.')}
                </p>
              </div>
              <ul>
                {pins.map((pin) => (
                  <li key={pin.property_id}>
                    <Link to={jobsAt(pin)}>
                      <span>{pin.name}</span> <span className="figures">{formatCount(pin.total, noun)}</span>
                    </Link>
                    <small className="soft">{describePin(pin)}</small>
                  </li>
                ))}
              </ul>
            </section>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
