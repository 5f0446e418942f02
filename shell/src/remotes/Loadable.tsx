import type { RemoteManifest } from '@precinct/shared-api/federation';
import { ErrorBoundary } from '@precinct/shared-ui/base';
import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { loadManifests, useManifests } from './manifests';
import { reportFailure } from './report-failure';

export type Loader = () => Promise<{ default: (props: never) => unknown }>;

export interface Failure {
  /** Whether its code could not be fetched, or threw while drawing. */
  during: 'load' | 'render';
  retry: () => void;
}

interface LoadableProps {
  /** Unique across the portal. Give the element the same `key`. */
  id: string;
  /** Whose code it is, unless the shell's. */
  remote?: RemoteManifest;
  load: Loader;
  props?: object;
  waiting: ReactNode;
  failed: (failure: Failure) => ReactNode;
}

const loaded = new Map<string, ComponentType<object>>();

/** Fetches a page or part and draws it inside its own error boundary. Unlike `React.lazy`, it forgets a failure. */
export function Loadable({ id, remote, load, props, waiting, failed }: LoadableProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
  const report = (during: Failure['during'], error: unknown): void =>
    remote && reportFailure(remote, during, id.replace(`${remote.name} `, ''), error);
  const fetchCode = useEffectEvent(() =>
    load().catch((error: unknown) => {
      report('load', error);
      throw error;
    }),
  );

  useEffect(() => {
    if (loaded.has(id)) return setOutcome('loaded');
    fetchCode().then(
      (module) => {
        loaded.set(id, module.default as ComponentType<object>);
        setOutcome('loaded');
      },
      (error: unknown) => {
        console.error(`${id} could not be loaded`, error);
        setOutcome('failed');
      },
    );
  }, [id, attempt]);

  async function tryAgain(): Promise<void> {
    setOutcome(undefined);
    // The remote may have been fixed or rolled back since. If this tab has its old code, only a reload replaces that.
    await loadManifests();
    if (remote && remote.name in useManifests.getState().outdated)
      useManifests.setState({ wantsUpdate: true });
    setAttempt((count) => count + 1);
  }
  const retry = (): void => void tryAgain();

  const Component = loaded.get(id);
  if (!Component) return outcome === 'failed' ? failed({ during: 'load', retry }) : waiting;
  return (
    <ErrorBoundary
      key={attempt}
      onError={(error) => report('render', error)}
      fallback={() => failed({ during: 'render', retry })}
    >
      <Component {...props} />
    </ErrorBoundary>
  );
}
