import { useCan } from '@precinct/shared-auth';
import { PageReportContext, type SlotHostProps } from '@precinct/shared-ui/base';
import type { ReactElement } from 'react';
import { PartFailure } from './failure-notices';
import { loadDefinition } from './load-remote';
import { Loadable, type Loader } from './Loadable';
import { useManifests } from './manifests';

const ignoreReport = (): void => undefined;

export function SlotHost({ name, props }: SlotHostProps): ReactElement {
  const can = useCan();
  const offers = useManifests((manifests) => manifests.remotes)
    .flatMap((remote) => remote.parts.map((part) => ({ remote, part })))
    .filter(({ part }) => part.slot === name && can(part.access))
    .sort((a, b) => a.part.order - b.part.order);

  return (
    <PageReportContext value={ignoreReport}>
      {offers.map(({ remote, part }) => {
        const id = `${remote.name} ${part.id}`;
        const load: Loader = async () => {
          const found = (await loadDefinition(remote)).parts?.find((one) => one.id === part.id);
          return found
            ? found.load()
            : Promise.reject(new Error(`The loaded ${remote.name} has no part ${part.id}`));
        };
        return (
          <Loadable
            key={id}
            id={id}
            remote={remote}
            load={load}
            props={props}
            waiting={null}
            failed={(failure) => <PartFailure {...failure} remote={remote} />}
          />
        );
      })}
    </PageReportContext>
  );
}
