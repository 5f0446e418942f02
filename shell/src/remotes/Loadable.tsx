import { ErrorBoundary } from '@precinct/shared-ui/base';
import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { loadManifests } from './manifests';

export type Loader = () => Promise<{ default: (props: never) => unknown }>;

export interface Failure {
  /** Whether its code could not be fetched, or threw while drawing. */
  during: 'load' | 'render';
  retry: () => void;
}

interface LoadableProps {
  /** Unique across the portal. Give the element the same `key`. */
  id: string;
  load: Loader;
  props?: object;
  waiting: ReactNode;
  failed: (failure: Failure) => ReactNode;
}

const loaded = new Map<string, ComponentType<object>>();

/** Fetches a page or part and draws it inside its own error boundary. Unlike `React.lazy`, it forgets a failure. */
export function Loadable({ id, load, props, waiting, failed }: LoadableProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
  const fetchCode = useEffectEvent(load);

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

  function retry(): void {
    setOutcome(undefined);
    // The remote may have come back at another address.
    void loadManifests().then(() => setAttempt((count) => count + 1));
  }

  const Component = loaded.get(id);
  if (!Component) return outcome === 'failed' ? failed({ during: 'load', retry }) : waiting;
  return (
    <ErrorBoundary key={attempt} fallback={() => failed({ during: 'render', retry })}>
      <Component {...props} />
    </ErrorBoundary>
  );
}
