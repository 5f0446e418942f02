import { useEffect, useEffectEvent, useRef } from 'react';
import type { AssessmentChoice } from '../use-assessment-choice';

/** A scheme's terms are entered straight after it, and would otherwise go to the one that was chosen before. */
export function useFollowNewScheme({ schemes, choose }: AssessmentChoice): void {
  const newest = schemes.data && Math.max(0, ...schemes.data.items.map(({ id }) => id));
  const known = useRef(newest);
  const follow = useEffectEvent((scheme: number) => choose({ scheme }));
  useEffect(() => {
    if (newest === undefined) return;
    if (known.current !== undefined && newest > known.current) follow(newest);
    known.current = newest;
  }, [newest]);
}
